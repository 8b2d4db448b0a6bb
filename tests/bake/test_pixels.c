#include "bake/fixtures.h"

#include "bake/pixels.h"
#include "support/array.h"

#define HEAD "size 2 2\nkey x red 3\n"

static const struct mistake mistakes[] = {
    {"", "p.txt:1: the file has no frames"},
    {"size 0 4", "p.txt:1: expected a width (a whole number from 1 to 32)"},
    {"size 4 33", "p.txt:1: expected a height"},
    {"size 2 2\nsize 2 2", "p.txt:2: the size is given twice"},
    {"frames a", "p.txt:1: a size line must come before the frames"},
    {"key . red 3", "p.txt:1: a key is one ASCII character"},
    {"key xy red 3", "p.txt:1: a key is one ASCII character"},
    {"key x red 8", "p.txt:1: expected a shade"},
    {HEAD "key x blue 1", "p.txt:3: key 'x' is defined twice"},
    {HEAD "frames", "p.txt:3: expected a frame's name"},
    {HEAD "frames a-name-that-goes-on", "p.txt:3: a frame's name has at most 15"},
    {HEAD "frames a\nxx", "p.txt:4: the file ends after 1 of 2 rows"},
    {HEAD "frames a\nxx\nxxx", "p.txt:5: \"xxx\" is 3 wide, not 2"},
    {HEAD "frames a\nxx\nxo", "p.txt:5: no key line above defines 'o'"},
    {HEAD "frames a b\nxx xx\nxx", "p.txt:5: expected a row for each frame"},
    {HEAD "frames a\nxx xx\nxx", "p.txt:4: expected the line to end"},
    {HEAD "frames a\nxx\nxx xx", "p.txt:5: expected the line to end"},
    {HEAD "frames a\nxx\nxx\nxx", "p.txt:6: expected a statement"},
};

LOOP_TEST(a_mistake_in_pixels_is_named_by_file_line_and_cause, LENGTH(mistakes))
{
    struct job job = plain_job();
    struct pixels pixels;
    struct gyre_error error;
    int result = pixels_parse(&job, "p.txt", writable(mistakes[_i].source), &pixels, &error);
    assert_refused(&mistakes[_i], result, &error);
}

TEST(frames_take_their_keys_livery_and_outline)
{
    enum { I = COLOUR_INK, L = COLOUR(RAMP_CYAN, 5), G = COLOUR(RAMP_GOLD, 2) };
    static const uint8_t first[] = {0, I, 0, 0, I, L, I, 0, 0, I, 0, 0};
    static const uint8_t second[] = {0, I, I, 0, I, G, I, I, 0, I, I, 0};
    const char *source = "SIZE 2 1 Outline\r\nkey L livery 5\r\nkey l gold 2\r\nkey k steel 0\r\n"
                         "\r\nframes one two\r\n L.  lk # k must not be a hole\r\n";
    struct job job = plain_job();
    struct pixels pixels;
    struct gyre_error error;
    job.livery = RAMP_CYAN;
    ck_assert_int_eq(pixels_parse(&job, "p.txt", writable(source), &pixels, &error), 0);
    ck_assert_int_eq(pixels.count, 2);
    ck_assert_str_eq(pixels.names[1], "two");
    ck_assert_mem_eq(pixels.frames[0]->pixels, first, sizeof first);
    ck_assert_mem_eq(pixels.frames[1]->pixels, second, sizeof second);
    pixels_release(&pixels);
}
