/* The odds as things stand in a battle, against that battle played on many times. */
#include <math.h>

#include "battle/battle.h"
#include "engine/run.h"
#include "melee/arena.h"
#include "melee/state.h"
#include "odds/matchups.h"

enum { TRIALS = 1500, MOST_COMPANIES = 7, CASES = 30 };

static void describe_unit(uint64_t *seed, int companies, char *text, size_t size) {
    int frontage = between(seed, 1, 5);
    int hand = between(seed, 1, 3);
    int defence = between(seed, 4, 8);
    int command = between(seed, 1, 3);
    int presence = between(seed, 0, 1);
    snprintf(text, size,
             "Band; count=2; melee.companies=%d; melee.frontage=%d; melee.hand=%d; "
             "melee.defence=%d; melee.command=%d; melee.presence=%d; melee.missile=2",
             companies, frontage, hand, defence, command, presence);
}

/* Two units a side, A1, A2, B1 and B2, with some of the host's modifiers. */
static wp_battle *random_battle(uint64_t *seed, int number) {
    static const char *const routs[] = {"off", "engaged", "battalion"};
    char units[2][256];
    for (int side = 0; side < 2; side++)
        describe_unit(seed, between(seed, 3, MOST_COMPANIES), units[side], sizeof units[side]);
    wp_scenario *scenario = duel(units[0], units[1]);
    house_rule(scenario, "melee.rout", routs[number % 3]);
    wp_battle *battle = arena(scenario, seeded_dice("standing", (uint64_t)number));
    for (int i = 0; i < 4; i++) {
        const char *key = modifier_keys[random_below(seed, MODIFIERS)];
        OK(wp_battle_modify(battle, i % 2 ? "A1" : "B1", key, between(seed, -1, 1), i / 2, &error));
    }
    return battle;
}

/* Runs what has been called, as a method's caller would. The target shoots if it may. */
static void run(wpi_play *play) {
    static int32_t values[WPI_MOST_VALUES];
    for (;;) {
        while (wpi_step_is_due(play)) {
            if (wpi_run_step(play) == WPI_STOP)
                ck_abort_msg("a step stopped");
        }
        if (!wpi_is_asking(play))
            return;
        int32_t side = play->state->sides[1].question != NULL;
        const wpi_question *question = play->state->sides[side].question;
        wpi_action action = {.values = values};
        wpi_begin_action(play, question, side, &action);
        if (question == &wpi_reaction_question)
            action.choice = question->check_choice(play, side, WPI_NONE, WP_REACTION_SHOOT, NULL)
                                ? WP_REACTION_STAND
                                : WP_REACTION_SHOOT;
        wpi_apply_action(play, &action);
    }
}

/* What is played in each trial. */
typedef struct {
    int32_t units[2];
    int32_t turns;
    const wpi_charge *charge; /* or NULL */
    const wpi_attack *attack; /* or NULL */
} trial;

static void play_trial(wpi_play *play, const trial *t) {
    if (t->charge)
        wpi_begin_charge(play, t->charge);
    if (t->attack)
        wpi_begin_attack(play, t->attack);
    run(play);
    int32_t melee = wpi_melee_between(play, t->units[0], t->units[1]);
    if (!t->attack && melee != WPI_NONE)
        wpi_begin_turns(play, melee, t->turns, WP_NOBODY);
    run(play);
}

static void expect_share(int count, double chance) {
    double spread = sqrt(TRIALS * chance * (1 - chance));
    ck_assert_msg(fabs(count - TRIALS * chance) <= 4.5 * spread + 2, "%d of %d, at a chance of %f",
                  count, TRIALS, chance);
}

/* It takes the odds. */
static void expect_agreement(const wp_battle *battle, const trial *t, wp_data *odds) {
    int left[2][MOST_COMPANIES + 1] = {{0}};
    int fled = 0;
    wpi_state *state = malloc(battle->setup->state_size);
    wp_dice *dice = seeded_dice("trials", 0);
    ck_assert_ptr_nonnull(state);
    for (int i = 0; i < TRIALS; i++) {
        memcpy(state, battle->state, battle->setup->state_size);
        wpi_play play = wpi_play_of(battle->setup, state);
        play.dice = dice;
        play_trial(&play, t);
        fled += !t->attack && state->units[t->units[1]].fled;
        for (int role = 0; role < 2; role++)
            left[role][state->units[t->units[role]].companies]++;
    }
    expect_share(fled, number_at(odds, "fled"));
    for (int role = 0; role < 2; role++) {
        for (int n = 0; n <= battle->state->units[t->units[role]].companies; n++)
            expect_share(left[role][n], entry(odds, "survivors", role, n));
    }
    free(state);
    wp_dice_free(dice);
    wp_data_free(odds);
}

