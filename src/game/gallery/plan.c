#include "game/gallery/plan.h"

#include "game/ticks.h"
#include "support/text.h"

int gallery_parse(const char *name, char *contents, struct gallery_plan *plan,
                  struct gyre_error *error)
{
    struct text text = text_open(name, contents, error);
    *plan = (struct gallery_plan){SECONDS(1)};
    return text_next_line(&text) ? text_fail(&text, "expected nothing") : 0;
}
