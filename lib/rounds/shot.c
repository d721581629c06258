#include "rounds/shot.h"

#include "rounds/move.h"
#include "rounds/position.h"
#include "rounds/words.h"

bool wpi_may_shoot_after(const wpi_play *play, int32_t u, wpi_move_kind kind) {
    return kind <= (wpi_unit_of(play, u)->type == WPI_WAR_ENGINE ? WPI_TURN_ABOUT : WPI_STEP_BACK);
}

wpi_fault wpi_why_not_shoot(const wpi_play *play, int32_t u) {
    const wpi_round_log *log = wpi_log_of(play, u);
    wpi_fault fault = wpi_is_on_table(play, u) ? wpi_why_not_free(play, u) : WPI_UNIT_ABSENT;
    if (fault != WPI_NO_FAULT && fault != WPI_UNIT_SPENT)
        return fault;
    if (log->shot_at != WPI_NONE || !wpi_may_shoot_after(play, u, (wpi_move_kind)log->move.kind))
        return WPI_UNIT_SPENT;
    return wpi_has_missiles(play, u) ? WPI_NO_FAULT : WPI_NEVER_SHOOTS;
}

wpi_verdict wpi_judge_shot(const wpi_play *play, const wpi_placement *shooter, int32_t target) {
    if (!wpi_is_on_table(play, target))
        return wpi_verdict_of(WPI_TARGET_ABSENT);
    if (wpi_is_fighting(play, target))
        return wpi_verdict_of(WPI_TARGET_FIGHTING);
    wpi_placement other = wpi_standing(&play->table, target);
    int32_t range = wpi_range_of(play, shooter->thing);
    if (!wpi_in_front(&shooter->box, &other.box))
        return wpi_verdict_of(WPI_NOT_IN_FRONT);
    if (!wpi_within(&shooter->box, &other.box, range))
        return (wpi_verdict){WPI_TOO_FAR, WPI_NONE, wpi_distance(&shooter->box, &other.box), range};
    return wpi_verdict_of(wpi_in_sight(&play->table, shooter, &other) ? WPI_NO_FAULT
                                                                      : WPI_NOT_IN_SIGHT);
}

/* --- The question --- */

static wpi_verdict judge(const wpi_play *play, int32_t u, int32_t target) {
    wpi_placement shooter = wpi_standing(&play->table, u);
    return wpi_judge_shot(play, &shooter, target);
}

const wpi_aim wpi_shooting = {wpi_why_not_shoot, wpi_range_of, judge};

static int32_t next_choice(const wpi_play *play, int32_t side, int32_t item, int32_t after) {
    (void)item;
    return wpi_next_pair(play, &wpi_shooting, side, after);
}

static wp_status check_choice(const wpi_play *play, int32_t side, int32_t item, int32_t choice,
                              wp_error *error) {
    (void)side;
    (void)item;
    return wpi_check_pair_of(play, &wpi_shooting, choice, error);
}

static void shoot(wpi_play *play, const wpi_action *action) {
    if (!wpi_take_pair(play, action))
        return;
    wpi_placement shooter = wpi_standing(&play->table, wpi_pair_unit(action->choice));
    wpi_attack shot = wpi_shot_terms(play, &shooter, wpi_pair_target(action->choice));
    wpi_log_of(play, shot.attacker)->shot_at = shot.target;
    wpi_begin_attack(play, &shot);
}

const wpi_question wpi_pick_shot = {.name = "shoot",
                                    .shape = WPI_PICK,
                                    .wording = &wpi_shot_wording,
                                    .interruptible = true,
                                    .next_choice = next_choice,
                                    .check_choice = check_choice,
                                    .apply = shoot};
