/* The quick player's answers to the questions of deployment. */
#ifndef WPI_PLAYERS_DEPLOYMENT_ADVISERS_H
#define WPI_PLAYERS_DEPLOYMENT_ADVISERS_H

#include "players/advice.h"
#include "players/appraisal.h"

/* lineup.c. The second is for any question that places units in a zone or on an edge. */
void wpi_advise_any_unit(wpi_thinker *thinker, wpi_action *action);
void wpi_advise_listed_unit(wpi_thinker *thinker, wpi_action *action);
void wpi_advise_arrival(wpi_thinker *thinker, wpi_action *action);

/* areas.c */
void wpi_advise_unit_areas(wpi_thinker *thinker, wpi_action *action);
void wpi_advise_adjustment(wpi_thinker *thinker, wpi_action *action);

/* forces.c */
void wpi_advise_forces(wpi_thinker *thinker, wpi_action *action);
void wpi_advise_outflanking(wpi_thinker *thinker, wpi_action *action);
void wpi_advise_first_move(wpi_thinker *thinker, wpi_action *action);
void wpi_advise_scouting_move(wpi_thinker *thinker, wpi_action *action);

#endif
