/* Whole battles, judged by the independent checker. */
#include "support/checker.h"
#include "support/game.h"
#include "support/random_player.h"

/* Plays one, and adds up how often an event came. */
static int play_checked(const wp_scenario *scenario, uint64_t stream, bool at_random,
                        const char *counted) {
    wp_dice *dice = seeded_dice("legal", stream);
    wp_battle *battle = NULL;
    uint64_t random = stream;
    OK(wp_battle_new(scenario, dice, &battle, &error));
    OK(wp_battle_start(battle, WP_STAGE_ALL, &error));
    while (at_random ? play_one_at_random(battle, &random) : play_one(battle))
        continue;
    const char *fault = find_fault(scenario, battle);
    if (fault)
        ck_abort_msg("stream %d: %s", (int)stream, fault);
    int count = count_events(battle, WP_REFEREE, counted);
    wp_battle_free(battle);
    wp_dice_free(dice);
    return count;
}

START_TEST(a_thousand_automatic_battles_are_legal_and_everything_fits) {
    static const char *const hexes[] = {"forest", "desert", "marsh",   "mountain",
                                        "hills",  "plains", "moorland"};
    wp_scenario *scenario = scenario_of(dwarfs(), goblins(), "preset=kings-of-war");
    for (uint64_t stream = 0; stream < 1000; stream++) {
        OK(wp_scenario_set(scenario, "hex", hexes[stream % COUNT(hexes)], &error));
        ck_assert_int_eq(play_checked(scenario, stream, false, "unit_held"), 0);
    }
    wp_scenario_free(scenario);
}
END_TEST

START_TEST(every_mixture_ends_legally_with_suggested_answers) {
    wp_scenario *scenario = game_scenario(_i);
    for (uint64_t stream = 0; stream < 200; stream++)
        ck_assert_int_eq(play_checked(scenario, stream, false, "unit_held"), 0);
    wp_scenario_free(scenario);
}
END_TEST

START_TEST(every_mixture_ends_legally_with_random_answers) {
    wp_scenario *scenario = game_scenario(_i);
    int arrivals = 0;
    for (uint64_t stream = 0; stream < 200; stream++)
        arrivals += play_checked(scenario, stream, true, "force_arrived");
    ck_assert_int_eq(arrivals > 0, _i % 3 == 2);
    wp_scenario_free(scenario);
}
END_TEST

START_TEST(an_army_of_hordes_fits) {
    wp_scenario *scenario = scenario_of(hordes(), hordes(), "preset=kings-of-war; hex=mountain");
    for (uint64_t stream = 0; stream < 100; stream++)
        ck_assert_int_eq(play_checked(scenario, stream, false, "unit_held"), 0);
    wp_scenario_free(scenario);
}
END_TEST

START_TEST(a_table_too_small_for_the_armies_still_ends) {
    static const char *const tables[] = {
        "preset=kings-of-war; hex=forest; table=14x24",
        "preset=kings-of-war; hex=hills; table=5x25", "preset=realm-of-chaos; table=31x24; turns=6",
        "preset=realm-of-chaos; methods.terrain=draft; hex=mountain; table=36x26; turns=6"};
    wp_scenario *scenario = scenario_of(hordes(), goblins(), tables[_i]);
    int held = 0;
    for (uint64_t stream = 0; stream < 20; stream++)
        held += play_checked(scenario, stream, stream % 2, "unit_held");
    ck_assert_int_gt(held, 0);
    wp_scenario_free(scenario);
}
END_TEST

START_TEST(two_hundred_units_a_side_deploy_on_a_large_table) {
    wp_scenario *scenario = scenario_of(host_of("North", 200), host_of("South", 200),
                                        "preset=kings-of-war; hex=plains; table=400x72");
    ck_assert_int_eq(play_checked(scenario, 0, false, "unit_placed"), 400);
    wp_scenario_free(scenario);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_thousand_automatic_battles_are_legal_and_everything_fits);
    tcase_add_loop_test(tests, every_mixture_ends_legally_with_suggested_answers, 0, MIXTURES);
    tcase_add_loop_test(tests, every_mixture_ends_legally_with_random_answers, 0, MIXTURES);
    tcase_add_test(tests, an_army_of_hordes_fits);
    tcase_add_loop_test(tests, a_table_too_small_for_the_armies_still_ends, 0, 4);
    tcase_add_test(tests, two_hundred_units_a_side_deploy_on_a_large_table);
}
