#include "lists.h"

START_TEST(a_sheet_gives_every_unit) {
    OK(read_fixture("sheet.csv"));
    expect_counts(5, 0);
    expect_unit(0, "Hill Spears|infantry|regiment|20|3|5|4|120|phalanx");
    expect_unit(1, "Hill Spears|infantry|regiment|20|3|5|4|120|phalanx");
    expect_unit(2, "Goat Riders|cavalry|troop|5|1|7.5|3|95|nimble pathfinder");
    expect_unit(3, "Crag Trolls|large_infantry|horde|6|3|6|5|1200|crushing_strength shambling");
    expect_unit(4, "Thane's Heir|cavalry|single|1|0|8|6|110|character individual scout");
}
END_TEST

#define CLEAN_ROWS "Zo\xC3\xAB,cavalry,troop,1,7.5,4,1200,\"fly, scout\"\n"

static const char *const savings[] = {
    "\xEF\xBB\xBFname,type,size,US,Sp,De,Pts,special\r\n" CLEAN_ROWS,
    "NAME ; Unit Type ; Size ; Unit Strength ; Speed (in) ; Defense ; Cost ; Special Rules\r"
    "Zo\xEB ; CAV ; Troop(5) ; 1 ; 7,5 ; 4+ ; 1.200 ; \"Fly; Scout\"",
    "special\tPts\tDe\tSp\tUS\tsize\ttype\tunit\t\n"
    "Fly, Scout\t1,200 pts\t4.0\t7.5\"\t1\t5\tCavalry.\tZo\xC3\xAB\t\n\t\t\t\n",
    "sep=,\nMy army,,\nName:,Jo,Points:,1200\n\nname,type,size,US,Sp,De,Pts,special\n\n" CLEAN_ROWS
    "# a note\n,,,\nTotal,,,1,,,1200,\n,,,1,,,1200,\n",
    "name,type,size,US,Sp,De,Pts,special\nname,type,size,US,Sp,De,Pts,special\n"
    " \"Zo\xC3\xAB\" ,cav,trp,1,0.75E+1,\xEF\xBC\x94,1 200,Fly,Scout\n,Grand total:,,,,,1200\n",
    "#,Unit\xC2\xA0Name,Type,US,M,De,Pts,Fly,Scout,Hero,Ne\n"
    "1,Zo\xC3\xAB,Cav Troop,1,190.5mm,4,12e2,x,TRUE,no,-/12\n",
    "```\n| name | type | size | US | Sp | De | Pts | special "
    "|\n|---|---|---|---|---|---|---|---|\n"
    "| Zo\xC3\xAB | Cav | Troop | 1 | 7.5 in | 4 | 1200 | Fly and Scout |\n```\n",
    "[1200] Raid\nname,type,size,US,Sp,De,Pts,special\nZo\xC3\xAB,Cav,Troop,1,75e-1,4,1200,"
    "\"Flying\r\nVanguard\"\n",
};

START_TEST(a_saved_sheet_reads_as_the_clean_one_does) {
    OK(read_text(savings[_i]));
    expect_counts(1, 0);
    expect_values(WP_WHOLE_ARMY, "name", "unnamed");
    expect_unit(0, "Zo\xC3\xAB|cavalry|troop|5|1|7.5|4|1200|fly scout");
}
END_TEST

START_TEST(a_sheet_may_be_utf16) {
    wpi_buffer text = {0};
    wpi_write(&text, "\xFF\xFE");
    for (const char *at = "name\tUS\r\nPikes\t3\r\n"; *at; at++)
        wpi_write_bytes(&text, (const char[]){*at, 0}, 2);
    OK(read_buffer(&text));
    expect_unit(0, "Pikes|infantry|||3||||");
}
END_TEST

START_TEST(any_field_may_be_a_column) {
    OK(read_text("Army,Home,commander.iq,Ambush,Unit,Name,Tag,Width (mm),depth,Hand,Melee Defense,"
                 "brigade.melee,Ld,Models\n"
                 "Reavers,Marsh,-2,yes,Spears,The Thorns,t1,127,2,3,6,1.25,8,1000\n"
                 "Allies,marsh,,,Bows,,,,,,,,7,\"12,000\"\n"));
    expect_counts(2, 0);
    expect_values(WP_WHOLE_ARMY, "name|home|commander.iq", "Reavers|marsh|-2");
    expect_values(0, "name|tag|width|depth|melee.hand|melee.defence|brigade.melee|leadership",
                  "The Thorns|t1|5|2|3|6|1.25|8");
    expect_values(1, "name|soldiers", "Bows|12000");
}
END_TEST

