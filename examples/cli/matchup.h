/* Two battalions or two legions, from the SPECs of --a and --b. All that these make is freed later.
 */
#ifndef CLI_MATCHUP_H
#define CLI_MATCHUP_H

#include "dice.h"
#include "setup.h"

extern const Option battalion_options[];

#define ABOUT_SPECS                                                                                \
    "A SPEC gives companies, hand, defence and command, and perhaps frontage, presence, missile "  \
    "and a name; or army=FILE,unit=NAME takes them from a list, and estimate=yes fills in any "    \
    "that it lacks. Side 1 can add "                                                               \
    "reaction=stand|flee|shoot and retreat_blocked=yes. modifier.KEY=N, or first_turn.KEY=N, "     \
    "changes hand, command, missile, defence or test."

/* Replaces "army=FILE,unit=NAME" by that unit's values and "3d10" by 3, and gives each side a name.
 */
void name_battalions(Spec specs[2], const wp_rules *rules, const char *names[2]);
int32_t turns_option(const Arguments *arguments);
wp_melee *melee_from(const wp_rules *rules, const Spec specs[2]);
/* Whether a spec has retreat_blocked set. */
bool is_blocked(const Spec *spec);
/* As check(), but a fault in a side's values is laid at --a or --b. */
void check_sides(wp_status status);

typedef struct {
    const wp_army *armies[2];
    const char *orders[2];
} Legions;

/* From two armies, and specs that hold a "tactic" and perhaps values of the army's. */
Legions legions_from(const wp_army *const armies[2], const Spec specs[2]);
/* As check_setup(), but a fault in a tactic, a speed or a morale is laid at --a or --b. */
void check_legions(wp_status status, const Setup *files);

#endif
