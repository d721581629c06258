/* A spreadsheet's header row, and what each of its columns holds. */
#ifndef WPI_FORMATS_LISTS_COLUMNS_H
#define WPI_FORMATS_LISTS_COLUMNS_H

#include "formats/lists/csv.h"
#include "formats/lists/profile.h"

/* In the order in which a row's cells are read: later ones build on earlier ones. */
typedef enum {
    WPI_COLUMN_UNKNOWN,
    WPI_COLUMN_UNUSED, /* known, but no rule of ours reads it */
    WPI_COLUMN_FORMAT,
    WPI_COLUMN_NAME,
    WPI_COLUMN_UNIT, /* the name, where there is no other */
    WPI_COLUMN_COUNT,
    WPI_COLUMN_ARMY_VALUE,
    WPI_COLUMN_VALUE,
    WPI_COLUMN_TYPE,
    WPI_COLUMN_SIZE,
    WPI_COLUMN_PROFILE,
    WPI_COLUMN_ESTIMATED,
    WPI_COLUMN_FLAG, /* one trait, ticked or not */
    WPI_COLUMN_SPECIAL,
    WPI_COLUMN_KEYWORDS,
    WPI_COLUMN_OPTIONS,
    WPI_COLUMN_ROLES
} wpi_column_role;

typedef struct {
    wpi_column_role role;
    wpi_span title;
    const wpi_army_key *key; /* of a value */
    wpi_profile_stat stat;   /* of a profile's */
    const char *trait;       /* of a flag */
    bool millimetres;
    bool battalions; /* a Defence beside Hand and Command, which is melee.defence but in our rows */
} wpi_column;

typedef struct {
    wpi_csv csv;
    wpi_column columns[WPI_MAX_COLUMNS];
    size_t count;
    const wpi_column *stand_ins[3]; /* that name a unit where no column of names does; or NULL */
    bool counts_models;          /* a column gives soldiers in the game's word, such as "Models" */
    const wpi_column *numbering; /* the first that is titled "No." or "#"; or NULL */
} wpi_spreadsheet;

/* Finds the separator and the header row, which is the one near the top with the most columns that
 * we know, and returns how many those are. The sheet is left just past that row. */
size_t wpi_find_header(wpi_span text, wpi_spreadsheet *sheet);
/* The first column with a role, or NULL. */
const wpi_column *wpi_find_column(const wpi_spreadsheet *sheet, wpi_column_role role);
bool wpi_has_names(const wpi_spreadsheet *sheet);
/* The first that names the army, or NULL. */
const wpi_column *wpi_army_column(const wpi_spreadsheet *sheet);
/* The first that gives a key of a unit, or NULL. */
const wpi_column *wpi_column_for(const wpi_spreadsheet *sheet, const char *key);
/* Settles the columns whose meaning depends on the others, or on what stands in them. */
void wpi_settle_columns(wpi_list *list, wpi_spreadsheet *sheet);
/* Whether a cell that is no value of its key is only left out, in a row that we did not write. */
bool wpi_is_dispensable(const wpi_column *column);
/* Warns of columns that are unknown, and fails for two that hold the same. */
void wpi_check_header(wpi_list *list, const wpi_spreadsheet *sheet);

/* Reads a number as a spreadsheet shows it: "4+", "7,5", "1,200", "120 pts", "100mm". False if it
 * is none, or could be either of two. */
bool wpi_read_cell_number(wpi_span cell, const wpi_column *column, char separator, double *number);

#endif
