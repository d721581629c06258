/* A BattleScribe or New Recruit roster: roster > forces > selections, where both of those nest. */
#include <math.h>
#include <string.h>

#include "formats/lists/kinds.h"
#include "formats/lists/profile.h"
#include "formats/lists/readers.h"
#include "formats/lists/special.h"
#include "formats/lists/totals.h"

static const char *const point_costs = "pts points pt";
static const char *const strength_costs = "us unitstrength";

typedef struct {
    wpi_list *list;
    int32_t stat_lines;
    double other_points; /* spent on what is no unit */
} roster_reader;

static wpi_span text_of(const wp_data *node, const char *key) {
    return wpi_trim(wpi_span_of(wp_data_text(wpi_child(node, key), NULL)));
}

/* XML spells every value as text, and JSON any that it can as a number. */
static double number_of(const wp_data *node, const char *key, double otherwise) {
    const char *text = wp_data_text(wpi_child(node, key), NULL);
    double value = wp_data_number(wpi_child(node, key), NULL, otherwise);
    if (text)
        wpi_parse_number(text, &value);
    return fmax(-1e9, fmin(value, 1e9));
}

static int32_t rounded(double value) {
    return (int32_t)floor(fmax(-1e9, fmin(value, 1e9)) + 0.5);
}

typedef struct {
    const wp_data *parent;
    const wp_data *list; /* or NULL: an empty list is left out */
    size_t index;
} cursor;

static cursor items_of(const wp_data *node, const char *list) {
    return (cursor){node, wpi_child(node, list), 0};
}

static const wp_data *next_item(cursor *at) {
    return wp_data_at(at->list, at->index++);
}

static const wp_data *find_named(const wp_data *node, const char *list, const char *names) {
    const wp_data *item = NULL;
    for (cursor at = items_of(node, list); (item = next_item(&at)) != NULL;) {
        if (wpi_is_one_of(text_of(item, "name"), names))
            break;
    }
    return item;
}

static bool is_hidden(const wp_data *node) {
    return wpi_child_flag(node, "hidden") || wpi_is_one_of(text_of(node, "hidden"), "true");
}

static bool is_unit(const wp_data *selection) {
    return wpi_is_one_of(text_of(selection, "type"), "unit");
}

static bool stands_apart(const wp_data *parent, const wp_data *child);

/* The next selection that is a part of its parent, and not a unit of its own. */
static const wp_data *next_upgrade(cursor *at) {
    const wp_data *child = NULL;
    do
        child = next_item(at);
    while (child && stands_apart(at->parent, child));
    return child;
}

static bool is_stat_line(const wp_data *profile) {
    return !is_hidden(profile) && find_named(profile, "characteristics", "sp speed") &&
           find_named(profile, "characteristics", "de def defence defense");
}

typedef struct {
    int32_t size; /* that the unit is known to have, or WPI_NOT_GIVEN */
    const wp_data *profile;
    int32_t depth;
    int32_t rivals; /* others that are as deep */
} stat_line;

static bool is_for_other_size(const wp_data *profile, int32_t size) {
    wpi_span name = wpi_unmarked(text_of(profile, "name"));
    wpi_unit sized = wpi_unread_unit();
    return size != WPI_NOT_GIVEN && wpi_take_last_size(&name, &sized) && sized.size != size;
}

/* A mount or wings puts its stat line on an upgrade, so the deepest one counts. */
static void find_stat_line(const wp_data *selection, int32_t depth, stat_line *best) {
    const wp_data *item = NULL;
    for (cursor at = items_of(selection, "profiles"); (item = next_item(&at)) != NULL;) {
        if (!is_stat_line(item) || is_for_other_size(item, best->size))
            continue;
        if (!best->profile || depth > best->depth)
            *best = (stat_line){best->size, item, depth, 0};
        else
            best->rivals += depth == best->depth;
    }
    for (cursor at = items_of(selection, "selections"); (item = next_upgrade(&at)) != NULL;)
        find_stat_line(item, depth + 1, best);
}

static double own_cost(const wp_data *node, const char *names) {
    return number_of(find_named(node, "costs", names), "value", 0);
}

static double full_cost(const wp_data *selection, const char *names) {
    double total = own_cost(selection, names);
    const wp_data *upgrade = NULL;
    for (cursor at = items_of(selection, "selections"); (upgrade = next_upgrade(&at)) != NULL;)
        total += full_cost(upgrade, names);
    return total;
}

