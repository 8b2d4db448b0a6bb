/* A stand-in for libdrm and the kernel behind it, which can refuse or drop anything. Its functions
 * take the place of the library's when the test program is linked. It fails the test if it is used
 * in a way that a kernel would not allow. */
#ifndef TESTS_DISPLAY_MOCK_DRM_H
#define TESTS_DISPLAY_MOCK_DRM_H

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <systemd/sd-event.h>
#include <xf86drmMode.h>

enum {
    MOCK_CARDS = 3,
    MOCK_CONNECTORS = 3,
    MOCK_CRTCS = 2,
    MOCK_MODES = 4,
    MOCK_BUFFERS = 2,
    MOCK_BUFFER_BYTES = 1 << 20,
    MOCK_CONSOLE_FRAMEBUFFER = 99,
};

/* Objects' ids are these plus an index. */
enum {
    MOCK_CONNECTOR_ID = 100,
    MOCK_ENCODER_ID = 200,
    MOCK_CRTC_ID = 300,
    MOCK_PLANE_ID = 400, /* a cursor plane for each CRTC, and then a primary plane for each */
    MOCK_BUFFER_ID = 500,
};

struct mock_connector {
    uint32_t type; /* 0 if the card has no such connector */
    drmModeConnection connection;
    drmModeModeInfo modes[MOCK_MODES];
    int mode_count;
    uint32_t possible_crtcs;
    uint32_t crtc; /* the one that feeds it */
};

struct mock_crtc {
    uint32_t framebuffer; /* 0 if it is off */
    drmModeModeInfo mode;
};

struct mock_buffer {
    bool exists, has_framebuffer;
    uint32_t width, height, pitch;
};

struct mock_card {
    /* What a test sets. */
    bool gone, held, legacy, has_no_vblank;
    int widest_mode;  /* 0 for no limit */
    int flip_refusal; /* an errno */
    struct mock_connector connectors[MOCK_CONNECTORS];

    /* What it observes. */
    struct mock_crtc crtcs[MOCK_CRTCS];
    struct mock_buffer buffers[MOCK_BUFFERS];
    int mode_sets, atomic_commits, legacy_commits;

    char path[PATH_MAX];
    bool atomic_enabled;
    unsigned vblanks;
    struct {
        enum { MOCK_NO_FLIP, MOCK_FLIP_QUEUED, MOCK_FLIP_UNREAD } state;
        struct mock_crtc *crtc;
        uint32_t framebuffer;
        void *data;
    } flip;
};

extern struct mock {
    struct mock_card cards[MOCK_CARDS];
    int card_count;
    /* Calls that can fail are counted, and the one with this number does. 0 refuses none. */
    int calls, refused_call;
    int unfreed;  /* objects that the library has handed out */
    int doorbell; /* readable while an event waits */
    sd_event_source *timer;
} mock;

/* A mode of that size and rate, with some blanking. */
drmModeModeInfo mock_mode(int width, int height, double hertz, uint32_t flags);
/* With no connectors, it only renders. */
struct mock_card *mock_add_card(void);
/* It offers 320x240 and 160x120, on any CRTC. */
struct mock_connector *mock_add_connector(struct mock_card *card, uint32_t type,
                                          drmModeConnection connection);
void mock_show_console(struct mock_card *card, struct mock_connector *connector, int crtc_index);

/* Completes the queued flip and sends its event. Returns the event's time. */
uint64_t mock_vblank(struct mock_card *card);
/* The pixel that a connector's screen shows. */
uint32_t mock_pixel(const struct mock_card *card, const struct mock_connector *connector, int x,
                    int y);

/* The rest is for the mock's own files. */
struct mock_card *mock_card_of(int fd);
/* Sets errno if so. */
bool mock_refuses(const struct mock_card *card);
void *mock_allocate(size_t size);
void mock_free(void *object);

#endif
