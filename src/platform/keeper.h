/* What systemd's descriptor store keeps for the service from one run to the next, until it is
 * stopped for good. Outside the service nothing is kept, and nothing fails for that. */
#ifndef PLATFORM_KEEPER_H
#define PLATFORM_KEEPER_H

#include <stddef.h>

/* The store shares the open file, with its queue and its locks, and the caller still owns `fd`. */
void keeper_put(const char *name, int fd);
void keeper_drop(const char *name);

/* The descriptors that the last run left. */
struct bequest;

/* Takes those whose names begin so; ask once for each prefix. NULL if there are none. */
struct bequest *bequest_open(const char *prefix);
/* A descriptor for the caller to close, which stays in the store; or -1. Accepts NULL. */
int bequest_take(struct bequest *bequest, const char *name);
/* Drops what was not taken. */
void bequest_close(struct bequest *bequest);

/* Memory as the last run left it, however that ended, or else zeroed. Ask once for each name, and
 * change the name when the contents change their meaning. NULL, with errno set, on failure. */
void *keeper_map(const char *name, size_t size);
void keeper_unmap(void *memory, size_t size);

#endif
