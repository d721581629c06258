#include <stdio.h>

#include "support/game.h"

#define DRAFT "preset=kings-of-war; methods.deployment=none; hex=moorland"
/* One piece each, between equal armies. */
#define SMALL_DRAFT DRAFT "; rules.draft.leader_pieces.0=1; rules.draft.other_pieces.0=1"

static wp_battle *between_equals(const char *options, wp_dice *dice) {
    return started(scenario_of(army_of("A", "Foot", NULL), army_of("B", "Foot", NULL), options),
                   dice);
}

/* The sides of every event of a type, as "1010". */
static const char *sides_of(const wp_battle *battle, const char *type) {
    static char sides[32];
    int n = 0;
    for (; event_of(battle, type, n); n++)
        sides[n] = (char)('0' + int_at(event_of(battle, type, n), "side"));
    sides[n] = '\0';
    return sides;
}

START_TEST(the_worked_example_goes_from_11_pieces_to_8) {
    wp_battle *battle = started(scenario_of(dwarfs(), goblins(), DRAFT),
                                SCRIPT(1, 2, 3, 4, 5, 6, 7, 8, 9, 10,   /* the table */
                                       4, 6, 10,                        /* an extra piece */
                                       1, 1, 2, 1, 2, 2, 3, 2, 5, 5, 6, /* in turn */
                                       2, 2 /* the edges */));
    const wp_data *prompt = play_until(battle, "move_piece");
    ck_assert_int_eq(int_at(prompt, "side"), 1);
    ck_assert_str_eq(text_at(prompt, "items[0].id"), "T8");
    ck_assert_str_eq(sides_of(battle, "piece_rolled"), "11111111000");
    ck_assert_str_eq(sides_of(battle, "piece_placed"), "10101011111");
    ck_assert_str_eq(sides_of(battle, "piece_removed"), "100");
    ck_assert_str_eq(text_at(event_of(battle, "piece_removed", 1), "text"),
                     "Dwarfs rolled 1 for the wall (T9): it is removed.");
    OK(say(battle, 1, "T8 at 2.5 2 0"));

    /* A tie on the dice, which the leader's +1 breaks. */
    OK(say(battle, 1, "south"));
    wp_data *view = view_of(battle, WP_SPECTATOR);
    ck_assert_uint_eq(wp_data_count(view, "pieces"), 8);
    ck_assert_double_eq(number_at(with_id(view, "pieces", "T8"), "x"), 2.5);
    ck_assert_str_eq(text_at(with_id(view, "pieces", "T8"), "class"), "blocking");
    ck_assert_str_eq(text_at(view, "edges[0]"), "north");
    ck_assert_ptr_null(wp_battle_prompt(battle, WP_REFEREE));
    wp_data_free(view);
    wp_battle_free(battle);
}
END_TEST

START_TEST(without_a_leader_there_are_three_roll_offs) {
    wp_battle *battle =
        between_equals(SMALL_DRAFT, SCRIPT(3, 3, 1, 2, 10, 9, 6, 5, 4, 6, 1, 2, 2, 2, 4, 3));
    ck_assert_str_eq(sides_of(battle, "piece_rolled"), "101");
    play_until(battle, "pick_edge");
    ck_assert_str_eq(sides_of(battle, "piece_placed"), "011");
    ck_assert_str_eq(sides_of(battle, "piece_kept"), "010");
    ck_assert_ptr_nonnull(wp_battle_prompt(battle, 0));
    wp_battle_free(battle);
}
END_TEST

/* A prompt's outcomes, as "1-5 none, 6-6 extra". */
static const char *outcomes_of(const wp_data *prompt) {
    static char text[256];
    size_t used = 0;
    for (size_t i = 0; i < wp_data_count(prompt, "outcomes"); i++) {
        const wp_data *row = wp_data_at(wp_data_get(prompt, "outcomes"), i);
        used += (size_t)snprintf(text + used, sizeof text - used, "%s%d-%d %s", i ? ", " : "",
                                 int_at(row, "from"), int_at(row, "to"), text_at(row, "effect"));
    }
    return text;
}

START_TEST(real_dice_say_what_each_face_does) {
    wp_dice *dice = NULL;
    OK(wp_dice_new_physical(&dice, &error));
    wp_battle *battle = between_equals(SMALL_DRAFT "; rules.draft.remove_up_to=2", dice);
    OK(say(battle, 0, "dice 2"));
    OK(say(battle, 1, "dice 1"));
    ck_assert_str_eq(outcomes_of(wp_battle_prompt(battle, 0)),
                     "1-3 scrub, 4-5 hill, 6-7 marsh, 8-8 rocks, 9-9 wall, 10-10 wood");
    OK(say(battle, 0, "dice 9"));
    OK(say(battle, 1, "dice 9"));
    ck_assert_str_eq(outcomes_of(wp_battle_prompt(battle, 0)), "1-5 none, 6-6 extra");
    for (int i = 0; i < 4; i++)
        OK(say(battle, i % 2, i % 2 ? "dice 1" : "dice 2"));
    OK(say(battle, 0, "T1 at 10 10 0"));
    OK(say(battle, 1, "T2 at 20 20 0"));
    ck_assert_str_eq(outcomes_of(wp_battle_prompt(battle, 0)),
                     "1-2 removed, 3-5 kept, 6-6 movable");
    wp_battle_free(battle);
}
END_TEST

