/* The strong player. It takes a few actions from the quick player's and near it, plays each out
 * with the quick player on both sides, and drops the worse half again and again. */
#ifndef WPI_SEARCH_SEARCH_H
#define WPI_SEARCH_SEARCH_H

#include "search/candidates.h"
#include "search/options.h"
#include "search/playout.h"

/* It points into itself, so it cannot be moved. */
typedef struct {
    wpi_candidates candidates;
    wpi_sandbox sandbox;
    int32_t *values;     /* of the candidates */
    int32_t spent, left; /* playouts */
    int32_t doubt;       /* the gain that a rival must pass */
    int32_t samples;     /* that every candidate still in the running has met */
    int32_t cut_at;      /* the number of those at which some are next dropped */
    int32_t next;        /* in `running`, to meet the next sample */
    int32_t count;       /* in `running` */
    int32_t
        running[WPI_MOST_CANDIDATES]; /* the quick player's stays first, to be measured against */
    int32_t worths[WPI_MOST_CANDIDATES]; /* in the sample that is under way */
    int64_t gains[WPI_MOST_CANDIDATES];  /* on the quick player's, over all the others */
    char why[WPI_REASON_BYTES];          /* for the quick player's */
} wpi_search;

/* Any player can begin, but only the strong one has playouts left. The thinker's play must not
 * change until the search is released, which it must be even if this fails. */
wp_status wpi_search_begin(wpi_search *search, const wpi_player_options *options,
                           wpi_thinker thinker, wp_error *error);
/* Runs up to so many more playouts. How they are divided among calls changes nothing. */
wp_status wpi_search_on(wpi_search *search, int32_t playouts, wp_error *error);
/* The best so far. `why` has room for WPI_REASON_BYTES, or is NULL. */
const wpi_action *wpi_search_best(const wpi_search *search, char *why);
void wpi_search_release(wpi_search *search);

/* Fills an action, whose `values` have been set, with the answer of the player whom the options
 * name. */
wp_status wpi_decide(const wpi_player_options *options, wpi_thinker thinker, wpi_action *action,
                     wp_error *error);

#endif
