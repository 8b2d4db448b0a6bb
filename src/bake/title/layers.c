#include "bake/title/title.h"

#include "bake/effects/shapes.h"
#include "bake/noise.h"
#include "bake/title/controls.h"
#include "bake/title/sunset.h"
#include "support/array.h"
#include "support/text.h"
#include "support/title_layers.h"

enum { RING_RADIUS = 150, RING_SWEEP = 335 };
#define RING_SQUASH 0.19f
#define ROTOR_SQUASH 0.24f

/* `life` is 1 at the ring's head and 0 at its tail; `off` is the distance from its line. */
static uint8_t ribbon_colour(float life, float off, float grain)
{
    float half_width = (2.1f + 2.2f * life) * lesser(1, 0.45f + life * 5);
    half_width *= sqrtf(lesser(1, (1 - life) * 90)); /* a round nose */
    float edge = off / greater(half_width, 0.1f), halo = 1 - (off - half_width) / (2 + 9 * life);
    if (edge < 1)
        return colour_of(RAMP_FIRE,
                         (int)(3.9f + life * 3.9f - edge * edge * (1 + 2 * life) + grain / 2));
    if (off < half_width + 1)
        return colour_of(RAMP_FIRE, (int)(1.3f + life * 2.6f));
    bool glows = halo * halo * halo * (0.3f + life / 2) > grain + 0.55f;
    return glows ? colour_of(RAMP_FIRE, (int)(3.2f + life * 2)) : COLOUR_CLEAR;
}

static void paint_ring(const void *subject, int index, struct gyre_image *tile)
{
    enum { SPARKS = 40 };
    (void)subject;
    float head = 360.0f * index / TITLE_RING_FRAMES, middle_x = tile->width / 2.0f,
          middle_y = tile->height / 2.0f;
    FOR_EACH_PIXEL (tile, x, y) {
        float across = x - middle_x, down = (y - middle_y) / RING_SQUASH,
              out = hypotf(across, down) + 0.01f;
        float off = fabsf(out - RING_RADIUS) * out / (hypotf(across, down / RING_SQUASH) + 0.01f);
        float angle = atan2f(down, across) * 180 / PI,
              life = 1 - wrapf(head - angle, 360) / RING_SWEEP;
        bool between_embers = life < 0.14f && wrapf(angle, 3) > 0.8f + life * 16;
        if (life > 0 && !between_embers && out > RING_RADIUS / 2.0f)
            paint_pixel(tile, x, y, ribbon_colour(life, off, dither(x, y)));
    }
    /* The head sheds sparks, which rise and die. */
    for (int i = 0; i < SPARKS; i++) {
        float angle = 360.0f * i / SPARKS, age = wrapf(head - angle, 360) / 120;
        float out = RING_RADIUS + (noise_white(i, 0, 1) - 0.5f) * 24 * age,
              rise = (4 + noise_white(i, 0, 2) * 14) * age;
        if (age < 1)
            paint_star(tile, roundf(middle_x + cosf(radians(angle)) * out),
                       roundf(middle_y + sinf(radians(angle)) * out * RING_SQUASH - rise),
                       (1 - age) * (i % 3 ? 2.5f : 5), RAMP_FIRE);
    }
    float angle = radians(head - 2);
    paint_star(tile, roundf(middle_x + cosf(angle) * RING_RADIUS),
               roundf(middle_y + sinf(angle) * RING_RADIUS * RING_SQUASH), 13, RAMP_GOLD);
}

static void paint_rotor(const void *subject, int index, struct gyre_image *tile)
{
    static void (*const passes[TITLE_ROTOR_PASSES])(struct gyre_image *, const struct rotor *) = {
        paint_rotor_blur, paint_rotor_streaks, paint_rotor_blades};
    const struct job *job = subject;
    struct rotor rotor = {.x = tile->width / 2.0f,
                          .y = tile->height / 2.0f,
                          .radius = tile->width / 2.0f - 2,
                          .squash = ROTOR_SQUASH,
                          .angle = 180.0f * (index % TITLE_ROTOR_FRAMES) / TITLE_ROTOR_FRAMES + 7,
                          .tips = job->livery};
    passes[index / TITLE_ROTOR_FRAMES](tile, &rotor);
}

/* It swells and fades. */
static void paint_twinkle(const void *subject, int index, struct gyre_image *tile)
{
    (void)subject;
    paint_star(tile, tile->width / 2.0f, tile->height / 2.0f,
               15 * sinf(PI * (index + 0.5f) / TITLE_STAR_FRAMES), RAMP_GOLD);
}

/* An arcade button, in its collar. */
static void paint_button(const void *subject, int index, struct gyre_image *tile)
{
    (void)subject;
    FOR_EACH_PIXEL (tile, x, y) {
        float across = x + 0.5f - tile->width / 2.0f, down = y + 0.5f - tile->height / 2.0f;
        float inside = tile->width / 2.0f - 1 - hypotf(across, down), light = -(across + down) / 7;
        if (inside > 0)
            paint_pixel(tile, x, y,
                        colour_of(button_ramp(index),
                                  (int)(inside < 1.6f ? 3.6f + light * 2 : 3.5f - light / 2)));
    }
    paint_outline(tile, COLOUR_INK);
}

int bake_title(const struct job *job, struct gyre_error *error)
{
    enum { ROTOR_TILES = TITLE_ROTOR_PASSES * TITLE_ROTOR_FRAMES };
    static const char *const names[] = {"sky",         "sea",          "island", "ring",
                                        "rotor-large", "rotor-small",  "star",   "buttons",
                                        "stick",       "push-buttons", "dial",   NULL};
    const struct tiles layers[LENGTH(names) - 1] = {
        {TITLE_WIDTH, TITLE_SKY_HEIGHT, 1, paint_sky, NULL},
        {TITLE_WIDTH / 2, TITLE_SEA_HEIGHT, 2 * TITLE_SEA_FRAMES, paint_sea, NULL},
        {180, 56, 1, paint_island, NULL},
        {336, 100, TITLE_RING_FRAMES, paint_ring, NULL},
        {204, 52, ROTOR_TILES, paint_rotor, job},
        {160, 42, ROTOR_TILES, paint_rotor, job},
        {40, 40, TITLE_STAR_FRAMES, paint_twinkle, NULL},
        {17, 17, TITLE_BUTTONS, paint_button, NULL},
        {44, 36, STICK_PARTS, paint_stick, NULL},
        {40, 36, 2 * TITLE_BUTTONS, paint_push_button, NULL},
        {168, 168, DIAL_PARTS, paint_dial, job},
    };
    int layer = parse_choice(job->inputs[0], "a layer of the title", names, error);
    return layer < 0 ? layer : job_save_tiles(job, &layers[layer], error);
}
