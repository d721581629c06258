/* Changing rule sets through C calls, and keeping them in a record. */
#include <math.h>
#include <stdio.h>

#include "model/rule_keys.h"
#include "model/trees.h"

#define SET(key, value) OK(wp_rules_set_text(rules, key, value, &error))

static wp_rules *club_rules(void) {
    wp_rules *rules = default_rules();
    SET("terrain.Ant Hill.class", "hill");
    SET("terrain.ant_hill.owned", "2");
    SET("draft.table.badlands", "ant hill \xC3\x97 2, wood*1, wall X3");
    SET("factor.home.forest.badlands", "-0.25");
    SET("factor.trait.Nimble", "+0.25");
    SET("footprint.titan.horde.width", "150");
    SET("resolver.standard.against.flee.defense", "90");
    SET("melee.rout", "Battalion");
    SET("table.width", "1500mm");
    return rules;
}

START_TEST(new_names_leave_the_old_ones_as_they_were) {
    wp_rules *rules = club_rules();
    expect_rule(rules, "draft.table.badlands",
                "['ant_hill','ant_hill','wood','wall','wall','wall']", "user");
    expect_rule(rules, "terrain.ant_hill.width", "10", "house");
    expect_rule(rules, "factor.home.badlands.forest", "-0.25", "user");
    expect_rule(rules, "factor.trait.nimble", "0.25", "user");
    ck_assert_int_eq(rules->melee.rout, WPI_ROUT_BATTALION);
    ck_assert_int_eq(rules->resolver.postures[WPI_STANDARD].against[WPI_FLEE].defence, 90);

    wp_data *usual = rules_tree(NULL);
    for (size_t i = 0; i < wp_data_count(usual, "values"); i++) {
        const wp_data *value = wp_data_at(wp_data_get(usual, "values"), i);
        const char *key = text_at(value, "key");
        char *json = json_of(wp_data_get(value, "value"));
        if (strcmp(key, "melee.rout") != 0 && strcmp(key, "table.width") != 0)
            expect_rule(rules, key, json, text_at(value, "origin"));
        wp_text_free(json);
    }
    wp_data_free(usual);
    wp_data *data = rules_tree(rules);
    expect_json(data, "hexes",
                "['badlands','desert','forest','hills','marsh','moorland','mountain','plains']");
    ck_assert_str_eq(text_at(data, "kinds[0]"), "ant_hill");
    ck_assert_uint_eq(wp_data_count(data, "tactics"), 8);
    wp_data_free(data);
    wp_rules_free(rules);
}

START_TEST(an_unlisted_value_reads_as_the_one_that_holds) {
    wp_rules *rules = default_rules();
    SET("factor.home.other", "-1");
    expect_rule(rules, "factor.home.forest.plains", "-1", "house");
    expect_rule(rules, "footprint.titan.horde.depth", "80", "house");
    expect_rule(rules, "resolver.standard.against.ensnare.attack", "110", "house");
    SET("factor.home.swamp.forest", "3");
    expect_rule(rules, "factor.home.forest.marsh", "3", "user");
    wp_rules_free(rules);
}

START_TEST(every_fixed_value_has_its_own_place_and_range) {
    wp_rules *rules = default_rules();
    for (size_t i = 0; i < WPI_FIXED_RULES; i++) {
        const wpi_rule_row *row = &wpi_fixed_rules[i];
        wpi_range range = row->form.range;
        const int32_t *kept = (const void *)((const char *)rules + row->offset);
        ck_assert_msg(*kept >= range.least && *kept <= range.most, "%s is out of range", row->key);
        for (size_t other = 0; other < i; other++)
            ck_assert_uint_ne(wpi_fixed_rules[other].offset, row->offset);
        if (row->form.kind != WPI_FORM_NUMBER)
            continue;
        double scale = range.scale;
        OK(wp_rules_set_number(rules, row->key, *kept / scale, &error));
        ck_assert_int_eq(rules->origins[i], WPI_FROM_USER);
        FAILS(wp_rules_set_number(rules, row->key, (range.least - 1) / scale, &error),
              WP_ERROR_VALUE, "value.range");
        FAILS(wp_rules_set_number(rules, row->key, (range.most + 1) / scale, &error),
              WP_ERROR_VALUE, "value.range");
        AT(row->key);
    }
    wp_rules_free(rules);
}

