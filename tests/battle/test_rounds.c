/* Whole battles in rounds, judged by the independent checker. */
#include <stdio.h>

#include "support/checker.h"
#include "support/game.h"
#include "support/random_player.h"

static const char *const scoutings[] = {"factor", "command"};
static const char *const terrains[] = {"draft", "areas", "bids"};
static const char *const deployments[] = {"quota", "secret", "speed"};
static const char *const victories[] = {"destroy", "markers", "centre"};
static const char *const hexes[] = {"forest", "desert", "marsh",   "mountain",
                                    "hills",  "plains", "moorland"};
enum { ALL_MIXTURES = 2 * 3 * 3 * 3, DEPLOYMENTS = 3 };

/* The deployment changes fastest. */
static wp_scenario *mixture(int n, wp_army *a, wp_army *b, const char *table) {
    char options[400];
    (void)snprintf(options, sizeof options,
                   "methods.rounds=table; methods.deployment=%s; methods.terrain=%s; victory=%s; "
                   "methods.scouting=%s; hex=%s; table=%s",
                   deployments[n % 3], terrains[n / 3 % 3], victories[n / 9 % 3],
                   scoutings[n / 27 % 2], hexes[n % 7], table);
    return scenario_of(a, b, options);
}

static wp_battle *begun(const wp_scenario *scenario, int stream) {
    wp_dice *dice = seeded_dice("rounds", (uint64_t)stream);
    wp_battle *battle = NULL;
    OK(wp_battle_new(scenario, dice, &battle, &error));
    OK(wp_battle_start(battle, WP_STAGE_ALL, &error));
    wp_dice_free(dice);
    return battle;
}

/* Frees the battle, and gives how often an event came. */
static int judged(const wp_scenario *scenario, wp_battle *battle, const char *counted) {
    const char *fault = find_fault(scenario, battle);
    if (fault)
        ck_abort_msg("%s", fault);
    int count = count_events(battle, WP_REFEREE, counted);
    wp_battle_free(battle);
    return count;
}

/* Plays with suggested answers, with random ones, and with both in turn. Takes the scenario, and
 * gives how often an event came. */
static int play_three_ways(wp_scenario *scenario, int seed, const char *counted) {
    int count = 0;
    for (int way = 0; way < 3; way++) {
        wp_battle *battle = begun(scenario, 3 * seed + way);
        uint64_t random = (uint64_t)seed;
        while (random_below(&random, 2) < way ? play_one_at_random(battle, &random)
                                              : play_one(battle))
            continue;
        count += judged(scenario, battle, counted);
    }
    wp_scenario_free(scenario);
    return count;
}

START_TEST(every_mixture_and_victory_ends_legally) {
    ck_assert_int_gt(play_three_ways(mixture(_i, dwarfs(), goblins(), "72x48"), _i, "charge"), 0);
}
END_TEST

/* On a deep table the sides of a slanting layout face east and west more than north and south. */
START_TEST(every_layout_ends_legally) {
    static const char *const tables[] = {"72x48 diagonal",   "72x48 corners",  "48x60 diagonal",
                                         "48x60 corners",    "31x25 diagonal", "31x25 corners",
                                         "72x48 short_edges"};
    const char *table = tables[_i / DEPLOYMENTS];
    int n = _i % DEPLOYMENTS + 3 * (_i / DEPLOYMENTS * 4);
    ck_assert_int_gt(play_three_ways(mixture(n, dwarfs(), goblins(), table), _i, "unit_moved"), 0);
}
END_TEST

/* A host's pieces can lie on each other, and on areas that have a kind. */
START_TEST(ground_that_overlaps_ends_legally) {
    static const char *const kinds[] = {"wood", "marsh", "hill", "wall"};
    wp_scenario *scenario = mixture(_i, dwarfs(), goblins(), "48x40");
    wp_field *field = NULL;
    uint64_t random = (uint64_t)_i;
    OK(wp_field_new(48, 40, &field, &error));
    for (size_t i = 0; i < 3 * COUNT(kinds); i++) {
        double x = 12 + random_below(&random, 24);
        double y = 14 + random_below(&random, 12);
        OK(wp_field_add_piece(field, kinds[i / 3], x, y, 0, 0, random_below(&random, 360), &error));
    }
    OK(wp_scenario_set_field(scenario, field, &error));
    wp_field_free(field);
    ck_assert_int_gt(play_three_ways(scenario, _i, "charge"), 0);
}
END_TEST

static wp_army *only(const char *units) {
    return army_of("Odd; home=plains; commander.tactics=2", units, NULL);
}

