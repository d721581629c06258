-- Written by examples/generate/run from warprep.h. Do not edit.

local header = {}

header.declarations = [[
typedef int32_t wp_status;
typedef struct wp_error {
    wp_status status;
    int32_t line;
    int32_t column;
    char code[52];
    char path[192];
    char message[768];
} wp_error;
typedef struct wp_data wp_data;
typedef struct wp_dice wp_dice;
typedef struct wp_rules wp_rules;
typedef struct wp_army wp_army;
typedef struct wp_field wp_field;
typedef struct wp_scenario wp_scenario;
typedef struct wp_melee wp_melee;
typedef struct wp_answer wp_answer;
typedef struct wp_battle wp_battle;
typedef struct wp_adviser wp_adviser;
typedef struct wp_table wp_table;
typedef int32_t (*wp_dice_callback)(void *context, int32_t sides);
typedef void (*wp_release_callback)(void *context);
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
]]

header.constants = {
  VERSION_MAJOR = 1,
  VERSION_MINOR = 1,
  VERSION_PATCH = 0,
  NOBODY = -1,
  SPECTATOR = 2,
  REFEREE = 3,
  OK = 0,
  ERROR_ARGUMENT = 1,
  ERROR_MEMORY = 2,
  ERROR_FORMAT = 3,
  ERROR_VALUE = 4,
  ERROR_MISSING = 5,
  ERROR_ILLEGAL = 6,
  ERROR_STATE = 7,
  ERROR_DICE = 8,
  ERROR_LIMIT = 9,
  ERROR_UNSUPPORTED = 10,
  ERROR_MISMATCH = 11,
  DATA_ABSENT = 0,
  DATA_NULL = 1,
  DATA_BOOLEAN = 2,
  DATA_NUMBER = 3,
  DATA_TEXT = 4,
  DATA_LIST = 5,
  DATA_OBJECT = 6,
  JSON_COMPACT = 0,
  JSON_PRETTY = 1,
  WHOLE_ARMY = -1,
  REACTION_STAND = 0,
  REACTION_FLEE = 1,
  REACTION_SHOOT = 2,
  STAGE_SCOUTING = 1,
  STAGE_TERRAIN = 2,
  STAGE_DEPLOYMENT = 4,
  STAGE_ARRIVALS = 8,
  STAGE_MELEE = 16,
  STAGE_TACTICS = 32,
  STAGE_ROUNDS = 64,
  STAGE_ALL = 65535,
  CHARGE_RETREAT_BLOCKED = 1,
  CHARGE_JOIN = 2,
  FOR_MELEE = 0,
  FOR_TURN = 1,
  UNDO_SAME_DICE = 0,
  UNDO_FRESH_DICE = 1,
  UNDO_CORRECT_DICE = 2,
}

header.handles = { "wp_data", "wp_dice", "wp_rules", "wp_army", "wp_field", "wp_scenario",
  "wp_melee", "wp_answer", "wp_battle", "wp_adviser", "wp_table" }

