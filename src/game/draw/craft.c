/* The players' helicopters. */
#include "game/draw/layers.h"

#include "game/act.h"
#include "game/draw/crash.h"
#include "game/draw/hud.h"
#include "game/draw/rotor.h"
#include "game/player.h"
#include "game/pool.h"
#include "game/ring.h"

#include <stdlib.h>

enum {
    MAST = 6,
    BODY = 22, /* from its middle */
    NOSE = 27,
    DOOR = 15,
    BARREL = 9,
    GAUGE_RADIUS = 33,
    TAG_DROP = 42,
    MAX_TILT = GYRE_FIX(45), /* at the speed of a sling */
    LEAST_TILT_SHOWN = GYRE_FIX(6),
    SLING_GHOSTS = 3,
    SAFETY_BLINK = 12,
    SAFETY_ENDING = SECONDS(1),
    SUMMONS_TICKS = 20,
    BEYOND_EDGE = 48, /* where a new craft starts */
    ARRIVAL_SPEED = GYRE_FIX(3),
    SHIELD_SPIN = GYRE_FIX(5),
    SHIELD_RADIUS = 37,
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

/* A player's craft as it is seen. */
struct craft {
    struct scene scene;
    int seat;
    struct player player;
};

/* One that is flying in is still short of its place, and must not show at the opposite edge. */
static struct craft craft_seen(const struct scene *scene, int seat)
{
    struct craft craft = {*scene, seat, scene->game->players[seat]};
    struct player *player = &craft.player;
    if (player->arrival) {
        gyre_fix below = gyre_from_int(scene->game->camera.height + BEYOND_EDGE) - player->at.y;
        gyre_fix come = ease_out(ARRIVAL_TICKS - player->arrival, ARRIVAL_TICKS);
        player->at.y += gyre_mul(below, GYRE_ONE - come);
        player->velocity.y -= ARRIVAL_SPEED;
        player->sling = player->arrival / 3;
        craft.scene.wraps = false;
    }
    return craft;
}

/* The second seat's first, so that the first seat's is on top. */
static void draw_each(const struct scene *scene,
                      void draw(const struct scene *scene, const struct player *player, int seat))
{
    for (int seat = GYRE_SEATS - 1; seat >= 0; seat--)
        if (player_airborne(&scene->game->players[seat])) {
            struct craft craft = craft_seen(scene, seat);
            draw(&craft.scene, &craft.player, seat);
        }
}

/* A point on the hull, by whole pixels. */
static struct gyre_vec on_hull(const struct scene *scene, const struct player *player, int ahead,
                               int aside)
{
    struct gyre_vec beside =
        fixed_to_hull(scene, player->at, player->heading + GYRE_QUARTER_TURN, aside);
    return fixed_to_hull(scene, beside, player->heading, ahead);
}

static struct rotor rotor_of(const struct scene *scene, const struct player *player, int seat,
                             const struct pose *pose)
{
    /* An operator's craft never leans, and its mast is taken to be at its centre. */
    bool own = art_craft_is_own(scene->art, seat);
    struct rotor rotor =
        rotor_on(scene, ROTOR_LARGE, on_hull(scene, player, 0, own ? 0 : pose->right),
                 player->heading, own ? 0 : MAST + pose->ahead, seat * ROTOR_FRAMES / 2);
    rotor.seat = seat;
    return rotor;
}

static void draw_shadow(const struct scene *scene, const struct player *player, int seat)
{
    /* It settles toward the pad as it sets its passengers down. */
    int altitude = CRAFT_ALTITUDE - CRAFT_ALTITUDE * player->banking / BANKING_TICKS * 3 / 4;
    struct rotor rotor = rotor_of(scene, player, seat, &level);
    if (art_craft_has_rotor(scene->art, seat))
        put_rotor_on_ground(scene, &rotor, altitude);
    put_shadow(scene, seat_facing(scene, seat, SHEET_PLAYER_SHADOW, player->heading),
               shadow_of(player->at, altitude));
}

void draw_craft_shadows(const struct scene *scene)
{
    draw_each(scene, draw_shadow);
}

/* Fading images of the hull, between streaks that grow from the moment of the sling. */
static void draw_sling(const struct scene *scene, const struct player *player, int seat,
                       const struct gyre_sprite *hull)
{
    enum { GHOST_TICKS = 2, STREAKS = 5, STREAK_GAP = GYRE_FIX(9) };
    int trail =
        gyre_min(gyre_min(SLING_TICKS - player->sling, player->sling), SLING_GHOSTS * GHOST_TICKS);
    if (trail <= 0)
        return;
    for (int ghost = trail / GHOST_TICKS; ghost > 0; ghost--) {
        struct gyre_vec lag = gyre_vec_scale(player->velocity, gyre_from_int(GHOST_TICKS * ghost));
        put_translucent(scene, hull, gyre_vec_sub(player->at, lag),
                        GYRE_ONE * (SLING_GHOSTS + 1 - ghost) / (2 * SLING_GHOSTS));
    }
    gyre_fix abeam = gyre_vec_angle(player->velocity) + GYRE_QUARTER_TURN;
    for (int i = 0; i < STREAKS; i++) {
        struct gyre_vec head = gyre_ahead(player->at, abeam, (i - STREAKS / 2) * STREAK_GAP);
        struct gyre_vec lag =
            gyre_vec_scale(player->velocity, trail * (i % 2 ? GYRE_ONE : GYRE_ONE * 3 / 2));
        put_line(scene, head, gyre_vec_sub(head, lag),
                 colour_of(seat ? RAMP_CYAN : RAMP_FIRE, 6 + i % 2));
    }
}

/* A thin, pale rim sets a craft off from fire, a deck or deep water. While nothing can hit it, the
 * rim is broad, and flickers as that time runs out. */
static void draw_rim(const struct scene *scene, const struct player *player, int seat,
                     const struct gyre_sprite *hull)
{
    bool bright = blink(player->safety, SAFETY_BLINK);
    bool safe = player->safety && (bright || player->safety >= SAFETY_ENDING);
    if (!safe && art_craft_is_own(scene->art, seat)) /* which is shown just as it was drawn */
        return;
    uint8_t colour = colour_of(seat ? RAMP_CYAN : RAMP_SAND, 7);
    if (safe)
        colour = bright ? COLOUR_WHITE : COLOUR(RAMP_CYAN, 5);
    for (int side = 0; side < 4; side++) {
        int step = (side & 1 ? 1 : -1) * (safe ? 2 : 1);
        put_silhouette(scene, hull,
                       side & 2 ? moved(player->at, step, 0) : moved(player->at, 0, step), colour);
    }
}

/* What power-ups have hung on it, each from a level of its kind. */
static const struct store {
    enum pickup_kind kind;
    int level, ahead, right;
} stores[] = {
    {PICKUP_POWER, 1, 15, 13},   {PICKUP_POWER, 2, 27, 0},     {PICKUP_POWER, 3, 20, 8},
    {PICKUP_MISSILES, 1, 3, 18}, {PICKUP_MISSILES, 2, -1, 22},
};

static void draw_stores(const struct scene *scene, const struct player *player, int seat)
{
    for (const struct store *store = stores; store < stores + LENGTH(stores); store++) {
        bool gun = store->kind == PICKUP_POWER;
        if (store->level > (gun ? player->power : player->missiles))
            continue;
        for (int side = -1; side <= 1; side += 2) {
            int recoil = gun ? player->muzzle : 0;
            put_sprite(scene, facing(scene, gun ? SHEET_CANNON : SHEET_MISSILE, player->heading),
                       on_hull(scene, player, store->ahead - recoil, side * store->right));
            put_star(scene, seat, 2 * recoil,
                     on_hull(scene, player, store->ahead + BARREL, side * store->right));
        }
    }
}

static void draw_shield(const struct scene *scene, const struct player *player, int seat)
{
    gyre_fix spin = scene->game->clock % (GYRE_FULL_TURN / SHIELD_SPIN) * SHIELD_SPIN;
    put_sprite(scene, seat_facing(scene, seat, SHEET_SHIELD, spin), player->at);
}

static void draw_one(const struct scene *scene, const struct player *player, int seat)
{
    const struct pose *pose = pose_of(player);
    const struct gyre_sprite *hull = seat_facing(scene, seat, pose->sheet, player->heading);
    struct rotor rotor = rotor_of(scene, player, seat, pose);
    bool has_rotor = art_craft_has_rotor(scene->art, seat);
    draw_sling(scene, player, seat, hull);
    if (player->shield)
        draw_shield(scene, player, seat);
    if (has_rotor)
        put_rotor_disc(scene, &rotor);
    draw_rim(scene, player, seat, hull);
    draw_stores(scene, player, seat);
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
    for (int seat = 0; seat < GYRE_SEATS; seat++)
        if (scene->game->players[seat].fall)
            put_falling_craft(scene, seat);
    draw_each(scene, draw_one);
}

static void reserve_hull(const struct scene *scene, const struct player *player, int seat)
{
    (void)seat;
    reserve_from_labels(scene,
                        (struct gyre_rect){gyre_round(player->at.x) - BODY,
                                           gyre_round(player->at.y) - BODY, 2 * BODY, 2 * BODY});
}

void make_room_for_craft(const struct scene *scene)
{
    draw_each(scene, reserve_hull);
}

static void draw_if_under_hud(const struct scene *scene, const struct player *player, int seat)
{
    int y = gyre_round(player->at.y);
    struct hud_layout hud = hud_layout(scene);
    if (y - BODY > hud.depth && y + BODY < hud.crews[seat].y)
        return;
    const struct pose *pose = pose_of(player);
    const struct gyre_sprite *hull = seat_facing(scene, seat, pose->sheet, player->heading);
    struct rotor rotor = rotor_of(scene, player, seat, pose);
    draw_rim(scene, player, seat, hull);
    put_sprite(scene, hull, player->at);
    if (art_craft_has_rotor(scene->art, seat))
        put_rotor_blades(scene, &rotor);
    draw_bullets(scene);
}

void draw_craft_over_hud(const struct scene *scene)
{
    const struct game *game = scene->game;
    bool flown = game->phase <= GAME_BOSS || game->phase == GAME_STORM;
    if (flown && act_fighting(game) && !game->curtain)
        draw_each(scene, draw_if_under_hud);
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

/* Its arcs fly apart as splinters. */
static void draw_burst_shield(const struct scene *scene, const struct effect *burst)
{
    enum { SPLINTERS = 18, STEP = GYRE_FULL_TURN / SPLINTERS };
    int life = burst->lifetime - burst->age;
    for (int i = 0; i < SPLINTERS; i++) {
        gyre_fix flown = (20 + i % 3 * 14) * ease_out(burst->age, burst->lifetime);
        struct gyre_vec at = gyre_ahead(burst->at, i * STEP, gyre_from_int(SHIELD_RADIUS) + flown);
        put_sprite(scene, seat_facing(scene, burst->seat, SHEET_SPARK, i * STEP), at);
        put_star(scene, burst->seat, life / (2 + i % 2), at);
    }
}

static void draw_signs_of(const struct scene *scene, const struct player *player, int seat)
{
    const struct game *game = scene->game;
    if (!act_fighting(game))
        return;
    if (player->phase == PLAYER_FLYING && player->charge < FULL_CHARGE)
        put_gauge(scene, seat, player->at, GAUGE_RADIUS, player->charge, FULL_CHARGE);
    if (player->age < SUMMONS_TICKS && !player->arrival)
        draw_summons(scene, seat, player->at, player->age, SUMMONS_TICKS, 3 * GAUGE_RADIUS);
    if (!player->arrival && (player_airborne(&game->players[!seat]) || player->age < SAFETY_TICKS))
        put_label(scene, TEXT_SMALL, seat_text_colour(seat), moved(player->at, 0, TAG_DROP),
                  seat ? "2P" : "1P");
}

void draw_craft_signs(const struct scene *scene)
{
    draw_each(scene, draw_signs_of);
    foreach (effect, scene->game->effects) {
        bool gained = effect->kind == EFFECT_READY || effect->kind == EFFECT_PICKUP;
        if (gained && effect->age < SUMMONS_TICKS)
            draw_summons(scene, effect->seat, scene->game->players[effect->seat].at, effect->age,
                         SUMMONS_TICKS, GAUGE_RADIUS / 2);
        else if (effect->kind == EFFECT_SHIELD)
            draw_burst_shield(scene, effect);
    }
}
