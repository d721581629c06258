/* A rule set: plain data, with no pointers. The key of each value is its path in this struct,
 * unless a comment gives it. Lengths are ticks, and shares are percentages. */
#ifndef WPI_MODEL_RULES_H
#define WPI_MODEL_RULES_H

#include "model/army.h"

enum { WPI_BLOCKING, WPI_DIFFICULT, WPI_HILL, WPI_OBSTACLE, WPI_CLASSES };
extern const char *const wpi_class_names[WPI_CLASSES];

enum { WPI_GRADES = 4, WPI_MAX_ORDER_DIE = 100, WPI_UNLIMITED = -1 };

/* Where a value comes from. Every `origin` below is one of these. */
enum { WPI_FROM_HOUSE, WPI_FROM_SOURCE, WPI_FROM_EXAMPLE, WPI_FROM_USER, WPI_ORIGINS };

/* The revision of the keys and the procedures: 1 in release 1.0, and 2 in 1.1. A fix that changes
 * what the same steps and dice lead to keeps the old way under `if (rules->revision < 2)`. */
enum { WPI_RULES_REVISION = 2 };

enum { WPI_KIND_KEYS = 6, WPI_MAX_HOME_PAIRS = WPI_MAX_HEXES * (WPI_MAX_HEXES - 1) / 2 };

/* terrain.<name>.class, .width, .depth, .owned, .blocks_retreat, .hides */
typedef struct {
    wpi_word name;
    int32_t class_id;
    int32_t width, depth;
    int32_t owned; /* how many the club has, or WPI_UNLIMITED */
    int32_t blocks_retreat, hides;
    uint8_t origins[WPI_KIND_KEYS];
} wpi_kind;

/* draft.table.<name>: the kind for each face of a die with as many sides as there are entries. */
typedef struct {
    wpi_word name;
    int32_t entry_count;
    uint8_t entries[WPI_MAX_TABLE_ENTRIES];
    uint8_t origin;
} wpi_hex;

/* factor.trait.<name> */
typedef struct {
    wpi_word name;
    int32_t value;
    uint8_t origin;
} wpi_scored_trait;

/* factor.home.<first>.<second>, then factor.home.<second>.<first>. The first is the lower hex. */
typedef struct {
    uint8_t first, second;
    uint8_t origin;
    int32_t values[2];
} wpi_home_pair;

/* footprint.<type>.<size>.width and .depth, each 0 where footprint.other's holds. */
typedef struct {
    int32_t width, depth;
    uint8_t origins[2];
} wpi_footprint_rule;

/* Values are in hundredths, but for high_defence_from. */
typedef struct {
    int32_t flyer, mounted_individual, large_mounted_individual, cavalry_troop;
    int32_t high_defence, high_defence_from, war_engine;
    int32_t grade_1_up_to, grade_2_up_to;
    struct {
        int32_t same, other;
    } home;
    int32_t pair_count;
    wpi_home_pair pairs[WPI_MAX_HOME_PAIRS];
    int32_t trait_count;
    wpi_scored_trait traits[WPI_MAX_SCORED_TRAITS];
} wpi_factor_rules;

/* Who tests for rout: melee.rout is "off", "engaged" or "battalion". */
enum { WPI_ROUT_OFF, WPI_ROUT_ENGAGED, WPI_ROUT_BATTALION };

typedef struct wpi_melee_rules wpi_melee_rules;

/* The eight tactics, then the two states that stand in for one. */
enum {
    WPI_STANDARD,
    WPI_FRONTAL_ASSAULT,
    WPI_PROBING_ATTACK,
    WPI_STAND_AND_DEFEND,
    WPI_COUNTER_ATTACK,
    WPI_ORGANIZED_WITHDRAWAL,
    WPI_ENSNARE,
    WPI_FLEE,
    WPI_TACTICS,
    WPI_ENTRENCHED = WPI_TACTICS,
    WPI_SURPRISED,
    WPI_POSTURES
};
extern const char *const wpi_posture_names[WPI_POSTURES];

typedef struct {
    int32_t attack, defence;
} wpi_stance;

typedef struct {
    /* What the game's text gives. */
    struct {
        int32_t least_lead, attack, defence, leader_risk, influence;
        int32_t retreat_losses[3]; /* tactics.flee.retreat_losses.1 to .3, by lead in speed */
    } flee;
    struct {
        int32_t retreat_losses;
    } ensnare;
    int32_t retreat_cap, entrench_morale, armour_die, armour_save;
} wpi_plan_rules; /* tactics.* */

