/* The `legion` method: prompts, secrets, events, views and the armies that come back. */
#include "tactics/legions.h"

static wp_army *a, *b;

static void set_up(void) {
    a = legion_of("Romans", 10000, 4);
    b = legion_of("Goths", 10000, 3);
}

static void tear_down(void) {
    wp_army_free(a);
    wp_army_free(b);
}

static void set_number(wp_army *army, int32_t unit, const char *key, double value) {
    OK(wp_army_set_number(army, unit, key, value, &error));
}

/* It takes over the dice. */
static wp_battle *unstarted(const wp_rules *rules, wp_dice *dice) {
    wp_scenario *scenario = NULL;
    wp_battle *battle = NULL;
    OK(wp_scenario_new(&scenario, &error));
    OK(wp_scenario_set(scenario, "preset", "fall-of-rome", &error));
    OK(wp_scenario_set_army(scenario, 0, a, &error));
    OK(wp_scenario_set_army(scenario, 1, b, &error));
    if (rules)
        OK(wp_scenario_set_rules(scenario, rules, &error));
    OK(wp_battle_new(scenario, dice, &battle, &error));
    wp_scenario_free(scenario);
    wp_dice_free(dice);
    return battle;
}

static wp_battle *started(wp_dice *dice) {
    wp_battle *battle = unstarted(NULL, dice);
    OK(wp_battle_start(battle, WP_STAGE_ALL, &error));
    return battle;
}

static wp_status give(wp_battle *battle, int32_t side, const char *order) {
    wp_answer *answer = NULL;
    OK(wp_answer_new(&answer, &error));
    OK(wp_answer_begin(answer, wp_battle_prompt(battle, side), &error));
    OK(wp_answer_pick(answer, order, &error));
    wp_status status = wp_battle_answer(battle, side, answer, &error);
    wp_answer_free(answer);
    return status;
}

static wp_battle *fought(const wp_rules *rules, const char *order_a, const char *order_b,
                         wp_dice *dice) {
    wp_battle *battle = unstarted(rules, dice);
    OK(wp_battle_start(battle, WP_STAGE_ALL, &error));
    OK(give(battle, 1, order_b));
    OK(give(battle, 0, order_a));
    return battle;
}

static wp_data *view_of(const wp_battle *battle, int32_t viewer) {
    wp_data *view = NULL;
    OK(wp_battle_view(battle, viewer, &view, &error));
    return view;
}

static void tactics_show(const wp_battle *battle, int32_t viewer, const char *path,
                         const char *expected) {
    wp_data *view = view_of(battle, viewer);
    JSON_IS(wp_data_get(view, "tactics"), path, expected);
    wp_data_free(view);
}

/* The public event that holds these words. */
static const wp_data *told(const wp_battle *battle, const char *words) {
    for (size_t i = 0; i < wp_battle_event_count(battle, WP_SPECTATOR); i++) {
        const wp_data *event = wp_battle_event(battle, WP_SPECTATOR, i);
        if (strstr(text_at(event, "text"), words))
            return event;
    }
    ck_abort_msg("no event says \"%s\"", words);
    return NULL;
}

static void suggestion_is(const wp_battle *battle, int32_t side, const char *order, bool is) {
    wp_answer *answer = NULL;
    wp_data *data = NULL;
    OK(wp_answer_new(&answer, &error));
    OK(wp_battle_suggest(battle, wp_battle_prompt(battle, side), answer, &error));
    OK(wp_battle_check(battle, side, answer, &error));
    OK(wp_answer_data(answer, &data, &error));
    ck_assert_msg((strcmp(text_at(data, "choice"), order) == 0) == is, "it suggests %s",
                  text_at(data, "choice"));
    wp_data_free(data);
    wp_answer_free(answer);
}

