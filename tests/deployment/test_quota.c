#include <math.h>

#include "support/game.h"

#define QUOTA "preset=ages-of-conflict; methods.deployment=quota"

static wp_battle *outscouted(wp_army *army, int32_t grade, const char *options) {
    wp_battle *battle =
        battle_of(scenario_of(army, army_of("B", "Foot; count=2", NULL), options), SCRIPT(1, 2));
    OK(wp_battle_set_advantage(battle, grade ? 1 : WP_NOBODY, grade, grade, &error));
    OK(wp_battle_start(battle, WP_STAGE_ALL, &error));
    return battle;
}

START_TEST(strength_25_at_grade_3_gives_a_quota_of_18) {
    wp_army *army = army_of("A", "Foot; count=8; strength=3", "Hero; strength=1", NULL);
    int32_t quota = 0;
    OK(wp_deployment_quota(NULL, army, 3, &quota, &error));
    ck_assert_int_eq(quota, 18);
    wp_battle *battle = outscouted(army, 3, QUOTA);
    play_out(battle);
    ck_assert_str_eq(order_placed(battle), "A1 A2 A3 A4 A5 A6 B1 A7 B2 A8 A9");
    wp_battle_free(battle);
}
END_TEST

START_TEST(the_outscouted_side_places_at_least_one_unit) {
    wp_battle *battle = outscouted(army_of("A", "Foot; count=3; strength=1", NULL), 1, QUOTA);
    ck_assert_int_eq(int_at(event_of(battle, "quota", 0), "quota"), 0);
    play_out(battle);
    ck_assert_str_eq(order_placed(battle), "A1 B1 A2 B2 A3");
    wp_battle_free(battle);
}
END_TEST

START_TEST(with_no_leader_a_roll_off_decides_who_starts) {
    wp_battle *battle = outscouted(army_of("A", "Foot", NULL), 0, QUOTA "; positions=false");
    play_out(battle);
    ck_assert_str_eq(order_placed(battle), "B1 A1 B2");
    wp_battle_free(battle);
}
END_TEST

START_TEST(with_no_leader_the_side_that_picked_its_edge_starts) {
    for (uint64_t stream = 0; stream < 10; stream++) {
        wp_battle *battle =
            started(scenario_of(hordes(), hordes(), "preset=kings-of-war; hex=hills"),
                    seeded_dice("edge", stream));
        const wp_data *prompt = play_until(battle, "place_unit");
        ck_assert_int_eq(int_at(prompt, "side"),
                         int_at(event_of(battle, "edge_picked", 0), "side"));
        wp_battle_free(battle);
    }
}
END_TEST

