#include "formats/lists/columns.h"

#include <string.h>

#include "formats/lists/kinds.h"
#include "formats/lists/special.h"

enum { MOST_TITLE_ROWS = 50 };

#define MODEL_TITLES "models modelcount figures figs"

/* Titles are squashed. Beside these, every key of a unit or an army is a title. */
static const struct {
    wpi_column_role role;
    const char *key;
    const char *titles;
} usual_titles[] = {
    {WPI_COLUMN_NAME, NULL, "name customname"},
    {WPI_COLUMN_UNIT, NULL, "unit units unitname"},
    {WPI_COLUMN_COUNT, NULL, "count quantity qty copies"},
    {WPI_COLUMN_FORMAT, NULL, "format"},
    {WPI_COLUMN_TYPE, "type", "type unittype trooptype typesize"},
    {WPI_COLUMN_SIZE, "size", "size unitsize"},
    {WPI_COLUMN_VALUE, "soldiers", MODEL_TITLES " men"},
    {WPI_COLUMN_VALUE, "strength", "us unitstrength"},
    {WPI_COLUMN_VALUE, "movement", "sp spd speed move mv m"},
    {WPI_COLUMN_VALUE, "defence", "de def defense"},
    {WPI_COLUMN_VALUE, "points", "pts pt cost pointscost pointcost costeach pointseach ptseach"},
    {WPI_COLUMN_VALUE, "intelligence", "int"},
    {WPI_COLUMN_VALUE, "leadership", "ld"},
    {WPI_COLUMN_VALUE, "melee.defence", "meleedefense defensetn defencetn deftn"},
    {WPI_COLUMN_SPECIAL, "traits",
     "traits trait special specials specialrules specialrule rules "
     "abilities specialabilities specialrulesnotes rulesnotes"},
    {WPI_COLUMN_KEYWORDS, NULL, "keywords keyword key"},
    {WPI_COLUMN_OPTIONS, NULL,
     "options option upgrades upgrade artefact artefacts artifact "
     "artifacts magicartefact magicitem magicitems item items mount "
     "equipment"},
    {WPI_COLUMN_ARMY_VALUE, "name", "army faction listname"},
    {WPI_COLUMN_ARMY_VALUE, "home", "hometerrain"},
    {WPI_COLUMN_VALUE, "range", "rng weaponrange"},
    {WPI_COLUMN_ESTIMATED, "estimated", "estimated"},
    {WPI_COLUMN_UNUSED, NULL, "ht height allegiance armyallegiance alignment role spells no"},
};

static const char *const profile_titles[WPI_PROFILE_STATS] = {
    "me melee", "ra ranged sh shoot shooting", "at att attacks", "ne nerve"};

/* Whether a squashed title is a key, but for the key's dots and underscores. */
static bool spells(const char *title, const char *key) {
    for (; *key; key++) {
        if (*key != '.' && *key != '_' && *key != *title++)
            return false;
    }
    return *title == '\0';
}

static wpi_column column_titled(wpi_span text) {
    wpi_word word = wpi_squash(text);
    const char *title = word.text;
    for (int stat = 0; stat < WPI_PROFILE_STATS; stat++) {
        if (wpi_among(title, profile_titles[stat]))
            return (wpi_column){.role = WPI_COLUMN_PROFILE, .stat = (wpi_profile_stat)stat};
    }
    for (size_t i = 0; i < WPI_COUNT(usual_titles); i++) {
        if (!wpi_among(title, usual_titles[i].titles))
            continue;
        wpi_column column = {.role = usual_titles[i].role};
        const char *key = usual_titles[i].key;
        if (key)
            column.key =
                column.role == WPI_COLUMN_ARMY_VALUE ? wpi_whole_army_key(key) : wpi_unit_key(key);
        return column;
    }
    for (const wpi_army_key *key = wpi_unit_keys; key < wpi_unit_keys + WPI_UNIT_KEYS; key++) {
        const char *dot = strchr(key->key, '.');
        if (spells(title, key->key) || (dot && spells(title, dot + 1)))
            return (wpi_column){.role = WPI_COLUMN_VALUE, .key = key};
    }
    for (const wpi_army_key *key = wpi_army_keys; key < wpi_army_keys + WPI_ARMY_KEYS; key++) {
        if (spells(title, key->key) ||
            (strncmp(title, "army", 4) == 0 && spells(title + 4, key->key)))
            return (wpi_column){.role = WPI_COLUMN_ARMY_VALUE, .key = key};
    }
    const char *trait = wpi_among(title, "character hero") ? "character" : wpi_known_rule(text);
    return (wpi_column){.role = trait ? WPI_COLUMN_FLAG : WPI_COLUMN_UNKNOWN, .trait = trait};
}

