/* Names for the colours of assets/palette.txt, shared by the baker and the game. */
#ifndef SUPPORT_COLOURS_H
#define SUPPORT_COLOURS_H

#include <gyre/fixed.h>
#include <gyre/palette.h>

#include <stdint.h>

enum ramp {
    RAMP_STEEL,
    RAMP_SEA,
    RAMP_LAGOON,
    RAMP_SAND,
    RAMP_GRASS,
    RAMP_JUNGLE,
    RAMP_WOOD,
    RAMP_RED,
    RAMP_BLUE,
    RAMP_GOLD,
    RAMP_FIRE,
    RAMP_OLIVE,
    RAMP_CYAN,
    RAMP_PINK, /* in play, for enemy bullets alone */
    RAMP_IRON,
    RAMP_STONE,
    RAMP_COUNT,
};

/* In lower case; NULL ends the list. */
extern const char *const ramp_names[RAMP_COUNT + 1];

/* For constant tables. */
#define COLOUR(ramp, shade) (GYRE_SHADES * (ramp) + (shade))

enum {
    COLOUR_CLEAR = 0,
    COLOUR_INK = COLOUR(RAMP_IRON, 0),
    COLOUR_WHITE = COLOUR(RAMP_STEEL, 7),
    COLOUR_COUNT = COLOUR(RAMP_COUNT, 0),
};

/* The shade is held within the ramp. Never COLOUR_CLEAR: the darkest steel becomes ink. */
static inline uint8_t colour_of(int ramp, int shade)
{
    int colour = COLOUR(ramp, gyre_clamp(shade, 0, GYRE_SHADES - 1));
    return colour == COLOUR_CLEAR ? COLOUR_INK : colour;
}

static inline enum ramp colour_ramp(uint8_t colour)
{
    return colour / GYRE_SHADES;
}

static inline int colour_shade(uint8_t colour)
{
    return colour % GYRE_SHADES;
}

/* The same ramp, lighter by `shades`, or darker if that is negative. */
static inline uint8_t colour_shifted(uint8_t colour, int shades)
{
    return colour_of(colour_ramp(colour), colour_shade(colour) + shades);
}

#endif
