/* gyrescope in a desktop's window. Built only where there is SDL2, which defines HAVE_WINDOW. */
#ifndef VIEW_WINDOW_H
#define VIEW_WINDOW_H

#include "view/session.h"

/* Plays until the user quits or a signal asks it to. Returns -ENODEV if no window can be opened. */
int window_run(struct session *session, struct gyre_error *error);

#endif
