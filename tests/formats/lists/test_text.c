#include "lists.h"

#define HEADER "Unit Size Sp Me Ra De At Ne Pts\n"
#define SPEARS "Spears Infantry\n" HEADER "Troop(10) 5 4+ - 4+ 10 9/11 80"
#define THIRD "Sp Me Ra De US Att Ne Ht Pts\n"

START_TEST(easy_army_gives_every_unit) {
    OK(read_fixture("easy-army.txt"));
    expect_counts(7, 0);
    expect_values(WP_WHOLE_ARMY, "name", "Fen Wardens");
    expect_unit(0, "Reed Spears|infantry|regiment|20||6|4|135|phalanx");
    expect_unit(1, "The Long Hedge|infantry|horde|40||5|3|200|phalanx pathfinder");
    expect_unit(2, "Bog Trotter Cavalry|cavalry|troop|5||9|3|105|nimble thunderous_charge scout");
    expect_unit(3, "Peat Flinger|war_engine|single|1||5|4|80|blast reload");
    expect_unit(4, "Reeve|cavalry|single|1||8|5|85|character individual");
    expect_unit(5, "Old Maud|infantry|single|1||10|5|110|character individual fly");
    expect_unit(6, "Mud Wyrm|monster|single|1||6|6|210|crushing_strength shambling");
    expect_values(6, "width|depth", "1.968503937|3.937007874");
}
END_TEST

START_TEST(the_companion_gives_every_unit) {
    OK(read_fixture("companion.txt"));
    expect_counts(5, 0);
    expect_values(WP_WHOLE_ARMY, "name", "Salt Road Company");
    expect_unit(0, "Caravan Guard|infantry|regiment|20|3|5|4|135|crushing_strength elite human "
                   "pathfinder");
    expect_unit(1, "Caravan Guard|infantry|horde|40|4|5|4|190|human");
    expect_unit(2, "Dune Cavalry|cavalry|troop|5|1|9|3|115|nimble scout");
    expect_unit(3, "Roc Rider|large_cavalry|single|1|1|10|5|175|character very_inspiring fly beast "
                   "scrying");
    expect_unit(4, "Glass Colossus|titan|single|1|2|6|6|275|strider shambling");
}
END_TEST

static const char *const pastes[][3] = {
    {"easy-army.txt", "\n", "\r\n"},
    {"easy-army.txt", "\n", "\r"},
    {"easy-army.txt", "\n", " \n\n"},
    {"easy-army.txt", "Size Sp Me Ra De ", "Size\tSp\tMe\tRa\tDe\t"},
    {"companion.txt", " ", "\t"},
    {"easy-army.txt", " ", "\xC2\xA0"},
    {"easy-army.txt", "-", "\xE2\x80\x93"},
    {"easy-army.txt", "fi", "\xEF\xAC\x81"},
    {"easy-army.txt", "Troop(5)", "TROOP (5)"},
    {"easy-army.txt", " War Engine\n", "\nWar Engine\n"},
    {"easy-army.txt", "Cavalry\nUnit", "Cavalry Unit"},
    {"easy-army.txt", "Unit Size Sp Me", "Unit Size\nSp\nMe\n"},
    {"easy-army.txt", "Troop(5) 9 4+ 5+", "Troop(5)\n9\n4+\n5+\n"},
    {"easy-army.txt", "Reeve Hero (Inf)\n", "Page 1 of 2\nReeve Hero (Inf)\n1/2\n"},
    {"easy-army.txt", "Vanguard\n", "Vanguard\n2\nMarsh Folk (Good)\n"},
    {"easy-army.txt", "Cavalry\n" HEADER, "Cavalry\n"},
    {"easy-army.txt", "Honeymaze 40", "Honeymaze\n40"},
    {"easy-army.txt", "8 and 15\nchanging to Hero (Cav)", "8\nand changing to Hero (Cav) 15"},
    {"easy-army.txt", "(1), Vanguard", "(1)\nVanguard"},
    {"easy-army.txt", "8 and 15\nchanging", "15\n8 and changing"},
    {"easy-army.txt", "15\nchanging to Hero", "changing to 15\nHero"},
    {"easy-army.txt", "Speed to 8 and 15\nchanging", "Speed 8\nand 15\nchanging"},
    {"easy-army.txt", "Peat Flinger", "Marsh Folk (Allies)\nPeat Flinger"},
    {"companion.txt", "Core Inf Horde", "Core\nInf Horde"},
    {"companion.txt", "Specialist Cav Troop ", "Specialist Cav\nTroop\n"},
    {"companion.txt", "Hero (Lrg Cav)", "Hero (Lrg\nCav)"},
    {"companion.txt", "Rider [2]", "Rider\n[2]"},
    {"companion.txt", "Units: 5 Total Unit Strength: 11\nTotal Points: ",
     "Units:\n5\nTotal Unit Strength:\n11\nTotal Points:\n"},
    {"companion.txt", " Sp Me", "\nSp Me"},
    {"companion.txt", " ", "    "},
    {"companion.txt", "D6+8", "D6 + 8"},
    {"companion.txt", "Core Inf Horde", "Core Infantry Horde (40)"},
    {"companion.txt", "Titan 6 4+ - 6+", "Titan 1 6\" 4+ - 6+*"},
    {"companion.txt", "Gem [25]\n", "Gem [25] "},
    {"companion.txt", "[275]\n", "[275] "},
    {"companion.txt", "(18\")", "(18\", Piercing (1),\nSteady Aim)"},
    {"companion.txt", "Total Units: 5 Total Unit Strength: 11\nTotal Points: 890\n", ""},
    {"companion.txt", "2nd Battalion", "Total Points: 440\nTotal Units: 3\nAllies"},
};

