/* The way from a framebuffer to a screen: a CRTC that feeds the card's connector, and what that
 * CRTC was doing before. */
#ifndef PLATFORM_DISPLAY_ROUTE_H
#define PLATFORM_DISPLAY_ROUTE_H

#include "platform/display/card.h"

enum { ROUTE_MOST_CONNECTORS = 8 };

struct route {
    uint32_t connector, crtc;
    int crtc_index; /* its bit in a plane's possible_crtcs */

    drmModeCrtc former;
    uint32_t former_connectors[ROUTE_MOST_CONNECTORS];
    int former_connector_count;
};

int route_find(const struct card *card, struct route *route, struct gyre_error *error);
/* Shows what the CRTC showed before, which is usually the text console. */
void route_restore(int card_fd, struct route *route);

#endif
