/* Short lists, with and without a book of profiles. */
#include "lists.h"

static const char *const layouts[] = {
    "A regiment of Tar Pikes, 130 points.\nAllies: Gulls\nOne troop of Gull Riders, 115 points.",
    "Tar Pikes,Regiment,3,130\nGull Riders Troop/115\nTOTAL: 245/250",
    "\xE2\x97\x8F Tar Pikes Regiment 130\n\xE2\x97\x8F Gull Riders Troop 115",
    "Tar Pikes Regiment 130\nGull Riders Troop 115",
    "130, Tar Pikes Regiment\n115, Gull Riders Troop",
    "130 Tar Pikes Regiment\n115 Gull Riders Troop\n245 total",
    "1. Tar Pikes - Regiment - 130 pts\n2. Gull Riders - Troop - 115 pts",
    "**My list**\n* Tar Pikes (Regiment) (130)\n* Gull Riders [Troop] [115pts]",
    "Regiment of Tar Pikes ..... 130\nTroop of Gull Riders @ 115\n= 245",
    "Tar Pikes\tRegiment\t130\nGull Riders\tTroop\t115\n\tTotal\t245",
    "Tar Pikes Regiment 130, Gull Riders Troop 115",
    "Tar Pikes Regiment\n130 pts\nGull Riders Troop\n115 pts",
    "Regiment: Tar Pikes (130)\nTroop: 1x Gull Riders (115)",
    "Tar Pikes Regiment 100 + Horn 30 = 130\nGull Riders Troop 115",
    ("++ Watch [245pts] ++\n+ Infantry +\nTar Pikes* (20) Regiment [130pts]: Horn [10pts]\n+ "
     "Cavalry +\nGull Riders (5) Troop [115pts]\nCreated with BattleScribe"),
    "Points: 245\nTar Pikes Regiment 100\n- Horn 30\nGull Riders Troop 115",
    "Points: 245\nTar Pikes Regiment 130\n- Horn 30\nGull Riders Troop 115",
    "Regiment Tar Pikes (130)\nTroop Gull Riders (115)",
    "Regiment of 20 Tar Pikes 130\nTroop of 5 Gull Riders 115",
    "Tar Pikes (R) 130\nGull Riders (T) 115",
    "Tar Pikes Regiment 130 / Gull Riders Troop 115",
    "Tar Pikes Regiment (130) 1x Gull Riders Troop (115)",
    "Tar Pikes Regiment w/ Horn (30) - 130\nGull Riders Troop 115",
    "Tar Pikes Regiment 130\nGull Riders Troop 115\n245pts, 2 units, 4 US\nPoints left: 55",
    "Tar Pikes Regiment Att 15 130pts\nGull Riders Troop US1 115",
    "Tar Pikes Regiment, 130, Gull Riders Troop, 115",
    "130 Tar Pikes Regiment 115 Gull Riders Troop\nTotal 245",
    "Regiments (130)\nTar Pikes 130\nTroops (115)\nGull Riders 115",
    "Tar Pikes Regiment 110 - Horn 20 - 130\nGull Riders Troop 115",
    "Tar Pikes Regiment 130\nGull Riders Troop\n115\n245",
    "[20:14] Ann: Tar Pikes Regiment 130\n12/05/24, 20:15 - Ann: Gull Riders Troop 115",
    "Tar Pikes \xC2\xB7 Regiment \xC2\xB7 130\nGull Riders Troop \xE2\x86\x92 115",
    "**Tar Pikes**\xC2\xA0Regiment 130\n**Gull Riders**\xE2\x80\x94 Troop 115",
};

START_TEST(the_layout_does_not_matter) {
    OK(read_text(layouts[_i]));
    expect_units("name|size|points", "Tar Pikes|regiment|130; Gull Riders|troop|115");
    expect_counts(2, 1);
    expect_warning(0, "list.incomplete", 0, "no type for 2 of its 2 units");
}
END_TEST

