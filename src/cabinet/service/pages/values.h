/* Items made from the table of settings. */
#ifndef CABINET_SERVICE_PAGES_VALUES_H
#define CABINET_SERVICE_PAGES_VALUES_H

#include "cabinet/service/state.h"

/* An item for each setting in the section of the page on show, but for names and paths. */
void rows_section(struct rows *rows, const struct service *menu, const struct facts *facts);
struct row *rows_setting(struct rows *rows, const struct facts *facts, enum setting_id id,
                         int value);
/* Says where the value comes from, and disables the item if the menu cannot change it. */
void row_show_source(struct row *row, const struct facts *facts, enum setting_id id);

/* The draft's, or else the facts'. */
int value_on_show(const struct service *menu, const struct facts *facts, enum setting_id id);
/* The next one in range. The stick stops at a number's ends, and a button goes round. */
int value_stepped(const struct keys *keys, enum setting_id id, int value, int direction);

void wish_for_value(const struct visit *visit, enum wish_kind kind, enum setting_id id, int value);
void put_back_value(const struct visit *visit, int id);
void put_back_section(const struct visit *visit, const char *section);

/* Shows a value that has been wished for, until the facts can have it. */
void draft_show(struct service *menu, enum setting_id id, int value);
/* Wishes for the draft once the stick lets go. It reads no facts. */
void draft_tick(const struct visit *visit);

#endif
