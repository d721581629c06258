/**
 * @file warprep.h
 * @brief libwarprep referees what happens before and in a tabletop battle.
 *
 * These conventions hold for every call.
 *
 * - **Errors.** A call that can fail returns a ::wp_status and ends with a ::wp_error pointer,
 *   which may be NULL. A call that fails changes nothing and loses no die. If it makes a handle or
 *   a text, it stores NULL there.
 * - **Ownership.** What a call stores through a pointer to a non-const pointer is yours: release it
 *   with the matching `_free`, which accepts NULL. A `const` pointer is borrowed, and the call says
 *   for how long. The library copies what you pass in, so arguments need not outlive the call.
 * - **Text** is UTF-8 and ends with a NUL, unless it comes with a size.
 * - **Lengths** are inches, snapped to 1/2540 inch. The origin is the table's south-west corner, x
 *   runs east and y north. A position is a centre. A facing is whole degrees clockwise from north.
 * - **Sides** are 0 and 1.
 * - **Rules.** Where a call takes a ::wp_rules, NULL means the defaults.
 * - **Threads.** Different handles can be used from different threads at once, and any number of
 *   threads can pass one handle as `const`. The library has no globals, starts no thread and
 *   prints nothing. It opens no file, though the libraries that it uses may read `/dev/urandom`.
 */
#ifndef WARPREP_H
#define WARPREP_H

#include <stddef.h>
#include <stdint.h>

