#include "bake/sound/track.h"

#include "support/array.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { MAX_ARPEGGIO = 9 };

static const struct quality {
    const char *name;
    int count, intervals[MAX_VOICES];
} qualities[] = {
    {"", 3, {0, 4, 7}},         {"m", 3, {0, 3, 7}},        {"dim", 3, {0, 3, 6}},
    {"aug", 3, {0, 4, 8}},      {"sus", 3, {0, 5, 7}},      {"6", 4, {0, 4, 7, 9}},
    {"m6", 4, {0, 3, 7, 9}},    {"7", 4, {0, 4, 7, 10}},    {"m7", 4, {0, 3, 7, 10}},
    {"maj7", 4, {0, 4, 7, 11}}, {"m7b5", 4, {0, 3, 6, 10}}, {"dim7", 4, {0, 3, 6, 9}},
};

int phrases_find(const struct phrases *phrases, const char *name, size_t length)
{
    for (int i = 0; i < phrases->count; i++)
        if (strlen(phrases->each[i].name) == length &&
            strncasecmp(phrases->each[i].name, name, length) == 0)
            return i;
    return -1;
}

/* The event, and then holds to make up its length. */
static int append(struct text *text, struct track *track, struct event event, int rows)
{
    if (track->rows + rows > MAX_ROWS)
        return text_fail(text, "a phrase or a section has at most %d rows", MAX_ROWS);
    for (int i = 0; i < rows; i++)
        track->events[track->rows++] = i ? (struct event){.kind = EVENT_HOLD} : event;
    return 0;
}

static bool scan_chord(const char **word, struct event *chord)
{
    int root;
    if (!scan_letter(word, &root))
        return false;
    size_t length = strcspn(*word, "/:");
    for (const struct quality *each = qualities; each < qualities + LENGTH(qualities); each++) {
        if (strlen(each->name) != length || strncasecmp(each->name, *word, length) != 0)
            continue;
        *chord = (struct event){.kind = EVENT_CHORD, .count = each->count, .bass = root};
        for (int i = 0; i < each->count; i++)
            chord->values[i] = (root + each->intervals[i] + OCTAVE) % OCTAVE;
        *word += length;
        return !scan_mark(word, '/') || scan_letter(word, &chord->bass);
    }
    return false;
}

static bool scan_pitches(const char **word, struct event *event)
{
    int *value = event->values;
    if (scan_mark(word, 'x')) {
        event->kind = EVENT_VOICING;
        return true;
    }
    if (scan_mark(word, 'r')) {
        event->kind = EVENT_BASS;
        return !scan_whole(word, value) || *value == 3 || *value == 5 || *value == 7 || *value == 8;
    }
    if (scan_whole(word, value)) {
        event->kind = EVENT_ARPEGGIO;
        return --*value >= 0 && *value < MAX_ARPEGGIO;
    }
    event->kind = EVENT_NOTES;
    do {
        if (event->count == MAX_VOICES || !scan_note(word, &event->values[event->count++]))
            return false;
    } while (scan_mark(word, '+'));
    return true;
}

static bool scan_length(const char **word, int *rows)
{
    return !scan_mark(word, ':') || (scan_whole(word, rows) && *rows > 0);
}

static int parse_chord(struct text *text, const char *word, int rows, struct track *track)
{
    struct event chord;
    const char *at = word;
    if (!scan_chord(&at, &chord) || !scan_length(&at, &rows) || *at)
        return text_fail(text, "expected a chord such as F#m7 or C/E:8, not \"%.40s\"", word);
    return append(text, track, chord, rows);
}

/* `rows` is the last length given, which serves for a note that has none. */
static int parse_note(struct text *text, const char *word, int *rows, struct track *track)
{
    const char *at = word;
    struct event event = {.slides = scan_mark(&at, '>')};
    bool known = true;
    if (scan_mark(&at, '-'))
        event.kind = EVENT_REST;
    else if (!scan_mark(&at, '_'))
        known = scan_pitches(&at, &event);
    known = known && scan_length(&at, rows);
    event.stress = scan_mark(&at, '!') ? 1 : -scan_mark(&at, '?');
    bool detached = scan_mark(&at, '.');
    if (!known || *at)
        return text_fail(text, "expected a phrase or a note such as f#4:2, not \"%.40s\"", word);
    if (!*rows)
        return text_fail(text, "a line's first note needs a length, as in \"%.40s:4\"", word);
    int silent = detached ? *rows / 2 : 0;
    if (append(text, track, event, *rows - silent) < 0)
        return -EINVAL;
    return append(text, track, (struct event){.kind = EVENT_REST}, silent);
}

static int parse_drums(struct text *text, const char *word, struct track *track)
{
    for (const char *letter = word; *letter; letter++) {
        struct event hit = {.kind = EVENT_DRUM, .values = {tolower((unsigned char)*letter)}};
        if (*letter != '.' && !isalnum((unsigned char)*letter))
            return text_fail(text, "expected a rhythm or drums such as k.s., not \"%.40s\"", word);
        if (append(text, track, *letter == '.' ? (struct event){.kind = EVENT_HOLD} : hit, 1) < 0)
            return -EINVAL;
    }
    return 0;
}

/* `how` is what follows the phrase's name: ^SEMITONES, then *TIMES, each if need be. */
static int quote(struct text *text, const struct phrase *phrase, const char *how,
                 struct track *track)
{
    int transpose = 0, times = 1, rows = phrase->track.rows;
    const char *at = how;
    if ((scan_mark(&at, '^') && !scan_whole(&at, &transpose)) ||
        (scan_mark(&at, '*') && !scan_whole(&at, &times)) || *at || times < 1)
        return text_fail(text, "expected ^SEMITONES or *TIMES after \"%s\", not \"%.40s\"",
                         phrase->name, how);
    if (phrase->track.kind != track->kind)
        return text_fail(text, "\"%s\" is a %s, and cannot go here", phrase->name,
                         phrase->track.kind == TRACK_DRUMS ? "rhythm" : "phrase");
    for (int i = 0; i < times * rows; i++) {
        struct event event = phrase->track.events[i % rows];
        event.transpose += transpose;
        if (event.transpose < -MAX_TRANSPOSE || event.transpose > MAX_TRANSPOSE)
            return text_fail(text, "a phrase moves by at most %d semitones", MAX_TRANSPOSE);
        if (append(text, track, event, 1) < 0)
            return -EINVAL;
    }
    return 0;
}

int track_parse(struct text *text, const struct phrases *phrases, int bar_rows, struct track *track)
{
    int rows = 0, result;
    track->line = text->line;
    do {
        const char *word;
        if (text_word(text, "something to play", &word) < 0)
            return -EINVAL;
        size_t length = strcspn(word, "^*");
        int phrase = phrases_find(phrases, word, length), over = track->rows % bar_rows;
        if (strcmp(word, "|") == 0)
            result =
                over ? text_fail(text, "a bar line comes %d rows into a bar of %d", over, bar_rows)
                     : 0;
        else if (track->kind == TRACK_CHORDS)
            result = parse_chord(text, word, bar_rows, track);
        else if (phrase >= 0)
            result = quote(text, &phrases->each[phrase], word + length, track);
        else if (track->kind == TRACK_DRUMS)
            result = parse_drums(text, word, track);
        else
            result = parse_note(text, word, &rows, track);
    } while (result == 0 && text_more(text));
    return result;
}
