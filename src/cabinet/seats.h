/* What the cabinet knows of each player, from paying to signing the score table.
 *
 * A score goes into the table the moment that its credit is over, under the seat's name, and is
 * signed afterward. It is posted both times, so nothing that happens in between can lose it. */
#ifndef CABINET_SEATS_H
#define CABINET_SEATS_H

#include "cabinet/initials.h"

enum { CONTINUE_TICKS = SECONDS(10), STAKE_TICKS = SECONDS(60) };

enum seat_status {
    SEAT_FREE,
    SEAT_PLAYING,
    SEAT_COUNTING, /* out of lives, with time to continue */
    SEAT_SIGNING,
    SEAT_QUEUED, /* start was pressed while the other was signing */
};

struct seat {
    enum seat_status status;
    int countdown;
    uint32_t score;          /* of the latest credit */
    enum game_phase reached; /* on it */
    int played;              /* ticks of it */
    /* Credits that it cost, but for any that were refunds, while there is play left in it; and the
     * same for its first STAKE_TICKS only, which is what a power cut gives back. */
    int refundable, stake;
    /* Sets of the table's rows, with bit 0 for the best: those won in the latest game, and those of
     * them that are still to be signed. */
    unsigned new_rows, unsigned_rows;
    struct initials initials;
};

/* From 9 to 0. */
static inline int seat_countdown_digit(const struct seat *seat)
{
    return gyre_max(seat->countdown - 1, 0) / SECONDS(1);
}

/* For each tick of a game. */
void seat_keep_time(struct seat *seat, bool play_left);

struct cabinet;
struct cabinet_state;

/* Ends the seat's credit, if it has one: it goes in the books, and its score in the table. */
void seat_retire(struct cabinet *cabinet, int seat);
/* Has a free seat sign, if it has rows to. */
void seat_invite_to_sign(struct cabinet_state *state, int seat);
/* Puts the initials, as far as they have got, on the seat's rows. */
void seat_sign(struct cabinet *cabinet, int seat);
/* Retires or signs it there and then, and stakes its credit however long that has lasted. */
void seat_cut_short(struct cabinet *cabinet, int seat);

/* The seats keep those of their rows that the new table has too. */
void seats_replace_table(struct cabinet_state *state, struct score_table table);

#endif
