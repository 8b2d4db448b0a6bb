/* The players' helicopters. */
#include "game/draw/layers.h"

#include "game/act.h"
#include "game/draw/rotor.h"
#include "game/player.h"
#include "game/pool.h"
#include "game/ring.h"

#include <stdlib.h>

enum {
    ALTITUDE = 27,
    MAST = 6,
    NOSE = 27,
    DOOR = 15,
    GAUGE_RADIUS = 33,
    TAG_DROP = 42,
    MAX_TILT = GYRE_FIX(45), /* at the speed of a sling */
    LEAST_TILT_SHOWN = GYRE_FIX(6),
    SLING_GHOSTS = 3,
    SAFETY_BLINK = 12,
    SAFETY_ENDING = SECONDS(1),
    ARRIVAL_TICKS = 20,
};

static const struct pose {
    enum sheet_id sheet;
    int ahead, right; /* how far the tilt carries the hub */
} level = {SHEET_PLAYER, 0, 0}, forward = {SHEET_PLAYER_FORWARD, 2, 0},
  back = {SHEET_PLAYER_BACK, -2, 0}, left = {SHEET_PLAYER_LEFT, 0, -3},
  right = {SHEET_PLAYER_RIGHT, 0, 3};

/* A helicopter leans the way that it is going. */
static gyre_fix tilt_toward(const struct player *player, gyre_fix heading)
{
    return gyre_tilt(gyre_along(player->velocity, heading), SLING_SPEED, MAX_TILT);
}

static const struct pose *pose_of(const struct player *player)
{
    gyre_fix ahead = tilt_toward(player, player->heading);
    gyre_fix aside = tilt_toward(player, player->heading + GYRE_QUARTER_TURN);
    if (gyre_max(abs(ahead), abs(aside)) < LEAST_TILT_SHOWN)
        return &level;
    /* A diagonal strafe is an even split, which must not flicker between two poses. */
    if (abs(aside) * 3 > abs(ahead) * 2)
        return aside > 0 ? &right : &left;
    return ahead > 0 ? &forward : &back;
}

static struct rotor rotor_of(const struct scene *scene, int seat, const struct pose *pose)
{
    const struct player *player = &scene->game->players[seat];
    /* An operator's craft never leans, and its mast is taken to be at its centre. */
    bool own = art_craft_is_own(scene->art, seat);
    struct gyre_vec lean =
        gyre_vec_polar(player->heading + GYRE_QUARTER_TURN, gyre_from_int(own ? 0 : pose->right));
    struct rotor rotor =
        rotor_on(scene, ROTOR_LARGE, moved(player->at, gyre_round(lean.x), gyre_round(lean.y)),
                 player->heading, own ? 0 : MAST + pose->ahead, seat * ROTOR_FRAMES / 2);
    rotor.seat = seat;
    return rotor;
}

void draw_craft_shadows(const struct scene *scene)
{
    for (int seat = 0; seat < GYRE_SEATS; seat++) {
        const struct player *player = &scene->game->players[seat];
        if (!player_airborne(player))
            continue;
        struct rotor rotor = rotor_of(scene, seat, &level);
        if (art_craft_has_rotor(scene->art, seat))
            put_rotor_on_ground(scene, &rotor, ALTITUDE);
        put_shadow(scene, seat_facing(scene, seat, SHEET_PLAYER_SHADOW, player->heading),
                   shadow_of(player->at, ALTITUDE));
    }
}

static void draw_sling(const struct scene *scene, int seat, const struct gyre_sprite *hull)
{
    const struct player *player = &scene->game->players[seat];
    for (int ghost = gyre_min(player->sling / 2, SLING_GHOSTS); ghost > 0; ghost--) {
        struct gyre_vec lag = gyre_vec_scale(player->velocity, gyre_from_int(2 * ghost));
        put_silhouette(scene, hull, gyre_vec_sub(player->at, lag),
                       colour_of(seat ? RAMP_CYAN : RAMP_FIRE, 6 - ghost));
    }
}

/* A craft that nothing can hit has a bright rim, which flickers as the time runs out. */
static void draw_safety(const struct scene *scene, const struct player *player,
                        const struct gyre_sprite *hull)
{
    bool bright = blink(player->safety, SAFETY_BLINK);
    if (!player->safety || (!bright && player->safety < SAFETY_ENDING))
        return;
    for (int side = 0; side < 4; side++) {
        int step = side & 1 ? 2 : -2;
        put_silhouette(scene, hull,
                       side & 2 ? moved(player->at, step, 0) : moved(player->at, 0, step),
                       bright ? COLOUR_WHITE : COLOUR(RAMP_CYAN, 5));
    }
}

static void draw_one(const struct scene *scene, int seat)
{
    const struct player *player = &scene->game->players[seat];
    const struct pose *pose = pose_of(player);
    const struct gyre_sprite *hull = seat_facing(scene, seat, pose->sheet, player->heading);
    struct rotor rotor = rotor_of(scene, seat, pose);
    bool has_rotor = art_craft_has_rotor(scene->art, seat);
    draw_sling(scene, seat, hull);
    if (has_rotor)
        put_rotor_disc(scene, &rotor);
    draw_safety(scene, player, hull);
    put_sprite(scene, hull, player->at);
    if (has_rotor)
        put_rotor_blades(scene, &rotor);
    put_star(scene, seat, 3 * player->muzzle,
             gyre_ahead(player->at, player->heading, gyre_from_int(NOSE)));
    put_star(scene, seat, 2 * player->door_muzzle,
             gyre_ahead(player->at, player->door_aim, gyre_from_int(DOOR)));
}

void draw_craft(const struct scene *scene)
{
    for (int seat = GYRE_SEATS - 1; seat >= 0; seat--)
        if (player_airborne(&scene->game->players[seat]))
            draw_one(scene, seat);
}

/* Stars that close in on a craft, to catch its player's eye. */
static void draw_summons(const struct scene *scene, int seat, struct gyre_vec at, int age,
                         int lifetime, int reach)
{
    enum { STARS = 8, SWIRL = GYRE_FIX(6) };
    gyre_fix radius = gyre_from_int(GAUGE_RADIUS) + reach * (GYRE_ONE - ease_out(age, lifetime));
    struct compass compass = compass_open(at, radius, age * SWIRL, GYRE_FULL_TURN / STARS);
    for (int i = 0; i < STARS; i++)
        put_star(scene, seat, 3 + 6 * (lifetime - age) / lifetime, compass_next(&compass));
}

void draw_craft_signs(const struct scene *scene)
{
    const struct game *game = scene->game;
    bool together = player_airborne(&game->players[0]) && player_airborne(&game->players[1]);
    for (int seat = 0; seat < GYRE_SEATS; seat++) {
        const struct player *player = &game->players[seat];
        if (!player_airborne(player) || !act_fighting(game))
            continue;
        if (player->phase == PLAYER_FLYING && player->charge < FULL_CHARGE)
            put_gauge(scene, seat, player->at, GAUGE_RADIUS, player->charge, FULL_CHARGE);
        if (player->age < ARRIVAL_TICKS)
            draw_summons(scene, seat, player->at, player->age, ARRIVAL_TICKS, 3 * GAUGE_RADIUS);
        if (together || player->age < SAFETY_TICKS)
            put_label(scene, TEXT_SMALL, seat_text_colour(seat), moved(player->at, 0, TAG_DROP),
                      seat ? "2P" : "1P");
    }
    foreach (effect, game->effects)
        if (effect->kind == EFFECT_READY)
            draw_summons(scene, effect->seat, effect->at, effect->age, effect->lifetime,
                         GAUGE_RADIUS / 2);
}
