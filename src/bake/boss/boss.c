#include "bake/boss/boss.h"

#include "bake/boss/sheets.h"
#include "bake/model/solid.h"
#include "bake/paint.h"
#include "support/array.h"
#include "support/text.h"

static const struct sheet {
    const char *name;
    int count;
    int height; /* from a model, as a percentage of its cell; otherwise the tile's side */
    hull_painter *from_model;
    trimming_painter *paint;
} sheets[] = {
    {"hull", 1, 100, paint_hull_afloat, NULL},
    {"sinking", SINKING_FRAMES, 58, paint_hull_sinking, NULL},
    {"foam", FOAM_TILES, 36, NULL, paint_foam},
    {"foam-glow", FOAM_TILES, 44, NULL, paint_foam_mask},
    {"plume", PLUME_TILES, 40, NULL, paint_plume},
    {"flame", FLAME_TILES, 56, NULL, paint_flame},
    {"crater", CRATER_TILES, 48, NULL, paint_crater},
    {"iris", IRIS_TILES, 28, NULL, paint_iris},
};

static int bake_from_model(const struct job *job, const struct sheet *sheet,
                           const struct model *model, struct gyre_error *error)
{
    struct gyre_image *image = NULL, *tile = NULL;
    int height = gyre_max(model->cell * sheet->height / 100, 1);
    int result = job_sheet(job, model->cell, height, sheet->count, &image, error);
    if (result == 0)
        result = job_image(job, model->cell, height, &tile, error);
    for (int i = 0; result == 0 && i < sheet->count; i++) {
        paint_clear(tile);
        result = sheet->from_model(job, model, i, tile, error);
        paint_tile(image, tile, i);
    }
    if (result == 0)
        result = job_save(image, job->output, error);
    gyre_image_destroy(tile);
    gyre_image_destroy(image);
    return result;
}

int bake_boss(const struct job *job, struct gyre_error *error)
{
    const char *names[LENGTH(sheets) + 1] = {NULL};
    for (int i = 0; i < LENGTH(sheets); i++)
        names[i] = sheets[i].name;
    int index = parse_choice(job->inputs[0], "a boss's sheet", names, error);
    if (index < 0)
        return index;
    const struct sheet *sheet = &sheets[index];
    if (job->input_count != (sheet->from_model ? 2 : 1))
        return gyre_fail(error, -EINVAL, "the sheet \"%s\" takes %s model", sheet->name,
                         sheet->from_model ? "a" : "no");
    if (!sheet->from_model) {
        struct tiles tiles = {sheet->height, sheet->height, sheet->count, sheet->paint, NULL};
        return job_save_tiles(job, &tiles, error);
    }
    struct model *model;
    int result = model_load(job->inputs[1], &model, error);
    if (result < 0)
        return result;
    result = bake_from_model(job, sheet, model, error);
    model_destroy(model);
    return result;
}
