/* The standing orders of both sides, in the order given. A call changes them as a whole or not at
 * all: it ends by keeping or dropping its changes. */
#ifndef WPI_BATTLE_ORDER_BOOK_H
#define WPI_BATTLE_ORDER_BOOK_H

#include "rounds/turn_orders.h"

typedef enum { WPI_UNTOUCHED, WPI_SPENT, WPI_DROPPED } wpi_order_fate;

/* When an order is for. A placement has neither, and stands until it is used. */
typedef struct {
    wpi_turn_part part;
    int32_t round;
} wpi_order_time;

/* The order that was given last, which the next may follow in the same letter. */
typedef struct {
    int32_t side;
    wpi_order_time time;
    bool deploying; /* its letter began before the deployment was over */
} wpi_latest_order;

typedef struct {
    wpi_order_time time;
    int32_t side;
    int32_t thing;       /* that it places, or WPI_NONE */
    wpi_order_fate fate; /* in the call that is under way */
    bool parked;         /* dropped in an earlier call, by a move that may yet be undone */
    size_t dropped;      /* how many moves had been made then */
    wpi_answer_form form;
    wpi_word item;
    wpi_box box;
} wpi_order;

/* All zeros is empty. */
typedef struct {
    wpi_array orders;
    size_t kept;    /* how many there were before this call */
    bool unsettled; /* one has been touched in this call, or is parked */
    wpi_latest_order latest, kept_latest;
} wpi_order_book;

static inline wpi_order *wpi_order_at(const wpi_order_book *book, size_t index) {
    return (wpi_order *)book->orders.items + index;
}

static inline bool wpi_order_stands(const wpi_order *order, int32_t side) {
    return order->side == side && order->fate == WPI_UNTOUCHED && !order->parked;
}

int32_t wpi_standing_orders(const wpi_order_book *book, int32_t side);
/* False for want of memory. The answer is no assignment, and its text is a word. */
bool wpi_add_order(wpi_order_book *book, int32_t side, int32_t thing, wpi_order_time time,
                   const wp_answer *answer);
/* It owns no memory. */
wp_answer wpi_order_answer(const wpi_order *order);
/* `moves` is how many have been made. */
void wpi_use_order(wpi_order_book *book, wpi_order *order, wpi_order_fate fate, size_t moves);
void wpi_cancel_orders(wpi_order_book *book, int32_t side);

void wpi_keep_order_changes(wpi_order_book *book, size_t moves);
void wpi_drop_order_changes(wpi_order_book *book);

#endif
