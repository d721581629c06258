/* Stat blocks that have run into one line. Their stats are still in order, so all but the start of
 * each name is sure. */
#include <string.h>

#include "formats/lists/kinds.h"
#include "formats/lists/readers.h"
#include "formats/lists/special.h"
#include "formats/lists/stat_line.h"

enum { LONGEST_LABEL = 8, LONGEST_NAME = 10, LEAST_TOTAL = 100 };

/* The game's common rules that take no value. They tell where a rule ends and a name begins. */
#define RULE_WORDS                                                                                 \
    "brutal elite ensnare fearless fury headstrong inspiring mighty nimble phalanx reload "        \
    "stealthy strider vicious dread duelist yellowbellied"
#define RULE_PAIRS "breathattack veryinspiring ironresolve bigshield indirectfire steadyaim potshot"

typedef struct {
    char *text;
    wpi_stat_header header;
    bool sizes_first; /* as in Easy Army */
    bool after_header;
} breaker;

static wpi_span between(const char *from, const char *to) {
    return wpi_trim((wpi_span){from, (size_t)(to - from)});
}

/* Turns the space before a word, if there is one, into a break. */
static void break_before(const breaker *line, const char *word) {
    size_t at = (size_t)(word - line->text);
    if (at > 0 && line->text[at - 1] == ' ')
        line->text[at - 1] = '\r';
}

/* Breaks what follows a row before each option, after each cost, and round a total. */
static void break_details(const breaker *line, wpi_span details) {
    bool in_option = false;
    for (wpi_span before = {"", 0}, word; (word = wpi_next_word(&details)).size > 0;
         before = word) {
        int32_t number = 0;
        bool dash = wpi_is_dash(word) && !wpi_is_one_of(before, "cav inf mon");
        bool bare = wpi_read_digits(word, &number) && wpi_last_byte(before) != ':';
        in_option = in_option || dash;
        if (dash || wpi_is_one_of(word, "total") || (bare && number >= LEAST_TOTAL))
            break_before(line, word.at);
        if (wpi_read_bracketed(word, "[]", &number) ||
            (bare && (number >= LEAST_TOTAL || (in_option && !wpi_is_one_of(before, "to speed")))))
            break_before(line, details.at);
    }
}

/* Where the heading starts that ends a stretch. */
static const char *find_heading(wpi_span stretch, bool after_row) {
    wpi_span rest = stretch;
    wpi_take_last_kind(&rest, &(wpi_kind){0});
    const char *start = wpi_from(stretch, rest.size).at;
    rest = wpi_unmarked(rest);
    const char *end = rest.at + rest.size;
    for (int words = 0; rest.size > 0 && words < LONGEST_NAME; words++) {
        wpi_span before = rest;
        wpi_span word = wpi_last_word(&before);
        bool lower = word.at[0] >= 'a' && word.at[0] <= 'z';
        if (!wpi_is_letter(wpi_last_byte(word)) && wpi_last_byte(word) != '\'')
            break;
        if ((lower && !wpi_is_one_of(word, "of the on and with")) ||
            wpi_is_one_of(word, "battalion valid"))
            break;
        start = word.at;
        rest = before;
    }
    bool must = wpi_last_byte(rest) == ',' || wpi_last_byte(rest) == ':';
    if (start >= end || (!must && (rest.size > 0 || !after_row)))
        return start;
    wpi_span name = between(start, end);
    wpi_span first = wpi_next_word(&name);
    wpi_span after_second = name;
    wpi_span second = wpi_next_word(&after_second);
    if (after_second.size > 0 &&
        wpi_is_one_of(between(first.at, second.at + second.size), RULE_PAIRS))
        return after_second.at;
    return name.size > 0 && (must || wpi_known_rule(first) || wpi_is_one_of(first, RULE_WORDS))
               ? name.at
               : start;
}