/* The list, some keys, each unit's values of them, and words from a warning. */
static const char *const amounts[][4] = {
    {"1st Company Horde 90\n2nd Company Horde 80", "name", "1st Company; 2nd Company", NULL},
    {"2x Gulls Troop 115\nTotal 230", "points", "115; 115", NULL},
    {"2x Gulls Troop 230\nTotal 230", "points", "115; 115", NULL},
    {"Gulls Troop x2 - 115 each", "points", "115; 115", NULL},
    {"2x Gulls Troop 115", "points", "115; 115", "each at these points"},
    {"3 Ogres Regiment 120\n2x Cannon 110\n340", "soldiers|points", "3|120; 1|110; 1|110", NULL},
    {"20 Pikes 130\n2 Ogres 90\n220", "soldiers|points", "20|130; 2|90",
     "the 2 is read as its soldiers"},
    {"Duke 300\n- Dragon 200\nPikes Horde 100\nTotal 400", "name", "Duke; Pikes", NULL},
    {"Duke 300\n- Dragon 200\nPikes Horde 100\nTotal 600", "name", "Duke; Dragon; Pikes",
     "not as an option"},
    {"Pikes Horde 100\nSeer 90\nTotal 250", "points", "100; 90", "total of 250"},
    {"Infantry 100\nCavalry 150", "name", "Infantry; Cavalry", NULL},
    {"Shock Troops 90\nLord of the Horde 120\nShock Troops Horde 230", "name|size",
     "Shock Troops|single; Lord of the Horde|single; Shock Troops|horde", NULL},
    {"Pikes Horde 100\nI mean to hold the centre with these.", "name|traits", "Pikes|",
     "not a unit"},
    {"2 x Gulls Troops @ 115 = 230", "points", "115; 115", NULL},
    {"2 Troops of Otters 95 ea", "points", "95; 95", NULL},
    {"20 Pikes Regiment 130\nCannon *2 85\nTotal 300", "points", "130; 85; 85", NULL},
    {"Pikes Regiment 130 (2)", "soldiers", "2", "the 2 is read as its soldiers"},
    {"Ogres Horde 200 + Giant 225", "soldiers|points", "|425", "its points are added"},
    {"Legion Master 90\nPikes Horde 200", "name|size", "Legion Master|single; Pikes|horde", NULL},
    {"Red Hand - Pikes Horde 200", "name|size|traits", "Red Hand|horde|pikes", NULL},
    {"Phoenix, Titan 1 [195]", "name|type", "Phoenix|titan", NULL},
    {"Fens (2300)\nPikes Horde 200\nSeer 90", "name", "Pikes; Seer", "total of 2300"},
    {"Fens 290/300 list\nPikes Horde 200\nSeer 90", "name", "Pikes; Seer", NULL},
    {"Pikes Horde 200\nSeer 90\nGesamt 290", "points", "200; 90; 290", "call it Total"},
    {"King, Hero 115\n- Mounted on a Bear 50", "points", "165", "as an option"},
    {"Seer, Hero 65 - may take Scrying Gem (+25 pts)", "points|traits", "65|character",
     "only offered"},
    {"Seer, Hero 65, Wings of Honeymaze?", "traits", "character", "only offered"},
    {"Gulls Troop (115): Sp9, Me 4+ Ra - De: 3+, Ne10/12, Scout",
     "points|movement|defence|profile.rout|traits", "115|9|3|12|scout", NULL},
    {"Pikes Horde, 2x Gulls Troop, Seer", "name", "Pikes; Gulls; Gulls; Seer", NULL},
    {"Pikes Horde 200\n~~Gulls Troop 115~~", "name", "Pikes", "not a unit"},
    {"Legion of the Damned 200pts", "name|size", "Legion of the Damned|", NULL},
    {"20 Ghouls (8 pts/model) 160\n20 Dead @ 3pts each\nTotal 220", "points", "160; 60", NULL},
    {"Horde: Pikes, Dead", "name|size", "Pikes|horde; Dead|horde", "\"Dead\" is read as a unit"},
    {"Monsters: Ox 180, Giant 225", "type|points", "monster|180; monster|225", "as a unit"},
    {"Horde: Pikes, Brew of Haste", "name", "Pikes", "as an option"},
    {"Horde: Pikes, Horn, 130", "name|points|traits", "Pikes|130|horn", NULL},
    {"Hero: Seer, Horse", "name|traits", "Seer|character horse", "as an option"},
    {"Gulls: 2 troops\nPikes 2 Hordes", "name", "Gulls; Gulls; Pikes; Pikes", NULL},
    {"Pikes Horde 190\nThree Seers 60\nTotal 370", "points", "190; 60; 60; 60", NULL},
    {"Pikes Horde 190\nA pair of Rocs 180\nTotal 550", "name", "Pikes; Rocs; Rocs", NULL},
    {"Pikes Horde 190\nLvl 2 Seer 60", "name|traits", "Pikes|; Lvl 2 Seer|", NULL},
    {"Pikes H 190\nSeer 60", "name", "Pikes H; Seer", "one unit's name"},
    {"Roc or Dragon 180pts", "name", "Roc or Dragon", "one unit's name"},
    {"Pikes Horde 195+20 Horn\nTotal 215", "soldiers|points", "|215", NULL},
    {"Seer 110 + 40 (Horn)\nPikes Horde 100\nTotal 250", "soldiers|points", "1|150; |100", NULL},
    {"Pikes Horde 190 (+20 Horn)", "soldiers|points", "|190", NULL},
    {"Pikes Horde 190 -> 210 with Horn", "points|traits", "210|horn", NULL},
    {"Pikes Horde 190\n- Blade of Slashing 5\nTotal 195", "points", "195", NULL},
    {"Pikes Horde 190 (dropped)", "name|traits", "Pikes|", "\"dropped\" is left out"},
    {"Pikes Horde 190 <- my anvil", "name|traits", "Pikes|", "\"my anvil\" is left out"},
    {"Pikes Horde 190 (borrowed)", "traits", "borrowed", "\"borrowed\" is read as an option"},
    {"Pikes Horde 190 with shields, Know No Fear", "traits", "shields know_no_fear", NULL},
    {"Seer, Hero 65, without Wings of Honeymaze", "movement|traits", "|character", "left out"},
    {"Seer, Hero 65 with Scrying Gem or Horse", "traits", "character", "only offered"},
    {"Pikes Horde 190\n- ~~Gulls Troop 115~~", "name", "Pikes", "not a unit"},
    {"Pikes Horde 190\n[*][s]Gulls Troop 115[/s]", "name", "Pikes", "not a unit"},
    {"Pikes Horde 190\nAnn - Today at 20:14\nSeer 90", "name|traits", "Pikes|; Seer|",
     "not a unit"},
    {"Pikes Horde 190 \xE2\x9D\xA4\xEF\xB8\x8F", "name|traits", "Pikes|", NULL},
    {"Ann's 1995pt Undead\nPikes Horde 190", "name", "Pikes", "total of 1995"},
    {"Pikes Legion 1.190\nTotal 1.190", "points", "1190", NULL},
    {"20 Rats @ 4.5pts each\nTotal 90", "soldiers|points", "20|90", NULL},
    {"Pikes Troop 12,5 pts", "soldiers|points", "|12", "rounded down"},
    {"2x Gulls Troop, one with Horn", "name", "Gulls; Gulls", "each has the same options"},
    {"Lord: 385.5 pts\nDead Horde 100", "name|points", "Lord|385; Dead|100", "rounded down"},
    {"Spearmen M4 WS3 Ld7 120pts", "name|movement", "Spearmen|4", "\"WS3 Ld7\" are not"},
};