static const struct {
    const char *key, *value, *code, *says;
} refused[] = {
    {"melee.rout_tset", "5", "value.unknown", "did you mean \"melee.rout_test\""},
    {"trait.scout", "1", "value.unknown", "did you mean \"factor.trait.scout\""},
    {"zzzz", "1", "value.unknown", "unknown rule \"zzzz\""},
    {"factor.trait.scuot", "1", "value.unknown", "did you mean \"scout\""},
    {"draft.table.hill", "wood x2", "value.unknown", "did you mean \"hills\""},
    {"draft.table.swmap", "wood x2", "value.unknown", "did you mean \"swamp\""},
    {"terrain.woods.class", "hill", "value.unknown", "did you mean \"wood\""},
    {"terrain.crater.width", "4", "value.unknown", "terrain.crater.class"},
    {"terrain.wood.widht", "4", "value.unknown", "terrain.wood.width"},
    {"terrain.crater.class", "gap", "value.unknown", "blocking, difficult"},
    {"terrain.open.class", "hill", "value.word", "no terrain"},
    {"terrain.a,b.class", "hill", "value.word", "letters"},
    {"terrain.bog\xC3\x97"
     "2.class",
     "hill", "value.word", "letters"},
    {"terrain..class", "hill", "text.empty", "empty"},
    {"factor.trait.\xFF\xFE", "1", "text.encoding", "UTF-8"},
    {"terrain.wood.owned", "-2", "value.range", "256"},
    {"draft.table.tundra", "wood", "value.range", "at least 2"},
    {"draft.table.tundra", "wood, wod", "value.unknown", "did you mean \"wood\""},
    {"factor.home.forest.tundra", "1", "value.unknown", "unknown hex"},
    {"factor.home.tundra.forest", "1", "value.unknown", "unknown hex"},
    {"factor.home.marsh.swamp", "1", "value.unknown", "factor.home.same"},
    {"factor.home.forest.plains", "0.125", "value.fraction", "two decimals"},
    {"footprint.infantry.troup.width", "9", "value.unknown", "footprint.infantry.troop.width"},
    {"footprint.infantri.troop.width", "9", "value.unknown", "footprint.infantry.troop.width"},
    {"footprint.infantry.troop.front", "9", "value.unknown", "unknown rule"},
    {"footprint.infantry.troop.width", "4", "value.range", "5 to 5000"},
    {"resolver.flee.against.standard.attack", "9", "value.unknown", "unknown rule"},
    {"resolver.ensnare.against.nobody.attack", "9", "value.unknown", "unknown rule"},
    {"resolver.ensnare.against.flee.luck", "9", "value.unknown", "unknown rule"},
    {"resolver.standard.defence", "0", "value.range", "1 to 1000"},
    {"roll_off.die", "1", "value.range", "2 to 100"},
    {"command.points_per_die", "0", "value.range", "1 to 100"},
    {"speed.latest_turn", "3", "value.range", "speed.rear_turn"},
    {"speed.flank_turn", "13", "value.range", "speed.latest_turn is 12"},
};

START_TEST(a_bad_value_is_named_and_changes_nothing) {
    wp_rules *rules = default_rules();
    ck_assert_int_eq(wp_rules_set_text(rules, refused[_i].key, refused[_i].value, NULL),
                     WP_ERROR_VALUE);
    FAILS(wp_rules_set_text(rules, refused[_i].key, refused[_i].value, &error), WP_ERROR_VALUE,
          refused[_i].code);
    SAYS(refused[_i].says);
    expect_same(rules_tree(rules), rules_tree(NULL));
    wp_rules_free(rules);
}

