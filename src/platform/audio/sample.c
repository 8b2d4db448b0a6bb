#include "platform/audio/sample.h"

#include "support/wav.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TAPER = SAMPLE_RATE / 1000 };

/* Returns the sample's length, or 0 if the header is not a sample's. */
static int read_header(FILE *file)
{
    struct wav_header header;
    if (fread(&header, sizeof header, 1, file) != 1)
        return 0;
    uint32_t length = header.data_bytes / sizeof(int16_t);
    struct wav_header plain = wav_header(1, SAMPLE_RATE, length);
    bool fits = length <= SAMPLE_MAX_SECONDS * SAMPLE_RATE;
    return fits && memcmp(&header, &plain, sizeof plain) == 0 ? (int)length : 0;
}

static int read_sample(FILE *file, const char *path, struct sample *sample,
                       struct gyre_error *error)
{
    sample->length = read_header(file);
    if (!sample->length)
        return gyre_fail(error, -EINVAL, "%s: expected a mono 16-bit WAV at %d Hz, of up to %d s",
                         path, SAMPLE_RATE, SAMPLE_MAX_SECONDS);
    sample->values = calloc(sample->length + SAMPLE_OVERRUN, sizeof *sample->values);
    if (!sample->values)
        return gyre_fail(error, -ENOMEM, "out of memory");
    if (fread(sample->values, sample->length * sizeof *sample->values, 1, file) != 1)
        return gyre_fail(error, -EINVAL, "%s: it is shorter than its header says", path);
    return 0;
}

static void smooth_end(struct sample *sample)
{
    int16_t *end = sample->values + sample->length;
    if (sample->loops)
        for (int i = 0; i < SAMPLE_OVERRUN; i++)
            end[i] = sample->values[i];
    else
        for (int i = 1; i < TAPER && i <= sample->length; i++)
            end[-i] = end[-i] * i / TAPER;
}

int sample_load(const char *path, bool loops, struct sample *sample, struct gyre_error *error)
{
    *sample = (struct sample){.loops = loops};
    FILE *file = fopen(path, "re");
    if (!file)
        return gyre_fail(error, -errno, "%s: %m", path);
    int result = read_sample(file, path, sample, error);
    fclose(file);
    if (result < 0)
        sample_release(sample);
    else
        smooth_end(sample);
    return result;
}

void sample_release(struct sample *sample)
{
    free(sample->values);
    sample->values = NULL;
}
