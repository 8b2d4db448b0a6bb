/* A pool is an array of structs, each with a `live` flag. */
#ifndef GAME_POOL_H
#define GAME_POOL_H

#include "support/array.h"

#include <stddef.h>

/* Runs the statement that follows with `item` pointing at each live slot in turn. */
#define foreach(item, pool)                                                                        \
    for (__typeof__ (&(pool)[0])(item) = (pool); (item) < (pool) + LENGTH(pool); (item)++)         \
        if ((item)->live)

/* The first slot that is not live, or NULL. */
#define pool_vacancy(pool)                                                                         \
    __extension__({                                                                                \
        int slot_ = 0;                                                                             \
        while (slot_ < LENGTH(pool) && (pool)[slot_].live)                                         \
            slot_++;                                                                               \
        slot_ < LENGTH(pool) ? &(pool)[slot_] : NULL;                                              \
    })

#endif
