#include "engine/rig.h"
#include "harness/harness.h"

#include <gyre/clip.h>
#include <gyre/turn.h>

#include <errno.h>

enum { SIDE = 160, MIDDLE = SIDE / 2, FRAMES = 3 };

/* Frames of unequal size, registered at a corner, at a centre, and outside. */
struct reel {
    struct rig rig;
    struct gyre_image *image;
    struct gyre_frame frames[FRAMES];
    struct gyre_clip *clip;
};

static struct reel reel_create(const struct gyre_poses *poses)
{
    struct reel reel = {.rig = rig_create(SIDE, SIDE, HALF_LOOSE, 1)};
    struct gyre_image *image = reel.image = noise_image(&reel.rig.random, 40, 30, 80, 255);
    reel.frames[0] = (struct gyre_frame){image, {1, 2, 12, 7}, {0, 0}};
    reel.frames[1] = (struct gyre_frame){image, {14, 0, 5, 9}, {GYRE_FIX(2.5), GYRE_FIX(4.5)}};
    reel.frames[2] = (struct gyre_frame){image, {20, 10, 20, 20}, {GYRE_FIX(-4), GYRE_FIX(25)}};
    ck_assert_int_eq(gyre_clip_create(reel.frames, FRAMES, poses, &reel.clip), 0);
    return reel;
}

static void reel_destroy(struct reel *reel)
{
    gyre_clip_destroy(reel->clip);
    gyre_image_destroy(reel->image);
    rig_destroy(&reel->rig);
}

/* Lays the original on the reference, turned in one step about its registration point. */
static void expect(struct reel *reel, int index, gyre_fix angle, gyre_fix scale)
{
    const struct gyre_frame *frame = &reel->frames[index];
    struct gyre_rect area = frame->area;
    struct gyre_bitmap *picture, *turned;
    struct gyre_turner *turner;
    require(gyre_bitmap_create(area.width, area.height, &picture) == 0, "picture");
    require(gyre_bitmap_create(SIDE, SIDE, &turned) == 0, "turned");
    for (int i = 0; i < area.width * area.height; i++)
        picture->pixels[i] =
            reel->image
                ->pixels[(area.y + i / area.width) * reel->image->width + area.x + i % area.width];
    require(gyre_turner_create(picture, &turner) == 0, "turner");

    gyre_fix middle = gyre_from_int(MIDDLE) - (index == 1 ? GYRE_ONE / 2 : 0);
    gyre_turner_paint(
        turner, (struct gyre_turn){frame->registration, {middle, middle}, angle, scale}, turned);
    for (int i = 0; i < SIDE * SIDE; i++)
        if (turned->pixels[i])
            reel->rig.reference->pixels[i] = turned->pixels[i];
    gyre_turner_destroy(turner);
    gyre_bitmap_destroy(turned);
    gyre_bitmap_destroy(picture);
}

static bool shows(struct reel *reel, const struct gyre_sprite *sprite)
{
    gyre_draw_sprite(reel->rig.canvas, sprite, MIDDLE, MIDDLE);
    return rig_matches(&reel->rig);
}

TEST(a_frame_lands_by_its_registration_point_as_a_sprite_and_as_an_object)
{
    struct reel reel = reel_create(NULL);
    ck_assert_int_eq(gyre_clip_count(reel.clip), FRAMES);
    for (int frame = 0; frame < FRAMES; frame++) {
        expect(&reel, frame, 0, GYRE_ONE);
        ck_assert(shows(&reel, gyre_clip_frame(reel.clip, frame - FRAMES)));
        ck_assert_ptr_eq(gyre_clip_pose(reel.clip, frame + FRAMES, GYRE_FIX(77), GYRE_FIX(3)),
                         gyre_clip_frame(reel.clip, frame));

        rig_scramble(&reel.rig);
        struct gyre_object object = gyre_clip_object(reel.clip, frame);
        object.box.position = (struct gyre_vec){GYRE_FIX(MIDDLE), GYRE_FIX(MIDDLE)};
        gyre_draw_object(reel.rig.canvas, &object);
        expect(&reel, frame, 0, GYRE_ONE);
        ck_assert(rig_matches(&reel.rig));
    }
    reel_destroy(&reel);
}

LOOP_TEST(each_pose_is_the_original_turned_once_and_uncropped, FRAMES)
{
    static const gyre_fix scales[] = {GYRE_FIX(0.5), GYRE_ONE, GYRE_FIX(2)};
    struct reel reel =
        reel_create(&(struct gyre_poses){.angle_count = 12, .scale_count = 3, .scales = scales});
    for (int s = 0; s < 3; s++)
        for (int degrees = 0; degrees < 360; degrees += 30) {
            expect(&reel, _i, gyre_from_int(degrees), scales[s]);
            require(shows(&reel, gyre_clip_pose(reel.clip, _i, gyre_from_int(degrees - 14),
                                                scales[s] + GYRE_FIX(0.2))),
                    "%d degrees, scale %d", degrees, s);
        }
    reel_destroy(&reel);
}

