/* A spreadsheet: which of its rows are units, and which are titles, notes and totals. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "formats/lists/kinds.h"
#include "formats/lists/readers.h"
#include "formats/lists/sheet_row.h"
#include "formats/lists/totals.h"

enum { MOST_ARMIES = 16 }; /* that a warning names */

typedef struct {
    wpi_list *list;
    wpi_spreadsheet sheet;
    bool has_stats;
    wpi_csv above; /* the last row that named its unit */
    /* The army whose rows these are, as a column or a title names it, and all those so far. */
    wpi_span army;
    wpi_span armies[MOST_ARMIES];
    size_t army_count;
    bool titled_rows;            /* titles stand among the rows, under one header */
    const wpi_column *numbering; /* the sheet's, while it seems to number the rows */
    int64_t last_number;
    /* What the units add up to: in all, since the last row of totals, and with each row once. */
    int64_t all[WPI_TOTALS], since[WPI_TOTALS], by_row[WPI_TOTALS];
    int64_t soldiers, soldiers_since;
    bool partial; /* the last total left out the rows above an earlier one */
} sheet_reader;

static bool number_in(const wpi_spreadsheet *sheet, const wpi_column *column, int64_t *value) {
    double number = 0;
    if (!column ||
        !wpi_read_cell_number(wpi_cell_in(sheet, column).text, column, sheet->csv.separator,
                              &number) ||
        fabs(number) > 1e12 || number != floor(number))
        return false;
    *value = (int64_t)number;
    return true;
}

/* Units with no id are numbered after all that have one. Ids of the player's own kind are no use.
 */
static void survey_ids(sheet_reader *reader) {
    wpi_spreadsheet *sheet = &reader->sheet;
    const wpi_column *column = wpi_column_for(sheet, "id");
    const wpi_csv start = sheet->csv;
    int32_t highest = 0;
    bool numbered = false;
    while (column && wpi_csv_next(&sheet->csv)) {
        int64_t id = 0;
        if (number_in(sheet, column, &id) && id > 0 && id <= WPI_MAX_UNIT_ID &&
            !wpi_starts(wpi_name_cell(sheet).text, "total")) {
            highest = wpi_max(highest, (int32_t)id);
            numbered = true;
        }
    }
    sheet->csv = start;
    reader->list->army->last_id = highest;
    if (column && !numbered && !wpi_find_column(sheet, WPI_COLUMN_FORMAT)) {
        sheet->stand_ins[0] = wpi_has_names(sheet) ? NULL : column;
        wpi_list_warn(reader->list, "list.column",
                      "the column \"%.*s\" holds no whole numbers, so it gives no ids",
                      WPI_SHOWN(column->title));
        sheet->columns[column - sheet->columns].role = WPI_COLUMN_UNUSED;
    }
}

typedef struct {
    wpi_span first; /* the first value */
    size_t values;
    size_t titles; /* cells that repeat their column's title */
    size_t strays; /* values in a column that has no title */
    bool digits;
    bool typed; /* its type is one that we know */
    bool stats;
} row_shape;

/* Whether a column says anything of what a unit is. */
static bool holds_stat(const wpi_column *column) {
    return column->role >= WPI_COLUMN_VALUE && column->role != WPI_COLUMN_OPTIONS &&
           column->role != WPI_COLUMN_PROFILE && !wpi_is_dispensable(column) &&
           column->key != wpi_unit_key("points");
}

static row_shape shape_of(const wpi_spreadsheet *sheet) {
    row_shape shape = {.first = {"", 0}};
    for (size_t i = 0; i < sheet->csv.count; i++) {
        wpi_span text = sheet->csv.cells[i].text;
        if (text.size == 0)
            continue;
        if (shape.values++ == 0)
            shape.first = text;
        shape.digits = shape.digits || wpi_has_digit(text);
        if (i >= sheet->count) {
            shape.strays++;
            continue;
        }
        const wpi_column *column = &sheet->columns[i];
        shape.titles +=
            text.size == column->title.size && memcmp(text.at, column->title.at, text.size) == 0;
        shape.stats = shape.stats || holds_stat(column);
        wpi_kind kind;
        shape.typed =
            shape.typed || (column->role == WPI_COLUMN_TYPE && wpi_take_kind(&text, &kind));
    }
    return shape;
}

