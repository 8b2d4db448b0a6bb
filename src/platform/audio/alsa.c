#include "platform/audio/backend.h"

#include <alsa/asoundlib.h>
#include <glob.h>
#include <stdbool.h>

#define CARD_DEVICE "default:CARD="

enum {
    CHANNELS = 2,
    BUFFER_US = 4 * AUDIO_PERIOD_FRAMES * 1000000 / AUDIO_RATE,
    WAIT_MS = 100,
    /* The kernel's ENOTSUPP, which the C library cannot name. */
    HDMI_NOT_READY = 524,
};

static void say_nothing(const char *file, int line, const char *function, int code,
                        const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

static enum audio_card_kind kind_of(const snd_ctl_card_info_t *info)
{
    if (strcmp(snd_ctl_card_info_get_driver(info), "USB-Audio") == 0)
        return AUDIO_CARD_USB;
    return strcasestr(snd_ctl_card_info_get_name(info), "hdmi") ? AUDIO_CARD_SCREEN
                                                                : AUDIO_CARD_OTHER;
}

/* False for a card, such as a microphone, that has no first device to play on. */
static bool describe(int number, struct audio_card *card)
{
    char name[16];
    snprintf(name, sizeof name, "hw:%d", number);
    snd_ctl_t *control;
    if (snd_ctl_open(&control, name, SND_CTL_NONBLOCK) < 0)
        return false;
    snd_ctl_card_info_t *info;
    snd_pcm_info_t *playback;
    snd_ctl_card_info_alloca(&info);
    snd_pcm_info_alloca(&playback);
    snd_pcm_info_set_stream(playback, SND_PCM_STREAM_PLAYBACK);
    bool plays = snd_ctl_card_info(control, info) == 0 && snd_ctl_pcm_info(control, playback) == 0;
    snd_ctl_close(control);

    snprintf(card->device, sizeof card->device, CARD_DEVICE "%s", snd_ctl_card_info_get_id(info));
    card->kind = kind_of(info);
    return plays;
}

static bool denied_cards(void)
{
    glob_t found = {0};
    bool denied = glob("/dev/snd/controlC*", 0, NULL, &found) == 0 &&
                  access(found.gl_pathv[0], R_OK) < 0 && errno == EACCES;
    globfree(&found);
    return denied;
}

static int list_cards(struct audio_card cards[AUDIO_MAX_CARDS], struct gyre_error *error)
{
    static uint32_t known;
    uint32_t present = 0;
    int count = 0;
    snd_lib_error_set_handler(say_nothing);
    for (int number = -1; count < AUDIO_MAX_CARDS && snd_card_next(&number) == 0 && number >= 0;) {
        present |= 1U << number % 32;
        count += describe(number, &cards[count]);
    }
    /* ALSA reads the cards' own configurations once, and would go without a newcomer's. */
    if (present != known)
        snd_config_update_free_global();
    known = present;

    if (!count)
        gyre_error_set(error, denied_cards() ? "this user is not in the group audio"
                                             : "there is no sound card");
    return count;
}

static int open_pcm(const char *device, snd_pcm_t **pcm)
{
    int result = snd_pcm_open(pcm, device, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
    if (result != -EINVAL || strncmp(device, CARD_DEVICE, strlen(CARD_DEVICE)) != 0)
        return result;
    /* A sound server's "default" takes no card, but ALSA's own stays on as "sysdefault". */
    char own[sizeof "sys" + sizeof(struct audio_card)];
    snprintf(own, sizeof own, "sys%s", device);
    return snd_pcm_open(pcm, own, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
}

static int open_stream(const char *device, struct audio_stream *stream, struct gyre_error *error)
{
    snd_lib_error_set_handler(say_nothing);
    snd_pcm_t *pcm;
    int result = open_pcm(device, &pcm);
    if (result < 0)
        return gyre_fail(error, result, "%s: %s", device,
                         result == -HDMI_NOT_READY ? "the screen is off, or takes no sound"
                                                   : snd_strerror(result));
    snd_pcm_uframes_t buffer, period;
    if ((result = snd_pcm_set_params(pcm, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED,
                                     CHANNELS, AUDIO_RATE, true, BUFFER_US)) < 0 ||
        (result = snd_pcm_get_params(pcm, &buffer, &period)) < 0) {
        snd_pcm_close(pcm);
        return gyre_fail(error, result, "%s: cannot play 16-bit stereo at %d Hz: %s", device,
                         AUDIO_RATE, snd_strerror(result));
    }
    *stream = (struct audio_stream){pcm, (int)buffer};
    return 0;
}

static int write_frames(struct audio_stream *stream, const struct stereo *frames, int count)
{
    int result = (int)snd_pcm_writei(stream->handle, frames, count);
    if (result == -EAGAIN || result == 0)
        result = gyre_min(snd_pcm_wait(stream->handle, WAIT_MS), 0);
    if (result != -EPIPE && result != -ESTRPIPE)
        return result == -EINTR ? 0 : result;
    return snd_pcm_prepare(stream->handle) < 0 ? -EIO : -EPIPE;
}

static void close_stream(struct audio_stream *stream)
{
    snd_pcm_close(stream->handle);
}

const struct audio_backend alsa_backend = {list_cards, open_stream, write_frames, close_stream};
