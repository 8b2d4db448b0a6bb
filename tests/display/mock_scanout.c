/* The mock's buffers, commits and events. */
#include "display/mock_drm.h"

#include "harness/harness.h"
#include "support/array.h"

#include <drm_fourcc.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/eventfd.h>
#include <unistd.h>
#include <xf86drm.h>

enum { ROW_PADDING = 64, MODE_BLOB = 77, VBLANK_US = 16667, UPTIME_SECONDS = 5000 };

/* A property's id is its place here. */
static const char *const PROPERTY_NAMES[] = {"",       "type",   "CRTC_ID", "MODE_ID", "ACTIVE",
                                             "FB_ID",  "SRC_X",  "SRC_Y",   "SRC_W",   "SRC_H",
                                             "CRTC_X", "CRTC_Y", "CRTC_W",  "CRTC_H"};

struct _drmModeAtomicReq {
    int count;
    struct {
        uint32_t object, property;
        uint64_t value;
    } items[32];
};

static drmModeModeInfo *blob;

int drmModeCreateDumbBuffer(int fd, uint32_t width, uint32_t height, uint32_t bpp, uint32_t flags,
                            uint32_t *handle, uint32_t *pitch, uint64_t *size)
{
    struct mock_card *card = mock_card_of(fd);
    if (mock_refuses(card))
        return -errno;
    *pitch = width * bpp / 8 + ROW_PADDING;
    *size = (uint64_t)*pitch * height;
    if (flags || *size > MOCK_BUFFER_BYTES)
        return -(errno = ENOMEM);
    int index = card->buffers[0].exists;
    require(!card->buffers[index].exists, "a third buffer was made");
    card->buffers[index] = (struct mock_buffer){true, false, width, height, *pitch};
    *handle = MOCK_BUFFER_ID + index;
    return 0;
}

int drmModeMapDumbBuffer(int fd, uint32_t handle, uint64_t *offset)
{
    *offset = (uint64_t)(handle - MOCK_BUFFER_ID) * MOCK_BUFFER_BYTES;
    return mock_refuses(mock_card_of(fd)) ? -errno : 0;
}

int drmModeDestroyDumbBuffer(int fd, uint32_t handle)
{
    mock_card_of(fd)->buffers[handle - MOCK_BUFFER_ID].exists = false;
    return 0;
}

int drmModeAddFB2(int fd, uint32_t width, uint32_t height, uint32_t pixel_format,
                  const uint32_t bo_handles[4], const uint32_t pitches[4],
                  const uint32_t offsets[4], uint32_t *buf_id, uint32_t flags)
{
    struct mock_card *card = mock_card_of(fd);
    if (mock_refuses(card))
        return -errno;
    struct mock_buffer *buffer = &card->buffers[bo_handles[0] - MOCK_BUFFER_ID];
    require(pixel_format == DRM_FORMAT_XRGB8888 && width == buffer->width &&
                height == buffer->height && pitches[0] == buffer->pitch && !offsets[0] && !flags,
            "the framebuffer does not describe its buffer");
    buffer->has_framebuffer = true;
    *buf_id = bo_handles[0];
    return 0;
}

/* As in the kernel, removing a framebuffer that is showing turns its CRTC off. */
int drmModeRmFB(int fd, uint32_t bufferId)
{
    struct mock_card *card = mock_card_of(fd);
    card->buffers[bufferId - MOCK_BUFFER_ID].has_framebuffer = false;
    for (int i = 0; i < MOCK_CRTCS; i++)
        if (card->crtcs[i].framebuffer == bufferId)
            card->crtcs[i].framebuffer = 0;
    if (card->flip.framebuffer == bufferId || card->flip.state == MOCK_FLIP_UNREAD)
        card->flip.state = MOCK_NO_FLIP;
    return 0;
}

uint32_t mock_pixel(const struct mock_card *card, const struct mock_connector *connector, int x,
                    int y)
{
    require(connector->crtc, "that screen is off");
    uint32_t index = card->crtcs[connector->crtc - MOCK_CRTC_ID].framebuffer - MOCK_BUFFER_ID;
    require(index < MOCK_BUFFERS, "that screen does not show the game");
    uint32_t pixel;
    int fd = open(card->path, O_RDONLY | O_CLOEXEC);
    off_t place = index * MOCK_BUFFER_BYTES + y * card->buffers[index].pitch + x * sizeof pixel;
    require(pread(fd, &pixel, sizeof pixel, place) == sizeof pixel, "cannot read the card");
    close(fd);
    return pixel;
}

static uint64_t vblank_time(const struct mock_card *card)
{
    return UPTIME_SECONDS * UINT64_C(1000000) + card->vblanks * VBLANK_US;
}

