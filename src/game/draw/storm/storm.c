#include "game/draw/layers.h"
#include "game/draw/views.h"

const struct act_view storm_view = {.draw = draw_sky};
