#include "formats/lists/short_entries.h"

#include "formats/lists/book.h"
#include "formats/lists/short_part.h"
#include "formats/lists/special.h"
#include "formats/lists/text_lines.h"

enum { DEAREST_OPTION = 45 /* but for a mount */, LONGEST_LINE = 4000 };

/* Takes off "- ", "* ", ". " or "1. ". */
static bool take_bullet(wpi_span *text) {
    wpi_span rest = *text;
    wpi_span word = wpi_next_word(&rest);
    bool numbered = (wpi_last_byte(word) == '.' || wpi_last_byte(word) == ')') && word.size < 4 &&
                    wpi_read_digits(wpi_before(word, word.size - 1), &(int32_t){0});
    bool symbol = wpi_symbols_length(word) > 0;
    if ((numbered || symbol) && rest.size > 0)
        *text = rest;
    if (symbol)
        return true;
    if (wpi_find_any(*text, "-*+.>") > 0)
        return false;
    *text = wpi_from(*text, 1);
    return true;
}

/* The offset of the colon in a time of day, or the text's size. */
static size_t find_time(wpi_span text) {
    size_t colon = wpi_find_any(text, ":");
    wpi_span rest = wpi_from(text, colon);
    bool time = colon > 0 && wpi_is_digit(text.at[colon - 1]) && wpi_find_any(rest, "012345") == 1;
    return time && wpi_next_term(&rest).size == 2 ? colon : text.size;
}

/* What a line copied from a chat says, after "[20:14] Ann: " or "12/05/24, 20:14 - Ann: ". */
static wpi_span without_sender(wpi_span line) {
    wpi_span rest = wpi_from(line, find_time(line));
    size_t end = wpi_find_phrase(rest, ": ");
    bool stamped = end < rest.size && wpi_find_any(line, "[0123456789") == 0;
    return stamped ? wpi_from(rest, end + 1) : line;
}

/* "++ Core ++", "-- Heroes --". */
static bool is_ruled(wpi_span text) {
    return text.size > 1 && wpi_find_any(text, "+=-") == 0 && wpi_last_byte(text) == text.at[0];
}

static bool is_prose(wpi_span text) {
    enum { FEWEST_WORDS = 7 };
    bool ends_sentence = wpi_find_any(wpi_from(text, text.size - 1), ".?!:") == 0;
    int small = 0;
    int words = 0;
    for (wpi_span word; (word = wpi_next_word(&text)).size > 0; words++)
        small += word.at[0] >= 'a' && word.at[0] <= 'z';
    return ends_sentence && words >= FEWEST_WORDS && small * 2 > words;
}

/* What a line seems to be by itself. */
static wpi_line_role role_alone(wpi_span line, const wpi_short_line *says) {
    bool plain =
        !wpi_is_given(says->size) && !wpi_is_given(says->number) && says->options.size == 0;
    if ((is_prose(line) && !says->says_points && !wpi_is_sentence_of_changes(line)) ||
        wpi_starts(line, "//") || find_time(line) < line.size)
        return WPI_PROSE_LINE;
    if (wpi_is_given(says->size) && says->name.size == 0 && says->options.size == 0 &&
        wpi_is_section_name(wpi_next_term(&(wpi_span){line.at, line.size})))
        return WPI_HEADING_LINE;
    bool allies = wpi_is_one_of(says->name, "allies ally") && !wpi_is_given(says->size);
    if (is_ruled(line) || allies || (plain && wpi_is_section_name(says->name)) ||
        (plain && wpi_last_byte(line) == ':' && !wpi_is_given(says->points)))
        return WPI_HEADING_LINE;
    bool unnamed = says->name.size == 0;
    return unnamed && says->options.size == 0 && wpi_is_given(says->points) &&
                   !wpi_starts(line, "+")
               ? WPI_AMOUNT_LINE
               : WPI_UNIT_LINE;
}

static void note_total(wpi_entries *all, int32_t total, int32_t value, int32_t line) {
    all->totals[total] = value;
    all->total_lines[total] = line;
}

/* "US: 13", "900pts, 6 units" or "Points left 5", but not the "130 pts" that may be a unit's. */
static bool is_summary(wpi_span text) {
    bool telling = false;
    for (wpi_span rest = text, term; (term = wpi_next_term(&rest)).size > 0;) {
        if (wpi_is_one_of(term, "units us strength drops left remaining unspent spare limit"))
            telling = true;
        else if (wpi_is_one_of(term, "points pts cost"))
            telling = telling || term.at == text.at;
        else if (!wpi_is_digit(term.at[0]) && !wpi_is_one_of(term, "unit total models"))
            return false;
    }
    return telling;
}

