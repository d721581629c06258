#include "search/candidates.h"

#include <string.h>

#include "engine/judge.h"
#include "melee/melee.h"
#include "players/deployment/free_place.h"
#include "rounds/charge.h"
#include "rounds/move.h"
#include "rounds/shot.h"

static bool is_same(const wpi_thinker *thinker, const wpi_action *a, const wpi_action *b) {
    if (thinker->question->shape == WPI_PICK)
        return a->choice == b->choice;
    if (thinker->question->shape == WPI_ASSIGN) {
        WPI_EACH_ITEM (thinker->question, thinker->play, thinker->side, item) {
            if (a->values[item] != b->values[item])
                return false;
        }
        return true;
    }
    if (a->form != b->form || a->form == WPI_SAYS_PASS)
        return a->form == b->form;
    return a->item == b->item &&
           wpi_square(a->x - b->x) + wpi_square(a->y - b->y) < wpi_square(WPI_INCH) &&
           wpi_square(wpi_turn_between(a->facing, b->facing)) < wpi_square(15);
}

/* An action to fill and then offer, or NULL if the list is full. */
static wpi_action *blank(const wpi_thinker *thinker, wpi_candidates *list) {
    if (list->count == list->most)
        return NULL;
    wpi_begin_action(thinker->play, thinker->question, thinker->side, &list->actions[list->count]);
    return &list->actions[list->count];
}

/* Keeps the blank if it is legal and new. False if it is not legal. */
static bool offer(const wpi_thinker *thinker, wpi_candidates *list) {
    const wpi_action *action = &list->actions[list->count];
    if (wpi_check_action(thinker->play, thinker->question, action, NULL) != WP_OK)
        return false;
    bool known = false;
    for (int32_t i = 0; i < list->count && !known; i++)
        known = is_same(thinker, &list->actions[i], action);
    list->count += !known;
    return true;
}

static void offer_choice(const wpi_thinker *thinker, wpi_candidates *list, int32_t choice) {
    wpi_action *action = blank(thinker, list);
    if (action) {
        action->choice = choice;
        offer(thinker, list);
    }
}

static bool offer_place(const wpi_thinker *thinker, wpi_candidates *list, int32_t item,
                        wpi_point at, int32_t facing) {
    wpi_action *action = blank(thinker, list);
    if (!action)
        return true;
    wpi_place_item(action, item, &(wpi_box){at.x, at.y, 0, 0, wpi_facing(facing)});
    return offer(thinker, list);
}

static void add_choices(const wpi_thinker *thinker, wpi_candidates *list) {
    const wpi_question *question = thinker->question;
    int32_t usual = list->actions[0].choice;
    if (question == &wpi_pick_charge)
        offer_choice(thinker, list, WPI_NO_PAIR);
    /* Every unit gets its shot, so only its target is in question. */
    WPI_EACH_CHOICE (question, thinker->play, thinker->side, WPI_NONE, choice) {
        if (question != &wpi_pick_shot || wpi_pair_unit(choice) == wpi_pair_unit(usual))
            offer_choice(thinker, list, choice);
    }
}

/* The nearest enemy on the table, other than one; or WPI_NONE. */
static int32_t nearest_enemy(const wpi_play *play, int32_t side, wpi_point at, int32_t except) {
    int32_t nearest = WPI_NONE;
    int64_t least = INT64_MAX;
    WPI_EACH_UNIT_OF (play, wpi_enemy(side), enemy) {
        const wpi_box *box = wpi_unit_box(play, enemy);
        int64_t square = wpi_square_between(wpi_centre(box), at);
        if (square < least && enemy != except && wpi_is_on_table(play, enemy)) {
            nearest = enemy;
            least = square;
        }
    }
    return nearest;
}

/* A way to move: so many degrees off the line to an enemy, for a percentage of a gait's reach. */
typedef struct {
    bool second; /* the enemy is the next nearest */
    int32_t gait, off, percent;
} manoeuvre;

/* The most different come first. */
static const manoeuvre manoeuvres[] = {
    {false, WPI_TURN_ABOUT, 0, 0},      {false, WPI_ON_THE_DOUBLE, 0, 98},
    {false, WPI_ADVANCE, 0, 98},        {false, WPI_STEP_BACK, 180, 98},
    {false, WPI_ON_THE_DOUBLE, 40, 98}, {false, WPI_ON_THE_DOUBLE, -40, 98},
    {true, WPI_ON_THE_DOUBLE, 0, 98},   {false, WPI_ADVANCE, 75, 98},
    {false, WPI_ADVANCE, -75, 98},      {false, WPI_ADVANCE, 0, 50},
    {true, WPI_ADVANCE, 0, 98},         {true, WPI_TURN_ABOUT, 0, 0}};

static int32_t towards(int32_t facing, int32_t wanted, int32_t most) {
    return wpi_facing(facing +
                      wpi_clamp(wpi_turn_between(facing, wpi_facing(wanted)), -most, most));
}

