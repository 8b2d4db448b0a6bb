/* Sound cards that a test can plug in, break and pull out. Each is named by a letter. */
#ifndef TESTS_AUDIO_MOCK_CARDS_H
#define TESTS_AUDIO_MOCK_CARDS_H

#include "platform/audio/backend.h"

#include <stdatomic.h>

enum { MOCK_CARDS = 4 };

/* Card 0 is "a". */
extern struct mock_card {
    atomic_bool present;
    enum audio_card_kind kind;
    int open_failure;
    atomic_int write_result; /* if it is 0 or less; otherwise the most frames that a write takes */
    atomic_bool holds;       /* a write does not return while this is set */

    atomic_int opens, streams; /* tried, and open now */
    atomic_int writes, frames;
    atomic_int left; /* of the last frame */
} mock_cards[MOCK_CARDS];

extern const struct audio_backend mock_backend;

struct mock_card *mock_plug(int number, enum audio_card_kind kind);

/* From the first call on, the log goes to a file. Returns how many of its lines have these words.
 */
int lines_logged(const char *words);

#endif
