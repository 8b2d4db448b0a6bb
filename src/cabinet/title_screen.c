#include "cabinet/title_screen.h"

#include "cabinet/state.h"
#include "support/array.h"
#include "support/colours.h"
#include "support/sheets.h"
#include "support/title_layers.h"

#include <errno.h>
#include <stdlib.h>

enum logo_size { LOGO_SMALL, LOGO_MEDIUM, LOGO_LARGE, LOGO_SIZES };
enum craft_size { CRAFT_SMALL, CRAFT_LARGE, CRAFT_SIZES };
enum {
    SURVIVOR_FRAMES = 6,
    WAVING_FRAMES = 4,
    ROTOR_TILES = TITLE_ROTOR_PASSES * TITLE_ROTOR_FRAMES
};

enum layer {
    SKY,
    SEA,
    RING,
    ISLAND,
    TALL_PALM,
    SHORT_PALM,
    HUT,
    SURVIVOR,
    STAR,
    BUTTONS,
    FIRST_LOGO,
    FIRST_CRAFT = FIRST_LOGO + LOGO_SIZES, /* each size has one for each seat */
    FIRST_ROTOR = FIRST_CRAFT + CRAFT_SIZES * GYRE_SEATS,
    LAYERS = FIRST_ROTOR + CRAFT_SIZES * GYRE_SEATS,
};

static const struct {
    const char *name;
    int tiles;
} files[LAYERS] = {
    [SKY] = {"title/sky.png", 1},
    [SEA] = {"title/sea.png", 2 * TITLE_SEA_FRAMES},
    [RING] = {"title/ring.png", TITLE_RING_FRAMES},
    [ISLAND] = {"title/island.png", 1},
    [TALL_PALM] = {"title/tall-palm.png", 1},
    [SHORT_PALM] = {"title/short-palm.png", 1},
    [HUT] = {"title/hut.png", 1},
    [SURVIVOR] = {"sprites/survivor.png", SURVIVOR_FRAMES},
    [STAR] = {"title/star.png", TITLE_STAR_FRAMES},
    [BUTTONS] = {"title/buttons.png", TITLE_BUTTONS},
    [FIRST_LOGO] = {"title/logo-4.png", 1},
    {"title/logo-5.png", 1},
    {"title/logo-6.png", 1},
    [FIRST_CRAFT] = {"title/craft1-small.png", 1},
    {"title/craft2-small.png", 1},
    {"title/craft1-large.png", 1},
    {"title/craft2-large.png", 1},
    [FIRST_ROTOR] = {"title/rotor1-small.png", ROTOR_TILES},
    {"title/rotor2-small.png", ROTOR_TILES},
    {"title/rotor1-large.png", ROTOR_TILES},
    {"title/rotor2-large.png", ROTOR_TILES},
};

/* From a portrait's origin to its rotor's hub: forward, and up. */
static const struct {
    int forward, up;
} hubs[CRAFT_SIZES] = {{13, 23}, {17, 29}};

/* Heights are from the canvas's top. */
static const struct layout {
    int width, height;
    enum logo_size logo;
    enum craft_size craft;
    int logo_y, horizon_y, prompt_y, legend_y;
    int craft_out; /* from the middle */
    int craft_y[GYRE_SEATS];
} layouts[] = {
    {640, 360, LOGO_LARGE, CRAFT_LARGE, 72, 224, 305, 331, 208, {238, 238}},
    {480, 360, LOGO_MEDIUM, CRAFT_SMALL, 72, 224, 305, 331, 160, {206, 206}},
    {360, 640, LOGO_SMALL, CRAFT_LARGE, 100, 400, 526, 566, 84, {216, 300}},
    {360, 480, LOGO_SMALL, CRAFT_SMALL, 72, 300, 400, 436, 98, {188, 208}},
};

struct title_screen {
    struct gyre_sheet *sheets[LAYERS];
    struct gyre_image *logos[LOGO_SIZES]; /* for the gleam to follow */
};

/* One frame's drawing. */
struct scene {
    struct gyre_canvas *canvas;
    const struct title_screen *title;
    const struct lettering *lettering;
    const struct layout *layout;
    int middle; /* across the canvas */
    int age;
};