/* A characteristic's value. BattleScribe before 2.02 kept it in an attribute. */
static const wp_data *stat_of(const wp_data *profile, const char *names) {
    const wp_data *characteristic = find_named(profile, "characteristics", names);
    const wp_data *value = wpi_child(characteristic, "$text");
    return value ? value : wpi_child(characteristic, "value");
}

static wpi_span stat_text(const wp_data *profile, const char *names) {
    return wpi_trim(wpi_span_of(wp_data_text(stat_of(profile, names), NULL)));
}

/* Reads "5", "4+" or a dash, which stands for `dash`. */
static int32_t stat_number(wpi_list *list, const wpi_unit *unit, const wp_data *profile,
                           const char *names, int32_t dash) {
    int32_t value = WPI_NOT_GIVEN;
    wpi_span text = stat_text(profile, names);
    if (wp_data_type(stat_of(profile, names), NULL) == WP_DATA_NUMBER)
        return rounded(wp_data_number(stat_of(profile, names), NULL, 0));
    if (wpi_is_dash(text))
        return dash;
    if (text.size > 0 && !wpi_read_digits(wpi_before(text, wpi_find_any(text, "+\"*")), &value))
        wpi_list_warn(list, "list.unread", "%s: its %.*s, \"%.*s\", is not a number", unit->name,
                      WPI_SHOWN(text_of(find_named(profile, "characteristics", names), "name")),
                      WPI_SHOWN(text));
    return value;
}

/* Reads a stat line's type, and returns what follows it, which may be a size. */
static wpi_span read_kind(const wp_data *profile, wpi_kind *kind) {
    /* In the second edition's data, the profile's own type is the unit's. */
    wpi_span places[] = {stat_text(profile, "type unittype"), text_of(profile, "typeName"),
                         text_of(profile, "profileTypeName")};
    for (size_t i = 0; i < WPI_COUNT(places); i++) {
        if (wpi_take_kind(&places[i], kind))
            return places[i];
    }
    *kind = (wpi_kind){WPI_NOT_GIVEN, false};
    return wpi_span_of(NULL);
}

static void read_type(wpi_list *list, wpi_unit *unit, const wp_data *profile) {
    wpi_kind kind;
    wpi_span rest = read_kind(profile, &kind);
    wpi_give_kind(list, unit, kind);
    wpi_take_size(&rest, unit);
    if (unit->type == WPI_NOT_GIVEN)
        wpi_list_warn(list, "list.assumed",
                      "%s: its stat line gives no type that we know, so it is read as infantry",
                      unit->name);
}

/* Takes the size off the end of a name, but not off "Lord of the Horde", who is one model. */
static bool take_size_from_name(wpi_span *name, const wp_data *profile, wpi_unit *unit) {
    wpi_kind kind;
    read_kind(profile, &kind);
    wpi_span rest = *name;
    wpi_unit sized = wpi_unread_unit();
    if (!wpi_take_last_size(&rest, &sized) ||
        (wpi_stands_alone(kind) && sized.soldiers == WPI_NOT_GIVEN))
        return false;
    return wpi_take_last_size(name, unit);
}

static const wp_data *own_stat_line(const wp_data *selection) {
    enum { MOST_PROFILES = 16 }; /* it is asked once for each child */
    const wp_data *profile = NULL;
    for (cursor at = items_of(selection, "profiles");
         at.index < MOST_PROFILES && (profile = next_item(&at)) != NULL;) {
        if (is_stat_line(profile))
            return profile;
    }
    return NULL;
}

static bool is_formed(const wp_data *selection, const wp_data *profile) {
    wpi_span name = wpi_unmarked(text_of(selection, "name"));
    wpi_unit sized = wpi_unread_unit();
    return take_size_from_name(&name, profile, &sized) && sized.size != WPI_SINGLE && name.size > 0;
}

/* Whether a selection inside another is a unit of its own. A stat line on a hero's mount is a
 * hero's too, and takes the place of his; one on his hounds does not. */
static bool stands_apart(const wp_data *parent, const wp_data *child) {
    const wp_data *inner = own_stat_line(child);
    if (is_unit(child) || !inner)
        return is_unit(child);
    const wp_data *outer = own_stat_line(parent);
    wpi_kind kinds[2];
    read_kind(outer, &kinds[0]);
    read_kind(inner, &kinds[1]);
    if (!outer || kinds[1].hero)
        return false;
    if (is_formed(child, inner))
        return wpi_stands_alone(kinds[0]) || is_formed(parent, outer);
    return kinds[0].hero && wpi_is_one_of(text_of(child, "type"), "model");
}

