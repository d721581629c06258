/* Unanswered attacks, several melees on one unit, and breaking off at a prompt. Every pool is one
 * die: a 1 misses or fails, and a 10 succeeds or passes. */
#include "melee/arena.h"

static wp_dice *real_dice(void) {
    wp_dice *dice = NULL;
    OK(wp_dice_new_physical(&dice, &error));
    return dice;
}

/* Only the Druids, A5, have a Presence. */
static wp_battle *skirmish(wp_dice *dice) {
    return arena(scenario_between(
                     army_of("Celts", "Spears; count=4" BATTALION(3, 2),
                             "Druids" BATTALION(3, 2) "; melee.presence=1",
                             "Slings" BATTALION(4, 3) "; melee.missile=1", NULL),
                     army_of("Romans", "Cohort" BATTALION(3, 2), "Velites" BATTALION(2, 2), NULL)),
                 dice);
}

static void unit_shows(const wp_battle *battle, const char *id, const char *path,
                       const char *expected) {
    wp_data *unit = NULL;
    OK(wp_battle_unit(battle, WP_SPECTATOR, id, &unit, &error));
    IS(unit, path, expected);
    wp_data_free(unit);
}

START_TEST(a_unit_takes_one_enemy_on_each_face_with_no_test_or_reaction) {
    wp_battle *battle = skirmish(real_dice());
    engage(battle, "A1", "B1");
    FAILS(wp_battle_charge(battle, "A5", "B1", 0, &error), WP_ERROR_STATE, "melee.engaged");
    FAILS(wp_battle_charge(battle, "B1", "A2", WP_CHARGE_JOIN, &error), WP_ERROR_STATE,
          "melee.engaged");
    FAILS(take_step(battle, "do=charge; charger=B2; target=A1; join=true; face=front"),
          WP_ERROR_STATE, "melee.face_taken");
    OK(take_step(battle, "do=charge; charger=A5; target=B1; join=true; face=rear"));
    OK(wp_battle_charge(battle, "A2", "B1", WP_CHARGE_JOIN, &error));
    OK(wp_battle_charge(battle, "A3", "B1", WP_CHARGE_JOIN, &error));
    FAILS(wp_battle_charge(battle, "A4", "B1", WP_CHARGE_JOIN, &error), WP_ERROR_STATE,
          "melee.face_taken");
    SAYS("every face");

    ck_assert_ptr_null(wp_battle_prompt(battle, WP_REFEREE));
    unit_shows(battle, "B1", "opponents",
               "[{unit:A1,face:front},{unit:A5,face:rear},{unit:A2,face:right},"
               "{unit:A3,face:left}]");
    SHOWS(battle, "melee.melees[1]",
          "{charger:A5,target:B1,face:rear,turns:0,unanswered:true,modifiers:[]}");
    OK(wp_battle_disengage(battle, "B1", &error));
    SHOWS(battle, "melee.melees", "[]");
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_unit_never_attacks_twice_in_a_turn) {
    /* A1 destroys B2 in front, while B1 is on its flank; the next turn A1 strikes back. */
    wp_battle *battle = skirmish(SCRIPT(10, 1, 10, 1, 1, 1, /* B1: */ 1, 1, /* then */ 1, 1, 1, 1));
    engage(battle, "A1", "B2");
    OK(wp_battle_charge(battle, "B1", "A1", WP_CHARGE_JOIN, &error));
    OK(take_step(battle, "do=fight_all; initiative=0"));
    ck_assert_int_eq(count_events(battle, WP_SPECTATOR, "attack"), 6);
    IS(told(battle, "melee_turn", 1), "unanswered", "true");
    IS(told(battle, "attack", 4), "unit", "B1");
    SHOWS(battle, "melee.melees",
          "[{charger:B1,target:A1,face:right,turns:1,unanswered:false,modifiers:[]}]");

    OK(take_step(battle, "do=fight_all; initiative=0"));
    ck_assert_int_eq(count_events(battle, WP_SPECTATOR, "attack"), 10);
    IS(told(battle, "attack", 6), "unit", "A1");
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_unit_that_is_destroyed_leaves_all_its_melees) {
    wp_battle *battle = skirmish(SCRIPT(10, 1, 10, 1));
    engage(battle, "A1", "B2");
    OK(wp_battle_charge(battle, "A2", "B2", WP_CHARGE_JOIN, &error));
    OK(take_step(battle, "do=fight; unit=B2; enemy=A2"));
    unit_shows(battle, "B2", "status", "destroyed");
    ck_assert_int_eq(count_events(battle, WP_SPECTATOR, "melee_ended"), 2);
    SHOWS(battle, "melee.last.charger", "A2");
    FAILS(take_step(battle, "do=fight_all"), WP_ERROR_STATE, "melee.none");
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_modifier_for_a_turn_lasts_through_all_of_a_units_melees) {
    wp_battle *battle = skirmish(SCRIPT(1, 1, 1, 1, 1, 1));
    engage(battle, "A1", "B1");
    OK(wp_battle_charge(battle, "A2", "B1", WP_CHARGE_JOIN, &error));
    OK(wp_battle_modify(battle, "B1", "defence", 2, WP_FOR_TURN, &error));
    unit_shows(battle, "B1", "modifiers", "[{key:defence,change:2,duration:turn}]");
    OK(take_step(battle, "do=fight_all"));
    IS(told(battle, "attack", 5), "needs", "8");
    SHOWS(battle, "melee.units[6].modifiers", "[]");
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_shot_takes_the_rear_first_and_reports_its_modifiers) {
    /* Two throws; one company falls, and the other that was shot at routs. */
    wp_battle *battle = skirmish(SCRIPT(7, 1, 6, 1));
    engage(battle, "A1", "B1");
    OK(take_step(
        battle,
        "do=attack; attacker=A6; target=B1; with=missile; companies=2; modifiers[0].name=fog %s; "
        "modifiers[0].unit=B1; modifiers[0].key=defence; modifiers[0].change=1"));
    const wp_data *event = told(battle, "unanswered_attack", 0);
    IS(event, "text",
       "Slings (A6) shot at Cohort (B1) with 2 companies. Cohort (B1) got +1 to their Defence: "
       "fog %s.");
    IS(event, "modifiers[0].name", "fog %s");
    IS(told(battle, "volley", 1), "successes", "0");
    IS(told(battle, "melee_losses", 0), "routed", "1");
    SHOWS(battle, "melee.units[6].files", "[1]");
    SHOWS(battle, "melee.units[6].rear", "0");
    SHOWS(battle, "melee.last.companies", "[3,1]");
    wp_battle_free(battle);
}
END_TEST

