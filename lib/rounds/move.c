#include "rounds/move.h"

#include <stdlib.h>

#include "melee/melee.h"
#include "rounds/words.h"

bool wpi_waits_at_edge(const wpi_play *play, int32_t u) {
    int32_t status = play->state->units[u].status;
    return status == WPI_PLACEHOLDER || status == WPI_HELD ||
           (status == WPI_PLACED && !wpi_is_on_table(play, u));
}

wpi_fault wpi_why_not_free(const wpi_play *play, int32_t u) {
    if (!wpi_is_on_table(play, u) && !wpi_waits_at_edge(play, u))
        return WPI_UNIT_ABSENT;
    if (wpi_is_fleeing(play, u) && wpi_is_on_table(play, u))
        return WPI_UNIT_FLEEING;
    if (wpi_is_fighting(play, u))
        return WPI_UNIT_FIGHTING;
    return wpi_log_of(play, u)->move.kind == WPI_NO_MOVE ? WPI_NO_FAULT : WPI_UNIT_SPENT;
}

/* --- The ground --- */

wpi_tolls wpi_tolls_of(const wpi_play *play, int32_t u) {
    const struct wpi_rounds_rules *rules = &play->rules->rounds;
    if (wpi_ignores_ground(play, u))
        return (wpi_tolls){100, 0};
    return (wpi_tolls){rules->difficult_cost, wpi_movement_share(play, u, rules->obstacle_cost)};
}

int32_t wpi_toll(const wpi_tolls *tolls, const wpi_crossing *ground) {
    int64_t toll = (int64_t)ground->within[WPI_DIFFICULT] * (tolls->difficult - 100) / 100 +
                   (int64_t)ground->obstacles * tolls->obstacle;
    return (int32_t)(toll < INT32_MAX / 2 ? toll : INT32_MAX / 2);
}

/* --- Where a move starts --- */

/* A placeholder's own edge is the one at which it queues. Any other unit's is the one that is most
 * nearly behind its side. */
static void start_at_edge(const wpi_play *play, int32_t u, wpi_mover *mover) {
    const wpi_layout *layout = play->table.layout;
    const wpi_unit_state *unit = &play->state->units[u];
    wpi_box *box = &mover->from.box;
    int32_t half = (box->depth + 1) / 2;
    int32_t grid = play->rules->table.room_grid;
    box->facing = wpi_facing((wpi_forward(layout, mover->from.side) + 44) / 90 * 90);
    if (unit->status == WPI_PLACEHOLDER)
        box->facing = mover->from.side == layout->south ? 0 : 180;
    mover->entry_reach = (2 * half + grid - 1) / grid * grid;
    mover->slides_along_edge = !unit->has_position || box->facing % 180 != 0;
    if (mover->slides_along_edge) {
        box->x = layout->width / 2;
        box->y = layout->depth / 2;
    }
    if (box->facing % 180 == 0)
        box->y = box->facing == 0 ? -half : layout->depth + half;
    else
        box->x = box->facing == 90 ? -half : layout->width + half;
}

wpi_mover wpi_mover_of(const wpi_play *play, int32_t u) {
    const struct wpi_rounds_rules *rules = &play->rules->rounds;
    wpi_mover mover = {
        .from = wpi_standing(&play->table, u),
        .gaits = {[WPI_TURN_ABOUT] = {0, 180, 180},
                  [WPI_ADVANCE] = {wpi_movement_share(play, u, rules->advance_reach),
                                   rules->advance_direction, rules->advance_turn},
                  [WPI_STEP_BACK] = {wpi_movement_share(play, u, rules->step_back_reach), 180,
                                     rules->step_back_turn},
                  [WPI_ON_THE_DOUBLE] = {wpi_movement_share(play, u, rules->double_reach),
                                         rules->double_direction, rules->double_turn}},
        .tolls = wpi_tolls_of(play, u),
        .gap = rules->enemy_gap,
        .flies = wpi_flies(play, u)};
    if (!wpi_is_on_table(play, u))
        start_at_edge(play, u, &mover);
    return mover;
}