static void read_profile(wpi_list *list, wpi_unit *unit, const wp_data *profile) {
    static const char *const titles[WPI_PROFILE_STATS] = {"me melee", "ra ranged sh",
                                                          "att at attacks", "ne nerve"};
    for (int stat = 0; stat < WPI_PROFILE_STATS; stat++) {
        const wp_data *value = stat_of(profile, titles[stat]);
        wpi_phrase number = wpi_real(wp_data_number(value, NULL, 0));
        wpi_read_profile_stat(list, unit, (wpi_profile_stat)stat,
                              wp_data_type(value, NULL) == WP_DATA_NUMBER
                                  ? wpi_span_of(number.text)
                                  : stat_text(profile, titles[stat]));
    }
}

static void read_stat_line(wpi_list *list, wpi_unit *unit, const wp_data *profile) {
    read_type(list, unit, profile);
    wpi_span size = stat_text(profile, "size unitsize");
    wpi_span name = wpi_unmarked(text_of(profile, "name"));
    if (!wpi_take_size(&size, unit) && unit->size == WPI_NOT_GIVEN &&
        !wpi_has_trait(unit, "character"))
        take_size_from_name(&name, profile, unit);

    int32_t speed = stat_number(list, unit, profile, "sp speed", 0);
    if (speed != WPI_NOT_GIVEN)
        unit->movement = wpi_clamp(speed, -1, WPI_MAX_INCHES + 1) * WPI_INCH;
    unit->defence = stat_number(list, unit, profile, "de def defence defense", WPI_NOT_GIVEN);
    unit->strength = stat_number(list, unit, profile, strength_costs, 0);
    read_profile(list, unit, profile);

    wpi_buffer rules = {0};
    wpi_write_plain(&rules, stat_text(profile, "special specials specialrules rules"));
    wpi_write(&rules, "\n");
    wpi_write_plain(&rules, stat_text(profile, "traits"));
    wpi_read_special(list, unit, wpi_list_text(list, &rules));
    wpi_buffer_free(&rules);
}

/* Gives the known rules that a selection names. Their descriptions are never read. */
static void read_rule_names(wpi_list *list, wpi_unit *unit, const wp_data *selection,
                            bool upgrade) {
    const wp_data *rule = NULL;
    for (cursor at = items_of(selection, "rules"); (rule = next_item(&at)) != NULL;) {
        const char *trait = wpi_known_rule(text_of(rule, "name"));
        /* An upgrade names Individual as a condition, and never grants it. */
        if (trait && !is_hidden(rule) && !(upgrade && strcmp(trait, "individual") == 0))
            wpi_give_trait(list, unit, trait, true);
    }
}

/* Some catalogues give a weapon a profile of its own. */
static void read_weapons(wpi_unit *unit, const wp_data *selection) {
    const wp_data *profile = NULL;
    for (cursor at = items_of(selection, "profiles"); (profile = next_item(&at)) != NULL;) {
        wpi_span type =
            text_of(profile, wpi_child(profile, "typeName") ? "typeName" : "profileTypeName");
        wpi_span range = stat_text(profile, "range");
        int32_t inches = rounded(wp_data_number(stat_of(profile, "range"), NULL, 0));
        wpi_read_digits(wpi_next_term(&range), &inches);
        if ((wpi_holds(type, "ranged") || wpi_holds(type, "weapon")) && !is_hidden(profile) &&
            inches > 0 && inches <= WPI_MAX_INCHES)
            unit->range = wpi_max(unit->range, inches * WPI_INCH);
    }
}

static void read_upgrades(wpi_list *list, wpi_unit *unit, const wp_data *selection) {
    wpi_stats stats = unit->strength == WPI_NOT_GIVEN ? WPI_BEFORE_OPTIONS_2ND : WPI_BEFORE_OPTIONS;
    const wp_data *upgrade = NULL;
    for (cursor at = items_of(selection, "selections"); (upgrade = next_upgrade(&at)) != NULL;) {
        read_rule_names(list, unit, upgrade, true);
        read_weapons(unit, upgrade);
        wpi_read_option(list, unit, text_of(upgrade, "name"), stats);
        read_upgrades(list, unit, upgrade);
    }
}

