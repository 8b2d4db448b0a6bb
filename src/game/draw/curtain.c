#include "game/draw/curtain.h"

#include "game/draw/layers.h"
#include "game/draw/ribbon.h"

enum { BLADES = 8, TWIST = GYRE_FIX(3) /* in a tick */, FAR = 2048 };

/* A blade's edge leaves the rim along its tangent, and runs off the canvas. */
struct iris {
    int radius;
    struct blade_edge {
        struct gyre_vec from; /* the canvas's centre is (0, 0) */
        struct gyre_vec way;
        uint8_t colour; /* of the blade that lies outside it */
    } edges[BLADES];
};

/* Where an edge cuts a row, and the colour that lies to the right of it. */
struct cut {
    int x;
    uint8_t left, right;
};

static struct iris iris_at(const struct camera *camera, int shut)
{
    int reach = gyre_round(gyre_vec_length(camera_centre(camera)));
    int open = CURTAIN_TICKS - shut;
    struct iris iris = {reach * open * (open + CURTAIN_TICKS) / (2 * CURTAIN_TICKS * CURTAIN_TICKS),
                        {{{0, 0}, {0, 0}, 0}}};
    for (int i = 0; i < BLADES; i++) {
        gyre_fix angle = shut * TWIST + i * (GYRE_FULL_TURN / BLADES) + GYRE_ONE;
        iris.edges[i] = (struct blade_edge){gyre_vec_polar(angle, gyre_from_int(iris.radius)),
                                      gyre_vec_polar(angle + GYRE_QUARTER_TURN, GYRE_ONE),
                                      colour_of(RAMP_SEA, i % 2)};
    }
    return iris;
}

/* Gives the cuts from left to right, and returns how many. */
static int cut_row(const struct iris *iris, int y, struct cut cuts[BLADES])
{
    int count = 0;
    for (int i = 0; i < BLADES; i++) {
        const struct blade_edge *edge = &iris->edges[i];
        int64_t drop = gyre_from_int(y) + GYRE_ONE / 2 - edge->from.y;
        if (!edge->way.y || (drop < 0) != (edge->way.y < 0))
            continue;
        int64_t x = (edge->from.x + drop * edge->way.x / edge->way.y) / GYRE_ONE;
        uint8_t outside = edge->colour, inside = iris->edges[(i + 1) % BLADES].colour;
        struct cut cut = {x > FAR    ? FAR
                          : x < -FAR ? -FAR
                                     : (int)x,
                          edge->way.y > 0 ? inside : outside, edge->way.y > 0 ? outside : inside};
        int place = count++;
        for (; place && cuts[place - 1].x > cut.x; place--)
            cuts[place] = cuts[place - 1];
        cuts[place] = cut;
    }
    return count;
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
        struct cut cuts[BLADES];
        int count = cut_row(iris, y, cuts), left = -FAR;
        for (int i = 0; i < count; left = cuts[i++].x)
            fill_run(scene, y, left, cuts[i].x, hole, cuts[i].left);
        if (count)
            fill_run(scene, y, left, FAR, hole, cuts[count - 1].right);
    }
}

void draw_iris(const struct scene *scene, int shut)
{
    if (!shut)
        return;
    const struct game *game = scene->game;
    struct iris iris = iris_at(&game->camera, shut);
    /* The pieces that it is drawn with add the shake, which an iris does not have. */
    struct gyre_vec centre = gyre_vec_sub(camera_centre(&game->camera), game->shake);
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
