#include "support/colours.h"

#include <stddef.h>

const char *const ramp_names[RAMP_COUNT + 1] = {
    "steel", "sea",  "lagoon", "sand", "grass", "jungle", "wood",  "red", "blue",
    "gold",  "fire", "olive",  "cyan", "pink",  "iron",   "stone", NULL,
};
