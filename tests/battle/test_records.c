#include "battle/record.h"
#include "support/game.h"
#include "support/random_player.h"

static wp_status load(const char *record, wp_battle **battle) {
    return wp_battle_load(record, strlen(record), NULL, battle, &error);
}

/* Frees the battle, and gives what its record loads as. That saves as the same bytes. */
static wp_battle *reloaded(wp_battle *battle, wp_dice *dice) {
    char *record = record_of(battle);
    wp_battle_free(battle);
    OK(wp_battle_load(record, strlen(record), dice, &battle, &error));
    char *again = record_of(battle);
    ck_assert(strcmp(record, again) == 0);
    wp_text_free(record);
    wp_text_free(again);
    return battle;
}

START_TEST(saving_and_loading_at_every_prompt_changes_nothing) {
    wp_battle *straight = started(game_scenario(_i), seeded_dice("save", 7));
    wp_battle *battle = reloaded(battle_of(game_scenario(_i), seeded_dice("save", 7)), NULL);
    uint64_t random[2] = {9, 9};
    OK(wp_battle_start(battle, WP_STAGE_ALL, &error));
    do {
        battle = reloaded(battle, NULL);
        play_one_at_random(straight, &random[0]);
    } while (play_one_at_random(battle, &random[1]));
    for (int32_t viewer = 0; viewer <= WP_REFEREE; viewer++)
        expect_same(straight, battle, viewer);
    wp_battle_free(straight);
    wp_battle_free(battle);
}
END_TEST

static int32_t host_die(void *random, int32_t sides) {
    return 1 + random_below(random, sides);
}

static wp_dice *dice_of_kind(int kind, void *random) {
    int32_t script[2000];
    wp_dice *dice = NULL;
    for (size_t i = 0; kind == WPI_DICE_SCRIPTED && i < COUNT(script); i++)
        script[i] = host_die(random, 6);
    if (kind == WPI_DICE_SEEDED)
        return seeded_dice("", UINT64_MAX);
    if (kind == WPI_DICE_SCRIPTED)
        return scripted_dice(script, COUNT(script));
    if (kind == WPI_DICE_HOST)
        OK(wp_dice_new_host(host_die, random, &dice, &error));
    else if (kind == WPI_DICE_PHYSICAL)
        OK(wp_dice_new_physical(&dice, &error));
    else
        OK(wp_dice_new_fair("thirty-two bytes of host secret!", 32, &dice, &error));
    return dice;
}

/* One answer, or now and then an undo, an order or a delegation, any of which may be refused. */
static bool meddle(wp_battle *battle, uint64_t *random) {
    int32_t side = random_below(random, 2);
    int32_t what = random_below(random, 24);
    wp_answer *order = answer_of(NULL, side ? "B2 at 36 40 180" : "A3 at 36 8 0");
    if (what < 3)
        wp_battle_undo(battle, side, NULL);
    else if (what < 6)
        wp_battle_force_undo(battle, 1, what - 3, NULL);
    else if (what == 6)
        OK(wp_battle_order(battle, side, order, &error));
    else if (what == 7)
        OK(wp_battle_delegate(battle, side, WP_STAGE_TERRAIN, &error));
    wp_answer_free(order);
    if (!wp_battle_prompt(battle, WP_REFEREE))
        OK(wp_battle_start(battle, WP_STAGE_ALL, &error));
    return play_one_at_random(battle, random);
}

START_TEST(every_kind_of_dice_is_saved_with_undos_orders_and_delegation) {
    static const int games[] = {2, 7, MELEE_GAME, LEGION_GAME};
    int kind = _i % WPI_DICE_KINDS;
    uint64_t random[4] = {1, 1, (uint64_t)_i, (uint64_t)_i};
    wp_battle *straight =
        started(game_scenario(games[_i / WPI_DICE_KINDS]), dice_of_kind(kind, &random[0]));
    wp_battle *battle =
        started(game_scenario(games[_i / WPI_DICE_KINDS]), dice_of_kind(kind, &random[1]));
    wp_dice *host = kind == WPI_DICE_HOST ? dice_of_kind(kind, &random[1]) : NULL;
    for (int step = 0; meddle(straight, &random[2]); step++) {
        ck_assert(meddle(battle, &random[3]));
        if (step % 5 == 0)
            battle = reloaded(battle, host);
    }
    meddle(battle, &random[3]);
    battle = reloaded(battle, host);
    expect_same(straight, battle, WP_REFEREE);
    wp_dice_free(host);
    wp_battle_free(straight);
    wp_battle_free(battle);
}
END_TEST

