#include "audio/mock_cards.h"
#include "harness/harness.h"
#include "platform/audio/speaker.h"

#include <errno.h>

static struct speaker speaker;
static uint64_t now_us = 1;
static const struct stereo period[AUDIO_PERIOD_FRAMES];

static void begin(const char *named)
{
    lines_logged("");
    speaker = (struct speaker){.backend = &mock_backend, .named = named};
}

static void run_for(int seconds)
{
    for (int i = 0; i < seconds * AUDIO_RATE / AUDIO_PERIOD_FRAMES; i++) {
        speaker_tend(&speaker, now_us);
        if (speaker.open)
            speaker_write(&speaker, period, AUDIO_PERIOD_FRAMES);
        now_us += AUDIO_PERIOD_FRAMES * 1000000 / AUDIO_RATE;
    }
}

static void assert_playing_on(const char *device)
{
    ck_assert(speaker.open);
    ck_assert_str_eq(speaker.detail.message, device);
    for (int i = 0; i < MOCK_CARDS; i++)
        ck_assert_int_eq(mock_cards[i].streams, i == *device - 'a');
}

TEST(usb_comes_before_a_screen_that_takes_sound_and_that_before_the_jack)
{
    begin(NULL);
    mock_plug(0, AUDIO_CARD_OTHER);
    mock_plug(1, AUDIO_CARD_SCREEN)->open_failure = -ENODEV;
    mock_plug(2, AUDIO_CARD_SCREEN);
    run_for(100);
    assert_playing_on("c");
    ck_assert_int_eq(mock_cards[1].opens, 1);

    mock_plug(3, AUDIO_CARD_USB);
    run_for(3);
    assert_playing_on("d");
    ck_assert_int_eq(lines_logged("without sound"), 0);

    mock_cards[3].present = mock_cards[2].present = false;
    run_for(1);
    assert_playing_on("a");
}

TEST(a_screen_that_wakes_late_takes_over_from_the_jack)
{
    begin(NULL);
    mock_plug(0, AUDIO_CARD_OTHER);
    struct mock_card *screen = mock_plug(1, AUDIO_CARD_SCREEN);
    screen->open_failure = -ENODEV;
    run_for(5);
    assert_playing_on("a");
    screen->open_failure = 0;
    run_for(5);
    assert_playing_on("b");
}

TEST(a_screen_with_no_sound_is_left_alone_until_there_is_news)
{
    begin(NULL);
    mock_plug(0, AUDIO_CARD_OTHER);
    struct mock_card *screen = mock_plug(1, AUDIO_CARD_SCREEN);
    screen->open_failure = -ENODEV;
    run_for(600);
    ck_assert_int_lt(screen->opens, 8);
    screen->open_failure = 0;
    speaker_hurry(&speaker);
    run_for(1);
    assert_playing_on("b");
}

TEST(no_card_is_said_once_and_a_late_one_is_taken)
{
    begin(NULL);
    run_for(100);
    ck_assert(!speaker.open);
    ck_assert_int_eq(lines_logged("playing on without sound: no cards"), 1);
    mock_plug(0, AUDIO_CARD_OTHER);
    run_for(3);
    assert_playing_on("a");
    ck_assert_int_eq(lines_logged("sound: a, with 21 ms of buffer"), 1);
    ck_assert_int_eq(lines_logged(""), 2);
}

TEST(when_no_card_opens_the_best_one_gives_the_cause_and_tries_never_end)
{
    begin(NULL);
    mock_plug(0, AUDIO_CARD_OTHER)->open_failure = -EIO;
    mock_plug(1, AUDIO_CARD_USB)->open_failure = -EBUSY;
    run_for(300);
    assert_contains(speaker.detail.message, "b: Device or resource busy");
    ck_assert_int_lt(mock_cards[1].opens, 20);
    ck_assert_int_eq(lines_logged(""), 1);
    mock_cards[0].open_failure = 0;
    run_for(33);
    assert_playing_on("a");
}

TEST(a_named_device_is_waited_for_and_no_other_is_used)
{
    begin("b");
    mock_plug(0, AUDIO_CARD_USB);
    run_for(100);
    assert_contains(speaker.detail.message, "b: No such file");
    mock_plug(1, AUDIO_CARD_OTHER);
    run_for(3);
    assert_playing_on("b");
    ck_assert_int_eq(mock_cards[0].opens, 0);
}

TEST(each_loss_of_a_card_is_said_once)
{
    begin(NULL);
    for (int losses = 1; losses <= 2; losses++) {
        mock_plug(0, AUDIO_CARD_USB);
        run_for(3);
        assert_playing_on("a");
        mock_cards[0].present = false;
        run_for(60);
        ck_assert_int_eq(mock_cards[0].streams, 0);
        ck_assert_int_eq(lines_logged("without sound: a: No such device"), losses);
        ck_assert_int_eq(lines_logged(""), 2 * losses);
    }
}

LOOP_TEST(a_card_that_opens_and_then_fails_or_stalls_fills_no_log, 2)
{
    begin(NULL);
    mock_plug(0, AUDIO_CARD_USB)->write_result = _i ? -EIO : 0;
    run_for(300);
    ck_assert_int_eq(lines_logged(_i ? "a: Input/output error" : "a: it has stopped taking"), 1);
    ck_assert_int_eq(lines_logged(""), 1);
    ck_assert_int_lt(mock_cards[0].opens, 20);
    ck_assert_int_eq(mock_cards[0].streams, 0);
}

TEST(underruns_and_short_writes_lose_no_frame)
{
    begin(NULL);
    struct mock_card *card = mock_plug(0, AUDIO_CARD_USB);
    speaker_tend(&speaker, now_us);
    static const int results[] = {-EPIPE, 7, -EPIPE};
    for (int i = 0; i < 3; i++) {
        card->write_result = results[i];
        speaker_write(&speaker, period, AUDIO_PERIOD_FRAMES);
    }
    ck_assert_int_eq(card->frames, 3 * AUDIO_PERIOD_FRAMES);
    ck_assert_int_eq(speaker.underruns, 2);
    ck_assert_int_eq(card->opens, 1);
}
