/* Where to put a piece of terrain: spread over the field, and not under the armies' lines. What
 * suits its army more than the enemy's goes in the way of the battle, and the rest on a flank. */
#include "engine/stage.h"
#include "players/terrain/terrain.h"

enum { CANDIDATES = 40, FRONT_RANK = 4 * WPI_INCH, LEAST_LIKING = 15, MISPLACED = 6 };

/* A search for the spot where one piece has most room. */
typedef struct {
    const wpi_play *play;
    wpi_placing terms;
    wpi_placement placement;
    int32_t class_id;
    int32_t liking; /* 1 if the piece favours its army, -1 if the enemy's, or 0 */
    int32_t strip;  /* how far in from each long edge the armies will stand, or 0 */
    int32_t other_count;
    wpi_point others[WPI_MAX_PIECES]; /* the centres of the pieces that are down */
} search;

static int32_t strip_depth(const wpi_play *play) {
    const wpi_method *deployment = play->setup->stages[WPI_DEPLOYMENT].method;
    if (!deployment || !deployment->zone || wpi_has_own_zones(play->table.layout))
        return 0;
    wpi_rect zone = deployment->zone(play, 0).bounds;
    return zone.north - zone.south;
}

static void list_others(search *s, int32_t index) {
    const wpi_layout *layout = s->play->table.layout;
    s->other_count = 0;
    for (int32_t i = 0; i < layout->piece_count; i++) {
        const wpi_piece *piece = &layout->pieces[i];
        if (i != index && piece->status == WPI_ON_TABLE && piece->has_position)
            s->others[s->other_count++] = (wpi_point){piece->box.x, piece->box.y};
    }
}

/* Hills and woods can stand anywhere, but what blocks a unit, or is there to be fought over, stays
 * between the armies if it can. */
static bool belongs_between(const search *s) {
    return s->class_id == WPI_BLOCKING || s->class_id == WPI_OBSTACLE;
}

/* Where the piece's centre may go. `half` is its bounds about that centre. */
static wpi_rect ground_for(const search *s, const wpi_rect *half) {
    const wpi_rect *zone = &s->terms.zone.bounds;
    int32_t inset = belongs_between(s) ? s->strip * 5 / 4 : s->strip / 6;
    int32_t south = wpi_max(zone->south, inset);
    int32_t north = wpi_min(zone->north, s->play->table.layout->depth - inset);
    if (north - south < 2 * half->north) {
        south = zone->south;
        north = zone->north;
    }
    return (wpi_rect){zone->west + half->east, south + half->north, zone->east - half->east,
                      north - half->north};
}

/* The square of the distance from a spot to the nearest other piece, or to its own reflection in
 * the zone's edge. It stops looking once that is below `enough`. */
static int64_t elbow_room(const search *s, int32_t x, int32_t y, int64_t enough) {
    const wpi_rect *zone = &s->terms.zone.bounds;
    int32_t to_flank = wpi_min(x - zone->west, zone->east - x);
    int32_t to_edge = wpi_min(y - zone->south, zone->north - y);
    int64_t least = wpi_square(2 * (int64_t)wpi_min(to_flank, to_edge));
    for (int32_t i = 0; i < s->other_count && least >= enough; i++) {
        int64_t apart = wpi_square(s->others[i].x - x) + wpi_square(s->others[i].y - y);
        least = apart < least ? apart : least;
    }
    return least;
}

/* Whether the piece would lie under either army's front rank. A line is glad of a hill. */
static bool under_a_line(const search *s, int32_t south, int32_t north) {
    int32_t far = s->play->table.layout->depth - s->strip;
    return s->strip > 0 && s->class_id != WPI_HILL &&
           ((south < s->strip && north > s->strip - FRONT_RANK) ||
            (north > far && south < far + FRONT_RANK));
}

static bool in_a_zone(const search *s, int32_t x, int32_t y) {
    const wpi_placement centre = {WPI_NONE, 0, {x, y, 0, 0, 0}};
    WPI_EACH_SIDE (side) {
        wpi_placing within = {.zone = wpi_side_zone(s->play->table.layout, side, 0, 0)};
        if (wpi_fits(&s->play->table, &within, &centre))
            return true;
    }
    return false;
}

