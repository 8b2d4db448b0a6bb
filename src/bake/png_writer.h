/* Writes a full-colour PNG a row at a time, so that it need never be in memory whole. */
#ifndef BAKE_PNG_WRITER_H
#define BAKE_PNG_WRITER_H

#include <gyre/error.h>

#include <stdint.h>

struct png_rows {
    int width, height;
    /* Called for each row from the top. Pixels are 0xAARRGGBB. */
    void (*fill)(const void *context, int y, uint32_t *pixels);
    const void *context;
};

/* The file is replaced only once all of it is written; a failure, or a signal that ends the
 * program, leaves what was there. Returns 0 or -EIO. */
int png_write_whole(const char *path, const struct png_rows *rows, struct gyre_error *error);

#endif
