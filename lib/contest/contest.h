/* The commanders' opposed roll, which decides both `command` scouting and a `secret` deployment. */
#ifndef WPI_CONTEST_CONTEST_H
#define WPI_CONTEST_CONTEST_H

#include "engine/play.h"

/* What a score rolls: `count` of rules->command.die, plus the modifier. */
typedef struct {
    int32_t count, modifier;
} wpi_pool;

/* The score is within WPI_MAX_SCORE of 0. */
wpi_pool wpi_contest_pool(const wp_rules *rules, int32_t score);
int32_t wpi_contest_total(wpi_pool pool, const int32_t *faces);
/* How many units the winner of a deployment's contest may move. */
int32_t wpi_contest_moves(const wp_rules *rules, int32_t margin);

/* One side's throw. */
typedef struct {
    const char *purpose;
    int32_t score;
    wpi_pool pool;
    int32_t faces[WPI_MAX_SCORE];
    int32_t total;
} wpi_contest_dice;

typedef struct {
    const char *reason; /* after "+3 for " */
    int32_t value;      /* 0 if it does not apply */
} wpi_bonus;

/* Adds up and tells the score of a side's commander, with some bonuses. */
int32_t wpi_contest_score(wpi_play *play, int32_t side, const wpi_bonus *bonuses, size_t count);

/* Rolls and tells one side's total for a purpose ("the choice of ground"). On false, return
 * WPI_STOP. */
bool wpi_contest_throw(wpi_play *play, int32_t side, int32_t score, const char *purpose,
                       int32_t *total);

#endif
