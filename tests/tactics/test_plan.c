#include "tactics/legions.h"

#define ARCHERY "[\"long_archery\",\"short_archery\","
#define ALL_PHASES ARCHERY "\"cavalry_charge\",\"melee\",\"retreat\"]"

static wp_rules *rules;
static wp_army *a, *b;
static wp_data *plan;

static void set_up(void) {
    a = army_of("Romans; legion.speed=3; legion.morale=80", NULL);
    b = army_of("Goths; legion.speed=3; legion.morale=80", NULL);
}

static void tear_down(void) {
    wp_data_free(plan);
    wp_army_free(a);
    wp_army_free(b);
    wp_rules_free(rules);
    plan = NULL;
    rules = NULL;
}

static void rate(wp_army *army, const char *key, const char *value) {
    OK(wp_army_set_text(army, WP_WHOLE_ARMY, key, value, &error));
}

static wp_status make(const char *order_a, const char *order_b) {
    wp_data_free(plan);
    return wp_tactics_plan(rules, a, order_a, b, order_b, &plan, &error);
}

/* The tactic, then attack, defence, retreat losses, leaders' risk and Influence. */
static void side_is(size_t side, const char *expected) {
    const wp_data *own = wp_data_at(wp_data_get(plan, "sides"), side);
    char found[128];
    snprintf(found, sizeof found, "%s %d %d %d %d %d", text_at(own, "tactic"),
             int_at(own, "attack"), int_at(own, "defence"), int_at(own, "retreat_losses"),
             int_at(own, "leader_risk"), int_at(own, "influence"));
    ck_assert_str_eq(found, expected);
}

static void gives_reason(const char *words) {
    char *reasons = json_of(wp_data_get(plan, "reasons"));
    ck_assert_msg(strstr(reasons, words), "the reasons are %s", reasons);
    wp_text_free(reasons);
}

static void no_battle(const char *why) {
    ck_assert(!int_at(plan, "battle"));
    JSON_IS(plan, "phases", "[]");
    gives_reason(why);
}

START_TEST(plain_tactics_report_100_percent_and_every_phase) {
    for (int i = 0; i < 6; i++) {
        char expected[64];
        snprintf(expected, sizeof expected, "%s 100 100 100 100 0", tactics[i]);
        OK(make(tactics[i], "standard"));
        side_is(0, expected);
        ck_assert(int_at(plan, "battle"));
        JSON_IS(plan, "phases", ALL_PHASES);
        JSON_IS(plan, "sides[0].retreats_after", "null");
        ck_assert(int_at(plan, "sides[0].promotions") && !int_at(plan, "sides[0].patrol"));
    }
    ck_assert_int_eq(int_at(plan, "retreat_cap"), 20);
    ck_assert_int_eq(int_at(plan, "armour_save"), 4);
}
END_TEST

static const struct {
    const char *speed, *side, *phases, *after;
} flights[] = {
    {"4", "flee 20 50 200 25 -2", ARCHERY "\"cavalry_charge\",\"retreat\"]", "cavalry_charge"},
    {"5", "flee 20 50 150 25 -2", ARCHERY "\"retreat\"]", "short_archery"},
    {"6", "flee 20 50 100 25 -2", ARCHERY "\"retreat\"]", "short_archery"},
    {"7", "flee 20 50 100 25 -2", ARCHERY "\"retreat\"]", "short_archery"}};

START_TEST(flight_follows_the_lead_in_speed_on_either_side) {
    rate(a, "legion.speed", flights[_i].speed);
    OK(make("flee", "frontal_assault"));
    side_is(0, flights[_i].side);
    side_is(1, "frontal_assault 100 100 100 100 0");
    JSON_IS(plan, "phases", flights[_i].phases);
    ck_assert_str_eq(text_at(plan, "sides[0].retreats_after"), flights[_i].after);
    ck_assert(!int_at(plan, "sides[0].promotions") && int_at(plan, "sides[0].patrol"));

    rate(a, "legion.speed", "3");
    rate(b, "legion.speed", flights[_i].speed);
    OK(make("standard", "flee"));
    side_is(1, flights[_i].side);
    JSON_IS(plan, "phases", flights[_i].phases);
}
END_TEST

