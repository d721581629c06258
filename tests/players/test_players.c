/* The computer's players, through the public calls. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/game.h"

static const char *const players[] = {"player=random", "player=quick", "player=strong; effort=6"};

static const char *const methods[] = {
    "preset=kings-of-war; hex=moorland; methods.rounds=table; rules.rounds.count=3",
    "preset=realm-of-chaos; hex=moorland; methods.terrain=bids; methods.rounds=table; "
    "rules.rounds.count=2; victory=markers",
    "preset=age-of-magic; hex=moorland; methods.rounds=table; rules.rounds.count=2; "
    "victory=centre"};

static const char *const secret_questions[][2] = {
    {"preset=fall-of-rome", "choose_tactic"},
    {"preset=age-of-magic; hex=moorland", "post_units"},
    {"preset=realm-of-chaos; hex=moorland", "sort_forces"},
    {"preset=realm-of-chaos; hex=moorland; methods.terrain=bids", "bid_terrain"}};

static wp_dice *stream(uint64_t number) {
    return seeded_dice("players", number);
}

static wp_scenario *small(const char *options) {
    return scenario_of(host_of("Reds", 4), host_of("Blues", 4), options);
}

/* The final advice, reached in slices of so many playouts. For wp_data_free(). */
static wp_data *advice_of(const wp_battle *battle, int32_t side, const char *options, int slice) {
    wp_data *tree = tree_of(options);
    wp_adviser *adviser = NULL;
    wp_data *advice = NULL;
    OK(wp_adviser_new(battle, wp_battle_prompt(battle, side), tree, &adviser, &error));
    do {
        wp_data_free(advice);
        OK(wp_adviser_think(adviser, slice, &advice, &error));
    } while (number_at(advice, "left") > 0);
    wp_adviser_free(adviser);
    wp_data_free(tree);
    return advice;
}

static void expect_same_tree(const wp_data *a, const wp_data *b) {
    char *texts[2] = {NULL, NULL};
    OK(wp_data_write_json(a, 0, &texts[0], &error));
    OK(wp_data_write_json(b, 0, &texts[1], &error));
    ck_assert_str_eq(texts[0], texts[1]);
    wp_text_free(texts[0]);
    wp_text_free(texts[1]);
}

static void follow(wp_battle *battle, int32_t side, const wp_data *advice) {
    wp_answer *answer = NULL;
    OK(wp_answer_new(&answer, &error));
    OK(wp_answer_from_data(answer, wp_data_get(advice, "answer"), &error));
    OK(wp_battle_answer(battle, side, answer, &error));
    wp_answer_free(answer);
}

static wp_status delegate(wp_battle *battle, int32_t side, const char *options) {
    char step[300];
    snprintf(step, sizeof step,
             "do=delegate; side=%d; stages[0]=scouting; stages[1]=terrain; stages[2]=deployment; "
             "stages[3]=rounds; %s",
             (int)side, options);
    return take_step(battle, step);
}

