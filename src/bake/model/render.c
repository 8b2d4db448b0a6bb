#include "bake/model/solid.h"

#include "bake/noise.h"
#include "bake/paint.h"

#include <errno.h>
#include <stdlib.h>

#define TILT 0.35f     /* how far up the screen a unit of height moves a point */
#define OCCLUSION 0.9f /* the spacing of the probes that find how open a surface is */
#define OVERHANG 2.6f  /* a step in depth that gets a dark line */

enum { SAMPLES = 3, PROBES = 3, LEAST_HITS = 4, SCENERY_SHADOW = 2, CRAFT_SHADOW = 3 };

/* A shot, in the model's space. */
struct view {
    const struct model *model;
    const struct shot *shot;
    struct vec3 right, down; /* one pixel across and down the picture */
    struct vec3 eye, sun;    /* the way that the camera looks, and the way to the sun */
    struct vec3 up;
    struct vec3 mirror; /* the normal that throws the sun into the eye */
};

static struct vec3 to_model(const struct shot *shot, struct vec3 world)
{
    struct vec3 level = vec3_yaw(world, -radians(shot->heading));
    return vec3_roll(vec3_pitch(level, radians(shot->pitch)), radians(shot->roll));
}

static struct view view_of(const struct model *model, const struct shot *shot)
{
    struct vec3 down = {0, 1, 0}, eye = {0, -TILT, -1}, sun = {-0.52f, -0.48f, 0.72f};
    if (shot->camera == CAMERA_PLAN)
        eye.y = 0;
    if (shot->camera == CAMERA_PORTRAIT) {
        float elevation = radians(PORTRAIT_ELEVATION);
        down = (struct vec3){0, sinf(elevation), -cosf(elevation)};
        eye = (struct vec3){0, -cosf(elevation), -sinf(elevation)};
        sun = (struct vec3){-0.5f, 0.3f, 0.8f};
    }
    float pixel = 1 / (shot->zoom * model->scale);
    struct view view = {.model = model,
                        .shot = shot,
                        .right = to_model(shot, (struct vec3){pixel, 0, 0}),
                        .down = to_model(shot, vec3_scale(down, pixel)),
                        .eye = to_model(shot, vec3_unit(eye)),
                        .sun = to_model(shot, vec3_unit(sun)),
                        .up = to_model(shot, (struct vec3){0, 0, 1})};
    view.mirror = vec3_unit(vec3_sub(view.sun, view.eye));
    return view;
}

/* The point that shows at (x, y) from the picture's middle, at the origin's depth. */
static struct vec3 picture_point(const struct view *view, float x, float y)
{
    return vec3_along(vec3_scale(view->right, x), view->down, y);
}

static struct vec3 normal_at(const struct nearby *nearby, struct vec3 p)
{
    const float nudge = 0.08f, here = solid_distance(nearby, p);
    return vec3_unit((struct vec3){
        solid_distance(nearby, (struct vec3){p.x + nudge, p.y, p.z}) - here,
        solid_distance(nearby, (struct vec3){p.x, p.y + nudge, p.z}) - here,
        solid_distance(nearby, (struct vec3){p.x, p.y, p.z + nudge}) - here,
    });
}

/* From 0 in a crevice to 1 in the open. */
static float openness(const struct nearby *nearby, struct vec3 point, struct vec3 normal)
{
    float sum = 0;
    for (int i = 1; i <= PROBES; i++) {
        float room = solid_distance(nearby, vec3_along(point, normal, i * OCCLUSION));
        sum += clampf(room / (i * OCCLUSION * 0.89f), 0, 1);
    }
    return sum / PROBES;
}

