#include "bake/commands.h"

#include <errno.h>

int bake_effect(const struct job *job, struct gyre_error *error)
{
    return gyre_fail(error, -EINVAL, "there is no effect called %s", job->inputs[0]);
}