/* "Army: Free Dwarfs", "Points: 2300", "Total 1,055pts". */
static bool read_about(wpi_entries *all, wpi_span text, const wpi_short_line *says) {
    wpi_list *list = all->list;
    size_t colon = wpi_find_any(text, ":");
    wpi_span label = colon < text.size ? wpi_before(text, colon) : wpi_span_of(NULL);
    if (wpi_is_one_of(label, "army faction list name armyname listname")) {
        if (!list->named)
            wpi_list_name(list, wpi_from(text, colon + 1));
        return true;
    }
    if (wpi_is_one_of(label, "player author game event date notes alignment allegiance"))
        return true;
    if (!wpi_says_total(says->name) && !wpi_says_total(label) &&
        !wpi_is_one_of(says->name, "points pts cost") && !is_summary(text))
        return false;
    if (wpi_has_term(says->name, "subtotal drops left remaining unspent spare limit") ||
        wpi_is_one_of(label, "subtotal"))
        return true;
    /* Where the numbers stand first, only the points are sure. */
    if (wpi_is_digit(text.at[0])) {
        int32_t points = wpi_given_or(says->points, says->number);
        if (points > WPI_MOST_MODELS)
            note_total(all, WPI_TOTAL_POINTS, points, list->line);
        return true;
    }
    for (int32_t total = 0, value = 0; wpi_take_total(&text, &total, &value);)
        note_total(all, total, value, list->line);
    return true;
}

static void add_entry(wpi_entries *all, wpi_entry found, wpi_span line,
                      const wpi_short_line *label) {
    wpi_list *list = all->list;
    found.says = wpi_read_short_line(found.text);
    if (!wpi_squash(found.text).text[0] || !wpi_list_ok(list) ||
        read_about(all, found.text, &found.says))
        return;
    found.role = wpi_starts(found.text, "~~") ? WPI_PROSE_LINE : role_alone(line, &found.says);
    if (found.shares_label) {
        found.says.size = wpi_given_or(found.says.size, label->size);
        found.says.kind = wpi_is_given(found.says.kind.type) ? found.says.kind : label->kind;
    }
    if (!wpi_array_append(&all->entries, &found, 1, sizeof found))
        wpi_list_check(list, WPI_NO_MEMORY(list->error));
}

/* How far a text runs before another unit could start: to the words that follow a name and its
 * points, or a comma or a semicolon; or where points stand first, to the next. */
static size_t piece_length(wpi_span text) {
    wpi_parts parts = {.rest = text};
    bool named = false;
    bool priced = false;
    bool points_first = false;
    for (const char *end = text.at; wpi_next_part(&parts); end = parts.rest.at) {
        wpi_parts next = parts;
        bool words = parts.kind == WPI_PART_TEXT;
        bool dear = !words && parts.value > DEAREST_OPTION;
        bool leads =
            !words && wpi_next_part(&next) && next.kind == WPI_PART_TEXT && !next.separator;
        bool comma = wpi_find_any((wpi_span){end, (size_t)(parts.text.at - end)}, ",;") <
                     (size_t)(parts.text.at - end);
        bool starts = dear ? leads && (points_first || priced)
                           : (words || leads) && (comma || (priced && !points_first));
        if (named && starts && parts.depth == 0 && !wpi_is_one_of(parts.text, WPI_EACH_WORDS))
            return (size_t)(parts.text.at - text.at);
        points_first = points_first || (dear && !named);
        priced = priced || dear;
        named = named || words;
    }
    return text.size;
}

/* Where the next unit starts in "Pikes Regiment 130, Riders Troop 115 / Seer 105", or the text's
 * size. The first such must show a size, or it would be an option. */
