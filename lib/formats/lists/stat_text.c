/* A list as Easy Army and the Mantic Companion print it: a title, a stat block for each kind of
 * unit, totals, and then a glossary. */
#include "formats/lists/kinds.h"
#include "formats/lists/readers.h"
#include "formats/lists/short_part.h"
#include "formats/lists/stat_details.h"
#include "formats/lists/text_lines.h"
#include "formats/lists/totals.h"

/* No name ends with one of these, or starts with one in lower case. */
#define JOINING_WORDS "of the on and with"

/* A list with allies may print a total for each part. */
typedef struct {
    int32_t line; /* or 0 if none is printed */
    int64_t last, sum;
} printed_total;

typedef struct {
    wpi_list *list;
    wpi_lines lines;
    wpi_stat_header header;
    wpi_span heading;
    wpi_span next_heading; /* read, but still above its header */
    int32_t rowless_line;  /* of a header with no row yet, or 0 */
    wpi_stat_block block;
    printed_total totals[WPI_TOTALS];
    int64_t other_points; /* spent on what is no unit */
    int32_t front_lines;
    bool in_section;
    bool after_gap; /* a line was passed over before this one */
    bool after_totals;
    bool totals_apart; /* the last label of a total had no number */
} text_reader;

/* Takes "(Good)" or "(Allies)" off the end of a faction's name. */
static bool take_alignment(wpi_span *line) {
    wpi_span rest = *line;
    wpi_span last = wpi_last_word(&rest);
    if (wpi_is_letter(wpi_last_byte(last)) ||
        !wpi_is_one_of(last, "good evil neutral allies allied ally"))
        return false;
    *line = rest;
    return true;
}

/* "2nd Battalion", "Allies", "Elves (Good)". */
static bool is_section(wpi_span line) {
    wpi_span rest = line;
    wpi_span first = wpi_next_word(&rest);
    return (wpi_is_digit(line.at[0]) && wpi_is_one_of(rest, "battalion")) ||
           (wpi_is_one_of(first, "battalion allies allied ally") && !wpi_holds(line, ",")) ||
           take_alignment(&line);
}

/* The first line is the list's name, perhaps beside its points: "Border Patrol 995 / 1000 VALID".
 */
static void read_title(wpi_list *list, wpi_span line) {
    take_alignment(&line);
    size_t slash = wpi_find_any(line, "/");
    wpi_span name = wpi_before(line, slash);
    int32_t points = 0;
    if (slash < line.size && wpi_read_digits(wpi_last_word(&name), &points))
        line = name;
    wpi_parts parts = {.rest = line};
    if (wpi_next_part(&parts) && parts.kind == WPI_PART_POINTS && wpi_next_part(&parts) &&
        parts.separator)
        line = wpi_from(line, (size_t)(parts.text.at - line.at));
    wpi_list_name(list, line);
}

static void note_total(text_reader *reader, int32_t total, int32_t value) {
    printed_total *printed = &reader->totals[total];
    *printed = (printed_total){reader->list->line, value, printed->sum + value};
}

/* Adds to "Total Units:" the number that has wrapped to the next line. Where several such labels
 * stand together, nothing says which number is whose. */
static wpi_span with_wrapped_amount(text_reader *reader, wpi_span line) {
    wpi_lines ahead = reader->lines;
    wpi_span next = wpi_take_one_line(&ahead);
    wpi_span rest = next;
    if (wpi_is_digit(wpi_last_byte(line)) || !wpi_says_total(line) || reader->totals_apart ||
        !wpi_read_amount(wpi_next_word(&rest), &(int32_t){0}) || wpi_looks_like_stat_row(next))
        return line;
    reader->lines = ahead;
    return wpi_from_to(line, next);
}

/* "Total Units: 14 Total Unit Strength: 22", or points alone. A small number is a page's. */
static bool read_totals(text_reader *reader, wpi_span line) {
    enum { FEWEST_POINTS = 30 };
    int32_t value = 0;
    if (wpi_read_amount(line, &value)) {
        if (value >= FEWEST_POINTS)
            note_total(reader, WPI_TOTAL_POINTS, value);
        return value >= FEWEST_POINTS;
    }
    if (!wpi_starts(line, "total"))
        return false;
    bool any = false;
    wpi_span rest = with_wrapped_amount(reader, line);
    for (int32_t total = 0; wpi_take_total(&rest, &total, &value); any = true)
        note_total(reader, total, value);
    reader->totals_apart = !any && wpi_says_total(line);
    if (reader->totals_apart)
        wpi_list_warn(reader->list, "list.unread",
                      "\"%.*s\" has come apart from its number, so it is not checked",
                      WPI_SHOWN(line));
    return any || reader->totals_apart;
}

