#include "players/deployment/prospects.h"

#include <stdlib.h>

#include "players/appraisal.h"
#include "players/deployment/free_place.h"
#include "players/matchup.h"
#include "table/measure.h"

/* All is in the side's own frame. What a unit looks at is bounded, whatever the size of the game.
 */
enum {
    SIDEWAYS = 28 * WPI_INCH,
    STEP = 4 * WPI_INCH,
    AHEAD = 24 * WPI_INCH,
    FIRST_MARCH = 15 * WPI_INCH,
    LANE = 12 * WPI_INCH,
    MOST_SEEN = 24
};

/* In about thousandths of a company by the end of the battle. They follow a regression of results
 * on random deployments, but for those that only keep the line tidy. */
enum {
    WORTH_THE_TROUBLE = 40, /* the least by which one place beats another */
    OUT_OF_LINE = 2,        /* for each inch from its place in the formation */
    OUT_OF_ROW = 3,         /* likewise */
    BEHIND_THE_FRONT = 10,  /* for each inch */
    CROWDING = 40,          /* for each friend beside it */
    FROM_ENEMY = 10,        /* for each inch to the side of the enemy's middle, at even odds */
    GOOD_ODDS = 30,         /* more of that, at three to one */
    FROM_ENEMY_FOR_A_SHOOTER = 15,
    HILL_FOR_A_GUN = 400,
    HILL_AHEAD = 250, /* for each inch of its first march */
    BLOCKED = 200,
    DETOUR = 120,          /* for each inch that it must go aside */
    DIFFICULT_GROUND = 30, /* for each inch */
    OBSTACLE = 150,
    VIEW_HIDDEN = 40, /* for each inch that it must go aside to see */
    FRIEND_IN_THE_WAY = 400,
    MARKER = 200,
    FROM_CENTRE = 50 /* for each inch, where the centre scores */
};

typedef enum { FORMATION, HIGH_GROUND, CLEAR_WAY, FIELD_OF_FIRE, ENEMY, SCORING, ASPECTS } aspect;

static const char *const reasons[ASPECTS] = {
    [FORMATION] = "takes a place in the line that is less crowded",
    [HIGH_GROUND] = "stands where it can take a hill",
    [CLEAR_WAY] = "stands where its way forward is clear",
    [FIELD_OF_FIRE] = "stands where it leaves a field of fire",
    [ENEMY] = "stands where it fares best against the enemy's units so far",
    [SCORING] = "goes opposite ground that scores"};

typedef struct {
    wpi_rect bounds;
    int32_t thing;
} sighting;

typedef struct {
    int32_t count;
    sighting all[MOST_SEEN];
} sightings;

typedef struct {
    const wpi_play *play;
    const wpi_unit_appraisal *own;
    int32_t u, facing;
    int32_t half_width, half_depth;
    int32_t front; /* the farthest forward that it may stand */
    wpi_point usual;
    int32_t enemy_middle, pull; /* the mean x of the enemy, and the worth of an inch nearer it */
    sightings hills, pieces, friends; /* the hills are among the pieces too */
} view;

static int32_t middle_of(const wpi_rect *rect) {
    return (rect->west + rect->east) / 2;
}

static void note(sightings *list, sighting seen) {
    if (list->count < MOST_SEEN)
        list->all[list->count++] = seen;
}

static void look_at_pieces(view *v) {
    const wpi_layout *layout = v->play->table.layout;
    for (int32_t i = 0; i < layout->piece_count; i++) {
        const wpi_piece *piece = &layout->pieces[i];
        if (piece->status != WPI_ON_TABLE || !piece->has_position)
            continue;
        sighting seen = {wpi_turned_bounds(&piece->box, v->facing), WPI_FIRST_PIECE + i};
        if (seen.bounds.east <= v->usual.x - SIDEWAYS ||
            seen.bounds.west >= v->usual.x + SIDEWAYS || seen.bounds.south >= v->front + AHEAD)
            continue;
        note(&v->pieces, seen);
        if (v->play->rules->kinds[piece->kind].class_id == WPI_HILL)
            note(&v->hills, seen);
    }
}

