/* The lines of a pasted list, less blank ones and what its pages added. */
#ifndef WPI_FORMATS_LISTS_TEXT_LINES_H
#define WPI_FORMATS_LISTS_TEXT_LINES_H

#include "formats/lists/list.h"

typedef struct {
    wpi_span rest;
    int32_t number; /* of the line that was taken last */
    int32_t counted;
    bool mid_line; /* it ended with a '\r', which wpi_break_run_on() put there */
} wpi_lines;

/* The next line that says anything, or an empty one at the end. */
wpi_span wpi_take_one_line(wpi_lines *from);
/* The same, but a header that some viewer has copied a cell to a line is put together again. */
wpi_span wpi_take_line(wpi_lines *from);

/* Moves the list to the line that was taken last, and fails past the limit on lines. */
void wpi_count_line(wpi_list *list, wpi_lines *from);

#endif
