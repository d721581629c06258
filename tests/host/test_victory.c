#include "host/skirmish.h"

#define RESULT(winner, a, b, reason)                                                               \
    "{\"winner\":" #winner ",\"scores\":[" #a "," #b "],\"reason\":\"" reason "\"}"

static const struct {
    const char *options, *steps[5], *result;
} endings[] = {
    {"victory=destroy",
     {"do=losses; unit=B1; companies=3", "do=finish"},
     RESULT(0, 30, 0, "score")},
    {"victory=destroy; rules.victory.least_lead=11",
     {"do=remove; unit=A2", "do=losses; unit=B1; companies=3", "do=finish"},
     RESULT(null, 30, 40, "score")},
    {"victory=destroy; rules.victory.least_lead=10",
     {"do=remove; unit=A2", "do=losses; unit=B1; companies=3", "do=finish"},
     RESULT(1, 30, 40, "score")},
    /* Exactly 3 inches from B2's front, and just over that from A1's. */
    {"victory=markers",
     {"do=add_marker; x=50; y=34", "do=add_marker; x=20; y=14.01", "do=finish"},
     RESULT(1, 0, 1, "score")},
    {"victory=markers",
     {"do=add_marker; x=50; y=34", "do=place; unit=A1; x=50; y=31", "do=finish"},
     RESULT(0, 1, 0, "score")},
    {"victory=markers",
     {"do=add_marker; x=50; y=34", "do=place; unit=A2; x=50; y=31", "do=finish"},
     RESULT(null, 0, 0, "score")},
    {"victory=centre",
     {"do=place; unit=A2; x=36; y=12", "do=place; unit=B1; x=36; y=36.01", "do=finish"},
     RESULT(0, 1, 0, "score")},
    {"victory=centre", {"do=score; side=1; points=2", "do=finish"}, RESULT(1, 0, 2, "score")},
    {"", {"do=score; side=0; points=2", "do=finish"}, RESULT(0, 2, 0, "host")},
    {"", {"do=finish; scores[]=3; scores[]=4"}, RESULT(1, 3, 4, "host")},
    {"", {"do=finish; scores[]=3; scores[]=4; winner=null"}, RESULT(null, 3, 4, "host")},
    {"victory=destroy", {"do=remove; unit=B2", "do=concede; side=0"}, RESULT(1, 40, 0, "conceded")},
};

START_TEST(a_battle_ends_with_its_result) {
    wp_battle *battle = skirmish(endings[_i].options, seeded_dice("victory", 0));
    for (const char *const *step = endings[_i].steps; *step; step++) {
        expect_in_view(battle, WP_SPECTATOR, "result", "null");
        OK(take_step(battle, *step));
    }
    expect_in_view(battle, WP_SPECTATOR, "result", endings[_i].result);
    FAILS(take_step(battle, "do=score; side=0; points=1"), WP_ERROR_STATE, "battle.over");
    OK(wp_battle_force_undo(battle, 1, WP_UNDO_SAME_DICE, &error));
    expect_in_view(battle, WP_SPECTATOR, "result", "null");
    expect_it_replays(battle);
}
END_TEST

START_TEST(a_fleeing_unit_counts_half_and_holds_nothing) {
    wp_battle *battle = skirmish(_i ? "victory=markers" : "victory=destroy", seeded_dice("v", 0));
    OK(take_step(battle, "do=add_marker; x=20; y=38"));
    expect_in_view(battle, 0, "victory.holders.M1", "1");
    OK(wp_battle_charge(battle, "A1", "B1", 0, &error));
    OK(say(battle, 1, "flee"));
    expect_in_view(battle, 0, "victory.scores", _i ? "[0,0]" : "[30,0]");
    wp_battle_free(battle);
}
END_TEST

START_TEST(without_positions_the_host_must_give_the_scores) {
    wp_battle *battle = skirmish("victory=centre", seeded_dice("victory", 0));
    OK(wp_battle_place_in_area(battle, "A1", 0, "left", &error));
    FAILS(take_step(battle, "do=finish"), WP_ERROR_MISSING, "value.missing");
    SAYS("Spears (A1) has no position");
    FAILS(take_step(battle, "do=finish; scores[]=1"), WP_ERROR_VALUE, "value.range");
    OK(take_step(battle, "do=finish; scores[]=1; scores[]=0"));
    wp_battle_free(battle);
}
END_TEST

START_TEST(the_hosts_points_are_not_called_markers) {
    wp_battle *battle = skirmish("victory=markers", seeded_dice("victory", 0));
    OK(take_step(battle, "do=add_marker; x=20; y=10"));
    if (_i)
        OK(take_step(battle, "do=score; side=0; points=2"));
    OK(take_step(battle, "do=finish"));
    ck_assert_str_eq(text_at(event_of(battle, "result", 0), "text"),
                     _i ? "Victory to South, at 3 to 0."
                        : "Victory to South, at 1 to 0 in markers held.");
    wp_battle_free(battle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_hosts_points_are_not_called_markers, 0, 2);
    tcase_add_loop_test(tests, a_battle_ends_with_its_result, 0, COUNT(endings));
    tcase_add_loop_test(tests, a_fleeing_unit_counts_half_and_holds_nothing, 0, 2);
    tcase_add_test(tests, without_positions_the_host_must_give_the_scores);
}
