/* Prints a command's result for people to read. */
#ifndef CTL_DESCRIBE_H
#define CTL_DESCRIBE_H

#include <json.h>

void describe_status(struct json_object *status);
/* One line from a status: whether play is paused, and at which tick. */
void describe_pace(struct json_object *status);
void describe_devices(struct json_object *devices);
void describe_screenshot(struct json_object *screenshot);
/* A bare value, as a settings file would give it. */
void describe_value(struct json_object *value);

#endif
