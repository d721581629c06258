/* The expected losses were worked out apart from the library, in unbounded whole numbers. */
#include "tactics/legions.h"

#include "tactics/resolve.h"

/* Luck of 100% for both sides. */
#define EVEN 3, 4, 3, 4
/* Neither side gains a leader. */
#define NO_GAINS 1, 1

static wp_rules *rules;
static wp_army *a, *b;
static wp_data *result;

static void muster(wp_army *first, wp_army *second) {
    wp_army_free(a);
    wp_army_free(b);
    a = first;
    b = second;
}

static void set_up(void) {
    muster(legion_of("Romans", 10000, 3), legion_of("Goths", 10000, 3));
}

static void tear_down(void) {
    muster(NULL, NULL);
    wp_data_free(result);
    wp_rules_free(rules);
    result = NULL;
    rules = NULL;
}

static wp_status try_fight(const char *order_a, const char *order_b, wp_dice *dice) {
    wp_data_free(result);
    return wp_tactics_fight(rules, a, order_a, b, order_b, dice, &result, &error);
}

/* The fight must use the whole script. */
static void fight(const char *order_a, const char *order_b, wp_dice *script) {
    int32_t spare = 0;
    OK(try_fight(order_a, order_b, script));
    ck_assert_int_eq(wp_dice_roll(script, 100, &spare, NULL), WP_ERROR_DICE);
    wp_dice_free(script);
}

static int lost_in_retreat(int side) {
    const wp_data *losses = wp_data_get(result, "losses");
    const wp_data *last = wp_data_at(losses, wp_data_count(losses, NULL) - 1);
    ck_assert_str_eq(text_at(last, "phase"), "retreat");
    ck_assert_int_eq(int_at(result, "retreat"), side);
    return int_at(last, side ? "lost[1]" : "lost[0]");
}

/* Each side's characters' fates, as "unhurt killed". */
static void fates_are(const char *path, const char *expected) {
    char found[256] = "";
    const wp_data *characters = wp_data_get(result, path);
    for (size_t i = 0; i < wp_data_count(characters, NULL); i++) {
        size_t used = strlen(found);
        snprintf(found + used, sizeof found - used, "%s%s", i ? " " : "",
                 text_at(wp_data_at(characters, i), "fate"));
    }
    ck_assert_str_eq(found, expected);
}

static void melee_alone(double rate) {
    set_rule(&rules, "resolver.rate.long_archery", 0);
    set_rule(&rules, "resolver.rate.short_archery", 0);
    set_rule(&rules, "resolver.rate.cavalry_charge", 0);
    set_rule(&rules, "resolver.rate.melee", rate);
}

START_TEST(a_whole_fight_of_mixed_brigades) {
    muster(army_of("Romans",
                   "Foot; soldiers=1000; brigade.archery=2; brigade.melee=4; brigade.protection=3",
                   "Horse; soldiers=600; brigade.charge=9; brigade.melee=5; brigade.protection=4",
                   "Mules; type=baggage",
                   "Bows; soldiers=333; brigade.archery=5; brigade.melee=2; brigade.protection=2",
                   NULL),
           army_of("Goths",
                   "Foot; soldiers=1500; brigade.archery=1; brigade.melee=5; brigade.protection=3",
                   "Horse; soldiers=500; brigade.charge=8; brigade.melee=4; brigade.protection=3",
                   NULL));
    fight("standard", "frontal_assault", SCRIPT(4, 5, 2, 3, 4, 10, 9));
    JSON_IS(result, "losses",
            "[{\"phase\":\"long_archery\",\"lost\":[4,20]},"
            "{\"phase\":\"short_archery\",\"lost\":[4,20]},"
            "{\"phase\":\"cavalry_charge\",\"lost\":[24,59]},"
            "{\"phase\":\"melee\",\"lost\":[600,904]},"
            "{\"phase\":\"retreat\",\"lost\":[0,89]}]");
    JSON_IS(result, "sides[0]",
            "{\"soldiers\":1301,\"lost\":632,\"luck\":120,\"destroyed\":false,\"patrol\":false,"
            "\"influence\":0,\"new_leaders\":1,\"brigades\":["
            "{\"id\":\"A1\",\"name\":\"Foot\",\"soldiers\":673,\"lost\":327},"
            "{\"id\":\"A2\",\"name\":\"Horse\",\"soldiers\":404,\"lost\":196},"
            "{\"id\":\"A4\",\"name\":\"Bows\",\"soldiers\":224,\"lost\":109}],\"characters\":[]}");
    ck_assert_int_eq(int_at(result, "sides[1].brigades[0].soldiers"), 681);
    ck_assert_int_eq(int_at(result, "sides[1].brigades[1].soldiers"), 227);
    ck_assert_int_eq(int_at(result, "sides[1].new_leaders"), 0);
    ck_assert_int_eq(int_at(result, "rounds"), 2);
    ck_assert_int_eq(int_at(result, "winner"), 0);
}
END_TEST

