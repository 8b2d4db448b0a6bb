/* Walls, buildings and plants. Each is worked out from its cell as it is drawn, so the jungle goes
 * on without end round the compound. */
#include "game/draw/ground_props.h"
#include "game/draw/raid/parts.h"
#include "support/array.h"

#include <stdlib.h>

enum { VIEW_MARGIN = 52, FLAG_FRAME_TICKS = 5 };

/* A cell that is in view. */
struct plot {
    const struct scene *scene;
    struct uprights *uprights;
    struct projection projection;
    int x, y; /* its centre, in the world */
    int cell; /* -1 outside the compound */
    struct gyre_random random;
};

static struct gyre_vec seen_at(const struct plot *plot, int right, int down)
{
    struct pixel at = project(&plot->projection, plot->x + right, plot->y + down);
    return moved((struct gyre_vec){0, 0}, at.x, at.y);
}

static void visit_plots(const struct scene *scene, struct uprights *uprights,
                        void (*visit)(struct plot *plot))
{
    const struct camera *camera = &scene->game->camera;
    struct plot plot = {scene, uprights, projection_of(camera), 0, 0, 0, {0}};
    int across = camera->width / 2 + VIEW_MARGIN, down = camera->height / 2 + VIEW_MARGIN;
    gyre_fix cosine = abs(camera->step.x), sine = abs(camera->step.y);
    int columns = gyre_floor(across * cosine + down * sine) / CELL_SIDE + 2;
    int rows = gyre_floor(across * sine + down * cosine) / CELL_SIDE + 2;
    int middle_column = gyre_floor(camera->position.x) / CELL_SIDE;
    int middle_row = gyre_floor(camera->position.y) / CELL_SIDE;
    for (int row = middle_row - rows; row <= middle_row + rows; row++)
        for (int column = middle_column - columns; column <= middle_column + columns; column++) {
            bool inside = row >= 0 && row < COMPOUND_SIDE && column >= 0 && column < COMPOUND_SIDE;
            plot.x = column * CELL_SIDE + CELL_SIDE / 2;
            plot.y = row * CELL_SIDE + CELL_SIDE / 2;
            plot.cell = inside ? row * COMPOUND_SIDE + column : -1;
            plot.random.state = (uint32_t)(row * 1009 + column);
            if (camera_sees(camera, seen_at(&plot, 0, 0), VIEW_MARGIN))
                visit(&plot);
        }
}

/* The floor's picture repeats out there, so this hides it at any angle. */
static void cover_repeat(struct plot *plot)
{
    enum { HALF = CELL_SIDE * 3 / 4 };
    if (plot->cell >= 0)
        return;
    struct gyre_vec at = gyre_vec_add(seen_at(plot, 0, 0), plot->scene->game->shake);
    struct gyre_rect cover = {gyre_floor(at.x) - HALF, gyre_floor(at.y) - HALF, 2 * HALF, 2 * HALF};
    gyre_draw_rect(plot->scene->canvas, cover, COLOUR(RAMP_JUNGLE, 1));
}

void draw_outer_jungle_floor(const struct scene *scene)
{
    visit_plots(scene, NULL, cover_repeat);
}

static int chance(struct plot *plot, int choices)
{
    return (int)(gyre_random_next(&plot->random) % (uint32_t)choices);
}

/* Something round, up to `stray` pixels from a place in the cell. */
static void plant(struct plot *plot, enum sheet_id sheet, int right, int down, int stray)
{
    enum { VARIANTS = 21 };
    right += chance(plot, 2 * stray + 1) - stray;
    down += chance(plot, 2 * stray + 1) - stray;
    int variant = chance(plot, VARIANTS);
    uprights_add(plot->uprights,
                 (struct upright){.at = seen_at(plot, right, down),
                                  .body = tile(plot->scene, sheet, variant),
                                  .shadow = tile(plot->scene, shadow_sheet(sheet), variant)});
}

