/* Fire and smoke. */
#include "bake/effects/effects.h"

#include "support/array.h"

/* Below this shade of fire, a puff is soot. */
#define BURNT_OUT 1.9f

/* Rings of puffs, from the back. The heart stops short of white, which is for bullets. */
static const struct layer {
    int count;
    float out;  /* over the explosion's radius */
    float heat; /* a shade of fire, when the ball is at its fullest */
} layers[] = {
    {14, 0.88f, 0.9f}, {16, 0.74f, 2.7f}, {13, 0.55f, 3.9f}, {8, 0.33f, 5}, {4, 0.12f, 6}};

/* From 0 to 1, quickly and then slowly. */
static float burst(float t)
{
    float left = greater(1 - t, 0);
    return 1 - left * left * left;
}

static struct puff explosion_puff(const struct frame *frame, const struct layer *layer, int spoke,
                                  float t, struct gyre_random *random)
{
    int variant = frame->index / EXPLOSION_FRAMES;
    float angle = (spoke + random_float(random, 0, 0.8f)) * 2 * PI / layer->count;
    float lobes = 1 + 0.1f * sinf(angle * 3 + variant * 2) + 0.13f * sinf(angle * 5);
    float swell = 0.3f + 0.62f * burst(t / 0.35f) + 0.25f * t;
    float distance = frame->size * layer->out * lobes * swell * random_float(random, 0.85f, 1.1f);
    float life = random_float(random, 0.8f, 1.05f) - layer->out * 0.1f;
    float spent = clampf((t - 0.4f) / (life - 0.4f), 0, 1);
    float heat = layer->heat + random_float(random, -0.3f, 0.3f) + 3 * greater(1 - t / 0.2f, 0) -
                 9.5f * greater(t - 0.36f, 0);
    bool soot = heat < BURNT_OUT;
    return (struct puff){.x = frame->middle + cosf(angle) * distance + t * t * frame->size * 0.2f,
                         .y = frame->middle + sinf(angle) * distance - t * t * frame->size * 0.35f,
                         .radius = (1 + frame->size * 0.23f) * (0.3f + 0.75f * swell) *
                                   (1 - spent * spent) * random_float(random, 0.75f, 1.2f),
                         .ramp = soot ? RAMP_STONE : RAMP_FIRE,
                         .shade = soot ? 1.2f + t * 2.8f + (1 - layer->out) : heat,
                         .seed = spoke};
}

void explosion(const struct frame *frame)
{
    float t = (float)(frame->index % EXPLOSION_FRAMES) / EXPLOSION_FRAMES;
    struct gyre_random random = {frame->index / EXPLOSION_FRAMES + (int)frame->size};
    for (int i = 0; i < LENGTH(layers); i++)
        for (int spoke = 0; spoke < layers[i].count; spoke++) {
            struct puff puff = explosion_puff(frame, &layers[i], spoke, t, &random);
            paint_puff(frame->tile, &puff);
        }
    if (t == 0)
        paint_star(frame->tile, frame->middle, frame->middle, frame->size * 1.3f, RAMP_FIRE);
}

/* The light that an explosion throws, and its shock ring. */
void blast_mask(const struct frame *frame)
{
    float t = frame->time, front = frame->size * (0.8f + 1.35f * burst(t * 0.9f));
    FOR_EACH_PIXEL (frame->tile, x, y) {
        float distance = frame_distance(frame, x, y);
        float light = lesser((1.8f - distance / frame->size) * 3, 2.6f) * (1 - t * t);
        float thickness = 1.5f - t * 2 + noise_smooth(x / 9.0f, y / 9.0f, 2) * 2;
        if (fabsf(distance - front) < thickness)
            paint_pixel(frame->tile, x, y, t < 0.5f ? 4 : 3);
        else if (light > 0)
            paint_pixel(frame->tile, x, y, (int)(light + dither(x, y) + 0.3f));
    }
}

/* A knot of puffs that swells, and then drifts apart and dwindles. */
static void paint_cloud(const struct frame *frame, enum ramp ramp, float shade)
{
    enum { PUFFS = 4 };
    struct gyre_random random = {3};
    float t = frame->time, radius = frame->size * (0.5f + t * 0.9f) * (1 - t * t * t);
    for (int i = 0; i < PUFFS; i++) {
        float angle = (i + random_float(&random, 0, 0.6f)) * 2 * PI / PUFFS + t;
        float distance = frame->size * (0.1f + t * t * 0.9f) * random_float(&random, 0.6f, 1.1f);
        paint_puff(frame->tile,
                   &(struct puff){.x = frame->middle + cosf(angle) * distance,
                                  .y = frame->middle + sinf(angle) * distance,
                                  .radius = radius * random_float(&random, 0.55f, 0.9f),
                                  .ramp = ramp,
                                  .shade = shade,
                                  .seed = i});
    }
}

void smoke(const struct frame *frame)
{
    paint_cloud(frame, RAMP_STONE, 1.6f + frame->time * 2.4f);
}

void vapour(const struct frame *frame)
{
    paint_cloud(frame, RAMP_STEEL, 7 - frame->time * 2.2f);
}

void scorch_mask(const struct frame *frame)
{
    FOR_EACH_PIXEL (frame->tile, x, y) {
        float distance = frame_distance(frame, x, y) + 0.01f;
        float rays = noise_smooth((x - frame->middle) / distance * 4,
                                  (y - frame->middle) / distance * 4, 77);
        float depth = (1 - distance / frame->size + rays * 0.5f) * 7 + dither(x, y);
        paint_pixel(frame->tile, x, y, (int)clampf(depth, 0, 3));
    }
}
