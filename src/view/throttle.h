/* Decides when the terminal gets another frame.
 *
 * A link such as SSH buffers megabytes, so a write that succeeds proves nothing. Each frame
 * therefore ends with a status query, and the terminal's answer is its receipt. Frames are dropped
 * while receipts are owed. Times are in milliseconds. */
#ifndef VIEW_THROTTLE_H
#define VIEW_THROTTLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { THROTTLE_MAX_OWED = 2 };

struct throttle {
    bool gives_receipts; /* if none ever comes, only the rate limits apply */
    int owed;
    int64_t asked_at[THROTTLE_MAX_OWED]; /* oldest first */
    int64_t round_trip;
    int64_t next_frame_at;
};

/* The terminal has just been sent its first query. */
struct throttle throttle_start(int64_t now);

bool throttle_allows_frame(struct throttle *throttle, int64_t now);
/* Notes a frame begun at `now`. Returns whether to end it with a query. */
bool throttle_send_frame(struct throttle *throttle, size_t bytes, int64_t now);
void throttle_take_receipt(struct throttle *throttle, int64_t now);

/* Whether the link seems dead, so that keys last reported as held cannot be trusted. */
bool throttle_is_stalled(const struct throttle *throttle, int64_t now);

#endif
