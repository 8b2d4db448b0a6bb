/* Puts a stage's enemies on the field. Whatever the pool has no room for stays away. */
#ifndef GAME_FORCES_H
#define GAME_FORCES_H

#include "game/state.h"

/* Place the units of a line one after another, from its rear. */
void forces_place_unit(struct game *game, const struct unit *unit);
/* Announces it. It enters WAVE_NOTICE_LEAD later. */
void forces_send_wave(struct game *game, const struct wave *wave);
/* Every tick. Sends the reserve if the players have been left with nothing to do. */
void forces_call_reserve(struct game *game, const struct wave *reserve);

#endif
