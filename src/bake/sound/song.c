#include "bake/sound/song.h"

#include "bake/job.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MIN_TEMPO = 32, MAX_TEMPO = 255, MAX_BEATS = 12, MAX_BEAT_ROWS = 8, MAX_VIBRATO = 15 };
enum { USUAL_TEMPO = 120, USUAL_BEATS = 4, USUAL_BEAT_ROWS = 4 };

enum statement { TEMPO, METRE, DRUM, PART, PHRASE, RHYTHM, SECTION, CHORDS, ORDER, LOOP };

static const char *const statements[] = {"tempo",   "metre",  "drum",  "part", "phrase", "rhythm",
                                         "section", "chords", "order", "loop", NULL};

int song_channels(const struct song *song)
{
    int count = 0;
    for (int i = 0; i < song->part_count; i++)
        count += part_channels(&song->parts[i]);
    return count;
}

static int parse_metre(struct text *text, struct song *song)
{
    int beats;
    if (song->section_count)
        return text_fail(text, "the metre must come before the sections");
    if (text_int(text, "beats to a bar", 1, MAX_BEATS, &beats) < 0 ||
        text_int(text, "rows to a beat", 2, MAX_BEAT_ROWS, &song->beat_rows) < 0)
        return -EINVAL;
    if (TICKS_PER_BEAT % song->beat_rows)
        return text_fail(text, "a beat has 2, 3, 4, 6 or 8 rows, not %d", song->beat_rows);
    song->bar_rows = beats * song->beat_rows;
    return 0;
}

/* A drum takes only the first three. */
static int parse_option(struct text *text, struct part *part, bool drum)
{
    enum { VOLUME, PAN, TRANSPOSE, VOICES, SPREAD, LOW, VIBRATO, ECHO };
    static const char *const for_drums[] = {"volume", "pan", "transpose", NULL};
    static const char *const for_notes[] = {"volume", "pan",     "transpose", "voices", "spread",
                                            "low",    "vibrato", "echo",      NULL};
    switch (text_choice(text, "an option", drum ? for_drums : for_notes)) {
    case VOLUME:
        return text_int(text, "a volume", 0, FULL_VOLUME, &part->player.volume);
    case PAN:
        return text_int(text, "a pan", -PAN_RIGHT, PAN_RIGHT, &part->player.pan);
    case TRANSPOSE:
        return text_int(text, "semitones", -MAX_TRANSPOSE, MAX_TRANSPOSE, &part->player.transpose);
    case VOICES:
        return text_int(text, "a count of voices", 1, MAX_VOICES, &part->voices);
    case SPREAD:
        return text_int(text, "a spread", -PAN_RIGHT, PAN_RIGHT, &part->spread);
    case LOW:
        return notation_note(text, &part->low);
    case VIBRATO:
        return text_int(text, "a depth", 0, MAX_VIBRATO, &part->vibrato);
    case ECHO:
        if (text_int(text, "rows of delay", 1, MAX_ROWS, &part->echo_rows) < 0)
            return -EINVAL;
        return text_int(text, "a percentage", 1, 100, &part->echo_percent);
    default:
        return -EINVAL;
    }
}

static int parse_instrument(struct text *text, const struct song *song, const struct patch **patch)
{
    const char *name;
    if (text_word(text, "an instrument", &name) < 0)
        return -EINVAL;
    *patch = patches_find(song->band, name);
    return *patch ? 0 : text_fail(text, "%s has no sound \"%.40s\"", song->band->file, name);
}

static int parse_drum(struct text *text, struct song *song)
{
    const char *letter;
    struct part drum = {.player.volume = FULL_VOLUME};
    if (text_word(text, "a drum's letter", &letter) < 0)
        return -EINVAL;
    if (!isalnum((unsigned char)*letter) || letter[1])
        return text_fail(text, "expected one letter or digit, not \"%.40s\"", letter);
    if (parse_instrument(text, song, &drum.player.patch) < 0)
        return -EINVAL;
    while (text_more(text))
        if (parse_option(text, &drum, true) < 0)
            return -EINVAL;
    song->drums[tolower(*letter)] = drum.player;
    return 0;
}