START_TEST(crowded_and_tiny_tables_end_legally) {
    static const char *const tables[] = {
        "36x26",
        "31x25 diagonal",
        "31x25 corners",
        "26x25",
        "10x10; rules.quota.zone_depth=4; rules.speed.zone_depth=4; rules.speed.flank_gap=0",
        "3x3; rules.quota.zone_depth=1; rules.speed.zone_depth=1; rules.speed.flank_gap=0"};
    static const char mob[] = "Mob; size=horde; movement=5; count=20";
    int n = _i % DEPLOYMENTS + 3 * (_i / DEPLOYMENTS * 4);
    wp_scenario *scenario = mixture(n, only(mob), goblins(), tables[_i / DEPLOYMENTS]);
    int held = play_three_ways(scenario, _i, "unit_held");
    ck_assert(held > 0 || strcmp(deployments[n % 3], "speed") == 0); /* placeholders always fit */
}
END_TEST

START_TEST(armies_of_one_sort_end_legally) {
    static const struct {
        const char *units, *event;
    } sorts[] = {{"Hero; traits=individual,character; movement=6; leadership=8; count=6", "charge"},
                 {"Gun; type=war_engine; movement=0; melee.missile=4; count=6", "volley"},
                 {"Eagle; type=monster; traits=fly; movement=10; count=6", "charge"},
                 {"Cart; type=baggage; movement=3; count=3", "result"}};
    const char *units = sorts[_i / DEPLOYMENTS].units;
    const char *event = sorts[_i / DEPLOYMENTS].event;
    int n = _i % DEPLOYMENTS + 3 * (_i / DEPLOYMENTS * 4);
    ck_assert_int_gt(play_three_ways(mixture(n, only(units), only(units), "48x40"), _i, event), 0);
    ck_assert_int_gt(play_three_ways(mixture(n, only(units), dwarfs(), "48x40"), _i, event), 0);
}
END_TEST

START_TEST(each_of_the_librarys_players_keeps_the_rules) {
    static const char *const steps[] = {
        "do=delegate; side=0; stages[0]=deployment; stages[1]=rounds; player=random",
        "do=delegate; side=0; stages[0]=deployment; stages[1]=rounds; player=strong; effort=2"};
    wp_scenario *scenario = mixture(10 * (_i / 2), dwarfs(), goblins(), "48x40");
    wp_battle *battle = begun(scenario, _i);
    OK(take_step(battle, steps[_i % 2]));
    play_out(battle);
    ck_assert_int_eq(judged(scenario, battle, "result"), 1);
    wp_scenario_free(scenario);
}
END_TEST

/* Events show only what was allowed. This looks for what is wrongly refused too. */
START_TEST(the_checker_and_the_battle_refuse_the_same_moves) {
    wp_scenario *scenario = mixture(_i, dwarfs(), goblins(), "48x40");
    wp_battle *battle = begun(scenario, _i);
    wp_answer *answers[100];
    uint64_t random = (uint64_t)_i;
    int verdicts[2] = {0, 0};
    for (size_t i = 0; i < COUNT(answers); i++)
        answers[i] = answer_of(NULL, "");
    for (int moves = 0; play_one(battle);) {
        const wp_data *prompt = wp_battle_prompt(battle, WP_REFEREE);
        if (!prompt || strcmp(text_at(prompt, "question"), "move") != 0 || moves++ % 10 != 0)
            continue;
        for (size_t i = 0; i < COUNT(answers); i++) {
            random_answer(prompt, &random, answers[i]);
            verdicts[wp_battle_check(battle, int_at(prompt, "side"), answers[i], NULL) == WP_OK]++;
        }
        const char *fault = find_fault_in_verdicts(scenario, battle, answers, COUNT(answers));
        ck_assert_msg(!fault, "%s", fault);
    }
    ck_assert(verdicts[0] > 30 && verdicts[1] > 30);
    for (size_t i = 0; i < COUNT(answers); i++)
        wp_answer_free(answers[i]);
    wp_battle_free(battle);
    wp_scenario_free(scenario);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_mixture_and_victory_ends_legally, 0, ALL_MIXTURES);
    /* The last is short_edges under speed, which is refused. */
    tcase_add_loop_test(tests, every_layout_ends_legally, 0, 7 * DEPLOYMENTS - 1);
    tcase_add_loop_test(tests, ground_that_overlaps_ends_legally, 0, 9);
    tcase_add_loop_test(tests, crowded_and_tiny_tables_end_legally, 0, 6 * DEPLOYMENTS);
    tcase_add_loop_test(tests, armies_of_one_sort_end_legally, 0, 4 * DEPLOYMENTS);
    tcase_add_loop_test(tests, each_of_the_librarys_players_keeps_the_rules, 0, 2 * DEPLOYMENTS);
    tcase_add_loop_test(tests, the_checker_and_the_battle_refuse_the_same_moves, 0, 9);
}