START_TEST(a_paste_reads_as_the_clean_list_does) {
    OK(read_fixture(pastes[_i][0]));
    int units = wp_army_unit_count(army);
    char *clean = army_json(army);
    OK(read_edited(pastes[_i][0], pastes[_i][1], pastes[_i][2]));
    expect_army(clean);
    expect_counts(units, 0);
    wp_text_free(clean);
}
END_TEST

START_TEST(a_label_may_hold_the_points_with_options) {
    OK(read_text("Seer " THIRD "Hero (Cav) 1 Spellcaster 2 [1135] 8 5+ - 4+ 0 1 10/12 3 [70]\n"
                 "Horse [25]\nWings of Honeymaze [40]\n"
                 "Special Rules: Individual Keywords: Human, Scout\n"
                 "Total Primary Core Points: 1,135 (100.0%)\n"));
    expect_counts(1, 0);
    expect_unit(0, "Seer|cavalry|single|1|0|10|3|1135|character individual scout fly");
}
END_TEST

START_TEST(artefacts_that_the_stats_show_are_not_applied_twice) {
    OK(read_text("Lord " THIRD "Hero (Inf) 10 3+ - 5+ - 5 14/16 2 [145]\nWings of Honeymaze [40]\n"
                 "Hero (Inf) 5 3+ - 6+ 0 5 14/16 2 [125]\nBrew of Haste [20]\n"));
    expect_unit(0, "Lord|infantry|single|1|0|10|5|145|character fly");
    expect_unit(1, "Lord|infantry|single|1|0|5|6|125|character");
}
END_TEST

START_TEST(names_may_stand_in_the_rows_and_sizes_in_the_heading) {
    OK(read_text("Name Type Size Sp Me De Att Pts\nShock Troops Inf Horde 6 4+ 4+ 30 230 Vicious\n"
                 "Old Altar Monster - 4+ 5+ * 90\n"
                 "Pike Block Infantry (20) Regiment Sp Me De Att\n5 4+ 3+ 15\n"));
    expect_counts(3, 0);
    expect_unit(0, "Shock Troops|infantry|horde|40||6|4|230|vicious");
    expect_unit(1, "Old Altar|monster|single|1||0|5|90|");
    expect_unit(2, "Pike Block|infantry|regiment|20||5|3||");
}
END_TEST

