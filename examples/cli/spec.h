/* Values that are given on the command line, as in --a companies=6,hand=3, and sweeps over them. */
#ifndef CLI_SPEC_H
#define CLI_SPEC_H

#include "options.h"

typedef struct {
    const char *key; /* "score" for a number on its own */
    const char *value;
} Setting;

typedef struct {
    const char *option; /* "--a", for messages */
    Setting *settings;
    size_t count;
} Spec;

/* All that an option gives, however often it is used. A later value replaces an earlier. */
Spec read_spec(const Arguments *arguments, const char *name);
/* Those of --a and --b. */
void read_specs(const Arguments *arguments, Spec specs[2]);
/* The same, where both must be given. */
void read_needed_specs(const Arguments *arguments, Spec specs[2]);

/* A key's value, or NULL. */
const char *spec_value(const Spec *spec, const char *key);
/* The same, and the key is taken out of this spec, though not out of its copies. */
const char *spec_take(Spec *spec, const char *key);
/* Gives a key a value, unless it has one. */
void spec_default(Spec *spec, const char *key, const char *value);
int32_t setting_number(const Spec *spec, const Setting *setting);
/* Whether two specs are commanders' scores, and if so reads them. */
bool read_scores(const Spec specs[2], int32_t scores[2]);

/* A setting or an option whose value was a range, such as 4..8. */
typedef struct {
    const char **text;  /* that value, which each row replaces */
    const char *before; /* what it starts with: "rounds.count=" in --rule */
    const char *name;   /* "b.defence" */
    int32_t first, last, value;
} Range;

/* Every combination of the values of the ranges. With no range there is just one. */
typedef struct {
    Range *ranges;
    size_t range_count, row_count;
} Sweep;

/* The ranges in --rule and --grade, which it gives their first values, so that they can be read. */
Sweep sweep_options(const Arguments *arguments);
/* Adds those in the specs. */
void sweep_specs(Sweep *sweep, Spec specs[2]);
/* Gives them the values of one row. The last range changes fastest. */
void sweep_to(const Sweep *sweep, size_t row);

#endif
