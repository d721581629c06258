/* Scenarios, through C calls alone. */
#include <stdio.h>

#include "model/scenario.h"
#include "model/trees.h"

#define SET(key, value) OK(wp_scenario_set(scenario, key, value, &error))

static wp_scenario *empty(void) {
    wp_scenario *scenario = NULL;
    OK(wp_scenario_new(&scenario, &error));
    return scenario;
}

static void expect_methods(const wp_scenario *scenario, const char *expected) {
    char all[128] = "";
    static const wpi_stage_id stages[] = {WPI_SCOUTING, WPI_TERRAIN, WPI_DEPLOYMENT,
                                          WPI_ARRIVALS, WPI_MELEE,   WPI_LEGIONS};
    for (size_t stage = 0; stage < COUNT(stages); stage++) {
        const char *method = wpi_scenario_method(scenario, stages[stage]);
        snprintf(all + strlen(all), 20, "%s%s", stage ? " " : "", method ? method : "-");
    }
    ck_assert_str_eq(all, expected);
}

START_TEST(presets_choose_the_methods) {
    static const char *const presets[][2] = {{"kings-of-war", "factor draft quota - - none"},
                                             {"Age of Magic", "command areas secret - - none"},
                                             {"realm_of_chaos", "none none speed - - none"},
                                             {"ages-of-conflict", "none none none - - none"},
                                             {"fall-of-rome", "none none none - - legion"},
                                             {NULL, "- - - - - none"}};
    wp_scenario *scenario = empty();
    for (size_t i = 0; i < COUNT(presets); i++) {
        SET("preset", presets[i][0]);
        expect_methods(scenario, presets[i][1]);
    }
    wp_scenario_free(scenario);
}

START_TEST(a_method_overrides_the_preset_whichever_comes_first) {
    wp_scenario *scenario = empty();
    SET("methods.terrain", "Areas");
    SET("preset", "kings-of-war");
    SET("methods.tactics", "legion");
    expect_methods(scenario, "factor areas quota - - legion");
    SET("methods.terrain", NULL);
    expect_methods(scenario, "factor draft quota - - legion");
    wp_scenario_free(scenario);
}

static wp_scenario *furnished(void) {
    wp_scenario *scenario = empty();
    SET("name", "The ford");
    SET("preset", "kings-of-war");
    SET("methods.deployment", "speed");
    SET("hex", "Moorland");
    SET("positions", "false");
    SET("turns", "6");
    wp_army *army = army_of("Host", "Spears", NULL);
    wp_rules *rules = default_rules();
    wp_field *field = NULL;
    OK(wp_field_new(48, 36, &field, &error));
    OK(wp_rules_set_number(rules, "melee.die", 12, &error));
    OK(wp_scenario_set_army(scenario, 1, army, &error));
    OK(wp_scenario_set_field(scenario, field, &error));
    OK(wp_scenario_set_rules(scenario, rules, &error));
    OK(wp_scenario_add_melee(scenario, "A1", "Spears", 2, WP_CHARGE_RETREAT_BLOCKED, &error));
    OK(wp_scenario_add_melee(scenario, "B1", "A1", 0, 0, &error));
    wp_army_free(army);
    wp_rules_free(rules);
    wp_field_free(field);
    return scenario;
}

START_TEST(a_copy_holds_everything) {
    wp_scenario *scenario = furnished();
    wp_scenario *copy = NULL;
    OK(wpi_scenario_copy(scenario, &copy, &error));
    wp_scenario_free(scenario);
    expect_scenario(
        copy, "",
        "{'format':1,'name':'The ford','preset':'kings-of-war','methods':{'deployment':'speed'},"
        "'hex':'moorland','positions':false,'turns':6,'armies':[null,{'format':1,'name':'Host',"
        "'units':[{'name':'Spears','id':1,'type':'infantry'}]}],'field':{'width':48,'depth':36,"
        "'south':0,'pieces':[],'areas':[],'allowed':{}},'rules':{'melee.die':12},'melees':["
        "{'charger':'A1','target':'Spears','turns':2,'retreat_blocked':true},"
        "{'charger':'B1','target':'A1'}]}");
    wp_scenario_free(copy);
}

static wp_data *tree_in(const wp_scenario *scenario, wpi_scenario_form form) {
    wp_data *data = wpi_data_new();
    wpi_scenario_to_data(scenario, form, data);
    return data;
}

START_TEST(both_forms_read_back_unchanged) {
    wpi_scenario_form form = _i % 2 ? WPI_AS_RECORDED : WPI_AS_FILE;
    wp_scenario *scenario = _i < 2 ? furnished() : empty();
    wp_data *data = tree_in(scenario, form);
    wp_scenario *again = NULL;
    OK(form == WPI_AS_FILE ? wpi_scenario_from_data(data, wpi_army_from_data, &again, &error)
                           : wpi_scenario_from_record(data, WPI_RULES_REVISION, &again, &error));
    expect_same(data, tree_in(again, form));
    wp_scenario_free(again);
    wp_scenario_free(scenario);
}

