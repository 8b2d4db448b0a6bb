/* Two of sd-event's calls, wrapped so that the test decides when things happen. */
#include "display/mock_drm.h"

#include <dlfcn.h>

/* epoll takes no ordinary file, so it watches the mock's doorbell in the card's place. */
int sd_event_add_io(sd_event *e, sd_event_source **s, int fd, uint32_t events,
                    sd_event_io_handler_t callback, void *userdata)
{
    __typeof__(sd_event_add_io) *real = dlsym(RTLD_NEXT, "sd_event_add_io");
    if (mock_refuses(mock_card_of(fd)))
        return -1;
    return real(e, s, mock.doorbell, events, callback, userdata);
}

/* A timer that is set for later fires only when the test says so. */
int sd_event_source_set_time_relative(sd_event_source *s, uint64_t usec)
{
    mock.timer = s;
    return sd_event_source_set_time(s, usec ? UINT64_MAX : 0);
}