-- Each call's result, and then its parameters as "name: kind".
header.calls = {
  wp_version = { "text" },
  wp_has_feature = { "int32", "name: text" },
  wp_limit = { "int64", "name: text" },
  wp_text_free = { "void", "text: pointer" },
  wp_data_get = { "const wp_data", "data: const wp_data", "path: text", until_changed = true },
  wp_data_type = { "int32", "data: const wp_data", "path: text" },
  wp_data_number = { "double", "data: const wp_data", "path: text", "otherwise: double" },
  wp_data_text = { "text", "data: const wp_data", "path: text" },
  wp_data_count = { "size", "data: const wp_data", "path: text" },
  wp_data_at = { "const wp_data", "data: const wp_data", "index: size", until_changed = true },
  wp_data_key = { "text", "data: const wp_data", "index: size" },
  wp_data_write_json = { "status", "data: const wp_data", "style: int32", "json: out text" },
  wp_data_read_json = { "status", "bytes: bytes", "data: out wp_data" },
  wp_data_check = { "status", "data: const wp_data", "path: text", "kind: int32" },
  wp_data_new = { "status", "kind: int32", "data: out wp_data" },
  wp_data_set_number = { "status", "data: wp_data", "path: text", "value: double" },
  wp_data_set_flag = { "status", "data: wp_data", "path: text", "value: int32" },
  wp_data_set_text = { "status", "data: wp_data", "path: text", "value: text" },
  wp_data_set = { "status", "data: wp_data", "path: text", "value: const wp_data" },
  wp_counts_add = { "status", "a: const wp_data", "b: const wp_data", "sum: out wp_data" },
  wp_data_free = { "void", "data: wp_data" },
  wp_dice_new_seeded = { "status", "seed: bytes", "stream: uint64", "dice: out wp_dice" },
  wp_dice_new_system = { "status", "dice: out wp_dice" },
  wp_dice_new_scripted = { "status", "faces: int32[]", "dice: out wp_dice" },
  wp_dice_new_host = { "status", "roll: wp_dice_callback", "context: pointer",
    "dice: out wp_dice" },
  wp_dice_set_release = { "status", "dice: wp_dice", "release: wp_release_callback" },
  wp_dice_new_physical = { "status", "dice: out wp_dice" },
  wp_dice_new_fair = { "status", "secret: bytes", "dice: out wp_dice" },
  wp_dice_copy = { "status", "dice: const wp_dice", "copy: out wp_dice" },
  wp_dice_free = { "void", "dice: wp_dice" },
  wp_dice_append = { "status", "dice: wp_dice", "faces: int32[]" },
  wp_dice_clear = { "status", "dice: wp_dice" },
  wp_dice_roll = { "status", "dice: wp_dice", "sides: int32", "face: out int32" },
  wp_dice_roll_many = { "status", "dice: wp_dice", "sides: int32", "faces: out int32[]" },
  wp_dice_roll_bytes = { "status", "dice: wp_dice", "sides: int32", "faces: out uint8[]" },
  wp_dice_roll_notation = { "status", "dice: wp_dice", "notation: text", "result: out wp_data" },
  wp_dice_data = { "status", "dice: const wp_dice", "data: out wp_data" },
  wp_dice_from_data = { "status", "data: const wp_data", "dice: out wp_dice" },
  wp_rules_new = { "status", "rules: out wp_rules" },
  wp_rules_copy = { "status", "rules: const wp_rules", "copy: out wp_rules" },
  wp_rules_free = { "void", "rules: wp_rules" },
  wp_rules_set_number = { "status", "rules: wp_rules", "key: text", "value: double" },
  wp_rules_set_text = { "status", "rules: wp_rules", "key: text", "value: text" },
  wp_rules_apply = { "status", "rules: wp_rules", "bytes: bytes" },
  wp_rules_get = { "status", "rules: const wp_rules", "key: text", "value: out wp_data" },
  wp_rules_data = { "status", "rules: const wp_rules", "data: out wp_data" },
  wp_army_new = { "status", "name: text", "army: out wp_army" },
  wp_army_read = { "status", "bytes: bytes", "army: out wp_army" },
  wp_army_read_with = { "status", "bytes: bytes", "name: text", "book: const wp_army",
    "army: out wp_army" },
  wp_army_copy = { "status", "army: const wp_army", "copy: out wp_army" },
  wp_army_free = { "void", "army: wp_army" },
  wp_army_add_unit = { "status", "army: wp_army", "name: text", "unit: out int32" },
  wp_army_remove_unit = { "status", "army: wp_army", "unit: int32" },
  wp_army_find_unit = { "status", "army: const wp_army", "id: int32", "unit: out int32" },
  wp_army_unit_count = { "int32", "army: const wp_army" },
  wp_army_set_number = { "status", "army: wp_army", "unit: int32", "key: text", "value: double" },
  wp_army_set_text = { "status", "army: wp_army", "unit: int32", "key: text", "value: text" },
  wp_army_set_trait = { "status", "army: wp_army", "unit: int32", "trait: text",
    "present: int32" },
  wp_army_get = { "status", "army: const wp_army", "unit: int32", "key: text",
    "value: out wp_data" },
  wp_army_strength = { "status", "army: const wp_army", "unit: int32", "rules: const wp_rules",
    "strength: out int32" },
  wp_army_estimate = { "status", "army: wp_army" },
  wp_army_data = { "status", "army: const wp_army", "data: out wp_data" },
  wp_army_write_csv = { "status", "army: const wp_army", "csv: out text" },
  wp_army_warning_count = { "size", "army: const wp_army" },
  wp_army_warning = { "status", "army: const wp_army", "index: size", "warning: out error" },
  wp_field_new = { "status", "width: double", "depth: double", "field: out wp_field" },
  wp_field_read = { "status", "bytes: bytes", "field: out wp_field" },
  wp_field_from_data = { "status", "data: const wp_data", "field: out wp_field" },
  wp_field_free = { "void", "field: wp_field" },
  wp_field_set_south = { "status", "field: wp_field", "side: int32" },
  wp_field_add_piece = { "status", "field: wp_field", "kind: text", "x: double", "y: double",
    "width: double", "depth: double", "facing: int32" },
  wp_field_set_area = { "status", "field: wp_field", "side: int32", "area: text", "kind: text" },
  wp_field_block_retreat = { "status", "field: wp_field", "side: int32", "area: text",
    "blocked: int32" },
  wp_field_allow = { "status", "field: wp_field", "kind: text", "most: int32" },
  wp_field_data = { "status", "field: const wp_field", "data: out wp_data" },
  wp_scenario_new = { "status", "scenario: out wp_scenario" },
  wp_scenario_read = { "status", "bytes: bytes", "scenario: out wp_scenario" },
  wp_scenario_free = { "void", "scenario: wp_scenario" },
  wp_catalogue = { "status", "data: out wp_data" },
  wp_scenario_set = { "status", "scenario: wp_scenario", "key: text", "value: text" },
  wp_scenario_army_path = { "text", "scenario: const wp_scenario", "side: int32" },
  wp_scenario_set_army = { "status", "scenario: wp_scenario", "side: int32",
    "army: const wp_army" },
  wp_scenario_army = { "const wp_army", "scenario: const wp_scenario", "side: int32",
    until_changed = true },
  wp_scenario_set_field = { "status", "scenario: wp_scenario", "field: const wp_field" },
  wp_scenario_set_rules = { "status", "scenario: wp_scenario", "rules: const wp_rules" },
  wp_scenario_rules = { "const wp_rules", "scenario: const wp_scenario", until_changed = true },
  wp_scenario_add_melee = { "status", "scenario: wp_scenario", "charger: text", "target: text",
    "turns: int32", "flags: int32" },
  wp_scenario_data = { "status", "scenario: const wp_scenario", "data: out wp_data" },
  wp_scenario_simulate = { "status", "scenario: const wp_scenario", "seed: bytes", "first: uint64",
    "trials: uint64", "counts: out wp_data" },
  wp_scenario_simulate_with = { "status", "scenario: const wp_scenario", "players: const wp_data",
    "seed: bytes", "first: uint64", "trials: uint64", "counts: out wp_data" },
  wp_scouting_factor = { "status", "rules: const wp_rules", "army: const wp_army", "hex: text",
    "result: out wp_data" },
  wp_scouting_compare = { "status", "rules: const wp_rules", "a: const wp_army", "b: const wp_army",
    "hex: text", "result: out wp_data" },
  wp_terrain_roll = { "status", "rules: const wp_rules", "hex: text", "count: int32",
    "dice: wp_dice", "result: out wp_data" },
  wp_deployment_quota = { "status", "rules: const wp_rules", "army: const wp_army", "grade: int32",
    "quota: out int32" },
  wp_contest_roll = { "status", "rules: const wp_rules", "score_a: int32", "score_b: int32",
    "dice: wp_dice", "result: out wp_data" },
  wp_contest_odds = { "status", "rules: const wp_rules", "score_a: int32", "score_b: int32",
    "odds: out wp_data" },
  wp_melee_new = { "status", "rules: const wp_rules", "melee: out wp_melee" },
  wp_melee_free = { "void", "melee: wp_melee" },
  wp_melee_set = { "status", "melee: wp_melee", "side: int32", "key: text", "value: int32" },
  wp_melee_set_unit = { "status", "melee: wp_melee", "side: int32", "army: const wp_army",
    "unit: int32" },
  wp_melee_fight = { "status", "melee: const wp_melee", "turns: int32", "dice: wp_dice",
    "result: out wp_data" },
  wp_melee_odds = { "status", "melee: const wp_melee", "turns: int32", "odds: out wp_data" },
  wp_melee_simulate = { "status", "melee: const wp_melee", "turns: int32", "seed: bytes",
    "first: uint64", "trials: uint64", "counts: out wp_data" },
  wp_tactics_plan = { "status", "rules: const wp_rules", "a: const wp_army", "order_a: text",
    "b: const wp_army", "order_b: text", "plan: out wp_data" },
  wp_tactics_fight = { "status", "rules: const wp_rules", "a: const wp_army", "order_a: text",
    "b: const wp_army", "order_b: text", "dice: wp_dice", "result: out wp_data" },
  wp_tactics_simulate = { "status", "rules: const wp_rules", "a: const wp_army", "order_a: text",
    "b: const wp_army", "order_b: text", "seed: bytes", "first: uint64", "trials: uint64",
    "counts: out wp_data" },
  wp_answer_new = { "status", "answer: out wp_answer" },
  wp_answer_free = { "void", "answer: wp_answer" },
  wp_answer_begin = { "status", "answer: wp_answer", "prompt: const wp_data" },
  wp_answer_address = { "status", "answer: wp_answer", "side: int32", "prompt: int32" },
  wp_answer_pick = { "status", "answer: wp_answer", "id: text" },
  wp_answer_assign = { "status", "answer: wp_answer", "item: text", "choice: text" },
  wp_answer_place = { "status", "answer: wp_answer", "item: text", "x: double", "y: double",
    "facing: int32" },
  wp_answer_withhold = { "status", "answer: wp_answer", "item: text" },
  wp_answer_pass = { "status", "answer: wp_answer" },
  wp_answer_dice = { "status", "answer: wp_answer", "faces: int32[]" },
  wp_answer_text = { "status", "answer: wp_answer", "text: text" },
  wp_answer_data = { "status", "answer: const wp_answer", "data: out wp_data" },
  wp_answer_from_data = { "status", "answer: wp_answer", "data: const wp_data" },
  wp_battle_new = { "status", "scenario: const wp_scenario", "dice: wp_dice",
    "battle: out wp_battle" },
  wp_battle_free = { "void", "battle: wp_battle" },
  wp_battle_start = { "status", "battle: wp_battle", "stages: int32" },
  wp_battle_prompt = { "const wp_data", "battle: const wp_battle", "viewer: int32",
    until_changed = true },
  wp_battle_check_prompt = { "status", "battle: const wp_battle", "viewer: int32" },
  wp_battle_suggest = { "status", "battle: const wp_battle", "prompt: const wp_data",
    "answer: wp_answer" },
  wp_adviser_new = { "status", "battle: const wp_battle", "prompt: const wp_data",
    "options: const wp_data", "adviser: out wp_adviser" },
  wp_adviser_think = { "status", "adviser: wp_adviser", "playouts: int32", "advice: out wp_data" },
  wp_adviser_free = { "void", "adviser: wp_adviser" },
  wp_battle_check = { "status", "battle: const wp_battle", "sender: int32",
    "answer: const wp_answer" },
  wp_battle_explain = { "status", "battle: const wp_battle", "sender: int32",
    "answer: const wp_answer", "verdict: out wp_data" },
  wp_battle_answer = { "status", "battle: wp_battle", "sender: int32", "answer: const wp_answer" },
  wp_battle_event_count = { "size", "battle: const wp_battle", "viewer: int32" },
  wp_battle_event = { "const wp_data", "battle: const wp_battle", "viewer: int32", "index: size" },
  wp_battle_view = { "status", "battle: const wp_battle", "viewer: int32", "view: out wp_data" },
  wp_battle_unit = { "status", "battle: const wp_battle", "viewer: int32", "unit: text",
    "data: out wp_data" },
  wp_battle_army = { "status", "battle: const wp_battle", "side: int32", "army: out wp_army" },
  wp_battle_scenario = { "status", "battle: const wp_battle", "scenario: out wp_scenario" },
  wp_battle_dice = { "status", "battle: wp_battle", "dice: out wp_dice" },
  wp_battle_copy = { "status", "battle: const wp_battle", "viewer: int32", "dice: wp_dice",
    "copy: out wp_battle" },
  wp_battle_copy_quiet = { "status", "battle: const wp_battle", "viewer: int32", "dice: wp_dice",
    "copy: out wp_battle" },
  wp_battle_set_advantage = { "status", "battle: wp_battle", "leader: int32", "margin: double",
    "grade: int32" },
  wp_battle_set_field = { "status", "battle: wp_battle", "field: const wp_field" },
  wp_battle_place = { "status", "battle: wp_battle", "unit: text", "x: double", "y: double",
    "facing: int32" },
  wp_battle_place_in_area = { "status", "battle: wp_battle", "unit: text", "side: int32",
    "area: text" },
  wp_battle_begin_turn = { "status", "battle: wp_battle", "side: int32" },
  wp_battle_charge = { "status", "battle: wp_battle", "charger: text", "target: text",
    "flags: int32" },
  wp_battle_fight = { "status", "battle: wp_battle", "unit: text", "turns: int32",
    "initiative: int32" },
  wp_battle_disengage = { "status", "battle: wp_battle", "unit: text" },
  wp_battle_modify = { "status", "battle: wp_battle", "unit: text", "key: text", "change: int32",
    "duration: int32" },
  wp_battle_odds = { "status", "battle: const wp_battle", "unit: text", "enemy: text",
    "options: const wp_data", "odds: out wp_data" },
  wp_battle_step = { "status", "battle: wp_battle", "step: const wp_data" },
  wp_battle_order = { "status", "battle: wp_battle", "side: int32", "placement: const wp_answer" },
  wp_battle_cancel_orders = { "status", "battle: wp_battle", "side: int32" },
  wp_battle_delegate = { "status", "battle: wp_battle", "side: int32", "stages: int32" },
  wp_battle_concede = { "status", "battle: wp_battle", "side: int32" },
  wp_battle_undo = { "status", "battle: wp_battle", "side: int32" },
  wp_battle_force_undo = { "status", "battle: wp_battle", "count: int32", "mode: int32" },
  wp_battle_table = { "const wp_table", "battle: const wp_battle" },
  wp_table_from_view = { "status", "view: const wp_data", "table: out wp_table" },
  wp_table_free = { "void", "table: wp_table" },
  wp_table_distance = { "status", "table: const wp_table", "from: text", "to: text",
    "inches: out double" },
  wp_table_sight = { "status", "table: const wp_table", "unit: text", "other: text",
    "seen: out int32" },
  wp_table_measure = { "status", "table: const wp_table", "unit: text", "other: text",
    "measures: out wp_data" },
  wp_table_measure_at = { "status", "table: const wp_table", "unit: text", "x: double", "y: double",
    "facing: int32", "measures: out wp_data" },
  wp_battle_save = { "status", "battle: const wp_battle", "json: out text" },
  wp_battle_load = { "status", "bytes: bytes", "dice: wp_dice", "battle: out wp_battle" },
  wp_battle_load_within = { "status", "bytes: bytes", "dice: wp_dice", "work: uint64",
    "battle: out wp_battle" },
  wp_battle_steps = { "status", "battle: const wp_battle", "known: size", "steps: out wp_data" },
  wp_battle_append = { "status", "battle: wp_battle", "step: const wp_data" },
  wp_record_verify = { "status", "bytes: bytes", "commitment: text", "report: out wp_data" },
  wp_view_map = { "status", "view: const wp_data", "svg: out text" },
  wp_view_check = { "status", "view: const wp_data", "answer: const wp_answer" },
  wp_view_explain = { "status", "view: const wp_data", "answer: const wp_answer",
    "verdict: out wp_data" },
}

return header