/* Whether a unit has a position near enough to matter. A placeholder's shows where it will come on.
 */
static inline bool is_in_view(const view *v, int32_t u, int32_t *x) {
    if (!v->play->state->units[u].has_position || u == v->u)
        return false;
    *x = wpi_turned(wpi_centre(&v->play->table.positions[u].box), v->facing).x;
    return abs(*x - v->usual.x) <= SIDEWAYS + LANE;
}

static void look_at_friends(view *v) {
    int32_t x = 0;
    WPI_EACH_UNIT_OF (v->play, wpi_side_of(v->play, v->u), u) {
        if (!is_in_view(v, u, &x))
            continue;
        const wpi_position *own = &v->play->table.positions[u];
        note(&v->friends, (sighting){own->present && v->facing % 90 == 0
                                         ? wpi_turned_rect(&own->bounds, v->facing)
                                         : wpi_turned_bounds(&own->box, v->facing),
                                     u});
    }
}

/* A unit that would win its fights goes where the enemy is thickest, and a weak one elsewhere. */
static void look_at_enemies(view *v) {
    int32_t count = 0;
    int32_t odds = 0;
    int64_t sum = 0;
    int32_t x = 0;
    WPI_EACH_UNIT_OF (v->play, wpi_enemy(wpi_side_of(v->play, v->u)), enemy) {
        if (count == MOST_SEEN || !is_in_view(v, enemy, &x))
            continue;
        count++;
        sum += x;
        odds += v->own->shoots ? 0 : wpi_fighting_odds(v->play, v->u, enemy);
    }
    if (count == 0)
        return;
    v->enemy_middle = (int32_t)(sum / count);
    v->pull = v->own->shoots ? FROM_ENEMY_FOR_A_SHOOTER
                             : FROM_ENEMY + GOOD_ODDS * (odds / count - 50) / 25;
}

/* A weight for each inch. */
static int32_t by_inch(int32_t weight, int32_t ticks) {
    return (int32_t)((int64_t)weight * ticks / WPI_INCH);
}

/* All of a worth at no distance, and none at the limit. */
static int32_t fading(int32_t worth, int32_t distance, int32_t limit) {
    return (int32_t)((int64_t)worth * (limit - wpi_clamp(distance, 0, limit)) / limit);
}

/* Returns whether it is on a hill. */
static bool weigh_ground(const view *v, wpi_point at, int32_t worths[ASPECTS]) {
    bool on_hill = false;
    for (const sighting *piece = v->pieces.all; piece < v->pieces.all + v->pieces.count; piece++) {
        const wpi_rect *r = &piece->bounds;
        int32_t inside = wpi_min(at.x - r->west, r->east - at.x);
        if (inside + v->half_width <= 0 || r->north < at.y)
            continue;
        const wpi_kind *kind = wpi_thing_kind(&v->play->table, piece->thing);
        int32_t ahead = r->south - at.y;
        bool under = inside > 0 && ahead < 0;
        if (v->own->shoots && kind->hides && !under)
            worths[FIELD_OF_FIRE] -=
                fading(by_inch(VIEW_HIDDEN, inside + v->half_width), ahead, AHEAD);
        if (kind->class_id == WPI_BLOCKING && !v->own->flies)
            worths[CLEAR_WAY] -=
                fading(BLOCKED + by_inch(DETOUR, inside + v->half_width), ahead, 2 * AHEAD);
        if (inside <= 0)
            continue;
        on_hill = on_hill || (kind->class_id == WPI_HILL && under);
        if (kind->class_id == WPI_HILL && v->own->role != WPI_BATTERY)
            worths[HIGH_GROUND] += by_inch(
                HILL_AHEAD,
                wpi_max(wpi_min(r->north, at.y + FIRST_MARCH) - wpi_max(r->south, at.y), 0));
        else if (kind->class_id == WPI_DIFFICULT && !v->own->sure_footed)
            worths[CLEAR_WAY] -=
                fading(by_inch(DIFFICULT_GROUND, r->north - wpi_max(r->south, at.y)), ahead, AHEAD);
        else if (kind->class_id == WPI_OBSTACLE && !v->own->sure_footed)
            worths[CLEAR_WAY] -= fading(OBSTACLE, ahead, AHEAD);
    }
    if (on_hill)
        worths[HIGH_GROUND] += v->own->role == WPI_BATTERY ? HILL_FOR_A_GUN : 0;
    return on_hill;
}

