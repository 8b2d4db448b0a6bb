/* Makes each workload's materials from the game's art. These end the program if they fail. */
#ifndef BENCH_MATERIALS_H
#define BENCH_MATERIALS_H

#include "bench.h"

struct materials *materials_create(const struct workload *workload);
void materials_destroy(struct materials *materials);

#endif
