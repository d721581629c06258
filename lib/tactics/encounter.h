/* Two legions that meet outside any battle: what the plain calls and the simulation share. */
#ifndef WPI_TACTICS_ENCOUNTER_H
#define WPI_TACTICS_ENCOUNTER_H

#include "tactics/resolve.h"

/* Two legions, and what their orders come to. It points into itself, so it must not move. */
typedef struct {
    wpi_opponents opponents;
    char names[2][WPI_MAX_NAME + sizeof " (A)"];
    wpi_plan plan;
} wpi_encounter;

/* Checks a host's armies and orders, and makes the plan. */
wp_status wpi_read_encounter(wpi_encounter *met, const wp_rules *rules, const wp_army *a,
                             const char *order_a, const wp_army *b, const char *order_b,
                             wp_error *error);

/* A resolver with units of its own, which draws straight from a source of dice. */
typedef struct {
    wpi_resolver resolver;
    wpi_fight fight;
    wp_dice *dice;
    wp_status status; /* of the last draw */
    wp_error *error;
} wpi_plain_fight;

/* Checks the legions. On success the caller sets the dice, and at the end releases it. */
wp_status wpi_plain_fight_init(wpi_plain_fight *on, const wpi_opponents *opponents,
                               wp_error *error);
void wpi_plain_fight_release(wpi_plain_fight *on);
/* Fights a plan from full strength. */
wp_status wpi_fight_afresh(wpi_plain_fight *on, const wpi_plan *plan);

#endif
