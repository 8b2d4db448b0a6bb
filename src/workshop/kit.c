#include "workshop/kit.h"

#include "support/colours.h"
#include "support/own_craft.h"
#include "support/sheets.h"
#include "workshop/scene.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PANEL_BORDER = 5, MARGIN = 6, PADDING = 8, HINT_GAP = 2 * LETTER_WIDTH };

static int explain(int result, const struct kit *kit, struct gyre_error *error)
{
    if (result < 0)
        gyre_error_set(error, "cannot prepare the art of %s: %s", kit->scene->name,
                       strerror(-result));
    return result;
}

/* `colours` begins with the game's. */
static int make_palette(struct kit *kit, const struct assets *assets,
                        uint32_t colours[GYRE_COLOURS])
{
    const struct workshop_scene *scene = kit->scene;
    /* No sprite can show colour 0, so it is free to be the black behind them. */
    colours[BLACK] = 0x000000;
    int count = scene->add_colours ? scene->add_colours(colours, COLOUR_COUNT) : COLOUR_COUNT;
    int result = 0;
    for (int seat = 0, cut = 0; result == 0 && seat < GYRE_SEATS; seat++)
        if (scene->shows_own_craft && assets->own_craft[seat])
            result =
                own_craft_cut(assets->own_craft[seat], colours, &count, &kit->own_craft[cut++]);
    return result < 0 ? result : gyre_palette_create(colours, count, RAMP_COUNT, &kit->palette);
}

/* Like every baked file, the panel's carries the game's colours. */
static int load_panel_and_palette(struct kit *kit, const struct assets *assets,
                                  struct gyre_error *error)
{
    struct gyre_image *image;
    int result = assets->image(assets, "workshop/panel.png", &image, error);
    if (result < 0)
        return result;
    struct gyre_borders borders = {PANEL_BORDER, PANEL_BORDER, PANEL_BORDER, PANEL_BORDER};
    result = gyre_panel_create(image, gyre_image_area(image), borders, &kit->panel);
    if (result == 0)
        result = make_palette(kit, assets, image->colours);
    gyre_image_destroy(image);
    return explain(result, kit, error);
}

static int load_files(struct kit *kit, const struct assets *assets, struct gyre_error *error)
{
    int result = 0;
    for (int i = 0; result == 0 && i < SCENE_MAX_FILES && kit->scene->files[i].name; i++) {
        struct scene_file file = kit->scene->files[i];
        result = file.tiles ? sheet_load(assets, file.name, file.tiles, &kit->sheets[i], error)
                            : assets->image(assets, file.name, &kit->images[i], error);
    }
    return result;
}

static int prepare(struct kit *kit)
{
    const struct workshop_scene *scene = kit->scene;
    if (scene->room_size && !(kit->room = calloc(1, scene->room_size)))
        return -ENOMEM;
    return scene->prepare ? scene->prepare(kit) : 0;
}

int kit_load(const struct assets *assets, int scene, struct kit **kit, struct gyre_error *error)
{
    struct kit *made = calloc(1, sizeof *made);
    if (!made)
        return gyre_fail(error, -ENOMEM, "out of memory");
    made->scene = workshop_scenes[scene];
    int result;
    if ((result = load_panel_and_palette(made, assets, error)) < 0 ||
        (result = lettering_load(assets, &made->lettering, error)) < 0 ||
        (result = load_files(made, assets, error)) < 0 ||
        (result = explain(prepare(made), made, error)) < 0) {
        kit_destroy(made);
        return result;
    }
    *kit = made;
    return 0;
}

void kit_destroy(struct kit *kit)
{
    if (!kit)
        return;
    free(kit->room);
    gyre_background_destroy(kit->background);
    gyre_clip_destroy(kit->clip);
    gyre_fade_destroy(kit->fade);
    for (int i = 0; i < SCENE_MAX_PICTURES; i++)
        gyre_picture_destroy(kit->pictures[i]);
    for (int i = 0; i < SCENE_MAX_FILES; i++) {
        gyre_sheet_destroy(kit->sheets[i]);
        gyre_image_destroy(kit->images[i]);
    }
    for (int seat = 0; seat < GYRE_SEATS; seat++)
        gyre_sheet_destroy(kit->own_craft[seat]);
    gyre_panel_destroy(kit->panel);
    lettering_destroy(kit->lettering);
    gyre_palette_destroy(kit->palette);
    free(kit);
}

const struct gyre_palette *kit_palette(const struct kit *kit)
{
    return kit->palette;
}

bool kit_leaves_trail(const struct kit *kit)
{
    return kit->scene->leaves_trail;
}

void kit_draw_count(struct gyre_canvas *canvas, const struct kit *kit, const char *label,
                    uint32_t count)
{
    char number[16];
    snprintf(number, sizeof number, "%" PRIu32, count);
    int width = gyre_max(text_width(TEXT_SMALL, label), text_width(TEXT_BIG, number));
    int inside = MARGIN + PADDING, number_y = inside + LETTER_HEIGHT + PADDING / 2;
    gyre_draw_panel(canvas, kit->panel,
                    (struct gyre_rect){MARGIN, MARGIN, width + 2 * PADDING,
                                       number_y + text_height(TEXT_BIG) + PADDING - MARGIN});
    draw_text(canvas, kit->lettering, inside, inside, (struct text_style){0}, label);
    draw_text(canvas, kit->lettering, inside, number_y,
              (struct text_style){.size = TEXT_BIG, .colour = TEXT_GOLD}, number);
}

static int hint_width(struct scene_hint hint)
{
    return text_width(TEXT_SMALL, hint.control) + LETTER_WIDTH +
           text_width(TEXT_SMALL, hint.effect);
}

static void draw_legend(struct gyre_canvas *canvas, const struct kit *kit)
{
    const struct workshop_scene *scene = kit->scene;
    int count = 0, width = -HINT_GAP;
    while (count < SCENE_MAX_HINTS && scene->hints[count].control)
        width += HINT_GAP + hint_width(scene->hints[count++]);
    if (count == 0)
        return;

    int x = (scene->width - width) / 2, y = scene->height - MARGIN - PADDING - LETTER_HEIGHT;
    gyre_draw_panel(canvas, kit->panel,
                    (struct gyre_rect){x - PADDING, y - PADDING + 1, width + 2 * PADDING,
                                       LETTER_HEIGHT + 2 * PADDING - 1});
    for (int i = 0; i < count; i++, x += HINT_GAP) {
        struct scene_hint hint = scene->hints[i];
        draw_text(canvas, kit->lettering, x, y, (struct text_style){.colour = TEXT_GOLD},
                  hint.control);
        x += hint_width(hint);
        draw_text(canvas, kit->lettering, x, y, (struct text_style){.align = TEXT_RIGHT},
                  hint.effect);
    }
}

void kit_draw(const struct kit *kit, const struct workshop *workshop, struct gyre_canvas *canvas)
{
    kit->scene->draw(canvas, kit, workshop->state);
    draw_legend(canvas, kit);
}
