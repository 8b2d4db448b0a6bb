#include "game/gallery/kinds.h"

const struct toy_type toy_types[TOY_KINDS] = {
    [TOY_HELICOPTER] = {"helicopter", false, 20, 13, 500},
    [TOY_BIPLANE] = {"biplane", false, 21, 13, 400},
    [TOY_JET] = {"jet", false, 23, 10, 700},
    [TOY_LAUNCH] = {"launch", true, 21, 8, 500},
    [TOY_SUBMARINE] = {"submarine", true, 26, 8, 600},
    [TOY_PIRATE] = {"pirate", true, 26, 8, 300},
    [TOY_DESTROYER] = {"destroyer", true, 33, 8, 400},
    [TOY_FERRY] = {"ferry", true, 45, 8, 200},
};