START_TEST(a_legion_that_is_no_faster_cannot_flee) {
    FAILS(make("flee", "standard"), WP_ERROR_ILLEGAL, "tactics.too_slow");
    SAYS("Romans cannot flee: that needs a speed rating at least 1 above");
    ck_assert_ptr_null(plan);
    rate(a, "legion.speed", "4");
    FAILS(make("flee", "flee"), WP_ERROR_ILLEGAL, "tactics.too_slow");
    SAYS("Goths cannot flee");
    SAYS("3 against 4");
    set_rule(&rules, "tactics.flee.least_lead", 2);
    FAILS(make("flee", "standard"), WP_ERROR_ILLEGAL, "tactics.too_slow");
}
END_TEST

START_TEST(flight_from_a_counter_attack_costs_only_influence) {
    rate(a, "legion.speed", "4");
    OK(make("flee", "counter_attack"));
    no_battle("Counter Attack");
    ck_assert_int_eq(int_at(plan, "sides[0].influence"), -2);
    JSON_IS(plan, "sides[0].retreats_after", "null");
    rate(b, "legion.speed", "5");
    OK(make("counter_attack", "flee"));
    no_battle("Counter Attack");
}
END_TEST

START_TEST(a_probing_attack_trumps_ensnare) {
    OK(make("ensnare", "standard"));
    side_is(0, "ensnare 100 100 25 100 0");
    OK(make("probing_attack", "ensnare"));
    side_is(1, "stand_and_defend 100 100 100 100 0");
    ck_assert_str_eq(text_at(plan, "sides[1].order"), "ensnare");
    gives_reason("turns into Stand and Defend");
}
END_TEST

START_TEST(entrenching_needs_morale_80) {
    OK(make("entrench", "missed_turn"));
    side_is(0, "entrenched 100 100 100 100 0");
    side_is(1, "entrenched 100 100 100 100 0");
    rate(b, "legion.morale", "79");
    OK(make("standard", "missed_turn"));
    side_is(1, "surprised 100 100 100 100 0");
    gives_reason("morale of 79");
    JSON_IS(plan, "phases", ALL_PHASES);
    FAILS(make("standard", "entrench"), WP_ERROR_ILLEGAL, "tactics.low_morale");
    SAYS("Goths cannot entrench: that needs a morale of 80 or more, and theirs is 79");
    set_rule(&rules, "tactics.entrench_morale", 79);
    OK(make("standard", "entrench"));
}
END_TEST

START_TEST(no_order_is_surprised_whatever_the_morale) {
    rate(a, "legion.morale", "100");
    OK(make("no_order", "counter_attack"));
    side_is(0, "surprised 100 100 100 100 0");
    ck_assert(int_at(plan, "battle"));
}
END_TEST

START_TEST(a_battle_needs_a_tactic_that_is_not_flight) {
    static const char *const states[] = {"entrench", "missed_turn", "no_order"};
    rate(a, "legion.speed", "4");
    for (size_t i = 0; i < COUNT(states); i++) {
        for (size_t j = 0; j < COUNT(states); j++) {
            OK(make(states[i], states[j]));
            no_battle("neither legion has a tactic");
        }
        OK(make("flee", states[i]));
        no_battle("nobody pursues");
        ck_assert_int_eq(int_at(plan, "sides[0].influence"), -2);
    }
}
END_TEST

START_TEST(a_rating_is_needed_only_by_an_order_that_reads_it) {
    rate(b, "legion.speed", NULL);
    rate(b, "legion.morale", NULL);
    OK(make("entrench", "ensnare"));
    FAILS(make("flee", "standard"), WP_ERROR_MISSING, "army.missing");
    ck_assert_str_eq(error.path, "armies[1].legion.speed");
    FAILS(make("standard", "missed_turn"), WP_ERROR_MISSING, "army.missing");
    ck_assert_str_eq(error.path, "armies[1].legion.morale");
    FAILS(make("standard", "entrench"), WP_ERROR_MISSING, "army.missing");
    rate(a, "legion.speed", NULL);
    FAILS(make("standard", "flee"), WP_ERROR_MISSING, "army.missing");
    ck_assert_str_eq(error.path, "armies[0].legion.speed");
}
END_TEST

