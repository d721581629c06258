/* warprep tactics. */
#include "battle.h"
#include "cleanup.h"
#include "commands.h"
#include "data.h"
#include "fail.h"
#include "house.h"
#include "matchup.h"
#include "names.h"
#include "output.h"
#include "report.h"
#include "table.h"

static const Option tactics_options[] = {
    {"a", "tactic=T,...", "Side 0's order and, unless its army has them, speed and morale.", true},
    {"b", "tactic=T,...", "The same for side 1.", true},
    {0},
};

static void print_plan(const wp_data *plan, const Legions *legions) {
    static const struct {
        const char *key, *label, *unit;
    } rows[] = {{"tactic", "In effect", ""},           {"attack", "Attack", "%"},
                {"defence", "Defence", "%"},           {"retreat_losses", "Retreat losses", "%"},
                {"leader_risk", "Leaders' risk", "%"}, {"influence", "Influence", ""}};
    for (size_t i = 0; i < wp_data_count(plan, "reasons"); i++)
        say("%s", text_at(item_at(plan, "reasons", i), NULL));
    Table *table = table_new("lrr");
    cells(table, "");
    for (int side = 0; side < 2; side++)
        cell(table, "%s", text_at(army_data(legions->armies[side]), "name"));
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        cell(table, "%s", rows[i].label);
        for (size_t side = 0; side < 2; side++)
            cell(table, "%s%s", spaced(shown(item_at(plan, "sides", side), rows[i].key)),
                 rows[i].unit);
    }
    gap();
    table_print(table);
    if (!is_true(plan, "battle"))
        return;
    gap();
    say("Phases: %s.", spaced(shown(plan, "phases")));
}

static void plan_only(const Arguments *arguments, const wp_rules *rules, const Legions *legions) {
    wp_data *plan = NULL;
    check_legions(wp_tactics_plan(rules, legions->armies[0], legions->orders[0], legions->armies[1],
                                  legions->orders[1], &plan, &problem),
                  &(Setup){0});
    free_data_later(plan);
    if (given(arguments, "json"))
        print_data(plan);
    else
        print_plan(plan, legions);
}

/* A battle with the same orders and dice tells the story of a fight. */
static void tell_fight(const wp_rules *rules, const Legions *legions, const wp_data *result,
                       const Dice *dice) {
    Setup setup = {.scenario = new_scenario("fall-of-rome")};
    check(wp_scenario_set_rules(setup.scenario, rules, &problem), NULL);
    for (int32_t side = 0; side < 2; side++)
        check(wp_scenario_set_army(setup.scenario, side, legions->armies[side], &problem), NULL);
    wp_battle *battle = NULL;
    check_legions(wp_battle_new(setup.scenario, dice->dice, &battle, &problem), &setup);
    check_sides(wp_battle_start(free_battle_later(battle), WP_STAGE_ALL, &problem));
    for (int32_t side = 0; side < 2; side++)
        pick_for(battle, side, text_at(item_at(result, "plan.sides", (size_t)side), "order"));
    print_events(battle, WP_SPECTATOR, 0, true);
    print_house_values(battle);
    print_position(view_of(battle, WP_SPECTATOR));
    say_seed(&dice->seed);
}

static void fight(const Arguments *arguments, const wp_rules *rules, const Legions *legions,
                  const Setup *files) {
    Dice dice = choose_dice(arguments);
    wp_data *result = NULL;
    wp_status status =
        wp_tactics_fight(rules, legions->armies[0], legions->orders[0], legions->armies[1],
                         legions->orders[1], dice.dice, &result, &problem);
    check_legions(status, files);
    free_data_later(result);
    warn_of_spare_dice(&dice);
    if (given(arguments, "json")) {
        print_with_seed(result, &dice.seed);
        return;
    }
    Dice again = same_dice(arguments, &dice);
    tell_fight(rules, legions, result, &again);
}

static void run_tactics(const Arguments *arguments) {
    static const char *const nameless[] = {"Side A", "Side B"};
    size_t files = arguments->operands.count;
    if (files == 1)
        misuse(arguments, "give two armies to fight, or none for the plan alone");
    Spec specs[2];
    read_needed_specs(arguments, specs);
    const wp_rules *rules = load_rules(arguments, NULL);
    const wp_army *armies[2];
    Setup setup = {0};
    for (int side = 0; side < 2; side++) {
        setup.army_files[side] = files ? arguments->operands.items[side] : NULL;
        armies[side] = files ? load_side(&setup, arguments, side) : new_army(nameless[side], NULL);
    }
    Legions legions = legions_from(armies, specs);
    call_by_files(legions.armies, setup.army_files);
    if (files)
        fight(arguments, rules, &legions, &setup);
    else
        plan_only(arguments, rules, &legions);
}

const Command tactics_command = {
    .name = "tactics",
    .summary = "Work out two legions' tactics, and fight their battle",
    .usage = "--a tactic=T,speed=N --b tactic=T,speed=N\n"
             "ARMY ARMY --a tactic=T --b tactic=T [--seed TEXT]",
    .about =
        "Gives the plan that two orders come to, which needs no dice. With two armies, it "
        "fights the battle too.\n"
        "A tactic is standard, frontal_assault, probing_attack, stand_and_defend, "
        "counter_attack, organized_withdrawal, ensnare or flee; or entrench, which needs a morale. "
        "The referee can give missed_turn, which needs one too, or no_order.",
    .examples = "tactics --a tactic=flee,speed=4 --b tactic=standard,speed=3\n"
                "tactics romans.json goths.json --a tactic=ensnare --b tactic=standard",
    .most_operands = 2,
    .options = {tactics_options, seed_options, script_options, list_options, rules_options},
    .run = run_tactics,
};
