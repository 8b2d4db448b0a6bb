#include "support/waves.h"

_Static_assert(COLOUR_COUNT + WAVE_KINDS * WAVE_PHASES == GYRE_COLOURS,
               "every index is a colour or a wave");

enum { SWELL_TICKS = 9, CAUSTIC_TICKS = 11, SHORE_TICKS = 14 };

/* From a wave's back to its front. A digit is a shade of the ramp; 'f' is foam, and 'w' white. */
static const struct {
    enum ramp ramp;
    char shades[WAVE_PHASES + 1];
    int ticks; /* for each phase */
} waves[WAVE_KINDS] = {
    {RAMP_SEA, "33333222", SWELL_TICKS},      {RAMP_SEA, "44444333", SWELL_TICKS},
    {RAMP_SEA, "55555444", SWELL_TICKS},      {RAMP_SEA, "33344222", SWELL_TICKS},
    {RAMP_SEA, "44455333", SWELL_TICKS},      {RAMP_SEA, "55556444", SWELL_TICKS},
    {RAMP_SEA, "33346222", SWELL_TICKS},      {RAMP_SEA, "44457333", SWELL_TICKS},
    {RAMP_LAGOON, "44333334", CAUSTIC_TICKS}, {RAMP_LAGOON, "55444445", CAUSTIC_TICKS},
    {RAMP_LAGOON, "66555556", CAUSTIC_TICKS}, {RAMP_LAGOON, "555556f5", SHORE_TICKS},
    {RAMP_LAGOON, "66666fw6", SHORE_TICKS},   {RAMP_LAGOON, "66fffww6", SHORE_TICKS},
    {RAMP_SAND, "44333fw4", SHORE_TICKS},     {RAMP_LAGOON, "6ffwwww6", SHORE_TICKS},
};

uint8_t wave_colour(uint8_t index, int tick)
{
    if (index < COLOUR_COUNT)
        return index;
    int kind = (index - COLOUR_COUNT) / WAVE_PHASES;
    char shade = waves[kind].shades[(index - tick / waves[kind].ticks) & (WAVE_PHASES - 1)];
    if (shade == 'w')
        return COLOUR_WHITE;
    return shade == 'f' ? COLOUR(RAMP_LAGOON, 7) : COLOUR(waves[kind].ramp, shade - '0');
}
