/* How the tests hear what was baked. */
#ifndef TESTS_BAKE_LISTENING_H
#define TESTS_BAKE_LISTENING_H

#include "bake/fixtures.h"
#include "bake/sound/synth.h"

#include <xmp.h>

/* The path of a file that this build baked, such as ("sounds", "gun", "wav"). Valid until the
 * next call. */
const char *baked_path(const char *folder, const char *name, const char *type);

/* Each gives what the command does. The files are s.txt, song.txt and `out`, in scratch. */
int bake_sound_text(const char *sounds, const char *name, struct gyre_error *error);
int bake_song_text(const char *sounds, const char *song, struct gyre_error *error);
/* As assert_refused, for a message that names a scratch file. */
void assert_scratch_refused(const struct mistake *mistake, int result, struct gyre_error *error);

/* Checks the header too. The caller frees the samples, as for every recording here. */
struct recording read_wav(const char *path);

xmp_context load_module(const char *path);
void free_module(xmp_context player);
/* From the start, in mono. */
struct recording play_module(xmp_context player, int milliseconds);

struct recording excerpt(struct recording whole, int from_ms, int to_ms); /* borrows its samples */
/* These are in dB, below full scale. */
double peak_level(struct recording sound);
double mean_level(struct recording sound);
double level_at(struct recording sound, double hertz);
/* How far the strongest frequency within a semitone is from the note. */
int cents_from(struct recording sound, int note);
/* Whether the jump from a loop's end to its start is no sharper than its other steps. */
bool loop_joins(const int16_t *samples, int length);

#endif
