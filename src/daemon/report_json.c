#include "daemon/report_json.h"

#include <stdio.h>

struct json_object *report_json_number(double number)
{
    char text[32];
    snprintf(text, sizeof text, "%.8g", number);
    return json_object_new_double_s(number, text);
}

static struct json_object *fixed_json(gyre_fix value)
{
    return report_json_number((double)value / GYRE_ONE);
}

static struct json_object *player_json(const struct player_report *player)
{
    struct json_object *object = json_object_new_object();
    json_object_object_add(object, "playing", json_object_new_boolean(player->playing));
    json_object_object_add(object, "x", fixed_json(player->x));
    json_object_object_add(object, "y", fixed_json(player->y));
    json_object_object_add(object, "angle", fixed_json(player->angle));
    json_object_object_add(object, "frame", json_object_new_int(player->frame));
    json_object_object_add(object, "score", json_object_new_int64(player->score));
    json_object_object_add(object, "lives", json_object_new_int(player->lives));
    return object;
}

void report_json_add(struct json_object *object, const struct cabinet_report *report)
{
    struct json_object *players = json_object_new_array();
    for (int seat = 0; seat < report->player_count; seat++)
        json_object_array_add(players, player_json(&report->players[seat]));

    json_object_object_add(object, "phase", json_object_new_string(report->phase));
    json_object_object_add(object, "stage", json_object_new_int(report->stage));
    json_object_object_add(object, "credits", json_object_new_int(report->credits));
    json_object_object_add(object, "players", players);
}

void report_json_append(void *list, const char *sentence)
{
    json_object_array_add(list, json_object_new_string(sentence));
}
