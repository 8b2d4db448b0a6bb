/* `gyrectl backup` and `restore`. The file is opened here, and travels as bytes. */
#ifndef CTL_BACKUP_H
#define CTL_BACKUP_H

#include "ctl/client.h"

/* A file is replaced whole or not at all. Each result is the caller's to release; it stays NULL
 * if the backup went to a pipe or a device, where words would spoil it. */
int backup_save(struct client *client, const char *path, struct json_object **result,
                struct gyre_error *error);
int backup_restore(struct client *client, const char *path, struct json_object **result,
                   struct gyre_error *error);

void backup_describe_saved(struct json_object *result);
void backup_describe_restored(struct json_object *result);

#endif
