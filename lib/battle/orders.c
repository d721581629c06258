#include "battle/orders.h"

#include "battle/answers.h"
#include "core/data_expect.h"
#include "engine/judge.h"
#include "engine/words.h"

void wpi_put_orders(const wp_battle *battle, int32_t viewer, wp_data *list) {
    for (size_t i = 0; i < battle->orders.orders.count; i++) {
        const wpi_order *order = wpi_order_at(&battle->orders, i);
        if (!wpi_order_stands(order, viewer == WP_REFEREE ? order->side : viewer))
            continue;
        wp_answer answer = wpi_order_answer(order);
        wp_data *object = wpi_put_object(list, NULL);
        wpi_answer_to_data(&answer, object);
        if (order->time.part != WPI_NO_PART)
            wpi_put_int(object, "round", order->time.round);
    }
}

static wp_status check_placement(const wpi_play *play, int32_t side, const wp_answer *answer,
                                 int32_t *thing, wp_error *error) {
    bool positioned = answer->form == WPI_SAYS_PLACE || answer->form == WPI_SAYS_WITHHOLD;
    if (!positioned && play->setup->stages[WPI_ROUNDS].method)
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "answer.shape",
                        "an order must give an item and a position; or, once the deployment is "
                        "over, a pass or a choice such as \"charge:%c1:%c1\" or \"end_shooting\"",
                        'A' + (int)side, 'B' - (int)side);
    if (wpi_has_positions(play) ? !positioned : answer->form != WPI_SAYS_PICK)
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "answer.shape", "an order must give an item%s",
                        wpi_has_positions(play) ? " and a position" : " as its choice");
    *thing = wpi_thing_with_id(&play->table, answer->text);
    if (*thing == WPI_NONE || (*thing < WPI_FIRST_PIECE && wpi_side_of(play, *thing) != side))
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "answer.item",
                        "\"%s\" is the id of no piece of terrain, and of no unit of %s",
                        answer->text, wpi_side_name(play, side));
    return WP_OK;
}

/* Whether the step before this one, but for delegated answers, was an order of the same side. */
static bool follows_in_letter(const wp_battle *battle, int32_t side) {
    for (int32_t number = wpi_step_number(battle) - 1; number > 0; number--) {
        const wp_data *step = wpi_entry_at(battle, (size_t)number - 1)->step;
        if (!wpi_text_is(step, "by", "suggest"))
            return wpi_text_is(step, "do", "order") && battle->orders.latest.side == side;
    }
    return false;
}

/* Orders are followed as they come, so a turn or a deployment can end in the middle of a letter.
 * The rest of that letter must not spill into the next turn. A new turn's starts with an earlier
 * part than the last order's, or with another move. */
static wpi_latest_order time_order(const wpi_battle_call *call, int32_t side,
                                   const wp_answer *answer) {
    const wpi_play *play = &call->play;
    const wpi_latest_order *before = &call->battle->orders.latest;
    if (!wpi_takes_turn_orders(play))
        return (wpi_latest_order){.side = side, .deploying = true};
    bool follows = follows_in_letter(call->battle, side);
    wpi_turn_part part = wpi_part_ordered(play, side, answer);
    bool deploying = follows && before->deploying && answer->form == WPI_SAYS_PLACE;
    if (part == WPI_NO_PART || deploying)
        return (wpi_latest_order){.side = side, .deploying = deploying};

    bool goes_on = part > before->time.part ||
                   (part == before->time.part && (part == WPI_A_CHARGE || part == WPI_A_SHOT));
    bool same_turn = follows && before->time.part != WPI_NO_PART && goes_on;
    return (wpi_latest_order){
        .side = side,
        .time = {part, same_turn ? before->time.round : wpi_round_to_order(play, side)}};
}

static const char *name_of(const wpi_order *order) {
    return order->form == WPI_SAYS_PASS ? "pass" : order->item.text;
}

static void tell_ordered(wpi_play *play, const wpi_order *order) {
    char when[32] = "";
    if (order->time.part != WPI_NO_PART)
        wpi_format(when, sizeof when, " in round %d", (int)order->time.round);
    wp_data *event = wpi_tell_privately(play, "orders", order->side, "%s left an order for %s%s.",
                                        wpi_side_name(play, order->side), name_of(order), when);
    wpi_put_text(event, "item", name_of(order));
    if (order->time.part != WPI_NO_PART)
        wpi_put_int(event, "round", order->time.round);
}