START_TEST(no_more_throw_than_the_target_has_companies) {
    wp_battle *battle = skirmish(SCRIPT(10, 1, 10, 1));
    OK(take_step(battle, "do=attack; attacker=A6; target=B2; with=hand"));
    ck_assert_int_eq(count_events(battle, WP_SPECTATOR, "attack"), 2);
    unit_shows(battle, "B2", "status", "destroyed");
    SHOWS(battle, "melee.last", "null");
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_bad_attack_is_refused) {
    wp_battle *battle = skirmish(real_dice());
    FAILS(take_step(battle, "do=attack; attacker=A1; target=B1; with=missile"), WP_ERROR_ILLEGAL,
          "melee.no_missiles");
    FAILS(take_step(battle, "do=attack; attacker=A1; target=A2; with=hand"), WP_ERROR_ILLEGAL,
          "melee.same_side");
    FAILS(take_step(battle, "do=attack; attacker=A1; target=B1; with=hand; modifiers[0].name=x; "
                            "modifiers[0].unit=B2; modifiers[0].key=hand; modifiers[0].change=1"),
          WP_ERROR_VALUE, "melee.bystander");
    ck_assert_str_eq(error.path, "modifiers[0].unit");
    ck_assert_int_eq(count_events(battle, WP_SPECTATOR, "unanswered_attack"), 0);
    wp_battle_free(battle);
}
END_TEST

START_TEST(disengaging_closes_the_melees_own_prompt_and_no_other) {
    wp_battle *battle = skirmish(real_dice());
    engage(battle, "A2", "B2");
    OK(wp_battle_charge(battle, "A1", "B1", 0, &error));
    FAILS(wp_battle_disengage(battle, "A2", &error), WP_ERROR_STATE, "battle.busy");
    FAILS(wp_battle_disengage(battle, "A3", &error), WP_ERROR_STATE, "battle.busy");
    OK(wp_battle_disengage(battle, "B1", &error));
    ck_assert_ptr_null(wp_battle_prompt(battle, WP_REFEREE));
    SHOWS(battle, "melee.melees[0].charger", "A2");
    SHOWS(battle, "melee.last.over", "true");
    wp_battle_free(battle);
}
END_TEST

