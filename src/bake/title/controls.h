/* The controls that the cabinet's screens show. Each is a painter for struct tiles. */
#ifndef BAKE_TITLE_CONTROLS_H
#define BAKE_TITLE_CONTROLS_H

#include <gyre/image.h>

/* A tile for each enum stick_part. */
void paint_stick(const void *subject, int index, struct gyre_image *tile);
/* Two tiles for each button: at rest, and then pressed and lit. */
void paint_push_button(const void *subject, int index, struct gyre_image *tile);
/* A tile for each enum dial_part, in the livery of the job that is the subject. */
void paint_dial(const void *subject, int index, struct gyre_image *tile);

#endif
