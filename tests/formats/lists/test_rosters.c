#include "lantern_host.h"

#define OPEN "<roster gameSystemName='KoW 4'><forces><force><selections>\n"
#define CLOSE "</selections></force></forces></roster>"
#define STAT(name, value) "<characteristic name='" name "' value='" value "'/>"
#define PROFILE(attributes, stats)                                                                 \
    "<profile " attributes "><characteristics>" stats "</characteristics></profile>"
/* NOLINTNEXTLINE(bugprone-macro-parentheses): literals are joined. */
#define FOOT(stats) PROFILE("profileTypeName='Inf'", STAT("Sp", "5") STAT("De", "4+") stats)
#define PROFILES(profiles) "<profiles>" profiles "</profiles>"
#define SELECTION(attributes, inside) "<selection " attributes ">" inside "</selection>"
#define CHILDREN(selections) "<selections>" selections "</selections>"
#define COST(name, value) "<costs><cost name='" name "' value='" value "'/></costs>"
#define SPEARS(inside) SELECTION("name='Spears - Troop' type='unit'", inside)

static wp_status read_selections(const char *selections) {
    return read_repeated(OPEN, selections, 1, CLOSE);
}

static const char *const savings[][2] = {
    {NULL, NULL},
    {"\n", "\r\n"},
    {"<?xml", "\n <?xml"},
    {"UTF-8", "windows-1252"},
    {"forces>", "bs:forces>"},
    {"<characteristic name=\"Sp\">", "<characteristic name=\"Speed\"> "},
};

START_TEST(battlescribe_gives_every_unit) {
    OK(read_edited("roster.ros", savings[_i][0], savings[_i][1]));
    expect_lantern_host();
}
END_TEST

START_TEST(a_roster_may_be_windows_1252) {
    OK(read_edited("roster.ros", "The Moths", "Zo\xEB"));
    expect_values(1, "name", "Zo\xC3\xAB");
}
END_TEST

/* clang-format off */
START_TEST(the_second_edition_has_its_own_words) {
    OK(read_selections(
        SELECTION("name='Rangers* - Regiment [1]' type='unit'",
            PROFILES(FOOT(STAT("Special", "Vanguard")))
            CHILDREN(SELECTION("name='Brew of Haste'", COST("pts", "15.0"))))
        SELECTION("name='Lord' type='unit'",
            PROFILES(PROFILE("profileTypeName='Hero (LrgCav)'", STAT("Sp", "-") STAT("De", "6+")))
            CHILDREN(SELECTION("name='Wings of Honeymaze [H]'", "")))));
    expect_counts(2, 0);
    expect_unit(0, "Rangers|infantry|regiment|20||6|4|15|scout");
    expect_unit(1, "Lord|large_cavalry|single|1||10|6|0|character fly");
}
END_TEST

START_TEST(the_deepest_visible_stat_line_counts) {
    OK(read_selections(SELECTION("name='Lord' type='model'",
        PROFILES(FOOT(""))
        CHILDREN(SELECTION("name='Horse'", PROFILES(
            PROFILE("hidden='true' typeName='Hero (Mon)'", STAT("Sp", "10") STAT("De", "5+"))
            PROFILE("typeName='Hero (Cav)'", STAT("Sp", "8") STAT("De", "5+"))))))));
    expect_counts(1, 0);
    expect_unit(0, "Lord|cavalry|single|1||8|5|0|character");
}
END_TEST

START_TEST(a_size_may_be_an_upgrade_or_in_the_stat_line) {
    OK(read_selections(
        SELECTION("name='A' type='unit'",
            CHILDREN(SELECTION("name='Horde'", PROFILES(FOOT("")))))
        SELECTION("name='B' type='unit'", PROFILES(FOOT(STAT("Size", "Legion"))))
        SELECTION("name='C' type='unit'", PROFILES(
            PROFILE("name='C (25) Regiment' typeName='Inf'", STAT("Sp", "5") STAT("De", "4"))))));
    expect_counts(3, 0);
    expect_values(0, "size|soldiers", "horde|40");
    expect_values(1, "size|soldiers", "legion|60");
    expect_values(2, "size|soldiers", "regiment|25");
}
END_TEST