START_TEST(house_rules_change_the_die_and_its_faces) {
    wp_battle *battle = between_equals(
        SMALL_DRAFT "; rules.draft.die=8; rules.draft.extra_from=8; rules.draft.remove_up_to=2",
        SCRIPT(2, 1, 10, 10, 7, 8, 10, 2, 1, 2, 3, 3, 2, 1));
    play_out(battle);
    ck_assert_str_eq(sides_of(battle, "piece_rolled"), "011");
    ck_assert_str_eq(sides_of(battle, "piece_removed"), "0");
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_piece_must_be_ones_own_on_the_table_and_on_no_other) {
    wp_battle *battle = between_equals(SMALL_DRAFT, SCRIPT(2, 1, 10, 10, 1, 1, 2, 1, 6, 2, 2, 1));
    FAILS(say(battle, 0, "T2 at 20 20 0"), WP_ERROR_ILLEGAL, "answer.item");
    FAILS(say(battle, 0, "T1 at 3.99 20 0"), WP_ERROR_ILLEGAL, "place.outside");
    FAILS(say(battle, 0, "T1 at 4 20 20"), WP_ERROR_ILLEGAL, "place.outside");
    FAILS(say(battle, 0, "T1 withheld"), WP_ERROR_ILLEGAL, "place.room");
    FAILS(say(battle, 0, "pass"), WP_ERROR_ILLEGAL, "answer.shape");
    FAILS(say(battle, 0, "T1"), WP_ERROR_ILLEGAL, "answer.shape");
    OK(say(battle, 0, "T1 at 4 20 0"));
    FAILS(say(battle, 1, "T2 at 11.99 20 0"), WP_ERROR_ILLEGAL, "place.overlap");
    SAYS("wood (T2) would overlap wood (T1)");
    OK(say(battle, 1, "T2 at 12 20 0"));
    FAILS(say(battle, 0, "T1 withheld"), WP_ERROR_ILLEGAL, "answer.shape");
    OK(say(battle, 0, "T1 at 4 21 0")); /* it is not in its own way */
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_piece_with_no_room_is_discarded) {
    wp_battle *battle =
        between_equals(SMALL_DRAFT "; table=8x13.5", SCRIPT(2, 1, 10, 10, 1, 1, 2, 1, 3, 2, 1));
    OK(say(battle, 0, "T1 at 4 5 0"));
    OK(say(battle, 1, "T2 withheld"));
    ck_assert_int_eq(count_events(battle, 0, "piece_discarded"), 1);
    ck_assert_int_eq(count_events(battle, 0, "piece_kept"), 1);
    wp_battle_free(battle);
}
END_TEST

START_TEST(without_positions_a_player_only_says_which_is_next) {
    wp_battle *battle = between_equals(SMALL_DRAFT "; positions=false",
                                       SCRIPT(2, 1, 10, 4, 1, 1, 2, 1, 6, 6, 2, 1));
    FAILS(say(battle, 0, "T1 at 20 20 0"), WP_ERROR_ILLEGAL, "answer.shape");
    OK(say(battle, 0, "T1"));
    play_one(battle);
    OK(say(battle, 0, "T1"));
    play_out(battle);
    ck_assert_int_eq(count_events(battle, 0, "piece_moved"), 1);
    wp_data *view = view_of(battle, 0);
    ck_assert_str_eq(text_at(view, "pieces[1].kind"), "hill");
    ck_assert_ptr_null(wp_data_get(view, "pieces[1].x"));
    wp_data_free(view);
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_kind_that_has_run_out_passes_to_the_next_entry) {
    wp_rules *rules = NULL;
    wp_dice *dice = SCRIPT(10, 10, 10, 9, 1);
    wp_data *result = NULL;
    OK(wp_rules_new(&rules, &error));
    OK(wp_rules_set_number(rules, "terrain.wood.owned", 1, &error));
    OK(wp_rules_set_number(rules, "terrain.scrub.owned", 1, &error));
    OK(wp_terrain_roll(rules, "moorland", 4, dice, &result, &error));
    static const char *const kinds[] = {"wood", "scrub", "hill", "wall"};
    for (size_t i = 0; i < 4; i++)
        ck_assert_str_eq(text_at(wp_data_at(wp_data_get(result, "pieces"), i), "kind"), kinds[i]);
    wp_data_free(result);
    wp_dice_free(dice);
    wp_rules_free(rules);

    wp_battle *battle = between_equals(SMALL_DRAFT "; rules.draft.table.moorland=wood,wood; "
                                                   "rules.terrain.wood.owned=1",
                                       SCRIPT(2, 1, 1, 2, 1, 1, 2, 1));
    ck_assert_str_eq(sides_of(battle, "piece_rolled"), "0");
    ck_assert_str_eq(sides_of(battle, "piece_unavailable"), "1");
    wp_battle_free(battle);
}
END_TEST

