/* Whatever cannot be undone is asked about first. */
#ifndef CABINET_SERVICE_PAGES_QUESTION_H
#define CABINET_SERVICE_PAGES_QUESTION_H

#include "cabinet/service/state.h"

enum question {
    ASK_CLEAR_SCORES,
    ASK_CLEAR_BOOKS,
    ASK_CLEAR_CREDITS,
    ASK_REBOOT,
    ASK_POWER_OFF,
    ASK_RESET_BINDINGS,
    ASK_REMOVE_PIN,
    ASK_PUT_PIN_BACK,
    ASK_PUT_BACK, /* the settings of the page that asks */
    QUESTIONS,
};

/* The item that asks it. */
struct row *rows_question(struct rows *rows, const struct facts *facts, enum question question);

#endif