static const struct {
    const char *orders[2], *first_losses;
    int rounds;
    int retreats;
    int retreat_losses; /* on a 5 */
} rows[] = {{{"frontal_assault", "standard"}, "[137,125]", 2, 1, 690},
            {{"stand_and_defend", "standard"}, "[88,80]", 4, 1, 653},
            {{"probing_attack", "standard"}, "[100,75]", 1, 0, 844},
            {{"counter_attack", "standard"}, "[110,100]", 3, 0, 619},
            {{"ensnare", "standard"}, "[110,100]", 3, 0, 154},
            {{"organized_withdrawal", "standard"}, "[100,75]", 1, 0, 422},
            {{"entrench", "standard"}, "[88,60]", 3, 0, 677},
            {{"no_order", "standard"}, "[146,50]", 2, 0, 606},
            {{"probing_attack", "stand_and_defend"}, "[53,120]", 3, 1, 554},
            {{"probing_attack", "ensnare"}, "[53,120]", 3, 1, 554},
            {{"counter_attack", "frontal_assault"}, "[83,187]", 3, 1, 330},
            {{"ensnare", "counter_attack"}, "[66,150]", 2, 1, 603}};

START_TEST(each_row_of_the_table_of_tactics) {
    fight(rows[_i].orders[0], rows[_i].orders[1], SCRIPT(EVEN, 5, NO_GAINS));
    JSON_IS(result, "losses[0].lost", rows[_i].first_losses);
    ck_assert_int_eq(int_at(result, "rounds"), rows[_i].rounds);
    ck_assert_int_eq(lost_in_retreat(rows[_i].retreats), rows[_i].retreat_losses);
    ck_assert_int_eq(int_at(result, "winner"), 1 - rows[_i].retreats);
}
END_TEST

/* 9123 are left after the charge, and 9561 after the archery. */
static const struct {
    int speed, die, lost;
} flights[] = {{4, 4, 1642}, {4, 5, 1824}, {4, 6, 1824}, {4, 10, 1824},
               {5, 8, 1864}, {5, 9, 1912}, {6, 1, 573},  {6, 10, 1434}};

START_TEST(a_retreat_costs_a_fifth_at_most) {
    muster(legion_of("Romans", 10000, flights[_i].speed), legion_of("Goths", 10000, 3));
    fight("flee", "standard", SCRIPT(EVEN, flights[_i].die, 10));
    JSON_IS(result, "losses[0].lost", "[220,20]");
    ck_assert_int_eq(lost_in_retreat(0), flights[_i].lost);
    ck_assert_int_eq(int_at(result, "rounds"), 0);
    ck_assert_int_eq(int_at(result, "sides[0].influence"), -2);
    ck_assert_int_eq(int_at(result, "sides[0].new_leaders"), 0);
    ck_assert_int_eq(int_at(result, "sides[1].new_leaders"), 1);
}
END_TEST

START_TEST(a_legion_gives_way_at_exactly_its_share) {
    set_rule(&rules, "resolver.standard.attack", 100);
    set_rule(&rules, "resolver.counter_attack.retreats_at", 100);
    melee_alone(30);
    fight("standard", "counter_attack", SCRIPT(EVEN, 5, NO_GAINS));
    ck_assert_int_eq(int_at(result, "rounds"), 1);
    melee_alone(29.99);
    fight("standard", "counter_attack", SCRIPT(EVEN, 5, NO_GAINS));
    ck_assert_int_eq(int_at(result, "rounds"), 2);
}
END_TEST

START_TEST(after_five_rounds_the_greater_share_retreats) {
    /* The larger legion loses more soldiers, but a smaller share. */
    muster(legion_of("Romans", 10000, 3), legion_of("Goths", 20000, 3));
    OK(wp_army_set_number(a, 0, "brigade.melee", 3, &error));
    melee_alone(1);
    fight("standard", "standard", SCRIPT(EVEN, 5, NO_GAINS));
    ck_assert_int_eq(int_at(result, "rounds"), 5);
    ck_assert_int_lt(int_at(result, "losses[3].lost[0]"), int_at(result, "losses[3].lost[1]"));
    ck_assert_int_eq(int_at(result, "retreat"), 0);
}
END_TEST

