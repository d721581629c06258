#include "formats/lists/stat_details.h"

#include <string.h>

#include "formats/lists/kinds.h"
#include "formats/lists/special.h"

static const struct {
    const char *label;
    wpi_detail detail;
} labels[] = {
    {"special rules:", WPI_RULES_DETAIL}, {"special:", WPI_RULES_DETAIL},
    {"options:", WPI_OFFER_DETAIL},       {"traits:", WPI_RULES_DETAIL},
    {"keywords:", WPI_KEYWORDS_DETAIL},   {"upgrades:", WPI_OFFER_DETAIL},
};

/* An option waits for the rules, which follow it in the Companion. It is kept behind its line. */
static void keep_option(wpi_stat_block *block, wpi_span option) {
    wpi_print(&block->options, "%d ", block->detail_line);
    wpi_write_bytes(&block->options, option.at, option.size);
    wpi_write(&block->options, "\n");
}

static bool in_list(const wpi_stat_block *block) {
    return block->detail == WPI_RULES_DETAIL || block->detail == WPI_KEYWORDS_DETAIL;
}

static void finish_detail(wpi_list *list, wpi_stat_block *block) {
    int32_t line = list->line;
    wpi_span text = wpi_list_text(list, &block->text);
    list->line = block->detail_line;
    for (int32_t back = 0; in_list(block) && back <= block->other_sizes && wpi_list_ok(list);
         back++) {
        wpi_unit *unit = back ? (wpi_unit *)list->army->units.items + list->army->units.count - back
                              : &block->unit;
        if (block->detail == WPI_RULES_DETAIL)
            wpi_read_special(list, unit, text);
        else
            wpi_read_keywords(list, unit, text);
    }
    if (block->detail == WPI_OFFER_DETAIL)
        wpi_list_warn(list, "list.unread",
                      "%s: the options here read as ones that are only offered, and are left out",
                      block->unit.name);
    else if (block->detail == WPI_OPTION_DETAIL)
        keep_option(block, text);
    list->line = line;
    block->detail = WPI_NO_DETAIL;
    block->text.bytes.count = 0;
    block->brackets = 0;
    block->unpriced_option = false;
}

/* A line may wrap inside a rule's name, but no rule that we read has two words. */
static bool ends_with_known_rule(const wpi_stat_block *block) {
    wpi_span text = wpi_span_in(&block->text);
    wpi_span last = wpi_last_word(&text);
    return block->brackets <= 0 && wpi_known_rule(last) &&
           (text.size == 0 || wpi_last_byte(text) == ',');
}

static void gather(wpi_stat_block *block, wpi_span text) {
    if (text.size == 0)
        return;
    wpi_span rest = text;
    bool apart = block->detail != WPI_OPTION_DETAIL && wpi_is_letter(text.at[0]) &&
                 (ends_with_known_rule(block) ||
                  (block->brackets <= 0 && wpi_known_rule(wpi_next_word(&rest))));
    if (block->text.bytes.count > 0)
        wpi_write(&block->text, apart ? ", " : " ");
    wpi_write_bytes(&block->text, text.at, text.size);
    for (size_t i = 0; i < text.size; i++)
        block->brackets += (text.at[i] == '(') - (text.at[i] == ')');
}

static void start_detail(wpi_list *list, wpi_stat_block *block, wpi_detail detail, wpi_span text) {
    finish_detail(list, block);
    block->detail = detail;
    block->detail_line = list->line;
    gather(block, text);
}

void wpi_open_block(wpi_list *list, wpi_stat_block *block, wpi_span heading,
                    const wpi_stat_row *row) {
    const bool bare = block->open && !block->detailed && !block->formation;
    const int32_t other_sizes = block->other_sizes;
    wpi_close_block(list, block);
    *block = (wpi_stat_block){.open = true, .unit = wpi_unread_unit(), .line = list->line};
    block->priced = wpi_read_row_unit(list, &block->unit, heading, row);
    block->formation = wpi_is_formation(heading, row);
    block->detailed = row->rules.size > 0;
    if (bare && !block->detailed && wpi_list_ok(list)) {
        const wpi_unit *last = wpi_unit_at(list->army, wp_army_unit_count(list->army) - 1);
        if (last->size < block->unit.size && strcmp(last->name, block->unit.name) == 0)
            block->other_sizes = other_sizes + 1;
    }
    if (block->formation)
        wpi_list_warn(
            list, "list.unread",
            "\"%.*s\" is not a unit, and is left out, with any rules that it gives to others",
            WPI_SHOWN(heading));
    wpi_span attacks = row->stats[WPI_ATT];
    if (row->rules.size > 0 || !block->priced)
        start_detail(list, block, WPI_RULES_DETAIL, wpi_span_of(NULL));
    if (wpi_must_be_detail(block, row->rules))
        wpi_read_detail(list, block, row->rules);
    else
        gather(block, row->rules);
    if (wpi_holds(attacks, "(") && !wpi_holds(attacks, ")"))
        wpi_format(block->attacks.text, sizeof block->attacks.text, "%.*s", WPI_SHOWN(attacks));
}

