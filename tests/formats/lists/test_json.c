#include "lantern_host.h"

START_TEST(new_recruit_gives_every_unit) {
    OK(read_fixture("roster.json"));
    expect_lantern_host();
    OK(read_edited("roster.json", "\"$text\":\"9\"", "\"$text\":9"));
    expect_lantern_host();
    OK(read_edited("roster.json", "\"The Moths\"", "300"));
    expect_values(1, "name", "300");
}
END_TEST

START_TEST(a_warning_names_its_path) {
    OK(read_edited("roster.json", "Mon [Cht]", "Contraption"));
    expect_warning(0, "list.assumed", 0, "Tallow Engine");
    ck_assert_str_eq(error.path, "roster.forces[0].forces[0].selections[0]");
}
END_TEST

START_TEST(our_own_format_is_read) {
    OK(read_text(
        "```json\n{\"name\": \"Clans\", \"units\": [{\"name\": \"Spears\", \"count\": 2}]}\n```"));
    expect_counts(2, 0);
    FAILS(read_text("{\"name\": \"Clans\", \"unist\": []}"), WP_ERROR_VALUE, "value.unknown");
    SAYS("\"units\"");
    FAILS(read_text("```json\n{\n\"name\"}\n```"), WP_ERROR_FORMAT, "json.syntax");
    ck_assert_int_eq(error.line, 3);
}
END_TEST

START_TEST(any_json_may_be_in_a_fence) {
    const char *text = "```json\n{\"preset\": \"kings-of-war\"}\n```\n";
    wp_scenario *scenario = NULL;
    OK(wp_scenario_read(text, strlen(text), &scenario, &error));
    wp_scenario_free(scenario);
}
END_TEST

static wp_status read_own_unit(const char *members) {
    return read_repeated("{\"name\": \"Clans\", \"units\": [{\"name\": \"First\", \"count\": 2}, "
                         "{\"name\": \"Riders\", \"count\": 2, ",
                         members, 1, "}, {\"name\": \"Last\"}]}");
}

static const char *const game_words[][2] = {
    {"\"type\": \"Lrg Inf\", \"size\": \"horde\"", "large_infantry|horde||"},
    {"\"Type\": \"Hero (Cav)\"", "cavalry|||character"},
    {"\"traits\": \"fly\", \"type\": \"Hero(Mon)\"", "monster|||fly character"},
    {"\"type\": \"Mon [Cht]\", \"size\": 1", "monster|single|1|"},
    {"\"size\": \"Regiment (20)\", \"soldiers\": null", "infantry|regiment|20|"},
    {"\"size\": \"(40) Horde\", \"soldiers\": 36", "infantry|horde|36|"},
    {"\"type\": \"Cav Troop\", \"size\": null", "cavalry|troop||"},
    {"\"type\": \"cav\", \"size\": \"10\"", "cavalry|regiment|10|"},
    {"\"size\": 25", "infantry||25|"},
};

START_TEST(our_own_format_takes_the_games_words) {
    OK(read_own_unit(game_words[_i][0]));
    expect_counts(5, 0);
    for (int unit = 0; unit < 5; unit++)
        expect_values(unit, "type|size|soldiers|traits",
                      unit == 2 || unit == 3 ? game_words[_i][1] : "infantry|||");
    char *written = army_json(army);
    OK(read_text(written));
    expect_army(written);
    wp_text_free(written);
}
END_TEST

static const char *const other_words[][3] = {
    {"\"Type\": \"Hero\"", "value.unknown", "units[1].Type"},
    {"\"type\": \"Cav with lances\"", "value.unknown", "units[1].type"},
    {"\"type\": \"Inf Troop\", \"size\": \"Hoard\"", "value.unknown", "units[1].size"},
    {"\"type\": \"Inf\", \"TYPE\": \"Cav\"", "value.repeated", "units[1].TYPE"},
};

START_TEST(words_that_are_not_the_games_are_still_refused) {
    FAILS(read_own_unit(other_words[_i][0]), WP_ERROR_VALUE, other_words[_i][1]);
    ck_assert_str_eq(error.path, other_words[_i][2]);
}
END_TEST

static const char *const mistakes[][3] = {
    {"{\"format\": 1, \"armies\": []}", "format.other", "a scenario"},
    {"{\"format\": 1, \"armies\": [], \"viewer\": 0}", "format.other", "a view"},
    {"{\"format\": 1, \"checksum\": \"\"}", "format.other", "the record of a battle"},
    {"{\"catalogue\": {}}", "list.catalogue", "a catalogue"},
    {"{\"roster\": {\"gameSystemName\": \"Star Skirmish\"}}", "list.other_game", "Star Skirmish"},
};

START_TEST(other_json_is_named) {
    FAILS(read_text(mistakes[_i][0]), WP_ERROR_FORMAT, mistakes[_i][1]);
    SAYS(mistakes[_i][2]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, forget_army);
    tcase_add_test(tests, new_recruit_gives_every_unit);
    tcase_add_test(tests, a_warning_names_its_path);
    tcase_add_test(tests, our_own_format_is_read);
    tcase_add_test(tests, any_json_may_be_in_a_fence);
    tcase_add_loop_test(tests, our_own_format_takes_the_games_words, 0, COUNT(game_words));
    tcase_add_loop_test(tests, words_that_are_not_the_games_are_still_refused, 0,
                        COUNT(other_words));
    tcase_add_loop_test(tests, other_json_is_named, 0, COUNT(mistakes));
}
