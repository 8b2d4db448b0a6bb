#include "cabinet/shape.h"

#include <gyre/fixed.h>

#include <stdbool.h>

/* On a screen of this aspect, 16:9 and 4:3 leave the same share dark. */
enum { WIDE_FROM_PERCENT = 154 };

const struct shape_size shape_sizes[SHAPE_COUNT] = {{640, 360}, {480, 360}, {360, 640}, {360, 480}};
const char *const shape_names[SHAPE_COUNT + 1] = {"640x360", "480x360", "360x640", "360x480"};

enum shape shape_for_screen(struct shape_size screen, int quarter_turns)
{
    bool upright = (screen.height > screen.width) != (quarter_turns % 2 != 0);
    int longer = gyre_max(screen.width, screen.height);
    int shorter = gyre_min(screen.width, screen.height);
    bool wide = longer * 100 >= shorter * WIDE_FROM_PERCENT;
    if (upright)
        return wide ? SHAPE_UPRIGHT : SHAPE_UPRIGHT_SQUARER;
    return wide ? SHAPE_WIDE : SHAPE_SQUARER;
}