START_TEST(listed_melees_go_on_after_one_is_broken_off) {
    wp_scenario *scenario =
        scenario_between(army_of("Celts", "Spears; count=2" BATTALION(3, 2), NULL),
                         army_of("Romans", "Cohort" BATTALION(3, 2), NULL));
    OK(wp_scenario_add_melee(scenario, "A1", "B1", 0, 0, &error));
    OK(wp_scenario_add_melee(scenario, "A2", "B1", 0, 0, &error));
    wp_battle *battle = arena(scenario, SCRIPT(10, 1, 1, 1, 1, 10));
    OK(wp_battle_start(battle, WP_STAGE_MELEE, &error));
    OK(reply(battle, "stand"));
    IS(wp_battle_prompt(battle, WP_REFEREE), "question", "consolidate");
    OK(wp_battle_disengage(battle, "A1", &error));
    IS(wp_battle_prompt(battle, WP_REFEREE), "charger", "A2");
    IS(told(battle, "melee_ended", 0), "companies", "[3,2]");
    wp_battle_free(battle);
}
END_TEST

static void enter_die(wp_battle *battle, int32_t face) {
    const wp_data *prompt = wp_battle_prompt(battle, WP_REFEREE);
    wp_answer *answer = NULL;
    OK(wp_answer_new(&answer, &error));
    OK(wp_answer_begin(answer, prompt, &error));
    OK(wp_answer_dice(answer, &face, 1, &error));
    OK(wp_battle_answer(battle, int_at(prompt, "side"), answer, &error));
    wp_answer_free(answer);
}

START_TEST(real_dice_say_what_they_do_and_are_not_reused_after_disengaging) {
    wp_battle *battle = skirmish(real_dice());
    engage(battle, "A1", "B1");
    OK(wp_battle_fight(battle, "A1", 1, WP_NOBODY, &error));
    enter_die(battle, 10);
    const wp_data *prompt = wp_battle_prompt(battle, WP_REFEREE);
    IS(prompt, "purpose", "casualty_test");
    IS(prompt, "unit", "B1");
    IS(prompt, "outcomes",
       "[{from:1,to:5,effect:fail,label:The company falls},"
       "{from:6,to:10,effect:pass,label:The company holds}]");
    FAILS(ask_odds(battle, "A1", "B1", NULL, NULL), WP_ERROR_STATE, "battle.busy");

    OK(wp_battle_disengage(battle, "A1", &error));
    engage(battle, "A2", "B2");
    OK(wp_battle_fight(battle, "A2", 1, WP_NOBODY, &error));
    IS(wp_battle_prompt(battle, WP_REFEREE), "purpose", "attack");
    enter_die(battle, 2);
    IS(told(battle, "attack", 0), "dice", "[2]");
    wp_battle_free(battle);
}
END_TEST

/* --- Whatever a host does --- */

static void take_random_step(wp_battle *battle, uint64_t *seed) {
    int side = random_below(seed, 2);
    int own = 1 + random_below(seed, 4);
    int other = 1 + random_below(seed, 4);
    char pair[2][16];
    snprintf(pair[0], sizeof pair[0], "%c%d", 'A' + side, own);
    snprintf(pair[1], sizeof pair[1], "%c%d", 'B' - side, other);
    char step[160] = "do=fight_all";
    int kind = random_below(seed, 12);
    if (kind < 6)
        snprintf(step, sizeof step, "do=charge; charger=%s; target=%s; join=true", pair[0],
                 pair[1]);
    else if (kind == 6)
        snprintf(step, sizeof step, "do=attack; attacker=%s; target=%s; with=hand", pair[0],
                 pair[1]);
    else if (kind == 7)
        snprintf(step, sizeof step, "do=losses; unit=%s; companies=%d", pair[0], other);
    else if (kind == 8)
        snprintf(step, sizeof step, "do=disengage; unit=%s; enemy=%s", pair[0], pair[1]);
    else if (kind == 9 && own == other)
        snprintf(step, sizeof step, "do=remove; unit=%s", pair[0]);
    wp_status status = take_step(battle, step);
    ck_assert_msg(status == WP_OK || status == WP_ERROR_STATE || status == WP_ERROR_ILLEGAL ||
                      kind == 7,
                  "%s: %s", step, error.message);
    follow_suggestions(battle);
}

