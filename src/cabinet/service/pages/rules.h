#ifndef CABINET_SERVICE_PAGES_RULES_H
#define CABINET_SERVICE_PAGES_RULES_H

#include "cabinet/service/state.h"

/* Such as "2 coins = 1 credit", with ", 6 = 4" if there is a bonus. */
void spell_prices(char line[LINE_SIZE], const struct service *menu, const struct facts *facts);

#endif
