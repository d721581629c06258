/* Where to move. A unit lists a few moves, and takes the one of most worth that proves legal. */
#include <stdlib.h>

#include "players/rounds/outlook.h"
#include "players/rounds/rounds.h"
#include "players/rounds/route.h"
#include "players/rounds/weights.h"
#include "rounds/move.h"
#include "rounds/shot.h"

typedef struct {
    wpi_move_kind kind;
    int32_t heading, distance;
    wpi_point look;
    wpi_pose to;
    int32_t worth;
    bool proved; /* it is legal, and its worth takes nothing for granted */
} option;

enum { MOST_OPTIONS = 20, MOST_PROOFS = 12, WORTHLESS = INT32_MIN };

typedef struct {
    const wpi_play *play;
    wpi_mover mover;
    wpi_outlook outlook;
    int32_t count;
    option options[MOST_OPTIONS];
} plan;

static int32_t turned_towards(int32_t facing, int32_t wanted, int32_t most) {
    return wpi_facing(facing + wpi_clamp(wpi_turn_between(facing, wanted), -most, most));
}

static void weigh(const plan *p, option *move) {
    const wpi_box *from = &p->mover.from.box;
    wpi_point at = wpi_point_along(wpi_centre(from), move->heading, move->distance);
    int32_t facing =
        turned_towards(from->facing, wpi_bearing(at, move->look), p->mover.gaits[move->kind].turn);
    move->to = (wpi_pose){at.x, at.y, facing};
    move->worth = wpi_worth_of_place(&p->outlook, &move->to, move->kind, false);
}

static void add_turn(plan *p, wpi_point look) {
    option *move = &p->options[p->count++];
    *move = (option){.kind = WPI_TURN_ABOUT, .look = look};
    weigh(p, move);
}

/* Whether it should face the way that it is going, which it does while that is long, and the enemy
 * is far or behind something. */
static bool is_marching(const wpi_outlook *outlook, wpi_point at) {
    enum { FAR = 16 * WPI_INCH };
    int32_t way = wpi_distance_between(at, outlook->goal) - outlook->near;
    if (outlook->detours)
        return way > outlook->stride * 3 / 4;
    return way > outlook->stride / 2 &&
           wpi_distance_between(at, outlook->look) > wpi_max(outlook->range, FAR);
}

/* A slide as nearly along a heading as its kind allows, unless that is listed already. */
static void add_slide(plan *p, wpi_move_kind kind, int32_t heading, int32_t distance) {
    const wpi_outlook *outlook = &p->outlook;
    const wpi_gait *gait = &p->mover.gaits[kind];
    heading = turned_towards(p->mover.from.box.facing, wpi_facing(heading),
                             gait->direction - (gait->direction % 180 != 0));
    distance = wpi_min(distance, gait->reach);
    /* A war engine that hurried would end up in the front line. */
    bool walks = distance <= p->mover.gaits[WPI_ADVANCE].reach || outlook->reach == 0;
    if (distance < WPI_INCH / 2 || (kind == WPI_ON_THE_DOUBLE && walks))
        return;
    for (const option *other = p->options; other < p->options + p->count; other++) {
        if (other->distance == distance && abs(wpi_turn_between(other->heading, heading)) < 12)
            return;
    }
    wpi_point at = wpi_point_along(wpi_centre(&p->mover.from.box), heading, distance);
    option *move = &p->options[p->count++];
    *move = (option){.kind = kind,
                     .heading = heading,
                     .distance = distance,
                     .look = is_marching(outlook, at) ? outlook->goal : outlook->look};
    weigh(p, move);
}

static void list_options(plan *p) {
    const wpi_outlook *outlook = &p->outlook;
    const wpi_box *from = &p->mover.from.box;
    wpi_point at = wpi_centre(from);
    p->count = 1;
    p->options[0] = (option){.kind = WPI_NO_MOVE, .to = wpi_pose_of(from)};
    p->options[0].worth =
        wpi_worth_of_place(outlook, &p->options[0].to, WPI_NO_MOVE, false) + WPI_RESTLESSNESS;
    add_turn(p, outlook->look);

    int32_t way = wpi_distance_between(at, outlook->goal) - outlook->near;
    int32_t heading = wpi_bearing(at, way > 0 ? outlook->goal : outlook->look);
    if (abs(wpi_turn_between(from->facing, heading)) > p->mover.gaits[WPI_ADVANCE].direction)
        add_turn(p, outlook->goal);
    add_slide(p, WPI_ON_THE_DOUBLE, heading, way);
    add_slide(p, WPI_ADVANCE, heading, way);
    for (int32_t hand = -1; hand <= 1; hand += 2) {
        add_slide(p, WPI_ON_THE_DOUBLE, heading + 35 * hand, way + 2 * WPI_INCH);
        add_slide(p, WPI_ADVANCE, heading + 45 * hand, WPI_LONGEST);
        add_slide(p, WPI_ADVANCE, heading + 90 * hand, WPI_LONGEST);
    }
    if (outlook->berth > 0) {
        for (int32_t hand = -1; hand <= 1; hand++)
            add_slide(p, WPI_ADVANCE, wpi_bearing(outlook->doorway, at) + 45 * hand, WPI_LONGEST);
    }
    if (outlook->foe_count == 0)
        return;
    wpi_point nearest = outlook->foes[0].footing.at;
    if (nearest.x != outlook->look.x || nearest.y != outlook->look.y)
        add_turn(p, nearest);
    add_slide(p, WPI_STEP_BACK, wpi_bearing(nearest, at), WPI_LONGEST);
}