static bool is_totals_row(const wpi_spreadsheet *sheet, row_shape shape) {
    wpi_span name = wpi_name_cell(sheet).text;
    if (shape.typed)
        return false;
    if (name.size > 0)
        return wpi_says_total(name) || (wpi_says_total(shape.first) && !wpi_is_letter(name.at[0]));
    for (size_t i = 0; i < sheet->csv.count; i++) {
        if (wpi_says_total(sheet->csv.cells[i].text))
            return true;
    }
    return false;
}

static bool is_our_total(const sheet_reader *reader, int32_t total, int64_t printed) {
    if (printed == reader->all[total] || printed == reader->since[total])
        return true;
    if (printed == reader->by_row[total] && total == WPI_TOTAL_POINTS)
        wpi_list_warn(reader->list, "list.assumed",
                      "this total counts each row's points once, but they are read as what each of "
                      "its units costs, which comes to %lld",
                      (long long)reader->all[total]);
    return printed == reader->by_row[total];
}

/* Compares the row's Unit Strength and points with ours. Returns how many agree. */
static int compare_totals(sheet_reader *reader, bool warn) {
    const char *const keys[WPI_TOTALS] = {
        [WPI_TOTAL_STRENGTH] = "strength", [WPI_TOTAL_POINTS] = "points"};
    int agreed = 0;
    for (int32_t total = WPI_TOTAL_STRENGTH; total < WPI_TOTALS; total++) {
        int64_t printed = 0;
        if (!number_in(&reader->sheet, wpi_column_for(&reader->sheet, keys[total]), &printed))
            continue;
        if (is_our_total(reader, total, printed))
            agreed++;
        else if (warn)
            wpi_list_compare(reader->list, total, printed, reader->all[total]);
    }
    memset(reader->since, 0, sizeof reader->since);
    reader->soldiers_since = 0;
    return agreed;
}

/* The cell that gives the row's size or its soldiers, or NULL. */
static const wpi_column *sizing_column(const wpi_spreadsheet *sheet) {
    const wpi_column *size = wpi_column_for(sheet, "size");
    const wpi_column *column =
        wpi_cell_in(sheet, size).text.size > 0 ? size : wpi_column_for(sheet, "soldiers");
    return wpi_squash(wpi_cell_in(sheet, column).text).text[0] ? column : NULL;
}

/* Sums are often left unlabelled. But a horde may cost just what a troop and a regiment do. */
static bool is_unlabelled_sum(sheet_reader *reader, row_shape shape) {
    const wpi_column *sizing = sizing_column(&reader->sheet);
    int64_t soldiers = 0;
    return wpi_name_cell(&reader->sheet).text.size == 0 && !shape.typed &&
           (!sizing || (number_in(&reader->sheet, sizing, &soldiers) &&
                        (soldiers == reader->soldiers || soldiers == reader->soldiers_since))) &&
           compare_totals(reader, false) > 0;
}

/* "Total Unit Strength: 22", all in one cell. */
static void compare_written_totals(sheet_reader *reader, wpi_span cell) {
    int32_t total = 0;
    int32_t printed = 0;
    while (wpi_take_total(&cell, &total, &printed)) {
        if (reader->all[total] > 0 && !is_our_total(reader, total, printed))
            wpi_list_compare(reader->list, total, printed, reader->all[total]);
    }
}

/* A note, or a heading such as "Heroes", rather than a unit of which only the name is known. */
static bool is_aside(const wpi_spreadsheet *sheet, row_shape shape) {
    wpi_kind kind;
    if (wpi_starts(wpi_name_cell(sheet).text, "~~") && !wpi_is_own_row(sheet))
        return true;
    if (wpi_name_cell(sheet).text.size == 0)
        return !shape.typed && (shape.values == 1 || !shape.digits);
    return shape.values == 1 &&
           (sheet->csv.count == 1 || wpi_read_kind(shape.first, &kind) ||
            wpi_last_byte(shape.first) == ':' || wpi_is_section_name(shape.first));
}

