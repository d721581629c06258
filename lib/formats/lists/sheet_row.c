#include "formats/lists/sheet_row.h"

#include <math.h>
#include <string.h>

#include "formats/lists/book.h"
#include "formats/lists/kinds.h"
#include "formats/lists/short_line.h"
#include "formats/lists/special.h"
#include "formats/lists/totals.h"

typedef struct {
    wpi_list *list;
    const wpi_spreadsheet *sheet;
    wpi_unit unit;
    int32_t copies;
    bool exact;      /* we wrote it, so nothing in it is to be interpreted or filled in */
    bool other_type; /* its type is another game's */
    /* The cell that is being read. */
    const wpi_column *column;
    wpi_buffer typed, plain;
} row_reader;

wpi_cell wpi_cell_in(const wpi_spreadsheet *sheet, const wpi_column *column) {
    size_t index = column ? (size_t)(column - sheet->columns) : WPI_MAX_COLUMNS;
    return index < sheet->csv.count ? sheet->csv.cells[index] : (wpi_cell){{"", 0}, false};
}

wpi_cell wpi_name_cell(const wpi_spreadsheet *sheet) {
    wpi_cell name = wpi_cell_in(sheet, wpi_find_column(sheet, WPI_COLUMN_NAME));
    if (name.text.size == 0)
        name = wpi_cell_in(sheet, wpi_find_column(sheet, WPI_COLUMN_UNIT));
    for (size_t i = 0; i < WPI_COUNT(sheet->stand_ins) && name.text.size == 0; i++)
        name = wpi_cell_in(sheet, sheet->stand_ins[i]);
    return name;
}

bool wpi_is_own_row(const wpi_spreadsheet *sheet) {
    wpi_span format = wpi_cell_in(sheet, wpi_find_column(sheet, WPI_COLUMN_FORMAT)).text;
    for (size_t i = 0; i < format.size; i++) {
        if (wpi_is_letter(format.at[i]) && format.at[i] != 'E') /* as in 1.00E+00 */
            return false;
    }
    return wpi_has_digit(format);
}

static void empty(wpi_buffer *buffer) {
    buffer->bytes.count = 0;
    wpi_write(buffer, "");
}

/* Makes a column's cell the present one, and returns its plain text. */
static wpi_span load(row_reader *row, const wpi_column *column) {
    const wpi_spreadsheet *sheet = row->sheet;
    row->column = column;
    empty(&row->typed);
    empty(&row->plain);
    wpi_write_cell_value(&row->typed, wpi_cell_in(sheet, column));
    /* Rules that were typed with commas and no quotes spill out of the last column. */
    for (size_t i = sheet->count; column + 1 == sheet->columns + sheet->count &&
                                  column->role >= WPI_COLUMN_SPECIAL && i < sheet->csv.count;
         i++) {
        wpi_write(&row->typed, ",");
        wpi_write_cell_value(&row->typed, sheet->csv.cells[i]);
    }
    wpi_write_plain(&row->plain, wpi_list_text(row->list, &row->typed));
    return wpi_trim(wpi_list_text(row->list, &row->plain));
}

static void check(row_reader *row, wp_status status) {
    wp_error *error = row->list->error;
    wpi_list_check(row->list,
                   wpi_because(status, error, "%s", row->unit.name ? row->unit.name : ""));
}

/* The present cell as a node for the model, which words the refusal of what is no number. */
static wp_data node_for(row_reader *row, wpi_span text, wpi_form_kind kind) {
    double number = 0;
    if (kind >= WPI_FORM_NAME)
        return wpi_text_node(wpi_buffer_text(&row->typed));
    if (wpi_read_cell_number(text, row->column, row->sheet->csv.separator, &number))
        return wpi_number_node(number);
    size_t mark = wpi_find_any(text, ".,");
    if (kind == WPI_FORM_NUMBER && mark + 4 == text.size &&
        wpi_starts(wpi_from(text, mark + 1), "000"))
        wpi_list_fail(row->list, WP_ERROR_VALUE, "value.type",
                      "\"%.*s\" could mean thousands or not; write it with no point or comma",
                      WPI_SHOWN(text));
    return wpi_text_node(wpi_buffer_text(&row->plain));
}