/* Where the label starts that ends a stretch. */
static const char *find_label(const breaker *line, wpi_span stretch) {
    const char *start = stretch.at + stretch.size;
    wpi_span rest = stretch;
    if (line->header.names_first) {
        wpi_take_last_size(&rest, &(wpi_unit){0});
        return find_heading(rest, true);
    }
    for (int words = 0; rest.size > 0 && words < LONGEST_LABEL; words++) {
        wpi_span label = between(wpi_last_word(&rest).at, stretch.at + stretch.size);
        wpi_span after = label;
        wpi_unit sized = wpi_unread_unit();
        if (line->sizes_first && wpi_take_size(&after, &sized) && sized.soldiers != WPI_NOT_GIVEN)
            return label.at;
        if (wpi_is_whole_label(label))
            start = label.at;
    }
    return start;
}

static void break_at_header(breaker *line, wpi_span stretch, const char *titles, bool after_row) {
    wpi_span rest = stretch;
    bool size = wpi_is_one_of(wpi_last_word(&rest), "size");
    wpi_span unit = wpi_last_word(&rest);
    line->sizes_first = size && wpi_is_one_of(unit, "unit");
    const char *heading = find_heading(line->sizes_first ? rest : stretch, after_row);
    if (after_row)
        break_details(line, between(stretch.at, heading));
    else if (stretch.size > 0)
        break_before(line, wpi_from(stretch, wpi_find_phrase(stretch, "1st battalion")).at);
    break_before(line, heading);
    break_before(line, line->sizes_first ? unit.at : heading < titles ? heading : titles);
}

/* Where the "Name Type Size" starts that ends a stretch, or NULL. */
static const char *find_name_titles(wpi_span stretch) {
    for (wpi_span word; (word = wpi_last_word(&stretch)).size > 0 && wpi_are_label_titles(word);) {
        if (wpi_is_one_of(word, "name"))
            return word.at;
    }
    return NULL;
}

static void break_line(breaker *line, wpi_span text) {
    const char *done = text.at;
    bool after_row = false;
    for (wpi_span rest = text; rest.size > 0;) {
        const char *at = rest.at;
        wpi_stat_header header;
        if (wpi_take_stat_titles(&rest, &header)) {
            const char *names = find_name_titles(between(done, at));
            if (names)
                break_before(line, names);
            else
                break_at_header(line, between(done, at), at, after_row);
            line->header = header;
            line->header.names_first = names != NULL;
            line->after_header = true;
            break_before(line, rest.at);
        } else if (wpi_take_stats(&rest, &line->header, &(wpi_stat_row){0})) {
            const char *label = line->after_header ? done : find_label(line, between(done, at));
            break_details(line, between(done, label));
            break_before(line, label);
            line->after_header = false;
            after_row = true;
        } else {
            wpi_next_word(&rest);
            continue;
        }
        done = rest.at;
    }
    break_details(line, between(done, text.at + text.size));
}

void wpi_break_run_on(wpi_list *list, char *text, size_t size) {
    breaker line = {0};
    line.text = text;
    list->line = 0;
    for (wpi_span rest = {text, size}; rest.size > 0;) {
        wpi_span whole = wpi_next_line(&rest);
        wpi_stat_header header;
        wpi_stat_row row;
        list->line++;
        bool headed = wpi_read_stat_header(whole, &header);
        bool run_on =
            headed ? wpi_looks_like_stat_row(header.after) || wpi_looks_like_stat_row(header.before)
                   : wpi_read_stat_row(whole, &line.header, &row) &&
                         wpi_looks_like_stat_row(row.rules);
        if (run_on) {
            wpi_list_warn(list, "list.assumed",
                          "several lines have run into this one, so where each unit's name begins "
                          "is a guess");
            break_line(&line, whole);
        } else if (headed) {
            line.header = header;
            line.sizes_first = wpi_holds(header.before, "unit size");
            line.after_header = false;
        }
    }
}
