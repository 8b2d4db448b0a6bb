/* A hull under way, and the same hull broken in two and going down. */
#include "bake/boss/sheets.h"
#include "bake/model/solid.h"
#include "bake/noise.h"
#include "bake/paint.h"
#include "support/array.h"

#include <errno.h>
#include <stdlib.h>

#define CHARRING 0.6f   /* shades */
#define BOUNDLESS 300.f /* half the side of a slab that stands for the sea */

enum { TEETH = 5, WRECK_MATERIALS = 5, WRECK_PARTS = TEETH + 5, SHADOW_FADE = 22 };

/* Where each half has got to by the end. */
static const struct half {
    int end; /* 1 for the bow, -1 for the stern */
    float rear, roll, yaw, drift, depth;
} halves[] = {{1, 52, 26, -9, 22, 112}, {-1, 44, -38, 13, 26, 122}};

int paint_hull_afloat(const struct job *job, const struct model *model, int index,
                      struct gyre_image *tile, struct gyre_error *error)
{
    (void)index;
    struct shot shot = {.heading = BOSS_HEADING, .zoom = 1};
    struct rendering pose;
    int result = model_render(job, model, &shot, &pose, error);
    if (result < 0)
        return result;
    paint_sprite(tile, pose.sprite, tile->width / 2, tile->height / 2);
    rendering_release(&pose);
    return 0;
}

static int add_material(struct model *model, enum ramp ramp, float bias, enum finish finish)
{
    model->materials[model->material_count] =
        (struct material){.ramp = ramp, .bias = bias, .finish = finish};
    return model->material_count++;
}

static void add_box(struct model *model, struct part box)
{
    box.shape = SHAPE_BOX;
    box.reach = vec3_length(box.half);
    model->parts[model->part_count++] = box;
}

/* Forgets the shapes that lie wholly past a plane through the origin,
 * which would only slow the rendering. */
static void drop_beyond(struct model *model, struct vec3 outward)
{
    int kept = 0;
    for (const struct part *part = model->parts; part < model->parts + model->part_count; part++)
        if (vec3_dot(part->centre, outward) < part->reach)
            model->parts[kept++] = *part;
    model->part_count = kept;
}

/* Cuts away the other half, along a jagged line that glows. */
static void tear(struct model *model, int end)
{
    drop_beyond(model, (struct vec3){-end, 0, 0});
    struct part box = {.role = ROLE_CUT,
                       .material = add_material(model, RAMP_FIRE, 1, FINISH_ROUGH),
                       .centre = {-end * BOUNDLESS, 0, 0},
                       .axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                       .half = {BOUNDLESS, BOUNDLESS, BOUNDLESS}};
    add_box(model, box);
    for (int i = 0; i < TEETH; i++) {
        float size = 4 + 3 * noise_white(i, end, 80), angle = radians(30 + 8 * i);
        box.centre = (struct vec3){0, (i - (TEETH - 1) / 2.0f) * 15 + end * 3, 0};
        box.half = (struct vec3){size, size, 60};
        box.axes[0] = vec3_yaw((struct vec3){1, 0, 0}, angle);
        box.axes[1] = vec3_yaw((struct vec3){0, 1, 0}, angle);
        add_box(model, box);
    }
}

/* Moves the model back and down, into a sea that is level in the shot: foam at the surface, a dim
 * shape below it, and nothing in the deep. */
static void flood(struct model *model, const struct shot *shot, float back, float depth)
{
    struct part slab = {.role = ROLE_PAINT,
                        .axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                        .half = {BOUNDLESS, BOUNDLESS, BOUNDLESS}};
    for (int i = 0; i < 3; i++)
        slab.axes[i] =
            vec3_roll(vec3_pitch(slab.axes[i], radians(shot->pitch)), radians(shot->roll));
    struct vec3 up = slab.axes[2], shift = vec3_along(vec3_scale(up, depth), slab.axes[0], back);
    for (int i = 0; i < model->part_count; i++)
        model->parts[i].centre = vec3_sub(model->parts[i].centre, shift);
    drop_beyond(model, vec3_scale(up, -1));

    const struct {
        float top;
        enum ramp ramp;
        float bias;
    } layers[] = {
        {1.6f, RAMP_LAGOON, 2}, {-0.8f, RAMP_SEA, -3}, {-12, RAMP_SEA, -4}, {-22, RAMP_SEA, -5}};
    for (int i = 0; i < LENGTH(layers); i++) {
        slab.material = add_material(model, layers[i].ramp, layers[i].bias, FINISH_LAMP);
        slab.centre = vec3_scale(up, layers[i].top - BOUNDLESS);
        add_box(model, slab);
    }
}

