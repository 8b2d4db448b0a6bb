/* The keypad that a PIN is entered on: a telephone's, with a wide key under it. */
#ifndef CABINET_SERVICE_PAGES_PIN_H
#define CABINET_SERVICE_PAGES_PIN_H

enum {
    KEYPAD_COLUMNS = 3,
    KEYPAD_DELETE = 9,
    KEYPAD_ZERO,
    KEYPAD_ENTER,
    KEYPAD_CANCEL,
    KEYPAD_KEYS,
};

static inline char keypad_digit(int key)
{
    return (char)(key == KEYPAD_ZERO ? '0' : '1' + key);
}

#endif
