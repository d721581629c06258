/* An .xlsx or .ods workbook, as text with tabs. */
#include <stdlib.h>
#include <string.h>

#include "formats/lists/readers.h"
#include "formats/lists/xml.h"

/* Far more than either program has. Only a count that is added to needs a bound. */
enum { MOST_REPEATS = 1 << 24 };

typedef struct {
    wpi_word id;
    wpi_typed_name name, path;
} xlsx_sheet;

typedef struct {
    wpi_span zip;
    size_t unpacked;
    wpi_buffer *out;
    wpi_buffer cell, row;
    bool gathering;        /* text for the cell */
    int32_t ignored_depth; /* of a comment or a hidden sheet that is open, or 0 */
    int32_t sheet_count;
    /* What has been written, and what is being read. */
    int32_t rows_out, columns_out, row_at, column_at;
    int32_t row_copies, cell_copies;
    bool shared, valued, formula; /* the cell holds a shared text's index; has a value; a formula */
    wpi_array sheets;             /* of xlsx_sheet */
    wpi_typed_name texts_path;
    wpi_buffer texts;      /* those that cells share */
    wpi_array text_starts; /* of size_t */
} workbook;

static bool is(const wpi_element *element, const char *names) {
    return wpi_among(element->name, names);
}

static int32_t number_or(wpi_span digits, int32_t otherwise) {
    wpi_read_digits(digits, &otherwise);
    return wpi_min(otherwise, MOST_REPEATS);
}

static wp_status check_size(const workbook *book, size_t more, wp_error *error) {
    if (book->out->failed || book->row.failed || book->cell.failed || book->texts.failed)
        return WPI_NO_MEMORY(error);
    if (book->out->bytes.count + book->row.bytes.count + more > WPI_MAX_INPUT_BYTES)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.unpacked",
                        "this workbook's cells come to more than %d bytes", WPI_MAX_INPUT_BYTES);
    return WP_OK;
}

static wp_status count_unpacked(workbook *book, size_t size, wp_error *error) {
    book->unpacked += size;
    if (book->unpacked > WPI_MAX_UNPACKED_BYTES)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.unpacked",
                        "this workbook unpacks to more than %d bytes", WPI_MAX_UNPACKED_BYTES);
    return WP_OK;
}

/* A line end inside a cell becomes one that does not count as a row. */
static void gather(wpi_buffer *buffer, wpi_span text) {
    for (size_t i = 0; i < text.size; i++)
        wpi_write_bytes(buffer,
                        text.at[i] == '\t'                              ? " "
                        : wpi_is_space(text.at[i]) && text.at[i] != ' ' ? "\v"
                                                                        : &text.at[i],
                        1);
}

static void take_text(void *context, wpi_span text) {
    workbook *book = context;
    if (book->gathering && !book->ignored_depth)
        gather(&book->cell, text);
}

static wp_status start_sheet(workbook *book, wpi_span name, wp_error *error) {
    if (++book->sheet_count > WPI_MAX_SHEETS)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.sheets", "a workbook has at most %d sheets",
                        WPI_MAX_SHEETS);
    wpi_write(book->out, "\f");
    gather(book->out, name);
    wpi_write(book->out, "\n");
    book->rows_out = book->row_at = 0;
    return check_size(book, 0, error);
}

static void write_cell(wpi_buffer *row, wpi_span text) {
    const char *quote = wpi_starts(text, "\"") ? "\"" : "";
    wpi_write(row, quote);
    for (size_t i = 0; i < text.size; i++)
        wpi_write_bytes(row, *quote && text.at[i] == '"' ? "\"\"" : &text.at[i],
                        *quote && text.at[i] == '"' ? 2 : 1);
    wpi_write(row, quote);
}

/* Empty cells and rows are written only before a value, since a sheet may repeat a million. */
static wp_status end_cell(workbook *book, wpi_span text, wp_error *error) {
    text = wpi_trim(text);
    for (int32_t i = 0;
         text.size > 0 && i < book->cell_copies && book->columns_out < WPI_MAX_COLUMNS; i++) {
        WPI_TRY(check_size(book, text.size, error));
        for (; book->columns_out < wpi_min(book->column_at + i, WPI_MAX_COLUMNS);
             book->columns_out++)
            wpi_write(&book->row, "\t");
        write_cell(&book->row, text);
    }
    book->column_at = wpi_min(book->column_at + book->cell_copies, MOST_REPEATS);
    book->cell.bytes.count = 0;
    return check_size(book, 0, error);
}

