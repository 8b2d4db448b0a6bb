#include "workshop/rig.h"

#include <stdlib.h>

static const struct gyre_rect field = {2, 2, 596, 596};

/* The rules again, in real numbers. */
struct model {
    double x, y, vx, vy, angle;
    int wraps;
};

static double wrapped(struct model *model, double at)
{
    model->wraps += at > 618 || at < -18;
    return at > 618 ? 0 : at < -18 ? 600 : at;
}

static void step(struct model *model, unsigned buttons)
{
    if (buttons & GYRE_BUTTON_UP) {
        model->vx += 0.3 * cos(radians(model->angle));
        model->vy += 0.3 * sin(radians(model->angle));
    } else {
        model->vx *= 0.95;
        model->vy *= 0.95;
    }
    int turn = buttons & GYRE_BUTTON_RIGHT ? 3 : buttons & GYRE_BUTTON_LEFT ? -3 : 0;
    model->angle = fmod(model->angle + turn + 360, 360);
    model->x = wrapped(model, model->x + model->vx);
    model->y = wrapped(model, model->y + model->vy);
}

LOOP_TEST(ship_follows_a_real_number_simulation_through_ten_minutes_of_wraps, 30)
{
    const double tolerance = 1e-4;
    struct rig rig = rig_open("ship", _i);
    struct model model = {.x = 300, .y = 300, .angle = 270};
    for (int tick = 0; tick < 36000; tick++) {
        unsigned buttons = rig_fidget(&rig, STICK);
        struct pose pose = rig_hold(&rig, buttons, 1);
        if (tick % 2 == 0)
            step(&model, buttons);
        bool agrees = fabs(pose.x - model.x) < tolerance && fabs(pose.y - model.y) < tolerance;
        require(agrees && pose.angle == model.angle && pose.frame * 3 == model.angle,
                "tick %d: (%f, %f) at %g should be (%f, %f) at %g", tick, pose.x, pose.y,
                pose.angle, model.x, model.y, model.angle);
    }
    ck_assert_int_gt(model.wraps, 100);
    rig_close(&rig);
}

TEST(ship_steps_on_even_ticks_and_thrusts_before_it_turns)
{
    struct rig rig = rig_open("ship", 1);
    struct pose pose = rig_hold(&rig, 0, 1);
    ck_assert(pose.x == 300 && pose.y == 300 && pose.angle == 270);
    pose = rig_hold(&rig, STICK, 1);
    ck_assert(pose.x == 300 && pose.y == 300 && pose.angle == 270);
    pose = rig_hold(&rig, STICK, 1);
    ck_assert(pose.x == 300 && fabs(pose.y - 299.7) < 1e-4 && pose.angle == 273);
    ck_assert_double_eq_tol(rig_hold(&rig, 0, 2).y, 299.7 - 0.285, 1e-4);
    rig_close(&rig);
}

TEST(ship_is_alone_on_its_field_and_faces_its_heading)
{
    struct rig rig = rig_open("ship", 1);
    ck_assert(rig.width == 600 && rig.height == 600);
    for (int angle = 270; angle < 270 + 360; angle += 90) {
        rig_draw(&rig);
        struct gyre_rect ship = rig_extent(&rig, field, 0x0000ff);
        ck_assert(angle % 180 ? ship.width == 28 && ship.height == 27
                              : ship.width == 27 && ship.height == 28);
        ck_assert(abs(ship.x - 286) <= 1 && abs(ship.y - 286) <= 1);
        /* Its nose is narrow, and its wings are at the back. */
        int c = (int)round(cos(radians(angle))), s = (int)round(sin(radians(angle)));
        ck_assert_uint_eq(rig_rgb(&rig, 300 + 9 * c - 9 * s, 300 + 9 * s + 9 * c), 0x0000ff);
        ck_assert_uint_ne(rig_rgb(&rig, 300 - 7 * c - 9 * s, 300 - 7 * s + 9 * c), 0x0000ff);
        rig_hold(&rig, GYRE_BUTTON_RIGHT, 60);
    }
    rig_close(&rig);
}

LOOP_TEST(ship_is_clipped_inside_the_border, 4)
{
    static const struct gyre_rect border[] = {
        {0, 0, 600, 2}, {0, 598, 600, 2}, {0, 0, 2, 600}, {598, 0, 2, 600}};
    struct rig rig = rig_open("ship", 1);
    int straddling = 0;
    rig_hold(&rig, GYRE_BUTTON_RIGHT, 60 * _i);
    rig_hold(&rig, GYRE_BUTTON_UP, 80);
    for (int step = 0; step < 10; step++) {
        struct pose pose = rig_hold(&rig, GYRE_BUTTON_UP, 2);
        straddling += fmax(fabs(pose.x - 300), fabs(pose.y - 300)) > 290;
        rig_draw(&rig);
        for (int side = 0; side < 4; side++)
            ck_assert_int_eq(rig_extent(&rig, border[side], 0x666666).width, 0);
        ck_assert_uint_eq(rig_rgb(&rig, 2, 2), 0x0000ff);
        ck_assert_uint_eq(rig_rgb(&rig, 597, 597), 0x0000ff);
    }
    ck_assert_int_ge(straddling, 2);
    rig_close(&rig);
}

TEST(ship_stays_in_range_through_hours_of_thrust)
{
    struct rig rig = rig_open("ship", 1);
    for (int minute = 0; minute < 120; minute++) {
        struct pose pose = rig_hold(&rig, GYRE_BUTTON_UP, 3600);
        ck_assert(pose.x == 300 && pose.y >= -18 && pose.y <= 618);
    }
    rig_close(&rig);
}
