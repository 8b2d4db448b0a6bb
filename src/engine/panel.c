#include <gyre/panel.h>

#include "engine/sprite_private.h"

#include <errno.h>
#include <stdlib.h>

enum { FIRST, MIDDLE, LAST, SLICES };

/* A middle slice is repeated to at least this ahead of time, so that a thin one draws quickly. */
enum { LEAST_REPEAT = 64 };

/* One axis of the panel. */
struct slicing {
    int starts[SLICES], sizes[SLICES]; /* in the image */
    int drawn[SLICES];                 /* the sizes as sprites */
};

struct gyre_panel {
    struct slicing across, down;
    struct gyre_sprite *pieces[SLICES][SLICES]; /* NULL where a border is 0 */
};

static struct slicing slice(int start, int size, int first, int last)
{
    int middle = size - first - last;
    return (struct slicing){{start, start + first, start + size - last},
                            {first, middle, last},
                            {first, (LEAST_REPEAT + middle - 1) / middle * middle, last}};
}

static int cut_piece(struct gyre_panel *panel, const struct gyre_image *image, int row, int column)
{
    const struct slicing *across = &panel->across, *down = &panel->down;
    struct gyre_rect area = {0, 0, across->drawn[column], down->drawn[row]};
    if (area.width == 0 || area.height == 0)
        return 0;
    struct gyre_image *piece;
    int result = gyre_image_create(area.width, area.height, &piece);
    if (result < 0)
        return result;
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            piece->pixels[y * area.width + x] =
                image->pixels[(down->starts[row] + y % down->sizes[row]) * image->width +
                              across->starts[column] + x % across->sizes[column]];
    result = gyre_sprite_create(piece, area, 0, 0, &panel->pieces[row][column]);
    gyre_image_destroy(piece);
    return result;
}

int gyre_panel_create(const struct gyre_image *image, struct gyre_rect area,
                      struct gyre_borders borders, struct gyre_panel **panel)
{
    if (!is_sprite_area(image, area) || borders.left < 0 || borders.top < 0 || borders.right < 0 ||
        borders.bottom < 0 || borders.left >= area.width - borders.right ||
        borders.top >= area.height - borders.bottom)
        return -EINVAL;
    struct gyre_panel *made = calloc(1, sizeof *made);
    if (!made)
        return -ENOMEM;
    made->across = slice(area.x, area.width, borders.left, borders.right);
    made->down = slice(area.y, area.height, borders.top, borders.bottom);

    for (int i = 0; i < SLICES * SLICES; i++) {
        int result = cut_piece(made, image, i / SLICES, i % SLICES);
        if (result < 0) {
            gyre_panel_destroy(made);
            return result;
        }
    }
    *panel = made;
    return 0;
}

void gyre_panel_destroy(struct gyre_panel *panel)
{
    for (int i = 0; panel && i < SLICES * SLICES; i++)
        gyre_sprite_destroy(panel->pieces[i / SLICES][i % SLICES]);
    free(panel);
}

/* Where a slice goes along one axis, and where one of its repeats begins. */
struct stretch {
    int start, size, anchor;
};

static struct stretch stretch_of(const struct slicing *slicing, int which, int start, int size)
{
    int first = slicing->sizes[FIRST], last = slicing->sizes[LAST];
    if (first + last > size) {
        first = size * first / (first + last);
        last = size - first;
    }
    if (which == FIRST)
        return (struct stretch){start, first, start};
    if (which == MIDDLE)
        return (struct stretch){start + first, size - first - last, start + first};
    return (struct stretch){start + size - last, last, start + size - slicing->sizes[LAST]};
}

static void draw_piece(struct gyre_canvas *canvas, const struct gyre_panel *panel,
                       struct gyre_rect rect, int row, int column)
{
    struct stretch across = stretch_of(&panel->across, column, rect.x, rect.width);
    struct stretch down = stretch_of(&panel->down, row, rect.y, rect.height);
    int width = panel->across.drawn[column], height = panel->down.drawn[row];

    struct canvas_state outer = canvas->state;
    gyre_clip_to(canvas, (struct gyre_rect){across.start, down.start, across.size, down.size});
    struct bounds seen = canvas->state.clip;
    if (seen.left < seen.right)
        for (int y = seen.top - (seen.top - down.anchor) % height; y < seen.bottom; y += height)
            for (int x = seen.left - (seen.left - across.anchor) % width; x < seen.right;
                 x += width)
                gyre_draw_sprite(canvas, panel->pieces[row][column], x, y);
    canvas->state = outer;
}

void gyre_draw_panel(struct gyre_canvas *canvas, const struct gyre_panel *panel,
                     struct gyre_rect rect)
{
    for (int i = 0; rect.width > 0 && rect.height > 0 && i < SLICES * SLICES; i++)
        draw_piece(canvas, panel, rect, i / SLICES, i % SLICES);
}
