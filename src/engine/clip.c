#include <gyre/clip.h>

#include <gyre/turn.h>

#include "engine/cycle.h"
#include "engine/matrix.h"

#include <errno.h>
#include <stdlib.h>

enum { MAX_REGISTRATION = 1024 * GYRE_ONE, POSE_MARGIN = 2 };

struct gyre_clip {
    int count, angle_count, scale_count;
    bool even_angles;
    gyre_fix *angles, *scales;
    struct gyre_sprite **poses; /* by frame, then scale, then angle */
    struct original {
        struct gyre_sprite *sprite;
        struct gyre_picture *picture;
        struct gyre_vec registration;
    } frames[];
};

static int pose_index(const struct gyre_clip *clip, int frame, int scale, int angle)
{
    return (frame * clip->scale_count + scale) * clip->angle_count + angle;
}

static int choose_poses(struct gyre_clip *clip, const struct gyre_poses *poses)
{
    int angle_count = gyre_max(poses->angle_count, 1),
        scale_count = gyre_max(poses->scale_count, 1);
    if (poses->angle_count < 0 || poses->scale_count < 0 ||
        (poses->scale_count && !poses->scales) ||
        clip->count > GYRE_CLIP_MAX_SPRITES / angle_count / scale_count)
        return -EINVAL;
    clip->angles = calloc(angle_count, sizeof *clip->angles);
    clip->scales = calloc(scale_count, sizeof *clip->scales);
    clip->poses =
        calloc((size_t)clip->count * angle_count * scale_count, sizeof(struct gyre_sprite *));
    if (!clip->angles || !clip->scales || !clip->poses)
        return -ENOMEM;
    clip->angle_count = angle_count;
    clip->scale_count = scale_count;

    clip->even_angles = !poses->angles;
    clip->angles[0] = gyre_angle_wrap(poses->offset);
    for (int i = 0; i < poses->angle_count; i++)
        clip->angles[i] = poses->angles ? gyre_angle_wrap(poses->angles[i])
                                        : (gyre_fix)((int64_t)GYRE_FIX(360) * i / angle_count);
    clip->scales[0] = GYRE_ONE;
    for (int i = 0; i < poses->scale_count; i++) {
        clip->scales[i] = poses->scales[i];
        if (clip->scales[i] <= 0)
            return -EINVAL;
    }
    return 0;
}

/* The pixels that a turned frame may touch, counted from the one that is its origin. */
static struct gyre_rect pose_bounds(struct gyre_rect area, struct gyre_turn turn)
{
    struct matrix place = {.right = {1, 0}, .down = {0, 1}};
    matrix_rotate(&place, turn.angle);
    matrix_scale(&place, real_of(turn.scale), real_of(turn.scale));
    matrix_translate(&place, -real_of(turn.pivot.x), -real_of(turn.pivot.y));

    enum { FAR = 1 << 14 };
    int left = FAR, top = FAR, right = -FAR, bottom = -FAR;
    for (int corner = 0; corner < 4; corner++) {
        struct real_vec at =
            matrix_apply(&place, corner & 1 ? area.width : 0, corner & 2 ? area.height : 0);
        left = gyre_min(left, floor_within(at.x, -FAR, FAR) - POSE_MARGIN);
        top = gyre_min(top, floor_within(at.y, -FAR, FAR) - POSE_MARGIN);
        right = gyre_max(right, ceil_within(at.x, -FAR, FAR) + POSE_MARGIN);
        bottom = gyre_max(bottom, ceil_within(at.y, -FAR, FAR) + POSE_MARGIN);
    }
    return (struct gyre_rect){left, top, right - left, bottom - top};
}

static int cache_pose(const struct gyre_turner *turner, const struct gyre_frame *frame,
                      gyre_fix angle, gyre_fix scale, struct gyre_sprite **sprite)
{
    struct gyre_vec pivot = frame->registration;
    struct gyre_turn turn = {.pivot = pivot, .angle = angle, .scale = scale};
    struct gyre_rect bounds = pose_bounds(frame->area, turn);
    /* The point keeps its place within its pixel, so that an unturned frame is unchanged. */
    turn.to = (struct gyre_vec){pivot.x - gyre_from_int(gyre_round(pivot.x) + bounds.x),
                                pivot.y - gyre_from_int(gyre_round(pivot.y) + bounds.y)};

    struct gyre_bitmap *turned = NULL;
    struct gyre_image *image = NULL;
    int result = gyre_bitmap_create(bounds.width, bounds.height, &turned);
    if (result == 0)
        result = gyre_image_create(bounds.width, bounds.height, &image);
    if (result == 0) {
        gyre_turner_paint(turner, turn, turned);
        for (int i = 0; i < bounds.width * bounds.height; i++)
            image->pixels[i] = (uint8_t)turned->pixels[i];
        result = gyre_sprite_create(image, (struct gyre_rect){0, 0, bounds.width, bounds.height},
                                    -bounds.x, -bounds.y, sprite);
    }
    gyre_image_destroy(image);
    gyre_bitmap_destroy(turned);
    return result;
}

