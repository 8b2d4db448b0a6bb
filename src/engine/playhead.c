#include <gyre/playhead.h>

#include "engine/cycle.h"

#include <gyre/fixed.h>

struct gyre_playhead gyre_playhead_start(int count, int delay)
{
    return (struct gyre_playhead){
        .count = gyre_max(count, 1), .delay = gyre_max(delay, 0), .playing = 1, .loops = 1};
}

void gyre_playhead_tick(struct gyre_playhead *playhead)
{
    if (!playhead->playing || playhead->waited++ < playhead->delay)
        return;
    if (playhead->loops || playhead->frame + 1 < playhead->count)
        gyre_playhead_seek(playhead, playhead->frame + 1);
    else
        gyre_playhead_stop(playhead);
}

void gyre_playhead_play(struct gyre_playhead *playhead)
{
    /* Only the last frame is ever waited out without being left. */
    if (!playhead->playing && playhead->frame + 1 == playhead->count &&
        playhead->waited > playhead->delay)
        gyre_playhead_seek(playhead, 0);
    playhead->playing = 1;
}

void gyre_playhead_stop(struct gyre_playhead *playhead)
{
    playhead->playing = 0;
}

void gyre_playhead_seek(struct gyre_playhead *playhead, int frame)
{
    int count = gyre_max(playhead->count, 1);
    playhead->frame = playhead->loops ? cycle_index(frame, count) : gyre_clamp(frame, 0, count - 1);
    playhead->waited = 0;
}
