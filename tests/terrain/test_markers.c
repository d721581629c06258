#include "support/game.h"

#define MARKERS "methods.scouting=none; methods.deployment=none; victory=markers"
#define BARE MARKERS "; methods.terrain=none"

static wp_scenario *between_equals(const char *options) {
    return scenario_of(army_of("A", "Foot", NULL), army_of("B", "Foot", NULL), options);
}

/* A building from 34 to 38 by 22 to 26, and a wood. */
static wp_field *village(void) {
    wp_field *field = NULL;
    OK(wp_field_new(72, 48, &field, &error));
    OK(wp_field_add_piece(field, "building", 36, 24, 4, 4, 0, &error));
    OK(wp_field_add_piece(field, "wood", 10, 10, 8, 6, 0, &error));
    return field;
}

/* That the battle and the side's view agree on an answer. `code` is NULL for a legal one. */
static void expect_verdict(const wp_battle *battle, int32_t side, const char *words,
                           const char *code) {
    wp_data *view = view_of(battle, side);
    wp_answer *answer = answer_of(wp_battle_prompt(battle, side), words);
    if (code) {
        FAILS(wp_view_check(view, answer, &error), WP_ERROR_ILLEGAL, code);
        FAILS(wp_battle_check(battle, side, answer, &error), WP_ERROR_ILLEGAL, code);
    } else {
        OK(wp_view_check(view, answer, &error));
        OK(wp_battle_check(battle, side, answer, &error));
    }
    wp_answer_free(answer);
    wp_data_free(view);
}

START_TEST(a_marker_keeps_its_distances_in_the_battle_and_in_a_view) {
    wp_battle *battle = battle_of(between_equals(BARE), SCRIPT(1, 2));
    wp_field *field = village();
    OK(wp_battle_set_field(battle, field, &error));
    wp_field_free(field);

    expect_verdict(battle, 1, "M1 at 2.99 24 0", "place.outside");
    expect_verdict(battle, 1, "M1 at 3 45 0", NULL);
    expect_verdict(battle, 1, "M1 at 40.99 24 0", "marker.too_near");
    SAYS("at least 3 inches from the building (T1)");
    expect_verdict(battle, 1, "M1 at 41 24 0", NULL);
    expect_verdict(battle, 1, "M1 at 40.1 28.1 0", "marker.too_near");
    expect_verdict(battle, 1, "M1 at 40.2 28.2 0", NULL);
    expect_verdict(battle, 1, "M1 withheld", "place.room");
    OK(say(battle, 1, "M1 at 10 10 0"));

    expect_verdict(battle, 0, "M2 at 22 10 0", "marker.too_near");
    SAYS("more than 12 inches from the marker (M1), and that is 12");
    expect_verdict(battle, 0, "M2 at 22.01 10 0", NULL);
    play_out(battle);
    for (int i = 0; i < 7; i++)
        ck_assert_int_eq(int_at(event_of(battle, "marker_placed", i), "side"), (i + 1) % 2);
    wp_data *view = view_of(battle, WP_SPECTATOR);
    ck_assert_uint_eq(wp_data_count(view, "markers"), 7);
    ck_assert_int_eq(int_at(view, "markers[0].x"), 10);
    wp_data_free(view);
    wp_battle_free(battle);
}
END_TEST

START_TEST(they_go_down_once_under_any_method_and_before_the_edges) {
    static const char *const methods[] = {BARE, MARKERS "; methods.terrain=areas",
                                          MARKERS "; methods.terrain=draft; hex=mountain"};
    for (size_t i = 0; i < COUNT(methods); i++) {
        wp_battle *battle = started(between_equals(methods[i]), seeded_dice("markers", i));
        play_until(battle, "place_marker");
        ck_assert_ptr_null(event_of(battle, "edge_picked", 0));
        play_out(battle);
        ck_assert_int_eq(count_events(battle, WP_SPECTATOR, "marker_placed"), 7);
        wp_battle_free(battle);
    }
}
END_TEST

