/* Gathers what the service menu is told. */
#ifndef DAEMON_OFFICE_FACTS_H
#define DAEMON_OFFICE_FACTS_H

#include "cabinet/service/facts.h"
#include "daemon/machine.h"

/* All but the refusals, and `ready` and `credits`, which the frame thread knows better. */
void facts_gather(const struct machine *machine, struct facts *facts);

#endif
