/* The operator's sheets for the players' craft: art.player1 and art.player2. */
#ifndef DAEMON_OWN_ART_H
#define DAEMON_OWN_ART_H

#include "daemon/config.h"
#include "support/assets.h"

/* Gives `assets` each sheet that is set and good. Any other becomes a fault of its setting. */
void own_art_load(struct config *config, struct assets *assets);
/* Frees them, once the art has been made from them. */
void own_art_release(struct assets *assets);

#endif