/* The shades that a finish's pattern and shine add. */
static float texture(enum finish finish, struct vec3 p, float glint)
{
    switch (finish) {
    case FINISH_METAL:
        return glint > 0.975f ? 2 : glint > 0.93f ? 0.7f : 0;
    case FINISH_PLANKS: {
        int plank = floor_int(p.y / 2);
        float tone = noise_white(plank, floor_int(p.x / 11 + plank * 0.4f), 1) * 0.8f - 0.4f;
        return floor_int(p.y) % 3 ? tone : tone - 0.8f;
    }
    case FINISH_PANELS: {
        float tone = noise_white(floor_int(p.x / 9), floor_int(p.y / 6 + 0.5f), 2) * 0.7f - 0.35f;
        return tone - (floor_int(p.x) % 9 == 0) + (glint > 0.96f);
    }
    case FINISH_CAMO:
        return (glint > 0.96f) - 1.1f * (noise_smooth(p.x / 3.5f + 9, p.y / 3.5f + 9, 3) > 0.08f);
    case FINISH_ROUGH:
        return noise_smooth(p.x / 1.3f, p.y / 1.3f, 4) * 2;
    default:
        return 0;
    }
}

/* The shade of a point on the surface, from about 0 to 7. */
static float light(const struct view *view, const struct nearby *nearby, struct vec3 point,
                   const struct material *material)
{
    if (material->finish == FINISH_LAMP)
        return 5 + material->bias;
    struct vec3 normal = normal_at(nearby, point);
    float facing = vec3_dot(normal, view->sun);
    struct ray sunward = {vec3_along(point, normal, 0.35f), view->sun};
    bool lit = facing > 0 && !solid_blocks(view->model, sunward);
    float glint = lit ? vec3_dot(normal, view->mirror) : 0;
    float sky = 0.3f + 1.5f * openness(nearby, point, normal) + vec3_dot(normal, view->up) / 2;
    float shade = sky + facing * (lit ? 3.3f : 0.7f) + material->bias;
    if (material->finish != FINISH_GLASS)
        return shade + texture(material->finish, point, glint);
    /* Glass has a spot that outshines its neighbours in the average, and a bright far rim. */
    if (glint > (view->shot->camera == CAMERA_PORTRAIT ? 0.99f : 0.955f))
        return 9;
    return facing < 0.05f ? shade + 1.6f : shade;
}

struct sample {
    struct vec3 point;
    float depth;
    int material;
};

/* Marches a pixel's samples, and returns how many struck the model. */
static int sample_pixel(const struct view *view, int x, int y, struct nearby *nearby,
                        struct sample samples[SAMPLES * SAMPLES])
{
    struct ray ray = {picture_point(view, x + 0.5f, y + 0.5f), view->eye};
    if (!solid_gather(view->model, ray, vec3_length(view->right) / 2, nearby))
        return 0;
    int hits = 0;
    for (int row = 0; row < SAMPLES; row++)
        for (int column = 0; column < SAMPLES; column++) {
            float depth = nearby->enter;
            ray.from =
                picture_point(view, x + (column + 0.5f) / SAMPLES, y + (row + 0.5f) / SAMPLES);
            if (!solid_march(nearby, ray, &depth))
                continue;
            struct vec3 point = vec3_along(ray.from, ray.direction, depth);
            samples[hits++] = (struct sample){point, depth, solid_material(nearby, point)};
        }
    return hits;
}

/* The samples vote for one material, so edges stay crisp, and its shade is their average. */
static uint8_t render_pixel(const struct view *view, int x, int y, float *depth)
{
    struct nearby nearby;
    struct sample samples[SAMPLES * SAMPLES];
    int hits = sample_pixel(view, x, y, &nearby, samples), votes[MAX_MATERIALS] = {0}, winner = 0;
    if (hits < LEAST_HITS)
        return COLOUR_CLEAR;
    for (int i = 0; i < hits; i++)
        if (++votes[samples[i].material] > votes[winner])
            winner = samples[i].material;

    /* Lighting feels further for parts than marching does. */
    solid_gather(view->model, (struct ray){samples[0].point, view->eye}, PROBES * OCCLUSION,
                 &nearby);
    const struct material *material = &view->model->materials[winner];
    float shade = 0;
    *depth = 0;
    for (int i = 0; i < hits; i++)
        if (samples[i].material == winner) {
            shade += light(view, &nearby, samples[i].point, material) / votes[winner];
            *depth += samples[i].depth / votes[winner];
        }
    if (material->ramp != RAMP_LIVERY)
        return colour_of(material->ramp, (int)(shade + 0.5f));
    /* Blue is lifted, or it would sink into the sea. */
    float lift = view->shot->livery == RAMP_BLUE ? 0.7f : 0;
    return colour_of(view->shot->livery, (int)(shade + lift + 0.5f));
}

