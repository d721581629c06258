"""Written by examples/generate/run from warprep.h. Do not edit."""

import ctypes
from enum import IntEnum, IntFlag

VERSION_MAJOR = 1
VERSION_MINOR = 1
VERSION_PATCH = 0


class Party(IntEnum):
    """Who a call is about, or for, besides side 0 and side 1."""

    NOBODY = -1
    SPECTATOR = 2
    REFEREE = 3


class Status(IntEnum):
    """The kinds of failure."""

    OK = 0
    ARGUMENT = 1
    MEMORY = 2
    FORMAT = 3
    VALUE = 4
    MISSING = 5
    ILLEGAL = 6
    STATE = 7
    DICE = 8
    LIMIT = 9
    UNSUPPORTED = 10
    MISMATCH = 11


class DataKind(IntEnum):
    """What a node holds."""

    ABSENT = 0
    NULL = 1
    BOOLEAN = 2
    NUMBER = 3
    TEXT = 4
    LIST = 5
    OBJECT = 6


class JsonStyle(IntEnum):
    """How JSON is laid out."""

    COMPACT = 0
    PRETTY = 1


class ArmyPart(IntEnum):
    """In place of a unit's index."""

    WHOLE_ARMY = -1


class Reaction(IntEnum):
    """What the target of a charge does, once it has passed any Presence test."""

    STAND = 0
    FLEE = 1
    SHOOT = 2


class Stage(IntFlag):
    """The stages, in the order played but for the rounds. Combine them with `|`."""

    SCOUTING = 1
    TERRAIN = 2
    DEPLOYMENT = 4
    ARRIVALS = 8
    MELEE = 16
    TACTICS = 32
    ROUNDS = 64
    ALL = 65535


class ChargeFlag(IntFlag):
    """Flags for a charge."""

    RETREAT_BLOCKED = 1
    JOIN = 2


class Duration(IntEnum):
    """How long a modifier lasts."""

    MELEE = 0
    TURN = 1


class UndoMode(IntEnum):
    """What a forced undo does with the dice that it takes back."""

    SAME_DICE = 0
    FRESH_DICE = 1
    CORRECT_DICE = 2


class ErrorStruct(ctypes.Structure):
    """wp_error."""

    _fields_ = (
        ("status", ctypes.c_int32),
        ("line", ctypes.c_int32),
        ("column", ctypes.c_int32),
        ("code", ctypes.c_char * 52),
        ("path", ctypes.c_char * 192),
        ("message", ctypes.c_char * 768),
    )


DiceCallback = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p, ctypes.c_int32)
ReleaseCallback = ctypes.CFUNCTYPE(None, ctypes.c_void_p)
CALLBACKS = {
    "wp_dice_callback": DiceCallback,
    "wp_release_callback": ReleaseCallback,
}

