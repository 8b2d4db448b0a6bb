#include "bake/sound/notation.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum { CONCERT_A = MIDDLE_C + 9, CONCERT_HERTZ = 440, MAX_DIGITS = 6 };

bool notation_next_line(struct text *text)
{
    text->keeps_comments = true;
    while (text_next_line(text)) {
        for (char *mark = text->words; (mark = strchr(mark, '#')); mark++)
            if (mark == text->words || isspace((unsigned char)mark[-1])) {
                *mark = '\0';
                break;
            }
        if (text_more(text))
            return true;
    }
    return false;
}

int notation_name(struct text *text, const char *what, char name[NAME_SIZE])
{
    const char *word;
    if (text_word(text, what, &word) < 0)
        return -EINVAL;
    size_t length = 0;
    while (isalnum((unsigned char)word[length]) || word[length] == '-')
        length++;
    if (word[length] || length >= NAME_SIZE)
        return text_fail(text, "expected %s (up to %d letters, digits and hyphens), not \"%.40s\"",
                         what, NAME_SIZE - 1, word);
    memcpy(name, word, length + 1);
    return 0;
}

int notation_number(struct text *text, const char *what, int low, int high, float *value)
{
    gyre_fix number;
    if (text_fix(text, what, low, high, &number) < 0)
        return -EINVAL;
    *value = (float)number / GYRE_FIX(1);
    return 0;
}

int notation_note(struct text *text, int *note)
{
    const char *word;
    if (text_word(text, "a note", &word) < 0)
        return -EINVAL;
    const char *at = word;
    if (!scan_note(&at, note) || *at)
        return text_fail(text, "expected a note (from c1 to b8), not \"%.40s\"", word);
    return 0;
}

bool scan_mark(const char **word, char mark)
{
    bool found = tolower((unsigned char)**word) == mark;
    *word += found;
    return found;
}

bool scan_whole(const char **word, int *value)
{
    const char *digits = *word + (**word == '+' || **word == '-');
    size_t count = strspn(digits, DIGITS);
    if (count == 0 || count > MAX_DIGITS)
        return false;
    *value = (int)strtol(*word, NULL, 10);
    *word = digits + count;
    return true;
}

bool scan_decimal(const char **word, float *value)
{
    char *end;
    *value = strtof(*word, &end);
    if (end == *word || end != *word + strspn(*word, "+-." DIGITS))
        return false;
    *word = end;
    return true;
}

bool scan_letter(const char **word, int *semitones)
{
    static const char keyboard[] = "c d ef g a b";
    const char *key = isalpha((unsigned char)**word) ? strchr(keyboard, tolower(**word)) : NULL;
    if (!key)
        return false;
    ++*word;
    *semitones = (int)(key - keyboard);
    if (scan_mark(word, '#'))
        ++*semitones;
    else if (scan_mark(word, 'b'))
        --*semitones;
    return true;
}

bool scan_note(const char **word, int *note)
{
    const char *at = *word;
    if (!scan_letter(&at, note) || *at < '1' || *at > '8')
        return false;
    *note += (*at - '0') * OCTAVE;
    *word = at + 1;
    return true;
}

float note_hertz(int note)
{
    return CONCERT_HERTZ * exp2f((float)(note - CONCERT_A) / OCTAVE);
}