START_TEST(a_short_word_near_another_is_no_slip) {
    static const char *const keys[] = {"terrain.mill.class", "terrain.well.class",
                                       "terrain.ford.class", "terrain.fort.class",
                                       "terrain.forts.class"};
    wp_rules *rules = default_rules();
    for (size_t i = 0; i < COUNT(keys); i++) {
        OK(wp_rules_set_text(rules, keys[i], "blocking", &error));
        expect_rule(rules, keys[i], "'blocking'", "user");
    }
    FAILS(wp_rules_set_text(rules, "factor.trait.pathfindar", "1", &error), WP_ERROR_VALUE,
          "value.unknown");
    wp_rules_free(rules);
}

static wp_status add_numbered(wp_rules *rules, const char *start, int number, const char *end,
                              const char *value) {
    char key[64];
    snprintf(key, sizeof key, "%s%d%s", start, number, end);
    return wp_rules_set_text(rules, key, value, &error);
}

static wp_data *recorded(const wp_rules *rules) {
    wp_data *data = wpi_data_new();
    wpi_rules_to_data(rules, data);
    return data;
}

START_TEST(a_full_rule_set_takes_no_more_and_can_be_recorded) {
    wp_rules *rules = default_rules();
    for (int i = 0; rules->kind_count < WPI_MAX_KINDS; i++)
        OK(add_numbered(rules, "terrain.k", i, ".class", "obstacle"));
    for (int i = 0; rules->hex_count < WPI_MAX_HEXES; i++)
        OK(add_numbered(rules, "draft.table.h", i, "", "wood x99, k7"));
    for (int i = 0; rules->factor.trait_count < WPI_MAX_SCORED_TRAITS; i++)
        OK(add_numbered(rules, "factor.trait.t", i, "", "1"));
    for (int i = 0; i < WPI_MAX_HEXES * WPI_MAX_HEXES; i++) {
        char key[128];
        snprintf(key, sizeof key, "factor.home.%s.%s", rules->hexes[i / WPI_MAX_HEXES].name.text,
                 rules->hexes[i % WPI_MAX_HEXES].name.text);
        if (i / WPI_MAX_HEXES > i % WPI_MAX_HEXES)
            OK(wp_rules_set_number(rules, key, i % 7, &error));
    }
    ck_assert_int_eq(rules->factor.pair_count, WPI_MAX_HOME_PAIRS);
    FAILS(add_numbered(rules, "terrain.k", 99, ".class", "hill"), WP_ERROR_LIMIT, "limit.rules");
    FAILS(add_numbered(rules, "draft.table.h", 99, "", "wood x2"), WP_ERROR_LIMIT, "limit.rules");
    FAILS(add_numbered(rules, "factor.trait.t", 99, "", "1"), WP_ERROR_LIMIT, "limit.rules");
    FAILS(add_numbered(rules, "draft.table.h", 1, "", "wall, wood x100"), WP_ERROR_LIMIT,
          "limit.rules");

    wp_data *record = recorded(rules);
    wp_rules *loaded = NULL;
    OK(wpi_rules_from_data(record, WPI_RULES_REVISION, &loaded, &error));
    expect_same(record, recorded(loaded));
    wp_rules_free(loaded);
    wp_rules_free(rules);
}

/* A record's values in reverse, less those whose keys hold `without`. */
static wp_data *reworked(const wp_rules *rules, const char *without) {
    wp_data *record = recorded(rules);
    wp_data *copy = wpi_data_new();
    for (size_t i = record->count; i-- > 0;) {
        if (!strstr(wp_data_key(record, i), without))
            wpi_put_copy(copy, wpi_key(copy, wp_data_key(record, i)), wp_data_at(record, i));
    }
    wp_data_free(record);
    return copy;
}

