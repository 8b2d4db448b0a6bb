#include "support/text_nearest.h"

#include "support/text.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

enum { LONGEST = 40, SHORTEST_PART = 2, LETTERS_PER_SLIP = 3 };

/* A word that was cut short is likelier than one slip, and a padded one is less likely. */
enum { CUT_SHORT = 1, SLIP = 2, PADDED = 3 };

static bool same(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* A slip is a letter added, dropped, changed, or swapped with the next. */
static int count_slips(const char *a, int a_length, const char *b, int b_length)
{
    unsigned char slips[LONGEST + 1][LONGEST + 1] = {0};
    for (int i = 0; i <= a_length; i++)
        for (int j = 0; j <= b_length; j++) {
            int best = i + j;
            if (i && j)
                best = gyre_min(slips[i - 1][j - 1] + !same(a[i - 1], b[j - 1]),
                                gyre_min(slips[i - 1][j], slips[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1]))
                best = gyre_min(best, slips[i - 2][j - 2] + 1);
            slips[i][j] = (unsigned char)best;
        }
    return slips[a_length][b_length];
}

int text_distance(const char *typed, const char *word)
{
    int typed_length = (int)strnlen(typed, LONGEST), length = (int)strnlen(word, LONGEST);
    int slips = count_slips(typed, typed_length, word, length);
    int allowed = (gyre_max(length, typed_length) + LETTERS_PER_SLIP - 1) / LETTERS_PER_SLIP;
    bool close = slips < length && slips <= allowed;
    int distance = close ? slips * SLIP : TEXT_UNLIKE;
    if (typed_length >= SHORTEST_PART && strncasecmp(word, typed, typed_length) == 0)
        return gyre_min(distance, CUT_SHORT);
    if (length >= SHORTEST_PART && strcasestr(typed, word))
        return gyre_min(distance, PADDED);
    return distance;
}

static const char *text_nearest(const char *typed, const char *const *words)
{
    const char *nearest = NULL;
    for (int least = TEXT_UNLIKE; *words; words++) {
        int distance = text_distance(typed, *words);
        if (distance < least) {
            least = distance;
            nearest = *words;
        }
    }
    return nearest;
}

int parse_choice_or_suggest(const char *word, const char *what, const char *const *choices,
                            struct gyre_error *error)
{
    int index = parse_choice(word, what, choices, error);
    const char *nearest = index < 0 ? text_nearest(word, choices) : NULL;
    if (nearest) {
        struct gyre_error cause = *error;
        gyre_error_set(error, "%s; did you mean %s?", cause.message, nearest);
    }
    return index;
}
