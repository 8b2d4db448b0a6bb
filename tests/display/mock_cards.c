/* The mock's cards, and the calls that describe them. A card's node is an ordinary file, so its
 * buffers are really mapped. */
#include "display/mock_drm.h"

#include "harness/harness.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xf86drm.h>

struct mock mock;

drmModeModeInfo mock_mode(int width, int height, double hertz, uint32_t flags)
{
    drmModeModeInfo mode = {.hdisplay = width,
                            .vdisplay = height,
                            .htotal = width + 280,
                            .vtotal = height + 45,
                            .flags = flags};
    double frames = flags & DRM_MODE_FLAG_INTERLACE ? hertz / 2 : hertz;
    mode.clock = (uint32_t)(frames * mode.htotal * mode.vtotal / 1000);
    return mode;
}

struct mock_card *mock_add_card(void)
{
    static unsigned char stale_picture[MOCK_BUFFERS * MOCK_BUFFER_BYTES];
    memset(stale_picture, 0x55, sizeof stale_picture);
    char name[16];
    snprintf(name, sizeof name, "card%d", mock.card_count);
    struct mock_card *card = &mock.cards[mock.card_count++];
    snprintf(card->path, sizeof card->path, "%s",
             harness_write(name, stale_picture, sizeof stale_picture));
    return card;
}

struct mock_connector *mock_add_connector(struct mock_card *card, uint32_t type,
                                          drmModeConnection connection)
{
    struct mock_connector *connector = card->connectors;
    while (connector->type)
        connector++;
    *connector =
        (struct mock_connector){.type = type,
                                .connection = connection,
                                .modes = {mock_mode(320, 240, 60, 0), mock_mode(160, 120, 60, 0)},
                                .mode_count = 2,
                                .possible_crtcs = (1 << MOCK_CRTCS) - 1};
    return connector;
}

void mock_show_console(struct mock_card *card, struct mock_connector *connector, int crtc_index)
{
    connector->crtc = MOCK_CRTC_ID + crtc_index;
    card->crtcs[crtc_index] = (struct mock_crtc){MOCK_CONSOLE_FRAMEBUFFER, connector->modes[1]};
}

struct mock_card *mock_card_of(int fd)
{
    struct stat opened, node;
    require(fstat(fd, &opened) == 0, "a closed card was used");
    for (int i = 0; i < mock.card_count; i++)
        if (stat(mock.cards[i].path, &node) == 0 && node.st_ino == opened.st_ino)
            return &mock.cards[i];
    ck_abort_msg("that is not a card");
    abort();
}

bool mock_refuses(const struct mock_card *card)
{
    errno = card->gone ? ENODEV : EIO;
    return ++mock.calls == mock.refused_call || card->gone;
}

void *mock_allocate(size_t size)
{
    mock.unfreed++;
    return calloc(1, size);
}

void mock_free(void *object)
{
    mock.unfreed -= object != NULL;
    free(object);
}

int drmGetDevices2(uint32_t flags, drmDevicePtr devices[], int max_devices)
{
    static char *nodes[MOCK_CARDS][DRM_NODE_MAX];
    (void)flags;
    int count = 0;
    for (int i = 0; i < mock.card_count && count < max_devices; i++) {
        if (mock.cards[i].gone)
            continue;
        nodes[i][DRM_NODE_PRIMARY] = mock.cards[i].path;
        devices[count] = mock_allocate(sizeof(drmDevice));
        *devices[count++] =
            (drmDevice){.nodes = nodes[i], .available_nodes = 1 << DRM_NODE_PRIMARY};
    }
    return count ? count : -ENOENT;
}

void drmFreeDevices(drmDevicePtr devices[], int count)
{
    for (int i = 0; i < count; i++)
        mock_free(devices[i]);
}

int drmIsMaster(int fd)
{
    return !mock_card_of(fd)->held;
}

drmModeResPtr drmModeGetResources(int fd)
{
    static uint32_t connectors[] = {MOCK_CONNECTOR_ID, MOCK_CONNECTOR_ID + 1,
                                    MOCK_CONNECTOR_ID + 2};
    static uint32_t crtcs[] = {MOCK_CRTC_ID, MOCK_CRTC_ID + 1};
    const struct mock_card *card = mock_card_of(fd);
    if (mock_refuses(card) || !card->connectors[0].type)
        return NULL;
    drmModeRes *resources = mock_allocate(sizeof *resources);
    *resources = (drmModeRes){.count_crtcs = MOCK_CRTCS, .crtcs = crtcs, .connectors = connectors};
    for (int i = 0; i < MOCK_CONNECTORS; i++)
        resources->count_connectors += card->connectors[i].type != 0;
    return resources;
}