wpi_box wpi_start_of_move(const wpi_mover *mover, const wpi_pose *to) {
    wpi_box box = mover->from.box;
    if (mover->slides_along_edge && box.facing % 180 == 0)
        box.x = to->x;
    else if (mover->slides_along_edge)
        box.y = to->y;
    return box;
}

/* --- Judging a move --- */

/* The first kind that fits. */
static wpi_verdict judge_kind(const wp_table *table, const wpi_mover *mover, const wpi_box *from,
                              const wpi_pose *to, wpi_move_kind *kind) {
    wpi_point end = {to->x, to->y};
    wpi_crossing ground = wpi_ground_crossed(table, wpi_centre(from), end);
    int32_t cost = ground.length + wpi_toll(&mover->tolls, &ground);
    int32_t direction = abs(wpi_turn_between(from->facing, wpi_bearing(wpi_centre(from), end)));
    int32_t turn = abs(wpi_turn_between(from->facing, to->facing));

    wpi_verdict nearest = {WPI_TURNS_TOO_FAR, WPI_NONE, turn, mover->gaits[WPI_STEP_BACK].turn};
    *kind = WPI_STEP_BACK;
    for (wpi_move_kind each = WPI_ADVANCE; each <= WPI_ON_THE_DOUBLE; each++) {
        const wpi_gait *gait = &mover->gaits[each];
        if (direction > gait->direction || turn > gait->turn)
            continue;
        if (cost <= gait->reach || (each == WPI_ADVANCE && ground.length <= mover->entry_reach)) {
            *kind = each;
            return wpi_verdict_of(WPI_NO_FAULT);
        }
        if (nearest.fault != WPI_TOO_FAR || gait->reach > nearest.limit) {
            nearest = (wpi_verdict){WPI_TOO_FAR, WPI_NONE, cost, gait->reach};
            *kind = each;
        }
    }
    return nearest;
}

wpi_verdict wpi_judge_place(const wp_table *table, const wpi_placement *place, int32_t gap) {
    wpi_rect bounds = wpi_box_bounds(&place->box);
    if (bounds.west < 0 || bounds.south < 0 || bounds.east > table->layout->width ||
        bounds.north > table->layout->depth)
        return wpi_verdict_of(WPI_OFF_THE_TABLE);

    wpi_verdict verdict = wpi_verdict_of(WPI_NO_FAULT);
    wpi_nearby nearby =
        wpi_things_near(table, wpi_widened(bounds, gap), WPI_NEAR_PIECES | WPI_NEAR_UNITS);
    for (int32_t thing; (thing = wpi_next_nearby(&nearby)) != WPI_NONE;) {
        bool is_unit = thing < WPI_FIRST_PIECE;
        if (is_unit ? thing == place->thing
                    : wpi_thing_kind(table, thing)->class_id != WPI_BLOCKING)
            continue;
        const wpi_box *other = wpi_footprint_of(table, thing);
        if (wpi_boxes_overlap(&place->box, other))
            return (wpi_verdict){WPI_PLACE_TAKEN, thing, 0, 0};
        if (is_unit && gap > 0 && verdict.fault == WPI_NO_FAULT &&
            table->units.all[thing].side != place->side && wpi_within(&place->box, other, gap - 1))
            verdict = (wpi_verdict){WPI_TOO_NEAR, thing, wpi_distance(&place->box, other), gap};
    }
    return verdict;
}

