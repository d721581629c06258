/* Worked cases of charging, fleeing, shooting and position. */
#include "rounds/scene.h"

/* A2 can always charge or shoot B2, far to the east, so the side is always asked. */
static wp_battle *with_bystanders(const char *a, const char *b, const char *layout) {
    char all[256];
    snprintf(all, sizeof all, "A2 66 30 0, B2 66 36 180, %s", layout);
    return scene_with(army_of("Red", a, BOWS, NULL), army_of("Blue", b, FOOT, NULL), all, "");
}

/* "A1 hand +1, B1 defence -1". It lives until the next call. */
static const char *modifiers_of(const wp_data *object) {
    static char text[256];
    const wp_data *list = wp_data_get(object, "modifiers");
    text[0] = '\0';
    for (size_t i = 0; i < wp_data_count(list, NULL); i++) {
        const wp_data *each = wp_data_at(list, i);
        size_t used = strlen(text);
        snprintf(text + used, sizeof text - used, "%s%s %s %+d", i ? ", " : "",
                 text_at(each, "unit"), text_at(each, "key"), int_at(each, "change"));
    }
    return text;
}

typedef struct {
    const char *a, *b, *layout;
    const char *code;  /* or NULL if it is legal */
    const char *words; /* of the refusal; or the modifiers */
} pair_case;

/* The choice and the odds have the same modifiers. */
static void expect_pair(wp_battle *battle, const char *id, const pair_case *c,
                        const char *options) {
    if (c->code) {
        FAILS(say(battle, 0, id), WP_ERROR_ILLEGAL, c->code);
        SAYS(c->words);
        return;
    }
    wp_data *terms = tree_of(options);
    wp_data *odds = NULL;
    ck_assert_str_eq(modifiers_of(with_id(wp_battle_prompt(battle, 0), "choices", id)), c->words);
    OK(wp_battle_odds(battle, "A1", "B1", terms, &odds, &error));
    ck_assert_str_eq(modifiers_of(odds), c->words);
    OK(say(battle, 0, id));
    wp_data_free(odds);
    wp_data_free(terms);
}

#define NEAR "A1 20 10 0, B1 20 18 180"

static const pair_case charges[] = {
    {FOOT, FOOT, "A1 20 10 0, B1 20 22 180", NULL, ""},
    {FOOT, FOOT, "A1 20 10 0, B1 20 23.5 180", "target.too_far", "needs 11.5 inches, and has 10"},
    {FOOT, FOOT, "A1 20 10 90, B1 20 18 180", "target.not_in_front", "not in front"},
    {FOOT, FOOT, NEAR ", wood 20 14 12 2", "target.hidden", "wood (T1)"},
    {FOOT, FOOT, "A1 20 10 0, B1 20 18 90", NULL, "A1 hand +1"},
    {FOOT, FOOT, "A1 20 10 0, B1 20 18 0", NULL, "A1 hand +2"},
    {FOOT, FOOT, NEAR ", hill 20 10 6 6", NULL, "A1 hand +1, A1 command +1"},
    {FOOT, FOOT, NEAR ", hill 20 18 6 6", NULL, "B1 hand +1, B1 command +1"},
    {FOOT, FOOT, NEAR ", hill 20 14 6 14", NULL, ""},
    {FOOT, FOOT "; melee.companies=1", NEAR, NULL, "A1 hand +2"},
    {BOWS, BOWS, NEAR, NULL, "A1 hand -2, B1 hand -2"},
    {FOOT, BOWS "; melee.hand=3", NEAR, NULL, ""},
    {FOOT, FOOT, NEAR ", wall 20 14 8 1", NULL, "A1 hand -1"},
    {FOOT "; traits=pathfinder", FOOT, NEAR ", wall 20 14 8 1", NULL, ""},
    {FOOT, FOOT, "A1 20 10 0, B1 20 20 180, wall 20 14 8 1", "target.too_far", "needs 10.5"},
    {FOOT, FOOT, NEAR ", building 20 13 0.5 0.5", "move.blocked", "building (T1)"},
    {FOOT "; traits=fly", FOOT, NEAR ", building 20 13 0.5 0.5", NULL, ""},
    {FOOT, FOOT, NEAR ", building 20 16 1 1, building 16.5 16 1 1, building 23.5 16 1 1",
     "target.no_contact", "no room"},
    {FOOT "; type=war_engine", FOOT, NEAR, "unit.unable", "do not charge"},
    {FOOT "; type=baggage", FOOT, NEAR, "unit.unable", "do not charge"}};

START_TEST(a_charge_is_judged_and_modified) {
    wp_battle *battle = with_bystanders(charges[_i].a, charges[_i].b, charges[_i].layout);
    expect_pair(battle, "charge:A1:B1", &charges[_i], "turns=1");
    wp_battle_free(battle);
}
END_TEST

