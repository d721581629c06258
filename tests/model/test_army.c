/* Armies, through C calls alone. */
#include <math.h>
#include <stdio.h>

#include "model/army.h"
#include "model/trees.h"

static wp_army *one_unit(void) {
    return army_of("Host", "Spears", NULL);
}

START_TEST(only_what_was_given_is_written) {
    wp_army *army = one_unit();
    expect_army(army, "",
                "{'format':1,'name':'Host','units':[{'name':'Spears','id':1,'type':'infantry'}]}");
    wp_army_free(army);
}

START_TEST(every_key_lands_in_its_own_member) {
    wp_army *army = army_of(
        "Host; home=Deep Forest; commander.tactics=1; commander.talent=2; commander.specialism=3; "
        "commander.iq=-4; knows_ground=yes; ambush=true; waiting=no; legion.speed=5; "
        "legion.morale=80",
        "Spears; tag=row 7; type=War Engine; size=HORDE; soldiers=40; strength=3; movement=4.5; "
        "Defense=4+; width=100mm; depth=2\"; points=150; intelligence=6; leadership=7; "
        "promotions=2; melee.companies=6; melee.frontage=3; melee.hand=4; melee.defense=5; "
        "melee.command=2; melee.presence=1; melee.missile=7; brigade.archery=0.25; "
        "brigade.charge=1; brigade.melee=2.5; brigade.protection=3",
        NULL);
    expect_army(
        army, "",
        "{'format':1,'name':'Host','home':'deep_forest','commander':{'tactics':1,'talent':2,"
        "'specialism':3,'iq':-4},'knows_ground':true,'ambush':true,'legion':{'speed':5,"
        "'morale':80},'units':[{'name':'Spears','id':1,'tag':'row 7','type':'war_engine',"
        "'size':'horde','soldiers':40,'strength':3,'movement':4.5,'defence':4,"
        "'width':3.937007874,'depth':2,'points':150,'intelligence':6,'leadership':7,"
        "'promotions':2,'melee':{'companies':6,'frontage':3,'hand':4,'defence':5,"
        "'command':2,'presence':1,'missile':7},'brigade':{'archery':0.25,'charge':1,"
        "'melee':2.5,'protection':3}}]}");
    const wpi_unit *unit = wpi_unit_at(army, 0);
    ck_assert_int_eq(unit->width, 10000);
    ck_assert_int_eq(unit->movement, 11430);
    ck_assert_int_eq(unit->brigade.archery, 25);
    ck_assert_int_eq(army->commander.iq, -4);
    wp_army_free(army);
}

START_TEST(null_makes_a_value_not_given) {
    wp_army *army = army_of("Host; home=marsh; ambush=1; legion.speed=2",
                            "Spears; tag=x; type=titan; size=single; traits=fly", NULL);
    static const char *const own[] = {"home", "ambush", "legion.speed"};
    static const char *const units[] = {"tag", "type", "size", "traits"};
    for (size_t i = 0; i < COUNT(own); i++)
        OK(wp_army_set_text(army, WP_WHOLE_ARMY, own[i], NULL, &error));
    for (size_t i = 0; i < COUNT(units); i++)
        OK(wp_army_set_text(army, 0, units[i], NULL, &error));
    FAILS(wp_army_set_text(army, 0, "name", NULL, &error), WP_ERROR_MISSING, "value.missing");
    FAILS(wp_army_set_text(army, 0, "id", NULL, &error), WP_ERROR_VALUE, "value.type");
    ck_assert_uint_eq(wpi_unit_at(army, 0)->trait_bits, 0);
    wp_army *plain = one_unit();
    expect_same(army_tree(army), army_tree(plain));
    wp_army_free(plain);
    wp_army_free(army);
}

static void try_both_ends(wp_army *army, int32_t unit, const wpi_army_key *key) {
    if (key->form.kind != WPI_FORM_NUMBER)
        return;
    wpi_range range = key->form.range;
    double scale = range.scale;
    OK(wp_army_set_number(army, unit, key->key, range.least / scale, &error));
    OK(wp_army_set_number(army, unit, key->key, range.most / scale, &error));
    const double bad[] = {(range.least - 1) / scale, (range.most + 1) / scale, 1e300};
    for (size_t i = 0; i < COUNT(bad); i++)
        FAILS(wp_army_set_number(army, unit, key->key, bad[i], &error), WP_ERROR_VALUE,
              "value.range");
    FAILS(wp_army_set_number(army, unit, key->key, NAN, &error), WP_ERROR_VALUE, "value.type");
    wp_data *data = army_tree(army);
    const wp_data *owner = unit == WP_WHOLE_ARMY ? data : wp_data_get(data, "units[0]");
    ck_assert_double_eq(number_at(owner, key->key), range.most / scale);
    wp_data_free(data);
}