/** Marks an exported call. A program needs to define nothing to use the library. */
#if defined(_WIN32) && defined(WP_BUILDING_DLL)
#define WP_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define WP_API __attribute__((visibility("default")))
#else
#define WP_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup library Version, features and limits
 * What the library that you are linked against is, and what it can do.
 * @{
 */

#define WP_VERSION_MAJOR 1 /**< The header's major version, which is also the soname's. */
#define WP_VERSION_MINOR 1 /**< The header's minor version. It rises when calls are added. */
#define WP_VERSION_PATCH 0 /**< The header's patch version. */

/** The running library's version, such as "1.0.0". The text is static. */
WP_API const char *wp_version(void);

/**
 * 1 if this build has a feature, else 0. "json" is reading JSON, records included; "rosters" is
 * reading XML and zipped rosters. Without one, its calls give ::WP_ERROR_UNSUPPORTED.
 */
WP_API int32_t wp_has_feature(const char *name);

/** A limit by the name in the manual's table, such as "units", or -1 for an unknown name. */
WP_API int64_t wp_limit(const char *name);

/** Frees a text that the library wrote for you. */
WP_API void wp_text_free(char *text);

/** Who a call is about, or for, besides side 0 and side 1. */
enum wp_party {
    WP_NOBODY = -1,   /**< Neither side, such as the leader after a tie. */
    WP_SPECTATOR = 2, /**< Sees only what is public. */
    WP_REFEREE = 3    /**< Sees everything, the seed too, and may answer for either side. */
};

/** @} */

/**
 * @defgroup errors Errors
 * A status for a program to branch on, and a place and a sentence for a person.
 * @{
 */

/** One of ::wp_status_value. A later release may add values: treat any but ::WP_OK as failure. */
typedef int32_t wp_status;

/** The kinds of failure. */
enum wp_status_value {
    WP_OK = 0,                 /**< The call worked. */
    WP_ERROR_ARGUMENT = 1,     /**< A NULL, or an index or enumeration out of range. */
    WP_ERROR_MEMORY = 2,       /**< An allocation failed. */
    WP_ERROR_FORMAT = 3,       /**< The bytes are not what the call reads. */
    WP_ERROR_VALUE = 4,        /**< An unknown key, or a value that its key does not take. */
    WP_ERROR_MISSING = 5,      /**< A rule needs a value that was not given. */
    WP_ERROR_ILLEGAL = 6,      /**< The rules forbid it. */
    WP_ERROR_STATE = 7,        /**< Not at this moment, or not for this side. */
    WP_ERROR_DICE = 8,         /**< The dice ran out, or showed a face that the die lacks. */
    WP_ERROR_LIMIT = 9,        /**< Past one of the documented limits. */
    WP_ERROR_UNSUPPORTED = 10, /**< A feature left out of this build, or a newer format. */
    WP_ERROR_MISMATCH = 11     /**< A record that is damaged, or does not replay as written. */
};

/** Why a call failed. You own it, it is written only on failure, and its size never changes. */
typedef struct wp_error {
    wp_status status;  /**< What the call returned. */
    int32_t line;      /**< The line in the input, from 1, or 0. */
    int32_t column;    /**< The column in that line, from 1, or 0. */
    char code[52];     /**< A stable name for the cause, such as "place.overlap". */
    char path[192];    /**< The field at fault, such as "units[3].defence", or empty. */
    char message[768]; /**< A sentence for people. Its wording may change. */
} wp_error;

/** @} */

/**
 * @defgroup data Data
 * Results, prompts, events and views are trees of named values, shaped like JSON. A later release
 * may add fields, and takes none away.
 *
 * A path walks down from a node: "scouting.leader", "units[3].x". NULL or "" is the node itself.
 * Any key can be given in quotes, as one with a dot or a bracket must: `values["A.left"]`. A quote
 * or a backslash in it then takes a backslash. Every reader accepts a NULL node, and treats it as
 * absent. Whatever a reader returns lives as long as the tree.
 *
 * A setter changes any tree that you own, in every build. It replaces what the path names, and
 * makes the lists and objects on the way. An index one past a list's end adds to it, and so does
 * "[]". What was replaced keeps its memory until the tree is freed.
 * @{
 */

/** A node of a tree. */
typedef struct wp_data wp_data;

/** What a node holds. */
enum wp_data_kind {
    WP_DATA_ABSENT = 0,  /**< There is no such node. */
    WP_DATA_NULL = 1,    /**< Nothing, such as a side that is nobody. */
    WP_DATA_BOOLEAN = 2, /**< False or true, which read as the numbers 0 and 1. */
    WP_DATA_NUMBER = 3,  /**< A number. */
    WP_DATA_TEXT = 4,    /**< A text. */
    WP_DATA_LIST = 5,    /**< Nodes in order. */
    WP_DATA_OBJECT = 6   /**< Nodes with keys, in order. */
};

/** How JSON is laid out. */
enum wp_json_style {
    WP_JSON_COMPACT = 0, /**< One line, for the wire. */
    WP_JSON_PRETTY = 1   /**< Indented, for people. */
};

/** The node at a path, or NULL. */
WP_API const wp_data *wp_data_get(const wp_data *data, const char *path);

/** The ::wp_data_kind of the node at a path. */
WP_API int32_t wp_data_type(const wp_data *data, const char *path);

/** The number or boolean at a path, or @p otherwise if there is none. */
WP_API double wp_data_number(const wp_data *data, const char *path, double otherwise);

/** The text at a path, or NULL if there is none. */
WP_API const char *wp_data_text(const wp_data *data, const char *path);

/** How many children the list or object at a path has; 0 for anything else. */
WP_API size_t wp_data_count(const wp_data *data, const char *path);

/** A list's or an object's child, counted from 0, or NULL. */
WP_API const wp_data *wp_data_at(const wp_data *data, size_t index);

/** The key of an object's child, or NULL. */
WP_API const char *wp_data_key(const wp_data *data, size_t index);

/** Writes a node as JSON in a ::wp_json_style, in every build. Free it with wp_text_free(). */
WP_API wp_status wp_data_write_json(const wp_data *data, int32_t style, char **json,
                                    wp_error *error);

/** Reads JSON into a tree, such as a view that came over the wire. */
WP_API wp_status wp_data_read_json(const void *bytes, size_t size, wp_data **data, wp_error *error);

/**
 * Says why a path gives nothing: where it stops, with the nearest key, or that its node is not of
 * a ::wp_data_kind. With ::WP_DATA_ABSENT any kind will do.
 * @since 1.1
 */
WP_API wp_status wp_data_check(const wp_data *data, const char *path, int32_t kind,
                               wp_error *error);

/** An empty ::WP_DATA_OBJECT or ::WP_DATA_LIST, for the setters to fill. @since 1.1 */
WP_API wp_status wp_data_new(int32_t kind, wp_data **data, wp_error *error);

/** Sets a finite number. @since 1.1 */
WP_API wp_status wp_data_set_number(wp_data *data, const char *path, double value, wp_error *error);

/** Sets false for 0, and else true. @since 1.1 */
WP_API wp_status wp_data_set_flag(wp_data *data, const char *path, int32_t value, wp_error *error);

/** Sets a text, or null for NULL. @since 1.1 */
WP_API wp_status wp_data_set_text(wp_data *data, const char *path, const char *value,
                                  wp_error *error);

/** Sets a copy of any node. With an empty path, the whole tree becomes that copy. @since 1.1 */
WP_API wp_status wp_data_set(wp_data *data, const char *path, const wp_data *value,
                             wp_error *error);

/**
 * Adds up the counts of two simulations, place by place and exactly. What only one has is kept.
 * @p a may be NULL, to begin a total.
 * @since 1.1
 */
WP_API wp_status wp_counts_add(const wp_data *a, const wp_data *b, wp_data **sum, wp_error *error);

/** Frees a tree that a call made for you. */
WP_API void wp_data_free(wp_data *data);

/** @} */

/**
 * @defgroup dice Dice
 * Where the rolls come from. A die has 2 to 65,536 sides and shows 1 upwards. A seed gives the same
 * dice on every platform and in every release.
 *
 * A battle keeps a counted reference to its dice, so free the two in either order. Battles that
 * share dice continue one stream, and must stay on one thread at a time.
 * @{
 */

/** A source of dice. */
typedef struct wp_dice wp_dice;

/** The host's own generator: returns 1 to @p sides, or 0 to fail the call that rolls. */
typedef int32_t (*wp_dice_callback)(void *context, int32_t sides);

/** Lets go of a host's context. @since 1.1 */
typedef void (*wp_release_callback)(void *context);

/** Dice from a seed of any bytes. Each @p stream of a seed is independent; 0 is the usual one. */
WP_API wp_status wp_dice_new_seeded(const void *seed, size_t size, uint64_t stream, wp_dice **dice,
                                    wp_error *error);

/** Dice seeded with 32 bytes from the system. wp_dice_data() tells the seed. */
WP_API wp_status wp_dice_new_system(wp_dice **dice, wp_error *error);

/** Dice that show the given faces in order, whatever die is rolled, and then run out. */
WP_API wp_status wp_dice_new_scripted(const int32_t *faces, size_t count, wp_dice **dice,
                                      wp_error *error);

/**
 * Dice from a callback. @p context must live until the dice, and every battle that uses them, are
 * freed. The callback must not call the library with those handles.
 */
WP_API wp_status wp_dice_new_host(wp_dice_callback roll, void *context, wp_dice **dice,
                                  wp_error *error);

/**
 * Has host dice call @p release with their context once, when their last reference is given up, on
 * the thread that does so. It replaces any earlier one, and NULL is none.
 * @since 1.1
 */
WP_API wp_status wp_dice_set_release(wp_dice *dice, wp_release_callback release, wp_error *error);

/** Real dice, for a battle only: each roll is a prompt, and a player enters what it shows. */
WP_API wp_status wp_dice_new_physical(wp_dice **dice, wp_error *error);

/**
 * Provably fair dice, for one battle only. Every view shows a commitment to the secret and the
 * setup, each side is asked for a phrase before the first roll, and the seed comes from all of it.
 * Give a NULL @p secret for one from the system, or else 32 bytes that nobody can guess.
 */
WP_API wp_status wp_dice_new_fair(const void *secret, size_t size, wp_dice **dice, wp_error *error);

/**
 * Seeded, scripted or physical dice that will show what these would, and share nothing with them.
 * A battle that is given a copy of its own can move to another thread.
 * @since 1.1
 */
WP_API wp_status wp_dice_copy(const wp_dice *dice, wp_dice **copy, wp_error *error);

/** Gives up your reference to the dice, on any thread. */
WP_API void wp_dice_free(wp_dice *dice);

/** Adds faces to the end of a script. */
WP_API wp_status wp_dice_append(wp_dice *dice, const int32_t *faces, size_t count, wp_error *error);

/** Drops the faces that a script has not yet shown, such as one that no die can show. */
WP_API wp_status wp_dice_clear(wp_dice *dice, wp_error *error);

/** Rolls one die. */
WP_API wp_status wp_dice_roll(wp_dice *dice, int32_t sides, int32_t *face, wp_error *error);

/** Rolls @p count dice: the same as one at a time, but all or none. */
WP_API wp_status wp_dice_roll_many(wp_dice *dice, int32_t sides, int32_t *faces, size_t count,
                                   wp_error *error);

/** As wp_dice_roll_many(), for dice of up to 255 sides, a byte each. This is the fastest way. */
WP_API wp_status wp_dice_roll_bytes(wp_dice *dice, int32_t sides, uint8_t *faces, size_t count,
                                    wp_error *error);

/**
 * Rolls a notation such as "3d10", "2D+1" (a bare D is a d6), "2d6+1d4", "4d6kh3" or "3d10>=6". The
 * result has `sides`, `dice`, `modifier` and `total`; `terms`, unless it is a plain sum of like
 * dice; and perhaps a `note` for the player.
 */
WP_API wp_status wp_dice_roll_notation(wp_dice *dice, const char *notation, wp_data **result,
                                       wp_error *error);

/**
 * Describes the dice: `kind`; for seeded ones `seed_hex`, `stream` and `position`; for a script the
 * faces that are `left`. It foretells every roll, so keep it from the players.
 */
WP_API wp_status wp_dice_data(const wp_dice *dice, wp_data **data, wp_error *error);

/** Takes up seeded, scripted or physical dice where wp_dice_data() left them. */
WP_API wp_status wp_dice_from_data(const wp_data *data, wp_dice **dice, wp_error *error);

/** @} */

/**
 * @defgroup rules Rule sets
 * Every number and table of the rules, each with a key, such as "factor.trait.scout", and an
 * origin: "source" (the game's text), "derived" (its worked example), "house" (ours) or "user".
 * An unknown key is an error that suggests the nearest one.
 * @{
 */

/** A rule set. */
typedef struct wp_rules wp_rules;

/** The default rules. */
WP_API wp_status wp_rules_new(wp_rules **rules, wp_error *error);

/** An independent copy. */
WP_API wp_status wp_rules_copy(const wp_rules *rules, wp_rules **copy, wp_error *error);

/** Frees a rule set. */
WP_API void wp_rules_free(wp_rules *rules);

/** Overrides a number. */
WP_API wp_status wp_rules_set_number(wp_rules *rules, const char *key, double value,
                                     wp_error *error);

/** Overrides a value from its text: a word, a number, or a table as words between commas. */
WP_API wp_status wp_rules_set_text(wp_rules *rules, const char *key, const char *value,
                                   wp_error *error);

/** Applies a JSON file of house rules, which holds only what differs: all of it, or none. */
WP_API wp_status wp_rules_apply(wp_rules *rules, const void *bytes, size_t size, wp_error *error);

/** One value: `key`, `value`, `origin` and `about`. */
WP_API wp_status wp_rules_get(const wp_rules *rules, const char *key, wp_data **value,
                              wp_error *error);

/**
 * Everything: `values`, a list in the form of wp_rules_get(), and the names in force: `hexes`,
 * `kinds` and `tactics`.
 */
WP_API wp_status wp_rules_data(const wp_rules *rules, wp_data **data, wp_error *error);

/** @} */

/**
 * @defgroup armies Armies
 * An army and its units are read and set by the keys of the army format, with a dot for a nested
 * one: "home" and "commander.tactics" for the army; "type", "movement" and "melee.hand" for a unit.
 *
 * Calls take a unit by its index, from 0. Each unit also has an "id", from 1, which stays when
 * other units are removed, and a "tag", a text of the host's own.
 * @{
 */

/** An army. */
typedef struct wp_army wp_army;

/** In place of a unit's index. */
enum wp_army_part {
    WP_WHOLE_ARMY = -1 /**< The key is the army's own. */
};

/** An army with no units yet. */
WP_API wp_status wp_army_new(const char *name, wp_army **army, wp_error *error);

/**
 * Reads an army in any format that the library knows, which it works out from the bytes: its own
 * JSON, a BattleScribe or New Recruit roster, stat-block text, a short list, or a spreadsheet.
 */
WP_API wp_status wp_army_read(const void *bytes, size_t size, wp_army **army, wp_error *error);

/**
 * The same, with two choices, either of which may be NULL. @p name picks one army of a spreadsheet
 * that holds several, or one sheet of a workbook; it is an error if the file has none so called.
 * @p book is any army, such as a faction's table, from which the units of a short list or a
 * spreadsheet are filled in by name.
 * @since 1.1
 */
WP_API wp_status wp_army_read_with(const void *bytes, size_t size, const char *name,
                                   const wp_army *book, wp_army **army, wp_error *error);

/** An independent copy. */
WP_API wp_status wp_army_copy(const wp_army *army, wp_army **copy, wp_error *error);

/** Frees an army. */
WP_API void wp_army_free(wp_army *army);

/** Adds a unit at the end, and stores its index in @p unit unless that is NULL. */
WP_API wp_status wp_army_add_unit(wp_army *army, const char *name, int32_t *unit, wp_error *error);

/** Removes a unit. Later units move up one index, and keep their ids. */
WP_API wp_status wp_army_remove_unit(wp_army *army, int32_t unit, wp_error *error);

/** Finds the index of the unit with an id, such as 3 for a battle's "A3". */
WP_API wp_status wp_army_find_unit(const wp_army *army, int32_t id, int32_t *unit, wp_error *error);

/** How many units there are; 0 for NULL. */
WP_API int32_t wp_army_unit_count(const wp_army *army);

/** Sets a number, or a flag from 0 or 1. */
WP_API wp_status wp_army_set_number(wp_army *army, int32_t unit, const char *key, double value,
                                    wp_error *error);

/**
 * Sets any value from its text; "traits" takes words between commas, and "extra" a JSON object. A
 * NULL @p value makes it not given again. The key "extra.NAME" is one of the host's own values.
 */
WP_API wp_status wp_army_set_text(wp_army *army, int32_t unit, const char *key, const char *value,
                                  wp_error *error);

/** Gives a unit one trait, or with @p present 0 takes it away. */
WP_API wp_status wp_army_set_trait(wp_army *army, int32_t unit, const char *trait, int32_t present,
                                   wp_error *error);

/** One value, as a tree: null if it is not given, or is a false flag or an empty list. */
WP_API wp_status wp_army_get(const wp_army *army, int32_t unit, const char *key, wp_data **value,
                             wp_error *error);

/**
 * The Unit Strength of a unit or of the ::WP_WHOLE_ARMY, with what the rules assume for a unit
 * that gives none.
 * @since 1.1
 */
WP_API wp_status wp_army_strength(const wp_army *army, int32_t unit, const wp_rules *rules,
                                  int32_t *strength, wp_error *error);

/**
 * Gives each unit the Movement and melee values that it lacks, as the stage "rounds" would, by a
 * formula of this library's own. It replaces nothing, lists what it gave in the unit's "estimated",
 * and adds a warning if it gave anything.
 * @since 1.1
 */
WP_API wp_status wp_army_estimate(wp_army *army, wp_error *error);

/** Every value, in the army format. wp_data_write_json() makes it a file that reads back. */
WP_API wp_status wp_army_data(const wp_army *army, wp_data **data, wp_error *error);

/** Writes the army as CSV that no spreadsheet runs as formulas. Free it with wp_text_free(). */
WP_API wp_status wp_army_write_csv(const wp_army *army, char **csv, wp_error *error);

/** How many things wp_army_read() did not understand, or it or wp_army_estimate() assumed. */
WP_API size_t wp_army_warning_count(const wp_army *army);

/** Copies out one such warning. Its status is ::WP_OK, and the rest reads as an error does. */
WP_API wp_status wp_army_warning(const wp_army *army, size_t index, wp_error *warning,
                                 wp_error *error);

/** @} */

/**
 * @defgroup fields Battlefields
 * The table, with any terrain that the host supplies and the referee's limits. Kinds of terrain are
 * checked against the rules when a battle takes the field. An area is a side and one of "left",
 * "centre", "right" and "reserve", as seen from that side's edge.
 * @{
 */

/** A battlefield. */
typedef struct wp_field wp_field;

/** An empty table. A @p width or @p depth of 0 takes the rule set's: 72 by 48 by default. */
WP_API wp_status wp_field_new(double width, double depth, wp_field **field, wp_error *error);

/** Reads a battlefield's JSON, in the form of a scenario's `field`. */
WP_API wp_status wp_field_read(const void *bytes, size_t size, wp_field **field, wp_error *error);

/**
 * The same from a tree, such as one from wp_field_data() to which the setters have added a
 * `layout`, `zones` or `markers`. @since 1.1
 */
WP_API wp_status wp_field_from_data(const wp_data *data, wp_field **field, wp_error *error);

/** Frees a battlefield. */
WP_API void wp_field_free(wp_field *field);

/** Says which side holds the south edge, unless a rule gives someone the choice; 0 by default. */
WP_API wp_status wp_field_set_south(wp_field *field, int32_t side, wp_error *error);

/**
 * Adds a piece of terrain. A @p width or @p depth of 0 takes its kind's. Pieces get the ids "T1",
 * "T2" and so on, in the order added.
 */
WP_API wp_status wp_field_add_piece(wp_field *field, const char *kind, double x, double y,
                                    double width, double depth, int32_t facing, wp_error *error);

/** Fixes an area's kind, which may be "open". NULL frees it again. */
WP_API wp_status wp_field_set_area(wp_field *field, int32_t side, const char *area,
                                   const char *kind, wp_error *error);

/** Says whether retreat from an area is blocked, whatever its kind. */
WP_API wp_status wp_field_block_retreat(wp_field *field, int32_t side, const char *area,
                                        int32_t blocked, wp_error *error);

/**
 * Allows a kind, or "open", in at most @p most of the eight areas. Once one kind is allowed, those
 * that are not named are forbidden.
 */
WP_API wp_status wp_field_allow(wp_field *field, const char *kind, int32_t most, wp_error *error);

/** Every value, as a scenario's `field` holds it. */
WP_API wp_status wp_field_data(const wp_field *field, wp_data **data, wp_error *error);

/** @} */

/**
 * @defgroup scenarios Scenarios
 * All that a battle starts from: two armies, a field, rules, and a method for each stage.
 *
 * In a scenario and its battles a unit is named by "A" for side 0 or "B" for side 1 and its id,
 * such as "B3". Its name will do too, where no other unit has it.
 * @{
 */

/** A scenario. */
typedef struct wp_scenario wp_scenario;

/** A scenario with no armies and no methods. */
WP_API wp_status wp_scenario_new(wp_scenario **scenario, wp_error *error);

/** Reads a scenario's JSON. Armies given as paths are yours to load: wp_scenario_army_path(). */
WP_API wp_status wp_scenario_read(const void *bytes, size_t size, wp_scenario **scenario,
                                  wp_error *error);

/** Frees a scenario. */
WP_API void wp_scenario_free(wp_scenario *scenario);

/**
 * What a scenario can choose from, for a menu: `presets`, each with its `name`, `about` and
 * `methods`; `stages` in the order played, each with its `name`, its ::wp_stage `bit`, the
 * `methods` to choose among (each a `name` and an `about`), and its `questions`; `victories`; a
 * field's `layouts`; the computer's `players` (each a `name` and an `about`); and the `steps` that
 * wp_battle_step() takes, each with its `name` and `keys`.
 * @since 1.1
 */
WP_API wp_status wp_catalogue(wp_data **data, wp_error *error);

/**
 * Sets an option from its text.
 *
 * | key | values |
 * |---|---|
 * | name | any |
 * | preset | one that wp_catalogue() lists, such as kings-of-war |
 * | methods.STAGE | a method that it lists for that stage, or none |
 * | victory | destroy, markers or centre |
 * | hex | a hex of the rule set, such as moorland |
 * | positions | true, or false for players at a real table |
 * | turns | how many turns ::WP_STAGE_ARRIVALS announces; 0 by default |
 *
 * A method overrides the preset, whichever is set first. NULL makes an option not given again.
 */
WP_API wp_status wp_scenario_set(wp_scenario *scenario, const char *key, const char *value,
                                 wp_error *error);

/**
 * The path that the file gave for an army that is not yet set, or NULL. It lives until the scenario
 * is changed.
 */
WP_API const char *wp_scenario_army_path(const wp_scenario *scenario, int32_t side);

/** Sets a side's army. What the file gave beside its path, such as a home, is applied to it. */
WP_API wp_status wp_scenario_set_army(wp_scenario *scenario, int32_t side, const wp_army *army,
                                      wp_error *error);

/** A side's army, or NULL. It lives until the scenario is changed. */
WP_API const wp_army *wp_scenario_army(const wp_scenario *scenario, int32_t side);

/** Sets the battlefield. */
WP_API wp_status wp_scenario_set_field(wp_scenario *scenario, const wp_field *field,
                                       wp_error *error);

/** Sets the rules, in place of any that the file gave. */
WP_API wp_status wp_scenario_set_rules(wp_scenario *scenario, const wp_rules *rules,
                                       wp_error *error);

/** The scenario's rules. They live until the scenario is changed. */
WP_API const wp_rules *wp_scenario_rules(const wp_scenario *scenario);

/**
 * Lists a melee for ::WP_STAGE_MELEE to fight for @p turns turns, or with 0 to its end. @p flags is
 * 0 or ::WP_CHARGE_RETREAT_BLOCKED.
 */
WP_API wp_status wp_scenario_add_melee(wp_scenario *scenario, const char *charger,
                                       const char *target, int32_t turns, int32_t flags,
                                       wp_error *error);

/** Every value, in the scenario format, with the armies in place and the rules that differ. */
WP_API wp_status wp_scenario_data(const wp_scenario *scenario, wp_data **data, wp_error *error);

/**
 * Plays trials @p first to `first + trials - 1` with suggested answers, and counts the outcomes.
 * Trial k is the battle that stream k of the seed gives, so the counts of ranges add up exactly.
 */
WP_API wp_status wp_scenario_simulate(const wp_scenario *scenario, const void *seed, size_t size,
                                      uint64_t first, uint64_t trials, wp_data **counts,
                                      wp_error *error);

/**
 * The same, with a choice of players. @p players is NULL, or a list of each side's options as
 * wp_adviser_new() takes them. Trial k is the battle in which both sides delegate with them.
 * @since 1.1
 */
WP_API wp_status wp_scenario_simulate_with(const wp_scenario *scenario, const wp_data *players,
                                           const void *seed, size_t size, uint64_t first,
                                           uint64_t trials, wp_data **counts, wp_error *error);

/** @} */

/**
 * @defgroup plain Scouting, terrain and deployment, one rule at a time
 * For a host that wants one rule and no battle.
 * @{
 */

/**
 * An army's Scouting Factor: `factor`, and the `terms` that make it up. With a NULL @p hex its home
 * terrain is left out.
 */
WP_API wp_status wp_scouting_factor(const wp_rules *rules, const wp_army *army, const char *hex,
                                    wp_data **result, wp_error *error);

/**
 * Two armies' factors and what follows from them: `factors`, `terms`, `leader`, `margin`, `grade`,
 * `pieces`, `strength` and `quota`.
 */
WP_API wp_status wp_scouting_compare(const wp_rules *rules, const wp_army *a, const wp_army *b,
                                     const char *hex, wp_data **result, wp_error *error);

/** Rolls @p count pieces on a hex's table: `pieces`, each a `die`, a `kind` and its size. */
WP_API wp_status wp_terrain_roll(const wp_rules *rules, const char *hex, int32_t count,
                                 wp_dice *dice, wp_data **result, wp_error *error);

/** The Unit Strength that an army outscouted by @p grade, 0 to 3, must deploy first. */
WP_API wp_status wp_deployment_quota(const wp_rules *rules, const wp_army *army, int32_t grade,
                                     int32_t *quota, wp_error *error);

/**
 * Rolls the commanders' contest of a secret deployment, from scores that hold their bonuses:
 * `rolls`, `totals`, `leader`, `margin` and `moves`.
 */
WP_API wp_status wp_contest_roll(const wp_rules *rules, int32_t score_a, int32_t score_b,
                                 wp_dice *dice, wp_data **result, wp_error *error);

/**
 * The exact odds of that contest: `win` for each side, `tie`, and `moves`, whose entry [side][n] is
 * the chance that the side may move n units.
 */
WP_API wp_status wp_contest_odds(const wp_rules *rules, int32_t score_a, int32_t score_b,
                                 wp_data **odds, wp_error *error);

/** @} */

/**
 * @defgroup melee A melee on its own
 * Two battalions, of which side 0 charges side 1, to fight, to simulate or to get exact odds for.
 * Both always make the suggested move. Where a call takes `turns`, 0 means to the end.
 * @{
 */

/** The two battalions and their circumstances. Fighting does not change it. */
typedef struct wp_melee wp_melee;

/** What the target of a charge does, once it has passed any Presence test. */
enum wp_reaction {
    WP_REACTION_STAND = 0, /**< It takes the charge. This is the default. */
    WP_REACTION_FLEE = 1,  /**< It runs, without loss. */
    WP_REACTION_SHOOT = 2  /**< It throws its missile dice first. */
};

/** A melee with no values yet. */
WP_API wp_status wp_melee_new(const wp_rules *rules, wp_melee **melee, wp_error *error);

/** Frees a melee. */
WP_API void wp_melee_free(wp_melee *melee);

/**
 * Sets one of a side's values.
 *
 * - Needed: "companies", "hand", "defence", "command".
 * - Optional: "frontage", "presence", "missile".
 * - For side 1: "reaction", a ::wp_reaction, and "retreat_blocked", 0 or 1.
 * - The host's modifiers: "modifier." or, for the first turn only, "first_turn.", followed by a key
 *   of wp_battle_modify().
 */
WP_API wp_status wp_melee_set(wp_melee *melee, int32_t side, const char *key, int32_t value,
                              wp_error *error);

/** Takes a side's values from a unit of an army. */
WP_API wp_status wp_melee_set_unit(wp_melee *melee, int32_t side, const wp_army *army, int32_t unit,
                                   wp_error *error);

/** Fights it: `companies` left, `turns`, `fled`, `winner` and `outcome`. */
WP_API wp_status wp_melee_fight(const wp_melee *melee, int32_t turns, wp_dice *dice,
                                wp_data **result, wp_error *error);

/**
 * The exact odds: `win` for each side, `mutual`, `fled` and `unfinished`, which sum to 1;
 * `survivors`, whose entry [side][n] is the chance of n companies left; and `expected_turns`.
 */
WP_API wp_status wp_melee_odds(const wp_melee *melee, int32_t turns, wp_data **odds,
                               wp_error *error);

/**
 * Fights trials @p first to `first + trials - 1`, trial k on stream k of the seed, and counts
 * `trials`, `win`, `mutual`, `fled`, `unfinished`, `survivors` and `total_turns`.
 */
WP_API wp_status wp_melee_simulate(const wp_melee *melee, int32_t turns, const void *seed,
                                   size_t size, uint64_t first, uint64_t trials, wp_data **counts,
                                   wp_error *error);

/** @} */

/**
 * @defgroup tactics Legions and tactics
 * An order is a tactic ("standard", "frontal_assault", "probing_attack", "stand_and_defend",
 * "counter_attack", "organized_withdrawal", "ensnare" or "flee"), or else "entrench", "missed_turn"
 * or "no_order".
 * @{
 */

/**
 * What two orders come to, with no dice, for a host with its own combat formula: `battle`, `phases`
 * and `sides`. It reads only each army's "legion.speed" and "legion.morale", so they need no units.
 */
WP_API wp_status wp_tactics_plan(const wp_rules *rules, const wp_army *a, const char *order_a,
                                 const wp_army *b, const char *order_b, wp_data **plan,
                                 wp_error *error);

/** Fights the plan: `plan`, the losses in each phase, who retreats and each character's fate. */
WP_API wp_status wp_tactics_fight(const wp_rules *rules, const wp_army *a, const char *order_a,
                                  const wp_army *b, const char *order_b, wp_dice *dice,
                                  wp_data **result, wp_error *error);

/** Fights trials @p first to `first + trials - 1`, trial k on stream k, and counts the outcomes. */
WP_API wp_status wp_tactics_simulate(const wp_rules *rules, const wp_army *a, const char *order_a,
                                     const wp_army *b, const char *order_b, const void *seed,
                                     size_t size, uint64_t first, uint64_t trials, wp_data **counts,
                                     wp_error *error);

/** @} */

/**
 * @defgroup answers Prompts and answers
 * A prompt is a ::wp_data with an `id`, a `side`, a `text` and a `shape`, and with every legal
 * choice. A host that handles the five shapes can run every method.
 *
 * | shape | answer it with |
 * |---|---|
 * | pick | wp_answer_pick() |
 * | assign | wp_answer_assign(), once for each item |
 * | place | wp_answer_place(), wp_answer_withhold() or wp_answer_pass() |
 * | place, without positions | wp_answer_pick() or wp_answer_pass() |
 * | dice | wp_answer_dice() |
 * | text | wp_answer_text() |
 *
 * An answer names its side and its prompt, so that a stale or repeated one is refused. Each call
 * that fills it replaces what it held, except that assignments add up.
 * @{
 */

/** An answer. One can be filled again and again. */
typedef struct wp_answer wp_answer;

/** An empty answer. */
WP_API wp_status wp_answer_new(wp_answer **answer, wp_error *error);

/** Frees an answer. */
WP_API void wp_answer_free(wp_answer *answer);

/** Empties the answer, and addresses it to a prompt. */
WP_API wp_status wp_answer_begin(wp_answer *answer, const wp_data *prompt, wp_error *error);

/** The same from the prompt's `side` and `id`, such as those that came with a player's message. */
WP_API wp_status wp_answer_address(wp_answer *answer, int32_t side, int32_t prompt,
                                   wp_error *error);

/** Picks a choice, or says which item goes next where there are no positions. */
WP_API wp_status wp_answer_pick(wp_answer *answer, const char *id, wp_error *error);

/** Gives an item one of its choices. Items that have a `default` may be left out. */
WP_API wp_status wp_answer_assign(wp_answer *answer, const char *item, const char *choice,
                                  wp_error *error);

/** Puts an item's centre at a point. */
WP_API wp_status wp_answer_place(wp_answer *answer, const char *item, double x, double y,
                                 int32_t facing, wp_error *error);

/** Discards a piece, or holds a unit off the table. That is legal only if there is no room. */
WP_API wp_status wp_answer_withhold(wp_answer *answer, const char *item, wp_error *error);

/** Moves nothing more, where the prompt has `may_pass`. */
WP_API wp_status wp_answer_pass(wp_answer *answer, wp_error *error);

/** Enters what a roll of real dice shows. */
WP_API wp_status wp_answer_dice(wp_answer *answer, const int32_t *faces, size_t count,
                                wp_error *error);

/** Enters a text, such as a phrase for fair dice. */
WP_API wp_status wp_answer_text(wp_answer *answer, const char *text, wp_error *error);

/** What the answer holds, in its form for the wire. */
WP_API wp_status wp_answer_data(const wp_answer *answer, wp_data **data, wp_error *error);

/** Fills the answer from that form, such as a node that wp_data_read_json() gave. */
WP_API wp_status wp_answer_from_data(wp_answer *answer, const wp_data *data, wp_error *error);

/** @} */

/**
 * @defgroup battles Battles
 * A battle runs whole procedures. It never blocks and never calls back for a decision: each call
 * runs it on until somebody must answer a prompt, or nothing is left to do.
 *
 * A `viewer` is a side, ::WP_SPECTATOR or ::WP_REFEREE, and gets only what that party may know.
 * @{
 */

/** A battle. */
typedef struct wp_battle wp_battle;

/** The stages, in the order played but for the rounds. Combine them with `|`. */
enum wp_stage {
    WP_STAGE_SCOUTING = 1,   /**< Who has the advantage. */
    WP_STAGE_TERRAIN = 2,    /**< What stands on the table. */
    WP_STAGE_DEPLOYMENT = 4, /**< Where the units stand. */
    WP_STAGE_ARRIVALS = 8,   /**< The scenario's `turns`, in which trailing forces arrive. */
    WP_STAGE_MELEE = 16,     /**< The melees that the scenario lists. */
    WP_STAGE_TACTICS = 32,   /**< A battle of legions. */
    WP_STAGE_ROUNDS = 64,    /**< The game itself, after deployment. @since 1.1 */
    WP_STAGE_ALL = 65535     /**< Every stage still to come. Some can be masked out of it. */
};

/** A battle that has not begun. It copies the scenario, and keeps a reference to the dice. */
WP_API wp_status wp_battle_new(const wp_scenario *scenario, wp_dice *dice, wp_battle **battle,
                               wp_error *error);

/** Frees a battle. */
WP_API void wp_battle_free(wp_battle *battle);

/**
 * Plays some ::wp_stage values. Later ones can be started afterwards, but one that was passed over
 * cannot. If a method lacks a value, this call says so before anything is rolled.
 */
WP_API wp_status wp_battle_start(wp_battle *battle, int32_t stages, wp_error *error);

/**
 * A side's open prompt, or NULL. The referee gets either side's, side 0's first. It lives until a
 * call changes the battle.
 */
WP_API const wp_data *wp_battle_prompt(const wp_battle *battle, int32_t viewer);

/**
 * ::WP_OK if a viewer has a prompt. Otherwise it says why wp_battle_prompt() gives nothing:
 * ::WP_ERROR_ARGUMENT if it is no viewer, which gets no events either, and else ::WP_ERROR_STATE.
 * @since 1.1
 */
WP_API wp_status wp_battle_check_prompt(const wp_battle *battle, int32_t viewer, wp_error *error);

/**
 * Fills @p answer as a sound, quick player would, from what the prompt's side knows. @p prompt must
 * be the very one that wp_battle_prompt() gave, so that a client cannot ask about its enemy's. It
 * never uses the battle's dice: for real dice or a phrase, it draws on the system's randomness.
 */
WP_API wp_status wp_battle_suggest(const wp_battle *battle, const wp_data *prompt,
                                   wp_answer *answer, wp_error *error);

/**
 * One of the computer's players, thinking about one prompt. It keeps what it needs, so the battle
 * may change or be freed meanwhile.
 * @since 1.1
 */
typedef struct wp_adviser wp_adviser;

/**
 * Sets a player to think about a prompt, which is given as to wp_battle_suggest(). @p options is
 * NULL, or an object with any of these, which the step `delegate` takes too:
 * - `player`: `random`, `quick` (the default) or `strong`; or an object of them by stage;
 * - `effort`: the playouts that `strong` spends on an ordinary question, from 1 to 10000;
 * - `key`: a text from which the player's chance comes, in place of the battle's own key.
 * @since 1.1
 */
WP_API wp_status wp_adviser_new(const wp_battle *battle, const wp_data *prompt,
                                const wp_data *options, wp_adviser **adviser, wp_error *error);

/**
 * Runs up to @p playouts more, and gives the best `answer` so far (for wp_answer_from_data()), a
 * sentence that says `why`, the playouts `spent`, and the most that are `left`. With none left the
 * answer is final, and does not depend on how the work was divided. Only `strong` needs any.
 * @since 1.1
 */
WP_API wp_status wp_adviser_think(wp_adviser *adviser, int32_t playouts, wp_data **advice,
                                  wp_error *error);

/**
 * Frees an adviser. NULL is allowed.
 * @since 1.1
 */
WP_API void wp_adviser_free(wp_adviser *adviser);

/** Says whether an answer from @p sender is legal, and if not why, without giving it. */
WP_API wp_status wp_battle_check(const wp_battle *battle, int32_t sender, const wp_answer *answer,
                                 wp_error *error);

/**
 * As wp_battle_check(), but an illegal answer is a result and not a failure: `legal`; and if it is
 * not, the `code`, the `message`, the `item`, the `obstacle` that is in the way, and the `measure`
 * against the `limit`, each null where it does not apply.
 * @since 1.1
 */
WP_API wp_status wp_battle_explain(const wp_battle *battle, int32_t sender, const wp_answer *answer,
                                   wp_data **verdict, wp_error *error);

/**
 * Gives an answer. @p sender is who it really came from: a side can answer only for itself.
 * ::WP_REFEREE can answer for either, and the record and the events then say so. Only a side can
 * give its phrase for fair dice.
 */
WP_API wp_status wp_battle_answer(wp_battle *battle, int32_t sender, const wp_answer *answer,
                                  wp_error *error);

/** How many events a viewer has been told. Each viewer's are numbered separately, from 0. */
WP_API size_t wp_battle_event_count(const wp_battle *battle, int32_t viewer);

/**
 * An event, or NULL: a `type`, a sentence in `text`, and its own fields. It lives as long as the
 * battle.
 */
WP_API const wp_data *wp_battle_event(const wp_battle *battle, int32_t viewer, size_t index);

/** A snapshot of what a viewer knows, with its open prompts. The referee's is the whole state. */
WP_API wp_status wp_battle_view(const wp_battle *battle, int32_t viewer, wp_data **view,
                                wp_error *error);

/**
 * One unit, as a viewer's view has it, at a small part of the cost.
 * @since 1.1
 */
WP_API wp_status wp_battle_unit(const wp_battle *battle, int32_t viewer, const char *unit,
                                wp_data **data, wp_error *error);

/** A side's army for the next battle: with its losses, and without the destroyed or the dead. */
WP_API wp_status wp_battle_army(const wp_battle *battle, int32_t side, wp_army **army,
                                wp_error *error);

/** A copy of the scenario that the battle began from, with any ambush and both armies' `extra`. */
WP_API wp_status wp_battle_scenario(const wp_battle *battle, wp_scenario **scenario,
                                    wp_error *error);

/**
 * A new reference to the battle's dice, such as to go on from a loaded battle to the next. Free it
 * with wp_dice_free().
 */
WP_API wp_status wp_battle_dice(wp_battle *battle, wp_dice **dice, wp_error *error);

/**
 * A cheap copy for a computer player to try things on: the battle as @p viewer knows it, with the
 * secrets that it does not know filled in as wp_battle_suggest() would. It rolls @p dice, which
 * must not be the battle's own. It starts with no events, and cannot be saved.
 */
WP_API wp_status wp_battle_copy(const wp_battle *battle, int32_t viewer, wp_dice *dice,
                                wp_battle **copy, wp_error *error);

/**
 * As wp_battle_copy(), for a search: the copy tells no events, has no history to undo, and builds
 * no prompt that delegation answers. Its dice cannot be real ones.
 * @since 1.1
 */
WP_API wp_status wp_battle_copy_quiet(const wp_battle *battle, int32_t viewer, wp_dice *dice,
                                      wp_battle **copy, wp_error *error);

/** @} */

/**
 * @defgroup host What the host tells a battle
 * The host can supply a stage's outcome, and it moves the units between melees. Each of these calls
 * is recorded like an answer, and is refused while a prompt is open unless it says otherwise.
 * @{
 */

/** Flags for a charge. */
enum wp_charge_flag {
    WP_CHARGE_RETREAT_BLOCKED = 1, /**< The target cannot flee, whatever its area. */
    WP_CHARGE_JOIN = 2             /**< It may be fighting already, on another face. @since 1.1 */
};

/** How long a modifier lasts. */
enum wp_duration {
    WP_FOR_MELEE = 0, /**< Until the unit's present melee ends, or else its next. */
    WP_FOR_TURN = 1   /**< Until the end of its next turn of melee, or of the melee. */
};

/**
 * Replaces the scouting stage. If @p leader is ::WP_NOBODY, @p margin and @p grade are 0.
 * Otherwise @p grade is 1 to 3.
 */
WP_API wp_status wp_battle_set_advantage(wp_battle *battle, int32_t leader, double margin,
                                         int32_t grade, wp_error *error);

/** Replaces the terrain stage. */
WP_API wp_status wp_battle_set_field(wp_battle *battle, const wp_field *field, wp_error *error);

/**
 * Deploys or moves a unit: anywhere on the table, clear of other units and of blocking terrain,
 * once any draft of terrain is over. A deployment that follows places only the rest. During a
 * scouting turn it moves an advance unit by the host's own movement rules.
 */
WP_API wp_status wp_battle_place(wp_battle *battle, const char *unit, double x, double y,
                                 int32_t facing, wp_error *error);

/** Deploys or moves a unit to an area of @p side, with no position. */
WP_API wp_status wp_battle_place_in_area(wp_battle *battle, const char *unit, int32_t side,
                                         const char *area, wp_error *error);

/** Announces a side's next turn. Its forces that are due test, and those that arrive are placed. */
WP_API wp_status wp_battle_begin_turn(wp_battle *battle, int32_t side, wp_error *error);

/**
 * Declares a charge, with any ::wp_charge_flag: the Presence test, the reaction and any shooting.
 * Unless that ends it, the two units are then in a melee that waits for wp_battle_fight().
 */
WP_API wp_status wp_battle_charge(wp_battle *battle, const char *charger, const char *target,
                                  int32_t flags, wp_error *error);

/**
 * Fights @p turns turns of a unit's melee, or with 0 to its end. @p initiative is the side that has
 * it in those turns, or ::WP_NOBODY to follow the rules.
 */
WP_API wp_status wp_battle_fight(wp_battle *battle, const char *unit, int32_t turns,
                                 int32_t initiative, wp_error *error);

/**
 * Ends a unit's melees where they stand. All keep their losses. It is allowed while one of those
 * melees has a prompt open, and closes it.
 */
WP_API wp_status wp_battle_disengage(wp_battle *battle, const char *unit, wp_error *error);

/**
 * Modifies a unit's dice or targets for a ::wp_duration, in place of any earlier change to that key
 * for that duration. @p key is "hand", "command" or "missile" (dice), "defence" (the enemy's
 * target) or "test" (the target of its own tests).
 */
WP_API wp_status wp_battle_modify(wp_battle *battle, const char *unit, const char *key,
                                  int32_t change, int32_t duration, wp_error *error);

/**
 * The exact odds as things stand, with all losses, files and modifiers: of the melee between two
 * units, or else of a charge by @p unit. They have the fields of wp_melee_odds(), whose pairs are
 * in the order of `units`. It changes nothing.
 *
 * @p options may be NULL. It can hold `turns`, `reaction`, `face` and `retreat_blocked`; or, for an
 * unanswered attack, `attack` ("hand" or "missile"), `companies` and `modifiers`.
 * @since 1.1
 */
WP_API wp_status wp_battle_odds(const wp_battle *battle, const char *unit, const char *enemy,
                                const wp_data *options, wp_data **odds, wp_error *error);

/**
 * Takes any step that a record can hold, such as `{"do": "losses", "unit": "A3", "companies": 2}`.
 * This is how a host's own rules roll, ask, tell, inflict losses, score and finish. The manual
 * lists the steps, and says which can come while a prompt is open. They have the referee's
 * authority, so never pass on one from a player.
 * @since 1.1
 */
WP_API wp_status wp_battle_step(wp_battle *battle, const wp_data *step, wp_error *error);

/** @} */

/**
 * @defgroup mail Standing orders, conceding and undo
 * What a game needs when it is played over days. These calls work whoever's turn it is.
 * @{
 */

/** What a forced undo does with the dice that it takes back. */
enum wp_undo_mode {
    WP_UNDO_SAME_DICE = 0,   /**< They are used again, each for the next die of its size. */
    WP_UNDO_FRESH_DICE = 1,  /**< They are thrown away. */
    WP_UNDO_CORRECT_DICE = 2 /**< One roll of real dice is asked for again; the rest stay. */
};

/**
 * Adds a placement to the end of a side's secret orders, which are used as its turns come. The
 * answer needs no prompt. An order that is illegal by then is dropped, and its side is told why. It
 * stands again if the latest move is then undone. In a battle with rounds, once the deployment is
 * over, it may also be a charge, a move, a shot or a pass for the side's present or next turn.
 */
WP_API wp_status wp_battle_order(wp_battle *battle, int32_t side, const wp_answer *placement,
                                 wp_error *error);

/** Drops the orders that a side has left. */
WP_API wp_status wp_battle_cancel_orders(wp_battle *battle, int32_t side, wp_error *error);

/**
 * Hands a side's decisions in some ::wp_stage values to wp_battle_suggest(), or with 0 takes them
 * back. Its orders come first, and it still rolls its own real dice and gives its own phrase. The
 * enemy is not told. The step `delegate` can name another player: see wp_adviser_new().
 */
WP_API wp_status wp_battle_delegate(wp_battle *battle, int32_t side, int32_t stages,
                                    wp_error *error);

/** A side gives up, at any moment. The battle then takes nothing more but a forced undo. */
WP_API wp_status wp_battle_concede(wp_battle *battle, int32_t side, wp_error *error);

/**
 * Takes back a side's last answer, unless a roll, a reveal or anyone else's move came after it.
 * That also ends the side's orders and delegation.
 */
WP_API wp_status wp_battle_undo(wp_battle *battle, int32_t side, wp_error *error);

/**
 * The referee takes back the last @p count answers and host's calls, whatever followed them, in a
 * ::wp_undo_mode. ::WP_UNDO_CORRECT_DICE counts only rolls of real dice, and the other modes
 * count all but those. It ends both sides' orders and delegation, and no player can undo further.
 */
WP_API wp_status wp_battle_force_undo(wp_battle *battle, int32_t count, int32_t mode,
                                      wp_error *error);

/** @} */

/**
 * @defgroup tables Measuring
 * Where everything stands, in a battle or in a view. Measures hold no rule of play, and are the
 * same on every platform.
 * @{
 */

/** A table, with its terrain, markers and units. @since 1.1 */
typedef struct wp_table wp_table;

/**
 * A battle's table, or NULL for NULL. It lives as long as the battle and follows it. None of it is
 * secret. @since 1.1
 */
WP_API const wp_table *wp_battle_table(const wp_battle *battle);

/** The table that a view shows. @since 1.1 */
WP_API wp_status wp_table_from_view(const wp_data *view, wp_table **table, wp_error *error);

/** Frees a table that wp_table_from_view() made. @since 1.1 */
WP_API void wp_table_free(wp_table *table);

/**
 * The least distance between two things, or 0 if they touch. Each is a unit's id or name, or the id
 * of a piece or a marker. @since 1.1
 */
WP_API wp_status wp_table_distance(const wp_table *table, const char *from, const char *to,
                                   double *inches, wp_error *error);

/** Whether one unit can see another, in any direction: 1 or 0. @since 1.1 */
WP_API wp_status wp_table_sight(const wp_table *table, const char *unit, const char *other,
                                int32_t *seen, wp_error *error);

/**
 * How @p unit stands to @p other: the `distance`, the `face` of the other that it stands off,
 * whether the other is `in_front` and in `sight`, what it is `hidden_by`, and the place of
 * `contact` with that face. @since 1.1
 */
WP_API wp_status wp_table_measure(const wp_table *table, const char *unit, const char *other,
                                  wp_data **measures, wp_error *error);

/**
 * The `ground` at a point. Unless @p unit is NULL, also the unit's `distance` and `path` to it, and
 * whether it is `legal` for the unit to stand there at this facing, or else why not. @since 1.1
 */
WP_API wp_status wp_table_measure_at(const wp_table *table, const char *unit, double x, double y,
                                     int32_t facing, wp_data **measures, wp_error *error);

/** @} */

/**
 * @defgroup records Records and views
 * A record is the whole battle, secrets and seed included: keep it from the players until the end.
 * A view is what you send them.
 * @{
 */

/** Writes the record as JSON, at any moment. Free it with wp_text_free(). */
WP_API wp_status wp_battle_save(const wp_battle *battle, char **json, wp_error *error);

/**
 * Replays a record, checking every step and die, and gives the battle as it was saved. With NULL
 * @p dice it goes on with the record's own, of which a record of host dice has none. A record of
 * scripted or host dice can take any scripted or host dice. A seeded one can take dice of its own
 * seed and stream, which are moved on if they are behind it.
 */
WP_API wp_status wp_battle_load(const void *bytes, size_t size, wp_dice *dice, wp_battle **battle,
                                wp_error *error);

/**
 * As wp_battle_load(), for a record from a stranger: it fails with ::WP_ERROR_LIMIT once the replay
 * has cost more than @p work. A unit of work is about one comparison of two shapes.
 * @since 1.1
 */
WP_API wp_status wp_battle_load_within(const void *bytes, size_t size, wp_dice *dice, uint64_t work,
                                       wp_battle **battle, wp_error *error);

/**
 * A list of the record's steps after the first @p known, each with its `number` from 1 and a
 * `check`, for a server to append to what it has stored. They are as secret as the record.
 * @since 1.1
 */
WP_API wp_status wp_battle_steps(const wp_battle *battle, size_t known, wp_data **steps,
                                 wp_error *error);

/**
 * Replays one such step on a battle that has all those before it. One that is out of order,
 * repeated, damaged or from another game gives ::WP_ERROR_MISMATCH.
 * @since 1.1
 */
WP_API wp_status wp_battle_append(wp_battle *battle, const wp_data *step, wp_error *error);

/**
 * Checks a record of fair dice against the @p commitment, in hex, that was published before the
 * game, and every die against the seed. With NULL it takes the record's own, which proves less.
 * The report has `commitment`, `phrases`, `seed_hex`, how many `steps` and `dice` were checked, and
 * how many `forced_undos` and `referee_answers` there were.
 */
WP_API wp_status wp_record_verify(const void *bytes, size_t size, const char *commitment,
                                  wp_data **report, wp_error *error);

/** Draws a view as an SVG map, to print or to show. Free it with wp_text_free(). */
WP_API wp_status wp_view_map(const wp_data *view, char **svg, wp_error *error);

/**
 * Tests an answer against a view's open prompt, for a client that has no battle. It knows all the
 * rules of picking and placing, but not those that tie one assigned item to another.
 */
WP_API wp_status wp_view_check(const wp_data *view, const wp_answer *answer, wp_error *error);

/**
 * As wp_battle_explain(), from a view.
 * @since 1.1
 */
WP_API wp_status wp_view_explain(const wp_data *view, const wp_answer *answer, wp_data **verdict,
                                 wp_error *error);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
