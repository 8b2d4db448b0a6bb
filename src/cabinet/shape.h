/* The canvas shapes that the game is laid out for. */
#ifndef CABINET_SHAPE_H
#define CABINET_SHAPE_H

enum shape { SHAPE_WIDE, SHAPE_SQUARER, SHAPE_UPRIGHT, SHAPE_UPRIGHT_SQUARER, SHAPE_COUNT };

struct shape_size {
    int width, height;
};

extern const struct shape_size shape_sizes[SHAPE_COUNT];
/* Like "640x360". NULL ends the list. */
extern const char *const shape_names[SHAPE_COUNT + 1];

/* The one that suits a screen of so many pixels, when the picture is turned on it by so many
 * quarters. A screen of no size counts as 16:9. */
enum shape shape_for_screen(struct shape_size screen, int quarter_turns);

#endif
