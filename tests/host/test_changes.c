#include "host/skirmish.h"

START_TEST(losses_wear_a_unit_down_and_end_its_melee) {
    wp_battle *battle = skirmish("", seeded_dice("changes", 0));
    OK(wp_battle_charge(battle, "A1", "B1", 0, &error));
    play_out(battle);
    OK(take_step(battle, "do=losses; unit=B1; companies=2; soldiers=7"));
    expect_in_view(battle, 0, "units[2].companies", "4");
    expect_in_view(battle, 0, "units[2].soldiers", "23");
    OK(take_step(battle, "do=losses; unit=B1; companies=9"));
    ck_assert_int_eq(int_at(event_of(battle, "losses", 1), "companies_lost"), 4);
    expect_in_view(battle, 0, "units[2].status", "\"destroyed\"");
    FAILS(wp_battle_fight(battle, "A1", 1, WP_NOBODY, &error), WP_ERROR_STATE, "melee.none");
    FAILS(take_step(battle, "do=remove; unit=B1"), WP_ERROR_ILLEGAL, "unit.absent");
    OK(wp_battle_place(battle, "A1", 20, 38, 0, &error));
    expect_it_replays(battle);
}
END_TEST

START_TEST(terrain_and_markers_come_and_go) {
    wp_battle *battle = skirmish("", seeded_dice("changes", 0));
    FAILS(take_step(battle, "do=add_piece; kind=building; x=20; y=10"), WP_ERROR_ILLEGAL,
          "place.overlap");
    FAILS(take_step(battle, "do=add_marker; x=80; y=10"), WP_ERROR_ILLEGAL, "place.outside");
    SAYS("a marker must lie within x 0 to 72 and y 0 to 48");
    OK(take_step(battle, "do=add_piece; kind=building; x=30; y=24; width=6; depth=6"));
    OK(take_step(battle, "do=add_marker; x=36; y=20"));
    FAILS(wp_battle_place(battle, "A1", 30, 24, 0, &error), WP_ERROR_ILLEGAL, "place.overlap");
    expect_in_view(battle, 1, "markers[0].x", "36");
    OK(take_step(battle, "do=remove; piece=T1"));
    OK(take_step(battle, "do=remove; marker=M1"));
    FAILS(take_step(battle, "do=remove; marker=M1"), WP_ERROR_VALUE, "value.unknown");
    FAILS(take_step(battle, "do=remove; piece=A1"), WP_ERROR_VALUE, "value.unknown");
    OK(wp_battle_place(battle, "A1", 30, 24, 0, &error));
    expect_in_view(battle, 1, "markers", "[]");
    expect_it_replays(battle);
}
END_TEST

START_TEST(values_are_set_replaced_cleared_and_undone) {
    wp_battle *battle = skirmish("", seeded_dice("changes", 0));
    OK(take_step(battle, "do=set; side=1; name=mana; value=3"));
    OK(take_step(battle, "do=set; side=1; name=mana; value.red=2"));
    expect_in_view(battle, 0, "host.values", "[{},{\"mana\":{\"red\":2}}]");
    OK(take_step(battle, "do=set; side=1; name=mana; value=null"));
    expect_in_view(battle, 0, "host.values[1]", "{}");
    OK(wp_battle_force_undo(battle, 2, WP_UNDO_SAME_DICE, &error));
    expect_in_view(battle, 0, "host.values[1].mana", "3");
    FAILS(take_step(battle, "do=set; side=1; unit=A1; name=mana"), WP_ERROR_VALUE,
          "value.conflict");
    FAILS(take_step(battle, "do=sett"), WP_ERROR_VALUE, "value.unknown");
    SAYS("\"set\"");
    OK(take_step(battle, "do=tell; name=omen; text=100%s of crows; data.count=3"));
    ck_assert_str_eq(text_at(event_of(battle, "host", 0), "text"), "100%s of crows");
    ck_assert_int_eq(int_at(event_of(battle, "host", 0), "data.count"), 3);
    expect_it_replays(battle);
}
END_TEST

START_TEST(a_units_query_is_its_part_of_the_view_and_extra_is_its_own_sides) {
    wp_battle *battle = skirmish("", seeded_dice("changes", 0));
    for (int32_t viewer = 0; viewer <= WP_REFEREE; viewer++) {
        wp_data *unit = NULL;
        OK(wp_battle_unit(battle, viewer, "A1", &unit, &error));
        char *json = json_of(unit);
        expect_in_view(battle, viewer, "units[0]", json);
        ck_assert_int_eq(int_at(unit, "movement"), 5);
        ck_assert_int_eq(int_at(unit, "melee.hand"), 3);
        ck_assert_str_eq(text_at(unit, "traits[0]"), "stout");
        bool own = viewer == 0 || viewer == WP_REFEREE;
        ck_assert(own == (wp_data_get(unit, "extra") != NULL));
        expect_in_view(battle, viewer, "armies[0].extra.oath", own ? "\"east\"" : NULL);
        wp_text_free(json);
        wp_data_free(unit);
    }
    wp_battle_free(battle);
}
END_TEST

