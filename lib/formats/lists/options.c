/* The options that change a unit. Army builders leave most of them out of its stat line. */
#include <string.h>

#include "formats/lists/kinds.h"
#include "formats/lists/profile.h"
#include "formats/lists/special.h"

static const struct {
    const char *name; /* the part that every name for it holds */
    const char *trait;
} artefacts[] = {
    {"honeymaze", "fly"},
    {"caterpill", "pathfinder"},
    {"seven league", "scout"},
    {"scrying gem", "scrying"},
};

bool wpi_names_artefact(wpi_span name) {
    wpi_span rest = name;
    return (wpi_has_term(name, "of") &&
            wpi_has_term(name,
                         "brew blade boots potion wings lute helm staff amulet chalice mace pipes "
                         "blessing orb crown banner shroud tome hammer axe sword ring chant")) ||
           wpi_holds(name, "scrying gem") || wpi_is_one_of(wpi_next_term(&rest), "mount mounted");
}

bool wpi_is_sentence_of_changes(wpi_span option) {
    return wpi_has_term(option, "increasing increase changing gaining losing");
}

/* "+15 pts", "(+15)", "for 15 points". */
static bool has_price(wpi_span option) {
    const wpi_span whole = option;
    for (wpi_span before = {"", 0}, term; (term = wpi_next_term(&option)).size > 0; before = term) {
        wpi_span rest = option;
        bool plus = term.at > whole.at && term.at[-1] == '+';
        bool of_points =
            wpi_holds(term, "p") || wpi_is_one_of(wpi_next_term(&rest), "pt pts points");
        if (wpi_is_digit(term.at[0]) &&
            (of_points ? plus || wpi_is_one_of(before, "for")
                       : plus && term.size > 1 && wpi_find_any(option, ",;)]") == 0))
            return true;
    }
    return false;
}

bool wpi_is_undecided(wpi_span option) {
    return wpi_has_term(option, "may can could might maybe perhaps considering thinking optional "
                                "optionally") ||
           wpi_holds(option, "option to") || wpi_last_byte(option) == '?';
}

bool wpi_is_offer(wpi_span option) {
    return wpi_is_undecided(option) || wpi_holds(option, "no cost") ||
           wpi_holds(option, "for free") || has_price(option);
}

bool wpi_is_choice(wpi_span option) {
    return wpi_holds(wpi_before(option, wpi_find_any(option, "(:,")), " or ") &&
           !wpi_is_sentence_of_changes(option);
}

bool wpi_is_denial(wpi_span option) {
    return wpi_has_term(option, "dropped removed") ||
           wpi_is_one_of(wpi_next_term(&option), "no not without");
}

void wpi_leave_offer(wpi_list *list, const wpi_unit *unit, wpi_span option) {
    wpi_list_warn(list, "list.unread",
                  "%s: the option \"%.*s\" reads as one that is %s, and is left out", unit->name,
                  WPI_SHOWN(option), wpi_is_denial(option) ? "not taken" : "only offered");
}

static void wear_wings(wpi_unit *unit, wpi_stats stats) {
    const int32_t speed = 10 * WPI_INCH;
    bool applied =
        stats == WPI_AFTER_OPTIONS && (unit->movement == speed || unit->strength == WPI_NOT_GIVEN);
    /* They cost a point of Defence since the third edition, which also brought Unit Strength. */
    if (stats != WPI_BEFORE_OPTIONS_2ND && !applied && unit->defence > 2)
        unit->defence--;
    unit->movement = speed;
}

bool wpi_read_artefacts(wpi_list *list, wpi_unit *unit, wpi_span text, wpi_stats stats) {
    bool any = false;
    for (size_t i = 0; i < WPI_COUNT(artefacts); i++) {
        if (!wpi_holds(text, artefacts[i].name))
            continue;
        if (wpi_is_denial(text) || wpi_is_choice(text)) {
            wpi_leave_offer(list, unit, text);
            return true;
        }
        wpi_give_trait(list, unit, artefacts[i].trait, true);
        any = true;
    }
    if (wpi_holds(text, "honeymaze"))
        wear_wings(unit, stats);
    if (wpi_holds(text, "brew of haste") && !wpi_is_denial(text) && stats != WPI_AFTER_OPTIONS &&
        unit->movement != WPI_NOT_GIVEN && unit->movement < WPI_LONGEST)
        unit->movement += WPI_INCH;
    return any;
}

/* The number in "Speed to 8", "Sp: 10" or "Speed and Attacks to 7", given what follows the stat's
 * name. */
