/* Deployment in `secret` (Age of Magic): units go to areas unseen, and the better commander
 * adjusts. */
#include "deployment/secret.h"

#include "contest/contest.h"
#include "deployment/secret_words.h"

static wp_status check(const wpi_play *play, wp_error *error) {
    WPI_EACH_UNIT (play, u) {
        const wpi_unit *unit = wpi_unit_of(play, u);
        if (wpi_is_cavalry(unit) && unit->soldiers == WPI_NOT_GIVEN)
            return wpi_lacks(play, u, "soldiers", "the secret deployment's count of cavalry",
                             error);
    }
    return WP_OK;
}

/* --- 1. Each side puts every unit in one of its areas, in secret and in either order. --- */

static int32_t next_area(const wpi_play *play, int32_t side, int32_t u, int32_t after) {
    (void)play, (void)side, (void)u;
    return wpi_next_below(after, WPI_SIDE_AREAS);
}

static int32_t area_chosen(const wpi_action *action, int32_t u) {
    return action->side * WPI_SIDE_AREAS + action->values[u];
}

static void post_units(wpi_play *play, const wpi_action *action) {
    WPI_EACH_UNIT_OF (play, action->side, u) {
        if (wpi_is_waiting(play, u))
            *wpi_plan_for(play, u) =
                (wpi_unit_plan){.secret = true, .has_area = true, .area = area_chosen(action, u)};
    }
    WPI_TELL(wpi_tell_areas_given, play, action->side);
}

const wpi_question wpi_ask_post_units = {.name = "post_units",
                                         .shape = WPI_ASSIGN,
                                         .wording = &wpi_post_units_wording,
                                         .secret = true,
                                         .next_item = wpi_next_waiting,
                                         .next_choice = next_area,
                                         .apply = post_units};

static wpi_flow ask_for_areas(wpi_play *play) {
    WPI_EACH_SIDE (side) {
        if (wpi_has_waiting(play, side))
            wpi_ask(play, side, &wpi_ask_post_units);
    }
    return WPI_NEXT;
}

/* --- 2. Both commanders roll, with a bonus for outscouting. A tie stands. --- */

/* The first reason that holds. */
static wpi_outscouting outscouting(const wpi_play *play, int32_t side, const int64_t cavalry[2]) {
    const wp_army *army = wpi_army_of(play, side);
    bool leads = play->state->advantage.leader == side;
    if (army->ambush == 1 && leads)
        return WPI_BY_AMBUSH;
    if (cavalry[side] * WPI_HUNDREDTHS >
        cavalry[wpi_enemy(side)] * play->rules->secret.cavalry_ratio)
        return WPI_BY_CAVALRY;
    if (army->magical_sight == 1)
        return WPI_BY_MAGICAL_SIGHT;
    return leads && play->state->advantage.by_numbers ? WPI_BY_FACTOR : WPI_NOT_OUTSCOUTING;
}

static wpi_flow add_up_scores(wpi_play *play) {
    wpi_secret_state *own = wpi_secret_state_of(play);
    int64_t cavalry[2] = {0, 0};
    WPI_EACH_UNIT (play, u) {
        if (wpi_is_cavalry(wpi_unit_of(play, u)))
            cavalry[wpi_side_of(play, u)] += wpi_unit_of(play, u)->soldiers;
    }
    WPI_EACH_SIDE (side) {
        wpi_outscouting how = outscouting(play, side, cavalry);
        WPI_TELL(wpi_tell_outscouting, play, side, how, cavalry);
        own->outscouts[side] = how != WPI_NOT_OUTSCOUTING;
        wpi_bonus bonus = {"outscouting",
                           own->outscouts[side] ? play->rules->secret.outscouting : 0};
        own->scores[side] = wpi_contest_score(play, side, &bonus, 1);
    }
    return WPI_NEXT;
}

