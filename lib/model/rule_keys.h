/* A rule set by its keys. Only the model uses this: engines read the struct. */
#ifndef WPI_MODEL_RULE_KEYS_H
#define WPI_MODEL_RULE_KEYS_H

#include "model/rules.h"

/* When a key came, and the value that records from before then were played with. */
typedef struct {
    int32_t since; /* a revision */
    int32_t older;
    int32_t (*older_of)(const void *member); /* in its place, if it differs within a family */
} wpi_rule_history;

/* clang-format off */
#define WPI_V1_0 {1, 0, NULL}
#define WPI_V1_1(older) {2, older, NULL}
#define WPI_V1_1_EACH(older_of) {2, 0, older_of}
/* clang-format on */

/* What is the same for a key in every rule set. In a family, `key` is only its last part, and
 * `offset` is within the family's own struct. A table's form is WPI_FORM_WORDS. */
typedef struct {
    const char *key;
    size_t offset;
    wpi_form form;
    wpi_rule_history history;
    const char *about;
} wpi_rule_row;

/* The rows of rule_list.h. */
extern const wpi_rule_row wpi_fixed_rules[WPI_FIXED_RULES];

#define WPI_TAKES_SCORE                                                                            \
    WPI_TAKES_SCALED(WPI_HUNDREDTHS, -100 * WPI_HUNDREDTHS, 100 * WPI_HUNDREDTHS)
#define WPI_TAKES_MILLIMETRES WPI_TAKES_SCALED(WPI_MM, 5 * WPI_MM, 5000 * WPI_MM)
#define WPI_TAKES_PERCENT(least) WPI_TAKES_WHOLE(least, 1000)

/* As in a table's "wood x5". */
#define WPI_TIMES_SIGN "\xC3\x97"

/* One value of one rule set. Its pointers hold until a name is added to the set. */
typedef struct {
    wpi_spelt_key key;
    const wpi_rule_row *row;
    const void *value; /* an int32_t, or for a table its wpi_hex; NULL for a pair not yet listed */
    const uint8_t *origin;
    const int32_t *instead; /* the value that holds because this one is not set; or NULL */
} wpi_rule;

/* Where to change a value or an origin that was found in these rules. */
static inline void *wpi_writable(wp_rules *rules, const void *part) {
    return (char *)rules + ((const char *)part - (const char *)rules);
}

/* Calls `visit` for each value that is set, topic by topic. */
typedef void (*wpi_rule_visitor)(const wp_rules *rules, const wpi_rule *rule, void *context);
void wpi_each_rule(const wp_rules *rules, wpi_rule_visitor visit, void *context);

/* The keys that bring a name into being, in the order in which a file's values must be applied. */
typedef enum {
    WPI_ADDS_KIND,
    WPI_ADDS_HEX,
    WPI_ADDS_PAIR,
    WPI_ADDS_TRAIT,
    WPI_ADDS_NOTHING
} wpi_rule_addition;

/* A key in its one spelling, where the swamp is the marsh. */
typedef struct {
    wpi_spelt_key spelt;
    wpi_rule_addition adds;
    wpi_spelt_key names[2]; /* the kind, hex or trait that it would add, or the pair's hexes */
} wpi_rule_key;

wpi_rule_key wpi_rule_key_of(const char *typed);

/* Fails with the nearest key or name. That search is slow, and a NULL error skips it. */
wp_status wpi_find_rule(const wp_rules *rules, const wpi_rule_key *key, wpi_rule *rule,
                        wp_error *error);

/* Makes a place for what a key adds, if it is new. Its value must then be set; a kind's `value`,
 * its class, also gives it a size. With `careful`, a name that looks like a slip for one of the
 * defaults is refused. */
wp_status wpi_add_rule(wp_rules *rules, const wpi_rule_key *key, const wp_data *value, bool careful,
                       wp_error *error);

/* Whether two rule sets, which may number their kinds differently, have the same value here. */
bool wpi_same_rule(const wp_rules *rules, const wpi_rule *rule, const wp_rules *others,
                   const wpi_rule *other);

#endif
