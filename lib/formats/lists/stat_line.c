#include "formats/lists/stat_line.h"

#include <string.h>

#include "formats/lists/kinds.h"
#include "formats/lists/short_part.h"

enum { MOST_LABEL_WORDS = 32 };

static const char *const titles[WPI_STATS] = {
    [WPI_SP] = "sp",       [WPI_ME] = "me",   [WPI_RA] = "ra sh",
    [WPI_DE] = "de def",   [WPI_US] = "us",   [WPI_ATT] = "at att",
    [WPI_NE] = "ne nerve", [WPI_HT] = "ht h", [WPI_PTS] = "pts points",
};

static wpi_stat stat_titled(wpi_span word) {
    int stat = 0;
    while (stat < WPI_STATS && !wpi_is_one_of(word, titles[stat]))
        stat++;
    return wpi_last_byte(word) == ',' ? WPI_STATS : stat;
}

bool wpi_are_stat_titles(wpi_span line) {
    do {
        if (stat_titled(wpi_next_word(&line)) == WPI_STATS)
            return false;
    } while (line.size > 0);
    return true;
}

static bool take_columns(wpi_span *rest, wpi_stat_header *header) {
    enum { FEWEST = 4 };
    bool seen[WPI_STATS] = {false};
    header->count = 0;
    for (wpi_span after = *rest;; *rest = after) {
        wpi_stat stat = stat_titled(wpi_next_word(&after));
        if (stat == WPI_STATS || seen[stat])
            return header->count >= FEWEST && seen[WPI_DE];
        seen[stat] = true;
        header->columns[header->count++] = stat;
    }
}

bool wpi_take_stat_titles(wpi_span *text, wpi_stat_header *header) {
    wpi_span after = *text;
    if (!wpi_starts(after, "sp") || after.size <= 2 || !wpi_is_space(after.at[2]) ||
        !take_columns(&after, header))
        return false;
    header->names_first = header->cost_last = false;
    *text = after;
    return true;
}

bool wpi_are_label_titles(wpi_span words) {
    for (wpi_span word; (word = wpi_next_word(&words)).size > 0;) {
        if (!wpi_is_one_of(word, "unit size name type no qty models role") && word.at[0] != '#')
            return false;
    }
    return true;
}

bool wpi_read_stat_header(wpi_span line, wpi_stat_header *header) {
    for (wpi_span rest = wpi_trim(line); rest.size > 0; wpi_next_word(&rest)) {
        wpi_span before = wpi_before(line, (size_t)(rest.at - line.at));
        if (!wpi_take_stat_titles(&rest, header))
            continue;
        header->before = before;
        header->after = rest;
        header->names_first = wpi_are_label_titles(before) && !wpi_is_one_of(before, "unitsize") &&
                              wpi_is_one_of(wpi_next_word(&before), "name unit");
        header->cost_last = wpi_is_one_of(wpi_last_word(&rest), "cost pts points");
        return true;
    }
    return false;
}

static bool is_number(wpi_span word) {
    int32_t value = 0;
    return wpi_read_digits(word, &value);
}

static bool is_target(wpi_span word) {
    return wpi_last_byte(word) == '+' && is_number((wpi_span){word.at, word.size - 1});
}

static bool is_nerve_pair(wpi_span word) {
    size_t slash = wpi_find_any(word, "/");
    wpi_span waver = wpi_before(word, slash);
    wpi_span rout = wpi_from(word, slash + 1);
    return (wpi_is_dash(waver) || is_number(waver)) && (wpi_is_dash(rout) || is_number(rout));
}

static bool read_points(wpi_span word, int32_t *points) {
    return wpi_read_digits(word, points) || wpi_read_bracketed(word, "[]", points);
}

static bool read_speed(wpi_span word, int32_t *ticks) {
    char text[12];
    double inches = 0;
    word.size -= wpi_last_byte(word) == '"';
    wpi_format(text, sizeof text, "%.*s", WPI_SHOWN(word));
    return word.size < sizeof text && wpi_is_digit(text[0]) && wpi_parse_number(text, &inches) &&
           wpi_store_number(inches, WPI_LENGTH, "Sp", ticks, NULL) == WP_OK;
}

