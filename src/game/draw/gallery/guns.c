/* The players' side of a gallery's counter: guns, shots, sights and scorecards. */
#include "game/draw/banner.h"
#include "game/draw/gallery/parts.h"
#include "game/gallery/targets.h"
#include "game/gallery/weapon.h"
#include "game/pool.h"

enum { SCORECARD_WIDTH = 104, SCORECARD_HEIGHT = 33, FLASH_TICKS = 5 };

static const struct gun {
    enum sheet_id sheet;
    int length, kick;
} guns[WEAPON_KINDS] = {
    [WEAPON_RIFLE] = {SHEET_GALLERY_RIFLE, 42, 6},
    [WEAPON_CANNON] = {SHEET_GALLERY_CANNON, 36, 9},
};

void draw_cannonballs(const struct scene *scene)
{
    enum { TRAIL = 5, GLOW = 11 };
    foreach (ball, scene->game->gallery.cannonballs) {
        for (int i = gyre_min(ball->age, TRAIL); i > 0; i--)
            put_star(scene, ball->seat, 2 * (TRAIL + 1 - i),
                     gyre_vec_sub(ball->at, gyre_vec_scale(ball->velocity, gyre_from_int(i + 1))));
        put_halo(scene, GLOW, ball->at);
        put_sprite(scene, tile(scene, SHEET_GALLERY_AMMUNITION, AMMUNITION_BALL), ball->at);
    }
}

static void draw_gun(const struct scene *scene, int seat)
{
    enum { BARREL_RISE = 2 };
    const struct gunner *gunner = &scene->game->gallery.gunners[seat];
    const struct gun *gun = &guns[plan_shown(scene)->weapon];
    gyre_fix heading = scene->game->players[seat].heading;
    int pose = gyre_round(gyre_angle_between(-GYRE_QUARTER_TURN, heading) / PIVOT_STEP);
    gyre_fix kick = gun->kick * (GYRE_ONE - ease_out(RECOIL_TICKS - gunner->recoil, RECOIL_TICKS));

    put_sprite(scene, tile(scene, gun->sheet, PIVOT_POSES / 2 + pose),
               gyre_ahead(gunner->mount, heading, -kick));
    if (!gunner->recoil)
        return;
    int age = RECOIL_TICKS - gunner->recoil;
    struct gyre_vec breech = moved(gunner->mount, 0, -BARREL_RISE);
    struct gyre_vec muzzle = gyre_ahead(breech, heading, gyre_from_int(gun->length + age));
    put_sprite(scene, tile(scene, SHEET_VAPOUR, age * PUFF_FRAMES / RECOIL_TICKS), muzzle);
    put_halo(scene, STAR_SIZES - age * STAR_SIZES / (2 * FLASH_TICKS), muzzle);
    put_star(scene, seat, STAR_SIZES - age * STAR_SIZES / FLASH_TICKS, muzzle);
}

void draw_gallery_guns(const struct scene *scene)
{
    for (int seat = 0; seat < GYRE_SEATS; seat++) {
        put_sprite(scene, seat_tile(scene, seat, SHEET_GALLERY_MOUNT, 0),
                   booth_mount(&scene->game->gallery, seat));
        if (scene->game->players[seat].lives)
            draw_gun(scene, seat);
    }
}

/* A cannon shows only the first part of its line: the lead is the player's to judge. */
static void draw_line_of_fire(const struct scene *scene, int seat, const struct gunner *gunner)
{
    enum { FIRST = 10, LAST = 28, SPACING = 3 }; /* in ticks of a ball's flight */
    struct gyre_vec velocity = cannonball_velocity(&scene->game->gallery, gunner->swing);
    for (int time = FIRST; time <= LAST; time += SPACING) {
        struct gyre_vec at =
            gyre_vec_add(gunner->mount, gyre_vec_scale(velocity, gyre_from_int(time)));
        put_sprite(scene, seat_tile(scene, seat, SHEET_GALLERY_BEAD, !gunner->reload), at);
    }
}

static void draw_sight(const struct scene *scene, int seat, const struct gunner *gunner)
{
    enum { LABEL = 22 };
    const struct gallery *gallery = &scene->game->gallery;
    enum sight_look look = gunner->recoil > RECOIL_TICKS / 2              ? SIGHT_KICKED
                           : target_under(gallery, gunner->sight, 0) >= 0 ? SIGHT_ON_TARGET
                                                                          : SIGHT_IDLE;
    put_sprite(scene, seat_tile(scene, seat, SHEET_GALLERY_SIGHT, (int)look), gunner->sight);
    if (!gunner->fired)
        put_label(scene, TEXT_SMALL, seat_text_colour(seat),
                  moved(gunner->sight, LABEL, -LABEL / 2), seat ? "2P" : "1P");
}

static void draw_aims(const struct scene *scene, enum weapon_kind weapon,
                      void (*draw)(const struct scene *scene, int seat,
                                   const struct gunner *gunner))
{
    const struct gallery *gallery = &scene->game->gallery;
    if (plan_shown(scene)->weapon != weapon || gallery->step > GALLERY_SHOOTING)
        return;
    for (int seat = 0; seat < GYRE_SEATS; seat++)
        if (gunner_has_shots(&gallery->gunners[seat]) || gallery->gunners[seat].recoil)
            draw(scene, seat, &gallery->gunners[seat]);
}