static wp_status add_order(wpi_battle_call *call, const wp_data *step, wp_answer *answer,
                           wp_error *error) {
    wpi_play *play = &call->play;
    wpi_order_book *book = &call->battle->orders;
    int32_t side = 0;
    int32_t thing = WPI_NONE;
    const wp_data *data = NULL;
    WPI_TRY(wpi_expect_int(step, "side", WPI_REQUIRED, 0, 1, &side, error));
    WPI_TRY(wpi_expect_child(step, "order", WP_DATA_OBJECT, WPI_REQUIRED, &data, error));
    WPI_TRY(wp_answer_from_data(answer, data, error));
    book->latest = time_order(call, side, answer);
    if (book->latest.time.part == WPI_NO_PART)
        WPI_TRY(check_placement(play, side, answer, &thing, error));
    if (book->orders.count >= WPI_MAX_ORDERS && wpi_standing_orders(book, side) == WPI_MAX_ORDERS)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.orders", "a side can have at most %d orders",
                        WPI_MAX_ORDERS);
    WPI_TRY(wpi_call_charge(call, side, step, error));
    if (!wpi_add_order(book, side, thing, book->latest.time, answer))
        return WPI_NO_MEMORY(error);
    WPI_TELL(tell_ordered, play, wpi_order_at(book, book->orders.count - 1));
    return WP_OK;
}

wp_status wpi_verb_order(wpi_play *play, const wp_data *step, wp_error *error) {
    wp_answer answer;
    wpi_answer_init(&answer);
    wp_status status = add_order(wpi_call_of(play), step, &answer, error);
    wpi_answer_release(&answer);
    return status;
}

wp_status wpi_verb_cancel_orders(wpi_play *play, const wp_data *step, wp_error *error) {
    wpi_battle_call *call = wpi_call_of(play);
    int32_t side = 0;
    WPI_TRY(wpi_expect_int(step, "side", WPI_REQUIRED, 0, 1, &side, error));
    /* Cancelling was paid for with the orders. */
    if (wpi_standing_orders(&call->battle->orders, side) == 0)
        WPI_TRY(wpi_call_charge(call, side, step, error));
    wpi_cancel_orders(&call->battle->orders, side);
    wpi_put_null(wpi_tell_privately(play, "orders", side, "%s cancelled their orders.",
                                    wpi_side_name(play, side)),
                 "item");
    return WP_OK;
}

static void tell_dropped(wpi_play *play, const wpi_order *order, const char *code,
                         const char *why) {
    wp_data *event = wpi_tell_privately(play, "order_dropped", order->side,
                                        "The order for %s is dropped: %s.", name_of(order), why);
    wpi_put_text(event, "item", name_of(order));
    wpi_put_text(event, "code", code);
}

static void let_orders_lapse(wpi_battle_call *call, int32_t side) {
    wpi_play *play = &call->play;
    wpi_order_book *book = &call->battle->orders;
    bool over = play->state->result.reason != WPI_UNDECIDED;
    int32_t round = over ? INT32_MAX : wpi_round_to_order(play, side);
    for (size_t i = 0; i < book->orders.count; i++) {
        wpi_order *order = wpi_order_at(book, i);
        if (order->time.part == WPI_NO_PART || order->time.round >= round ||
            !wpi_order_stands(order, side))
            continue;
        wpi_use_order(book, order, WPI_SPENT, call->battle->moves.count);
        if (!wpi_is_a_pass(order->time.part))
            WPI_TELL(tell_dropped, play, order, "answer.stale", "its turn is over");
    }
}

/* A placement waits until its item is offered, and the rest for their phase. */
static bool is_due(const wpi_play *play, const wpi_order *order, const wpi_question *question,
                   const bool *offered) {
    if (order->time.part == WPI_NO_PART)
        return question->orderable && offered[order->thing];
    return wpi_question_of_part(order->time.part) == question &&
           order->time.round == wpi_round_to_order(play, order->side);
}

wp_status wpi_follow_orders(wpi_battle_call *call, int32_t side, bool *followed, wp_error *error) {
    wpi_play *play = &call->play;
    wpi_order_book *book = &call->battle->orders;
    const wpi_question *question = play->state->sides[side].question;
    bool in_rounds = (play->state->begun & WP_STAGE_ROUNDS) != 0;
    if (in_rounds)
        let_orders_lapse(call, side);
    if (!question || !(question->orderable || in_rounds) || book->orders.count == 0)
        return WP_OK;
    bool offered[WPI_THINGS] = {false};
    if (question->orderable) {
        WPI_EACH_ITEM (question, play, side, thing) {
            offered[thing] = true;
        }
    }
    for (size_t i = 0; i < book->orders.count; i++) {
        wpi_order *order = wpi_order_at(book, i);
        if (!wpi_order_stands(order, side) || !is_due(play, order, question, offered))
            continue;
        wp_answer answer = wpi_order_answer(order);
        wpi_action action = {.values = NULL};
        wp_error why;
        wp_status status = wpi_judge_answer(play, question, side, &answer, &action, &why);
        if (status == WP_ERROR_MEMORY)
            return WPI_NO_MEMORY(error);
        *followed = status == WP_OK;
        wpi_use_order(book, order, *followed ? WPI_SPENT : WPI_DROPPED, call->battle->moves.count);
        if (*followed)
            return wpi_give(call, &action, WPI_BY_PLAYER, error);
        WPI_TELL(tell_dropped, play, order, why.code, why.message);
    }
    return WP_OK;
}