TEST(a_cached_right_angle_is_what_an_object_shows_live)
{
    static const gyre_fix twice = GYRE_FIX(2);
    struct reel reel =
        reel_create(&(struct gyre_poses){.angle_count = 4, .scale_count = 1, .scales = &twice});
    struct gyre_object object = gyre_clip_object(reel.clip, 2);
    object.box.position = (struct gyre_vec){GYRE_FIX(MIDDLE), GYRE_FIX(MIDDLE)};
    object.box.scale = (struct gyre_vec){twice, twice};
    object.box.angle = GYRE_FIX(90);
    gyre_draw_object(reel.rig.canvas, &object);
    gyre_canvas_capture(reel.rig.canvas, reel.rig.reference);
    ck_assert(shows(&reel, gyre_clip_pose(reel.clip, 2, GYRE_FIX(90), twice)));
    ck_assert(!shows(&reel, gyre_clip_pose(reel.clip, 2, GYRE_FIX(270), twice)));
    reel_destroy(&reel);
}

TEST(chosen_angles_count_from_where_the_art_faces)
{
    static const gyre_fix angles[] = {GYRE_FIX(-90), GYRE_FIX(-45), GYRE_FIX(10)};
    struct reel reel = reel_create(
        &(struct gyre_poses){.angle_count = 3, .angles = angles, .offset = GYRE_FIX(270)});
    ck_assert_ptr_eq(gyre_clip_pose(reel.clip, 0, GYRE_FIX(250), GYRE_ONE),
                     gyre_clip_frame(reel.clip, 0));
    expect(&reel, 0, GYRE_FIX(100), GYRE_ONE);
    ck_assert(shows(&reel, gyre_clip_pose(reel.clip, 0, GYRE_FIX(350), GYRE_ONE)));
    reel_destroy(&reel);
}

TEST(with_no_angles_an_offset_turns_nothing)
{
    struct reel reel = reel_create(&(struct gyre_poses){.offset = GYRE_FIX(270)});
    ck_assert_ptr_eq(gyre_clip_pose(reel.clip, 1, 0, GYRE_ONE), gyre_clip_frame(reel.clip, 1));
    reel_destroy(&reel);
}

TEST(what_cannot_be_cached_is_refused)
{
    static const gyre_fix scales[] = {0, GYRE_FIX(-1), GYRE_FIX(100), INT32_MAX};
    struct reel reel = reel_create(NULL);
    struct gyre_clip *clip;
    struct gyre_poses bad[] = {{.angle_count = -1},
                               {.angle_count = GYRE_CLIP_MAX_SPRITES},
                               {.scale_count = 1},
                               {.scale_count = 1, .scales = &scales[0]},
                               {.scale_count = 1, .scales = &scales[1]},
                               {.scale_count = 1, .scales = &scales[2]},
                               {.scale_count = 1, .scales = &scales[3]}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        ck_assert_int_eq(gyre_clip_create(reel.frames, FRAMES, &bad[i], &clip), -EINVAL);
    ck_assert_int_eq(gyre_clip_create(reel.frames, 0, NULL, &clip), -EINVAL);
    reel.frames[2].area.width++;
    ck_assert_int_eq(gyre_clip_create(reel.frames, FRAMES, NULL, &clip), -EINVAL);
    reel.frames[0].registration.x = INT32_MIN;
    ck_assert_int_eq(gyre_clip_create(reel.frames, 1, NULL, &clip), -EINVAL);
    reel_destroy(&reel);
}

TEST(a_centred_frame_from_a_slice_of_an_image)
{
    struct gyre_image *image;
    ck_assert_int_eq(gyre_image_create(15, 4, &image), 0);
    struct gyre_frame frame = gyre_frame_centred(image, gyre_image_slice(image, 2, 3));
    struct gyre_rect last = {10, 0, 5, 4}, whole = {0, 0, 15, 4}, area = gyre_image_area(image);
    ck_assert_mem_eq(&area, &whole, sizeof whole);
    ck_assert_mem_eq(&frame.area, &last, sizeof last);
    ck_assert(frame.registration.x == GYRE_FIX(2.5) && frame.registration.y == GYRE_FIX(2));

    struct gyre_clip *clip;
    frame.area = gyre_image_slice(image, 0, 0);
    ck_assert_int_eq(gyre_clip_create(&frame, 1, NULL, &clip), -EINVAL);
    gyre_image_destroy(image);
}
