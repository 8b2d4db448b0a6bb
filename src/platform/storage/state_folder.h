/* The state folder itself. Failures are worded with no path. */
#ifndef PLATFORM_STORAGE_STATE_FOLDER_H
#define PLATFORM_STORAGE_STATE_FOLDER_H

#include <gyre/error.h>

/* Makes it if need be, and locks it for as long as `*lock` is open. That is -1 at first; a lock
 * that still holds is left alone. Returns -EBUSY if another daemon has it. */
int state_folder_claim(const char *path, int *lock, struct gyre_error *error);

/* Fails if a write to the folder, or to a file in it (or NULL), surely would. Writes nothing. */
int state_folder_check(const char *path, const char *file, struct gyre_error *error);

/* The kind of file system that it is on, if that will not survive a reboot; otherwise NULL. */
const char *state_folder_fleeting(int lock);

#endif
