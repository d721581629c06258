/* Turns of melee in a battle: the report, real dice, consolidation, pausing and modifiers. */
#include "melee/arena.h"
#include "melee/example.h"

static wp_scenario *celts_and_romans(void) {
    return duel("Warband" BATTALION(6, 3) "; melee.hand=3; melee.defence=5; melee.command=2; "
                                          "melee.presence=1",
                "Cohort" BATTALION(6, 3) "; melee.hand=3; melee.command=2");
}

static void expect_the_example(wp_battle *battle) {
    ck_assert_str_eq(text_at(told(battle, "attack", 0), "text"),
                     "Warband (A1) attacked in file 1 at 6+ and rolled 3, 6, 8: 2 successes.");
    ck_assert_str_eq(
        text_at(told(battle, "casualty_test", 0), "text"),
        "Cohort (B1) tested in file 1 at 7+ for 2 successes and rolled 2, 6: the company fell.");
    IS(told(battle, "attack", 3), "dice", "[3,6,9]");
    IS(told(battle, "attack", 3), "file", "1");
    IS(told(battle, "casualty_test", 3), "needs", "8");
    IS(told(battle, "rout_test", 1), "unit", "A1");
    IS(told(battle, "rout_test", 2), "file", "2");
    SHOWS(battle, "melee.units[0].files", "[1,2]");
    SHOWS(battle, "melee.units[1].files", "[2,3]");

    IS(wp_battle_prompt(battle, WP_REFEREE), "unit", "A1");
    follow_suggestions(battle);
    IS(told(battle, "consolidation", 0), "moves", "[{from:null,to:3}]");
    IS(told(battle, "consolidation", 1), "moves", "[{from:null,to:1}]");
    SHOWS(battle, "melee.last.companies", "[5,5]");
    wp_battle_free(battle);
}

START_TEST(celts_and_romans_lose_one_company_each) {
    wp_battle *battle = arena(celts_and_romans(), SCRIPT(EXAMPLE_PRESENCE, EXAMPLE_TURN));
    engage(battle, "A1", "B1");
    OK(wp_battle_fight(battle, "A1", 1, WP_NOBODY, &error));
    expect_the_example(battle);
}
END_TEST

/* Enters the next handful, and gives the side that was asked for it. */
static char enter(wp_battle *battle, const int32_t **faces) {
    const wp_data *prompt = wp_battle_prompt(battle, WP_REFEREE);
    int side = int_at(prompt, "side");
    size_t count = (size_t)int_at(prompt, "count");
    wp_answer *answer = NULL;
    OK(wp_answer_new(&answer, &error));
    OK(wp_answer_begin(answer, prompt, &error));
    OK(wp_answer_dice(answer, *faces, count, &error));
    OK(wp_battle_answer(battle, side, answer, &error));
    wp_answer_free(answer);
    *faces += count;
    return side ? 'R' : 'C';
}

START_TEST(real_dice_are_asked_for_a_handful_at_a_time) {
    static const int32_t example[] = {EXAMPLE_PRESENCE, EXAMPLE_TURN};
    const int32_t *faces = example;
    wp_dice *dice = NULL;
    OK(wp_dice_new_physical(&dice, &error));
    wp_battle *battle = arena(celts_and_romans(), dice);
    OK(wp_battle_charge(battle, "A1", "B1", 0, &error));
    ck_assert_int_eq(enter(battle, &faces), 'R');
    OK(reply(battle, "stand"));
    OK(wp_battle_fight(battle, "A1", 1, WP_NOBODY, &error));

    char order[32] = "";
    for (size_t i = 0; faces < example + COUNT(example); i++) {
        if (i == 1)
            ck_assert_ptr_nonnull(strstr(text_at(wp_battle_prompt(battle, 1), "text"),
                                         "casualty test in file 1 of Cohort (B1), at 7+"));
        ck_assert_int_eq(told(battle, "casualty_test", 0) != NULL, i >= 2);
        order[i] = enter(battle, &faces);
    }
    ck_assert_str_eq(order, "CRCCRRCRRCCCRR");
    expect_the_example(battle);
}
END_TEST

/* On four files, A1 loses files 1 and 2 and B1 file 4. A1 has one in the rear, and B1 none. */
static wp_battle *ragged_line(void) {
    wp_scenario *scenario = duel("Warband" BATTALION(5, 4), "Cohort" BATTALION(4, 4));
    house_rule(scenario, "melee.rout", "off");
    wp_battle *battle = arena(scenario, SCRIPT(1, 1, 1, 6, 1, 6, 1, 6, 1, 1, 1, 1, 1));
    engage(battle, "A1", "B1");
    OK(wp_battle_fight(battle, "B1", 1, WP_NOBODY, &error));
    return battle;
}