START_TEST(battles_that_share_a_stream_each_note_where_they_were_in_it) {
    wp_dice *dice = seeded_dice("campaign", 0);
    wp_scenario *scenario = game_scenario(0);
    wp_battle *battles[2];
    for (int i = 0; i < 2; i++) {
        OK(wp_battle_new(scenario, dice, &battles[i], &error));
        OK(wp_battle_start(battles[i], WP_STAGE_ALL, &error));
    }
    while (play_one(battles[0]) + play_one(battles[1]) > 0)
        continue;
    for (int i = 0; i < 2; i++) {
        char *record = record_of(battles[i]);
        wp_battle *loaded = NULL;
        ck_assert_ptr_nonnull(strstr(record, "\"at\": "));
        OK(load(record, &loaded));
        expect_same(battles[i], loaded, WP_REFEREE);
        wp_text_free(record);
        wp_battle_free(loaded);
        wp_battle_free(battles[i]);
    }
    wp_scenario_free(scenario);
    wp_dice_free(dice);
}
END_TEST

static void expect_same_roll(wp_dice *a, wp_dice *b) {
    int32_t faces[2][12];
    OK(wp_dice_roll_many(a, 100, faces[0], 12, &error));
    OK(wp_dice_roll_many(b, 100, faces[1], 12, &error));
    ck_assert_mem_eq(faces[0], faces[1], sizeof faces[0]);
}

START_TEST(a_campaigns_stream_goes_on_after_a_load_and_never_repeats) {
    wp_battle *battle = started(game_scenario(0), seeded_dice("campaign", 2));
    char *record = record_of(battle);
    wp_dice *own = NULL;
    wp_dice *other_stream = seeded_dice("campaign", 3);
    wp_dice *behind = seeded_dice("campaign", 2);
    wp_battle *loaded = NULL;
    OK(wp_battle_dice(battle, &own, &error));
    FAILS(wp_battle_load(record, strlen(record), other_stream, &loaded, &error), WP_ERROR_ARGUMENT,
          "argument.dice");
    OK(wp_battle_load(record, strlen(record), behind, &loaded, &error));
    wp_battle_free(loaded);
    expect_same_roll(own, behind);
    OK(wp_battle_load(record, strlen(record), behind, &loaded, &error)); /* now ahead */
    expect_same_roll(own, behind);

    wp_data *data = NULL;
    wp_dice *restored = NULL;
    wp_scenario *scenario = NULL;
    OK(wp_dice_data(own, &data, &error));
    OK(wp_dice_from_data(data, &restored, &error));
    expect_same_roll(own, restored);
    OK(wp_battle_scenario(loaded, &scenario, &error));
    ck_assert_int_eq(wp_army_unit_count(wp_scenario_army(scenario, 0)), 12);

    wp_battle_free(battle_of(scenario, restored));
    wp_data_free(data);
    wp_dice_free(own);
    wp_dice_free(other_stream);
    wp_dice_free(behind);
    wp_text_free(record);
    wp_battle_free(loaded);
    wp_battle_free(battle);
}
END_TEST

START_TEST(dice_come_back_from_their_data_unless_they_are_the_hosts_or_fair) {
    uint64_t random = 1;
    wp_dice *dice = dice_of_kind(_i, &random);
    wp_dice *restored = NULL;
    wp_data *data = NULL;
    OK(wp_dice_data(dice, &data, &error));
    bool can = _i != WPI_DICE_HOST && _i != WPI_DICE_FAIR;
    ck_assert_int_eq(wp_dice_from_data(data, &restored, &error), can ? WP_OK : WP_ERROR_STATE);
    if (can && _i != WPI_DICE_PHYSICAL)
        expect_same_roll(dice, restored);
    wp_data_free(data);
    wp_dice_free(restored);
    wp_dice_free(dice);
}
END_TEST

static char *finished_record(int kind) {
    uint64_t random = 3;
    wp_battle *battle = started(game_scenario(0), dice_of_kind(kind, &random));
    while (play_one_at_random(battle, &random))
        continue;
    char *record = record_of(battle);
    wp_battle_free(battle);
    return record;
}

START_TEST(a_record_cut_short_anywhere_is_refused) {
    wp_battle *battle = started(
        scenario_of(army_of("A", "Foot", NULL), army_of("B", "Foot", NULL), "preset=age-of-magic"),
        seeded_dice("cut", 0));
    play_out(battle);
    char *record = record_of(battle);
    wp_battle_free(battle);
    size_t size = strlen(record);
    for (size_t cut = 0; cut < size; cut += cut < 300 || size - cut < 1500 ? 1 : 13) {
        if (wp_battle_load(record, cut, NULL, &battle, &error) != WP_ERROR_FORMAT ||
            !strstr(error.message, "cut short"))
            ck_abort_msg("at %d bytes: %s", (int)cut, error.message);
    }
    wp_text_free(record);
}
END_TEST

/* Seeded and fair dice show which step was changed. Others may show only in the checksum. */
START_TEST(a_record_with_any_handful_changed_is_refused) {
    char *record = finished_record(_i);
    wp_battle *battle = NULL;
    int changed = 0;
    for (char *at = strstr(record, "\"steps\""); (at = strstr(at, "\"dice\": [")); changed++) {
        at += strlen("\"dice\": [");
        char was = *at;
        *at = was == '2' ? '3' : '2';
        ck_assert_int_eq(load(record, &battle), WP_ERROR_MISMATCH);
        if (_i == WPI_DICE_SEEDED || _i == WPI_DICE_FAIR)
            SAYS("its die 1 is recorded as");
        *at = was;
    }
    ck_assert_int_gt(changed, 1);
    wp_text_free(record);
}
END_TEST