START_TEST(numbers_stop_at_the_ends_of_their_ranges) {
    wp_army *army = one_unit();
    for (size_t i = 0; i < WPI_UNIT_KEYS; i++)
        try_both_ends(army, 0, &wpi_unit_keys[i]);
    for (size_t i = 0; i < WPI_ARMY_KEYS; i++)
        try_both_ends(army, WP_WHOLE_ARMY, &wpi_army_keys[i]);
    wp_army_free(army);
}

static const struct {
    const char *key, *value, *code, *says;
} refused[] = {
    {"movment", "4", "value.unknown", "did you mean \"movement\""},
    {"hand", "4", "value.unknown", "did you mean \"melee.hand\""},
    {"speed", "4", "value.unknown", "did you mean \"movement\""},
    {"qqqqqq", "4", "value.unknown", "unknown key"},
    {"melee", "4", "value.type", "melee.companies"},
    {"type", "cavalery", "value.unknown", "did you mean \"cavalry\""},
    {"strength", "1.5", "value.fraction", "whole number"},
    {"strength", "lots", "value.type", "lots"},
    {"strength", "3mm", "value.type", "3mm"},
    {"movement", "7,5", "value.type", "7,5"},
    {"melee.defence", "1", "value.range", "2 to 10"},
    {"melee.companies", "0", "value.range", "1 to 1000"},
    {"brigade.protection", "0.99", "value.range", "1 to 1000"},
    {"name", " ", "text.empty", "empty"},
    {"name", "two\nlines", "text.control", "line break"},
    {"tag", "\xFF", "text.encoding", "UTF-8"},
    {"traits", "fly, \xC3", "text.encoding", "UTF-8"},
};

START_TEST(a_bad_value_is_named_and_changes_nothing) {
    wp_army *army = army_of("Host", "Spears; traits=scout; strength=2; tag=t", NULL);
    wp_data *before = army_tree(army);
    FAILS(wp_army_set_text(army, 0, refused[_i].key, refused[_i].value, &error), WP_ERROR_VALUE,
          refused[_i].code);
    SAYS(refused[_i].says);
    ck_assert_ptr_eq(strstr(error.path, "units[0]."), error.path);
    expect_same(before, army_tree(army));
    wp_army_free(army);
}

START_TEST(flags_take_only_yes_or_no) {
    wp_army *army = one_unit();
    OK(wp_army_set_number(army, WP_WHOLE_ARMY, "Magical Sight", 1, &error));
    ck_assert_int_eq(army->magical_sight, 1);
    FAILS(wp_army_set_number(army, WP_WHOLE_ARMY, "ambush", 2, &error), WP_ERROR_VALUE,
          "value.range");
    FAILS(wp_army_set_text(army, WP_WHOLE_ARMY, "ambush", "-1", &error), WP_ERROR_VALUE,
          "value.type");
    FAILS(wp_army_set_text(army, WP_WHOLE_ARMY, "tactics", "3", &error), WP_ERROR_VALUE,
          "value.unknown");
    SAYS("commander.tactics");
    FAILS(wp_army_set_number(army, WP_WHOLE_ARMY, "home", 3, &error), WP_ERROR_VALUE, "value.type");
    AT("home");
    wp_army_free(army);
}

START_TEST(traits_keep_their_order_and_set_their_bits) {
    wp_army *army =
        army_of("Host", "Lord; traits= Leader,, Crushing\xC2\xA0Strength ,ARMOR,leader", NULL);
    const wpi_unit *unit = wpi_unit_at(army, 0);
    expect_army(army, "units[0].traits", "['leader','crushing_strength','armour']");
    ck_assert_uint_eq(unit->trait_bits, WPI_LEADER | WPI_CHARACTER | WPI_ARMOUR);

    OK(wp_army_set_trait(army, 0, "Fly", 1, &error));
    OK(wp_army_set_trait(army, 0, "leader", 0, &error));
    OK(wp_army_set_trait(army, 0, "absent", 0, &error));
    expect_army(army, "units[0].traits", "['crushing_strength','armour','fly']");
    ck_assert_uint_eq(unit->trait_bits, WPI_FLY | WPI_ARMOUR);
    ck_assert(wpi_has_trait(unit, "crushing_strength") && !wpi_has_trait(unit, "leader"));
    FAILS(wp_army_set_trait(army, 0, "fly, scout", 1, &error), WP_ERROR_VALUE, "value.word");
    wp_army_free(army);
}