static size_t find_next_unit(wpi_span text, bool need_size) {
    size_t next = text.size;
    bool after_points = false;
    bool after_size = false;
    for (size_t at = 0, length = 0; at < text.size; at += length) {
        wpi_span rest = wpi_skip(text, at);
        length = piece_length(rest);
        if (length == text.size)
            break;
        wpi_short_line says = wpi_read_short_line(wpi_before(rest, length));
        bool dear = wpi_given_or(says.points, says.number) > DEAREST_OPTION;
        bool sized = wpi_is_given(says.size);
        bool named = at > 0 && says.name.size > 0;
        bool unit = after_points
                        ? dear || (sized && !says.size_first)
                        : (after_size && sized) || (!need_size && !wpi_names_artefact(says.name));
        next = named && unit && next == text.size ? at : next;
        if (next < text.size && named && (!need_size || sized))
            return next;
        after_points = after_points || dear || wpi_is_given(says.points);
        after_size = after_size || sized;
    }
    return text.size;
}

/* Whether a line starts with a label that several units may share: "Horde: Pikes, Dead". In "Hero:
 * Seer, Horse" and "Horde: Pikes, Horn, 130" there is only one. */
static bool read_shared_label(wpi_span line, wpi_short_line *label) {
    wpi_span words = wpi_before(line, wpi_find_any(line, ":"));
    wpi_unit sized = wpi_unread_unit();
    label->kind = (wpi_kind){WPI_NOT_GIVEN, false};
    if (words.size == line.size ||
        !(wpi_read_size(words, &sized) || wpi_read_kind(words, &label->kind)) ||
        (wpi_stands_alone(label->kind) && wpi_last_byte(words) != 's'))
        return false;
    label->size = sized.size;
    return wpi_is_given(wpi_read_short_line(wpi_before(line, piece_length(line))).points) ||
           !wpi_is_given(wpi_read_short_line(line).points);
}

static void read_lines(wpi_entries *all, wpi_span text) {
    wpi_list *list = all->list;
    wpi_lines lines = {.rest = text};
    for (wpi_span line; wpi_list_ok(list) && (line = wpi_take_one_line(&lines)).size > 0;) {
        wpi_count_line(list, &lines);
        wpi_entry found = {.line = list->line, .level = line.at > text.at && line.at[-1] == ' '};
        line = without_sender(line);
        wpi_span rest = wpi_before(line, LONGEST_LINE);
        found.level += take_bullet(&rest);
        wpi_short_line label = {.size = WPI_NOT_GIVEN};
        const bool labelled = read_shared_label(rest, &label);
        if (line.size > LONGEST_LINE)
            wpi_list_warn(list, "list.unread",
                          "all but the first %d bytes of this line are left out", LONGEST_LINE);
        for (bool first = true; rest.size > 0; first = false) {
            size_t end = find_next_unit(rest, first && !labelled);
            found.shares_label = labelled && !first;
            found.text = wpi_before(rest, end);
            if (!first)
                wpi_count_line(list, &lines);
            add_entry(all, found, first && end == rest.size ? line : found.text, &label);
            rest = wpi_from(rest, end);
        }
    }
    all->first = all->entries.items;
    all->end = all->first ? all->first + all->entries.count : NULL;
}

/* "Legion Master" is a name, unless most of the list's sizes stand first. */
static void settle_first_sizes(wpi_entries *all) {
    int32_t lead = 0;
    for (const wpi_entry *at = all->first; at < all->end; at++)
        lead += at->says.size_first ? 1 : -wpi_is_given(at->says.size);
    for (wpi_entry *at = all->first; at < all->end; at++) {
        if (at->says.size_first && lead < 2 && !wpi_is_in_book(all->list, at->says.name)) {
            at->says.name = at->says.whole_name;
            at->says.size = WPI_NOT_GIVEN;
        }
    }
}

static int32_t size_named(wpi_span heading) {
    wpi_unit sized = wpi_unread_unit();
    wpi_read_size(wpi_next_term(&heading), &sized);
    return sized.size;
}

/* Units may stand under headings of their sizes. "Troops" alone is another game's word for core. */
static void take_headings_sizes(wpi_entries *all) {
    bool by_size = false;
    for (const wpi_entry *at = all->first; at < all->end; at++)
        by_size = by_size || (at->role == WPI_HEADING_LINE && size_named(at->text) > WPI_TROOP);
    int32_t size = WPI_NOT_GIVEN;
    for (wpi_entry *at = all->first; by_size && at < all->end; at++) {
        size = at->role == WPI_HEADING_LINE ? size_named(at->text) : size;
        if (at->role == WPI_UNIT_LINE)
            at->says.size = wpi_given_or(at->says.size, size);
    }
}

