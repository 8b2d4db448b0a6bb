/* Times the colour-key copy beside SDL2's, on the game's helicopter at several sizes. */
#include "bench.h"

#include "platform/asset_folder.h"
#include "support/array.h"
#include "support/exit.h"
#include "support/log.h"

#include <gyre/random.h>
#include <gyre/simd.h>

#include <json.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#define SHEET "sprites/player-1.png"

enum { ROUNDS = 200, CONTENDERS = 3 };

void die(const char *cause)
{
    log_line(LOG_ERR, "%s", cause);
    exit(EXIT_FAILURE);
}

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static struct gyre_image *resize_sheet(const struct gyre_image *from, int side)
{
    int from_side = from->width / GYRE_SHEET_PER_ROW;
    struct gyre_image *to;
    if (gyre_image_create(GYRE_SHEET_PER_ROW * side, from->height / from_side * side, &to) < 0)
        die("out of memory");
    memcpy(to->colours, from->colours, sizeof to->colours);
    for (int y = 0; y < to->height; y++)
        for (int x = 0; x < to->width; x++)
            to->pixels[y * to->width + x] =
                from->pixels[y * from_side / side * from->width + x * from_side / side];
    return to;
}

static void scatter(struct workload *workload)
{
    struct gyre_random random = {workload->side};
    int half = workload->side / 2;
    for (int i = 0; i < PLACEMENTS; i++) {
        struct placement *at = &workload->placements[i];
        at->x = gyre_random_between(&random, 0, CANVAS_WIDTH - 1) - half;
        at->y = gyre_random_between(&random, 0, CANVAS_HEIGHT - 1) - half;
        at->tile = gyre_random_between(&random, 0, GYRE_SHEET_HEADINGS - 1);
    }
}

static void check_pixels(struct contender *const contenders[CONTENDERS],
                         const struct workload *workload)
{
    for (int i = 0; i < CONTENDERS; i++)
        contenders[i]->draw(contenders[i], workload);
    for (int i = 1; i < CONTENDERS; i++)
        for (int y = 0; y < CANVAS_HEIGHT; y++)
            for (int x = 0; x < CANVAS_WIDTH; x++)
                if (contenders[i]->rgb_at(contenders[i], x, y) !=
                    contenders[0]->rgb_at(contenders[0], x, y))
                    die("the contenders' pictures differ");
}

/* Taking turns, and keeping each one's best round, cancels a busy machine's noise. */
static void race(struct contender *const contenders[CONTENDERS], const struct workload *workload,
                 double best[CONTENDERS])
{
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < CONTENDERS; i++) {
            double start = seconds_now();
            contenders[i]->draw(contenders[i], workload);
            double taken = seconds_now() - start;
            best[i] = round ? fmin(best[i], taken) : taken;
        }
}

/* Adds to `results`, or prints a row if that is NULL. */
static void measure(const struct workload *workload, json_object *results)
{
    struct contender *contenders[CONTENDERS] = {
        gyre_contender(workload), sdl2_contender(workload, 8), sdl2_contender(workload, 32)};
    double best[CONTENDERS];
    check_pixels(contenders, workload);
    race(contenders, workload, best);

    int peer = 1;
    for (int i = 2; i < CONTENDERS; i++)
        peer = best[i] < best[peer] ? i : peer;
    double ratio = best[peer] / best[0];
    if (results) {
        json_object *result = json_object_new_object();
        json_object_object_add(result, "name", json_object_new_string(workload->name));
        json_object_object_add(result, "simd", json_object_new_string(gyre_simd_name()));
        json_object_object_add(result, "peer", json_object_new_string(contenders[peer]->name));
        json_object_object_add(result, "ratio", json_object_new_double(ratio));
        json_object_array_add(results, result);
    } else {
        printf("%-7s %-6s %8.1f  %-17s %8.1f %6.1fx\n", workload->name, gyre_simd_name(),
               best[0] * 1e9 / PLACEMENTS, contenders[peer]->name, best[peer] * 1e9 / PLACEMENTS,
               ratio);
    }
    for (int i = 0; i < CONTENDERS; i++)
        contenders[i]->destroy(contenders[i]);
}

int main(int argc, char **argv)
{
    static struct workload workloads[] = {{.name = "key16", .side = 16},
                                          {.name = "key36", .side = 36},
                                          {.name = "key64", .side = 64},
                                          {.name = "key160", .side = 160}};
    if (argc > 2 || (argc == 2 && strcmp(argv[1], "--json") != 0)) {
        fputs("Usage: bench [--json]\n", stderr);
        return EXIT_BAD_INPUT;
    }

    struct gyre_error error;
    struct asset_folder folder;
    struct gyre_image *original;
    if (asset_folder_find(&folder, &error) < 0 ||
        folder.assets.image(&folder.assets, SHEET, &original, &error) < 0)
        die(error.message);

    json_object *results = argc == 2 ? json_object_new_array() : NULL;
    if (!results)
        printf("%-7s %-6s %8s  %-17s %8s %7s\n", "name", "simd", "ns", "best peer", "ns", "ratio");
    for (int i = 0; i < LENGTH(workloads); i++) {
        struct gyre_image *sheet = resize_sheet(original, workloads[i].side);
        workloads[i].sheet = sheet;
        scatter(&workloads[i]);
        for (int set = 0; gyre_simd_available(set); set++) {
            gyre_simd_select(gyre_simd_available(set), &error);
            measure(&workloads[i], results);
        }
        gyre_image_destroy(sheet);
    }
    if (results)
        puts(json_object_to_json_string_ext(results, JSON_C_TO_STRING_PRETTY));
    json_object_put(results);
    gyre_image_destroy(original);
    return EXIT_SUCCESS;
}
