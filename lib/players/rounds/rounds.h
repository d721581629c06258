/* The quick player in the stage `rounds`. */
#ifndef WPI_PLAYERS_ROUNDS_ROUNDS_H
#define WPI_PLAYERS_ROUNDS_ROUNDS_H

#include "players/advice.h"

void wpi_advise_charge(wpi_thinker *thinker, wpi_action *action);
void wpi_advise_shot(wpi_thinker *thinker, wpi_action *action);
void wpi_advise_move(wpi_thinker *thinker, wpi_action *action);

#endif