static bool is_clear(uint8_t colour)
{
    return colour == COLOUR_CLEAR;
}

static bool is_dry(uint8_t colour)
{
    return colour != COLOUR_CLEAR && colour != COLOUR_INK && colour_ramp(colour) != RAMP_SEA &&
           colour_ramp(colour) != RAMP_LAGOON;
}

static bool touches(const struct gyre_image *image, int x, int y, bool (*test)(uint8_t colour))
{
    return test(paint_peek(image, x - 1, y)) || test(paint_peek(image, x + 1, y)) ||
           test(paint_peek(image, x, y - 1)) || test(paint_peek(image, x, y + 1));
}

static int edge_distance(const struct gyre_image *image, int x, int y)
{
    return gyre_min(gyre_min(x, image->width - 1 - x), gyre_min(y, image->height - 1 - y));
}

/* What is under water loses its outline and fades with depth. What is not casts a shadow, which
 * thins out where there is little `room` left in the picture. */
static uint8_t wet_pixel(const struct rendering *half, int x, int y, int room)
{
    uint8_t colour = paint_peek(half->sprite, x, y);
    bool drowned = colour == COLOUR_INK && touches(half->sprite, x, y, is_clear) &&
                   !touches(half->sprite, x, y, is_dry);
    if (colour != COLOUR_CLEAR && colour_ramp(colour) != RAMP_SEA && !drowned)
        return colour;
    if (paint_peek(half->shadow, x, y) && room > (dither(x, y) + 0.5f) * SHADOW_FADE)
        return COLOUR(RAMP_SEA, 1);
    bool seen = colour == COLOUR(RAMP_SEA, 2) || (colour == COLOUR(RAMP_SEA, 1) && (x + y) % 2);
    return seen ? COLOUR(RAMP_SEA, 2) : COLOUR_CLEAR;
}

static int paint_half(const struct job *job, struct model *model, const struct half *half, float t,
                      struct gyre_image *tile, struct gyre_error *error)
{
    float reared = sinf(t * PI / 2), middle = half->end * model->cell / 4.0f;
    struct shot shot = {.heading = BOSS_HEADING + half->yaw * t,
                        .pitch = -half->end * half->rear * reared,
                        .roll = half->roll * t,
                        .zoom = 1};
    for (int i = 0; i < model->material_count; i++)
        model->materials[i].bias -= CHARRING;
    tear(model, half->end);
    /* Rendering is slow, so each half gets a cell of its own, little larger than it is. */
    flood(model, &shot, middle, half->depth * t * t * (0.45f + 0.55f * t) + 2 * t);
    model->cell = model->cell * 3 / 5;
    struct rendering picture;
    int result = model_render(job, model, &shot, &picture, error);
    if (result < 0)
        return result;
    float out = middle + half->end * (2 + half->drift * reared), heading = radians(shot.heading);
    int left = (int)(out * cosf(heading)) + (tile->width - model->cell) / 2;
    int top = (int)(out * sinf(heading)) + (tile->height - model->cell) / 2;
    FOR_EACH_PIXEL (picture.sprite, x, y) {
        int room =
            gyre_min(edge_distance(picture.sprite, x, y), edge_distance(tile, left + x, top + y));
        uint8_t colour = wet_pixel(&picture, x, y, room);
        if (colour != COLOUR_CLEAR &&
            (colour_ramp(colour) != RAMP_SEA || is_clear(paint_peek(tile, left + x, top + y))))
            paint_pixel(tile, left + x, top + y, colour);
    }
    rendering_release(&picture);
    return 0;
}

int paint_hull_sinking(const struct job *job, const struct model *model, int index,
                       struct gyre_image *tile, struct gyre_error *error)
{
    if (model->part_count + WRECK_PARTS > MAX_PARTS ||
        model->material_count + WRECK_MATERIALS > MAX_MATERIALS)
        return gyre_fail(error, -EINVAL, "%s: a hull has at most %d shapes and %d materials",
                         job->inputs[1], MAX_PARTS - WRECK_PARTS, MAX_MATERIALS - WRECK_MATERIALS);
    struct model *wreck = malloc(sizeof *wreck);
    if (!wreck)
        return gyre_fail(error, -ENOMEM, "out of memory");
    int result = 0;
    for (int i = 0; result == 0 && i < LENGTH(halves); i++) {
        *wreck = *model;
        result = paint_half(job, wreck, &halves[i], (index + 1.0f) / SINKING_FRAMES, tile, error);
    }
    free(wreck);
    return result;
}
