/* What the stage `rounds` keeps. All of it is public. */
#ifndef WPI_ROUNDS_STATE_H
#define WPI_ROUNDS_STATE_H

#include "engine/units.h"
#include "table/measure.h"

/* In order. The first comes once, before the first round. */
typedef enum {
    WPI_POSITION_PHASE,
    WPI_ARRIVAL_PHASE,
    WPI_RALLY_PHASE,
    WPI_CHARGE_PHASE,
    WPI_MOVE_PHASE,
    WPI_SHOOTING_PHASE,
    WPI_MELEE_PHASE,
    WPI_PHASES
} wpi_phase;

typedef enum {
    WPI_NO_MOVE,
    WPI_TURN_ABOUT, /* These four are a side's to choose, and are tried in this order. */
    WPI_ADVANCE,
    WPI_STEP_BACK,
    WPI_ON_THE_DOUBLE,
    WPI_CHARGE_MOVE,
    WPI_FLIGHT_MOVE,
    WPI_RALLY_MOVE,
    WPI_MOVE_KINDS
} wpi_move_kind;

typedef struct {
    int32_t x, y, facing;
} wpi_pose;

typedef struct {
    int32_t kind;  /* wpi_move_kind */
    int32_t enemy; /* that it charged or fled from, or WPI_NONE */
    wpi_pose from, to;
} wpi_track;

/* A unit's part in one round. */
typedef struct {
    wpi_track move;    /* in its own turn */
    wpi_track flight;  /* in the enemy's, from the first charge to the last */
    int32_t shot_at;   /* or WPI_NONE */
    int32_t companies; /* when the round began */
} wpi_round_log;

typedef struct {
    wpi_round_log logs[2]; /* of this round and the last, by whether it is odd */
    bool pathfinder;
    bool near_target; /* an enemy is near enough to be worth judging: see targets.h */
} wpi_rounds_unit;

/* A charge that has been judged legal. */
typedef struct {
    int32_t charger, target;
    wpi_box from, contact;
    int32_t face;     /* wpi_face, of the target */
    int32_t distance; /* between the two */
    int32_t cost;     /* that, and the ground's */
    int32_t hindered; /* by difficult ground or an obstacle; a bool would leave padding */
} wpi_charge_plan;

typedef struct {
    int32_t round; /* from 1; or 0 before the first */
    int32_t side;  /* whose turn it is */
    int32_t phase; /* wpi_phase */
    bool passed;   /* the side has ended this phase */
    bool answered; /* it has acted since it was last asked, so the host has changed nothing */
    int32_t last;  /* the unit that last acted in this phase, or WPI_NONE */
    int32_t able;  /* one that had a legal choice when the side was last asked */
    wpi_charge_plan charge; /* that is under way */
    struct {
        int32_t unit;
        wpi_rect zone;
    } position; /* that is being asked for */
} wpi_rounds_state;

static inline wpi_rounds_state *wpi_rounds_of(const wpi_play *play) {
    return wpi_method_state(play, WPI_ROUNDS);
}

static inline wpi_rounds_unit *wpi_rounds_unit_of(const wpi_play *play, int32_t u) {
    return wpi_stage_unit(play, WPI_ROUNDS, u);
}

static inline wpi_round_log *wpi_log_of(const wpi_play *play, int32_t u) {
    return &wpi_rounds_unit_of(play, u)->logs[wpi_rounds_of(play)->round & 1];
}

static inline bool wpi_is_on_table(const wpi_play *play, int32_t u) {
    return play->table.positions[u].present;
}

static inline bool wpi_is_fleeing(const wpi_play *play, int32_t u) {
    return play->state->units[u].fled;
}

static inline bool wpi_flies(const wpi_play *play, int32_t u) {
    return wpi_is(wpi_unit_of(play, u), WPI_FLY);
}

static inline bool wpi_ever_charges(const wpi_play *play, int32_t u) {
    int32_t type = wpi_unit_of(play, u)->type;
    return type != WPI_WAR_ENGINE && type != WPI_BAGGAGE;
}

/* Whether it pays nothing for difficult ground and obstacles. */
static inline bool wpi_ignores_ground(const wpi_play *play, int32_t u) {
    return wpi_flies(play, u) || wpi_rounds_unit_of(play, u)->pathfinder;
}

/* A percentage of its Movement. */
static inline int32_t wpi_movement_share(const wpi_play *play, int32_t u, int32_t percent) {
    int64_t share = (int64_t)wpi_given_or(wpi_unit_of(play, u)->movement, 0) * percent / 100;
    return share < WPI_LONGEST ? (int32_t)share : WPI_LONGEST;
}

static inline wpi_pose wpi_pose_of(const wpi_box *box) {
    return (wpi_pose){box->x, box->y, box->facing};
}

static inline wpi_rect wpi_widened(wpi_rect rect, int32_t by) {
    return (wpi_rect){rect.west - by, rect.south - by, rect.east + by, rect.north + by};
}

static inline void wpi_note_move(wpi_play *play, int32_t u, wpi_track track) {
    wpi_round_log *log = wpi_log_of(play, u);
    wpi_track *kept = wpi_side_of(play, u) == wpi_rounds_of(play)->side ? &log->move : &log->flight;
    if (kept->kind != WPI_NO_MOVE)
        track.from = kept->from;
    *kept = track;
}

/* The unit of the side whose turn it is that follows another, going round from last to first. */
static inline int32_t wpi_unit_after(const wpi_play *play, int32_t u) {
    const int32_t *first = &play->table.units.first[wpi_rounds_of(play)->side];
    return u >= first[0] && u + 1 < first[1] ? u + 1 : first[0];
}

#endif