/* "Cavalry 150" is a unit, unless it heads one that it could be the sum of. */
static void survey(wpi_entries *all) {
    for (wpi_entry *at = all->first; at < all->end; at++) {
        const wpi_short_line *says = &at->says;
        bool heads =
            at + 1 < all->end && at[1].role == WPI_UNIT_LINE && at[1].says.points <= says->points;
        if (at->role == WPI_HEADING_LINE && wpi_is_given(says->points) && !heads &&
            wpi_is_letter(wpi_last_byte(says->name)) && !wpi_holds(at->text, "+") &&
            !wpi_holds(at->text, "="))
            at->role = WPI_UNIT_LINE;
        if (at->role != WPI_UNIT_LINE)
            continue;
        all->priced = all->priced || wpi_is_given(says->points);
        all->sized = all->sized || wpi_is_given(says->size);
        all->counted =
            all->counted || wpi_is_given(says->soldiers) || says->number > WPI_MOST_COPIES;
    }
}

/* An amount by itself is the total, unless the units have theirs on such lines too. */
static void place_amounts(wpi_entries *all) {
    int32_t amounts = 0;
    for (const wpi_entry *at = all->first; at < all->end; at++)
        amounts += at->role == WPI_AMOUNT_LINE;
    const bool priced = all->priced;
    wpi_entry *unit = NULL;
    for (wpi_entry *at = all->first; at < all->end; at++) {
        if (at->role == WPI_UNIT_LINE &&
            (!unit || (!wpi_is_given(unit->says.size) && at->level <= unit->level) ||
             wpi_is_given(at->says.size)))
            unit = at;
        if (at->role != WPI_AMOUNT_LINE)
            continue;
        bool of_unit = amounts > 1 && unit && (!priced || !wpi_is_given(unit->says.points));
        if (of_unit)
            unit->says.points = at->says.points;
        else if (!all->totals[WPI_TOTAL_POINTS] || all->total_lines[WPI_TOTAL_POINTS] < at->line)
            note_total(all, WPI_TOTAL_POINTS, at->says.points, at->line);
        all->priced = all->priced || of_unit;
        unit = NULL;
    }
}

/* The sum of the headings' subtotals stands in for a total. */
static void add_subtotals(wpi_entries *all) {
    int32_t sum = 0;
    int32_t line = 0;
    for (const wpi_entry *at = all->first; at < all->end; at++) {
        if (at->role == WPI_HEADING_LINE && wpi_is_given(at->says.points)) {
            sum = wpi_min(sum + at->says.points, WPI_MAX_SOLDIERS);
            line = line ? line : at->line;
        }
    }
    if (!all->totals[WPI_TOTAL_POINTS])
        note_total(all, WPI_TOTAL_POINTS, sum, line);
}

/* Whether a line says what only a unit's does. */
static bool is_plainly_unit(const wpi_entries *all, const wpi_short_line *says) {
    return wpi_is_given(says->size) || wpi_is_given(says->kind.type) || says->kind.hero ||
           wpi_is_in_book(all->list, says->name);
}

static bool is_title(const wpi_entries *all, const wpi_entry *at) {
    const wpi_short_line *says = &at->says;
    int64_t rest = 0;
    int lines = 0;
    for (const wpi_entry *later = at + 1; later < all->end && wpi_is_given(says->points); later++) {
        bool costs = later->role == WPI_UNIT_LINE && wpi_is_given(later->says.points) &&
                     (later->level <= at->level || later->says.points > DEAREST_OPTION);
        rest += costs ? later->says.points : 0;
        lines += costs;
    }
    wpi_span line = at->text;
    bool says_so = false;
    for (wpi_span word; (word = wpi_next_term(&line)).size > 0;)
        says_so = wpi_is_one_of(word, "list roster") ||
                  (says_so && !wpi_is_one_of(word, "standard")) || wpi_is_one_of(word, "army");
    int32_t points = wpi_given_or(says->points, says->number);
    if (points >= WPI_SMALLEST_GAME && (points == all->totals[WPI_TOTAL_POINTS]
                                            ? lines > 0
                                            : says_so && lines + !wpi_is_given(says->points) > 0))
        return true;
    bool too_dear =
        points >= 4 * WPI_SMALLEST_GAME && !is_plainly_unit(all, says) && at + 1 < all->end;
    if (wpi_is_given(points))
        return points >= 2 * WPI_SMALLEST_GAME &&
               (too_dear || (lines > 1 && (points % WPI_SMALLEST_GAME == 0 || points == rest))) &&
               all->totals[WPI_TOTAL_POINTS] <= points && rest <= points + points / 10 &&
               (rest * 4 >= (int64_t)points * 3 || points >= 4 * WPI_SMALLEST_GAME ||
                at[1].line > at->line + 1);
    return says_so || !is_plainly_unit(all, says);
}

