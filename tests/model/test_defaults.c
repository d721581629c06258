/* The default rules, set down a second time in another form, so that a slip in either shows. */
#include <stdio.h>

#include "model/rules.h"
#include "model/trees.h"

static const char *const from_the_texts =
    "factor.grade_1_up_to=2 factor.grade_2_up_to=4 command.knows_ground=3 command.waiting=5 "
    "draft.extra_from=6 draft.remove_up_to=1 draft.move_from=6 draft.edge_bonus=1 "
    "bids.square=24 bids.most=4 bids.die=6 bids.less_up_to=2 bids.more_from=5 bids.piece_die=100 "
    "bids.hill_up_to=22 bids.wall_up_to=44 bids.wood_up_to=64 bids.rocks_up_to=70 "
    "bids.building_up_to=74 "
    "quota.share.1=25 quota.share.2=50 quota.share.3=75 secret.outscouting=3 "
    "secret.margin_per_move=5 secret.cavalry_ratio=2 speed.zone_depth=12 speed.flank_gap=12 "
    "speed.advance_intelligence=5 speed.handler_intelligence=5 speed.flank_turn=3 "
    "speed.rear_turn=4 melee.die=10 melee.presence_test=6 melee.casualty_test=5 "
    "tactics.flee.least_lead=1 tactics.flee.attack=20 tactics.flee.defence=50 "
    "draft.die=6 speed.order_die=6 speed.leadership_dice=2 speed.leadership_die=6 "
    "tactics.flee.leader_risk=25 tactics.flee.influence=-2 tactics.flee.retreat_losses.1=200 "
    "tactics.flee.retreat_losses.2=150 tactics.flee.retreat_losses.3=100 "
    "tactics.ensnare.retreat_losses=25 tactics.retreat_cap=20 tactics.entrench_morale=80 ";

static const char *const from_the_examples =
    "factor.flyer=1 factor.mounted_individual=1 factor.cavalry_troop=1 factor.high_defence=-0.5 "
    "factor.high_defence_from=6 factor.war_engine=-0.5 factor.trait.pathfinder=0.5 "
    "factor.trait.scout=0.5 factor.trait.shambling=-0.5 factor.home.mountain.moorland=1 "
    "factor.home.marsh.moorland=1 command.points_per_die=3 command.die=6 "
    "draft.leader_pieces.3=8 draft.other_pieces.3=2 ";

static const char *const our_own =
    "table.width=72 table.depth=48 table.reserve_share=25 table.cover_share=10 "
    "table.room_grid=0.5 roll_off.die=6 factor.large_mounted_individual=1 factor.trait.scrying=1 "
    "factor.home.same=2 factor.home.other=0 command.margin_per_grade=5 draft.leader_pieces.0=5 "
    "draft.leader_pieces.1=6 draft.leader_pieces.2=7 draft.other_pieces.0=5 "
    "draft.other_pieces.1=4 draft.other_pieces.2=3 quota.zone_depth=12 quota.least_units=1 "
    "speed.latest_turn=12 speed.segments=3 speed.arrival_depth=12 "
    "melee.highest_target=10 melee.rout_test=6 melee.rout='engaged' melee.most_turns=1000 "
    "tactics.armour_save=4 resolver.luck_base=30 resolver.luck_step=10 resolver.luck_dice=2 "
    "resolver.rate.long_archery=1 resolver.rate.short_archery=1 resolver.rate.cavalry_charge=2 "
    "resolver.rate.melee=12 resolver.melee_rounds=5 resolver.retreat_base=5 "
    "resolver.retreat_die=10 resolver.killed_up_to=2 resolver.promoted_from=10 "
    "speed.segment_length=0 speed.baggage_at_edge=false losses.proportional=false "
    "losses.returning=0 "
    "resolver.new_leader_from=10 terrain.lake.blocks_retreat=true terrain.wood.owned='unlimited' ";

/* Returns how many pairs of key=value there were. */
static int expect_values(const char *pairs, const char *origin) {
    int count = 0;
    for (; *pairs; pairs = strchr(pairs, ' ') + 1, count++) {
        char key[64];
        char value[64];
        ck_assert_int_eq(sscanf(pairs, "%63[^=]=%63s", key, value), 2);
        expect_rule(NULL, key, value, origin);
    }
    return count;
}

START_TEST(no_house_value_passes_for_a_games_own) {
    size_t claimed = (size_t)expect_values(from_the_texts, "source");
    claimed += (size_t)expect_values(from_the_examples, "derived");
    expect_values(our_own, "house");

    wp_data *data = rules_tree(NULL);
    const wp_data *values = wp_data_get(data, "values");
    size_t house = 0;
    for (size_t i = 0; i < wp_data_count(values, NULL); i++) {
        house += strcmp(text_at(wp_data_at(values, i), "origin"), "house") == 0;
        ck_assert_uint_gt(strlen(text_at(wp_data_at(values, i), "about")), 10);
    }
    ck_assert_uint_eq(house + claimed, wp_data_count(values, NULL));
    wp_data_free(data);
}

