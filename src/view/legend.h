/* The terminal's bottom line, which names the keys. */
#ifndef VIEW_LEGEND_H
#define VIEW_LEGEND_H

#include "view/tty.h"

#include <glib.h>

enum legend { LEGEND_NONE, LEGEND_GUESSED_KEYS, LEGEND_REAL_KEYS, LEGEND_PAUSED };

/* Leaves out what does not fit, but never how to quit. */
void legend_draw(enum legend legend, struct tty_size size, GString *output);

#endif
