/* The plain 44-byte header of a WAV file of 16-bit samples. */
#ifndef SUPPORT_WAV_H
#define SUPPORT_WAV_H

#include <stdint.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a WAV file is used as it lies");

struct wav_header {
    char riff[4];
    uint32_t riff_bytes;
    char wave[4], format[4];
    uint32_t format_bytes;
    uint16_t encoding, channels;
    uint32_t rate, bytes_per_second;
    uint16_t bytes_per_frame, bits;
    char data[4];
    uint32_t data_bytes;
};

/* A length that the format cannot hold becomes its longest, which players take as "to the end". */
struct wav_header wav_header(int channels, int rate, uint64_t frames);

#endif
