/* Boxes and lines as GEOS has them, in ticks. They share no code with the library. */
#ifndef TESTS_TABLE_GEOS_SHAPES_H
#define TESTS_TABLE_GEOS_SHAPES_H

#include <geos_c.h>
#include <math.h>

#include "core/geometry.h"

typedef struct {
    double x, y;
} spot;

/* `right` and `ahead` are -1 to 1, from one edge to the other. */
static inline spot spot_on(const wpi_box *box, double right, double ahead) {
    double angle = box->facing * acos(-1) / 180;
    double sine = box->facing % 90 ? sin(angle) : round(sin(angle));
    double cosine = box->facing % 90 ? cos(angle) : round(cos(angle));
    right *= box->width / 2.0;
    ahead *= box->depth / 2.0;
    return (spot){box->x + right * cosine + ahead * sine, box->y - right * sine + ahead * cosine};
}

static inline GEOSCoordSequence *sequence_of(const spot *spots, unsigned count) {
    GEOSCoordSequence *sequence = GEOSCoordSeq_create(count, 2);
    for (unsigned i = 0; i < count; i++)
        GEOSCoordSeq_setXY(sequence, i, spots[i].x, spots[i].y);
    return sequence;
}

static inline GEOSGeometry *geos_line(spot from, spot to) {
    return GEOSGeom_createLineString(sequence_of((const spot[]){from, to}, 2));
}

static inline GEOSGeometry *geos_box(const wpi_box *box) {
    const spot ring[] = {spot_on(box, -1, -1), spot_on(box, 1, -1), spot_on(box, 1, 1),
                         spot_on(box, -1, 1), spot_on(box, -1, -1)};
    return GEOSGeom_createPolygon(GEOSGeom_createLinearRing(sequence_of(ring, 5)), NULL, 0);
}

static inline bool insides_meet(const GEOSGeometry *a, const GEOSGeometry *b) {
    return GEOSRelatePattern(a, b, "T********") == 1;
}

#endif