static const pair_case shots[] = {
    {BOWS, FOOT, "A1 20 10 0, B1 20 24 180", NULL, ""},
    {BOWS, FOOT, "A1 20 10 0, B1 20 36 180", NULL, "B1 defence +1"},
    {BOWS, FOOT, "A1 20 10 0, B1 20 37 180", "target.too_far", "needs 25 inches, and has 24"},
    {BOWS "; range=40", FOOT, "A1 20 10 0, B1 20 31 180", NULL, ""},
    {BOWS "; type=war_engine", FOOT, "A1 20 10 0, B1 20 36 180", NULL, ""},
    {BOWS, FOOT, "A1 20 10 180, B1 20 18 180", "target.not_in_front", "not in front"},
    {BOWS, FOOT, NEAR ", hill 20 14 12 2", "target.hidden", "hill (T1)"},
    {BOWS, FOOT, NEAR ", wood 20 18 6 6", NULL, "B1 defence +1"},
    {BOWS, FOOT, NEAR ", wall 20 16 6 1", NULL, "B1 defence +1"},
    {BOWS, FOOT, NEAR ", wall 20 15 6 1", NULL, ""},
    {BOWS, FOOT, NEAR ", wall 20 20 6 1", NULL, ""},
    {BOWS, FOOT, NEAR ", marsh 20 18 6 6", NULL, "B1 defence -1"},
    {BOWS, FOOT "; traits=fly", NEAR ", marsh 20 18 6 6", NULL, ""},
    {FOOT, FOOT, NEAR, "unit.unable", "no missile dice"}};

START_TEST(a_shot_is_judged_and_modified) {
    wp_battle *battle = with_bystanders(shots[_i].a, shots[_i].b, shots[_i].layout);
    OK(say(battle, 0, "end_charges"));
    OK(say(battle, 0, "pass"));
    expect_pair(battle, "shoot:A1:B1", &shots[_i], "attack=missile");
    if (!shots[_i].code) {
        ck_assert_int_eq(int_at(last_event(battle, "unanswered_attack"), "companies"), 1);
        FAILS(say(battle, 0, "shoot:A1:B1"), WP_ERROR_ILLEGAL, "unit.unable");
    }
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_move_can_cost_a_unit_its_shot) {
    static const struct {
        const char *unit, *move;
        bool shoots;
    } cases[] = {{BOWS, "A1 at 20 15 0", true},
                 {BOWS, "A1 at 20 16 0", false},
                 {BOWS "; type=war_engine", "A1 at 20 10 20", true},
                 {BOWS "; type=war_engine", "A1 at 20 11 0", false}};
    wp_battle *battle = with_bystanders(cases[_i].unit, FOOT, "A1 20 10 0, B1 20 25 180");
    OK(say(battle, 0, "end_charges"));
    OK(say(battle, 0, cases[_i].move));
    OK(say(battle, 0, "pass"));
    ck_assert_int_eq(say(battle, 0, "shoot:A1:B1") == WP_OK, cases[_i].shoots);
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_unit_is_charged_once_on_each_face) {
    wp_battle *battle =
        scene_with(army_of("Red", BOWS "; count=4", NULL), army_of("Blue", BOWS "; count=2", NULL),
                   NEAR ", A2 24.5 10 0, A3 28 18 270, A4 12 18 90, B2 20 28 180", "");
    const wp_data *choice = with_id(wp_battle_prompt(battle, 0), "choices", "charge:A1:B1");
    ck_assert_str_eq(text_at(choice, "face"), "front");
    ck_assert(number_at(choice, "distance") == 6 && number_at(choice, "contact.y") == 16);
    OK(say(battle, 0, "charge:A1:B1"));
    OK(say(battle, 1, "shoot"));
    ck_assert_str_eq(unit_says(battle, "A1", "y"), "16");
    FAILS(say(battle, 0, "charge:A2:B1"), WP_ERROR_ILLEGAL, "target.face_taken");
    OK(say(battle, 0, "charge:A3:B1"));
    ck_assert_str_eq(asked(battle, 1), "nothing");
    OK(say(battle, 0, "end_charges"));
    FAILS(say(battle, 0, "A1 at 20 14 0"), WP_ERROR_ILLEGAL, "answer.item");
    SAYS("Foot (A1) cannot move: it is fighting");
    OK(say(battle, 0, "pass"));
    FAILS(say(battle, 0, "shoot:A4:B1"), WP_ERROR_ILLEGAL, "target.fighting");
    OK(say(battle, 0, "end_shooting"));
    ck_assert_int_eq(count_events(battle, WP_REFEREE, "melee_turn"), 2);
    wp_battle_free(battle);
}
END_TEST

