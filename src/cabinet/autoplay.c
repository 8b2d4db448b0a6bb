#include "cabinet/autoplay.h"

#include "cabinet/state.h"
#include "game/game.h"
#include "support/text.h"

#include <stdio.h>
#include <string.h>

/* It takes its time over paying, as a person would. */
enum { PAYING_TICKS = SECONDS(1) };

int autoplay_parse(const char *skills, uint32_t seed, struct autoplay *autoplay,
                   struct gyre_error *error)
{
    *autoplay = (struct autoplay){0};
    do {
        char word[32];
        int length = (int)strcspn(skills, ",");
        snprintf(word, sizeof word, "%.*s", length, skills);
        int skill = parse_choice(text_unquote(word), "a skill", skill_names, error);
        if (skill < 0)
            return skill;
        if (autoplay->seats == GYRE_SEATS)
            return gyre_fail(error, -EINVAL, "there are only %d seats", GYRE_SEATS);
        autoplay->pilots[autoplay->seats] = pilot_create(skill, autoplay->seats, seed);
        autoplay->seats++;
        skills += length;
    } while (*skills++);
    return 0;
}

static unsigned pay(const struct autoplay *autoplay, const struct cabinet_state *state, int seat)
{
    if (autoplay->age % PAYING_TICKS != seat * PAYING_TICKS / GYRE_SEATS)
        return 0;
    return credits_suffice(&state->credits) ? GYRE_BUTTON_START : GYRE_BUTTON_SERVICE;
}

void autoplay_tick(struct autoplay *autoplay, const struct cabinet *cabinet,
                   struct gyre_controls *controls)
{
    const struct cabinet_state *state = &cabinet->state;
    bool in_game = state->mode == CABINET_GAME;
    autoplay->age++;
    for (int seat = 0; seat < autoplay->seats && state->mode != CABINET_WORKSHOP; seat++) {
        uint16_t *buttons = &controls->seats[seat].buttons;
        if (in_game)
            *buttons |=
                pilot_tick(&autoplay->pilots[seat], &state->game, cabinet_stage(cabinet)).buttons;
        if (!in_game || game_can_join(&state->game, seat))
            *buttons |= pay(autoplay, state, seat);
    }
}

bool autoplay_finished(const struct autoplay *autoplay, const struct cabinet *cabinet)
{
    return autoplay->seats && cabinet->state.game.finished;
}
