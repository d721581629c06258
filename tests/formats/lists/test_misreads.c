/* Lists that are easy to misread, with model-labelled readings. */
#include "lists.h"

/* The file, some keys, each unit's values of them, and words from a warning. */
static const char *const files[][4] = {
    {"offered-options.csv", "movement|traits", "4|individual inspiring; 6|", "only offered"},
    {"half-applied-mount.csv", "type|movement", "cavalry|10", "read as cavalry"},
    {"ampersand.csv", "movement|traits", "10|fly; 10|fly", NULL},
    {"size-in-brackets.csv", "size|soldiers", "troop|5; troop|5", "from its name"},
    {"two-armies.csv", "name", "Tar Pikes; Hawk Riders", "Harbour Watch, Moor Raiders"},
    {"misnamed-columns.csv", "type|size|soldiers", "cavalry|troop|5",
     "\"s_count\" is not one that we know"},
    {"name-first.txt", "name|type|size|points",
     "Tar Pikes|infantry|regiment|110; Gull Riders|cavalry|troop|115", NULL},
    {"type-and-points-line.txt", "name|type|size|points",
     "Gull Riders|cavalry|troop|115; Old Brine|infantry|single|105", NULL},
    {"one-line.txt", "name|points|traits", "Tar Pikes|120|phalanx; Gull Riders|105|nimble",
     "run into"},
    {"short-list.txt", "name|size|points|traits",
     "Tar Pikes|regiment|130|brew_of_strength; Gull Riders|troop|115|; Gull Riders|troop|115|; "
     "Tide Caller|single|105|horse",
     "no type for 4"},
    {"blog-with-rules.txt", "type|soldiers|movement|traits",
     "infantry|6|7|shambling; large_cavalry|1||character fly inspiring", "no type for 1"},
    {"other-game-type.csv", "name|estimated", "Reed Spears|; Heron Riders|type", "\"Fly\""},
    {"other-game-defence.csv", "movement|defence", "8|", "not 18"},
    {"base-and-total-points.txt", "points", "165", NULL},
    {"markdown.txt", "name", "Tar Pikes", NULL},
    {"melee-column.csv", "brigade.melee|profile", "5|", NULL},
    {"battalion-words.csv", "melee.hand|melee.defence|melee.command|defence", "3|5|2|", NULL},
    {"book-entry.txt", "defence|traits", "5|pathfinder; 5|pathfinder", "only offered"},
    {"name-on-first-row.csv", "name|size|points|traits",
     "Reed Cutters|troop|75|pathfinder; Reed Cutters|regiment|105|pathfinder; Otter "
     "Riders|troop|110|",
     NULL},
    {"no-name-column.csv", "name", "inf; inf; inf; cav; cav; heron_guard", "no column of names"},
    {"dashed-fields.txt", "name|size|points",
     "Old Maud|single|130; Reed Cutters|horde|610; Otter Riders|troop|110; Mire Ox|single|205",
     "no type"},
    {"size-then-with.txt", "name|size|traits",
     "Reed Cutter|regiment|pennant horn eel_charm; Otter Cavalry|troop|horn; Mud Sling|single|",
     "no type"},
    {"models-first.txt", "soldiers|points", "40|210; 5|110; 1|95; 3|150",
     "the 3 is read as its soldiers"},
    {"points-first.txt", "name|soldiers|points",
     "Marsh Duke|1|410; Reed Cutters|32|255; Otter Riders|6|180", "no type"},
    {"section-headings.txt", "name|soldiers|points",
     "Marsh Duke|1|120; Reed Cutters|24|190; Otter Riders|5|100", "no type"},
    {"fight-values.csv",
     "profile.melee|profile.ranged|profile.attacks|profile.attacks_text|profile.waver|profile.rout",
     "4||9.5|D6+6||18; |5||*|9|11; 5||12|||16", NULL},
};

static wp_status read_reported(const char *name) {
    char path[60];
    wpi_format(path, sizeof path, "reported-%s", name);
    return read_fixture(path);
}

START_TEST(a_reported_file_is_read_right) {
    OK(read_reported(files[_i][0]));
    expect_units(files[_i][1], files[_i][2]);
    expect_warned(files[_i][3]);
}
END_TEST

