/* Worked cases of moving. Each is judged by the battle and from a view, which must agree. */
#include "rounds/scene.h"

#define ALONE "A1 20 10 0, B1 60 44 180"

static const struct {
    const char *unit, *layout, *move;
    const char *outcome; /* the kind of move, or the code of its refusal */
    const char *words;
} cases[] = {
    {FOOT, ALONE, "20 10 180", "turn_about", NULL},
    {FOOT, ALONE, "20 15 90", "advance", NULL},
    {FOOT, ALONE, "25 10 0", "advance", NULL},
    {FOOT, ALONE, "20 7.5 0", "step_back", NULL},
    {FOOT, ALONE, "20 7 0", "move.too_far", "needs 3 inches, and has 2.5"},
    {FOOT, ALONE, "20 15.01 0", "double", NULL},
    {FOOT, ALONE, "27 17 45", "double", NULL},
    {FOOT, ALONE, "20 21.5 0", "move.too_far", "needs 11.5 inches, and has 10"},
    {FOOT, ALONE, "20 20.001 0", "move.too_far", "needs 10.01 inches, and has 10"},
    {FOOT, ALONE, "20 16 46", "move.too_far", "turn at most 45"},
    {FOOT, ALONE, "28 14 0", "move.too_far", "within 45 degrees"},
    {FOOT, ALONE, "20 11 91", "move.turn", "turn 91 degrees"},
    {FOOT, "A1 20 2 0, B1 60 44 180", "20 0.9 0", "place.outside", "wholly on the table"},

    /* The wood runs from y 12 to 16, and the wall from 12.5 to 13.5. */
    {FOOT, ALONE ", wood 20 14 8 4", "20 13.5 0", "advance", NULL},
    {FOOT, ALONE ", wood 20 14 8 4", "20 14 0", "double", NULL},
    {FOOT, ALONE ", wood 20 14 8 4", "20 17 0", "move.too_far",
     "ground, Foot (A1) needs 11 inches"},
    {FOOT "; traits=pathfinder", ALONE ", wood 20 14 8 4", "20 20 0", "double", NULL},
    {FOOT "; traits=fly", ALONE ", wood 20 14 8 4", "20 15 0", "advance", NULL},
    {FOOT, ALONE ", wall 20 13 8 1", "20 13 0", "advance", NULL},
    {FOOT, ALONE ", wall 20 13 8 1", "20 17.5 0", "double", NULL},
    {FOOT, ALONE ", wall 20 13 8 1", "20 18 0", "move.too_far", "needs 10.5 inches"},
    {FOOT, ALONE ", building 20 14 4 2", "20 18 0", "move.blocked", "building (T1)"},
    {FOOT "; traits=fly", ALONE ", building 20 14 4 2", "20 18 0", "double", NULL},
    {FOOT "; traits=fly", ALONE ", building 20 14 4 2", "20 14 0", "place.overlap", "building"},

    {FOOT, "A1 20 10 0, B1 20 15 0", "20 12 0", "advance", NULL},
    {FOOT, "A1 20 10 0, B1 20 15 0", "20 12.25 0", "move.too_near", "0.75 inches from Foot (B1)"},
    {FOOT, "A1 20 10 0, B1 20 15 0", "20 19 0", "move.blocked", "Foot (B1)"},
    {FOOT, "A1 20 10 0, B1 20 12.5 0", "20 10 180", "turn_about", NULL},
    {FOOT, "A1 20 10 0, B1 20 12.5 0", "20 10 90", "place.overlap", "Foot (B1)"},

    /* One that is off the table starts with its centre an inch behind its edge. */
    {FOOT, "B1 60 44 180", "33 4 0", "advance", NULL},
    {FOOT, "B1 60 44 180", "33 9.5 0", "move.too_far", "needs 10.5 inches"},
    {FOOT "; movement=0", "B1 60 44 180", "33 1 0", "advance", NULL},
    {FOOT "; movement=0", "B1 60 44 180", "33 1.5 0", "move.too_far", "and has 0"}};