START_TEST(both_sides_are_asked_at_once_and_told_what_is_refused) {
    set_number(b, WP_WHOLE_ARMY, "legion.morale", 79);
    wp_battle *battle = started(seeded_dice("ask", 0));
    const wp_data *romans = wp_battle_prompt(battle, 0);
    const wp_data *goths = wp_battle_prompt(battle, 1);
    ck_assert_str_eq(text_at(romans, "question"), "choose_tactic");
    ck_assert(int_at(romans, "secret") && int_at(goths, "secret"));
    ck_assert_uint_eq(wp_data_count(romans, "choices"), 11);
    ck_assert_uint_eq(wp_data_count(goths, "choices"), 9);
    ck_assert_str_eq(text_at(goths, "refused[0].id"), "flee");
    ck_assert_str_eq(text_at(goths, "refused[1].id"), "entrench");
    FAILS(give(battle, 1, "flee"), WP_ERROR_ILLEGAL, "tactics.too_slow");
    SAYS("3 against 4");
    FAILS(give(battle, 1, "entrench"), WP_ERROR_ILLEGAL, "tactics.low_morale");
    OK(give(battle, 1, "missed_turn"));
    OK(give(battle, 0, "standard"));
    tactics_show(battle, 0, "plan.sides[1].tactic", "\"surprised\"");
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_missing_value_stops_the_start) {
    OK(wp_army_set_text(_i % 2 ? b : a, _i < 4 ? WP_WHOLE_ARMY : 0,
                        _i < 2   ? "legion.speed"
                        : _i < 4 ? "legion.morale"
                                 : "brigade.melee",
                        NULL, &error));
    wp_battle *battle = unstarted(NULL, seeded_dice("lack", 0));
    FAILS(wp_battle_start(battle, WP_STAGE_ALL, &error), WP_ERROR_MISSING,
          _i < 4 ? "army.missing" : "unit.missing");
    ck_assert_ptr_nonnull(strstr(error.path, _i % 2 ? "armies[1]." : "armies[0]."));
    wp_battle_free(battle);
}
END_TEST

static void same_data(const wp_data *first, const wp_data *second) {
    char *expected = json_of(first);
    JSON_IS(second, NULL, expected);
    wp_text_free(expected);
}

static void look_alike(const wp_battle *first, const wp_battle *second, int32_t viewer) {
    wp_data *views[2] = {view_of(first, viewer), view_of(second, viewer)};
    same_data(views[0], views[1]);
    wp_data_free(views[0]);
    wp_data_free(views[1]);
    ck_assert_uint_eq(wp_battle_event_count(first, viewer), wp_battle_event_count(second, viewer));
    for (size_t i = 0; i < wp_battle_event_count(first, viewer); i++)
        same_data(wp_battle_event(first, viewer, i), wp_battle_event(second, viewer, i));
}

/* The Goths' copy, played out. */
static wp_battle *imagined(const wp_battle *battle) {
    wp_dice *dice = seeded_dice("copy", 0);
    wp_battle *copy = NULL;
    OK(wp_battle_copy(battle, 1, dice, &copy, &error));
    OK(give(copy, 1, "standard"));
    wp_dice_free(dice);
    return copy;
}

START_TEST(nothing_that_others_see_depends_on_a_sealed_order) {
    wp_battle *plain = started(seeded_dice("secret", 0));
    wp_battle *other = started(seeded_dice("secret", 0));
    OK(give(plain, 0, "no_order"));
    OK(give(other, 0, tactics[_i]));
    look_alike(plain, other, 1);
    look_alike(plain, other, WP_SPECTATOR);
    tactics_show(plain, 1, NULL,
                 "{\"orders\":[null,null],\"over\":false,\"plan\":null,"
                 "\"winner\":null}");
    tactics_show(plain, 0, "orders", "[\"no_order\",null]");
    tactics_show(plain, WP_REFEREE, "orders", "[\"no_order\",null]");

    wp_battle *copies[2] = {imagined(plain), imagined(other)};
    look_alike(copies[0], copies[1], WP_REFEREE);
    wp_battle_free(copies[0]);
    wp_battle_free(copies[1]);
    wp_battle_free(plain);
    wp_battle_free(other);
}
END_TEST

