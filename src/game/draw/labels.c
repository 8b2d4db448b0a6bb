/* Words that pop up in play, placed so that none is printed over another. */
#include "game/draw/hud.h"
#include "game/draw/scene.h"

#include <stdlib.h>

enum { SIDE_MARGIN = 4, BOTTOM_MARGIN = 38, PADDING = 2, FURTHEST_MOVE = 34 };

static const struct gyre_rect *blocker_of(const struct labels *labels, struct gyre_rect place)
{
    for (int i = 0; labels && i < labels->count; i++) {
        const struct gyre_rect *other = &labels->taken[i];
        if (place.x < other->x + other->width && other->x < place.x + place.width &&
            place.y < other->y + other->height && other->y < place.y + place.height)
            return other;
    }
    return NULL;
}

void reserve_from_labels(const struct scene *scene, struct gyre_rect place)
{
    if (scene->labels && scene->labels->count < MAX_LABELS)
        scene->labels->taken[scene->labels->count++] = place;
}

/* The top of the first free place above (-1) or below (1). */
static int slide_clear(const struct labels *labels, struct gyre_rect place, int way)
{
    for (const struct gyre_rect *other; (other = blocker_of(labels, place));)
        place.y = way < 0 ? other->y - place.height : other->y + other->height;
    return place.y;
}

void put_label(const struct scene *scene, enum text_size size, enum text_colour colour,
               struct gyre_vec at, const char *text)
{
    const struct camera *camera = &scene->game->camera;
    at = gyre_vec_add(scene->wraps ? camera_keep(camera, at, 0) : at, scene->game->shake);
    int reach = text_width(size, text) / 2 + SIDE_MARGIN, height = text_height(size);
    int highest = hud_layout(scene).depth + 1, lowest = camera->height - BOTTOM_MARGIN - height;
    int x = gyre_clamp(gyre_round(at.x), reach, camera->width - reach);
    int y = gyre_clamp(gyre_round(at.y) - height / 2, highest, lowest);

    struct gyre_rect place = {x - reach + PADDING, y, 2 * (reach - PADDING), height + 2 * PADDING};
    int above = slide_clear(scene->labels, place, -1), below = slide_clear(scene->labels, place, 1);
    place.y = above >= highest && (y - above <= below - y || below > lowest) ? above : below;
    if (abs(place.y - y) > FURTHEST_MOVE || place.y > lowest)
        return;
    reserve_from_labels(scene, place);
    draw_text(scene->canvas, art_lettering(scene->art), x, place.y,
              (struct text_style){size, colour, TEXT_CENTRE}, text);
}
