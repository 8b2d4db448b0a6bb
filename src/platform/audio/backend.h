/* What the sound needs of the system. Tests swap it. Only the sound's own thread calls it. */
#ifndef PLATFORM_AUDIO_BACKEND_H
#define PLATFORM_AUDIO_BACKEND_H

#include "platform/audio/block.h"

#include <gyre/error.h>

enum { AUDIO_MAX_CARDS = 8, AUDIO_PERIOD_FRAMES = 8 * BLOCK_FRAMES };

/* From the most wanted. */
enum audio_card_kind { AUDIO_CARD_USB, AUDIO_CARD_SCREEN, AUDIO_CARD_OTHER, AUDIO_CARD_KINDS };

struct audio_card {
    char device[64]; /* to open it by */
    enum audio_card_kind kind;
};

struct audio_stream {
    void *handle;
    int buffer_frames;
};

struct audio_backend {
    /* The cards that can play. Returns how many, and says why if that is none. */
    int (*list)(struct audio_card cards[AUDIO_MAX_CARDS], struct gyre_error *error);
    int (*open)(const char *device, struct audio_stream *stream, struct gyre_error *error);
    /* Returns how many frames it took, which is 0 if a short wait brought no room. Returns -EPIPE
     * if it had run dry, and is ready to begin again. Any other failure is the stream's end. */
    int (*write)(struct audio_stream *stream, const struct stereo *frames, int count);
    void (*close)(struct audio_stream *stream);
};

extern const struct audio_backend alsa_backend;

#endif
