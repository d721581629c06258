/* Saving, undo, copies, views and every kind of dice, at any prompt of a battle in rounds. */
#include <stdio.h>

#include "support/checker.h"
#include "support/game.h"
#include "support/random_player.h"

enum { SETUPS = 3 };
static const char *const table_parts[] = {"units", "rounds", "melee", "victory", "result"};

static wp_army *warband(const char *name) {
    return army_of(name, "Ogres; size=regiment; movement=6; melee.presence=2; melee.companies=3",
                   "Bows; size=troop; movement=5; melee.missile=2; melee.command=1",
                   "Horse; type=cavalry; size=troop; soldiers=5; movement=8",
                   "Hero; traits=individual,character; movement=6; leadership=9", NULL);
}

static wp_scenario *small_battle(int n) {
    static const char *const setups[SETUPS] = {
        "methods.terrain=bids; methods.deployment=quota; victory=markers; table=36x30 corners",
        "methods.terrain=areas; methods.deployment=secret; victory=centre; table=36x30",
        "methods.terrain=none; methods.deployment=speed; table=40x30"};
    char options[256];
    (void)snprintf(options, sizeof options,
                   "methods.scouting=command; hex=hills; methods.rounds=table; "
                   "rules.rounds.ask_to_consolidate=true; rules.rounds.count=4; %s",
                   setups[n % SETUPS]);
    return scenario_of(warband("Red; home=plains; commander.tactics=2"),
                       warband("Blue; home=hills; commander.tactics=2"), options);
}

/* Suggestions bring the armies together, and random answers make them flee. */
static bool play_on(wp_battle *battle, uint64_t *random) {
    const wp_data *prompt = wp_battle_prompt(battle, WP_REFEREE);
    bool chance = prompt && (strcmp(text_at(prompt, "shape"), "dice") == 0 ||
                             strcmp(text_at(prompt, "shape"), "text") == 0 ||
                             strcmp(text_at(prompt, "question"), "reaction") == 0);
    return chance || random_below(random, 4) == 0 ? play_one_at_random(battle, random)
                                                  : play_one(battle);
}

static const wp_data *prompt_in_rounds(const wp_battle *battle) {
    const wp_data *prompt = wp_battle_prompt(battle, WP_REFEREE);
    const char *stage = wp_data_text(prompt, "stage");
    return stage && strcmp(stage, "rounds") == 0 ? prompt : NULL;
}

static wp_dice *dice_for(int n) {
    static const uint8_t secret[32] = {7};
    wp_dice *dice = NULL;
    if (n / SETUPS == 1)
        OK(wp_dice_new_physical(&dice, &error));
    else if (n / SETUPS == 2)
        OK(wp_dice_new_fair(secret, sizeof secret, &dice, &error));
    return dice ? dice : seeded_dice("kept", (uint64_t)n);
}

/* With seeded, real and fair dice. One battle is never loaded, and its twin always. */
START_TEST(loading_at_every_prompt_gives_the_same_legal_end) {
    wp_battle *straight = started(small_battle(_i), dice_for(_i));
    wp_battle *battle = loaded_copy(straight);
    uint64_t random[2] = {(uint64_t)_i, (uint64_t)_i};
    while (play_on(straight, &random[0])) {
        ck_assert(play_on(battle, &random[1]));
        wp_battle *loaded = loaded_copy(battle);
        wp_battle_free(battle);
        battle = loaded;
    }
    for (int32_t viewer = 0; viewer <= WP_REFEREE; viewer++)
        expect_same(straight, battle, viewer);
    wp_scenario *scenario = small_battle(_i);
    const char *fault = find_fault(scenario, battle);
    ck_assert_msg(!fault, "%s", fault);
    wp_scenario_free(scenario);
    wp_battle_free(straight);
    wp_battle_free(battle);
}
END_TEST

static void expect_same_table(const wp_battle *a, const wp_battle *b) {
    expect_same_parts(a, b, WP_REFEREE, table_parts, COUNT(table_parts));
}

static int dice_told(const wp_battle *battle) {
    int count = 0;
    for (size_t i = 0; i < wp_battle_event_count(battle, WP_REFEREE); i++)
        count += wp_data_get(wp_battle_event(battle, WP_REFEREE, i), "dice") != NULL;
    return count;
}

/* One twin gives each answer, takes it back and gives it again. A side can do so itself until dice
 * are rolled, and the referee always. */
