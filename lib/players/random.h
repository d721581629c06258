/* The player that gives any legal answer: the baseline for the others. */
#ifndef WPI_PLAYERS_RANDOM_H
#define WPI_PLAYERS_RANDOM_H

#include "players/advice.h"

/* False if chance found no legal answer. The action is then spoilt. */
bool wpi_choose_at_random(wpi_thinker *thinker, wpi_action *action);

#endif
