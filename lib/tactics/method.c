/* Secret orders, the plan that they come to, and the fight. The game's rules are in plan.c. */
#include "tactics/method.h"

#include "engine/roll_off.h"
#include "engine/units.h"
#include "tactics/fight_words.h"
#include "tactics/method_words.h"

/* 1. Both sides give an order in secret. */

static int32_t next_order(const wpi_play *play, int32_t side, int32_t item, int32_t after) {
    (void)play, (void)side, (void)item;
    return wpi_next_below(after, WPI_ORDERS);
}

static wp_status check_order(const wpi_play *play, int32_t side, int32_t item, int32_t order,
                             wp_error *error) {
    wpi_opponents opponents = wpi_opponents_of(play);
    (void)item;
    return wpi_check_order(&opponents, side, order, error);
}

static void give_order(wpi_play *play, const wpi_action *action) {
    wpi_legion_state *own = wpi_legion_state_of(play);
    own->orders[action->side] = action->choice;
    own->given[action->side] = true;
    WPI_TELL(wpi_tell_order_sealed, play, action->side, action->choice);
}

const wpi_question wpi_choose_tactic = {.name = "choose_tactic",
                                        .shape = WPI_PICK,
                                        .wording = &wpi_choose_tactic_wording,
                                        .secret = true,
                                        .next_choice = next_order,
                                        .check_choice = check_order,
                                        .apply = give_order};

static wpi_flow ask_for_orders(wpi_play *play) {
    WPI_EACH_UNIT (play, u) {
        const wpi_unit *unit = wpi_unit_of(play, u);
        if (!wpi_is_brigade(unit) && !wpi_is_character(unit))
            WPI_TELL(wpi_warn_of_idle_unit, play, u);
    }
    wpi_ask(play, 0, &wpi_choose_tactic);
    wpi_ask(play, 1, &wpi_choose_tactic);
    return WPI_NEXT;
}

static void forget_order(wpi_play *play, int32_t side, wpi_guesser *guesser) {
    wpi_legion_state *own = wpi_legion_state_of(play);
    if (!own->given[side] || own->revealed)
        return;
    wpi_action action = {.side = side, .values = NULL};
    guesser->guess(guesser, play, &wpi_choose_tactic, &action);
    own->orders[side] = action.choice;
}

/* 2. The orders are opened, and come to a plan. */

static wpi_flow reveal_orders(wpi_play *play) {
    wpi_legion_state *own = wpi_legion_state_of(play);
    wpi_opponents opponents = wpi_opponents_of(play);
    wpi_plan plan = wpi_make_plan(&opponents, own->orders);
    wpi_resolver resolver = wpi_resolver_of(play);
    wpi_begin_fight(&resolver, &plan);
    own->revealed = true;
    wpi_reveal(play);
    WPI_TELL(wpi_tell_plan, play, &plan);
    WPI_EACH_UNIT (play, u) {
        if (wpi_flees(&plan, wpi_side_of(play, u)))
            play->state->units[u].fled = true;
    }
    return WPI_NEXT;
}

/* 3. It is fought a little at a time, so that players with real dice hear what led to each roll. */

static bool roll(const wpi_resolver *resolver, wpi_happening *what) {
    return wpi_roll(resolver->context, what->side, what->sides, what->count, what->faces,
                    wpi_purpose_of_happening(what->kind), what);
}

static bool roll_off(const wpi_resolver *resolver, int32_t *winner) {
    return wpi_roll_off(resolver->context, wpi_prize_of_field, WP_NOBODY, 0, winner);
}

static void destroy(const wpi_resolver *resolver, int32_t side, int32_t index) {
    wpi_play *play = resolver->context;
    wpi_destroy_unit(play, play->table.units.first[side] + index);
}

static wpi_flow fight(wpi_play *play) {
    wpi_resolver resolver = wpi_resolver_of(play);
    resolver.roll = roll;
    resolver.roll_off = roll_off;
    resolver.destroy = destroy;
    resolver.listen = play->events ? wpi_tell_happening : NULL;
    resolver.context = play;
    if (!wpi_resolve_next(&resolver))
        return WPI_STOP;
    if (resolver.fight->progress != WPI_RESOLVED)
        return WPI_AGAIN;
    if (resolver.fight->winner != WP_NOBODY)
        play->state->sides[resolver.fight->winner].wins++;
    return WPI_NEXT;
}

static wp_status check_armies(const wpi_play *play, wp_error *error) {
    wpi_opponents opponents = wpi_opponents_of(play);
    WPI_TRY(wpi_check_legions(&opponents, error));
    return wpi_check_ratings(&opponents, error);
}

static const wpi_step steps[] = {ask_for_orders, reveal_orders, fight, NULL};

const wpi_method wpi_legion_method = {.name = "legion",
                                      .steps = steps,
                                      .about = wpi_about_legion,
                                      .check = check_armies,
                                      .view = wpi_view_legion,
                                      .forget = forget_order};
