/* An operator's visit: the cabinet stands still for the service menu, which is not its to run. It
 * goes on taking coins, and holds any game until the visit is over. */
#ifndef CABINET_VISIT_H
#define CABINET_VISIT_H

#include "cabinet/state.h"

enum {
    STICK_DOOR_TICKS = SECONDS(5),    /* of the stick down, with fire and gyre and nothing else */
    WORKSHOP_EXIT_TICKS = SECONDS(2), /* of start */
    RESUME_TICKS = SECONDS(3),
};

/* From a scene that the menu began, this goes back to the menu. */
void visit_begin(struct cabinet_state *state, enum service_door door);
void visit_show_workshop(struct cabinet_state *state, int scene);
void visit_end(struct cabinet *cabinet);

/* Looks for the ways to the menu among one tick's controls. */
void visit_watch(struct cabinet_state *state, const struct panel_input *input);
/* Whether a held game is still counting down to go on. If so, that is this tick's work. */
bool visit_count_down(struct cabinet_state *state);

#endif
