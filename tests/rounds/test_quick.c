/* The quick player, against an enemy that does nothing. */
#include "rounds/scene.h"

#define GUN BOWS "; type=war_engine; width=2"

/* Side 0 takes the suggestions for so many rounds, and side 1 passes. */
static void play_rounds(wp_battle *battle, int rounds) {
    while (count_events(battle, WP_REFEREE, "round_ended") < rounds) {
        const char *question = asked(battle, 1);
        if (strcmp(question, "move") == 0)
            OK(say(battle, 1, "pass"));
        else if (strcmp(question, "charge") == 0)
            OK(say(battle, 1, "end_charges"));
        else
            ck_assert(play_one(battle));
    }
}

static const char *const ways_to_a_fight[] = {"A1 36 6 0, B1 36 34 180",
                                              "A1 36 6 180, B1 36 30 180",
                                              "A1 36 6 0, B1 36 28 180, building 36 16 8 6",
                                              "A1 36 11.5 0, B1 36 24 180, building 36 16 16 6",
                                              "A1 4 6 0, B1 4 26 180, building 5 16 10 4",
                                              "A1 36 6 0, B1 36 30 180, wood 36 18 12 8",
                                              "A1 36 6 0, B1 36 30 180, wall 36 18 30 1"};

START_TEST(it_finds_its_way_to_a_fight) {
    wp_battle *battle = scene(FOOT, FOOT, ways_to_a_fight[_i]);
    play_rounds(battle, 5);
    ck_assert_int_gt(count_events(battle, WP_REFEREE, "melee_turn"), 0);
    wp_battle_free(battle);
}
END_TEST

static const char *const ways_to_a_shot[] = {"A1 36 4 180, B1 36 40 180",
                                             "A1 36 4 0, B1 36 40 180, building 36 9 8 4",
                                             "A1 36 4 0, B1 36 40 180, wood 36 14 12 6"};

START_TEST(a_gun_finds_a_field_of_fire_and_keeps_it) {
    wp_battle *battle = scene(GUN, FOOT, ways_to_a_shot[_i]);
    play_rounds(battle, 6);
    ck_assert_int_ge(count_events(battle, WP_REFEREE, "unanswered_attack"), 4);
    wp_battle_free(battle);
}
END_TEST

START_TEST(it_turns_its_front_to_an_enemy_that_could_charge_it) {
    wp_battle *battle = scene(FOOT, FOOT "; melee.hand=4", "A1 36 24 0, B1 36 16 0");
    play_one(battle);
    ck_assert_str_eq(asked(battle, 1), "charge");
    ck_assert_str_eq(
        text_at(with_id(wp_battle_prompt(battle, 1), "choices", "charge:B1:A1"), "face"), "front");
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_second_unit_takes_the_flank) {
    wp_battle *battle =
        scene_with(army_of("Red", FOOT "; count=2", NULL), army_of("Blue", FOOT, NULL),
                   "A1 36 16 0, A2 36 12 0, B1 36 24 180", "");
    play_rounds(battle, 3);
    ck_assert_int_eq(count_events(battle, WP_REFEREE, "charge"), 2);
    wp_battle_free(battle);
}
END_TEST

/* Three melees stand side by side, with A4 behind the middle one. */
START_TEST(a_spare_unit_goes_round_a_line_of_melees) {
    wp_battle *battle = scene_with(
        army_of("Red", FOOT "; count=4; width=8", NULL),
        army_of("Blue", FOOT "; count=3; width=8", NULL),
        "A1 28 20 0, A2 36 20 0, A3 44 20 0, A4 36 17 0, B1 28 24 180, B2 36 24 180, B3 44 24 180",
        "");
    play_rounds(battle, 6);
    ck_assert_int_eq(count_events(battle, WP_REFEREE, "charge"), 4);
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_deep_queue_at_the_edge_all_comes_on) {
    wp_army *armies[2];
    for (int side = 0; side < 2; side++)
        armies[side] =
            army_of("Horde", FOOT "; count=12; width=8; depth=4", BOWS "; count=6; depth=3",
                    FOOT "; count=2; type=cavalry; movement=9", NULL);
    wp_battle *battle = started(scenario_of(armies[0], armies[1],
                                            "methods.scouting=none; methods.terrain=none; "
                                            "methods.deployment=speed; methods.rounds=table"),
                                seeded_dice("queue", (uint64_t)_i));
    play_until(battle, "move");
    ck_assert_str_eq(unit_says(battle, "A1", "status"), "\"placeholder\"");
    for (int32_t side = 0; side < 2; side++)
        OK(wp_battle_delegate(battle, side, WP_STAGE_ALL, &error));
    wp_data *view = view_of(battle, WP_REFEREE);
    const wp_data *units = wp_data_get(view, "units");
    for (size_t i = 0; i < wp_data_count(units, NULL); i++)
        ck_assert_str_ne(text_at(wp_data_at(units, i), "status"), "placeholder");
    wp_data_free(view);
    wp_battle_free(battle);
}
END_TEST

START_TEST(it_declines_a_hopeless_charge) {
    wp_battle *battle =
        scene(FOOT, _i ? FOOT "; melee.hand=8; melee.defence=9" : FOOT, "A1 36 16 0, B1 36 24 180");
    play_one(battle);
    ck_assert_int_eq(count_events(battle, WP_REFEREE, "charge"), !_i);
    wp_battle_free(battle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, it_finds_its_way_to_a_fight, 0, COUNT(ways_to_a_fight));
    tcase_add_loop_test(tests, a_gun_finds_a_field_of_fire_and_keeps_it, 0, COUNT(ways_to_a_shot));
    tcase_add_test(tests, it_turns_its_front_to_an_enemy_that_could_charge_it);
    tcase_add_test(tests, a_second_unit_takes_the_flank);
    tcase_add_test(tests, a_spare_unit_goes_round_a_line_of_melees);
    tcase_add_loop_test(tests, a_deep_queue_at_the_edge_all_comes_on, 0, 8);
    tcase_add_loop_test(tests, it_declines_a_hopeless_charge, 0, 2);
}
