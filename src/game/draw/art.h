/* Everything that play is drawn with, but for the ground. mk/sprites.mk bakes it. */
#ifndef GAME_DRAW_ART_H
#define GAME_DRAW_ART_H

#include "support/colours.h"
#include "support/lettering.h"

#include <gyre/controls.h>
#include <gyre/panel.h>
#include <gyre/sheet.h>

enum sheet_id {
    SHEET_PLAYER,
    SHEET_PLAYER_FORWARD,
    SHEET_PLAYER_BACK,
    SHEET_PLAYER_LEFT,
    SHEET_PLAYER_RIGHT,
    SHEET_PLAYER_SHADOW, /* the last that an operator's sheet replaces */

    SHEET_GUNSHIP,
    SHEET_GUNSHIP_SHADOW,
    SHEET_JET,
    SHEET_JET_SHADOW,
    SHEET_GUNBOAT,
    SHEET_GUNBOAT_SHADOW,
    SHEET_GUNBOAT_SINKING,
    SHEET_TANK,
    SHEET_TANK_SHADOW,
    SHEET_TURRET,
    SHEET_TANK_WRECK,
    SHEET_HELIPAD,
    SHEET_HELIPAD_SHADOW,
    SHEET_RAFT,
    SHEET_ROCKET,

    SHEET_SURVIVOR,
    SHEET_BULLET,
    SHEET_SHELL,
    SHEET_MEDAL,
    SHEET_DEBRIS,
    SHEET_ICONS,
    SHEET_MARKS,
    SHEET_BRACKETS,
    SHEET_DOTS,

    SHEET_FIRST_EFFECT,
    SHEET_ROTOR_BLUR = SHEET_FIRST_EFFECT,
    SHEET_ROTOR_STREAKS,
    SHEET_ROTOR_BLADES,
    SHEET_ROTOR_SHADOW,
    SHEET_SMALL_ROTOR_BLUR,
    SHEET_SMALL_ROTOR_STREAKS,
    SHEET_SMALL_ROTOR_BLADES,
    SHEET_SMALL_ROTOR_SHADOW,
    SHEET_WASH,
    SHEET_RIPPLES,
    SHEET_WAKE,
    SHEET_WAKE_GLOW,
    SHEET_SPLASH,
    SHEET_SMALL_EXPLOSION,
    SHEET_MEDIUM_EXPLOSION,
    SHEET_LARGE_EXPLOSION,
    SHEET_SMALL_BLAST,
    SHEET_MEDIUM_BLAST,
    SHEET_LARGE_BLAST,
    SHEET_SMOKE,
    SHEET_VAPOUR,
    SHEET_SCORCH,
    SHEET_STAR,
    SHEET_HALO,
    SHEET_TRACER,
    SHEET_SMALL_TRACER,
    SHEET_SPARK,
    SHEET_LINK,
    SHEET_BEACON,
    SHEET_ARROW,
    SHEET_COUNT,
};

/* The frames of the files in assets/pixels. */
enum { SURVIVOR_WAVES = 4, SURVIVOR_HANGS = 2, BULLET_FRAMES = 2, MEDAL_FRAMES = 6 };
enum { DEBRIS_FRAMES = 4, BRACKET_CORNERS = 4 /* bit 0 is right, and bit 1 is bottom */ };
enum icon { ICON_LIFE, ICON_BOMB, ICON_PASSENGER, ICON_SEAT, ICON_COUNT };
enum dot { DOT_BRIGHT, DOT_FAINT, DOT_MOTE, DOT_COUNT };
enum mark { MARK_ANCHOR, MARK_SIGHT, MARK_LOCK, MARK_LAMP, MARK_COUNT };

static inline enum ramp seat_ramp(int seat)
{
    return seat ? RAMP_BLUE : RAMP_RED;
}

struct art;

int art_load(const struct assets *assets, struct art **art, struct gyre_error *error);
void art_destroy(struct art *art);

const struct gyre_palette *art_palette(const struct art *art);
const struct lettering *art_lettering(const struct art *art);
/* Framed in the seat's colour, with a header for one small line. */
const struct gyre_panel *art_panel(const struct art *art, int seat);
/* `seat` picks the livery of a sheet that has two. The first seat's effects are plain fire. */
const struct gyre_sheet *art_sheet(const struct art *art, enum sheet_id id, int seat);
/* Whether the operator's sheet serves for every pose of that seat's craft, and for its shadow. */
bool art_craft_is_own(const struct art *art, int seat);
bool art_craft_has_rotor(const struct art *art, int seat);

#endif
