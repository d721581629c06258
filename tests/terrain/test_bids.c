#include <stdio.h>

#include "support/game.h"

#define BIDS "methods.scouting=none; methods.terrain=bids; methods.deployment=none"
#define ONE_SQUARE BIDS "; table=24x24"

static wp_battle *bidding(const char *options, wp_dice *dice) {
    return started(scenario_of(army_of("A", "Foot", NULL), army_of("B", "Foot", NULL), options),
                   dice);
}

static void bid(wp_battle *battle, int32_t side, int pieces) {
    char words[32];
    snprintf(words, sizeof words, "S1=%d", pieces);
    OK(say(battle, side, words));
}

START_TEST(a_square_gets_the_average_give_or_take_a_half) {
    static const struct {
        int bids[2], face, pieces;
    } cases[] = {{{0, 0}, 1, 0}, {{0, 0}, 6, 0}, {{0, 1}, 4, 0}, {{0, 1}, 5, 1},
                 {{2, 2}, 2, 1}, {{2, 2}, 3, 2}, {{2, 2}, 6, 2}, {{1, 4}, 1, 2},
                 {{1, 4}, 4, 2}, {{1, 4}, 5, 3}, {{4, 4}, 6, 4}, {{4, 4}, 2, 3}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        wp_battle *battle = bidding(ONE_SQUARE, SCRIPT(2, 1, cases[i].face, 30, 30, 30, 30));
        bid(battle, 0, cases[i].bids[0]);
        bid(battle, 1, cases[i].bids[1]);
        play_out(battle);
        ck_assert_int_eq(int_at(event_of(battle, "square_rolled", 0), "pieces"), cases[i].pieces);
        ck_assert_int_eq(count_events(battle, WP_SPECTATOR, "piece_placed"), cases[i].pieces);
        wp_battle_free(battle);
    }
}
END_TEST

static void expect_kind(const char *options, int face, const char *kind) {
    wp_battle *battle = bidding(options, SCRIPT(2, 1, 3, face));
    bid(battle, 0, 1);
    bid(battle, 1, 1);
    ck_assert_str_eq(text_at(wp_battle_prompt(battle, 0), "items[0].label"), kind);
    wp_battle_free(battle);
}

START_TEST(each_piece_is_a_d100) {
    static const struct {
        int from, to;
        const char *kind;
    } rows[] = {{1, 22, "hill"},   {23, 44, "wall"},     {45, 64, "wood"},
                {65, 70, "rocks"}, {71, 74, "building"}, {75, 82, "field"},
                {83, 90, "scrub"}, {91, 95, "marsh"},    {96, 100, "pond"}};
    for (size_t i = 0; i < COUNT(rows); i++) {
        expect_kind(ONE_SQUARE, rows[i].from, rows[i].kind);
        expect_kind(ONE_SQUARE, rows[i].to, rows[i].kind);
    }
    expect_kind(ONE_SQUARE "; rules.terrain.pond.owned=0", 100, "hill");
}
END_TEST

START_TEST(the_sides_take_turns_to_place_within_the_square) {
    wp_battle *battle = bidding(BIDS "; table=60x30", SCRIPT(1, 2, 3, 1, 3, 45, 71));
    const wp_data *prompt = wp_battle_prompt(battle, 0);
    ck_assert_uint_eq(wp_data_count(prompt, "items"), 2);
    ck_assert_int_eq(int_at(prompt, "items[1].west"), 24);
    ck_assert_int_eq(int_at(prompt, "items[1].east"), 60);
    ck_assert_int_eq(int_at(prompt, "items[1].north"), 30);
    FAILS(say(battle, 0, "S1=5 S2=0"), WP_ERROR_ILLEGAL, "answer.choice");
    FAILS(say(battle, 0, "S1=1"), WP_ERROR_ILLEGAL, "answer.incomplete");
    OK(say(battle, 0, "S1=1 S2=4"));
    OK(say(battle, 1, "S1=1 S2=0"));

    FAILS(say(battle, 1, "T1 at 20 12 0"), WP_ERROR_ILLEGAL, "place.outside");
    OK(say(battle, 1, "T1 at 19 12 0"));
    OK(say(battle, 0, "T2 at 28 12 0"));
    FAILS(say(battle, 1, "T3 at 30 12 0"), WP_ERROR_ILLEGAL, "place.overlap");
    FAILS(say(battle, 1, "T3 withheld"), WP_ERROR_ILLEGAL, "place.room");
    OK(say(battle, 1, "T3 at 58 28 0"));
    ck_assert_ptr_null(wp_battle_prompt(battle, WP_REFEREE));
    wp_battle_free(battle);
}
END_TEST