uint64_t mock_vblank(struct mock_card *card)
{
    require(card->flip.state == MOCK_FLIP_QUEUED, "no flip is queued");
    card->flip.crtc->framebuffer = card->flip.framebuffer;
    card->flip.state = MOCK_FLIP_UNREAD;
    card->vblanks++;
    eventfd_write(mock.doorbell, 1);
    return vblank_time(card);
}

int drmHandleEvent(int fd, drmEventContextPtr evctx)
{
    struct mock_card *card = mock_card_of(fd);
    require(fcntl(fd, F_GETFL) & O_NONBLOCK, "reading this card could block");
    eventfd_t rings;
    eventfd_read(mock.doorbell, &rings);
    if (card->flip.state != MOCK_FLIP_UNREAD)
        return -1;
    card->flip.state = MOCK_NO_FLIP;
    uint64_t time = vblank_time(card);
    evctx->page_flip_handler(fd, card->has_no_vblank ? 0 : card->vblanks, time / 1000000,
                             time % 1000000, card->flip.data);
    return 0;
}

static int queue_flip(struct mock_card *card, uint32_t crtc, uint32_t framebuffer, void *data)
{
    if (mock_refuses(card))
        return -errno;
    if (card->flip_refusal)
        return -(errno = card->flip_refusal);
    require(card->flip.state == MOCK_NO_FLIP, "a flip was queued before the last one's event");
    card->flip.state = MOCK_FLIP_QUEUED;
    card->flip.crtc = &card->crtcs[crtc - MOCK_CRTC_ID];
    card->flip.framebuffer = framebuffer;
    card->flip.data = data;
    require(card->flip.crtc->framebuffer, "a CRTC that is off was flipped");
    require(card->flip.crtc->framebuffer != framebuffer, "the buffer on screen was drawn into");
    return 0;
}

/* A flip that is still queued completes first, so its event comes late. */
static int set_crtc(struct mock_card *card, uint32_t crtc, struct mock_crtc state,
                    const uint32_t *connectors, int count)
{
    require(!card->held, "another program's card was changed");
    if (mock_refuses(card))
        return -errno;
    if (card->widest_mode && state.mode.hdisplay > card->widest_mode)
        return -(errno = EINVAL);
    if (card->flip.state == MOCK_FLIP_QUEUED)
        mock_vblank(card);

    for (int i = 0; i < MOCK_CONNECTORS; i++)
        if (card->connectors[i].crtc == crtc)
            card->connectors[i].crtc = 0;
    for (int i = 0; i < count; i++) {
        struct mock_connector *connector = &card->connectors[connectors[i] - MOCK_CONNECTOR_ID];
        require(connector->possible_crtcs >> (crtc - MOCK_CRTC_ID) & 1, "impossible CRTC");
        connector->crtc = crtc;
    }
    card->crtcs[crtc - MOCK_CRTC_ID] = state;
    card->mode_sets++;
    return 0;
}

// NOLINTBEGIN(readability-non-const-parameter): libdrm declares it so
int drmModeSetCrtc(int fd, uint32_t crtcId, uint32_t bufferId, uint32_t x, uint32_t y,
                   uint32_t *connectors, int count, drmModeModeInfoPtr mode)
// NOLINTEND(readability-non-const-parameter)
{
    struct mock_card *card = mock_card_of(fd);
    require(!x && !y && !mode == !bufferId && !mode == !count, "a CRTC was half set");
    card->legacy_commits++;
    return set_crtc(card, crtcId, (struct mock_crtc){bufferId, mode ? *mode : (drmModeModeInfo){0}},
                    connectors, count);
}

int drmModePageFlip(int fd, uint32_t crtc_id, uint32_t fb_id, uint32_t flags, void *user_data)
{
    struct mock_card *card = mock_card_of(fd);
    require(flags == DRM_MODE_PAGE_FLIP_EVENT, "a flip must ask for its event, and must not tear");
    card->legacy_commits++;
    return queue_flip(card, crtc_id, fb_id, user_data);
}

int drmSetClientCap(int fd, uint64_t capability, uint64_t value)
{
    struct mock_card *card = mock_card_of(fd);
    if (mock_refuses(card) || card->legacy)
        return -1;
    card->atomic_enabled = capability == DRM_CLIENT_CAP_ATOMIC && value;
    return 0;
}

drmModeObjectPropertiesPtr drmModeObjectGetProperties(int fd, uint32_t object_id,
                                                      uint32_t object_type)
{
    static uint32_t ids[LENGTH(PROPERTY_NAMES)];
    static uint64_t values[LENGTH(PROPERTY_NAMES)];
    if (mock_refuses(mock_card_of(fd)) || !object_id || !object_type)
        return NULL;
    for (int i = 0; i < LENGTH(ids); i++)
        ids[i] = i;
    values[1] =
        object_id < MOCK_PLANE_ID + MOCK_CRTCS ? DRM_PLANE_TYPE_CURSOR : DRM_PLANE_TYPE_PRIMARY;
    drmModeObjectProperties *properties = mock_allocate(sizeof *properties);
    *properties = (drmModeObjectProperties){LENGTH(ids), ids, values};
    return properties;
}