static wp_status store(void *owner, const wpi_army_key *key, const wp_data *node, wp_error *error) {
    if (key->form.kind != WPI_FORM_OBJECT)
        return wpi_set_keyed(owner, key, node, error);
    wp_data *object = NULL;
    WPI_TRY(wp_data_read_json(node->as.text, strlen(node->as.text), &object, error));
    wp_status status = wpi_set_keyed(owner, key, object, error);
    wp_data_free(object);
    return status;
}

/* Whether a value that we cannot take is another game's, and not a slip for one of ours. */
static bool is_other_games(const wpi_spreadsheet *sheet, const wpi_army_key *key, wpi_span text) {
    if (key->form.kind != WPI_FORM_CHOICE)
        return wpi_among(key->key, "defence movement leadership intelligence") &&
               (wpi_has_digit(text) || wpi_holds(text, "*") ||
                wpi_is_one_of(text, "na none special") ||
                wpi_find_column(sheet, WPI_COLUMN_UNKNOWN));
    wpi_word word = wpi_squash(text);
    for (int32_t i = 0; i <= key->form.range.most; i++) {
        if (word.text[0] == key->form.choices[i][0] &&
            wpi_edit_distance(word.text, key->form.choices[i]) <= 2)
            return false;
    }
    return true;
}

static void set_value(row_reader *row, void *owner, wpi_span text) {
    const wpi_army_key *key =
        row->column->battalions && !row->exact ? wpi_unit_key("melee.defence") : row->column->key;
    wp_data node = node_for(row, text, key->form.kind);
    if (!wpi_list_ok(row->list))
        return;
    double number = wp_data_number(&node, NULL, 0);
    if (number - floor(number) == 0.5 && !row->exact && key == wpi_unit_key("points")) {
        node = wpi_number_node(floor(number));
        wpi_warn_of_half_point(row->list, wpi_span_of(row->unit.name));
    }
    wp_error fault;
    wp_status status = store(owner, key, &node, &fault);
    if (status == WP_OK)
        return;
    if (status != WP_ERROR_MEMORY && !row->exact &&
        (wpi_is_dispensable(row->column) || is_other_games(row->sheet, key, text)))
        wpi_list_warn(row->list, "list.unread", "%s: its %.*s, \"%.*s\", is left out: %s",
                      row->unit.name, WPI_SHOWN(row->column->title), WPI_SHOWN(text),
                      key->form.kind == WPI_FORM_CHOICE
                          ? key->form.choices == wpi_type_names
                                ? "it is not one that we know, so the unit is read as infantry"
                                : "it is not one that we know"
                          : fault.message);
    else
        check(row, WPI_FAIL(row->list->error, status, fault.code, "%s", fault.message));
}

static void read_whole(row_reader *row, wpi_span text, const char *what, int32_t *value) {
    static const wpi_form form = WPI_TAKES_WHOLE(0, WPI_MAX_SOLDIERS);
    wp_data node = node_for(row, text, form.kind);
    if (wpi_list_ok(row->list))
        check(row, wpi_take_value(&node, &form, what, value, row->list->error));
}

static void read_format(row_reader *row, wpi_span text) {
    double format = 0;
    row->exact = wpi_read_cell_number(text, row->column, ',', &format);
    if (row->exact && format != 1)
        wpi_list_fail(row->list, WP_ERROR_UNSUPPORTED, "format.newer",
                      "this row is in format %.*s, and this release reads format 1; if the column "
                      "is your own, give it another title",
                      WPI_SHOWN(text));
}

static void read_name(row_reader *row) {
    wpi_span name = wpi_list_text(row->list, &row->typed);
    wp_data node = wpi_text_node(name.at);
    if (row->unit.name || !wpi_list_ok(row->list))
        return;
    if (row->exact && wpi_check_name(name.at, "name", NULL) == WP_OK)
        check(row, wpi_replace_name(&node, "name", &row->unit.name, row->list->error));
    else
        wpi_name_unit(row->list, &row->unit, name);
}

/* The first row that gives one of the army's own values sets it. Allies have another army's name.
 */