static wp_data *turns_option(int32_t turns) {
    wp_data *options = NULL;
    OK(wp_data_new(WP_DATA_OBJECT, &options, &error));
    OK(wp_data_set_number(options, "turns", turns, &error));
    return options;
}

/* The stage that has positions, in these tests. */
static wpi_charge placed_charge;
static wpi_attack placed_shot;

static void place_charge(const wpi_play *play, wpi_charge *charge) {
    (void)play;
    *charge = placed_charge;
}

static void place_shot(const wpi_play *play, wpi_attack *shot) {
    (void)play;
    *shot = placed_shot;
}

static wp_data *placed_odds(const wp_battle *battle, wp_data *options) {
    static const wpi_position_rules position = {place_charge, place_shot};
    wpi_play play = wpi_battle_reading(battle);
    wp_data *odds = NULL;
    OK(wpi_odds_now(&play, 0, 2, options, &position, &odds, &error));
    wp_data_free(options);
    return odds;
}

static wpi_modifiers random_position(uint64_t *seed, int scopes) {
    wpi_modifiers position = {0};
    for (int i = 0; i < 4; i++) {
        int32_t key = random_below(seed, 2) ? WPI_MODIFY_HAND : random_below(seed, MODIFIERS);
        int32_t change = key == WPI_MODIFY_MISSILE ? 1 : between(seed, -1, 1);
        wpi_scope scope = (wpi_scope)random_below(seed, scopes);
        wpi_add_modifier(&position, i % 2, WPI_HIGH_GROUND,
                         scope == WPI_PER_COMPANY ? WPI_MODIFY_HAND : key, change, scope);
    }
    return position;
}

START_TEST(a_charge_with_modifiers_for_position_agrees) {
    uint64_t seed = 100 + (uint64_t)_i;
    wp_battle *battle = random_battle(&seed, _i);
    placed_charge = (wpi_charge){.charger = 0,
                                 .target = 2,
                                 .face = WPI_LEFT_FACE,
                                 .retreat_blocked = _i % 2,
                                 .cannot_shoot = _i % 4 == 1,
                                 .fleeing = _i % 13 == 12,
                                 .position = random_position(&seed, WPI_PER_COMPANY + 1)};
    if (_i % 5 == 0) {
        OK(wp_battle_charge(battle, "B1", "A2", 0, &error));
        follow_suggestions(battle);
    }
    trial t = {{0, 2}, between(&seed, 0, 2), &placed_charge, NULL};
    if (battle->state->units[2].companies > 0)
        expect_agreement(battle, &t, placed_odds(battle, turns_option(t.turns)));
    wp_battle_free(battle);
}
END_TEST

/* Nobody consolidates, so the next turn may engage fewer files than it could. */
static void leave_the_gaps(wp_battle *battle) {
    for (const wp_data *prompt; (prompt = wp_battle_prompt(battle, WP_REFEREE));) {
        char words[128] = "";
        for (size_t i = 0; i < wp_data_count(prompt, "items"); i++)
            snprintf(words + strlen(words), sizeof words - strlen(words), " %s=empty",
                     text_at(wp_data_at(wp_data_get(prompt, "items"), i), "id"));
        OK(reply(battle, words[0] ? words : "stand"));
    }
}

START_TEST(a_melee_under_way_agrees) {
    uint64_t seed = 200;
    int compared = 0;
    for (int number = 0; compared < CASES; number++) {
        wp_battle *battle = random_battle(&seed, number);
        wpi_play play = wpi_battle_reading(battle);
        OK(wp_battle_charge(battle, "A1", "B1", 0, &error));
        leave_the_gaps(battle);
        if (number % 4 > 0 && wpi_is_fighting(&play, 0))
            OK(wp_battle_fight(battle, "A1", 1, WP_NOBODY, &error));
        if (number % 2)
            leave_the_gaps(battle);
        if (wpi_is_fighting(&play, 0) && !wpi_is_asking(&play)) {
            trial t = {{0, 2}, between(&seed, 0, 2), NULL, NULL};
            wp_data *options = turns_option(t.turns);
            wp_data *odds = NULL;
            OK(wp_battle_odds(battle, "B1", "A1", options, &odds, &error));
            IS(odds, "units", "[A1,B1]");
            expect_agreement(battle, &t, odds);
            wp_data_free(options);
            compared++;
        }
        wp_battle_free(battle);
    }
}
END_TEST