static const char *const kinds[][2] = {
    {"Hvy Inf,Legion", "heavy_infantry|legion|60|"},
    {"Mon Inf,Regiment", "monstrous_infantry|regiment|3|"},
    {"LrgCav,(06) Horde", "large_cavalry|horde|6|"},
    {"Cht,Troop", "chariot|troop|2|"},
    {"Swa,Horde", "swarm|horde|6|"},
    {"War Eng,", "war_engine|single|1|"},
    {"Mon [Cht],-", "monster|single|1|"},
    {"Mon [Cav],1", "monster|single|1|"},
    {",Ttn", "titan|single|1|"},
    {"Hero(Lrg Inf),1", "large_infantry|single|1|character"},
    {"Cavalry Hero,", "cavalry|single|1|character"},
    {"Cav,Hero", "cavalry|single|1|character"},
    {"Cav,Individual", "cavalry|single|1|individual"},
    {"Inf,Regiment 24", "infantry|regiment|24|"},
    {"Inf,25", "infantry||25|"},
    {"baggage,", "baggage|||"},
};

START_TEST(types_and_sizes_are_read_in_the_games_words) {
    OK(read_repeated("name,type,size\nA,", kinds[_i][0], 1, ""));
    expect_counts(1, 0);
    expect_values(0, "type|size|soldiers|traits", kinds[_i][1]);
}
END_TEST

static const struct {
    const char *cell, *traits;
    size_t warnings;
} rules[] = {
    {"Blast (5.5). Fly (Speed remains 6)", "blast fly", 0},
    {"Crushing Strength (1) Fly", "crushing_strength fly", 0},
    {"Elite (Melee, Fly), Eye in the Sky", "elite eye_in_the_sky", 0},
    {"Aura (Pathfinder:(Inf only)), Aura (Fury)", "aura pathfinder", 0},
    {"Pathfinder; This unit does not have Pathfinder", "", 0},
    {"Scrying Gem / Sly / Range 24 / none", "scrying sly", 0},
    {"Hero (Inf), Base: (any)", "character", 0},
    {"n/a", "", 0},
    {"Indivdual", "individual", 1},
    {"Scouts", "scout", 1},
    {"Nimble Fly", "", 1},
    {"Whoever charges it must first say please", "", 1},
    {"Piercing (1, Fly", "piercing fly", 1},
};

START_TEST(special_rules_are_matched_whole) {
    OK(read_repeated("name,special\nA,\"", rules[_i].cell, 1, "\""));
    expect_counts(1, rules[_i].warnings);
    expect_values(0, "traits", rules[_i].traits);
}
END_TEST

START_TEST(options_and_bases_change_a_unit) {
    OK(read_text("name,type,size,US,Sp,De,artefact,keywords,special\n"
                 "A,Hero (Inf),,0,4,6,Wings of Honeymaze,\"Dwarf, Scout\",\n"
                 "B,Inf,Horde,4,-,-,Boots of Levitation,,Base: (25x25mm)\n"
                 "C,Lrg Cav,Horde,3,9,4,Pathfinder,,Base Size: 50x100mm\n"
                 "D,Cht,Regiment,2,9,4,,,Base Size: 127x127mm\n"));
    expect_counts(4, 0);
    expect_unit(0, "A|infantry|single|1|0|10|5||character scout fly");
    expect_values(1, "movement|defence|traits|width|depth", "0|||9.842519685|3.937007874");
    expect_values(2, "traits|width|depth", "pathfinder|5.905511811|7.874015748");
    expect_values(3, "width|depth", "15|5");
}
END_TEST

START_TEST(units_with_no_id_come_after_those_with_one) {
    OK(read_text("name,id,type,count\nA,,inf,\nB,1,inf,\nC,7,inf,\n"));
    expect_values(0, "id", "8");
    expect_values(1, "id", "1");
    expect_values(2, "id", "7");
}
END_TEST

