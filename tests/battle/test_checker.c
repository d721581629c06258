/* The checker must be able to fail. It is shown battles that were played under other rules than it
 * is told, and battles in which one event is forged. */
#include <stdio.h>

#include "support/checker.h"
#include "support/game.h"
#include "support/random_player.h"

enum { MOST_BATTLES = 60, MOST_EVENTS = 8000 };

static wp_army *company(const char *name) {
    return army_of(name, "Ogres; size=regiment; movement=6; melee.presence=2; count=2",
                   "Levy; size=troop; movement=4; melee.command=1; count=2",
                   "Bows; size=troop; movement=5; melee.missile=2; count=2",
                   "Horse; type=cavalry; size=troop; soldiers=5; movement=8",
                   "Hero; traits=individual,character; movement=6; leadership=8",
                   "Gun; type=war_engine; movement=2; melee.missile=3", NULL);
}

static wp_scenario *scenario_for(int n, const char *options) {
    static const char *const victories[] = {"destroy", "markers", "centre"};
    static const char *const deployments[] = {"quota", "secret", "speed", "quota"};
    char all[400];
    (void)snprintf(all, sizeof all,
                   "methods.scouting=none; methods.terrain=bids; methods.deployment=%s; "
                   "methods.rounds=table; victory=%s; table=48x40%s%s",
                   deployments[n % 4], victories[n % 3], *options ? "; " : "", options);
    return scenario_of(company("Red; commander.tactics=1"), company("Blue; commander.tactics=1"),
                       all);
}

/* A third of the answers are random, so that units flee and are caught from behind. */
static wp_battle *played(int n, const char *options) {
    uint64_t random = (uint64_t)n;
    wp_battle *battle = started(scenario_for(n, options), seeded_dice("faults", random));
    while (random_below(&random, 3) ? play_one(battle) : play_one_at_random(battle, &random))
        continue;
    return battle;
}

/* --- Other rules --- */

static const struct {
    const char *rule, *fault;
} house_rules[] = {{"rounds.count=2", "the battle ends too soon"},
                   {"rounds.count=12", "the battle goes on after its end"},
                   {"rounds.centre_gap=1", "a unit is out of its zone"},
                   {"rounds.rally_test=9", "a throw has the wrong target"},
                   {"rounds.advance_reach=130", "a move is of"},
                   {"rounds.advance_direction=120", "a move is of"},
                   {"rounds.advance_turn=120", "a move is of"},
                   {"rounds.step_back_reach=90", "a move is of"},
                   {"rounds.step_back_turn=120", "a move is of"},
                   {"rounds.double_reach=300", "a move is of no kind"},
                   {"rounds.double_direction=80", "a move is of no kind"},
                   {"rounds.double_turn=80", "a move is of no kind"},
                   {"rounds.difficult_cost=100", "a move is of"},
                   {"rounds.obstacle_cost=0", "a move is of"},
                   {"rounds.enemy_gap=0", "a move ends too near to an enemy"},
                   {"rounds.enemy_gap=4", "a flight could have ended sooner"},
                   {"rounds.charge_reach=300", "a charge is out of reach"},
                   {"rounds.charge_reach=50", "a side is not asked"},
                   {"rounds.flight_reach=50", "a flight is of the wrong length"},
                   {"rounds.range=60", "a shot is out of range"},
                   {"rounds.engine_range=3", "a side is not asked"},
                   {"rounds.shooting_share=100", "the wrong number of companies throw"},
                   {"rounds.reloading=false", "a unit shoots before it has reloaded"},
                   {"rounds.flank_hand=0", "a modifier is missing"},
                   {"rounds.rear_hand=0", "a modifier is missing"},
                   {"rounds.hill_hand=0", "a modifier is missing"},
                   {"rounds.hill_command=5", "a modifier is not earned"},
                   {"rounds.surrounding_hand=5", "a modifier is not earned"},
                   {"rounds.hindered_hand=0", "a modifier is missing"},
                   {"rounds.changing_weapons_hand=0", "a modifier is missing"},
                   {"rounds.long_range_from=1", "a modifier is not earned"},
                   {"rounds.long_range_defence=0", "a modifier is missing"},
                   {"rounds.cover_reach=12", "a modifier is not earned"},
                   {"rounds.cover_defence=0", "a modifier is missing"},
                   {"rounds.bogged_defence=0", "a modifier is missing"},
                   {"terrain.hill.hides=false", "a target is out of sight"},
                   {"terrain.rocks.class=hill", "a unit moves through something"},
                   {"victory.least_lead=90", "the result is wrong"},
                   {"victory.fleeing_share=0", "a score is wrong"},
                   {"victory.marker_reach=9", "a score is wrong"},
                   {"victory.centre_reach=3", "a score is wrong"},
                   {"victory.broken_share=10", "the battle ends too soon"},
                   {"markers.count=1", "markers are missing"},
                   {"markers.apart=2", "a marker is too near to something"},
                   {"markers.apart=30", "a marker had room"},
                   {"quota.zone_depth=18", "a unit is out of its zone"},
                   {"bids.square=16", "a piece is out of its square"}};

static bool names(const char *fault, const char *words) {
    return fault && strncmp(fault, words, strlen(words)) == 0;
}

/* It also shows that the library and the checker both read the rule. */
START_TEST(it_accepts_a_house_rule_only_if_it_is_told) {
    char option[80];
    (void)snprintf(option, sizeof option, "rules.%s", house_rules[_i].rule);
    bool found = false;
    for (int n = 0; n < MOST_BATTLES && !found; n++) {
        wp_battle *battle = played(n, option);
        wp_scenario *told = scenario_for(n, option);
        wp_scenario *untold = scenario_for(n, "");
        const char *fault = find_fault(told, battle);
        ck_assert_msg(!fault, "under %s, battle %d: %s", option, n, fault);
        found = names(find_fault(untold, battle), house_rules[_i].fault);
        wp_scenario_free(told);
        wp_scenario_free(untold);
        wp_battle_free(battle);
    }
    ck_assert_msg(found, "%s goes unnoticed", option);
}
END_TEST