START_TEST(a_tie_is_rolled_off_and_the_loser_retreats) {
    fight("standard", "standard", SCRIPT(EVEN, 3, 3, 5, 2, 5, NO_GAINS));
    ck_assert_int_eq(lost_in_retreat(1), 625);
    fight("standard", "standard", SCRIPT(EVEN, 2, 5, 5, NO_GAINS));
    ck_assert_int_eq(lost_in_retreat(0), 625);
}
END_TEST

START_TEST(odd_losses_go_by_remainder_and_then_in_army_order) {
    muster(army_of("Romans", "Small; soldiers=20; " ONES, "Even; count=3; soldiers=50; " ONES,
                   "Middling; soldiers=30; " ONES, NULL),
           legion_of("Goths", 200, 3));
    melee_alone(3); /* 6 of 200: 0.6, 1.5, 1.5, 1.5 and 0.9 */
    set_rule(&rules, "resolver.melee_rounds", 1);
    fight("counter_attack", "counter_attack", SCRIPT(EVEN, 6, 1, 5, NO_GAINS));
    const int expected[] = {1, 2, 1, 1, 1};
    for (size_t i = 0; i < COUNT(expected); i++)
        ck_assert_int_eq(int_at(wp_data_at(wp_data_get(result, "sides[0].brigades"), i), "lost"),
                         expected[i]);
}
END_TEST

START_TEST(losses_are_exact_at_the_limits) {
    muster(army_of("Romans",
                   "Foot; count=1000; soldiers=1000000; brigade.archery=1000; brigade.charge=1000; "
                   "brigade.melee=1000; brigade.protection=1000",
                   NULL),
           army_of("Goths",
                   "Foot; count=1000; soldiers=999983; brigade.archery=999.99; brigade.charge=997; "
                   "brigade.melee=991; brigade.protection=983",
                   NULL));
    fight("counter_attack", "frontal_assault", SCRIPT(4, 4, 6, 6, 5, NO_GAINS));
    JSON_IS(result, "losses[0].lost", "[12499662,20981688]");
    JSON_IS(result, "losses[2].lost", "[23885176,40925326]");
    ck_assert_int_eq(int_at(result, "sides[0].soldiers"), 714255009);
    ck_assert_int_eq(lost_in_retreat(1), 47261429);

    wp_data *counts = NULL;
    FAILS(wp_tactics_simulate(NULL, a, "standard", b, "standard", "x", 1, 0, 9007200, &counts,
                              &error),
          WP_ERROR_LIMIT, "limit.trials");
    SAYS("9007199 trials");
}
END_TEST

START_TEST(a_leader_is_hit_up_to_the_share_lost) {
    for (int i = 0; i < 4; i++)
        add_character(a, "Legate", "leader");
    add_character(a, "Veteran", "leader,wounded");
    add_character(a, "Priest", "character");
    add_character(b, "Chief", "leader");
    add_character(b, "Chief", "leader");
    /* The Romans lose 37.42%, and the Goths 43.67% with their retreat. */
    fight("standard", "standard",
          SCRIPT(EVEN, 6, 1, 5, /* Romans */ 37, 2, 1, 3, 38, 100, 38, /* Goths */ 43, 6, 44,
                 /* promotions */ 9, 10, 9, 10, 10));
    fates_are("sides[0].characters", "killed wounded unhurt promoted wounded unhurt");
    fates_are("sides[1].characters", "wounded promoted");
    ck_assert_int_eq(int_at(result, "sides[0].new_leaders"), 0);
    ck_assert_int_eq(int_at(result, "sides[1].new_leaders"), 1);
}
END_TEST

START_TEST(a_destroyed_legion_loses_its_characters_but_for_armour) {
    muster(legion_of("Romans", 10, 3), legion_of("Goths", 10000, 3));
    add_character(a, "Legate", "leader");
    add_character(a, "Consul", "leader,armour");
    add_character(a, "Tribune", "leader,armour");
    add_character(a, "Priest", "character,armour");
    fight("standard", "standard", SCRIPT(EVEN, 3, 4, /* the Goths' new leader */ 1));
    fates_are("sides[0].characters", "killed killed unhurt killed");
    JSON_IS(result, "losses", "[{\"phase\":\"long_archery\",\"lost\":[10,0]}]");
    JSON_IS(result, "retreat", "null");
    ck_assert(int_at(result, "sides[0].destroyed") && !int_at(result, "sides[0].patrol"));
    ck_assert_int_eq(int_at(result, "winner"), 1);
}
END_TEST

