#include <string.h>

#include "engine/words.h"
#include "melee/words.h"
#include "rounds/charge.h"
#include "rounds/position.h"
#include "rounds/shot.h"
#include "rounds/words.h"

static void ask_to(const wpi_play *play, int32_t side, const char *what, wp_data *prompt) {
    int32_t round = wpi_rounds_of(play)->round;
    wpi_prompt_text(prompt, "%s, round %d: %s.", wpi_side_name(play, side), (int)round, what);
    wpi_put_int(prompt, "round", round);
}

/* --- Taking positions --- */

static void describe_position(const wpi_play *play, int32_t side, wp_data *prompt) {
    int32_t u = wpi_rounds_of(play)->position.unit;
    int32_t area = play->state->units[u].area;
    wpi_prompt_text(prompt, "%s: give %s a position in the %s, or as near as there is room.",
                    wpi_side_name(play, side), wpi_unit_label(play, u),
                    wpi_area_names[area % WPI_SIDE_AREAS]);
    wpi_put_area(prompt, area);
}

const wpi_wording wpi_position_wording = {.describe = describe_position};

/* --- Moves --- */

static void describe_moves(const wpi_play *play, int32_t side, wp_data *prompt) {
    ask_to(play, side, "move a unit, or pass to end your moves", prompt);
    wpi_put_length(prompt, "enemy_gap", play->rules->rounds.enemy_gap);
}

static void describe_mover(const wpi_play *play, int32_t side, int32_t u, wp_data *item) {
    (void)side;
    wpi_mover mover = wpi_mover_of(play, u);
    bool shoots = wpi_has_missiles(play, u);
    wpi_put_text(item, "label", wpi_info_of(play, u)->name);
    wpi_put_length(item, "width", mover.from.box.width);
    wpi_put_length(item, "depth", mover.from.box.depth);
    wpi_put_position(item, &mover.from.box);
    wpi_put_length(item, "movement", wpi_movement_share(play, u, 100));
    wpi_put_flag(item, "flies", mover.flies);
    wpi_put_flag(item, "pathfinder", wpi_rounds_unit_of(play, u)->pathfinder);
    wpi_put_int(item, "difficult_cost", mover.tolls.difficult);
    wpi_put_length(item, "obstacle_cost", mover.tolls.obstacle);
    if (!wpi_is_on_table(play, u)) {
        wpi_put_length(item, "entry_reach", mover.entry_reach);
        wpi_put_flag(item, "anywhere_on_edge", mover.slides_along_edge);
    }
    wp_data *moves = wpi_put_list(item, "moves");
    for (wpi_move_kind kind = WPI_TURN_ABOUT; kind <= WPI_ON_THE_DOUBLE; kind++) {
        wp_data *object = wpi_put_object(moves, NULL);
        wpi_put_text(object, "kind", wpi_move_kind_names[kind]);
        wpi_put_length(object, "reach", mover.gaits[kind].reach);
        wpi_put_int(object, "direction", mover.gaits[kind].direction);
        wpi_put_int(object, "turn", mover.gaits[kind].turn);
        wpi_put_flag(object, "may_shoot", shoots && wpi_may_shoot_after(play, u, kind));
    }
}

const wpi_wording wpi_move_wording = {
    .describe = describe_moves, .describe_item = describe_mover, .refuse_thing = wpi_refuse_mover};

wp_status wpi_mover_from_data(const wp_table *table, const wp_data *prompt, const wp_data *item,
                              int32_t thing, wpi_mover *mover, wp_error *error) {
    const wp_data *moves = wpi_child(item, "moves");
    if (thing >= table->units.first[2] || wp_data_count(moves, NULL) < WPI_ON_THE_DOUBLE)
        return WPI_FAIL(error, WP_ERROR_FORMAT, "format.view",
                        "the view's prompt has an item that is not a unit with its moves");
    *mover = (wpi_mover){.from = {thing, table->units.all[thing].side, wpi_box_from_data(item)},
                         .tolls = {wpi_max(wpi_child_int(item, "difficult_cost", 0), 100),
                                   wpi_max(wpi_child_length(item, "obstacle_cost"), 0)},
                         .gap = wpi_max(wpi_child_length(prompt, "enemy_gap"), 0),
                         .flies = wpi_child_flag(item, "flies"),
                         .entry_reach = wpi_child_length(item, "entry_reach"),
                         .slides_along_edge = wpi_child_flag(item, "anywhere_on_edge")};
    for (size_t kind = WPI_TURN_ABOUT; kind <= WPI_ON_THE_DOUBLE; kind++) {
        const wp_data *object = wp_data_at(moves, kind - WPI_TURN_ABOUT);
        mover->gaits[kind] =
            (wpi_gait){wpi_child_length(object, "reach"), wpi_child_int(object, "direction", 0),
                       wpi_child_int(object, "turn", 0)};
    }
    return WP_OK;
}

/* --- Charges and shots. Every id names its phase, so that an order cannot stray into another. ---
 */

static const char *verb_of(wpi_phase phase) {
    return phase == WPI_CHARGE_PHASE ? "charge" : "shoot";
}

static const char *pass_of(wpi_phase phase) {
    return phase == WPI_CHARGE_PHASE ? "end_charges" : "end_shooting";
}

static wpi_phase phase_of(const wpi_play *play) {
    return (wpi_phase)wpi_rounds_of(play)->phase;
}

