#include "game/pickups.h"

#include "game/pool.h"

const char *const pickup_names[PICKUP_KINDS] = {"power", "missiles", "shield", "bomb", NULL};

void pickup_drop(struct game *game, enum pickup_kind kind, struct gyre_vec at)
{
    struct pickup *pickup = pool_vacancy(game->pickups);
    if (pickup && kind != PICKUP_NONE)
        *pickup = (struct pickup){.live = true, .kind = kind, .at = at};
}