START_TEST(any_answer_can_be_taken_back) {
    wp_battle *straight = started(small_battle(_i), seeded_dice("undo", (uint64_t)_i));
    wp_battle *battle = started(small_battle(_i), seeded_dice("undo", (uint64_t)_i));
    int undone[2] = {0, 0};
    for (uint64_t random = 0; wp_battle_prompt(straight, WP_REFEREE);) {
        uint64_t again[2] = {random, random};
        if (prompt_in_rounds(battle)) {
            int32_t side = int_at(prompt_in_rounds(battle), "side");
            int before = dice_told(battle);
            play_on(battle, &again[0]);
            bool rolled = dice_told(battle) > before;
            bool own = wp_battle_undo(battle, side, &error) == WP_OK;
            ck_assert_msg(!(own && rolled), "a roll was undone");
            if (!own)
                OK(wp_battle_force_undo(battle, 1, WP_UNDO_SAME_DICE, &error));
            undone[own]++;
            expect_same_table(straight, battle);
        }
        play_on(straight, &random);
        play_on(battle, &again[1]);
    }
    expect_same_table(straight, battle);
    ck_assert(undone[0] > 0 && undone[1] > 0);
    wp_battle_free(straight);
    wp_battle_free(battle);
}
END_TEST

static wp_battle *copy_played_out(const wp_battle *battle, int32_t side, bool quiet) {
    wp_dice *dice = seeded_dice("copy", 0);
    wp_battle *copy = NULL;
    OK((quiet ? wp_battle_copy_quiet : wp_battle_copy)(battle, side, dice, &copy, &error));
    wp_dice_free(dice);
    expect_same_parts(battle, copy, side, table_parts, COUNT(table_parts));
    play_out(copy);
    return copy;
}

/* The prompts include reactions, consolidations and arrivals, in the middle of a turn. */
START_TEST(copies_from_any_prompt_end_alike_and_leave_the_battle_alone) {
    wp_battle *battle = started(small_battle(_i), seeded_dice("copies", (uint64_t)_i));
    wp_battle *untouched = started(small_battle(_i), seeded_dice("copies", (uint64_t)_i));
    uint64_t random[2] = {0, 0};
    while (play_on(battle, &random[0]) && play_on(untouched, &random[1])) {
        if (!prompt_in_rounds(battle))
            continue;
        int32_t side = int_at(prompt_in_rounds(battle), "side");
        wp_battle *loud = copy_played_out(battle, side, false);
        wp_battle *quiet = copy_played_out(battle, side, true);
        ck_assert_int_eq(count_events(loud, WP_REFEREE, "result"), 1);
        expect_same_table(loud, quiet);
        wp_battle_free(loud);
        wp_battle_free(quiet);
    }
    expect_same(battle, untouched, WP_REFEREE);
    wp_battle_free(battle);
    wp_battle_free(untouched);
}
END_TEST

/* The rounds have no secrets of their own. */
START_TEST(every_viewer_sees_the_same_rounds) {
    wp_battle *battle = started(small_battle(_i), seeded_dice("views", (uint64_t)_i));
    for (uint64_t random = 0; play_on(battle, &random);) {
        wp_data *whole = view_of(battle, WP_REFEREE);
        for (int32_t viewer = 0; viewer < WP_REFEREE && prompt_in_rounds(battle); viewer++) {
            wp_data *view = view_of(battle, viewer);
            for (size_t part = 1; part < COUNT(table_parts); part++) {
                char *expected = json_of(wp_data_get(whole, table_parts[part]));
                char *found = json_of(wp_data_get(view, table_parts[part]));
                ck_assert_str_eq(found, expected);
                wp_text_free(expected);
                wp_text_free(found);
            }
            wp_data_free(view);
        }
        wp_data_free(whole);
    }
    ck_assert_int_eq(count_events(battle, WP_SPECTATOR, "result"), 1);
    wp_battle_free(battle);
}
END_TEST

void add_tests(TCase *tests) {
    if (wp_has_feature("json"))
        tcase_add_loop_test(tests, loading_at_every_prompt_gives_the_same_legal_end, 0, 3 * SETUPS);
    tcase_add_loop_test(tests, any_answer_can_be_taken_back, 0, 4 * SETUPS);
    tcase_add_loop_test(tests, copies_from_any_prompt_end_alike_and_leave_the_battle_alone, 0,
                        SETUPS);
    tcase_add_loop_test(tests, every_viewer_sees_the_same_rounds, 0, SETUPS);
}
