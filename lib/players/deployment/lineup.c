/* Where a unit is best placed: in a battle line facing the enemy, with horse on its wings, heroes
 * behind it and war engines at the back. */
#include <stdlib.h>

#include "engine/units.h"
#include "players/deployment/advisers.h"
#include "players/deployment/free_place.h"
#include "players/deployment/prospects.h"

/* The part of a zone in which an army forms up, in its side's frame. */
typedef struct {
    const wpi_role_appraisal *roles;
    int32_t centre, half_width; /* of its front */
    int32_t front, back;
    int32_t gap;   /* between units */
    bool spacious; /* units can leave their places in it, and all the rest will still fit */
} formation;

/* How far a role's units would reach from the middle on one hand, up to a limit. */
static int32_t reach_of(const formation *f, wpi_role role, int32_t hand, int32_t most) {
    const wpi_frontage *own = &f->roles[role].hands[hand];
    int64_t reach = own->width + (int64_t)own->count * f->gap;
    return wpi_whole_half_inches(reach < most ? reach : most);
}

static int64_t area_of(const wpi_zone *zone) {
    wpi_point corners[WPI_MAX_ZONE_CORNERS];
    int32_t count = wpi_zone_outline(zone, corners);
    int64_t twice = 0;
    for (int32_t i = 0, before = count - 1; i < count; before = i++)
        twice +=
            (int64_t)corners[before].x * corners[i].y - (int64_t)corners[i].x * corners[before].y;
    return twice / 2;
}

/* A zone that narrows towards the enemy has its front where the line first has room, or else half
 * of the zone's width. There is an inch between units, unless the army would then not fit. */
static formation form_up(const wpi_play *play, int32_t side, const wpi_zone *zone) {
    enum { DEEPEST = 12 * WPI_INCH };
    const struct wpi_appraisal *appraisal = play->setup->appraisal;
    const wpi_rect *bounds = &zone->bounds;
    bool roomy = appraisal->sides[side].room * 10 <= area_of(zone) * 7;
    formation f = {.roles = appraisal->sides[side].roles,
                   .centre = (bounds->west + bounds->east) / 2,
                   .half_width = (bounds->east - bounds->west) / 2,
                   .front = bounds->north,
                   .back = bounds->south,
                   .gap = roomy ? WPI_INCH : 0,
                   .spacious = appraisal->sides[side].room * 10 <= area_of(zone) * 6};
    if (zone->corner_count > 0) {
        int32_t wanted = wpi_min(reach_of(&f, WPI_LINE, 1, f.half_width) +
                                     reach_of(&f, WPI_WING, 1, f.half_width),
                                 f.half_width / 2);
        for (int32_t y = bounds->north; y > bounds->south; y -= WPI_HALF_INCH) {
            wpi_interval row = wpi_zone_row(zone, &(wpi_box){0, y, 0, 0, 0});
            if (row.last - row.first < 2 * (int64_t)wanted)
                continue;
            f.centre = (int32_t)((row.first + row.last) / 2);
            f.half_width = (int32_t)((row.last - row.first) / 2);
            f.front = y;
            break;
        }
        f.back = wpi_max(f.back, f.front - DEEPEST);
    }
    f.centre = wpi_whole_half_inches(f.centre);
    return f;
}

/* A unit of the line or of a wing, whose role has the stretch `from` to `to` away from the middle.
 * Those that it cannot hold form more rows behind. */
static wpi_point place_in_rows(const formation *f, const wpi_unit_appraisal *unit, int32_t from,
                               int32_t to) {
    int64_t out = unit->out + (int64_t)unit->inner * f->gap;
    int32_t stretch = wpi_max(wpi_whole_half_inches(to - from), WPI_INCH);
    int64_t behind = out / stretch * (f->roles[unit->role].deepest + f->gap);
    int32_t along = from + (int32_t)(out % stretch);
    return (wpi_point){f->centre + (unit->hand ? along : -along),
                       f->front - (int32_t)(behind < WPI_LONGEST ? behind : WPI_LONGEST)};
}

/* The rank-th of its role, spread evenly to a reach on either hand. */
static int32_t spread(const formation *f, const wpi_unit_appraisal *unit, int32_t reach) {
    return f->centre - reach +
           (int32_t)((int64_t)reach * (2 * unit->rank + 1) / f->roles[unit->role].count);
}

