/* Spreading a range of trials over threads. Trial k is the same wherever it runs, so the counts do
 * not depend on how the range is cut up. */
#ifndef CLI_TRIALS_H
#define CLI_TRIALS_H

#include <stdbool.h>

#include "data.h"

/* Counts some trials of a subject, which several threads read at once. */
typedef wp_status (*Simulator)(const void *subject, uint64_t first, uint64_t trials,
                               wp_data **counts, wp_error *error);

typedef struct {
    uint64_t first, count;
    int threads;
    /* For the progress bar, which spans every row of a sweep. */
    double began, done, in_all;
    bool bar_drawn;
} Trials;

/* The counts of the whole range, freed later. On failure, see `problem`. */
wp_status run_trials(Trials *trials, Simulator simulate, const void *subject, wp_data **sum);

#endif
