/* The kinds of enemy. table.c has each one's type. */
#ifndef GAME_ENEMIES_KINDS_H
#define GAME_ENEMIES_KINDS_H

enum enemy_kind {
    ENEMY_TANK,
    ENEMY_GUNBOAT,
    ENEMY_JET,
    ENEMY_GUNSHIP,
    ENEMY_KINDS, /* that a course can hold; an act places and draws the rest itself */

    ENEMY_BOSS_PART = ENEMY_KINDS,
    ENEMY_MINE,
    ENEMY_RAID_UNIT,
    ENEMY_ALL_KINDS,
};

#endif