static int parse_part(struct text *text, struct song *song)
{
    struct part part = {.player.volume = FULL_VOLUME, .voices = 1, .low = MIDDLE_C};
    struct gyre_error no_statement;
    if (notation_name(text, "a part's name", part.name) < 0)
        return -EINVAL;
    bool taken = parse_choice(part.name, "", statements, &no_statement) >= 0;
    for (int i = 0; i < song->part_count; i++)
        taken |= strcasecmp(song->parts[i].name, part.name) == 0;
    if (taken)
        return text_fail(text, "\"%s\" is already a part or a statement", part.name);
    bool drums = text_take(text, "drums");
    if (!drums && parse_instrument(text, song, &part.player.patch) < 0)
        return -EINVAL;
    while (text_more(text))
        if (parse_option(text, &part, drums) < 0)
            return -EINVAL;
    if (song_channels(song) + part_channels(&part) > MAX_CHANNELS)
        return text_fail(text, "a song has at most %d channels, counting voices and echoes",
                         MAX_CHANNELS);
    song->parts[song->part_count++] = part;
    return 0;
}

static int parse_track(struct text *text, const struct song *song, struct track *track)
{
    if (track_parse(text, &song->phrases, song->bar_rows, track) < 0)
        return -EINVAL;
    for (const struct event *event = track->events; event < track->events + track->rows; event++)
        if (event->kind == EVENT_DRUM && !song->drums[event->values[0]].patch)
            return text_fail(text, "a word here is no rhythm, and there is no drum '%c'",
                             event->values[0]);
    return 0;
}

/* Lines that name the newest phrase again make it longer. */
static int parse_phrase(struct text *text, struct song *song, enum track_kind kind)
{
    struct phrases *phrases = &song->phrases;
    char name[NAME_SIZE];
    if (notation_name(text, "a name", name) < 0)
        return -EINVAL;
    int index = phrases_find(phrases, name, strlen(name));
    if (index >= 0 && (index < phrases->count - 1 || phrases->each[index].track.kind != kind))
        return text_fail(text, "there is already a phrase or rhythm \"%s\"", name);
    if (index < 0) {
        if (phrases->count == MAX_PHRASES)
            return text_fail(text, "a song has at most %d phrases and rhythms", MAX_PHRASES);
        index = phrases->count;
        memcpy(phrases->each[index].name, name, sizeof name);
        phrases->each[index].track.kind = kind;
    }
    int result = parse_track(text, song, &phrases->each[index].track);
    phrases->count = index + 1;
    return result;
}

static const struct section *find_section(const struct song *song, const char *name, size_t length)
{
    for (const struct section *each = song->sections; each < song->sections + song->section_count;
         each++)
        if (strlen(each->name) == length && strncasecmp(each->name, name, length) == 0)
            return each;
    return NULL;
}

/* The tracks of a section that is like another have no line, until they are replaced. */
static int parse_section(struct text *text, struct song *song)
{
    char name[NAME_SIZE], other[NAME_SIZE];
    if (song->section_count == MAX_SECTIONS)
        return text_fail(text, "a song has at most %d sections", MAX_SECTIONS);
    if (notation_name(text, "a section's name", name) < 0)
        return -EINVAL;
    if (find_section(song, name, strlen(name)))
        return text_fail(text, "there is already a section \"%s\"", name);
    struct section *section = &song->sections[song->section_count];
    if (text_take(text, "like")) {
        if (notation_name(text, "a section's name", other) < 0)
            return -EINVAL;
        const struct section *model = find_section(song, other, strlen(other));
        if (!model)
            return text_fail(text, "no section above is called \"%s\"", other);
        *section = *model;
        section->chords.line = 0;
        for (int i = 0; i < song->part_count; i++)
            section->tracks[i].line = 0;
    } else {
        if (text_int(text, "a count of bars", 1, MAX_ROWS / song->bar_rows, &section->rows) < 0)
            return -EINVAL;
        section->rows *= song->bar_rows;
    }
    memcpy(section->name, name, sizeof name);
    section->file = text->name;
    section->line = text->line;
    song->section_count++;
    return 0;
}