START_TEST(the_suggested_move_engages_all_that_it_can) {
    wp_battle *battle = ragged_line();
    const wp_data *prompt = wp_battle_prompt(battle, 0);
    IS(prompt, "question", "consolidate");
    IS(prompt, "items[0].default", "rear");
    IS(prompt, "items[1].default", "F4");
    OK(reply(battle, ""));
    ck_assert_str_eq(text_at(told(battle, "consolidation", 0), "text"),
                     "Warband (A1) consolidated: from the rear to file 1, from file 4 to file 2.");
    ck_assert_ptr_null(wp_battle_prompt(battle, WP_REFEREE));
    SHOWS(battle, "melee.units[0].files", "[1,2,3]");
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_player_may_move_otherwise_but_each_company_once) {
    wp_battle *battle = ragged_line();
    FAILS(reply(battle, "F1=F4"), WP_ERROR_ILLEGAL, "melee.moved_twice");
    FAILS(reply(battle, "F2=rear"), WP_ERROR_ILLEGAL, "melee.rear_empty");
    ck_assert_int_ne(reply(battle, "F2=F3"), WP_OK); /* it is engaged */
    OK(reply(battle, "F1=empty F2=empty"));
    IS(wp_battle_prompt(battle, 1), "items[0].default", "F1");
    OK(reply(battle, "F4=empty"));

    OK(wp_battle_fight(battle, "A1", 1, 1, &error)); /* only file 3 is engaged */
    IS(told(battle, "attack", 8), "unit", "B1");
    IS(told(battle, "attack", 9), "file", "3");
    ck_assert_ptr_null(told(battle, "attack", 10));
    IS(wp_battle_prompt(battle, WP_REFEREE), "unit", "B1");
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_melee_ends_when_no_file_is_engaged) {
    wp_battle *battle =
        arena(duel("Warband" BATTALION(1, 1), "Cohort" BATTALION(2, 1)), SCRIPT(6, 1, 1));
    engage(battle, "A1", "B1");
    OK(wp_battle_fight(battle, "A1", 0, WP_NOBODY, &error));
    OK(reply(battle, "F1=empty"));
    SHOWS(battle, "melee.last",
          "{charger:A1,target:B1,companies:[1,1],turns:1,fled:false,winner:null,"
          "outcome:unfinished,over:true}");
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_whole_battalion_tests_in_file_order_and_then_from_the_rear) {
    wp_scenario *scenario = duel("Warband" BATTALION(2, 2), "Cohort" BATTALION(4, 2));
    house_rule(scenario, "melee.rout", "battalion");
    wp_battle *battle = arena(scenario, SCRIPT(6, 1, 1, 1, 1, 6, 5, 6));
    engage(battle, "A1", "B1");
    OK(wp_battle_fight(battle, "A1", 1, WP_NOBODY, &error));
    IS(told(battle, "rout_test", 0), "file", "2");
    IS(told(battle, "rout_test", 1), "file", "null");
    IS(told(battle, "melee_losses", 0), "routed", "1");
    SHOWS(battle, "melee.units[1].files", "[2]");
    SHOWS(battle, "melee.units[1].rear", "1");
    wp_battle_free(battle);
}
END_TEST

