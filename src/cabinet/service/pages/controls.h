#ifndef CABINET_SERVICE_PAGES_CONTROLS_H
#define CABINET_SERVICE_PAGES_CONTROLS_H

#include "cabinet/service/state.h"

/* How near the input test is to being left, from 0 to 1. */
gyre_fix input_test_leaving(const struct service *menu);

#endif