START_TEST(every_hex_has_its_table) {
    static const char *const tables[][2] = {
        {"forest", "wood wood wood wood wood hill pond scrub building wall"},
        {"desert", "dunes dunes dunes dunes rocks rocks scrub scrub building pond"},
        {"marsh", "marsh marsh marsh marsh pond pond wood wood scrub building"},
        {"mountain", "rocks rocks rocks rocks hill hill hill wood scrub building"},
        {"hills", "hill hill hill hill hill wood rocks wall field building"},
        {"plains", "field field field wall wall wood wood hill building pond"},
        {"moorland", "scrub scrub scrub hill hill marsh marsh rocks wall wood"}};
    wp_dice *dice = SCRIPT(1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
    wp_data *result = NULL;
    OK(wp_terrain_roll(NULL, tables[_i][0], 10, dice, &result, &error));
    const char *expected = tables[_i][1];
    for (size_t i = 0; i < 10; i++) {
        char kind[16];
        take_part(&expected, " ", kind, sizeof kind);
        ck_assert_str_eq(text_at(wp_data_at(wp_data_get(result, "pieces"), i), "kind"), kind);
    }
    wp_data_free(result);
    wp_dice_free(dice);
}
END_TEST

START_TEST(the_hosts_own_pieces_stay_and_a_draft_needs_a_hex) {
    wp_scenario *scenario = scenario_of(dwarfs(), goblins(), "preset=kings-of-war");
    wp_field *field = NULL;
    OK(wp_field_new(0, 0, &field, &error));
    OK(wp_field_add_piece(field, "lake", 36, 24, 0, 0, 0, &error));
    OK(wp_scenario_set_field(scenario, field, &error));
    wp_field_free(field);
    wp_dice *dice = seeded_dice("lake", 0);
    wp_battle *battle = NULL;
    OK(wp_battle_new(scenario, dice, &battle, &error));
    FAILS(wp_battle_start(battle, WP_STAGE_ALL, &error), WP_ERROR_MISSING, "scenario.hex");
    wp_battle_free(battle);

    OK(wp_scenario_set(scenario, "hex", "hills", &error));
    battle = started(scenario, dice);
    play_out(battle);
    ck_assert_int_eq(count_events(battle, 0, "piece_kept") +
                         count_events(battle, 0, "piece_removed"),
                     count_events(battle, 0, "piece_rolled"));
    wp_data *view = view_of(battle, 0);
    ck_assert_str_eq(text_at(view, "pieces[0].kind"), "lake");
    wp_data_free(view);
    wp_battle_free(battle);
}
END_TEST

START_TEST(suggested_terrain_is_spread_over_the_field) {
    for (uint64_t stream = 0; stream < 50; stream++) {
        wp_battle *battle = started(game_scenario(0), seeded_dice("spread", stream));
        play_until(battle, "pick_edge");
        unsigned quarters = 0;
        const wp_data *event = NULL;
        for (int n = 0; (event = event_of(battle, "piece_placed", n)); n++)
            quarters |= 1U << ((number_at(event, "x") < 36) + 2 * (number_at(event, "y") < 24));
        ck_assert_uint_eq(quarters, 15);
        wp_battle_free(battle);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_worked_example_goes_from_11_pieces_to_8);
    tcase_add_test(tests, without_a_leader_there_are_three_roll_offs);
    tcase_add_test(tests, real_dice_say_what_each_face_does);
    tcase_add_test(tests, house_rules_change_the_die_and_its_faces);
    tcase_add_test(tests, a_piece_must_be_ones_own_on_the_table_and_on_no_other);
    tcase_add_test(tests, a_piece_with_no_room_is_discarded);
    tcase_add_test(tests, without_positions_a_player_only_says_which_is_next);
    tcase_add_test(tests, a_kind_that_has_run_out_passes_to_the_next_entry);
    tcase_add_loop_test(tests, every_hex_has_its_table, 0, 7);
    tcase_add_test(tests, the_hosts_own_pieces_stay_and_a_draft_needs_a_hex);
    tcase_add_test(tests, suggested_terrain_is_spread_over_the_field);
}