/* How much shorter a move should be, to have a hope of being legal. */
static int32_t excess_of(const plan *p, const option *move, const wpi_box *end,
                         const wpi_verdict *verdict) {
    enum { MARGIN = WPI_INCH / 8 };
    if (verdict->fault == WPI_TOO_FAR) {
        int32_t over = verdict->measure - verdict->limit;
        return MARGIN + (int32_t)((int64_t)move->distance * over / verdict->measure);
    }
    if (verdict->fault == WPI_PLACE_TAKEN || verdict->fault == WPI_TOO_NEAR) {
        wpi_box other = *wpi_footprint_of(&p->play->table, verdict->obstacle);
        bool enemy = verdict->obstacle < WPI_FIRST_PIECE &&
                     wpi_side_of(p->play, verdict->obstacle) != p->mover.from.side;
        other.width += enemy ? 2 * p->mover.gap : 0;
        other.depth += enemy ? 2 * p->mover.gap : 0;
        int64_t back = -wpi_overlap_span(end, wpi_heading(move->heading), &other).first;
        return WPI_INCH / 2 + (back < 0 || back > move->distance ? move->distance : (int32_t)back);
    }
    return wpi_max(move->distance / 3, 3 * WPI_INCH / 2);
}

/* Judges a move. One that is not legal is shortened, to be judged again if it is still the best. */
static void prove(const plan *p, option *move) {
    const wp_table *table = &p->play->table;
    wpi_placement end = p->mover.from;
    end.box = (wpi_box){move->to.x, move->to.y, end.box.width, end.box.depth, move->to.facing};
    wpi_move_kind kind = WPI_NO_MOVE;
    wpi_verdict verdict = wpi_verdict_of(WPI_NO_FAULT);
    /* Most moves that fail do so for where they end, which is the quickest thing to judge. */
    if (move->distance > 0)
        verdict = wpi_judge_place(table, &end, p->mover.gap);
    if (verdict.fault == WPI_NO_FAULT && move->kind != WPI_NO_MOVE)
        verdict = wpi_judge_move(table, &p->mover, &move->to, &kind);

    if (verdict.fault == WPI_NO_FAULT) {
        move->proved = true;
        move->worth = wpi_worth_of_place(&p->outlook, &move->to, kind, true) +
                      (kind == WPI_NO_MOVE ? WPI_RESTLESSNESS : 0);
        return;
    }
    move->distance -= excess_of(p, move, &end.box, &verdict);
    if (move->distance < WPI_INCH / 2)
        move->worth = WORTHLESS;
    else
        weigh(p, move);
}

static const option *best_option(plan *p) {
    for (int32_t proofs = 0;; proofs++) {
        option *best = &p->options[0];
        for (option *move = best + 1; move < p->options + p->count; move++) {
            if (move->worth > best->worth && (move->proved || proofs < MOST_PROOFS))
                best = move;
        }
        if (best->proved)
            return best;
        prove(p, best);
    }
}

/* Whether there is room for it after a move on to the table. It faces ahead if it can, and else
 * sideways. */
static bool can_come_to(const plan *p, wpi_point at, wpi_pose *to) {
    wpi_placement end = p->mover.from;
    for (int32_t i = 0; i < 2; i++) {
        wpi_move_kind kind = WPI_NO_MOVE;
        *to = (wpi_pose){at.x, at.y, wpi_facing(p->mover.from.box.facing + 90 * i)};
        end.box = (wpi_box){at.x, at.y, end.box.width, end.box.depth, to->facing};
        if (wpi_judge_place(&p->play->table, &end, p->mover.gap).fault == WPI_NO_FAULT &&
            wpi_judge_move(&p->play->table, &p->mover, to, &kind).fault == WPI_NO_FAULT)
            return true;
    }
    return false;
}

/* As far on as there is room, and at that depth as little aside as it can. That leaves the edge
 * free for the next in its queue. */
