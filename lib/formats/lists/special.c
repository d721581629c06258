#include "formats/lists/special.h"

#include <string.h>

#include "formats/lists/kinds.h"
#include "formats/lists/profile.h"

enum { MOST_WORDS = 6 }; /* in a rule's name; more is a sentence */

static const struct {
    const char *trait;
    const char *spellings;
} known_rules[] = {
    {"fly", "fly flying flies flyer flier"},
    {"individual", "individual"},
    {"pathfinder", "pathfinder"},
    {"scout", "scout vanguard"},
    {"shambling", "shambling"},
    {"scrying", "scrying"},
};

const char *wpi_known_rule(wpi_span name) {
    wpi_word word = wpi_squash(name);
    for (size_t i = 0; i < WPI_COUNT(known_rules); i++) {
        if (wpi_among(word.text, known_rules[i].spellings))
            return known_rules[i].trait;
    }
    return NULL;
}

/* The known rule that a word is a slip for. A short name allows none: "Sly" is not "Fly". */
static const char *misspelt_rule(const char *word) {
    static const struct {
        const char *name;
        size_t slips;
    } rules[] = {{"individual", 2}, {"pathfinder", 2}, {"shambling", 1}, {"vanguard", 1}};
    for (size_t i = 0; i < WPI_COUNT(rules); i++) {
        if (word[0] == rules[i].name[0] && wpi_edit_distance(word, rules[i].name) <= rules[i].slips)
            return wpi_known_rule(wpi_span_of(rules[i].name));
    }
    return wpi_among(word, "scouts scouting") ? "scout" : NULL;
}

/* How far the next rule runs: to a separator outside brackets, or to a capital after them. */
static size_t rule_length(wpi_span text, bool *heed_brackets) {
    size_t depth = 0;
    char previous = '\0';
    for (size_t i = 0; i < text.size; i++) {
        char c = text.at[i];
        bool point = c == '.' && !(i + 1 < text.size && wpi_is_digit(text.at[i + 1]));
        bool fresh = previous == ')' && c >= 'A' && c <= 'Z';
        if (depth == 0 && (point || fresh || strchr(",;|/~\n", c)))
            return i;
        if (*heed_brackets && strchr("([<", c))
            depth++;
        else if (depth > 0 && strchr(")]>", c))
            depth--;
        if (c != ' ')
            previous = c;
    }
    if (depth == 0)
        return text.size;
    /* A bracket that is never closed must not swallow the rules after it. */
    *heed_brackets = false;
    return rule_length(text, heed_brackets);
}

static wpi_span take_rule(wpi_span *rest, bool *heed_brackets) {
    size_t length = rule_length(*rest, heed_brackets);
    wpi_span rule = wpi_before(*rest, length);
    bool separator = length < rest->size && !wpi_is_letter(rest->at[length]);
    *rest = wpi_from(*rest, length + separator);
    return rule;
}

/* "Crushing Strength" from "Crushing Strength (2)", and "Range" from "Range 24". */
static wpi_span name_of(wpi_span rule) {
    wpi_span name = wpi_before(rule, wpi_find_any(rule, "([<:!*"));
    while (name.size > 0 && !wpi_is_letter(name.at[0]))
        name = wpi_from(name, 1);
    for (size_t i = 1; i < name.size; i++) {
        if (name.at[i - 1] == ' ' && (wpi_is_digit(name.at[i]) || name.at[i] == '+'))
            return wpi_before(name, i);
    }
    return name;
}

/* "Base Size: (50x100mm)". */
static void read_base(wpi_unit *unit, wpi_span rule) {
    enum { SMALLEST = 10, LARGEST = 200 };
    wpi_span sizes = wpi_from(rule, wpi_find_any(rule, "0123456789"));
    size_t times = wpi_find_any(sizes, "xX");
    wpi_span second = wpi_from(sizes, times + 1);
    int32_t width = 0;
    int32_t depth = 0;
    if (wpi_read_digits(wpi_before(sizes, times), &width) &&
        wpi_read_digits(wpi_before(second, wpi_find_phrase(second, "mm")), &depth) &&
        wpi_min(width, depth) >= SMALLEST && wpi_max(width, depth) <= LARGEST)
        wpi_rank_up(unit, width * WPI_MM, depth * WPI_MM);
}

typedef struct {
    size_t words;
    size_t fillers;
    size_t rule_count;
    const char *rules[MOST_WORDS]; /* the known ones that it mentions */
    bool denies;
} phrase;

static phrase survey(wpi_span text) {
    phrase found = {0};
    for (wpi_span word; (word = wpi_next_term(&text)).size > 0; found.words++) {
        const char *rule = wpi_known_rule(word);
        if (rule && found.rule_count < MOST_WORDS)
            found.rules[found.rule_count++] = rule;
        bool denies = wpi_is_one_of(word, "no not doesn cannot lose loses lacks without");
        found.denies = found.denies || denies;
        found.fillers +=
            denies || wpi_is_one_of(word, "and or this unit does t has have is the special rule");
    }
    return found;
}

/* "Fly", "Fly and Scout", "This unit does not have Pathfinder". */
static bool is_only_known_rules(phrase found) {
    return found.rule_count > 0 && found.rule_count + found.fillers == found.words;
}

static void give_known_rules(wpi_list *list, wpi_unit *unit, phrase found) {
    for (size_t i = 0; i < found.rule_count; i++)
        wpi_give_trait(list, unit, found.rules[i], !found.denies);
}

