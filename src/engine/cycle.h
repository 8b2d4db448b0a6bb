#ifndef ENGINE_CYCLE_H
#define ENGINE_CYCLE_H

/* From 0 up to `count`, for a negative index too. */
static inline int cycle_index(int index, int count)
{
    index %= count;
    return index < 0 ? index + count : index;
}

#endif
