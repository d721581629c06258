/* Scouting by `command` (Age of Magic). */
#ifndef WPI_SCOUTING_COMMAND_H
#define WPI_SCOUTING_COMMAND_H

#include "engine/stage.h"

extern const wpi_method wpi_command_method;

typedef struct {
    bool done;
    int32_t scores[2], totals[2];
    int32_t throws;
} wpi_command_state;

#endif
