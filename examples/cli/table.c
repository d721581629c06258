#include "table.h"

#include <string.h>

#include "cleanup.h"
#include "names.h"
#include "output.h"

enum { SPACING = 2, NARROWEST_WRAP = 24 };

struct Table {
    const char *alignments;
    const char **cells;
    size_t columns, count, room;
};

Table *table_new(const char *alignments) {
    Table *table = allocate(1, sizeof *table);
    table->alignments = alignments;
    table->columns = strlen(alignments);
    return table;
}

void cell(Table *table, const char *format, ...) {
    if (table->count == table->room) {
        table->room = 2 * table->room + 64;
        const char **more = allocate(table->room, sizeof *more);
        if (table->count > 0)
            memcpy(more, table->cells, table->count * sizeof *more);
        table->cells = more;
    }
    FORMATTED(written, format);
    const char *text = with_names(written);
    table->cells[table->count++] = text;
}

void cells(Table *table, const char *texts) {
    do {
        size_t length = strcspn(texts, "|");
        cell(table, "%.*s", (int)length, texts);
        texts += length;
    } while (*texts++);
}

static void print_row(const Table *table, const char *const *row, const size_t *widths) {
    size_t written = 0, start = SPACING;
    for (size_t i = 0; i < table->columns; i++) {
        if (widths[i] == 0)
            continue;
        size_t width = text_width(row[i]);
        size_t at = table->alignments[i] == 'r' ? start + widths[i] - width : start;
        start += widths[i] + SPACING;
        if (width == 0)
            continue;
        put("%*s", (int)(at - written), "");
        bool too_long = at + width > output_width() && at + NARROWEST_WRAP <= output_width();
        if (i + 1 == table->columns && too_long) {
            wrap(row[i], at, at, output_width());
            return;
        }
        put("%s", row[i]);
        written = at + width;
    }
    put("\n");
}

/* A column is printed if it has anything from a cell on. */
static void print_columns_used_from(const Table *table, size_t first_cell) {
    size_t *widths = allocate(table->columns, sizeof *widths);
    for (size_t i = table->count; i-- > 0;) {
        size_t *widest = &widths[i % table->columns];
        size_t width = text_width(table->cells[i]);
        if (width > *widest && (i >= first_cell || *widest > 0))
            *widest = width;
    }
    for (size_t i = 0; i + table->columns <= table->count; i += table->columns)
        print_row(table, table->cells + i, widths);
}

void table_print(const Table *table) {
    print_columns_used_from(table, 0);
}

void table_print_filled(const Table *table) {
    if (table->count > table->columns)
        print_columns_used_from(table, table->columns);
}