START_TEST(an_order_can_be_taken_back_until_the_reveal) {
    wp_battle *battle = started(seeded_dice("undo", 0));
    OK(give(battle, 0, "ensnare"));
    OK(wp_battle_undo(battle, 0, &error));
    tactics_show(battle, 0, "orders", "[null,null]");
    OK(give(battle, 0, "flee"));
    OK(give(battle, 1, "counter_attack")); /* no die is rolled, so only the reveal stops an undo */
    ck_assert_int_ne(wp_battle_undo(battle, 1, &error), WP_OK);
    tactics_show(battle, WP_SPECTATOR, "orders", "[\"flee\",\"counter_attack\"]");
    tactics_show(battle, WP_SPECTATOR, "over", "true");
    tactics_show(battle, WP_SPECTATOR, "sides[0].influence", "-2");
    told(battle, "There is no battle: a Counter Attack");
    told(battle, "The legions part without loss.");

    wp_dice *dice = seeded_dice("copy", 0);
    wp_battle *copy = NULL;
    OK(wp_battle_copy(battle, 1, dice, &copy, &error));
    tactics_show(copy, 1, "orders", "[\"flee\",\"counter_attack\"]");
    wp_battle_free(copy);
    wp_dice_free(dice);
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_battle_is_the_plain_fight_on_the_same_dice) {
    uint64_t state = 4;
    add_character(a, "Legate", "leader,armour");
    add_character(a, "Priest", "character");
    add_character(b, "Chief", "leader");
    for (uint64_t k = 0; k < 200; k++) {
        set_number(a, 0, "soldiers", 1 + random_below(&state, k % 2 ? 40 : 2000));
        set_number(b, 0, "soldiers", 1 + random_below(&state, k % 3 ? 2000 : 40));
        const char *order_a = tactics[random_below(&state, COUNT(tactics))];
        const char *order_b = tactics[random_below(&state, FIGHTING_TACTICS)];
        wp_dice *dice = seeded_dice("same", k);
        wp_data *result = NULL;
        OK(wp_tactics_fight(NULL, a, order_a, b, order_b, dice, &result, &error));
        wp_battle *battle = fought(NULL, order_a, order_b, seeded_dice("same", k));
        wp_data *view = view_of(battle, WP_SPECTATOR);
        for (size_t i = 0; i < wp_data_count(result, NULL); i++)
            same_data(wp_data_at(result, i),
                      wp_data_get(wp_data_get(view, "tactics"), wp_data_key(result, i)));
        wp_data_free(view);
        wp_battle_free(battle);
        wp_data_free(result);
        wp_dice_free(dice);
    }
}
END_TEST

START_TEST(events_explain_each_die_and_the_army_keeps_its_losses) {
    add_character(a, "Legate", "leader");
    add_character(a, "Consul", "leader");
    add_character(a, "Tribune", "leader");
    OK(wp_army_add_unit(b, "Wagons", NULL, &error));
    wp_battle *battle = fought(NULL, "standard", "standard",
                               SCRIPT(3, 4, 3, 4, 6, 1, 5, 37, 2, 1, 3, 38, 10, 10, 9));
    ck_assert_str_eq(text_at(told(battle, "Wagons (B2) has no soldiers"), "code"),
                     "tactics.idle_unit");
    JSON_IS(told(battle, "Romans rolled 3, 4 for luck"), "luck", "100");
    JSON_IS(told(battle, "In long-range archery, Goths lost 110 of 10000 soldiers: 1% x"),
            "soldiers", "9890");
    JSON_IS(told(battle, "In round 3 of melee, Romans lost 951"), "round", "3");
    JSON_IS(told(battle, "Goths retreated: both legions would give way"), "cause", "\"both\"");
    JSON_IS(told(battle, "Goths rolled 5 for the retreat and lost 625: 10% of 6258"), "capped",
            "false");
    JSON_IS(told(battle, "Legate (A2) rolls 37"), "hit", "true");
    JSON_IS(told(battle, "is killed"), "unit", "\"A2\"");
    JSON_IS(told(battle, "is wounded"), "unit", "\"A3\"");
    JSON_IS(told(battle, "and is promoted"), "unit", "\"A4\"");
    JSON_IS(told(battle, "and gained one"), "side", "0");
    JSON_IS(told(battle, "Romans held the field"), "lost", "[3742,4367]");

    wp_army *after = NULL;
    wp_data *data = NULL;
    OK(wp_battle_army(battle, 0, &after, &error));
    OK(wp_army_data(after, &data, &error));
    ck_assert_int_eq(int_at(data, "units[0].soldiers"), 6258);
    ck_assert_str_eq(text_at(data, "units[1].name"), "Consul");
    JSON_IS(data, "units[1].traits", "[\"leader\",\"wounded\"]");
    ck_assert_int_eq(int_at(data, "units[2].promotions"), 1);
    JSON_IS(data, "units[3].traits[0]", "\"leader\"");
    wp_data_free(data);
    wp_army_free(after);
    wp_battle_free(battle);
}
END_TEST

