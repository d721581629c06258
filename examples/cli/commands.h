/* The commands. Each is described in the file that runs it. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "options.h"

extern const Command roll_command, army_command, rules_command, scout_command, contest_command;
extern const Command melee_command, tactics_command, odds_command, simulate_command;
extern const Command play_command, replay_command, verify_command;
extern const Command start_command, show_command, answer_command, orders_command;
extern const Command delegate_command, concede_command, undo_command, host_command;
extern const Command measure_command, steps_command, append_command;

#endif
