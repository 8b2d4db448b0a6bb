#include "cabinet/service/draw/pen.h"
#include "cabinet/service/pages/pin.h"

#include <string.h>

enum {
    KEY_WIDTH = 60,
    KEY_HEIGHT = 30,
    GAP = 6,
    PAD_WIDTH = KEYPAD_COLUMNS * (KEY_WIDTH + GAP) - GAP
};

/* A lamp for each digit that a PIN may have, whatever this one's length. */
static void draw_lamps(const struct pen *pen, int left, int top)
{
    enum { PITCH = PAD_WIDTH / SETTING_PIN_LONGEST, SIDE = PITCH - GAP };
    int lit = (int)strlen(pen->menu->pin.digits);
    for (int i = 0; i < SETTING_PIN_LONGEST; i++)
        pen_slab(pen, (struct gyre_rect){left + GAP / 2 + i * PITCH, top, SIDE, SIDE},
                 i < lit ? COLOUR(RAMP_GOLD, 5) : COLOUR(RAMP_SEA, 1));
}

int draw_keypad(const struct pen *pen, int top)
{
    const struct open_page *page = shown_page(pen->menu);
    bool barred = page->id == PAGE_DOOR && pen->menu->pin_delay > 0;
    int left = (pen->width - PAD_WIDTH) / 2;
    top += pen->at.pitch / 2;
    draw_lamps(pen, left, top);
    top += KEY_HEIGHT + GAP;
    struct gyre_rect rect = {0};
    for (int key = 0; key < KEYPAD_KEYS; key++) {
        rect = (struct gyre_rect){left + key % KEYPAD_COLUMNS * (KEY_WIDTH + GAP),
                                  top + key / KEYPAD_COLUMNS * (KEY_HEIGHT + GAP),
                                  key == KEYPAD_CANCEL ? PAD_WIDTH : KEY_WIDTH, KEY_HEIGHT};
        const char digit[] = {keypad_digit(key), '\0'};
        const char *word = key == KEYPAD_DELETE   ? "Delete"
                           : key == KEYPAD_ENTER  ? "Enter"
                           : key == KEYPAD_CANCEL ? "Cancel"
                                                  : digit;
        bool chosen = key == page->cursor;
        enum ink ink = barred && key != KEYPAD_CANCEL ? INK_DIM : chosen ? INK_GOLD : INK_WHITE;
        pen_key(pen, rect, COLOUR(RAMP_SEA, chosen ? 4 : 2), ink, word);
        if (chosen)
            pen_outline(pen, rect, 2, COLOUR(RAMP_GOLD, 5));
    }
    return rect.y + rect.height;
}
