/* The enemy's vehicles. A new kind needs a row in `looks`. */
#include "game/draw/layers.h"

#include "game/draw/rotor.h"
#include "game/pool.h"

enum { VIEW_MARGIN = 100, GUNSHIP_MAST = 2, WAKE_FRAME_TICKS = 5, JET_TAIL = 26, GUN_RISE = 3 };

enum trait {
    HAS_TURRET = 1 << 0,  /* a separate sprite */
    AIMS_TURRET = 1 << 1, /* rather than its nose */
    HAS_WAKE = 1 << 2,
    HAS_ROTOR = 1 << 3,
    HAS_EXHAUST = 1 << 4,
};

static const struct look {
    enum sheet_id hull, shadow;
    int altitude; /* 0 on the surface */
    int muzzle;   /* from its middle */
    unsigned traits;
} looks[ENEMY_KINDS] = {
    [ENEMY_TANK] = {SHEET_TANK, SHEET_TANK_SHADOW, 0, 24, HAS_TURRET | AIMS_TURRET},
    [ENEMY_GUNBOAT] = {SHEET_GUNBOAT, SHEET_GUNBOAT_SHADOW, 0, 16, HAS_WAKE | AIMS_TURRET},
    [ENEMY_JET] = {SHEET_JET, SHEET_JET_SHADOW, 30, 24, HAS_EXHAUST},
    [ENEMY_GUNSHIP] = {SHEET_GUNSHIP, SHEET_GUNSHIP_SHADOW, 22, 23, HAS_ROTOR},
};

typedef void enemy_drawer(const struct scene *scene, const struct enemy *enemy,
                          const struct look *look);

static inline void draw_each(const struct scene *scene, enemy_drawer *draw)
{
    foreach (enemy, scene->game->enemies)
        if (enemy->kind < ENEMY_KINDS && camera_sees(&scene->game->camera, enemy->at, VIEW_MARGIN))
            draw(scene, enemy, &looks[enemy->kind]);
}

/* A hit lights it up. The shadow's mask serves for that, and leaves its lines readable. */
static void put_body(const struct scene *scene, const struct enemy *enemy, const struct look *look)
{
    put_sprite(scene, facing(scene, look->hull, enemy->heading), enemy->at);
    if (look->traits & HAS_TURRET)
        put_sprite(scene, facing(scene, SHEET_TURRET, enemy->turret), enemy->at);
    for (int pass = 1; pass < enemy->flash; pass++)
        put_glow(scene, facing(scene, look->shadow, enemy->heading), enemy->at);
}

static struct rotor rotor_of(const struct scene *scene, const struct enemy *enemy)
{
    return rotor_on(scene, ROTOR_SMALL, enemy->at, enemy->heading, GUNSHIP_MAST, 3 * enemy->serial);
}

static void draw_wake(const struct scene *scene, const struct enemy *enemy, const struct look *look)
{
    if (!(look->traits & HAS_WAKE))
        return;
    /* Each frame of the wake is a whole turn of headings. */
    int heading = gyre_angle_heading(enemy->heading, HEADINGS);
    int frame = (scene->game->clock / WAKE_FRAME_TICKS + enemy->serial) % WAKE_FRAMES;
    struct gyre_vec at = fixed_to_hull(scene, enemy->at, enemy->heading, -WAKE_SETBACK);
    put_glow(scene, tile(scene, SHEET_WAKE_GLOW, frame * HEADINGS + heading), at);
    put_sprite(scene, tile(scene, SHEET_WAKE, frame * HEADINGS + heading), at);
}

static void draw_on_surface(const struct scene *scene, const struct enemy *enemy,
                            const struct look *look)
{
    if (look->altitude)
        return;
    put_shadow(scene, facing(scene, look->shadow, enemy->heading), enemy->at);
    put_body(scene, enemy, look);
}

static void draw_air_shadow(const struct scene *scene, const struct enemy *enemy,
                            const struct look *look)
{
    if (!look->altitude)
        return;
    if (look->traits & HAS_ROTOR) {
        struct rotor rotor = rotor_of(scene, enemy);
        put_rotor_on_ground(scene, &rotor, look->altitude);
    }
    put_shadow(scene, facing(scene, look->shadow, enemy->heading),
               shadow_of(enemy->at, look->altitude));
}

static void draw_exhaust(const struct scene *scene, const struct enemy *enemy)
{
    enum { NOZZLE_OFFSET = GYRE_FIX(3) };
    int flicker = (scene->game->clock + enemy->serial) % 3;
    struct gyre_vec tail = gyre_ahead(enemy->at, enemy->heading, gyre_from_int(flicker - JET_TAIL));
    struct gyre_vec aside = gyre_vec_polar(enemy->heading + GYRE_QUARTER_TURN, NOZZLE_OFFSET);
    const struct gyre_sprite *flame = facing(scene, SHEET_SMALL_TRACER, enemy->heading);
    put_sprite(scene, flame, gyre_vec_add(tail, aside));
    put_sprite(scene, flame, gyre_vec_sub(tail, aside));
}

static void draw_in_air(const struct scene *scene, const struct enemy *enemy,
                        const struct look *look)
{
    if (!look->altitude)
        return;
    struct rotor rotor = rotor_of(scene, enemy);
    if (look->traits & HAS_EXHAUST)
        draw_exhaust(scene, enemy);
    if (look->traits & HAS_ROTOR)
        put_rotor_disc(scene, &rotor);
    put_body(scene, enemy, look);
    if (look->traits & HAS_ROTOR)
        put_rotor_blades(scene, &rotor);
}

/* Sparks gather on a gun that is about to fire. */
static void draw_warning(const struct scene *scene, const struct enemy *enemy,
                         const struct look *look)
{
    enum { MOTES = 6, GATHERING = 20, SWIRL = GYRE_FIX(5), STAR = 8 };
    if (!enemy->warning)
        return;
    gyre_fix aim = look->traits & AIMS_TURRET ? enemy->turret : enemy->heading;
    struct gyre_vec gun = gyre_ahead(enemy->at, aim, gyre_from_int(look->muzzle));
    gun = moved(gun, 0, look->altitude ? 0 : -GUN_RISE);
    int size = STAR - (STAR - 3) * enemy->warning / WARNING_TICKS;
    put_halo(scene, size + 4, gun);
    put_star(scene, PLAIN_FIRE, size + 2 * blink(enemy->warning, 6), gun);
    struct compass compass =
        compass_open(gun, gyre_from_int(GATHERING) / WARNING_TICKS * enemy->warning,
                     enemy->warning * SWIRL, GYRE_FULL_TURN / MOTES);
    for (int i = 0; i < MOTES; i++)
        put_sprite(scene, tile(scene, SHEET_DOTS, DOT_MOTE), compass_next(&compass));
}

void draw_wakes(const struct scene *scene)
{
    draw_each(scene, draw_wake);
}

void draw_surface_enemies(const struct scene *scene)
{
    draw_each(scene, draw_on_surface);
}

void draw_enemy_shadows(const struct scene *scene)
{
    draw_each(scene, draw_air_shadow);
}

void draw_enemy_aircraft(const struct scene *scene)
{
    draw_each(scene, draw_in_air);
}

void draw_warnings(const struct scene *scene)
{
    draw_each(scene, draw_warning);
}
