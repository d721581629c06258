#include "model/trees.h"

#define MELEE(companies, frontage, hand, defence, command)                                         \
    "{'companies':" #companies ",'frontage':" #frontage ",'hand':" #hand ",'defence':" #defence    \
    ",'command':" #command

/* Worked by hand from docs/estimates.md. */
static const struct {
    const char *unit, *movement, *melee;
} worked[] = {
    {"Spears; size=regiment; defence=3; profile.melee=4; profile.attacks=15; profile.rout=15", "5",
     MELEE(5, 3, 3, 5, 2) "}"},
    {"Knights; type=cavalry; size=regiment; defence=5; profile.melee=3; profile.attacks=16; "
     "profile.rout=16; traits=Thunderous Charge",
     "8", MELEE(6, 3, 4, 7, 2) "}"},
    {"Lancers; type=cavalry; profile.melee=4; profile.attacks=18; traits=Thunderous Charge", "8",
     MELEE(6, 3, 4, 6, 2) "}"},
    {"Bows; size=horde; profile.melee=6; profile.ranged=5; profile.attacks=20; profile.rout=21",
     "5", MELEE(8, 4, 1, 6, 2) ",'missile':4}"},
    {"Ox; type=monster; defence=5; profile.melee=4; profile.attacks=9.5; profile.rout=18", "6",
     MELEE(2, 2, 6, 7, 3) "}"},
    {"Lord; size=single; profile.melee=3; profile.attacks=5; profile.rout=15; "
     "traits=Crushing Strength, fly",
     "10", MELEE(1, 1, 8, 6, 5) "}"},
    {"Witch; profile.attacks=1; profile.rout=11; traits=individual, fireball", "5",
     MELEE(1, 1, 5, 6, 3) ",'missile':8}"},
    {"Sling; type=war_engine; profile.ranged=5; profile.attacks_text=*", "5",
     MELEE(1, 1, 1, 6, 3) ",'missile':12}"},
    {"Carts; type=baggage", "5", MELEE(1, 1, 1, 6, 2) "}"},
    {"Nameless", "5", MELEE(6, 3, 2, 6, 2) "}"},
    {"Most; size=single; defence=10; range=1; profile.melee=1; profile.attacks=1000; "
     "profile.rout=100",
     "5", MELEE(1, 1, 100, 10, 48) ",'missile':100}"},
    {"Least; defence=1; profile.melee=10; profile.attacks=0; profile.rout=1", "5",
     MELEE(1, 1, 1, 3, 2) "}"},
    {"Part; movement=0; melee.companies=2; melee.command=7; melee.missile=0; range=24", "0",
     MELEE(2, 2, 4, 6, 7) ",'missile':0}"},
};

START_TEST(the_formula_is_the_manuals) {
    wp_army *army = army_of("Host", worked[_i].unit, NULL);
    OK(wp_army_estimate(army, &error));
    expect_army(army, "units[0].movement", worked[_i].movement);
    expect_army(army, "units[0].melee", worked[_i].melee);
    wp_army_free(army);
}

START_TEST(an_army_says_what_is_estimated_and_warns_once) {
    wp_army *army =
        army_of("Host", "Drake; type=monster; movement=7; melee.hand=2; traits=Breath Attack",
                "Cohort; movement=4; range=9; melee.companies=6; melee.hand=3; melee.defence=6; "
                "melee.command=2",
                NULL);
    OK(wp_army_estimate(army, &error));
    expect_army(army, "units[0].estimated",
                "['range','melee.companies','melee.frontage','melee.defence','melee.command',"
                "'melee.missile']");
    expect_army(army, "units[0].range", "12");
    expect_army(army, "units[0].melee.hand", "2");
    expect_army(army, "units[1].melee", "{'companies':6,'hand':3,'defence':6,'command':2}");

    wp_data *once = army_tree(army);
    OK(wp_army_estimate(army, &error));
    expect_same(once, army_tree(army));
    wp_error warning;
    ck_assert_uint_eq(wp_army_warning_count(army), 1);
    OK(wp_army_warning(army, 0, &warning, &error));
    ck_assert_str_eq(warning.code, "unit.estimated");
    ck_assert_ptr_nonnull(strstr(warning.message, "for 1 unit,"));
    wp_army_free(army);
}

