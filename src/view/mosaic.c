#include "view/mosaic.h"

#include <chafa.h>
#include <stdlib.h>

/* More cells than this show no more of a canvas, and cost time and bytes. */
enum { MAX_COLUMNS = 320, MAX_ROWS = 160 };
/* The difference in red, green and blue together that goes unnoticed in a moving picture. */
enum { UNNOTICED = 24 };
enum { NO_PEN = -1 };

struct cell {
    gunichar block;  /* 0 where nothing has been drawn */
    int front, back; /* pens: 0xRRGGBB in full colour, otherwise the terminal's numbers */
};

struct mosaic {
    enum mosaic_colours colours;
    ChafaCanvas *canvas;
    struct gyre_rect place; /* in cells */
    struct cell *shown;
    uint8_t *rgb;
};

/* Where the terminal's cursor is, and its pens. */
struct cursor {
    GString *output;
    int x, y, front, back;
};

enum mosaic_colours mosaic_detect_colours(void)
{
    const char *kind = getenv("TERM"), *depth = getenv("COLORTERM");
    if (!g_strcmp0(depth, "truecolor") || !g_strcmp0(depth, "24bit"))
        return MOSAIC_FULL;
    /* SSH passes only TERM on. Terminals with fewer colours claim xterm-256color too. */
    if (kind && g_regex_match_simple("direct|kitty|ghostty|foot|alacritty|wezterm", kind, 0, 0))
        return MOSAIC_FULL;
    return kind && g_regex_match_simple("^(linux|vt|ansi)", kind, 0, 0) ? MOSAIC_16 : MOSAIC_256;
}

static ChafaCanvas *create_canvas(int columns, int rows, enum mosaic_colours colours)
{
    static const ChafaCanvasMode modes[] = {[MOSAIC_FULL] = CHAFA_CANVAS_MODE_TRUECOLOR,
                                            [MOSAIC_256] = CHAFA_CANVAS_MODE_INDEXED_240,
                                            [MOSAIC_16] = CHAFA_CANVAS_MODE_INDEXED_16};
    /* The Linux console's fonts have half blocks, but no quarters. */
    ChafaSymbolMap *blocks = chafa_symbol_map_new();
    chafa_symbol_map_add_by_tags(blocks, CHAFA_SYMBOL_TAG_SPACE | CHAFA_SYMBOL_TAG_HALF);
    if (colours != MOSAIC_16)
        chafa_symbol_map_add_by_tags(blocks, CHAFA_SYMBOL_TAG_QUAD);

    ChafaCanvasConfig *config = chafa_canvas_config_new();
    chafa_canvas_config_set_geometry(config, columns, rows);
    chafa_canvas_config_set_canvas_mode(config, modes[colours]);
    chafa_canvas_config_set_symbol_map(config, blocks);
    /* It would stretch each frame's contrast on its own, which flickers. */
    chafa_canvas_config_set_preprocessing_enabled(config, FALSE);
    ChafaCanvas *canvas = chafa_canvas_new(config);
    chafa_canvas_config_unref(config);
    chafa_symbol_map_unref(blocks);
    return canvas;
}

struct mosaic *mosaic_create(const struct gyre_image *image, struct tty_size area,
                             enum mosaic_colours colours)
{
    int columns = MIN(area.columns, MAX_COLUMNS), rows = MIN(area.rows, MAX_ROWS);
    chafa_calc_canvas_geometry(image->width, image->height, &columns, &rows, area.cell_shape, TRUE,
                               FALSE);
    columns = CLAMP(columns, 1, area.columns);
    rows = CLAMP(rows, 1, area.rows);

    struct mosaic *mosaic = g_new(struct mosaic, 1);
    *mosaic = (struct mosaic){
        .colours = colours,
        .canvas = create_canvas(columns, rows, colours),
        .place = {(area.columns - columns) / 2, (area.rows - rows) / 2, columns, rows},
        .shown = g_malloc0_n((size_t)columns * rows, sizeof(struct cell)),
        .rgb = g_malloc_n((size_t)image->width * image->height, 3)};
    return mosaic;
}

void mosaic_destroy(struct mosaic *mosaic)
{
    if (!mosaic)
        return;
    chafa_canvas_unref(mosaic->canvas);
    g_free(mosaic->shown);
    g_free(mosaic->rgb);
    g_free(mosaic);
}