START_TEST(only_a_unit_charged_in_front_can_shoot) {
    wp_battle *battle = scene(FOOT, BOWS, "A1 20 10 0, B1 20 18 90");
    OK(say(battle, 0, "charge:A1:B1"));
    ck_assert_int_eq(say(battle, 1, "shoot"), WP_ERROR_ILLEGAL);
    wp_battle_free(battle);
}
END_TEST

/* B1 shoots or holds its fire in its own turn, and is charged in the next. */
START_TEST(a_unit_that_shot_in_its_last_turn_cannot_shoot_at_a_charger) {
    wp_battle *battle = scene_with(army_of("Red", FOOT, NULL), army_of("Blue", BOWS, NULL), NEAR,
                                   _i == 2 ? "rules.rounds.reloading=false" : "");
    OK(say(battle, 0, "end_charges"));
    OK(say(battle, 0, "pass"));
    OK(say(battle, 1, "end_charges"));
    OK(say(battle, 1, "pass"));
    OK(say(battle, 1, _i ? "shoot:B1:A1" : "end_shooting"));
    OK(say(battle, 0, "charge:A1:B1"));
    if (_i == 1)
        FAILS(say(battle, 1, "shoot"), WP_ERROR_ILLEGAL, "melee.reloading");
    else
        OK(say(battle, 1, "shoot"));
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_third_of_the_front_rank_shoots) {
    static const int throwing[] = {1, 1, 1, 2, 2, 2, 3};
    char unit[256];
    snprintf(unit, sizeof unit, BOWS "; melee.companies=8; melee.frontage=%d", _i + 1);
    wp_battle *battle = scene(unit, FOOT, "A1 20 10 0, B1 20 30 180");
    OK(say(battle, 0, "pass"));
    OK(say(battle, 0, "shoot:A1:B1"));
    ck_assert_int_eq(int_at(last_event(battle, "unanswered_attack"), "companies"), throwing[_i]);
    wp_battle_free(battle);
}
END_TEST

static wp_battle *put_to_flight(const char *target, const char *layout, int32_t face) {
    wp_battle *battle = with_bystanders(FOOT, target, layout);
    OK(say(battle, 0, "charge:A1:B1"));
    every_face = face;
    OK(say(battle, 1, "flee"));
    return battle;
}

START_TEST(a_unit_flees_to_the_first_place_where_it_may_stand) {
    wp_battle *battle = put_to_flight(FOOT, NEAR ", building 20 28 6 4", 10);
    ck_assert_str_eq(unit_says(battle, "B1", "y"), "31");
    ck_assert_str_eq(unit_says(battle, "B1", "facing"), "0");
    ck_assert_str_eq(unit_says(battle, "B1", "fleeing"), "true");
    ck_assert_str_eq(unit_says(battle, "A1", "y"), "16");
    ck_assert_int_eq(count_events(battle, WP_REFEREE, "caught"), 0);
    FAILS(say(battle, 0, "charge:A1:B1"), WP_ERROR_ILLEGAL, "unit.unable");
    wp_battle_free(battle);
}
END_TEST

/* A 6 meets its Defence twice in each of three files, and fails each test at 7. */
START_TEST(one_that_stays_within_reach_is_struck_first) {
    wp_battle *battle = put_to_flight(FOOT "; movement=2", NEAR, 6);
    ck_assert_int_eq(count_events(battle, WP_REFEREE, "caught"), 1);
    ck_assert_str_eq(unit_says(battle, "B1", "companies"), "3");
    ck_assert_str_eq(unit_says(battle, "B1", "y"), "22");
    wp_data *view = view_of(battle, WP_SPECTATOR);
    ck_assert_int_eq(int_at(view, "rounds.losses[0].companies"), 3);
    ck_assert_str_eq(text_at(view, "rounds.moves[1].kind"), "flight");
    wp_data_free(view);
    wp_battle_free(battle);
}
END_TEST

START_TEST(one_that_leaves_the_table_is_lost) {
    wp_battle *battle = put_to_flight(FOOT, "A1 20 30 0, B1 20 37.5 180", 10);
    ck_assert_str_eq(unit_says(battle, "B1", "status"), "\"destroyed\"");
    ck_assert_int_eq(int_at(last_event(battle, "unit_lost"), "companies"), 6);
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_fleeing_unit_rallies_at_6_or_flees_on) {
    wp_battle *battle = put_to_flight(FOOT, NEAR, 5 + _i);
    OK(say(battle, 0, "end_charges"));
    OK(say(battle, 0, "pass"));
    OK(say(battle, 0, "end_shooting"));
    ck_assert_str_eq(unit_says(battle, "B1", "y"), _i ? "28" : "38");
    ck_assert_str_eq(unit_says(battle, "B1", "facing"), _i ? "180" : "0");
    ck_assert_str_eq(unit_says(battle, "B1", "fleeing"), _i ? "false" : "true");
    FAILS(say(battle, 1, "charge:B1:A1"), WP_ERROR_ILLEGAL, "unit.unable");
    wp_battle_free(battle);
}
END_TEST