static bool come_on(const plan *p, bool hurries, wpi_pose *to) {
    const wpi_box *from = &p->mover.from.box;
    const wpi_layout *layout = p->play->table.layout;
    int32_t least = (from->depth + 1) / 2 * 2;
    int32_t far = wpi_max(p->mover.gaits[hurries ? WPI_ON_THE_DOUBLE : WPI_ADVANCE].reach, least);
    int32_t span = p->mover.slides_along_edge ? wpi_max(layout->width, layout->depth) / 2 : far;
    int32_t step = wpi_max(WPI_INCH / 2, span / 32);
    int32_t back = wpi_max(WPI_INCH / 2, far / 16);
    for (int32_t ahead = far;; ahead = wpi_max(ahead - back, least)) {
        wpi_point straight = wpi_point_along(wpi_centre(from), from->facing, ahead);
        for (int32_t i = 1; i / 2 * step <= span; i++) {
            int32_t aside = i / 2 * step;
            if (!p->mover.slides_along_edge &&
                wpi_square(aside) + wpi_square(ahead) > wpi_square(far))
                break;
            int32_t hand = from->facing + (i % 2 ? 90 : -90);
            if (can_come_to(p, wpi_point_along(straight, hand, aside), to))
                return true;
        }
        if (ahead == least)
            return false;
    }
}

/* Whether friends stand between it and its goal, so that its best move is a short one. */
static bool is_hemmed_in(const plan *p, const option *move) {
    const wpi_outlook *outlook = &p->outlook;
    if (outlook->keenness == 0 || outlook->reach == 0 || move->distance >= outlook->stride / 2)
        return false;
    wpi_point at = wpi_centre(&p->mover.from.box);
    int32_t way =
        wpi_min(wpi_distance_between(at, outlook->goal) - outlook->near, outlook->stride * 3 / 4);
    wpi_slide slide = {p->mover.from, wpi_point_along(at, wpi_bearing(at, outlook->goal), way),
                       WPI_MEETS_FRIENDS, WPI_NONE};
    return way > outlook->stride / 4 && !wpi_slide_is_clear(&p->play->table, &slide);
}

static const char *reason_for(const plan *p, const option *move) {
    static const char *const errands[] = {
        [WPI_TO_STAY] = "It is safer there.",
        [WPI_TO_FIGHT] = "It closes with the enemy that it would best fight.",
        [WPI_TO_FLANK] = "It makes for the open side of an enemy that cannot turn to meet it.",
        [WPI_TO_SHOOT] = "It has the best field of fire there, for the least danger.",
        [WPI_TO_SCORE] = "It makes for ground that scores."};
    if (move->kind == WPI_TURN_ABOUT)
        return "It turns to face what matters most.";
    return move->kind == WPI_STEP_BACK ? "It gives ground, and keeps its front to the enemy."
                                       : errands[p->outlook.errand];
}

static bool has_a_shot(const wpi_play *play, int32_t u) {
    wpi_placement shooter = wpi_standing(&play->table, u);
    wpi_targets targets = wpi_targets_of(&play->table, &shooter, wpi_range_of(play, u));
    for (int32_t target; (target = wpi_next_target(&targets, WPI_NONE)) != WPI_NONE;) {
        if (wpi_judge_shot(play, &shooter, target).fault == WPI_NO_FAULT)
            return true;
    }
    return false;
}

/* Baggage stays where it is, and so does a war engine that has a target. */
static bool is_settled(const wpi_play *play, int32_t u) {
    return !wpi_ever_charges(play, u) && (!wpi_has_missiles(play, u) || has_a_shot(play, u));
}

/* Why it moves, or NULL if it stays. */
static const char *think(plan *p, int32_t u, wpi_pose *to) {
    const wpi_play *play = p->play;
    p->mover = wpi_mover_of(play, u);
    if (!wpi_is_on_table(play, u)) {
        bool comes = (!wpi_ever_charges(play, u) && come_on(p, false, to)) || come_on(p, true, to);
        return comes ? "It comes on to the table." : NULL;
    }
    if (is_settled(play, u))
        return NULL;
    wpi_look_around(play, u, &p->outlook);
    list_options(p);
    const option *move = best_option(p);
    if (is_hemmed_in(p, move) && wpi_find_lane(&play->table, &p->mover, &p->outlook.goal)) {
        p->outlook.near = 0;
        p->outlook.detours = true;
        list_options(p);
        move = best_option(p);
    }
    *to = move->to;
    return move->kind == WPI_NO_MOVE ? NULL : reason_for(p, move);
}

void wpi_advise_move(wpi_thinker *thinker, wpi_action *action) {
    plan p;
    p.play = thinker->play;
    int32_t u = wpi_rounds_of(p.play)->last;
    WPI_EACH_UNIT_OF (p.play, thinker->side, tried) {
        u = wpi_unit_after(p.play, u);
        wpi_pose to;
        const char *why = wpi_why_not_free(p.play, u) == WPI_NO_FAULT ? think(&p, u, &to) : NULL;
        if (why) {
            wpi_place_item(action, u, &(wpi_box){to.x, to.y, 0, 0, to.facing});
            WPI_BECAUSE(thinker, "%s", why);
            return;
        }
    }
    action->form = WPI_SAYS_PASS;
    WPI_BECAUSE(thinker, "The units that are left are well placed.");
}