START_TEST(a_unit_may_be_called_what_a_header_or_a_total_is) {
    OK(read_text(
        "name,type,special\nHero,Cav,Fly,Scout,Individual\nTotal,Inf\nTotal Eclipse,Inf,Fly\n"
        "\"Lucky\" Jack,Inf,Range 24\"\n'Ard Boys,Inf\n"));
    expect_counts(5, 0);
    expect_values(0, "name|traits", "Hero|fly scout individual");
    expect_values(3, "name", "\"Lucky\" Jack");
    expect_values(4, "name", "'Ard Boys");
}
END_TEST

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that reads best. */
static const struct {
    const char *text;
    int units;
    const char *code;
    int line;
    const char *words;
} doubts[] = {
    {"name,US,Defnce\nA,1,4", 1, "list.column", 1, "did you mean \"defence\""},
    {"name,US,Painted by whom\nA,1,me", 1, "list.column", 1, "not one that we know"},
    {"name,,US\nA,odd,1", 1, "list.column", 2, "no title"},
    {"name,US,id\nA,1,DW-1", 1, "list.column", 1, "no whole numbers"},
    {"name,US\nA,1\nB,2\nTotal,4", 2, "list.total", 4,
     "4 Unit Strength, but what was read comes to 3"},
    {"name,US\nHeroes,\nA,1", 1, "list.unread", 2, "Heroes"},
    {"name,US\nA,1\nsaved on Monday", 1, "list.unread", 3, "Monday"},
    {"name,US,Sp\n,-,in\nA,1,4", 1, "list.unread", 2, "not a unit"},
    {"name,US,Pts\nA,1,90\nBrew of Haste,,20", 2, "list.assumed", 3, "has no stats"},
    {"name,points\nA,90\nB,80", 2, "list.assumed", 1, "no stats"},
    {"name,US,qty\nA,1,0\nB,1,2", 2, "list.unread", 2, "count of 0"},
    {"name,type\nA,Hero", 1, "list.assumed", 2, "infantry"},
    {"name,type,US\nTotal Eclipse,,1", 1, "list.assumed", 2, "no type"},
    {"name,US\n2x Spears,3\nLegio X,3", 2, "list.assumed", 2, "one unit"},
    {"name,US\n2 x Spears,3", 1, "list.assumed", 2, "one unit"},
    {"name,US\nSpears \xC3\x97"
     "2,3",
     1, "list.assumed", 2, "one unit"},
    {"name,US\nA,3\nTotal Units: 1 Total Unit Strength: 4", 1, "list.total", 3, "4 Unit Strength"},
    {"name,De\nZombie Horde,3", 1, "list.assumed", 2, "from its name"},
    {"name,US\n\"A,1\nB,2\nC\",3", 1, "list.assumed", 2, "check its quotes"},
};

START_TEST(what_is_not_understood_is_a_warning_with_its_line) {
    OK(read_text(doubts[_i].text));
    expect_counts(doubts[_i].units, 1);
    expect_warning(0, doubts[_i].code, doubts[_i].line, doubts[_i].words);
}
END_TEST

START_TEST(totals_may_be_of_a_part_or_of_the_rows) {
    OK(read_text("name,US,qty\nA,1,1\nSubtotal,1\nB,2,3\nSubtotal,6\nTotal US,7\nSum,3\n"));
    expect_counts(4, 0);
}
END_TEST

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that reads best. */
static const struct {
    const char *text;
    wp_status status;
    const char *code;
    int line;
    const char *path, *words;
} faults[] = {
    {"name,Sp\n\nA,fast", WP_ERROR_VALUE, "value.type", 3, "Sp", "A: movement must be a number"},
    {"name,US\r\n\"A\r\nB\",4\r\nC,1001", WP_ERROR_VALUE, "value.range", 4, "US", "0 to 1"},
    {"name,De,format\nA,11,1", WP_ERROR_VALUE, "value.range", 2, "De", "1 to 10"},
    {"name,US\nA,1.5", WP_ERROR_VALUE, "value.fraction", 2, "US", "whole"},
    {"name,soldiers\nA,1.000", WP_ERROR_VALUE, "value.type", 2, "soldiers", "thousands"},
    {"name,type\nA,Cavlary", WP_ERROR_VALUE, "value.unknown", 2, "type", "\"cavalry\""},
    {"name,size\nA,Hoard", WP_ERROR_VALUE, "value.unknown", 2, "size", "\"horde\""},
    {"name,Fly\nA,perhaps", WP_ERROR_VALUE, "value.type", 2, "Fly", "yes or no"},
    {"name,US,count\nA,1,-1", WP_ERROR_VALUE, "value.range", 2, "count", "count"},
    {"name,US,Strength\nA,1,2", WP_ERROR_VALUE, "value.repeated", 1, "", "mean the same"},
    {"name,US,id\nA,1,4\nB,1,4", WP_ERROR_VALUE, "value.repeated", 3, "", "belongs to A"},
    {"name,US,home\nA,1,hills\nB,1,marsh", WP_ERROR_VALUE, "value.repeated", 3, "home", "earlier"},
    {"name,type,US\nA,Inf,1\n,Cav,3", WP_ERROR_MISSING, "value.missing", 3, "", "no unit's name"},
    {"name,US\n", WP_ERROR_MISSING, "army.empty", 1, "", "no units"},
    {"name,Sp\nA,7,5", WP_ERROR_FORMAT, "csv.cells", 2, "", "more cells"},
    {"name,US\nA,1\n\"B,2\nC,3", WP_ERROR_FORMAT, "csv.quote", 3, "", "never closed"},
    {"name,US,format\nA,1,2", WP_ERROR_UNSUPPORTED, "format.newer", 2, "format", "format 2"},
};

