/* The properties that the resolver's house numbers are chosen for, and the simulator that shows
 * them. */
#include <stdlib.h>

#include "tactics/legions.h"

enum { TRIALS = 2000, SOLDIERS = 3000 };

static wp_data *simulate(const wp_army *a, const char *order_a, const wp_army *b,
                         const char *order_b, uint64_t first, uint64_t trials) {
    wp_data *counts = NULL;
    OK(wp_tactics_simulate(NULL, a, order_a, b, order_b, "balance", 7, first, trials, &counts,
                           &error));
    return counts;
}

/* Seven tenths foot, two tenths archers and a tenth horse. */
static wp_army *mixed_legion(const char *name, int soldiers, int speed) {
    wp_army *army =
        army_of(name, "Foot; brigade.melee=4; brigade.protection=4",
                "Bows; brigade.archery=4; brigade.melee=2; brigade.protection=2",
                "Horse; brigade.charge=16; brigade.melee=7; brigade.protection=4", NULL);
    const int tenths[] = {7, 2, 1};
    for (int32_t i = 0; i < 3; i++)
        OK(wp_army_set_number(army, i, "soldiers", soldiers * tenths[i] / 10.0, &error));
    OK(wp_army_set_number(army, WP_WHOLE_ARMY, "legion.speed", speed, &error));
    return army;
}

/* The mean over the trials of one count, for side 0 with SOLDIERS. */
static double mean_of(const char *path, const char *order, int speed, const char *enemy_order,
                      int enemy_soldiers) {
    wp_army *a = mixed_legion("Romans", SOLDIERS, speed);
    wp_army *b = mixed_legion("Goths", enemy_soldiers, 3);
    wp_data *counts = simulate(a, order, b, enemy_order, 0, TRIALS);
    double mean = number_at(counts, path) / TRIALS;
    wp_data_free(counts);
    wp_army_free(a);
    wp_army_free(b);
    return mean;
}

START_TEST(a_tenth_more_soldiers_win_about_seven_battles_in_ten) {
    ck_assert_double_eq_tol(mean_of("win[1]", "standard", 3, "standard", SOLDIERS), 0.5, 0.04);
    ck_assert_double_eq_tol(mean_of("win[1]", "standard", 3, "standard", SOLDIERS * 11 / 10), 0.7,
                            0.05);
}
END_TEST

START_TEST(no_tactic_is_the_best_reply_to_all) {
    double wins[FIGHTING_TACTICS][FIGHTING_TACTICS];
    double best[FIGHTING_TACTICS] = {0};
    for (int own = 0; own < FIGHTING_TACTICS; own++) {
        for (int enemy = 0; enemy < FIGHTING_TACTICS; enemy++) {
            wins[own][enemy] = mean_of("win[0]", tactics[own], 3, tactics[enemy], SOLDIERS);
            best[enemy] = wins[own][enemy] > best[enemy] ? wins[own][enemy] : best[enemy];
        }
    }
    for (int own = 0; own < FIGHTING_TACTICS; own++) {
        bool far_behind = false;
        for (int enemy = 0; enemy < FIGHTING_TACTICS; enemy++)
            far_behind |= wins[own][enemy] < best[enemy] - 0.2;
        ck_assert_msg(far_behind, "%s is nearly the best reply to everything", tactics[own]);
    }
}
END_TEST

static double wins_against_itself(const wp_army *legion, const char *order, const char *enemy) {
    wp_data *counts = simulate(legion, order, legion, enemy, 0, TRIALS);
    double share = number_at(counts, "win[0]") / TRIALS;
    wp_data_free(counts);
    return share;
}

static const char *const samples[] = {"examples/data/romans.json", "examples/data/goths.json",
                                      "examples/data/celts.json", "examples/data/dwarfs.json",
                                      "examples/data/goblins.json"};

START_TEST(entrenching_beats_surprise_and_is_never_the_best_reply) {
    size_t size = 0;
    char *bytes = read_project_file(samples[_i], &size);
    wp_army *legion = NULL;
    OK(wp_army_read(bytes, size, &legion, &error));
    OK(wp_army_set_number(legion, WP_WHOLE_ARMY, "legion.morale", 80, &error));
    double mean = 0;
    for (int enemy = 0; enemy < FIGHTING_TACTICS; enemy++) {
        double entrenched = wins_against_itself(legion, "missed_turn", tactics[enemy]);
        ck_assert_double_gt(entrenched,
                            wins_against_itself(legion, "no_order", tactics[enemy]) + 0.03);
        bool bettered = false;
        for (int own = 0; own < FIGHTING_TACTICS && !bettered; own++)
            bettered =
                wins_against_itself(legion, tactics[own], tactics[enemy]) > entrenched + 0.01;
        ck_assert_msg(bettered, "entrenching is the best reply to %s", tactics[enemy]);
        mean += entrenched / FIGHTING_TACTICS;
    }
    ck_assert_double_eq_tol(mean, 0.375, 0.02);
    wp_army_free(legion);
    free(bytes);
}
END_TEST

static double share_lost_at_three_to_one(const char *order, int speed) {
    return mean_of("total_lost[0]", order, speed, "standard", 3 * SOLDIERS) / SOLDIERS;
}

