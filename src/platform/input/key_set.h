/* A set of key codes, laid out as the kernel takes them. Zeroed, it is empty. */
#ifndef PLATFORM_INPUT_KEY_SET_H
#define PLATFORM_INPUT_KEY_SET_H

#include <limits.h>
#include <linux/input.h>
#include <stdbool.h>

enum { KEY_SET_WORD = sizeof(long) * CHAR_BIT };

struct key_set {
    unsigned long words[KEY_CNT / KEY_SET_WORD];
};

static inline bool key_set_has(const struct key_set *set, unsigned code)
{
    return set->words[code / KEY_SET_WORD] >> code % KEY_SET_WORD & 1;
}

static inline void key_set_put(struct key_set *set, unsigned code, bool member)
{
    unsigned long *word = &set->words[code / KEY_SET_WORD], bit = 1UL << code % KEY_SET_WORD;
    *word = member ? *word | bit : *word & ~bit;
}

#endif