static void read_army_value(row_reader *row, wpi_span text) {
    wp_army *army = row->list->army;
    const wpi_army_key *key = row->column->key;
    if (key->form.kind == WPI_FORM_NAME) {
        if (!row->list->named && row->exact)
            set_value(row, army, text);
        else if (!row->list->named)
            wpi_list_name(row->list, wpi_list_text(row->list, &row->typed));
        row->list->named = true;
        return;
    }
    if (key->form.kind == WPI_FORM_OBJECT) {
        if (!army->extra)
            set_value(row, army, text);
        return;
    }
    const wp_army before = *army;
    set_value(row, army, text);
    bool same = key->form.kind == WPI_FORM_WORD
                    ? strcmp(before.home.text, army->home.text) == 0
                    : wpi_keyed_number(&before, key) == wpi_keyed_number(army, key);
    if (!same && wpi_keyed_is_given(&before, key))
        wpi_list_fail(row->list, WP_ERROR_VALUE, "value.repeated",
                      "the army's %s is \"%.*s\" here, but an earlier row gives another", key->key,
                      WPI_SHOWN(text));
}

static void read_type(row_reader *row, wpi_span text) {
    wpi_kind kind;
    wpi_span rest = text;
    if (wpi_take_kind(&rest, &kind))
        wpi_give_kind(row->list, &row->unit, kind);
    wpi_take_size(&rest, &row->unit);
    if (rest.size == 0)
        return;
    /* "Elite Infantry", "Cavalry (fast)" */
    if (!row->exact && row->unit.type == WPI_NOT_GIVEN && wpi_take_last_kind(&rest, &kind))
        wpi_give_kind(row->list, &row->unit, kind);
    if (!row->exact && row->unit.type != WPI_NOT_GIVEN) {
        wpi_list_warn(row->list, "list.assumed", "%s: \"%.*s\" is read as %s", row->unit.name,
                      WPI_SHOWN(text), wpi_type_names[row->unit.type]);
        return;
    }
    set_value(row, &row->unit, text);
    row->other_type = true;
}

/* A size may also be a number of models, or the type of a unit that is one model. */
static void read_size(row_reader *row, wpi_span text) {
    wpi_unit *unit = &row->unit;
    wpi_unit sized = wpi_unread_unit();
    wpi_kind kind;
    if (wpi_read_size(text, &sized)) {
        unit->size = sized.size;
        unit->soldiers = wpi_given_or(unit->soldiers, sized.soldiers);
    } else if (wpi_read_cell_number(text, row->column, row->sheet->csv.separator, &(double){0})) {
        read_whole(row, text, "size", &sized.soldiers);
        unit->soldiers = wpi_given_or(unit->soldiers, sized.soldiers);
        wpi_size_by_soldiers(unit);
    } else if (wpi_is_one_of(text, "individual")) {
        wpi_give_trait(row->list, unit, "individual", true);
    } else if (wpi_read_kind(text, &kind)) {
        kind.type = wpi_given_or(unit->type, kind.type);
        wpi_give_kind(row->list, unit, kind);
    } else {
        set_value(row, unit, text);
    }
}

static void read_flag(row_reader *row, wpi_span text) {
    const char *trait = row->column->trait;
    if (wpi_is_one_of(text, "x y yes true 1 \xE2\x9C\x93 \xE2\x9C\x94") ||
        wpi_is_one_of(text, trait))
        wpi_give_trait(row->list, &row->unit, trait, true);
    else if (!wpi_is_one_of(text, "n no false 0"))
        wpi_list_fail(row->list, WP_ERROR_VALUE, "value.type",
                      "%s: %s must be yes or no, not \"%.*s\"", row->unit.name, trait,
                      WPI_SHOWN(text));
}

static void read_profile_cell(row_reader *row, wpi_span text) {
    double number = 0;
    bool plain = wpi_read_cell_number(text, row->column, row->sheet->csv.separator, &number);
    wpi_phrase digits = wpi_real(number);
    wpi_read_profile_stat(row->list, &row->unit, row->column->stat,
                          plain ? wpi_span_of(digits.text) : text);
}

