#include "players/rounds/outlook.h"

#include <stdlib.h>

#include "melee/melee.h"
#include "players/rounds/route.h"
#include "players/rounds/weights.h"
#include "rounds/charge.h"
#include "rounds/move.h"
#include "rounds/shot.h"

/* --- The enemies that matter --- */

static wpi_footing footing_of(const wpi_box *box) {
    return (wpi_footing){wpi_centre(box), wpi_heading(box->facing), box->width / 2, box->depth / 2};
}

static void find_foes(wpi_outlook *outlook) {
    const wpi_play *play = outlook->play;
    const wpi_position *positions = play->table.positions;
    const int32_t *enemies = &play->table.units.first[wpi_enemy(outlook->unit.side)];
    wpi_point own = wpi_centre(&outlook->unit.box);
    /* Each is the square of a distance, with the enemy's number below it. */
    int64_t nearest[WPI_MOST_FOES + 1];
    int32_t count = 0;
    for (int32_t u = enemies[0]; u < enemies[1]; u++) {
        if (!positions[u].present || (outlook->reach == 0 && wpi_is_fighting(play, u)))
            continue;
        int64_t key = wpi_square_between(own, wpi_centre(&positions[u].box)) * WPI_FIRST_PIECE + u;
        int32_t at = count;
        for (; at > 0 && nearest[at - 1] > key; at--)
            nearest[at] = nearest[at - 1];
        nearest[at] = key;
        count += count < WPI_MOST_FOES;
    }
    for (int32_t i = 0; i < count; i++)
        outlook->foes[i].u = (int32_t)(nearest[i] % WPI_FIRST_PIECE);
    outlook->foe_count = count;
}

static void weigh_charges(const wpi_play *play, const wpi_might *own, const wpi_might *theirs,
                          wpi_foe *foe) {
    int32_t (*worth)(const wpi_play *, const wpi_might *, const wpi_might *, wpi_face) =
        foe->pinned ? wpi_unanswered_worth : wpi_charge_worth;
    int32_t flank = worth(play, own, theirs, WPI_RIGHT_FACE);
    foe->prizes[WPI_FRONT_FACE] = worth(play, own, theirs, WPI_FRONT_FACE);
    foe->prizes[WPI_LEFT_FACE] = foe->prizes[WPI_RIGHT_FACE] = flank;
    foe->prizes[WPI_REAR_FACE] = flank + (flank - foe->prizes[WPI_FRONT_FACE]) / 2;
    for (int32_t face = 0; foe->pinned && face < WPI_FACES; face++) {
        if (wpi_enemy_on(play, foe->u, face) != WPI_NONE)
            foe->prizes[face] = WPI_NO_PRIZE;
    }
}

static void weigh_shots(const wpi_play *play, const wpi_might *own, const wpi_might *enemy,
                        int32_t worths[2]) {
    worths[0] = 1 + wpi_volley_worth(play, own, enemy, 0);
    worths[1] = 1 + wpi_volley_worth(play, own, enemy, play->rules->rounds.long_range_defence);
}

static void weigh_foe(const wpi_outlook *outlook, const wpi_might *own, wpi_foe *foe) {
    const wpi_play *play = outlook->play;
    int32_t u = foe->u;
    bool fighting = wpi_is_fighting(play, u);
    wpi_might theirs = wpi_might_of(play, u);
    *foe = (wpi_foe){.u = u,
                     .footing = footing_of(wpi_unit_box(play, u)),
                     .pinned = fighting || wpi_is_fleeing(play, u)};
    if (outlook->reach > 0)
        weigh_charges(play, own, &theirs, foe);
    if (outlook->range > 0 && !fighting)
        weigh_shots(play, own, &theirs, foe->volleys);
    bool last_of_all =
        wpi_turns_to_come(play) == 0 && outlook->unit.side != play->state->first_turn;
    if (foe->pinned || last_of_all)
        return;
    if (wpi_ever_charges(play, u)) {
        foe->reach = wpi_charge_reach(play, u);
        foe->threats[0] = wpi_charge_worth(play, &theirs, own, WPI_FRONT_FACE);
        foe->threats[1] = wpi_charge_worth(play, &theirs, own, WPI_RIGHT_FACE);
        foe->pincer = wpi_unanswered_worth(play, &theirs, own, WPI_RIGHT_FACE);
    }
    if (theirs.missile > 0) {
        foe->range = wpi_range_of(play, u);
        foe->step = wpi_may_shoot_after(play, u, WPI_ADVANCE)
                        ? wpi_movement_share(play, u, play->rules->rounds.advance_reach)
                        : 0;
        weigh_shots(play, &theirs, own, foe->fire);
    }
}