static bool is_number_sign(wpi_span title) {
    return title.size == 1 && title.at[0] == '#';
}

/* A title may end with its unit of measure: "Width (mm)". */
static wpi_column read_title(wpi_span title) {
    if (title.size > WPI_MAX_WORD)
        return (wpi_column){.title = title};
    size_t bracket = wpi_find_phrase(title, "\xEF\xBC\x88");
    bracket = wpi_find_any((wpi_span){title.at, bracket}, "([");
    wpi_span name = wpi_before(title, bracket);
    size_t no_break_space = wpi_find_phrase(name, "\xC2\xA0");
    char joined[sizeof(wpi_word) + 1];
    wpi_format(joined, sizeof joined, "%.*s%.*s", WPI_SHOWN(wpi_before(name, no_break_space)),
               WPI_SHOWN(wpi_from(name, no_break_space + 2)));

    wpi_column column = column_titled(title);
    if (column.role == WPI_COLUMN_UNKNOWN)
        column = column_titled(wpi_span_of(joined));
    if (is_number_sign(title))
        column.role = WPI_COLUMN_UNUSED;
    column.title = title;
    column.millimetres = wpi_holds(wpi_from(title, bracket), "mm");
    return column;
}

/* How much a row is like a header. One that titles the names beats any that does not, such as a
 * unit's "Hero,Cav,Fly,Scout". */
static size_t likeness(const wpi_csv *row, size_t *known) {
    bool names = false;
    *known = 0;
    for (size_t i = 0; i < row->count; i++) {
        wpi_column_role role = read_title(row->cells[i].text).role;
        *known += role != WPI_COLUMN_UNKNOWN;
        names = names || role == WPI_COLUMN_NAME || role == WPI_COLUMN_UNIT;
    }
    return *known + (names && *known > 1 ? WPI_MAX_COLUMNS : 0);
}

/* The most likeness that a row could have. It is far quicker to find than the likeness itself, and
 * rules out most rows of units, which are largely numbers. */
static size_t likeness_at_most(const wpi_csv *row) {
    size_t worded = 0;
    for (size_t i = 0; i < row->count; i++) {
        wpi_span text = row->cells[i].text;
        size_t at = 0;
        while (at < text.size && !wpi_is_letter(text.at[at]) && text.at[at] != '#')
            at++;
        worded += at < text.size;
    }
    return worded > 1 ? worded + WPI_MAX_COLUMNS : 0;
}

static void take_header(wpi_spreadsheet *sheet, const wpi_csv *row) {
    sheet->csv = *row;
    sheet->count = row->count;
    while (sheet->count > 0 && row->cells[sheet->count - 1].text.size == 0)
        sheet->count--;
    memset((void *)sheet->stand_ins, 0, sizeof sheet->stand_ins);
    sheet->counts_models = false;
    sheet->numbering = NULL;
    for (size_t i = 0; i < sheet->count; i++) {
        wpi_span title = row->cells[i].text;
        sheet->columns[i] = read_title(title);
        sheet->counts_models = sheet->counts_models || wpi_is_one_of(title, MODEL_TITLES);
        if (!sheet->numbering && (is_number_sign(title) || wpi_is_one_of(title, "no")))
            sheet->numbering = &sheet->columns[i];
    }
}

size_t wpi_find_header(wpi_span text, wpi_spreadsheet *sheet) {
    size_t most = 0;
    size_t best = 0;
    sheet->count = 0;
    for (const char *separator = ",;\t|"; *separator; separator++) {
        wpi_csv row = {.rest = text, .separator = *separator};
        for (int i = 0; i < MOST_TITLE_ROWS && wpi_csv_next(&row); i++) {
            size_t known = 0;
            size_t score = likeness_at_most(&row) > best ? likeness(&row, &known) : 0;
            if (score <= best)
                continue;
            best = score;
            most = known;
            take_header(sheet, &row);
            /* In a file of our own, nothing that a unit is called can outbid the header. */
            if (known == row.count && known > 2 && wpi_find_column(sheet, WPI_COLUMN_FORMAT))
                return most;
        }
    }
    return most;
}

