/* warprep simulate. */
#include <inttypes.h>

#include "battle.h"
#include "chances.h"
#include "cleanup.h"
#include "commands.h"
#include "fail.h"
#include "house.h"
#include "matchup.h"
#include "output.h"
#include "platform.h"
#include "players.h"
#include "scenario_options.h"
#include "trials.h"

/* Few enough that every total is exact in a double. */
static const uint64_t most_trials = 1000000000000;

static const Option simulate_options[] = {
    {"trials", "N", "How many to play.", false},
    {"first", "K", "The number of the first trial; 0 by default. --stream means the same.", false},
    {"threads", "T", "How many threads to use; by default, one for each processor.", false},
    {"a", "SPEC", "Side 0: its battalion, its tactic, or values that its army lacks.", true},
    {"b", "SPEC", "The same for side 1.", true},
    {"turns", "N",
     "Stop each melee after this many turns; or for a scenario, the turns in which trailing forces "
     "arrive.",
     false},
    {0},
};

/* What the threads read. Only one of the melee, the legions and the scenario is in use. */
typedef struct {
    Seed seed;
    Trials trials;
    const wp_rules *base_rules, *rules; /* as first read; of the present row */
    const wp_melee *melee;
    int32_t turns;
    const wp_army *armies[2]; /* as they were before the specs */
    Legions legions;
    Setup setup;
    const wp_scenario *scenario; /* of the present row */
    const wp_data *players;      /* or NULL */
} Simulation;

static wp_status simulate_melee(const void *subject, uint64_t first, uint64_t trials,
                                wp_data **counts, wp_error *error) {
    const Simulation *run = subject;
    return wp_melee_simulate(run->melee, run->turns, run->seed.bytes, run->seed.size, first, trials,
                             counts, error);
}

static wp_status simulate_legions(const void *subject, uint64_t first, uint64_t trials,
                                  wp_data **counts, wp_error *error) {
    const Simulation *run = subject;
    const Legions *legions = &run->legions;
    return wp_tactics_simulate(run->rules, legions->armies[0], legions->orders[0],
                               legions->armies[1], legions->orders[1], run->seed.bytes,
                               run->seed.size, first, trials, counts, error);
}

static wp_status simulate_scenario(const void *subject, uint64_t first, uint64_t trials,
                                   wp_data **counts, wp_error *error) {
    const Simulation *run = subject;
    return wp_scenario_simulate_with(run->scenario, run->players, run->seed.bytes, run->seed.size,
                                     first, trials, counts, error);
}

static wp_data *count_row(Study *study) {
    wp_data *result = NULL;
    Simulation *run = study->context;
    run->trials.in_all = study->trials * (double)study->sweep.row_count;
    run->rules = with_rule_options(study->arguments, run->base_rules);
    if (study->figures == melee_figures) {
        run->melee = melee_from(run->rules, study->specs);
        check_sides(run_trials(&run->trials, simulate_melee, run, &result));
    } else if (study->figures == legion_figures) {
        run->legions = legions_from(run->armies, study->specs);
        check_legions(run_trials(&run->trials, simulate_legions, run, &result), &run->setup);
    } else {
        for (int32_t side = 0; side < 2; side++)
            check(wp_scenario_set_army(run->setup.scenario, side,
                                       army_with(run->armies[side], &study->specs[side]), &problem),
                  NULL);
        check(wp_scenario_set_rules(run->setup.scenario, run->rules, &problem), NULL);
        Setup row = run->setup;
        complete_setup(&row);
        run->scenario = row.scenario;
        check_setup(run_trials(&run->trials, simulate_scenario, run, &result), &row);
    }
    set_text(result, "first", text_of("%" PRIu64, run->trials.first));
    if (run->seed.drawn)
        set_text(result, "seed_hex", run->seed.drawn);
    return result;
}