START_TEST(an_unanswered_attack_agrees) {
    uint64_t seed = 300 + (uint64_t)_i;
    wp_battle *battle = random_battle(&seed, _i);
    placed_shot = (wpi_attack){.attacker = 0, .target = 2, .missiles = _i % 2};
    if (placed_shot.missiles) {
        placed_shot.companies = between(&seed, 0, 3);
        placed_shot.modifiers = random_position(&seed, 1);
    }
    OK(wp_battle_modify(battle, "A1", "missile", 0, WP_FOR_TURN, &error));
    trial t = {{0, 2}, 1, NULL, &placed_shot};
    expect_agreement(battle, &t,
                     placed_odds(battle, tree_of(_i % 2 ? "attack=missile" : "attack=hand")));
    wp_battle_free(battle);
}
END_TEST

START_TEST(the_odds_keep_the_hosts_modifiers_and_follow_the_open_prompt) {
    wp_battle *battle = arena(duel("Warband" BATTALION(6, 3), "Cohort" BATTALION(6, 3)), SCRIPT(1));
    wp_melee *melee = melee_of(NULL, "companies=6,frontage=3,hand=3,defence=6,command=1",
                               "companies=6,frontage=3,hand=1,defence=6,command=1");
    wp_data *odds[3] = {NULL};
    OK(wp_melee_odds(melee, 0, &odds[0], &error));
    OK(wp_battle_modify(battle, "A1", "hand", 2, WP_FOR_MELEE, &error));
    OK(ask_odds(battle, "Warband", "Cohort", NULL, &odds[1]));
    OK(wp_battle_charge(battle, "A1", "B1", 0, &error));
    OK(ask_odds(battle, "A1", "B1", NULL, &odds[2]));
    IS(odds[1], "of", "charge");
    IS(odds[2], "of", "melee");
    IS(odds[2], "reaction", "stand");
    for (int i = 2; i >= 0; i--) {
        ck_assert_double_eq(number_at(odds[i], "win[0]"), number_at(odds[0], "win[0]"));
        wp_data_free(odds[i]);
    }

    FAILS(ask_odds(battle, "A1", "B1", "reaction=shoot", NULL), WP_ERROR_ILLEGAL,
          "melee.no_missiles");
    FAILS(ask_odds(battle, "A1", "A1", NULL, NULL), WP_ERROR_ILLEGAL, "melee.same_side");
    ck_assert_int_ne(ask_odds(battle, "A1", "B1", "turn=1", NULL), WP_OK);
    SAYS("turns");
    wp_melee_free(melee);
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_unit_rallies_on_its_command_dice) {
    wp_battle *battle = arena(duel("Warband" BATTALION(6, 3), "Cohort" BATTALION(6, 3)), SCRIPT(1));
    OK(wp_battle_charge(battle, "A1", "B1", 0, &error));
    OK(reply(battle, "flee"));
    wpi_play play = wpi_battle_reading(battle);
    play.dice = SCRIPT(5, 6);
    for (int attempt = 0; attempt < 2; attempt++) {
        bool passed = false;
        ck_assert(wpi_test_to_rally(&play, 1, 6, &passed));
        ck_assert_int_eq(passed, attempt == 1);
        ck_assert_int_eq(battle->state->units[1].fled, attempt == 0);
    }
    wp_dice_free(play.dice);
    wp_battle_free(battle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_charge_with_modifiers_for_position_agrees, 0, CASES);
    tcase_add_test(tests, a_melee_under_way_agrees);
    tcase_add_loop_test(tests, an_unanswered_attack_agrees, 0, CASES);
    tcase_add_test(tests, the_odds_keep_the_hosts_modifiers_and_follow_the_open_prompt);
    tcase_add_test(tests, a_unit_rallies_on_its_command_dice);
}
