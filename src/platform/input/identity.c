#include "platform/input/identity.h"

#include <stdio.h>

/* The text is cut before it is cleaned, since the cut may fall within a character. */
static void copy_printable(char *copy, int size, const char *text)
{
    struct gyre_error printable;
    gyre_error_set(&printable, "%.*s", size - 1, text);
    snprintf(copy, size, "%.*s", size - 1, printable.message);
}

void identity_name(const struct libevdev *device, char name[INPUT_NAME_SIZE])
{
    const char *given = libevdev_get_name(device);
    copy_printable(name, INPUT_NAME_SIZE, *given ? given : "unnamed device");
}

void identity_of(const struct libevdev *device, char identity[BINDINGS_IDENTITY_SIZE])
{
    /* Bluetooth pads all share their adapter's address, and have one of their own. */
    const char *place = libevdev_get_id_bustype(device) == BUS_BLUETOOTH
                            ? libevdev_get_uniq(device)
                            : libevdev_get_phys(device);
    char name[INPUT_NAME_SIZE], port[100];
    identity_name(device, name);
    copy_printable(port, sizeof port, place ? place : "");
    snprintf(identity, BINDINGS_IDENTITY_SIZE, "%04x:%04x %s%s%s",
             (uint16_t)libevdev_get_id_vendor(device), (uint16_t)libevdev_get_id_product(device),
             name, *port ? " at " : "", port);
}
