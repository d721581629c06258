/* Battles in rounds, saved and loaded. */
#include "rounds/scene.h"

static wp_scenario *small_battle(const char *deployment) {
    char options[160];
    snprintf(options, sizeof options,
             "preset=kings-of-war; hex=moorland; methods.rounds=table; methods.deployment=%s; "
             "table=48x40",
             deployment);
    return scenario_of(army_of("Red", FOOT "; leadership=8; melee.presence=1; count=2",
                               BOWS "; leadership=8", NULL),
                       army_of("Blue", FOOT "; leadership=8; count=2", BOWS "; leadership=8", NULL),
                       options);
}

START_TEST(a_battle_with_fair_dice_loads) {
    static const char secret[] = "a secret of thirty-two letters..";
    wp_dice *dice = NULL;
    OK(wp_dice_new_fair(secret, strlen(secret), &dice, &error));
    wp_battle *battle = started(small_battle("quota"), dice);
    OK(say(battle, 0, "text heather"));
    OK(say(battle, 1, "text bracken"));
    play_out(battle);
    wp_battle *loaded = loaded_copy(battle);
    ck_assert_int_eq(count_events(loaded, WP_REFEREE, "result"), 1);
    expect_same(battle, loaded, WP_REFEREE);
    wp_battle_free(loaded);
    wp_battle_free(battle);
}
END_TEST

/* Delegated answers are given within an order's call, but are loaded as steps of their own. */
START_TEST(letters_against_a_delegated_enemy_load_the_same) {
    wp_battle *battle =
        started(scenario_of(army_of("Red", FOOT, NULL), army_of("Blue", FOOT, NULL),
                            "methods.scouting=none; methods.terrain=none; methods.deployment=none; "
                            "methods.rounds=table"),
                seeded_dice("letters", (uint64_t)_i));
    OK(wp_battle_delegate(battle, 1, WP_STAGE_ALL, &error));
    send_letter(battle, 0, "end_charges, A1 at 5 2 0, pass, end_shooting");
    send_letter(battle, 0, "end_charges, A1 at 5 3 0, pass, end_shooting, end_shooting");
    ck_assert_str_eq(unit_says(battle, "A1", "y"), "3");
    wp_battle *loaded = loaded_copy(battle);
    expect_same(battle, loaded, WP_REFEREE);
    wp_battle_free(loaded);
    wp_battle_free(battle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_battle_with_fair_dice_loads);
    tcase_add_loop_test(tests, letters_against_a_delegated_enemy_load_the_same, 0, 2);
}
