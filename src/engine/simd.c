#include <gyre/simd.h>

#include "engine/kernels/kernels.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/auxv.h>

enum { MAX_SETS = 3 };

const struct kernels *gyre_kernels = &gyre_kernels_plain;

static const struct kernels *usable[MAX_SETS] = {&gyre_kernels_plain};
static int usable_count = 1;

__attribute__((constructor)) static void choose_fastest(void)
{
#if defined(__x86_64__) || defined(__i386__)
    __builtin_cpu_init();
    if (__builtin_cpu_supports("sse4.1"))
        usable[usable_count++] = &gyre_kernels_sse4;
    if (__builtin_cpu_supports("avx2"))
        usable[usable_count++] = &gyre_kernels_avx2;
#elif defined(__aarch64__)
    usable[usable_count++] = &gyre_kernels_neon;
#elif defined(__ARM_PCS_VFP)
    if (getauxval(AT_HWCAP) & HWCAP_ARM_NEON)
        usable[usable_count++] = &gyre_kernels_neon;
#endif
    gyre_kernels = usable[usable_count - 1];
}

const char *gyre_simd_name(void)
{
    return gyre_kernels->name;
}

const char *gyre_simd_available(int index)
{
    return index >= 0 && index < usable_count ? usable[index]->name : NULL;
}

int gyre_simd_select(const char *name, struct gyre_error *error)
{
    char names[64] = "";
    for (int i = 0; i < usable_count; i++) {
        if (strcasecmp(name, usable[i]->name) == 0) {
            gyre_kernels = usable[i];
            return 0;
        }
        size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s%s", i ? ", " : "", usable[i]->name);
    }
    return gyre_fail(error, -EINVAL, "this processor has no \"%.40s\" kernels; it has %s", name,
                     names);
}