/* What a line is that stands below a unit's. */
static wpi_line_role role_under(const wpi_entries *all, const wpi_entry *unit,
                                const wpi_entry *at) {
    const wpi_short_line *says = &at->says;
    bool under = at->level > unit->level;
    if (says->name.size == 0 || (wpi_starts(at->text, "(") && wpi_last_byte(at->text) == ')' &&
                                 !wpi_is_given(says->points)))
        return WPI_OPTION_LINE;
    if (is_plainly_unit(all, says) && !wpi_is_sentence_of_changes(at->text))
        return WPI_UNIT_LINE;
    if (!wpi_is_given(says->points))
        return under ||
                       (wpi_is_given(unit->says.points) &&
                        (!wpi_is_given(says->number) || says->times)) ||
                       (!wpi_is_given(says->number) && wpi_names_artefact(at->text))
                   ? WPI_OPTION_LINE
                   : WPI_UNIT_LINE;
    bool artefact = wpi_names_artefact(says->name);
    if (says->points <= DEAREST_OPTION ? under || artefact || wpi_starts(at->text, "+")
                                       : under && artefact)
        return WPI_OPTION_LINE;
    return under && !wpi_is_given(says->number) ? WPI_DEAR_LINE : WPI_UNIT_LINE;
}

static void give_roles(wpi_entries *all) {
    enum { MOST_TITLES = 20 };
    const wpi_entry *unit = NULL;
    bool titled = false;
    for (wpi_entry *at = all->first; at < all->end; at++) {
        bool heads = at == all->first && at->role == WPI_HEADING_LINE && at->says.name.size > 0 &&
                     !wpi_is_section_name(at->says.name);
        if (heads || (!unit && at->role == WPI_UNIT_LINE && at - all->first < MOST_TITLES &&
                      (!titled || all->priced || all->sized) && is_title(all, at))) {
            at->role = WPI_TITLE_LINE;
            titled = true;
            all->limit = wpi_max(all->limit, wpi_given_or(at->says.points, at->says.number));
        } else if (unit && at->role == WPI_UNIT_LINE) {
            at->role = role_under(all, unit, at);
        }
        unit = at->role == WPI_UNIT_LINE ? at : unit;
    }
}

/* Arbitrary text has numbers in it too. */
static bool is_list(const wpi_entries *all) {
    enum { LONGEST_NAME = 60 };
    int64_t plain = 0;
    int64_t numbered = 0;
    int64_t prose = 0;
    for (const wpi_entry *at = all->first; at < all->end; at++) {
        const wpi_short_line *says = &at->says;
        if (says->name.size > LONGEST_NAME || wpi_find_any(says->name, "<>\\$") < says->name.size)
            prose++;
        else if (at->role == WPI_UNIT_LINE && (is_plainly_unit(all, says) || says->says_points))
            plain++;
        else if (at->role == WPI_UNIT_LINE &&
                 (wpi_is_given(says->points) || wpi_is_given(says->number)))
            numbered++;
    }
    return (plain > 0 || numbered > (all->list->book ? 0 : 1)) && plain + numbered > prose;
}

/* A line for each stat, and not for each unit. */
static bool is_turned(const wpi_entries *all) {
    int32_t stats = 0;
    for (const wpi_entry *at = all->first; at < all->end; at++)
        stats += at->role == WPI_UNIT_LINE &&
                 wpi_is_one_of(at->says.name, "type size soldiers models sp speed move de defence");
    return stats > 1;
}

bool wpi_read_entries(wpi_entries *all, wpi_span text) {
    read_lines(all, text);
    settle_first_sizes(all);
    survey(all);
    place_amounts(all);
    give_roles(all);
    take_headings_sizes(all);
    add_subtotals(all);
    if (is_turned(all))
        wpi_list_fail(all->list, WP_ERROR_FORMAT, "text.layout",
                      "this list has a line for each stat; turn it so that each unit has a row, "
                      "under a header such as name,type,size,move");
    return is_list(all);
}