/* B1 is beyond A2's reach until it has fled. */
START_TEST(a_fleeing_unit_that_is_charged_flees_again_unasked) {
    wp_battle *battle = scene_with(army_of("Red", FOOT "; count=2", NULL),
                                   army_of("Blue", FOOT, NULL), NEAR ", A2 32 28 270", "");
    FAILS(say(battle, 0, "charge:A2:B1"), WP_ERROR_ILLEGAL, "target.too_far");
    OK(say(battle, 0, "charge:A1:B1"));
    OK(say(battle, 1, "flee"));
    OK(say(battle, 0, "charge:A2:B1"));
    ck_assert_int_eq(count_events(battle, WP_REFEREE, "reaction"), 1);
    ck_assert_str_eq(unit_says(battle, "B1", "x"), "10");
    wp_battle_free(battle);
}
END_TEST

/* The lake covers enough of B1's area to block retreat from it. A greater Presence makes it test.
 */
START_TEST(a_unit_with_no_retreat_must_stand_or_be_destroyed) {
    wp_battle *battle =
        scene(FOOT "; melee.presence=1", FOOT, "A1 30 22 0, B1 30 30 180, lake 42 34 10 10");
    every_face = _i ? 5 : 6;
    OK(say(battle, 0, "charge:A1:B1"));
    if (_i)
        ck_assert_str_eq(unit_says(battle, "B1", "status"), "\"destroyed\"");
    else
        FAILS(say(battle, 1, "flee"), WP_ERROR_ILLEGAL, "melee.retreat_blocked");
    wp_battle_free(battle);
}
END_TEST

START_TEST(the_host_can_step_in_between_charges) {
    wp_battle *battle = with_bystanders(FOOT, FOOT, "A1 20 10 0, B1 20 40 180");
    OK(wp_battle_place(battle, "B1", 20, 18, 180, &error));
    with_id(wp_battle_prompt(battle, 0), "choices", "charge:A1:B1");
    OK(take_step(battle, "do=remove; unit=B1"));
    FAILS(say(battle, 0, "charge:A1:B1"), WP_ERROR_ILLEGAL, "unit.absent");
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_broken_side_loses_at_the_end_of_the_round) {
    wp_battle *battle = scene(FOOT, FOOT, "A1 20 4 0, B1 20 44 180");
    OK(take_step(battle, "do=losses; unit=A1; companies=5"));
    OK(say(battle, 0, "pass"));
    OK(say(battle, 1, "pass"));
    wp_data *view = view_of(battle, WP_SPECTATOR);
    ck_assert_str_eq(text_at(view, "result.reason"), "broken");
    ck_assert_int_eq(int_at(view, "result.winner"), 1);
    wp_data_free(view);
    wp_battle_free(battle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_charge_is_judged_and_modified, 0, COUNT(charges));
    tcase_add_loop_test(tests, a_shot_is_judged_and_modified, 0, COUNT(shots));
    tcase_add_loop_test(tests, a_move_can_cost_a_unit_its_shot, 0, 4);
    tcase_add_test(tests, a_unit_is_charged_once_on_each_face);
    tcase_add_test(tests, only_a_unit_charged_in_front_can_shoot);
    tcase_add_loop_test(tests, a_unit_that_shot_in_its_last_turn_cannot_shoot_at_a_charger, 0, 3);
    tcase_add_loop_test(tests, a_third_of_the_front_rank_shoots, 0, 7);
    tcase_add_test(tests, a_unit_flees_to_the_first_place_where_it_may_stand);
    tcase_add_test(tests, one_that_stays_within_reach_is_struck_first);
    tcase_add_test(tests, one_that_leaves_the_table_is_lost);
    tcase_add_loop_test(tests, a_fleeing_unit_rallies_at_6_or_flees_on, 0, 2);
    tcase_add_test(tests, a_fleeing_unit_that_is_charged_flees_again_unasked);
    tcase_add_loop_test(tests, a_unit_with_no_retreat_must_stand_or_be_destroyed, 0, 2);
    tcase_add_test(tests, the_host_can_step_in_between_charges);
    tcase_add_test(tests, a_broken_side_loses_at_the_end_of_the_round);
}
