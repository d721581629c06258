/* Any sequence of calls on a battle. A call that fails changes nothing; a suggestion is legal; the
 * record loads to the same views; and a copy for either side plays to its end. */
#include "fuzz/fuzz.h"

enum { MOST_CALLS = 100, LONGEST_GAME = 20000, SCRIPT = 120 };

typedef struct {
    const uint8_t *bytes;
    size_t left;
    wp_battle *battle;
    wp_answer *answer;
} fuzzer;

/* From `least` to `most`, by the input's next byte. */
static int32_t next(fuzzer *f, int32_t least, int32_t most) {
    if (f->left == 0)
        return least;
    f->left--;
    return least + *f->bytes++ % (most - least + 1);
}

#define NEXT_OF(f, list) (list)[next(f, 0, (int32_t)COUNT(list) - 1)]

static const char *const units[] = {"A1", "B1", "A2", "B2", "A3", "B3", "A4", "B4", "T1", "T2"};
static const char *const areas[] = {"left", "centre", "right", "reserve"};
static const char *const kinds[] = {"wood", "lake", "hill", "wall", "building", "open"};
static const char *const modifiers[] = {"hand", "command", "missile", "defence", "test"};

/* A call's arguments are taken first, since C does not say in which order it evaluates them. */
typedef struct {
    int32_t side, party, small, facing;
    const char *unit, *other;
    double x, y;
} arguments;

static arguments next_arguments(fuzzer *f) {
    arguments a;
    int32_t sides = next(f, 0, 255);
    a.side = sides % 2;
    a.party = sides / 2 % 3 - 1;
    a.small = sides / 6 % 4;
    a.unit = NEXT_OF(f, units);
    a.other = NEXT_OF(f, units);
    a.x = next(f, 0, 255) * 0.3;
    a.y = next(f, 0, 255) * 0.2;
    a.facing = next(f, 0, 23) * 15;
    return a;
}

/* --- Answers --- */

static const wp_data *next_member(fuzzer *f, const wp_data *owner, const char *list) {
    size_t count = wp_data_count(owner, list);
    return count ? wp_data_at(wp_data_get(owner, list), (size_t)next(f, 0, 255) % count) : NULL;
}

static const char *next_id(fuzzer *f, const wp_data *owner, const char *list) {
    return wp_data_text(next_member(f, owner, list), "id");
}

static wp_status fill_assign(fuzzer *f, const wp_data *prompt) {
    for (int32_t changes = next(f, 0, 5); changes > 0; changes--) {
        const wp_data *item = next_member(f, prompt, "items");
        const char *choice = next_id(f, item, "choices");
        worked(wp_answer_assign(f->answer, wp_data_text(item, "id"), choice, &error));
    }
    return WP_OK;
}

static wp_status fill_place(fuzzer *f, const wp_data *prompt, const arguments *a) {
    const char *item = next_id(f, prompt, "items");
    if (a->small == 0)
        return a->side ? wp_answer_pass(f->answer, &error)
                       : wp_answer_withhold(f->answer, item, &error);
    if (wp_data_number(prompt, "positions", 0) == 0)
        return wp_answer_pick(f->answer, item, &error);
    const wp_data *moving = next_member(f, prompt, "items");
    if (a->party == 0 && wp_data_get(moving, "y"))
        return wp_answer_place(f->answer, wp_data_text(moving, "id"),
                               wp_data_number(moving, "x", 0) + a->x / 8 - 5,
                               wp_data_number(moving, "y", 0) + a->y / 5 - 5, a->facing, &error);
    double south = wp_data_number(prompt, "zone.south", 0);
    double depth = wp_data_number(prompt, "zone.north", 0) - south;
    return wp_answer_place(f->answer, item, a->x, south + depth * a->y / 50, a->facing, &error);
}

static wp_status fill_dice(fuzzer *f, const wp_data *prompt) {
    int32_t faces[512];
    size_t count = (size_t)wp_data_number(prompt, "count", 0) % COUNT(faces);
    for (size_t i = 0; i < count; i++)
        faces[i] = next(f, 1, (int32_t)wp_data_number(prompt, "sides", 1));
    return wp_answer_dice(f->answer, faces, count, &error);
}

static bool has_shape(const wp_data *prompt, const char *shape) {
    return strcmp(wp_data_text(prompt, "shape"), shape) == 0;
}

