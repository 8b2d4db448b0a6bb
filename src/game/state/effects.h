/* The part of a game's state that is only seen. */
#ifndef GAME_STATE_EFFECTS_H
#define GAME_STATE_EFFECTS_H

#include <gyre/fixed.h>

enum { MAX_EFFECTS = 128 };

enum effect_kind {
    EFFECT_EXPLOSION, /* `size` is its radius */
    EFFECT_SPARK,     /* `seat`'s shot struck, flying along `heading` */
    EFFECT_RICOCHET,  /* likewise, but glanced off armour */
    EFFECT_SPLASH,    /* `size` is its radius */
    EFFECT_DITCHING,  /* likewise, but only if an aircraft has come down on water */
    EFFECT_MUZZLE,    /* an enemy's gun fired along `heading` */
    EFFECT_POP,       /* a bullet vanished */
    EFFECT_SCORE,     /* `seat` won `points`, in which `multiplier` is counted; 1 if none */
    EFFECT_BANKED,    /* `seat` won `points` for setting down `size` passengers */
    EFFECT_PAIRED,    /* `seat` won `points` for the other player's ring */
    EFFECT_BOMB,      /* `seat`'s; the wave's radius is age * BOMB_WAVE_SPEED */
    EFFECT_READY,     /* `seat`'s gyre has just filled */
    EFFECT_PICKUP,    /* `seat` collected a `pickup`, and now has `size` of its kind */
    EFFECT_EXTEND,    /* `seat` won a life */
    EFFECT_SHIELD,    /* a shield took a hit, and burst */
    EFFECT_INCOMING,  /* at the edge: aircraft are about to enter along `heading` */
};

/* Only seen: no rule depends on one. It stays where it began, on the ground or on the canvas. */
struct effect {
    int live;
    enum effect_kind kind;
    int age, lifetime;
    uint32_t seed; /* for drawing to vary it by */
    int grounded;
    struct gyre_vec at, world;
    gyre_fix heading, course; /* on the canvas, and in the world */
    int size;
    int seat;
    int points, multiplier;
    enum pickup_kind pickup;
};

#endif
