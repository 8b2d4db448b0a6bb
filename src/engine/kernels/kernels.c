/* Compiled once for each instruction set, with KERNEL_SET naming it. */
#include "engine/kernels/kernels.h"

#include "engine/kernels/blit.h"
#include "engine/kernels/recolour.h"
#include "engine/kernels/rotate.h"
#include "engine/kernels/scale.h"

#define QUOTE(set) #set
#define NAME_OF(set) QUOTE(set)
#define JOIN(prefix, set) prefix##set
#define TABLE_OF(set) JOIN(gyre_kernels_, set)

const struct kernels TABLE_OF(KERNEL_SET) = {
    .name = NAME_OF(KERNEL_SET),
    .blit = {[BLIT_COPY] = blit_copy,
             [BLIT_SILHOUETTE] = blit_silhouette,
             [BLIT_SHADOW] = blit_shadow,
             [BLIT_GLOW] = blit_glow,
             [BLIT_TRANSLUCENT] = blit_translucent},
    .shade_rect = shade_rect,
    .recolour = recolour,
    .background = sample_background,
    .sample = sample_picture,
    .present = present,
};
