/* What the quick player makes of the ground, the enemy and the odds. */
#include <math.h>
#include <stdio.h>

#include "support/game.h"

#define FOOT                                                                                       \
    "type=infantry; size=regiment; movement=5; melee.companies=6; melee.frontage=3; "              \
    "melee.hand=3; melee.defence=5; melee.command=2"
#define GUN                                                                                        \
    "type=war_engine; size=single; movement=3; melee.companies=1; melee.hand=1; melee.defence=4; " \
    "melee.command=2; melee.missile=5"

static wp_army *three(const char *sort) {
    char unit[200];
    snprintf(unit, sizeof unit, "Unit; count=3; %s", sort);
    return army_of("Three", unit, NULL);
}

static wp_battle *on_table(const char *sort) {
    return battle_of(
        scenario_of(three(sort), three(FOOT),
                    "methods.scouting=none; methods.terrain=none; methods.deployment=quota"),
        seeded_dice("quick", 0));
}

/* Side 0 holds the south of a table of 72 by 48. */
static wp_battle *with_piece(const char *sort, const char *kind, double x, double y, double width,
                             double depth) {
    wp_scenario *scenario =
        scenario_of(three(sort), three(FOOT),
                    "methods.scouting=none; methods.terrain=none; methods.deployment=quota");
    wp_field *field = NULL;
    OK(wp_field_new(72, 48, &field, &error));
    OK(wp_field_add_piece(field, kind, x, y, width, depth, 0, &error));
    OK(wp_scenario_set_field(scenario, field, &error));
    wp_field_free(field);
    return battle_of(scenario, seeded_dice("quick", 0));
}

/* Takes the battle. The x of each of side 0's units. */
static void deploy(wp_battle *battle, double xs[3]) {
    OK(wp_battle_start(battle, WP_STAGE_ALL, &error));
    play_out(battle);
    wp_data *view = view_of(battle, WP_REFEREE);
    for (size_t u = 0; u < 3; u++)
        xs[u] = number_at(with_id(view, "units", (const char *[]){"A1", "A2", "A3"}[u]), "x");
    wp_data_free(view);
    wp_battle_free(battle);
}

START_TEST(it_deploys_towards_the_enemy) {
    double sums[2] = {0, 0};
    for (int east = 0; east < 2; east++) {
        wp_battle *battle = on_table(_i ? GUN : FOOT);
        double xs[3];
        for (int u = 0; u < 3; u++)
            OK(wp_battle_place(battle, (const char *[]){"B1", "B2", "B3"}[u], 4 + 5 * u + 54 * east,
                               40, 180, &error));
        deploy(battle, xs);
        sums[east] = xs[0] + xs[1] + xs[2];
    }
    ck_assert_double_gt(sums[1] - sums[0], 3 * 12);
}
END_TEST

START_TEST(it_keeps_from_behind_what_would_stop_it) {
    static const char *const cases[][2] = {{FOOT, "building"}, {FOOT, "marsh"}, {GUN, "wood"}};
    double width = _i == 0 ? 40 : 20;
    double xs[3];
    deploy(with_piece(cases[_i][0], cases[_i][1], 36, 17, width, 8), xs);
    for (size_t u = 0; u < 3; u++)
        ck_assert_double_ge(fabs(xs[u] - 36), width / 2);
}
END_TEST

START_TEST(it_takes_a_hill) {
    double xs[3];
    deploy(with_piece(_i ? GUN : FOOT, "hill", 56, 9, 10, 6), xs);
    ck_assert_double_le(fabs(xs[0] - 56), 5);
}
END_TEST

START_TEST(its_gun_stands_behind_none_of_its_line) {
    wp_army *army = army_of("Line", "Gun; " GUN, "Foot; count=7; " FOOT, NULL);
    wp_battle *battle = started(
        scenario_of(army, three(FOOT),
                    "methods.scouting=none; methods.terrain=none; methods.deployment=quota"),
        seeded_dice("quick", 0));
    play_out(battle);
    wp_data *view = view_of(battle, WP_REFEREE);
    const wp_data *gun = with_id(view, "units", "A1");
    for (size_t i = 0; i < wp_data_count(view, "units"); i++) {
        const wp_data *unit = wp_data_at(wp_data_get(view, "units"), i);
        if (unit != gun && int_at(unit, "side") == 0)
            ck_assert_double_ge(fabs(number_at(unit, "x") - number_at(gun, "x")),
                                number_at(unit, "width") / 2);
    }
    wp_data_free(view);
    wp_battle_free(battle);
}
END_TEST

