/* Which build of the drawing kernels runs. The fastest that the processor has is the default. */
#ifndef GYRE_SIMD_H
#define GYRE_SIMD_H

#include <gyre/error.h>

/* "plain", "sse4", "avx2" or "neon". */
const char *gyre_simd_name(void);

/* The names of the sets that this processor can run, slowest first; NULL past the last. */
const char *gyre_simd_available(int index);

/* Call it while no thread is drawing. Returns 0, or -EINVAL if that set cannot run here. */
int gyre_simd_select(const char *name, struct gyre_error *error);

#endif