/* --- Forged events --- */

/* `changes` are values as for tree_of(), where a number is added; or "never", or "twice". */
static const struct {
    const char *type, *kind, *changes, *fault;
} forgeries[] = {
    {"piece_placed", NULL, "x=100", "a piece is off the table"},
    {"unit_placed", NULL, "y=15", "a unit is out of its zone"},
    {"unit_placed", NULL, "x=2", "a unit stands on something"},
    {"marker_placed", NULL, "side=1", "a marker is out of turn"},
    {"turn", NULL, "twice", "a side takes a turn out of order"},
    {"passed", NULL, "never", "a side is not asked"},
    {"unit_moved", "advance", "twice", "a move starts elsewhere"},
    {"unit_moved", "advance", "kind=double", "a move is of another kind"},
    {"unit_moved", "advance", "x=1; to.x=1", "a move ends badly"},
    {"unit_moved", "charge", "x=0.1; to.x=0.1", "a charger is not in contact"},
    {"unit_moved", "charge", "facing=180; to.facing=180", "a charge is on the wrong face"},
    {"unit_moved", "charge", "enemy=B7", "a target is not in front"},
    {"unit_moved", "charge", "never", "a melee begins with no charge"},
    {"unit_moved", "flight", "never", "a unit fails to flee or to rally"},
    {"unit_moved", "flight", "facing=5; to.facing=5", "a unit does not flee away"},
    {"unit_moved", "rally", "facing=5; to.facing=5", "a rally is not a turn about"},
    {"presence_test", NULL, "never", "a Presence test is out of place"},
    {"reaction", NULL, "reaction=shoot", "a unit may not shoot at its charger"},
    {"unanswered_attack", NULL, "twice", "a unit may not shoot"},
    {"unanswered_attack", NULL, "target=B1", "a unit may not be shot at"},
    {"unanswered_attack", NULL, "target=B7", "a target is not in front"},
    {"melee_turn", NULL, "twice", "a melee is fought out of turn"},
    {"melee_turn", NULL, "unanswered=true", "a unit fights the wrong enemy"},
    {"melee_losses", NULL, "companies=1", "losses do not follow from the tests"},
    {"melee_ended", NULL, "never", "a melee is not fought"},
    {"round_ended", NULL, "losses[0]=1", "a round's losses are wrong"},
    {"result", NULL, "reason=host", "the result is wrong"},
    {"result", NULL, "never", "there is no result"}};

/* For wp_data_free(). */
static wp_data *altered(const wp_data *event, const char *changes) {
    wp_data *forged = tree_of("");
    for (size_t i = 0; i < wp_data_count(event, NULL); i++)
        OK(wp_data_set(forged, wp_data_key(event, i), wp_data_at(event, i), &error));
    while (strchr(changes, '=')) {
        char path[32];
        char value[32];
        char *end = NULL;
        take_part(&changes, "=", path, sizeof path);
        take_part(&changes, ";", value, sizeof value);
        double added = strtod(value, &end);
        if (!*end)
            OK(wp_data_set_number(forged, path, wp_data_number(event, path, 0) + added, &error));
        else if (strcmp(value, "true") == 0)
            OK(wp_data_set_flag(forged, path, 1, &error));
        else
            OK(wp_data_set_text(forged, path, value, &error));
    }
    return forged;
}

static const char *fault_with(const wp_scenario *scenario, const wp_battle *battle,
                              const wp_data *original, const char *changes) {
    static const wp_data *events[MOST_EVENTS];
    wp_data *forged = altered(original, changes);
    wp_data *view = view_of(battle, WP_REFEREE);
    size_t count = 0;
    ck_assert_uint_lt(wp_battle_event_count(battle, WP_REFEREE), MOST_EVENTS);
    for (size_t i = 0; i < wp_battle_event_count(battle, WP_REFEREE); i++) {
        const wp_data *event = wp_battle_event(battle, WP_REFEREE, i);
        if (event != original || strcmp(changes, "twice") == 0)
            events[count++] = event;
        if (event == original && strcmp(changes, "never") != 0)
            events[count++] = forged;
    }
    const char *fault = find_fault_in(scenario, events, count, view);
    wp_data_free(view);
    wp_data_free(forged);
    return fault;
}

START_TEST(it_finds_a_forged_event) {
    bool found = false;
    for (int n = 0; n < MOST_BATTLES && !found; n++) {
        wp_battle *battle = played(n, "");
        wp_scenario *scenario = scenario_for(n, "");
        const wp_data *event = NULL;
        ck_assert_ptr_null(find_fault(scenario, battle));
        for (int i = 0; !found && (event = event_of(battle, forgeries[_i].type, i)); i++) {
            const char *kind = wp_data_text(event, "kind");
            if (!forgeries[_i].kind || (kind && strcmp(kind, forgeries[_i].kind) == 0))
                found = names(fault_with(scenario, battle, event, forgeries[_i].changes),
                              forgeries[_i].fault);
        }
        wp_scenario_free(scenario);
        wp_battle_free(battle);
    }
    ck_assert_msg(found, "\"%s\" is never found", forgeries[_i].fault);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, it_accepts_a_house_rule_only_if_it_is_told, 0,
                        (int)COUNT(house_rules));
    tcase_add_loop_test(tests, it_finds_a_forged_event, 0, (int)COUNT(forgeries));
}