static bool pens_match(int a, int b, int tolerance)
{
    if (a == b || tolerance == 0 || a == NO_PEN || b == NO_PEN)
        return a == b;
    return abs((a >> 16) - (b >> 16)) + abs((a >> 8 & 0xff) - (b >> 8 & 0xff)) +
               abs((a & 0xff) - (b & 0xff)) <=
           tolerance;
}

/* A block of one colour becomes a space, which is shorter and needs one pen. */
static struct cell read_cell(const struct mosaic *mosaic, int x, int y, int tolerance)
{
    struct cell cell = {.block = chafa_canvas_get_char_at(mosaic->canvas, x, y)};
    chafa_canvas_get_raw_colors_at(mosaic->canvas, x, y, &cell.front, &cell.back);
    if (cell.block == ' ' || pens_match(cell.front, cell.back, tolerance))
        return (struct cell){' ', NO_PEN, cell.back};
    return cell;
}

static void append_pen(GString *output, enum mosaic_colours colours, int pen, bool is_back)
{
    enum { FRONT = 30, BACK = 40, EXTENDED = 8, BRIGHT = 60 };
    int base = is_back ? BACK : FRONT;
    if (colours == MOSAIC_FULL)
        g_string_append_printf(output, "%d;2;%d;%d;%d", base + EXTENDED, pen >> 16 & 0xff,
                               pen >> 8 & 0xff, pen & 0xff);
    else if (colours == MOSAIC_256)
        g_string_append_printf(output, "%d;5;%d", base + EXTENDED, pen & 0xff);
    else
        g_string_append_printf(output, "%d", base + (pen & 7) + (pen & 8 ? BRIGHT : 0));
}

static void move_to(struct cursor *cursor, int x, int y)
{
    if (y != cursor->y)
        g_string_append_printf(cursor->output, "\033[%d;%dH", y + 1, x + 1);
    else if (x != cursor->x)
        g_string_append_printf(cursor->output, "\033[%dC", x - cursor->x);
    cursor->x = x;
    cursor->y = y;
}

/* Keeps the pens that are near enough. Returns the cell as it was drawn. */
static struct cell put_cell(struct cursor *cursor, struct cell cell, enum mosaic_colours colours,
                            int tolerance)
{
    bool new_front = cell.front != NO_PEN && !pens_match(cell.front, cursor->front, tolerance);
    bool new_back = !pens_match(cell.back, cursor->back, tolerance);
    if (new_front) {
        g_string_append(cursor->output, "\033[");
        append_pen(cursor->output, colours, cursor->front = cell.front, false);
    }
    if (new_back) {
        g_string_append(cursor->output, new_front ? ";" : "\033[");
        append_pen(cursor->output, colours, cursor->back = cell.back, true);
    }
    if (new_front || new_back)
        g_string_append_c(cursor->output, 'm');
    g_string_append_unichar(cursor->output, cell.block);
    cursor->x++;
    return (struct cell){cell.block, cell.front == NO_PEN ? NO_PEN : cursor->front, cursor->back};
}

static void choose_cells(struct mosaic *mosaic, const struct gyre_image *image)
{
    uint8_t *rgb = mosaic->rgb;
    for (int i = 0; i < image->width * image->height; i++) {
        uint32_t colour = image->colours[image->pixels[i]];
        *rgb++ = colour >> 16;
        *rgb++ = colour >> 8;
        *rgb++ = colour;
    }
    chafa_canvas_draw_all_pixels(mosaic->canvas, CHAFA_PIXEL_RGB8, mosaic->rgb, image->width,
                                 image->height, image->width * 3);
}

void mosaic_draw(struct mosaic *mosaic, const struct gyre_image *image, bool exact, GString *output)
{
    choose_cells(mosaic, image);
    int tolerance = mosaic->colours == MOSAIC_FULL && !exact ? UNNOTICED : 0;
    struct cursor cursor = {output, -1, -1, NO_PEN, NO_PEN};
    struct cell *shown = mosaic->shown;
    for (int y = 0; y < mosaic->place.height; y++)
        for (int x = 0; x < mosaic->place.width; x++, shown++) {
            struct cell cell = read_cell(mosaic, x, y, tolerance);
            if (cell.block == shown->block && pens_match(cell.front, shown->front, tolerance) &&
                pens_match(cell.back, shown->back, tolerance))
                continue;
            move_to(&cursor, mosaic->place.x + x, mosaic->place.y + y);
            *shown = put_cell(&cursor, cell, mosaic->colours, tolerance / 2);
        }
}
