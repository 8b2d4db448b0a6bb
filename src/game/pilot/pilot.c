#include "game/pilot/pilot.h"

#include <string.h>

const char *const skill_names[SKILLS + 1] = {"novice", "expert", NULL};

struct pilot pilot_create(enum skill skill, int seat, uint32_t seed)
{
    return (struct pilot){.skill = skill,
                          .seat = seat,
                          .random = {gyre_scramble(seed) + (uint32_t)seat},
                          .reaction = skill == SKILL_EXPERT ? EXPERT_REACTION : NOVICE_REACTION};
}

static unsigned decide(struct pilot *pilot, const struct game *game, const struct stage *stage)
{
    if (game->phase >= GAME_TALLY || !game->players[pilot->seat].lives)
        return 0;
    if (game->phase == GAME_RAID)
        return pilot_raid(pilot, game, stage);
    if (game->phase == GAME_GALLERY)
        return pilot_gallery(pilot, game, stage);
    return pilot_sky(pilot, game);
}

struct gyre_seat pilot_tick(struct pilot *pilot, const struct game *game, const struct stage *stage)
{
    if (pilot->phase != game->phase) {
        pilot->phase = game->phase;
        pilot->sky = (struct sky_mind){0};
        pilot->raid = (struct raid_mind){0};
        pilot->gallery = (struct gallery_mind){0};
    }
    unsigned decided = decide(pilot, game, stage) & ~pilot->forbidden, now = pilot->pending[0];
    memmove(pilot->pending, pilot->pending + 1, sizeof pilot->pending - sizeof now);
    pilot->pending[pilot->reaction - 1] = decided;
    return (struct gyre_seat){.buttons = (uint16_t)now};
}

unsigned pilot_stick(gyre_fix angle)
{
    enum { UP = GYRE_BUTTON_UP, DOWN = GYRE_BUTTON_DOWN };
    enum { LEFT = GYRE_BUTTON_LEFT, RIGHT = GYRE_BUTTON_RIGHT };
    static const unsigned ways[] = {RIGHT, RIGHT | DOWN, DOWN, DOWN | LEFT,
                                    LEFT,  LEFT | UP,    UP,   UP | RIGHT};
    return ways[gyre_angle_heading(angle, 8)];
}

struct gyre_vec pilot_direction(unsigned buttons)
{
    return gyre_seat_direction(&(struct gyre_seat){.buttons = (uint16_t)buttons});
}