START_TEST(ids_outlive_other_units) {
    wp_army *army = army_of("Host", "A", "B", "C", NULL);
    OK(wp_army_remove_unit(army, 2, &error));
    OK(wp_army_remove_unit(army, 0, &error));
    int32_t index = 0;
    OK(wp_army_add_unit(army, "D", &index, &error));
    ck_assert_int_eq(index, 1);
    ck_assert_int_eq(wpi_unit_at(army, 0)->id, 2);
    ck_assert_int_eq(wpi_unit_at(army, 1)->id, 4);

    OK(wp_army_set_number(army, 1, "id", 4, &error));
    FAILS(wp_army_set_number(army, 1, "id", 2, &error), WP_ERROR_VALUE, "value.repeated");
    OK(wp_army_set_number(army, 1, "id", WPI_MAX_UNIT_ID, &error));
    OK(wp_army_add_unit(army, "E", NULL, &error));
    OK(wp_army_add_unit(army, "F", NULL, &error));
    ck_assert_int_eq(wpi_unit_at(army, 2)->id, 1);
    ck_assert_int_eq(wpi_unit_at(army, 3)->id, 3);
    wp_army_free(army);
}

START_TEST(a_copy_is_independent) {
    wp_army *army = army_of("Host; home=hills", "Spears; tag=t; traits=fly", "Bows", NULL);
    OK(wpi_army_warn(army, &(wp_error){.status = WP_ERROR_VALUE, .line = 7}, &error));
    wp_army *copy = NULL;
    OK(wp_army_copy(army, &copy, &error));
    wp_data *before = army_tree(army);
    wp_army_free(army);
    expect_same(before, army_tree(copy));

    wp_error warning;
    ck_assert_uint_eq(wp_army_warning_count(copy), 1);
    OK(wp_army_warning(copy, 0, &warning, &error));
    ck_assert_int_eq(warning.status, WP_OK);
    ck_assert_int_eq(warning.line, 7);
    FAILS(wp_army_warning(copy, 1, &warning, &error), WP_ERROR_ARGUMENT, "argument.range");
    wp_army_free(copy);
}

START_TEST(limits_hold_on_both_sides) {
    wp_army *army = army_of("Host", "Spears; count=1000", NULL);
    FAILS(wp_army_add_unit(army, "One more", NULL, &error), WP_ERROR_LIMIT, "limit.units");
    char text[WPI_MAX_NAME + 3] = "";
    for (int i = 0; i < WPI_MAX_TRAITS; i++) {
        snprintf(text, sizeof text, "trait %d", i);
        OK(wp_army_set_trait(army, 0, text, 1, &error));
    }
    FAILS(wp_army_set_trait(army, 0, "fly", 1, &error), WP_ERROR_LIMIT, "limit.traits");

    memset(text, 'n', WPI_MAX_NAME);
    text[WPI_MAX_NAME] = ' ';
    OK(wp_army_set_text(army, 0, "name", text, &error));
    FAILS(wp_army_set_trait(army, 1, text, 1, &error), WP_ERROR_LIMIT, "limit.text");
    text[WPI_MAX_NAME] = 'n';
    FAILS(wp_army_set_text(army, 0, "name", text, &error), WP_ERROR_LIMIT, "limit.text");
    FAILS(wp_army_set_text(army, 0, "points", text, &error), WP_ERROR_VALUE, "value.type");
    wp_army_free(army);
}

START_TEST(what_a_rule_lacks_is_named) {
    wp_army *army = army_of("Host", NULL);
    FAILS(wpi_need_units(army, &error), WP_ERROR_MISSING, "army.empty");
    FAILS(wp_army_remove_unit(army, 0, &error), WP_ERROR_ARGUMENT, "argument.range");
    OK(wp_army_add_unit(army, "Spears", NULL, &error));
    OK(wpi_need_units(army, &error));
    FAILS(wpi_unit_lacks(army, 0, "movement", "a race", &error), WP_ERROR_MISSING, "unit.missing");
    AT("units[0].movement");
    SAYS("Spears");
    wp_army_free(army);
}

#define REFUSES_NULL(call) FAILS(call, WP_ERROR_ARGUMENT, "argument.null")

START_TEST(one_value_is_read_by_its_key) {
    static const struct {
        int32_t unit;
        const char *key, *json;
    } cases[] = {{0, "melee.hand", "3"},
                 {0, "traits", "[\"fly\"]"},
                 {0, "movement", "null"},
                 {0, "type", "\"infantry\""},
                 {WP_WHOLE_ARMY, "Home", "\"hills\""}};
    wp_army *army = army_of("A; home=hills", "Foot; melee.hand=3; traits=fly", NULL);
    wp_data *value = NULL;
    for (size_t i = 0; i < COUNT(cases); i++) {
        OK(wp_army_get(army, cases[i].unit, cases[i].key, &value, &error));
        char *json = json_of(value);
        ck_assert_str_eq(json, cases[i].json);
        wp_text_free(json);
        wp_data_free(value);
    }
    FAILS(wp_army_get(army, 0, "movment", &value, &error), WP_ERROR_VALUE, "value.unknown");
    FAILS(wp_army_get(army, 1, "name", &value, &error), WP_ERROR_ARGUMENT, "argument.range");
    wp_army_free(army);
}
END_TEST