/* --- Where it wants to go --- */

/* The worth of an errand, for the turns that it needs. */
static int64_t appeal_of(const wpi_outlook *outlook, int32_t worth, wpi_point goal, int32_t near) {
    int32_t way = wpi_max(wpi_distance_between(wpi_centre(&outlook->unit.box), goal) - near, 0);
    return (int64_t)worth * 64 * outlook->stride / (outlook->stride + way);
}

/* Takes an errand if it has more appeal than any so far. */
static bool consider(wpi_outlook *outlook, int64_t *most, int32_t worth, wpi_point goal,
                     int32_t near) {
    int64_t appeal = appeal_of(outlook, worth, goal, near);
    if (appeal <= *most)
        return false;
    *most = appeal;
    outlook->goal = goal;
    outlook->near = near;
    return true;
}

/* A place from which to charge a face. */
static wpi_point place_off(const wpi_outlook *outlook, const wpi_foe *foe, int32_t face) {
    const wpi_box *own = &outlook->unit.box;
    int32_t out = (face % 2 ? foe->footing.half_width : foe->footing.half_depth) + own->depth / 2 +
                  own->width / 2 + 2 * WPI_INCH;
    return wpi_point_along(foe->footing.at, wpi_unit_box(outlook->play, foe->u)->facing + 90 * face,
                           out);
}

static void consider_charging(wpi_outlook *outlook, int64_t *most, wpi_foe *foe) {
    const wp_table *table = &outlook->play->table;
    if (!foe->pinned) {
        /* However bad the fight, the best of them is somewhere to go. */
        int32_t worth = wpi_max(WPI_TARGET_WORTH + foe->prizes[WPI_FRONT_FACE], 20);
        int32_t near = foe->footing.half_depth + outlook->unit.box.depth / 2 + outlook->reach / 3;
        if (consider(outlook, most, worth, foe->footing.at, near)) {
            outlook->errand = WPI_TO_FIGHT;
            outlook->prey = foe;
            outlook->look = foe->footing.at;
        }
        return;
    }
    for (int32_t face = 0; face < WPI_FACES; face++) {
        if (foe->prizes[face] == WPI_NO_PRIZE)
            continue;
        wpi_point goal = place_off(outlook, foe, face);
        int32_t worth = WPI_TARGET_WORTH / 2 + foe->prizes[face];
        wpi_placement contact = outlook->unit;
        if (appeal_of(outlook, worth, goal, WPI_INCH) <= *most)
            continue;
        if (!wpi_find_contact(table, &contact, wpi_footprint_of(table, foe->u), (wpi_face)face)) {
            foe->prizes[face] = WPI_NO_PRIZE;
        } else if (consider(outlook, most, worth, goal, WPI_INCH)) {
            outlook->errand = WPI_TO_FLANK;
            outlook->look = foe->footing.at;
        }
    }
}

static void consider_shooting(wpi_outlook *outlook, int64_t *most, const wpi_foe *foe) {
    if (foe->volleys[0] > 0 && consider(outlook, most, WPI_TARGET_WORTH + 2 * foe->volleys[0],
                                        foe->footing.at, outlook->range)) {
        outlook->errand = WPI_TO_SHOOT;
        outlook->prey = foe;
        outlook->look = foe->footing.at;
    }
}

