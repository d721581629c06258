#include "support/game.h"

#define SECRET "preset=ages-of-conflict; methods.deployment=secret"

static const char *area_seen(const wp_battle *battle, int32_t viewer, const char *id) {
    static char area[16];
    wp_data *view = view_of(battle, viewer);
    const char *name = wp_data_text(with_id(view, "units", id), "area");
    name = name ? name : "hidden";
    take_part(&name, "", area, sizeof area);
    wp_data_free(view);
    return area;
}

START_TEST(alexander_beats_darius_14_to_8_and_moves_one_unit) {
    wp_army *darius =
        army_of("Darius; commander.tactics=3; commander.specialism=1", "Spears; count=4",
                "Horse; count=2; type=cavalry; soldiers=300", "Train; type=baggage", NULL);
    wp_army *alexander = army_of("Alexander; commander.talent=2; commander.tactics=7; "
                                 "commander.specialism=3; commander.iq=2",
                                 "Pikes; count=3", "Companions; type=cavalry; soldiers=200", NULL);
    wp_battle *battle = started(scenario_of(darius, alexander, SECRET), SCRIPT(4, 3, 3, 2, 4, 3));
    OK(say(battle, 1, "B1=left B2=centre B3=right B4=left"));
    ck_assert_int_eq(count_events(battle, 1, "warning"), 1);
    ck_assert_int_eq(count_events(battle, 0, "warning"), 0);
    ck_assert_str_eq(area_seen(battle, 0, "B4"), "hidden");
    OK(say(battle, 0, "A1=left A2=centre A3=centre A4=right A5=right A6=right A7=reserve"));

    wp_data *view = view_of(battle, WP_SPECTATOR);
    ck_assert_int_eq(int_at(view, "deployment.totals[0]"), 8);
    ck_assert_int_eq(int_at(view, "deployment.totals[1]"), 14);
    ck_assert_int_eq(int_at(view, "deployment.moves"), 1);
    wp_data_free(view);
    ck_assert_str_eq(area_seen(battle, 1, "A7"), "reserve");
    ck_assert_str_eq(area_seen(battle, 0, "B4"), "hidden");
    ck_assert_str_eq(area_seen(battle, WP_SPECTATOR, "A7"), "hidden");

    FAILS(say(battle, 1, "B4=right B3=reserve"), WP_ERROR_ILLEGAL, "answer.too_many");
    play_out(battle); /* against the weak left flank, as in the example */
    ck_assert_str_eq(area_seen(battle, 0, "B4"), "right");
    ck_assert_int_eq(count_events(battle, 0, "unit_adjusted"), 1);
    wp_battle_free(battle);
}
END_TEST

static const struct {
    const char *army, *horse;
    int32_t leader;
    const char *rule;
} ways[] = {
    {"A", "Horse; type=cavalry; soldiers=20", WP_NOBODY, NULL},
    {"A", "Horse; type=large_cavalry; soldiers=21", WP_NOBODY, "cavalry"},
    {"A", "Horse; count=9; type=cavalry; soldiers=2", WP_NOBODY, NULL},
    {"A; ambush=1", "Horse; type=cavalry; soldiers=5", 0, "ambush"},
    {"A; ambush=1", "Horse; type=cavalry; soldiers=5", 1, NULL},
    {"A", "Horse; type=cavalry; soldiers=5", 0, NULL},
    {"A; magical_sight=1", "Horse; type=cavalry; soldiers=5", 1, "magical_sight"},
    {"A; magical_sight=1; ambush=1", "Horse; type=cavalry; soldiers=99", 0, "ambush"},
};

