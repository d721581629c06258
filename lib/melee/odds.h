/* The exact odds of a melee.
 *
 * With the suggested move, the two counts of companies are all that a turn depends on, and the two
 * sides' losses in it are independent. So the odds are a grid of chances, one for each pair of
 * counts, that turns carry towards its edges. Nothing here subtracts one chance from another that
 * may be near it, or calls the maths library, so the digits are the same on every machine. */
#ifndef WPI_MELEE_ODDS_H
#define WPI_MELEE_ODDS_H

#include "melee/matchup.h"

/* What the odds are wanted for. */
typedef struct {
    wp_melee melee;
    int32_t turns;       /* or 0, to the end */
    int32_t files;       /* the most that can be engaged */
    int32_t first_files; /* the same in the first turn, in which a player's move may leave fewer */
    bool faces_charge;   /* any Presence test is still to come */
    bool missiles;       /* the charger throws them in place of Hand dice */
} wpi_odds_terms;

/* Adds the fields of wp_melee_odds() to an object. */
wp_status wpi_put_odds(const wpi_odds_terms *terms, wp_data *object, wp_error *error);

/* --- One side's losses: odds_losses.c --- */

/* What threatens one of a side's companies in a turn. */
typedef struct {
    double falls; /* the chance, if it is engaged */
    double routs; /* the chance, if it must test */
} wpi_risk;

/* The chance that a side fails a test at a target before modifiers. */
double wpi_chance_to_fail(const wpi_melee_rules *rules, const wpi_profile *own, int32_t base);
/* Against an enemy who rolls `pool` dice for each company. */
wpi_risk wpi_risk_from(const wpi_melee_rules *rules, const wpi_profile *own, int32_t pool);

/* What a turn may leave of a side. chances[i] is that of `fewest` + i companies, and the last is
 * that of no loss. */
typedef struct {
    const double *chances;
    int32_t fewest, count;
    double any_loss; /* 1 less the last chance, but exact however small */
} wpi_outcomes;

/* A side's outcomes for every number of files and of companies. */
typedef struct {
    int32_t files, companies; /* the most of each */
    bool rear_routs;
    wpi_risk risk;
    double *by_files;   /* a triangle: row e is for e companies, all engaged */
    double *any_loss;   /* for each e */
    double *by_numbers; /* where the rear routs too, a triangle: row n is for n companies */
    double *scratch;
    int32_t engaged; /* the files that by_numbers is for */
} wpi_loss_table;

/* Sets a table's size, and says how many doubles it needs. */
size_t wpi_size_loss_table(wpi_loss_table *table, int32_t files, int32_t companies,
                           bool rear_routs);
void wpi_place_loss_table(wpi_loss_table *table, double *memory);
void wpi_fill_loss_table(wpi_loss_table *table, wpi_risk risk);
/* Chooses how many files are engaged, for wpi_outcomes_of(). */
void wpi_engage(wpi_loss_table *table, int32_t engaged);

/* Where a row starts in a triangle, whose row n has n + 1 entries. */
static inline size_t wpi_triangle(int32_t row) {
    return (size_t)row * (size_t)(row + 1) / 2;
}

/* For a side that has at least as many companies as are engaged. */
static inline wpi_outcomes wpi_outcomes_of(const wpi_loss_table *table, int32_t companies) {
    int32_t at_risk = table->rear_routs ? companies : table->engaged;
    const double *triangle = table->rear_routs ? table->by_numbers : table->by_files;
    return (wpi_outcomes){triangle + wpi_triangle(at_risk), companies - at_risk, at_risk + 1,
                          table->any_loss[table->engaged]};
}

/* --- Both sides: odds_grid.c --- */

typedef struct {
    int32_t files, companies[2];
    wpi_loss_table losses[2];
    double *now;  /* the chance of each pair of counts: see wpi_grid_cell() */
    double *past; /* the other grid, which holds only melees that are over; it may be NULL */
    double *line;
    double turns; /* the expected number fought so far */
    double *memory;
    /* Optional, where a side's dice depend on its count: fills the loss tables for one cell. */
    void (*prepare_cell)(void *context, int32_t a, int32_t b);
    void *context;
    bool endless; /* it has reached a cell in which nobody can fall */
} wpi_odds_grid;

static inline size_t wpi_grid_cell(const wpi_odds_grid *grid, int32_t a, int32_t b) {
    return (size_t)a * (size_t)(grid->companies[1] + 1) + (size_t)b;
}

/* An empty grid, whose `memory` is for free(). Only one that is `stepped` can play single turns. */
bool wpi_odds_grid_new(wpi_odds_grid *grid, const wp_melee *melee, int32_t files, bool stepped);
/* Plays one turn of every melee that is not over, and gives the chance that there was one. */
double wpi_grid_play_turn(wpi_odds_grid *grid);
/* Plays them all to the end, but for any that is endless. */
void wpi_grid_play_out(wpi_odds_grid *grid);

#endif
