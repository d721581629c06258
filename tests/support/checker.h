/* A second referee, which shares no code with the library, and was written from the manual. It
 * follows a finished battle's events on a table of its own, and compares that table with the final
 * view. Its numbers come from the scenario's rules. */
#ifndef TESTS_CHECKER_H
#define TESTS_CHECKER_H

#include "warprep.h"

/* NULL if all was legal, or else the first fault. The battle has positions, and no undo. Its host
 * took no step but to place units beforehand. */
const char *find_fault(const wp_scenario *scenario, const wp_battle *battle);

/* The same for events and a view that the caller supplies, so that it can show them to be faulty.
 */
const char *find_fault_in(const wp_scenario *scenario, const wp_data *const *events, size_t count,
                          const wp_data *view);

/* The same for a battle that is asking for a move, and for its verdict on each of some answers. */
const char *find_fault_in_verdicts(const wp_scenario *scenario, const wp_battle *battle,
                                   wp_answer *const *answers, size_t count);

#endif