static bool fits(wpi_stat stat, wpi_span word) {
    int32_t value = 0;
    if (wpi_is_dash(word))
        return stat != WPI_PTS;
    switch (stat) {
    case WPI_SP:
        return read_speed(word, &value);
    case WPI_ME:
    case WPI_RA:
    case WPI_DE:
        return is_target(word);
    case WPI_ATT: /* "12", "D6+6", a footnote's "*", or the start of one that wraps */
        return !is_target(word) && !is_nerve_pair(word) &&
               wpi_find_any(word, "0123456789(*dD") < word.size;
    case WPI_NE:
        return is_number(word) || is_nerve_pair(word);
    case WPI_PTS:
        return read_points(word, &value);
    default:
        return is_number(word);
    }
}

/* Takes one stat. Attacks may be spaced out, as in "D6 + 6". */
static wpi_span take_stat(wpi_stat stat, wpi_span *rest) {
    wpi_span word = wpi_next_word(rest);
    if (stat != WPI_ATT) {
        word.size -= word.size > 1 && wpi_last_byte(word) == '*';
    } else if (wpi_starts(*rest, "+")) {
        wpi_span more = wpi_next_word(rest);
        if (more.size == 1)
            more = wpi_next_word(rest);
        word.size = (size_t)(more.at - word.at) + more.size;
    }
    return word;
}

bool wpi_take_stats(wpi_span *text, const wpi_stat_header *header, wpi_stat_row *row) {
    wpi_span rest = *text;
    for (size_t i = 0; i < header->count; i++) {
        wpi_stat stat = header->columns[i];
        row->stats[stat] = take_stat(stat, &rest);
        if (!fits(stat, row->stats[stat]))
            return false;
    }
    *text = rest;
    return header->count > 0;
}

bool wpi_read_stat_row(wpi_span line, const wpi_stat_header *header, wpi_stat_row *row) {
    for (int stat = 0; stat < WPI_STATS; stat++)
        row->stats[stat] = wpi_span_of(NULL);
    wpi_span rest = line;
    for (int i = 0; i <= MOST_LABEL_WORDS && rest.size > 0; i++, wpi_next_word(&rest)) {
        row->rules = rest;
        row->label = wpi_before(line, (size_t)(rest.at - line.at));
        if (!wpi_take_stats(&row->rules, header, row))
            continue;
        row->name_first = header->names_first;
        wpi_span rules = row->rules;
        wpi_span cost = wpi_last_word(&rules);
        if (header->cost_last && row->stats[WPI_PTS].size == 0 && fits(WPI_PTS, cost)) {
            row->stats[WPI_PTS] = cost;
            row->rules = rules;
        }
        return true;
    }
    return false;
}

bool wpi_looks_like_stat_row(wpi_span line) {
    enum { RUN = 4, LONG_RUN = 6 };
    int run = 0;
    bool telling = false;
    while (line.size > 0) {
        wpi_span word = wpi_next_word(&line);
        int32_t value = 0;
        bool tells = is_target(word) || is_nerve_pair(word);
        bool belongs = tells || wpi_is_dash(word) || read_points(word, &value);
        run = belongs ? run + 1 : 0;
        telling = belongs && (telling || tells);
        if (run >= (telling ? RUN : LONG_RUN))
            return true;
    }
    return false;
}

void wpi_refuse_layout(wpi_list *list) {
    wpi_list_fail(list, WP_ERROR_FORMAT, "text.layout",
                  "this is an army list whose layout was lost in copying, so that its stats cannot "
                  "be matched to its units; copy it again so that each unit's size and stats stand "
                  "on one line of their own, or give the units as CSV");
}

/* What a row's label says: "Core Inf Regiment", "Hero (Cav) 1 Spellcaster 2 [135]", "(1) Orin". */
typedef struct {
    wpi_kind kind;
    bool typed;
    wpi_unit sized; /* only its size, soldiers and points */
    wpi_span rest;  /* a name of the player's own */
} label;

bool wpi_is_role(wpi_span word) {
    return wpi_is_one_of(word,
                         "core support specialist champion auxiliary irregular commander warlord");
}