/* The chance that the first of two units beats the second, when one of them wins. */
static double chance_in_duel(const char *first, const char *second) {
    wp_army *army = army_of("Host", first, second, NULL);
    wp_melee *melee = NULL;
    wp_data *odds = NULL;
    OK(wp_army_estimate(army, &error));
    OK(wp_melee_new(NULL, &melee, &error));
    for (int32_t side = 0; side < 2; side++)
        OK(wp_melee_set_unit(melee, side, army, side, &error));
    OK(wp_melee_odds(melee, 0, &odds, &error));
    double chance =
        number_at(odds, "win[0]") / (number_at(odds, "win[0]") + number_at(odds, "win[1]"));
    wp_data_free(odds);
    wp_melee_free(melee);
    wp_army_free(army);
    return chance;
}

static const char *const worse_and_better[][2] = {
    {"U; defence=4", "U; defence=5"},
    {"U; profile.melee=5", "U; profile.melee=3"},
    {"U; profile.attacks=10", "U; profile.attacks=20"},
    {"U; profile.rout=14", "U; profile.rout=16"},
    {"U; size=troop", "U; size=regiment"},
    {"U; size=regiment", "U; size=horde"},
    {"U; size=horde", "U; size=legion"},
    {"U; size=single", "U; type=monster"},
    {"U; type=war_engine", "U; size=troop"},
    {"U; type=baggage", "U; size=troop"},
};

START_TEST(a_better_unit_wins_more) {
    ck_assert_double_lt(chance_in_duel(worse_and_better[_i][0], worse_and_better[_i][1]), 0.45);
}

/* The value of a key of A1 in a battle in rounds that is loaded from a record. */
static int loaded_value(const char *record, const char *key) {
    wp_battle *battle = NULL;
    wp_data *unit = NULL;
    OK(wp_battle_load(record, strlen(record), NULL, &battle, &error));
    OK(wp_battle_unit(battle, WP_REFEREE, "A1", &unit, &error));
    int value = int_at(unit, key);
    wp_data_free(unit);
    wp_battle_free(battle);
    return value;
}

START_TEST(a_record_keeps_the_estimates_that_it_was_played_with) {
    wp_army *army = army_of("Host", "Spears", NULL);
    wp_scenario *scenario = NULL;
    wp_dice *dice = seeded_dice("estimates", 0);
    wp_battle *battle = NULL;
    char *record = NULL;
    OK(wp_scenario_new(&scenario, &error));
    OK(wp_scenario_set(scenario, "preset", "kings-of-war", &error));
    OK(wp_scenario_set(scenario, "hex", "moorland", &error));
    OK(wp_scenario_set(scenario, "methods.rounds", "table", &error));
    for (int32_t side = 0; side < 2; side++)
        OK(wp_scenario_set_army(scenario, side, army, &error));
    OK(wp_battle_new(scenario, dice, &battle, &error));
    OK(wp_battle_save(battle, &record, &error));
    wp_data *data = NULL;
    OK(wp_data_read_json(record, strlen(record), &data, &error));
    expect_json(data, "setup.armies[0].units[0].melee", MELEE(6, 3, 2, 6, 2) "}");
    ck_assert_uint_eq(wp_data_count(data, "setup.armies[0].units[0].estimated"), 6);
    ck_assert_int_eq(loaded_value(record, "melee.hand"), 2);
    wp_data_free(data);
    wp_text_free(record);
    wp_battle_free(battle);
    wp_dice_free(dice);
    wp_scenario_free(scenario);
    wp_army_free(army);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_formula_is_the_manuals, 0, COUNT(worked));
    tcase_add_test(tests, an_army_says_what_is_estimated_and_warns_once);
    tcase_add_loop_test(tests, a_better_unit_wins_more, 0, COUNT(worse_and_better));
    if (wp_has_feature("json"))
        tcase_add_test(tests, a_record_keeps_the_estimates_that_it_was_played_with);
}
