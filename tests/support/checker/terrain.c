/* docs/terrain.md: pieces and markers. */
#include "support/checker/referee.h"

/* One of the columns or rows into which `bids` cuts a length. */
static void cut(double length, double step, int n, double *from, double *to) {
    *from = n * step;
    *to = *from + 2 * step > length ? length : *from + step;
}

static void follow_square(referee *r, const wp_data *event) {
    double step = rule(r, "bids.square");
    int columns = (int)fmax(1, r->table.east / step);
    int n = (int)strtol(text_at(event, "square") + 1, NULL, 10) - 1;
    cut(r->table.east, step, n % columns, &r->square.west, &r->square.east);
    cut(r->table.north, step, n / columns, &r->square.south, &r->square.north);
}

static void follow_piece(referee *r, const wp_data *event) {
    static shape others[MOST_PIECES];
    piece *self = piece_named(r, text_at(event, "piece"));
    size_t count = 0;
    EACH_PIECE(p, r) {
        if (p != self && p->on_table && !p->is_area)
            others[count++] = p->box;
    }
    if (is(event, "type", "piece_placed") || is(event, "type", "piece_moved")) {
        *self = piece_of(r, text_at(event, "kind"));
        self->box = at(self->box, event);
        self->on_table = true;
        require(r, shape_within(&self->box, &r->table), "a piece is off the table", event);
        require(r, shape_within(&self->box, &r->square), "a piece is out of its square", event);
        require(r, clear_of(&self->box, others, count), "a piece is on another", event);
    } else if (is(event, "type", "piece_discarded")) {
        zone square = zone_from(r->square);
        require(r,
                !room_for(piece_of(r, text_at(event, "kind")).box, &square,
                          rule(r, "table.room_grid"), others, count),
                "a piece had room", event);
    } else if (is(event, "type", "piece_removed") || is(event, "type", "piece_kept")) {
        self->on_table = int_at(event, "die") > rule(r, "draft.remove_up_to");
    }
}

typedef struct {
    double apart, from_blocking, from_edge;
} spacing;

static spacing spacing_of(const referee *r) {
    return (spacing){rule(r, "markers.apart"), rule(r, "markers.from_blocking"),
                     rule(r, "markers.from_edge")};
}

static bool marker_fits(const referee *r, const spacing *least, point spot, double slack) {
    double from_edge =
        fmin(fmin(spot.x, r->table.east - spot.x), fmin(spot.y, r->table.north - spot.y));
    bool fits = from_edge + MAYBE >= least->from_edge;
    for (size_t i = 0; fits && i < r->marker_count; i++)
        fits = length_between(spot, r->markers[i]) + slack > least->apart;
    EACH_PIECE(p, r) {
        if (fits && p->on_table && p->blocking && !p->is_area)
            fits = beyond(&p->box, spot) + slack >= least->from_blocking;
    }
    return fits;
}

static void follow_marker(referee *r, const wp_data *event) {
    spacing least = spacing_of(r);
    point spot = {number_at(event, "x"), number_at(event, "y")};
    require(r, marker_fits(r, &least, spot, MAYBE), "a marker is too near to something", event);
    require(r, int_at(event, "side") != r->last_marker_side, "a marker is out of turn", event);
    require(r, (double)r->marker_count < rule(r, "markers.count"), "a marker is one too many",
            event);
    r->last_marker_side = int_at(event, "side");
    if (r->marker_count < MOST_MARKERS)
        r->markers[r->marker_count++] = spot;
}

static void follow_shortage(referee *r, const wp_data *event) {
    spacing least = spacing_of(r);
    double grid = rule(r, "table.room_grid");
    for (int column = 0; column * grid <= r->table.east; column++) {
        for (int row = 0; row * grid <= r->table.north; row++)
            require(r, !marker_fits(r, &least, (point){column * grid, row * grid}, SURELY),
                    "a marker had room", event);
    }
    r->markers_short = true;
}

void follow_terrain(referee *r, const wp_data *event) {
    if (wp_data_get(event, "piece"))
        follow_piece(r, event);
    else if (is(event, "type", "square_rolled"))
        follow_square(r, event);
    else if (is(event, "type", "marker_placed"))
        follow_marker(r, event);
    else if (is(event, "type", "markers_short"))
        follow_shortage(r, event);
}