START_TEST(it_flees_only_a_hopeless_fight) {
    static const char *const targets[][2] = {
        {"Peasants; melee.companies=1; melee.hand=1; melee.defence=3; melee.command=1", "flee"},
        {"Guards; melee.companies=12; melee.hand=4; melee.defence=6; melee.command=3", "stand"}};
    wp_army *giants =
        army_of("Giants",
                "Giants; melee.companies=20; melee.hand=6; melee.defence=7; melee.command=3", NULL);
    wp_battle *battle = battle_of(
        scenario_of(giants, army_of("Men", targets[_i][0], NULL), "preset=ages-of-conflict"),
        seeded_dice("quick", 0));
    wp_answer *answer = answer_of(NULL, "");
    wp_data *said = NULL;
    OK(wp_battle_charge(battle, "A1", "B1", 0, &error));
    OK(wp_battle_suggest(battle, wp_battle_prompt(battle, 1), answer, &error));
    OK(wp_answer_data(answer, &said, &error));
    ck_assert_str_eq(text_at(said, "choice"), targets[_i][1]);
    wp_data_free(said);
    wp_answer_free(answer);
    wp_battle_free(battle);
}
END_TEST

/* How far, in all, side 0 puts its woods from the middle of the table. */
static double woods_out_by(const char *own, const char *enemy) {
    double out = 0;
    for (uint64_t stream = 0; stream < 8; stream++) {
        wp_battle *battle =
            battle_of(scenario_of(three(own), three(enemy), "preset=kings-of-war; hex=forest"),
                      seeded_dice("quick", stream));
        OK(wp_battle_set_advantage(battle, 0, 5, 3, &error));
        OK(wp_battle_start(battle, WP_STAGE_TERRAIN, &error));
        play_out(battle);
        wp_data *view = view_of(battle, WP_REFEREE);
        for (size_t i = 0; i < wp_data_count(view, "pieces"); i++) {
            const wp_data *piece = wp_data_at(wp_data_get(view, "pieces"), i);
            if (strcmp(text_at(piece, "kind"), "wood") == 0 &&
                wp_data_number(piece, "side", -1) == 0)
                out += fabs(wp_data_number(piece, "x", 36) - 36);
        }
        wp_data_free(view);
        wp_battle_free(battle);
    }
    return out;
}

START_TEST(guns_put_woods_out_of_the_way_and_their_enemies_put_them_in_it) {
    ck_assert_double_gt(woods_out_by(GUN, FOOT), 1.5 * woods_out_by(FOOT, GUN));
}
END_TEST

START_TEST(no_fixed_order_beats_it) {
    enum { BATTLES = 400 };
    static const char *const orders[] = {"standard", "frontal_assault", "stand_and_defend"};
    int won = 0;
    for (uint64_t stream = 0; stream < BATTLES; stream++) {
        wp_battle *battle = started(
            scenario_of(legion("Reds", 3, 3000), legion("Blues", 3, 3000), "preset=fall-of-rome"),
            seeded_dice("quick", stream));
        OK(say(battle, 0, orders[_i]));
        play_out(battle);
        wp_data *view = view_of(battle, WP_REFEREE);
        won += int_at(view, "tactics.winner") == 0;
        wp_data_free(view);
        wp_battle_free(battle);
    }
    ck_assert_int_lt(won, BATTLES * 58 / 100);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, it_deploys_towards_the_enemy, 0, 2);
    tcase_add_loop_test(tests, it_keeps_from_behind_what_would_stop_it, 0, 3);
    tcase_add_loop_test(tests, it_takes_a_hill, 0, 2);
    tcase_add_test(tests, its_gun_stands_behind_none_of_its_line);
    tcase_add_loop_test(tests, it_flees_only_a_hopeless_fight, 0, 2);
    tcase_add_test(tests, guns_put_woods_out_of_the_way_and_their_enemies_put_them_in_it);
    tcase_add_loop_test(tests, no_fixed_order_beats_it, 0, 3);
}
