/* Deployment by `speed`. */
#ifndef WPI_DEPLOYMENT_SPEED_H
#define WPI_DEPLOYMENT_SPEED_H

#include "deployment/unit_plan.h"

extern const wpi_method wpi_speed_method;
extern const wpi_question wpi_ask_sort_forces, wpi_ask_outflank, wpi_ask_place_baggage,
    wpi_ask_place_advance, wpi_ask_pick_first_move, wpi_ask_move_unit, wpi_ask_place_main;

/* All of it is public but `advance_movement`. */
typedef struct {
    bool called;
    int32_t speeds[2];        /* each advance force's slowest Movement, or WPI_NONE */
    int32_t faster;           /* or WP_NOBODY, if there is no advance force */
    bool outflanks;           /* whether the faster side may */
    int32_t advance_movement; /* of the units of an advance force whose turn it is */
    bool advanced[2];         /* whose advance force has been placed */
    bool halted[2];           /* who has ended the scouting turn */
    int32_t main_movement; /* of the last unit of a main body to roll or be placed; or WPI_NONE */
    int32_t last_side;     /* to place a unit of its main body, or WP_NOBODY */
    int32_t throws;        /* since the last unit was placed */
} wpi_speed_state;

static inline wpi_speed_state *wpi_speed_state_of(const wpi_play *play) {
    return wpi_method_state(play, WPI_DEPLOYMENT);
}

static inline bool wpi_is_baggage(const wpi_play *play, int32_t u) {
    return wpi_unit_of(play, u)->type == WPI_BAGGAGE;
}

static inline int32_t wpi_movement_of(const wpi_play *play, int32_t u) {
    return wpi_unit_of(play, u)->movement;
}

/* --- The numbers in `sort_forces`, `outflank` and `pick_first_move` --- */

/* A unit's choices. To trail, it adds its leader's number. */
enum { WPI_JOIN_MAIN, WPI_JOIN_ADVANCE, WPI_JOIN_LEADER };

/* After the units come two items for each leader: his turn, which is its own number, and his
 * segment. */
enum { WPI_FIRST_ENTRY_ITEM = 2 * WPI_MAX_UNITS };

static inline int32_t wpi_turn_item(const wpi_play *play, int32_t leader) {
    return WPI_FIRST_ENTRY_ITEM + 2 * wpi_info_of(play, leader)->index;
}

static inline int32_t wpi_segment_item(const wpi_play *play, int32_t leader) {
    return wpi_turn_item(play, leader) + 1;
}

static inline bool wpi_is_turn_item(int32_t item) {
    return (item - WPI_FIRST_ENTRY_ITEM) % 2 == 0;
}

static inline int32_t wpi_leader_of_item(const wpi_play *play, int32_t side, int32_t item) {
    return play->table.units.first[side] + (item - WPI_FIRST_ENTRY_ITEM) / 2;
}

/* A segment's choice is its number plus this many for each wpi_edge. */
enum { WPI_CHOICES_AN_EDGE = WPI_MAX_INCHES + 1 };

static inline int32_t wpi_segment_choice(int32_t edge, int32_t segment) {
    return edge * WPI_CHOICES_AN_EDGE + segment;
}

enum { WPI_SELF_FIRST, WPI_ENEMY_FIRST };

/* --- The rules that words and advice ask about --- */

typedef enum {
    WPI_MAY_JOIN,
    WPI_IS_BAGGAGE,
    WPI_FLYER_UNLED,
    WPI_CREATURE_TOO_DULL,
    WPI_NO_CHARACTER,
    WPI_NO_LEADERSHIP,
    WPI_LEADER_ELSEWHERE,
    WPI_NO_TROOPS,
    WPI_NO_HANDLER,
    WPI_MAIN_BODY_EMPTY
} wpi_force_fault;

/* What keeps a unit out of an advance force or a trailing one, and from leading one. */
wpi_force_fault wpi_member_fault(const wpi_play *play, int32_t u, wpi_force force);
wpi_force_fault wpi_leader_fault(const wpi_play *play, int32_t u);

int32_t wpi_earliest_turn(const wpi_play *play, int32_t edge);
/* The slowest Movement among an advance force's units that are still to be placed, or WPI_NONE. */
int32_t wpi_slowest_to_advance(const wpi_play *play, int32_t side);
/* Notes the forces of an answer to `sort_forces`, and tells nobody. */
void wpi_note_forces(const wpi_play *play, const wpi_action *action);

/* Units that are level in the order of placing, and of one side; with their dice. */
typedef struct {
    const int32_t *units;
    int32_t *faces;
    int32_t count;
} wpi_order_dice;

/* In speed_guess.c. */
void wpi_forget_forces(wpi_play *play, int32_t side, wpi_guesser *guesser);

#endif
