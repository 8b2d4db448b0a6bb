/* Each kind of ground has a depth at every cell's centre: how far inside its edge that is. Blended
 * between the centres and frayed by noise, the depths give round, ragged shores and verges. */
#include "game/draw/raid/floor.h"

#include "game/raid/compound.h"
#include "support/array.h"
#include "support/raid_art.h"
#include "support/waves.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define TEXTURES_FILE "sprites/raid-ground.png"
#define PAD_FILE "sprites/raid-pad.png"

/* Depths are in fractions of a pixel, such that they change by a whole number at each. */
enum { SIDE = 1024, PIXEL = CELL_SIDE * CELL_SIDE, SURVEY_REACH = 2 };
_Static_assert(COMPOUND_SIDE *CELL_SIDE <= SIDE, "the picture must hold the compound");

enum field { WATER, GRASS, TRACK, PAVING, CROPS, TRODDEN, JUNGLE, WALLS, FIELDS };

struct depths {
    int of[FIELDS];
};

struct site {
    const struct raid_plan *plan;
    const struct gyre_image *textures;
    struct gyre_image *picture;
    uint8_t fields[COMPOUND_CELLS]; /* bit N: the cell is in field N */
    struct depths depths[COMPOUND_CELLS];
};

static int cell_beside(int cell, int right, int down)
{
    return gyre_clamp(cell / COMPOUND_SIDE + down, 0, COMPOUND_SIDE - 1) * COMPOUND_SIDE +
           gyre_clamp(cell % COMPOUND_SIDE + right, 0, COMPOUND_SIDE - 1);
}

/* Of the cell and the eight round it. */
static int count_near(const struct raid_plan *plan, int cell, char mark)
{
    int count = 0;
    for (int near = 0; near < 9; near++)
        count += plan->marks[cell_beside(cell, near % 3 - 1, near / 3 - 1)] == mark;
    return count;
}

char floor_under(const struct raid_plan *plan, int cell)
{
    static const char grounds[] = {GRID_GRASS, GRID_SAND, GRID_PAVING, GRID_TRACK, GRID_WATER};
    char mark = plan->marks[cell], commonest = GRID_GRASS;
    if (mark == GRID_BRIDGE)
        return GRID_WATER;
    if (mark == GRID_CROPS || memchr(grounds, mark, sizeof grounds))
        return mark;
    if (mark == GRID_GATE)
        return GRID_TRACK;
    if (mark == GRID_JUNGLE) /* which stands back from water, behind a bank */
        return count_near(plan, cell, GRID_WATER) ? GRID_SAND : GRID_GRASS;
    /* Only rocks stand in water. */
    for (int i = 0, most = 0; i < LENGTH(grounds) - (mark != GRID_ROCKS); i++) {
        int count = count_near(plan, cell, grounds[i]);
        if (count > most) {
            most = count;
            commonest = grounds[i];
        }
    }
    return commonest;
}

static void survey(struct site *site)
{
    /* In pixels, by the square of the distance in cells to the nearest that differs. */
    static const char busy_places[] = "123PWOAEBLK";
    static const int depths[] = {0, 12, 22, 0, 36, 42, 0, 0, 56, 60};
    for (int cell = 0; cell < COMPOUND_CELLS; cell++) {
        char floor = floor_under(site->plan, cell), mark = site->plan->marks[cell];
        site->fields[cell] = (floor == GRID_WATER) << WATER | (floor == GRID_GRASS) << GRASS |
                             (floor == GRID_TRACK || mark == GRID_BRIDGE) << TRACK |
                             (floor == GRID_CROPS) << CROPS |
                             (floor == GRID_GRASS && strchr(busy_places, mark)) << TRODDEN |
                             (floor == GRID_PAVING) << PAVING |
                             (mark == GRID_JUNGLE && floor == GRID_GRASS) << JUNGLE |
                             (mark == GRID_STONE || mark == GRID_TIMBER) << WALLS;
    }
    for (int cell = 0; cell < COMPOUND_CELLS; cell++) {
        unsigned differing[LENGTH(depths)] = {[LENGTH(depths) - 1] = ~0U};
        for (int down = -SURVEY_REACH; down <= SURVEY_REACH; down++)
            for (int right = -SURVEY_REACH; right <= SURVEY_REACH; right++)
                differing[down * down + right * right] |=
                    site->fields[cell] ^ site->fields[cell_beside(cell, right, down)];
        for (int field = 0; field < FIELDS; field++) {
            int square = 1;
            while (!(differing[square] >> field & 1))
                square++;
            site->depths[cell].of[field] =
                site->fields[cell] >> field & 1 ? depths[square] : -depths[square];
        }
    }
}