START_TEST(a_strength_that_is_not_given_is_assumed_and_reported) {
    wp_battle *battle =
        outscouted(army_of("A", "Hero; size=horde; traits=individual", "Gun; type=war_engine",
                           "Cart; type=baggage", "Troop; size=troop", "Regiment; size=regiment",
                           "Horde; size=horde", "Legion; size=legion", NULL),
                   2, QUOTA);
    ck_assert_int_eq(int_at(event_of(battle, "quota", 0), "strength"), 10);
    ck_assert_str_eq(text_at(event_of(battle, "warning", 5), "text"),
                     "Horde (A6) gives no Unit Strength, so it has 3.");
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_unit_stands_in_its_zone_and_on_nothing_that_blocks) {
    wp_battle *battle = battle_of(scenario_of(army_of("A", "Foot; count=4; width=4; depth=2", NULL),
                                              army_of("B", "Foot", NULL), QUOTA),
                                  SCRIPT(1));
    wp_field *field = NULL;
    OK(wp_field_new(0, 0, &field, &error));
    OK(wp_field_add_piece(field, "building", 10, 6, 0, 0, 0, &error));
    OK(wp_field_add_piece(field, "wood", 30, 6, 0, 0, 0, &error));
    OK(wp_battle_set_field(battle, field, &error));
    wp_field_free(field);
    OK(wp_battle_set_advantage(battle, 1, 5, 3, &error));
    OK(wp_battle_start(battle, WP_STAGE_ALL, &error));

    FAILS(say(battle, 0, "A1 at 30 11.01 0"), WP_ERROR_ILLEGAL, "place.outside");
    SAYS("its centre may be at x 2 to 70 and y 1 to 11");
    FAILS(say(battle, 0, "A1 at 30 11 90"), WP_ERROR_ILLEGAL, "place.outside");
    FAILS(say(battle, 0, "A1 at 13.9 6 0"), WP_ERROR_ILLEGAL, "place.overlap");
    SAYS("building (T1)");
    FAILS(say(battle, 0, "B1 at 50 6 0"), WP_ERROR_ILLEGAL, "answer.item");
    FAILS(say(battle, 0, "A1 withheld"), WP_ERROR_ILLEGAL, "place.room");
    OK(say(battle, 0, "A1 at 30 6 0"));
    FAILS(say(battle, 0, "A2 at 33.9 6 0"), WP_ERROR_ILLEGAL, "place.overlap");
    FAILS(say(battle, 0, "A1 at 50 6 0"), WP_ERROR_ILLEGAL, "answer.item");
    OK(say(battle, 0, "A2 at 34 6 180"));
    OK(say(battle, 0, "A3 at 70 11 0"));
    ck_assert_ptr_nonnull(wp_battle_prompt(battle, 1));
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_unit_with_no_room_is_held_counts_as_placed_and_comes_last) {
    wp_battle *battle = outscouted(
        army_of("A", "Wall; width=13; depth=13; strength=9", "Pike; width=11; depth=1", NULL), 2,
        QUOTA "; table=10x24");
    FAILS(say(battle, 0, "A2 withheld"), WP_ERROR_ILLEGAL, "place.room"); /* sideways */
    OK(say(battle, 0, "A1 withheld"));
    play_out(battle);
    wp_data *view = view_of(battle, 1);
    ck_assert_str_eq(order_placed(battle), "B1 A2 B2");
    ck_assert_int_eq(int_at(view, "units[1].facing"), 90);
    ck_assert_str_eq(text_at(view, "units[3].status"), "held");
    ck_assert_ptr_null(wp_data_get(view, "units[3].x"));
    wp_data_free(view);
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_table_too_small_for_two_zones_is_refused) {
    wp_battle *battle =
        battle_of(scenario_of(hordes(), hordes(),
                              _i ? QUOTA "; table=72x23.9" : "preset=realm-of-chaos; table=24x48"),
                  SCRIPT(1));
    FAILS(wp_battle_start(battle, WP_STAGE_ALL, &error), WP_ERROR_ILLEGAL, "table.small");
    wp_battle_free(battle);
}
END_TEST

START_TEST(the_suggested_line_faces_the_enemy_with_horse_outside) {
    wp_battle *battle = started(scenario_of(goblins(), goblins(), QUOTA), seeded_dice("line", 0));
    play_out(battle);
    wp_data *view = view_of(battle, WP_SPECTATOR);
    const wp_data *foot[2] = {with_id(view, "units", "A13"), with_id(view, "units", "B13")};
    for (size_t i = 0; i < wp_data_count(view, "units"); i++) {
        const wp_data *unit = wp_data_at(wp_data_get(view, "units"), i);
        int side = int_at(unit, "side");
        double from_centre = fabs(number_at(unit, "x") - 36);
        double from_edge = side ? 48 - number_at(unit, "y") : number_at(unit, "y");
        ck_assert_int_eq(int_at(unit, "facing"), 180L * side);
        if (strcmp(text_at(unit, "name"), "Wolf Riders") == 0)
            ck_assert(from_centre > fabs(number_at(foot[side], "x") - 36) && from_edge > 8);
        else if (strcmp(text_at(unit, "name"), "Rabble") == 0)
            ck_assert(from_centre < 10 && from_edge > 10);
    }
    wp_data_free(view);
    wp_battle_free(battle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, strength_25_at_grade_3_gives_a_quota_of_18);
    tcase_add_test(tests, the_outscouted_side_places_at_least_one_unit);
    tcase_add_test(tests, with_no_leader_a_roll_off_decides_who_starts);
    tcase_add_test(tests, with_no_leader_the_side_that_picked_its_edge_starts);
    tcase_add_test(tests, a_strength_that_is_not_given_is_assumed_and_reported);
    tcase_add_test(tests, a_unit_stands_in_its_zone_and_on_nothing_that_blocks);
    tcase_add_test(tests, a_unit_with_no_room_is_held_counts_as_placed_and_comes_last);
    tcase_add_loop_test(tests, a_table_too_small_for_two_zones_is_refused, 0, 2);
    tcase_add_test(tests, the_suggested_line_faces_the_enemy_with_horse_outside);
}