START_TEST(paused_melees_go_on_in_any_order_and_losses_stay) {
    wp_scenario *scenario =
        scenario_between(army_of("Celts", "Warband; count=2" BATTALION(2, 1), NULL),
                         army_of("Romans", "Cohort; count=2" BATTALION(2, 1), NULL));
    wp_battle *battle = arena(scenario, SCRIPT(6, 1, 1, 6, 1, 1, 1, 2, 1, 6, 1));
    engage(battle, "A1", "B1");
    engage(battle, "B2", "A2");
    OK(wp_battle_fight(battle, "A2", 1, WP_NOBODY, &error));
    follow_suggestions(battle);
    OK(wp_battle_fight(battle, "A1", 1, WP_NOBODY, &error));
    follow_suggestions(battle);
    OK(wp_battle_fight(battle, "B1", 0, WP_NOBODY, &error));
    IS(told(battle, "melee_turn", 2), "side", "1");
    IS(told(battle, "melee_ended", 0), "companies", "[2,0]");
    SHOWS(battle, "units[2].status", "destroyed");

    OK(wp_battle_disengage(battle, "A2", &error));
    engage(battle, "A2", "B2");
    IS(told(battle, "charge", 2), "companies", "[1,2]");
    wp_army *romans = NULL;
    OK(wp_battle_army(battle, 1, &romans, &error));
    ck_assert_int_eq(wp_army_unit_count(romans), 1);
    wp_army_free(romans);
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_modifier_replaces_its_like_and_lasts_its_time) {
    wp_battle *battle = arena(duel("Warband" BATTALION(1, 1), "Cohort" BATTALION(1, 1)),
                              SCRIPT(1, 1, 1, 1, 1, 1, 1, 1));
    FAILS(wp_battle_modify(battle, "A1", "hands", 1, WP_FOR_TURN, &error), WP_ERROR_VALUE,
          "value.unknown");
    ck_assert_int_ne(wp_battle_modify(battle, "A1", "hand", 101, WP_FOR_TURN, &error), WP_OK);
    OK(wp_battle_modify(battle, "A1", "hand", 5, WP_FOR_MELEE, &error));
    OK(wp_battle_modify(battle, "A1", "hand", 1, WP_FOR_MELEE, &error));
    engage(battle, "A1", "B1");
    OK(wp_battle_modify(battle, "A1", "hand", 2, WP_FOR_TURN, &error));
    OK(wp_battle_fight(battle, "A1", 2, 0, &error));
    IS(told(battle, "attack", 0), "dice", "[1,1,1,1]");
    IS(told(battle, "attack", 2), "dice", "[1,1]");
    SHOWS(battle, "melee.units[0].modifiers", "[{key:hand,change:1,duration:melee}]");
    OK(wp_battle_modify(battle, "A1", "test", -1, WP_FOR_TURN, &error));
    OK(wp_battle_disengage(battle, "A1", &error));
    SHOWS(battle, "melee.units[0].modifiers", "[]");
    wp_battle_free(battle);
}
END_TEST

START_TEST(the_most_turns_count_from_the_charge) {
    wp_scenario *scenario = duel("Warband" BATTALION(1, 1), "Cohort" BATTALION(1, 1));
    house_rule(scenario, "melee.most_turns", "2");
    wp_battle *battle = arena(scenario, SCRIPT(1, 1, 1, 1));
    engage(battle, "A1", "B1");
    OK(wp_battle_fight(battle, "A1", 1, 0, &error));
    OK(wp_battle_fight(battle, "A1", 0, 0, &error));
    IS(told(battle, "melee_ended", 0), "turns", "2");
    IS(told(battle, "melee_ended", 0), "outcome", "unfinished");
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_turn_that_runs_out_of_dice_changes_nothing) {
    wp_dice *dice = SCRIPT(6, 1);
    wp_scenario *scenario = duel("Warband" BATTALION(1, 1), "Cohort" BATTALION(1, 1));
    wp_battle *battle = NULL;
    OK(wp_battle_new(scenario, dice, &battle, &error));
    engage(battle, "A1", "B1");
    size_t events = wp_battle_event_count(battle, 0);
    FAILS(wp_battle_fight(battle, "A1", 0, WP_NOBODY, &error), WP_ERROR_DICE, "dice.exhausted");
    SAYS("the attack in file 1 of Cohort (B1)");
    ck_assert_uint_eq(wp_battle_event_count(battle, 0), events);
    OK(wp_dice_append(dice, (const int32_t[]){1}, 1, &error));
    OK(wp_battle_fight(battle, "A1", 0, WP_NOBODY, &error));
    SHOWS(battle, "melee.last.winner", "0");
    wp_scenario_free(scenario);
    wp_dice_free(dice);
    wp_battle_free(battle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, celts_and_romans_lose_one_company_each);
    tcase_add_test(tests, real_dice_are_asked_for_a_handful_at_a_time);
    tcase_add_test(tests, the_suggested_move_engages_all_that_it_can);
    tcase_add_test(tests, a_player_may_move_otherwise_but_each_company_once);
    tcase_add_test(tests, a_melee_ends_when_no_file_is_engaged);
    tcase_add_test(tests, a_whole_battalion_tests_in_file_order_and_then_from_the_rear);
    tcase_add_test(tests, paused_melees_go_on_in_any_order_and_losses_stay);
    tcase_add_test(tests, a_modifier_replaces_its_like_and_lasts_its_time);
    tcase_add_test(tests, the_most_turns_count_from_the_charge);
    tcase_add_test(tests, a_turn_that_runs_out_of_dice_changes_nothing);
}
