/* Scouting Factors, from the lists or as --factor gives them. */
#ifndef CLI_FACTORS_H
#define CLI_FACTORS_H

#include "setup.h"

/* What wp_scouting_compare() gives, freed later. A factor that was given is one term, whose rule is
 * "given", in place of those of the units. */
wp_data *compare_factors(const Setup *setup, const char *hex);

#endif