/* A comment, the rule under a Markdown table's header, or the header again. */
static bool is_layout(const wpi_spreadsheet *sheet, row_shape shape) {
    return shape.titles == shape.values ||
           (wpi_starts(shape.first, "#") && sheet->csv.count < sheet->count && !shape.typed) ||
           (!shape.digits && wpi_holds(shape.first, "--") && !wpi_squash(shape.first).text[0]);
}

static void check_cells(wpi_list *list, const wpi_spreadsheet *sheet, row_shape shape) {
    const wpi_csv *row = &sheet->csv;
    if (row->unclosed)
        wpi_list_fail(list, WP_ERROR_FORMAT, "csv.quote",
                      "a cell in this row opens a quote that is never closed");
    if (row->too_wide)
        wpi_list_fail(list, WP_ERROR_LIMIT, "limit.columns", "a sheet has at most %d columns",
                      WPI_MAX_COLUMNS);
    if (shape.strays > 0 && sheet->columns[sheet->count - 1].role < WPI_COLUMN_SPECIAL)
        wpi_list_fail(list, WP_ERROR_FORMAT, "csv.cells",
                      "this row has more cells than the header has columns; give each column a "
                      "title, and put quotes round a cell that holds the separator");
    for (size_t i = 0; i < row->count && i < sheet->count; i++) {
        wpi_span text = row->cells[i].text;
        const wpi_column *column = &sheet->columns[i];
        wpi_span later_lines = wpi_from(text, wpi_find_any(text, "\r\n"));
        size_t separators = 0;
        for (size_t at = 0; at < later_lines.size; at++)
            separators += later_lines.at[at] == row->separator;
        if (separators + 1 >= sheet->count && wpi_has_digit(later_lines))
            wpi_list_warn(list, "list.assumed",
                          "a cell runs over lines that look like rows; check its quotes");
        if (column->title.size == 0 && column->role == WPI_COLUMN_UNKNOWN && text.size > 0 &&
            !wpi_is_digit(text.at[0]))
            wpi_list_warn(list, "list.column",
                          "\"%.*s\" is in a column with no title, and is left out",
                          WPI_SHOWN(text));
    }
}

/* Numbers run on, or start again from 1. Any others may be quantities. */
static void check_numbering(sheet_reader *reader) {
    int64_t number = 0;
    if (!number_in(&reader->sheet, reader->numbering, &number))
        return;
    if (number > 1 && number != reader->last_number + 1) {
        wpi_list_warn(reader->list, "list.column",
                      "the column \"%.*s\" is left out; if it says how many units there are, title "
                      "it \"count\"",
                      WPI_SHOWN(reader->numbering->title));
        reader->numbering = NULL;
    }
    reader->last_number = number;
}

/* A unit's later sizes may leave out its name and all else that is the same, or say "ditto". */
static void take_from_above(sheet_reader *reader) {
    wpi_spreadsheet *sheet = &reader->sheet;
    wpi_csv *row = &sheet->csv;
    for (size_t i = 0; i < row->count && i < reader->above.count; i++) {
        wpi_span text = row->cells[i].text;
        bool mark = text.size == 2 && (wpi_starts(text, "\"\"") || wpi_starts(text, "''"));
        if ((mark || wpi_is_one_of(text, "ditto \xE3\x80\x83")) && !wpi_is_own_row(sheet))
            row->cells[i] = reader->above.cells[i];
    }
    if (wpi_name_cell(sheet).text.size > 0 || !wpi_has_names(sheet)) {
        reader->above = *row;
        return;
    }
    const wpi_column *type = wpi_find_column(sheet, WPI_COLUMN_TYPE);
    wpi_kind kinds[2] = {{0}, {0}};
    wpi_span own = wpi_cell_in(sheet, type).text;
    wpi_span other = type && (size_t)(type - sheet->columns) < reader->above.count
                         ? reader->above.cells[type - sheet->columns].text
                         : own;
    if (wpi_take_kind(&own, &kinds[0]) && wpi_take_kind(&other, &kinds[1]) &&
        kinds[0].type != kinds[1].type)
        return;
    for (size_t i = 0; i < reader->above.count && i < sheet->count; i++) {
        const wpi_column *column = &sheet->columns[i];
        bool same_at_any_size =
            column->role == WPI_COLUMN_NAME || column->role == WPI_COLUMN_UNIT ||
            (column->role >= WPI_COLUMN_FLAG && column->role != WPI_COLUMN_OPTIONS) ||
            (column->role == WPI_COLUMN_PROFILE && column->stat <= WPI_RA) ||
            (column->key && wpi_among(column->key->key, "type movement range defence"));
        if (i == row->count)
            row->cells[row->count++] = (wpi_cell){{"", 0}, false};
        if (same_at_any_size && row->cells[i].text.size == 0)
            row->cells[i] = reader->above.cells[i];
    }
    if (!sizing_column(sheet))
        wpi_list_warn(reader->list, "list.assumed",
                      "this row has no name, so it is read as more of \"%.*s\"",
                      WPI_SHOWN(wpi_name_cell(sheet).text));
}