START_TEST(the_total_settles_what_it_can_and_a_guess_is_a_warning) {
    OK(read_text(amounts[_i][0]));
    expect_units(amounts[_i][1], amounts[_i][2]);
    ck_assert_uint_eq(wp_army_warning_count(army), amounts[_i][3] ? 2 : 1);
    expect_warned(amounts[_i][3] ? amounts[_i][3] : "no stats");
}
END_TEST

static const char *const booked[][4] = {
    {"Tar Pike Horde 220 - Brew of Haste\n2x gull riders troop",
     "type|soldiers|movement|points|traits",
     "infantry|40|6|220|phalanx brew_of_haste; cavalry|5|9|115|scout; cavalry|5|9|115|scout", NULL},
    {"Old Maud - Bog Witch - Wings of Honeymaze - 130", "name|movement|defence|traits",
     "Old Maud|10|3|character individual bog_witch fly wings_of_honeymaze", NULL},
    {"Bog Witch\nShock Troops", "name|size|points",
     "Bog Witch|single|90; Shock Troops|regiment|150", NULL},
    {"2 Bog Witches 180\n40 Tar Pikes 200", "size|points", "single|90; single|90; horde|200",
     "the 40 is read as its soldiers"},
    {"5 Gull Riders 115", "size|points", "troop|115", "the 5 is read as its soldiers"},
    {"3 Otters 150", "size|points", "regiment|150", "the 3 is read as its soldiers"},
    {"Regiments: Tar Pikes, Otters", "type|points", "infantry|130; large_cavalry|150", NULL},
    {"Horde Tar Pikes", "size|points", "horde|200", NULL},
    {"Tar Pikes 215", "size|strength", "horde|4", "the book's horde"},
    {"Tar Pikes Legion 300", "type|soldiers|movement|strength", "infantry|60|5|", "at this size"},
    {"Bog Witch on Pony 110", "movement", "5", "the book's Bog Witch"},
    {"Gul Riders Troop 115", "type", "cavalry", "the book's Gull Riders"},
    {"Mire Ox 190\nBog Witch 90", "estimated|movement", "type|; |5", "Mire Ox is not in the book"},
    {"Unit,Size,Qty,Pts\nGull Riders,Troop,1,120", "type|movement|points|profile.rout",
     "cavalry|9|120|12", NULL},
};

