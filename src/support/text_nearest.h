/* Guesses which word a misspelt one stands for. Letter case makes no difference. */
#ifndef SUPPORT_TEXT_NEAREST_H
#define SUPPORT_TEXT_NEAREST_H

#include <gyre/error.h>

enum { TEXT_UNLIKE = 1000 };

/* 0 for the same word, more for a worse likeness, and TEXT_UNLIKE for none worth suggesting. */
int text_distance(const char *typed, const char *word);

/* As parse_choice, but a cause also names the likeliest choice, if there is one. */
int parse_choice_or_suggest(const char *word, const char *what, const char *const *choices,
                            struct gyre_error *error);

#endif
