/* A field's own zones, and the rules that tie baggage and arrivals to the edges. */
#include <math.h>

#include "support/game.h"

#define QUOTA "preset=ages-of-conflict; methods.deployment=quota"
#define SPEED "preset=realm-of-chaos"

static wp_army *host(const char *name) {
    return army_of(name,
                   /* 1-5 */ "Foot; count=5; movement=4; width=4; depth=3",
                   /* 6-7 */ "Horse; count=2; type=cavalry; movement=8; width=5; depth=2",
                   /* 8 */ "Lord; movement=5; leadership=12; width=1; depth=1; traits=character",
                   /* 9 */ "Gun; type=war_engine; movement=3; width=2; depth=2",
                   /* 10 */ "Wagons; type=baggage; width=2; depth=4",
                   /* 11 */ "Mules; type=baggage; width=3; depth=2", NULL);
}

static wp_battle *on_field(const char *options, const char *json) {
    wp_scenario *scenario = scenario_of(host("A"), host("B"), options);
    wp_field *field = NULL;
    OK(wp_field_read(json, strlen(json), &field, &error));
    OK(wp_scenario_set_field(scenario, field, &error));
    wp_field_free(field);
    return battle_of(scenario, seeded_dice("zones", 0));
}

static wp_battle *begun(const char *options, const char *json) {
    wp_battle *battle = on_field(options, json);
    OK(wp_battle_start(battle, WP_STAGE_ALL, &error));
    return battle;
}

static const char *const fields[] = {
    "{\"layout\": \"diagonal\"}", "{\"layout\": \"corners\"}",
    ("{\"south\": 1, \"zones\": [[[10, 0], [60, 0], [50, 14], [20, 14]],"
     " [[10, 48], [60, 48], [50, 34], [20, 34]]]}"),
    "{\"layout\": \"short_edges\"}"};
enum { SPEED_FIELDS = 3, FIELDS = 4 };

static double radians(const wp_data *unit) {
    return number_at(unit, "facing") * acos(-1) / 180;
}

/* How far a unit stands towards where it faces. */
static double ahead(const wp_data *unit) {
    return number_at(unit, "x") * sin(radians(unit)) + number_at(unit, "y") * cos(radians(unit));
}

static void expect_within_zone(const wp_data *view, const wp_data *unit) {
    const wp_data *zone = wp_data_at(wp_data_get(view, "zones"), (size_t)int_at(unit, "side"));
    const wp_data *outline = wp_data_get(zone, "outline");
    size_t count = wp_data_count(outline, NULL);
    ck_assert_uint_ge(count, 3);
    for (size_t corner = 0; corner < 4; corner++) {
        double right = number_at(unit, "width") * (corner & 1 ? 0.5 : -0.5);
        double front = number_at(unit, "depth") * (corner & 2 ? 0.5 : -0.5);
        double x = number_at(unit, "x") + right * cos(radians(unit)) + front * sin(radians(unit));
        double y = number_at(unit, "y") - right * sin(radians(unit)) + front * cos(radians(unit));
        for (size_t i = 0; i < count; i++) {
            const wp_data *from = wp_data_at(outline, i);
            const wp_data *to = wp_data_at(outline, (i + 1) % count);
            double from_x = number_at(from, "[0]");
            double from_y = number_at(from, "[1]");
            ck_assert_double_ge((number_at(to, "[0]") - from_x) * (y - from_y) -
                                    (number_at(to, "[1]") - from_y) * (x - from_x),
                                -0.01);
        }
    }
}