/* `part` is -1 for the chords. */
static int parse_playing(struct text *text, struct song *song, int part)
{
    if (!song->section_count || song->sections[song->section_count - 1].file != text->name)
        return text_fail(text, "this needs a section line before it");
    struct section *section = &song->sections[song->section_count - 1];
    struct track *track = part < 0 ? &section->chords : &section->tracks[part];
    if (part < 0)
        track->kind = TRACK_CHORDS;
    else
        track->kind = song->parts[part].player.patch ? TRACK_NOTES : TRACK_DRUMS;
    if (track->kind == TRACK_NOTES && text_take(text, "on"))
        return parse_instrument(text, song, &section->patches[part]);
    if (!track->line)
        track->rows = 0;
    return parse_track(text, song, track);
}

static int parse_order(struct text *text, struct song *song)
{
    do {
        const char *word;
        if (text_word(text, "a section", &word) < 0)
            return -EINVAL;
        const char *at = word + strcspn(word, "^");
        struct turn turn = {find_section(song, word, at - word), 0};
        if (!turn.section)
            return text_fail(text, "no section above is called \"%.40s\"", word);
        if (scan_mark(&at, '^') &&
            (!scan_whole(&at, &turn.transpose) || *at || abs(turn.transpose) > OCTAVE))
            return text_fail(text, "expected SECTION^SEMITONES (within +-%d), not \"%.40s\"",
                             OCTAVE, word);
        if (song->order_count == MAX_ORDER)
            return text_fail(text, "a song plays at most %d sections", MAX_ORDER);
        song->order[song->order_count++] = turn;
    } while (text_more(text));
    return 0;
}

static int parse_statement(struct text *text, struct song *song)
{
    for (int i = 0; i < song->part_count; i++)
        if (text_take(text, song->parts[i].name))
            return parse_playing(text, song, i);
    int statement = text_choice(text, "a part's name or a statement", statements);
    if (song->loops && (statement == ORDER || statement == LOOP))
        return text_fail(text, "nothing can be played after the loop");
    switch (statement) {
    case TEMPO:
        return text_int(text, "beats a minute", MIN_TEMPO, MAX_TEMPO, &song->tempo);
    case METRE:
        return parse_metre(text, song);
    case DRUM:
        return parse_drum(text, song);
    case PART:
        return parse_part(text, song);
    case PHRASE:
        return parse_phrase(text, song, TRACK_NOTES);
    case RHYTHM:
        return parse_phrase(text, song, TRACK_DRUMS);
    case SECTION:
        return parse_section(text, song);
    case CHORDS:
        return parse_playing(text, song, -1);
    case LOOP:
        song->loops = true;
        song->loop = song->order_count;
        return parse_order(text, song);
    case ORDER:
        return parse_order(text, song);
    default:
        return -EINVAL;
    }
}

static int parse_file(struct song *song, const char *path, bool last, struct gyre_error *error)
{
    char *contents;
    int result = job_read(path, &contents, error);
    if (result < 0)
        return result;
    struct text text = text_open(path, contents, error);
    while (result == 0 && notation_next_line(&text))
        result = parse_statement(&text, song) < 0 ? -EINVAL : text_end_line(&text);
    if (result == 0 && last && (!song->order_count || !song->part_count))
        result = text_fail(&text, "the song needs a part, and an order or a loop");
    free(contents);
    return result;
}

int song_load(const struct patches *band, char *const *paths, int count, struct song **song,
              struct gyre_error *error)
{
    struct song *made = *song = calloc(1, sizeof *made);
    if (!made)
        return gyre_fail(error, -ENOMEM, "%s: out of memory", paths[0]);
    made->band = band;
    made->tempo = USUAL_TEMPO;
    made->beat_rows = USUAL_BEAT_ROWS;
    made->bar_rows = USUAL_BEATS * USUAL_BEAT_ROWS;
    int result = 0;
    for (int i = 0; result == 0 && i < count; i++)
        result = parse_file(made, paths[i], i == count - 1, error);
    return result;
}
