/* The camera's course through a stage. */
#include "game/stage.h"

gyre_fix stage_heading(const struct stage *stage, int time)
{
    if (!stage->leg_count)
        return -GYRE_QUARTER_TURN;
    const struct leg *leg = &stage->legs[stage->leg_count - 1];
    while (leg->begin > time)
        leg--;
    int flown = gyre_min(time - leg->begin, leg->duration);
    return gyre_angle_wrap(leg->heading + (gyre_fix)((int64_t)leg->turn * flown / leg->duration));
}

struct gyre_vec stage_travel(const struct stage *stage, int time)
{
    return gyre_vec_polar(stage_heading(stage, time), time < stage->duration ? stage->speed : 0);
}

gyre_fix stage_camera_angle(const struct stage *stage, int time)
{
    return stage_heading(stage, time) + GYRE_QUARTER_TURN;
}
