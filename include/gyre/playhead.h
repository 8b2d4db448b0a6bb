/* Where one copy of an animation has got to, for a clip or a sheet alike.
 * It holds no pointer and no padding, so it can be part of a state that is copied or hashed. */
#ifndef GYRE_PLAYHEAD_H
#define GYRE_PLAYHEAD_H

#include <stdint.h>

struct gyre_playhead {
    int32_t frame; /* the one to show */
    int32_t count; /* of frames */
    int32_t delay; /* ticks to wait between frames: 3 gives a new frame every fourth tick */
    int32_t waited;
    int32_t playing;
    int32_t loops; /* set it to 0, and play stops on the last frame */
};

/* Playing and looping, from frame 0. After tick t, from 0, it shows (t + 1) / (delay + 1). */
struct gyre_playhead gyre_playhead_start(int count, int delay);
void gyre_playhead_tick(struct gyre_playhead *playhead);

/* Goes on from where it stopped, or from frame 0 if it had played to its end. */
void gyre_playhead_play(struct gyre_playhead *playhead);
void gyre_playhead_stop(struct gyre_playhead *playhead);
/* Goes to the start of a frame, playing or not. A frame past either end wraps round if the
 * playhead loops, and is otherwise held at that end. */
void gyre_playhead_seek(struct gyre_playhead *playhead, int frame);

#endif
