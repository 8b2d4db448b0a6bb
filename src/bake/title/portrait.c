#include "bake/title/title.h"

#include "bake/model/model.h"
#include "bake/paint.h"
#include "support/text.h"

enum { MIN_PERCENT = 50, MAX_PERCENT = 400 };

/* Dark, with a little warmth where the light was strongest. */
static void backlight(struct gyre_image *image)
{
    FOR_EACH_PIXEL (image, x, y) {
        uint8_t colour = paint_peek(image, x, y);
        int shade = colour_shade(colour);
        if (colour != COLOUR_CLEAR)
            paint_pixel(image, x, y,
                        shade > 5 ? COLOUR(RAMP_RED, 1) : colour_of(RAMP_IRON, shade / 4));
    }
}

static int bake_side_view(const struct job *job, bool against_sun, struct gyre_error *error)
{
    int64_t heading, percent;
    struct model *model;
    struct rendering rendering;
    if (parse_int64(job->inputs[1], "a heading", 0, 359, &heading, error) < 0 ||
        parse_int64(job->inputs[2], "a size in percent", MIN_PERCENT, MAX_PERCENT, &percent,
                    error) < 0)
        return -EINVAL;
    int result = model_load(job->inputs[0], &model, error);
    if (result < 0)
        return result;
    struct shot shot = {.camera = CAMERA_PORTRAIT,
                        .heading = heading,
                        .zoom = percent / 100.0f,
                        .livery = job->livery};
    result = model_render(job, model, &shot, &rendering, error);
    model_destroy(model);
    if (result < 0)
        return result;
    if (against_sun)
        backlight(rendering.sprite);
    result = job_save(rendering.sprite, job->output, error);
    rendering_release(&rendering);
    return result;
}

int bake_portrait(const struct job *job, struct gyre_error *error)
{
    return bake_side_view(job, false, error);
}

int bake_backlit(const struct job *job, struct gyre_error *error)
{
    return bake_side_view(job, true, error);
}
