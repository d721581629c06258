/* Deployment by `quota` (Kings of War campaign): the outscouted side shows its hand first. */
#include "deployment/quota.h"

#include "deployment/quota_words.h"
#include "deployment/unit_plan.h"
#include "deployment/zones.h"
#include "engine/roll_off.h"

/* A share of its Unit Strength for each grade, rounded down. */
int32_t wpi_quota(const wp_rules *rules, const wp_army *army, int32_t grade) {
    if (grade == 0)
        return 0;
    return (int32_t)((int64_t)wpi_army_strength(rules, army) * rules->quota.share[grade] / 100);
}

static wpi_zone zone(const wpi_play *play, int32_t side) {
    return wpi_side_zone(play->table.layout, side, play->rules->quota.zone_depth, 0);
}

static wp_status check(const wpi_play *play, wp_error *error) {
    return wpi_check_edge_strips(play, play->rules->quota.zone_depth, 0, error);
}

static wpi_placing in_zone(const wpi_play *play, int32_t side) {
    return wpi_placing_in(play, side, zone(play, side));
}

/* A unit that is held for want of room counts too, as does one that the host has deployed. */
static void count_towards_quota(const wpi_play *play, int32_t u) {
    wpi_quota_state *own = wpi_quota_state_of(play);
    own->strength_owed[wpi_side_of(play, u)] -= wpi_info_of(play, u)->strength;
    own->units_owed[wpi_side_of(play, u)]--;
}

static void place_unit(wpi_play *play, const wpi_action *action) {
    count_towards_quota(play, action->item);
    wpi_place_unit(play, action);
}

const wpi_question wpi_ask_place_unit = {.name = "place_unit",
                                         .shape = WPI_PLACE,
                                         .wording = &wpi_place_unit_wording,
                                         .orderable = true,
                                         .next_item = wpi_next_waiting,
                                         .placing = in_zone,
                                         .apply = place_unit};

/* 1. The side that was outscouted has a quota. */
static wpi_flow set_the_quota(wpi_play *play) {
    wpi_quota_state *own = wpi_quota_state_of(play);
    const wpi_advantage *advantage = &play->state->advantage;
    own->begun = true;
    WPI_EACH_SIDE (side) {
        WPI_TELL(wpi_tell_assumed_strengths, play, side);
    }
    if (advantage->leader == WP_NOBODY)
        return WPI_NEXT;

    int32_t side = wpi_enemy(advantage->leader);
    own->quota[side] = wpi_quota(play->rules, wpi_army_of(play, side), advantage->grade);
    own->strength_owed[side] = own->quota[side];
    own->units_owed[side] = play->rules->quota.least_units;
    WPI_EACH_UNIT_OF (play, side, u) {
        if (!wpi_is_waiting(play, u))
            count_towards_quota(play, u);
    }
    WPI_TELL(wpi_tell_quota, play, side);
    return WPI_NEXT;
}

/* 2. It places units until it has met the quota, and the least number of units. */
static wpi_flow place_the_quota(wpi_play *play) {
    const wpi_quota_state *own = wpi_quota_state_of(play);
    WPI_EACH_SIDE (side) {
        if ((own->strength_owed[side] > 0 || own->units_owed[side] > 0) &&
            wpi_has_waiting(play, side)) {
            wpi_ask(play, side, &wpi_ask_place_unit);
            return WPI_AGAIN;
        }
    }
    return WPI_NEXT;
}

/* 3. The leader goes next; else the side that picked its edge; else a roll-off's winner. */
static wpi_flow choose_who_is_next(wpi_play *play) {
    wpi_quota_state *own = wpi_quota_state_of(play);
    own->next = play->state->edge_picker;
    if ((play->state->advantage.leader != WP_NOBODY || own->next == WP_NOBODY) &&
        !wpi_leader_or_roll_off(play, wpi_prize_of_deploying_first, &own->next))
        return WPI_STOP;
    WPI_TELL(wpi_tell_alternation, play, own->next);
    return WPI_NEXT;
}

/* 4. The sides take turns, and whoever has units left finishes. */
static wpi_flow take_turns(wpi_play *play) {
    wpi_quota_state *own = wpi_quota_state_of(play);
    int32_t side = wpi_has_waiting(play, own->next) ? own->next : wpi_enemy(own->next);
    if (!wpi_has_waiting(play, side))
        return WPI_NEXT;
    wpi_ask(play, side, &wpi_ask_place_unit);
    own->next = wpi_enemy(side);
    return WPI_AGAIN;
}

static const wpi_step steps[] = {set_the_quota, place_the_quota, choose_who_is_next, take_turns,
                                 NULL};

const wpi_method wpi_quota_method = {.name = "quota",
                                     .steps = steps,
                                     .about = wpi_about_quota,
                                     .state_size = sizeof(wpi_quota_state),
                                     .check = check,
                                     .view = wpi_view_quota,
                                     .zone = zone};

wp_status wp_deployment_quota(const wp_rules *rules, const wp_army *army, int32_t grade,
                              int32_t *quota, wp_error *error) {
    WPI_NEED(army);
    WPI_NEED(quota);
    WPI_TRY(wpi_check_argument(grade, 0, WPI_GRADES - 1, "grade", error));
    WPI_TRY(wpi_need_units(army, error));
    *quota = wpi_quota(wpi_rules_or_default(rules), army, grade);
    return WP_OK;
}
