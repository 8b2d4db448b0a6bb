#include "game/enemy.h"

const struct enemy_type mine_type = {.name = "mine", .habitat = HABITAT_AIR, .rams = true};
