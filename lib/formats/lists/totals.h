/* What a list adds up to, and what it says that it does. */
#ifndef WPI_FORMATS_LISTS_TOTALS_H
#define WPI_FORMATS_LISTS_TOTALS_H

#include "formats/lists/list.h"

enum { WPI_TOTAL_UNITS, WPI_TOTAL_STRENGTH, WPI_TOTAL_POINTS, WPI_TOTALS };

int32_t wpi_share_of_total(const wpi_unit *unit, int32_t total);
int64_t wpi_list_total(const wpi_list *list, int32_t total);
/* Warns unless a total that the list prints is what we found. */
void wpi_list_compare(wpi_list *list, int32_t total, int64_t printed, int64_t found);
void wpi_warn_of_half_point(wpi_list *list, wpi_span name);

/* Reads "2300" or "2,300". */
bool wpi_read_amount(wpi_span word, int32_t *value);
/* Whether a text has only the words of a total: "Grand total:" or "Total points 990", but not
 * "Total Eclipse". */
bool wpi_says_total(wpi_span text);
/* Takes the next total off "Total Units: 14 Total Unit Strength: 22". */
bool wpi_take_total(wpi_span *text, int32_t *total, int32_t *value);

#endif