int title_screen_load(const struct assets *assets, struct title_screen **title,
                      struct gyre_error *error)
{
    struct title_screen *made = calloc(1, sizeof *made);
    if (!made)
        return gyre_fail(error, -ENOMEM, "out of memory");
    int result = 0;
    for (int i = 0; result == 0 && i < LAYERS; i++)
        result = sheet_load(assets, files[i].name, files[i].tiles, &made->sheets[i], error);
    for (int i = 0; result == 0 && i < LOGO_SIZES; i++)
        result = assets->image(assets, files[FIRST_LOGO + i].name, &made->logos[i], error);
    if (result < 0) {
        title_screen_destroy(made);
        return result;
    }
    *title = made;
    return 0;
}

void title_screen_destroy(struct title_screen *title)
{
    if (!title)
        return;
    for (int i = 0; i < LAYERS; i++)
        gyre_sheet_destroy(title->sheets[i]);
    for (int i = 0; i < LOGO_SIZES; i++)
        gyre_image_destroy(title->logos[i]);
    free(title);
}

static const struct gyre_sprite *tile(const struct scene *scene, int layer, int index)
{
    return gyre_sheet_tile(scene->title->sheets[layer], index);
}

/* `across` is from the canvas's middle. */
static void put(const struct scene *scene, int layer, int index, int across, int y)
{
    gyre_draw_sprite(scene->canvas, tile(scene, layer, index), scene->middle + across, y);
}

/* Swings from -reach to reach and back, every `period` ticks. */
static int sway(int age, int period, int reach)
{
    return gyre_round(gyre_sin(age % period * (GYRE_FIX(360) / period)) * reach);
}

static void draw_sunset(const struct scene *scene)
{
    enum { TICKS_PER_WAVE = 7 };
    int horizon = scene->layout->horizon_y, frame = scene->age / TICKS_PER_WAVE;
    put(scene, SKY, 0, 0, horizon - TITLE_SKY_HEIGHT / 2);
    put(scene, SEA, 2 * frame, -TITLE_WIDTH / 4, horizon + TITLE_SEA_HEIGHT / 2);
    put(scene, SEA, 2 * frame + 1, TITLE_WIDTH / 4, horizon + TITLE_SEA_HEIGHT / 2);
}

static void draw_island(const struct scene *scene)
{
    enum { SURVIVORS = 4, TICKS_PER_WAVE = 9, TICKS_PER_RING_FRAME = 3 };
    int shore = scene->layout->horizon_y + 34;
    put(scene, RING, scene->age / TICKS_PER_RING_FRAME, 0, shore + 5);
    put(scene, ISLAND, 0, 0, shore);
    put(scene, TALL_PALM, 0, 4, shore - 19);
    put(scene, SHORT_PALM, 0, -36, shore - 12);
    put(scene, HUT, 0, 36, shore - 12);
    for (int i = 0; i < SURVIVORS; i++)
        put(scene, SURVIVOR, (scene->age / TICKS_PER_WAVE + i * 3) % WAVING_FRAMES, i * 14 - 24,
            shore - 10 + i % 2);
}

static void draw_craft(const struct scene *scene, int seat)
{
    const struct layout *layout = scene->layout;
    int facing = seat == 0 ? 1 : -1, which = (int)layout->craft * GYRE_SEATS + seat;
    int across = -facing * layout->craft_out;
    int y = layout->craft_y[seat] + sway(scene->age, SECONDS(3) + seat * SECONDS(1) / 2, 3);
    int hub_across = across + facing * hubs[layout->craft].forward,
        hub_y = y - hubs[layout->craft].up;
    int rotor = FIRST_ROTOR + which,
        frame = (scene->age % TITLE_ROTOR_FRAMES + seat * 5) % TITLE_ROTOR_FRAMES;
    gyre_draw_glow(scene->canvas, tile(scene, rotor, TITLE_ROTOR_BLUR * TITLE_ROTOR_FRAMES + frame),
                   scene->middle + hub_across, hub_y);
    put(scene, rotor, TITLE_ROTOR_STREAKS * TITLE_ROTOR_FRAMES + frame, hub_across, hub_y);
    put(scene, FIRST_CRAFT + which, 0, across, y);
    put(scene, rotor, TITLE_ROTOR_BLADES * TITLE_ROTOR_FRAMES + frame, hub_across, hub_y);
}

