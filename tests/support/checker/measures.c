/* docs/measuring.md */
#include "support/checker/referee.h"

size_t all_in_the_way(referee *r, const unit *self, int side, shape *found) {
    size_t count = 0;
    EACH_PIECE(p, r) {
        if (p->on_table && p->blocking && !p->is_area)
            found[count++] = p->box;
    }
    EACH_UNIT(u, r) {
        if (u != self && u->on_table && (side < 0 || u->side == side))
            found[count++] = u->box;
    }
    return count;
}

bool may_stand(referee *r, const unit *u, shape box, double slack) {
    static shape others[MOST_SHAPES];
    box = grown(box, -slack);
    return shape_within(&box, &r->table) &&
           clear_of(&box, others, all_in_the_way(r, u, -1, others));
}

bool is_off_face(const shape *box, point p, face f, double slack) {
    point own = seen_from(box, p);
    double ahead = fabs(own.y) - box->depth / 2;
    double aside = fabs(own.x) - box->width / 2;
    if (f == FRONT || f == REAR)
        return (own.y > 0) == (f == FRONT) && ahead + slack >= aside;
    return (own.x > 0) == (f == RIGHT) && aside + slack >= ahead;
}

/* Its corners, the middles of its edges, and as the ninth its centre. */
static point landmark(const shape *box, int n) {
    int place = (n + 5) % 9;
    int row = place / 3;
    return point_of(box, place % 3 - 1, row - 1);
}

bool is_in_front(const unit *u, const unit *other, double slack) {
    for (int n = 0; n < 8; n++) {
        if (is_off_face(&u->box, landmark(&other->box, n), FRONT, slack))
            return true;
    }
    return false;
}

static bool holds(const piece *p, point spot, double slack) {
    return p->on_table && beyond(&p->box, spot) <= slack;
}

bool is_on_hill(const referee *r, point spot, double slack) {
    EACH_PIECE(p, r) {
        if (p->hill && holds(p, spot, slack))
            return true;
    }
    return false;
}

bool is_in_difficult(const referee *r, point spot, bool hiding, double slack) {
    EACH_PIECE(p, r) {
        if (p->difficult && p->hides == hiding && holds(p, spot, slack))
            return true;
    }
    return false;
}

static size_t all_that_hide(referee *r, const unit *u, const unit *other, double slack,
                            shape *found) {
    point ends[2] = {centre_of(&u->box), centre_of(&other->box)};
    size_t count = 0;
    EACH_PIECE(p, r) {
        if (p->on_table && p->hides && !p->is_area && !holds(p, ends[0], slack) &&
            !holds(p, ends[1], slack))
            found[count++] = grown(p->box, -slack);
    }
    if (is_on_hill(r, ends[0], slack) || is_on_hill(r, ends[1], slack))
        return count;
    EACH_UNIT(third, r) {
        if (third->on_table && third != u && third != other)
            found[count++] = grown(third->box, -slack);
    }
    return count;
}

bool is_in_sight(referee *r, const unit *u, const unit *other, double slack) {
    static shape screens[MOST_SHAPES];
    size_t count = all_that_hide(r, u, other, slack, screens);
    point eye = point_of(&u->box, 0, 1);
    for (int n = 0; n < 9; n++) {
        point seen = landmark(&other->box, n);
        size_t clear = 0;
        while (clear < count && length_inside(screens[clear], eye, seen) == 0)
            clear++;
        if (clear == count)
            return true;
    }
    return false;
}

typedef struct {
    double difficult;
    int obstacles;
} going;

static int by_entry(const void *a, const void *b) {
    double later = ((const stretch *)a)->enters - ((const stretch *)b)->enters;
    return (later > 0) - (later < 0);
}

/* Where they overlap, they count once. */
static double length_of_all(stretch *stretches, size_t count) {
    double total = 0;
    double reached = 0;
    qsort(stretches, count, sizeof *stretches, by_entry);
    for (const stretch *s = stretches; s < stretches + count; s++) {
        total += fmax(s->leaves - fmax(s->enters, reached), 0);
        reached = fmax(reached, s->leaves);
    }
    return total;
}

/* The most that it may be, or the least that it surely is. */
static going going_between(const referee *r, const unit *u, point from, point to, double slack) {
    static stretch difficult[AREAS + MOST_PIECES];
    size_t count = 0;
    going found = {0};
    if (has_trait(u, "fly") || has_trait(u, "pathfinder"))
        return found;
    EACH_PIECE(p, r) {
        if (p->on_table && p->difficult)
            difficult[count++] = stretch_inside(grown(p->box, slack), from, to);
        else if (p->on_table && p->obstacle && !p->is_area && !holds(p, to, -slack))
            found.obstacles += length_inside(grown(p->box, slack), from, to) > 0;
    }
    found.difficult = length_of_all(difficult, count);
    return found;
}

double ground_cost(const referee *r, const unit *u, point from, point to, double slack) {
    going found = going_between(r, u, from, to, slack);
    if (found.difficult == 0 && found.obstacles == 0)
        return 0;
    return share(r, "rounds.difficult_cost", found.difficult) - found.difficult +
           found.obstacles * share(r, "rounds.obstacle_cost", value_of(u, "movement"));
}

bool is_hindered(const referee *r, const unit *u, point from, point to, double slack) {
    going found = going_between(r, u, from, to, slack);
    return found.difficult > 0 || found.obstacles > 0;
}