START_TEST(a_fault_names_its_line_its_column_and_its_cause) {
    FAILS(read_text(faults[_i].text), faults[_i].status, faults[_i].code);
    ck_assert_int_eq(error.line, faults[_i].line);
    ck_assert_str_eq(error.path, faults[_i].path);
    SAYS(faults[_i].words);
}
END_TEST

START_TEST(units_columns_and_names_are_limited) {
    OK(read_repeated("name,US\n", "A,1\n", 1000, ""));
    FAILS(read_repeated("name,US\n", "A,1\n", 1001, ""), WP_ERROR_LIMIT, "limit.units");
    ck_assert_int_eq(error.line, 1002);
    FAILS(read_text("name,US,count\nA,1,1000000"), WP_ERROR_LIMIT, "limit.units");

    OK(read_repeated("name,US", ",Me", 126, "\nA,1"));
    FAILS(read_repeated("name,US", ",Me", 127, "\nA,1"), WP_ERROR_LIMIT, "limit.columns");

    OK(read_repeated("US,name\n1,", "x", 200, ""));
    FAILS(read_repeated("US,name\n1,", "x", 201, ""), WP_ERROR_LIMIT, "limit.text");
}
END_TEST

START_TEST(a_number_of_models_gives_the_size) {
    OK(read_text("Unit,Type,Models,De\nOgres,Lrg Inf,6,5+\nSpears,Inf,20,4+\nMob,Inf,33,3+\n"));
    expect_values(0, "size|soldiers", "horde|6");
    expect_values(1, "size|soldiers", "regiment|20");
    expect_values(2, "size|soldiers", "|33");
    OK(read_text("name,type,soldiers,defence\nSpears,infantry,20,4\n"));
    expect_values(0, "size|soldiers", "|20");
}
END_TEST

START_TEST(numbers_that_are_not_the_rows_may_be_quantities) {
    OK(read_text("No.,Unit,Sp\n1,Spears,5\n2,Bows,5\n1,Reeve,5\n"));
    expect_counts(3, 0);
    OK(read_text("#,Unit,Sp\n1,Spears,5\n3,Bows,5\n2,Reeve,5\n"));
    expect_counts(3, 1);
    expect_warning(0, "list.column", 3, "title it \"count\"");
}
END_TEST

START_TEST(a_stat_that_cannot_be_read_is_left_out_with_a_warning) {
    OK(read_text("name,US,Me,Ne\nSpears,3,good,14/16\n"));
    expect_units("profile.melee|profile.rout", "|16");
    expect_warned("\"good\", is not understood");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_number_of_models_gives_the_size);
    tcase_add_test(tests, numbers_that_are_not_the_rows_may_be_quantities);
    tcase_add_checked_fixture(tests, NULL, forget_army);
    tcase_add_test(tests, a_sheet_gives_every_unit);
    tcase_add_loop_test(tests, a_saved_sheet_reads_as_the_clean_one_does, 0, COUNT(savings));
    tcase_add_test(tests, a_sheet_may_be_utf16);
    tcase_add_test(tests, any_field_may_be_a_column);
    tcase_add_loop_test(tests, types_and_sizes_are_read_in_the_games_words, 0, COUNT(kinds));
    tcase_add_loop_test(tests, special_rules_are_matched_whole, 0, COUNT(rules));
    tcase_add_test(tests, options_and_bases_change_a_unit);
    tcase_add_test(tests, units_with_no_id_come_after_those_with_one);
    tcase_add_test(tests, a_unit_may_be_called_what_a_header_or_a_total_is);
    tcase_add_loop_test(tests, what_is_not_understood_is_a_warning_with_its_line, 0, COUNT(doubts));
    tcase_add_test(tests, totals_may_be_of_a_part_or_of_the_rows);
    tcase_add_loop_test(tests, a_fault_names_its_line_its_column_and_its_cause, 0, COUNT(faults));
    tcase_add_test(tests, units_columns_and_names_are_limited);
    tcase_add_test(tests, a_stat_that_cannot_be_read_is_left_out_with_a_warning);
}