/* A copy has other dice, and guesses in place of the enemy's secrets. */
START_TEST(an_answer_is_legal_and_depends_on_no_secret_no_die_and_no_slicing) {
    char options[80];
    snprintf(options, sizeof options, "%s; key=ours", players[_i % 3]);
    wp_battle *battle = started(small(methods[_i / 3]), stream(1));
    uint64_t asked = 0;
    while (wp_battle_prompt(battle, WP_REFEREE)) {
        int32_t side = wp_battle_prompt(battle, asked % 2) ? asked % 2 : 1 - asked % 2;
        wp_dice *dice = stream(100 + asked++);
        wp_battle *copy = NULL;
        OK(wp_battle_copy(battle, side, dice, &copy, &error));
        wp_data *advice = advice_of(battle, side, options, INT32_MAX);
        wp_data *other = advice_of(copy, side, options, 5);
        expect_same_tree(advice, other);
        ck_assert_uint_gt(strlen(wp_data_text(advice, "why")), 10);
        follow(battle, side, advice);
        wp_data_free(advice);
        wp_data_free(other);
        wp_battle_free(copy);
        wp_dice_free(dice);
    }
    ck_assert_uint_gt(asked, 12);
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_trial_is_the_battle_on_its_stream_with_any_players) {
    wp_scenario *scenario = small(methods[_i]);
    wp_data *both =
        tree_of("both[0].player=random; both[1].player.rounds=strong; both[1].effort=6");
    for (uint64_t k = 0; k < 3; k++) {
        wp_data *counts = NULL;
        OK(wp_scenario_simulate_with(scenario, wp_data_get(both, "both"), "players", 7, k, 1,
                                     &counts, &error));
        wp_battle *battle = battle_of(small(methods[_i]), stream(k));
        OK(delegate(battle, 0, "player=random"));
        OK(delegate(battle, 1, "player.rounds=strong; effort=6"));
        OK(wp_battle_start(battle, WP_STAGE_ALL, &error));
        wp_data *view = view_of(battle, WP_REFEREE);
        ck_assert_ptr_nonnull(wp_data_text(view, "result.reason"));
        ck_assert_int_eq(wp_data_number(view, "result.winner", -1) == 1,
                         (int)number_at(counts, "victories[1]"));
        double lost = 0;
        wp_data *first = NULL;
        wp_battle *fresh = battle_of(small(methods[_i]), stream(k));
        first = view_of(fresh, WP_REFEREE);
        for (size_t u = 0; u < wp_data_count(view, "units"); u++)
            lost += number_at(wp_data_at(wp_data_get(first, "units"), u), "companies") -
                    number_at(wp_data_at(wp_data_get(view, "units"), u), "companies");
        ck_assert_double_eq(lost, number_at(counts, "companies_lost[0]") +
                                      number_at(counts, "companies_lost[1]"));
        wp_data_free(first);
        wp_data_free(view);
        wp_data_free(counts);
        wp_battle_free(fresh);
        wp_battle_free(battle);
    }
    wp_data_free(both);
    wp_scenario_free(scenario);
}
END_TEST

static wp_battle *at_a_secret(int question, wp_dice *dice) {
    wp_army *armies[2];
    for (int side = 0; side < 2; side++)
        armies[side] = question == 0 ? legion("Legion", 3, 3000) : host_of("Host", 16);
    wp_battle *battle =
        started(scenario_of(armies[0], armies[1], secret_questions[question][0]), dice);
    play_until(battle, secret_questions[question][1]);
    return battle;
}

static void expect_advice(const wp_battle *battle, const char *options, const wp_data *expected) {
    wp_data *advice = advice_of(battle, 0, options, INT32_MAX);
    expect_same_tree(expected, advice);
    wp_data_free(advice);
}

/* With the system's dice, the key is the system's too, and a record must keep it. */
START_TEST(a_mixed_answer_survives_asking_twice_the_enemys_answer_undo_and_saving) {
    const char *options = players[_i % 2];
    wp_dice *dice = NULL;
    OK(_i / 2 % 2 ? wp_dice_new_system(&dice, &error)
                  : wp_dice_new_seeded("a", 1, 0, &dice, &error));
    wp_battle *battle = at_a_secret(_i / 4, dice);
    wp_data *advice = advice_of(battle, 0, options, 1);
    expect_advice(battle, options, advice);

    follow(battle, 0, advice);
    OK(wp_battle_undo(battle, 0, &error));
    wp_data *again = advice_of(battle, 0, options, 1);
    OK(wp_data_set_number(advice, "answer.prompt", number_at(again, "answer.prompt"), &error));
    expect_same_tree(advice, again);

    wp_data *theirs = advice_of(battle, 1, players[0], 1);
    follow(battle, 1, theirs);
    expect_advice(battle, options, advice);

    if (wp_has_feature("json")) {
        wp_battle *loaded = loaded_copy(battle);
        expect_advice(loaded, options, advice);
        wp_battle_free(loaded);
    }
    wp_data_free(theirs);
    wp_data_free(again);
    wp_data_free(advice);
    wp_battle_free(battle);
}
END_TEST

/* Side 1 has given its secret. What the referee of a copy sees shows the guess. */
START_TEST(copies_guess_differently) {
    enum { COPIES = 12 };
    wp_battle *battle = at_a_secret(_i, stream(1));
    OK(wp_battle_delegate(battle, 1, WP_STAGE_ALL, &error));
    char *first = NULL;
    int others = 0;
    for (uint64_t k = 0; k < COPIES; k++) {
        wp_dice *dice = stream(100 + k);
        wp_battle *copy = NULL;
        OK(wp_battle_copy(battle, 0, dice, &copy, &error));
        char *seen = view_json(copy, WP_REFEREE);
        others += first && strcmp(first, seen) != 0;
        if (first)
            wp_text_free(seen);
        else
            first = seen;
        wp_battle_free(copy);
        wp_dice_free(dice);
    }
    ck_assert_int_ge(others, COPIES / 4);
    wp_text_free(first);
    wp_battle_free(battle);
}
END_TEST