static bool is_dashed_option(wpi_span line) {
    return wpi_starts(line, "-") && wpi_from(line, 1).size > 0;
}

/* Whether the number that follows some words is a stat, as in "Speed to 8", and so is no cost. */
static bool is_new_stat(wpi_span before, int32_t number) {
    enum { HIGHEST_STAT = 12 };
    wpi_span word = wpi_last_word(&before);
    if (wpi_is_one_of(word, "to of"))
        word = wpi_last_word(&before);
    return number > 0 && number <= HIGHEST_STAT &&
           wpi_is_one_of(word, "speed sp defence defense de");
}

/* Takes the cost off the end of "Brew of Haste [20]" or "- Brew of Haste 15". */
static bool take_cost(wpi_span *option, bool bare, int32_t *cost) {
    wpi_span rest = *option;
    wpi_span last = wpi_last_word(&rest);
    if (!wpi_read_bracketed(last, "[]", cost) &&
        !(bare && wpi_read_digits(last, cost) && !is_new_stat(rest, *cost)))
        return false;
    *option = rest;
    return true;
}

static void pay(wpi_stat_block *block, int32_t cost) {
    block->unpriced_option = false;
    if (!block->priced && block->unit.points != WPI_NOT_GIVEN)
        block->unit.points = wpi_min(block->unit.points + cost, 999999999);
}

/* When "Defence to 10" goes on with "5+", the 10 was the cost after all. */
static void correct_cost(wpi_stat_block *block, wpi_span next_line) {
    wpi_span option = wpi_span_in(&block->text);
    int32_t cost = 0;
    if (!block->unpriced_option || !wpi_is_digit(next_line.at[0]) ||
        wpi_read_digits(next_line, &cost) || !wpi_read_digits(wpi_last_word(&option), &cost))
        return;
    block->text.bytes.count = option.size;
    pay(block, cost);
}

static void read_unlabelled(wpi_list *list, wpi_stat_block *block, wpi_span text) {
    correct_cost(block, text);
    bool dashed = is_dashed_option(text);
    int32_t cost = 0;
    bool goes_on = block->unpriced_option && !dashed;
    bool costed = take_cost(&text, dashed || goes_on, &cost);
    bool offered = block->detail == WPI_OFFER_DETAIL;
    if (!costed && (offered || (dashed && wpi_is_offer(text)))) {
        if (!offered)
            start_detail(list, block, WPI_OFFER_DETAIL, text);
        return;
    }
    if (costed || dashed) {
        if (goes_on)
            gather(block, text);
        else
            start_detail(list, block, WPI_OPTION_DETAIL, wpi_from(text, dashed));
        block->unpriced_option = true;
        if (costed)
            pay(block, cost);
        return;
    }
    bool wrapped = block->brackets > 0 || (block->detail == WPI_OPTION_DETAIL && !block->priced);
    if (in_list(block) || wrapped)
        gather(block, text);
    else if (wpi_read_range(&block->unit, text))
        start_detail(list, block, WPI_WEAPON_DETAIL, text);
    else
        wpi_list_warn(list, "list.unread", "%s: \"%.*s\" is not understood, and is left out",
                      block->unit.name, WPI_SHOWN(text));
}

/* The offset of the first label in a line, or its size. One that has the line to itself needs no
 * colon. */
static size_t find_label(wpi_span line, size_t *which) {
    for (*which = 0; *which < WPI_COUNT(labels); ++*which) {
        if (line.size + 1 == strlen(labels[*which].label) &&
            wpi_is_one_of(line, wpi_squash(wpi_span_of(labels[*which].label)).text))
            return 0;
    }
    for (size_t at = 0; at < line.size; at++) {
        for (*which = 0; *which < WPI_COUNT(labels); ++*which) {
            if (wpi_starts((wpi_span){line.at + at, line.size - at}, labels[*which].label))
                return at;
        }
    }
    return line.size;
}

