/* What the checker's files share: its own table, and how it says that a rule was broken. */
#ifndef TESTS_CHECKER_REFEREE_H
#define TESTS_CHECKER_REFEREE_H

#include <math.h>

#include "support/checker_shapes.h"
#include "support/support.h"

enum { MOST_UNITS = 800, MOST_PIECES = 300, MOST_MARKERS = 64, AREAS = 8 };
enum { MOST_SHAPES = MOST_UNITS + MOST_PIECES };

/* The library rounds, and the checker does not, so a case that is within a hair of a limit may go
 * either way. A test that takes a `slack` says with MAYBE whether it could be true, and with SURELY
 * whether it must be. */
#define MAYBE 0.002
#define SURELY (-MAYBE)

typedef enum { FRONT, RIGHT, REAR, LEFT } face;
typedef enum { ARRIVALS, RALLY, CHARGES, MOVES, SHOOTING, MELEE, TURN_OVER } phase;

/* What a unit has done in this turn. */
typedef struct {
    bool tested, spent, moved, may_not_shoot;
} deeds;

typedef struct {
    const wp_data *stats, *final, *area;
    const char *id;
    int side, companies, falling;
    shape box;
    bool on_table, settled, queued, scouted, destroyed, fleeing, must_flee, must_rally;
    bool shot_last_turn;
    deeds did;
} unit;

typedef struct {
    shape box;
    const char *kind;
    bool on_table, is_area, blocking, difficult, hill, obstacle, hides;
} piece;

typedef struct {
    unit *charger, *target;
    face face;
    /* Where the two stood when the charge began. */
    shape charger_was, target_was;
    int turns;
    bool joined, due, unanswered, tested, caught;
} melee;

/* Rules are slow to look up, so they are remembered. */
enum { KNOWN_RULES = 509 };
typedef struct {
    char key[96];
    double value;
} known_rule;

typedef struct {
    const wp_rules *rules;
    known_rule *known;
    const wp_data *view, *field;
    const char *fault;

    region table, square;
    unit units[MOST_UNITS];
    /* The areas that were given a kind come first. */
    piece pieces[AREAS + MOST_PIECES];
    point markers[MOST_MARKERS];
    size_t unit_count, piece_count, marker_count;

    int last_side, last_marker_side, sequence, turns[2];
    double last_movement;
    bool markers_short;

    int round, side, first_side, losses[2];
    phase phase;
    bool passed;
    melee melees[MOST_UNITS], charge;
    size_t melee_count;
    /* The event whose dice are being thrown, and its two units. */
    const wp_data *blow, *result;
    unit *fighters[2];
    int successes;
} referee;

#define EACH_UNIT(u, r) for (unit * (u) = (r)->units; (u) < (r)->units + (r)->unit_count; (u)++)
#define EACH_PIECE(p, r)                                                                           \
    for (const piece *(p) = (r)->pieces; (p) < (r)->pieces + (r)->piece_count; (p)++)

/* --- referee.c --- */

/* Keeps the first fault. */
void require(referee *r, bool holds, const char *fault, const wp_data *about);
bool is(const wp_data *data, const char *path, const char *text);
bool flag_at(const wp_data *data, const char *path);
double rule(const referee *r, const char *key);
/* A rule's percentage of something. */
double share(const referee *r, const char *key, double whole);
/* The box, at the `x`, `y` and `facing` of the data. */
shape at(shape box, const wp_data *data);
bool same_place(const shape *box, const wp_data *data);

unit *unit_at(referee *r, const wp_data *data, const char *path);
bool has_trait(const unit *u, const char *trait);
double value_of(const unit *u, const char *path);
double strength_of(const referee *r, const unit *u);
shape footprint_of(const referee *r, const unit *u);
piece piece_of(const referee *r, const char *kind);
/* The slot of an id such as "T3". */
piece *piece_named(referee *r, const char *id);
bool is_south(const referee *r, int side);
region region_at(const wp_data *data);

/* --- measures.c --- */

/* The blocking pieces, and the other units of a side, or with -1 of both. */
size_t all_in_the_way(referee *r, const unit *self, int side, shape *found);
bool may_stand(referee *r, const unit *u, shape box, double slack);
bool is_off_face(const shape *box, point p, face f, double slack);
bool is_in_front(const unit *u, const unit *other, double slack);
bool is_in_sight(referee *r, const unit *u, const unit *other, double slack);
bool is_on_hill(const referee *r, point p, double slack);
bool is_in_difficult(const referee *r, point p, bool hiding, double slack);
/* What the ground adds to a line's length for a unit, and whether there is any such ground. */
double ground_cost(const referee *r, const unit *u, point from, point to, double slack);
bool is_hindered(const referee *r, const unit *u, point from, point to, double slack);

/* --- The followers, each of which passes over events that are not its own --- */

void follow_terrain(referee *r, const wp_data *event);
void follow_deployment(referee *r, const wp_data *event);
void follow_turns(referee *r, const wp_data *event);
void follow_moves(referee *r, const wp_data *event);
void follow_attacks(referee *r, const wp_data *event);
void follow_dice(referee *r, const wp_data *event);

/* --- turns.c --- */

/* Ends the phases before this one. */
void enter_phase(referee *r, phase next, const wp_data *event);
/* The same for something that a unit chooses to do. */
void begin_action(referee *r, const unit *u, phase in, const wp_data *event);
/* A unit's oldest melee, or NULL. */
const melee *melee_of(const referee *r, const unit *u);
bool is_free(const referee *r, const unit *u);
void set_companies(referee *r, unit *u, int companies);

/* --- deployment.c, moves.c, attacks.c --- */

/* The way that a unit faces as it comes on from its own edge. */
double entry_facing(const referee *r, const unit *u);
bool may_move_to(referee *r, const unit *u, shape to, double slack);
bool surely_can_charge(referee *r, unit *u, unit *target);
/* NULL if it can, or else why not. */
const char *shot_fault(referee *r, const unit *u, const unit *target, double slack);
double charge_reach(const referee *r, const unit *u);

/* --- result.c --- */

bool is_broken(referee *r, int side);
void check_scores(referee *r, const wp_data *told);
void check_result(referee *r, const wp_data *result);

#endif