START_TEST(under_quota_the_suggestion_forms_up_in_any_zone_and_faces_the_enemy) {
    wp_battle *battle = begun(QUOTA, fields[_i]);
    play_out(battle);
    wp_data *view = view_of(battle, WP_SPECTATOR);
    for (size_t i = 0; i < wp_data_count(view, "units"); i++) {
        const wp_data *unit = wp_data_at(wp_data_get(view, "units"), i);
        const wp_data *own = with_id(view, "units", int_at(unit, "side") ? "B1" : "A1");
        const wp_data *enemy = with_id(view, "units", int_at(unit, "side") ? "A1" : "B1");
        ck_assert_str_eq(text_at(unit, "status"), "placed");
        expect_within_zone(view, unit);
        ck_assert_int_eq(int_at(unit, "facing"), (int_at(enemy, "facing") + 180) % 360);
        ck_assert_double_lt(ahead(unit) + 12, -ahead(enemy));
        bool narrow = _i == 1 || _i == 2; /* so some of the foot form a second row */
        if (strcmp(text_at(unit, "name"), "Foot") == 0)
            ck_assert_double_eq_tol(ahead(unit), ahead(own), narrow ? 4.01 : 0.01);
        else if (!strstr("Horse Gun", text_at(unit, "name")))
            ck_assert_double_lt(ahead(unit), ahead(own) - 2);
    }
    wp_data_free(view);
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_unit_must_stand_in_the_zone_and_not_just_within_its_bounds) {
    wp_battle *battle = on_field(QUOTA, fields[2]);
    OK(wp_battle_set_advantage(battle, 0, 1, 1, &error));
    OK(wp_battle_start(battle, WP_STAGE_ALL, &error));
    FAILS(say(battle, 1, "B1 at 13 10 0"), WP_ERROR_ILLEGAL, "place.outside");
    OK(say(battle, 1, "B1 at 30 12.5 0"));
    wp_battle_free(battle);
}
END_TEST

START_TEST(under_speed_units_stand_in_the_zone_or_queue_on_its_stretch_of_the_edge) {
    wp_battle *battle = begun(SPEED, fields[_i / 2]);
    OK(say(battle, 0, _i % 2 ? "A6=advance" : ""));
    OK(say(battle, 1, ""));
    if (_i % 2) {
        play_until(battle, "move_unit");
        OK(say(battle, 0, "pass"));
    }
    play_out(battle);
    wp_data *view = view_of(battle, WP_SPECTATOR);
    int queued = 0;
    for (size_t i = 0; i < wp_data_count(view, "units"); i++) {
        const wp_data *unit = wp_data_at(wp_data_get(view, "units"), i);
        if (strcmp(text_at(unit, "status"), "placeholder") == 0)
            queued++;
        else
            expect_within_zone(view, unit);
    }
    ck_assert_int_eq(queued, _i % 2 ? 17 : 0);
    wp_data_free(view);
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_placeholder_keeps_to_the_stretch_that_its_zone_has_on_the_edge) {
    wp_battle *battle = begun(SPEED, "{\"zones\": [[[30, 0], [40, 0], [70, 14], [2, 14]],"
                                     " [[30, 48], [40, 48], [70, 34], [2, 34]]]}");
    OK(say(battle, 0, "A6=advance"));
    OK(say(battle, 1, ""));
    const wp_data *prompt = play_until(battle, "place_main");
    ck_assert_int_eq(int_at(prompt, "zone.west"), 30);
    ck_assert_int_eq(int_at(prompt, "zone.east"), 40);
    wp_battle_free(battle);
}
END_TEST

START_TEST(speed_refuses_a_zone_that_is_not_on_its_own_edge_alone) {
    wp_battle *battle = on_field(SPEED, _i ? fields[3]
                                           : "{\"zones\": [[[0, 0], [72, 0], [36, 14]],"
                                             " [[36, 48], [0, 34], [72, 34]]]}");
    FAILS(wp_battle_start(battle, WP_STAGE_ALL, &error), WP_ERROR_ILLEGAL, "zone.unusable");
    SAYS(_i ? "short_edges" : "the zone of B does not run along the north");
    wp_battle_free(battle);
}
END_TEST

