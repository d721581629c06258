/* The lines of a short list, and what each of them is. */
#ifndef WPI_FORMATS_LISTS_SHORT_ENTRIES_H
#define WPI_FORMATS_LISTS_SHORT_ENTRIES_H

#include "formats/lists/short_line.h"
#include "formats/lists/totals.h"

typedef enum {
    WPI_UNIT_LINE,
    WPI_OPTION_LINE,
    WPI_DEAR_LINE, /* set out as an option, but as dear as a unit */
    WPI_HEADING_LINE,
    WPI_AMOUNT_LINE,
    WPI_TITLE_LINE,
    WPI_PROSE_LINE
} wpi_line_role;

typedef struct {
    wpi_span text;
    wpi_short_line says;
    int32_t line;
    int32_t level; /* 1 for a dash, and 1 for an indent */
    wpi_line_role role;
    bool shares_label; /* it is a later unit in "Hordes: Pikes, Dead" */
} wpi_entry;

typedef struct {
    wpi_list *list;
    wpi_array entries; /* to be freed */
    wpi_entry *first, *end;
    int32_t totals[WPI_TOTALS], total_lines[WPI_TOTALS]; /* 0 where none is given */
    int32_t limit;                                       /* the points of the game, or 0 */
    bool priced, sized, counted; /* some line has points; a size; soldiers */
} wpi_entries;

/* Fills in all but `list`. False if the text is no list. */
bool wpi_read_entries(wpi_entries *all, wpi_span text);

#endif