START_TEST(a_size_picks_among_stat_lines) {
    OK(read_selections(SELECTION("name='Wall' type='unit'",
        PROFILES(PROFILE("name='Wall Troop' typeName='Inf'", STAT("Sp", "5") STAT("De", "4") STAT("US", "1"))
                 PROFILE("name='Wall Horde' typeName='Inf'", STAT("Sp", "5") STAT("De", "4") STAT("US", "4")))
        CHILDREN(SELECTION("name='Unit size'", CHILDREN(SELECTION("name='Horde (40)'", "")))))));
    expect_counts(1, 0);
    expect_values(0, "size|soldiers|strength", "horde|40|4");
}
END_TEST

START_TEST(a_single_model_may_be_named_for_a_size) {
    OK(read_selections(
        SELECTION("name='Lord of the Horde' type='unit'",
            PROFILES(PROFILE("typeName='Hero (Inf)'", STAT("Sp", "5") STAT("De", "5+"))))
        SELECTION("name='Bane of Legions' type='unit'",
            PROFILES(PROFILE("name='Bane of Legions' typeName='Ttn'", STAT("Sp", "7") STAT("De", "5+"))))));
    expect_counts(2, 0);
    expect_values(0, "name|size|soldiers", "Lord of the Horde|single|1");
    expect_values(1, "name|size|soldiers", "Bane of Legions|single|1");
}
END_TEST

START_TEST(rules_count_by_name_and_never_by_description) {
    OK(read_selections(SPEARS(
        PROFILES(FOOT(""))
        "<rules><rule name='Shambling'/><rule name='Scout' hidden='true'/>"
        "<rule name='Nets'><description>Fly</description></rule></rules>"
        CHILDREN(SELECTION("name='Lurker'",
            "<rules><rule name='Pathfinder'/><rule name='Individual'/></rules>")))));
    expect_values(0, "traits", "shambling pathfinder");
}
END_TEST

START_TEST(groups_and_numbers_lose_no_unit) {
    OK(read_selections(
        SELECTION("name='Battalion' type='unit'", CHILDREN(
            SPEARS(PROFILES(FOOT("")) COST("pts", "80") CHILDREN(SPEARS(PROFILES(FOOT("")))))))
        SELECTION("name='Pair' type='upgrade'", CHILDREN(
            SELECTION("name='A Troop'", PROFILES(FOOT("")))
            SELECTION("name='B Troop'", PROFILES(FOOT("")))))
        SELECTION("name='Game size' type='upgrade'", "")
        SELECTION("name='Bows Troop' type='unit' number='2'", PROFILES(FOOT("")) COST("US", "2"))));
    expect_counts(6, 0);
    expect_values(0, "name|points", "Spears|80");
    expect_values(1, "name|points", "Spears|0");
    expect_values(3, "name", "B");
    expect_values(5, "name|strength", "Bows|1");
}
END_TEST

static const char *const doubts[][3] = {
    {SPEARS(PROFILES(FOOT(STAT("US", "1"))) COST("US", "2")),
     "list.assumed", "Unit Strength 1 and its costs give 2"},
    {SPEARS(PROFILES(FOOT("") FOOT(""))), "list.assumed", "several stat lines"},
    {SPEARS(PROFILES(FOOT(STAT("US", "lots")))), "list.unread", "US, \"lots\""},
    {SPEARS("") SPEARS(PROFILES(FOOT(""))), "list.assumed", "no stat line"},
    {SELECTION("name='Wall' type='upgrade'", COST("pts", "20")) SPEARS(PROFILES(FOOT(""))),
     "list.unread", "\"Wall\" costs 20"},
};
/* clang-format on */

START_TEST(what_is_not_understood_is_a_warning_with_its_line) {
    OK(read_selections(doubts[_i][0]));
    ck_assert_uint_eq(wp_army_warning_count(army), 1);
    expect_warning(0, doubts[_i][1], 2, doubts[_i][2]);
    ck_assert_str_eq(error.path, "roster.forces[0].selections[0]");
}
END_TEST

START_TEST(printed_totals_are_checked) {
    OK(read_edited("roster.ros", "830.0", "850.0"));
    expect_warning(0, "list.total", 4, "850 points, but what was read comes to 830");
    OK(read_edited("roster.ros", "7.0", "8.0"));
    expect_warning(0, "list.total", 5, "8 Unit Strength");
}
END_TEST

