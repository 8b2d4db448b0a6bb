/* A seeded generator that gives the same numbers on every processor. Not for secrets. */
#ifndef GYRE_RANDOM_H
#define GYRE_RANDOM_H

#include <stdint.h>

/* Any value is a good seed: struct gyre_random random = {seed}. */
struct gyre_random {
    uint32_t state;
};

/* Stateless: scrambles a number so that neighbours give unrelated results. */
uint32_t gyre_scramble(uint32_t value);

uint32_t gyre_random_next(struct gyre_random *random);
/* From `low` to `high`, both included. Serves for gyre_fix too. */
int32_t gyre_random_between(struct gyre_random *random, int32_t low, int32_t high);

#endif
