#include "bake/sound/patch.h"

#include "bake/job.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

enum { MAX_HERTZ = 11000, MAX_WOBBLE_HERTZ = 200, USUAL_RELEASE = 60 };

/* The waves come first, then a layer's settings, then a whole sound's. */
enum keyword {
    KEY_PITCH = WAVE_COUNT,
    KEY_TIMES,
    KEY_CHORUS,
    KEY_FM,
    KEY_NOTES,
    KEY_AT,
    KEY_GAIN,
    KEY_ATTACK,
    KEY_HOLD,
    KEY_DECAY,
    KEY_LOWPASS,
    KEY_BANDPASS,
    KEY_HIGHPASS,
    KEY_RESONANCE,
    KEY_DRIVE,
    KEY_VIBRATO,
    KEY_TREMOLO,
    KEY_CHOP,
    KEY_SWAY,
    KEY_PEAK,
    KEY_ROOT,
    KEY_LOOP,
    KEY_SQUASH,
    KEY_ECHO,
    KEY_ROOM,
    KEY_FADE,
    KEY_RELEASE
};

static const char *const keywords[] = {
    "sine",    "triangle", "saw",     "square",   "pulse",    "metal",     "noise",  "crackle",
    "pitch",   "times",    "chorus",  "fm",       "notes",    "at",        "gain",   "attack",
    "hold",    "decay",    "lowpass", "bandpass", "highpass", "resonance", "drive",  "vibrato",
    "tremolo", "chop",     "sway",    "peak",     "root",     "loop",      "squash", "echo",
    "room",    "fade",     "release", NULL};

/* What a curve's values are. A frequency may be given as a note. */
struct measure {
    const char *what;
    int low, high;
    bool frequency;
    bool together; /* whether two may have one time */
};

static const struct measure frequencies = {"a note or hertz", 1, MAX_HERTZ, true, false};
static const struct measure notes = {"a note or hertz", 1, MAX_HERTZ, true, true};
static const struct measure gains = {"a gain", 0, 4, false, false};
static const struct measure depths = {"a depth", 0, 20, false, false};

/* Whether the next word is a number or a note, and so no keyword. */
static bool value_follows(const struct text *text)
{
    const char *word = text->words;
    int note;
    return text_more(text) && (!isalpha((unsigned char)*word) || scan_note(&word, &note));
}

static bool scan_value(const char **word, const struct measure *measure, float *value)
{
    int note;
    if (measure->frequency && scan_note(word, &note))
        *value = note_hertz(note);
    else if (!scan_decimal(word, value))
        return false;
    return *value >= measure->low && *value <= measure->high;
}

static int add_point(struct text *text, struct curve *curve, struct curve_point point,
                     bool together)
{
    if (curve->count == MAX_POINTS)
        return text_fail(text, "a setting has at most %d values", MAX_POINTS);
    if (point.time < 0 || point.time > MAX_SOUND_MS)
        return text_fail(text, "a time is from 0 to %d ms, not %g", MAX_SOUND_MS, point.time);
    float last = curve->count ? curve->points[curve->count - 1].time : -1;
    if (point.time < last || (point.time == last && !together))
        return text_fail(text, "the times must rise, but %g ms follows %g", point.time, last);
    curve->points[curve->count++] = point;
    return 0;
}

static int parse_curve(struct text *text, const struct measure *measure, struct curve *curve)
{
    curve->count = 0;
    do {
        const char *word;
        struct curve_point point = {0};
        if (text_word(text, measure->what, &word) < 0)
            return -EINVAL;
        const char *at = word;
        if (!scan_value(&at, measure, &point.value) ||
            (scan_mark(&at, '@') && !scan_decimal(&at, &point.time)) || *at)
            return text_fail(text, "expected %s (from %d to %d) and perhaps @MS, not \"%.40s\"",
                             measure->what, measure->low, measure->high, word);
        if (add_point(text, curve, point, measure->together) < 0)
            return -EINVAL;
    } while (value_follows(text));
    return 0;
}

static int parse_time(struct text *text, float *time)
{
    return notation_number(text, "a time in ms", 0, MAX_SOUND_MS, time);
}

static int parse_starts(struct text *text, struct curve *strikes)
{
    strikes->count = 0;
    do {
        struct curve_point start = {0};
        if (parse_time(text, &start.time) < 0 || add_point(text, strikes, start, false) < 0)
            return -EINVAL;
    } while (value_follows(text));
    return 0;
}

static int parse_wobble(struct text *text, const char *depth, int most, struct wobble *wobble)
{
    if (notation_number(text, "a rate in hertz", 0, MAX_WOBBLE_HERTZ, &wobble->hertz) < 0)
        return -EINVAL;
    return notation_number(text, depth, 0, most, &wobble->depth);
}

