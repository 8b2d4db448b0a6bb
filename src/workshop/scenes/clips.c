/* clips: one animation cached once and drawn thousands of times, z-order, and a fade.
 *
 * Gems stream along a knot that turns in space. All of them share one clip and one playhead, and
 * each adds a phase of its own. */
#include "workshop/scene.h"

#include <gyre/clip.h>
#include <gyre/fade.h>
#include <gyre/order.h>
#include <gyre/random.h>

enum { DELAY = 3, FADE = GYRE_FIX(0.1) };
enum { FIRST_COPIES = 3000, MAX_COPIES = 8000, COPIES_STEP = 20 };
/* The gem makes half a turn in each of its colours, and each colour is a file. */
enum { COLOURS = 5, POSES = 6, FRAMES = COLOURS * POSES };
/* The knot, in pixels, and how many ticks it takes to come back to where it began. */
enum { KNOT_RADIUS = 98, KNOT_LOOP = 46, KNOT_SCATTER = 24, KNOT_PERIOD = 2880 };
enum { KNOT_X = SCENE_WIDTH / 2, KNOT_Y = 168 };

struct clips {
    struct gyre_playhead playhead;
    uint32_t seed;
    int copies;
    int moment; /* of the knot's period */
    int fading;
    unsigned ticks;
};
SCENE_STATE_FITS(struct clips);

struct copy {
    struct gyre_vec at;
    gyre_fix z;
    int frame;
};

/* Working room for one picture. */
struct room {
    struct copy copies[MAX_COPIES];
    struct gyre_depth order[MAX_COPIES], spare[MAX_COPIES];
};

static void begin(void *state, uint32_t seed)
{
    struct clips *scene = state;
    scene->playhead = gyre_playhead_start(FRAMES, DELAY);
    scene->seed = seed;
    scene->copies = FIRST_COPIES;
}

static void tick(void *state, struct buttons buttons)
{
    struct clips *scene = state;
    struct gyre_playhead *playhead = &scene->playhead;
    if (buttons.pressed & GYRE_BUTTON_FIRE)
        (playhead->playing ? gyre_playhead_stop : gyre_playhead_play)(playhead);
    if (buttons.pressed & GYRE_BUTTON_GYRE)
        gyre_playhead_seek(playhead, playhead->frame + 1);
    if (buttons.pressed & GYRE_BUTTON_BOMB)
        scene->fading = !scene->fading;
    if (buttons.held & GYRE_BUTTON_UP)
        scene->copies = gyre_min(scene->copies + COPIES_STEP, MAX_COPIES);
    if (buttons.held & GYRE_BUTTON_DOWN)
        scene->copies = gyre_max(scene->copies - COPIES_STEP, COPIES_STEP);

    gyre_playhead_tick(playhead);
    if (playhead->playing)
        scene->moment = (scene->moment + 1) % KNOT_PERIOD;
    scene->ticks++;
}

static gyre_fix scatter(struct gyre_random *random)
{
    gyre_fix amount = gyre_random_between(random, -GYRE_ONE, GYRE_ONE);
    return gyre_mul(amount, gyre_random_between(random, 0, GYRE_FIX(KNOT_SCATTER)));
}

/* A copy needs no memory: its number seeds all that is its own. */
static struct copy place_copy(const struct clips *scene, int number)
{
    struct gyre_random random = {gyre_scramble(scene->seed + (uint32_t)number)};
    gyre_fix start = gyre_random_between(&random, 0, GYRE_FULL_TURN - 1);
    gyre_fix time = scene->moment * (GYRE_FULL_TURN / KNOT_PERIOD), along = start + 2 * time;

    /* A trefoil goes twice round the middle while it loops three times. */
    struct gyre_vec loop = gyre_vec_polar(3 * along, GYRE_FIX(KNOT_LOOP));
    struct gyre_vec flat = gyre_vec_polar(2 * along, GYRE_FIX(KNOT_RADIUS) + loop.x);
    struct gyre_vec turned = gyre_vec_rotate((struct gyre_vec){flat.y, loop.y}, 3 * time);

    struct copy copy = {.at = {GYRE_FIX(KNOT_X) + flat.x * 7 / 4, GYRE_FIX(KNOT_Y) + turned.x},
                        .z = turned.y};
    copy.at.x += 2 * scatter(&random);
    copy.at.y += scatter(&random);
    /* Neighbours are near in phase, so the colours come in bands. */
    int phase = start / (GYRE_FULL_TURN / FRAMES) + gyre_random_between(&random, 0, POSES - 1);
    copy.frame = (scene->playhead.frame + phase) % FRAMES;
    return copy;
}

static int prepare(struct kit *kit)
{
    /* Each frame is cut no larger than it need be. */
    static const int widths[POSES] = {7, 5, 3, 1, 3, 5}, heights[POSES] = {9, 9, 7, 7, 7, 9};
    struct gyre_frame frames[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        const struct gyre_image *image = kit->images[i / POSES];
        struct gyre_rect cell = gyre_image_slice(image, i % POSES, POSES);
        int width = widths[i % POSES], height = heights[i % POSES];
        /* Frames of unequal size line up on their registration points: here, their centres. */
        frames[i] = gyre_frame_centred(image, (struct gyre_rect){cell.x + (cell.width - width) / 2,
                                                                 (cell.height - height) / 2, width,
                                                                 height});
    }
    int result = gyre_clip_create(frames, FRAMES, NULL, &kit->clip);
    return result < 0 ? result : gyre_fade_create(kit->palette, BLACK, FADE, &kit->fade);
}

static void draw(struct gyre_canvas *canvas, const struct kit *kit, const void *state)
{
    const struct clips *scene = state;
    struct room *room = kit->room;
    if (scene->fading)
        gyre_draw_fade(canvas, kit->fade, scene->ticks);
    else
        gyre_clear(canvas, BLACK);

    for (int i = 0; i < scene->copies; i++) {
        room->copies[i] = place_copy(scene, i);
        room->order[i] = (struct gyre_depth){.z = gyre_floor(room->copies[i].z), .item = i};
    }
    /* The sort is stable, so copies at one depth never flicker over each other. */
    gyre_sort_depths(room->order, room->spare, scene->copies);
    for (int i = 0; i < scene->copies; i++) {
        const struct copy *copy = &room->copies[room->order[i].item];
        gyre_draw_sprite(canvas, gyre_clip_frame(kit->clip, copy->frame), gyre_round(copy->at.x),
                         gyre_round(copy->at.y));
    }
    kit_draw_count(canvas, kit, "COPIES", (uint32_t)scene->copies);
}

static struct subjects subjects(const void *state)
{
    const struct clips *scene = state;
    struct copy first = place_copy(scene, 0);
    return (struct subjects){
        1, {{.at = first.at, .frame = first.frame, .score = (uint32_t)scene->copies}}};
}

const struct workshop_scene clips_scene = {
    .name = "clips",
    .width = SCENE_WIDTH,
    .height = SCENE_HEIGHT,
    .begin = begin,
    .tick = tick,
    .subjects = subjects,
    .files = {{"workshop/gem-red.png", 0},
              {"workshop/gem-gold.png", 0},
              {"workshop/gem-cyan.png", 0},
              {"workshop/gem-blue.png", 0},
              {"workshop/gem-pink.png", 0}},
    .prepare = prepare,
    .room_size = sizeof(struct room),
    .draw = draw,
    .leaves_trail = true,
    .hints = {{"FIRE", "STOP/PLAY"}, {"GYRE", "SKIP"}, {"BOMB", "TRAIL"}, {"UP/DOWN", "COPIES"}},
};
