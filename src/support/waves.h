/* Moving water, for the baker and the game alike. In a map's picture, an index past the palette's
 * colours is a wave: a loop of colours, and the pixel's place in it. */
#ifndef SUPPORT_WAVES_H
#define SUPPORT_WAVES_H

#include "support/colours.h"

enum { WAVE_PHASES = 8 };

enum wave_kind {
    /* On open water of shade 3, 4 and 5 */
    WAVE_TROUGH,
    WAVE_CREST = WAVE_TROUGH + 3,
    /* On shades 3 and 4 */
    WAVE_WHITECAP = WAVE_CREST + 3,
    /* On the lagoon's shades 3, 4 and 5 */
    WAVE_CAUSTIC = WAVE_WHITECAP + 2,
    /* Rolling in over the lagoon's shades 5 and 6 */
    WAVE_ROLLER = WAVE_CAUSTIC + 3,
    WAVE_BREAKER = WAVE_ROLLER + 2,
    WAVE_WASH, /* up the wet sand */
    WAVE_SURF,
    WAVE_KINDS,
};

/* A wave travels toward greater phases. Any phase will do: it wraps. */
static inline uint8_t wave_index(int kind, int phase)
{
    return (uint8_t)(COLOUR_COUNT + kind * WAVE_PHASES + (phase & (WAVE_PHASES - 1)));
}

/* What an index of a map's picture shows at a tick. */
uint8_t wave_colour(uint8_t index, int tick);

#endif