static bool read_new_value(wpi_span rest, int32_t *value) {
    wpi_span word = wpi_next_word(&rest);
    if (wpi_is_one_of(word, "and")) {
        wpi_next_word(&rest);
        word = wpi_next_word(&rest);
        if (!wpi_is_one_of(word, "to"))
            return false;
    }
    if (wpi_is_one_of(word, "to of") || (word.size == 1 && word.at[0] == ':'))
        word = wpi_next_word(&rest);
    return word.size > 0 && wpi_is_digit(word.at[0]) &&
           wpi_read_digits(wpi_next_term(&word), value) && *value <= WPI_MAX_INCHES;
}

static bool is_step(wpi_span word) {
    word = wpi_from(word, wpi_starts(word, "("));
    return word.size > 1 && (word.at[0] == '+' || word.at[0] == '-') && wpi_is_digit(word.at[1]);
}

/* "+1 De", "Sp -1", "Speed by 2". Nothing tells whether the stat line has counted such a change. */
static bool changes_by_step(wpi_span option) {
    for (wpi_span before = {"", 0}, word; (word = wpi_next_word(&option)).size > 0; before = word) {
        wpi_span rest = option;
        wpi_span after = wpi_next_word(&rest);
        if (wpi_is_one_of(word, "speed sp defence defense de") &&
            (is_step(before) || is_step(after) || wpi_is_one_of(after, "by")))
            return true;
    }
    return false;
}

/* "... changing to Hero (Cav)", "... to Hero (Cav - Height: 3)" or "... becomes Large Cavalry". */
static void read_new_kind(wpi_list *list, wpi_unit *unit, wpi_span option) {
    static const char *const leads[] = {"to hero",  "change to ", "changes to ", "changing to ",
                                        "type to ", "become ",    "becomes ",    "becoming "};
    wpi_span hero = wpi_from(option, option.size);
    for (size_t i = 0; i < WPI_COUNT(leads) && hero.size == 0; i++)
        hero = wpi_from(option, wpi_find_phrase(option, leads[i]) +
                                    (i > 0 ? strlen(leads[i]) : strlen("to")));
    hero = wpi_from(hero, wpi_starts(hero, "a ") ? 1 : 0);
    wpi_kind kind;
    if (!wpi_take_kind(&hero, &kind))
        return;
    wpi_give_kind(list, unit, kind);
    if (kind.type == WPI_NOT_GIVEN && wpi_starts(hero, "("))
        wpi_list_warn(
            list, "list.unread",
            "%s: the option \"%.*s\" gives a type that we do not know, so the type is kept",
            unit->name, WPI_SHOWN(option));
}

/* "... increasing Speed to 8". */
static void read_new_stats(wpi_unit *unit, wpi_span option) {
    wpi_span rest = wpi_before(option, wpi_find_phrase(option, " against "));
    for (wpi_span before = {"", 0}, word; (word = wpi_next_term(&rest)).size > 0; before = word) {
        int32_t value = 0;
        if (wpi_is_one_of(word, "speed sp") && read_new_value(rest, &value))
            unit->movement = value * WPI_INCH;
        if (wpi_is_one_of(word, "defence defense de") && read_new_value(rest, &value))
            unit->defence = value;
        if (wpi_is_one_of(before, "unit") && wpi_is_one_of(word, "strength") &&
            read_new_value(rest, &value))
            unit->strength = value;
    }
}

/* Whether an item of a list ends before this text. */
static bool ends_item(wpi_span rest) {
    rest = wpi_trim(rest);
    return rest.size == 0 || wpi_starts(rest, ",") || wpi_starts(rest, "and ") ||
           wpi_find_any(rest, "&+/") == 0;
}

/* "Pathfinder", "Fly and Speed 10", "... gaining Fly but losing Individual". Returns a rule that is
 * only mentioned. */
static const char *read_gains(wpi_list *list, wpi_unit *unit, wpi_span option) {
    enum { LISTS, MENTIONS, GAINS, LOSES } verb = wpi_known_rule(option) ? GAINS : LISTS;
    const char *mentioned = NULL;
    bool starts_item = true;
    for (wpi_span word; (word = wpi_next_term(&option)).size > 0;) {
        const char *trait = wpi_known_rule(word);
        bool listed = verb == LISTS && starts_item && ends_item(option);
        if (wpi_is_one_of(word, "gain gains gaining grant grants granting add adds adding"))
            verb = GAINS;
        else if (wpi_is_one_of(word, "lose loses losing remove removes removing"))
            verb = LOSES;
        else if (wpi_is_one_of(word, "against vs with when while if no not without"))
            verb = MENTIONS;
        else if (trait && (listed || verb == GAINS || verb == LOSES))
            wpi_give_trait(list, unit, trait, verb != LOSES);
        else if (wpi_is_one_of(word, "fly wings pegasus"))
            mentioned = "fly";
        else if (wpi_is_one_of(word, "pathfinder scout vanguard"))
            mentioned = trait;
        starts_item = wpi_find_any(wpi_trim(option), ",&+/") == 0 || wpi_is_one_of(word, "and");
    }
    return mentioned;
}

