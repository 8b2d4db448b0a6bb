/* `gyrectl scores`: prints the answer to the request of that name. */
#ifndef CTL_SCORES_H
#define CTL_SCORES_H

#include <json.h>

void scores_describe(struct json_object *scores);
void scores_print_csv(struct json_object *scores);

#endif
