#include "bake/commands.h"

#include "bake/paint.h"

int bake_palette(const struct job *job, struct gyre_error *error)
{
    struct gyre_image *swatches;
    int result = job_image(job, GYRE_SHADES, RAMP_COUNT, &swatches, error);
    if (result < 0)
        return result;
    swatches->transparent = false;
    FOR_EACH_PIXEL (swatches, shade, ramp)
        paint_pixel(swatches, shade, ramp, COLOUR(ramp, shade));
    result = job_save(swatches, job->output, error);
    gyre_image_destroy(swatches);
    return result;
}
