/* All that a battle starts from. Names of methods, hexes, kinds and units are checked by the
 * battle, when everything that they depend on is known. */
#ifndef WPI_MODEL_SCENARIO_H
#define WPI_MODEL_SCENARIO_H

#include "model/field.h"
#include "model/rules.h"

/* In the order of play. */
typedef enum {
#define STAGE(name, NAME, bit, choice) WPI_##NAME,
#include "model/stage_list.h"
    WPI_STAGES
} wpi_stage_id;

typedef enum {
    WPI_METHOD_FIXED,    /* a scenario has no choice */
    WPI_METHOD_NEEDED,   /* it must name one, or a preset */
    WPI_METHOD_OPTIONAL, /* it is "none" unless it says */
    WPI_METHOD_OPT_IN    /* the same, and a battle then does not have the stage at all */
} wpi_method_choice;

typedef struct {
    const char *name;
    int32_t bit; /* its wp_stage value, or 0 */
    wpi_method_choice choice;
} wpi_stage_row;

extern const wpi_stage_row wpi_stage_rows[WPI_STAGES];

/* How a battle is won. Under WPI_NO_VICTORY only the host can say. */
typedef enum {
    WPI_DESTROY,
    WPI_HOLD_MARKERS,
    WPI_HOLD_CENTRE,
    WPI_VICTORIES,
    WPI_NO_VICTORY = WPI_NOT_GIVEN
} wpi_victory;
extern const char *const wpi_victory_names[WPI_VICTORIES];

/* One game's own methods. A stage that it leaves NULL has none. */
typedef struct {
    const char *name, *about;
    const char *methods[WPI_STAGES];
} wpi_preset;

enum { WPI_PRESETS = 5 };
extern const wpi_preset wpi_presets[WPI_PRESETS];

/* Of an advantage that a host supplies. */
enum { WPI_MAX_MARGIN = 1000000 };

/* A unit's id or name, as the user wrote it. */
typedef wpi_typed_name wpi_unit_name;

typedef struct {
    wpi_unit_name charger, target;
    int32_t turns; /* or 0 */
    int32_t flags; /* wp_charge_flag */
} wpi_listed_melee;

struct wp_scenario {
    char *name;                   /* or NULL */
    wpi_word hex;                 /* or empty */
    int32_t preset;               /* an index of wpi_presets, or WPI_NOT_GIVEN */
    wpi_word methods[WPI_STAGES]; /* those that were set; the others are empty */
    bool positions;
    int32_t turns;
    int32_t victory;    /* a wpi_victory */
    wp_army *armies[2]; /* or NULL */
    /* For an army that the host has still to load: its "file", and the values to give it. */
    wp_data *awaited[2];
    wp_field *field;  /* never NULL */
    wp_rules *rules;  /* never NULL */
    wpi_array melees; /* of wpi_listed_melee */

    /* Outcomes that the file supplies, kept as the arguments of the host's calls that they stand
     * for: an object that may hold "advantage" and a list of "placements". Or NULL. */
    wp_data *supplied;
};

/* The method that is set for a stage, else the preset's; "none" for no method, and NULL if neither
 * says and one is needed, or if the stage has no choice of method. */
const char *wpi_scenario_method(const wp_scenario *scenario, wpi_stage_id stage);

/* Lists the stages whose method a scenario chooses, in arrays of WPI_STAGES, and counts them. */
size_t wpi_stages_with_methods(const char **names, wpi_stage_id *stages);

/* Sets one of wp_scenario_set()'s options, whose key is spelt so. A null node clears it. */
wp_status wpi_scenario_set(wp_scenario *scenario, const char *spelt, const wp_data *node,
                           wp_error *error);
/* Gives an army the values that stand beside its "file". */
wp_status wpi_apply_awaited(wp_army *army, const wp_data *awaited, wp_error *error);
/* Lists a melee between the units that two nodes name. */
wp_status wpi_scenario_add_melee(wp_scenario *scenario, const wp_data *charger,
                                 const wp_data *target, int32_t turns, int32_t flags,
                                 wp_error *error);

wp_status wpi_scenario_copy(const wp_scenario *scenario, wp_scenario **copy, wp_error *error);

/* Reads a file's two outcomes, either of which may be NULL, into `supplied`. */
wp_status wpi_take_supplied(wp_scenario *scenario, const wp_data *advantage,
                            const wp_data *placements, wp_error *error);

/* How much a scenario's data says. A record's setup has every rule value and names each method
 * rather than a preset, so that it depends on no default. */
typedef enum { WPI_AS_FILE, WPI_AS_RECORDED } wpi_scenario_form;

void wpi_scenario_to_data(const wp_scenario *scenario, wpi_scenario_form form, wp_data *object);
/* How an army that is given in place is read: as wpi_army_from_data() does, or more leniently. */
typedef wp_status (*wpi_army_reader)(const wp_data *object, wp_army **army, wp_error *error);
wp_status wpi_scenario_from_data(const wp_data *object, wpi_army_reader read_army,
                                 wp_scenario **scenario, wp_error *error);
/* The setup of a record of this rules revision. */
wp_status wpi_scenario_from_record(const wp_data *setup, int32_t revision, wp_scenario **scenario,
                                   wp_error *error);

#endif
