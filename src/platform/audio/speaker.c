#include "platform/audio/speaker.h"

#include "support/log.h"

#include <errno.h>
#include <string.h>

enum {
    SECOND_US = 1000000,
    LIST_US = 2 * SECOND_US,
    /* Each wait to try again is twice the last, since the kernel may log every failure. */
    DOUBLINGS = 5,
    /* One that opens and then fails, again and again, must not fill the log either. */
    PROVING_FRAMES = AUDIO_RATE / 2,
    STALLED_WRITES = 20,
};

void speaker_close(struct speaker *speaker)
{
    if (speaker->open)
        speaker->backend->close(&speaker->stream);
    speaker->open = false;
}

void speaker_hurry(struct speaker *speaker)
{
    speaker->try_us = 0;
    speaker->tries = 0;
}

static void complain(struct speaker *speaker)
{
    if (!speaker->complained)
        log_line(LOG_WARNING, "playing on without sound: %s", speaker->detail.message);
    speaker->complained = true;
}

static void list_cards(struct speaker *speaker)
{
    struct audio_card cards[AUDIO_MAX_CARDS] = {0};
    struct gyre_error why_none;
    int count = speaker->backend->list(cards, &why_none);
    if (count != speaker->card_count || memcmp(cards, speaker->cards, count * sizeof *cards) != 0)
        speaker_hurry(speaker);
    memcpy(speaker->cards, cards, sizeof cards);
    speaker->card_count = count;
    if (!count && !speaker->open && !speaker->named)
        speaker->detail = why_none;
}

static bool try_device(struct speaker *speaker, const char *device, struct gyre_error *cause)
{
    struct audio_stream stream;
    if (speaker->backend->open(device, &stream, cause) < 0)
        return false;
    speaker_close(speaker);
    speaker->open = true;
    speaker->stream = stream;
    speaker->frames_to_prove = PROVING_FRAMES;
    gyre_error_set(&speaker->detail, "%s", device);
    return true;
}

/* Only a card that is better than the open one is tried. If none opens, the best one's cause is
 * the one to give. */
static void try_cards(struct speaker *speaker)
{
    struct gyre_error unheard, *cause = speaker->open ? &unheard : &speaker->detail;
    enum audio_card_kind to_beat = speaker->open ? speaker->kind : AUDIO_CARD_KINDS;
    for (enum audio_card_kind kind = 0; kind < to_beat; kind++)
        for (int i = 0; i < speaker->card_count; i++) {
            if (speaker->cards[i].kind != kind)
                continue;
            if (try_device(speaker, speaker->cards[i].device, cause)) {
                speaker->kind = kind;
                return;
            }
            cause = &unheard;
        }
}

void speaker_tend(struct speaker *speaker, uint64_t now_us)
{
    /* A named device, too, may be waiting for its card. */
    if (now_us >= speaker->list_us && !(speaker->named && speaker->open)) {
        speaker->list_us = now_us + LIST_US;
        list_cards(speaker);
    }
    if (now_us < speaker->try_us || (speaker->open && speaker->tries > DOUBLINGS))
        return;

    speaker->try_us = now_us + (SECOND_US << gyre_min(speaker->tries, DOUBLINGS));
    speaker->tries += speaker->tries <= DOUBLINGS;
    if (!speaker->named)
        try_cards(speaker);
    else if (!speaker->open)
        try_device(speaker, speaker->named, &speaker->detail);
    if (!speaker->open)
        complain(speaker);
}

static void lose_device(struct speaker *speaker, const char *cause)
{
    struct gyre_error device = speaker->detail;
    gyre_error_set(&speaker->detail, "%s: %s", device.message, cause);
    speaker_close(speaker);
    complain(speaker);
    if (speaker->frames_to_prove <= 0)
        speaker_hurry(speaker);
}

static void prove_device(struct speaker *speaker, int frames)
{
    if (speaker->frames_to_prove <= 0 || (speaker->frames_to_prove -= frames) > 0)
        return;
    log_line(LOG_INFO, "sound: %s, with %d ms of buffer", speaker->detail.message,
             speaker->stream.buffer_frames / (AUDIO_RATE / 1000));
    speaker->complained = false;
}

void speaker_write(struct speaker *speaker, const struct stereo *frames, int count)
{
    for (int done = 0, fruitless = 0; done < count;) {
        int taken = speaker->backend->write(&speaker->stream, frames + done, count - done);
        speaker->underruns += taken == -EPIPE;
        fruitless = taken > 0 ? 0 : fruitless + 1;
        if (taken < 0 && taken != -EPIPE) {
            lose_device(speaker, strerror(-taken));
            return;
        }
        if (fruitless == STALLED_WRITES) {
            lose_device(speaker, "it has stopped taking sound");
            return;
        }
        done += gyre_max(taken, 0);
    }
    prove_device(speaker, count);
}
