#include "workshop/workshop.h"

#include "workshop/scene.h"

/* How far an analogue stick must lean to count as a direction button. */
enum { STICK_PRESS = 3 };

const struct workshop_scene *const workshop_scenes[WORKSHOP_SCENES] = {
    &spin_scene, &orbit_scene, &walker_scene, &clips_scene, &tilt_scene, &ship_scene,
};

const char *workshop_name(int scene)
{
    return workshop_scenes[scene]->name;
}

int workshop_width(int scene)
{
    return workshop_scenes[scene]->width;
}

int workshop_height(int scene)
{
    return workshop_scenes[scene]->height;
}

void workshop_begin(struct workshop *workshop, int scene, uint32_t seed)
{
    *workshop = (struct workshop){.scene = scene};
    workshop_scenes[scene]->begin(workshop->state, seed);
}

static unsigned buttons_of(const struct gyre_seat *seat)
{
    return seat->buttons | (seat->stick_x <= -STICK_PRESS ? GYRE_BUTTON_LEFT : 0) |
           (seat->stick_x >= STICK_PRESS ? GYRE_BUTTON_RIGHT : 0) |
           (seat->stick_y <= -STICK_PRESS ? GYRE_BUTTON_UP : 0) |
           (seat->stick_y >= STICK_PRESS ? GYRE_BUTTON_DOWN : 0);
}

void workshop_tick(struct workshop *workshop, const struct gyre_controls *controls)
{
    struct buttons buttons = {0};
    for (int seat = 0; seat < GYRE_SEATS; seat++)
        buttons.held |= buttons_of(&controls->seats[seat]);
    buttons.pressed = buttons.held & ~workshop->held;
    workshop->held = buttons.held;
    workshop_scenes[workshop->scene]->tick(workshop->state, buttons);
}

struct subjects workshop_subjects(const struct workshop *workshop)
{
    struct subjects subjects = workshop_scenes[workshop->scene]->subjects(workshop->state);
    for (int i = 0; i < subjects.count; i++)
        subjects.each[i].angle = gyre_angle_wrap(subjects.each[i].angle);
    return subjects;
}
