#include "platform/display/card.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>
#include <xf86drm.h>

enum { MOST_CARDS = 16 };
enum promise { NO_SCREEN, MAYBE_A_SCREEN, A_SCREEN };

static enum promise promise_of(const drmModeConnector *connector)
{
    if (!connector || connector->count_modes == 0 || connector->connection == DRM_MODE_DISCONNECTED)
        return NO_SCREEN;
    return connector->connection == DRM_MODE_CONNECTED ? A_SCREEN : MAYBE_A_SCREEN;
}

/* Equals are ranked by their kind of connector, which is the same at every boot. */
static bool is_better(const drmModeConnector *one, const drmModeConnector *other)
{
    if (promise_of(one) != promise_of(other))
        return promise_of(one) > promise_of(other);
    return promise_of(one) != NO_SCREEN && one->connector_type < other->connector_type;
}

static void pick_connector(struct card *card, const char *path)
{
    for (int i = 0; i < card->resources->count_connectors; i++) {
        drmModeConnector *connector = drmModeGetConnector(card->fd, card->resources->connectors[i]);
        if (!is_better(connector, card->connector)) {
            drmModeFreeConnector(connector);
            continue;
        }
        drmModeFreeConnector(card->connector);
        card->connector = connector;
        const char *kind = drmModeGetConnectorTypeName(connector->connector_type);
        snprintf(card->name, sizeof card->name, "%s-%u of %s", kind ? kind : "Unknown",
                 connector->connector_type_id, path);
    }
}

/* Succeeds, with no connector, for a card that has no screen. The caller closes it regardless. */
static int open_card(const char *path, struct card *card, struct gyre_error *error)
{
    *card = (struct card){.fd = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC)};
    if (card->fd < 0 && errno == EACCES)
        return gyre_fail(error, -EACCES, "cannot open %s: this user is not in the group video",
                         path);
    if (card->fd < 0)
        return gyre_fail(error, -errno, "cannot open %s: %m", path);

    card->resources = drmModeGetResources(card->fd);
    if (!card->resources || card->resources->count_connectors == 0)
        return 0;
    /* Whoever opens a card that has no master becomes its master. */
    if (!drmIsMaster(card->fd))
        return gyre_fail(error, -EBUSY,
                         "the screen is held by another program on %s: a desktop, or the service "
                         "('systemctl stop gyrelift' frees it)",
                         path);
    pick_connector(card, path);
    return 0;
}

int card_find(bool yield_to_desktop, struct card *card, struct gyre_error *error)
{
    drmDevice *devices[MOST_CARDS];
    int count = drmGetDevices2(0, devices, MOST_CARDS);
    count = count < 0 ? 0 : count > MOST_CARDS ? MOST_CARDS : count;
    int cause =
        gyre_fail(error, -ENODEV, count ? "no screen is connected" : "there is no graphics card");

    *card = (struct card){.fd = -1};
    for (int i = 0; i < count; i++) {
        if (!(devices[i]->available_nodes & 1 << DRM_NODE_PRIMARY))
            continue;
        struct card candidate;
        struct gyre_error trouble;
        int result = open_card(devices[i]->nodes[DRM_NODE_PRIMARY], &candidate, &trouble);
        if (result < 0 && cause != -EBUSY) {
            cause = result;
            *error = trouble;
        }
        if (is_better(candidate.connector, card->connector)) {
            card_close(card);
            *card = candidate;
        } else {
            card_close(&candidate);
        }
    }
    drmFreeDevices(devices, count);

    /* A connector that cannot tell is a last resort, not a way round a screen that is held. */
    if (cause == -EBUSY && (yield_to_desktop || promise_of(card->connector) != A_SCREEN))
        card_close(card);
    return card->connector ? 0 : cause;
}

void card_close(struct card *card)
{
    drmModeFreeConnector(card->connector);
    drmModeFreeResources(card->resources);
    if (card->fd >= 0)
        close(card->fd);
    *card = (struct card){.fd = -1};
}

bool card_has_screen(const struct card *card)
{
    drmModeConnector *now = drmModeGetConnectorCurrent(card->fd, card->connector->connector_id);
    bool present = promise_of(now) != NO_SCREEN;
    drmModeFreeConnector(now);
    return present;
}