static const wp_data *battalion_in(const wp_data *view, const char *id) {
    return wp_data_at(wp_data_get(view, "melee.units"), (size_t)(4 * (id[0] - 'A') + id[1] - '1'));
}

/* Gives how many of them are unanswered. */
static int check_melees(const wp_data *view) {
    int unanswered = 0;
    for (size_t m = 0; m < wp_data_count(view, "melee.melees"); m++) {
        const wp_data *melee = wp_data_at(wp_data_get(view, "melee.melees"), m);
        const wp_data *pair[2] = {battalion_in(view, text_at(melee, "charger")),
                                  battalion_in(view, text_at(melee, "target"))};
        int most = int_at(pair[0], "line");
        int standing[8] = {0};
        int engaged = 0;
        for (int role = 0; role < 2; role++) {
            ck_assert_int_gt(int_at(pair[role], "companies"), 0);
            ck_assert_int_ge(int_at(pair[role], "rear"), 0);
            if (int_at(pair[role], "companies") < most)
                most = int_at(pair[role], "companies");
            const wp_data *files = wp_data_get(pair[role], "files");
            for (size_t i = 0; i < wp_data_count(files, NULL); i++)
                engaged += standing[int_at(wp_data_at(files, i), NULL)]++;
        }
        bool mutual = strcmp(text_at(pair[1], "opponent"), text_at(melee, "charger")) == 0;
        ck_assert_str_eq(text_at(pair[0], "opponent"), text_at(melee, "target"));
        IS(melee, "unanswered", mutual ? "false" : "true");
        ck_assert_int_eq(engaged, most);
        ck_assert_int_eq(engaged > 0, mutual);
        unanswered += !mutual;
    }
    return unanswered;
}

START_TEST(the_lines_stay_full_and_the_record_replays) {
    uint64_t seed = 13;
    int unanswered = 0;
    for (uint64_t game = 0; game < 40; game++) {
        wp_battle *battle = arena(duel("Spears; count=4" BATTALION(9, 5) "; melee.missile=1",
                                       "Cohort; count=4" BATTALION(7, 4)),
                                  seeded_dice("several", game));
        wp_data *seen = NULL;
        for (int i = 0; i < 30; i++) {
            take_random_step(battle, &seed);
            wp_data_free(seen);
            OK(wp_battle_view(battle, WP_SPECTATOR, &seen, &error));
            unanswered += check_melees(seen);
        }
        wp_battle *loaded = loaded_copy(battle);
        char *melee = unquoted(wp_data_get(seen, "melee"));
        SHOWS(loaded, "melee", melee);
        wp_text_free(melee);
        wp_data_free(seen);
        wp_battle_free(loaded);
        wp_battle_free(battle);
    }
    ck_assert_int_gt(unanswered, 200);
}
END_TEST

START_TEST(the_targets_frontage_does_not_limit_a_shot) {
    /* The Slings are three wide, and the Cohort's three companies two. */
    wp_battle *battle = skirmish(SCRIPT(1, 1, 1));
    OK(take_step(battle, "do=attack; attacker=A6; target=B1; with=missile"));
    ck_assert_int_eq(count_events(battle, WP_SPECTATOR, "volley"), 3);
    wp_battle_free(battle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_unit_takes_one_enemy_on_each_face_with_no_test_or_reaction);
    tcase_add_test(tests, a_unit_never_attacks_twice_in_a_turn);
    tcase_add_test(tests, a_unit_that_is_destroyed_leaves_all_its_melees);
    tcase_add_test(tests, a_modifier_for_a_turn_lasts_through_all_of_a_units_melees);
    tcase_add_test(tests, a_shot_takes_the_rear_first_and_reports_its_modifiers);
    tcase_add_test(tests, no_more_throw_than_the_target_has_companies);
    tcase_add_test(tests, a_bad_attack_is_refused);
    tcase_add_test(tests, disengaging_closes_the_melees_own_prompt_and_no_other);
    tcase_add_test(tests, listed_melees_go_on_after_one_is_broken_off);
    tcase_add_test(tests, real_dice_say_what_they_do_and_are_not_reused_after_disengaging);
    tcase_add_test(tests, the_lines_stay_full_and_the_record_replays);
    tcase_add_test(tests, the_targets_frontage_does_not_limit_a_shot);
}
