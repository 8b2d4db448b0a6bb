#include "game/draw/layers.h"
#include "game/draw/views.h"

const struct act_view raid_view = {.draw = draw_sky};
