#include <gyre/object.h>

#include "engine/warp.h"

#include <math.h>

#include <gyre/collision.h>
#include <gyre/transform.h>

/* Further off than this, nothing can reach the canvas. */
enum { FAR = 1 << 20 };

struct gyre_object gyre_object_block(int width, int height)
{
    return (struct gyre_object){.box = gyre_box_sized(width, height), .alpha = GYRE_ONE};
}

struct gyre_object gyre_object_of(const struct gyre_picture *picture)
{
    struct gyre_object object = gyre_object_block(picture->width, picture->height);
    object.picture = picture;
    return object;
}

void gyre_draw_object(struct gyre_canvas *canvas, const struct gyre_object *object)
{
    const struct gyre_box *box = &object->box;
    struct real_vec size = {fabs(real_of(box->size.x)), fabs(real_of(box->size.y))};
    struct matrix place = canvas->state.transform;
    matrix_translate(&place, real_of(box->position.x), real_of(box->position.y));
    matrix_rotate(&place, box->angle);
    matrix_scale(&place, real_of(box->scale.x), real_of(box->scale.y));
    matrix_translate(&place, -real_of(box->origin.x) - size.x / 2,
                     -real_of(box->origin.y) - size.y / 2);

    const struct gyre_picture *picture = object->picture;
    if (!picture) {
        gyre_warp_block(canvas, &place, size, gyre_palette_nearest(canvas->palette, object->rgb),
                        object->alpha);
        return;
    }
    matrix_scale(&place, size.x / picture->width, size.y / picture->height);
    if (place.right.x == 1 && place.right.y == 0 && place.down.x == 0 && place.down.y == 1)
        gyre_draw_translucent(canvas, picture->sprite, ceil_within(place.shift.x - 0.5, -FAR, FAR),
                              ceil_within(place.shift.y - 0.5, -FAR, FAR), object->alpha);
    else
        gyre_warp_picture(canvas, &place, picture, object->alpha);
}

void gyre_draw_outline(struct gyre_canvas *canvas, const struct gyre_box *box, uint8_t colour)
{
    struct gyre_vec corners[GYRE_CORNERS];
    gyre_box_corners(box, corners);
    for (int i = 0; i < GYRE_CORNERS; i++) {
        struct gyre_vec from = gyre_transformed(canvas, corners[i]);
        struct gyre_vec to = gyre_transformed(canvas, corners[(i + 1) % GYRE_CORNERS]);
        gyre_draw_line(canvas, gyre_floor(from.x), gyre_floor(from.y), gyre_floor(to.x),
                       gyre_floor(to.y), colour);
    }
}