static void choose_errand(wpi_outlook *outlook) {
    const wpi_play *play = outlook->play;
    bool shooter = wpi_is_a_shooter(play, outlook->unit.thing);
    int64_t most = 0;
    outlook->errand = WPI_TO_STAY;
    outlook->goal = wpi_centre(&outlook->unit.box);
    outlook->near = 0;
    outlook->look = outlook->foe_count > 0
                        ? outlook->foes[0].footing.at
                        : (wpi_point){play->table.layout->width / 2, play->table.layout->depth / 2};
    for (int32_t i = 0; i < outlook->foe_count; i++) {
        wpi_foe *foe = &outlook->foes[i];
        if (shooter)
            consider_shooting(outlook, &most, foe);
        if (outlook->reach > 0 && (!shooter || foe->pinned))
            consider_charging(outlook, &most, foe);
    }
    /* Until the enemy comes on, it takes the middle of the table. */
    if (outlook->foe_count == 0 && outlook->reach > 0 &&
        consider(outlook, &most, 1, outlook->look, outlook->stride))
        outlook->errand = WPI_TO_FIGHT;

    /* Being in range is no use to a shooter that cannot see, but an engine waits for units to pass.
     */
    if (outlook->errand == WPI_TO_SHOOT) {
        wpi_placement prey = wpi_standing(&play->table, outlook->prey->u);
        int32_t hider = wpi_hidden_by(&play->table, &outlook->unit, &prey);
        if (hider >= WPI_FIRST_PIECE || (hider != WPI_NONE && outlook->reach > 0))
            outlook->near = outlook->range * WPI_BLIND_SHARE / 100;
    }

    outlook->keenness = WPI_PROGRESS_WORTH * (shooter ? WPI_HASTE_SHARE : 100) / 100;
    /* Every turn that it takes to reach a shooter costs a volley. */
    if (outlook->errand == WPI_TO_FIGHT && outlook->foe_count > 0)
        outlook->keenness += outlook->prey->fire[0] * WPI_RUSH_SHARE / 100;
    outlook->caution = wpi_max(100 - WPI_IMPATIENCE * (wpi_rounds_of(play)->round - 1), 30);
    if (wpi_turns_to_come(play) == 0 || outlook->errand == WPI_TO_STAY)
        outlook->keenness = 0;
    const wpi_objective *objective = &outlook->objective;
    if (objective->worth > outlook->keenness && wpi_short_of(objective, &outlook->unit.box) > 0) {
        outlook->errand = WPI_TO_SCORE;
        outlook->goal = objective->at;
        outlook->near = objective->reach * 3 / 4;
        outlook->keenness = objective->worth / 2;
    }
}

/* Whether no move would bring either within reach of the other. */
static bool is_far(const wpi_outlook *outlook, const wpi_foe *foe) {
    const wpi_box *own = &outlook->unit.box;
    int64_t reach = wpi_max(wpi_max(outlook->reach, outlook->range),
                            wpi_max(foe->reach, foe->range + foe->step));
    return wpi_square_between(wpi_centre(own), foe->footing.at) >
           wpi_square(reach + outlook->stride + own->depth / 2 + foe->footing.half_depth);
}

/* The doorway of the placeholder that it is most in the way of. */
static void find_doorway(wpi_outlook *outlook) {
    const wpi_play *play = outlook->play;
    const wpi_box *own = &outlook->unit.box;
    int32_t most = -outlook->stride;
    outlook->berth = 0;
    WPI_EACH_UNIT_OF (play, outlook->unit.side, u) {
        if (play->state->units[u].status != WPI_PLACEHOLDER)
            continue;
        wpi_box waiting = wpi_mover_of(play, u).from.box;
        wpi_point doorway = wpi_point_along(wpi_centre(&waiting), waiting.facing, waiting.depth);
        int32_t berth = (own->width + own->depth + waiting.width + waiting.depth) / 2;
        int32_t within = berth - wpi_distance_between(wpi_centre(own), doorway);
        if (within > most) {
            most = within;
            outlook->doorway = doorway;
            outlook->berth = berth;
        }
    }
}

void wpi_look_around(const wpi_play *play, int32_t u, wpi_outlook *outlook) {
    outlook->play = play;
    outlook->unit = wpi_standing(&play->table, u);
    wpi_might own = wpi_might_of(play, u);
    outlook->reach = wpi_ever_charges(play, u) ? wpi_charge_reach(play, u) : 0;
    outlook->range = own.missile > 0 ? wpi_range_of(play, u) : 0;
    outlook->stride = 1 + wpi_movement_share(play, u, play->rules->rounds.double_reach);
    outlook->objective = wpi_objective_of(play, u);
    find_foes(outlook);
    find_doorway(outlook);
    for (int32_t i = 0; i < outlook->foe_count; i++)
        weigh_foe(outlook, &own, &outlook->foes[i]);
    choose_errand(outlook);
    while (outlook->foe_count > 1 && is_far(outlook, &outlook->foes[outlook->foe_count - 1]))
        outlook->foe_count--;
    unsigned meets =
        WPI_MEETS_BLOCKING | (outlook->errand == WPI_TO_FLANK ? WPI_MEETS_ENEMIES : 0U);
    outlook->detours =
        outlook->keenness > 0 && !wpi_flies(play, u) &&
        wpi_find_way_round(&play->table, &outlook->unit, meets, outlook->near, &outlook->goal);
    if (outlook->detours)
        outlook->near = 0;
}