/* A slanted band of light on the letters' faces, which are the logo's lighter colours. */
static void draw_gleam(const struct scene *scene, const struct gyre_image *logo, int position)
{
    enum { DARKEST_FACE = 3 };
    static const uint8_t band[] = {1, 1, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3,
                                   3, 3, 2, 2, 1, 0, 0, 0, 2, 3, 3, 2};
    int left = scene->middle - logo->width / 2, top = scene->layout->logo_y - logo->height / 2;
    for (int y = 0; y < logo->height; y++)
        for (int i = 0; i < LENGTH(band); i++) {
            int x = position - y / 2 - i;
            uint8_t colour =
                x >= 0 && x < logo->width ? logo->pixels[y * logo->width + x] : COLOUR_CLEAR;
            if (colour_shade(colour) >= DARKEST_FACE)
                gyre_draw_pixel(scene->canvas, left + x, top + y, colour_shifted(colour, band[i]));
        }
}

static void draw_logo(const struct scene *scene)
{
    enum {
        PERIOD = SECONDS(4),
        GLEAM_SPEED = 8,
        TICKS_PER_STAR_FRAME = 4,
        STAR_TICKS = TITLE_STAR_FRAMES * TICKS_PER_STAR_FRAME
    };
    const struct layout *layout = scene->layout;
    const struct gyre_image *logo = scene->title->logos[layout->logo];
    int layer = FIRST_LOGO + (int)layout->logo, time = scene->age % PERIOD;
    gyre_draw_shadow(scene->canvas, tile(scene, layer, 0), scene->middle + 5, layout->logo_y + 7);
    put(scene, layer, 0, 0, layout->logo_y);
    /* A star on the first letter's shoulder sets the gleam off. */
    draw_gleam(scene, logo, (time - STAR_TICKS / 2) * GLEAM_SPEED);
    if (time < STAR_TICKS)
        put(scene, STAR, time / TICKS_PER_STAR_FRAME, logo->height * 2 / 5 - logo->width / 2,
            layout->logo_y - logo->height / 2 + 7);
    draw_text(scene->canvas, scene->lettering, scene->middle, layout->logo_y + logo->height / 2 + 9,
              (struct text_style){TEXT_SMALL, TEXT_WHITE, TEXT_CENTRE}, "CIRCLE THEM. SAVE THEM.");
}

static void draw_prompt(const struct scene *scene, const struct credits *credits)
{
    enum { PERIOD = SECONDS(1), SHOWN = PERIOD * 3 / 4 };
    /* A coin is answered at once, even between blinks. */
    if (scene->age % PERIOD < SHOWN || credits->flash > 0)
        draw_text(scene->canvas, scene->lettering, scene->middle, scene->layout->prompt_y,
                  (struct text_style){TEXT_BIG, TEXT_GOLD, TEXT_CENTRE},
                  credits_suffice(credits) ? "PUSH START" : "INSERT COIN");
}

static void draw_legend(const struct scene *scene)
{
    enum { SPACING = 76, BUTTON_ACROSS = -18, NAME_ACROSS = -6 };
    static const char *const names[TITLE_BUTTONS] = {"FIRE", "GYRE", "BOMB"};
    static const struct text_style style = {TEXT_SMALL, TEXT_WHITE, TEXT_LEFT};
    int y = scene->layout->legend_y, top = y - LETTER_HEIGHT / 2;
    for (int i = 0; i < TITLE_BUTTONS; i++) {
        int across = (i - 1) * SPACING, x = scene->middle + across;
        put(scene, BUTTONS, i, across + BUTTON_ACROSS, y);
        draw_text(scene->canvas, scene->lettering, x + BUTTON_ACROSS - LETTER_WIDTH / 2 + 1, top,
                  style, (char[]){(char)('1' + i), '\0'});
        draw_text(scene->canvas, scene->lettering, x + NAME_ACROSS, top, style, names[i]);
    }
}

void title_screen_draw(struct gyre_canvas *canvas, const struct title_screen *title,
                       const struct lettering *lettering, const struct cabinet *cabinet)
{
    int width = gyre_canvas_width(canvas), height = gyre_canvas_height(canvas);
    struct scene scene = {canvas, title, lettering, layouts, width / 2, cabinet->state.age};
    for (int i = 0; i < LENGTH(layouts); i++)
        if (layouts[i].width == width && layouts[i].height == height)
            scene.layout = &layouts[i];
    draw_sunset(&scene);
    draw_island(&scene);
    for (int seat = 0; seat < GYRE_SEATS; seat++)
        draw_craft(&scene, seat);
    draw_logo(&scene);
    draw_prompt(&scene, &cabinet->state.credits);
    draw_legend(&scene);
}