static void compare_totals(text_reader *reader) {
    wpi_list *list = reader->list;
    for (int32_t total = 0; total < WPI_TOTALS; total++) {
        const printed_total *printed = &reader->totals[total];
        int64_t found =
            wpi_list_total(list, total) + (total == WPI_TOTAL_POINTS ? reader->other_points : 0);
        list->line = printed->line;
        if (printed->line > 0 && printed->sum != found)
            wpi_list_compare(list, total, printed->last, found);
    }
}

/* Easy Army's heading is the line above the header. Its type and its points may have lines to
 * themselves. */
static bool take_heading(text_reader *reader, wpi_span line) {
    enum { MOST_LINES = 2 };
    wpi_lines ahead = reader->lines;
    wpi_span next = wpi_take_line(&ahead);
    wpi_span heading = line;
    wpi_lines past = reader->lines;
    for (int i = 0; i < MOST_LINES && wpi_ends_heading(next) &&
                    (i == 0 || wpi_has_digit(wpi_from_to(line, next)));
         i++) {
        heading = wpi_from_to(line, next);
        past = ahead;
        next = wpi_take_line(&ahead);
    }
    wpi_stat_header header;
    wpi_span name = heading;
    if (!wpi_read_stat_header(next, &header) || !wpi_are_label_titles(header.before) ||
        (header.names_first && !wpi_take_last_kind(&name, &(wpi_kind){0})) ||
        wpi_must_be_detail(&reader->block, line))
        return false;
    reader->next_heading = heading;
    reader->lines = past;
    return true;
}

/* Whether the next line is a header that starts with a heading, as the Companion's do. */
static bool headed_header_follows(const text_reader *reader, wpi_stat_header *header) {
    wpi_lines ahead = reader->lines;
    return wpi_read_stat_header(wpi_take_line(&ahead), header) &&
           !wpi_are_label_titles(header->before);
}

/* A long heading wraps, and leaves only its end before the header: "Lord on" and "Great Elk", or
 * "Old Maud" and "[1]". Anywhere else the line above is taken for the last unit's. */
static bool take_wrapped_heading(text_reader *reader, wpi_span line) {
    wpi_stat_header header;
    if (!headed_header_follows(reader, &header) || wpi_must_be_detail(&reader->block, line))
        return false;
    wpi_span rest = line;
    wpi_span end = header.before;
    char first = header.before.at[0];
    bool hangs = wpi_is_one_of(wpi_last_word(&rest), JOINING_WORDS);
    bool follows =
        (first == wpi_lower(first) && wpi_is_one_of(wpi_next_word(&end), JOINING_WORDS)) ||
        wpi_unmarked(header.before).size == 0;
    if (!hangs && !follows)
        return false;
    reader->next_heading = wpi_from_to(line, header.before);
    return true;
}

/* "Knights Cavalry" right above a row is a heading, even if its header was left out. */
static bool take_lone_heading(text_reader *reader, wpi_span line) {
    wpi_lines ahead = reader->lines;
    wpi_span name = line;
    if (!wpi_take_last_kind(&name, &(wpi_kind){0}) || name.size == 0 || wpi_holds(line, ",") ||
        wpi_holds(line, "to hero") || reader->block.brackets > 0 ||
        wpi_must_be_detail(&reader->block, line) ||
        !wpi_read_stat_row(wpi_take_line(&ahead), &reader->header, &(wpi_stat_row){0}))
        return false;
    reader->heading = line;
    return true;
}

static void require_row(text_reader *reader) {
    if (reader->rowless_line == 0)
        return;
    reader->list->line = reader->rowless_line;
    wpi_list_fail(reader->list, WP_ERROR_FORMAT, "text.row",
                  "no row of stats follows this header; the list may be cut short, or its layout "
                  "lost in copying");
}

