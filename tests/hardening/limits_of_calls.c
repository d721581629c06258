/* The limits that a host meets through calls. */
#include <stdio.h>

#include "battle/battle.h"
#include "hardening/limit_trials.h"

#define REPEAT(amount, call)                                                                       \
    for (int32_t i = 0; i < (amount); i++)                                                         \
        WPI_TRY(call);                                                                             \
    return WP_OK

static char *letters(int64_t count) {
    static char text[5000];
    memset(text, 'w', (size_t)count);
    text[count] = '\0';
    return text;
}

static const char *key_for(const char *before, int32_t number, const char *after) {
    static char key[100];
    char a = (char)('a' + number / 10);
    char b = (char)('k' + number % 10);
    snprintf(key, sizeof key, "%s%c%c%c%c%c%c%c%c%s", before, a, a, a, a, b, b, b, b, after);
    return key;
}

/* --- Trees --- */

static wp_status tree_levels(int64_t amount) {
    char path[200] = "a";
    for (size_t level = 1; level < (size_t)amount; level++)
        memcpy(path + 2 * level - 1, ".a", sizeof ".a");
    return wp_data_set_number(tree_of("b=1"), path, 1, &error);
}

static wp_status path_to_set(int64_t amount) {
    return wp_data_set_number(tree_of("b=1"), letters(amount), 1, &error);
}

static wp_status path_to_check(int64_t amount) {
    wp_data *tree = tree_of("b=1");
    OK(wp_data_set_number(tree, letters(wp_limit("path_bytes")), 1, &error));
    return wp_data_check(tree, letters(amount), WP_DATA_NUMBER, &error);
}

/* --- Armies --- */

static wp_status set_value(const char *key, int64_t amount) {
    return wp_army_set_number(army_of("A", "B", NULL), 0, key, (double)amount, &error);
}

#define UNIT_VALUE(name, key)                                                                      \
    static wp_status name(int64_t amount) {                                                        \
        return set_value(key, amount);                                                             \
    }
UNIT_VALUE(unit_id, "id")
UNIT_VALUE(soldiers, "soldiers")
UNIT_VALUE(companies, "melee.companies")
UNIT_VALUE(frontage, "melee.frontage")
UNIT_VALUE(pool, "melee.hand")

static wp_status units(int64_t amount) {
    wp_army *army = army_of("A", NULL);
    REPEAT(amount, wp_army_add_unit(army, "B", NULL, &error));
}

static wp_status traits(int64_t amount) {
    wp_army *army = army_of("A", "B", NULL);
    REPEAT(amount, wp_army_set_trait(army, 0, key_for("", i, ""), 1, &error));
}

static wp_status name_bytes(int64_t amount) {
    return wp_army_add_unit(army_of("A", NULL), letters(amount), NULL, &error);
}

static wp_status word_bytes(int64_t amount) {
    return wp_army_set_trait(army_of("A", "B", NULL), 0, letters(amount), 1, &error);
}

/* --- Fields and rules --- */

static wp_status inches(int64_t amount) {
    wp_field *field = NULL;
    return wp_field_new((double)amount, (double)amount, &field, &error);
}

static wp_status pieces(int64_t amount) {
    wp_field *field = NULL;
    OK(wp_field_new(0, 0, &field, &error));
    REPEAT(amount, wp_field_add_piece(field, "wood", 20, 20, 0, 0, 0, &error));
}

/* So many points, on a curve that makes them convex, in the list at a path. */
static wp_data *with_points(wp_data *field, const char *list, int64_t amount) {
    if (!field)
        OK(wp_data_new(WP_DATA_OBJECT, &field, &error));
    for (int i = 0; i < 2 * amount; i++) {
        char path[40];
        int x = i / 2;
        snprintf(path, sizeof path, "%s[%d].%c", list, x, "xy"[i % 2]);
        OK(wp_data_set_number(field, path, i % 2 ? x * x / 100.0 : x, &error));
    }
    return field;
}

static wp_status markers(int64_t amount) {
    wp_field *field = NULL;
    return wp_field_from_data(with_points(NULL, "markers", amount), &field, &error);
}

static wp_status zone_corners(int64_t amount) {
    wp_field *field = NULL;
    return wp_field_from_data(with_points(with_points(NULL, "zones[0]", 3), "zones[1]", amount),
                              &field, &error);
}

static wp_rules *new_rules(void) {
    wp_rules *rules = NULL;
    OK(wp_rules_new(&rules, &error));
    return rules;
}