drmModePropertyPtr drmModeGetProperty(int fd, uint32_t propertyId)
{
    if (mock_refuses(mock_card_of(fd)))
        return NULL;
    drmModePropertyRes *property = mock_allocate(sizeof *property);
    snprintf(property->name, sizeof property->name, "%s", PROPERTY_NAMES[propertyId]);
    return property;
}

int drmModeCreatePropertyBlob(int fd, const void *data, size_t size, uint32_t *id)
{
    if (mock_refuses(mock_card_of(fd)))
        return -errno;
    blob = memcpy(mock_allocate(size), data, size);
    *id = MODE_BLOB;
    return 0;
}

int drmModeDestroyPropertyBlob(int fd, uint32_t id)
{
    require(mock_card_of(fd) && id == MODE_BLOB, "there is no such blob");
    mock_free(blob);
    return 0;
}

drmModeAtomicReqPtr drmModeAtomicAlloc(void)
{
    return mock_allocate(sizeof(drmModeAtomicReq));
}

void drmModeAtomicFree(drmModeAtomicReqPtr req)
{
    mock_free(req);
}

void drmModeAtomicSetCursor(drmModeAtomicReqPtr req, int cursor)
{
    req->count = cursor;
}

int drmModeAtomicAddProperty(drmModeAtomicReqPtr req, uint32_t object_id, uint32_t property_id,
                             uint64_t value)
{
    require(req->count < LENGTH(req->items), "the request keeps growing");
    req->items[req->count].object = object_id;
    req->items[req->count].property = property_id;
    req->items[req->count].value = value;
    return ++req->count;
}

/* -1 if the request does not set it. */
static int64_t asked(const drmModeAtomicReq *request, uint32_t object, const char *name)
{
    for (int i = 0; i < request->count; i++)
        if (request->items[i].object == object &&
            strcmp(PROPERTY_NAMES[request->items[i].property], name) == 0)
            return (int64_t)request->items[i].value;
    return -1;
}

static int atomic_set_mode(struct mock_card *card, const drmModeAtomicReq *request, uint32_t crtc,
                           uint32_t plane)
{
    require(asked(request, crtc, "MODE_ID") == MODE_BLOB && asked(request, crtc, "ACTIVE") == 1 &&
                asked(request, plane, "CRTC_ID") == crtc,
            "the CRTC is not turned on");
    require(!asked(request, plane, "SRC_X") && !asked(request, plane, "SRC_Y") &&
                !asked(request, plane, "CRTC_X") && !asked(request, plane, "CRTC_Y") &&
                asked(request, plane, "SRC_W") == blob->hdisplay << 16 &&
                asked(request, plane, "SRC_H") == blob->vdisplay << 16 &&
                asked(request, plane, "CRTC_W") == blob->hdisplay &&
                asked(request, plane, "CRTC_H") == blob->vdisplay,
            "the plane does not cover the mode");

    uint32_t fed[MOCK_CONNECTORS];
    int count = 0;
    for (int i = 0; i < MOCK_CONNECTORS; i++) {
        int64_t wanted = asked(request, MOCK_CONNECTOR_ID + i, "CRTC_ID");
        if ((wanted < 0 ? card->connectors[i].crtc : wanted) == crtc)
            fed[count++] = MOCK_CONNECTOR_ID + i;
    }
    if (count != 1)
        return -(errno = EINVAL);
    return set_crtc(card, crtc, (struct mock_crtc){asked(request, plane, "FB_ID"), *blob}, fed, 1);
}

int drmModeAtomicCommit(int fd, const drmModeAtomicReqPtr req, uint32_t flags, void *user_data)
{
    struct mock_card *card = mock_card_of(fd);
    require(card->atomic_enabled, "atomic commits were not enabled");
    card->atomic_commits++;
    for (int i = 0; i < MOCK_CRTCS; i++) {
        uint32_t crtc = MOCK_CRTC_ID + i, plane = MOCK_PLANE_ID + MOCK_CRTCS + i;
        if (asked(req, plane, "FB_ID") < 0)
            continue;
        if (flags == DRM_MODE_ATOMIC_ALLOW_MODESET)
            return atomic_set_mode(card, req, crtc, plane);
        require(flags == (DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT),
                "a flip must ask for its event, and must not block");
        return queue_flip(card, crtc, asked(req, plane, "FB_ID"), user_data);
    }
    return -(errno = EINVAL);
}
