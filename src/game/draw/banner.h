/* Words across the picture. They do not shake. */
#ifndef GAME_DRAW_BANNER_H
#define GAME_DRAW_BANNER_H

#include "game/draw/scene.h"

void write_at(const struct scene *scene, int x, int y, struct text_style style, const char *text);

/* How far right of its place a line is that sweeps in from the right and leaves to the left. */
int banner_slide(const struct scene *scene, int age, int lifetime);

/* A large line with a small one over it, which may be empty, on a band about row `middle`. */
void draw_banner(const struct scene *scene, int middle, enum text_colour colour, const char *over,
                 const char *line, int age, int lifetime);

#endif
