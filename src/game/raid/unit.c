#include "game/enemy.h"

const struct enemy_type raid_unit_type = {.name = "unit", .habitat = HABITAT_LAND};