static wp_status fill(fuzzer *f, const wp_data *prompt, const arguments *a) {
    MUST(wp_answer_begin(f->answer, prompt, &error));
    if (has_shape(prompt, "assign"))
        return fill_assign(f, prompt);
    if (has_shape(prompt, "place"))
        return fill_place(f, prompt, a);
    if (has_shape(prompt, "dice"))
        return fill_dice(f, prompt);
    if (has_shape(prompt, "text"))
        return wp_answer_text(f->answer, a->unit, &error);
    return wp_answer_pick(f->answer, next_id(f, prompt, "choices"), &error);
}

/* What the battle accepts, its check and the view's check accept too. */
static wp_status give_answer(fuzzer *f, const arguments *a) {
    int32_t side = wp_battle_prompt(f->battle, a->side) ? a->side : 1 - a->side;
    const wp_data *prompt = wp_battle_prompt(f->battle, side);
    if (prompt)
        worked(fill(f, prompt, a));
    int32_t sender = a->party == WP_NOBODY ? WP_REFEREE : side;
    bool legal = worked(wp_battle_check(f->battle, sender, f->answer, &error));
    if (legal && prompt) {
        wp_data *view = NULL;
        MUST(wp_battle_view(f->battle, side, &view, &error));
        MUST(wp_view_check(view, f->answer, &error));
        wp_data_free(view);
    }
    wp_status status = wp_battle_answer(f->battle, sender, f->answer, &error);
    REQUIRE(legal == (status == WP_OK) || status == WP_ERROR_DICE);
    return status;
}

/* Suggested dice and phrases are random, and a crash would then not repeat. */
static void play_some(fuzzer *f, const arguments *a) {
    for (int32_t left = 1 << a->small; left > 0; left--) {
        const wp_data *prompt = wp_battle_prompt(f->battle, WP_REFEREE);
        if (prompt && (has_shape(prompt, "dice") || has_shape(prompt, "text")))
            worked(give_answer(f, a));
        else
            play_suggestion(f->battle);
    }
}

/* --- The host's calls --- */

static wp_status set_field(fuzzer *f, const arguments *a) {
    wp_field *field = NULL;
    MUST(wp_field_new(a->small ? 0 : 1 + a->x, a->small ? 0 : 1 + a->y, &field, &error));
    const char *kind = NEXT_OF(f, kinds);
    worked(a->party == 0 ? wp_field_set_area(field, a->side, areas[a->small], kind, &error)
                         : wp_field_add_piece(field, kind, a->x, a->y, 0, 0, a->facing, &error));
    wp_status status = wp_battle_set_field(f->battle, field, &error);
    wp_field_free(field);
    return status;
}

static wp_status give_order(fuzzer *f, const arguments *a) {
    static const char *const picks[] = {"charge:A2:B1", "shoot:B1:A2", "end_charges",
                                        "end_shooting"};
    if (a->small == 1)
        MUST(a->party ? wp_answer_pick(f->answer, NEXT_OF(f, picks), &error)
                      : wp_answer_pass(f->answer, &error));
    else
        MUST(a->small ? wp_answer_place(f->answer, a->unit, a->x, a->y, a->facing, &error)
                      : wp_answer_pick(f->answer, a->unit, &error));
    return wp_battle_order(f->battle, a->side, f->answer, &error);
}

static wp_status ask_about(const wp_battle *battle, const arguments *a) {
    const wp_table *table = wp_battle_table(battle);
    wp_data *found[4] = {NULL};
    worked(wp_table_measure(table, a->unit, a->other, &found[0], &error));
    worked(wp_table_measure_at(table, a->unit, a->x, a->y, a->facing, &found[1], &error));
    worked(wp_battle_odds(battle, a->unit, a->other, NULL, &found[2], &error));
    wp_status status = wp_battle_unit(battle, a->side, a->unit, &found[3], &error);
    for (size_t i = 0; i < COUNT(found); i++)
        wp_data_free(found[i]);
    return status;
}

enum { KINDS_OF_CALL = 28 };

