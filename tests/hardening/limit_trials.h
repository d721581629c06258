/* Ways to try each row of the table in docs/limits.md. */
#ifndef TESTS_HARDENING_LIMIT_TRIALS_H
#define TESTS_HARDENING_LIMIT_TRIALS_H

#include "support/game.h"

typedef struct {
    const char *what;    /* how the row's first cell begins */
    const char *feature; /* that it needs, or NULL */
    /* Uses so much, and leaves any failure in `error`. It frees nothing: its process ends. */
    wp_status (*use)(int64_t amount);
} limit_trial;

/* Each ends with an empty row. A limit that can be met in several ways has a trial for each. */
extern const limit_trial call_limits[], host_limits[], file_limits[];

#endif