static wpi_flow roll_the_contest(wpi_play *play) {
    wpi_secret_state *own = wpi_secret_state_of(play);
    int32_t *totals = own->totals;
    WPI_EACH_SIDE (side) {
        if (!wpi_contest_throw(play, side, own->scores[side], "the deployment", &totals[side]))
            return WPI_STOP;
    }
    own->rolled = true;
    own->winner = wpi_higher(totals[0], totals[1]);
    own->margin = wpi_max(totals[0], totals[1]) - wpi_min(totals[0], totals[1]);
    own->moves = wpi_contest_moves(play->rules, own->margin);
    WPI_TELL(wpi_tell_deployment_contest, play, own);
    return WPI_NEXT;
}

/* --- 3. The winner sees the enemy's deployment, and may move a unit for each full 5 of margin. */

static int32_t present_area(const wpi_play *play, int32_t side, int32_t u) {
    (void)side;
    return wpi_plan_for(play, u)->area % WPI_SIDE_AREAS;
}

static int32_t moves_won(const wpi_play *play, int32_t side) {
    (void)side;
    return wpi_secret_state_of(play)->moves;
}

static void adjust_units(wpi_play *play, const wpi_action *action) {
    WPI_EACH_UNIT_OF (play, action->side, u) {
        wpi_unit_plan *plan = wpi_plan_for(play, u);
        if (!wpi_is_waiting(play, u) || area_chosen(action, u) == plan->area)
            continue;
        WPI_TELL(wpi_tell_unit_adjusted, play, u, area_chosen(action, u));
        plan->area = area_chosen(action, u);
    }
}

const wpi_question wpi_ask_adjust_units = {.name = "adjust_units",
                                           .shape = WPI_ASSIGN,
                                           .wording = &wpi_adjust_units_wording,
                                           .secret = true,
                                           .next_item = wpi_next_waiting,
                                           .next_choice = next_area,
                                           .default_choice = present_area,
                                           .most_changes = moves_won,
                                           .apply = adjust_units};

static wpi_flow let_the_winner_adjust(wpi_play *play) {
    const wpi_secret_state *own = wpi_secret_state_of(play);
    if (own->moves == 0 || !wpi_has_waiting(play, own->winner))
        return WPI_NEXT;
    play->state->sides[own->winner].spies = true;
    WPI_TELL(wpi_tell_units_seen, play, own->winner);
    wpi_ask(play, own->winner, &wpi_ask_adjust_units);
    return WPI_NEXT;
}

/* --- 4. All is revealed. --- */

static wpi_flow reveal(wpi_play *play) {
    wpi_reveal(play);
    WPI_TELL(wpi_tell_areas_revealed, play, WP_NOBODY);
    WPI_EACH_SIDE (side) {
        play->state->sides[side].spies = false;
    }
    WPI_EACH_UNIT (play, u) {
        if (wpi_is_waiting(play, u))
            wpi_place_in_area(play, u, wpi_plan_for(play, u)->area);
    }
    return WPI_NEXT;
}

static void forget(wpi_play *play, int32_t side, wpi_guesser *guesser) {
    if (!wpi_has_waiting(play, side))
        return;
    int32_t values[WPI_MOST_VALUES];
    wpi_action guess = {.side = side, .values = values};
    guesser->guess(guesser, play, &wpi_ask_post_units, &guess);
    WPI_EACH_UNIT_OF (play, side, u) {
        if (wpi_is_waiting(play, u) && wpi_is_secret(play, u))
            wpi_plan_for(play, u)->area = area_chosen(&guess, u);
    }
}

static const wpi_step steps[] = {ask_for_areas,         add_up_scores, roll_the_contest,
                                 let_the_winner_adjust, reveal,        NULL};

const wpi_method wpi_secret_method = {.name = "secret",
                                      .steps = steps,
                                      .about = wpi_about_secret,
                                      .state_size = sizeof(wpi_secret_state),
                                      .check = check,
                                      .view = wpi_view_secret,
                                      .forget = forget};
