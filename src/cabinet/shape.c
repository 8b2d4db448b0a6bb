#include "cabinet/shape.h"

const struct shape_size shape_sizes[SHAPE_COUNT] = {{640, 360}, {480, 360}, {360, 640}, {360, 480}};
const char *const shape_names[SHAPE_COUNT + 1] = {"640x360", "480x360", "360x640", "360x480"};
