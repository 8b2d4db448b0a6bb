#include "audio/mock_cards.h"

#include "harness/harness.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

struct mock_card mock_cards[MOCK_CARDS];

struct mock_card *mock_plug(int number, enum audio_card_kind kind)
{
    mock_cards[number].kind = kind;
    mock_cards[number].write_result = AUDIO_PERIOD_FRAMES;
    mock_cards[number].present = true;
    return &mock_cards[number];
}

static int list_cards(struct audio_card cards[AUDIO_MAX_CARDS], struct gyre_error *error)
{
    int count = 0;
    for (int i = 0; i < MOCK_CARDS; i++)
        if (mock_cards[i].present)
            cards[count++] = (struct audio_card){{(char)('a' + i)}, mock_cards[i].kind};
    gyre_error_set(error, "no cards");
    return count;
}

static int open_card(const char *device, struct audio_stream *stream, struct gyre_error *error)
{
    struct mock_card *card = &mock_cards[*device - 'a'];
    card->opens++;
    int failure = card->present ? card->open_failure : -ENOENT;
    if (failure)
        return gyre_fail(error, failure, "%s: %s", device, strerror(-failure));
    card->streams++;
    *stream = (struct audio_stream){card, 4 * AUDIO_PERIOD_FRAMES};
    return 0;
}

static int write_card(struct audio_stream *stream, const struct stereo *frames, int count)
{
    struct mock_card *card = stream->handle;
    card->writes++;
    while (card->holds)
        usleep(1000);
    int result = card->present ? gyre_min(card->write_result, count) : -ENODEV;
    if (result == -EPIPE)
        card->write_result = AUDIO_PERIOD_FRAMES;
    if (result > 0) {
        card->left = frames[result - 1].left;
        card->frames += result;
    }
    return result;
}

static void close_card(struct audio_stream *stream)
{
    struct mock_card *card = stream->handle;
    card->streams--;
}

const struct audio_backend mock_backend = {list_cards, open_card, write_card, close_card};

int lines_logged(const char *words)
{
    static FILE *log;
    if (!log) {
        log = fopen(harness_write("log", "", 0), "a+e");
        ck_assert_int_ge(dup2(fileno(log), STDERR_FILENO), 0);
    }
    int count = 0;
    rewind(log);
    for (char line[2048]; fgets(line, sizeof line, log);)
        count += strstr(line, words) != NULL;
    return count;
}