START_TEST(a_name_may_sound_like_a_type_or_a_size) {
    OK(read_text("Gnome Hero Cavalry\n" HEADER "Troop(5) 8 4+ - 4+ 7 9/11 80\n"
                 "Troop(5) Monster Hunters 8 4+ - 4+ 7 9/11 80\n"
                 "Hero Hero (Inf)\n" HEADER "(1) 5 3+ - 5+ 3 9/11 50\n"
                 "(1) Legion Master 5 3+ - 5+ 3 9/11 50\n"));
    expect_counts(4, 0);
    expect_values(0, "name|type|traits", "Gnome Hero|cavalry|");
    expect_values(1, "name|type", "Monster Hunters|cavalry");
    expect_values(2, "name|size|traits", "Hero|single|character");
    expect_values(3, "name|size", "Legion Master|single");
}
END_TEST

START_TEST(a_heading_may_wrap) {
    OK(read_edited("companion.txt", "Glass Colossus", "Scout of the\nGlass Sea"));
    expect_counts(5, 0);
    expect_values(3, "traits", "character very_inspiring fly beast scrying");
    expect_values(4, "name", "Scout of the Glass Sea");
    OK(read_edited("companion.txt", "Glass Colossus", "Warden\non Glass Colossus"));
    expect_values(4, "name", "Warden on Glass Colossus");
}
END_TEST

START_TEST(a_line_that_may_start_a_heading_gets_a_warning) {
    OK(read_edited("companion.txt", "Glass Colossus", "Ancient Glass\nColossus"));
    expect_counts(5, 1);
    expect_warning(0, "list.assumed", 22, "Roc Rider: \"Ancient Glass\" is read as more of its");
    expect_values(4, "name", "Colossus");
    OK(read_edited("companion.txt", "Glass Colossus", "Ozym, the Great Glass\nColossus"));
    expect_counts(5, 1);
    expect_warning(0, "list.assumed", 22, "\"Ozym, the Great Glass\"");
    OK(read_edited("companion.txt", "Caravan Guard", "Veteran Caravan\nGuard"));
    expect_counts(5, 1);
    expect_warning(0, "list.unread", 3, "\"Veteran Caravan\" is left out");
}
END_TEST

static const char *const plainly_wrapped_lists[] = {
    "Traits: Beast,\nBird", "Traits:\nBeast", "Traits: Great\nBeast, Bird",
    "Traits: Beast\nShambling", "Traits: Beast (of the\nair)"};

START_TEST(a_list_that_plainly_goes_on_gets_none) {
    OK(read_edited("companion.txt", "Traits: Beast", plainly_wrapped_lists[_i]));
    expect_counts(5, 0);
    expect_values(4, "name", "Glass Colossus");
}
END_TEST

START_TEST(a_formation_is_no_unit_but_costs_points) {
    OK(read_text("Fen\nOld Guard[1] Formation\n" HEADER
                 "(0) - - - - - -/- 40 Formation: Old\nGuard\n" SPEARS "\n120\n"));
    expect_counts(1, 1);
    expect_warning(0, "list.unread", 4, "Formation\" is not a unit");
    expect_values(0, "name|points", "Spears|80");
}
END_TEST

START_TEST(a_mark_may_touch_the_name) {
    OK(read_text("Old Maud[1] Hero (Inf)\n" HEADER "(1) 5 3+ - 5+ 3 9/11 50\n"));
    expect_values(0, "name", "Old Maud");
}
END_TEST

static const char *const glossaries[] = {"Mire Spell. Range 12\".",
                                         "Phalanx Horses will not charge home on the front of a "
                                         "wall of spears, and so lose their bonus."};

START_TEST(a_glossary_needs_no_total_above_it) {
    OK(read_repeated(SPEARS " Phalanx\n\n", glossaries[_i], 1,
                     "\nFly It passes over, and lands.\n"));
    expect_counts(1, 1);
    expect_warning(0, "list.assumed", 5, "the start of the glossary");
    expect_values(0, "traits", "phalanx");
}
END_TEST