/* An upgrade may be named for a size, and nothing else. */
static void read_size_upgrade(wpi_unit *unit, const wp_data *selection) {
    const wp_data *upgrade = NULL;
    for (cursor at = items_of(selection, "selections");
         unit->size == WPI_NOT_GIVEN && (upgrade = next_upgrade(&at)) != NULL;) {
        if (!wpi_read_size(wpi_unmarked(text_of(upgrade, "name")), unit))
            read_size_upgrade(unit, upgrade);
    }
}

/* Of several stat lines, keeps the one for the unit's size if their names tell. */
static stat_line narrow_to_size(stat_line stats, const wp_data *selection, int32_t size) {
    stat_line sized = {.size = size};
    if (stats.rivals > 0)
        find_stat_line(selection, 0, &sized);
    return sized.profile && sized.depth == stats.depth ? sized : stats;
}

static void read_name(wpi_list *list, wpi_unit *unit, const wp_data *selection,
                      const wp_data *profile) {
    wpi_span name = wpi_unmarked(text_of(selection, "name"));
    wpi_span bare = name;
    if (take_size_from_name(&bare, profile, unit) && wpi_unmarked(bare).size > 0)
        name = wpi_unmarked(bare);
    wpi_span custom = text_of(selection, "customName");
    wpi_name_unit(list, unit, custom.size > 0 ? custom : name);
    /* New Recruit writes a name that is all digits as a number. */
    if (wp_data_type(selection, "customName") == WP_DATA_NUMBER)
        wpi_name_unit(list, unit,
                      wpi_span_of(wpi_real(wp_data_number(selection, "customName", 0)).text));
}

static void read_costs(wpi_list *list, wpi_unit *unit, const wp_data *selection, int32_t copies) {
    unit->points = rounded(full_cost(selection, point_costs) / copies);
    int32_t strength = rounded(full_cost(selection, strength_costs) / copies);
    if (strength == 0 && !find_named(selection, "costs", strength_costs))
        return;
    unit->strength = wpi_given_or(unit->strength, strength);
    if (unit->strength != strength)
        wpi_list_warn(list, "list.assumed",
                      "%s: its stat line gives Unit Strength %d and its costs give %d; the stat "
                      "line is used",
                      unit->name, unit->strength, strength);
}

static void read_unit(roster_reader *reader, const wp_data *selection, stat_line stats) {
    wpi_list *list = reader->list;
    wpi_unit unit = wpi_unread_unit();
    read_name(list, &unit, selection, stats.profile);
    read_size_upgrade(&unit, selection);
    stats = narrow_to_size(stats, selection, unit.size);
    if (stats.profile) {
        reader->stat_lines++;
        read_stat_line(list, &unit, stats.profile);
    } else {
        wpi_list_warn(list, "list.assumed",
                      "%s has no stat line, so it is read as infantry with no Speed or Defence",
                      unit.name);
    }
    if (stats.rivals > 0)
        wpi_list_warn(list, "list.assumed", "%s has several stat lines; \"%.*s\" is used",
                      unit.name, WPI_SHOWN(text_of(stats.profile, "name")));
    if (!find_named(stats.profile, "characteristics", "special specials specialrules rules"))
        read_rule_names(list, &unit, selection, false);

    /* Costs are totals for as many as the selection's number. */
    int32_t copies = wpi_max(1, rounded(number_of(selection, "number", 1)));
    read_costs(list, &unit, selection, copies);
    read_weapons(&unit, selection);
    read_upgrades(list, &unit, selection);
    wpi_require_size(list, &unit);
    wpi_list_add(list, &unit, copies);
    wpi_unit_free(&unit);
}

/* Moves the list's place to an item of a list, and returns the length of the path before it. */
static size_t enter(wpi_list *list, const wp_data *item, const char *key, size_t index) {
    size_t length = strlen(list->path);
    list->line = wpi_child_int(item, "$line", 0);
    wpi_format(list->path + length, sizeof list->path - length, ".%s[%u]", key, (unsigned)index);
    return length;
}

static bool holds_units(const wp_data *selection) {
    const wp_data *child = NULL;
    for (cursor at = items_of(selection, "selections"); (child = next_item(&at)) != NULL;) {
        if (is_unit(child) || holds_units(child))
            return true;
    }
    return false;
}

/* Reads a selection that is no part of a unit, and tells whether it is one. If not, it is a setting
 * or a group, such as a formation. */
