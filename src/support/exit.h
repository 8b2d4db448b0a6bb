/* Every program exits with 0, with 1 for a failure, or with 2 for bad usage or bad input. */
#ifndef SUPPORT_EXIT_H
#define SUPPORT_EXIT_H

#include <stdlib.h>

enum { EXIT_BAD_INPUT = 2 };

#endif