START_TEST(nothing_that_the_enemy_can_get_depends_on_a_bid) {
    wp_battle *battles[2];
    wp_battle *copies[2];
    for (int i = 0; i < 2; i++) {
        battles[i] = bidding(ONE_SQUARE, seeded_dice("bids", 0));
        bid(battles[i], 0, 4 * i);
        wp_dice *dice = seeded_dice("copy", 0);
        OK(wp_battle_copy(battles[i], 1, dice, &copies[i], &error));
        wp_dice_free(dice);
        bid(copies[i], 1, 2);
        play_out(copies[i]);
    }
    expect_same(battles[0], battles[1], 1);
    expect_same(battles[0], battles[1], WP_SPECTATOR);
    expect_same(copies[0], copies[1], 1);

    wp_data *view = view_of(battles[1], 0);
    ck_assert_int_eq(int_at(view, "terrain.bids[0][0]"), 4);
    wp_data_free(view);
    for (int i = 0; i < 2; i++) {
        wp_battle_free(battles[i]);
        wp_battle_free(copies[i]);
    }
}
END_TEST

START_TEST(a_bid_can_be_undone_until_both_are_opened) {
    wp_battle *battle = bidding(ONE_SQUARE, SCRIPT(2, 1, 3, 1));
    bid(battle, 0, 4);
    OK(wp_battle_undo(battle, 0, &error));
    bid(battle, 0, 0);
    bid(battle, 1, 2);
    ck_assert_int_ne(wp_battle_undo(battle, 1, &error), WP_OK);
    wp_data *view = view_of(battle, WP_SPECTATOR);
    ck_assert_int_eq(int_at(view, "terrain.bids[0][0]"), 0);
    ck_assert_int_eq(int_at(view, "terrain.bids[1][0]"), 2);
    ck_assert_int_eq(int_at(view, "terrain.squares[0].pieces"), 1);
    wp_data_free(view);
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_table_that_could_pass_the_limit_on_pieces_is_refused) {
    wp_battle *battle = bidding(BIDS "; table=215x215", seeded_dice("large", 0));
    play_out(battle);
    ck_assert_int_eq(count_events(battle, WP_SPECTATOR, "square_rolled"), 64);
    wp_battle_free(battle);

    battle = battle_of(
        scenario_of(army_of("A", "Foot", NULL), army_of("B", "Foot", NULL), BIDS "; table=216x215"),
        seeded_dice("large", 0));
    FAILS(wp_battle_start(battle, WP_STAGE_ALL, &error), WP_ERROR_LIMIT, "limit.pieces");
    SAYS("216 by 215 inches the bids could make 288 pieces");
    wp_battle_free(battle);
}
END_TEST

START_TEST(the_suggestion_mixes_its_bids_and_markers_follow) {
    wp_battle *battle = bidding(BIDS "; table=120x96; victory=markers", seeded_dice("mixed", 0));
    play_out(battle);
    const wp_data *bids = wp_data_get(event_of(battle, "bids_revealed", 0), "bids[0]");
    unsigned seen = 0;
    for (size_t i = 0; i < wp_data_count(bids, NULL); i++)
        seen |= 1U << int_at(wp_data_at(bids, i), NULL);
    ck_assert_uint_eq(seen, 1U << 1 | 1U << 2 | 1U << 3);
    ck_assert_int_eq(count_events(battle, WP_SPECTATOR, "marker_placed"), 7);
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_club_with_no_pieces_leaves_the_square_empty) {
    static const char *const kinds[] = {"hill",  "wall",  "wood",  "rocks", "building",
                                        "field", "scrub", "marsh", "pond"};
    char options[512] = ONE_SQUARE;
    for (size_t i = 0; i < COUNT(kinds); i++)
        snprintf(options + strlen(options), 40, "; rules.terrain.%s.owned=0", kinds[i]);
    wp_battle *battle = bidding(options, SCRIPT(2, 1, 3, 10, 90));
    bid(battle, 0, 2);
    bid(battle, 1, 2);
    ck_assert_ptr_null(wp_battle_prompt(battle, WP_REFEREE));
    ck_assert_int_eq(count_events(battle, WP_SPECTATOR, "piece_unavailable"), 2);
    ck_assert_int_eq(int_at(event_of(battle, "piece_unavailable", 1), "die"), 90);
    wp_battle_free(battle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_square_gets_the_average_give_or_take_a_half);
    tcase_add_test(tests, each_piece_is_a_d100);
    tcase_add_test(tests, the_sides_take_turns_to_place_within_the_square);
    tcase_add_test(tests, nothing_that_the_enemy_can_get_depends_on_a_bid);
    tcase_add_test(tests, a_bid_can_be_undone_until_both_are_opened);
    tcase_add_test(tests, a_table_that_could_pass_the_limit_on_pieces_is_refused);
    tcase_add_test(tests, the_suggestion_mixes_its_bids_and_markers_follow);
    tcase_add_test(tests, a_club_with_no_pieces_leaves_the_square_empty);
}
