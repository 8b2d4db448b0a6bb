#include "cabinet/shape.h"
#include "harness/harness.h"
#include "support/array.h"

static const struct {
    struct shape_size screen;
    const char *level, *on_its_side;
} screens[] = {
    {{1920, 1080}, "640x360", "360x640"}, {{1366, 768}, "640x360", "360x640"},
    {{1280, 800}, "640x360", "360x640"},  {{2560, 1080}, "640x360", "360x640"},
    {{1024, 768}, "480x360", "360x480"},  {{1280, 1024}, "480x360", "360x480"},
    {{720, 480}, "480x360", "360x480"},   {{720, 720}, "480x360", "360x480"},
    {{720, 1280}, "360x640", "640x360"},  {{480, 640}, "360x480", "480x360"},
    {{0, 0}, "640x360", "360x640"},
};

LOOP_TEST(a_screen_gets_the_shape_that_suits_it_as_mounted, LENGTH(screens))
{
    for (int turns = 0; turns < 4; turns++)
        ck_assert_str_eq(shape_names[shape_for_screen(screens[_i].screen, turns)],
                         turns % 2 ? screens[_i].on_its_side : screens[_i].level);
}
