/* Finding the screen. Cards are numbered in no fixed order, and some only render, so a card is
 * judged by its connectors. */
#ifndef PLATFORM_DISPLAY_CARD_H
#define PLATFORM_DISPLAY_CARD_H

#include <gyre/error.h>

#include <stdbool.h>
#include <xf86drmMode.h>

/* A card that we are master of, and the connector of it that has the screen. */
struct card {
    int fd; /* non-blocking */
    drmModeRes *resources;
    drmModeConnector *connector; /* has at least one mode */
    char name[64];               /* such as "HDMI-A-1 of /dev/dri/card1" */
};

/* Opens the card with a connected screen, or failing that with a connector that cannot tell.
 * Fails with -EBUSY if another program holds a card and there is no other; with
 * `yield_to_desktop`, if it holds any card at all. */
int card_find(bool yield_to_desktop, struct card *card, struct gyre_error *error);
void card_close(struct card *card);

/* Whether the card and its screen are still there. Probes nothing, so it is quick. */
bool card_has_screen(const struct card *card);

#endif
