#include "trial.h"

#include "game/enemy.h"
#include "game/player.h"
#include "game/pool.h"

static bool something_to_do(const struct game *game)
{
    foreach (bullet, game->bullets)
        return true;
    foreach (enemy, game->enemies)
        if (enemy_exposed(game, enemy))
            return true;
    for (int i = 0; i < MAX_SURVIVORS; i++)
        if (game->survivors[i].phase == SURVIVOR_WAITING &&
            camera_sees(&game->camera, game->survivors[i].at, 0))
            return true;
    return false;
}

static struct gyre_seat hands(const struct trial *trial, struct pilot *pilot, struct game *game)
{
    if (trial->by == PLAYED_BY_PILOT) {
        pilot->forbidden = game->phase <= GAME_BOSS ? trial->forbidden : 0;
        return pilot_tick(pilot, game, trial->stage);
    }
    const struct camera *camera = &game->camera;
    struct gyre_vec spot = {trial->spot.x * camera->width, trial->spot.y * camera->height};
    if (trial->rooted && game->phase <= GAME_BOSS && game->players[0].phase == PLAYER_FLYING)
        game->players[0].at = camera_confine(camera, spot, -CRAFT_MARGIN);
    return (struct gyre_seat){.buttons = (uint16_t)trial->held};
}

static void watch_for_lull(const struct game *game, int *lull, struct outcome *outcome)
{
    *lull = game->phase == GAME_FLIGHT && !something_to_do(game) ? *lull + 1 : 0;
    if (*lull > outcome->longest_lull) {
        outcome->longest_lull = *lull;
        outcome->lull_ended = game->act_clock;
    }
}

struct outcome trial_run(const struct trial *trial)
{
    struct game game;
    const struct player *player = &game.players[0];
    struct pilot pilot = pilot_create(trial->skill, 0, trial->setup.seed);
    struct outcome outcome = {0};
    game_begin(&game, trial->stage, &trial->setup);
    game_join(&game, trial->stage, 0);

    for (int lull = 0; !game.finished && outcome.act_ticks[game.phase] < ENDLESS_ACT;) {
        struct gyre_controls controls = {{hands(trial, &pilot, &game)}};
        enum game_phase phase = game.phase;
        bool was_down = player->phase == PLAYER_DOWN || player->phase == PLAYER_OUT;
        int score = (int)player->score;
        game_tick(&game, trial->stage, &controls);

        outcome.act_ticks[phase]++;
        outcome.act_losses[phase] +=
            !was_down && (player->phase == PLAYER_DOWN || player->phase == PLAYER_OUT);
        outcome.act_points[phase] += (int)player->score - score;
        outcome.score += (int)player->score - score;
        watch_for_lull(&game, &lull, &outcome);
        if (!game_stranded(&game))
            continue;
        if (!outcome.first_credit)
            outcome.first_credit = game.age;
        if (!trial->continues)
            break;
        game_join(&game, trial->stage, 0);
    }
    if (!outcome.first_credit) {
        outcome.first_credit = game.age;
        outcome.cleared = game.finished && game.boss.won;
    }
    return outcome;
}