/* A unit is on foot at its own Speed, or mounted at the mount's, and never half of each. */
static void read_mount(wpi_list *list, wpi_unit *unit, wpi_span option, bool faster) {
    if (unit->type != WPI_INFANTRY && unit->type != WPI_HEAVY_INFANTRY)
        return;
    if (faster && wpi_has_term(option, "mount mounted horse pony steed ride rides riding")) {
        unit->type = WPI_CAVALRY;
        wpi_list_warn(list, "list.assumed",
                      "%s: its mount gives a Speed but no type, so it is read as cavalry",
                      unit->name);
    } else if (wpi_is_one_of(wpi_next_term(&option), "mount mounted horse")) {
        wpi_list_warn(list, "list.unread",
                      "%s: its mount does not say what the unit becomes, so it stays on foot",
                      unit->name);
    }
}

void wpi_read_option(wpi_list *list, wpi_unit *unit, wpi_span option, wpi_stats stats) {
    if (wpi_read_artefacts(list, unit, option, stats))
        return;
    read_new_stats(unit, option);
    wpi_read_range(unit, option);
    const int32_t type = unit->type;
    read_new_kind(list, unit, option);
    if ((stats != WPI_AFTER_OPTIONS || unit->type != type) && changes_by_step(option))
        wpi_list_warn(list, "list.unread",
                      "%s: the option \"%.*s\" does not say what Speed or Defence becomes, so the "
                      "stat line is kept",
                      unit->name, WPI_SHOWN(option));
    const char *mentioned = read_gains(list, unit, option);
    wpi_unit changed = wpi_unread_unit();
    read_new_stats(&changed, option);
    bool faster = changed.movement != WPI_NOT_GIVEN;
    if (faster && wpi_has_term(option, "wings pegasus") && !wpi_has_trait(unit, "fly")) {
        wpi_give_trait(list, unit, "fly", true);
        wpi_list_warn(list, "list.assumed",
                      "%s: the option \"%.*s\" gives a Speed, and is read as giving fly too",
                      unit->name, WPI_SHOWN(option));
    } else if (mentioned && !wpi_has_trait(unit, mentioned)) {
        wpi_list_warn(list, "list.unread",
                      "%s: the option \"%.*s\" does not say that the unit gains %s, so it does not",
                      unit->name, WPI_SHOWN(option), mentioned);
    }
    read_mount(list, unit, option, faster);
}

/* How far an item runs: to a comma, a semicolon or a line's end, outside brackets. */
static size_t item_length(wpi_span text) {
    size_t depth = 0;
    for (size_t i = 0; i < text.size; i++) {
        if (depth == 0 && strchr(",;\n", text.at[i]))
            return i;
        depth += text.at[i] == '(';
        depth -= text.at[i] == ')' && depth > 0;
    }
    return text.size;
}

/* A comma may part two options, or the clauses of one. So it ends one only beside an artefact. */
void wpi_read_options(wpi_list *list, wpi_unit *unit, wpi_span options) {
    wpi_span clauses = {options.at, 0};
    bool offering = false; /* "may take a horse; or wings" */
    for (wpi_span rest = options; rest.size > 0 && wpi_list_ok(list);) {
        size_t length = item_length(rest);
        wpi_span item = wpi_before(rest, length);
        offering = offering || (wpi_is_offer(item) && !has_price(item)) || wpi_is_undecided(item);
        bool artefact = !offering && wpi_read_artefacts(list, unit, item, WPI_AFTER_OPTIONS);
        bool goes_on = !artefact && length < rest.size && rest.at[length] == ',';
        if (!artefact)
            clauses.size = (size_t)(rest.at - clauses.at) + length;
        rest = wpi_from(rest, length + 1);
        if (goes_on && rest.size > 0)
            continue;
        if (offering || has_price(clauses) || wpi_is_choice(clauses))
            wpi_leave_offer(list, unit, clauses);
        else
            wpi_read_option(list, unit, clauses, WPI_AFTER_OPTIONS);
        clauses = (wpi_span){rest.at, 0};
    }
}