START_TEST(each_cause_of_retreat_is_told) {
    wp_battle *battle = fought(NULL, "flee", "standard", SCRIPT(3, 4, 3, 4, 6, 1));
    told(battle, "their flight took them clear after the cavalry charge");
    told(battle, "lost 1824: 11% of 9123 soldiers at 200%, but no more than 20%.");
    wp_battle_free(battle);
    battle = fought(NULL, "probing_attack", "standard", SCRIPT(3, 4, 3, 4, 5, 1, 1));
    told(battle, "they had lost 15.6%, and give way at 15%");
    wp_battle_free(battle);
    battle = fought(NULL, "entrench", "stand_and_defend", SCRIPT(1, 1, 1, 1, 5, 1, 1));
    told(battle, "Romans retreated: neither legion gave way in 5 rounds");
    wp_battle_free(battle);
}
END_TEST

START_TEST(each_end_of_a_legion_is_told) {
    set_number(a, 0, "soldiers", 10);
    add_character(a, "Legate", "leader,armour");
    add_character(a, "Priest", "character");
    set_number(a, 2, "soldiers", 1);
    wp_battle *battle = fought(NULL, "standard", "standard", SCRIPT(3, 4, 3, 4, 4, 1));
    told(battle, "No soldiers are left in Foot (A1).");
    told(battle, "Romans lost every brigade.");
    JSON_IS(told(battle, "Legate (A2) rolls 4"), "saved", "true");
    told(battle, "Priest (A3) dies with the legion.");
    wp_data *view = view_of(battle, WP_SPECTATOR);
    JSON_IS(view, "units[2].status", "\"destroyed\"");
    JSON_IS(view, "units[2].soldiers", "0");
    wp_data_free(view);
    wp_battle_free(battle);
    battle = fought(NULL, "flee", "standard", SCRIPT(3, 4, 3, 4, 26, 1));
    JSON_IS(told(battle, "go on as a patrol"), "side", "0");
    wp_battle_free(battle);

    wp_rules *rules = NULL;
    set_rule(&rules, "resolver.rate.long_archery", 100);
    set_number(b, 0, "soldiers", 10);
    battle = fought(rules, "standard", "standard", SCRIPT(3, 4, 3, 4, 1));
    JSON_IS(told(battle, "Both legions are destroyed."), "winner", "null");
    wp_battle_free(battle);
    wp_rules_free(rules);
}
END_TEST

START_TEST(real_dice_are_asked_for_a_handful_at_a_time) {
    static const struct {
        int32_t side, count, faces[2];
        const char *purpose, *luck;
    } handfuls[] = {{0, 2, {3, 4}, "2d6 for their luck", "null"},
                    {1, 2, {3, 4}, "2d6 for their luck", "100"},
                    {0, 1, {6}, "the field", "100"},
                    {1, 1, {1}, "the field", "100"},
                    {1, 1, {5}, "1d10 for the cost of their retreat", "100"},
                    {0, 1, {1}, "1d100 for the risk to Legate (A2)", "100"},
                    {0, 1, {6}, "1d6 for the hit on Legate (A2)", "100"},
                    {0, 1, {1}, "a new leader", "100"},
                    {1, 1, {1}, "a new leader", "100"}};
    wp_dice *dice = NULL;
    wp_answer *answer = NULL;
    OK(wp_dice_new_physical(&dice, &error));
    OK(wp_answer_new(&answer, &error));
    add_character(a, "Legate", "leader");
    wp_battle *battle = fought(NULL, "standard", "standard", dice);
    for (size_t i = 0; i < COUNT(handfuls); i++) {
        const wp_data *prompt = wp_battle_prompt(battle, WP_REFEREE);
        ck_assert_msg(strstr(text_at(prompt, "text"), handfuls[i].purpose), "it asks: %s",
                      text_at(prompt, "text"));
        tactics_show(battle, 1, "sides[0].luck", handfuls[i].luck);
        tactics_show(battle, 1, "over", "false");
        OK(wp_answer_begin(answer, prompt, &error));
        OK(wp_answer_dice(answer, handfuls[i].faces, (size_t)handfuls[i].count, &error));
        OK(wp_battle_answer(battle, handfuls[i].side, answer, &error));
    }
    tactics_show(battle, 1, "over", "true");
    tactics_show(battle, 1, "sides[1].lost", "4367");
    tactics_show(battle, 1, "sides[0].characters[0].fate", "\"wounded\"");
    wp_answer_free(answer);
    wp_battle_free(battle);
}
END_TEST

