#ifndef SUPPORT_TEXT_FILE_H
#define SUPPORT_TEXT_FILE_H

#include <gyre/error.h>

#include <stddef.h>

/* Reads a whole text file into a string that the caller frees. Refuses one of over `limit` bytes
 * without reading on, and one that is UTF-16 or not text. */
int text_file_read(const char *path, size_t limit, char **contents, struct gyre_error *error);

#endif