START_TEST(a_legion_outnumbered_three_to_one_does_better_by_fleeing) {
    double best_otherwise = 1;
    for (int own = 0; own < FIGHTING_TACTICS; own++) {
        double share = share_lost_at_three_to_one(tactics[own], 3);
        best_otherwise = share < best_otherwise ? share : best_otherwise;
    }
    ck_assert_double_eq_tol(best_otherwise, 0.46, 0.02);
    ck_assert_double_eq_tol(share_lost_at_three_to_one("flee", 4), 0.25, 0.02);
    ck_assert_double_eq_tol(share_lost_at_three_to_one("flee", 5), 0.18, 0.02);
    ck_assert_double_eq_tol(share_lost_at_three_to_one("flee", 6), 0.13, 0.02);
}
END_TEST

static int characters_with(const wp_data *side, const char *fate) {
    int count = 0;
    for (size_t i = 0; i < wp_data_count(side, "characters"); i++)
        count += strcmp(text_at(wp_data_at(wp_data_get(side, "characters"), i), "fate"), fate) == 0;
    return count;
}

static int count_of(const wp_data *counts, const char *key, int side) {
    return int_at(wp_data_at(wp_data_get(counts, key), (size_t)side), NULL);
}

static void counts_one_fight(const wp_data *counts, const wp_data *result, int side) {
    const wp_data *own = wp_data_at(wp_data_get(result, "sides"), (size_t)side);
    ck_assert_int_eq(count_of(counts, "win", side), wp_data_number(result, "winner", -1) == side);
    ck_assert_int_eq(count_of(counts, "retreat", side),
                     wp_data_number(result, "retreat", -1) == side);
    ck_assert_int_eq(count_of(counts, "total_lost", side), int_at(own, "lost"));
    ck_assert_int_eq(count_of(counts, "destroyed", side), int_at(own, "destroyed"));
    ck_assert_int_eq(count_of(counts, "patrol", side), int_at(own, "patrol"));
    ck_assert_int_eq(count_of(counts, "new_leaders", side), int_at(own, "new_leaders"));
    ck_assert_int_eq(count_of(counts, "killed", side), characters_with(own, "killed"));
    ck_assert_int_eq(count_of(counts, "wounded", side), characters_with(own, "wounded"));
    ck_assert_int_eq(count_of(counts, "promoted", side), characters_with(own, "promoted"));
}

START_TEST(trial_k_is_the_fight_on_stream_k) {
    uint64_t state = 2;
    for (uint64_t k = 0; k < 400; k++) {
        wp_army *a = legion_of("Romans", 1 + random_below(&state, k % 2 ? 30 : 1000), 4);
        wp_army *b = legion_of("Goths", 1 + random_below(&state, 1000), 3);
        add_character(a, "Legate", "leader,armour");
        add_character(b, "Chief", "leader");
        const char *order_a = tactics[random_below(&state, COUNT(tactics))];
        const char *order_b = tactics[random_below(&state, FIGHTING_TACTICS)];
        wp_dice *dice = seeded_dice("balance", k);
        wp_data *result = NULL;
        OK(wp_tactics_fight(NULL, a, order_a, b, order_b, dice, &result, &error));
        wp_data *counts = simulate(a, order_a, b, order_b, k, 1);
        counts_one_fight(counts, result, 0);
        counts_one_fight(counts, result, 1);
        ck_assert_int_eq(int_at(counts, "no_battle"), !int_at(result, "plan.battle"));
        ck_assert_int_eq(count_of(counts, "win", 0) + count_of(counts, "win", 1) +
                             int_at(counts, "mutual") + int_at(counts, "no_battle"),
                         1);
        wp_data_free(counts);
        wp_data_free(result);
        wp_dice_free(dice);
        wp_army_free(a);
        wp_army_free(b);
    }
}
END_TEST

START_TEST(ranges_add_up) {
    wp_army *a = legion_of("Romans", SOLDIERS, 3);
    wp_army *b = legion_of("Goths", SOLDIERS, 3);
    add_character(a, "Legate", "leader");
    wp_data *whole = simulate(a, "standard", b, "ensnare", 5, 300);
    wp_data *first = simulate(a, "standard", b, "ensnare", 5, 111);
    wp_data *rest = simulate(a, "standard", b, "ensnare", 116, 189);
    static const char *const paths[] = {"trials",    "win[0]",     "win[1]",     "total_lost[1]",
                                        "killed[0]", "wounded[0]", "promoted[0]"};
    for (size_t i = 0; i < COUNT(paths); i++) {
        ck_assert_int_gt(int_at(whole, paths[i]), 0);
        ck_assert_int_eq(int_at(whole, paths[i]), int_at(first, paths[i]) + int_at(rest, paths[i]));
    }
    wp_data_free(whole);
    wp_data_free(first);
    wp_data_free(rest);
    wp_army_free(a);
    wp_army_free(b);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_tenth_more_soldiers_win_about_seven_battles_in_ten);
    tcase_add_test(tests, no_tactic_is_the_best_reply_to_all);
    tcase_add_test(tests, a_legion_outnumbered_three_to_one_does_better_by_fleeing);
    if (wp_has_feature("json"))
        tcase_add_loop_test(tests, entrenching_beats_surprise_and_is_never_the_best_reply, 0,
                            COUNT(samples));
    tcase_add_test(tests, trial_k_is_the_fight_on_stream_k);
    tcase_add_test(tests, ranges_add_up);
}
