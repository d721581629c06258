/* warprep steps and warprep append: keeping a second copy of a record up to date. */
#include "cleanup.h"
#include "commands.h"
#include "data.h"
#include "fail.h"
#include "files.h"
#include "mail.h"

static const Option steps_options[] = {
    {"after", "N", "Leave out the first N steps, which the other copy has.", false},
    {0},
};

static void run_steps(const Arguments *arguments) {
    const char *path = arguments->operands.items[0];
    size_t known = (size_t)number_option(arguments, "after", 0, INT32_MAX, 0);
    wp_data *steps = NULL;
    check(wp_battle_steps(load_record(path), known, &steps, &problem), path);
    print_data(free_data_later(steps));
}

const Command steps_command = {
    .name = "steps",
    .summary = "Print a record's later steps, for another copy of it",
    .usage = "RECORD [--after N]",
    .about = "Prints a JSON list of the record's steps, each with its number and a check, for "
             "\"warprep append\". They are as secret as the record.",
    .examples = "steps game.json --after 40 > new.json",
    .least_operands = 1,
    .most_operands = 1,
    .options = {steps_options},
    .run = run_steps,
};

static void run_append(const Arguments *arguments) {
    const char *path = arguments->operands.items[1];
    const wp_data *steps = read_json_file(path);
    check(wp_data_check(steps, NULL, WP_DATA_LIST, &problem), path);
    Move move = begin_move(arguments, WP_SPECTATOR);
    for (size_t i = 0; i < wp_data_count(steps, NULL); i++)
        check(wp_battle_append(move.battle, wp_data_at(steps, i), &problem),
              text_of("%s: [%d]", path, (int)i));
    end_move(&move);
}

const Command append_command = {
    .name = "append",
    .summary = "Add steps to an earlier copy of a record",
    .usage = "RECORD FILE",
    .about = "Replays what \"warprep steps\" printed on a record that has all the steps before "
             "them, and prints what is public. If any is out of order, repeated, damaged or from "
             "another game, nothing changes.",
    .examples = "append backup.json new.json",
    .least_operands = 2,
    .most_operands = 2,
    .run = run_append,
};
