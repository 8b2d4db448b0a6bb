/* What a scene is made of. To add one, write a file in scenes/ and list it here and in workshop.c.
 */
#ifndef WORKSHOP_SCENE_H
#define WORKSHOP_SCENE_H

#include "support/lettering.h"
#include "workshop/workshop.h"

#include <gyre/background.h>
#include <gyre/clip.h>
#include <gyre/fade.h>
#include <gyre/panel.h>
#include <gyre/sheet.h>

#include <stdbool.h>

enum { SCENE_MAX_FILES = 12, SCENE_MAX_PICTURES = 4, SCENE_MAX_HINTS = 4 };
/* The canvas of a scene that asks for no other. */
enum { SCENE_WIDTH = 640, SCENE_HEIGHT = 360 };
/* Colour 0, in every scene's palette. */
enum { BLACK };

/* Bits of enum gyre_button. A leaning analogue stick counts as its directions. */
struct buttons {
    unsigned held;
    unsigned pressed; /* held now, and not a tick ago */
};

/* All that one scene is drawn with. */
struct kit {
    const struct workshop_scene *scene;
    struct gyre_palette *palette;
    struct lettering *lettering;
    struct gyre_panel *panel;
    /* The scene's files, in its order. Each is one or the other. */
    struct gyre_sheet *sheets[SCENE_MAX_FILES];
    struct gyre_image *images[SCENE_MAX_FILES];
    struct gyre_sheet *own_craft[GYRE_SEATS]; /* the operator's, packed to the front; or NULL */

    /* What the scene's `prepare` makes from those. The kit destroys them. */
    struct gyre_background *background;
    struct gyre_clip *clip;
    struct gyre_fade *fade;
    struct gyre_picture *pictures[SCENE_MAX_PICTURES];
    void *room; /* the scene's `room_size` bytes, to work in while it draws */
};

struct workshop_scene {
    const char *name;
    int width, height;

    /* The rules. `state` is the scene's own struct, of 32-bit members only, zeroed at first. */
    void (*begin)(void *state, uint32_t seed);
    void (*tick)(void *state, struct buttons buttons);
    struct subjects (*subjects)(const void *state);

    /* Its palette is the game's, with black as colour 0. This, if it is set, adds to the `count`
     * colours so far, and returns how many there are then. */
    int (*add_colours)(uint32_t colours[GYRE_COLOURS], int count);
    bool shows_own_craft; /* so the operator's sheets are loaded, and their colours added */
    struct scene_file {
        const char *name;
        int tiles; /* of a sheet; 0 keeps the file as an image */
    } files[SCENE_MAX_FILES];

    /* If it is set, it makes the rest of the kit, and returns 0 or a negative errno. */
    int (*prepare)(struct kit *kit);
    size_t room_size;

    void (*draw)(struct gyre_canvas *canvas, const struct kit *kit, const void *state);
    bool leaves_trail; /* it draws over the last tick's picture */
    /* The legend along the bottom. With no hints there is none. */
    struct scene_hint {
        const char *control, *effect;
    } hints[SCENE_MAX_HINTS];
};

#define SCENE_STATE_FITS(type)                                                                     \
    _Static_assert(sizeof(type) <= WORKSHOP_STATE_SIZE && _Alignof(type) == sizeof(uint32_t),      \
                   "a scene's state must fit struct workshop")

extern const struct workshop_scene spin_scene, orbit_scene, walker_scene, clips_scene, tilt_scene,
    ship_scene;
extern const struct workshop_scene *const workshop_scenes[WORKSHOP_SCENES];

/* A label and a number, at the top left, in a panel that grows to hold them. */
void kit_draw_count(struct gyre_canvas *canvas, const struct kit *kit, const char *label,
                    uint32_t count);

#endif