static wpi_phrase pair_id(const wpi_play *play, int32_t side, int32_t item, int32_t pair) {
    (void)side;
    (void)item;
    if (pair == WPI_NO_PAIR)
        return wpi_phrase_of(pass_of(phase_of(play)));
    wpi_phrase id;
    wpi_format(id.text, sizeof id.text, "%s:%s:%s", verb_of(phase_of(play)),
               wpi_unit_id(play, wpi_pair_unit(pair)), wpi_unit_id(play, wpi_pair_target(pair)));
    return id;
}

int32_t wpi_pair_with_id(const wpi_play *play, int32_t side, wpi_phase phase, const char *id) {
    if (strcmp(id, pass_of(phase)) == 0)
        return WPI_NO_PAIR;
    wpi_phrase copy = wpi_phrase_of(id);
    char *first = strchr(copy.text, ':');
    char *second = first ? strchr(first + 1, ':') : NULL;
    if (!second)
        return WPI_NONE;
    *first++ = *second++ = '\0';
    int32_t u = wpi_unit_with_id(&play->table.units, first);
    int32_t target = wpi_unit_with_id(&play->table.units, second);
    bool known = strcmp(copy.text, verb_of(phase)) == 0 && u != WPI_NONE && target != WPI_NONE;
    return known && wpi_side_of(play, u) == side && wpi_side_of(play, target) != side
               ? wpi_pair(u, target)
               : WPI_NONE;
}

static int32_t find_pair(const wpi_play *play, int32_t side, int32_t item, const char *id) {
    (void)item;
    return wpi_pair_with_id(play, side, phase_of(play), id);
}

static void describe_pass(const wpi_play *play, wp_data *object) {
    wpi_label(object, "End your %s", wpi_turn_phase_names[phase_of(play)]);
    wpi_put_flag(object, "pass", true);
}

static void put_pair(const wpi_play *play, const int32_t units[2], int32_t distance,
                     const wpi_modifiers *modifiers, wp_data *object) {
    wpi_face face = wpi_face_stood_off(wpi_unit_box(play, units[0]), wpi_unit_box(play, units[1]));
    wpi_put_text(object, "unit", wpi_unit_id(play, units[0]));
    wpi_put_text(object, "target", wpi_unit_id(play, units[1]));
    wpi_put_length(object, "distance", distance);
    wpi_put_text(object, "face", wpi_face_names[face]);
    wpi_put_modifiers(play, modifiers, units, NULL, object);
}

static void describe_charges(const wpi_play *play, int32_t side, wp_data *prompt) {
    ask_to(play, side, "declare a charge, or end your charges", prompt);
}

static void describe_charge(const wpi_play *play, int32_t side, int32_t item, int32_t pair,
                            wp_data *object) {
    static const char *const faces[WPI_FACES] = {"front", "right flank", "rear", "left flank"};
    (void)side;
    (void)item;
    if (pair == WPI_NO_PAIR) {
        describe_pass(play, object);
        return;
    }
    const int32_t units[2] = {wpi_pair_unit(pair), wpi_pair_target(pair)};
    wpi_placement charger = wpi_standing(&play->table, units[0]);
    wpi_charge_plan plan = {0}; /* a pair that is listed is in front, so it gets measured */
    bool legal = wpi_judge_charge(play, &charger, units[1], &plan).fault == WPI_NO_FAULT;
    wpi_charge terms = wpi_charge_terms(play, &plan);
    wpi_label(object, "%s to charge %s in the %s, %s inches away", wpi_unit_label(play, units[0]),
              wpi_unit_label(play, units[1]), faces[plan.face],
              wpi_decimal(plan.distance, WPI_INCH, 1).text);
    put_pair(play, units, plan.distance, &terms.position, object);
    wpi_put_length(object, "cost", plan.cost);
    wpi_put_length(object, "reach", wpi_charge_reach(play, units[0]));
    if (legal)
        wpi_put_position(wpi_put_object(object, "contact"), &plan.contact);
}

const wpi_wording wpi_charge_wording = {.describe = describe_charges,
                                        .choice_id = pair_id,
                                        .describe_choice = describe_charge,
                                        .find_choice = find_pair};

static void describe_shots(const wpi_play *play, int32_t side, wp_data *prompt) {
    ask_to(play, side, "shoot with a unit, or end your shooting", prompt);
}

static void describe_shot(const wpi_play *play, int32_t side, int32_t item, int32_t pair,
                          wp_data *object) {
    (void)side;
    (void)item;
    if (pair == WPI_NO_PAIR) {
        describe_pass(play, object);
        return;
    }
    const int32_t units[2] = {wpi_pair_unit(pair), wpi_pair_target(pair)};
    wpi_placement shooter = wpi_standing(&play->table, units[0]);
    wpi_attack shot = wpi_shot_terms(play, &shooter, units[1]);
    int32_t distance = wpi_distance(&shooter.box, wpi_unit_box(play, units[1]));
    wpi_label(object, "%s to shoot at %s, %s inches away", wpi_unit_label(play, units[0]),
              wpi_unit_label(play, units[1]), wpi_decimal(distance, WPI_INCH, 1).text);
    put_pair(play, units, distance, &shot.modifiers, object);
    wpi_put_length(object, "range", wpi_range_of(play, units[0]));
    wpi_put_int(object, "companies", wpi_min(shot.companies, wpi_companies_left(play, units[1])));
}

const wpi_wording wpi_shot_wording = {.describe = describe_shots,
                                      .choice_id = pair_id,
                                      .describe_choice = describe_shot,
                                      .find_choice = find_pair};