static void enter_army(sheet_reader *reader, wpi_span name) {
    name = wpi_from(name,
                    wpi_starts(name, "# ") || wpi_starts(name, "##") ? wpi_find_any(name, " ") : 0);
    /* Allies are part of the army above them. */
    if (name.size == 0 ||
        (reader->army.size > 0 &&
         (wpi_holds(name, "allies") || wpi_holds(name, "allied") || wpi_holds(name, "(ally"))))
        return;
    reader->army = name;
    for (size_t i = 0; i < reader->army_count; i++) {
        if (reader->armies[i].size == name.size &&
            strcmp(wpi_squash(reader->armies[i]).text, wpi_squash(name).text) == 0)
            return;
    }
    if (reader->army_count < MOST_ARMIES)
        reader->armies[reader->army_count++] = name;
}

static bool could_be_title(const wpi_spreadsheet *sheet, row_shape shape) {
    return shape.values == 1 && !wpi_is_section_name(shape.first) && !wpi_says_total(shape.first) &&
           !wpi_read_kind(shape.first, &(wpi_kind){0}) && !wpi_army_column(sheet);
}

/* Whether the first row and some later one each hold only a name, above a row of stats. */
static bool has_titles_among_rows(sheet_reader *reader) {
    wpi_spreadsheet *sheet = &reader->sheet;
    const wpi_csv start = sheet->csv;
    int titles = 0;
    bool after_title = false;
    for (int row = 0; row < WPI_MAX_UNITS && (row < 2 || titles > 0) && wpi_csv_next(&sheet->csv);
         row++) {
        row_shape shape = shape_of(sheet);
        titles += after_title && shape.stats && shape.values > 2;
        after_title = sheet->csv.count > 1 && could_be_title(sheet, shape);
    }
    sheet->csv = start;
    return titles > 1;
}

/* Whether the present row names an army: it is one of those, or has the header again below it. */
static bool is_title(sheet_reader *reader, row_shape shape) {
    wpi_spreadsheet *sheet = &reader->sheet;
    if (!could_be_title(sheet, shape))
        return false;
    const wpi_csv here = sheet->csv;
    row_shape next = wpi_csv_next(&sheet->csv) ? shape_of(sheet) : shape;
    sheet->csv = here;
    return (next.titles > 1 && next.titles == next.values) ||
           (reader->titled_rows && next.stats && next.values > 2);
}

/* The one value of the row above the header, or nothing. */
static wpi_span first_title(sheet_reader *reader, wpi_span text) {
    wpi_spreadsheet *sheet = &reader->sheet;
    const wpi_csv header = sheet->csv;
    row_shape shape = {.values = 0};
    sheet->csv = (wpi_csv){.rest = text, .separator = header.separator};
    while (wpi_csv_next(&sheet->csv) && sheet->csv.line < header.line)
        shape = shape_of(sheet);
    sheet->csv = header;
    return shape.values == 1 && !wpi_army_column(sheet) ? shape.first : wpi_span_of(NULL);
}

