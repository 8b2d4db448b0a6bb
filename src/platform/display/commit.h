/* Putting a framebuffer on a route: atomically, or by the legacy calls where a driver has only
 * those. */
#ifndef PLATFORM_DISPLAY_COMMIT_H
#define PLATFORM_DISPLAY_COMMIT_H

#include "platform/display/route.h"

enum {
    COMMIT_CONNECTOR_CRTC,
    COMMIT_CRTC_MODE,
    COMMIT_CRTC_ACTIVE,
    COMMIT_PLANE_FRAMEBUFFER,
    COMMIT_PLANE_CRTC,
    COMMIT_SOURCE_X,
    COMMIT_SOURCE_Y,
    COMMIT_SOURCE_WIDTH,
    COMMIT_SOURCE_HEIGHT,
    COMMIT_TARGET_X,
    COMMIT_TARGET_Y,
    COMMIT_TARGET_WIDTH,
    COMMIT_TARGET_HEIGHT,
    COMMIT_PROPERTIES
};

struct committer {
    int fd;
    const struct route *route;

    /* The rest is for atomic drivers. */
    drmModeAtomicReq *request; /* NULL for a legacy driver */
    struct {
        uint32_t object, id;
    } properties[COMMIT_PROPERTIES];
};

/* `route` must outlive the committer. One that is all zeros can be closed. */
void committer_open(int card_fd, const struct route *route, struct committer *committer);
void committer_close(struct committer *committer);

/* With a mode, sets it and waits until the framebuffer shows. With NULL, queues a flip for the next
 * vblank and returns at once; the card then sends an event that carries `event_data`.
 * Returns 0 or a negative errno. */
int commit(struct committer *committer, uint32_t framebuffer, drmModeModeInfo *mode,
           void *event_data);

#endif