wpi_verdict wpi_judge_move(const wp_table *table, const wpi_mover *mover, const wpi_pose *to,
                           wpi_move_kind *kind) {
    wpi_slide slide = {
        mover->from, {to->x, to->y}, WPI_MEETS_BLOCKING | WPI_MEETS_ENEMIES, WPI_NONE};
    wpi_box *from = &slide.from.box;
    *from = wpi_start_of_move(mover, to);
    wpi_placement end = {
        mover->from.thing, mover->from.side, {to->x, to->y, from->width, from->depth, to->facing}};
    *kind = WPI_TURN_ABOUT;
    if (to->x == from->x && to->y == from->y)
        return wpi_judge_place(table, &end, 0);

    wpi_verdict verdict = judge_kind(table, mover, from, to, kind);
    if (verdict.fault == WPI_NO_FAULT)
        verdict = wpi_judge_place(table, &end, mover->gap);
    if (verdict.fault != WPI_NO_FAULT || mover->flies || wpi_slide_is_clear(table, &slide))
        return verdict;
    int32_t distance = 0;
    return (wpi_verdict){WPI_WAY_BLOCKED, wpi_first_met(table, &slide, &distance), 0, 0};
}

void wpi_make_move(wpi_play *play, int32_t u, wpi_track track) {
    wpi_put_unit(play, u, track.to.x, track.to.y, track.to.facing);
    wpi_note_move(play, u, track);
    WPI_TELL(wpi_tell_move, play, u, &track);
}

/* --- The question --- */

static bool can_move(const wpi_play *play, int32_t u) {
    return wpi_why_not_free(play, u) == WPI_NO_FAULT;
}

bool wpi_find_able_mover(wpi_play *play) {
    wpi_rounds_state *rounds = wpi_rounds_of(play);
    int32_t u = rounds->last;
    WPI_EACH_UNIT_OF (play, rounds->side, tried) {
        u = wpi_unit_after(play, u);
        if (can_move(play, u))
            return true;
    }
    return false;
}

static int32_t next_mover(const wpi_play *play, int32_t side, int32_t after) {
    return wpi_next_unit(play, side, after, can_move);
}

static wp_status check_by_mover(const wpi_play *play, const wpi_mover *mover,
                                const wpi_action *action, wp_error *error) {
    wpi_move_kind kind = WPI_NO_MOVE;
    wpi_pose to = {action->x, action->y, action->facing};
    wpi_verdict verdict = wpi_judge_move(&play->table, mover, &to, &kind);
    return verdict.fault == WPI_NO_FAULT ? WP_OK
                                         : wpi_refuse_move(play, mover, &to, kind, &verdict, error);
}

static wp_status check_move(const wpi_play *play, const wpi_action *action, wp_error *error) {
    wpi_mover mover = wpi_mover_of(play, action->item);
    return check_by_mover(play, &mover, action, error);
}

static wp_status check_move_in_view(const wpi_play *play, const wp_data *prompt,
                                    const wp_data *item, const wpi_action *action,
                                    wp_error *error) {
    wpi_mover mover;
    WPI_TRY(wpi_mover_from_data(&play->table, prompt, item, action->item, &mover, error));
    return check_by_mover(play, &mover, action, error);
}

static void move(wpi_play *play, const wpi_action *action) {
    wpi_rounds_state *rounds = wpi_rounds_of(play);
    if (action->form == WPI_SAYS_PASS) {
        rounds->passed = true;
        WPI_TELL(wpi_tell_pass, play, action->side);
        return;
    }
    int32_t u = rounds->last = action->item;
    wpi_mover mover = wpi_mover_of(play, u);
    wpi_pose to = {action->x, action->y, action->facing};
    wpi_box from = wpi_start_of_move(&mover, &to);
    wpi_move_kind kind = WPI_TURN_ABOUT;
    if (to.x != from.x || to.y != from.y)
        judge_kind(&play->table, &mover, &from, &to, &kind);
    play->state->units[u].fled = false;
    wpi_make_move(play, u, (wpi_track){(int32_t)kind, WPI_NONE, wpi_pose_of(&from), to});
}

const wpi_question wpi_move_unit = {.name = "move",
                                    .shape = WPI_PLACE,
                                    .wording = &wpi_move_wording,
                                    .interruptible = true,
                                    .next_item = next_mover,
                                    .placing = wpi_placing_anywhere_or_pass,
                                    .check_move = check_move,
                                    .check_move_in_view = check_move_in_view,
                                    .replaces_placing = true,
                                    .apply = move};
