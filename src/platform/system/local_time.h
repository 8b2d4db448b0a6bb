/* The time of day where the box stands. It may read the time zone's file, so it is not for the
 * frame thread. */
#ifndef PLATFORM_SYSTEM_LOCAL_TIME_H
#define PLATFORM_SYSTEM_LOCAL_TIME_H

#include <stdbool.h>
#include <time.h>

/* Whether `when` falls from one time of day up to another, each in minutes after midnight. The span
 * may cross midnight, and is empty if the two are equal. */
bool local_time_within(time_t when, int from, int until);

#endif
