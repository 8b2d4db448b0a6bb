#include "daemon/remote.h"

#include "platform/input/latch.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

/* An order is one word, so that it crosses whole. The serial number tells like orders apart. */
enum { ORDER_STEPS = (1 << 18) - 1, ORDER_PAUSE = 1 << 18, ORDER_SERIAL = 1 << 19 };

/* News crosses in a triple buffer: each thread owns a slot and trades it for the one between. */
enum { SLOTS = 3, SLOT_INDEX = 3, SLOT_FRESH = 4 };

struct slot {
    struct remote_news news;
    unsigned order; /* the one being followed */
    int steps_owed;
};

/* Says who may touch the spare picture: only the frame thread while it is wanted. */
enum spare_state { SPARE_IDLE, SPARE_WANTED, SPARE_FILLED };

struct remote {
    struct slot slots[SLOTS];
    atomic_uint between;
    atomic_uint order;
    struct latch latch;
    struct remote_picture spare;
    atomic_int spare_state;
    atomic_bool wake_wanted;
    int wake_fd;

    struct {
        unsigned slot, order;
        int steps_owed;
        uint64_t edition;
    } frame;

    struct {
        unsigned slot;
        struct remote_picture picture;
    } housekeeping;
};

int remote_create(int width, int height, struct remote **remote)
{
    struct remote *made = calloc(1, sizeof *made);
    if (!made)
        return -ENOMEM;
    made->frame.slot = 1;
    made->housekeeping.slot = 2;
    made->wake_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);

    int result = made->wake_fd < 0 ? -errno : gyre_image_create(width, height, &made->spare.image);
    if (result == 0)
        result = gyre_image_create(width, height, &made->housekeeping.picture.image);
    if (result < 0) {
        remote_destroy(made);
        return result;
    }
    *remote = made;
    return 0;
}

void remote_destroy(struct remote *remote)
{
    if (!remote)
        return;
    if (remote->wake_fd >= 0)
        close(remote->wake_fd);
    gyre_image_destroy(remote->spare.image);
    gyre_image_destroy(remote->housekeeping.picture.image);
    free(remote);
}

bool remote_take_tick(struct remote *remote, bool due)
{
    unsigned order = atomic_load(&remote->order);
    if (order != remote->frame.order) {
        remote->frame.order = order;
        remote->frame.steps_owed = (int)(order & ORDER_STEPS);
    }
    if (remote->frame.steps_owed == 0)
        return due && !(order & ORDER_PAUSE);
    remote->frame.steps_owed--;
    return true;
}

void remote_read_controls(struct remote *remote, struct gyre_controls *controls)
{
    latch_read(&remote->latch, controls);
}

/* Each image has room for the largest canvas, and takes the size of the one that it holds. */
static void capture(const struct gyre_canvas *canvas, struct gyre_image *image)
{
    image->width = gyre_canvas_width(canvas);
    image->height = gyre_canvas_height(canvas);
    gyre_canvas_capture(canvas, image);
}

void remote_publish(struct remote *remote, const struct run_status *status,
                    const struct gyre_canvas *canvas)
{
    struct remote_news news = {.edition = ++remote->frame.edition,
                               .paused = remote->frame.order & ORDER_PAUSE,
                               .status = *status};

    remote->slots[remote->frame.slot] =
        (struct slot){news, remote->frame.order, remote->frame.steps_owed};
    remote->frame.slot =
        atomic_exchange(&remote->between, remote->frame.slot | SLOT_FRESH) & SLOT_INDEX;

    if (atomic_load(&remote->spare_state) == SPARE_WANTED) {
        remote->spare.news = news;
        capture(canvas, remote->spare.image);
        atomic_store(&remote->spare_state, SPARE_FILLED);
    }
    if (atomic_exchange(&remote->wake_wanted, false))
        eventfd_write(remote->wake_fd, 1);
}

const struct remote_news *remote_news(struct remote *remote)
{
    if (atomic_load(&remote->between) & SLOT_FRESH)
        remote->housekeeping.slot =
            atomic_exchange(&remote->between, remote->housekeeping.slot) & SLOT_INDEX;

    struct slot *slot = &remote->slots[remote->housekeeping.slot];
    struct remote_news *news = &slot->news;
    news->obeyed = slot->order == atomic_load(&remote->order) && slot->steps_owed == 0 &&
                   (news->status.settled || !news->paused);
    return news->edition ? news : NULL;
}

const struct run_status *remote_status(struct remote *remote)
{
    const struct remote_news *news = remote_news(remote);
    return news ? &news->status : NULL;
}

static void give_order(struct remote *remote, unsigned order)
{
    unsigned serial = atomic_load(&remote->order) / ORDER_SERIAL + 1;
    atomic_store(&remote->order, serial * ORDER_SERIAL | order);
}

void remote_pause(struct remote *remote, int steps)
{
    give_order(remote, ORDER_PAUSE | (unsigned)gyre_clamp(steps, 0, ORDER_STEPS));
}

void remote_resume(struct remote *remote)
{
    give_order(remote, 0);
}

const struct remote_picture *remote_picture(struct remote *remote, uint64_t edition)
{
    struct remote_picture *picture = &remote->housekeeping.picture;
    if (atomic_load(&remote->spare_state) == SPARE_FILLED) {
        struct remote_picture filled = remote->spare;
        remote->spare = *picture;
        *picture = filled;
        atomic_store(&remote->spare_state, SPARE_IDLE);
    }
    if (picture->news.edition && picture->news.edition >= edition)
        return picture;

    int idle = SPARE_IDLE;
    atomic_compare_exchange_strong(&remote->spare_state, &idle, SPARE_WANTED);
    return NULL;
}

void remote_hold(struct remote *remote, int seat, unsigned buttons)
{
    latch_write(&remote->latch, seat, (struct gyre_seat){.buttons = (uint16_t)buttons});
}

void remote_wake_me(struct remote *remote)
{
    atomic_store(&remote->wake_wanted, true);
}

int remote_wake_fd(const struct remote *remote)
{
    return remote->wake_fd;
}
