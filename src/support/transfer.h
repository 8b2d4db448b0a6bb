/* How a backup crosses the control socket: in pieces, each as hexadecimal digits. */
#ifndef SUPPORT_TRANSFER_H
#define SUPPORT_TRANSFER_H

#include <stddef.h>

enum {
    TRANSFER_MAX_MIB = 16,
    TRANSFER_MAX_BYTES = TRANSFER_MAX_MIB << 20,
    TRANSFER_PIECE = 1920, /* bytes; their digits fit in a request */
};

struct transfer_digits {
    char text[2 * TRANSFER_PIECE + 1];
};

/* Encodes one piece from the `left` bytes, and returns how many it took. */
size_t transfer_encode(const unsigned char *bytes, size_t left, struct transfer_digits *digits);
/* Returns how many bytes it gave, or -EINVAL if they are not digits or need more than `room`. */
int transfer_decode(const char *digits, unsigned char *bytes, size_t room);

#endif
