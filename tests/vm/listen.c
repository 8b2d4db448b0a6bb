/* Listens to a 16-bit stereo WAV from a byte on; a shell would be far too slow under emulation.
 *
 *     listen FILE BYTE          prints its peak, and the mean level on the left and on the right
 *     listen FILE BYTE WANTED   prints the percentage of WANTED's sound that it holds exactly */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    HEADER_BYTES = 44,
    MAX_FRAMES = 48000 * 300,
    /* Short pieces, since a busy host breaks the sound up. */
    PIECE_FRAMES = 64,
    PIECE_GAP = 2400,
    AUDIBLE = 64,
};

struct sound {
    int16_t (*frames)[2];
    size_t count;
};

static struct sound load(const char *path, long from)
{
    struct sound sound = {malloc(MAX_FRAMES * sizeof *sound.frames), 0};
    FILE *file = fopen(path, "r");
    from = from < HEADER_BYTES ? HEADER_BYTES : from - from % (long)sizeof *sound.frames;
    if (!file || !sound.frames || fseek(file, from, SEEK_SET) < 0) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    sound.count = fread(sound.frames, sizeof *sound.frames, MAX_FRAMES, file);
    fclose(file);
    return sound;
}

static void print_levels(struct sound sound)
{
    int peak = 0;
    uint64_t sums[2] = {0}, count = sound.count ? sound.count : 1;
    for (size_t i = 0; i < sound.count; i++)
        for (int side = 0; side < 2; side++) {
            int level = abs(sound.frames[i][side]);
            peak = level > peak ? level : peak;
            sums[side] += level;
        }
    printf("%d %d %d\n", peak, (int)(sums[0] / count), (int)(sums[1] / count));
}

static void print_share_held(struct sound sound, struct sound wanted)
{
    int pieces = 0, found = 0;
    size_t size = sizeof *sound.frames;
    for (size_t at = 0; at + PIECE_FRAMES <= wanted.count; at += PIECE_FRAMES)
        if (abs(wanted.frames[at][0]) >= AUDIBLE) {
            pieces++;
            found +=
                !!memmem(sound.frames, sound.count * size, wanted.frames[at], PIECE_FRAMES * size);
            at += PIECE_GAP;
        }
    printf("%d\n", pieces ? 100 * found / pieces : 0);
}

int main(int argc, char **argv)
{
    if (argc != 3 && argc != 4) {
        fputs("Usage: listen FILE BYTE [WANTED]\n", stderr);
        return 2;
    }
    struct sound sound = load(argv[1], strtol(argv[2], NULL, 10));
    if (argc == 4) {
        struct sound wanted = load(argv[3], 0);
        print_share_held(sound, wanted);
        free(wanted.frames);
    } else {
        print_levels(sound);
    }
    free(sound.frames);
    return EXIT_SUCCESS;
}
