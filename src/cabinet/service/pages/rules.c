/* What a game costs and how hard it is, each under a line that says what the settings come to. */
#include "cabinet/service/pages/rules.h"

#include "cabinet/credits.h"
#include "cabinet/service/pages/question.h"
#include "cabinet/service/pages/values.h"

static void add_settings(struct rows *rows, const struct service *menu, const struct facts *facts)
{
    rows_section(rows, menu, facts);
    rows_question(rows, facts, ASK_PUT_BACK);
    rows_back(rows, "Back", "");
}

/* The bonus is found by dropping coins until one comes. */
void spell_prices(char line[LINE_SIZE], const struct service *menu, const struct facts *facts)
{
    if (value_on_show(menu, facts, SETTING_FREE_PLAY)) {
        spell(line, LINE_SIZE, "Free play");
        return;
    }
    struct coinage coinage = {.coins = value_on_show(menu, facts, SETTING_COINS_PER_CREDIT),
                              .credits = value_on_show(menu, facts, SETTING_CREDITS_PER_COIN),
                              .bonus_every = value_on_show(menu, facts, SETTING_BONUS_EVERY)};
    struct credits credits = {.coinage = coinage};
    struct posting posting = {0};
    char bonus[LINE_SIZE] = "";
    while (coinage.bonus_every && !posting.entries[BOOK_CREDITS_BONUS])
        credits_take_coins(&credits, 0, coinage.coins, &posting);
    int coins = (int)posting.entries[BOOK_COINS];
    if (coins > coinage.coins)
        SPELL(bonus, ", %d = %d", coins, credits_total(&credits));
    int bought = coins == coinage.coins ? credits_total(&credits) : coinage.credits;
    spell(line, LINE_SIZE, "%d coin%s = %d credit%s%s", coinage.coins, plural(coinage.coins),
          bought, plural(bought), bonus);
}

static void list_coinage(const struct service *menu, const struct service_view *view,
                         struct rows *rows)
{
    const struct facts *facts = view->facts;
    int start = value_on_show(menu, facts, SETTING_START_PRICE);
    int again = value_on_show(menu, facts, SETTING_CONTINUE_PRICE);
    spell_prices(rows->banner[0], menu, facts);
    if (value_on_show(menu, facts, SETTING_FREE_PLAY))
        SPELL(rows->banner[1], "No game needs a credit");
    else
        SPELL(rows->banner[1], "%d credit%s to start, %d to continue", start, plural(start), again);
    add_settings(rows, menu, facts);
}

const struct page coinage_page = {"Coinage", FORM_LIST, list_coinage, .section = "coins."};

static void list_game(const struct service *menu, const struct service_view *view,
                      struct rows *rows)
{
    const struct facts *facts = view->facts;
    int lives = value_on_show(menu, facts, SETTING_LIVES);
    int first = value_on_show(menu, facts, SETTING_FIRST_EXTEND);
    int every = value_on_show(menu, facts, SETTING_EXTEND_EVERY);
    const char *noun = lives == 1 ? "life" : "lives";
    if (first)
        SPELL(rows->banner[0], "%d %s, and one more at %d", lives, noun, first);
    else
        SPELL(rows->banner[0], "%d %s", lives, noun);
    if (first && every)
        SPELL(rows->banner[1], "and every %d after", every);
    else
        SPELL(rows->banner[1], first ? "and none after" : "and no extends");
    add_settings(rows, menu, facts);
}

const struct page game_page = {"Game", FORM_LIST, list_game, .section = "game."};