static void read_cell(row_reader *row, wpi_span text) {
    wpi_list *list = row->list;
    switch (row->column->role) {
    case WPI_COLUMN_FORMAT:
        read_format(row, text);
        break;
    case WPI_COLUMN_NAME:
    case WPI_COLUMN_UNIT:
        read_name(row);
        break;
    case WPI_COLUMN_COUNT:
        read_whole(row, text, "count", &row->copies);
        break;
    case WPI_COLUMN_ARMY_VALUE:
        read_army_value(row, text);
        break;
    case WPI_COLUMN_TYPE:
        read_type(row, text);
        break;
    case WPI_COLUMN_SIZE:
        read_size(row, text);
        break;
    case WPI_COLUMN_PROFILE:
        read_profile_cell(row, text);
        break;
    case WPI_COLUMN_FLAG:
        read_flag(row, text);
        break;
    case WPI_COLUMN_SPECIAL:
        if (row->exact && row->unit.traits.count == 0)
            set_value(row, &row->unit, text);
        else
            wpi_read_special(list, &row->unit, text);
        break;
    case WPI_COLUMN_KEYWORDS:
        wpi_read_keywords(list, &row->unit, text);
        break;
    case WPI_COLUMN_OPTIONS:
        wpi_read_options(list, &row->unit, text);
        break;
    default:
        set_value(row, &row->unit, text);
    }
}

static void read_column(row_reader *row, const wpi_column *column) {
    wpi_span text = load(row, column);
    wpi_format(row->list->path, sizeof row->list->path, "%.*s", WPI_SHOWN(column->title));
    if (row->typed.bytes.count == 0 || !wpi_list_ok(row->list))
        return;
    /* A dash is no value, except that what has no Speed cannot move. */
    bool blank = text.size == 0 || wpi_is_dash(text);
    bool is_text = column->key ? column->key->form.kind >= WPI_FORM_NAME
                               : column->role == WPI_COLUMN_NAME || column->role == WPI_COLUMN_UNIT;
    if (!blank || (row->exact && is_text))
        read_cell(row, text);
    else if (wpi_is_dash(text) && column->key == wpi_unit_key("movement"))
        row->unit.movement = 0;
}

static void read_columns(row_reader *row, wpi_column_role first, wpi_column_role last) {
    const wpi_spreadsheet *sheet = row->sheet;
    for (int role = (int)first; role <= (int)last; role++) {
        for (size_t i = 0; i < sheet->count && wpi_list_ok(row->list); i++) {
            if ((int)sheet->columns[i].role == role)
                read_column(row, &sheet->columns[i]);
        }
    }
    row->list->path[0] = '\0';
}

/* The number in "2x Spears" or "Spears x2" may be of units or of models. */
static void warn_of_multiplier(row_reader *row) {
    empty(&row->plain);
    wpi_write_plain(&row->plain, wpi_span_of(row->unit.name));
    wpi_short_line says = wpi_read_short_line(wpi_list_text(row->list, &row->plain));
    if (row->copies == 1 && says.times && says.number > 1)
        wpi_list_warn(row->list, "list.assumed",
                      "\"%s\" is read as one unit; for several, add a column titled \"count\"",
                      row->unit.name);
}

/* Takes a size out of "Gull Riders (Troop)", "Gull Riders - Troop" or "Tern Riders Troop". Only a
 * sheet in the game's own terms is likely to mean a bare "Horde" as it does. */
static wpi_span take_size_from_name(row_reader *row) {
    wpi_unit *unit = &row->unit;
    const wpi_span whole = wpi_unmarked(wpi_span_of(unit->name));
    wpi_span name = whole;
    wpi_unit sized = wpi_unread_unit();
    size_t mark = wpi_find_any(name, "([");
    wpi_span inside = wpi_from(name, mark);
    bool unsized = !wpi_find_column(row->sheet, WPI_COLUMN_SIZE);
    bool typed = unit->type != WPI_NOT_GIVEN && unit->soldiers == WPI_NOT_GIVEN &&
                 unit->melee.hand == WPI_NOT_GIVEN;
    bool in_games_terms = unsized && (unit->defence != WPI_NOT_GIVEN || row->list->book || typed);
    bool alone = wpi_stands_alone((wpi_kind){unit->type, wpi_has_trait(unit, "character") ||
                                                             wpi_has_trait(unit, "individual")});
    if (in_games_terms && unit->size == WPI_NOT_GIVEN && row->sheet->counts_models)
        wpi_size_by_soldiers(unit);
    if (unit->size != WPI_NOT_GIVEN || alone || wpi_is_in_book(row->list, name))
        return whole;
    sized.type = unit->type;
    wpi_span rest = name;
    if (in_games_terms && wpi_take_size(&rest, &sized) && wpi_is_one_of(wpi_next_word(&rest), "of"))
        name = rest;
    else
        sized.size = sized.soldiers = WPI_NOT_GIVEN;
    wpi_span bracketed = wpi_before(inside, wpi_find_any(inside, ")]") + 1);
    bool initial = in_games_terms && unit->defence != WPI_NOT_GIVEN && bracketed.size == 3 &&
                   wpi_read_initial_of_size((wpi_span){bracketed.at + 1, 1}, &sized.size);
    if (initial || (wpi_read_size(bracketed, &sized) && sized.size != WPI_SINGLE)) {
        name = wpi_before(name, mark);
    } else if (in_games_terms && !wpi_take_last_size(&name, &sized) &&
               wpi_read_bracketed(inside, "()", &sized.soldiers)) {
        wpi_size_by_soldiers(&sized);
        name = wpi_before(name, mark);
    } else if (!in_games_terms) {
        return whole;
    }
    if (sized.size == WPI_NOT_GIVEN)
        return whole;
    unit->size = sized.size;
    unit->soldiers = wpi_given_or(unit->soldiers, sized.soldiers);
    wpi_list_warn(row->list, "list.assumed", "%s: its size is taken from its name", unit->name);
    return name;
}