static void read_header(text_reader *reader, const wpi_stat_header *header) {
    wpi_list *list = reader->list;
    wpi_close_block(list, &reader->block);
    require_row(reader);
    if (wpi_looks_like_stat_row(header->after) || wpi_looks_like_stat_row(header->before))
        wpi_refuse_layout(list);

    wpi_span heading = header->before;
    wpi_span rest = heading;
    if (wpi_is_one_of(wpi_last_word(&rest), "size") && wpi_is_one_of(wpi_last_word(&rest), "unit"))
        heading = rest;
    if (reader->next_heading.size > 0)
        reader->heading = reader->next_heading;
    else if (!wpi_are_label_titles(heading))
        reader->heading = heading;
    else if (header->names_first)
        reader->heading.size = 0;
    else if (reader->heading.size > 0)
        wpi_list_warn(list, "list.assumed",
                      "this header has no heading, so its rows are read as more of \"%.*s\"",
                      WPI_SHOWN(reader->heading));
    reader->next_heading.size = 0;
    reader->header = *header;
    reader->rowless_line = list->line;
    reader->after_totals = false;
}

static void read_row(text_reader *reader, const wpi_stat_row *row) {
    if (wpi_looks_like_stat_row(row->rules))
        wpi_refuse_layout(reader->list);
    wpi_open_block(reader->list, &reader->block, reader->heading, row);
    if (reader->block.formation)
        reader->other_points += reader->block.unit.points;
    reader->rowless_line = 0;
    reader->after_totals = false;
}

/* Finds a row that starts on this line, and whose label or stats run on over the next. */
static bool take_broken_row(text_reader *reader, wpi_span line, wpi_stat_row *row) {
    enum { LONGEST = 200 };
    wpi_lines *from = &reader->lines;
    wpi_span window = wpi_before(wpi_from_to(line, from->rest), LONGEST);
    if ((!wpi_starts_with_label(line) && !wpi_is_role(line)) ||
        !wpi_read_stat_row(window, &reader->header, row))
        return false;
    /* Only the Companion's labels wrap. In Easy Army, "Hero (Cav)" above a row ends an option. */
    bool may_wrap = (!reader->block.open || reader->block.priced) && wpi_is_whole_label(row->label);
    if (row->label.size > line.size && !may_wrap)
        return false;
    wpi_span last = row->stats[reader->header.columns[reader->header.count - 1]];
    wpi_span piece = line;
    while (from->rest.at <= last.at)
        piece = wpi_take_one_line(from);
    return wpi_read_stat_row(wpi_from_to(line, piece), &reader->header, row);
}

/* A row that has come apart still starts with its size. */
static bool starts_like_row(wpi_span line) {
    wpi_unit sized = wpi_unread_unit();
    return wpi_take_size(&line, &sized) && sized.soldiers > 1;
}

/* "Special Rule Description". */
static bool is_glossary_title(wpi_span line) {
    return wpi_is_one_of(wpi_last_word(&line), "description");
}

/* Easy Army's glossary has no title. Where the total above it is lost, it shows by its sentences.
 */
static bool is_glossary_entry(const text_reader *reader, wpi_span line) {
    enum { LONGEST_DETAIL = 60 };
    return reader->after_gap && !reader->block.priced &&
           !wpi_must_be_detail(&reader->block, line) &&
           (wpi_holds(line, " spell. ") ||
            (line.size > LONGEST_DETAIL && wpi_holds(line, " the ") && wpi_last_byte(line) == '.'));
}

static bool starts_glossary(const text_reader *reader, wpi_span line) {
    if (is_glossary_title(line))
        return true;
    if (!is_glossary_entry(reader, line))
        return false;
    wpi_list_warn(reader->list, "list.assumed",
                  "\"%.*s\" is read as the start of the glossary, which is left out",
                  WPI_SHOWN(line));
    return true;
}

/* What a web page shows above a document. */
static bool is_banner(wpi_span line) {
    wpi_span rest = line;
    return wpi_is_one_of(wpi_next_term(&rest), "save download share print sign log login skip "
                                               "upload uploaded subscribe search open accept") &&
           (rest.size == 0 ||
            wpi_is_one_of(wpi_next_term(&rest),
                          "this in up to by now as for pdf free all document navigation"));
}

