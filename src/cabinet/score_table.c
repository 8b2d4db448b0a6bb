#include "cabinet/score_table.h"

struct score_table score_table_factory(void)
{
    return (struct score_table){{
        {{'A', 'C', 'E'}, 100000, 20, 1, GAME_GALLERY},
        {{'S', 'K', 'Y'}, 90000, 18, 1, GAME_RAID},
        {{'S', 'U', 'N'}, 80000, 16, 1, GAME_RAID},
        {{'S', 'E', 'A'}, 70000, 14, 1, GAME_BOSS},
        {{'F', 'L', 'Y'}, 60000, 12, 1, GAME_BOSS},
        {{'A', 'I', 'R'}, 50000, 10, 1, GAME_BOSS},
        {{'C', 'A', 'Y'}, 40000, 8, 1, GAME_FLIGHT},
        {{'B', 'A', 'Y'}, 30000, 6, 1, GAME_FLIGHT},
        {{'H', 'U', 'B'}, 20000, 4, 1, GAME_FLIGHT},
        {{'P', 'A', 'D'}, 10000, 2, 1, GAME_FLIGHT},
    }};
}

int score_table_insert(struct score_table *table, const struct score_row *row)
{
    int place = SCORE_ROWS;
    for (; place > 0 && table->rows[place - 1].score < row->score; place--)
        if (place < SCORE_ROWS)
            table->rows[place] = table->rows[place - 1];
    if (place < SCORE_ROWS)
        table->rows[place] = *row;
    return place;
}
