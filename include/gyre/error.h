/* Errors. A function that can fail returns a negative errno and words the cause in a gyre_error. */
#ifndef GYRE_ERROR_H
#define GYRE_ERROR_H

struct gyre_error {
    char message[1024]; /* one line, such as "FILE:LINE: cause" */
};

/* Control characters in the result become '?', so it is safe in a terminal or a log. */
void gyre_error_set(struct gyre_error *error, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Words the error and then yields `code`: return gyre_fail(error, -EINVAL, "...", ...). */
#define gyre_fail(error, code, ...)                                                                \
    __extension__({                                                                                \
        int gyre_failure_ = (code);                                                                \
        gyre_error_set(error, __VA_ARGS__);                                                        \
        gyre_failure_;                                                                             \
    })

#endif