/* Something that turns with the world. A `drop` is for a model whose shadow is its plan. */
static void build(const struct plot *plot, enum sheet_id sheet, struct gyre_vec at, int degrees,
                  int drop)
{
    const struct scene *scene = plot->scene;
    gyre_fix heading = angle_on_canvas(scene, gyre_from_int(degrees));
    put_shadow(scene, facing(scene, shadow_sheet(sheet), heading), moved(at, drop, drop));
    uprights_add(plot->uprights, (struct upright){.at = at, .body = facing(scene, sheet, heading)});
}

static void grow_jungle(struct plot *plot)
{
    static const enum sheet_id crowns[] = {
        SHEET_RAID_TREE, SHEET_RAID_TREE, SHEET_RAID_TREE,   SHEET_RAID_TREE,  SHEET_RAID_TREE,
        SHEET_RAID_TREE, SHEET_RAID_TREE, SHEET_RAID_TREE,   SHEET_RAID_GIANT, SHEET_RAID_GIANT,
        SHEET_RAID_PALM, SHEET_RAID_PALM, SHEET_RAID_BLOSSOM};
    plant(plot, SHEET_RAID_TREE, -CELL_SIDE / 4, -CELL_SIDE / 4, 3);
    plant(plot, crowns[chance(plot, LENGTH(crowns))], CELL_SIDE / 4, CELL_SIDE / 4, 4);
}

/* Where the jungle meets water it is low, so that the shore shows. */
static void strew_bank(struct plot *plot)
{
    plant(plot, chance(plot, 2) ? SHEET_RAID_ROCK : SHEET_RAID_BUSH, 0, 0, 5);
    plant(plot, SHEET_RAID_BUSH, 0, 0, 7);
}

/* A straight run has lengths of wall; a corner, a junction or an end has a post. */
static void build_wall(struct plot *plot, const char *marks, enum sheet_id length,
                       enum sheet_id post, int drop)
{
    int cell = plot->cell;
    char wall = marks[cell];
    int across = (marks[cell - 1] == wall) + (marks[cell + 1] == wall);
    int down = (marks[cell - COMPOUND_SIDE] == wall) + (marks[cell + COMPOUND_SIDE] == wall);
    struct gyre_vec at = seen_at(plot, 0, 0);
    if (across * down == 0 && across + down == 2) {
        build(plot, length, at, (down ? 90 : 0) + 180 * chance(plot, 2), drop);
        return;
    }
    put_shadow(plot->scene, tile(plot->scene, shadow_sheet(post), 0), moved(at, drop, drop));
    /* Sorted a little late, so that the lengths on either side run in under it. */
    uprights_add(plot->uprights,
                 (struct upright){.at = at, .body = tile(plot->scene, post, cell), .lateness = 2});
}

static void build_pair(struct plot *plot, enum sheet_id sheet, int drop)
{
    int step = plot->scene->stage->raid.partners[plot->cell] - plot->cell;
    if (step > 0)
        build(plot, sheet,
              step == 1 ? seen_at(plot, CELL_SIDE / 2, 0) : seen_at(plot, 0, CELL_SIDE / 2),
              (step == 1 ? 0 : 90) + 180 * chance(plot, 2), drop);
}

static void raise_flag(struct plot *plot)
{
    const struct scene *scene = plot->scene;
    struct gyre_vec at = seen_at(plot, 0, 0);
    int frame = scene->game->clock / FLAG_FRAME_TICKS + plot->cell;
    put_shadow(scene, tile(scene, SHEET_HALO, 6), moved(at, 2, 3));
    uprights_add(plot->uprights,
                 (struct upright){.at = at, .body = tile(scene, SHEET_RAID_FLAG, frame)});
}

static void tend_campfire(struct plot *plot)
{
    enum { WISPS = 3, WISP_TICKS = 4 * PUFF_FRAMES };
    const struct scene *scene = plot->scene;
    struct gyre_vec at = seen_at(plot, 0, 0);
    int time = scene->game->clock + plot->cell;
    put_halo(scene, STAR_SIZES - time / 5 % 2, at);
    put_sprite(scene, tile(scene, SHEET_RAID_CAMPFIRE, time / 4), at);
    for (int i = 0; i < WISPS; i++) {
        int age = (time + i * WISP_TICKS / WISPS) % WISP_TICKS;
        uprights_add(plot->uprights, (struct upright){.at = moved(at, age / 4, -12 - age / 3),
                                                      .body = tile(scene, SHEET_VAPOUR,
                                                                   age * PUFF_FRAMES / WISP_TICKS),
                                                      .lateness = CELL_SIDE});
    }
}

