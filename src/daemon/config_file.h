/* One reading of the settings file, which is INI. It logs nothing. */
#ifndef DAEMON_CONFIG_FILE_H
#define DAEMON_CONFIG_FILE_H

#include "daemon/config.h"

enum { CONFIG_FILE_FAULTS_KEPT = 20 };

struct config_file {
    struct layer layer; /* of its good lines */
    int lines[SETTING_COUNT];
    /* If the file does not give such a setting, that may be from damage and not by choice. */
    bool doubted[SETTING_COUNT];
    bool missing;   /* there is nothing at the path, or a folder */
    bool is_stream; /* a pipe or a device, which cannot be read twice */

    /* A file that is absent or empty counts no fault, and yet the first of these says so. */
    int fault_count;
    struct gyre_error faults[CONFIG_FILE_FAULTS_KEPT];
};

void config_file_read(const char *path, struct config_file *file);

#endif
