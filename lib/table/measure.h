/* Measuring. None of it holds a rule of play or allocates, and all of it is in whole numbers.
 *
 * A wpi_placement is a unit where it stands, or where it might: the unit that it names is never in
 * the way, wherever that really is. core/geometry.h has bearings, turns and square roots. */
#ifndef WPI_TABLE_MEASURE_H
#define WPI_TABLE_MEASURE_H

#include "table/placing.h"

static inline wpi_placement wpi_standing(const wp_table *table, int32_t u) {
    return (wpi_placement){u, table->units.all[u].side, table->positions[u].box};
}

/* Distances are the least between two shapes, in ticks rounded down, so 0 if they touch. */
int32_t wpi_distance(const wpi_box *a, const wpi_box *b);
int32_t wpi_distance_to_point(const wpi_box *box, wpi_point point);
int32_t wpi_distance_between(wpi_point a, wpi_point b);
/* Whether the distance is at most `reach`. These are quicker than measuring it. */
bool wpi_within(const wpi_box *a, const wpi_box *b, int32_t reach);
bool wpi_point_within(const wpi_box *box, wpi_point point, int32_t reach);
/* Whether the point is inside the box or on its edge. */
bool wpi_box_holds(const wpi_box *box, wpi_point point);

/* Clockwise, so a face looks towards the unit's facing + 90 * face. */
typedef enum { WPI_FRONT_FACE, WPI_RIGHT_FACE, WPI_REAR_FACE, WPI_LEFT_FACE, WPI_FACES } wpi_face;
extern const char *const wpi_face_names[WPI_FACES];

/* Lines at 45 degrees from a box's corners divide its faces. On a line is front or rear. */
wpi_face wpi_face_at(const wpi_box *box, wpi_point point);
/* The face of `target` that holds the middle of the front edge of `unit`. */
wpi_face wpi_face_stood_off(const wpi_box *unit, const wpi_box *target);
/* Whether a corner of `other`, or the middle of one of its edges, is in the front of `unit`. */
bool wpi_in_front(const wpi_box *unit, const wpi_box *other);

/* Whether a line from the middle of the front edge of `unit` reaches a corner, an edge's middle or
 * the centre of `other` through nothing that hides. It does not ask whether that is in front. */
bool wpi_in_sight(const wp_table *table, const wpi_placement *unit, const wpi_placement *other);
/* WPI_NONE if it is in sight, else the nearest thing that hides its centre. */
int32_t wpi_hidden_by(const wp_table *table, const wpi_placement *unit, const wpi_placement *other);

typedef struct {
    int32_t thing;    /* the last piece placed that holds the point, or WPI_NONE */
    int32_t kind;     /* that piece's, else the one that the area was given, else WPI_OPEN */
    unsigned classes; /* 1 << class for that area and all such pieces, as of a wood on a hill */
} wpi_ground;

wpi_ground wpi_ground_at(const wp_table *table, wpi_point point);

static inline bool wpi_on_hill(const wp_table *table, wpi_point point) {
    return (wpi_ground_at(table, point).classes >> WPI_HILL & 1) != 0;
}

/* The ground under a straight line. Where pieces of one class overlap, it is counted once. */
typedef struct {
    int32_t length;              /* rounded up, so it is within a reach only if the line is */
    int32_t within[WPI_CLASSES]; /* ticks of it in pieces and areas of each class */
    int32_t obstacles;           /* pieces of that class that it passes through and ends clear of */
} wpi_crossing;

wpi_crossing wpi_ground_crossed(const wp_table *table, wpi_point from, wpi_point to);

/* What a slide can meet: 1 << class for pieces, and these. */
enum {
    WPI_MEETS_BLOCKING = 1 << WPI_BLOCKING,
    WPI_MEETS_OBSTACLES = 1 << WPI_OBSTACLE,
    WPI_MEETS_PIECES = (1 << WPI_CLASSES) - 1,
    WPI_MEETS_FRIENDS = 1 << WPI_CLASSES,
    WPI_MEETS_ENEMIES = 2 << WPI_CLASSES
};

/* A footprint that slides in a straight line without turning. With no size, it is a line. */
typedef struct {
    wpi_placement from;
    wpi_point to;
    unsigned meets;
    int32_t except; /* one more thing that it does not meet, or WPI_NONE */
} wpi_slide;

/* Something that it meets, as wpi_things_near() comes to it, or WPI_NONE. */
int32_t wpi_any_met(const wp_table *table, const wpi_slide *slide);

static inline bool wpi_slide_is_clear(const wp_table *table, const wpi_slide *slide) {
    return wpi_any_met(table, slide) == WPI_NONE;
}

/* The first thing that it meets, or WPI_NONE. `distance` is how far it gets. */
int32_t wpi_first_met(const wp_table *table, const wpi_slide *slide, int32_t *distance);

/* Moves a unit to where its front is flush against a face of `target`: centred, or else at the
 * nearest place along the face that is on the table, clear of units and blocking pieces, and still
 * touches for half an inch or along all of the shorter edge. Of two as near, it takes the one
 * towards where the unit is now. False, with the unit unmoved, if there is none. */
bool wpi_find_contact(const wp_table *table, wpi_placement *unit, const wpi_box *target,
                      wpi_face face);

#endif
