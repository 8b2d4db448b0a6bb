/* CSV as in RFC 4180, on standard output. */
#ifndef CTL_BOOKS_CSV_H
#define CTL_BOOKS_CSV_H

#include <json.h>

/* `columns` is a list that NULL ends. */
void csv_print_heading(const char *const *columns);
/* A member that is absent makes an empty field. */
void csv_print_row(const char *const *columns, struct json_object *row);

#endif