/* It always faces the bottom of the canvas, as people do. */
static void raise_idol(struct plot *plot)
{
    const struct scene *scene = plot->scene;
    uprights_add(
        plot->uprights,
        (struct upright){.at = seen_at(plot, 0, 0),
                         .body = facing(scene, SHEET_RAID_IDOL, GYRE_QUARTER_TURN),
                         .shadow = facing(scene, SHEET_RAID_IDOL_SHADOW, GYRE_QUARTER_TURN)});
}

/* Shrubs grow thickly under walls, and here and there in the open. */
static void grow_weeds(struct plot *plot, const struct raid_plan *plan)
{
    enum { SPARSENESS = 16 };
    int side = chance(plot, 2) ? 1 : -1;
    bool across = chance(plot, 2);
    int next = plot->cell + side * (across ? 1 : COMPOUND_SIDE), out = side * CELL_SIDE / 3;
    if (plan->barriers[next] == BARRIER_HIGH)
        plant(plot, SHEET_RAID_BUSH, across ? out : 0, across ? 0 : out, 4);
    else if (!chance(plot, SPARSENESS))
        plant(plot, SHEET_RAID_BUSH, 0, 0, 8);
}

static void furnish(struct plot *plot)
{
    const struct scene *scene = plot->scene;
    const struct raid_plan *plan = &scene->stage->raid;
    const struct raid_backdrop *backdrop = scene->backdrop;
    switch (plot->cell < 0 ? GRID_JUNGLE : plan->marks[plot->cell]) {
    case GRID_JUNGLE:
        if (plot->cell >= 0 && backdrop->floors[plot->cell] == GRID_SAND)
            strew_bank(plot);
        else
            grow_jungle(plot);
        break;
    case GRID_GRASS:
        grow_weeds(plot, plan);
        break;
    case GRID_STONE:
        build_wall(plot, plan->marks, SHEET_RAID_RAMPART, SHEET_RAID_BASTION, 11);
        break;
    case GRID_TIMBER:
        build_wall(plot, plan->marks, SHEET_RAID_PALISADE, SHEET_RAID_PALISADE_POST, 9);
        break;
    case GRID_PALM:
        plant(plot, SHEET_RAID_BUSH, 0, 2, 3);
        plant(plot, SHEET_RAID_PALM, 0, 6, 0);
        break;
    case GRID_ROCKS:
        if (backdrop->floors[plot->cell] == GRID_WATER)
            put_sprite(scene, tile(scene, SHEET_RIPPLES, scene->game->clock / 6),
                       seen_at(plot, 0, 0));
        plant(plot, SHEET_RAID_ROCK, -3, -3, 2);
        plant(plot, SHEET_RAID_ROCK, 4, 4, 2);
        break;
    case GRID_HUT:
        plant(plot, SHEET_RAID_HUT, 0, 0, 0);
        break;
    case GRID_TENT:
        build(plot, SHEET_RAID_TENT, seen_at(plot, 0, 0), 70 + 20 * chance(plot, 3), 0);
        break;
    case GRID_CRATES:
        build(plot, SHEET_RAID_CRATES, seen_at(plot, 0, 0), 10 * chance(plot, HEADINGS), 0);
        break;
    case GRID_FLAG:
        raise_flag(plot);
        break;
    case GRID_EMBERS:
        tend_campfire(plot);
        break;
    case GRID_IDOL:
        raise_idol(plot);
        break;
    case GRID_BARRACKS:
        build_pair(plot, SHEET_RAID_HOUSE, 0);
        break;
    case GRID_LORRY:
        build_pair(plot, SHEET_RAID_LORRY, 6);
        break;
    default:
        break;
    }
}

void gather_scenery(const struct scene *scene, struct uprights *uprights)
{
    visit_plots(scene, uprights, furnish);
}
