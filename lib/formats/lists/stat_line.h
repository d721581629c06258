/* The header of a stat block, and the rows under it. */
#ifndef WPI_FORMATS_LISTS_STAT_LINE_H
#define WPI_FORMATS_LISTS_STAT_LINE_H

#include "formats/lists/profile.h"

/* A wpi_profile_stat, or one of these. */
typedef int32_t wpi_stat;
enum { WPI_SP = WPI_PROFILE_STATS, WPI_DE, WPI_US, WPI_HT, WPI_PTS, WPI_STATS };

/* "Ironclad Sp Me Ra De US Att Ne Ht Pts": its columns, and what stands on each side of them. */
typedef struct {
    wpi_stat columns[WPI_STATS];
    size_t count;
    wpi_span before, after;
    bool names_first; /* "Name # Type Sp Me": each row starts with its unit's name */
    bool cost_last;   /* "Ne Options Cost" */
} wpi_stat_header;

/* "Regiment(20) 4 4+ - 5+ 12 14/16 110 Headstrong": a label, the stats, and perhaps rules. */
typedef struct {
    wpi_span label;
    wpi_span stats[WPI_STATS]; /* empty where the header has no such column */
    wpi_span rules;
    bool name_first;
} wpi_stat_row;

/* Each takes what it finds at the very front of a text, or leaves the text as it was. */
bool wpi_take_stat_titles(wpi_span *text, wpi_stat_header *header);
bool wpi_take_stats(wpi_span *text, const wpi_stat_header *header, wpi_stat_row *row);
/* Each looks anywhere in a line. */
bool wpi_read_stat_header(wpi_span line, wpi_stat_header *header);
bool wpi_read_stat_row(wpi_span line, const wpi_stat_header *header, wpi_stat_row *row);
/* Whether a line has only titles of stats, as a piece of a header that has come apart does. */
bool wpi_are_stat_titles(wpi_span line);
/* "Core", "Support" and so on, which may stand first in a row. */
bool wpi_is_role(wpi_span word);
/* Whether a line opens as a row does, with a type or a size. */
bool wpi_starts_with_label(wpi_span line);
/* Whether a text has a type, and nothing else but a role, a size and the like. */
bool wpi_is_whole_label(wpi_span text);
/* Whether a line has the run of stats that only a unit has, whether or not it can be read. */
bool wpi_looks_like_stat_row(wpi_span line);

/* Whether some words are only titles of the columns that come before the stats. */
bool wpi_are_label_titles(wpi_span words);
/* Whether a line is the rest of the heading above it: "War Engine", "Cavalry 115pts". */
bool wpi_ends_heading(wpi_span line);

/* Gives a unit one stat, such as "De" and "4+". False if it is none of ours. */
bool wpi_read_titled_stat(wpi_list *list, wpi_unit *unit, wpi_span title, wpi_span value);

/* Whether a row is the price of a bonus to other units, and has no stats of its own. */
bool wpi_is_formation(wpi_span heading, const wpi_stat_row *row);
/* Gives a unit what a row and the heading above it say, but for the row's rules. Returns whether
 * its points already count its options. */
bool wpi_read_row_unit(wpi_list *list, wpi_unit *unit, wpi_span heading, const wpi_stat_row *row);

/* Fails for text whose lines have run together or come apart. */
void wpi_refuse_layout(wpi_list *list);

#endif