START_TEST(characters_in_flight_become_a_patrol) {
    muster(legion_of("Romans", 10, 4), legion_of("Goths", 10000, 3));
    add_character(a, "Legate", "leader");
    add_character(a, "Consul", "leader,armour");
    fight("flee", "standard", SCRIPT(EVEN, 26, 25, 1, 1));
    fates_are("sides[0].characters", "unhurt killed");
    ck_assert(int_at(result, "sides[0].destroyed") && int_at(result, "sides[0].patrol"));
    fight("flee", "standard", SCRIPT(EVEN, 25, 2, 25, 1, 1));
    ck_assert(!int_at(result, "sides[0].patrol"));
}
END_TEST

START_TEST(flight_ends_when_the_pursuer_is_destroyed) {
    muster(legion_of("Romans", 10, 3), legion_of("Goths", 100000, 4));
    fight("standard", "flee", SCRIPT(EVEN));
    JSON_IS(result, "retreat", "null");
    ck_assert_int_eq(int_at(result, "winner"), 1);
    ck_assert_int_eq(int_at(result, "sides[1].influence"), -2);
}
END_TEST

START_TEST(both_legions_can_fall) {
    melee_alone(100);
    fight("standard", "standard", SCRIPT(EVEN));
    JSON_IS(result, "winner", "null");
    ck_assert(int_at(result, "sides[0].destroyed") && int_at(result, "sides[1].destroyed"));
}
END_TEST

START_TEST(no_battle_rolls_nothing) {
    add_character(a, "Legate", "leader");
    fight("entrench", "no_order", scripted_dice(NULL, 0));
    JSON_IS(result, "losses", "[]");
    JSON_IS(result, "winner", "null");
    JSON_IS(result, "sides[0].luck", "null");
    fates_are("sides[0].characters", "unhurt");
}
END_TEST

START_TEST(the_largest_handful_of_luck_fits) {
    set_rule(&rules, "resolver.luck_dice", WPI_MOST_LUCK_DICE);
    ck_assert_int_eq(wp_rules_set_number(rules, "resolver.luck_dice", WPI_MOST_LUCK_DICE + 1, NULL),
                     WP_ERROR_VALUE);
    wp_dice *dice = seeded_dice("luck", 0);
    OK(try_fight("standard", "standard", dice));
    ck_assert_int_ge(int_at(result, "sides[1].luck"), 30 + 10 * WPI_MOST_LUCK_DICE);
    wp_dice_free(dice);
}
END_TEST

/* Runs out at every die in turn: at luck, a roll-off, the retreat, a hit, armour, a promotion. */
static void feed_one_at_a_time(const int32_t *faces, size_t count) {
    wp_dice *dice = scripted_dice(NULL, 0);
    for (size_t i = 0; i < count; i++) {
        ck_assert_int_eq(try_fight("standard", "standard", dice), WP_ERROR_DICE);
        ck_assert_ptr_null(result);
        OK(wp_dice_append(dice, &faces[i], 1, &error));
    }
    fight("standard", "standard", dice);
}

START_TEST(a_fight_that_runs_out_of_dice_loses_none) {
    const int32_t even[] = {EVEN, 6, 1, 5, 1, 3, 99, 10, NO_GAINS};
    add_character(a, "Legate", "leader,armour");
    add_character(a, "Consul", "leader");
    feed_one_at_a_time(even, COUNT(even));
    fates_are("sides[0].characters", "wounded promoted");

    const int32_t crushed[] = {EVEN, 6, 1};
    OK(wp_army_set_number(a, 0, "soldiers", 1, &error));
    feed_one_at_a_time(crushed, COUNT(crushed));
    fates_are("sides[0].characters", "unhurt killed");
}
END_TEST

static int32_t always_three(void *context, int32_t sides) {
    (void)context;
    (void)sides;
    return 3;
}

START_TEST(dice_that_always_tie_end_in_an_error) {
    wp_dice *dice = NULL;
    OK(wp_dice_new_host(always_three, NULL, &dice, &error));
    FAILS(try_fight("standard", "standard", dice), WP_ERROR_DICE, "dice.stuck");
    wp_dice_free(dice);
}
END_TEST