START_TEST(outscouting_is_worth_3_once) {
    wp_battle *battle =
        battle_of(scenario_of(army_of(ways[_i].army, ways[_i].horse, NULL),
                              army_of("B", "Horse; type=cavalry; soldiers=10", NULL), SECRET),
                  SCRIPT(1, 1));
    int32_t grade = ways[_i].leader != WP_NOBODY;
    OK(wp_battle_set_advantage(battle, ways[_i].leader, grade, grade, &error));
    OK(wp_battle_start(battle, WP_STAGE_ALL, &error));
    play_out(battle);
    ck_assert_pstr_eq(wp_data_text(event_of(battle, "outscouting", 0), "rule"), ways[_i].rule);
    ck_assert_int_eq(int_at(event_of(battle, "contest_score", 0), "score"), ways[_i].rule ? 3 : 0);
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_lead_by_factor_outscouts_and_both_sides_may) {
    wp_battle *battle = started(scenario_of(army_of("A", "Scouts; traits=scout", NULL),
                                            army_of("B; magical_sight=1", "Foot", NULL),
                                            SECRET "; methods.scouting=factor"),
                                SCRIPT(2, 2));
    play_out(battle);
    ck_assert_str_eq(text_at(event_of(battle, "outscouting", 0), "rule"), "factor");
    ck_assert_int_eq(count_events(battle, 0, "outscouting"), 2);
    ck_assert_int_eq(wp_data_type(event_of(battle, "contest", 0), "side"), WP_DATA_NULL);
    wp_battle_free(battle);
}
END_TEST

START_TEST(each_full_5_of_margin_is_a_move) {
    static const struct {
        int32_t dice[3];
        int moves;
    } cases[] = {{{2, 3, 1}, 0}, {{3, 3, 1}, 1}, {{5, 5, 1}, 1}, {{5, 6, 1}, 2}};
    wp_battle *battle =
        started(scenario_of(army_of("A; commander.tactics=6", "Foot; count=3", NULL),
                            army_of("B; commander.tactics=3", "Foot", NULL), SECRET),
                scripted_dice(cases[_i].dice, 3));
    play_one(battle);
    play_one(battle);
    ck_assert_int_eq((int)wp_data_number(wp_battle_prompt(battle, 0), "most_changes", 0),
                     cases[_i].moves);
    wp_battle_free(battle);
}
END_TEST

START_TEST(cavalry_must_give_its_soldiers) {
    wp_battle *battle =
        battle_of(scenario_of(army_of("A", "Foot", NULL),
                              army_of("B", "Foot", "Lancers; type=cavalry", NULL), SECRET),
                  SCRIPT(1));
    FAILS(wp_battle_start(battle, WP_STAGE_ALL, &error), WP_ERROR_MISSING, "unit.missing");
    ck_assert_str_eq(error.path, "armies[1].units[1].soldiers");
    SAYS("Lancers");
    wp_battle_free(battle);
}
END_TEST

START_TEST(an_ambush_without_the_lead_is_explained_as_is_a_win_too_small_to_move) {
    wp_battle *battle = battle_of(scenario_of(army_of("Darius; ambush=true", "Spears", NULL),
                                              army_of("B", "Pikes", NULL), SECRET),
                                  SCRIPT(3, 1, 1, 1));
    OK(wp_battle_set_advantage(battle, _i, 1, 1, &error));
    OK(wp_battle_start(battle, WP_STAGE_ALL, &error));
    play_out(battle);
    ck_assert_int_eq(count_events(battle, WP_SPECTATOR, "warning"), _i);
    ck_assert_int_eq(count_events(battle, WP_SPECTATOR, "outscouting"), !_i);
    if (_i) {
        ck_assert_str_eq(text_at(event_of(battle, "warning", 6), "code"), "ambush.no_lead");
        ck_assert_str_eq(text_at(event_of(battle, "contest", 0), "text"),
                         "Darius won by 2, but it takes 5 to move a unit.");
    }
    wp_battle_free(battle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(
        tests, an_ambush_without_the_lead_is_explained_as_is_a_win_too_small_to_move, 0, 2);
    tcase_add_test(tests, alexander_beats_darius_14_to_8_and_moves_one_unit);
    tcase_add_loop_test(tests, outscouting_is_worth_3_once, 0, COUNT(ways));
    tcase_add_test(tests, a_lead_by_factor_outscouts_and_both_sides_may);
    tcase_add_loop_test(tests, each_full_5_of_margin_is_a_move, 0, 4);
    tcase_add_test(tests, cavalry_must_give_its_soldiers);
}
