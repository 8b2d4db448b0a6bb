/* gyrescope's dealings with the daemon, for the window and the terminal alike. */
#ifndef VIEW_SESSION_H
#define VIEW_SESSION_H

#include "ctl/client.h"
#include "view/keys.h"

struct session {
    struct client *client;
    struct client_picture picture; /* the latest; there always is one */
    unsigned held;                 /* as last sent */
    int64_t sent_at;
};

/* `path` is as for client_open. Close the session even if this fails. */
int session_open(const char *path, struct session *session, struct gyre_error *error);
void session_close(struct session *session);

/* Call it several times a second, to keep held keys from lapsing. Presses player 1's buttons, and
 * pauses or resumes. */
int session_send_keys(struct session *session, struct keys keys, struct gyre_error *error);

/* Waits for the daemon's next frame. Returns 1 if it differs from the last, or else 0. */
int session_next_picture(struct session *session, struct gyre_error *error);

/* Milliseconds on a steady clock. */
int64_t session_now(void);

#endif