static void offer_manoeuvre(const wpi_thinker *thinker, wpi_candidates *list, int32_t u,
                            const manoeuvre *how) {
    const wpi_play *play = thinker->play;
    wpi_mover mover = wpi_mover_of(play, u);
    const wpi_box *from = &mover.from.box;
    int32_t enemy = nearest_enemy(play, thinker->side, wpi_centre(from), WPI_NONE);
    if (how->second)
        enemy = nearest_enemy(play, thinker->side, wpi_centre(from), enemy);
    if (enemy == WPI_NONE)
        return;
    const wpi_gait *gait = &mover.gaits[how->gait];
    wpi_point aim = wpi_centre(wpi_unit_box(play, enemy));
    int32_t heading =
        towards(from->facing, wpi_bearing(wpi_centre(from), aim) + how->off,
                gait->direction < 180 ? wpi_max(gait->direction - 1, 0) : gait->direction);
    int32_t far = (int32_t)((int64_t)gait->reach * how->percent / 100);
    for (int32_t quarters = 4; quarters > 1; quarters--) {
        wpi_point at = wpi_point_along(wpi_centre(from), heading, far / 4 * quarters);
        if (offer_place(thinker, list, u, at,
                        towards(from->facing, wpi_bearing(at, aim), gait->turn)))
            return;
    }
}

/* Other moves for the unit that the quick player would move, or if it would pass, for any. */
static void add_moves(const wpi_thinker *thinker, wpi_candidates *list) {
    const wpi_action *usual = &list->actions[0];
    bool passes = usual->form == WPI_SAYS_PASS;
    for (size_t i = passes; i < WPI_COUNT(manoeuvres); i++) {
        WPI_EACH_ITEM (thinker->question, thinker->play, thinker->side, u) {
            if ((passes || u == usual->item) && list->count < list->most)
                offer_manoeuvre(thinker, list, u, &manoeuvres[i]);
        }
    }
}

/* The same unit at the front or the back of its zone, to either side of where the quick player
 * would put it. */
static void add_positions(const wpi_thinker *thinker, wpi_candidates *list) {
    static const struct {
        int32_t percent; /* of the zone's width, to the right */
        bool back;
    } spots[] = {{8, false},  {-8, false},  {0, true},   {20, false},  {-20, false},
                 {35, false}, {-35, false}, {55, false}, {-55, false}, {0, false},
                 {30, true},  {-30, true},  {75, false}, {-75, false}};
    const wpi_play *play = thinker->play;
    const wpi_action *usual = &list->actions[0];
    wpi_placing terms = thinker->question->placing(play, thinker->side);
    wpi_zone zone = terms.zone;
    wpi_turn_zone(&zone, terms.facing);
    const wpi_rect *bounds = &zone.bounds;
    int32_t inches = (bounds->east - bounds->west) / WPI_INCH;
    int32_t from = wpi_turned((wpi_point){usual->x, usual->y}, terms.facing).x;
    for (size_t i = 0; i < WPI_COUNT(spots); i++) {
        int32_t x = from + inches * spots[i].percent / 100 * WPI_INCH;
        if (x < bounds->west || x > bounds->east)
            continue;
        wpi_best_place best = {{x, spots[i].back ? bounds->south : bounds->north}, WPI_INCH, 3};
        wpi_placement unit = {usual->item, thinker->side, wpi_thing_box(&play->table, usual->item)};
        unit.box.facing = terms.facing;
        if (terms.on_edge)
            offer_place(thinker, list, unit.thing,
                        (wpi_point){wpi_turned(best.at, -terms.facing).x, usual->y}, terms.facing);
        else if (wpi_find_free_place(&play->table, &zone, &best, &unit))
            offer_place(thinker, list, unit.thing, wpi_centre(&unit.box), terms.facing);
    }
}

/* What the quick player might have said by other chances, and what the random one would. */
static void add_by_chance(wpi_thinker *thinker, wpi_candidates *list) {
    for (int32_t tries = 0; tries < WPI_MOST_CANDIDATES && blank(thinker, list); tries++) {
        wpi_think(tries % 2 ? WPI_RANDOM_PLAYER : WPI_QUICK_PLAYER, thinker,
                  &list->actions[list->count]);
        offer(thinker, list);
    }
}

static bool places_a_unit(const wpi_thinker *thinker, const wpi_action *action) {
    return action->form == WPI_SAYS_PLACE && !thinker->question->item_box &&
           !thinker->question->check_move && action->item < WPI_FIRST_PIECE;
}

void wpi_add_candidates(wpi_thinker *thinker, wpi_candidates *list) {
    const wpi_question *question = thinker->question;
    if (question == &wpi_consolidate_question)
        return;
    if (question->shape == WPI_PICK)
        add_choices(thinker, list);
    else if (question == &wpi_move_unit)
        add_moves(thinker, list);
    else if (places_a_unit(thinker, &list->actions[0]))
        add_positions(thinker, list);
    else
        add_by_chance(thinker, list);
}

bool wpi_is_weighty(const wpi_thinker *thinker, const wpi_candidates *list) {
    const wpi_action *usual = &list->actions[0];
    if (thinker->play->state->stage == WPI_ROUNDS)
        return false;
    return thinker->question->shape != WPI_PLACE || places_a_unit(thinker, usual);
}
