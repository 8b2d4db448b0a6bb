#include "game/gallery/targets.h"

#include "game/gallery/booth.h"
#include "game/pool.h"
#include "game/timer.h"

#include <gyre/motion.h>

#include <stdlib.h>

enum { DOWN_TICKS = SECONDS(3) };

static gyre_fix along_after(const struct target *target, int ticks)
{
    gyre_fix along = (target->along + target->pace * ticks) % target->lap;
    return along < 0 ? along + target->lap : along;
}

static struct gyre_box pose_at(const struct target *target, gyre_fix along)
{
    struct gyre_box body = {
        .position = {target->centre.x + along - target->lap / 2, target->centre.y},
        .angle = target->pace > 0 ? 0 : GYRE_HALF_TURN};
    if (target->radius) {
        struct gyre_orbit orbit = gyre_orbit_about(target->centre, target->radius);
        orbit.bearing = along;
        gyre_helm_start(&orbit.helm, target->pace > 0 ? GYRE_TURN_RIGHT : GYRE_TURN_LEFT);
        gyre_orbit_place(&orbit, &body);
    }
    return body;
}

struct gyre_vec target_after(const struct target *target, int ticks)
{
    return pose_at(target, along_after(target, ticks)).position;
}

static void advance(struct target *target, int ticks)
{
    target->along = along_after(target, ticks);
    struct gyre_box body = pose_at(target, target->along);
    target->at = body.position;
    target->heading = body.angle;
}

/* What all of a track's targets have in common. */
static struct target mount_on(const struct gallery *gallery, const struct gallery_track *track)
{
    struct target target = {.live = true,
                            .centre = booth_point(gallery, track->column, track->row),
                            .radius = gyre_from_int(track->radius),
                            .lap = gyre_from_int(track->count * track->spacing),
                            .pace = track->speed};
    if (track->radius) {
        gyre_fix rate = gyre_orbit_rate(target.radius, abs(track->speed));
        target.lap = GYRE_FULL_TURN;
        target.pace = track->speed > 0 ? rate : -rate;
    }
    return target;
}

void targets_begin(struct game *game, const struct gallery_plan *plan)
{
    struct target *target = game->gallery.targets;
    for (int number = 0; number < plan->track_count; number++) {
        const struct gallery_track *track = &plan->tracks[number];
        struct target mount = mount_on(&game->gallery, track);
        gyre_fix start = gyre_random_between(&game->random, 0, mount.lap);
        for (int i = 0; i < track->count; i++, target++) {
            *target = mount;
            target->toy = track->pattern[i % track->pattern_length];
            target->spared = gallery_spares(plan, target->toy);
            target->along = start + mount.lap / track->count * i;
            advance(target, 0);
        }
    }
}

void targets_tick(struct gallery *gallery)
{
    foreach (target, gallery->targets) {
        advance(target, 1);
        count_down(&target->rising);
        target->struck += target->struck > 0;
        if (target->struck > (target->spared ? TARGET_WINCE_TICKS : DOWN_TICKS)) {
            target->struck = 0;
            target->rising = target->spared ? 0 : TARGET_RISING_TICKS;
        }
    }
}

int target_under(const struct gallery *gallery, struct gyre_vec at, int slack)
{
    const struct target *nearest = NULL;
    foreach (target, gallery->targets) {
        const struct toy_type *type = &toy_types[target->toy];
        if (target_standing(target) &&
            abs(target->at.x - at.x) <= gyre_from_int(type->half_width + slack) &&
            abs(target->at.y - at.y) <= gyre_from_int(type->half_height + slack) &&
            (!nearest || gyre_distance(at, target->at) < gyre_distance(at, nearest->at)))
            nearest = target;
    }
    return nearest ? (int)(nearest - gallery->targets) : -1;
}