static const char *const others[][4] = {
    {"Unit,Sp,Special\nA,5,\"Scout. Can gain Fly, Pathfinder; Nimble\"", "traits", "scout nimble",
     "Can gain"},
    {"Player,Unit,Sp\nAnn,A,5\nBob,B,5", "name", "A; B", "(Ann, Bob)"},
    {"Unit,Sp,Me,Att\nA,5.0,4.0,12.0", "profile.melee|profile.attacks", "4|12", NULL},
    {"Unit,Type,Sp,Options\nA,Hero (Inf),5,\"Can take wings, gaining Fly and Speed 10\"",
     "movement|traits", "5|character", "only offered"},
    {"Unit,Type,Sp,Options\nA,Hero (Inf),5,\"Horse (+25 pts): Speed 8, changing to Hero (Cav)\"",
     "type|movement", "infantry|5", "only offered"},
    {"Unit,Type,Sp,Options\nA,Hero (Inf),5,Wings of Honeymaze (+40)", "movement|traits",
     "10|character fly", NULL},
    {"Unit,Type,Sp,Options\nA,Hero (Inf),5,\"Ride a boar, increasing Speed to 8 and change to "
     "Large Cavalry\"",
     "type|movement", "large_cavalry|8", NULL},
    {"Unit,Type,Sp,Options\nA,Hero (Inf),5,Pegasus: Speed 10", "movement|traits",
     "10|character fly", "fly too"},
    {"Unit,Type,Sp\nA [Troop],Cav,9\nB (Regiment of 10),Cav,9\nC (5),Cav,9\nHorde of "
     "D,Cav,9\nE,Cav (Troop),9\nLord of the Horde,Hero (Cav),9",
     "size", "troop; regiment; troop; horde; troop; single", "from its name"},
    {"| **Unit** | Type | Special |\n| *Pikes* | `Inf` | _Fly_<br>Scout |\n| "
     "[Gulls](http://a.example/b) | <b>Cav</b> | |\n| __Ox__ &amp; Cart* | Mon | |",
     "name|type|traits", "Pikes|infantry|fly scout; Gulls|cavalry|; Ox & Cart*|monster|", NULL},
    {"name,type,format\n**A**,infantry,1", "name", "**A**", NULL},
    {"Name,Troops,Hand,Defense TN,Command,Type\nA,1200,3d10,5,2D10,heavy cavalry",
     "type|soldiers|melee.defence", "cavalry|1200|5", NULL},
    {"name,hand,defence,command,format\nA,3,5,2,1\nB,3,5,2,", "defence|melee.defence", "5|; |5",
     NULL},
    {"Model,M,Type,Size\nSpawn,2D6,Monstrous Beast,Large\nGuard,4,Elite Infantry,",
     "name|movement|estimated", "Spawn||type; Guard|4|", "\"2D6\""},
    {"Unit,Sp,Me,Ne,Range\nA,5,35,steady,short\nB,5,3+,12,\"24\"\"\"",
     "profile.melee|profile.rout|range", "||; 3|12|24", "\"steady\""},
    {"Unit,Sp,Special\nA,5,\"Bows (Range 24\"\"), Elite (within 6\"\" of B)\"\nB,5,\"<Pistol: "
     "12\"\", Piercing (1)>\"\nC,5,Fireball (10)",
     "name|range", "A|24; B|12; C|", NULL},
    {"Unit Type Size Sp Me Ra De Att Ne Pts\nHorde Guard Inf Regiment 5 4+ - 4+ 10 13/15 110\nOld "
     "Brine Hero (Inf) 1 5 4+ - 4+ 1 10/12 60",
     "name|size|points", "Horde Guard|regiment|110; Old Brine|single|60", NULL},
    {"Name # Type Sp Me Ra De Att Ne Options Cost\nBowmen 10 Inf 5 5+ 5+ 3+ 8 9/11 Banner 75",
     "name|size|points", "Bowmen|troop|75", NULL},
    {"Gull Riders\n115 pts\nCavalry\nUnit size Sp Me Ra De Att Ne\nTroop (5) 9 4+ - 3+ 7 10/12",
     "name|type|points", "Gull Riders|cavalry|115", NULL},
    {"Cutters Infantry\nUnit Size Sp Me Ra De At Ne Pts\nTroop (10) 5 4+ - 5+ 10 10/12 75\nHorde "
     "(40) 5 4+ - 5+ 10 13/15 175\nSpecial Rules: Scout\n- Gain Fly (+20 pts)",
     "traits|points", "scout|75; scout|175", "only offered"},
    {"Reeve Hero (Inf) Unit Size Sp Me Ra De At Ne Pts (1) 5 3+ - 5+ 3 11/13 70 Individual, Very "
     "Inspiring - Mount on a pony, increasing Speed to 8 and 15 changing to Hero (Cav) Lord on Elk "
     "Hero (Mon) Unit Size Sp Me Ra De At Ne Pts (1) 7 3+ - 5+ 3 11/13 120 Fly 205",
     "name|type|movement|points|traits",
     "Reeve|cavalry|8|85|character individual very_inspiring; Lord on Elk|monster|7|120|character "
     "fly",
     "run into"},
};

START_TEST(so_are_others_of_its_kind) {
    OK(read_text(others[_i][0]));
    expect_units(others[_i][1], others[_i][2]);
    expect_warned(others[_i][3]);
}
END_TEST