START_TEST(homes_hold_both_ways) {
    static const char *const hexes[] = {"forest", "desert", "swamp",   "mountain",
                                        "hills",  "plains", "moorland"};
    static const int32_t worth[7][7] = {{2, -1, 1, 0, 1, 0, 0}, {-1, 2, -1, 0, 0, 1, 0},
                                        {1, -1, 2, 0, 0, 0, 1}, {0, 0, 0, 2, 1, 0, 1},
                                        {1, 0, 0, 1, 2, 1, 1},  {0, 1, 0, 0, 1, 2, 1},
                                        {0, 0, 1, 1, 1, 1, 2}};
    const wp_rules *rules = wpi_rules_or_default(NULL);
    for (int i = 0; i < 49; i++) {
        int32_t home = 0;
        int32_t hex = 0;
        OK(wpi_find_hex(rules, "home", hexes[i / 7], &home, &error));
        OK(wpi_find_hex(rules, "hex", hexes[i % 7], &hex, &error));
        ck_assert_int_eq(wpi_home_value(rules, home, hex), worth[i / 7][i % 7] * 100);
    }
    ck_assert_int_eq(wpi_home_value(rules, -1, -1), 0);
}

/* Saying a default again, as the manual prints it, must leave the same value. */
static void expect_default(const char *key, const char *text) {
    wp_rules *rules = default_rules();
    wp_data *usual = NULL;
    wp_data *said = NULL;
    OK(wp_rules_set_text(rules, key, text, &error));
    OK(wp_rules_get(NULL, key, &usual, &error));
    OK(wp_rules_get(rules, key, &said, &error));
    char *json = json_of(wp_data_get(said, "value"));
    expect_json(usual, "value", json);
    wp_text_free(json);
    wp_data_free(usual);
    wp_data_free(said);
    wp_rules_free(rules);
}

START_TEST(tables_count_up_from_one) {
    expect_default("draft.table.forest", "wood x5, hill, pond, scrub, building, wall");
    expect_default("draft.table.desert", "dunes x4, rocks x2, scrub x2, building, pond");
    expect_default("draft.table.marsh", "marsh x4, pond x2, wood x2, scrub, building");
    expect_default("draft.table.mountain", "rocks x4, hill x3, wood, scrub, building");
    expect_default("draft.table.hills", "hill x5, wood, rocks, wall, field, building");
    expect_default("draft.table.plains", "field x3, wall x2, wood x2, hill, building, pond");
    expect_default("draft.table.moorland", "scrub x3, hill x2, marsh x2, rocks, wall, wood");
}

START_TEST(kinds_have_a_class_and_a_size) {
    static const struct {
        const char *name;
        int32_t class_id, width, depth;
    } kinds[] = {{"building", WPI_BLOCKING, 4, 4}, {"rocks", WPI_BLOCKING, 5, 4},
                 {"lake", WPI_BLOCKING, 10, 8},    {"wood", WPI_DIFFICULT, 8, 6},
                 {"field", WPI_DIFFICULT, 8, 5},   {"marsh", WPI_DIFFICULT, 7, 5},
                 {"pond", WPI_DIFFICULT, 6, 5},    {"scrub", WPI_DIFFICULT, 6, 4},
                 {"hill", WPI_HILL, 10, 6},        {"dunes", WPI_HILL, 10, 5},
                 {"wall", WPI_OBSTACLE, 6, 1}};
    const wp_rules *rules = wpi_rules_or_default(NULL);
    ck_assert_int_eq(rules->kind_count, COUNT(kinds));
    for (size_t i = 0; i < COUNT(kinds); i++) {
        int32_t index = 0;
        OK(wpi_find_kind(rules, kinds[i].name, &index, &error));
        const wpi_kind *kind = &rules->kinds[index];
        ck_assert_int_eq(kind->class_id, kinds[i].class_id);
        ck_assert_int_eq(kind->width, kinds[i].width * WPI_INCH);
        ck_assert_int_eq(kind->depth, kinds[i].depth * WPI_INCH);
        ck_assert_int_eq(kind->blocks_retreat, strcmp(kinds[i].name, "lake") == 0);
        ck_assert_int_eq(kind->hides,
                         strstr("building rocks wood hill dunes", kinds[i].name) != NULL);
    }
}