static wpi_best_place best_place_for(const wpi_play *play, int32_t u, const formation *f) {
    enum { HEROES_BEHIND = 11 * WPI_HALF_INCH };
    const wpi_unit_appraisal *unit = wpi_appraisal_of(play, u);
    int32_t half_depth = (wpi_info_of(play, u)->depth + 1) / 2;
    int32_t wing =
        reach_of(f, WPI_WING, unit->hand, f->half_width / (f->roles[WPI_LINE].count ? 2 : 1));
    int32_t line = reach_of(f, WPI_LINE, unit->hand, f->half_width - wing);
    int32_t army = wpi_max(line + wing, f->half_width / 3);

    wpi_best_place best = {.gap = f->gap, .row_weight = 3};
    if (unit->role == WPI_LINE && f->gap == 0) {
        /* A crowded army packs from one corner, which leaves no slivers. */
        best = (wpi_best_place){{f->centre - line, f->front - half_depth}, 0, 16};
    } else if (unit->role == WPI_LINE) {
        best.at = place_in_rows(f, unit, 0, f->half_width - wing);
        best.at.y -= half_depth;
    } else if (unit->role == WPI_WING) {
        best.at = place_in_rows(f, unit, wpi_max(line, f->gap / 2), f->half_width);
        best.at.y -= half_depth;
    } else if (unit->role == WPI_HERO) {
        best.at = (wpi_point){spread(f, unit, wpi_max(line, f->half_width / 3)),
                              f->front - HEROES_BEHIND};
        best.row_weight = 1;
    } else if (unit->role == WPI_BATTERY) {
        best.at = (wpi_point){spread(f, unit, army), f->back + half_depth + f->gap};
    } else {
        best.at = (wpi_point){spread(f, unit, army / 3), f->back + half_depth};
    }
    return best;
}

/* Gives up the gap, and then the facing, before it gives up. */
static bool place_in_zone(const wpi_play *play, const wpi_placing *terms, const wpi_zone *turned,
                          wpi_best_place best, wpi_placement *unit) {
    bool found = wpi_find_free_place(&play->table, turned, &best, unit);
    if (!found && best.gap > 0) {
        best.gap = 0;
        found = wpi_find_free_place(&play->table, turned, &best, unit);
    }
    /* Only a search that is square to the table is exact. */
    bool exact = terms->facing % 90 == 0 && terms->zone.corner_count == 0;
    return (found && (exact || wpi_fits(&play->table, terms, unit))) ||
           wpi_find_room(&play->table, terms, unit, play->work);
}

/* The x nearest to the best that has the shortest queue. One wider than the zone takes its middle.
 */
static int32_t place_on_edge(const wpi_play *play, int32_t u, const wpi_rect *zone, int32_t best) {
    int16_t queues[2 * WPI_MAX_INCHES + 1] = {0}; /* at each half inch of the edge */
    int32_t cells = play->table.layout->width / WPI_HALF_INCH + 1;
    WPI_EACH_UNIT_OF (play, wpi_side_of(play, u), other) {
        const wpi_unit_state *unit = &play->state->units[other];
        const wpi_box *box = wpi_unit_box(play, other);
        if (unit->status != WPI_PLACEHOLDER)
            continue;
        int32_t half = (box->width + 1) / 2;
        int32_t last = wpi_min((box->x + half - 1) / WPI_HALF_INCH, cells - 1);
        for (int32_t cell = wpi_max(box->x - half, 0) / WPI_HALF_INCH; cell <= last; cell++)
            queues[cell] = (int16_t)wpi_max(queues[cell], unit->queue);
    }

    int32_t half = (wpi_info_of(play, u)->width + 1) / 2;
    int32_t chosen = (zone->west + zone->east) / 2;
    int64_t least_cost = INT64_MAX;
    for (int32_t x = wpi_whole_half_inches(zone->west + half + WPI_HALF_INCH - 1);
         x + half <= zone->east; x += WPI_HALF_INCH) {
        int32_t ahead = 0;
        for (int32_t cell = (x - half) / WPI_HALF_INCH; cell * WPI_HALF_INCH < x + half; cell++)
            ahead = wpi_max(ahead, queues[cell]);
        int64_t cost = (int64_t)ahead * 4 * WPI_LONGEST + abs(x - best);
        if (cost < least_cost) {
            least_cost = cost;
            chosen = x;
        }
    }
    return chosen;
}

