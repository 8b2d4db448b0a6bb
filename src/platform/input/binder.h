/* The rules of giving a key a new meaning. */
#ifndef PLATFORM_INPUT_BINDER_H
#define PLATFORM_INPUT_BINDER_H

#include "platform/input/controller.h"

/* Adds to `changes` what gives one of the controller's keys the wanted meaning. Its keys that had
 * that meaning get this key's old one. Returns NULL, or else why not, with `changes` spoilt. */
const char *binder_change(const struct controller *controller, struct binding wanted,
                          struct device_bindings *changes);

#endif