START_TEST(a_book_fills_in_the_rest) {
    OK(read_text(
        "Unit,Type,Size,US,Sp,De,Ne,Pts,Special\n"
        "Tar Pikes,Inf,Regiment,3,5,4,13/15,130,Phalanx\n,,Horde,4,,,20/22,200,\n"
        "Gull Riders,Cav,Troop,1,9,3,10/12,115,Scout\nShock Troops,Inf,Regiment,3,5,4,,150,\n"
        "Bog Witch,Hero (Inf),1,0,5,4,10/12,90,Individual\nOtters,Lrg Cav,Regiment,2,8,4,,150,\n"));
    wp_army *book = army;
    army = NULL;
    OK(read_with(booked[_i][0], strlen(booked[_i][0]), NULL, book));
    wp_army_free(book);
    expect_units(booked[_i][1], booked[_i][2]);
    expect_warned(booked[_i][3]);
}
END_TEST

static size_t scouting_warnings(void) {
    wp_data *result = NULL;
    OK(wp_scouting_factor(NULL, army, NULL, &result, &error));
    size_t count = wp_data_count(result, "warnings");
    if (count > 0)
        ck_assert_str_eq(wp_data_text(result, "warnings[0].code"), "unit.type_assumed");
    wp_data_free(result);
    return count;
}

START_TEST(scouting_warns_until_the_types_are_given) {
    char *csv = NULL;
    OK(read_text("Gull Riders Troop 115"));
    OK(wp_army_write_csv(army, &csv, &error));
    OK(read_text(csv));
    wp_text_free(csv);
    ck_assert_uint_eq(scouting_warnings(), 1);
    OK(wp_army_set_text(army, 0, "type", "light cavalry", &error));
    ck_assert_uint_eq(scouting_warnings(), 0);
}
END_TEST

START_TEST(a_short_list_has_the_usual_limits) {
    OK(read_repeated("", "Pikes Horde 100\n", 1000, ""));
    FAILS(read_repeated("", "Pikes Horde 100\n", 1001, ""), WP_ERROR_LIMIT, "limit.units");
    FAILS(read_text("999999999x Pikes Horde (40) 999999999"), WP_ERROR_LIMIT, "limit.units");
    FAILS(read_repeated("Pikes Horde 100\n", "- a\n", 100000, ""), WP_ERROR_LIMIT, "limit.lines");
    OK(read_repeated("Pikes Horde 100\n", "\n", 1024 * 1024 - 16, ""));
    FAILS(read_repeated("Pikes Horde 100\n", "\n", 1024 * 1024 - 15, ""), WP_ERROR_LIMIT,
          "limit.bytes");
}
END_TEST

START_TEST(lines_about_the_list_are_no_units) {
    OK(read_text("Army: Fen Levy\nPlayer: Ann 2\nDate: 12 May 2024\nPikes Horde 100\n"));
    expect_values(WP_WHOLE_ARMY, "name", "Fen Levy");
    expect_units("name|points", "Pikes|100");
}
END_TEST

static const char *const titles[][2] = {
    {"My 2300 Alliance", "My 2300 Alliance"},
    {"Host of the 7 Fens", "Host of the 7 Fens"},
    {"Fen Levy 2,300 points (second try)", "Fen Levy"},
    {"2300pts Fen Levy", "Fen Levy"},
};

START_TEST(a_number_does_not_cut_a_title_short) {
    OK(read_repeated(titles[_i][0], "\nPikes Horde", 2, ""));
    expect_values(WP_WHOLE_ARMY, "name", titles[_i][1]);
    expect_units("name", "Pikes; Pikes");
}
END_TEST

START_TEST(what_is_left_out_is_warned_of) {
    OK(read_text("Pikes Horde 100\n0x Bows Troop 80\n"));
    expect_units("name", "Pikes");
    expect_warned("Bows has a count of 0");
    OK(read_text("Pikes Horde 100\n- these were painted by my aunt over one long winter\n"));
    expect_units("name|traits", "Pikes|");
    expect_warned("is left out");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, forget_army);
    tcase_add_loop_test(tests, the_layout_does_not_matter, 0, COUNT(layouts));
    tcase_add_loop_test(tests, the_total_settles_what_it_can_and_a_guess_is_a_warning, 0,
                        COUNT(amounts));
    tcase_add_loop_test(tests, a_book_fills_in_the_rest, 0, COUNT(booked));
    tcase_add_test(tests, scouting_warns_until_the_types_are_given);
    tcase_add_test(tests, a_short_list_has_the_usual_limits);
    tcase_add_test(tests, lines_about_the_list_are_no_units);
    tcase_add_loop_test(tests, a_number_does_not_cut_a_title_short, 0, COUNT(titles));
    tcase_add_test(tests, what_is_left_out_is_warned_of);
}
