/* Keeps the best device open, through cards that come, fail and go. It logs a loss once, and tries
 * again quietly. Times are the monotonic clock's. */
#ifndef PLATFORM_AUDIO_SPEAKER_H
#define PLATFORM_AUDIO_SPEAKER_H

#include "platform/audio/backend.h"

#include <stdbool.h>

struct speaker {
    /* The owner sets these, and zeroes the rest. */
    const struct audio_backend *backend;
    const char *named; /* the one device to use, or NULL to choose a card */

    /* The owner may read these. */
    bool open;
    struct audio_stream stream;
    struct gyre_error detail; /* the device that is open, or why none is */
    int underruns;

    struct audio_card cards[AUDIO_MAX_CARDS];
    int card_count;
    enum audio_card_kind kind; /* of the one that is open */
    int frames_to_prove;       /* until it counts as working */
    bool complained;
    uint64_t list_us, try_us; /* when next to do so */
    int tries;
};

/* Opens a device, or moves to a better one, if it is time to try. Call it often. */
void speaker_tend(struct speaker *speaker, uint64_t now_us);
/* Has the next call try at once. */
void speaker_hurry(struct speaker *speaker);
/* It must be open. Waits for room, or closes a device that fails or stalls. */
void speaker_write(struct speaker *speaker, const struct stereo *frames, int count);
void speaker_close(struct speaker *speaker);

#endif
