#include "support/wav.h"

#include <stddef.h>

enum { PLAIN_PCM = 1, BITS = 16 };

struct wav_header wav_header(int channels, int rate, uint64_t frames)
{
    uint32_t frame_bytes = channels * sizeof(int16_t);
    uint32_t most = (UINT32_MAX - sizeof(struct wav_header)) / frame_bytes;
    uint32_t bytes = (frames < most ? frames : most) * frame_bytes;
    return (struct wav_header){
        .riff = {'R', 'I', 'F', 'F'},
        .riff_bytes = sizeof(struct wav_header) - offsetof(struct wav_header, wave) + bytes,
        .wave = {'W', 'A', 'V', 'E'},
        .format = {'f', 'm', 't', ' '},
        .format_bytes = offsetof(struct wav_header, data) - offsetof(struct wav_header, encoding),
        .encoding = PLAIN_PCM,
        .channels = channels,
        .rate = rate,
        .bytes_per_second = rate * frame_bytes,
        .bytes_per_frame = frame_bytes,
        .bits = BITS,
        .data = {'d', 'a', 't', 'a'},
        .data_bytes = bytes,
    };
}
