/* warprep play and warprep replay. */
#include "battle.h"
#include "cleanup.h"
#include "commands.h"
#include "data.h"
#include "fail.h"
#include "files.h"
#include "house.h"
#include "output.h"
#include "players.h"
#include "protect.h"
#include "report.h"
#include "round_map.h"
#include "scenario_options.h"
#include "session.h"

static const Option play_options[] = {
    {"auto", NULL, "Take the suggestion for every decision, and ask nothing.", false},
    {"record", "FILE", "Save the battle here, after every move.", false},
    {"resume", NULL, "Go on with the battle in a record, and save it there again.", false},
    {0},
};

static void check_resuming(const Arguments *arguments) {
    refuse_options(
        arguments,
        "book army rules rule hex home factor a b preset scouting terrain deployment no-positions "
        "allow area charge turns fight victory grade "
        "seed seed-hex stream dice physical fair",
        "cannot be used with --resume: the record fixes that");
    if (arguments->operands.count != 1)
        misuse(arguments, "--resume takes one record");
}

static void warn_if_idle(const wp_battle *battle) {
    const wp_data *view = view_of(battle, WP_SPECTATOR);
    for (size_t i = 0; i < wp_data_count(view, "methods"); i++) {
        if (!text_is(item_at(view, "methods", i), NULL, "none"))
            return;
    }
    if (wp_data_count(view, "melee.last") + wp_data_count(view, "to_come") == 0 &&
        !wp_battle_prompt(battle, WP_REFEREE) && !has_number(view, "conceded"))
        give_warning("nothing was fought, since no charge was declared: add one with --charge "
                     "CHARGER,TARGET, such as --charge A1,B1");
}

static void print_ending(const wp_battle *battle, int32_t viewer) {
    const wp_data *view = view_of(battle, viewer);
    print_house_values(battle);
    print_position(view);
    if (wp_battle_prompt(battle, WP_REFEREE) || wp_data_text(view, "result.reason"))
        print_status(view);
}

static void print_report(const Arguments *arguments, const wp_battle *battle, int32_t viewer) {
    print_title(view_of(battle, viewer));
    print_events(battle, viewer, 0, given(arguments, "every-die"));
    print_ending(battle, viewer);
}

/* The record is committed once the report is out. */
static void play_unasked(const Game *game, const Setup *setup) {
    check_setup(play_automatically(game->battle), setup);
    if (game->record)
        stage_record(game->battle, game->lock, game->record);
    if (game->map)
        save_map(view_of(game->battle, WP_REFEREE), game->map);
}

static void run_play(const Arguments *arguments) {
    bool json = given(arguments, "json"), resume = given(arguments, "resume");
    bool automatic = given(arguments, "auto");
    const char *first = arguments->operands.items[0];
    Game game = {.record = option(arguments, "record"),
                 .map = option(arguments, "map"),
                 .players = both_players(arguments, true),
                 .every_die = given(arguments, "every-die")};
    if (resume) {
        check_resuming(arguments);
        protect(first, game.map);
        game.record = game.record ? game.record : first;
    }
    protect(game.record, game.map);
    Dice dice = resume ? (Dice){0} : choose_dice(arguments);
    Setup setup = resume ? (Setup){.source = first}
                         : setup_for_play(arguments, arguments->operands.count, game.record);
    protect_from_map(arguments);
    game.lock = game.record ? lock_file(game.record) : NULL;
    game.battle = resume ? load_record(first) : begin_battle(&setup, &dice, WP_STAGE_ALL);
    if (game.record && !(resume && platform_same_file(first, game.record)))
        protect_from_record(arguments, game.lock, game.record, game.battle);
    if (resume)
        check(assign_players(arguments, game.battle), "--players");

    if (automatic) {
        play_unasked(&game, &setup);
    } else {
        output_to(json ? stderr : stdout);
        print_title(view_of(game.battle, WP_SPECTATOR));
        run_session(&game);
    }
    bool over = !wp_battle_prompt(game.battle, WP_REFEREE);
    if (over && dice.dice)
        warn_of_spare_dice(&dice);
    if (json)
        print_data(view_of(game.battle, WP_REFEREE));
    else if (automatic)
        print_report(arguments, game.battle, WP_REFEREE);
    else
        print_ending(game.battle, WP_SPECTATOR);
    if (over && !json)
        say_seed(&dice.seed);
    if (!resume)
        warn_if_idle(game.battle);
    if (automatic && game.record)
        commit_file(game.lock, game.record);
}

const Command play_command = {
    .name = "play",
    .summary = "Play a scenario, at the terminal or automatically",
    .usage = "SCENARIO [OPTION...]\n"
             "ARMY ARMY --hex HEX [OPTION...]\n"
             "RECORD --resume [--auto]",
    .about = "Plays every stage of a scenario, and reports each roll and what came of it. Two army "
             "lists will do for a scenario, and are played as kings-of-war unless you say "
             "otherwise. In ages-of-conflict nothing is fought until --charge declares it.\n"
             "With --fight the armies then move, charge and shoot for six rounds, by rules of our "
             "own, and one wins.\n"
             "Two people take turns at the keyboard, and Enter takes the suggestion; or --players "
             "human,strong gives one side to the computer. With --json "
             "the questions go to standard error, and the final state to standard output.",
    .examples = "play kings-of-war.json --auto --seed heather --map table.svg\n"
                "play dwarfs.ros goblins.csv --hex moorland --fight --auto\n"
                "play pitched-battle.json --players human,strong\n"
                "play kings-of-war.json --no-positions --physical --record game.json\n"
                "play celts.json romans.json --preset ages-of-conflict --charge A1,B3",
    .least_operands = 1,
    .most_operands = 2,
    .options = {play_options, players_options, report_options, map_options, seed_options,
                script_options, real_dice_options, hex_options, army_pair_options, scenario_options,
                turns_options, list_options, rules_options},
    .run = run_play,
};

static void run_replay(const Arguments *arguments) {
    int32_t viewer = viewer_option(arguments, WP_REFEREE);
    const char *record = arguments->operands.items[0];
    protect(record, option(arguments, "map"));
    const wp_battle *battle = load_record(record);
    protect_from_map(arguments);
    save_record_map(arguments, battle, viewer);
    if (given(arguments, "json"))
        print_data(view_of(battle, viewer));
    else
        print_report(arguments, battle, viewer);
}

const Command replay_command = {
    .name = "replay",
    .summary = "Check a record, and report its battle",
    .usage = "RECORD [--view 0|1] [--map FILE.svg [--round N]]",
    .about = "Plays a record again under the rules that it holds, checking every answer and every "
             "die, and prints the battle as the referee knows it, secrets and all.",
    .examples = "replay game.json\n"
                "replay game.json --view 1 --map goblins.svg\n"
                "replay game.json --round 3 --map third.svg",
    .least_operands = 1,
    .most_operands = 1,
    .options = {view_options, report_options, map_options, round_options},
    .run = run_replay,
};
