/* Choosing among the modes that a screen offers. */
#ifndef PLATFORM_DISPLAY_MODE_H
#define PLATFORM_DISPLAY_MODE_H

#include <xf86drmMode.h>

/* Refreshes (fields, if interlaced) in 1,000 seconds; 0 for a mode with no timings. */
int mode_millihertz(const drmModeModeInfo *mode);

/* Puts the best first. That is a progressive mode near 60 Hz of at most 1080 lines, and among
 * those the screen's preferred size, or else the largest of its shape that does not exceed it. */
void modes_sort(drmModeModeInfo *modes, int count);

#endif