START_TEST(a_move_is_the_first_kind_that_fits) {
    wp_battle *battle = scene(cases[_i].unit, FOOT, cases[_i].layout);
    if (strcmp(asked(battle, 0), "charge") == 0)
        OK(say(battle, 0, "end_charges"));
    char words[64];
    snprintf(words, sizeof words, "A1 at %s", cases[_i].move);
    wp_answer *answer = answer_of(wp_battle_prompt(battle, 0), words);
    wp_data *view = view_of(battle, 0);
    wp_data *verdicts[2] = {NULL, NULL};
    OK(wp_battle_explain(battle, 0, answer, &verdicts[0], &error));
    OK(wp_view_explain(view, answer, &verdicts[1], &error));
    char *texts[2] = {json_of(verdicts[0]), json_of(verdicts[1])};
    ck_assert_str_eq(texts[0], texts[1]);

    if (cases[_i].words) {
        FAILS(say(battle, 0, words), WP_ERROR_ILLEGAL, cases[_i].outcome);
        SAYS(cases[_i].words);
    } else {
        OK(say(battle, 0, words));
        ck_assert_str_eq(text_at(last_event(battle, "unit_moved"), "kind"), cases[_i].outcome);
    }
    for (size_t i = 0; i < 2; i++) {
        wp_text_free(texts[i]);
        wp_data_free(verdicts[i]);
    }
    wp_data_free(view);
    wp_answer_free(answer);
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_refusal_gives_the_measure_and_the_limit) {
    wp_battle *battle = scene(FOOT, FOOT, ALONE);
    wp_answer *answer = answer_of(wp_battle_prompt(battle, 0), "A1 at 20 21.5 0");
    wp_data *verdict = NULL;
    OK(wp_battle_explain(battle, 0, answer, &verdict, &error));
    ck_assert(number_at(verdict, "measure") == 11.5 && number_at(verdict, "limit") == 10);
    wp_data_free(verdict);
    wp_answer_free(answer);
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_unit_passes_through_friends_once_a_turn) {
    wp_battle *battle = scene_with(army_of("Red", FOOT "; count=2", NULL),
                                   army_of("Blue", FOOT, NULL), ALONE ", A2 20 13 0", "");
    FAILS(say(battle, 0, "A1 at 20 14 0"), WP_ERROR_ILLEGAL, "place.overlap");
    OK(say(battle, 0, "A1 at 20 15 0"));
    FAILS(say(battle, 0, "A1 at 20 16 0"), WP_ERROR_ILLEGAL, "answer.item");
    SAYS("Foot (A1) cannot move: it has moved this turn");
    ck_assert_str_eq(unit_says(battle, "A1", "moved"), "\"advance\"");
    OK(wp_battle_undo(battle, 0, &error));
    ck_assert_str_eq(unit_says(battle, "A1", "moved"), "null");
    OK(say(battle, 0, "A1 at 20 16 0"));
    OK(say(battle, 0, "pass"));
    OK(say(battle, 1, "pass"));

    wp_data *view = view_of(battle, WP_SPECTATOR);
    ck_assert_int_eq(int_at(view, "rounds.round"), 2);
    ck_assert_int_eq(int_at(view, "rounds.side"), 0);
    ck_assert_str_eq(text_at(view, "rounds.phase"), "moves");
    ck_assert_uint_eq(wp_data_count(view, "rounds.moves"), 0);
    ck_assert_int_eq(int_at(view, "rounds.last_round.moves[0].from.y"), 10);
    ck_assert_int_eq(int_at(view, "rounds.last_round.moves[0].to.y"), 16);
    wp_data_free(view);
    wp_battle_free(battle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_move_is_the_first_kind_that_fits, 0, COUNT(cases));
    tcase_add_test(tests, a_refusal_gives_the_measure_and_the_limit);
    tcase_add_test(tests, a_unit_passes_through_friends_once_a_turn);
}
