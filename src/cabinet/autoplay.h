/* The autopilot as a customer: it starts a game, plays it, and continues as often as it needs. It
 * pays with the service button, so no coin is counted. It signs as CPU, and plays one game only. */
#ifndef CABINET_AUTOPLAY_H
#define CABINET_AUTOPLAY_H

#include "cabinet/cabinet.h"
#include "game/pilot/pilot.h"

struct autoplay {
    int seats; /* that it plays, from the first; 0 for none */
    struct pilot pilots[GYRE_SEATS];
    int age;
    bool seen_ending;
};

/* Reads "novice" or "expert", or one for each seat with a comma between. Words a cause. */
int autoplay_parse(const char *skills, uint32_t seed, struct autoplay *autoplay,
                   struct gyre_error *error);

/* Adds its buttons for the cabinet's next tick. */
void autoplay_tick(struct autoplay *autoplay, const struct cabinet *cabinet,
                   struct gyre_controls *controls);
/* Whether it plays, and has seen the game's ending. */
bool autoplay_finished(const struct autoplay *autoplay, const struct cabinet *cabinet);

#endif
