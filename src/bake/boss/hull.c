/* A hull under way, and the same hull broken in two and going down. */
#include "bake/boss/sheets.h"
#include "bake/model/solid.h"
#include "bake/noise.h"
#include "bake/paint.h"
#include "support/array.h"

#include <errno.h>
#include <stdlib.h>

#define CHARRING 0.9f   /* shades */
#define BOUNDLESS 300.f /* half the side of a slab that stands for the sea */

enum { TEETH = 5, WRECK_MATERIALS = 4, WRECK_PARTS = TEETH + 5 };

/* Where each half has got to by the end. */
static const struct half {
    int end; /* 1 for the bow, -1 for the stern */
    float rear, roll, yaw, drift, depth;
} halves[] = {{1, 52, 26, -9, 22, 112}, {-1, 44, -38, 13, 26, 122}};

int paint_hull_pose(const struct job *job, const struct model *model, int index,
                    struct gyre_image *tile, struct gyre_error *error)
{
    struct shot shot = {.heading = BOSS_HEADING + 360.0f * index / HULL_POSES, .zoom = 1};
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

/* Cuts away the other half, along a jagged line that glows. */
static void tear(struct model *model, int end, float heat)
{
    struct part box = {.role = ROLE_CUT,
                       .material = add_material(model, RAMP_FIRE, heat, FINISH_ROUGH),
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

/* Lowers the model into a sea that is level in the shot: foam at the surface, a dim shape below
 * it, and nothing in the deep. */
static void flood(struct model *model, const struct shot *shot, float depth)
{
    struct part slab = {.axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                        .half = {BOUNDLESS, BOUNDLESS, BOUNDLESS}};
    for (int i = 0; i < 3; i++)
        slab.axes[i] =
            vec3_roll(vec3_pitch(slab.axes[i], radians(shot->pitch)), radians(shot->roll));
    struct vec3 up = slab.axes[2];
    for (int i = 0; i < model->part_count; i++)
        model->parts[i].centre = vec3_along(model->parts[i].centre, up, -depth);

    int foam = add_material(model, RAMP_LAGOON, 2, FINISH_LAMP);
    int shallow = add_material(model, RAMP_SEA, -3, FINISH_LAMP);
    int deep = add_material(model, RAMP_SEA, -4, FINISH_LAMP);
    const struct {
        float top;
        enum role role;
        int material;
    } layers[] = {{1.2f, ROLE_PAINT, foam},
                  {-0.8f, ROLE_PAINT, shallow},
                  {-12, ROLE_PAINT, deep},
                  {-26, ROLE_CUT, deep}};
    for (int i = 0; i < LENGTH(layers); i++) {
        slab.role = layers[i].role;
        slab.material = layers[i].material;
        slab.centre = vec3_scale(up, layers[i].top - BOUNDLESS);
        add_box(model, slab);
    }
}

static bool is_dry(uint8_t colour)
{
    return colour != COLOUR_CLEAR && colour != COLOUR_INK && colour_ramp(colour) != RAMP_SEA &&
           colour_ramp(colour) != RAMP_LAGOON;
}

/* What is under water loses its outline and fades with depth, and what is not casts a shadow. */
static uint8_t wet_pixel(const struct rendering *half, int x, int y)
{
    const struct gyre_image *sprite = half->sprite;
    uint8_t colour = paint_peek(sprite, x, y);
    bool outlines = is_dry(paint_peek(sprite, x - 1, y)) || is_dry(paint_peek(sprite, x + 1, y)) ||
                    is_dry(paint_peek(sprite, x, y - 1)) || is_dry(paint_peek(sprite, x, y + 1));
    if (is_dry(colour) || (colour == COLOUR_INK && outlines) || colour_ramp(colour) == RAMP_LAGOON)
        return colour;
    if (paint_peek(half->shadow, x, y))
        return COLOUR(RAMP_SEA, 1);
    bool seen = colour == COLOUR(RAMP_SEA, 2) || (colour_ramp(colour) == RAMP_SEA && (x + y) % 2);
    return seen ? COLOUR(RAMP_SEA, 2) : COLOUR_CLEAR;
}

static int paint_half(const struct job *job, struct model *model, const struct half *half, float t,
                      struct gyre_image *tile, struct gyre_error *error)
{
    float reared = sinf(t * PI / 2);
    struct shot shot = {.heading = BOSS_HEADING + half->yaw * t,
                        .pitch = -half->end * half->rear * reared,
                        .roll = half->roll * t,
                        .zoom = 1};
    for (int i = 0; i < model->material_count; i++)
        model->materials[i].bias -= CHARRING;
    tear(model, half->end, 1);
    flood(model, &shot, half->depth * t * t * (0.45f + 0.55f * t) + 2 * t);
    struct rendering picture;
    int result = model_render(job, model, &shot, &picture, error);
    if (result < 0)
        return result;
    float apart = half->end * (2 + half->drift * reared);
    int left = (int)(apart * cosf(radians(BOSS_HEADING)));
    int top = (int)(apart * sinf(radians(BOSS_HEADING))) + tile->height / 2 - model->cell / 2;
    FOR_EACH_PIXEL (picture.sprite, x, y) {
        uint8_t colour = wet_pixel(&picture, x, y);
        if (colour != COLOUR_CLEAR &&
            (is_dry(colour) || !is_dry(paint_peek(tile, left + x, top + y))))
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
