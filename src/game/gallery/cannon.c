#include "game/gallery/weapon.h"

#include "game/gallery/booth.h"
#include "game/gallery/scoring.h"
#include "game/gallery/targets.h"
#include "game/pool.h"

#include <gyre/motion.h>

enum {
    SLOW = GYRE_FIX(0.5), /* degrees a tick */
    FAST = GYRE_FIX(2.2),
    BALL_RADIUS = 2,
    OVERSHOOT = 13, /* past the last track, in hundredths of the window */
};

static void steer(const struct gallery *gallery, struct gunner *gunner, struct gyre_vec stick)
{
    (void)gallery;
    gyre_fix rate = gunner_gather_speed(gunner, stick.x, SLOW, FAST);
    gunner->swing =
        gyre_clamp(gunner->swing + gyre_mul(stick.x, rate), -CANNON_MAX_SWING, CANNON_MAX_SWING);
}

struct gyre_vec cannonball_velocity(const struct gallery *gallery, gyre_fix swing)
{
    struct gyre_vec velocity = gyre_vec_polar(swing - GYRE_QUARTER_TURN, CANNONBALL_SPEED);
    velocity.y = gyre_mul(velocity.y, booth_stretch(gallery));
    return velocity;
}

static void place(const struct gallery *gallery, const struct gunner *gunner, struct player *player)
{
    player->at = gunner->mount;
    player->heading = gyre_vec_angle(cannonball_velocity(gallery, gunner->swing));
}

static void fire(struct game *game, const struct gallery_plan *plan, int seat)
{
    (void)plan;
    const struct gunner *gunner = &game->gallery.gunners[seat];
    struct gyre_vec velocity = cannonball_velocity(&game->gallery, gunner->swing);
    struct gyre_vec lead = gyre_vec_scale(velocity, gyre_from_int(CANNONBALL_HEAD_START));
    struct cannonball *ball = pool_vacancy(game->gallery.cannonballs);
    if (ball)
        *ball = (struct cannonball){.live = true,
                                    .seat = seat,
                                    .at = gyre_vec_add(gunner->mount, lead),
                                    .velocity = velocity};
    cue_at(game, CUE_CANNON, gunner->mount);
}

/* Whether it has passed everything that it could hit. */
static bool is_spent(const struct gallery *gallery, const struct gallery_plan *plan,
                     const struct cannonball *ball)
{
    if (ball->at.x != booth_confine(gallery, ball->at, 0).x)
        return true;
    for (int i = 0; i < plan->track_count; i++) {
        const struct gallery_track *track = &plan->tracks[i];
        gyre_fix top = booth_point(gallery, 0, track->row - OVERSHOOT).y;
        if (ball->at.y >= top - gyre_from_int(track->radius))
            return false;
    }
    return true;
}

void cannonballs_tick(struct game *game, const struct gallery_plan *plan)
{
    struct gallery *gallery = &game->gallery;
    foreach (ball, gallery->cannonballs) {
        ball->age++;
        ball->at = gyre_vec_add(ball->at, ball->velocity);
        int slot = target_under(gallery, ball->at, BALL_RADIUS);
        if (slot >= 0) {
            ball->live = false;
            score_strike(game, plan, ball->seat, &gallery->targets[slot], false);
        } else if (is_spent(gallery, plan, ball)) {
            ball->live = false;
            score_miss(game, ball->seat, ball->at);
        }
    }
}

const struct weapon cannon_weapon = {.reload = 36, .steer = steer, .place = place, .fire = fire};
