/* What one line of a short list says, such as "2x Gull Riders Troop 115 - Horn". */
#ifndef WPI_FORMATS_LISTS_SHORT_LINE_H
#define WPI_FORMATS_LISTS_SHORT_LINE_H

#include "formats/lists/kinds.h"

enum { WPI_MOST_COPIES = 4 }; /* a higher number before a name is of soldiers */

#define WPI_EACH_WORDS "each ea apiece model permodel"

/* Any of its numbers may be WPI_NOT_GIVEN. */
typedef struct {
    wpi_span name;
    wpi_span whole_name; /* with any size that starts or ends it, as in "Shock Troops" */
    wpi_span options;    /* the line from the first of them on */
    wpi_kind kind;
    int32_t size, soldiers;
    int32_t number; /* before the name, or with an "x": of copies, soldiers or points */
    int32_t points;
    int32_t option_points; /* 0 if no option shows a cost */
    bool times;            /* the number has an "x" */
    bool size_first;       /* the size is the first word of `whole_name` */
    bool each;             /* the points say that they are for each */
    bool half;             /* they have half a point more */
    bool aside;            /* the options may be only a remark: "Pikes 130 (borrowed)" */
    bool says_points;      /* the points have "pts" after them */
    bool bracketed;        /* or stand in brackets */
} wpi_short_line;

/* What so many cost at the line's points, rounded down. */
static inline int64_t wpi_cost_of(const wpi_short_line *line, int32_t number) {
    return (2 * (int64_t)line->points + line->half) * number / 2;
}

wpi_short_line wpi_read_short_line(wpi_span text);

/* Applies each of some options and rules, and keeps as a trait any that is only a name. */
void wpi_read_short_options(wpi_list *list, wpi_unit *unit, wpi_span options);

#endif