static void take_more_attacks(wpi_list *list, wpi_stat_block *block, wpi_span word) {
    wpi_word so_far = block->attacks;
    wpi_format(block->attacks.text, sizeof so_far.text, "%s%.*s", so_far.text, WPI_SHOWN(word));
    if (!wpi_holds(word, ")"))
        return;
    wpi_read_profile_stat(list, &block->unit, WPI_ATT, wpi_span_of(block->attacks.text));
    block->attacks.text[0] = '\0';
}

void wpi_read_detail(wpi_list *list, wpi_stat_block *block, wpi_span line) {
    if (block->attacks.text[0] && !is_dashed_option(line))
        take_more_attacks(list, block, wpi_next_word(&line));
    block->detailed = true;
    size_t which = 0;
    size_t at = find_label(line, &which);
    if (at > 0)
        read_unlabelled(list, block, wpi_before(line, at));
    while (at < line.size && wpi_list_ok(list)) {
        wpi_detail detail = labels[which].detail;
        line = wpi_from(line, at + wpi_span_of(labels[which].label).size);
        at = find_label(line, &which);
        wpi_span text = wpi_before(line, at);
        /* "Options: Brew of Haste" is what a player has bought. */
        bool bought = detail == WPI_OFFER_DETAIL && text.size > 0 && !wpi_is_offer(text);
        int32_t cost = 0;
        if (bought && take_cost(&text, false, &cost))
            pay(block, cost);
        start_detail(list, block, bought ? WPI_OPTION_DETAIL : detail, text);
    }
}

bool wpi_must_be_detail(const wpi_stat_block *block, wpi_span line) {
    size_t which = 0;
    return block->open && (is_dashed_option(line) || find_label(line, &which) < line.size);
}

/* No rule or keyword that follows a comma or a bracket has as many words as a title has. */
static bool reads_like_name(wpi_span line) {
    enum { FEWEST_IN_TITLE = 3 };
    size_t start = line.size;
    while (start > 0 && !strchr(",)]", line.at[start - 1]))
        start--;
    wpi_span last = wpi_from(line, start);
    int words = 0;
    while (wpi_next_word(&last).size > 0)
        words++;
    return start == 0 ? !wpi_known_rule(line) : words >= FEWEST_IN_TITLE;
}

bool wpi_is_doubtful_detail(const wpi_stat_block *block, wpi_span line) {
    wpi_span list = wpi_span_in(&block->text);
    bool unfinished = list.size == 0 || wpi_last_byte(list) == ',' || block->brackets > 0;
    return in_list(block) && !unfinished && !wpi_must_be_detail(block, line) &&
           reads_like_name(line);
}

static void apply_options(wpi_list *list, wpi_stat_block *block) {
    wpi_stats stats = block->priced                           ? WPI_AFTER_OPTIONS
                      : block->unit.strength == WPI_NOT_GIVEN ? WPI_BEFORE_OPTIONS_2ND
                                                              : WPI_BEFORE_OPTIONS;
    for (wpi_span rest = wpi_list_text(list, &block->options); rest.size > 0;) {
        wpi_span option = wpi_next_line(&rest);
        wpi_read_digits(wpi_next_word(&option), &list->line);
        wpi_read_option(list, &block->unit, option, stats);
    }
}

static void add_unit(wpi_list *list, wpi_stat_block *block) {
    int32_t line = list->line;
    wpi_unit *unit = &block->unit;
    finish_detail(list, block);
    if (unit->type == WPI_NOT_GIVEN) {
        list->line = block->line;
        wpi_list_warn(list, "list.assumed", "%s: the list gives no type, so it is read as infantry",
                      unit->name);
        unit->type = WPI_INFANTRY;
    }
    apply_options(list, block);
    list->line = block->line;
    wpi_require_size(list, unit);
    wpi_list_add(list, unit, 1);
    list->line = line;
}

void wpi_close_block(wpi_list *list, wpi_stat_block *block) {
    if (!block->open)
        return;
    if (!block->formation)
        add_unit(list, block);
    wpi_unit_free(&block->unit);
    wpi_buffer_free(&block->text);
    wpi_buffer_free(&block->options);
    *block = (wpi_stat_block){0};
}