/* A number that differs from one draft to the next, so that tables do too. */
static uint32_t flavour(const wpi_layout *layout, int32_t piece) {
    uint32_t mixed = (uint32_t)piece;
    for (int32_t i = 0; i < layout->piece_count; i++)
        mixed = (mixed ^ (uint16_t)layout->pieces[i].kind) * 2654435761U + 1;
    return mixed >> 8;
}

static bool is_misplaced(const search *s, wpi_point at) {
    return s->liking != 0 && wpi_is_on_a_flank(s->play->table.layout, at) == (s->liking > 0);
}

/* Tries spots that cover the ground evenly, and keeps the one with the most room. Returns that
 * room, or -1 if none was legal. */
static int64_t roomiest_spot(search *s, uint32_t start) {
    wpi_placement trial = s->placement;
    wpi_box *box = &trial.box;
    box->facing = s->class_id == WPI_DIFFICULT && start % 4 == 0 ? 90 : 0;
    wpi_rect half = wpi_box_bounds(&(wpi_box){0, 0, box->width, box->depth, box->facing});
    wpi_rect ground = ground_for(s, &half);
    bool shuns_zones = belongs_between(s) && wpi_has_own_zones(s->play->table.layout);

    int64_t most = -1;
    for (uint32_t i = 0; i < CANDIDATES; i++) {
        wpi_point at = wpi_spot_in(&ground, start + i);
        box->x = at.x;
        box->y = at.y;
        int64_t room = elbow_room(s, box->x, box->y, most);
        if (room <= most)
            continue;
        if (is_misplaced(s, at))
            room /= MISPLACED;
        if (under_a_line(s, box->y + half.south, box->y + half.north))
            room /= 3;
        else if (shuns_zones && in_a_zone(s, box->x, box->y))
            room /= 100;
        if (room > most && wpi_fits(&s->play->table, &s->terms, &trial)) {
            most = room;
            s->placement = trial;
        }
    }
    return most;
}

static const char *reason_for(const search *s) {
    if (s->liking == 0 || is_misplaced(s, wpi_centre(&s->placement.box)))
        return "It spreads the terrain out, and keeps what it can of it from under the armies' "
               "lines.";
    return s->liking > 0 ? "Such ground suits this army more than the enemy's, so it goes where "
                           "they will fight."
                         : "Such ground suits the enemy's army more, so it goes out on a flank.";
}

static void advise_position(wpi_thinker *thinker, search *s, wpi_action *action) {
    const wpi_play *play = thinker->play;
    int32_t index = action->item - WPI_FIRST_PIECE;
    const wpi_piece *piece = &play->table.layout->pieces[index];
    s->play = play;
    s->placement = (wpi_placement){action->item, thinker->side, piece->box};
    s->class_id = play->rules->kinds[piece->kind].class_id;
    s->strip = strip_depth(play);
    int32_t taste = wpi_taste_for(play, thinker->side, piece->kind) -
                    wpi_taste_for(play, wpi_enemy(thinker->side), piece->kind);
    s->liking = (taste >= LEAST_LIKING) - (taste <= -LEAST_LIKING);
    list_others(s, index);

    int64_t room = roomiest_spot(s, flavour(play->table.layout, index));
    int64_t now = s->terms.may_pass ? elbow_room(s, piece->box.x, piece->box.y, 0) : 0;
    now /= is_misplaced(s, wpi_centre(&piece->box)) ? MISPLACED : 1;
    if (s->terms.may_pass && room <= now * 3 / 2) {
        action->form = WPI_SAYS_PASS;
        WPI_BECAUSE(thinker, "No other spot for the piece is much better.");
    } else if (room >= 0 || wpi_find_room(&play->table, &s->terms, &s->placement, play->work)) {
        wpi_place_item(action, action->item, &s->placement.box);
        WPI_BECAUSE(thinker, "%s", reason_for(s));
    } else {
        action->form = WPI_SAYS_WITHHOLD;
        WPI_BECAUSE(thinker, "There is no room for the piece.");
    }
}

void wpi_advise_piece(wpi_thinker *thinker, wpi_action *action) {
    search s;
    s.terms = thinker->question->placing(thinker->play, thinker->side);
    action->item = thinker->question->next_item(thinker->play, thinker->side, WPI_NONE);
    if (s.terms.positions) {
        advise_position(thinker, &s, action);
        return;
    }
    action->form = s.terms.may_pass ? WPI_SAYS_PASS : WPI_SAYS_PICK;
    WPI_BECAUSE(thinker, "With no positions to go by, one choice is as good as another.");
}