static inline uint8_t texel(const struct site *site, enum texture texture, int x, int y)
{
    return site->textures->pixels[(y & (TEXTURE_SIDE - 1)) * TEXTURES * TEXTURE_SIDE +
                                  texture * TEXTURE_SIDE + (x & (TEXTURE_SIDE - 1))];
}

/* Within `reach` pixels either way. */
static inline int fray(const struct site *site, int x, int y, int reach)
{
    return (texel(site, TEXTURE_FRAY, x, y) - FRAY_LEVEL) * (reach * PIXEL / FRAY_LEVEL);
}

/* The same noise, shrunk until it is flecks. */
static inline int fleck(const struct site *site, int x, int y, int reach)
{
    return fray(site, x * 13, y * 19, reach);
}

static uint8_t water_colour(const struct site *site, int x, int y, int depth)
{
    int phase = (fray(site, y / 2, x / 2, 8) - depth * 3 / 4) / PIXEL;
    int ragged = (depth + fleck(site, x, y, 5)) / PIXEL;
    if (depth < PIXEL)
        return depth < 0 ? wave_index(WAVE_WASH, phase) : COLOUR_WHITE;
    if (ragged < 12)
        return wave_index(ragged < 4 ? WAVE_BREAKER : WAVE_ROLLER + (ragged < 7), phase);
    int shade = ragged < 17   ? 5
                : ragged < 29 ? 4
                              : 3,
        caustic = texel(site, TEXTURE_CAUSTICS, x, y);
    return caustic ? wave_index(WAVE_CAUSTIC + shade - 3, caustic) : colour_of(RAMP_LAGOON, shade);
}

/* Ruts follow a track's edges, and come and go. */
static uint8_t track_colour(const struct site *site, int x, int y, int depth)
{
    enum { FIRST_RUT = 13, RUT_SPACING = 13 };
    static const int8_t rut[RUT_SPACING] = {1, -1, -1, -1};
    int across = (depth + fray(site, y, x, 2)) / PIXEL - FIRST_RUT;
    bool rutted = across >= 0 && across < 2 * RUT_SPACING && fleck(site, x, y, 1) < PIXEL / 3;
    return colour_shifted(texel(site, TEXTURE_TRACK, x, y), rutted ? rut[across % RUT_SPACING] : 0);
}

/* `sunny` is whether the nearest edge of the turf faces the sun. */
static uint8_t land_colour(const struct site *site, int x, int y, const int *depths, int shore,
                           bool sunny)
{
    enum {
        BEACH = 7 * PIXEL,
        VERGE = 5 * PIXEL,
        LIP = PIXEL * 3 / 2,
        DAMP = 6 * PIXEL,
        TRAMPLING = 11 * PIXEL
    };
    int wander = fray(site, x, y, 11);
    if (depths[PAVING] + wander / 4 > 0)
        return texel(site, TEXTURE_PAVING, x, y);
    if (depths[CROPS] + wander / 4 > 0)
        return texel(site, TEXTURE_CROPS, x, y);
    int turf = gyre_min(depths[GRASS] + wander + (depths[CROPS] > -TRAMPLING ? -LIP : VERGE),
                        -shore - BEACH);
    if (turf > 0) {
        int wear = depths[TRODDEN] + TRAMPLING + wander;
        if (wear > -TRAMPLING && (wear += fleck(site, x, y, 9)) > 0)
            return colour_shifted(texel(site, TEXTURE_TRACK, x, y), -1);
        uint8_t grass = texel(site, TEXTURE_GRASS, x, y);
        return colour_shifted(grass, turf > LIP ? wear > -VERGE : sunny ? 1 : -2);
    }
    uint8_t bare =
        gyre_max(depths[TRACK], depths[CROPS] + TRAMPLING) + fleck(site, x, y, 8) > -VERGE
            ? track_colour(site, x, y, depths[TRACK])
            : texel(site, TEXTURE_SAND, x, y);
    return colour_shifted(bare, -(shore > -DAMP) - (turf > -LIP) * (sunny ? 1 : 2));
}

