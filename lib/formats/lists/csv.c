#include "formats/lists/csv.h"

#include <string.h>

static bool ends_cell(const wpi_csv *csv, size_t at) {
    if (at == csv->rest.size)
        return true;
    char c = csv->rest.at[at];
    return c == csv->separator || c == '\r' || c == '\n';
}

static size_t skip_spaces(const wpi_csv *csv, size_t at) {
    while (!ends_cell(csv, at) && wpi_is_space(csv->rest.at[at]))
        at++;
    return at;
}

/* The offset of the quote that closes the one at `open`, or the size of the text. */
static size_t closing_quote(wpi_span text, size_t open) {
    size_t at = open + 1;
    for (; at < text.size; at++) {
        if (text.at[at] != '"')
            continue;
        if (at + 1 == text.size || text.at[at + 1] != '"')
            break;
        at++;
    }
    return at;
}

/* Finds the cell at the front, and returns the offset of what ends it. A quote that does not wrap
 * the whole cell is only text, as in `Range 24"` or `"Lucky" Jack`. */
static size_t find_cell(wpi_csv *csv, wpi_cell *cell) {
    wpi_span text = csv->rest;
    size_t end = skip_spaces(csv, 0);
    if (end < text.size && text.at[end] == '"') {
        size_t close = closing_quote(text, end);
        csv->unclosed = csv->unclosed || close == text.size;
        if (close < text.size && ends_cell(csv, skip_spaces(csv, close + 1))) {
            *cell = (wpi_cell){wpi_from(wpi_before(text, close + 1), 1), true};
            cell->text = wpi_before(cell->text, cell->text.size - 1);
            return skip_spaces(csv, close + 1);
        }
    }
    while (!ends_cell(csv, end))
        end++;
    *cell = (wpi_cell){wpi_before(text, end), false};
    return end;
}

static void advance(wpi_csv *csv, size_t size) {
    const char *at = csv->rest.at;
    for (size_t i = 0; i < size; i++) {
        bool before_newline = i + 1 < csv->rest.size && at[i + 1] == '\n';
        csv->lines_read += at[i] == '\n' || (at[i] == '\r' && !before_newline);
    }
    csv->rest = (wpi_span){at + size, csv->rest.size - size};
}

/* Tells whether the row has any value. */
static bool read_row(wpi_csv *csv) {
    bool any = false;
    csv->line = csv->lines_read + 1;
    csv->count = 0;
    csv->too_wide = csv->unclosed = false;
    for (bool more = true; more;) {
        wpi_cell cell;
        size_t end = find_cell(csv, &cell);
        any = any || cell.text.size > 0;
        if (csv->count < WPI_MAX_COLUMNS)
            csv->cells[csv->count++] = cell;
        else if (cell.text.size > 0)
            csv->too_wide = true;
        more = end < csv->rest.size && csv->rest.at[end] == csv->separator;
        advance(csv, end + (end < csv->rest.size));
    }
    return any;
}

bool wpi_csv_next(wpi_csv *csv) {
    while (csv->rest.size > 0) {
        if (read_row(csv))
            return true;
    }
    return false;
}

/* Whether a text needs an apostrophe before it: it opens a formula, in ordinary or full-width
 * signs, or it has an apostrophe that would be taken for the guard. */
static bool needs_guard(wpi_span text) {
    return (text.size > 0 && strchr("=+-@'", text.at[0])) || wpi_starts(text, "\xEF\xBC");
}

/* A space of any width, or none, which a spreadsheet may trim from a cell. */
static bool is_blank(int32_t character) {
    return character == ' ' || character == 0xA0 || character == 0x1680 || character == 0x180E ||
           (character >= 0x2000 && character <= 0x200F) || character == 0x202F ||
           character == 0x205F || character == 0x2060 || character == 0x3000 || character == 0xFEFF;
}

/* Takes a character off a text, and tells whether a cell may start after it. Where the decimal sign
 * is a comma, a spreadsheet starts a new cell at each semicolon. */
static wpi_span take_character(wpi_span *rest, bool *at_start) {
    wpi_span taken = {rest->at, 0};
    int32_t character = wpi_utf8_next(rest->at, rest->size, &taken.size);
    *at_start = character == ';' || (*at_start && (is_blank(character) || character == '"'));
    *rest = wpi_skip(*rest, taken.size);
    return taken;
}

void wpi_write_cell_value(wpi_buffer *buffer, wpi_cell cell) {
    bool at_start = true;
    for (wpi_span rest = cell.text; rest.size > 0;) {
        bool was_at_start = at_start;
        wpi_span taken = take_character(&rest, &at_start);
        if (!(was_at_start && taken.at[0] == '\'' && needs_guard(rest)))
            wpi_write_bytes(buffer, taken.at, taken.size);
        if (cell.quoted && taken.at[0] == '"' && rest.size > 0)
            take_character(&rest, &at_start);
    }
}

void wpi_write_text_cell(wpi_buffer *buffer, const char *text) {
    const char *quote = strpbrk(text, ",;\"") ? "\"" : "";
    wpi_write(buffer, quote);
    bool at_start = true;
    for (wpi_span rest = wpi_span_of(text); rest.size > 0;) {
        if (at_start && needs_guard(rest))
            wpi_write(buffer, "'");
        if (rest.at[0] == '"')
            wpi_write(buffer, "\"");
        wpi_span taken = take_character(&rest, &at_start);
        wpi_write_bytes(buffer, taken.at, taken.size);
    }
    wpi_write(buffer, quote);
}
