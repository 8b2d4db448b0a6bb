#include "harness/harness.h"
#include "platform/system/local_time.h"

#include <stdlib.h>

enum { HOUR = 60, DAY = 24 * HOUR };

/* In UTC, on a day of January and one of July. */
static const time_t winter_midnight = 1798761600, summer_midnight = 1814400000;

/* A letter for each hour from that midnight, by its first second or by its last. */
static void assert_hours(time_t midnight, int from, int until, const char *expected)
{
    for (int second = 0; second < 3600; second += 3599) {
        char hours[25] = "";
        for (time_t hour = 0; hour < 24; hour++)
            hours[hour] =
                local_time_within(midnight + hour * 3600 + second, from, until) ? 'q' : '.';
        ck_assert_str_eq(hours, expected);
    }
}

TEST(a_span_takes_in_its_start_but_not_its_end)
{
    setenv("TZ", "UTC0", 1);
    assert_hours(winter_midnight, 9 * HOUR, 12 * HOUR, ".........qqq............");
    assert_hours(winter_midnight, 22 * HOUR, 7 * HOUR, "qqqqqqq...............qq");
    assert_hours(winter_midnight, 22 * HOUR, 0, "......................qq");
    assert_hours(winter_midnight, 22 * HOUR, DAY, "......................qq");
    assert_hours(winter_midnight, 5 * HOUR, 5 * HOUR, "........................");
    ck_assert(local_time_within(winter_midnight + 60, 1, 2));
    ck_assert(!local_time_within(winter_midnight + 59, 1, 2));
}

TEST(it_follows_the_zone_and_its_summer_time)
{
    setenv("TZ", "UTC0", 1);
    assert_hours(summer_midnight, 0, HOUR, "q.......................");
    setenv("TZ", "EST5EDT,M3.2.0,M11.1.0", 1);
    assert_hours(winter_midnight, 0, HOUR, ".....q..................");
    assert_hours(summer_midnight, 0, HOUR, "....q...................");
}
