/* Writes the table of settings out for people. */
#ifndef DAEMON_CONFIG_REFERENCE_H
#define DAEMON_CONFIG_REFERENCE_H

#include <stdio.h>

enum reference_form {
    REFERENCE_EXAMPLE,  /* a settings file in which every key is a comment */
    REFERENCE_MARKDOWN, /* the manual's table */
    REFERENCE_HELP,
};

void config_print_reference(FILE *file, enum reference_form form);

#endif