static int parse_layer_setting(struct text *text, enum keyword keyword, struct layer *layer)
{
    switch (keyword) {
    case KEY_PITCH:
        return parse_curve(text, &frequencies, &layer->pitch);
    case KEY_TIMES:
        return notation_number(text, "a ratio", 0, 16, &layer->times);
    case KEY_CHORUS:
        return notation_number(text, "cents", 0, 100, &layer->chorus);
    case KEY_FM:
        if (notation_number(text, "a ratio", 0, 16, &layer->fm_ratio) < 0)
            return -EINVAL;
        return parse_curve(text, &depths, &layer->fm_depth);
    case KEY_NOTES:
        return parse_curve(text, &notes, &layer->strikes);
    case KEY_AT:
        return parse_starts(text, &layer->strikes);
    case KEY_GAIN:
        return parse_curve(text, &gains, &layer->gain);
    case KEY_ATTACK:
        return parse_time(text, &layer->attack);
    case KEY_HOLD:
        return parse_time(text, &layer->hold);
    case KEY_DECAY:
        return parse_time(text, &layer->decay);
    case KEY_RESONANCE:
        return notation_number(text, "a resonance", 1, 40, &layer->resonance);
    case KEY_DRIVE:
        return notation_number(text, "a drive", 1, 20, &layer->drive);
    case KEY_VIBRATO:
        return parse_wobble(text, "semitones", OCTAVE, &layer->vibrato);
    case KEY_TREMOLO:
        return parse_wobble(text, "a depth", 1, &layer->tremolo);
    case KEY_CHOP:
        return parse_wobble(text, "a sharpness", 20, &layer->chop);
    case KEY_SWAY:
        return parse_wobble(text, "octaves", 3, &layer->sway);
    default:
        return parse_curve(text, &frequencies, &layer->cutoffs[keyword - KEY_LOWPASS]);
    }
}

static int parse_reflection(struct text *text, float *time, float *level)
{
    if (notation_number(text, "a time in ms", 1, MAX_SOUND_MS, time) < 0)
        return -EINVAL;
    return notation_number(text, "a level", 0, 1, level);
}

static int parse_sound_setting(struct text *text, enum keyword keyword, struct patch *patch)
{
    switch (keyword) {
    case KEY_PEAK:
        return notation_number(text, "a peak in dB", -48, -1, &patch->peak);
    case KEY_ROOT:
        return notation_note(text, &patch->root);
    case KEY_LOOP:
        return text_int(text, "a loop in ms", MIN_LOOP_MS, patch->length - MIN_LOOP_MS,
                        &patch->loop);
    case KEY_SQUASH:
        return notation_number(text, "a drive", 1, 20, &patch->squash);
    case KEY_ECHO:
        return parse_reflection(text, &patch->echo_time, &patch->echo_level);
    case KEY_ROOM:
        return parse_reflection(text, &patch->room_time, &patch->room_level);
    case KEY_FADE:
        return text_int(text, "a time in ms", 1, MAX_SOUND_MS, &patch->fade);
    default:
        return text_int(text, "a time in ms", 1, MAX_SOUND_MS, &patch->release);
    }
}

static int parse_setting(struct text *text, struct patch *patch)
{
    int keyword = text_choice(text, "a wave or a setting", keywords);
    if (keyword < 0)
        return keyword;
    if (keyword >= KEY_PEAK)
        return parse_sound_setting(text, keyword, patch);
    if (keyword >= WAVE_COUNT) {
        if (!patch->layer_count)
            return text_fail(text, "%s needs a wave before it", keywords[keyword]);
        return parse_layer_setting(text, keyword, &patch->layers[patch->layer_count - 1]);
    }
    if (patch->layer_count == MAX_LAYERS)
        return text_fail(text, "a sound has at most %d layers", MAX_LAYERS);
    patch->layers[patch->layer_count++] =
        (struct layer){.wave = keyword, .strikes.count = 1, .times = 1, .attack = 1};
    return 0;
}

static int begin_patch(struct text *text, struct patches *patches)
{
    if (patches->count == MAX_PATCHES)
        return text_fail(text, "a file has at most %d sounds", MAX_PATCHES);
    struct patch *patch = &patches->each[patches->count];
    *patch =
        (struct patch){.line = text->line, .root = MIDDLE_C, .peak = -1, .release = USUAL_RELEASE};
    if (notation_name(text, "a name", patch->name) < 0)
        return -EINVAL;
    if (patches_find(patches, patch->name))
        return text_fail(text, "there is already a sound \"%s\"", patch->name);
    patches->count++;
    return text_int(text, "a length in ms", 2 * MIN_LOOP_MS, MAX_SOUND_MS, &patch->length);
}

static int parse_patches(struct text *text, struct patches *patches)
{
    while (notation_next_line(text)) {
        if (text_take(text, "sound") && begin_patch(text, patches) < 0)
            return -EINVAL;
        if (!patches->count)
            return text_fail(text, "expected \"sound NAME LENGTH\" first");
        while (text_more(text))
            if (parse_setting(text, &patches->each[patches->count - 1]) < 0)
                return -EINVAL;
    }
    return patches->count ? 0 : text_fail(text, "the file has no sounds");
}

int patches_load(const char *path, struct patches **patches, struct gyre_error *error)
{
    char *contents;
    *patches = calloc(1, sizeof **patches);
    if (!*patches)
        return gyre_fail(error, -ENOMEM, "%s: out of memory", path);
    (*patches)->file = path;
    if (job_read(path, &contents, error) < 0)
        return -EINVAL;
    struct text text = text_open(path, contents, error);
    int result = parse_patches(&text, *patches);
    free(contents);
    return result;
}

const struct patch *patches_find(const struct patches *patches, const char *name)
{
    for (int i = 0; i < patches->count; i++)
        if (strcasecmp(patches->each[i].name, name) == 0)
            return &patches->each[i];
    return NULL;
}
