#include "platform/system/local_time.h"

enum { MINUTES_PER_HOUR = 60 };

bool local_time_within(time_t when, int from, int until)
{
    /* localtime_r alone would miss a change of zone. */
    tzset();
    struct tm local = {0};
    localtime_r(&when, &local);
    int minute = local.tm_hour * MINUTES_PER_HOUR + local.tm_min;
    return from <= until ? minute >= from && minute < until : minute >= from || minute < until;
}