const wpi_column *wpi_find_column(const wpi_spreadsheet *sheet, wpi_column_role role) {
    for (size_t i = 0; i < sheet->count; i++) {
        if (sheet->columns[i].role == role)
            return &sheet->columns[i];
    }
    return NULL;
}

bool wpi_has_names(const wpi_spreadsheet *sheet) {
    return wpi_find_column(sheet, WPI_COLUMN_NAME) || wpi_find_column(sheet, WPI_COLUMN_UNIT);
}

const wpi_column *wpi_army_column(const wpi_spreadsheet *sheet) {
    for (size_t i = 0; i < sheet->count; i++) {
        if (sheet->columns[i].role == WPI_COLUMN_ARMY_VALUE &&
            sheet->columns[i].key == wpi_whole_army_key("name"))
            return &sheet->columns[i];
    }
    return NULL;
}

const wpi_column *wpi_column_for(const wpi_spreadsheet *sheet, const char *key) {
    const wpi_army_key *wanted = wpi_unit_key(key);
    for (size_t i = 0; i < sheet->count; i++) {
        if (sheet->columns[i].key == wanted)
            return &sheet->columns[i];
    }
    return NULL;
}

enum { SIZES = 1, TYPES = 2, NUMBERS = 4, WORDS = 8 };

static unsigned what_it_may_be(wpi_span text) {
    wpi_unit sized = wpi_unread_unit();
    bool size = wpi_read_size(text, &sized) || (text.size == 1 && text.at[0] == '1');
    unsigned is = (size ? SIZES : 0) | (wpi_read_kind(text, &(wpi_kind){0}) ? TYPES : 0) |
                  (wpi_is_digit(text.at[0]) ? NUMBERS : WORDS);
    return is | (wpi_is_letter(wpi_last_word(&text).at[0]) ? WORDS : 0); /* "1st Foot" */
}

/* Which of those every value of each column is, in the first rows. */
static void survey(wpi_list *list, wpi_spreadsheet *sheet, unsigned *holds) {
    enum { ROWS = 20, SEEN = 16 };
    const wpi_csv start = sheet->csv;
    wpi_buffer plain = {0};
    for (int row = 0; row < ROWS && wpi_csv_next(&sheet->csv); row++) {
        for (size_t i = 0; i < sheet->count && i < sheet->csv.count && sheet->csv.count > 1; i++) {
            plain.bytes.count = 0;
            wpi_write_plain(&plain, sheet->csv.cells[i].text);
            wpi_span text = wpi_trim(wpi_list_text(list, &plain));
            if (wpi_squash(text).text[0])
                holds[i] = ((holds[i] ? holds[i] : ~0U) & what_it_may_be(text)) | SEEN;
        }
    }
    wpi_buffer_free(&plain);
    sheet->csv = start;
}

static void settle_unknown(wpi_list *list, wpi_spreadsheet *sheet, wpi_column *column,
                           unsigned holds) {
    const bool first = column == sheet->columns + (sheet->csv.separator == '|' &&
                                                   sheet->columns[0].title.size == 0);
    const char *key = NULL;
    if (wpi_is_one_of(column->title, "troops") && (holds & NUMBERS) &&
        !wpi_column_for(sheet, "soldiers")) {
        column->role = WPI_COLUMN_VALUE;
        column->key = wpi_unit_key("soldiers");
        return;
    }
    if (wpi_is_one_of(column->title, "player owner side team") && (holds & WORDS) &&
        !wpi_army_column(sheet))
        key = "army";
    else if ((holds & SIZES) && !(holds & NUMBERS) && !wpi_column_for(sheet, "size"))
        key = "size";
    else if ((holds & TYPES) && !wpi_column_for(sheet, "type"))
        key = "type";
    else if ((first || wpi_is_one_of(column->title, "battalion brigade regiment")) &&
             (holds & WORDS) && !wpi_has_names(sheet))
        key = "name";
    if (!key)
        return;
    wpi_span title = column->title;
    *column = column_titled(wpi_span_of(key));
    column->title = title;
    wpi_list_warn(list, "list.assumed", "the column \"%.*s\" is read as each unit's %s",
                  WPI_SHOWN(title), key);
}