static Trials trials_option(const Arguments *arguments, const Seed *seed) {
    needed_option(arguments, "trials");
    one_option_of(arguments, "first stream");
    Trials trials = {
        .first = number_option(arguments, "first", 0, UINT64_MAX, seed->stream),
        .count = number_option(arguments, "trials", 1, most_trials, 0),
        .threads = (int)number_option(arguments, "threads", 1, MOST_THREADS,
                                      (uint64_t)platform_processors()),
        .began = platform_seconds(),
    };
    if (trials.count - 1 > UINT64_MAX - trials.first)
        misuse(arguments, "the last trial would be past the last stream, %" PRIu64, UINT64_MAX);
    return trials;
}

static void prepare_melee(const Arguments *arguments, Study *study, Simulation *run) {
    refuse_options(arguments,
                   "book army hex home factor preset scouting terrain deployment no-positions "
                   "allow area charge fight victory grade players effort",
                   "is for a scenario, not a melee");
    read_needed_specs(arguments, study->specs);
    run->base_rules = load_rules(arguments, NULL);
    name_battalions(study->specs, run->base_rules, study->names);
    study->figures = melee_figures;
    run->turns = turns_option(arguments);
}

static void prepare_armies(const Arguments *arguments, Study *study, Simulation *run) {
    read_specs(arguments, study->specs);
    run->setup = load_setup(arguments, arguments->operands.count);
    run->base_rules = with_rule_options(arguments, wp_scenario_rules(run->setup.scenario));
    bool ordered = spec_value(&study->specs[0], "tactic") || spec_value(&study->specs[1], "tactic");
    if (ordered)
        refuse_options(arguments, "turns factor allow area charge fight victory grade players",
                       "is not for a battle of legions");
    run->players = both_players(arguments, false);
    study->figures = ordered                           ? legion_figures
                     : has_rounds(run->setup.scenario) ? fought_figures
                                                       : scenario_figures;
    name_armies(&run->setup, study->names);
    if (!spec_value(&study->specs[0], "name") && !spec_value(&study->specs[1], "name"))
        call_armies(&run->setup);
    for (int32_t side = 0; side < 2; side++)
        run->armies[side] = copy_army(wp_scenario_army(run->setup.scenario, side));
}

static void run_simulate(const Arguments *arguments) {
    Simulation run = {.seed = choose_seed(arguments)};
    run.trials = trials_option(arguments, &run.seed);
    Study study = {arguments, .sweep = sweep_options(arguments), .trials = (double)run.trials.count,
                   .work_out = count_row, .context = &run};
    (arguments->operands.count == 0 ? prepare_melee : prepare_armies)(arguments, &study, &run);
    run_study(&study);
    if (one_option_of(arguments, "json csv"))
        return;
    if (study.figures == melee_figures || study.figures == legion_figures) {
        say_house_values(run.base_rules, study.figures == melee_figures ? "melee" : "legion");
    } else {
        Dice dice = {free_dice_later(seeded_dice(&run.seed)), run.seed};
        complete_setup(&run.setup);
        print_house_values(begin_battle(&run.setup, &dice, 0));
    }
    say_seed(&run.seed);
}

const Command simulate_command = {
    .name = "simulate",
    .summary = "Play many melees or whole battles, and count",
    .usage = "--a SPEC --b SPEC --trials N --seed TEXT [OPTION...]\n"
             "ARMY ARMY --a tactic=T --b tactic=T --trials N\n"
             "SCENARIO --trials N --seed TEXT [OPTION...]",
    .about =
        "Counts the outcomes of many trials. Trial k is the very battle that melee, tactics or "
        "play --auto gives with --stream k, so ranges of trials add up exactly, on any number "
        "of threads or machines. With --fight it gives each army's chance of victory. Any number "
        "in --a, --b, --rule or --grade can be a range, such as "
        "defence=4..8 or count.Archers=0..3, for a table with a row for each value.\n" ABOUT_SPECS,
    .examples = "simulate kings-of-war.json --trials 10000 --seed study\n"
                "simulate pitched-battle.json --trials 1000 --grade -3..3\n"
                "simulate romans.json goths.json --trials 100000 --seed study \\\n"
                "--a tactic=standard --b tactic=flee,speed=4..6",
    .most_operands = 2,
    .options = {simulate_options, csv_options, seed_options, hex_options, scenario_options,
                players_options, list_options, rules_options},
    .run = run_simulate,
};