START_TEST(the_suggestion_flees_only_when_badly_outnumbered_and_able) {
    static const struct {
        int soldiers, speed;
        bool flees;
    } cases[] = {{10000, 6, false}, {8000, 6, false}, {3333, 3, false},
                 {3333, 5, true},   {3333, 6, true},  {30000, 6, false}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        for (int32_t side = 0; side < 2; side++) {
            tear_down();
            *(side ? &b : &a) = legion_of("Few", cases[i].soldiers, cases[i].speed);
            *(side ? &a : &b) = legion_of("Many", 10000, 3);
            wp_battle *battle = started(seeded_dice("advice", 0));
            suggestion_is(battle, side, "flee", cases[i].flees);
            wp_battle_free(battle);
        }
    }
}
END_TEST

START_TEST(the_suggestion_follows_house_rules) {
    wp_rules *rules = NULL;
    set_rule(&rules, "resolver.organized_withdrawal.attack", 900);
    wp_battle *battle = unstarted(rules, seeded_dice("advice", 0));
    OK(wp_battle_start(battle, WP_STAGE_ALL, &error));
    suggestion_is(battle, 1, "organized_withdrawal", true);
    wp_battle_free(battle);
    wp_rules_free(rules);
}
END_TEST

START_TEST(a_brigade_lost_in_an_earlier_melee_does_not_fight) {
    static const char *const keys[] = {"melee.companies", "melee.hand", "melee.defence",
                                       "melee.command"};
    for (size_t i = 0; i < COUNT(keys); i++) {
        set_number(a, 0, keys[i], 2);
        set_number(b, 0, keys[i], 2);
    }
    set_number(a, 0, "melee.presence", 1);
    add_character(b, "Chief", "leader");
    /* The Goths fail their Presence test with nowhere to go. */
    wp_battle *battle = unstarted(NULL, SCRIPT(1, 1, 3, 4, 3, 4, 1));
    OK(wp_battle_charge(battle, "A1", "B1", WP_CHARGE_RETREAT_BLOCKED, &error));
    OK(wp_battle_start(battle, WP_STAGE_TACTICS, &error));
    suggestion_is(battle, 0, "flee", false);
    suggestion_is(battle, 1, "flee", false);
    OK(give(battle, 0, "standard"));
    OK(give(battle, 1, "standard"));
    tactics_show(battle, 0, "winner", "0");
    tactics_show(battle, 0, "sides[0].lost", "0");
    tactics_show(battle, 0, "sides[1].characters[0].fate", "\"killed\"");
    wp_battle_free(battle);
}
END_TEST

START_TEST(the_referees_orders_are_marked_and_the_games_names_accepted) {
    wp_battle *battle = started(seeded_dice("orders", 0));
    const wp_data *choices = wp_data_get(wp_battle_prompt(battle, 0), "choices");
    for (size_t i = 0; i < wp_data_count(choices, NULL); i++) {
        const char *id = text_at(wp_data_at(choices, i), "id");
        ck_assert_int_eq(wp_data_get(wp_data_at(choices, i), "referee") != NULL,
                         strcmp(id, "missed_turn") == 0 || strcmp(id, "no_order") == 0);
    }
    OK(give(battle, 0, "no_order"));
    OK(give(battle, 1, "Standard Battle Plan"));
    tactics_show(battle, WP_SPECTATOR, "orders", "[\"no_order\",\"standard\"]");
    wp_battle_free(battle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_referees_orders_are_marked_and_the_games_names_accepted);
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, both_sides_are_asked_at_once_and_told_what_is_refused);
    tcase_add_loop_test(tests, a_missing_value_stops_the_start, 0, 6);
    tcase_add_loop_test(tests, nothing_that_others_see_depends_on_a_sealed_order, 0,
                        COUNT(tactics));
    tcase_add_test(tests, an_order_can_be_taken_back_until_the_reveal);
    tcase_add_test(tests, a_battle_is_the_plain_fight_on_the_same_dice);
    tcase_add_test(tests, events_explain_each_die_and_the_army_keeps_its_losses);
    tcase_add_test(tests, each_cause_of_retreat_is_told);
    tcase_add_test(tests, each_end_of_a_legion_is_told);
    tcase_add_test(tests, real_dice_are_asked_for_a_handful_at_a_time);
    tcase_add_test(tests, the_suggestion_flees_only_when_badly_outnumbered_and_able);
    tcase_add_test(tests, the_suggestion_follows_house_rules);
    tcase_add_test(tests, a_brigade_lost_in_an_earlier_melee_does_not_fight);
}