static const char *const wrapped_options[][2] = {
    {"- Stilts (gain Pathfinder and Speed to 40\n10)", "10|4|120"},
    {"- Stilts, raising Speed to 10\n40", "10|4|120"},
    {"- Bark shields, raising Defence to 10\n5+", "5|5|90"},
    {"- Drop shields, lowering Defence to 0\n3+", "5|3|80"},
    {"- Gain Fly and Speed 10 50", "10|4|130"},
    {"- Blessing of 25\nthe Fen", "5|4|105"},
    {"- Eel spears, Vicious against De 5+ 5", "5|4|85"},
};

START_TEST(an_options_cost_is_not_taken_for_a_stat) {
    OK(read_repeated(SPEARS "\n", wrapped_options[_i][0], 1, "\n"));
    expect_counts(1, 0);
    expect_values(0, "movement|defence|points", wrapped_options[_i][1]);
}
END_TEST

START_TEST(totals_that_have_come_apart_are_not_guessed) {
    OK(read_edited("companion.txt", "Units: 5 Total Unit Strength: 11",
                   "Units:\nTotal Unit Strength:\n5\n11"));
    expect_counts(5, 2);
    expect_warning(0, "list.unread", 26, "not checked");
    expect_values(4, "traits", "strider shambling");

    OK(read_edited("companion.txt", "Units: 5 ", "Units:\n6\n"));
    expect_counts(5, 1);
    expect_warning(0, "list.total", 26, "6 units");
}
END_TEST

START_TEST(printed_totals_are_checked) {
    OK(read_edited("easy-army.txt", "925", "1000"));
    expect_counts(7, 1);
    expect_warning(0, "list.total", 30, "1000 points, but what was read comes to 925");

    OK(read_edited("companion.txt", "Core Inf Horde 5 4+ - 4+ 4 25 22 2 [190]", ""));
    expect_counts(4, 3);
    expect_warning(0, "list.total", 26, "5 units");
    expect_warning(1, "list.total", 26, "11 Unit Strength, but what was read comes to 7");
    expect_warning(2, "list.total", 27, "890 points");
}
END_TEST

static const struct {
    const char *text, *code;
    int line;
    const char *words;
} doubts[] = {
    {"Spears\n" HEADER "Troop(10) 5 4+ - 4+ 10 9/11 80\n", "list.assumed", 3, "no type"},
    {"Spears " THIRD "Inf 5 4+ - 4+ 1 10 9/11 2 [80]\n", "list.assumed", 2, "no size"},
    {"Spears " THIRD "Elite Inf Troop 5 4+ - 4+ 1 10 9/11 2 [80]", "list.unread", 2, "\"Elite\""},
    {"Spears " THIRD "Inf Troop 5 4+ - 4+ 1 10 9/11 2 [80]\nWhat?", "list.unread", 3, "What?"},
    {SPEARS "\n- Mount on a boar 20\n", "list.unread", 4, "stays on foot"},
    {SPEARS "\n- Leather wings 20\n", "list.unread", 4, "gains fly"},
    {SPEARS "\n- Gain Elite against units with Scout 5\n", "list.unread", 4, "gains scout"},
    {SPEARS "\n- Mail (+1 De) 5\n", "list.unread", 4, "stat line is kept"},
    {SPEARS "\n- Sandals, raising Speed by 1 5\n", "list.unread", 4, "stat line is kept"},
    {SPEARS "\nAllies\nsomething else\n", "list.unread", 5, "belongs to no unit"},
    {SPEARS "\n- Horn 5\n" HEADER "Troop(10) 5 4+ - 4+ 10 9/11 80", "list.assumed", 5, "more of"},
};

START_TEST(what_is_not_understood_is_a_warning_with_its_line) {
    OK(read_text(doubts[_i].text));
    ck_assert_uint_eq(wp_army_warning_count(army), 1);
    expect_warning(0, doubts[_i].code, doubts[_i].line, doubts[_i].words);
    expect_values(0, "name|type|traits", "Spears|infantry|");
}
END_TEST