static bool take_label_part(wpi_span *text, label *found) {
    if (!found->typed && wpi_take_kind(text, &found->kind))
        return found->typed = true;
    if (found->sized.size == WPI_NOT_GIVEN && wpi_take_size(text, &found->sized))
        return true;
    wpi_span rest = *text;
    wpi_span word = wpi_next_word(&rest);
    bool unsized = found->sized.size == WPI_NOT_GIVEN;
    if (wpi_starts(word, "spellcaster") || wpi_starts(word, "(spellcaster")) {
        if (rest.size > 0 && wpi_is_digit(rest.at[0]))
            wpi_next_word(&rest);
    } else if (unsized && word.size == 1 && word.at[0] == '1') {
        found->sized.size = WPI_SINGLE;
    } else if (is_number(word) && found->sized.soldiers == WPI_NOT_GIVEN &&
               (rest.size == 0 || wpi_take_kind(&(wpi_span){rest.at, rest.size}, &(wpi_kind){0}))) {
        wpi_read_digits(word, &found->sized.soldiers);
    } else if (!unsized || !wpi_is_role(word)) {
        return false;
    }
    *text = rest;
    return true;
}

static label read_label_from(wpi_span text) {
    label found = {.kind.type = WPI_NOT_GIVEN, .sized = wpi_unread_unit(), .rest = text};
    wpi_span rest = text;
    if (wpi_read_bracketed(wpi_last_word(&rest), "[]", &found.sized.points))
        found.rest = rest;
    /* After a size that stands first comes only a name, even if that is "Giant Slayers". */
    if (wpi_take_size(&found.rest, &found.sized) && !wpi_read_kind(found.rest, &(wpi_kind){0})) {
        label counted = found;
        while (found.rest.size > 0 && wpi_is_digit(found.rest.at[0]) &&
               take_label_part(&counted.rest, &counted))
            continue;
        return counted.rest.size == 0 ? counted : found;
    }
    while (take_label_part(&found.rest, &found))
        continue;
    return found;
}

bool wpi_starts_with_label(wpi_span line) {
    label found = read_label_from(line);
    return found.typed || found.sized.size != WPI_NOT_GIVEN;
}

bool wpi_is_whole_label(wpi_span text) {
    label found = read_label_from(text);
    return found.typed && found.rest.size == 0;
}

/* Stores in `lead` any words that come before the type and size. */
static label read_label(wpi_span text, bool name_first, wpi_span *lead) {
    label whole = read_label_from(text);
    *lead = wpi_before(text, 0);
    if (whole.rest.size == 0 || (whole.sized.size != WPI_NOT_GIVEN && !name_first))
        return whole;
    for (wpi_span rest = text; wpi_next_word(&rest).size > 0 && rest.size > 0;) {
        label found = read_label_from(rest);
        if (found.rest.size == 0 && (found.typed || found.sized.size != WPI_NOT_GIVEN)) {
            *lead = wpi_before(text, (size_t)(rest.at - text.at));
            return found;
        }
    }
    return whole;
}

/* Takes "115pts", "- 115 points" or "[115]" off the end of a heading. */
static bool take_last_points(wpi_span *heading, int32_t *points) {
    enum { HIGHEST_MARK = 9 };
    wpi_parts parts = {.rest = *heading};
    for (const char *end = heading->at; wpi_next_part(&parts); end = parts.rest.at) {
        bool bracketed =
            parts.kind == WPI_PART_NUMBER && parts.separator == '[' && parts.value > HIGHEST_MARK;
        if ((parts.kind == WPI_PART_POINTS || bracketed) && !wpi_squash(parts.rest).text[0]) {
            end += *end == ')' || *end == ']';
            *heading = wpi_before(*heading, (size_t)(end - heading->at));
            *points = parts.value;
            return true;
        }
    }
    return false;
}

bool wpi_ends_heading(wpi_span line) {
    bool costed = take_last_points(&line, &(int32_t){0});
    return costed ? line.size == 0 || wpi_is_whole_label(line)
                  : wpi_read_kind(line, &(wpi_kind){0});
}

