/* The settings file, which is INI. */
#ifndef DAEMON_CONFIG_FILE_H
#define DAEMON_CONFIG_FILE_H

#include "cabinet/settings.h"

#define CONFIG_DEFAULT_PATH "/etc/gyrelift/gyrelift.conf"

/* Applies every good line and logs every bad one. Returns the count of bad lines, or a negative
 * errno if the file cannot be read as text. */
int config_file_load(const char *path, struct settings *settings, struct gyre_error *error);

#endif