static wp_status end_row(workbook *book, wp_error *error) {
    for (int32_t i = 0; book->row.bytes.count > 0 && i < book->row_copies; i++) {
        WPI_TRY(check_size(book, (size_t)wpi_max(0, book->row_at - book->rows_out), error));
        for (; book->rows_out < book->row_at; book->rows_out++)
            wpi_write(book->out, "\n");
        wpi_write_bytes(book->out, book->row.bytes.items, book->row.bytes.count);
        wpi_write(book->out, "\n");
        book->rows_out++;
    }
    book->row_at = wpi_min(book->row_at + book->row_copies, MOST_REPEATS);
    book->row.bytes.count = 0;
    book->column_at = book->columns_out = 0;
    return check_size(book, 0, error);
}

static bool leave_ignored(workbook *book, const wpi_element *element) {
    bool ignored = book->ignored_depth > 0;
    if (element->depth == book->ignored_depth)
        book->ignored_depth = 0;
    return ignored;
}

static wp_status open_ods(void *context, const wpi_element *element, wp_error *error) {
    workbook *book = context;
    if (book->ignored_depth)
        return WP_OK;
    if (is(element, "annotation frame shapes custom-shape tracked-changes")) {
        book->ignored_depth = element->depth;
    } else if (is(element, "table")) {
        return start_sheet(book, wpi_attribute(element, "name"), error);
    } else if (is(element, "table-row")) {
        book->row_copies = number_or(wpi_attribute(element, "number-rows-repeated"), 1);
    } else if (is(element, "table-cell covered-table-cell")) {
        /* A number's own value, which unlike its text is in no locale. */
        book->cell_copies = number_or(wpi_attribute(element, "number-columns-repeated"), 1);
        gather(&book->cell, wpi_attribute(element, "value"));
        gather(&book->cell, wpi_attribute(element, "boolean-value"));
        book->valued = book->cell.bytes.count > 0;
    } else if (!book->valued && is(element, "p s tab line-break")) {
        wpi_write(&book->cell, is(element, "s tab") ? " " : "\v");
        book->gathering = true;
    }
    return WP_OK;
}

static wp_status close_ods(void *context, const wpi_element *element, wp_error *error) {
    workbook *book = context;
    if (leave_ignored(book, element))
        return WP_OK;
    book->gathering = book->gathering && !is(element, "p");
    if (is(element, "table-cell covered-table-cell"))
        return end_cell(book, wpi_span_in(&book->cell), error);
    return is(element, "table-row") ? end_row(book, error) : WP_OK;
}

/* From 0, for the "C" of "C7". */
static int32_t column_of(wpi_span place, int32_t otherwise) {
    int32_t column = 0;
    for (size_t i = 0; i < place.size && i < 4 && wpi_lower(place.at[i]) >= 'a'; i++)
        column = column * 26 + wpi_lower(place.at[i]) - 'a' + 1;
    return wpi_max(column - 1, otherwise);
}

static void note_part(workbook *book, const wpi_element *element) {
    wpi_span target = wpi_attribute(element, "Target");
    wpi_typed_name path;
    bool rooted = wpi_starts(target, "/");
    wpi_format(path.text, sizeof path.text, "%s%s", rooted ? "" : "xl/", target.at + rooted);
    if (wpi_holds(wpi_attribute(element, "Type"), "/sharedstrings"))
        book->texts_path = path;
    for (size_t i = 0; i < book->sheets.count; i++) {
        xlsx_sheet *sheet = (xlsx_sheet *)book->sheets.items + i;
        if (strcmp(sheet->id.text, wpi_attribute(element, "Id").at) == 0)
            sheet->path = path;
    }
}

static wp_status note_sheet(workbook *book, const wpi_element *element, wp_error *error) {
    if (wpi_holds(wpi_attribute(element, "state"), "hidden") || book->sheets.count > WPI_MAX_SHEETS)
        return WP_OK;
    xlsx_sheet sheet = {0};
    wpi_format(sheet.id.text, sizeof sheet.id.text, "%s", wpi_attribute(element, "id").at);
    wpi_format(sheet.name.text, sizeof sheet.name.text, "%s", wpi_attribute(element, "name").at);
    return wpi_array_append(&book->sheets, &sheet, 1, sizeof sheet) ? WP_OK : WPI_NO_MEMORY(error);
}