/* Takes from the heading's end whatever the label leaves out, and returns the name that is left. */
static wpi_span read_heading(wpi_span heading, label *found, int32_t *points) {
    /* Its own last line says what it is, even where the label does too. */
    size_t last_line = heading.size;
    while (last_line > 0 && heading.at[last_line - 1] != '\n')
        last_line--;
    wpi_span own = wpi_from(heading, last_line);
    if (last_line > 0 && wpi_ends_heading(own)) {
        take_last_points(&own, points);
        label said = read_label_from(own);
        found->kind = (wpi_kind){wpi_given_or(found->kind.type, said.kind.type),
                                 found->kind.hero || said.kind.hero};
        found->typed = found->typed || said.typed;
        found->sized.size = wpi_given_or(found->sized.size, said.sized.size);
        return read_heading(wpi_before(heading, last_line), found, points);
    }
    take_last_points(&heading, points);
    wpi_span name = wpi_unmarked(heading);
    wpi_span rest = name;
    if (!found->typed && found->sized.size == WPI_NOT_GIVEN &&
        wpi_take_last_size(&rest, &found->sized))
        rest = wpi_unmarked(rest);
    /* A label of "Hero (1)" leaves the type to "Reeve Hero (Inf)". */
    wpi_kind kind = found->kind;
    if (kind.type == WPI_NOT_GIVEN && wpi_take_last_kind(&rest, &kind)) {
        found->kind = (wpi_kind){kind.type, kind.hero || found->kind.hero};
        found->typed = true;
    }
    return rest.size > 0 ? wpi_unmarked(rest) : name;
}

static int32_t number_in(wpi_span word, int32_t dash) {
    int32_t value = wpi_is_dash(word) ? dash : WPI_NOT_GIVEN;
    word.size -= wpi_last_byte(word) == '+';
    read_points(word, &value);
    return value;
}

static void read_stat(wpi_list *list, wpi_unit *unit, wpi_stat stat, wpi_span word) {
    if (stat < WPI_PROFILE_STATS)
        wpi_read_profile_stat(list, unit, (wpi_profile_stat)stat, word);
    else if (stat == WPI_SP && !read_speed(word, &unit->movement))
        unit->movement = 0;
    else if (stat == WPI_DE)
        unit->defence = number_in(word, WPI_NOT_GIVEN);
    else if (stat == WPI_US)
        unit->strength = number_in(word, 0);
}

bool wpi_read_titled_stat(wpi_list *list, wpi_unit *unit, wpi_span title, wpi_span value) {
    wpi_stat stat = wpi_is_one_of(title, "m") ? WPI_SP : stat_titled(title);
    bool known = stat < WPI_PTS && (fits(stat, value) || (stat != WPI_SP && is_number(value)));
    if (known)
        read_stat(list, unit, stat, value);
    return known;
}

bool wpi_is_formation(wpi_span heading, const wpi_stat_row *row) {
    heading = wpi_unmarked(heading);
    return wpi_is_dash(row->stats[WPI_SP]) && wpi_is_dash(row->stats[WPI_DE]) &&
           wpi_is_one_of(wpi_last_word(&heading), "formation");
}

bool wpi_read_row_unit(wpi_list *list, wpi_unit *unit, wpi_span heading, const wpi_stat_row *row) {
    wpi_span lead;
    label found = read_label(row->label, row->name_first, &lead);
    int32_t points = WPI_NOT_GIVEN;
    if (row->name_first && lead.size > 0)
        heading.size = 0;
    wpi_span name = heading.size > 0 ? read_heading(heading, &found, &points) : wpi_unmarked(lead);
    if (found.sized.size == WPI_NOT_GIVEN && row->label.size == 0)
        wpi_refuse_layout(list);
    bool custom = found.rest.size > 0 && (found.sized.size != WPI_NOT_GIVEN || name.size == 0);
    wpi_name_unit(list, unit, custom ? found.rest : name);
    wpi_span unread = custom || found.rest.size == 0 ? lead : found.rest;
    if (heading.size > 0 && unread.size > 0 && !wpi_is_formation(heading, row))
        wpi_list_warn(list, "list.unread", "%s: \"%.*s\" is not a type or a size, and is left out",
                      unit->name, WPI_SHOWN(unread));

    wpi_give_kind(list, unit, found.kind);
    unit->size = found.sized.size;
    unit->soldiers = found.sized.soldiers;
    if (unit->size == WPI_NOT_GIVEN)
        wpi_size_by_soldiers(unit);
    for (wpi_stat stat = 0; stat < WPI_PTS; stat++)
        read_stat(list, unit, stat, row->stats[stat]);
    /* Of two, one is before its options and one after. */
    unit->points =
        wpi_max(found.sized.points, wpi_given_or(number_in(row->stats[WPI_PTS], 0), points));
    return found.sized.points != WPI_NOT_GIVEN || wpi_starts(row->stats[WPI_PTS], "[");
}
