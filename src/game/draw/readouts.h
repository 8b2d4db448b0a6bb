/* What an act shows of its goal. They go by the high score, clear of the rest of the HUD on
 * every canvas, and do not shake. Show a meter or a count, and with either a clock; but a gallery
 * has only the clock. */
#ifndef GAME_DRAW_READOUTS_H
#define GAME_DRAW_READOUTS_H

#include "game/draw/scene.h"

/* A label of up to 6 letters, and a bar. */
void draw_meter(const struct scene *scene, const char *label, int level, int full);
/* A label of up to 10 letters, and "count/goal". */
void draw_count(const struct scene *scene, const char *label, int count, int goal);
/* The seconds left, which grow urgent toward the end. */
void draw_clock(const struct scene *scene, int ticks_left);

/* An act's title and its one instruction, at its start. */
void draw_briefing(const struct scene *scene, const char *title, const char *instruction, int age,
                   int lifetime);
/* How it went, with a smaller line that may be empty. */
void draw_verdict(const struct scene *scene, bool won, const char *verdict, const char *detail,
                  int age, int lifetime);

#endif