CALLS = """
const char *wp_version(void);
int32_t wp_has_feature(const char *name);
int64_t wp_limit(const char *name);
void wp_text_free(char *text);
const wp_data *wp_data_get(const wp_data *data, const char *path);
int32_t wp_data_type(const wp_data *data, const char *path);
double wp_data_number(const wp_data *data, const char *path, double otherwise);
const char *wp_data_text(const wp_data *data, const char *path);
size_t wp_data_count(const wp_data *data, const char *path);
const wp_data *wp_data_at(const wp_data *data, size_t index);
const char *wp_data_key(const wp_data *data, size_t index);
wp_status wp_data_write_json(const wp_data *data, int32_t style, char **json, wp_error *error);
wp_status wp_data_read_json(const void *bytes, size_t size, wp_data **data, wp_error *error);
wp_status wp_data_check(const wp_data *data, const char *path, int32_t kind, wp_error *error);
wp_status wp_data_new(int32_t kind, wp_data **data, wp_error *error);
wp_status wp_data_set_number(wp_data *data, const char *path, double value, wp_error *error);
wp_status wp_data_set_flag(wp_data *data, const char *path, int32_t value, wp_error *error);
wp_status wp_data_set_text(wp_data *data, const char *path, const char *value, wp_error *error);
wp_status wp_data_set(wp_data *data, const char *path, const wp_data *value, wp_error *error);
wp_status wp_counts_add(const wp_data *a, const wp_data *b, wp_data **sum, wp_error *error);
void wp_data_free(wp_data *data);
wp_status wp_dice_new_seeded(const void *seed, size_t size, uint64_t stream, wp_dice **dice,
    wp_error *error);
wp_status wp_dice_new_system(wp_dice **dice, wp_error *error);
wp_status wp_dice_new_scripted(const int32_t *faces, size_t count, wp_dice **dice,
    wp_error *error);
wp_status wp_dice_new_host(wp_dice_callback roll, void *context, wp_dice **dice, wp_error *error);
wp_status wp_dice_set_release(wp_dice *dice, wp_release_callback release, wp_error *error);
wp_status wp_dice_new_physical(wp_dice **dice, wp_error *error);
wp_status wp_dice_new_fair(const void *secret, size_t size, wp_dice **dice, wp_error *error);
wp_status wp_dice_copy(const wp_dice *dice, wp_dice **copy, wp_error *error);
void wp_dice_free(wp_dice *dice);
wp_status wp_dice_append(wp_dice *dice, const int32_t *faces, size_t count, wp_error *error);
wp_status wp_dice_clear(wp_dice *dice, wp_error *error);
wp_status wp_dice_roll(wp_dice *dice, int32_t sides, int32_t *face, wp_error *error);
wp_status wp_dice_roll_many(wp_dice *dice, int32_t sides, int32_t *faces, size_t count,
    wp_error *error);
wp_status wp_dice_roll_bytes(wp_dice *dice, int32_t sides, uint8_t *faces, size_t count,
    wp_error *error);
wp_status wp_dice_roll_notation(wp_dice *dice, const char *notation, wp_data **result,
    wp_error *error);
wp_status wp_dice_data(const wp_dice *dice, wp_data **data, wp_error *error);
wp_status wp_dice_from_data(const wp_data *data, wp_dice **dice, wp_error *error);
wp_status wp_rules_new(wp_rules **rules, wp_error *error);
wp_status wp_rules_copy(const wp_rules *rules, wp_rules **copy, wp_error *error);
void wp_rules_free(wp_rules *rules);
wp_status wp_rules_set_number(wp_rules *rules, const char *key, double value, wp_error *error);
wp_status wp_rules_set_text(wp_rules *rules, const char *key, const char *value, wp_error *error);
wp_status wp_rules_apply(wp_rules *rules, const void *bytes, size_t size, wp_error *error);
wp_status wp_rules_get(const wp_rules *rules, const char *key, wp_data **value, wp_error *error);
wp_status wp_rules_data(const wp_rules *rules, wp_data **data, wp_error *error);
wp_status wp_army_new(const char *name, wp_army **army, wp_error *error);
wp_status wp_army_read(const void *bytes, size_t size, wp_army **army, wp_error *error);
wp_status wp_army_read_with(const void *bytes, size_t size, const char *name, const wp_army *book,
    wp_army **army, wp_error *error);
wp_status wp_army_copy(const wp_army *army, wp_army **copy, wp_error *error);
void wp_army_free(wp_army *army);
wp_status wp_army_add_unit(wp_army *army, const char *name, int32_t *unit, wp_error *error);
wp_status wp_army_remove_unit(wp_army *army, int32_t unit, wp_error *error);
wp_status wp_army_find_unit(const wp_army *army, int32_t id, int32_t *unit, wp_error *error);
int32_t wp_army_unit_count(const wp_army *army);
wp_status wp_army_set_number(wp_army *army, int32_t unit, const char *key, double value,
    wp_error *error);
wp_status wp_army_set_text(wp_army *army, int32_t unit, const char *key, const char *value,
    wp_error *error);
wp_status wp_army_set_trait(wp_army *army, int32_t unit, const char *trait, int32_t present,
    wp_error *error);
wp_status wp_army_get(const wp_army *army, int32_t unit, const char *key, wp_data **value,
    wp_error *error);
wp_status wp_army_strength(const wp_army *army, int32_t unit, const wp_rules *rules,
    int32_t *strength, wp_error *error);
wp_status wp_army_estimate(wp_army *army, wp_error *error);
wp_status wp_army_data(const wp_army *army, wp_data **data, wp_error *error);
wp_status wp_army_write_csv(const wp_army *army, char **csv, wp_error *error);
size_t wp_army_warning_count(const wp_army *army);
wp_status wp_army_warning(const wp_army *army, size_t index, wp_error *warning, wp_error *error);
wp_status wp_field_new(double width, double depth, wp_field **field, wp_error *error);
wp_status wp_field_read(const void *bytes, size_t size, wp_field **field, wp_error *error);
wp_status wp_field_from_data(const wp_data *data, wp_field **field, wp_error *error);
void wp_field_free(wp_field *field);
wp_status wp_field_set_south(wp_field *field, int32_t side, wp_error *error);
wp_status wp_field_add_piece(wp_field *field, const char *kind, double x, double y, double width,
    double depth, int32_t facing, wp_error *error);
wp_status wp_field_set_area(wp_field *field, int32_t side, const char *area, const char *kind,
    wp_error *error);
wp_status wp_field_block_retreat(wp_field *field, int32_t side, const char *area, int32_t blocked,
    wp_error *error);
wp_status wp_field_allow(wp_field *field, const char *kind, int32_t most, wp_error *error);
wp_status wp_field_data(const wp_field *field, wp_data **data, wp_error *error);
wp_status wp_scenario_new(wp_scenario **scenario, wp_error *error);
wp_status wp_scenario_read(const void *bytes, size_t size, wp_scenario **scenario,
    wp_error *error);
void wp_scenario_free(wp_scenario *scenario);
wp_status wp_catalogue(wp_data **data, wp_error *error);
wp_status wp_scenario_set(wp_scenario *scenario, const char *key, const char *value,
    wp_error *error);
const char *wp_scenario_army_path(const wp_scenario *scenario, int32_t side);
wp_status wp_scenario_set_army(wp_scenario *scenario, int32_t side, const wp_army *army,
    wp_error *error);
const wp_army *wp_scenario_army(const wp_scenario *scenario, int32_t side);
wp_status wp_scenario_set_field(wp_scenario *scenario, const wp_field *field, wp_error *error);
wp_status wp_scenario_set_rules(wp_scenario *scenario, const wp_rules *rules, wp_error *error);
const wp_rules *wp_scenario_rules(const wp_scenario *scenario);
wp_status wp_scenario_add_melee(wp_scenario *scenario, const char *charger, const char *target,
    int32_t turns, int32_t flags, wp_error *error);
wp_status wp_scenario_data(const wp_scenario *scenario, wp_data **data, wp_error *error);
wp_status wp_scenario_simulate(const wp_scenario *scenario, const void *seed, size_t size,
    uint64_t first, uint64_t trials, wp_data **counts, wp_error *error);
wp_status wp_scenario_simulate_with(const wp_scenario *scenario, const wp_data *players,
    const void *seed, size_t size, uint64_t first, uint64_t trials, wp_data **counts,
    wp_error *error);
wp_status wp_scouting_factor(const wp_rules *rules, const wp_army *army, const char *hex,
    wp_data **result, wp_error *error);
wp_status wp_scouting_compare(const wp_rules *rules, const wp_army *a, const wp_army *b,
    const char *hex, wp_data **result, wp_error *error);
wp_status wp_terrain_roll(const wp_rules *rules, const char *hex, int32_t count, wp_dice *dice,
    wp_data **result, wp_error *error);
wp_status wp_deployment_quota(const wp_rules *rules, const wp_army *army, int32_t grade,
    int32_t *quota, wp_error *error);
wp_status wp_contest_roll(const wp_rules *rules, int32_t score_a, int32_t score_b, wp_dice *dice,
    wp_data **result, wp_error *error);
wp_status wp_contest_odds(const wp_rules *rules, int32_t score_a, int32_t score_b, wp_data **odds,
    wp_error *error);
wp_status wp_melee_new(const wp_rules *rules, wp_melee **melee, wp_error *error);
void wp_melee_free(wp_melee *melee);
wp_status wp_melee_set(wp_melee *melee, int32_t side, const char *key, int32_t value,
    wp_error *error);
wp_status wp_melee_set_unit(wp_melee *melee, int32_t side, const wp_army *army, int32_t unit,
    wp_error *error);
wp_status wp_melee_fight(const wp_melee *melee, int32_t turns, wp_dice *dice, wp_data **result,
    wp_error *error);
wp_status wp_melee_odds(const wp_melee *melee, int32_t turns, wp_data **odds, wp_error *error);
wp_status wp_melee_simulate(const wp_melee *melee, int32_t turns, const void *seed, size_t size,
    uint64_t first, uint64_t trials, wp_data **counts, wp_error *error);
wp_status wp_tactics_plan(const wp_rules *rules, const wp_army *a, const char *order_a,
    const wp_army *b, const char *order_b, wp_data **plan, wp_error *error);
wp_status wp_tactics_fight(const wp_rules *rules, const wp_army *a, const char *order_a,
    const wp_army *b, const char *order_b, wp_dice *dice, wp_data **result, wp_error *error);
wp_status wp_tactics_simulate(const wp_rules *rules, const wp_army *a, const char *order_a,
    const wp_army *b, const char *order_b, const void *seed, size_t size, uint64_t first,
    uint64_t trials, wp_data **counts, wp_error *error);
wp_status wp_answer_new(wp_answer **answer, wp_error *error);
void wp_answer_free(wp_answer *answer);
wp_status wp_answer_begin(wp_answer *answer, const wp_data *prompt, wp_error *error);
wp_status wp_answer_address(wp_answer *answer, int32_t side, int32_t prompt, wp_error *error);
wp_status wp_answer_pick(wp_answer *answer, const char *id, wp_error *error);
wp_status wp_answer_assign(wp_answer *answer, const char *item, const char *choice,
    wp_error *error);
wp_status wp_answer_place(wp_answer *answer, const char *item, double x, double y, int32_t facing,
    wp_error *error);
wp_status wp_answer_withhold(wp_answer *answer, const char *item, wp_error *error);
wp_status wp_answer_pass(wp_answer *answer, wp_error *error);
wp_status wp_answer_dice(wp_answer *answer, const int32_t *faces, size_t count, wp_error *error);
wp_status wp_answer_text(wp_answer *answer, const char *text, wp_error *error);
wp_status wp_answer_data(const wp_answer *answer, wp_data **data, wp_error *error);
wp_status wp_answer_from_data(wp_answer *answer, const wp_data *data, wp_error *error);
wp_status wp_battle_new(const wp_scenario *scenario, wp_dice *dice, wp_battle **battle,
    wp_error *error);
void wp_battle_free(wp_battle *battle);
wp_status wp_battle_start(wp_battle *battle, int32_t stages, wp_error *error);
const wp_data *wp_battle_prompt(const wp_battle *battle, int32_t viewer);
wp_status wp_battle_check_prompt(const wp_battle *battle, int32_t viewer, wp_error *error);
wp_status wp_battle_suggest(const wp_battle *battle, const wp_data *prompt, wp_answer *answer,
    wp_error *error);
wp_status wp_adviser_new(const wp_battle *battle, const wp_data *prompt, const wp_data *options,
    wp_adviser **adviser, wp_error *error);
wp_status wp_adviser_think(wp_adviser *adviser, int32_t playouts, wp_data **advice,
    wp_error *error);
void wp_adviser_free(wp_adviser *adviser);
wp_status wp_battle_check(const wp_battle *battle, int32_t sender, const wp_answer *answer,
    wp_error *error);
wp_status wp_battle_explain(const wp_battle *battle, int32_t sender, const wp_answer *answer,
    wp_data **verdict, wp_error *error);
wp_status wp_battle_answer(wp_battle *battle, int32_t sender, const wp_answer *answer,
    wp_error *error);
size_t wp_battle_event_count(const wp_battle *battle, int32_t viewer);
const wp_data *wp_battle_event(const wp_battle *battle, int32_t viewer, size_t index);
wp_status wp_battle_view(const wp_battle *battle, int32_t viewer, wp_data **view, wp_error *error);
wp_status wp_battle_unit(const wp_battle *battle, int32_t viewer, const char *unit, wp_data **data,
    wp_error *error);
wp_status wp_battle_army(const wp_battle *battle, int32_t side, wp_army **army, wp_error *error);
wp_status wp_battle_scenario(const wp_battle *battle, wp_scenario **scenario, wp_error *error);
wp_status wp_battle_dice(wp_battle *battle, wp_dice **dice, wp_error *error);
wp_status wp_battle_copy(const wp_battle *battle, int32_t viewer, wp_dice *dice, wp_battle **copy,
    wp_error *error);
wp_status wp_battle_copy_quiet(const wp_battle *battle, int32_t viewer, wp_dice *dice,
    wp_battle **copy, wp_error *error);
wp_status wp_battle_set_advantage(wp_battle *battle, int32_t leader, double margin, int32_t grade,
    wp_error *error);
wp_status wp_battle_set_field(wp_battle *battle, const wp_field *field, wp_error *error);
wp_status wp_battle_place(wp_battle *battle, const char *unit, double x, double y, int32_t facing,
    wp_error *error);
wp_status wp_battle_place_in_area(wp_battle *battle, const char *unit, int32_t side,
    const char *area, wp_error *error);
wp_status wp_battle_begin_turn(wp_battle *battle, int32_t side, wp_error *error);
wp_status wp_battle_charge(wp_battle *battle, const char *charger, const char *target,
    int32_t flags, wp_error *error);
wp_status wp_battle_fight(wp_battle *battle, const char *unit, int32_t turns, int32_t initiative,
    wp_error *error);
wp_status wp_battle_disengage(wp_battle *battle, const char *unit, wp_error *error);
wp_status wp_battle_modify(wp_battle *battle, const char *unit, const char *key, int32_t change,
    int32_t duration, wp_error *error);
wp_status wp_battle_odds(const wp_battle *battle, const char *unit, const char *enemy,
    const wp_data *options, wp_data **odds, wp_error *error);
wp_status wp_battle_step(wp_battle *battle, const wp_data *step, wp_error *error);
wp_status wp_battle_order(wp_battle *battle, int32_t side, const wp_answer *placement,
    wp_error *error);
wp_status wp_battle_cancel_orders(wp_battle *battle, int32_t side, wp_error *error);
wp_status wp_battle_delegate(wp_battle *battle, int32_t side, int32_t stages, wp_error *error);
wp_status wp_battle_concede(wp_battle *battle, int32_t side, wp_error *error);
wp_status wp_battle_undo(wp_battle *battle, int32_t side, wp_error *error);
wp_status wp_battle_force_undo(wp_battle *battle, int32_t count, int32_t mode, wp_error *error);
const wp_table *wp_battle_table(const wp_battle *battle);
wp_status wp_table_from_view(const wp_data *view, wp_table **table, wp_error *error);
void wp_table_free(wp_table *table);
wp_status wp_table_distance(const wp_table *table, const char *from, const char *to, double *inches,
    wp_error *error);
wp_status wp_table_sight(const wp_table *table, const char *unit, const char *other, int32_t *seen,
    wp_error *error);
wp_status wp_table_measure(const wp_table *table, const char *unit, const char *other,
    wp_data **measures, wp_error *error);
wp_status wp_table_measure_at(const wp_table *table, const char *unit, double x, double y,
    int32_t facing, wp_data **measures, wp_error *error);
wp_status wp_battle_save(const wp_battle *battle, char **json, wp_error *error);
wp_status wp_battle_load(const void *bytes, size_t size, wp_dice *dice, wp_battle **battle,
    wp_error *error);
wp_status wp_battle_load_within(const void *bytes, size_t size, wp_dice *dice, uint64_t work,
    wp_battle **battle, wp_error *error);
wp_status wp_battle_steps(const wp_battle *battle, size_t known, wp_data **steps, wp_error *error);
wp_status wp_battle_append(wp_battle *battle, const wp_data *step, wp_error *error);
wp_status wp_record_verify(const void *bytes, size_t size, const char *commitment, wp_data **report,
    wp_error *error);
wp_status wp_view_map(const wp_data *view, char **svg, wp_error *error);
wp_status wp_view_check(const wp_data *view, const wp_answer *answer, wp_error *error);
wp_status wp_view_explain(const wp_data *view, const wp_answer *answer, wp_data **verdict,
    wp_error *error);
"""