START_TEST(footprints_follow_type_and_size) {
    static const char *const rows[WPI_TYPES] = {
        [WPI_INFANTRY] = "20x20 100x40 100x80 200x80 200x120 ",
        [WPI_HEAVY_INFANTRY] = "25x25 125x50 125x100 250x100 250x150 ",
        [WPI_CAVALRY] = "25x50 125x50 125x100 250x100 100x80 ",
        [WPI_LARGE_INFANTRY] = "40x40 100x80 120x40 120x80 240x80 ",
        [WPI_SWARM] = "40x40 100x80 120x40 120x80 240x80 ",
        [WPI_MONSTROUS_INFANTRY] = "50x50 100x80 150x50 150x100 300x100 ",
        [WPI_LARGE_CAVALRY] = "50x50 100x80 150x50 150x100 300x100 ",
        [WPI_CHARIOT] = "50x100 100x100 150x100 200x100 150x200 ",
        [WPI_MONSTER] = "50x50 100x80 100x80 100x80 100x80 ",
        [WPI_WAR_ENGINE] = "50x50 100x80 100x80 100x80 100x80 ",
        [WPI_TITAN] = "75x75 100x80 100x80 100x80 100x80 ",
        [WPI_BAGGAGE] = "100x80 100x80 100x80 100x80 100x80 "};
    wpi_unit unit = wpi_blank_unit();
    for (unit.type = 0; unit.type < WPI_TYPES; unit.type++) {
        char row[128] = "";
        for (unit.size = 0; unit.size < WPI_SIZES; unit.size++) {
            int32_t width = 0;
            int32_t depth = 0;
            wpi_footprint(wpi_rules_or_default(NULL), &unit, &width, &depth);
            snprintf(row + strlen(row), 24, "%dx%d ", (int)width / WPI_MM, (int)depth / WPI_MM);
        }
        ck_assert_str_eq(row, rows[unit.type]);
    }
}

static const struct {
    const char *unit;
    int32_t width, depth, strength;
} assumed[] = {
    {"U", 100, 80, 1},
    {"U; size=troop", 100, 40, 1},
    {"U; size=regiment", 100, 80, 2},
    {"U; size=horde", 200, 80, 3},
    {"U; size=legion", 200, 120, 4},
    {"U; size=legion; strength=0; width=30mm", 30, 120, 0},
    {"U; size=legion; depth=30mm; traits=individual", 200, 30, 0},
    {"U; type=cavalry; traits=individual", 25, 50, 0},
    {"U; traits=leader", 20, 20, 1},
    {"U; type=war_engine", 50, 50, 0},
    {"U; type=monster", 50, 50, 1},
    {"U; type=titan", 75, 75, 1},
    {"U; type=baggage; size=horde", 100, 80, 0},
};

START_TEST(what_a_unit_leaves_out_is_assumed) {
    const wp_rules *rules = wpi_rules_or_default(NULL);
    wp_army *army = army_of("Host", assumed[_i].unit, NULL);
    int32_t width = 0;
    int32_t depth = 0;
    wpi_footprint(rules, wpi_unit_at(army, 0), &width, &depth);
    ck_assert_int_eq(width, assumed[_i].width * WPI_MM);
    ck_assert_int_eq(depth, assumed[_i].depth * WPI_MM);
    ck_assert_int_eq(wpi_strength(rules, wpi_unit_at(army, 0)), assumed[_i].strength);
    wp_army_free(army);
}

START_TEST(postures_have_their_rows) {
    char table[1024] = "";
    for (int32_t own = 0; own < WPI_POSTURES; own++) {
        const wpi_posture_rules *row = &wpi_rules_or_default(NULL)->resolver.postures[own];
        snprintf(table + strlen(table), 80, "; %s %d/%d %d %d", wpi_posture_names[own], row->attack,
                 row->defence, row->retreats_at, row->retreat_losses);
        for (int32_t enemy = 0; enemy < WPI_POSTURES; enemy++) {
            if (row->against[enemy].attack)
                snprintf(table + strlen(table), 80, " %s %d/%d", wpi_posture_names[enemy],
                         row->against[enemy].attack, row->against[enemy].defence);
        }
    }
    ck_assert_str_eq(table, "; standard 110/100 30 100; frontal_assault 125/80 50 100"
                            "; probing_attack 75/110 15 100 stand_and_defend 150/150"
                            "; stand_and_defend 80/125 40 100"
                            "; counter_attack 100/100 30 100 frontal_assault 150/150"
                            "; organized_withdrawal 75/110 10 50"
                            "; ensnare 100/100 30 100 counter_attack 150/150; flee 100/100 100 100"
                            "; entrenched 60/125 30 100; surprised 50/75 30 100");
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, no_house_value_passes_for_a_games_own);
    tcase_add_test(tests, homes_hold_both_ways);
    tcase_add_test(tests, tables_count_up_from_one);
    tcase_add_test(tests, kinds_have_a_class_and_a_size);
    tcase_add_test(tests, footprints_follow_type_and_size);
    tcase_add_loop_test(tests, what_a_unit_leaves_out_is_assumed, 0, COUNT(assumed));
    tcase_add_test(tests, postures_have_their_rows);
}