static void read_units(sheet_reader *reader, row_shape shape) {
    wpi_list *list = reader->list;
    check_cells(list, &reader->sheet, shape);
    check_numbering(reader);
    take_from_above(reader);
    wpi_span name = wpi_name_cell(&reader->sheet).text;
    if (!shape.stats && reader->has_stats && !list->book)
        wpi_list_warn(list, "list.assumed",
                      "\"%.*s\" has no stats, and is read as a unit of infantry", WPI_SHOWN(name));
    int32_t copies = wpi_read_unit_row(list, &reader->sheet);
    if (copies == 0 || !wpi_list_ok(list))
        return;
    const wpi_unit *unit = wpi_unit_at(list->army, wp_army_unit_count(list->army) - 1);
    reader->soldiers += (int64_t)wpi_given_or(unit->soldiers, 0) * copies;
    reader->soldiers_since += (int64_t)wpi_given_or(unit->soldiers, 0) * copies;
    for (int32_t total = 0; total < WPI_TOTALS; total++) {
        int64_t share = wpi_share_of_total(unit, total);
        reader->all[total] += share * copies;
        reader->since[total] += share * copies;
        reader->by_row[total] += share;
    }
}

static void read_row(sheet_reader *reader) {
    const wpi_spreadsheet *sheet = &reader->sheet;
    row_shape shape = shape_of(sheet);
    reader->list->line = sheet->csv.line;
    if ((!reader->list->muted || reader->list->wanted) && is_title(reader, shape)) {
        enter_army(reader, shape.first);
        return;
    }
    if (is_layout(sheet, shape))
        return;
    const bool totals = is_totals_row(sheet, shape);
    if (!totals)
        enter_army(reader, wpi_cell_in(sheet, wpi_army_column(sheet)).text);
    if (reader->army.size > 0 && !wpi_list_wants(reader->list, reader->army))
        return;
    if (reader->list->wanted && !reader->list->named && !wpi_army_column(sheet))
        wpi_list_name(reader->list, reader->army);
    if (totals) {
        int64_t points = 0;
        reader->partial = number_in(sheet, wpi_column_for(sheet, "points"), &points) &&
                          points == reader->since[WPI_TOTAL_POINTS] &&
                          points < reader->all[WPI_TOTAL_POINTS] && !wpi_starts(shape.first, "sub");
        compare_written_totals(reader, shape.first);
        compare_totals(reader, true);
        return;
    }
    if (is_unlabelled_sum(reader, shape))
        return;
    wpi_span name = wpi_name_cell(sheet).text;
    if (is_aside(sheet, shape))
        wpi_list_warn(reader->list, "list.unread", "\"%.*s\" is not a unit, and is left out",
                      WPI_SHOWN(name.size > 0 ? name : shape.first));
    else
        read_units(reader, shape);
}

static bool has_stats(const wpi_spreadsheet *sheet) {
    for (size_t i = 0; i < sheet->count; i++) {
        if (holds_stat(&sheet->columns[i]))
            return true;
    }
    return false;
}

static void find_stand_ins(sheet_reader *reader) {
    wpi_spreadsheet *sheet = &reader->sheet;
    if (wpi_has_names(sheet))
        return;
    sheet->stand_ins[1] = wpi_column_for(sheet, "tag");
    sheet->stand_ins[2] = wpi_column_for(sheet, "type");
    wpi_list_warn(reader->list, "list.assumed",
                  "this sheet has no column of names, so each unit is named from its id, its tag "
                  "or its type; title one \"name\"");
}

static void check_armies(const sheet_reader *reader) {
    char names[sizeof reader->list->error->message / 2] = "";
    for (size_t i = 0; i < reader->army_count; i++)
        wpi_list_add_name(names, sizeof names, reader->armies[i]);
    if (reader->army_count > (reader->list->wanted ? 0U : 1U))
        wpi_list_holds_several(reader->list, names, "they are read as one");
    else if (reader->partial)
        wpi_list_warn(reader->list, "list.armies",
                      "the last total counts only the rows since the one before, but all "
                      "are read as one army; if there are several, add a column titled \"army\"");
}

