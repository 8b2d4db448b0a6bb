#include "cabinet/seats.h"

#include "cabinet/state.h"

#include <string.h>

/* Where a set's rows are once a new row has gone in at `place`. */
static unsigned pushed_down(unsigned rows, int place)
{
    unsigned above = (1U << place) - 1;
    return ((rows & above) | (rows & ~above) << 1) & ((1U << SCORE_ROWS) - 1);
}

static void name_after_seat(int letters[INITIALS], int seat)
{
    memcpy(letters, (int[INITIALS]){'1' + seat, 'U', 'P'}, sizeof(int[INITIALS]));
}

void seat_retire(struct cabinet_state *state, int seat)
{
    struct seat *own = &state->seats[seat];
    if (own->status != SEAT_PLAYING && own->status != SEAT_COUNTING)
        return;
    const struct game *game = &state->game;
    const struct player *player = &game->players[seat];
    struct score_row row = {.score = player->score,
                            .rescued = player->tally.rescued + player->tally.prisoners,
                            .stage = game->stage_number,
                            .phase = own->reached};
    name_after_seat(row.initials, seat);
    own->status = SEAT_FREE;
    int place = score_table_insert(&state->table, &row);
    if (place == SCORE_ROWS)
        return;
    for (struct seat *each = state->seats; each < state->seats + GYRE_SEATS; each++) {
        each->new_rows = pushed_down(each->new_rows, place);
        each->unsigned_rows = pushed_down(each->unsigned_rows, place);
        if (each->status == SEAT_SIGNING && !each->unsigned_rows)
            each->status = SEAT_FREE;
    }
    own->new_rows |= 1U << place;
    own->unsigned_rows |= 1U << place;
}

void seat_invite_to_sign(struct cabinet_state *state, int seat)
{
    struct seat *own = &state->seats[seat];
    if (own->status != SEAT_FREE || !own->unsigned_rows)
        return;
    own->status = SEAT_SIGNING;
    own->initials = initials_begin();
}

void seat_sign(struct cabinet_state *state, int seat)
{
    struct seat *own = &state->seats[seat];
    initials_finish(&own->initials);
    if (!own->initials.count)
        name_after_seat(own->initials.letters, seat);
    for (int place = 0; place < SCORE_ROWS; place++)
        if (own->unsigned_rows & 1U << place)
            memcpy(state->table.rows[place].initials, own->initials.letters,
                   sizeof own->initials.letters);
    own->unsigned_rows = 0;
    own->status = SEAT_FREE;
}