START_TEST(bad_arguments_are_refused) {
    wp_army *army = one_unit();
    wp_army *made = army;
    wp_data *data = NULL;
    wp_error warning;
    REFUSES_NULL(wp_army_new(NULL, &made, &error));
    ck_assert_ptr_null(made);
    REFUSES_NULL(wp_army_new("Host", NULL, &error));
    FAILS(wp_army_new("", &made, &error), WP_ERROR_VALUE, "text.empty");
    REFUSES_NULL(wp_army_copy(NULL, &made, &error));
    REFUSES_NULL(wp_army_copy(army, NULL, &error));
    REFUSES_NULL(wp_army_add_unit(NULL, "A", NULL, &error));
    REFUSES_NULL(wp_army_add_unit(army, NULL, NULL, &error));
    FAILS(wp_army_add_unit(army, "", NULL, &error), WP_ERROR_VALUE, "text.empty");
    REFUSES_NULL(wp_army_remove_unit(NULL, 0, &error));
    REFUSES_NULL(wp_army_set_number(NULL, 0, "points", 1, &error));
    REFUSES_NULL(wp_army_set_text(army, 0, NULL, "1", &error));
    REFUSES_NULL(wp_army_set_trait(NULL, 0, "fly", 1, &error));
    REFUSES_NULL(wp_army_set_trait(army, 0, NULL, 1, &error));
    REFUSES_NULL(wp_army_data(NULL, &data, &error));
    REFUSES_NULL(wp_army_data(army, NULL, &error));
    REFUSES_NULL(wp_army_warning(NULL, 0, &warning, &error));
    REFUSES_NULL(wp_army_warning(army, 0, NULL, &error));
    FAILS(wp_army_set_number(army, 1, "points", 1, &error), WP_ERROR_ARGUMENT, "argument.range");
    FAILS(wp_army_set_trait(army, WP_WHOLE_ARMY, "fly", 1, &error), WP_ERROR_ARGUMENT,
          "argument.range");
    ck_assert_int_eq(wp_army_unit_count(NULL), 0);
    ck_assert_uint_eq(wp_army_warning_count(NULL), 0);
    wp_army_free(army);
}

START_TEST(the_games_own_words_are_taken) {
    wp_army *army = army_of("Host; home=Mountains", "A; melee.hand=3d10; type=Baggage Train",
                            "B; type=heavy cavalry", NULL);
    ck_assert_int_eq(wpi_unit_at(army, 0)->melee.hand, 3);
    ck_assert_int_eq(wpi_unit_at(army, 0)->type, WPI_BAGGAGE);
    ck_assert_int_eq(wpi_unit_at(army, 1)->type, WPI_CAVALRY);
    FAILS(wp_army_set_text(army, 0, "melee.hand", "3d6", &error), WP_ERROR_VALUE, "value.type");
    FAILS(wp_army_set_text(army, 0, "points", "3d10", &error), WP_ERROR_VALUE, "value.type");
    wp_data *result = NULL;
    OK(wp_scouting_factor(NULL, army, "hill", &result, &error));
    ck_assert_str_eq(wp_data_text(result, "terms[0].reason"), "mountain at home, in hills");
    wp_data_free(result);
    wp_army_free(army);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_games_own_words_are_taken);
    tcase_add_test(tests, only_what_was_given_is_written);
    tcase_add_test(tests, every_key_lands_in_its_own_member);
    tcase_add_test(tests, null_makes_a_value_not_given);
    tcase_add_test(tests, numbers_stop_at_the_ends_of_their_ranges);
    tcase_add_loop_test(tests, a_bad_value_is_named_and_changes_nothing, 0, COUNT(refused));
    tcase_add_test(tests, flags_take_only_yes_or_no);
    tcase_add_test(tests, traits_keep_their_order_and_set_their_bits);
    tcase_add_test(tests, ids_outlive_other_units);
    tcase_add_test(tests, a_copy_is_independent);
    tcase_add_test(tests, limits_hold_on_both_sides);
    tcase_add_test(tests, what_a_rule_lacks_is_named);
    tcase_add_test(tests, one_value_is_read_by_its_key);
    tcase_add_test(tests, bad_arguments_are_refused);
}
