/* The layout of an XM file, version 1.04. */
#include "bake/sound/module.h"

#include <math.h>

enum {
    VERSION = 0x104,
    HEADER_SIZE = 276,
    ORDER_SIZE = 256,
    LINEAR_PITCH = 1,
    PATTERN_HEADER_SIZE = 9,
    PACKED = 0x80,
    INSTRUMENT_SIZE = 263,
    SAMPLE_HEADER_SIZE = 40,
    ENVELOPE_POINTS = 12,
    ENVELOPE_ON = 1,
    FULL_FADE = 32767,
    SAMPLE_LOOPS = 1,
    SAMPLE_16_BITS = 0x10,
    MIDDLE_C_RATE = 8363,
    FINE_STEPS = 128, /* to a semitone */
};

/* Lowest byte first. */
static void put_number(FILE *file, int size, uint32_t number)
{
    for (int i = 0; i < size; i++, number >>= 8)
        fputc((uint8_t)number, file);
}

/* Cut to the size, or padded with zeros. */
static void put_text(FILE *file, int size, const char *text)
{
    for (int i = 0; i < size; i++)
        fputc(*text ? *text++ : 0, file);
}

static int ticks_in(const struct song *song, int milliseconds)
{
    return gyre_max(milliseconds * song->tempo * TICKS_PER_BEAT / 60000, 1);
}

/* Trackers expect an even number. */
static int channels_in(const struct song *song)
{
    return (song_channels(song) + 1) & ~1;
}

static void write_header(const struct module *module, FILE *file)
{
    const struct song *song = module->song;
    put_text(file, 17, "Extended Module: ");
    put_text(file, 20, "");
    put_text(file, 1, "\x1a");
    put_text(file, 20, "gyrebake");
    put_number(file, 2, VERSION);
    put_number(file, 4, HEADER_SIZE);
    put_number(file, 2, song->order_count);
    put_number(file, 2, song->loop);
    put_number(file, 2, channels_in(song));
    put_number(file, 2, song->order_count); /* patterns */
    put_number(file, 2, module->instrument_count);
    put_number(file, 2, LINEAR_PITCH);
    put_number(file, 2, TICKS_PER_BEAT / song->beat_rows);
    put_number(file, 2, song->tempo);
    for (int i = 0; i < ORDER_SIZE; i++)
        put_number(file, 1, i < song->order_count ? i : 0);
}

/* A byte that says which fields follow, and then those. Returns the size. */
static int pack_cell(const struct cell *cell, uint8_t *bytes)
{
    const uint8_t fields[] = {cell->note, cell->instrument, cell->volume, cell->effect,
                              cell->parameter};
    int size = 1;
    bytes[0] = PACKED;
    for (size_t i = 0; i < sizeof fields; i++)
        if (fields[i]) {
            bytes[0] |= 1 << i;
            bytes[size++] = fields[i];
        }
    return size;
}

static void write_pattern(const struct module *module, int turn, FILE *file)
{
    uint8_t bytes[MAX_ROWS * MAX_CHANNELS * (1 + sizeof(struct cell))];
    int rows = module->song->order[turn].section->rows, channels = channels_in(module->song);
    int size = 0;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < channels; column++)
            size += pack_cell(&module->patterns[turn][row][column], bytes + size);
    put_number(file, 4, PATTERN_HEADER_SIZE);
    put_number(file, 1, 0);
    put_number(file, 2, rows);
    put_number(file, 2, size);
    fwrite(bytes, 1, size, file);
}

/* A note that fades halves its volume at even steps. Others need a level envelope even so,
 * because without one a key-off cuts a note dead. */
static void write_envelopes(const struct song *song, const struct patch *patch, FILE *file)
{
    enum { HALVINGS = 7, POINT_SIZE = 4 };
    int points = patch->fade ? HALVINGS + 1 : 2;
    for (int i = 0; i < points; i++) {
        put_number(file, 2, i ? gyre_max(ticks_in(song, patch->fade * i / HALVINGS), i) : 0);
        put_number(file, 2, patch->fade ? FULL_VOLUME >> i : FULL_VOLUME);
    }
    put_text(file, (2 * ENVELOPE_POINTS - points) * POINT_SIZE, ""); /* and none for the pan */
    put_number(file, 2, points);
    put_text(file, 6, ""); /* sustain and loop points */
    put_number(file, 2, ENVELOPE_ON);
    put_text(file, 4, ""); /* automatic vibrato */
    put_number(file, 2, FULL_FADE / ticks_in(song, patch->release));
}

static void write_sample(const struct instrument *instrument, FILE *file)
{
    const struct recording *recording = &instrument->recording;
    int tuning = lround(OCTAVE * FINE_STEPS * log2((double)SOUND_RATE / MIDDLE_C_RATE));
    put_number(file, 4, 2 * recording->length);
    put_number(file, 4, recording->loop ? 2 * (recording->length - recording->loop) : 0);
    put_number(file, 4, 2 * recording->loop);
    put_number(file, 1, FULL_VOLUME);
    put_number(file, 1, tuning % FINE_STEPS);
    put_number(file, 1, SAMPLE_16_BITS | (recording->loop ? SAMPLE_LOOPS : 0));
    put_number(file, 1, XM_CENTRE);
    put_number(file, 2, (uint8_t)(tuning / FINE_STEPS + MIDDLE_C - instrument->patch->root));
    put_text(file, 22, instrument->patch->name);
    for (int i = 0; i < recording->length; i++)
        put_number(file, 2, recording->samples[i] - (i ? recording->samples[i - 1] : 0));
}

static void write_instrument(const struct song *song, const struct instrument *instrument,
                             FILE *file)
{
    put_number(file, 4, INSTRUMENT_SIZE);
    put_text(file, 22, instrument->patch->name);
    put_number(file, 1, 0);
    put_number(file, 2, 1); /* samples */
    put_number(file, 4, SAMPLE_HEADER_SIZE);
    put_text(file, XM_LAST_NOTE, ""); /* every note plays the first */
    write_envelopes(song, instrument->patch, file);
    put_text(file, 22, "");
    write_sample(instrument, file);
}

void module_write(const void *subject, FILE *file)
{
    const struct module *module = subject;
    write_header(module, file);
    for (int turn = 0; turn < module->song->order_count; turn++)
        write_pattern(module, turn, file);
    for (int i = 0; i < module->instrument_count; i++)
        write_instrument(module->song, &module->instruments[i], file);
}