START_TEST(baggage_stands_against_its_edge_only_under_that_rule) {
    wp_battle *battle = begun(_i ? SPEED "; rules.speed.baggage_at_edge=true" : SPEED, "{}");
    play_until(battle, "place_baggage");
    if (_i) {
        FAILS(say(battle, 0, "A10 at 30 6 0"), WP_ERROR_ILLEGAL, "place.outside");
        FAILS(say(battle, 0, "A10 withheld"), WP_ERROR_ILLEGAL, "place.room");
        FAILS(say(battle, 0, "A11 at 30 1 0"), WP_ERROR_ILLEGAL, "answer.item");
    }
    OK(say(battle, 0, _i ? "A10 at 30 2 0" : "A10 at 30 6 0"));
    play_out(battle);
    wp_data *view = view_of(battle, WP_SPECTATOR);
    ck_assert_double_eq(number_at(with_id(view, "units", "A11"), "y"), 1);
    ck_assert_double_eq(number_at(with_id(view, "units", "B10"), "y"), 46);
    wp_data_free(view);
    wp_battle_free(battle);
}
END_TEST

START_TEST(segments_of_a_length_are_as_many_as_fit_and_the_last_takes_the_rest) {
    wp_battle *battle =
        begun(SPEED "; turns=3; rules.speed.segment_length=24", "{\"width\": 100, \"depth\": 60}");
    FAILS(say(battle, 0, "A8=A8 A1=A8 A8.segment=own_5"), WP_ERROR_ILLEGAL, "answer.choice");
    OK(say(battle, 0, "A6=advance A8=A8 A1=A8 A8.segment=own_4"));
    OK(say(battle, 1, "B8=B8 B1=B8 B8.segment=own_3"));
    FAILS(say(battle, 0, "A8.turn=3 A8.segment=east_3"), WP_ERROR_ILLEGAL, "answer.choice");
    OK(say(battle, 0, "A8.turn=3 A8.segment=east_2"));

    const wp_data *prompt = play_until(battle, "place_arrival");
    ck_assert_int_eq(int_at(prompt, "zone.west"), 48);
    ck_assert_int_eq(int_at(prompt, "zone.east"), 72);
    play_one(battle);
    play_one(battle);
    prompt = play_until(battle, "place_arrival");
    ck_assert_int_eq(int_at(prompt, "zone.west"), 88);
    ck_assert_int_eq(int_at(prompt, "zone.south"), 24);
    ck_assert_int_eq(int_at(prompt, "zone.north"), 60);
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_segment_is_at_least_an_inch_long) {
    wp_battle *battle = on_field(_i ? SPEED "; rules.speed.segment_length=1"
                                    : SPEED "; rules.speed.segment_length=0.9",
                                 "{}");
    if (_i) {
        OK(wp_battle_start(battle, WP_STAGE_ALL, &error));
        OK(say(battle, 0, "A8=A8 A1=A8 A8.segment=own_72"));
    } else {
        FAILS(wp_battle_start(battle, WP_STAGE_ALL, &error), WP_ERROR_VALUE, "value.range");
    }
    wp_battle_free(battle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, under_quota_the_suggestion_forms_up_in_any_zone_and_faces_the_enemy,
                        0, FIELDS);
    tcase_add_test(tests, a_unit_must_stand_in_the_zone_and_not_just_within_its_bounds);
    tcase_add_loop_test(tests,
                        under_speed_units_stand_in_the_zone_or_queue_on_its_stretch_of_the_edge, 0,
                        2 * SPEED_FIELDS);
    tcase_add_test(tests, a_placeholder_keeps_to_the_stretch_that_its_zone_has_on_the_edge);
    tcase_add_loop_test(tests, speed_refuses_a_zone_that_is_not_on_its_own_edge_alone, 0, 2);
    tcase_add_loop_test(tests, baggage_stands_against_its_edge_only_under_that_rule, 0, 2);
    tcase_add_test(tests, segments_of_a_length_are_as_many_as_fit_and_the_last_takes_the_rest);
    tcase_add_loop_test(tests, a_segment_is_at_least_an_inch_long, 0, 2);
}
