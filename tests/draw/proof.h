/* Where text was drawn. In this suite draw_text notes each line, and then draws it as usual. */
#ifndef TESTS_DRAW_PROOF_H
#define TESTS_DRAW_PROOF_H

#include <gyre/image.h>

enum { PROOF_MAX_LINES = 256 };

struct proof {
    int count; /* set it to 0 to begin afresh */
    struct proof_line {
        char text[64];
        struct gyre_rect box;
    } lines[PROOF_MAX_LINES];
};

extern struct proof proof;

#endif