static uint8_t ground_colour(const struct site *site, int x, int y, const int *depths, bool sunny)
{
    enum { WASH = 3 * PIXEL, GLOOM = 12 * PIXEL, GLOOM_STEP = 7 * PIXEL, FOOT = 2 * PIXEL };
    int shore = depths[WATER] - fray(site, x, y, 8);
    if (shore > -WASH)
        return water_colour(site, x, y, shore);
    uint8_t land = land_colour(site, x, y, depths, shore, sunny);
    if (depths[JUNGLE] < -2 * GLOOM && depths[WALLS] < -GLOOM)
        return land;
    int flecked = fleck(site, x, y, 8);
    int gloom = gyre_clamp((depths[JUNGLE] + GLOOM + flecked) / GLOOM_STEP, 0, 4);
    return colour_shifted(land, -gloom - (depths[WALLS] + flecked > -FOOT));
}

/* The square between a cell's centre and those of the next across and down. */
static void lay_square(const struct site *site, int cell)
{
    const int *corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = site->depths[cell_beside(cell, i % 2, i / 2)].of;
    int left = gyre_floor(cell_centre(cell).x), top = gyre_floor(cell_centre(cell).y);
    bool sunny = corners[3][GRASS] > corners[0][GRASS];
    for (int down = 0; down < CELL_SIDE; down++) {
        int depths[FIELDS], steps[FIELDS];
        for (int field = 0; field < FIELDS; field++) {
            int first = corners[0][field] * (CELL_SIDE - down) + corners[2][field] * down;
            int last = corners[1][field] * (CELL_SIDE - down) + corners[3][field] * down;
            depths[field] = first * CELL_SIDE;
            steps[field] = last - first;
        }
        uint8_t *row = &site->picture->pixels[(size_t)(top + down) * SIDE];
        for (int x = left; x < left + CELL_SIDE; x++) {
            row[x] = ground_colour(site, x, top + down, depths, sunny);
            for (int field = 0; field < FIELDS; field++)
                depths[field] += steps[field];
        }
    }
}

enum { RAIL = 8 };

/* A log, lashed to round posts. */
static uint8_t rail_colour(int across, int along)
{
    static const char log[] = "05643202";
    static const char post[RAIL][RAIL + 1] = {"..0000..", ".076650.", "07766540", "06655430",
                                              "06554320", "05443210", ".022110.", "..0000.."};
    bool on_post = along < RAIL && post[across][along] != '.';
    return colour_of(RAMP_WOOD, (on_post ? post[across][along] : log[across]) - '0');
}