START_TEST(a_record_reads_the_same_in_any_order) {
    wp_rules *rules = club_rules();
    SET("draft.table.desert", "wood x10");
    SET("draft.table.forest", "wood x5");
    wp_data *record = reworked(rules, "nothing");
    wp_rules *loaded = NULL;
    OK(wpi_rules_from_data(record, WPI_RULES_REVISION, &loaded, &error));
    expect_same(recorded(rules), recorded(loaded));
    expect_rule(loaded, "melee.die", "10", "source");
    expect_rule(loaded, "melee.rout", "'battalion'", "user");
    expect_rule(loaded, "footprint.titan.horde.width", "150", "user");
    expect_rule(loaded, "draft.table.forest", "['wood','wood','wood','wood','wood']", "user");
    wp_data_free(record);
    wp_rules_free(loaded);
    wp_rules_free(rules);
}

START_TEST(a_record_gains_nothing_from_the_defaults) {
    static const char *const families[] = {"desert", "lake", "scrying", "titan", "against"};
    wp_data *record = reworked(wpi_rules_or_default(NULL), families[_i]);
    wp_rules *loaded = NULL;
    OK(wpi_rules_from_data(record, WPI_RULES_REVISION, &loaded, &error));
    expect_same(record, reworked(loaded, "nothing"));
    wp_rules_free(loaded);
}

START_TEST(a_record_that_lacks_a_value_is_refused) {
    static const char *const keys[] = {"melee.die", "terrain.wood.depth", "terrain.wood.hides",
                                       "losses.returning"};
    wp_data *record = reworked(wpi_rules_or_default(NULL), keys[_i]);
    wp_rules *loaded = NULL;
    FAILS(wpi_rules_from_data(record, WPI_RULES_REVISION, &loaded, &error), WP_ERROR_MISSING,
          "value.missing");
    AT(keys[_i]);
    ck_assert_ptr_null(loaded);
    wp_data_free(record);
}

static void expect_history(const wp_rules *rules, const wpi_rule *rule, void *context) {
    (void)rules;
    (void)context;
    const wpi_rule_history *history = &rule->row->history;
    wpi_range range = rule->row->form.range;
    ck_assert_msg(history->since >= 1 && history->since <= WPI_RULES_REVISION,
                  "%s does not say which release brought it", rule->key.text);
    ck_assert_msg(history->since == 1 || history->older_of ||
                      (history->older >= range.least && history->older <= range.most),
                  "the older value of %s is out of range", rule->key.text);
}

/* A new key that claims to be old is caught by the stored records, which lack it. */
START_TEST(every_key_has_a_history) {
    wpi_each_rule(wpi_rules_or_default(NULL), expect_history, NULL);
}

static void put_if_in_1_0(const wp_rules *rules, const wpi_rule *rule, void *object) {
    wp_data *found = NULL;
    OK(wp_rules_get(rules, rule->key.text, &found, &error));
    if (rule->row->history.since == 1)
        wpi_put_copy(object, wpi_key(object, rule->key.text), wp_data_get(found, "value"));
    wp_data_free(found);
}

static wp_data *recorded_by_1_0(const wp_rules *rules) {
    wp_data *data = wpi_data_new();
    wpi_each_rule(rules, put_if_in_1_0, data);
    return data;
}

START_TEST(a_record_of_1_0_gets_the_values_that_it_was_played_with) {
    wp_rules *rules = club_rules();
    SET("terrain.crater.class", "difficult");
    SET("terrain.wood.class", "obstacle");
    wp_data *record = recorded_by_1_0(rules);
    wp_rules *loaded = NULL;
    OK(wpi_rules_from_data(record, 1, &loaded, &error));
    ck_assert_int_eq(loaded->revision, 1);
    expect_rule(loaded, "terrain.ant_hill.hides", "true", "house");
    expect_rule(loaded, "terrain.crater.hides", "false", "house");
    expect_rule(loaded, "terrain.wood.hides", "true", "house");
    expect_rule(loaded, "terrain.lake.hides", "false", "house");
    for (int32_t i = 0; i < rules->kind_count; i++)
        ck_assert_int_eq(loaded->kinds[i].hides, rules->kinds[i].hides);
    for (const wpi_rule_row *row = wpi_fixed_rules; row < wpi_fixed_rules + WPI_FIXED_RULES;
         row++) {
        if (row->history.since > 1)
            ck_assert_int_eq(*(int32_t *)(void *)((char *)loaded + row->offset),
                             row->history.older);
    }
    expect_same(record, recorded_by_1_0(loaded));
    wp_rules_free(loaded);
    wp_rules_free(rules);
}