static void weigh_friends(const view *v, wpi_point at, bool on_hill, int32_t worths[ASPECTS]) {
    for (const sighting *own = v->friends.all; own < v->friends.all + v->friends.count; own++) {
        const wpi_rect *r = &own->bounds;
        if (r->east < at.x - LANE || r->west > at.x + LANE)
            continue;
        worths[FORMATION] -=
            fading(v->own->shoots ? 3 * CROWDING : CROWDING, abs(middle_of(r) - at.x), LANE);
        bool hidden =
            v->own->shoots && !on_hill && r->south > at.y && r->west < at.x && at.x < r->east;
        bool hides = r->north < at.y && abs(middle_of(r) - at.x) < v->half_width &&
                     wpi_appraisal_of(v->play, own->thing)->shoots;
        worths[FIELD_OF_FIRE] -= hidden || hides ? FRIEND_IN_THE_WAY : 0;
    }
}

/* A marker is worth less for each friend that is opposite it already. */
static int32_t worth_of_scoring(const view *v, wpi_point at) {
    const wpi_layout *layout = v->play->table.layout;
    if (wpi_info_of(v->play, v->u)->strength == 0)
        return 0;
    if (v->play->setup->scenario->victory == WPI_HOLD_CENTRE) {
        wpi_point centre = wpi_turned((wpi_point){layout->width / 2, layout->depth / 2}, v->facing);
        return -by_inch(FROM_CENTRE, abs(at.x - centre.x));
    }
    int32_t worth = 0;
    for (int32_t i = 0; i < layout->marker_count; i++) {
        int32_t x = wpi_turned(layout->markers[i].at, v->facing).x;
        if (!layout->markers[i].present || abs(x - at.x) >= LANE)
            continue;
        int32_t claims = 1;
        for (int32_t k = 0; k < v->friends.count; k++)
            claims += abs(middle_of(&v->friends.all[k].bounds) - x) < LANE / 2;
        worth += fading(MARKER / claims, abs(x - at.x), LANE);
    }
    return worth;
}

typedef struct {
    wpi_point at;
    int32_t worths[ASPECTS];
    int32_t total;
} prospect;

static int32_t total_of(const prospect *p) {
    return p->worths[FORMATION] + p->worths[HIGH_GROUND] + p->worths[CLEAR_WAY] +
           p->worths[FIELD_OF_FIRE] + p->worths[ENEMY] + p->worths[SCORING];
}

static bool has_a_hill_ahead(const view *v, int32_t x) {
    for (const sighting *hill = v->hills.all; hill < v->hills.all + v->hills.count; hill++) {
        if (hill->bounds.west < x && x < hill->bounds.east)
            return true;
    }
    return false;
}

/* False as soon as it cannot be worth more than `least`: only a hill adds to what comes first. */
static inline bool weigh(const view *v, wpi_point at, int32_t least, prospect *p) {
    *p = (prospect){.at = at};
    p->worths[FORMATION] = -by_inch(OUT_OF_LINE, abs(at.x - v->usual.x)) -
                           by_inch(OUT_OF_ROW, abs(at.y - v->usual.y)) -
                           by_inch(BEHIND_THE_FRONT, v->front - at.y);
    p->worths[ENEMY] = -by_inch(v->pull, abs(at.x - v->enemy_middle));
    p->worths[SCORING] = worth_of_scoring(v, at);
    if (total_of(p) <= least && !has_a_hill_ahead(v, at.x))
        return false;
    bool on_hill = weigh_ground(v, at, p->worths);
    if (total_of(p) <= least)
        return false;
    weigh_friends(v, at, on_hill, p->worths);
    p->total = total_of(p);
    return p->total > least;
}