static void read_rows(sheet_reader *reader, wpi_span text) {
    wpi_list *list = reader->list;
    int32_t header_line = list->line = reader->sheet.csv.line;
    check_cells(list, &reader->sheet, (row_shape){.strays = 0});
    wpi_settle_columns(list, &reader->sheet);
    wpi_check_header(list, &reader->sheet);
    reader->has_stats = has_stats(&reader->sheet);
    if (!reader->has_stats && !list->book)
        wpi_list_warn(list, "list.assumed",
                      "this sheet has no stats, so every unit is read as plain infantry; add "
                      "columns such as type, size, US, Sp, De and special");
    survey_ids(reader);
    find_stand_ins(reader);
    reader->titled_rows = has_titles_among_rows(reader);
    if (!reader->titled_rows)
        enter_army(reader, first_title(reader, text));
    if (!wpi_find_column(&reader->sheet, WPI_COLUMN_COUNT))
        reader->numbering = reader->sheet.numbering;
    while (wpi_list_ok(list) && wpi_csv_next(&reader->sheet.csv))
        read_row(reader);
    list->line = header_line;
    check_armies(reader);
    if (wp_army_unit_count(list->army) == 0)
        wpi_list_fail(list, WP_ERROR_MISSING, "army.empty", "this sheet has a header but no units");
}

/* A column of formats that marks no row as ours is the player's own. */
static size_t find_header(wpi_span text, wpi_spreadsheet *sheet) {
    size_t known = wpi_find_header(text, sheet);
    const wpi_column *format = known > 0 ? wpi_find_column(sheet, WPI_COLUMN_FORMAT) : NULL;
    if (!format)
        return known;
    const wpi_csv start = sheet->csv;
    bool ours = false;
    bool filled = false;
    while (!ours && wpi_csv_next(&sheet->csv)) {
        ours = wpi_is_own_row(sheet);
        filled |= wpi_cell_in(sheet, format).text.size > 0;
    }
    sheet->csv = start;
    if (!ours)
        sheet->columns[format - sheet->columns].role =
            filled ? WPI_COLUMN_UNKNOWN : WPI_COLUMN_UNUSED;
    return known;
}

wpi_likeness wpi_sheet_likeness(wpi_span text) {
    enum { PLENTY = 5 };
    wpi_spreadsheet sheet;
    size_t known = find_header(text, &sheet);
    /* A stat block's header has no column of names either, but its heading stands above it. */
    bool typed = known >= PLENTY && sheet.csv.line == 1 && wpi_find_column(&sheet, WPI_COLUMN_TYPE);
    if (known > 1 && (wpi_has_names(&sheet) || typed) &&
        (known >= PLENTY || known * 2 > sheet.count))
        return wpi_find_column(&sheet, WPI_COLUMN_FORMAT) ? WPI_OWN_SHEET : WPI_PLAINLY_SHEET;
    /* "Gull Lord, Hero, Fly, Scout" is a line of a short list. */
    for (size_t i = 0; i < sheet.count && !wpi_has_names(&sheet); i++) {
        wpi_span title = sheet.columns[i].title;
        known -= sheet.columns[i].role == WPI_COLUMN_FLAG ||
                 (sheet.columns[i].role != WPI_COLUMN_UNKNOWN && wpi_has_digit(title));
    }
    bool square = known == 2 && !shape_of(&sheet).digits && wpi_csv_next(&sheet.csv) &&
                  sheet.csv.count == sheet.count;
    return known > 2 || square || (known == 2 && (wpi_has_names(&sheet) || sheet.count <= 3))
               ? WPI_PERHAPS_SHEET
               : WPI_NO_SHEET;
}

void wpi_read_sheet(wpi_list *list, wpi_span text) {
    if (!wpi_list_ok(list))
        return;
    sheet_reader *reader = wpi_alloc(1, sizeof *reader);
    if (!reader) {
        wpi_list_check(list, WPI_NO_MEMORY(list->error));
        return;
    }
    reader->list = list;
    find_header(text, &reader->sheet);
    read_rows(reader, text);
    free(reader);
}