void draw_lines_of_fire(const struct scene *scene)
{
    draw_aims(scene, WEAPON_CANNON, draw_line_of_fire);
}

void draw_rifle_sights(const struct scene *scene)
{
    draw_aims(scene, WEAPON_RIFLE, draw_sight);
}

/* The cartridges that are left or, where there is no limit, a ball that rolls up to the breech. */
static void draw_ammunition(const struct scene *scene, const struct gunner *gunner,
                            struct gyre_rect tray)
{
    enum { BALL = 11, WIDEST_PITCH = 9 };
    int middle = tray.y + tray.height / 2;
    gyre_draw_rect(scene->canvas, tray, COLOUR(RAMP_IRON, 1));
    if (!gunner->shots) {
        int rolled = BALL * gunner->reload / weapons[plan_shown(scene)->weapon]->reload;
        for (int x = BALL / 2 + rolled; x + BALL / 2 <= tray.width; x += BALL)
            gyre_draw_sprite(scene->canvas, tile(scene, SHEET_GALLERY_AMMUNITION, AMMUNITION_BALL),
                             tray.x + x, middle);
        return;
    }
    int pitch = gyre_min(tray.width / gunner->shots, WIDEST_PITCH);
    int left = tray.x + (tray.width - pitch * (gunner->shots - 1)) / 2;
    for (int i = 0; i < gunner->shots; i++) {
        bool spent = i >= gunner->shots - gunner->fired;
        gyre_draw_sprite(
            scene->canvas,
            tile(scene, SHEET_GALLERY_AMMUNITION, spent ? AMMUNITION_SPENT : AMMUNITION_CARTRIDGE),
            left + i * pitch, middle);
    }
}

/* Draws the blank plaque beside a seat's gun, and returns where it is. */
static struct gyre_rect draw_plaque(const struct scene *scene, int seat, uint8_t frame)
{
    enum { FROM_GUN = 26, ABOVE_GUN = 14 };
    const uint8_t colours[] = {COLOUR_INK, frame, COLOUR(RAMP_SEA, 0)};
    struct gyre_vec mount = booth_mount(&scene->game->gallery, seat);
    int x = gyre_round(mount.x) + (seat ? FROM_GUN : -FROM_GUN - SCORECARD_WIDTH);
    int y = gyre_round(mount.y) - ABOVE_GUN;
    for (int i = 0; i < LENGTH(colours); i++)
        gyre_draw_rect(scene->canvas,
                       (struct gyre_rect){x - 1 + i, y - 1 + i, SCORECARD_WIDTH + 2 - 2 * i,
                                          SCORECARD_HEIGHT + 2 - 2 * i},
                       colours[i]);
    return (struct gyre_rect){x, y, SCORECARD_WIDTH, SCORECARD_HEIGHT};
}

static void draw_invitation(const struct scene *scene, int seat)
{
    enum { FIRST_LINE = 7, SECOND_LINE = 19 };
    struct gyre_rect plaque = draw_plaque(scene, seat, colour_of(seat_ramp(seat), 2));
    int x = plaque.x + plaque.width / 2;
    bool open = scene->game->gallery.step <= GALLERY_SHOOTING;
    write_at(scene, x, plaque.y + FIRST_LINE, (struct text_style){.align = TEXT_CENTRE},
             open ? "ROLL UP," : "NEXT TIME,");
    print_at(scene, x, plaque.y + SECOND_LINE,
             (struct text_style){TEXT_SMALL, seat_text_colour(seat), TEXT_CENTRE}, "PLAYER %d",
             seat + 1);
}

static void draw_scorecard(const struct scene *scene, int seat)
{
    enum { INSET = 4, TRAY = 13 };
    const struct gunner *gunner = &scene->game->gallery.gunners[seat];
    bool met = gunner->hits >= gunner->quota;
    struct gyre_rect plaque =
        draw_plaque(scene, seat, met ? COLOUR(RAMP_GOLD, 5) : colour_of(seat_ramp(seat), 4));
    int x = plaque.x, y = plaque.y, right = x + plaque.width - INSET;
    write_at(scene, x + INSET, y + 7,
             (struct text_style){.colour = met ? TEXT_GOLD : seat_text_colour(seat)},
             met ? "PRIZE!" : "HITS");
    int goal = met ? 0 : text_width(TEXT_SMALL, gunner->quota > 9 ? "/00" : "/0");
    if (!met)
        print_at(scene, right, y + 10, (struct text_style){.align = TEXT_RIGHT}, "/%d",
                 gunner->quota);
    print_at(scene, right - goal - 2, y + 3,
             (struct text_style){TEXT_BIG, met ? TEXT_GOLD : TEXT_WHITE, TEXT_RIGHT}, "%d",
             gunner->hits);
    draw_ammunition(
        scene, gunner,
        (struct gyre_rect){x + 2, y + SCORECARD_HEIGHT - TRAY - 1, SCORECARD_WIDTH - 4, TRAY - 1});
}

void draw_scorecards(const struct scene *scene)
{
    for (int seat = 0; seat < GYRE_SEATS; seat++)
        if (scene->game->gallery.gunners[seat].present)
            draw_scorecard(scene, seat);
        else
            draw_invitation(scene, seat);
}
