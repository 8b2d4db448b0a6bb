/* The song format, and what libxmp makes of its modules. */
#include "bake/listening.h"

#include "support/array.h"

#include <stdlib.h>

#define BAND "sound tone 60 loop 40 root a4\nsine\nsound tick 30\nnoise decay 30\n"
#define HEAD "drum k tick\npart tune tone volume 40\npart beat drums\nsection one 1\n"
#define END "\norder one"

static const struct mistake mistakes[] = {
    {"", "song.txt:1: the song needs a part, and an order or a loop"},
    {"tempo 300", "song.txt:1: expected beats a minute"},
    {"tempo 120 4", "song.txt:1: expected the line to end"},
    {"metre 4 5", "song.txt:1: a beat has 2, 3, 4, 6 or 8 rows"},
    {"drum kk tick", "song.txt:1: expected one letter or digit"},
    {"drum k tick echo 1 1", "song.txt:1: expected an option (volume, pan or transpose)"},
    {"part loop tone", "song.txt:1: \"loop\" is already a part or a statement"},
    {"part a tone\na c4:4", "song.txt:2: this needs a section line before it"},
    {"part a tone voices 4\npart b tone voices 4\npart c tone voices 4\n"
     "part d tone voices 4 echo 1 9",
     "song.txt:4: a song has at most 16 channels"},
    {"phrase a c4:1\nphrase b a\nphrase a c4:1", "song.txt:3: there is already a phrase"},
    {"phrase a c4:1\nphrase b a*257", "song.txt:2: a phrase or a section has at most 256 rows"},
    {"phrase a c4:1\nphrase b a^x", "song.txt:2: expected ^SEMITONES or *TIMES"},
    {"phrase a c4:1\nphrase b a^25", "song.txt:2: a phrase moves by at most 24"},
    {"section a 17", "song.txt:1: expected a count of bars (a whole number from 1 to 16)"},
    {"section a like b", "song.txt:1: no section above is called \"b\""},
    {HEAD "section ONE 1", "song.txt:5: there is already a section"},
    {HEAD "metre 3 4", "song.txt:5: the metre must come before"},
    {HEAD "tuba c4:4", "song.txt:5: expected a part's name or a statement"},
    {HEAD "tune c4", "song.txt:5: a line's first note needs a length"},
    {HEAD "tune h4:4", "song.txt:5: expected a phrase or a note"},
    {HEAD "tune c4:0", "song.txt:5: expected a phrase or a note"},
    {HEAD "tune c4:9 d4 |", "song.txt:5: a bar line comes 2 rows into a bar of 16"},
    {HEAD "chords Cadd9", "song.txt:5: expected a chord"},
    {HEAD "beat k.s.", "song.txt:5: a word here is no rhythm, and there is no drum 's'"},
    {HEAD "rhythm r k...\ntune r", "song.txt:6: \"r\" is a rhythm, and cannot go here"},
    {HEAD "tune c4:5" END, "song.txt:5: in section one, tune: 5 rows do not go evenly into 16"},
    {HEAD "tune r:4" END, "song.txt:5: in section one, tune: it follows chords"},
    {HEAD "tune c4+e4:4" END, "song.txt:5: in section one, tune: it has more notes at once"},
    {HEAD "tune b7:4" END "^1", "song.txt:5: in section one, tune: a note is outside"},
    {HEAD "order two", "song.txt:5: no section above is called \"two\""},
    {HEAD "order one^13", "song.txt:5: expected SECTION^SEMITONES"},
    {HEAD "loop one\norder one", "song.txt:6: nothing can be played after the loop"},
};

LOOP_TEST(a_mistake_in_a_song_is_named_by_file_line_and_cause, LENGTH(mistakes))
{
    struct gyre_error error;
    int result = bake_song_text(BAND, mistakes[_i].source, &error);
    assert_scratch_refused(&mistakes[_i], result, &error);
}

static xmp_context module_of(const char *song)
{
    struct gyre_error error;
    ck_assert_msg(bake_song_text(BAND, song, &error) == 0, "%s", error.message);
    return load_module(harness_scratch("out"));
}

