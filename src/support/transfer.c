#include "support/transfer.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

static const char hex[] = "0123456789abcdef";

size_t transfer_encode(const unsigned char *bytes, size_t left, struct transfer_digits *digits)
{
    size_t count = left < TRANSFER_PIECE ? left : TRANSFER_PIECE;
    for (size_t i = 0; i < count; i++) {
        digits->text[2 * i] = hex[bytes[i] >> 4];
        digits->text[2 * i + 1] = hex[bytes[i] & 15];
    }
    digits->text[2 * count] = '\0';
    return count;
}

int transfer_decode(const char *digits, unsigned char *bytes, size_t room)
{
    size_t length = strlen(digits);
    if (length % 2 || length / 2 > room)
        return -EINVAL;
    for (size_t i = 0; i < length / 2; i++) {
        const char *high = strchr(hex, tolower((unsigned char)digits[2 * i]));
        const char *low = strchr(hex, tolower((unsigned char)digits[2 * i + 1]));
        if (!high || !low)
            return -EINVAL;
        bytes[i] = (unsigned char)((high - hex) << 4 | (low - hex));
    }
    return (int)(length / 2);
}
