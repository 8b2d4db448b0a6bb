/* gyrebake sound: one sound of a file, as a WAV. */
#include "bake/commands.h"
#include "bake/sound/bytes.h"
#include "bake/sound/synth.h"

#include <stdlib.h>

enum { HEADER_SIZE = 44, CHUNK_HEAD_SIZE = 8, FORMAT_SIZE = 16, PCM = 1, SAMPLE_SIZE = 2 };

/* Of a sound that loops, only the loop is kept. */
static void write_wav(const void *subject, FILE *file)
{
    const struct recording *recording = subject;
    int count = recording->loop ? recording->loop : recording->length;
    put_text(file, 4, "RIFF");
    put_number(file, 4, HEADER_SIZE - CHUNK_HEAD_SIZE + count * SAMPLE_SIZE);
    put_text(file, 8, "WAVEfmt ");
    put_number(file, 4, FORMAT_SIZE);
    put_number(file, 2, PCM);
    put_number(file, 2, 1); /* channels */
    put_number(file, 4, SOUND_RATE);
    put_number(file, 4, SOUND_RATE * SAMPLE_SIZE);
    put_number(file, 2, SAMPLE_SIZE);
    put_number(file, 2, 8 * SAMPLE_SIZE);
    put_text(file, 4, "data");
    put_number(file, 4, count * SAMPLE_SIZE);
    for (int i = recording->length - count; i < recording->length; i++)
        put_number(file, SAMPLE_SIZE, recording->samples[i]);
}

static int bake_patch(const struct job *job, const struct patches *patches,
                      struct gyre_error *error)
{
    const struct patch *patch = patches_find(patches, job->inputs[1]);
    if (!patch)
        return gyre_fail(error, -EINVAL, "%s: there is no sound \"%.40s\"", patches->file,
                         job->inputs[1]);
    struct recording recording;
    int result = synth_record(patches->file, patch, &recording, error);
    if (result == 0)
        result = job_write(job, write_wav, &recording, error);
    free(recording.samples);
    return result;
}

int bake_sound(const struct job *job, struct gyre_error *error)
{
    struct patches *patches;
    int result = patches_load(job->inputs[0], &patches, error);
    if (result == 0)
        result = bake_patch(job, patches, error);
    free(patches);
    return result;
}