/* Adds names to a family of keys until, with the default ones, there are so many. */
static wp_status add_names(int64_t amount, const char *before, const char *after,
                           const char *value) {
    wp_rules *rules = new_rules();
    wp_data *data = NULL;
    OK(wp_rules_data(rules, &data, &error));
    for (size_t i = 0; i < wp_data_count(data, "values"); i++) {
        const char *key = text_at(wp_data_at(wp_data_get(data, "values"), i), "key");
        amount -= strncmp(key, before, strlen(before)) == 0 && strstr(key, after);
    }
    REPEAT(amount, wp_rules_set_text(rules, key_for(before, i, after), value, &error));
}

static wp_status kinds(int64_t amount) {
    return add_names(amount, "terrain.", ".class", "hill");
}

static wp_status hexes(int64_t amount) {
    return add_names(amount, "draft.table.", "", "wood, hill");
}

static wp_status scored_traits(int64_t amount) {
    return add_names(amount, "factor.trait.", "", "1");
}

static wp_status table_entries(int64_t amount) {
    char table[1000] = "wood";
    for (size_t i = 1; i < (size_t)amount; i++)
        memcpy(table + 5 * i - 1, ",hill", sizeof ",hill");
    return wp_rules_set_text(new_rules(), "draft.table.hills", table, &error);
}

/* --- Battles --- */

static wp_status turns(int64_t amount) {
    wp_battle *battle = battle_of(game_scenario(MELEE_GAME), seeded_dice("limits", 0));
    REPEAT(amount, wp_battle_begin_turn(battle, 0, &error));
}

static wp_status melees(int64_t amount) {
    wp_scenario *scenario = game_scenario(0);
    REPEAT(amount, wp_scenario_add_melee(scenario, "B12", "A4", 1, 0, &error));
}

static wp_status orders(int64_t amount) {
    wp_battle *battle = battle_of(game_scenario(0), seeded_dice("limits", 0));
    wp_answer *order = answer_of(NULL, "A1 at 30 5 0");
    REPEAT(amount, wp_battle_order(battle, 0, order, &error));
}

/* A cancellation with nothing to cancel is three values, and a delegation of nothing four. */
static wp_status private_values(int64_t amount) {
    wp_battle *battle = battle_of(game_scenario(0), seeded_dice("limits", 0));
    for (; amount % 3 != 0; amount -= 4)
        OK(wp_battle_delegate(battle, 0, 0, &error));
    REPEAT(amount / 3, wp_battle_cancel_orders(battle, 0, &error));
}

/* Memory is taken a block at a time, so this goes to a twentieth short of the limit, or past it. */
static wp_status event_bytes(int64_t amount) {
    static const char wall[] =
        "Wall; melee.companies=100; melee.hand=100; melee.defence=2; melee.command=100";
    wp_battle *battle = battle_of(
        scenario_of(army_of("A", wall, NULL), army_of("B", wall, NULL), "preset=ages-of-conflict"),
        seeded_dice("limits", 0));
    OK(wp_battle_delegate(battle, 0, WP_STAGE_ALL, &error));
    OK(wp_battle_delegate(battle, 1, WP_STAGE_ALL, &error));
    OK(wp_battle_charge(battle, "A1", "B1", 0, &error));
    enum { SAMPLE = 20 };
    OK(wp_battle_fight(battle, "A1", SAMPLE, WP_NOBODY, &error));
    int64_t turns = amount * SAMPLE / (int64_t)wpi_arena_size(&battle->events.arena);
    turns += amount > wp_limit("event_bytes") ? turns / 20 : -turns / 20;
    return wp_battle_fight(battle, "A1", (int32_t)turns, WP_NOBODY, &error);
}

static wp_status answer_values(int64_t amount) {
    int32_t faces[5000] = {0};
    for (size_t i = 0; i < COUNT(faces); i++)
        faces[i] = 1;
    return wp_answer_dice(answer_of(NULL, ""), faces, (size_t)amount, &error);
}

static wp_status modifier(int64_t amount) {
    wp_battle *battle = battle_of(game_scenario(MELEE_GAME), seeded_dice("limits", 0));
    return wp_battle_modify(battle, "A4", "hand", (int32_t)amount, WP_FOR_MELEE, &error);
}

static wp_status attack_modifiers(int64_t amount) {
    wp_battle *battle = battle_of(game_scenario(MELEE_GAME), seeded_dice("limits", 0));
    wp_data *one = NULL;
    wp_data *options = NULL;
    wp_data *odds = NULL;
    OK(wp_data_new(WP_DATA_OBJECT, &one, &error));
    OK(wp_data_set_text(one, "name", "fog", &error));
    OK(wp_data_set_text(one, "unit", "A4", &error));
    OK(wp_data_set_text(one, "key", "defence", &error));
    OK(wp_data_set_number(one, "change", 1, &error));
    OK(wp_data_new(WP_DATA_OBJECT, &options, &error));
    OK(wp_data_set_text(options, "attack", "hand", &error));
    for (int i = 0; i < amount; i++) {
        char path[32];
        snprintf(path, sizeof path, "modifiers[%d]", i);
        OK(wp_data_set(options, path, one, &error));
    }
    wp_status status = wp_battle_odds(battle, "B12", "A4", options, &odds, &error);
    wp_data_free(one);
    wp_data_free(options);
    wp_data_free(odds);
    return status;
}

