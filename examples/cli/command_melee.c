/* warprep melee. */
#include <string.h>

#include "battle.h"
#include "cleanup.h"
#include "commands.h"
#include "data.h"
#include "fail.h"
#include "house.h"
#include "matchup.h"
#include "output.h"
#include "report.h"
#include "session.h"

/* The plain call gives the result, and a battle of two one-unit armies on the same dice tells the
 * story. */
typedef struct {
    const wp_rules *rules;
    Spec specs[2];
    const char *names[2];
    int32_t turns;
} Fight;

static const char *const unit_ids[] = {"A1", "B1"};

static wp_army *army_of_one(const Fight *fight, int side) {
    const Spec *spec = &fight->specs[side];
    wp_army *army = new_army(fight->names[side], spec->option);
    check(wp_army_add_unit(army, fight->names[side], NULL, &problem), spec->option);
    for (size_t i = 0; i < spec->count; i++) {
        const Setting *setting = &spec->settings[i];
        if (strchr(setting->key, '.') || strcmp(setting->key, "reaction") == 0 ||
            strcmp(setting->key, "retreat_blocked") == 0)
            continue;
        check(wp_army_set_number(army, 0, text_of("melee.%s", setting->key),
                                 setting_number(spec, setting), &problem),
              spec->option);
    }
    return army;
}

static void apply_modifiers(wp_battle *battle, const Spec *spec, const char *unit) {
    for (size_t i = 0; i < spec->count; i++) {
        const Setting *setting = &spec->settings[i];
        const char *dot = strchr(setting->key, '.');
        int32_t duration = starts_word("modifier", setting->key) ? WP_FOR_MELEE : WP_FOR_TURN;
        if (dot)
            check(wp_battle_modify(battle, unit, dot + 1, setting_number(spec, setting), duration,
                                   &problem),
                  spec->option);
    }
}

static wp_battle *begin_fight(const Fight *fight, const Dice *dice) {
    Setup setup = {.scenario = new_scenario("ages-of-conflict")};
    check(wp_scenario_set_rules(setup.scenario, fight->rules, &problem), NULL);
    for (int32_t side = 0; side < 2; side++)
        check(wp_scenario_set_army(setup.scenario, side, army_of_one(fight, side), &problem), NULL);
    int32_t flags = is_blocked(&fight->specs[1]) ? WP_CHARGE_RETREAT_BLOCKED : 0;
    check(wp_scenario_add_melee(setup.scenario, unit_ids[0], unit_ids[1], fight->turns, flags,
                                &problem),
          NULL);

    wp_battle *battle = begin_battle(&setup, dice, 0);
    for (int side = 0; side < 2; side++)
        apply_modifiers(battle, &fight->specs[side], unit_ids[side]);
    check(wp_battle_start(battle, WP_STAGE_ALL, &problem), NULL);
    return battle;
}

static void print_outcome(const Fight *fight, const wp_data *result) {
    heading("After %s", counted(number_at(result, "turns"), "turn", "turns"));
    for (int32_t side = 0; side < 2; side++)
        say("  %s: %s left, of %s.", fight->names[side],
            counted(number_at(item_at(result, "companies", (size_t)side), NULL), "company",
                    "companies"),
            spec_value(&fight->specs[side], "companies"));
    say_house_values(fight->rules, "melee");
}

static void fight_at_the_table(const Arguments *arguments, const Fight *fight, const Dice *dice) {
    static const char *const keys[] = {"companies", "turns", "fled", "winner", "outcome"};
    Game game = {begin_fight(fight, dice), .reaction = spec_value(&fight->specs[1], "reaction")};
    output_to(given(arguments, "json") ? stderr : stdout);
    run_session(&game);
    const wp_data *view = view_of(game.battle, WP_SPECTATOR);
    if (wp_battle_prompt(game.battle, WP_REFEREE) || has_number(view, "conceded"))
        fail("the melee was stopped before its end");
    wp_data *result = new_data(WP_DATA_OBJECT);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        set_data(result, keys[i], wp_data_get(wp_data_get(view, "melee.last"), keys[i]));
    if (given(arguments, "json"))
        print_data(result);
    else
        print_outcome(fight, result);
}

static void run_melee(const Arguments *arguments) {
    Fight fight = {.turns = turns_option(arguments)};
    read_needed_specs(arguments, fight.specs);
    Dice dice = choose_dice(arguments);
    fight.rules = load_rules(arguments, NULL);
    name_battalions(fight.specs, fight.rules, fight.names);
    const wp_melee *melee = melee_from(fight.rules, fight.specs);
    bool real = given(arguments, "physical");
    /* With real dice this is only a trial, which finds any fault before the players roll. */
    wp_dice *rolled = real ? free_dice_later(seeded_dice(&(Seed){.bytes = ""})) : dice.dice;
    wp_data *result = NULL;
    check_sides(wp_melee_fight(melee, fight.turns, rolled, &result, &problem));
    free_data_later(result);
    if (real) {
        fight_at_the_table(arguments, &fight, &dice);
        return;
    }
    warn_of_spare_dice(&dice);
    if (given(arguments, "json")) {
        print_with_seed(result, &dice.seed);
        return;
    }
    Dice again = same_dice(arguments, &dice);
    wp_battle *battle = begin_fight(&fight, &again);
    const char *reaction = spec_value(&fight.specs[1], "reaction");
    if (text_is(wp_battle_prompt(battle, 1), "question", "reaction"))
        pick_for(battle, 1, reaction ? reaction : "stand");
    check(play_automatically(battle), NULL);
    print_events(battle, WP_SPECTATOR, 0, true);
    print_outcome(&fight, result);
    say_seed(&dice.seed);
}

static const Option melee_options[] = {
    {"physical", NULL,
     "The players roll real dice, enter what they show, and make their own choices.", false},
    {0},
};

const Command melee_command = {
    .name = "melee",
    .summary = "Fight a melee between two battalions",
    .usage = "--a SPEC --b SPEC [--turns N] [OPTION...]",
    .about = "Fights a charge and the turns that follow, and tells every roll.\n" ABOUT_SPECS,
    .examples = "melee --a companies=6,hand=3,defence=5,command=2,presence=1 \\\n"
                "--b companies=6,frontage=3,hand=3,defence=6,command=2\n"
                "melee --a army=celts.json,unit=Warband \\\n"
                "--b army=romans.json,unit=Auxilia,reaction=shoot",
    .options = {battalion_options, seed_options, script_options, melee_options, rules_options},
    .run = run_melee,
};
