/* An animation that is cached once and drawn many times. Each copy needs only a playhead. */
#ifndef GYRE_CLIP_H
#define GYRE_CLIP_H

#include <gyre/image.h>
#include <gyre/object.h>
#include <gyre/playhead.h>
#include <gyre/sprite.h>

enum { GYRE_CLIP_MAX_SPRITES = 65536 }; /* frames x angles x scales */

/* Frames may differ in size, and come from different images. Index 0 is transparent. */
struct gyre_frame {
    const struct gyre_image *image;
    struct gyre_rect area;
    /* From the area's corner, and anywhere within 1024 of it: the point that lands on the position
     * drawn at, and that the frame turns and grows about. (2.5, 2.5) is a 5x5 frame's centre. */
    struct gyre_vec registration;
};

/* A frame that is registered at its centre. */
struct gyre_frame gyre_frame_centred(const struct gyre_image *image, struct gyre_rect area);

/* Every frame is cached at each of these angles at each of these scales, always from the original
 * and as by gyre/turn.h. A count of 0 means unturned, or unscaled. */
struct gyre_poses {
    int angle_count, scale_count;
    const gyre_fix *angles; /* NULL spreads them evenly round a turn, from 0 */
    const gyre_fix *scales; /* each above 0 */
    gyre_fix offset;        /* where the art faces, such as 270 for up */
};

struct gyre_clip;

/* Copies all that it needs. NULL `poses` caches each frame as it is. Returns 0, -ENOMEM, or -EINVAL
 * for no frames, too many sprites, or a frame or a pose that gyre_sprite_create would refuse. */
int gyre_clip_create(const struct gyre_frame *frames, int count, const struct gyre_poses *poses,
                     struct gyre_clip **clip);
void gyre_clip_destroy(struct gyre_clip *clip);

int gyre_clip_count(const struct gyre_clip *clip);

/* The clip owns what these give. A frame's number wraps round the count. */

/* The frame as it was given, with its origin at the registration point. */
const struct gyre_sprite *gyre_clip_frame(const struct gyre_clip *clip, int frame);
/* The cached pose that faces nearest to `angle`, at the scale nearest to `scale`. */
const struct gyre_sprite *gyre_clip_pose(const struct gyre_clip *clip, int frame, gyre_fix angle,
                                         gyre_fix scale);
/* The frame as it was given, to turn, scale and blend live. It is at (0, 0), with its origin at
 * the registration point. Where that is a pixel's centre, the position that matches a sprite drawn
 * at (x, y) is (x - 0.5, y - 0.5). */
struct gyre_object gyre_clip_object(const struct gyre_clip *clip, int frame);

#endif
