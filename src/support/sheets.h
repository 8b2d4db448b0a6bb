/* Loads what gyrebake made. */
#ifndef SUPPORT_SHEETS_H
#define SUPPORT_SHEETS_H

#include "support/assets.h"

#include <gyre/sheet.h>

/* A sheet of `count` tiles, 10 to a row; a lone picture is a sheet of one. */
int sheet_load(const struct assets *assets, const char *name, int count, struct gyre_sheet **sheet,
               struct gyre_error *error);

#endif
