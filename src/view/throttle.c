#include "view/throttle.h"

enum {
    /* A frame then waits for the daemon's next, which makes 30 a second. */
    FRAME_GAP = 20,
    BYTES_PER_MS = 4000,
    /* Where receipts come faster than this, two frames may be on their way at once. */
    QUICK_ROUND_TRIP = 150,
    FIRST_RECEIPT_WAIT = 500,
    STALL_TIME = 3000,
    LOST_RECEIPT_WAIT = 15000,
};

struct throttle throttle_start(int64_t now)
{
    return (struct throttle){.owed = 1, .asked_at = {now}};
}

bool throttle_allows_frame(struct throttle *throttle, int64_t now)
{
    int64_t patience = throttle->gives_receipts ? LOST_RECEIPT_WAIT : FIRST_RECEIPT_WAIT;
    if (throttle->owed && now - throttle->asked_at[0] >= patience) {
        throttle->owed = 0;
        throttle->round_trip = patience;
    }
    bool quick = throttle->gives_receipts && throttle->round_trip < QUICK_ROUND_TRIP;
    return now >= throttle->next_frame_at && throttle->owed < (quick ? THROTTLE_MAX_OWED : 1);
}

bool throttle_send_frame(struct throttle *throttle, size_t bytes, int64_t now)
{
    int64_t sending = (int64_t)(bytes / BYTES_PER_MS);
    throttle->next_frame_at = now + (sending > FRAME_GAP ? sending : FRAME_GAP);
    if (!throttle->gives_receipts || bytes == 0 || throttle->owed == THROTTLE_MAX_OWED)
        return false;
    throttle->asked_at[throttle->owed++] = now;
    return true;
}

void throttle_take_receipt(struct throttle *throttle, int64_t now)
{
    throttle->gives_receipts = true;
    if (throttle->owed == 0)
        return;
    throttle->round_trip = now - throttle->asked_at[0];
    throttle->asked_at[0] = throttle->asked_at[1];
    throttle->owed--;
}

bool throttle_is_stalled(const struct throttle *throttle, int64_t now)
{
    return throttle->gives_receipts && throttle->owed && now - throttle->asked_at[0] >= STALL_TIME;
}