drmModeConnectorPtr drmModeGetConnectorCurrent(int fd, uint32_t connector_id)
{
    const struct mock_card *card = mock_card_of(fd);
    if (mock_refuses(card))
        return NULL;
    uint32_t index = connector_id - MOCK_CONNECTOR_ID;
    const struct mock_connector *source = &card->connectors[index];
    drmModeConnector *connector = mock_allocate(sizeof *connector + sizeof source->modes);
    *connector =
        (drmModeConnector){.connector_id = connector_id,
                           .encoder_id = source->crtc ? MOCK_ENCODER_ID + index : 0,
                           .connector_type = source->type,
                           .connector_type_id = 1,
                           .connection = source->connection,
                           .count_modes = source->mode_count,
                           .modes = memcpy(connector + 1, source->modes, sizeof source->modes)};
    return connector;
}

drmModeConnectorPtr drmModeGetConnector(int fd, uint32_t connectorId)
{
    return drmModeGetConnectorCurrent(fd, connectorId);
}

uint32_t drmModeConnectorGetPossibleCrtcs(int fd, const drmModeConnector *connector)
{
    const struct mock_card *card = mock_card_of(fd);
    return mock_refuses(card)
               ? 0
               : card->connectors[connector->connector_id - MOCK_CONNECTOR_ID].possible_crtcs;
}

drmModeEncoderPtr drmModeGetEncoder(int fd, uint32_t encoder_id)
{
    const struct mock_card *card = mock_card_of(fd);
    if (mock_refuses(card) || !encoder_id)
        return NULL;
    drmModeEncoder *encoder = mock_allocate(sizeof *encoder);
    encoder->crtc_id = card->connectors[encoder_id - MOCK_ENCODER_ID].crtc;
    return encoder;
}

drmModeCrtcPtr drmModeGetCrtc(int fd, uint32_t crtcId)
{
    const struct mock_card *card = mock_card_of(fd);
    if (mock_refuses(card))
        return NULL;
    const struct mock_crtc *source = &card->crtcs[crtcId - MOCK_CRTC_ID];
    drmModeCrtc *crtc = mock_allocate(sizeof *crtc);
    *crtc = (drmModeCrtc){.buffer_id = source->framebuffer,
                          .mode_valid = source->framebuffer != 0,
                          .mode = source->mode};
    return crtc;
}

drmModePlaneResPtr drmModeGetPlaneResources(int fd)
{
    static uint32_t ids[] = {MOCK_PLANE_ID, MOCK_PLANE_ID + 1, MOCK_PLANE_ID + 2,
                             MOCK_PLANE_ID + 3};
    if (mock_refuses(mock_card_of(fd)))
        return NULL;
    drmModePlaneRes *planes = mock_allocate(sizeof *planes);
    *planes = (drmModePlaneRes){.count_planes = 2 * MOCK_CRTCS, .planes = ids};
    return planes;
}

drmModePlanePtr drmModeGetPlane(int fd, uint32_t plane_id)
{
    if (mock_refuses(mock_card_of(fd)))
        return NULL;
    drmModePlane *plane = mock_allocate(sizeof *plane);
    plane->plane_id = plane_id;
    plane->possible_crtcs = 1 << (plane_id - MOCK_PLANE_ID) % MOCK_CRTCS;
    return plane;
}

#define FREE_FUNCTION(name, type)                                                                  \
    void name(type ptr)                                                                            \
    {                                                                                              \
        mock_free(ptr);                                                                            \
    }

FREE_FUNCTION(drmModeFreeResources, drmModeResPtr)
FREE_FUNCTION(drmModeFreeConnector, drmModeConnectorPtr)
FREE_FUNCTION(drmModeFreeEncoder, drmModeEncoderPtr)
FREE_FUNCTION(drmModeFreeCrtc, drmModeCrtcPtr)
FREE_FUNCTION(drmModeFreePlaneResources, drmModePlaneResPtr)
FREE_FUNCTION(drmModeFreePlane, drmModePlanePtr)
FREE_FUNCTION(drmModeFreeObjectProperties, drmModeObjectPropertiesPtr)
FREE_FUNCTION(drmModeFreeProperty, drmModePropertyPtr)
