#include "workshop/rig.h"

static void assert_all_within(const struct rig *rig, struct gyre_rect bounds)
{
    struct gyre_rect ink = rig_extent(rig, (struct gyre_rect){0, 0, 400, 400}, 0x000000);
    require(ink.x >= bounds.x && ink.x + ink.width <= bounds.x + bounds.width &&
                ink.y >= bounds.y && ink.y + ink.height <= bounds.y + bounds.height,
            "%dx%d at (%d, %d) is not black", ink.width, ink.height, ink.x, ink.y);
}

TEST(spin_shows_a_new_tile_every_fourth_tick)
{
    struct rig rig = rig_open("spin", 1);
    struct gyre_image *sheet = baked_image("workshop/helicopter.png");
    ck_assert(rig.width == 400 && rig.height == 400 && sheet->width == 360 && sheet->height == 144);
    for (int tick = 0; tick < 300; tick++) {
        struct pose pose = rig_hold(&rig, rig_fidget(&rig, ~0U), 1);
        int tile = (tick + 1) / 4 % 36;
        require(pose.frame == tile && pose.angle == 10 * tile && pose.x == 68 && pose.y == 68,
                "tick %d shows tile %d", tick, pose.frame);
        rig_draw(&rig);
        require(rig_tile_shown(&rig, sheet, tile, 50, 50) == 1, "tile %d is not shown", tile);
        if (tick % 16 == 0)
            assert_all_within(&rig, (struct gyre_rect){50, 50, 36, 36});
    }
    gyre_image_destroy(sheet);
    rig_close(&rig);
}

/* Opaque all over, in 64 colours of its own. */
static struct gyre_image *own_sheet(int side, uint32_t tint)
{
    struct gyre_image *sheet;
    ck_assert_int_eq(gyre_image_create(10 * side, 4 * side, &sheet), 0);
    for (int i = 1; i <= 64; i++)
        sheet->colours[i] = tint + i;
    for (int i = 0; i < sheet->width * sheet->height; i++)
        sheet->pixels[i] = 1 + gyre_scramble(i) % 64;
    return sheet;
}

/* Bit 0 of _i + 1 sets the first seat's sheet, and bit 1 the second's. */
LOOP_TEST(spin_shows_the_operators_sheets_from_the_same_corner, 3)
{
    struct gyre_image *sheets[] = {own_sheet(61, 0x123400), own_sheet(20, 0xabcd00)};
    struct assets_without all = assets_without(NULL);
    for (int seat = 0; seat < GYRE_SEATS; seat++)
        all.assets.own_craft[seat] = (_i + 1) >> seat & 1 ? sheets[seat] : NULL;

    struct rig rig = rig_open_with(&all.assets, "spin", 1), plain = rig_open("spin", 1);
    rig_hold(&rig, 0, 60);
    rig_hold(&plain, 0, 60);
    ck_assert(cabinet_hash(rig.cabinet) == cabinet_hash(plain.cabinet));
    rig_draw(&rig);
    const struct gyre_image *first = sheets[_i == 1];
    int side = first->width / 10;
    ck_assert(rig_tile_shown(&rig, first, 15, 50, 50) == 1);
    if (_i == 2)
        ck_assert(rig_tile_shown(&rig, sheets[1], 15, 50 + side + 50, 50) == 1);
    assert_all_within(&rig, (struct gyre_rect){50, 50, _i == 2 ? side + 50 + 20 : side, side});
    rig_close(&plain);
    rig_close(&rig);
    gyre_image_destroy(sheets[0]);
    gyre_image_destroy(sheets[1]);
}
