#include "platform/display/commit.h"

#include <errno.h>
#include <string.h>
#include <xf86drm.h>

enum { SOURCE_FRACTION_BITS = 16 };

static const struct {
    uint32_t owner;
    const char *name;
} PROPERTIES[COMMIT_PROPERTIES] = {
    [COMMIT_CONNECTOR_CRTC] = {DRM_MODE_OBJECT_CONNECTOR, "CRTC_ID"},
    [COMMIT_CRTC_MODE] = {DRM_MODE_OBJECT_CRTC, "MODE_ID"},
    [COMMIT_CRTC_ACTIVE] = {DRM_MODE_OBJECT_CRTC, "ACTIVE"},
    [COMMIT_PLANE_FRAMEBUFFER] = {DRM_MODE_OBJECT_PLANE, "FB_ID"},
    [COMMIT_PLANE_CRTC] = {DRM_MODE_OBJECT_PLANE, "CRTC_ID"},
    [COMMIT_SOURCE_X] = {DRM_MODE_OBJECT_PLANE, "SRC_X"},
    [COMMIT_SOURCE_Y] = {DRM_MODE_OBJECT_PLANE, "SRC_Y"},
    [COMMIT_SOURCE_WIDTH] = {DRM_MODE_OBJECT_PLANE, "SRC_W"},
    [COMMIT_SOURCE_HEIGHT] = {DRM_MODE_OBJECT_PLANE, "SRC_H"},
    [COMMIT_TARGET_X] = {DRM_MODE_OBJECT_PLANE, "CRTC_X"},
    [COMMIT_TARGET_Y] = {DRM_MODE_OBJECT_PLANE, "CRTC_Y"},
    [COMMIT_TARGET_WIDTH] = {DRM_MODE_OBJECT_PLANE, "CRTC_W"},
    [COMMIT_TARGET_HEIGHT] = {DRM_MODE_OBJECT_PLANE, "CRTC_H"},
};

struct property {
    uint32_t id; /* 0 if the object has none of that name */
    uint64_t value;
};

static struct property find_property(int fd, uint32_t object, uint32_t kind, const char *name)
{
    struct property found = {0};
    drmModeObjectProperties *all = drmModeObjectGetProperties(fd, object, kind);
    for (uint32_t i = 0; all && i < all->count_props && !found.id; i++) {
        drmModePropertyRes *property = drmModeGetProperty(fd, all->props[i]);
        if (property && strcmp(property->name, name) == 0)
            found = (struct property){all->props[i], all->prop_values[i]};
        drmModeFreeProperty(property);
    }
    drmModeFreeObjectProperties(all);
    return found;
}

/* A plane that several CRTCs can use is taken only if ours has it, or if none does. */
static uint32_t find_primary_plane(int fd, const struct route *route)
{
    uint32_t found = 0;
    drmModePlaneRes *all = drmModeGetPlaneResources(fd);
    for (uint32_t i = 0; all && i < all->count_planes; i++) {
        drmModePlane *plane = drmModeGetPlane(fd, all->planes[i]);
        if (plane && (plane->possible_crtcs >> route->crtc_index & 1) &&
            (plane->crtc_id == route->crtc || (!plane->crtc_id && !found)) &&
            find_property(fd, plane->plane_id, DRM_MODE_OBJECT_PLANE, "type").value ==
                DRM_PLANE_TYPE_PRIMARY)
            found = plane->plane_id;
        drmModeFreePlane(plane);
    }
    drmModeFreePlaneResources(all);
    return found;
}

void committer_open(int card_fd, const struct route *route, struct committer *committer)
{
    *committer = (struct committer){.fd = card_fd, .route = route};
    if (drmSetClientCap(card_fd, DRM_CLIENT_CAP_ATOMIC, 1) < 0)
        return;

    uint32_t plane = find_primary_plane(card_fd, route);
    for (int i = 0; i < COMMIT_PROPERTIES; i++) {
        uint32_t owner = PROPERTIES[i].owner;
        uint32_t object = owner == DRM_MODE_OBJECT_PLANE  ? plane
                          : owner == DRM_MODE_OBJECT_CRTC ? route->crtc
                                                          : route->connector;
        committer->properties[i].object = object;
        committer->properties[i].id = find_property(card_fd, object, owner, PROPERTIES[i].name).id;
        if (!committer->properties[i].id)
            return;
    }
    committer->request = drmModeAtomicAlloc();
}

void committer_close(struct committer *committer)
{
    drmModeAtomicFree(committer->request);
    *committer = (struct committer){0};
}

static void add(struct committer *committer, int property, uint64_t value)
{
    drmModeAtomicAddProperty(committer->request, committer->properties[property].object,
                             committer->properties[property].id, value);
}

static int atomic_set_mode(struct committer *committer, const drmModeModeInfo *mode)
{
    const struct route *route = committer->route;
    uint32_t blob;
    if (drmModeCreatePropertyBlob(committer->fd, mode, sizeof *mode, &blob) < 0)
        return -errno;

    /* The legacy call lets go of the CRTC's other connectors by itself. */
    for (int i = 0; i < route->former_connector_count; i++)
        if (route->former_connectors[i] != route->connector)
            drmModeAtomicAddProperty(committer->request, route->former_connectors[i],
                                     committer->properties[COMMIT_CONNECTOR_CRTC].id, 0);
    add(committer, COMMIT_CONNECTOR_CRTC, route->crtc);
    add(committer, COMMIT_CRTC_MODE, blob);
    add(committer, COMMIT_CRTC_ACTIVE, true);
    add(committer, COMMIT_PLANE_CRTC, route->crtc);
    add(committer, COMMIT_SOURCE_X, 0);
    add(committer, COMMIT_SOURCE_Y, 0);
    add(committer, COMMIT_SOURCE_WIDTH, (uint64_t)mode->hdisplay << SOURCE_FRACTION_BITS);
    add(committer, COMMIT_SOURCE_HEIGHT, (uint64_t)mode->vdisplay << SOURCE_FRACTION_BITS);
    add(committer, COMMIT_TARGET_X, 0);
    add(committer, COMMIT_TARGET_Y, 0);
    add(committer, COMMIT_TARGET_WIDTH, mode->hdisplay);
    add(committer, COMMIT_TARGET_HEIGHT, mode->vdisplay);

    int result =
        drmModeAtomicCommit(committer->fd, committer->request, DRM_MODE_ATOMIC_ALLOW_MODESET, NULL);
    drmModeDestroyPropertyBlob(committer->fd, blob);
    return result;
}

static int atomic_commit(struct committer *committer, uint32_t framebuffer,
                         const drmModeModeInfo *mode, void *event_data)
{
    drmModeAtomicSetCursor(committer->request, 0);
    add(committer, COMMIT_PLANE_FRAMEBUFFER, framebuffer);
    if (mode)
        return atomic_set_mode(committer, mode);
    return drmModeAtomicCommit(committer->fd, committer->request,
                               DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT, event_data);
}

int commit(struct committer *committer, uint32_t framebuffer, drmModeModeInfo *mode,
           void *event_data)
{
    if (committer->request)
        return atomic_commit(committer, framebuffer, mode, event_data);

    uint32_t crtc = committer->route->crtc, connector = committer->route->connector;
    if (mode)
        return drmModeSetCrtc(committer->fd, crtc, framebuffer, 0, 0, &connector, 1, mode);
    return drmModePageFlip(committer->fd, crtc, framebuffer, DRM_MODE_PAGE_FLIP_EVENT, event_data);
}
