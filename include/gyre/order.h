/* A stable z-order for anything that can be numbered. */
#ifndef GYRE_ORDER_H
#define GYRE_ORDER_H

#include <stdint.h>

struct gyre_depth {
    int32_t z;
    int32_t item; /* the caller's */
};

/* Sorts by rising z, keeping the order of equals, in linear time and with no allocation.
 * `spare` is working room for as many again. */
void gyre_sort_depths(struct gyre_depth *depths, struct gyre_depth *spare, int count);

#endif
