/* How to play, shown: the real game on stages/lesson.stage, with its controls worked by a script.
 * The script steers by what it sees, so it serves for both steerings and every canvas. */
#ifndef CABINET_LESSON_H
#define CABINET_LESSON_H

#include "game/state.h"

enum beat { BEAT_FLY, BEAT_CIRCLE, BEAT_LAND, BEAT_FIRE, BEAT_BOMB, BEATS };

enum { LESSON_TICKS = SECONDS(18) }; /* at most */

struct lesson {
    enum beat beat;
    int beat_age;
    int pressed_at;       /* in the beat, when its one press was made; 0 before that */
    unsigned buttons;     /* those held */
    struct gyre_vec lean; /* of the stick, which takes a moment to get where it is pushed */
};

int lesson_load(const struct assets *assets, struct stage *stage, struct gyre_error *error);

/* The game has just begun on the lesson's stage. */
void lesson_begin(struct lesson *lesson, struct game *game, const struct stage *stage);
/* The controls for the game's next tick. It also holds the enemy's fire until that is wanted. */
struct gyre_seat lesson_tick(struct lesson *lesson, struct game *game);
bool lesson_over(const struct lesson *lesson);

#endif