static const char *const mistakes[][3] = {
    {"<roster gameSystemName='Star Skirmish'/>", "list.other_game", "roster for Star Skirmish"},
    {"<roster gameSystemName='Kings of War: Vanguard'/>", "list.other_game", "CSV"},
    {"<catalogue name='Elves'/>", "list.catalogue", "build an army from it"},
    {"<gameSystem/>", "list.catalogue", "game system"},
    {"<svg/>", "list.unknown", "<svg>"},
    {OPEN SPEARS("") CLOSE, "list.no_stats", "stat line"},
    {OPEN "<selection", "xml.syntax", "cut short"},
    {"<roster><forces/><forces/></roster>", "xml.syntax", "second list"},
    {"<!DOCTYPE r [<!ENTITY e SYSTEM 'absent.txt'>]><roster name='&e;'/>", "xml.doctype",
     "DOCTYPE"},
};

START_TEST(other_xml_is_named) {
    FAILS(read_text(mistakes[_i][0]), WP_ERROR_FORMAT, mistakes[_i][1]);
    SAYS(mistakes[_i][2]);
}
END_TEST

START_TEST(a_roster_needs_units_and_they_need_names) {
    FAILS(read_selections(""), WP_ERROR_MISSING, "army.empty");
    FAILS(read_selections(SELECTION("type='unit'", "")), WP_ERROR_MISSING, "value.missing");
    ck_assert_int_eq(error.line, 2);
}
END_TEST

START_TEST(nesting_elements_and_units_are_limited) {
    FAILS(read_repeated("", "<a>", 64, ""), WP_ERROR_FORMAT, "xml.syntax");
    FAILS(read_repeated("", "<a>", 65, ""), WP_ERROR_LIMIT, "limit.nesting");
    FAILS(read_repeated(OPEN, "<selection/>", 250000 - 4, CLOSE), WP_ERROR_MISSING, "army.empty");
    FAILS(read_repeated(OPEN, "<selection/>", 250000 - 3, CLOSE), WP_ERROR_LIMIT, "limit.elements");
    OK(read_repeated(OPEN, SPEARS(PROFILES(FOOT(""))), 1000, CLOSE));
    FAILS(read_repeated(OPEN, SPEARS(PROFILES(FOOT(""))), 1001, CLOSE), WP_ERROR_LIMIT,
          "limit.units");
}
END_TEST

#define WEAPON(type, attributes, range)                                                            \
    PROFILE(type "='Ranged Weapon' " attributes, STAT("Range", range))
#define ARMED(type)                                                                                \
    SPEARS(PROFILES(FOOT("") WEAPON(type, "", "24&quot;") WEAPON(type, "", "12")                   \
                        WEAPON(type, "hidden='true'", "36")))

START_TEST(a_unit_has_the_range_of_its_longest_weapon) {
    OK(read_selections(ARMED("typeName") ARMED("profileTypeName")));
    expect_units("range", "24; 24");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, forget_army);
    tcase_add_loop_test(tests, battlescribe_gives_every_unit, 0, COUNT(savings));
    tcase_add_test(tests, a_roster_may_be_windows_1252);
    tcase_add_test(tests, the_second_edition_has_its_own_words);
    tcase_add_test(tests, the_deepest_visible_stat_line_counts);
    tcase_add_test(tests, a_size_may_be_an_upgrade_or_in_the_stat_line);
    tcase_add_test(tests, a_size_picks_among_stat_lines);
    tcase_add_test(tests, a_single_model_may_be_named_for_a_size);
    tcase_add_test(tests, rules_count_by_name_and_never_by_description);
    tcase_add_test(tests, groups_and_numbers_lose_no_unit);
    tcase_add_loop_test(tests, what_is_not_understood_is_a_warning_with_its_line, 0, COUNT(doubts));
    tcase_add_test(tests, printed_totals_are_checked);
    tcase_add_loop_test(tests, other_xml_is_named, 0, COUNT(mistakes));
    tcase_add_test(tests, a_roster_needs_units_and_they_need_names);
    tcase_add_test(tests, nesting_elements_and_units_are_limited);
    tcase_add_test(tests, a_unit_has_the_range_of_its_longest_weapon);
}