static const struct {
    const char *text, *code;
    int line;
} wrecks[] = {
    {"Spears\nUnit Size\nTroop(10)\n\nInfantry\nSp Me Ra De At Ne\n5 4+ - 4+ 10 9/11",
     "text.layout", 3},
    {"Cannon\n(1)\nWar Engine\nSp Me Ra De At Ne\n5 - 5+ 4+ 1 9/11\nPts\n80", "text.layout", 5},
    {SPEARS "\nTroop(10) 5 4+ - 4+ 10 9/11\nBows\n", "text.row", 4},
    {"Troop(10) 5 4+ - 4+ 10 9/11 80\n" SPEARS, "text.row", 1},
    {SPEARS "\nCore Inf Troop 5 4 - 4 10 11 [80]\n", "text.row", 4},
    {SPEARS "\nBows Infantry\n" HEADER, "text.row", 5},
    {"Bows Infantry\n" HEADER SPEARS, "text.row", 2},
};

START_TEST(a_unit_that_cannot_be_read_is_an_error) {
    FAILS(read_text(wrecks[_i].text), WP_ERROR_FORMAT, wrecks[_i].code);
    ck_assert_int_eq(error.line, wrecks[_i].line);
}
END_TEST

START_TEST(a_value_out_of_range_names_its_unit) {
    FAILS(read_text("Spears Infantry\n" HEADER "Troop(10) 5 4+ - 44+ 10 9/11 80"), WP_ERROR_VALUE,
          "value.range");
    SAYS("Spears: defence");
    ck_assert_int_eq(error.line, 3);
}
END_TEST

START_TEST(lines_and_warnings_are_limited) {
    OK(read_repeated(SPEARS "\nAllies\n", "?\n", 100000 - 4, ""));
    expect_counts(1, 201);
    expect_warning(200, "list.more", 205, "left out");
    FAILS(read_repeated(SPEARS "\nAllies\n", "?\n", 100000 - 3, ""), WP_ERROR_LIMIT, "limit.lines");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, forget_army);
    tcase_add_test(tests, easy_army_gives_every_unit);
    tcase_add_test(tests, the_companion_gives_every_unit);
    tcase_add_loop_test(tests, a_paste_reads_as_the_clean_list_does, 0, COUNT(pastes));
    tcase_add_test(tests, a_label_may_hold_the_points_with_options);
    tcase_add_test(tests, artefacts_that_the_stats_show_are_not_applied_twice);
    tcase_add_test(tests, names_may_stand_in_the_rows_and_sizes_in_the_heading);
    tcase_add_test(tests, a_name_may_sound_like_a_type_or_a_size);
    tcase_add_test(tests, a_formation_is_no_unit_but_costs_points);
    tcase_add_test(tests, a_mark_may_touch_the_name);
    tcase_add_loop_test(tests, a_glossary_needs_no_total_above_it, 0, COUNT(glossaries));
    tcase_add_test(tests, a_heading_may_wrap);
    tcase_add_test(tests, a_line_that_may_start_a_heading_gets_a_warning);
    tcase_add_loop_test(tests, a_list_that_plainly_goes_on_gets_none, 0,
                        COUNT(plainly_wrapped_lists));
    tcase_add_loop_test(tests, an_options_cost_is_not_taken_for_a_stat, 0, COUNT(wrapped_options));
    tcase_add_test(tests, totals_that_have_come_apart_are_not_guessed);
    tcase_add_test(tests, printed_totals_are_checked);
    tcase_add_loop_test(tests, what_is_not_understood_is_a_warning_with_its_line, 0, COUNT(doubts));
    tcase_add_loop_test(tests, a_unit_that_cannot_be_read_is_an_error, 0, COUNT(wrecks));
    tcase_add_test(tests, a_value_out_of_range_names_its_unit);
    tcase_add_test(tests, lines_and_warnings_are_limited);
}