static int make_turner(const struct gyre_frame *frame, struct gyre_turner **turner)
{
    struct gyre_rect area = frame->area;
    struct gyre_bitmap *indices;
    int result = gyre_bitmap_create(area.width, area.height, &indices);
    if (result < 0)
        return result;
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            indices->pixels[y * area.width + x] =
                frame->image->pixels[(area.y + y) * frame->image->width + area.x + x];
    result = gyre_turner_create(indices, turner);
    gyre_bitmap_destroy(indices);
    return result;
}

static int cache_poses(struct gyre_clip *clip, int index, const struct gyre_frame *frame,
                       gyre_fix offset)
{
    struct gyre_turner *turner = NULL;
    int result = 0;
    for (int s = 0; s < clip->scale_count; s++)
        for (int a = 0; result == 0 && a < clip->angle_count; a++) {
            gyre_fix angle = clip->angles[a] - offset, scale = clip->scales[s];
            struct gyre_sprite **pose = &clip->poses[pose_index(clip, index, s, a)];
            if (angle == 0 && scale == GYRE_ONE)
                continue; /* the original serves */
            if (!turner)
                result = make_turner(frame, &turner);
            if (result == 0)
                result = cache_pose(turner, frame, angle, scale, pose);
        }
    gyre_turner_destroy(turner);
    return result;
}

static int cache_original(struct original *original, const struct gyre_frame *frame)
{
    struct gyre_vec point = original->registration = frame->registration;
    if (llabs(point.x) > MAX_REGISTRATION || llabs(point.y) > MAX_REGISTRATION)
        return -EINVAL;
    int result = gyre_sprite_create(frame->image, frame->area, gyre_round(point.x),
                                    gyre_round(point.y), &original->sprite);
    return result < 0 ? result : gyre_picture_create(frame->image, frame->area, &original->picture);
}

struct gyre_frame gyre_frame_centred(const struct gyre_image *image, struct gyre_rect area)
{
    return (struct gyre_frame){
        image, area, {gyre_from_int(area.width) / 2, gyre_from_int(area.height) / 2}};
}

int gyre_clip_create(const struct gyre_frame *frames, int count, const struct gyre_poses *poses,
                     struct gyre_clip **clip)
{
    static const struct gyre_poses as_given;
    if (!poses)
        poses = &as_given;
    if (count < 1 || count > GYRE_CLIP_MAX_SPRITES)
        return -EINVAL;
    struct gyre_clip *made = calloc(1, sizeof *made + count * sizeof *made->frames);
    if (!made)
        return -ENOMEM;
    made->count = count;

    int result = choose_poses(made, poses);
    for (int i = 0; result == 0 && i < count; i++) {
        result = cache_original(&made->frames[i], &frames[i]);
        if (result == 0)
            result = cache_poses(made, i, &frames[i], gyre_angle_wrap(poses->offset));
    }
    if (result < 0) {
        gyre_clip_destroy(made);
        return result;
    }
    *clip = made;
    return 0;
}

void gyre_clip_destroy(struct gyre_clip *clip)
{
    if (!clip)
        return;
    for (int i = 0; i < clip->count * clip->scale_count * clip->angle_count; i++)
        gyre_sprite_destroy(clip->poses[i]);
    for (int i = 0; i < clip->count; i++) {
        gyre_sprite_destroy(clip->frames[i].sprite);
        gyre_picture_destroy(clip->frames[i].picture);
    }
    free(clip->poses);
    free(clip->scales);
    free(clip->angles);
    free(clip);
}

int gyre_clip_count(const struct gyre_clip *clip)
{
    return clip->count;
}

const struct gyre_sprite *gyre_clip_frame(const struct gyre_clip *clip, int frame)
{
    return clip->frames[cycle_index(frame, clip->count)].sprite;
}

static int nearest_angle(const struct gyre_clip *clip, gyre_fix angle)
{
    if (clip->even_angles)
        return gyre_angle_heading(angle, clip->angle_count);
    angle = gyre_angle_wrap(angle);
    int best = 0;
    for (int i = 1; i < clip->angle_count; i++)
        if (abs(gyre_angle_between(angle, clip->angles[i])) <
            abs(gyre_angle_between(angle, clip->angles[best])))
            best = i;
    return best;
}

static int nearest_scale(const struct gyre_clip *clip, int64_t scale)
{
    int best = 0;
    for (int i = 1; i < clip->scale_count; i++)
        if (llabs(clip->scales[i] - scale) < llabs(clip->scales[best] - scale))
            best = i;
    return best;
}

const struct gyre_sprite *gyre_clip_pose(const struct gyre_clip *clip, int frame, gyre_fix angle,
                                         gyre_fix scale)
{
    frame = cycle_index(frame, clip->count);
    int index = pose_index(clip, frame, nearest_scale(clip, scale), nearest_angle(clip, angle));
    return clip->poses[index] ? clip->poses[index] : clip->frames[frame].sprite;
}

struct gyre_object gyre_clip_object(const struct gyre_clip *clip, int frame)
{
    const struct original *original = &clip->frames[cycle_index(frame, clip->count)];
    struct gyre_object object = gyre_object_of(original->picture);
    object.box.origin =
        gyre_vec_sub(original->registration, gyre_vec_scale(object.box.size, GYRE_ONE / 2));
    return object;
}