static const struct {
    const char *from, *to;
    wp_status status;
    const char *code, *words;
} edits[] = {
    {"\"format\": 1", "\"format\": 2", WP_ERROR_UNSUPPORTED, "format.newer", "record format 2"},
    {"\"revision\": 2", "\"revision\": 9", WP_ERROR_UNSUPPORTED, "format.newer", "revision 9"},
    {"warprep record", "warprep recipe", WP_ERROR_FORMAT, "format.record", "not a battle's record"},
    {"Badger", "Bodger", WP_ERROR_MISMATCH, "record.checksum", "damaged"},
    {"\"item\": \"T", "\"item\": \"X", WP_ERROR_MISMATCH, "record.step", "step 2 (answer)"},
    {"\"stages\"", "\"flanks\"", WP_ERROR_MISMATCH, "record.step", "unknown key \"flanks\""},
    {"\"do\": \"start\"", "\"do\": \"stark\"", WP_ERROR_MISMATCH, "record.step", "unknown step"},
    {"\"sides\": [10, ", "\"sides\": [    ", WP_ERROR_MISMATCH, "record.step", "are recorded"},
    {"\"sides\": [10, ", "\"sides\": [12, ", WP_ERROR_MISMATCH, "record.step", "on a d12"},
    {"\"stream\": \"1", "\"stream\": \"9", WP_ERROR_VALUE, "value.type", "below 2^64"},
};

START_TEST(an_edited_record_names_what_is_wrong) {
    char *record = finished_record(WPI_DICE_SEEDED);
    wp_battle *battle = NULL;
    char *at = strstr(record, edits[_i].from);
    ck_assert_ptr_nonnull(at);
    for (const char *to = edits[_i].to; *to; to++)
        *at++ = *to;
    FAILS(load(record, &battle), edits[_i].status, edits[_i].code);
    SAYS(edits[_i].words);
    wp_text_free(record);
}
END_TEST

START_TEST(a_record_may_be_laid_out_afresh) {
    char *record = finished_record(WPI_DICE_FAIR);
    wp_data *tree = NULL;
    wp_battle *battle = NULL;
    wpi_buffer sorted = {0};
    OK(wp_data_read_json(record, strlen(record), &tree, &error));
    wpi_write_json(&sorted, tree, WPI_JSON_CANONICAL);
    OK(load(wpi_buffer_text(&sorted), &battle));
    wp_battle_free(battle);
    wpi_buffer_free(&sorted);
    wp_data_free(tree);
    wp_text_free(record);
}
END_TEST

/* A game that has only begun costs its reading, and a finished one costs more. */
START_TEST(a_load_stops_at_its_bound_on_work) {
    wp_battle *battle = started(game_scenario(0), seeded_dice("work", 0));
    wp_battle *loaded = NULL;
    uint64_t random = 1;
    uint64_t needed[2] = {1000, 1000};
    for (size_t i = 0; i < COUNT(needed); i++) {
        char *record = record_of(battle);
        while (wp_battle_load_within(record, strlen(record), NULL, needed[i], &loaded, &error)) {
            ck_assert_str_eq(error.code, "limit.work");
            ck_assert_ptr_null(loaded);
            needed[i] += needed[i] / 8;
        }
        expect_same(battle, loaded, WP_REFEREE);
        wp_battle_free(loaded);
        wp_text_free(record);
        while (play_one_at_random(battle, &random))
            continue;
    }
    ck_assert_uint_gt(needed[0], 10000);
    ck_assert_uint_gt(needed[1], needed[0]);
    ck_assert_uint_lt(needed[1], 1000000);
    wp_battle_free(battle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_load_stops_at_its_bound_on_work);
    tcase_add_loop_test(tests, saving_and_loading_at_every_prompt_changes_nothing, 0, GAMES);
    tcase_add_loop_test(tests, every_kind_of_dice_is_saved_with_undos_orders_and_delegation, 0,
                        WPI_DICE_KINDS * 4);
    tcase_add_test(tests, battles_that_share_a_stream_each_note_where_they_were_in_it);
    tcase_add_test(tests, a_campaigns_stream_goes_on_after_a_load_and_never_repeats);
    tcase_add_loop_test(tests, dice_come_back_from_their_data_unless_they_are_the_hosts_or_fair, 0,
                        WPI_DICE_KINDS);
    tcase_add_test(tests, a_record_cut_short_anywhere_is_refused);
    tcase_add_loop_test(tests, a_record_with_any_handful_changed_is_refused, 0, WPI_DICE_KINDS);
    tcase_add_loop_test(tests, an_edited_record_names_what_is_wrong, 0, COUNT(edits));
    tcase_add_test(tests, a_record_may_be_laid_out_afresh);
}
