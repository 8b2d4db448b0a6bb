/* Changing colours by a table. */
#ifndef ENGINE_KERNELS_RECOLOUR_H
#define ENGINE_KERNELS_RECOLOUR_H

#include "engine/kernels/kernels.h"
#include "engine/kernels/vector.h"

#ifdef VECTOR_SHUFFLES
enum { TABLE_PART = 3 * SPAN_PIXELS };

/* Only the colours from `first` to `last` can change. Returns how many pixels it has done. */
static int recolour_spans(uint8_t *row, int width, const uint8_t *table, int first, int last)
{
    int x = 0;
    for (; x + SPAN_PIXELS <= width; x += SPAN_PIXELS) {
        u8x16 pixels = load(row + x), changed = pixels;
        for (int part = first; part <= last; part += TABLE_PART) {
            const uint8_t *colours = table + gyre_min(part, GYRE_COLOURS - TABLE_PART);
            u8x16 index = pixels - (uint8_t)(colours - table);
            u8x16 picked = pick_from_three(load(colours), load(colours + SPAN_PIXELS),
                                           load(colours + 2 * SPAN_PIXELS), index);
            changed ^= (changed ^ picked) & (u8x16)(index < TABLE_PART);
        }
        store(row + x, changed);
    }
    return x;
}
#endif

static void recolour(struct gyre_canvas *canvas, struct bounds area, const uint8_t *table)
{
    int first = 0, last = GYRE_COLOURS - 1, width = area.right - area.left;
    while (first <= last && table[first] == first)
        first++;
    while (first <= last && table[last] == last)
        last--;
    for (int y = area.top; y < area.bottom && first <= last; y++) {
        uint8_t *row = canvas->memory + canvas_index(area.left, y);
        int x = 0;
#ifdef VECTOR_SHUFFLES
        x = recolour_spans(row, width, table, first, last);
#endif
        for (; x < width; x++)
            row[x] = table[row[x]];
    }
}

#endif
