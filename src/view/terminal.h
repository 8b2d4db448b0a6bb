/* gyrescope in a terminal. */
#ifndef VIEW_TERMINAL_H
#define VIEW_TERMINAL_H

#include "view/mosaic.h"
#include "view/session.h"

/* Plays until the user quits or a signal asks it to. Always restores the terminal. */
int terminal_run(struct session *session, enum mosaic_colours colours, struct gyre_error *error);

#endif