START_TEST(the_strong_player_beats_the_quick_one) {
    wp_scenario *scenario = small("preset=kings-of-war; hex=moorland; methods.rounds=table");
    wp_data *both =
        tree_of("both[0].player=quick; both[1].player.rounds=strong; both[1].effort=48");
    wp_data *counts = NULL;
    OK(wp_scenario_simulate_with(scenario, wp_data_get(both, "both"), "players", 7, 0, 24, &counts,
                                 &error));
    ck_assert_int_gt(int_at(counts, "victories[1]"), 3 * int_at(counts, "victories[0]") / 2);
    wp_data_free(counts);
    wp_data_free(both);
    wp_scenario_free(scenario);
}
END_TEST

START_TEST(a_refused_delegation_keeps_the_player) {
    wp_battle *battles[2];
    for (int i = 0; i < 2; i++) {
        battles[i] = battle_of(small(methods[0]), stream(1));
        OK(delegate(battles[i], 0, "player=quick"));
        ck_assert(i == 0 || delegate(battles[i], 0, "player=random; effort=0") != WP_OK);
        OK(wp_battle_start(battles[i], WP_STAGE_ALL, &error));
        play_out(battles[i]);
    }
    expect_same(battles[0], battles[1], WP_REFEREE);
    wp_battle_free(battles[0]);
    wp_battle_free(battles[1]);
}
END_TEST

START_TEST(the_enemy_is_not_told_who_plays) {
    wp_battle *plain = battle_of(small(methods[0]), stream(1));
    wp_battle *battle = battle_of(small(methods[0]), stream(1));
    OK(delegate(battle, 0, "player=strong; effort=10000; key=ours"));
    expect_same(plain, battle, 1);
    wp_battle_free(plain);
    wp_battle_free(battle);
}
END_TEST

START_TEST(bad_options_are_refused_by_name) {
    static const char *const bad[][2] = {{"player=clever", "player"},
                                         {"player.rounds=clever", "player.rounds"},
                                         {"player.round=quick", "player.round"},
                                         {"effort=0", "effort"},
                                         {"effort=10001", "effort"},
                                         {"key=1", "key"}};
    wp_battle *battle = battle_of(small(methods[0]), stream(1));
    for (size_t i = 0; i < COUNT(bad); i++) {
        ck_assert_int_ne(delegate(battle, 0, bad[i][0]), WP_OK);
        ck_assert_str_eq(error.path, bad[i][1]);
    }
    wp_battle_free(battle);
}
END_TEST

START_TEST(an_adviser_outlives_its_battle) {
    wp_battle *battle = started(small(methods[0]), stream(1));
    wp_data *options = tree_of(players[2]);
    wp_adviser *adviser = NULL;
    wp_data *advice = NULL;
    OK(wp_adviser_new(battle, play_until(battle, "move"), options, &adviser, &error));
    wp_battle_free(battle);
    OK(wp_adviser_think(adviser, 3, &advice, &error));
    ck_assert_double_eq(number_at(advice, "spent"), 3);
    ck_assert_double_gt(number_at(advice, "left"), 0);
    wp_data_free(advice);
    wp_data_free(options);
    wp_adviser_free(adviser);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, an_answer_is_legal_and_depends_on_no_secret_no_die_and_no_slicing, 0,
                        COUNT(players) * COUNT(methods));
    tcase_add_loop_test(tests, a_trial_is_the_battle_on_its_stream_with_any_players, 0,
                        COUNT(methods));
    tcase_add_loop_test(tests,
                        a_mixed_answer_survives_asking_twice_the_enemys_answer_undo_and_saving, 0,
                        4 * COUNT(secret_questions));
    tcase_add_loop_test(tests, copies_guess_differently, 0, COUNT(secret_questions));
    tcase_add_test(tests, the_strong_player_beats_the_quick_one);
    tcase_add_test(tests, a_refused_delegation_keeps_the_player);
    tcase_add_test(tests, the_enemy_is_not_told_who_plays);
    tcase_add_test(tests, bad_options_are_refused_by_name);
    tcase_add_test(tests, an_adviser_outlives_its_battle);
}
