/* What the menu is drawn with. */
#ifndef CABINET_SERVICE_DRAW_ART_H
#define CABINET_SERVICE_DRAW_ART_H

#include "cabinet/service/state.h"
#include "support/colours.h"
#include "support/lettering.h"

#include <gyre/sheet.h>

struct service_art {
    struct gyre_palette *palette;
    struct lettering *lettering;
    struct gyre_sheet *icons;
    /* The game's small face at twice its height, which a 240-line screen can still show. */
    struct gyre_sheet *faces[INKS];
};

enum gun { GUN_BLUE = 1, GUN_RED = 2, GUN_GREEN = 4, GUNS_ALL = 7 };
enum { TEST_LEVELS = 16, FULL_LEVEL = TEST_LEVELS - 1 };

/* Those guns at a level from 0, which is black, and the others off. */
static inline uint8_t test_colour(int guns, int level)
{
    return (uint8_t)(COLOUR_COUNT + guns * TEST_LEVELS + level);
}

#endif
