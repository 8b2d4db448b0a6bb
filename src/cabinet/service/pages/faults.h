#ifndef CABINET_SERVICE_PAGES_FAULTS_H
#define CABINET_SERVICE_PAGES_FAULTS_H

#include "cabinet/service/state.h"

/* The item that flags them, and opens their page. */
void rows_faults(struct rows *rows, const struct service_view *view);

#endif