START_TEST(a_banner_is_no_name) {
    OK(read_reported("page-banner.txt"));
    expect_values(WP_WHOLE_ARMY, "name", "Harbour Watch");
    OK(read_edited("reported-page-banner.txt", "Save this document", "Fen Wargames Club"));
    expect_values(WP_WHOLE_ARMY, "name", "Harbour Watch");
}
END_TEST

START_TEST(a_model_inside_a_hero_is_a_unit_or_his_mount) {
    if (!wp_has_feature("rosters"))
        return;
    OK(read_reported("nested-model.ros"));
    expect_units("name|movement|points", "Kennel Master|8|100; Salt Hounds|10|100");
    OK(read_edited("reported-nested-model.ros", ">Cav<", ">Hero (Cav)<"));
    expect_units("name|movement|points", "Kennel Master|10|200");
}
END_TEST

START_TEST(a_declared_encoding_matters_only_beyond_ascii) {
    if (!wp_has_feature("rosters"))
        return;
    OK(read_edited("reported-nested-model.ros", "?>", " encoding='windows-1251'?>"));
    expect_warned(NULL);
    OK(read_edited("reported-nested-model.ros", "?>", " encoding='windows-1251'?>\n<!-- \xC6 -->"));
    expect_warning(0, "list.assumed", 2, "windows-1251");
}
END_TEST

START_TEST(what_cannot_be_read_is_named_truly) {
    FAILS(read_reported("other-stat-header.txt"), WP_ERROR_FORMAT, "list.other_game");
    FAILS(read_text("Spears\nM4 WS3 BS3 S3 T3 W1"), WP_ERROR_FORMAT, "list.other_game");
    if (!wp_has_feature("json"))
        return;
    FAILS(read_reported("other-builder.json"), WP_ERROR_FORMAT, "list.unknown");
    SAYS("another program's");
}
END_TEST

static const char *const two_armies[] = {
    "Unit,Sp,De\nHarbour Watch,,\nA,5,4\nB,5,4\nMoor Raiders,,\nC,5,4\nD,4,4\n",
    "Army,Unit,Sp\nHarbour Watch,A,5\n,B,5\nMoor Raiders,C,5\nDwarf allies,D,4\nTotal,,\n",
    "Harbour Watch,\nUnit,Sp\nA,5\nB,5\n\nMoor Raiders,\nUnit,Sp\nC,5\nD,4\n"};

START_TEST(one_army_of_two_can_be_chosen) {
    const char *text = two_armies[_i];
    OK(read_text(text));
    expect_counts(4, 1);
    expect_warned("(Harbour Watch, Moor Raiders)");
    OK(read_with(text, strlen(text), "moor raiders", NULL));
    expect_counts(2, 0);
    expect_units("name", "C; D");
    expect_values(WP_WHOLE_ARMY, "name", "Moor Raiders");
    FAILS(read_with(text, strlen(text), "Elves", NULL), WP_ERROR_VALUE, "value.unknown");
    SAYS("Harbour Watch, Moor Raiders");
}
END_TEST

