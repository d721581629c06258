#include "rounds/targets.h"

#include "rounds/words.h"

wpi_targets wpi_targets_of(const wp_table *table, const wpi_placement *unit, int32_t reach) {
    wpi_rect around = wpi_widened(wpi_box_bounds(&unit->box), reach + 1);
    return (wpi_targets){unit, reach, wpi_things_near(table, around, WPI_NEAR_UNITS)};
}

int32_t wpi_next_target(wpi_targets *targets, int32_t after) {
    const wp_table *table = targets->nearby.table;
    const wpi_placement *unit = targets->unit;
    const int32_t *enemies = &table->units.first[wpi_enemy(unit->side)];
    after = wpi_max(after, enemies[0] - 1);
    for (int32_t u; (u = wpi_next_nearby(&targets->nearby)) != WPI_NONE && u < enemies[1];) {
        const wpi_box *box = &table->positions[u].box;
        if (u > after && wpi_in_front(&unit->box, box) &&
            wpi_within(&unit->box, box, targets->reach))
            return u;
    }
    return WPI_NONE;
}

static int32_t target_after(const wpi_play *play, const wpi_aim *aim, int32_t u, int32_t after) {
    if (aim->why_unable(play, u) != WPI_NO_FAULT)
        return WPI_NONE;
    wpi_placement unit = wpi_standing(&play->table, u);
    wpi_targets targets = wpi_targets_of(&play->table, &unit, aim->reach(play, u));
    return wpi_next_target(&targets, after);
}

static bool has_legal_target(const wpi_play *play, const wpi_aim *aim, int32_t u) {
    if (!wpi_rounds_unit_of(play, u)->near_target || aim->why_unable(play, u) != WPI_NO_FAULT)
        return false;
    wpi_placement unit = wpi_standing(&play->table, u);
    wpi_targets targets = wpi_targets_of(&play->table, &unit, aim->reach(play, u));
    for (int32_t target; (target = wpi_next_target(&targets, WPI_NONE)) != WPI_NONE;) {
        if (aim->judge(play, u, target).fault == WPI_NO_FAULT)
            return true;
    }
    return false;
}

bool wpi_find_able_pair(wpi_play *play, const wpi_aim *aim) {
    wpi_rounds_state *rounds = wpi_rounds_of(play);
    if (!rounds->answered) {
        rounds->able = wpi_unit_after(play, WPI_NONE);
        WPI_EACH_UNIT_OF (play, rounds->side, u) {
            wpi_rounds_unit_of(play, u)->near_target =
                target_after(play, aim, u, WPI_NONE) != WPI_NONE;
        }
    }
    rounds->answered = false;
    WPI_EACH_UNIT_OF (play, rounds->side, tried) {
        if (has_legal_target(play, aim, rounds->able))
            return true;
        rounds->able = wpi_unit_after(play, rounds->able);
    }
    return false;
}

void wpi_target_has_moved(wpi_play *play, const wpi_aim *aim, int32_t target) {
    WPI_EACH_UNIT_OF (play, wpi_rounds_of(play)->side, u) {
        if (wpi_within(wpi_unit_box(play, u), wpi_unit_box(play, target), aim->reach(play, u)))
            wpi_rounds_unit_of(play, u)->near_target = true;
    }
}

int32_t wpi_next_pair(const wpi_play *play, const wpi_aim *aim, int32_t side, int32_t after) {
    if (after == WPI_NO_PAIR)
        return WPI_NONE;
    const int32_t *first = &play->table.units.first[side];
    int32_t target = after == WPI_NONE ? WPI_NONE : wpi_pair_target(after);
    for (int32_t u = after == WPI_NONE ? first[0] : wpi_pair_unit(after); u < first[1]; u++) {
        target = wpi_rounds_unit_of(play, u)->near_target ? target_after(play, aim, u, target)
                                                          : WPI_NONE;
        if (target != WPI_NONE)
            return wpi_pair(u, target);
    }
    return WPI_NO_PAIR;
}

wp_status wpi_check_pair_of(const wpi_play *play, const wpi_aim *aim, int32_t pair,
                            wp_error *error) {
    if (pair == WPI_NO_PAIR)
        return WP_OK;
    int32_t u = wpi_pair_unit(pair);
    wpi_verdict verdict = wpi_verdict_of(aim->why_unable(play, u));
    if (verdict.fault == WPI_NO_FAULT)
        verdict = aim->judge(play, u, wpi_pair_target(pair));
    return verdict.fault == WPI_NO_FAULT ? WP_OK : wpi_refuse_pair(play, pair, &verdict, error);
}

bool wpi_take_pair(wpi_play *play, const wpi_action *action) {
    wpi_rounds_state *rounds = wpi_rounds_of(play);
    rounds->answered = true;
    rounds->passed = action->choice == WPI_NO_PAIR;
    if (rounds->passed)
        WPI_TELL(wpi_tell_pass, play, action->side);
    else
        rounds->last = wpi_pair_unit(action->choice);
    return !rounds->passed;
}
