/* What other engines may call of the terrain's. */
#ifndef WPI_TERRAIN_TERRAIN_H
#define WPI_TERRAIN_TERRAIN_H

#include "engine/stage.h"

/* For wpi_call(): the sides place the markers in turn. It does nothing unless the battle is won by
 * markers and has positions, nor if the field has its own, nor if it has run. */
extern const wpi_method wpi_markers_method;

#endif
