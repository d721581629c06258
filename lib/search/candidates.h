/* The few actions that are worth trying. The quick player's own comes first. */
#ifndef WPI_SEARCH_CANDIDATES_H
#define WPI_SEARCH_CANDIDATES_H

#include "players/players.h"

enum { WPI_MOST_CANDIDATES = 12 };

typedef struct {
    int32_t count, most;
    /* Each has its own `values` if the question is an assignment. */
    wpi_action actions[WPI_MOST_CANDIDATES];
} wpi_candidates;

/* Adds other legal actions to the first, each once, up to the most. */
void wpi_add_candidates(wpi_thinker *thinker, wpi_candidates *list);

/* Whether it is a part of the preparation that deserves more playouts: all but pieces and markers.
 */
bool wpi_is_weighty(const wpi_thinker *thinker, const wpi_candidates *list);

#endif