static const struct {
    const char *rules, *step;
    int companies, soldiers, strength;
} survivors[] = {
    {"", "do=losses; unit=A1; companies=4", 2, 30, 3},
    {"rules.losses.proportional=true", "do=losses; unit=A1; companies=4", 2, 10, 1},
    {"rules.losses.proportional=true", "do=losses; unit=A1; soldiers=10", 4, 20, 2},
    {"rules.losses.returning=50", "do=losses; unit=A1; companies=4", 4, 30, 3},
    {"rules.losses.returning=50; rules.losses.proportional=true", "do=losses; unit=A1; companies=4",
     4, 20, 2},
};

START_TEST(losses_last_as_the_rules_say) {
    wp_battle *battle = skirmish(survivors[_i].rules, seeded_dice("changes", 0));
    OK(take_step(battle, survivors[_i].step));
    OK(take_step(battle, "do=remove; unit=A2"));
    wp_army *army = NULL;
    wp_data *data = NULL;
    OK(wp_battle_army(battle, 0, &army, &error));
    OK(wp_army_data(army, &data, &error));
    ck_assert_uint_eq(wp_data_count(data, "units"), 1);
    ck_assert_int_eq(int_at(data, "units[0].melee.companies"), survivors[_i].companies);
    ck_assert_int_eq(int_at(data, "units[0].soldiers"), survivors[_i].soldiers);
    ck_assert_int_eq(int_at(data, "units[0].strength"), survivors[_i].strength);
    wp_data_free(data);
    wp_army_free(army);
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_unit_with_no_soldiers_left_is_destroyed_whatever_its_companies) {
    wp_battle *battle = skirmish("", seeded_dice("changes", 0));
    OK(take_step(battle, "do=losses; unit=B1; soldiers=29"));
    expect_in_view(battle, 0, "units[2].status", "\"placed\"");
    OK(take_step(battle, "do=losses; unit=B1; soldiers=2"));
    ck_assert_int_eq(int_at(event_of(battle, "losses", 1), "soldiers_lost"), 1);
    expect_in_view(battle, 0, "units[2].status", "\"destroyed\"");
    expect_it_replays(battle);
}
END_TEST

START_TEST(a_change_that_says_too_little_or_too_much_is_refused) {
    wp_battle *battle =
        battle_of(scenario_of(army_of("A", "Scout", NULL), army_of("B", "Scout", NULL),
                              "preset=ages-of-conflict"),
                  seeded_dice("changes", 0));
    FAILS(take_step(battle, "do=losses; unit=A1"), WP_ERROR_MISSING, "value.missing");
    FAILS(take_step(battle, "do=losses; unit=A1; companies=1"), WP_ERROR_MISSING, "unit.missing");
    SAYS("melee.companies");
    FAILS(take_step(battle, "do=remove; unit=A1; marker=M1"), WP_ERROR_VALUE, "value.conflict");
    OK(take_step(battle, "do=remove; unit=A1"));
    expect_in_view(battle, 1, "units[0].status", "\"destroyed\"");
    expect_it_replays(battle);
}
END_TEST

START_TEST(a_copy_gives_out_no_extra_of_the_enemys) {
    wp_battle *battle = skirmish("", seeded_dice("changes", 0));
    wp_dice *dice = seeded_dice("copy", 0);
    for (int32_t viewer = 0; viewer < 2; viewer++) {
        wp_battle *copy = NULL;
        wp_army *army = NULL;
        wp_data *data = NULL;
        OK(wp_battle_copy(battle, viewer, dice, &copy, &error));
        OK(wp_battle_army(copy, 0, &army, &error));
        OK(wp_army_data(army, &data, &error));
        ck_assert_pstr_eq(wp_data_text(data, "extra.oath"), viewer ? NULL : "east");
        ck_assert_pstr_eq(wp_data_text(data, "units[0].extra.pay"), viewer ? NULL : "12");
        wp_data_free(data);
        wp_army_free(army);
        wp_battle_free(copy);
    }
    wp_dice_free(dice);
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_unit_with_no_companies_counts_as_one_and_is_lost_by_its_soldiers) {
    wp_battle *battle =
        battle_of(scenario_of(army_of("A", "Scout", NULL),
                              army_of("B", "Mob; soldiers=20", "Guard; melee.companies=3", NULL),
                              "preset=ages-of-conflict; victory=destroy"),
                  seeded_dice("changes", 0));
    OK(take_step(battle, "do=losses; unit=B1; soldiers=8"));
    expect_in_view(battle, WP_SPECTATOR, "victory.scores", "[10,0]");
    OK(take_step(battle, "do=losses; unit=B1; soldiers=12"));
    expect_in_view(battle, WP_SPECTATOR, "victory.scores", "[25,0]");
    expect_it_replays(battle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, losses_wear_a_unit_down_and_end_its_melee);
    tcase_add_test(tests, terrain_and_markers_come_and_go);
    tcase_add_test(tests, values_are_set_replaced_cleared_and_undone);
    tcase_add_test(tests, a_units_query_is_its_part_of_the_view_and_extra_is_its_own_sides);
    tcase_add_loop_test(tests, losses_last_as_the_rules_say, 0, COUNT(survivors));
    tcase_add_test(tests, a_unit_with_no_soldiers_left_is_destroyed_whatever_its_companies);
    tcase_add_test(tests, a_change_that_says_too_little_or_too_much_is_refused);
    tcase_add_test(tests, a_copy_gives_out_no_extra_of_the_enemys);
    tcase_add_test(tests, a_unit_with_no_companies_counts_as_one_and_is_lost_by_its_soldiers);
}