START_TEST(a_refused_order_names_its_side) {
    OK(make("Standard Battle Plan", "counterattack"));
    side_is(0, "standard 100 100 100 100 0");
    side_is(1, "counter_attack 100 100 100 100 0");
    FAILS(make("standard", "ensnair"), WP_ERROR_VALUE, "value.unknown");
    ck_assert_str_eq(error.path, "sides[1].order");
    FAILS(make("flee", "standard"), WP_ERROR_ILLEGAL, "tactics.too_slow");
    ck_assert_str_eq(error.path, "sides[0].order");
    rate(b, "legion.morale", "79");
    FAILS(make("standard", "entrench"), WP_ERROR_ILLEGAL, "tactics.low_morale");
    ck_assert_str_eq(error.path, "sides[1].order");
    rate(b, "legion.morale", NULL);
    FAILS(make("standard", "entrench"), WP_ERROR_MISSING, "army.missing");
    ck_assert_str_eq(error.path, "armies[1].legion.morale");
}
END_TEST

START_TEST(orders_are_words_in_any_case) {
    OK(make("Frontal Assault", "STAND-AND-DEFEND"));
    side_is(1, "stand_and_defend 100 100 100 100 0");
    OK(make("Standard Battle Plan", "counterattack"));
    side_is(0, "standard 100 100 100 100 0");
    side_is(1, "counter_attack 100 100 100 100 0");
    FAILS(make("standard", "ensnair"), WP_ERROR_VALUE, "value.unknown");
    SAYS("did you mean \"ensnare\"");
    FAILS(make("\xff\xfe", "standard"), WP_ERROR_VALUE, "value.unknown");
}
END_TEST

START_TEST(the_reasons_say_which_tactic_beat_which) {
    OK(make("frontal_assault", "counter_attack"));
    gives_reason("Counter Attack beat Frontal Assault: by a house rule, it attacks at 150%");
    OK(make("probing_attack", "ensnare"));
    gives_reason("Probing Attack beat Stand and Defend");
    OK(make("ensnare", "counter_attack"));
    gives_reason("Ensnare beat Counter Attack");
    OK(make("standard", "counter_attack"));
    ck_assert_str_eq(text_at(plan, "reasons[1]"), "Goths chose Counter Attack.");
}
END_TEST

START_TEST(namesakes_are_told_apart) {
    rate(b, "name", "Romans");
    OK(make("standard", "ensnare"));
    gives_reason("Romans (A) chose Standard");
    gives_reason("Romans (B) chose Ensnare");
}
END_TEST

START_TEST(null_is_refused) {
    const char *order = "standard";
    FAILS(make(NULL, order), WP_ERROR_ARGUMENT, "argument.null");
    FAILS(make(order, NULL), WP_ERROR_ARGUMENT, "argument.null");
    FAILS(wp_tactics_plan(NULL, NULL, order, b, order, &plan, &error), WP_ERROR_ARGUMENT,
          "argument.null");
    FAILS(wp_tactics_plan(NULL, a, order, NULL, order, &plan, &error), WP_ERROR_ARGUMENT,
          "argument.null");
    ck_assert_int_eq(wp_tactics_plan(NULL, a, order, b, order, NULL, NULL), WP_ERROR_ARGUMENT);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, plain_tactics_report_100_percent_and_every_phase);
    tcase_add_loop_test(tests, flight_follows_the_lead_in_speed_on_either_side, 0, COUNT(flights));
    tcase_add_test(tests, a_legion_that_is_no_faster_cannot_flee);
    tcase_add_test(tests, flight_from_a_counter_attack_costs_only_influence);
    tcase_add_test(tests, a_probing_attack_trumps_ensnare);
    tcase_add_test(tests, entrenching_needs_morale_80);
    tcase_add_test(tests, no_order_is_surprised_whatever_the_morale);
    tcase_add_test(tests, a_battle_needs_a_tactic_that_is_not_flight);
    tcase_add_test(tests, a_rating_is_needed_only_by_an_order_that_reads_it);
    tcase_add_test(tests, a_refused_order_names_its_side);
    tcase_add_test(tests, orders_are_words_in_any_case);
    tcase_add_test(tests, the_reasons_say_which_tactic_beat_which);
    tcase_add_test(tests, namesakes_are_told_apart);
    tcase_add_test(tests, null_is_refused);
}