/* --- The worth of a place --- */

/* Where another lies for a footing: how far beyond its sides, and beyond its front or rear. */
typedef struct {
    int32_t across, along;
    bool to_right, ahead;
} bearing;

static inline bearing bearing_of(const wpi_footing *own, wpi_point other) {
    wpi_vector to = {other.x - own->at.x, other.y - own->at.y};
    int32_t right = (int32_t)(wpi_dot(to, wpi_right_of(own->ahead)) / WPI_ONE);
    int32_t ahead = (int32_t)(wpi_dot(to, own->ahead) / WPI_ONE);
    return (bearing){abs(right) - own->half_width, abs(ahead) - own->half_depth, right > 0,
                     ahead > 0};
}

static inline wpi_face face_of(bearing b) {
    if (b.along >= b.across)
        return b.ahead ? WPI_FRONT_FACE : WPI_REAR_FACE;
    return b.to_right ? WPI_RIGHT_FACE : WPI_LEFT_FACE;
}

static inline bool is_in_front(bearing b, const wpi_footing *other) {
    return b.ahead && b.along + other->half_width >= b.across;
}

/* Whether the gap between the two is within a reach. */
static inline bool is_within(bearing b, const wpi_footing *other, int32_t reach) {
    return wpi_square(wpi_max(b.across, 0)) + wpi_square(wpi_max(b.along, 0)) <=
           wpi_square(reach + other->half_depth);
}

/* What the enemies could do to a unit in a place. */
typedef struct {
    int32_t charge;             /* the worst */
    int32_t pincers[WPI_FACES]; /* the worst on each face */
    int32_t fire;
} danger;

static int32_t near_range(const wpi_play *play, int32_t range) {
    return range / 100 * play->rules->rounds.long_range_from;
}

/* An enemy's shot, after any step that it may take. */
static int32_t fire_at(const wpi_play *play, const wpi_foe *foe, const wpi_footing *own,
                       bearing from_them) {
    if (!is_within(from_them, own, foe->range + foe->step))
        return 0;
    return foe->fire[!is_within(from_them, own, near_range(play, foe->range) + foe->step)];
}

static void add_danger(const wpi_play *play, const wpi_foe *foe, const wpi_footing *own,
                       bearing from_them, bearing from_us, danger *all) {
    if (!is_in_front(from_them, own))
        return;
    if (foe->range > 0)
        all->fire += fire_at(play, foe, own, from_them);
    if (foe->reach > 0 && is_within(from_them, own, foe->reach)) {
        wpi_face face = face_of(from_us);
        int32_t threat = foe->threats[face != WPI_FRONT_FACE];
        /* Even an enemy that would lose the fight should not be shown a flank or a rear. */
        threat = wpi_max(threat, 0) + (face == WPI_FRONT_FACE ? 0 : foe->pincer / 4);
        all->charge = wpi_max(all->charge, face == WPI_REAR_FACE ? threat * 3 / 2 : threat);
        all->pincers[face] = wpi_max(all->pincers[face], foe->pincer);
    }
}

static int32_t cost_of(const wpi_outlook *outlook, const danger *all) {
    int32_t sum = 0;
    int32_t worst = 0;
    for (int32_t face = 0; face < WPI_FACES; face++) {
        sum += all->pincers[face];
        worst = wpi_max(worst, all->pincers[face]);
    }
    return (int32_t)(((int64_t)all->charge * WPI_THREAT_SHARE +
                      (int64_t)(sum - worst) * WPI_PINCER_SHARE +
                      (int64_t)all->fire *
                          (outlook->errand == WPI_TO_SHOOT ? WPI_DUEL_SHARE : WPI_FIRE_SHARE)) *
                     outlook->caution / 10000);
}

/* The best charge or shot that a unit would have at an enemy in front of it. */
static int32_t chance_at(const wpi_outlook *outlook, const wpi_foe *foe, bearing from_them,
                         bearing from_us, wpi_move_kind kind) {
    const wpi_play *play = outlook->play;
    bool plays_on = wpi_turns_to_come(play) > 0;
    int32_t best = 0;
    if (outlook->reach > 0 && plays_on && is_within(from_us, &foe->footing, outlook->reach)) {
        int32_t prize = wpi_max(foe->prizes[face_of(from_them)] + WPI_DARING, 0);
        best = prize * (foe->pinned ? WPI_PINNED_SHARE : WPI_OPENING_SHARE) / 100;
    }
    if (foe->volleys[0] > 0 && is_within(from_us, &foe->footing, outlook->range - WPI_INCH / 2)) {
        bool far = !is_within(from_us, &foe->footing, near_range(play, outlook->range));
        bool shoots_now = wpi_may_shoot_after(play, outlook->unit.thing, kind);
        best = wpi_max(best, plays_on ? foe->volleys[far] * WPI_AIM_SHARE / 100 : 0);
        best += shoots_now ? foe->volleys[far] * WPI_VOLLEY_SHARE / 100 : 0;
        /* An engine that has a field of fire keeps it. */
        if (outlook->reach == 0)
            best += shoots_now ? 2 * WPI_PROGRESS_WORTH : WPI_PROGRESS_WORTH;
    }
    return best;
}

