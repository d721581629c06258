/* The warprep command: finds the subcommand, and runs it. */
#include <stdlib.h>
#include <string.h>

#include "commands.h"
#include "fail.h"
#include "help.h"
#include "output.h"
#include "platform.h"

static const Section sections[] = {
    {"A whole battle", {&play_command, &replay_command}},
    {"One rule at a time",
     {&roll_command, &army_command, &rules_command, &scout_command, &contest_command,
      &melee_command, &tactics_command}},
    {"Chances", {&odds_command, &simulate_command}},
    {"Play by mail",
     {&start_command, &show_command, &answer_command, &orders_command, &delegate_command,
      &undo_command, &concede_command, &verify_command}},
    {"For the host", {&host_command, &measure_command, &steps_command, &append_command}},
};

static const Command *find_command(const char *name) {
    Nearest nearest = {.word = name};
    nearest_try(&nearest, "--help");
    nearest_try(&nearest, "--version");
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        for (const Command *const *command = sections[i].commands; *command; command++) {
            if (strcmp((*command)->name, name) == 0)
                return *command;
            nearest_try(&nearest, (*command)->name);
        }
    }
    if (name[0] == '-' && !nearest.found)
        fail_usage(NULL, "a command must come before %s", name);
    fail_usage(NULL, "unknown command \"%s\"%s", name, nearest_hint(&nearest, ""));
}

static bool is_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
}

int main(int argc, char **argv) {
    platform_start(&argc, &argv);
    if (argc < 2) {
        output_to(stderr);
        print_overview(sections, COUNT_OF(sections));
        finish(EXIT_BAD_USAGE);
    }
    if (strcmp(argv[1], "--version") == 0) {
        put("warprep %s\n", wp_version());
    } else if (is_help(argv[1]) && argc > 2 && !is_help(argv[2])) {
        print_command_help(find_command(argv[2]));
    } else if (is_help(argv[1])) {
        print_overview(sections, COUNT_OF(sections));
    } else {
        const Command *command = find_command(argv[1]);
        Arguments arguments = parse_arguments(command, argc - 2, argv + 2);
        command->run(&arguments);
    }
    finish(EXIT_SUCCESS);
}
