/* Charges in a battle: who may make one, the reaction, and the melees that a scenario lists. */
#include "melee/arena.h"

#define LONE BATTALION(1, 1)

static wp_scenario *two_a_side(void) {
    return scenario_between(
        army_of("Celts", "Warband" BATTALION(2, 1), "Chariots" LONE "; melee.presence=1", "Druid",
                NULL),
        army_of("Romans", "Cohort" LONE, "Archers" BATTALION(2, 1) "; melee.missile=2", NULL));
}

START_TEST(the_reaction_shows_what_is_refused_and_why) {
    wp_battle *battle = arena(two_a_side(), SCRIPT(1));
    OK(wp_battle_charge(battle, "Warband", "Cohort", WP_CHARGE_RETREAT_BLOCKED, &error));
    const wp_data *prompt = wp_battle_prompt(battle, 1);
    IS(prompt, "question", "reaction");
    IS(prompt, "choices", "[{id:stand,label:Stand}]");
    IS(prompt, "refused[0].id", "flee");
    FAILS(reply(battle, "flee"), WP_ERROR_ILLEGAL, "melee.retreat_blocked");
    FAILS(reply(battle, "shoot"), WP_ERROR_ILLEGAL, "melee.no_missiles");
    OK(reply(battle, "stand"));
    ck_assert_ptr_null(wp_battle_prompt(battle, WP_REFEREE));
    SHOWS(battle, "melee.units[0]",
          "{id:A1,companies:2,frontage:1,hand:1,defence:6,command:1,presence:0,missile:0,"
          "modifiers:[],opponent:B1,charged:true,turns:0,line:1,files:[1],rear:1}");
    SHOWS(battle, "melee.units[2].id", "B1"); /* the Druid is no battalion */
    wp_battle_free(battle);
}
END_TEST

START_TEST(fleeing_costs_nothing_and_frees_both) {
    wp_battle *battle = arena(two_a_side(), SCRIPT(5));
    SHOWS(battle, "melee.last", "null");
    OK(wp_battle_charge(battle, "A1", "B1", 0, &error));
    OK(reply(battle, "flee"));
    SHOWS(battle, "melee.last",
          "{charger:A1,target:B1,companies:[2,1],turns:0,fled:true,winner:null,outcome:fled,"
          "over:true}");
    SHOWS(battle, "units[3].fled", "true");

    OK(wp_battle_charge(battle, "A2", "B2", 0, &error));
    IS(told(battle, "presence_test", 0), "passed", "false");
    ck_assert_ptr_null(wp_battle_prompt(battle, WP_REFEREE));
    SHOWS(battle, "melee.last.outcome", "fled");
    engage(battle, "B1", "A1");
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_target_that_fails_with_a_lake_behind_it_is_destroyed) {
    wp_scenario *scenario = two_a_side();
    wp_field *field = NULL;
    OK(wp_field_new(0, 0, &field, &error));
    OK(wp_field_set_area(field, 1, "left", "lake", &error));
    OK(wp_scenario_set_field(scenario, field, &error));
    wp_field_free(field);
    wp_battle *battle = arena(scenario, SCRIPT(5, 5));

    OK(wp_battle_place_in_area(battle, "B2", 1, "right", &error));
    OK(wp_battle_charge(battle, "A2", "B2", 0, &error));
    SHOWS(battle, "melee.last.outcome", "fled");
    OK(wp_battle_place_in_area(battle, "B2", 1, "left", &error));
    OK(wp_battle_charge(battle, "A2", "B2", 0, &error));
    SHOWS(battle, "melee.last.companies", "[1,0]");
    SHOWS(battle, "melee.last.winner", "0");
    FAILS(wp_battle_charge(battle, "A1", "B2", 0, &error), WP_ERROR_ILLEGAL, "melee.unfit");
    SAYS("Archers (B2) cannot fight, because they are destroyed");
    FAILS(wp_battle_modify(battle, "B2", "hand", 1, WP_FOR_TURN, &error), WP_ERROR_ILLEGAL,
          "melee.unfit");
    wp_battle_free(battle);
}
END_TEST

START_TEST(the_suggestion_shoots_and_the_charger_closes_up) {
    wp_battle *battle = arena(two_a_side(), SCRIPT(6, 7, 6));
    OK(wp_battle_charge(battle, "A1", "B2", 0, &error));
    follow_suggestions(battle);
    IS(told(battle, "volley", 0), "successes", "2");
    IS(told(battle, "consolidation", 0), "moves", "[{from:null,to:1}]");
    SHOWS(battle, "melee.last",
          "{charger:A1,target:B2,companies:[1,2],turns:0,fled:false,winner:null,"
          "outcome:unfinished,over:false}");
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_lone_company_is_told_in_the_singular) {
    wp_battle *battle =
        arena(duel("Warband" BATTALION(1, 1), "Cohort" BATTALION(1, 1)), seeded_dice("lone", 0));
    engage(battle, "A1", "B1");
    ck_assert_str_eq(text_at(told(battle, "charge", 0), "text"),
                     "Warband (A1) charged Cohort (B1): 1 company against 1, on 1 file.");
    wp_battle_free(battle);
}
END_TEST

