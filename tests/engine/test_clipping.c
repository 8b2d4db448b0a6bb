/* Under a clip rectangle, every operation gives the unclipped result inside it and no change
 * outside. */
#include "engine/rig.h"
#include "harness/harness.h"

#include <gyre/background.h>
#include <gyre/fade.h>
#include <gyre/object.h>
#include <gyre/panel.h>
#include <gyre/simd.h>
#include <gyre/sprite.h>
#include <gyre/transform.h>

enum { WIDTH = 90, HEIGHT = 22 };

enum operation {
    SPRITE,
    SILHOUETTE,
    SHADOW,
    GLOW,
    TRANSLUCENT,
    LINE,
    RECT,
    BLEND,
    SHADE,
    BACKGROUND,
    PANEL,
    FADE,
    BLOCK,
    PICTURE,
    OPERATIONS
};

struct props {
    struct gyre_sprite *sprite;
    struct gyre_picture *picture;
    struct gyre_background *background;
    struct gyre_panel *panel;
    struct gyre_fade *fade;
};

static struct gyre_rect random_rect(struct gyre_random *random)
{
    struct gyre_rect rect;
    rect.x = gyre_random_between(random, -30, WIDTH - 10);
    rect.y = gyre_random_between(random, -10, HEIGHT - 4);
    rect.width = gyre_random_between(random, 0, WIDTH + 30);
    rect.height = gyre_random_between(random, 0, HEIGHT + 10);
    return rect;
}

static void draw(struct gyre_canvas *canvas, const struct props *props, enum operation operation,
                 uint32_t seed)
{
    struct gyre_random random = {seed};
    struct gyre_rect rect = random_rect(&random);
    gyre_fix angle = (gyre_fix)gyre_random_next(&random);
    int x = rect.x - 60, y = rect.y;
    /* Coarse enough for fixed point to hold exactly, so that where a run starts cannot matter. */
    struct gyre_object object = gyre_object_of(props->picture);
    object.picture = operation == PICTURE ? props->picture : NULL;
    object.box.position = (struct gyre_vec){gyre_from_int(rect.x), gyre_from_int(rect.y)};
    object.box.angle = operation == PICTURE ? gyre_from_int((int)(seed % 4) * 90) : angle;
    object.box.scale =
        (struct gyre_vec){GYRE_FIX(0.25) << seed / 4 % 4, -(GYRE_FIX(0.5) << seed / 16 % 3)};
    object.alpha = seed % 5 ? GYRE_ONE : GYRE_FIX(0.5);

    switch (operation) {
    case SPRITE:
        gyre_draw_sprite(canvas, props->sprite, x, y);
        break;
    case SILHOUETTE:
        gyre_draw_silhouette(canvas, props->sprite, x, y, 9);
        break;
    case SHADOW:
        gyre_draw_shadow(canvas, props->sprite, x, y);
        break;
    case GLOW:
        gyre_draw_glow(canvas, props->sprite, x, y);
        break;
    case TRANSLUCENT:
        gyre_draw_translucent(canvas, props->sprite, x, y, GYRE_FIX(0.5));
        break;
    case LINE:
        gyre_draw_line(canvas, rect.x, rect.y, rect.width, rect.height, 9);
        break;
    case RECT:
        gyre_draw_rect(canvas, rect, 9);
        break;
    case BLEND:
        gyre_blend_rect(canvas, rect, 0, GYRE_FIX(0.5));
        break;
    case SHADE:
        gyre_shade_rect(canvas, rect, -2);
        break;
    case BACKGROUND:
        gyre_draw_background(
            canvas, props->background,
            (struct gyre_view){object.box.position, gyre_vec_polar(angle, GYRE_ONE << seed % 2)});
        break;
    case PANEL:
        gyre_draw_panel(canvas, props->panel, rect);
        break;
    case FADE:
        gyre_draw_fade(canvas, props->fade, seed);
        break;
    default:
        gyre_draw_object(canvas, &object);
    }
}

static bool holds(struct gyre_rect rect, int x, int y)
{
    return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

static void check_operation(const struct props *props, enum operation operation)
{
    int changed = 0;
    for (uint32_t seed = 0; seed < 150; seed++) {
        struct rig clipped = rig_create(WIDTH, HEIGHT, HALF_LOOSE, seed);
        struct rig whole = rig_create(WIDTH, HEIGHT, HALF_LOOSE, seed);
        struct gyre_rect outer = random_rect(&clipped.random);
        struct gyre_rect inner = seed % 3 ? outer : random_rect(&clipped.random);
        gyre_save(clipped.canvas);
        gyre_clip_to(clipped.canvas, outer);
        gyre_clip_to(clipped.canvas, inner);
        draw(clipped.canvas, props, operation, seed);

        gyre_save(whole.canvas);
        gyre_clip_to(whole.canvas, outer);
        gyre_restore(whole.canvas);
        draw(whole.canvas, props, operation, seed);

        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++)
                if (holds(outer, x, y) && holds(inner, x, y)) {
                    changed += *rig_pixel(&clipped, x, y) != gyre_canvas_row(whole.canvas, y)[x];
                    *rig_pixel(&clipped, x, y) = gyre_canvas_row(whole.canvas, y)[x];
                }
        require(rig_matches(&clipped), "%s: operation %d, seed %u", gyre_simd_name(), operation,
                seed);
        rig_destroy(&clipped);
        rig_destroy(&whole);
    }
    ck_assert_int_gt(changed, 500);
}

LOOP_TEST(every_operation_keeps_to_the_clip, (MAX_KERNEL_SETS * OPERATIONS))
{
    rig_use_kernels(_i / OPERATIONS);
    struct rig rig = rig_create(1, 1, HALF_LOOSE, _i);
    struct gyre_image *image = noise_image(&rig.random, 128, 16, 70, 255);
    struct gyre_rect area = {0, 0, 128, 16};
    struct props props;
    ck_assert_int_eq(gyre_sprite_create(image, area, 0, 0, &props.sprite), 0);
    ck_assert_int_eq(gyre_picture_create(image, area, &props.picture), 0);
    ck_assert_int_eq(gyre_background_create(image, &props.background), 0);
    ck_assert_int_eq(
        gyre_panel_create(image, area, (struct gyre_borders){5, 3, 6, 4}, &props.panel), 0);
    ck_assert_int_eq(gyre_fade_create(rig.palette, 3, GYRE_FIX(0.1), &props.fade), 0);

    check_operation(&props, _i % OPERATIONS);

    gyre_fade_destroy(props.fade);
    gyre_panel_destroy(props.panel);
    gyre_background_destroy(props.background);
    gyre_picture_destroy(props.picture);
    gyre_sprite_destroy(props.sprite);
    gyre_image_destroy(image);
    rig_destroy(&rig);
}
