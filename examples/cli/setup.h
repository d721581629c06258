/* Rules, armies and scenarios, from their files and the options that add to them. All are freed
 * later. */
#ifndef CLI_SETUP_H
#define CLI_SETUP_H

#include <warprep.h>

#include "files.h"
#include "spec.h"

extern const Option rules_options[], hex_options[], list_options[], army_pair_options[];

/* The rules in `base`, or for NULL the defaults. */
wp_rules *copy_rules(const wp_rules *base);
/* The same, changed by each --rules and then each --rule. */
wp_rules *load_rules(const Arguments *arguments, const wp_rules *base);
/* The same without the files, for each row of a sweep. */
wp_rules *with_rule_options(const Arguments *arguments, const wp_rules *base);

/* With no units. `source` is where the name came from. */
wp_army *new_army(const char *name, const char *source);
/* With any --book and --army of `arguments`, which may be NULL. Its warnings go to standard error.
 */
wp_army *load_army(const char *path, const Arguments *arguments);
/* Fills in the values for fighting that it lacks, with a warning. */
void estimate_values(wp_army *army, const char *source);
wp_army *copy_army(const wp_army *army);
/* A copy with a spec's values. */
wp_army *army_with(const wp_army *army, const Spec *spec);
/* A side's army with what --home gives it. */
wp_army *army_at_home(const wp_army *army, const Arguments *arguments, int32_t side);
const wp_data *army_data(const wp_army *army);

wp_scenario *new_scenario(const char *preset);

typedef struct {
    wp_scenario *scenario;
    const Arguments *arguments; /* that added to it, or NULL */
    const char *source;         /* its file, or NULL */
    const char *army_files[2];  /* or NULL */
    File lists[2];              /* the file that each army is written in, or zeros */
} Setup;

/* As load_army(), from a side's file. */
wp_army *load_side(Setup *setup, const Arguments *arguments, int32_t side);
/* From the first operands: a scenario's file, or two armies'. */
Setup load_setup(const Arguments *arguments, size_t operands);
/* Gives the armies the values of --a and --b. */
void adjust_armies(const Setup *setup, const Spec specs[2]);
/* Has reports call an army with no name by its file. */
void call_armies(const Setup *setup);
/* The armies' names, told apart if they are the same. */
void name_armies(const Setup *setup, const char *names[2]);
/* As check(), but a fault is laid at the option or the army's file that it came from. */
void check_setup(wp_status status, const Setup *setup);

#endif