/* Each channel's events through the whole order, as "ROW:NOTE", with a | after each channel. */
static void transcribe(const struct xmp_module *module, FILE *file)
{
    static const char *const letters[] = {"c",  "c#", "d",  "eb", "e",  "f",
                                          "f#", "g",  "ab", "a",  "bb", "b"};
    for (int channel = 0; channel < module->chn; channel++) {
        for (int turn = 0, time = 0; turn < module->len; turn++) {
            const struct xmp_track *track =
                module->xxt[module->xxp[module->xxo[turn]]->index[channel]];
            for (int row = 0; row < track->rows; row++, time++) {
                int note = track->event[row].note - 1 - OCTAVE; /* libxmp starts an octave lower */
                if (track->event[row].note > XMP_MAX_KEYS)
                    fprintf(file, "%d:- ", time);
                else if (track->event[row].note)
                    fprintf(file, "%d:%s%d ", time, letters[note % OCTAVE], note / OCTAVE);
            }
        }
        fputc('|', file);
    }
}

static const struct {
    const char *song, *notes;
} readings[] = {
    {HEAD "tune C#4:3 Bb4 # c\r\n tune -:2 g5:4. _:4\nbeat k......." END,
     "0:c#4 3:bb4 6:- 8:g5 10:- |0:c4 8:c4 |"},
    {"phrase p c4:2 e4\n" HEAD "tune p^7*2 p^-12 -:4\nbeat k..............." END " one^2",
     "0:g4 2:b4 4:g4 6:b4 8:c3 10:e3 12:- 16:a4 18:c#5 20:a4 22:c#5 24:d3 26:f#3 28:- "
     "|0:c4 16:c4 |"},
    {"part a tone low e2\npart b tone low a3\nsection one 1\nchords Am7:8 C/E:8\n"
     "a r:2 r5 r7 r8\nb 1:4 5" END,
     "0:a2 2:e3 4:g3 6:a3 8:e2 10:g2 12:e3 14:e3 |0:a3 4:a4 8:c4 12:e5 |"},
    {"part a tone voices 3 low g3 echo 2 50\nsection one 1\nchords C:4 G7:12\n"
     "a x:4 x c5+e5 -" END,
     "0:g3 4:b3 8:c5 12:- |0:c4 4:d4 8:e5 12:- |0:e4 4:f4 8:- 12:- |0:- 2:g3 6:b3 10:c5 14:- |"},
    {HEAD "tune c4:16\nbeat k...............\nsection two like one\ntune d4:16\n"
          "section three 1\norder one two three",
     "0:c4 16:d4 32:- |0:c4 16:c4 |"},
};

LOOP_TEST(the_notation_means_what_the_manual_says, LENGTH(readings))
{
    char notes[512];
    struct xmp_module_info info;
    xmp_context player = module_of(readings[_i].song);
    xmp_get_module_info(player, &info);
    FILE *file = fmemopen(notes, sizeof notes, "w");
    transcribe(info.mod, file);
    fclose(file);
    ck_assert_str_eq(notes, readings[_i].notes);
    free_module(player);
}

TEST(a_slide_arrives_an_accent_is_louder_and_a_rest_is_silent)
{
    xmp_context player = module_of(HEAD "tune c5:4 >g5 g5! -" END); /* half a second each */
    struct recording sound = play_module(player, 2000);
    ck_assert_int_le(abs(cents_from(excerpt(sound, 100, 500), MIDDLE_C + 12)), 3);
    ck_assert_int_le(abs(cents_from(excerpt(sound, 630, 1000), MIDDLE_C + 19)), 3);
    ck_assert_double_eq_tol(mean_level(excerpt(sound, 1100, 1400)),
                            mean_level(excerpt(sound, 650, 950)) + 1.9, 0.2);
    ck_assert_double_gt(peak_level(excerpt(sound, 1510, 1520)), -40);
    ck_assert_double_lt(peak_level(excerpt(sound, 1600, 2000)), -90);
    free(sound.samples);
    free_module(player);
}

TEST(a_song_has_its_tempo_metre_and_loop)
{
    struct xmp_module_info info;
    xmp_context player = module_of("tempo 150\nmetre 3 6\n" HEAD "order one one\nloop one");
    xmp_get_module_info(player, &info);
    ck_assert_int_le(abs(info.seq_data[0].duration - 3600), 1);
    ck_assert_int_eq(info.mod->rst, 2);
    free_module(player);
}
