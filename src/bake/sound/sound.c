/* gyrebake sound: one sound of a file, as a WAV. */
#include "bake/commands.h"
#include "bake/sound/synth.h"
#include "support/wav.h"

#include <stdlib.h>

/* Of a sound that loops, only the loop is kept. */
static void write_wav(const void *subject, FILE *file)
{
    const struct recording *recording = subject;
    int count = recording->loop ? recording->loop : recording->length;
    struct wav_header header = wav_header(1, SOUND_RATE, count);
    fwrite(&header, sizeof header, 1, file);
    fwrite(recording->samples + recording->length - count, sizeof(int16_t), count, file);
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
