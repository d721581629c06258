/* An army and its units. */
#ifndef WPI_MODEL_ARMY_H
#define WPI_MODEL_ARMY_H

#include "model/members.h"

/* The value of a number that the user left out. */
#define WPI_NOT_GIVEN INT32_MIN

static inline int32_t wpi_given_or(int32_t value, int32_t otherwise) {
    return value == WPI_NOT_GIVEN ? otherwise : value;
}

enum {
    WPI_INFANTRY,
    WPI_HEAVY_INFANTRY,
    WPI_LARGE_INFANTRY,
    WPI_MONSTROUS_INFANTRY,
    WPI_CAVALRY,
    WPI_LARGE_CAVALRY,
    WPI_CHARIOT,
    WPI_SWARM,
    WPI_MONSTER,
    WPI_TITAN,
    WPI_WAR_ENGINE,
    WPI_BAGGAGE,
    WPI_TYPES
};

enum { WPI_SINGLE, WPI_TROOP, WPI_REGIMENT, WPI_HORDE, WPI_LEGION, WPI_SIZES };

extern const char *const wpi_type_names[WPI_TYPES];
extern const char *const wpi_size_names[WPI_SIZES];

/* The type for another game's word, such as "lightcavalry" or "light_cavalry"; or WPI_NOT_GIVEN. */
int32_t wpi_type_called(const char *word);

/* The traits that procedures ask about, by their names in lower case. Those that are only scored
 * are looked up as words. */
typedef enum {
    WPI_FLY = 1,
    WPI_INDIVIDUAL = 2,
    WPI_CHARACTER = 4,
    WPI_CREATURE = 8,
    WPI_LEADER = 16, /* of a legion; a leader is a character too */
    WPI_ARMOUR = 32, /* carries an armour artefact */
    WPI_WOUNDED = 64
} wpi_trait;

typedef struct {
    int32_t companies, frontage, hand, defence, command, presence, missile;
} wpi_battalion;

/* Values for one soldier, in hundredths. */
typedef struct {
    int32_t archery, charge, melee, protection;
} wpi_brigade;

/* What a Kings of War stat line says of fighting. Values are estimated from it. */
typedef struct {
    int32_t melee, ranged; /* Me and Ra: what a d6 must meet. Not given if it has no such attack. */
    int32_t attacks;       /* in hundredths, since dice count as their mean: D6+6 is 950 */
    char *attacks_text;    /* Att as listed, where that is no plain number; or NULL */
    int32_t waver, rout;   /* Ne. A unit with only a `rout` never wavers. */
} wpi_unit_profile;

/* The values that may be estimates. */
typedef enum {
    WPI_ESTIMATED_MOVEMENT = 1,
    WPI_ESTIMATED_RANGE = 2,
    WPI_ESTIMATED_COMPANIES = 4,
    WPI_ESTIMATED_FRONTAGE = 8,
    WPI_ESTIMATED_HAND = 16,
    WPI_ESTIMATED_DEFENCE = 32, /* melee.defence */
    WPI_ESTIMATED_COMMAND = 64,
    WPI_ESTIMATED_PRESENCE = 128,
    WPI_ESTIMATED_MISSILE = 256,
    WPI_ESTIMATED_TYPE = 512 /* a list gave none that we know */
} wpi_estimated;

/* Any number here but `id` and `type` may be WPI_NOT_GIVEN. */
typedef struct {
    char *name;
    char *tag; /* or NULL */
    int32_t id;
    int32_t type;
    int32_t size;
    int32_t soldiers;
    int32_t strength;
    int32_t movement; /* ticks */
    int32_t range;    /* ticks */
    int32_t defence;
    int32_t width, depth; /* ticks */
    int32_t points;
    int32_t intelligence;
    int32_t leadership;
    int32_t promotions;
    wpi_battalion melee;
    wpi_brigade brigade;
    wpi_unit_profile profile;
    uint32_t estimated;  /* wpi_estimated values, of those that are given */
    wp_data *extra;      /* the host's own object, or NULL */
    wpi_array traits;    /* of wpi_word, in the order given */
    uint32_t trait_bits; /* the wpi_trait values among them */
} wpi_unit;

/* Any number here may be WPI_NOT_GIVEN; the flags are 0 or 1. */
struct wp_army {
    char *name;
    wpi_word home; /* or empty */
    struct {
        int32_t tactics, talent, specialism, iq;
    } commander;
    int32_t knows_ground, waiting, ambush, magical_sight; /* flags */
    struct {
        int32_t speed, morale;
    } legion;
    wp_data *extra;  /* the host's own object, or NULL */
    wpi_array units; /* of wpi_unit */
    int32_t last_id;
    wpi_array warnings; /* of wp_error */
};

static inline const wpi_unit *wpi_unit_at(const wp_army *army, int32_t index) {
    return (const wpi_unit *)army->units.items + index;
}