START_TEST(a_record_cannot_claim_another_revision) {
    wp_rules *loaded = NULL;
    wp_data *record = recorded(wpi_rules_or_default(NULL));
    FAILS(wpi_rules_from_data(record, 1, &loaded, &error), WP_ERROR_VALUE, "value.unknown");
    SAYS("rules revision 1 has no rule");
    wp_data_free(record);
    record = recorded_by_1_0(wpi_rules_or_default(NULL));
    FAILS(wpi_rules_from_data(record, 2, &loaded, &error), WP_ERROR_MISSING, "value.missing");
    wp_data_free(record);
}

START_TEST(bad_arguments_are_refused) {
    wp_rules *rules = NULL;
    wp_data *data = NULL;
    OK(wp_rules_copy(NULL, &rules, &error));
    FAILS(wp_rules_new(NULL, &error), WP_ERROR_ARGUMENT, "argument.null");
    FAILS(wp_rules_copy(rules, NULL, &error), WP_ERROR_ARGUMENT, "argument.null");
    FAILS(wp_rules_set_number(NULL, "melee.die", 6, &error), WP_ERROR_ARGUMENT, "argument.null");
    FAILS(wp_rules_set_number(rules, NULL, 6, &error), WP_ERROR_ARGUMENT, "argument.null");
    FAILS(wp_rules_set_text(rules, "melee.die", NULL, &error), WP_ERROR_ARGUMENT, "argument.null");
    FAILS(wp_rules_get(rules, NULL, &data, &error), WP_ERROR_ARGUMENT, "argument.null");
    FAILS(wp_rules_get(rules, "melee.die", NULL, &error), WP_ERROR_ARGUMENT, "argument.null");
    FAILS(wp_rules_data(rules, NULL, &error), WP_ERROR_ARGUMENT, "argument.null");
    FAILS(wp_rules_set_number(rules, "melee.die", NAN, &error), WP_ERROR_VALUE, "value.type");
    FAILS(wp_rules_set_number(rules, "melee.rout", 1, &error), WP_ERROR_VALUE, "value.type");
    FAILS(wp_rules_set_number(rules, "draft.table.marsh", 1, &error), WP_ERROR_VALUE, "value.type");
    static const char *const absent[] = {"factor.trait.nimble", "draft.table.tundra", "",
                                         "factor.home.tundra.marsh", "factor.home.marsh.tundra"};
    for (size_t i = 0; i < COUNT(absent); i++)
        FAILS(wp_rules_get(rules, absent[i], &data, &error), WP_ERROR_VALUE, "value.unknown");
    wp_rules_free(rules);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_short_word_near_another_is_no_slip);
    tcase_add_test(tests, new_names_leave_the_old_ones_as_they_were);
    tcase_add_test(tests, an_unlisted_value_reads_as_the_one_that_holds);
    tcase_add_test(tests, every_fixed_value_has_its_own_place_and_range);
    tcase_add_loop_test(tests, a_bad_value_is_named_and_changes_nothing, 0, COUNT(refused));
    tcase_add_test(tests, a_full_rule_set_takes_no_more_and_can_be_recorded);
    tcase_add_test(tests, a_record_reads_the_same_in_any_order);
    tcase_add_loop_test(tests, a_record_gains_nothing_from_the_defaults, 0, 5);
    tcase_add_loop_test(tests, a_record_that_lacks_a_value_is_refused, 0, 4);
    tcase_add_test(tests, every_key_has_a_history);
    tcase_add_test(tests, a_record_of_1_0_gets_the_values_that_it_was_played_with);
    tcase_add_test(tests, a_record_cannot_claim_another_revision);
    tcase_add_test(tests, bad_arguments_are_refused);
}
