/* The process's one terminal, on its standard input and output. */
#ifndef VIEW_TTY_H
#define VIEW_TTY_H

#include <gyre/error.h>

#include <stdbool.h>
#include <stddef.h>

/* The terminal answers this when it has dealt with all that came before. */
#define TTY_STATUS_QUERY "\033[5n"

struct tty_size {
    int columns, rows;
    float cell_shape; /* a cell's width over its height */
};

/* Returns -ENOTTY unless there is a terminal that can show a picture. */
int tty_check(struct gyre_error *error);

/* Takes raw keys and the alternate screen, asks for key releases, and sends a status query.
 * From here on a crash restores the terminal too. */
int tty_enter(struct gyre_error *error);
/* Undoes that, if need be. For a terminal that `answers` queries, first waits for those answers
 * still on their way, which would otherwise be typed into the shell. */
void tty_leave(bool answers);

struct tty_size tty_size(void);

/* Writes what fits without waiting. Returns that count, or a negative errno. */
int tty_write(const char *bytes, size_t size);

#endif
