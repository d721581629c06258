/* Columns that line up. */
#ifndef CLI_TABLE_H
#define CLI_TABLE_H

#include "text.h"

typedef struct Table Table;

/* A table, freed later, with a letter for each column: "l" to align it left, or "r". */
Table *table_new(const char *alignments);
/* Fills the next cell, row by row. */
void cell(Table *table, const char *format, ...) PRINTF_LIKE(2, 3);
/* Fills the next cells from texts between bars: "Unit|Type|Size". */
void cells(Table *table, const char *texts);
/* Prints it indented. A last column that is too long for the terminal is wrapped. */
void table_print(const Table *table);
/* The same, for a table whose first row is its headings, without the columns that are empty. */
void table_print_filled(const Table *table);

#endif
