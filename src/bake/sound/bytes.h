/* Writes the fields of WAV and XM files. job_write notices any failure. */
#ifndef BAKE_SOUND_BYTES_H
#define BAKE_SOUND_BYTES_H

#include <stdint.h>
#include <stdio.h>

/* Lowest byte first. */
static inline void put_number(FILE *file, int size, uint32_t number)
{
    for (int i = 0; i < size; i++, number >>= 8)
        fputc((uint8_t)number, file);
}

/* Cut to the size, or padded with zeros. */
static inline void put_text(FILE *file, int size, const char *text)
{
    for (int i = 0; i < size; i++)
        fputc(*text ? *text++ : 0, file);
}

#endif