static void read_front_matter(text_reader *reader, wpi_span line) {
    wpi_stat_header header;
    bool section = wpi_is_digit(line.at[0]) && is_section(line);
    /* One line above "Dwarfs (Good)" is the list's own name, and more are the page's. */
    bool faction = take_alignment(&(wpi_span){line.at, line.size});
    if (!section && reader->in_section && headed_header_follows(reader, &header))
        wpi_list_warn(
            reader->list, "list.unread",
            "\"%.*s\" is left out; if it starts the first unit's name, join it to the next line",
            WPI_SHOWN(line));
    else if (!section && !is_banner(line) &&
             (!reader->list->named || (faction && reader->front_lines > 1)))
        read_title(reader->list, line);
    reader->front_lines = faction ? 0 : reader->front_lines + 1;
    reader->in_section = section;
}

static void read_detail(text_reader *reader, wpi_span line) {
    wpi_stat_header header;
    if (wpi_is_doubtful_detail(&reader->block, line) && headed_header_follows(reader, &header))
        wpi_list_warn(reader->list, "list.assumed",
                      "%s: \"%.*s\" is read as more of its rules; if it starts the next unit's "
                      "name, join it to the next line",
                      reader->block.unit.name, WPI_SHOWN(line));
    wpi_read_detail(reader->list, &reader->block, line);
}

static void read_other_line(text_reader *reader, wpi_span line) {
    wpi_list *list = reader->list;
    enum { DEAREST_OPTION = 100 };
    bool before_units = reader->header.count == 0;
    int32_t number = 0;
    bool bare = wpi_read_digits(line, &number); /* an option's cost, the total or a page */
    bool cost = bare && reader->block.unpriced_option && number <= DEAREST_OPTION;
    if (!cost && read_totals(reader, line)) {
        wpi_close_block(list, &reader->block);
        reader->after_totals = !before_units;
    } else if (reader->after_totals || (bare && !cost)) {
        return;
    } else if (before_units) {
        read_front_matter(reader, line);
    } else if (starts_glossary(reader, line)) {
        wpi_close_block(list, &reader->block);
        reader->after_totals = true;
    } else if (is_section(line)) {
        wpi_close_block(list, &reader->block);
    } else if (reader->block.open) {
        read_detail(reader, line);
    } else {
        wpi_list_warn(list, "list.unread", "\"%.*s\" belongs to no unit, and is left out",
                      WPI_SHOWN(line));
    }
}

static void read_line(text_reader *reader, wpi_span line) {
    wpi_stat_header header;
    wpi_stat_row row;
    if (wpi_read_stat_header(line, &header))
        read_header(reader, &header);
    else if (wpi_read_stat_row(line, &reader->header, &row) || take_broken_row(reader, line, &row))
        read_row(reader, &row);
    else if (starts_like_row(line) && !reader->after_totals && !wpi_looks_like_stat_row(line))
        wpi_refuse_layout(reader->list);
    else if (wpi_looks_like_stat_row(line))
        wpi_list_fail(reader->list, WP_ERROR_FORMAT, "text.row",
                      "\"%.*s\" looks like a unit's stats, but %s", WPI_SHOWN(line),
                      reader->header.count > 0
                          ? "they do not match the columns of its header"
                          : "no header (Sp Me Ra De and so on) stands above it");
    else if (!take_heading(reader, line) && !take_wrapped_heading(reader, line) &&
             !take_lone_heading(reader, line))
        read_other_line(reader, line);
}

static void read_lines(wpi_list *list, wpi_span text) {
    text_reader reader = {.list = list, .lines.rest = text, .heading = wpi_span_of(NULL)};
    wpi_span line;
    int32_t last = 0;
    while (wpi_list_ok(list) && (line = wpi_take_line(&reader.lines)).size > 0) {
        reader.after_gap = reader.lines.number > last + 1;
        wpi_count_line(list, &reader.lines);
        read_line(&reader, line);
        last = reader.lines.number;
    }
    wpi_close_block(list, &reader.block);
    require_row(&reader);
    list->line = 0;
    if (reader.header.count == 0)
        wpi_refuse_layout(list);
    compare_totals(&reader);
}

bool wpi_read_stat_blocks(wpi_list *list, char *plain, size_t size) {
    const wpi_span text = {plain, size};
    /* A header is looked for across line ends, so that one that has come apart is still noticed. */
    if (!wpi_read_stat_header(text, &(wpi_stat_header){0}))
        return false;
    wpi_break_run_on(list, plain, size);
    read_lines(list, text);
    return true;
}
