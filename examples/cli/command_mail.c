/* warprep delegate, concede and undo: the moves that can be made whoever's turn it is. */
#include "battle.h"
#include "commands.h"
#include "fail.h"
#include "mail.h"
#include "players.h"

static void run_delegate(const Arguments *arguments) {
    int32_t side = side_option(arguments);
    int32_t stages = parse_stages(arguments, arguments->operands.items[1]);
    const wp_data *player = one_player(arguments);
    Move move = begin_move(arguments, side);
    check(delegate_to(move.battle, side, stages, player), move.path);
    end_move(&move);
}

const Command delegate_command = {
    .name = "delegate",
    .summary = "Let the suggestions play some stages for a side",
    .usage = "RECORD STAGE,... --side 0|1",
    .about = "Takes the suggestion for each of a side's decisions in some stages, such as terrain "
             "or melee; or in all; or in none, to take them back. "
             "The side's orders still come first, and it still rolls its own real dice.",
    .examples = "delegate game.json terrain,melee --side 1\n"
                "delegate game.json rounds --side 1 --player strong",
    .least_operands = 2,
    .most_operands = 2,
    .options = {side_options, player_options},
    .run = run_delegate,
};

static void run_concede(const Arguments *arguments) {
    Move move = begin_move(arguments, side_option(arguments));
    check(wp_battle_concede(move.battle, move.viewer, &problem), move.path);
    end_move(&move);
}

const Command concede_command = {
    .name = "concede",
    .summary = "Give up for a side",
    .usage = "RECORD --side 0|1",
    .about = "Ends the battle, and records that this side gave it up.",
    .examples = "concede game.json --side 1",
    .least_operands = 1,
    .most_operands = 1,
    .options = {side_options},
    .run = run_concede,
};

static const Option undo_options[] = {
    {"prompt", "N", "The prompt whose answer --side takes back, so that no undo is used twice.",
     false},
    {"force", "DICE",
     "As the referee, undo whatever followed. The dice that are taken back are used again (same) "
     "or thrown away (fresh); or a handful of real dice is entered again (correct).",
     false},
    {"count", "N", "How many answers, or handfuls, --force goes back; 1 by default.", false},
    {"at", "N",
     "The same safeguard for --force: the number that a public \"warprep show\" gives for --since.",
     false},
    {0},
};

static void run_undo(const Arguments *arguments) {
    static const int32_t modes[] = {WP_UNDO_SAME_DICE, WP_UNDO_FRESH_DICE, WP_UNDO_CORRECT_DICE};
    if (!one_option_of(arguments, "side force"))
        misuse(arguments, "undo needs --side, or the referee's --force");
    one_option_of(arguments, "side count");
    one_option_of(arguments, "side at");
    one_option_of(arguments, "force prompt");
    if (given(arguments, "side")) {
        int32_t named = (int32_t)number_option(arguments, "prompt", 1, INT32_MAX, 0);
        Move move = begin_move(arguments, side_option(arguments));
        if (named > 0 && named != last_prompt_answered(move.battle, move.viewer))
            fail("%s: side %d's answer to prompt %d is not the last that stands, so nothing is "
                 "taken back",
                 move.path, (int)move.viewer, (int)named);
        check(wp_battle_undo(move.battle, move.viewer, &problem), move.path);
        end_move(&move);
        return;
    }
    int32_t count = (int32_t)number_option(arguments, "count", 1, INT32_MAX, 1);
    int32_t mode =
        modes[choose_word(arguments, "--force", option(arguments, "force"), "same fresh correct")];
    size_t at = (size_t)number_option(arguments, "at", 0, INT32_MAX, 0);
    Move move = begin_move(arguments, WP_SPECTATOR);
    if (given(arguments, "at") && at != move.told)
        fail("%s: the game is at event %d, not %d, so nothing is taken back", move.path,
             (int)move.told, (int)at);
    check(wp_battle_force_undo(move.battle, count, mode, &problem), move.path);
    end_move(&move);
}

const Command undo_command = {
    .name = "undo",
    .summary = "Take back an answer",
    .usage = "RECORD --side 0|1 [--prompt N]\n"
             "RECORD --force same|fresh|correct [--count N] [--at N]",
    .about = "A side can take back its last answer, unless a roll, a reveal or anyone else's move "
             "came after it. The referee can force an undo further. Both sides are told of either.",
    .examples = "undo game.json --side 0 --prompt 3\n"
                "undo game.json --force same --count 2",
    .least_operands = 1,
    .most_operands = 1,
    .options = {side_options, undo_options},
    .run = run_undo,
};