/* resolver.<name>.attack, .defence, .retreats_at, .retreat_losses, .against.<other>.attack and
 * .defence. Fleeing has no row of its own: it is 100 throughout. */
typedef struct {
    int32_t attack, defence, retreats_at, retreat_losses;
    wpi_stance against[WPI_POSTURES]; /* 0 where the plain value holds */
    uint8_t against_origins[WPI_POSTURES][2];
} wpi_posture_rules;

typedef struct {
    int32_t luck_base, luck_step, luck_dice, luck_die;
    struct {
        int32_t long_archery, short_archery, cavalry_charge, melee; /* hundredths of a percent */
    } rate;
    int32_t melee_rounds;
    int32_t retreat_base, retreat_die;
    int32_t wound_die, killed_up_to;
    int32_t promotion_die, promoted_from, new_leader_from;
    wpi_posture_rules postures[WPI_POSTURES];
} wpi_resolver_rules;

enum {
    WPI_FIXED_RULES = 0
/* NOLINTNEXTLINE(bugprone-macro-parentheses): each row is a term of one sum. */
#define RULE(...) +1
#include "model/rule_list.h"
};

struct wp_rules {
    /* Whose procedures to follow: WPI_RULES_REVISION, but in a battle that was loaded its record's.
     */
    int32_t revision;

    /* table, speed, melee and the other topics of rule_list.h. */
#define TOPIC(topic) struct wpi_##topic##_rules {
#define MEMBER(name) int32_t name;
/* clang-format off */
/* NOLINTNEXTLINE(bugprone-macro-parentheses): a member's name takes none. */
#define END(topic) } topic;
/* clang-format on */
#define RULE(...)
#include "model/rule_list.h"

    wpi_factor_rules factor;
    struct {
        struct {
            int32_t width, depth;
        } other;
        wpi_footprint_rule of[WPI_TYPES][WPI_SIZES];
    } footprint;
    wpi_plan_rules tactics;
    wpi_resolver_rules resolver;

    uint8_t origins[WPI_FIXED_RULES]; /* of the rows of rule_list.h */

    /* These, and the scored traits, are in the byte order of their names. So no battle depends on
     * the order in which a file or a record gives its keys. */
    int32_t kind_count;
    wpi_kind kinds[WPI_MAX_KINDS];
    int32_t hex_count;
    wpi_hex hexes[WPI_MAX_HEXES];
};

/* The rules, or for NULL the defaults, which are static. */
const wp_rules *wpi_rules_or_default(const wp_rules *rules);

/* Each fails with the nearest name. `what` is "hex" or "home"; "swamp" is the marsh. */
wp_status wpi_find_hex(const wp_rules *rules, const char *what, const char *name, int32_t *hex,
                       wp_error *error);
wp_status wpi_find_kind(const wp_rules *rules, const char *name, int32_t *kind, wp_error *error);

/* What a home is worth in a hex, in hundredths: factor.home.same, factor.home.<home>.<hex>, or
 * factor.home.other, which a home below 0 gets too. */
int32_t wpi_home_value(const wp_rules *rules, int32_t home, int32_t hex);
/* A unit's own footprint, else footprint.<type>.<size>.width and .depth, else footprint.other's. */
void wpi_footprint(const wp_rules *rules, const wpi_unit *unit, int32_t *width, int32_t *depth);
/* Its own Unit Strength, else the one that the rules assume. */
int32_t wpi_strength(const wp_rules *rules, const wpi_unit *unit);
int32_t wpi_army_strength(const wp_rules *rules, const wp_army *army);

/* Puts every value in an object, by key: what a record keeps. */
void wpi_rules_to_data(const wp_rules *rules, wp_data *object);
/* The reverse, for a record of this revision, which must hold just the keys that it had. Newer ones
 * get the values that it was played with, so nothing in the result depends on today's defaults. */
wp_status wpi_rules_from_data(const wp_data *object, int32_t revision, wp_rules **rules,
                              wp_error *error);

/* Applies a tree in the form of a house-rules file: all of it, or none. */
wp_status wpi_rules_change(wp_rules *rules, const wp_data *file, wp_error *error);
/* Puts in an object, by key, what such a file must hold to make these rules from the defaults. */
void wpi_rules_put_changes(const wp_rules *rules, wp_data *object);

#endif
