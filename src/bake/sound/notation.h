/* The words that sounds and songs share. A note is a count of semitones: c4, middle C, is 48. */
#ifndef BAKE_SOUND_NOTATION_H
#define BAKE_SOUND_NOTATION_H

#include "support/text.h"

#include <stddef.h>

enum { OCTAVE = 12, MIDDLE_C = 4 * OCTAVE, NAME_SIZE = 24 };

/* As text_next_line, but # is a sharp unless it begins a word. */
bool notation_next_line(struct text *text);
/* Takes a word that fits NAME_SIZE, of letters, digits and hyphens. */
int notation_name(struct text *text, const char *what, char name[NAME_SIZE]);
int notation_number(struct text *text, const char *what, int low, int high, float *value);
int notation_note(struct text *text, int *note);

/* Each of these reads from the start of *word and moves it on, or returns false. */
bool scan_mark(const char **word, char mark);
bool scan_whole(const char **word, int *value); /* with or without a sign */
bool scan_decimal(const char **word, float *value);
bool scan_letter(const char **word, int *semitones); /* such as f#: semitones above c */
bool scan_note(const char **word, int *note);        /* such as f#4 */

float note_hertz(int note);

#endif
