/* The commands that bake the title screen's layers. bake/job.h says what they return. */
#ifndef BAKE_TITLE_TITLE_H
#define BAKE_TITLE_TITLE_H

#include "bake/job.h"

/* LAYER: one of the painted ones. */
int bake_title(const struct job *job, struct gyre_error *error);
/* LOGO.txt UNIT: the letters, with so many pixels to a unit of their grid. */
int bake_logo(const struct job *job, struct gyre_error *error);
/* MODEL.txt HEADING PERCENT: a model from the side, lit or against the sun. */
int bake_portrait(const struct job *job, struct gyre_error *error);
int bake_backlit(const struct job *job, struct gyre_error *error);

#endif
