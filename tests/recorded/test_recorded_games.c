/* Each recorded game must pass through the very states that it did when it was recorded, on every
 * processor. After a change that is meant, `make replays` records them afresh. */
#include "cabinet/replay.h"
#include "harness/harness.h"
#include "support/text.h"
#include "support/text_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

struct file {
    char path[80], *contents;
    struct gyre_error error;
    struct text text;
};

static void file_open(struct file *file, const char *name, const char *extension)
{
    snprintf(file->path, sizeof file->path, "tests/recorded/%s.%s", name, extension);
    require(text_file_read(file->path, REPLAY_MAX_BYTES, &file->contents, &file->error) == 0, "%s",
            file->error.message);
    file->text = text_open(file->path, file->contents, &file->error);
}

static void check_state(const struct cabinet *cabinet, const char *name, int64_t tick,
                        const char *recorded)
{
    struct cabinet_report report = cabinet_report(cabinet);
    char state[96];
    snprintf(state, sizeof state, "%s %" PRIu32 " %" PRIu32 " %016" PRIx64, report.phase,
             report.players[0].score, report.players[1].score, cabinet_hash(cabinet));
    require(strcmp(state, recorded) == 0,
            "%s, tick %" PRId64 ": \"%s\" was recorded as \"%s\"; see make replays", name, tick,
            state, recorded);
}

static void play_recording(const char *name)
{
    struct file controls, states;
    file_open(&controls, name, "replay");
    file_open(&states, name, "states");
    struct run_setup run = {.scene = "attract", .settings = settings_defaults()};
    struct replay *replay;
    struct cabinet *cabinet;
    struct gyre_error error;
    require(replay_parse(controls.path, controls.contents, &run, &replay, &error) == 0, "%s",
            error.message);
    struct cabinet_setup setup = run_setup_for_cabinet(&run);
    require(cabinet_create(&setup, harness_assets(), &cabinet, &error) == 0, "%s", error.message);
    const char *doubt = replay_doubt(replay, cabinet_stages_checksum(cabinet));
    require(!doubt, "%s %s; see make replays", name, doubt);

    int64_t played = 0;
    for (int64_t tick; text_next_line(&states.text);) {
        require(text_int64(&states.text, "a tick", played, REPLAY_MAX_TICK, &tick) == 0, "%s",
                states.error.message);
        for (; played <= tick; played++) {
            struct gyre_controls next = replay_next(replay);
            cabinet_tick(cabinet, &next);
        }
        check_state(cabinet, name, tick, states.text.words);
    }
    ck_assert_int_eq(played, replay_length(replay));
    cabinet_destroy(cabinet);
    replay_destroy(replay);
    free(controls.contents);
    free(states.contents);
}

TEST(every_recorded_game_passes_through_its_states)
{
    struct file list;
    file_open(&list, "games", "txt");
    int games = 0;
    for (const char *name; text_next_line(&list.text); games++) {
        ck_assert_int_eq(text_word(&list.text, "a name", &name), 0);
        play_recording(name);
    }
    ck_assert_int_gt(games, 0);
    free(list.contents);
}