static uint8_t shadow_pixel(const struct view *view, int x, int y)
{
    const struct model *model = view->model;
    struct vec3 ground = picture_point(view, x + 0.5f, y + 0.5f);
    /* An aircraft's is its plan, which the game moves by its altitude. */
    struct ray ray =
        model->aircraft
            ? (struct ray){vec3_along(ground, view->up, -model->cell / model->scale), view->up}
            : (struct ray){vec3_along(ground, view->sun, 0.5f), view->sun};
    if (view->shot->camera == CAMERA_PORTRAIT || !solid_blocks(model, ray))
        return 0;
    return model->scenery ? SCENERY_SHADOW : CRAFT_SHADOW;
}

/* Darkens each pixel that a neighbour overhangs. Scenery is lined on its shaded side only. */
static void line_overhangs(const struct view *view, struct gyre_image *sprite, const float *depths)
{
    static const int sides[4][2] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    bool scenery = view->model->scenery;
    float step = OVERHANG / sqrtf(view->shot->zoom);
    FOR_EACH_PIXEL (sprite, x, y) {
        for (int side = 0; side < (scenery ? 2 : 4); side++) {
            int i = x + sides[side][0], j = y + sides[side][1];
            if (paint_peek(sprite, i, j) != COLOUR_CLEAR &&
                depths[y * sprite->width + x] - depths[j * sprite->width + i] > step) {
                paint_shift(sprite, x, y, scenery ? -1 : -2);
                break;
            }
        }
    }
}

/* Works back from the lower right, so that the line never grows from itself. */
static void line_shaded_side(struct gyre_image *sprite)
{
    for (int y = sprite->height - 1; y >= 0; y--)
        for (int x = sprite->width - 1; x >= 0; x--) {
            uint8_t above = paint_peek(sprite, x, y - 1);
            uint8_t beside = above != COLOUR_CLEAR ? above : paint_peek(sprite, x - 1, y);
            if (beside != COLOUR_CLEAR && paint_peek(sprite, x, y) == COLOUR_CLEAR)
                paint_pixel(sprite, x, y, colour_of(colour_ramp(beside), 1));
        }
}

int model_render(const struct job *job, const struct model *model, const struct shot *shot,
                 struct rendering *rendering, struct gyre_error *error)
{
    int side = (int)(model->cell * shot->zoom), middle = side / 2;
    *rendering = (struct rendering){NULL, NULL};
    int result = job_image(job, side, side, &rendering->sprite, error);
    if (result == 0)
        result = job_image(job, side, side, &rendering->shadow, error);
    float *depths = result == 0 ? calloc((size_t)side * side, sizeof *depths) : NULL;
    if (!depths) {
        rendering_release(rendering);
        return result < 0 ? result : gyre_fail(error, -ENOMEM, "out of memory");
    }

    struct view view = view_of(model, shot);
    struct gyre_image *sprite = rendering->sprite;
    FOR_EACH_PIXEL (sprite, x, y) {
        int index = y * side + x;
        sprite->pixels[index] = render_pixel(&view, x - middle, y - middle, &depths[index]);
        rendering->shadow->pixels[index] = shadow_pixel(&view, x - middle, y - middle);
    }
    line_overhangs(&view, sprite, depths);
    if (model->scenery)
        line_shaded_side(sprite);
    else
        paint_outline(sprite, COLOUR_INK);
    free(depths);
    return 0;
}

void rendering_release(struct rendering *rendering)
{
    gyre_image_destroy(rendering->sprite);
    gyre_image_destroy(rendering->shadow);
    *rendering = (struct rendering){NULL, NULL};
}
