/* gyrebake music: a song and the instruments that it uses, as an XM module. */
#include "bake/commands.h"
#include "bake/sound/module.h"

#include <stdlib.h>

static int bake_song(const struct job *job, const struct song *song, struct gyre_error *error)
{
    struct module *module = calloc(1, sizeof *module);
    if (!module)
        return gyre_fail(error, -ENOMEM, "%s: out of memory", job->output);
    module->song = song;
    int result = module_arrange(module, error);
    for (int i = 0; result == 0 && i < module->instrument_count; i++) {
        struct instrument *instrument = &module->instruments[i];
        result = synth_record(song->band->file, instrument->patch, &instrument->recording, error);
    }
    if (result == 0)
        result = job_write(job, module_write, module, error);
    for (int i = 0; i < module->instrument_count; i++)
        free(module->instruments[i].recording.samples);
    free(module);
    return result;
}

int bake_music(const struct job *job, struct gyre_error *error)
{
    struct patches *band;
    struct song *song = NULL;
    int result = patches_load(job->inputs[0], &band, error);
    if (result == 0)
        result = song_load(band, job->inputs + 1, job->input_count - 1, &song, error);
    if (result == 0)
        result = bake_song(job, song, error);
    free(song);
    free(band);
    return result;
}