/* No two of an .xlsx's parts use the same names, so these two read them all. */
static wp_status open_xlsx(void *context, const wpi_element *element, wp_error *error) {
    workbook *book = context;
    if (book->ignored_depth)
        return WP_OK;
    book->gathering = is(element, "t v");
    book->formula = book->formula || is(element, "f");
    if (is(element, "rPh extLst")) {
        book->ignored_depth = element->depth;
    } else if (is(element, "sheet") && book->sheet_count == 0) {
        return note_sheet(book, element, error);
    } else if (is(element, "Relationship")) {
        note_part(book, element);
    } else if (is(element, "row")) {
        book->row_at = wpi_max(book->row_at, number_or(wpi_attribute(element, "r"), 0) - 1);
    } else if (is(element, "c")) {
        book->column_at = column_of(wpi_attribute(element, "r"), book->column_at);
        book->shared = wpi_is_one_of(wpi_attribute(element, "t"), "s");
        book->valued = wpi_is_one_of(wpi_attribute(element, "t"), "str");
        book->formula = false;
    }
    return WP_OK;
}

static wp_status close_xlsx(void *context, const wpi_element *element, wp_error *error) {
    workbook *book = context;
    wpi_span text = wpi_span_in(&book->cell);
    if (leave_ignored(book, element))
        return WP_OK;
    book->gathering = false;
    if (is(element, "si")) {
        if (!wpi_array_append(&book->text_starts, &book->texts.bytes.count, 1, sizeof(size_t)))
            return WPI_NO_MEMORY(error);
        wpi_write_bytes(&book->texts, text.at, text.size);
        wpi_write_bytes(&book->texts, "", 1);
        book->cell.bytes.count = 0;
        return check_size(book, 0, error);
    }
    if (!is(element, "c"))
        return is(element, "row") ? end_row(book, error) : WP_OK;
    if (book->shared && text.size > 0) {
        size_t index = (size_t)number_or(text, MOST_REPEATS);
        if (index >= book->text_starts.count)
            return WPI_FAIL(error, WP_ERROR_FORMAT, "zip.damaged",
                            "this workbook is damaged: a cell's text is missing");
        text = wpi_span_of(wpi_buffer_text(&book->texts) +
                           ((const size_t *)book->text_starts.items)[index]);
        WPI_TRY(count_unpacked(book, text.size, error));
    } else if (book->formula && !book->valued && text.size == 0) {
        text = wpi_span_of("a formula with no saved result");
    }
    return end_cell(book, text, error);
}

static wp_status read_part(workbook *book, const char *name, const wpi_xml_reader *reader,
                           wp_error *error) {
    void *file = NULL;
    size_t size = 0;
    WPI_TRY(wpi_unzip(book->zip.at, book->zip.size, name, &file, &size, error));
    wp_status status = count_unpacked(book, size, error);
    if (status == WP_OK)
        status =
            wpi_at_line(wpi_walk_xml((wpi_span){file, size}, reader, book, error), error, 0, 0);
    free(file);
    return status;
}

static wp_status read_xlsx(workbook *book, wp_error *error) {
    static const wpi_xml_reader reader = {open_xlsx, close_xlsx, take_text};
    WPI_TRY(read_part(book, "xl/workbook.xml", &reader, error));
    WPI_TRY(read_part(book, "xl/_rels/workbook.xml.rels", &reader, error));
    const wpi_typed_name texts = book->texts_path;
    if (texts.text[0])
        WPI_TRY(read_part(book, texts.text, &reader, error));
    for (size_t i = 0; i < book->sheets.count; i++) {
        const xlsx_sheet sheet = ((const xlsx_sheet *)book->sheets.items)[i];
        WPI_TRY(start_sheet(book, wpi_span_of(sheet.name.text), error));
        WPI_TRY(read_part(book, sheet.path.text, &reader, error));
    }
    return WP_OK;
}

wp_status wpi_read_workbook(wpi_span zip, bool xlsx, wpi_buffer *sheets, wp_error *error) {
    static const wpi_xml_reader ods = {open_ods, close_ods, take_text};
    workbook book = {.zip = zip, .out = sheets, .row_copies = 1, .cell_copies = 1};
    wp_status status =
        xlsx ? read_xlsx(&book, error) : read_part(&book, "content.xml", &ods, error);
    wpi_buffer_free(&book.cell);
    wpi_buffer_free(&book.row);
    wpi_buffer_free(&book.texts);
    wpi_array_free(&book.sheets);
    wpi_array_free(&book.text_starts);
    return status;
}