START_TEST(only_free_enemy_battalions_fight) {
    wp_battle *battle = arena(two_a_side(), SCRIPT(1));
    FAILS(wp_battle_charge(battle, "A1", "A2", 0, &error), WP_ERROR_ILLEGAL, "melee.same_side");
    FAILS(wp_battle_charge(battle, "A1", "A1", 0, &error), WP_ERROR_ILLEGAL, "melee.same_side");
    FAILS(wp_battle_charge(battle, "B1", "Druid", 0, &error), WP_ERROR_MISSING, "unit.missing");
    ck_assert_str_eq(error.path, "armies[0].units[2].melee.companies");
    FAILS(wp_battle_modify(battle, "Druid", "hand", 1, WP_FOR_TURN, &error), WP_ERROR_MISSING,
          "unit.missing");
    FAILS(wp_battle_fight(battle, "A1", 0, WP_NOBODY, &error), WP_ERROR_STATE, "melee.none");
    FAILS(wp_battle_disengage(battle, "A1", &error), WP_ERROR_STATE, "melee.none");
    engage(battle, "A1", "B1");
    FAILS(wp_battle_charge(battle, "A1", "B2", 0, &error), WP_ERROR_STATE, "melee.engaged");
    FAILS(wp_battle_charge(battle, "A2", "B1", 0, &error), WP_ERROR_STATE, "melee.engaged");
    ck_assert_str_eq(error.path, "target");
    OK(wp_battle_disengage(battle, "B1", &error));
    SHOWS(battle, "melee.last.over", "true");
    engage(battle, "A1", "B2");
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_unit_that_is_held_off_the_table_cannot_fight) {
    wp_scenario *scenario = duel("Warband" LONE, "Multitude" LONE "; width=100; depth=100");
    OK(wp_scenario_set(scenario, "methods.deployment", "quota", &error));
    OK(wp_scenario_add_melee(scenario, "A1", "B1", 0, 0, &error));
    wp_battle *battle = arena(scenario, seeded_dice("held", 0));
    engage(battle, "A1", "B1");
    OK(wp_battle_start(battle, WP_STAGE_ALL, &error));
    follow_suggestions(battle);
    IS(told(battle, "melee_skipped", 0), "unit", "B1");
    FAILS(wp_battle_fight(battle, "A1", 0, WP_NOBODY, &error), WP_ERROR_ILLEGAL, "melee.unfit");
    OK(wp_battle_disengage(battle, "A1", &error));
    FAILS(wp_battle_charge(battle, "B1", "A1", 0, &error), WP_ERROR_ILLEGAL, "melee.unfit");
    SAYS("not on the table");
    wp_battle_free(battle);
}
END_TEST

static const struct {
    const char *charger, *target, *path;
    wp_status status;
} wrong[] = {{"Warbond", "B1", "melees[1].charger", WP_ERROR_VALUE},
             {"A1", "B9", "melees[1].target", WP_ERROR_VALUE},
             {"A1", "A2", "melees[1]", WP_ERROR_ILLEGAL},
             {"Druid", "B1", "armies[0].units[2].melee.companies", WP_ERROR_MISSING}};

START_TEST(listed_melees_are_checked_before_any_is_fought) {
    wp_scenario *scenario = two_a_side();
    OK(wp_scenario_add_melee(scenario, "A2", "B1", 0, 0, &error));
    OK(wp_scenario_add_melee(scenario, wrong[_i].charger, wrong[_i].target, 0, 0, &error));
    wp_battle *battle = arena(scenario, SCRIPT(1));
    ck_assert_int_eq(wp_battle_start(battle, WP_STAGE_ALL, &error), wrong[_i].status);
    ck_assert_str_eq(error.path, wrong[_i].path);
    ck_assert_ptr_null(told(battle, "charge", 0));
    wp_battle_free(battle);
}
END_TEST

START_TEST(listed_melees_go_on_break_off_or_are_skipped) {
    wp_scenario *scenario = two_a_side();
    OK(wp_scenario_add_melee(scenario, "A1", "B1", 1, 0, &error));
    OK(wp_scenario_add_melee(scenario, "A1", "B1", 1, 0, &error));
    OK(wp_scenario_add_melee(scenario, "A2", "B1", 0, WP_CHARGE_RETREAT_BLOCKED, &error));
    OK(wp_scenario_add_melee(scenario, "A1", "B1", 0, 0, &error));
    OK(wp_scenario_add_melee(scenario, "B2", "A2", 0, 0, &error));
    wp_battle *battle = arena(scenario, SCRIPT(1, 1, 2, 1, 1, 1, 5, 6, 1, 1));
    OK(wp_battle_start(battle, WP_STAGE_ALL, &error));
    follow_suggestions(battle);

    IS(told(battle, "melee_paused", 1), "turns", "2");
    IS(told(battle, "melee_ended", 0), "outcome", "unfinished");
    IS(told(battle, "melee_ended", 1), "companies", "[1,0]");
    IS(told(battle, "melee_skipped", 0), "unit", "B1");
    SHOWS(battle, "melee.last",
          "{charger:B2,target:A2,companies:[2,0],turns:1,fled:false,winner:1,outcome:win,"
          "over:true}");
    wp_battle_free(battle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_reaction_shows_what_is_refused_and_why);
    tcase_add_test(tests, fleeing_costs_nothing_and_frees_both);
    tcase_add_test(tests, a_target_that_fails_with_a_lake_behind_it_is_destroyed);
    tcase_add_test(tests, the_suggestion_shoots_and_the_charger_closes_up);
    tcase_add_test(tests, a_lone_company_is_told_in_the_singular);
    tcase_add_test(tests, only_free_enemy_battalions_fight);
    tcase_add_test(tests, a_unit_that_is_held_off_the_table_cannot_fight);
    tcase_add_loop_test(tests, listed_melees_are_checked_before_any_is_fought, 0, COUNT(wrong));
    tcase_add_test(tests, listed_melees_go_on_break_off_or_are_skipped);
}
