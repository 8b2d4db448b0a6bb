/* A picture that can be turned and scaled live. Index 0 is transparent. */
#ifndef GYRE_PICTURE_H
#define GYRE_PICTURE_H

#include <gyre/image.h>

struct gyre_picture;

/* Copies `area` of the image. Returns what gyre_sprite_create would. */
int gyre_picture_create(const struct gyre_image *image, struct gyre_rect area,
                        struct gyre_picture **picture);
void gyre_picture_destroy(struct gyre_picture *picture);

int gyre_picture_width(const struct gyre_picture *picture);
int gyre_picture_height(const struct gyre_picture *picture);

#endif