static bool read_selection(roster_reader *reader, const wp_data *selection) {
    stat_line stats = {.size = WPI_NOT_GIVEN};
    find_stat_line(selection, 0, &stats);
    bool said_to_be = wpi_is_one_of(text_of(selection, "type"), "unit model");
    bool group = stats.depth > 0 && !said_to_be && stats.rivals > 0;
    if (stats.profile ? !group : said_to_be && !holds_units(selection)) {
        read_unit(reader, selection, stats);
        return true;
    }
    double points = own_cost(selection, point_costs);
    reader->other_points += points;
    if (rounded(points) != 0)
        wpi_list_warn(reader->list, "list.unread",
                      "\"%.*s\" costs %d points but is not a unit, and is left out",
                      WPI_SHOWN(text_of(selection, "name")), rounded(points));
    return false;
}

static void read_selections(roster_reader *reader, const wp_data *parent, bool in_unit) {
    wpi_list *list = reader->list;
    const wp_data *child = NULL;
    for (cursor at = items_of(parent, "selections");
         wpi_list_ok(list) && (child = next_item(&at));) {
        size_t length = enter(list, child, "selections", at.index - 1);
        bool upgrade = in_unit && !stands_apart(parent, child);
        if (in_unit && !upgrade && !is_unit(child) && !is_formed(child, own_stat_line(child)))
            wpi_list_warn(list, "list.assumed",
                          "\"%.*s\" has a stat line that is no hero's, so it is read as a unit of "
                          "its own, and not as a mount",
                          WPI_SHOWN(text_of(child, "name")));
        read_selections(reader, child, upgrade || read_selection(reader, child));
        list->path[length] = '\0';
    }
}

static void read_forces(roster_reader *reader, const wp_data *parent) {
    wpi_list *list = reader->list;
    const wp_data *force = NULL;
    for (cursor at = items_of(parent, "forces"); wpi_list_ok(list) && (force = next_item(&at));) {
        size_t length = enter(list, force, "forces", at.index - 1);
        read_selections(reader, force, false);
        read_forces(reader, force);
        list->path[length] = '\0';
    }
}

static bool is_kings_of_war(wpi_span game) {
    wpi_span rest = game;
    bool named = wpi_holds(game, "kings of war") || wpi_holds(game, "clash of kings") ||
                 wpi_starts(wpi_next_term(&rest), "kow");
    return named && !wpi_holds(game, "vanguard") && !wpi_holds(game, "armada");
}

static void compare_totals(roster_reader *reader, const wp_data *roster) {
    wpi_list *list = reader->list;
    wpi_format(list->path, sizeof list->path, "roster.costs");
    const wp_data *points = find_named(roster, "costs", point_costs);
    const wp_data *strength = find_named(roster, "costs", strength_costs);
    list->line = wpi_child_int(points, "$line", 0);
    if (points)
        wpi_list_compare(list, WPI_TOTAL_POINTS, rounded(number_of(points, "value", 0)),
                         wpi_list_total(list, WPI_TOTAL_POINTS) + rounded(reader->other_points));
    list->line = wpi_child_int(strength, "$line", 0);
    if (strength)
        wpi_list_compare(list, WPI_TOTAL_STRENGTH, rounded(number_of(strength, "value", 0)),
                         wpi_list_total(list, WPI_TOTAL_STRENGTH));
}

void wpi_read_roster(wpi_list *list, const wp_data *roster) {
    roster_reader reader = {.list = list};
    wpi_span game = text_of(roster, "gameSystemName");
    if (game.size > 0 && !is_kings_of_war(game))
        wpi_list_fail(list, WP_ERROR_FORMAT, "list.other_game",
                      "this is a roster for %.*s, and only Kings of War rosters can be read; for "
                      "another game, list the units in a spreadsheet and save it as CSV",
                      WPI_SHOWN(game));
    wpi_list_name(list, text_of(roster, "name"));
    wpi_format(list->path, sizeof list->path, "roster");
    read_forces(&reader, roster);
    list->line = 0;
    if (wp_army_unit_count(list->army) == 0)
        wpi_list_fail(list, WP_ERROR_MISSING, "army.empty", "this roster has no units");
    if (reader.stat_lines == 0)
        wpi_list_fail(list, WP_ERROR_FORMAT, "list.no_stats",
                      "no unit in this roster has a Kings of War stat line; export it again with "
                      "its profiles, or list the units in a spreadsheet and save it as CSV");
    compare_totals(&reader, roster);
}
