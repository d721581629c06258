#include "battle/order_book.h"

#include <string.h>

int32_t wpi_standing_orders(const wpi_order_book *book, int32_t side) {
    int32_t standing = 0;
    for (size_t i = 0; i < book->orders.count; i++)
        standing += wpi_order_stands(wpi_order_at(book, i), side);
    return standing;
}

bool wpi_add_order(wpi_order_book *book, int32_t side, int32_t thing, wpi_order_time time,
                   const wp_answer *answer) {
    wpi_order order = {.time = time,
                       .side = side,
                       .thing = thing,
                       .form = answer->form,
                       .box = {answer->x, answer->y, 0, 0, answer->facing}};
    memcpy(order.item.text, answer->text, strlen(answer->text) + 1);
    return wpi_array_append(&book->orders, &order, 1, sizeof order);
}

wp_answer wpi_order_answer(const wpi_order *order) {
    wp_answer answer;
    wpi_answer_init(&answer);
    answer.side = order->side;
    answer.form = order->form;
    answer.x = order->box.x;
    answer.y = order->box.y;
    answer.facing = order->box.facing;
    memcpy(answer.text, order->item.text, sizeof order->item.text);
    return answer;
}

void wpi_use_order(wpi_order_book *book, wpi_order *order, wpi_order_fate fate, size_t moves) {
    order->fate = fate;
    order->dropped = moves;
    book->unsettled = true;
}

void wpi_cancel_orders(wpi_order_book *book, int32_t side) {
    for (size_t i = 0; i < book->orders.count; i++) {
        if (wpi_order_at(book, i)->side == side)
            wpi_order_at(book, i)->fate = WPI_SPENT;
    }
    book->unsettled = true;
}

/* An order that a move made illegal is parked until the next move, and stands again if that one is
 * undone. Otherwise a player could knock out the enemy's orders by standing on their spots. */
static void forget_spent_orders(wpi_order_book *book, size_t moves) {
    size_t kept = 0;
    book->unsettled = false;
    for (size_t i = 0; i < book->orders.count; i++) {
        wpi_order *order = wpi_order_at(book, i);
        order->parked = order->fate == WPI_DROPPED || order->parked;
        if (order->fate == WPI_SPENT || (order->parked && order->dropped < moves))
            continue;
        order->parked = order->parked && order->dropped == moves;
        order->fate = WPI_UNTOUCHED;
        book->unsettled = book->unsettled || order->parked;
        *wpi_order_at(book, kept++) = *order;
    }
    book->orders.count = kept;
}

void wpi_keep_order_changes(wpi_order_book *book, size_t moves) {
    if (book->unsettled)
        forget_spent_orders(book, moves);
    book->kept = book->orders.count;
    book->kept_latest = book->latest;
}

void wpi_drop_order_changes(wpi_order_book *book) {
    book->orders.count = book->kept;
    book->latest = book->kept_latest;
    for (size_t i = 0; i < book->orders.count; i++)
        wpi_order_at(book, i)->fate = WPI_UNTOUCHED;
}
