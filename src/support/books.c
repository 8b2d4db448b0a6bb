#include "support/books.h"

#include <gyre/fixed.h>

#include <string.h>

const struct book_heading book_headings[BOOK_COUNTERS] = {
    [BOOK_COINS] = {"coins_chute1", "coins, chute 1"},
    {"coins_chute2", "coins, chute 2"},
    [BOOK_LOST_COINS] = {"possibly_lost_coins", "possibly lost coins"},
    [BOOK_JAMS] = {"jams", "jams"},
    [BOOK_CREDITS_BOUGHT] = {"credits_bought", "credits bought"},
    [BOOK_CREDITS_BONUS] = {"credits_bonus", "bonus credits"},
    [BOOK_CREDITS_SERVICE] = {"credits_service", "service credits"},
    [BOOK_CREDITS_REFUNDED] = {"credits_refunded", "refunded credits"},
    [BOOK_CREDITS_SPENT] = {"credits_spent", "credits spent"},
    [BOOK_CREDITS_CLEARED] = {"credits_cleared", "cleared credits"},
    [BOOK_PLAYS] = {"plays", "paid plays"},
    [BOOK_FREE_PLAYS] = {"free_plays", "free plays"},
    [BOOK_CONTINUES] = {"continues", "paid continues"},
    [BOOK_FREE_CONTINUES] = {"free_continues", "free continues"},
    [BOOK_GAMES] = {"games", "games finished"},
    [BOOK_SECONDS] = {"play_seconds", "seconds played"},
    [BOOK_LENGTH] = {"lasted_under_30s", "under 30 s"},
    {"lasted_30s_to_1m", "30 s to 1 min"},
    {"lasted_1m_to_2m", "1 to 2 min"},
    {"lasted_2m_to_3m", "2 to 3 min"},
    {"lasted_3m_to_5m", "3 to 5 min"},
    {"lasted_5m_to_10m", "5 to 10 min"},
    {"lasted_10m_to_15m", "10 to 15 min"},
    {"lasted_15m_to_20m", "15 to 20 min"},
    {"lasted_20m_to_30m", "20 to 30 min"},
    {"lasted_30m_or_more", "30 min or more"},
    [BOOK_REACHED] = {"reached_stage1", "stage 1"},
    {"reached_stage2", "stage 2"},
    {"reached_stage3", "stage 3"},
    {"reached_stage4", "stage 4"},
    {"reached_stage5", "stage 5"},
    {"reached_stage6", "stage 6"},
    [BOOK_ENDINGS] = {"reached_ending", "the ending"},
};

void books_enter_game(struct posting *posting, int seconds, int stage, bool saw_ending)
{
    static const int bar_ends[BOOK_LENGTHS - 1] = {30, 60, 120, 180, 300, 600, 900, 1200, 1800};
    int bar = 0;
    while (bar < BOOK_LENGTHS - 1 && seconds >= bar_ends[bar])
        bar++;
    int reached = saw_ending ? BOOK_ENDINGS : BOOK_REACHED + gyre_clamp(stage, 1, BOOK_STAGES) - 1;
    posting->entries[BOOK_GAMES]++;
    posting->entries[BOOK_SECONDS] += (uint32_t)seconds;
    posting->entries[BOOK_LENGTH + bar]++;
    posting->entries[reached]++;
}

bool stored_score_is_unsigned(const struct stored_score *score)
{
    return strcmp(score->initials, "1UP") == 0 || strcmp(score->initials, "2UP") == 0;
}

bool stored_score_same_game(const struct stored_score *a, const struct stored_score *b)
{
    return a->score == b->score && a->rescued == b->rescued && a->stage == b->stage &&
           strcmp(a->act, b->act) == 0;
}

void stored_scores_add(struct stored_scores *scores, const struct stored_score *score)
{
    for (int i = scores->count - 1; i >= 0 && !stored_score_is_unsigned(score); i--) {
        struct stored_score *row = &scores->rows[i];
        if (stored_score_is_unsigned(row) && stored_score_same_game(row, score)) {
            *row = *score;
            return;
        }
    }
    int place = scores->count;
    for (; place > 0 && scores->rows[place - 1].score < score->score; place--)
        if (place < STORED_SCORES)
            scores->rows[place] = scores->rows[place - 1];
    if (place < STORED_SCORES)
        scores->rows[place] = *score;
    if (scores->count < STORED_SCORES)
        scores->count++;
}

int64_t book_page_coins(const struct book_page *page)
{
    int64_t coins = 0;
    for (int chute = 0; chute < BOOK_CHUTES; chute++)
        coins += page->counts[BOOK_COINS + chute];
    return coins;
}
