#include "platform/display/route.h"

#include <errno.h>

/* The CRTC that feeds a connector now, or 0. */
static uint32_t crtc_feeding(int fd, uint32_t connector_id)
{
    drmModeConnector *connector = drmModeGetConnectorCurrent(fd, connector_id);
    drmModeEncoder *encoder = connector ? drmModeGetEncoder(fd, connector->encoder_id) : NULL;
    uint32_t crtc = encoder ? encoder->crtc_id : 0;
    drmModeFreeEncoder(encoder);
    drmModeFreeConnector(connector);
    return crtc;
}

static struct route route_through(const struct card *card, int crtc_index)
{
    const drmModeRes *resources = card->resources;
    struct route route = {.connector = card->connector->connector_id,
                          .crtc = resources->crtcs[crtc_index],
                          .crtc_index = crtc_index};
    for (int i = 0; i < resources->count_connectors; i++)
        if (crtc_feeding(card->fd, resources->connectors[i]) == route.crtc &&
            route.former_connector_count < ROUTE_MOST_CONNECTORS)
            route.former_connectors[route.former_connector_count++] = resources->connectors[i];

    drmModeCrtc *crtc = drmModeGetCrtc(card->fd, route.crtc);
    if (crtc)
        route.former = *crtc;
    drmModeFreeCrtc(crtc);
    return route;
}

int route_find(const struct card *card, struct route *route, struct gyre_error *error)
{
    enum { UNUSABLE, FEEDS_ANOTHER, IDLE, FEEDS_THIS } best = UNUSABLE, merit;
    uint32_t possible = drmModeConnectorGetPossibleCrtcs(card->fd, card->connector);
    uint32_t present = crtc_feeding(card->fd, card->connector->connector_id);

    for (int i = 0; i < card->resources->count_crtcs; i++) {
        if (!(possible >> i & 1))
            continue;
        struct route candidate = route_through(card, i);
        merit = candidate.former_connector_count ? FEEDS_ANOTHER : IDLE;
        if (candidate.crtc == present)
            merit = FEEDS_THIS;
        if (merit > best) {
            best = merit;
            *route = candidate;
        }
    }
    return best ? 0 : gyre_fail(error, -ENODEV, "no CRTC can drive %s", card->name);
}

/* Atomic drivers take the legacy call too. If it fails, the kernel restores its own console when
 * the card is closed. */
void route_restore(int card_fd, struct route *route)
{
    drmModeCrtc *former = &route->former;
    if (former->mode_valid && route->former_connector_count)
        drmModeSetCrtc(card_fd, route->crtc, former->buffer_id, former->x, former->y,
                       route->former_connectors, route->former_connector_count, &former->mode);
    else
        drmModeSetCrtc(card_fd, route->crtc, 0, 0, 0, NULL, 0, NULL);
}