/* The best of the chances at each enemy, or the best at one that is in sight. */
static int32_t best_chance(const wpi_outlook *outlook, const wpi_placement *place, int32_t *chances,
                           bool surely) {
    const wp_table *table = &outlook->play->table;
    for (;;) {
        int32_t best = 0;
        for (int32_t i = 1; i < outlook->foe_count; i++)
            best = chances[i] > chances[best] ? i : best;
        if (!surely || chances[best] == 0)
            return chances[best];
        wpi_placement other = wpi_standing(table, outlook->foes[best].u);
        if (wpi_in_sight(table, place, &other))
            return chances[best];
        chances[best] = 0;
    }
}

static int32_t worth_of_progress(const wpi_outlook *outlook, const wpi_footing *own) {
    int32_t way = wpi_max(wpi_distance_between(own->at, outlook->goal) - outlook->near, 0);
    /* A unit that faces away from a far goal cannot go there on the double. */
    if (way > outlook->stride / 2 && face_of(bearing_of(own, outlook->goal)) != WPI_FRONT_FACE)
        way += outlook->stride / 3;
    int64_t cost = (int64_t)way * outlook->keenness / outlook->stride;
    return -(int32_t)(cost < INT32_MAX / 2 ? cost : INT32_MAX / 2);
}

static int32_t cost_of_blocking(const wpi_outlook *outlook, wpi_point at) {
    if (outlook->berth == 0)
        return 0;
    int64_t within = wpi_max(outlook->berth - wpi_distance_between(at, outlook->doorway), 0);
    return (int32_t)(within * WPI_DOORWAY_COST / outlook->berth);
}

static int32_t worth_of_ground(const wpi_outlook *outlook, wpi_point at, int32_t fire) {
    const wp_table *table = &outlook->play->table;
    wpi_ground ground = wpi_ground_at(table, at);
    int32_t worth = ground.classes >> WPI_HILL & 1 ? WPI_HILL_WORTH : 0;
    if (ground.classes >> WPI_DIFFICULT & 1 && table->kinds[ground.kind].hides)
        worth += fire * WPI_FIRE_SHARE / 100 * WPI_COVER_SHARE / 100;
    return worth;
}

int32_t wpi_worth_of_place(const wpi_outlook *outlook, const wpi_pose *pose, wpi_move_kind kind,
                           bool surely) {
    wpi_placement place = outlook->unit;
    place.box = (wpi_box){pose->x, pose->y, place.box.width, place.box.depth, pose->facing};
    wpi_footing own = footing_of(&place.box);
    int32_t chances[WPI_MOST_FOES] = {0};
    danger all = {.charge = 0};
    int32_t worth = worth_of_progress(outlook, &own) - cost_of_blocking(outlook, own.at);
    for (int32_t i = 0; i < outlook->foe_count; i++) {
        const wpi_foe *foe = &outlook->foes[i];
        bearing from_them = bearing_of(&foe->footing, own.at);
        bearing from_us = bearing_of(&own, foe->footing.at);
        add_danger(outlook->play, foe, &own, from_them, from_us, &all);
        if (is_in_front(from_us, &foe->footing))
            chances[i] = chance_at(outlook, foe, from_them, from_us, kind);
        else if (i == 0 && !outlook->detours)
            worth -= 2 * WPI_RESTLESSNESS;
    }
    worth += best_chance(outlook, &place, chances, surely) - cost_of(outlook, &all);
    if (all.pincers[WPI_FRONT_FACE] > 0 || all.fire > 0 || outlook->range > 0)
        worth += worth_of_ground(outlook, own.at, all.fire);
    if (outlook->objective.worth > 0 && wpi_short_of(&outlook->objective, &place.box) == 0)
        worth += outlook->objective.worth / 2;
    return worth;
}
