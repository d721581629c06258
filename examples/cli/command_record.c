/* warprep start, show and verify: making a record for a game by mail, and reading it. */
#include "battle.h"
#include "cleanup.h"
#include "commands.h"
#include "data.h"
#include "fail.h"
#include "files.h"
#include "house.h"
#include "mail.h"
#include "output.h"
#include "players.h"
#include "protect.h"
#include "report.h"
#include "round_map.h"
#include "scenario_options.h"
#include "table.h"

static const Option start_options[] = {
    {"record", "FILE", "The record to make.", false},
    {"replace", NULL, "Write over a file that is already there.", false},
    {"stages", "LIST", "Start only these stages, or none; \"warprep host\" starts the rest.",
     false},
    {0},
};

static void run_start(const Arguments *arguments) {
    Move move = {arguments, needed_option(arguments, "record"), .viewer = WP_SPECTATOR};
    const char *list = option(arguments, "stages");
    int32_t stages = list ? parse_stages(arguments, list) : WP_STAGE_ALL;
    Dice dice = choose_dice(arguments);
    Setup setup = setup_for_play(arguments, arguments->operands.count, move.path);
    move.battle = begin_battle(&setup, &dice, stages);
    move.lock = lock_file(move.path);
    if (platform_exists(move.path) && !given(arguments, "replace"))
        fail("%s: it is there already, and may be a game in play; --replace writes over it",
             move.path);
    protect_output(move.lock, move.path);
    stage_record(move.battle, move.lock, move.path);
    if (!given(arguments, "json")) {
        print_title(view_of(move.battle, WP_SPECTATOR));
        print_house_rules(move.battle);
    }
    print_letter(&move, false);
    commit_file(move.lock, move.path);
}

const Command start_command = {
    .name = "start",
    .summary = "Begin a game in a new record",
    .usage = "SCENARIO --record FILE [--fair | --physical | --seed TEXT]\n"
             "ARMY ARMY --hex HEX --record FILE [OPTION...]",
    .about = "Begins a battle, plays it up to its first question, and saves it. What is printed is "
             "public. The record is not: it holds the seed and both sides' secrets, so keep it "
             "from the players until the end.\n"
             "With --fair, send both players the commitment before they send their phrases.",
    .examples = "start age-of-magic.json --record game.json --fair",
    .least_operands = 1,
    .most_operands = 2,
    .options = {start_options, players_options, seed_options, real_dice_options, hex_options,
                army_pair_options, scenario_options, turns_options, list_options, rules_options},
    .run = run_start,
};

static const Option show_options[] = {
    {"side", "0|1", "Write for this side: the same as --view.", false},
    {"since", "N", "Leave out the first N events, which an earlier letter told.", false},
    {"unit", "UNIT", "Print only this unit, with all its values.", false},
    {0},
};

static void run_show(const Arguments *arguments) {
    one_option_of(arguments, "side view");
    one_option_of(arguments, "unit since");
    one_player(arguments); /* to refuse a wrong one before anything is printed */
    Move move = {
        .arguments = arguments,
        .path = arguments->operands.items[0],
        .viewer = given(arguments, "side") ? side_option(arguments)
                                           : viewer_option(arguments, WP_SPECTATOR),
        .told = (size_t)number_option(arguments, "since", 0, INT32_MAX, 0),
    };
    protect(move.path, option(arguments, "map"));
    move.battle = load_record(move.path);
    protect_from_map(arguments);
    save_record_map(arguments, move.battle, move.viewer);
    if (given(arguments, "unit")) {
        const wp_data *unit = unit_of(move.battle, move.viewer, option(arguments, "unit"));
        (given(arguments, "json") ? print_data : print_unit)(unit);
        return;
    }
    print_letter(&move, true);
    offer_undo(&move);
}

const Command show_command = {
    .name = "show",
    .summary = "Write a side's letter: the events, the table and its question",
    .usage = "RECORD [--side 0|1] [--since N] [--map FILE.svg]\n"
             "RECORD --unit UNIT [--side 0|1]",
    .about = "Prints all that one party may know, and the prompt that it must answer. Without "
             "--side or --view, it prints only what is public.",
    .examples = "show game.json --side 1 --map letter.svg > letter.txt",
    .least_operands = 1,
    .most_operands = 1,
    .options = {show_options, view_options, player_options, report_options, map_options,
                round_options},
    .run = run_show,
};

static const Option verify_options[] = {
    {"commitment", "HEX", "The commitment that the host published before the game.", false},
    {0},
};

static void run_verify(const Arguments *arguments) {
    const char *commitment = option(arguments, "commitment");
    File file = read_file(arguments->operands.items[0], "record_bytes");
    wp_data *report = NULL;
    check(wp_record_verify(file.bytes, file.size, commitment, &report, &problem), file.name);
    free_data_later(report);
    if (!commitment)
        give_warning("without --commitment, this shows only that the record agrees with itself");
    if (given(arguments, "json")) {
        print_data(report);
        return;
    }
    say("The record matches %s commitment. Its %s legal, and its %s from the seed.",
        commitment ? "the" : "its own", counted(number_at(report, "steps"), "step is", "steps are"),
        counted(number_at(report, "dice"), "die comes", "dice come"));
    Table *table = table_new("ll");
    cell(table, "Commitment");
    cell(table, "%s", text_at(report, "commitment"));
    for (int32_t side = 0; side < 2; side++) {
        cell(table, "Side %d's phrase", (int)side);
        cell(table, "%s", shown_for(report, "phrases", side));
    }
    cell(table, "Seed");
    cell(table, "%s", text_at(report, "seed_hex"));
    cell(table, "Undos forced by the referee");
    cell(table, "%s", shown(report, "forced_undos"));
    cell(table, "Answers given by the referee");
    cell(table, "%s", shown(report, "referee_answers"));
    table_print(table);
    wp_battle *battle = NULL;
    check(wp_battle_load(file.bytes, file.size, NULL, &battle, &problem), file.name);
    print_house_rules(free_battle_later(battle));
    say("See that your phrase is the one that you sent, and that \"warprep replay --view SIDE\" "
        "agrees with your letters.");
}

const Command verify_command = {
    .name = "verify",
    .summary = "Check that a game's fair dice were fair",
    .usage = "RECORD [--commitment HEX]",
    .about = "Checks that the host's secret, the armies and the rules are those of the commitment, "
             "and that every die comes from that secret and the two phrases.\n"
             "It shows that the host did not choose the dice. It cannot show that the host did not "
             "look at them.",
    .examples = "verify game.json --commitment \"$(cat commitment.txt)\"",
    .least_operands = 1,
    .most_operands = 1,
    .options = {verify_options},
    .run = run_verify,
};