START_TEST(a_record_leans_on_no_preset_and_no_default) {
    wp_scenario *scenario = furnished();
    wp_data *data = tree_in(scenario, WPI_AS_RECORDED);
    ck_assert_ptr_null(wp_data_get(data, "preset"));
    expect_json(data, "methods",
                "{'scouting':'factor','terrain':'draft','deployment':'speed','tactics':'none'}");
    ck_assert_int_eq(int_at(wpi_child(wp_data_get(data, "rules"), "table.width"), NULL), 72);
    wp_data_free(data);

    wp_scenario *loaded = NULL;
    data = tree_in(scenario, WPI_AS_FILE);
    FAILS(wpi_scenario_from_record(data, WPI_RULES_REVISION, &loaded, &error), WP_ERROR_MISSING,
          "value.missing");
    AT("rules.table.width");
    wp_data_free(data);
    wp_scenario_free(scenario);
}

START_TEST(a_scenario_can_be_given_its_own_parts) {
    wp_scenario *scenario = furnished();
    wp_data *before = scenario_tree(scenario);
    OK(wp_scenario_set_army(scenario, 1, wp_scenario_army(scenario, 1), &error));
    OK(wp_scenario_set_rules(scenario, wp_scenario_rules(scenario), &error));
    expect_same(before, scenario_tree(scenario));
    OK(wp_scenario_set_rules(scenario, NULL, &error));
    expect_scenario(scenario, "rules", "{}");
    SET("positions", NULL);
    SET("turns", NULL);
    SET("name", NULL);
    ck_assert(scenario->positions && scenario->turns == 0 && !scenario->name);
    wp_scenario_free(scenario);
}

#define BAD_ARGUMENT(call, code) FAILS(call, WP_ERROR_ARGUMENT, "argument." code)

START_TEST(bad_values_change_nothing) {
    wp_scenario *scenario = furnished();
    const wp_army *army = wp_scenario_army(scenario, 1);
    wp_data *before = scenario_tree(scenario);
    FAILS(wp_scenario_set(scenario, "preset", "king-of-war", &error), WP_ERROR_VALUE,
          "value.unknown");
    SAYS("\"kings-of-war\"");
    FAILS(wp_scenario_set(scenario, "method.terrain", "draft", &error), WP_ERROR_VALUE,
          "value.unknown");
    FAILS(wp_scenario_set(scenario, "positions", "some", &error), WP_ERROR_VALUE, "value.type");
    FAILS(wp_scenario_set(scenario, "turns", "1001", &error), WP_ERROR_VALUE, "value.range");
    FAILS(wp_scenario_add_melee(scenario, "A1", "", 0, 0, &error), WP_ERROR_VALUE, "text.empty");
    BAD_ARGUMENT(wp_scenario_add_melee(scenario, "A1", "B1", -1, 0, &error), "range");
    BAD_ARGUMENT(wp_scenario_add_melee(scenario, "A1", "B1", 0, 2, &error), "range");
    BAD_ARGUMENT(wp_scenario_set_army(scenario, 2, army, &error), "range");
    BAD_ARGUMENT(wp_scenario_new(NULL, &error), "null");
    BAD_ARGUMENT(wp_scenario_set(NULL, "hex", "hills", &error), "null");
    BAD_ARGUMENT(wp_scenario_set(scenario, NULL, "hills", &error), "null");
    BAD_ARGUMENT(wp_scenario_set_army(NULL, 0, army, &error), "null");
    BAD_ARGUMENT(wp_scenario_set_army(scenario, 0, NULL, &error), "null");
    BAD_ARGUMENT(wp_scenario_set_field(NULL, scenario->field, &error), "null");
    BAD_ARGUMENT(wp_scenario_set_field(scenario, NULL, &error), "null");
    BAD_ARGUMENT(wp_scenario_set_rules(NULL, NULL, &error), "null");
    BAD_ARGUMENT(wp_scenario_add_melee(NULL, "A1", "B1", 0, 0, &error), "null");
    BAD_ARGUMENT(wp_scenario_add_melee(scenario, NULL, "B1", 0, 0, &error), "null");
    BAD_ARGUMENT(wp_scenario_add_melee(scenario, "A1", NULL, 0, 0, &error), "null");
    BAD_ARGUMENT(wp_scenario_data(scenario, NULL, &error), "null");
    ck_assert(!wp_scenario_army(NULL, 0) && !wp_scenario_army(scenario, 2));
    ck_assert(!wp_scenario_army_path(NULL, 0) && !wp_scenario_army_path(scenario, -1));
    ck_assert_ptr_null(wp_scenario_rules(NULL));
    expect_same(before, scenario_tree(scenario));
    wp_scenario_free(scenario);
}

START_TEST(a_thousand_melees_are_the_most) {
    wp_scenario *scenario = empty();
    for (int i = 0; i < WPI_MAX_MELEES; i++)
        OK(wp_scenario_add_melee(scenario, "A1", "B1", 0, 0, &error));
    FAILS(wp_scenario_add_melee(scenario, "A1", "B1", 0, 0, &error), WP_ERROR_LIMIT,
          "limit.melees");
    wp_scenario_free(scenario);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, presets_choose_the_methods);
    tcase_add_test(tests, a_method_overrides_the_preset_whichever_comes_first);
    tcase_add_test(tests, a_copy_holds_everything);
    tcase_add_loop_test(tests, both_forms_read_back_unchanged, 0, 4);
    tcase_add_test(tests, a_record_leans_on_no_preset_and_no_default);
    tcase_add_test(tests, a_scenario_can_be_given_its_own_parts);
    tcase_add_test(tests, bad_values_change_nothing);
    tcase_add_test(tests, a_thousand_melees_are_the_most);
}