static wp_status call(fuzzer *f, int32_t kind, const arguments *a) {
    wp_battle *b = f->battle;
    switch (kind) {
    case 0:
        return wp_battle_start(b, a->small ? WP_STAGE_ALL : next(f, 0, 127), &error);
    case 1:
        return wp_battle_set_advantage(b, a->party, a->small, a->small, &error);
    case 2:
        return set_field(f, a);
    case 3:
        return wp_battle_place(b, a->unit, a->x, a->y, a->facing, &error);
    case 4:
        return wp_battle_place_in_area(b, a->unit, a->side, areas[a->small], &error);
    case 5:
        return wp_battle_begin_turn(b, a->side, &error);
    case 6:
        return wp_battle_charge(b, a->unit, a->other, a->side, &error);
    case 7:
        return wp_battle_fight(b, a->unit, a->small, a->party, &error);
    case 8:
        return wp_battle_disengage(b, a->unit, &error);
    case 9:
        return wp_battle_modify(b, a->unit, NEXT_OF(f, modifiers), a->facing / 15 - 12, a->side,
                                &error);
    case 10:
        return give_order(f, a);
    case 11:
        return wp_battle_cancel_orders(b, a->side, &error);
    case 12:
        return wp_battle_delegate(b, a->side, next(f, 0, 127), &error);
    case 13:
        return a->small ? wp_battle_undo(b, a->side, &error)
                        : wp_battle_concede(b, a->side, &error);
    case 14:
        return wp_battle_force_undo(b, a->small + 1, a->party + 1, &error);
    case 15:
        return ask_about(b, a);
    case 16:
    case 17:
    case 18:
    case 19:
    case 20:
        return take_host_step(b, (unsigned)next(f, 0, HOST_STEPS - 1), a->side, a->unit, a->other,
                              a->x, a->y);
    default:
        return give_answer(f, a);
    }
}

/* --- The promises --- */

static void try_call(fuzzer *f, int32_t kind, const arguments *a) {
    char *before = view_json(f->battle, WP_REFEREE);
    size_t events = wp_battle_event_count(f->battle, WP_REFEREE);
    if (worked(call(f, kind, a))) {
        wp_text_free(before);
        return;
    }
    require_equal(before, view_json(f->battle, WP_REFEREE));
    REQUIRE(events == wp_battle_event_count(f->battle, WP_REFEREE));
}

static void require_copy_plays_out(const wp_battle *battle, int32_t viewer) {
    wp_dice *dice = NULL;
    wp_battle *copy = NULL;
    MUST(wp_dice_new_seeded("copy", strlen("copy"), 0, &dice, &error));
    MUST((viewer ? wp_battle_copy_quiet : wp_battle_copy)(battle, viewer, dice, &copy, &error));
    play_suggestions(copy, LONGEST_GAME);
    REQUIRE(!wp_battle_prompt(copy, WP_REFEREE));
    wp_battle_free(copy);
    wp_dice_free(dice);
}

static void require_army(const wp_battle *battle, int32_t side) {
    wp_army *army = NULL;
    MUST(wp_battle_army(battle, side, &army, &error));
    wp_army_free(army);
}

static wp_dice *next_dice(fuzzer *f) {
    int32_t kind = next(f, 0, 7);
    uint8_t secret[32] = {(uint8_t)next(f, 0, 255)};
    int32_t script[SCRIPT];
    for (int32_t i = 0; i < SCRIPT; i++)
        script[i] = 1 + (secret[0] + i * i / 3) % 6;
    wp_dice *dice = NULL;
    if (kind == 0)
        MUST(wp_dice_new_scripted(script, secret[0] % SCRIPT, &dice, &error));
    else if (kind == 1)
        MUST(wp_dice_new_fair(secret, sizeof secret, &dice, &error));
    else if (kind == 2)
        MUST(wp_dice_new_physical(&dice, &error));
    else
        MUST(wp_dice_new_seeded(secret, sizeof secret, 0, &dice, &error));
    return dice;
}

static void open_battle(fuzzer *f) {
    unsigned game = (unsigned)next(f, 0, GAMES - 1);
    wp_scenario *scenario = small_scenario(game);
    if (!next(f, 0, 5) && game < FIRST_WITH_ROUNDS)
        MUST(wp_scenario_set(scenario, "positions", "false", &error));
    wp_dice *dice = next_dice(f);
    MUST(wp_battle_new(scenario, dice, &f->battle, &error));
    MUST(wp_answer_new(&f->answer, &error));
    wp_dice_free(dice);
    wp_scenario_free(scenario);
    if (next(f, 0, 1))
        worked(wp_battle_start(f->battle, WP_STAGE_ALL, &error));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    fuzzer f = {.bytes = bytes, .left = size};
    open_battle(&f);
    for (int calls = 0; calls < MOST_CALLS && f.left > 0; calls++) {
        int32_t kind = next(&f, 0, KINDS_OF_CALL + 5);
        arguments a = next_arguments(&f);
        if (kind < KINDS_OF_CALL)
            try_call(&f, kind, &a);
        else
            play_some(&f, &a);
    }
    int32_t side = (int32_t)(size % 2);
    require_reload(f.battle);
    require_copy_plays_out(f.battle, side);
    require_map(f.battle, side);
    require_army(f.battle, side);
    wp_answer_free(f.answer);
    wp_battle_free(f.battle);
    return 0;
}
