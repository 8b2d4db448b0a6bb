#include "game/draw/curtain.h"

#include "game/draw/banner.h"
#include "game/draw/layers.h"
#include "game/draw/ribbon.h"

enum { BLADES = 8, TWIST = GYRE_FIX(3) /* in a tick */, FAR = 2048 };

/* A blade's edge leaves the rim along its tangent, and runs off the canvas. */
struct iris {
    int radius;
    gyre_fix twist;
    struct blade_edge {
        struct gyre_vec from; /* the canvas's centre is (0, 0) */
        struct gyre_vec way;
        uint8_t colour; /* of the blade that lies outside it */
    } edges[BLADES];
};

/* Where a row passes from one blade to another. */
struct cut {
    int x;
    uint8_t left, right;
};

static struct iris iris_at(const struct camera *camera, int shut)
{
    int reach = gyre_round(gyre_vec_length(camera_centre(camera)));
    int open = CURTAIN_TICKS - shut;
    struct iris iris = {.radius = reach * open * (open + CURTAIN_TICKS) /
                                  (2 * CURTAIN_TICKS * CURTAIN_TICKS),
                        .twist = shut * TWIST + GYRE_ONE};
    for (int i = 0; i < BLADES; i++) {
        gyre_fix angle = iris.twist + i * (GYRE_FULL_TURN / BLADES);
        iris.edges[i] = (struct blade_edge){gyre_vec_polar(angle, gyre_from_int(iris.radius)),
                                            gyre_vec_polar(angle + GYRE_QUARTER_TURN, GYRE_ONE),
                                            colour_of(RAMP_SEA, i % 2)};
    }
    return iris;
}

/* A row's cuts, from left to right. */
struct cuts {
    int count;
    struct cut each[BLADES + 2];
};

static void add_cut(struct cuts *cuts, struct cut cut)
{
    int place = cuts->count++;
    for (; place && cuts->each[place - 1].x > cut.x; place--)
        cuts->each[place] = cuts->each[place - 1];
    cuts->each[place] = cut;
}

static struct cut cut_at_rim(const struct iris *iris, int x, int y)
{
    gyre_fix angle = gyre_vec_angle((struct gyre_vec){gyre_from_int(x), gyre_from_int(y)});
    int passed = gyre_angle_wrap(angle - iris->twist) / (GYRE_FULL_TURN / BLADES);
    uint8_t colour = iris->edges[(passed + 1) % BLADES].colour;
    return (struct cut){x, colour, colour};
}

static struct cuts cut_row(const struct iris *iris, int y, int hole)
{
    struct cuts cuts = {0};
    for (int side = -1; hole && side <= 1; side += 2)
        add_cut(&cuts, cut_at_rim(iris, side * hole, y));
    for (int i = 0; i < BLADES; i++) {
        const struct blade_edge *edge = &iris->edges[i];
        int64_t drop = gyre_from_int(y) + GYRE_ONE / 2 - edge->from.y;
        if (!edge->way.y || (drop < 0) != (edge->way.y < 0))
            continue;
        int x = (int)((edge->from.x + drop * edge->way.x / edge->way.y) / GYRE_ONE);
        uint8_t outside = edge->colour, inside = iris->edges[(i + 1) % BLADES].colour;
        bool downward = edge->way.y > 0;
        /* Rounding must not put it inside the rim. */
        x = x < 0 ? gyre_clamp(x, -FAR, -hole - 1) : gyre_clamp(x, hole + 1, FAR);
        add_cut(&cuts, (struct cut){x, downward ? inside : outside, downward ? outside : inside});
    }
    return cuts;
}

/* From `left` to `right`, but for the `hole` pixels either side of the middle. */
static void fill_run(const struct scene *scene, int y, int left, int right, int hole,
                     uint8_t colour)
{
    const struct camera *camera = &scene->game->camera;
    const int runs[2][2] = {{left, gyre_min(right, -hole)}, {gyre_max(left, hole), right}};
    for (int side = 0; side < 2; side++)
        if (runs[side][0] < runs[side][1])
            gyre_draw_rect(scene->canvas,
                           (struct gyre_rect){camera->width / 2 + runs[side][0],
                                              camera->height / 2 + y, runs[side][1] - runs[side][0],
                                              1},
                           colour);
}

static void draw_blades(const struct scene *scene, const struct iris *iris)
{
    int half_height = scene->game->camera.height / 2, hole = 0;
    for (int y = -half_height; y < half_height; y++) {
        int room = iris->radius * iris->radius - y * y;
        while (hole * hole < room)
            hole++;
        while (hole && hole * hole > room)
            hole--;
        struct cuts cuts = cut_row(iris, y, hole);
        int left = -FAR;
        for (int i = 0; i < cuts.count; left = cuts.each[i++].x)
            fill_run(scene, y, left, cuts.each[i].x, hole, cuts.each[i].left);
        if (cuts.count)
            fill_run(scene, y, left, FAR, hole, cuts.each[cuts.count - 1].right);
    }
}

void draw_iris(const struct scene *scene, int shut)
{
    if (!shut)
        return;
    const struct game *game = scene->game;
    struct iris iris = iris_at(&game->camera, shut);
    struct gyre_vec centre = unshaken(scene, game->camera.width / 2, game->camera.height / 2);
    draw_blades(scene, &iris);
    for (const struct blade_edge *edge = iris.edges; edge < iris.edges + BLADES; edge++) {
        struct gyre_vec from = gyre_vec_add(centre, edge->from);
        struct gyre_vec to = gyre_vec_add(from, gyre_vec_scale(edge->way, gyre_from_int(FAR / 4)));
        put_line(scene, moved(from, 1, 1), moved(to, 1, 1), COLOUR_INK);
        put_line(scene, from, to, COLOUR(RAMP_SEA, 4));
    }
    if (iris.radius < LINK_LENGTH) {
        put_star(scene, PLAIN_FIRE, STAR_SIZES, centre);
        return;
    }
    put_ribbon(scene, &(struct ribbon){.centre = centre,
                                       .radius = gyre_from_int(iris.radius),
                                       .start = 4 * shut * TWIST,
                                       .sweep = GYRE_FULL_TURN,
                                       .direction = 1,
                                       .tail = GYRE_FIX(0.6),
                                       .head = GYRE_ONE});
}

void draw_curtain(const struct scene *scene)
{
    draw_iris(scene, scene->game->curtain);
}