static const char *const reasons[WPI_ROLES] = {
    [WPI_LINE] = "takes its place in the line",
    [WPI_WING] = "is fast, so it goes on a wing",
    [WPI_BATTERY] = "is a war engine, so it stands at the back",
    [WPI_TRAIN] = "is baggage, so it stays at the back",
    [WPI_HERO] = "is a hero, so it stands behind the line"};

/* A unit that comes `alone` is no part of the army's formation, and takes the middle of the front.
 */
static void advise_place(wpi_thinker *thinker, int32_t u, bool alone, wpi_action *action) {
    const wpi_play *play = thinker->play;
    const wpi_unit_info *info = wpi_info_of(play, u);
    wpi_placing terms = thinker->question->placing(play, thinker->side);
    action->item = u;
    if (!terms.positions) {
        action->form = WPI_SAYS_PICK;
        WPI_BECAUSE(thinker, "The line goes down before what supports it, and the large before "
                             "the small.");
        return;
    }

    wpi_zone turned = terms.zone;
    wpi_turn_zone(&turned, terms.facing);
    formation f = form_up(play, thinker->side, &turned);
    wpi_best_place best =
        alone ? (wpi_best_place){{f.centre, f.front}, WPI_INCH, 3} : best_place_for(play, u, &f);
    wpi_placement unit = {u, thinker->side, {0, 0, info->width, info->depth, terms.facing}};
    if (terms.on_edge) {
        wpi_point at = wpi_turned((wpi_point){best.at.x, turned.bounds.south}, -terms.facing);
        unit.box.x = at.x;
        unit.box.y = at.y;
    } else if (!place_in_zone(play, &terms, &turned, best, &unit)) {
        action->form = WPI_SAYS_WITHHOLD;
        WPI_BECAUSE(thinker, "There is no room for %s.", info->label);
        return;
    }
    /* Baggage and heroes keep their places behind the line. */
    const char *why = f.spacious && wpi_role_of(play, u) <= WPI_BATTERY
                          ? wpi_seek_prospects(play, &terms, &turned, &unit)
                          : NULL;
    if (!why)
        why = alone ? "comes on as far as it may" : reasons[wpi_role_of(play, u)];
    if (terms.on_edge) {
        unit.box.x = place_on_edge(play, u, &terms.zone.bounds, unit.box.x);
        unit.box.y = 0;
    }
    wpi_place_item(action, u, &unit.box);
    WPI_BECAUSE(thinker, "%s %s.", info->label, why);
}

static int32_t first_listed(const wpi_thinker *thinker) {
    const wpi_play *play = thinker->play;
    int32_t first = WPI_NONE;
    WPI_EACH_ITEM (thinker->question, play, thinker->side, u) {
        if (first == WPI_NONE ||
            wpi_appraisal_of(play, u)->turn < wpi_appraisal_of(play, first)->turn)
            first = u;
    }
    return first;
}

void wpi_advise_listed_unit(wpi_thinker *thinker, wpi_action *action) {
    advise_place(thinker, first_listed(thinker), false, action);
}

void wpi_advise_arrival(wpi_thinker *thinker, wpi_action *action) {
    advise_place(thinker, first_listed(thinker), true, action);
}

/* While a side has followed the order of placing, its count says which unit is next. */
void wpi_advise_any_unit(wpi_thinker *thinker, wpi_action *action) {
    const wpi_play *play = thinker->play;
    const int32_t *order = play->setup->appraisal->order;
    const int32_t *first = play->table.units.first + thinker->side;
    int32_t turn = first[1] - play->state->sides[thinker->side].counts[WPI_WAITING];
    bool in_order = wpi_is_waiting(play, order[turn]) &&
                    (turn == first[0] || !wpi_is_waiting(play, order[turn - 1]));
    advise_place(thinker, in_order ? order[turn] : first_listed(thinker), false, action);
}
