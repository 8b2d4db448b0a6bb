#include "bake/commands.h"

#include <errno.h>

int bake_gallery(const struct job *job, struct gyre_error *error)
{
    return gyre_fail(error, -EINVAL, "there is no \"%s\"", job->inputs[0]);
}
