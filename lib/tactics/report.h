/* A fight as data. docs/tactics.md lists the fields. */
#ifndef WPI_TACTICS_REPORT_H
#define WPI_TACTICS_REPORT_H

#include "tactics/resolve.h"

/* The fight as far as it has come, with its plan. */
void wpi_fight_to_data(const wpi_opponents *opponents, const wpi_resolver *resolver,
                       wp_data *object);

#endif
