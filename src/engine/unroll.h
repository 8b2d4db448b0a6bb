#ifndef ENGINE_UNROLL_H
#define ENGINE_UNROLL_H

#define for_unrolled _Pragma("GCC unroll 16") for

#endif