static void leave_out(wpi_list *list, const wpi_unit *unit, wpi_span text) {
    wpi_list_warn(list, "list.unread",
                  "%s: \"%.*s\" is not the name of one special rule, and is left out", unit->name,
                  WPI_SHOWN(text));
}

/* An aura covers its bearer: "Aura (Brutal, Pathfinder - Berserker only)". */
static void read_aura(wpi_list *list, wpi_unit *unit, wpi_span rule) {
    wpi_give_trait(list, unit, "aura", true);
    wpi_span rest = wpi_from(rule, wpi_find_any(rule, "(:") + 1);
    rest = wpi_before(rest, wpi_find_phrase(rest, " - "));
    for (; rest.size > 0; rest = wpi_from(rest, wpi_find_any(rest, ",") + 1)) {
        const char *granted = wpi_known_rule(wpi_next_term(&rest));
        if (granted)
            wpi_give_trait(list, unit, granted, true);
    }
}

/* What follows a rule's name and its value may be a rule that has lost its comma, as in "Regen 4+
 * Fly". After a colon it is a description, and counts for nothing. */
static void read_run_on(wpi_list *list, wpi_unit *unit, wpi_span rest) {
    size_t at = 0;
    for (int depth = 0; at < rest.size && (depth > 0 || !wpi_is_letter(rest.at[at])); at++) {
        if (depth <= 0 && rest.at[at] == ':')
            return;
        depth += (strchr("([<", rest.at[at]) != NULL) - (strchr(")]>", rest.at[at]) != NULL);
    }
    wpi_span name = name_of(wpi_from(rest, at));
    phrase found = survey(name);
    if (is_only_known_rules(found) && !found.denies)
        give_known_rules(list, unit, found);
    else if (found.rule_count > 0)
        leave_out(list, unit, name);
}

static void read_other_rule(wpi_list *list, wpi_unit *unit, wpi_span name, phrase found) {
    wpi_word trait;
    bool fits = wpi_fold(name.at, name.size, trait.text, sizeof trait.text);
    const char *meant = fits ? misspelt_rule(trait.text) : NULL;
    if (meant) {
        wpi_list_warn(list, "list.assumed", "%s: \"%.*s\" is read as %s", unit->name,
                      WPI_SHOWN(name), meant);
        wpi_give_trait(list, unit, meant, true);
    } else if (!fits || found.words > MOST_WORDS || found.rule_count > 0) {
        leave_out(list, unit, name);
    } else {
        wpi_give_trait(list, unit, trait.text, true);
    }
}

static void read_rule(wpi_list *list, wpi_unit *unit, wpi_span rule) {
    wpi_kind kind;
    wpi_span name = name_of(rule);
    if (name.size == 0 || wpi_is_one_of(name, "none range") ||
        wpi_read_artefacts(list, unit, name, WPI_AFTER_OPTIONS))
        return;
    phrase found = survey(name);
    if (wpi_is_one_of(name, "hero") && wpi_read_kind(rule, &kind)) {
        wpi_give_kind(list, unit, kind);
    } else if (wpi_is_one_of(name, "base basesize")) {
        read_base(unit, rule);
    } else if (wpi_is_one_of(name, "aura")) {
        read_aura(list, unit, rule);
    } else if (is_only_known_rules(found)) {
        give_known_rules(list, unit, found);
    } else {
        read_other_rule(list, unit, name, found);
    }
    read_run_on(list, unit, wpi_from(rule, (size_t)(name.at - rule.at) + name.size));
}

/* "May take wings", after which the rest of the sentence is only offered. */
static bool offers_more(wpi_span rule) {
    for (wpi_span before = {"", 0}, word; (word = wpi_next_term(&rule)).size > 0; before = word) {
        if (wpi_is_one_of(before, "may can") &&
            wpi_is_one_of(word, "take gain buy purchase upgrade ride mount"))
            return true;
    }
    return false;
}

void wpi_read_special(wpi_list *list, wpi_unit *unit, wpi_span rules) {
    bool heed_brackets = true;
    if (wpi_is_one_of(rules, "na"))
        return;
    wpi_read_range(unit, rules);
    size_t colon = wpi_find_any(rules, ":");
    if (colon < rules.size && wpi_is_one_of(wpi_before(rules, colon), "special specialrules rules"))
        rules = wpi_from(rules, colon + 1);
    for (wpi_span rest = rules; rest.size > 0 && wpi_list_ok(list);) {
        const wpi_span from = rest;
        wpi_span rule = take_rule(&rest, &heed_brackets);
        if (!offers_more(rule)) {
            read_rule(list, unit, rule);
            continue;
        }
        size_t end = wpi_find_any(from, ".;\n");
        leave_out(list, unit, wpi_before(from, end));
        rest = wpi_from(from, end + 1);
    }
    if (!heed_brackets)
        wpi_list_warn(list, "list.assumed",
                      "%s: a bracket in \"%.*s\" is never closed, so each comma ends a rule",
                      unit->name, WPI_SHOWN(rules));
}

void wpi_read_keywords(wpi_list *list, wpi_unit *unit, wpi_span keywords) {
    for (bool heed_brackets = true; keywords.size > 0;) {
        const char *trait = wpi_known_rule(take_rule(&keywords, &heed_brackets));
        if (trait)
            wpi_give_trait(list, unit, trait, true);
    }
}
