/* Exact odds and simulated counts: as a report with histograms, a table, CSV or JSON. */
#ifndef CLI_CHANCES_H
#define CLI_CHANCES_H

#include "data.h"
#include "spec.h"

extern const Option csv_options[];

typedef enum {
    SHARE,    /* a chance, or a count of trials */
    MEAN,     /* an expected value, or a total over the trials */
    HISTOGRAM /* a list of shares, for 0, 1, 2 and so on */
} FigureKind;

typedef struct {
    const char *key;   /* NULL ends a list of figures */
    const char *label; /* for a pair, what follows the side's name */
    FigureKind kind;
    bool pair;
} Figure;

extern const Figure melee_figures[], contest_figures[], legion_figures[], scenario_figures[];
extern const Figure fought_figures[]; /* of a scenario with rounds */

typedef struct Study Study;

/* Something to work out for each row of a sweep. */
struct Study {
    const Arguments *arguments;
    const Figure *figures;
    const char *names[2];
    Spec specs[2];
    Sweep sweep;   /* from sweep_options() */
    double trials; /* 0 for exact odds */
    /* The result for the specs as they stand, freed later. */
    wp_data *(*work_out)(Study *study);
    void *context;
};

/* Works out every row, and prints them as the arguments ask. */
void run_study(Study *study);

#endif