/* A table, some keys, each unit's values of them, and words from a warning. */
static const char *const tables[][4] = {
    {"Unit,Size,Pts\nPikes,Troop,85\n,Regiment,130\n,Horde,215", "points", "85; 130; 215", NULL},
    {"Unit,Models,Pts\nPikes,10,85\n,20,130\n,40,215\n,70,430", "points", "85; 130; 215", NULL},
    {"Unit,Size,Qty,Pts\nPikes,Troop,2,170\nTotal,,,170", "points", "170; 170", "comes to 340"},
    {"Name,Move\nSpears [10],4\nDrake [1],8", "name|soldiers", "Spears [10]|10; Drake [1]|",
     "read as its soldiers"},
    {"Host,Class,Save,Move,Cost\nBondi,Levy,6+,6,3", "name|movement", "Bondi|6", "unit's name"},
    {"Move,Hand,Battalion\n5,3,Legio I", "name", "Legio I", "unit's name"},
    {"Name,Sp,Att\nGiant,7,9.5", "profile.attacks", "9.5", NULL},
    {"Name,Speed,HP\nBallista,Slow,20", "name|movement", "Ballista|", "\"Slow\", is left out"},
    {"Unit,Number,Sp\nPikes,2,5", "name", "Pikes", "\"Number\" is not one that we know"},
    {"Unit,Sp,Options\nEarl,5,\"Horse or Pegasus (Fly, Sp 10)\"", "movement", "5", "only offered"},
    {"Unit,Sp,Options\nEarl,5,no Wings of Honeymaze", "movement|traits", "5|", "not taken"},
    {"Unit,Sp,Options\nEarl,5,Wings of Honeymaze or Scrying Gem", "name|traits", "Earl|",
     "only offered"},
    {"Unit,Move,Troops\nPikes,5,\xEF\xBC\x92\xEF\xBC\x90", "soldiers", "20", NULL},
    {"Type\tSize\tSp\tMe\tRa\tDe\tPts\nInf\tTroop\t5\t4\t-\t4\t75", "name|size|points",
     "Inf|troop|75", "no column of names"},
    {"Brigade,Men,Move\n1st Foot,1200,4", "name", "1st Foot", "unit's name"},
    {"Unit,Sp,Cost\nRats,5,62.5", "points", "62", "rounded down"},
    {"Unit,Type,Sp,De\nGulls (T),Cav,9,3", "size", "troop", "from its name"},
    {"Unit,Sp\nPikes,5\n~~Gulls~~,9\n<del>Ox</del>,6\nTroll[s],6", "name", "Pikes; Troll[s]",
     "not a unit"},
    {"Unit,Size,Sp\nPikes,Troop,5\nditto,Horde,\"\"\"\"", "name|movement", "Pikes|5; Pikes|5",
     NULL},
    {"name,type,format\nA,infantry,1\nditto,infantry,1\n~~B~~,infantry,1", "name",
     "A; ditto; ~~B~~", NULL},
    {"Unit,Sp,Format\nA,5,1\nditto,5,Doubles\n~~B~~,5,Doubles", "name", "A; A", "not a unit"},
    {"Id,Unit,Sp,Format\nx,A,5,Doubles\ny,**B**,5,Doubles", "name", "A; B", "gives no ids"},
    {"name,type,format\n**A**,infantry,'1\nditto,infantry,1.00E+00", "name", "**A**; ditto", NULL},
    {"Unit,Sp,Format\nA,5,2000 pts", "name", "A", "not one that we know"},
    {"Unit,Sp,Format\nA,5,Regiment", "size", "regiment", "Format"},
    {"Unit,Sp,Format\nA,5,", "name", "A", NULL},
    {"Id,Unit,Sp\n1,A,5\n2,~~B~~,5", "name", "A", "B~~\" is not a unit"},
    {"Unit,Sp,Pts\nA,5,90\nTotal,,90\nB,5,70\nTotal,,70", "name", "A; B", "if there are several"},
    {"Unit,Sp,Pts\nA,5,90\nTotal,,90\nB,5,70\nTotal,,70\nTotal,,160", "name", "A; B", NULL},
    {"Bows Infantry\nUnit Size Sp Me Ra De At Ne Pts\nTroop (10) 5 5+ 5+ 3+ 8 9/11 "
     "80\nSpecial\nSteady Aim\nUpgrades\nGain Scout for +10 pts",
     "traits", "steady_aim", "only offered"},
    {"Bows Infantry\nUnit Size Sp Me Ra De At Ne Pts\nTroop (10) 5 5+ 5+ 3+ 8 9/11 80\nUpgrades: "
     "Brew of Haste [20]",
     "movement|points", "6|100", NULL},
    {"Name Size Sp Me Ra De Pts Tar Pikes Regiment 5 4+ - 4+ 130 Gulls Troop 9 4+ 5+ 3+ 115",
     "name|size|points", "Tar Pikes|regiment|130; Gulls|troop|115", "run into"},
};

START_TEST(a_table_is_read_whole_or_warns) {
    OK(read_text(tables[_i][0]));
    expect_units(tables[_i][1], tables[_i][2]);
    expect_warned(tables[_i][3]);
}
END_TEST

START_TEST(names_under_no_title_are_not_said_to_be_left_out) {
    OK(read_text(",Type,Size,Sp\nPikes,Inf,Horde,5"));
    expect_units("name", "Pikes");
    expect_counts(1, 1);
}
END_TEST

START_TEST(a_line_for_each_stat_is_refused) {
    FAILS(read_text("Name,Pikes,Gulls\nType,Inf,Cav\nSize,Horde,Troop\nPts,200,115"),
          WP_ERROR_FORMAT, "text.layout");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, forget_army);
    tcase_add_loop_test(tests, a_reported_file_is_read_right, 0, COUNT(files));
    tcase_add_loop_test(tests, so_are_others_of_its_kind, 0, COUNT(others));
    tcase_add_test(tests, a_banner_is_no_name);
    tcase_add_test(tests, a_model_inside_a_hero_is_a_unit_or_his_mount);
    tcase_add_test(tests, a_declared_encoding_matters_only_beyond_ascii);
    tcase_add_test(tests, what_cannot_be_read_is_named_truly);
    tcase_add_loop_test(tests, one_army_of_two_can_be_chosen, 0, COUNT(two_armies));
    tcase_add_loop_test(tests, a_table_is_read_whole_or_warns, 0, COUNT(tables));
    tcase_add_test(tests, names_under_no_title_are_not_said_to_be_left_out);
    tcase_add_test(tests, a_line_for_each_stat_is_refused);
}