static const struct {
    const char *unit, *code, *path;
} lacks[] = {
    {NULL, "army.empty", "armies[1]"},
    {"Chief; soldiers=1; traits=leader", "tactics.no_soldiers", "armies[1]"},
    {"Foot; soldiers=0; " ONES, "tactics.no_soldiers", "armies[1]"},
    {"Foot; brigade.melee=2", "unit.missing", "armies[1].units[0].soldiers"},
    {"Foot; brigade.protection=2", "unit.missing", "armies[1].units[0].soldiers"},
    {"Foot; soldiers=9; brigade.protection=2", "unit.missing", "armies[1].units[0].brigade.melee"},
    {"Foot; soldiers=9; brigade.melee=2", "unit.missing", "armies[1].units[0].brigade.protection"}};

START_TEST(a_legion_that_lacks_a_value_is_named) {
    wp_dice *dice = seeded_dice("lacks", 0);
    muster(legion_of("Romans", 10, 3), army_of("Goths", lacks[_i].unit, NULL));
    FAILS(try_fight("standard", "standard", dice), WP_ERROR_MISSING, lacks[_i].code);
    ck_assert_msg(strncmp(error.path, lacks[_i].path, strlen(lacks[_i].path)) == 0, "%s",
                  error.path);
    FAILS(wp_tactics_simulate(NULL, a, "standard", b, "standard", "x", 1, 0, 1, &result, &error),
          WP_ERROR_MISSING, lacks[_i].code);
    wp_dice_free(dice);
}
END_TEST

START_TEST(bad_arguments_are_refused) {
    const char *order = "standard";
    wp_dice *dice = NULL;
    FAILS(try_fight(order, order, NULL), WP_ERROR_ARGUMENT, "argument.null");
    OK(wp_dice_new_physical(&dice, &error));
    FAILS(try_fight(order, order, dice), WP_ERROR_STATE, "dice.kind");
    wp_dice_free(dice);
    dice = seeded_dice("refused", 0);
    FAILS(try_fight("flee", order, dice), WP_ERROR_ILLEGAL, "tactics.too_slow");
    FAILS(wp_tactics_fight(NULL, a, order, b, order, dice, NULL, &error), WP_ERROR_ARGUMENT,
          "argument.null");
    FAILS(wp_tactics_simulate(NULL, a, order, b, order, "x", 1, 0, 1, NULL, &error),
          WP_ERROR_ARGUMENT, "argument.null");
    FAILS(wp_tactics_simulate(NULL, a, order, b, order, NULL, 1, 0, 1, &result, &error),
          WP_ERROR_ARGUMENT, "argument.null");
    FAILS(wp_tactics_simulate(NULL, a, "flee", b, order, "x", 1, 0, 1, &result, &error),
          WP_ERROR_ILLEGAL, "tactics.too_slow");
    ck_assert_int_ne(
        wp_tactics_simulate(NULL, a, order, b, order, "x", 1, UINT64_MAX, 2, &result, NULL), WP_OK);
    wp_dice_free(dice);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_whole_fight_of_mixed_brigades);
    tcase_add_loop_test(tests, each_row_of_the_table_of_tactics, 0, COUNT(rows));
    tcase_add_loop_test(tests, a_retreat_costs_a_fifth_at_most, 0, COUNT(flights));
    tcase_add_test(tests, a_legion_gives_way_at_exactly_its_share);
    tcase_add_test(tests, after_five_rounds_the_greater_share_retreats);
    tcase_add_test(tests, a_tie_is_rolled_off_and_the_loser_retreats);
    tcase_add_test(tests, odd_losses_go_by_remainder_and_then_in_army_order);
    tcase_add_test(tests, losses_are_exact_at_the_limits);
    tcase_add_test(tests, a_leader_is_hit_up_to_the_share_lost);
    tcase_add_test(tests, a_destroyed_legion_loses_its_characters_but_for_armour);
    tcase_add_test(tests, characters_in_flight_become_a_patrol);
    tcase_add_test(tests, flight_ends_when_the_pursuer_is_destroyed);
    tcase_add_test(tests, both_legions_can_fall);
    tcase_add_test(tests, no_battle_rolls_nothing);
    tcase_add_test(tests, the_largest_handful_of_luck_fits);
    tcase_add_test(tests, a_fight_that_runs_out_of_dice_loses_none);
    tcase_add_test(tests, dice_that_always_tie_end_in_an_error);
    tcase_add_loop_test(tests, a_legion_that_lacks_a_value_is_named, 0, COUNT(lacks));
    tcase_add_test(tests, bad_arguments_are_refused);
}