/* With half an inch to spare on each hand. A placeholder needs no room. */
static void try_place(const view *v, const wpi_placing *terms, wpi_point at, prospect *best) {
    prospect p;
    if (!weigh(v, at, best->total + WORTH_THE_TROUBLE, &p))
        return;
    wpi_point centre = wpi_turned(at, -v->facing);
    wpi_placement unit = {
        v->u,
        wpi_side_of(v->play, v->u),
        {centre.x, centre.y, 2 * v->half_width + WPI_INCH, 2 * v->half_depth, v->facing}};
    if (terms->on_edge || wpi_fits(&v->play->table, terms, &unit))
        *best = p;
}

/* Tries each step along a row that is in the zone, and on no friend. */
static void try_row(const view *v, const wpi_placing *terms, const wpi_rect *zone, int32_t y,
                    prospect *best) {
    enum { STEPS = 2 * SIDEWAYS / STEP + 1 };
    int32_t first = v->usual.x - SIDEWAYS;
    int32_t clear = v->half_width + WPI_HALF_INCH;
    bool taken[STEPS] = {false};
    for (const sighting *own = v->friends.all; own < v->friends.all + v->friends.count; own++) {
        const wpi_rect *r = &own->bounds;
        if (terms->on_edge || r->south >= y + v->half_depth || r->north <= y - v->half_depth)
            continue;
        int32_t from = r->west - clear - first;
        for (int32_t i = from < 0 ? 0 : from / STEP + 1;
             i < STEPS && first + i * STEP < r->east + clear; i++)
            taken[i] = true;
    }
    for (int32_t i = 0, x = first; i < STEPS; i++, x += STEP) {
        if (!taken[i] && x - v->half_width >= zone->west && x + v->half_width <= zone->east)
            try_place(v, terms, (wpi_point){x, y}, best);
    }
}

const char *wpi_seek_prospects(const wpi_play *play, const wpi_placing *terms,
                               const wpi_zone *turned, wpi_placement *unit) {
    const wpi_rect *zone = &turned->bounds;
    view v = {.play = play,
              .own = wpi_appraisal_of(play, unit->thing),
              .u = unit->thing,
              .facing = terms->facing,
              .half_width = (unit->box.width + 1) / 2,
              .half_depth = (unit->box.depth + 1) / 2,
              .usual = wpi_turned(wpi_centre(&unit->box), terms->facing)};
    v.front = terms->on_edge ? v.usual.y : zone->north - v.half_depth;
    look_at_pieces(&v);
    look_at_friends(&v);
    look_at_enemies(&v);
    prospect usual;
    weigh(&v, v.usual, INT32_MIN, &usual);
    prospect best = usual;
    try_row(&v, terms, zone, v.front, &best);
    if (v.front != v.usual.y && v.own->role == WPI_BATTERY)
        try_row(&v, terms, zone, v.usual.y, &best);
    for (int32_t i = 0; i < v.hills.count && !terms->on_edge; i++) {
        const wpi_rect *r = &v.hills.all[i].bounds;
        int32_t y = wpi_min(v.front, wpi_whole_half_inches(r->north - WPI_HALF_INCH));
        for (int32_t x = r->west + WPI_INCH; x < r->east && y > r->south; x += STEP)
            try_place(&v, terms, (wpi_point){wpi_whole_half_inches(x), y}, &best);
    }
    if (best.total == usual.total)
        return NULL;

    wpi_point centre = wpi_turned(best.at, -v.facing);
    unit->box = (wpi_box){centre.x, centre.y, unit->box.width, unit->box.depth, v.facing};
    aspect most = FORMATION;
    for (aspect each = 0; each < ASPECTS; each++) {
        if (best.worths[each] - usual.worths[each] > best.worths[most] - usual.worths[most])
            most = each;
    }
    return reasons[most];
}