void wpi_settle_columns(wpi_list *list, wpi_spreadsheet *sheet) {
    unsigned holds[WPI_MAX_COLUMNS] = {0};
    survey(list, sheet, holds);
    bool brigade = wpi_column_for(sheet, "brigade.archery") ||
                   wpi_column_for(sheet, "brigade.charge") ||
                   wpi_column_for(sheet, "brigade.protection");
    bool battalion = wpi_column_for(sheet, "melee.hand") &&
                     wpi_column_for(sheet, "melee.command") &&
                     !wpi_column_for(sheet, "melee.defence");
    for (size_t i = 0; i < sheet->count; i++) {
        wpi_column *column = &sheet->columns[i];
        wpi_span title = wpi_before(column->title, wpi_find_any(column->title, "(["));
        if (column->role == WPI_COLUMN_UNKNOWN) {
            settle_unknown(list, sheet, column, holds[i]);
        } else if (brigade && wpi_is_one_of(title, "melee") &&
                   !wpi_column_for(sheet, "brigade.melee")) {
            column->role = WPI_COLUMN_VALUE;
            column->key = wpi_unit_key("brigade.melee");
        }
        column->battalions = battalion && wpi_is_one_of(title, "def defense defence");
    }
}

static void warn_of_unknown(wpi_list *list, const wpi_spreadsheet *sheet, wpi_span title) {
    /* Not "count", which would multiply the units if it were wrong. */
    static const char *const others[] = {"speed", "unit strength", "special rules", "special",
                                         "options"};
    char typed[sizeof(wpi_word)];
    wpi_format(typed, sizeof typed, "%.*s", WPI_SHOWN(title));
    wpi_nearest nearest = wpi_nearest_to(typed);
    for (size_t i = 0; i < WPI_UNIT_KEYS + WPI_COUNT(others); i++) {
        const char *other = i < WPI_UNIT_KEYS ? wpi_unit_keys[i].key : others[i - WPI_UNIT_KEYS];
        wpi_column meant = column_titled(wpi_span_of(other));
        bool there = meant.role == WPI_COLUMN_NAME ? wpi_has_names(sheet)
                     : meant.key                   ? wpi_column_for(sheet, meant.key->key) != NULL
                                                   : wpi_find_column(sheet, meant.role) != NULL;
        if (!there && title.size > 1)
            wpi_nearest_try(&nearest, other);
    }
    if (nearest.found[0] && wpi_lower(typed[0]) == nearest.found[0])
        wpi_list_warn(list, "list.column", "the column \"%s\" is left out; did you mean \"%s\"?",
                      typed, nearest.found);
    else
        wpi_list_warn(list, "list.column",
                      "the column \"%s\" is not one that we know, and is left out", typed);
}

bool wpi_is_dispensable(const wpi_column *column) {
    const char *key = column->key ? column->key->key : "";
    return wpi_among(key, "range estimated extra") || wpi_starts(wpi_span_of(key), "profile.");
}

static bool clash(const wpi_column *a, const wpi_column *b) {
    bool only_one = a->role > WPI_COLUMN_UNUSED && a->role < WPI_COLUMN_PROFILE &&
                    a->role != WPI_COLUMN_ARMY_VALUE && !wpi_is_dispensable(a) &&
                    a->battalions == b->battalions;
    return only_one && a->role == b->role && a->key == b->key;
}

void wpi_check_header(wpi_list *list, const wpi_spreadsheet *sheet) {
    const wpi_column *end = sheet->columns + sheet->count;
    for (const wpi_column *column = sheet->columns; column < end; column++) {
        if (column->role == WPI_COLUMN_UNKNOWN && column->title.size > 0)
            warn_of_unknown(list, sheet, column->title);
        for (const wpi_column *earlier = sheet->columns; earlier < column; earlier++) {
            if (clash(earlier, column))
                wpi_list_fail(
                    list, WP_ERROR_VALUE, "value.repeated",
                    "the columns \"%.*s\" and \"%.*s\" mean the same; rename or remove one",
                    WPI_SHOWN(earlier->title), WPI_SHOWN(column->title));
        }
    }
}
