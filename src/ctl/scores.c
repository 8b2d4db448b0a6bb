#include "ctl/scores.h"

#include "ctl/books_csv.h"

#include <gyre/error.h>

#include <stdio.h>

static size_t count_of(struct json_object *scores)
{
    return json_object_is_type(scores, json_type_array) ? json_object_array_length(scores) : 0;
}

static const char *field(struct json_object *row, const char *name)
{
    struct json_object *value = json_object_object_get(row, name);
    return value ? json_object_get_string(value) : "?";
}

void scores_describe(struct json_object *scores)
{
    puts(count_of(scores) ? "RANK  NAME      SCORE  RESCUED  STAGE  ACT"
                          : "no scores have been entered");
    for (size_t i = 0; i < count_of(scores); i++) {
        struct json_object *row = json_object_array_get_idx(scores, i);
        struct gyre_error line; /* which makes control characters harmless */
        gyre_error_set(&line, "%4s  %-4s%11s%9s%7s  %s", field(row, "rank"), field(row, "initials"),
                       field(row, "score"), field(row, "rescued"), field(row, "stage"),
                       field(row, "act"));
        puts(line.message);
    }
}

void scores_print_csv(struct json_object *scores)
{
    static const char *const columns[] = {"rank",  "initials", "score", "rescued",
                                          "stage", "act",      NULL};
    csv_print_heading(columns);
    for (size_t i = 0; i < count_of(scores); i++)
        csv_print_row(columns, json_object_array_get_idx(scores, i));
}
