/* Reboots or powers off the box. The service has no privilege for that: it leaves an empty file in
 * its runtime folder, and a unit of root's, which watches for it, does the rest. */
#ifndef PLATFORM_SYSTEM_POWER_H
#define PLATFORM_SYSTEM_POWER_H

#include <gyre/error.h>

enum power_request { POWER_REBOOT, POWER_OFF };

/* Returns at once; SIGTERM follows. In a run that is not the service it returns -EPERM. */
int power_ask(enum power_request request, struct gyre_error *error);

#endif
