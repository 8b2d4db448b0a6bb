#include "game/enemy.h"

const struct enemy_type boss_part_type = {.name = "part", .habitat = HABITAT_WATER, .sturdy = true};
