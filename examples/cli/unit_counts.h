/* Changing how many of a unit an army has. */
#ifndef CLI_UNIT_COUNTS_H
#define CLI_UNIT_COUNTS_H

#include <warprep.h>

#include "spec.h"

/* What a setting such as "count.Archers=3" starts with. */
#define COUNT_KEY "count."

/* The army with that many of the unit that the setting names, freed later. Units of that name
 * beyond the count go, from the last, and any that are added are copies of the last. */
wp_army *army_with_count(const wp_army *army, const Spec *spec, const Setting *setting);

#endif