/* "Spears (20)" or "Spears [20]", in any game. A smaller number may only tell two units apart. */
static void take_soldiers_from_name(row_reader *row) {
    enum { FEWEST = 5 };
    wpi_unit *unit = &row->unit;
    wpi_span last = wpi_last_word(&(wpi_span){unit->name, strlen(unit->name)});
    int32_t number = 0;
    if (unit->soldiers != WPI_NOT_GIVEN || unit->size != WPI_NOT_GIVEN ||
        !(wpi_read_bracketed(last, "()", &number) || wpi_read_bracketed(last, "[]", &number)) ||
        number < FEWEST || number > WPI_MAX_SOLDIERS)
        return;
    unit->soldiers = number;
    wpi_list_warn(row->list, "list.assumed", "%s: the %d is read as its soldiers", unit->name,
                  (int)number);
}

/* Options come after the book, since they change what it gives. */
static void fill_in(row_reader *row) {
    wpi_unit *unit = &row->unit;
    wpi_span name = take_size_from_name(row);
    if (unit->type == WPI_NOT_GIVEN || unit->movement == WPI_NOT_GIVEN ||
        wpi_is_in_book(row->list, name))
        wpi_fill_from_book(row->list, unit, name);
    read_columns(row, WPI_COLUMN_OPTIONS, WPI_COLUMN_OPTIONS);
    wpi_fill_in_size(unit);
    if (wpi_list_ok(row->list))
        take_soldiers_from_name(row);
    if (unit->type == WPI_NOT_GIVEN && row->other_type)
        unit->estimated |= WPI_ESTIMATED_TYPE;
    else if (unit->type == WPI_NOT_GIVEN && wpi_find_column(row->sheet, WPI_COLUMN_TYPE))
        wpi_list_warn(row->list, "list.assumed",
                      "%s: the list gives no type, so it is read as infantry", unit->name);
    warn_of_multiplier(row);
}

int32_t wpi_read_unit_row(wpi_list *list, const wpi_spreadsheet *sheet) {
    row_reader row = {.list = list, .sheet = sheet, .unit = wpi_unread_unit(), .copies = 1};
    read_columns(&row, WPI_COLUMN_FORMAT, WPI_COLUMN_UNIT);
    if (!row.unit.name && !wpi_has_names(sheet)) {
        wpi_span name = wpi_name_cell(sheet).text;
        wpi_name_unit(list, &row.unit, name.size > 0 ? name : wpi_span_of("Unit"));
    }
    if (!row.unit.name)
        wpi_list_fail(list, WP_ERROR_MISSING, "value.missing",
                      "this row has values but no unit's name; give it one, or remove the row");
    read_columns(&row, WPI_COLUMN_COUNT, WPI_COLUMN_KEYWORDS);
    if (row.exact)
        read_columns(&row, WPI_COLUMN_OPTIONS, WPI_COLUMN_OPTIONS);
    else
        fill_in(&row);
    if (row.copies == 0)
        wpi_list_warn(list, "list.unread", "%s has a count of 0, and is left out", row.unit.name);
    wpi_list_add(list, &row.unit, row.copies);
    wpi_unit_free(&row.unit);
    wpi_buffer_free(&row.typed);
    wpi_buffer_free(&row.plain);
    return row.copies;
}
