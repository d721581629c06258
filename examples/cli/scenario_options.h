/* The options that stand for the keys of a scenario's file. */
#ifndef CLI_SCENARIO_OPTIONS_H
#define CLI_SCENARIO_OPTIONS_H

#include "setup.h"

/* `simulate` has a --turns of its own, so that one is apart. */
extern const Option scenario_options[], turns_options[];

/* Those that do not depend on the armies. */
void apply_scenario_options(const Arguments *arguments, wp_scenario *scenario);
/* The rest, once the armies are as they will fight. It may replace the setup's scenario. */
void complete_setup(Setup *setup);
bool has_rounds(const wp_scenario *scenario);
/* Fails if the fault is in what an option gave. */
void blame_options(wp_status status, const Setup *setup);

#endif
