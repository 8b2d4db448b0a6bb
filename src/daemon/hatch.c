#include "daemon/hatch.h"

#include "daemon/handover.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum { MAX_ERRANDS = 128 };

struct hatch {
    struct briefing briefings[LATEST_PLACES];
    struct latest latest;
    struct errand errands[MAX_ERRANDS];
    struct queue queue;
    atomic_uint answered; /* errands */
    int bell_fd;
};

int hatch_create(struct hatch **hatch)
{
    struct hatch *made = calloc(1, sizeof *made);
    if (!made)
        return -ENOMEM;
    made->bell_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (made->bell_fd < 0) {
        int result = -errno;
        free(made);
        return result;
    }
    *hatch = made;
    return 0;
}

void hatch_destroy(struct hatch *hatch)
{
    if (!hatch)
        return;
    close(hatch->bell_fd);
    free(hatch);
}

struct briefing *hatch_briefing(struct hatch *hatch)
{
    return &hatch->briefings[latest_to_read(&hatch->latest)];
}

bool hatch_has_room(const struct hatch *hatch, int errands)
{
    return queue_waiting(&hatch->queue) + errands <= MAX_ERRANDS;
}

void hatch_send(struct hatch *hatch, const struct errand *errand)
{
    hatch->errands[hatch->queue.added % MAX_ERRANDS] = *errand;
    hatch->queue.added++;
    eventfd_write(hatch->bell_fd, 1);
}

bool hatch_errands_pending(const struct hatch *hatch)
{
    return hatch->answered != hatch->queue.added;
}

unsigned hatch_errands_sent(const struct hatch *hatch)
{
    return hatch->queue.added;
}

void hatch_brief(struct hatch *hatch, const struct briefing *briefing)
{
    hatch->briefings[latest_to_fill(&hatch->latest)] = *briefing;
    latest_hand_over(&hatch->latest);
    hatch->answered = briefing->errands_done;
}

bool hatch_take_errand(struct hatch *hatch, struct errand *errand)
{
    if (queue_waiting(&hatch->queue) == 0)
        return false;
    *errand = hatch->errands[hatch->queue.taken % MAX_ERRANDS];
    hatch->queue.taken++;
    return true;
}

int hatch_bell_fd(const struct hatch *hatch)
{
    return hatch->bell_fd;
}
