/* What the service menu asks to have done. Carry out every wish, in order; tell of one that fails
 * in the facts' `refusal`. Whatever needs confirming has been confirmed. */
#ifndef CABINET_SERVICE_WISHES_H
#define CABINET_SERVICE_WISHES_H

enum wish_kind {
    WISH_LEAVE, /* back to the game, from the menu or from its workshop scene */

    /* `subject` is the setting. */
    WISH_SET,       /* store `text`, which is as a file would give it */
    WISH_PUT_BACK,  /* forget the menu's value, so that the file's or the default holds */
    WISH_TRY,       /* use `text` without storing it, in place of any other trial */
    WISH_END_TRIAL, /* use what is stored again; to keep a trial, a WISH_SET comes first */

    WISH_BIND, /* the next key, to `seat`'s control `subject`; see facts.h */
    WISH_CANCEL_BIND,
    WISH_RESET_BINDINGS,

    WISH_TEST_OUTPUT, /* `subject` is an enum service_output */
    WISH_WORKSHOP,    /* `subject` is for cabinet_workshop_name */

    WISH_CLEAR_SCORES,
    WISH_CLEAR_BOOKS, /* their period */
    WISH_CLEAR_CREDITS,
    WISH_REBOOT,
    WISH_POWER_OFF,
};

enum { WISH_TEXT_SIZE = 32, MAX_WISHES = 16 };

struct wish {
    enum wish_kind kind;
    int subject, seat;
    char text[WISH_TEXT_SIZE];
};

struct wishes {
    int count;
    struct wish each[MAX_WISHES];
};

#endif
