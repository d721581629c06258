/* One row of a spreadsheet, as a unit. */
#ifndef WPI_FORMATS_LISTS_SHEET_ROW_H
#define WPI_FORMATS_LISTS_SHEET_ROW_H

#include "formats/lists/columns.h"

/* The cell of the sheet's present row in a column, which may be NULL; empty if there is none. */
wpi_cell wpi_cell_in(const wpi_spreadsheet *sheet, const wpi_column *column);
/* The cell that names the row's unit. */
wpi_cell wpi_name_cell(const wpi_spreadsheet *sheet);
/* Whether we wrote the row: its format is a bare number, and not "Doubles" or "2000 pts". */
bool wpi_is_own_row(const wpi_spreadsheet *sheet);

/* Adds the row's units, and returns how many they are. */
int32_t wpi_read_unit_row(wpi_list *list, const wpi_spreadsheet *sheet);

#endif