START_TEST(other_battles_have_none) {
    static const char *const options[] = {BARE "; victory=centre", BARE "; positions=false"};
    for (size_t i = 0; i < COUNT(options); i++) {
        wp_battle *battle = started(between_equals(options[i]), seeded_dice("markers", 0));
        ck_assert_ptr_null(wp_battle_prompt(battle, WP_REFEREE));
        ck_assert_ptr_null(event_of(battle, "roll_off", 0));
        wp_battle_free(battle);
    }
}
END_TEST

/* Takes the tree. */
static wp_scenario *on_field(const char *options, wp_data *data) {
    wp_scenario *scenario = between_equals(options);
    wp_field *field = NULL;
    OK(wp_field_from_data(data, &field, &error));
    OK(wp_scenario_set_field(scenario, field, &error));
    wp_field_free(field);
    wp_data_free(data);
    return scenario;
}

START_TEST(a_field_with_its_own_markers_gets_no_more) {
    static const char *const methods[] = {BARE, MARKERS "; methods.terrain=draft; hex=plains"};
    for (size_t i = 0; i < COUNT(methods); i++) {
        wp_data *data = NULL;
        OK(wp_data_new(WP_DATA_OBJECT, &data, &error));
        OK(wp_data_set_number(data, "markers[0].x", 36, &error));
        OK(wp_data_set_number(data, "markers[0].y", 24, &error));
        wp_battle *battle = started(on_field(methods[i], data), seeded_dice("fixed", 0));
        play_out(battle);
        ck_assert_int_eq(count_events(battle, WP_SPECTATOR, "stage"), (int)i);
        ck_assert_ptr_null(event_of(battle, "marker_placed", 0));
        wp_battle_free(battle);
    }
}
END_TEST

START_TEST(with_a_layout_the_pick_is_of_a_zone) {
    wp_data *data = NULL;
    OK(wp_data_new(WP_DATA_OBJECT, &data, &error));
    OK(wp_data_set_text(data, "layout", "short_edges", &error));
    wp_battle *battle = started(on_field("preset=kings-of-war; hex=plains; victory=markers", data),
                                seeded_dice("zones", 0));
    const wp_data *prompt = play_until(battle, "pick_edge");
    int32_t side = int_at(prompt, "side");
    ck_assert_str_eq(text_at(prompt, "choices[0].label"), "The west zone");
    ck_assert_str_eq(text_at(prompt, "choices[1].label"), "The east zone");
    ck_assert_int_eq(int_at(prompt, "choices[1].zone.east"), 72);
    OK(say(battle, side, "north"));
    wp_data *view = view_of(battle, WP_SPECTATOR);
    ck_assert_int_eq(int_at(view, side ? "zones[1].east" : "zones[0].east"), 72);
    ck_assert_int_eq(int_at(view, side ? "zones[0].west" : "zones[1].west"), 0);
    wp_data_free(view);
    wp_battle_free(battle);
}
END_TEST

START_TEST(when_none_fits_there_are_fewer) {
    wp_battle *battle = started(between_equals(BARE "; table=18.5x6"), SCRIPT(2, 1));
    OK(say(battle, 0, "M1 at 3 3 0"));
    play_out(battle);
    ck_assert_double_eq(number_at(event_of(battle, "marker_placed", 1), "x"), 15.5);
    ck_assert_int_eq(int_at(event_of(battle, "markers_short", 0), "count"), 2);
    wp_battle_free(battle);

    battle = started(between_equals(BARE "; table=5x5"), SCRIPT(2, 1));
    ck_assert_int_eq(int_at(event_of(battle, "markers_short", 0), "count"), 0);
    wp_battle_free(battle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_marker_keeps_its_distances_in_the_battle_and_in_a_view);
    tcase_add_test(tests, they_go_down_once_under_any_method_and_before_the_edges);
    tcase_add_test(tests, other_battles_have_none);
    tcase_add_test(tests, a_field_with_its_own_markers_gets_no_more);
    tcase_add_test(tests, with_a_layout_the_pick_is_of_a_zone);
    tcase_add_test(tests, when_none_fits_there_are_fewer);
}
