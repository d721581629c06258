/* The words in which Kings of War lists give a unit's type and size. */
#ifndef WPI_FORMATS_LISTS_KINDS_H
#define WPI_FORMATS_LISTS_KINDS_H

#include "formats/lists/list.h"

typedef struct {
    int32_t type;
    bool hero;
} wpi_kind;

/* Reads a whole text such as "Lrg Inf", "war_engine", "Hero (Cav)" or "Mon [Cht]". A bare "Hero"
 * gives no type. */
bool wpi_read_kind(wpi_span text, wpi_kind *kind);
/* Each takes the longest type that it can off the front of a text, or off its end. */
bool wpi_take_kind(wpi_span *text, wpi_kind *kind);
bool wpi_take_last_kind(wpi_span *text, wpi_kind *kind);
/* Whether every unit of a kind is one model. */
bool wpi_stands_alone(wpi_kind kind);
void wpi_give_kind(wpi_list *list, wpi_unit *unit, wpi_kind kind);

/* Each takes "Troop", "Regiment(20)", "(40) Horde" or "(1)" off the front of a text, or off its
 * end, and gives the unit that size and those soldiers. */
bool wpi_take_size(wpi_span *text, wpi_unit *unit);
bool wpi_take_last_size(wpi_span *text, wpi_unit *unit);
/* Reads a whole text that is such a size, or one such as "Regiment 20" or "[Troop of 5]". */
bool wpi_read_size(wpi_span text, wpi_unit *unit);
/* Reads the "R" of "Tar Pikes (R)". */
bool wpi_read_initial_of_size(wpi_span text, int32_t *size);

/* Whether some type has this many soldiers at a size. */
bool wpi_is_usual_number(int32_t size, int32_t soldiers);
/* Gives the unit the size at which its type has just its soldiers, if there is one. */
void wpi_size_by_soldiers(wpi_unit *unit);

/* Whether a text heads a part of a list: "Heroes", "Core Units", "War Engines". */
bool wpi_is_section_name(wpi_span text);

/* A unit's name without the marks that army lists put on it: "*", "[1]", a dash before its size. */
wpi_span wpi_unmarked(wpi_span name);

/* Adds what goes without saying in the game: a hero, monster or war engine is one model, and a type
 * and a size have a set number of soldiers. */
void wpi_fill_in_size(wpi_unit *unit);
/* The same for an army builder's list, which gives the size of every unit but a single model. */
void wpi_require_size(wpi_list *list, wpi_unit *unit);

/* Gives the unit, unless it has one, the footprint of its models on bases of this many ticks. */
void wpi_rank_up(wpi_unit *unit, int32_t base_width, int32_t base_depth);

#endif