/* It overhangs each bank, and has a beam and a shadow along each side that is over water. */
static void lay_bridge(const struct site *site, int cell)
{
    enum { OVERHANG = 9, SHADOW = 8 };
    const char *marks = site->plan->marks;
    int first = cell, left = cell % COMPOUND_SIDE * CELL_SIDE,
        top = cell / COMPOUND_SIDE * CELL_SIDE;
    while (marks[first - 1] == GRID_BRIDGE)
        first--;
    bool runs_down = marks[first - 1] == GRID_WATER;
    int beside = runs_down ? 1 : COMPOUND_SIDE;
    bool near_edge = marks[cell - beside] != GRID_BRIDGE,
         far_edge = marks[cell + beside] != GRID_BRIDGE;
    for (int along = -OVERHANG; along < CELL_SIDE + OVERHANG; along++)
        for (int across = 0; across < CELL_SIDE + far_edge * SHADOW; across++) {
            int x = left + (runs_down ? across : along), y = top + (runs_down ? along : across);
            int in_beam = far_edge && across > CELL_SIDE / 2 ? across - CELL_SIDE + RAIL
                          : near_edge                        ? across
                                                             : -1;
            uint8_t *pixel = &site->picture->pixels[y * SIDE + x];
            if (across >= CELL_SIDE && along >= 0 && along < CELL_SIDE)
                *pixel =
                    *pixel >= COLOUR_COUNT || colour_ramp(*pixel) == RAMP_LAGOON
                        ? colour_of(RAMP_LAGOON, 1 + (across - CELL_SIDE + (x + y) % 2 * 3) / 4)
                        : colour_shifted(*pixel, -2);
            else if (in_beam >= 0 && in_beam < RAIL)
                *pixel = rail_colour(in_beam, (along + CELL_SIDE + 4) % (CELL_SIDE / 2));
            else if (across < CELL_SIDE)
                *pixel = runs_down ? texel(site, TEXTURE_PLANKS, x, y)
                                   : texel(site, TEXTURE_PLANKS, y, x);
        }
}

static void lay_pad(const struct site *site, const struct gyre_image *pad)
{
    struct gyre_vec centre = cell_centre(site->plan->pad);
    int left = gyre_floor(centre.x) - pad->width / 2, top = gyre_floor(centre.y) - pad->height / 2;
    for (int y = 0; y < pad->height; y++)
        for (int x = 0; x < pad->width; x++)
            if (pad->pixels[y * pad->width + x] != COLOUR_CLEAR)
                site->picture->pixels[((top + y) & (SIDE - 1)) * SIDE + ((left + x) & (SIDE - 1))] =
                    pad->pixels[y * pad->width + x];
}

static int lay(const struct raid_plan *plan, const struct gyre_image *textures,
               const struct gyre_image *pad, struct gyre_background **floor)
{
    struct site *site = calloc(1, sizeof *site);
    if (!site || gyre_image_create(SIDE, SIDE, &site->picture) < 0) {
        free(site);
        return -ENOMEM;
    }
    site->plan = plan;
    site->textures = textures;
    memset(site->picture->pixels, COLOUR(RAMP_JUNGLE, 1), (size_t)SIDE * SIDE);
    survey(site);
    for (int cell = 0; cell < COMPOUND_CELLS; cell++)
        lay_square(site, cell);
    for (int cell = 0; cell < COMPOUND_CELLS; cell++)
        if (plan->marks[cell] == GRID_BRIDGE)
            lay_bridge(site, cell);
    lay_pad(site, pad);
    int result = gyre_background_create(site->picture, floor);
    gyre_image_destroy(site->picture);
    free(site);
    return result;
}

int floor_compose(const struct assets *assets, const struct raid_plan *plan,
                  struct gyre_background **floor, struct gyre_error *error)
{
    struct gyre_image *textures = NULL, *pad = NULL;
    int result = assets->image(assets, TEXTURES_FILE, &textures, error);
    if (result == 0)
        result = assets->image(assets, PAD_FILE, &pad, error);
    if (result == 0 &&
        (textures->width != TEXTURES * TEXTURE_SIDE || textures->height != TEXTURE_SIDE))
        result = gyre_fail(error, -EINVAL, TEXTURES_FILE ": expected %dx%d pixels",
                           TEXTURES * TEXTURE_SIDE, TEXTURE_SIDE);
    if (result == 0 && lay(plan, textures, pad, floor) < 0)
        result = gyre_fail(error, -ENOMEM, "no memory for the raid's ground");
    gyre_image_destroy(textures);
    gyre_image_destroy(pad);
    return result;
}