/* --- Dice and odds --- */

static wp_status score(int64_t amount) {
    wp_data *odds = NULL;
    return wp_contest_odds(NULL, (int32_t)amount, (int32_t)-amount, &odds, &error);
}

static wp_status sides(int64_t amount) {
    int32_t face = 0;
    return wp_dice_roll(seeded_dice("limits", 0), (int32_t)amount, &face, &error);
}

static wp_status roll(const char *before, int64_t amount, const char *after) {
    char notation[50];
    wp_data *result = NULL;
    snprintf(notation, sizeof notation, "%s%d%s", before, (int)amount, after);
    return wp_dice_roll_notation(seeded_dice("limits", 0), notation, &result, &error);
}

static wp_status notation_dice(int64_t amount) {
    return roll("", amount, "d6");
}

static wp_status notation_groups(int64_t amount) {
    char notation[200] = "";
    wp_data *result = NULL;
    for (int i = 0; i < amount; i++)
        snprintf(notation + strlen(notation), 20, "%s1d%d", i ? "+" : "", i + 2);
    return wp_dice_roll_notation(seeded_dice("limits", 0), notation, &result, &error);
}

static wp_status notation_modifier(int64_t amount) {
    return roll("d6+", amount, "");
}

/* With no trial that can be played, one that is within the limit is refused for another cause. */
static wp_status trials(int64_t amount) {
    wp_data *counts = NULL;
    wp_scenario *empty = NULL;
    OK(wp_scenario_new(&empty, &error));
    wp_status status = wp_scenario_simulate(empty, "s", 1, 0, (uint64_t)amount, &counts, &error);
    return status == WP_ERROR_MISSING ? WP_OK : status;
}

static wp_status odds_turns(int64_t amount) {
    wp_army *army = army_of("A",
                            "B; melee.companies=1000; melee.frontage=256; melee.hand=1; "
                            "melee.defence=10; melee.command=9",
                            NULL);
    wp_melee *melee = NULL;
    wp_data *odds = NULL;
    OK(wp_melee_new(NULL, &melee, &error));
    OK(wp_melee_set_unit(melee, 0, army, 0, &error));
    OK(wp_melee_set_unit(melee, 1, army, 0, &error));
    return wp_melee_odds(melee, (int32_t)amount, &odds, &error);
}

const limit_trial call_limits[] = {
    {"Levels of JSON, XML or a tree", NULL, tree_levels},
    {"Bytes of an army's path", NULL, path_to_set},
    {"Bytes of an army's path", NULL, path_to_check},
    {"Units in an army", NULL, units},
    {"A unit's id", NULL, unit_id},
    {"Traits of a unit", NULL, traits},
    {"Soldiers in a unit", NULL, soldiers},
    {"Companies in a battalion", NULL, companies},
    {"Files in its front", NULL, frontage},
    {"Dice in its Hand", NULL, pool},
    {"Bytes of a name", NULL, name_bytes},
    {"Bytes of a trait", NULL, word_bytes},
    {"Inches", NULL, inches},
    {"Pieces of terrain", NULL, pieces},
    {"Markers in a battle", NULL, markers},
    {"Corners of a zone", NULL, zone_corners},
    {"Kinds of terrain", NULL, kinds},
    {"Hexes", NULL, hexes},
    {"Scored traits", NULL, scored_traits},
    {"Entries in a hex's table", NULL, table_entries},
    {"Turns of a game", NULL, turns},
    {"Melees", NULL, melees},
    {"Standing orders", NULL, orders},
    {"Values in the record for one side", NULL, private_values},
    {"Bytes of the events", NULL, event_bytes},
    {"Dice or assignments", NULL, answer_values},
    {"Modifiers of one unanswered attack", NULL, attack_modifiers},
    {"A modifier in a melee", NULL, modifier},
    {"A commander's score", NULL, score},
    {"Sides of a die", NULL, sides},
    {"Dice in a notation", NULL, notation_dice},
    {"Groups of dice", NULL, notation_groups},
    {"What a notation adds", NULL, notation_modifier},
    {"Trials", NULL, trials},
    {"Turns of exact odds", NULL, odds_turns},
    {NULL, NULL, NULL},
};