static inline bool wpi_is(const wpi_unit *unit, wpi_trait trait) {
    return (unit->trait_bits & (uint32_t)trait) != 0;
}

static inline bool wpi_is_cavalry(const wpi_unit *unit) {
    return unit->type == WPI_CAVALRY || unit->type == WPI_LARGE_CAVALRY;
}

/* Whether a unit has a trait, given as a folded word. */
bool wpi_has_trait(const wpi_unit *unit, const char *trait);

/* WP_ERROR_MISSING "army.empty" if it has no units. */
wp_status wpi_need_units(const wp_army *army, wp_error *error);
/* WP_ERROR_MISSING "unit.missing", with the path "units[index].key", for a unit that lacks a value
 * which `who` ("the speed deployment") needs. */
wp_status wpi_unit_lacks(const wp_army *army, int32_t index, const char *key, const char *who,
                         wp_error *error);

/* Whether its list gave no type for some of its units. If so, it writes the text of the warning
 * "unit.type_assumed", for the Scouting Factor of the side with that name. */
bool wpi_factor_is_doubtful(const wp_army *army, const char *name, char *text, size_t size);

/* Adds a warning, or fails for want of memory. */
wp_status wpi_army_warn(wp_army *army, const wp_error *warning, wp_error *error);

/* A key of the army format, and where its value is kept in a wpi_unit or a wp_army: a name in a
 * `char *`, a word in a wpi_word, the traits in their array, an object in a `wp_data *`, and the
 * rest in 32 bits. */
typedef struct {
    const char *key;
    size_t offset;
    wpi_form form;
} wpi_army_key;

enum { WPI_UNIT_KEYS = 36, WPI_ARMY_KEYS = 13 };

/* In the order in which they are written. */
extern const wpi_army_key wpi_unit_keys[WPI_UNIT_KEYS];
extern const wpi_army_key wpi_army_keys[WPI_ARMY_KEYS];

/* The key that is spelt so, or NULL. */
const wpi_army_key *wpi_unit_key(const char *spelt);
const wpi_army_key *wpi_whole_army_key(const char *spelt);
/* Fails for a key that neither finds, with the nearest one. `others` are the file's own keys in
 * that place, such as "count", and end with NULL. */
wp_status wpi_unknown_army_key(bool of_unit, const char *spelt, const char *const *others,
                               wp_error *error);

/* Sets a value of a unit or of an army, as the key is; a null node makes it not given. It does not
 * check that an id is free. */
wp_status wpi_set_keyed(void *owner, const wpi_army_key *key, const wp_data *node, wp_error *error);
/* Puts that value under a name, unless it is not given. */
void wpi_put_keyed(wp_data *parent, const char *name, const void *owner, const wpi_army_key *key);
/* The same for a run of keys. Those with a dot go in an object named by what comes before it. */
void wpi_put_values(wp_data *object, const void *owner, const wpi_army_key *keys, size_t count);
bool wpi_keyed_is_given(const void *owner, const wpi_army_key *key);

/* What wp_army_set_number() and wp_army_set_text() do, for any node. */
wp_status wpi_army_set(wp_army *army, int32_t unit, const char *key, const wp_data *node,
                       wp_error *error);

/* The key of the value that has the bit 1 << index of wpi_estimated, or NULL past the last. */
const char *wpi_estimated_key(size_t index);

/* Replaces an owner's `extra` with a copy of an object, or for a null node with NULL. */
wp_status wpi_replace_extra(wp_data **extra, const wp_data *node, wp_error *error);
/* Replaces or adds one of its members, or for a null node removes it. */
wp_status wpi_set_extra_member(wp_data **extra, const char *name, const wp_data *node,
                               wp_error *error);
/* False for want of memory. The copy of NULL is NULL. */
bool wpi_copy_extra(const wp_data *extra, wp_data **copy);

/* A unit with no name and no values, which is in no army yet. */
wpi_unit wpi_blank_unit(void);
void wpi_unit_free(wpi_unit *unit);
/* Adds a copy of a unit. With an id of 0 it gets the next. */
wp_status wpi_army_append(wp_army *army, const wpi_unit *unit, wp_error *error);

wp_status wpi_unit_set_trait(wpi_unit *unit, const char *trait, bool present, wp_error *error);
/* Replaces them all, from a list, from a text with commas, or for a null node with none. */
wp_status wpi_unit_set_traits(wpi_unit *unit, const wp_data *node, wp_error *error);
/* The trait that the rules read for which this folded word looks like a slip; or NULL. */
const char *wpi_trait_meant(const char *trait);

/* Sets the army's own values from an object, in which `others`, up to a NULL, are skipped. A
 * failure may leave some of them set. */
wp_status wpi_army_take_values(wp_army *army, const wp_data *object, const char *const *others,
                               wp_error *error);

/* The army format, both ways. */
void wpi_army_to_data(const wp_army *army, wp_data *object);
wp_status wpi_army_from_data(const wp_data *object, wp_army **army, wp_error *error);

#endif
