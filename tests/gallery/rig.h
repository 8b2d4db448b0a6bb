/* A gallery to play in, from stage one or from a test's own text. */
#ifndef TESTS_GALLERY_RIG_H
#define TESTS_GALLERY_RIG_H

#include "game/game.h"
#include "harness/harness.h"

enum { CANVASES = 4, STAGE_GALLERIES = 2, LONGEST_GALLERY = SECONDS(26) };

/* The lines that every file needs but for its weapon, its quota and its targets. */
#define PREAMBLE "title Test\ninstruction Shoot\nbackdrop night\n"

extern struct game play;
extern struct stage venue;

/* As gallery_parse, but leaves the text alone. */
int rig_parse(const char *contents, struct gallery_plan *plan, struct gyre_error *error);
void rig_load_text(const char *contents);
/* Stage one's, from 0. */
void rig_load(int number);
/* With nobody in play. */
void rig_begin(int canvas, uint32_t seed);
/* Loads a text, and plays with the first seat alone until the shooting starts. */
void rig_open(const char *contents);

void rig_hold(unsigned first_seat, unsigned second_seat, int ticks);
void rig_wait_for(enum gallery_step step);

#endif
