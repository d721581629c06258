/* Kings of War's special rules, options and artefacts, as changes to a unit. */
#ifndef WPI_FORMATS_LISTS_SPECIAL_H
#define WPI_FORMATS_LISTS_SPECIAL_H

#include "formats/lists/list.h"

/* What a stat line has already taken into account. */
typedef enum {
    WPI_BEFORE_OPTIONS_2ND, /* nothing, in the second edition */
    WPI_BEFORE_OPTIONS,     /* nothing, in a later one */
    WPI_AFTER_OPTIONS       /* all that its author remembered */
} wpi_stats;

/* The trait for a rule that our procedures read ("Vanguard" is "scout"), or NULL for any other. */
const char *wpi_known_rule(wpi_span name);

/* Gives the unit a trait for each of the rules in "Fly, Crushing Strength (2); Nimble". */
void wpi_read_special(wpi_list *list, wpi_unit *unit, wpi_span rules);
/* The same, but only for the known rules among them. */
void wpi_read_keywords(wpi_list *list, wpi_unit *unit, wpi_span keywords);

/* Applies an artefact or an upgrade: one that we know by name, or one that says what it does. */
void wpi_read_option(wpi_list *list, wpi_unit *unit, wpi_span option, wpi_stats stats);
/* The same for each of several that share a cell, whose row has counted them in its stats. */
void wpi_read_options(wpi_list *list, wpi_unit *unit, wpi_span options);
/* Whether its words leave open that an option is taken: "may take a horse", "Wings?". */
bool wpi_is_undecided(wpi_span option);
/* Whether it is that, or has a price as one for sale does: "Pennant (+15 pts)". */
bool wpi_is_offer(wpi_span option);
/* Whether it names several, of which one is to be chosen: "Horse or Pegasus (Fly)". */
bool wpi_is_choice(wpi_span option);
/* Whether it says that something is not taken: "no Horse", "Horse (dropped)". */
bool wpi_is_denial(wpi_span option);
/* Warns that it is left out. */
void wpi_leave_offer(wpi_list *list, const wpi_unit *unit, wpi_span option);
/* Whether an option spells out what it does: "..., increasing Speed to 8". */
bool wpi_is_sentence_of_changes(wpi_span option);
/* Whether a name is of the kind that artefacts have: "Brew of Haste". */
bool wpi_names_artefact(wpi_span name);
/* Applies each artefact that a text names, and tells whether there was any. */
bool wpi_read_artefacts(wpi_list *list, wpi_unit *unit, wpi_span text, wpi_stats stats);

#endif
