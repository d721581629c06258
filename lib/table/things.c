/* The ids and names of units, pieces and markers. */
#include <string.h>

#include "core/error.h"
#include "table/table.h"

int32_t wpi_id_number(const char *id) {
    int32_t number = 0;
    if (!id[0] || id[1] == '0')
        return 0;
    for (const char *digit = id + 1; *digit; digit++) {
        if (!wpi_is_digit(*digit) || number > WPI_MAX_UNIT_ID / 10)
            return 0;
        number = 10 * number + (*digit - '0');
    }
    return number;
}

static bool same_id(const char *a, const char *b) {
    while (*a && *a == *b) {
        a++;
        b++;
    }
    return *a == *b;
}

int32_t wpi_unit_with_id(const wpi_unit_list *units, const char *id) {
    int32_t number = id[0] == 'A' || id[0] == 'B' ? wpi_id_number(id) : 0;
    if (number == 0)
        return WPI_NONE;
    int32_t first = units->first[id[0] - 'A'];
    int32_t end = units->first[id[0] - 'A' + 1];

    /* Unless units were removed from the army, an id is a place in it. */
    if (number <= end - first && same_id(units->all[first + number - 1].id, id))
        return first + number - 1;
    for (int32_t u = first; u < end; u++) {
        if (same_id(units->all[u].id, id))
            return u;
    }
    return WPI_NONE;
}

wp_status wpi_find_unit(const wpi_unit_list *units, const char *name, int32_t *unit,
                        wp_error *error) {
    int32_t found = wpi_unit_with_id(units, name);
    bool by_id = found != WPI_NONE;
    for (int32_t u = 0; !by_id && u < units->first[2]; u++) {
        if (!wpi_same_word(units->all[u].name, name))
            continue;
        if (found != WPI_NONE)
            return WPI_FAIL(error, WP_ERROR_VALUE, "unit.ambiguous",
                            "more than one unit is called \"%s\"; give an id, such as %s or %s",
                            name, units->all[found].id, units->all[u].id);
        found = u;
    }
    if (found != WPI_NONE) {
        *unit = found;
        return WP_OK;
    }

    wpi_nearest nearest = wpi_nearest_to(name);
    for (int32_t u = 0; u < units->first[2]; u++)
        wpi_nearest_try(&nearest, units->all[u].name);
    return wpi_unknown_near("unit", name, nearest.found[0] ? nearest.found : NULL, error);
}

wpi_phrase wpi_thing_id(const wp_table *table, int32_t thing) {
    wpi_phrase id = {{0}};
    if (thing < WPI_FIRST_PIECE) {
        memcpy(id.text, table->units.all[thing].id, sizeof table->units.all[thing].id);
        return id;
    }
    bool is_marker = thing >= WPI_FIRST_MARKER;
    id = wpi_decimal(thing - (is_marker ? WPI_FIRST_MARKER : WPI_FIRST_PIECE) + 1, WPI_WHOLE, 0);
    memmove(id.text + 1, id.text, strlen(id.text) + 1);
    id.text[0] = is_marker ? 'M' : 'T';
    return id;
}

int32_t wpi_thing_with_id(const wp_table *table, const char *id) {
    if (id[0] != 'T' && id[0] != 'M')
        return wpi_unit_with_id(&table->units, id);
    int32_t number = wpi_id_number(id);
    if (number == 0 || number > (id[0] == 'T' ? WPI_MAX_PIECES : WPI_MAX_MARKERS))
        return WPI_NONE;
    return (id[0] == 'T' ? WPI_FIRST_PIECE : WPI_FIRST_MARKER) + number - 1;
}

const char *wpi_thing_name(const wp_table *table, int32_t thing) {
    if (thing < WPI_FIRST_PIECE)
        return table->units.all[thing].name;
    return thing < WPI_FIRST_MARKER ? wpi_thing_kind(table, thing)->name.text : "marker";
}

wpi_box wpi_thing_box(const wp_table *table, int32_t thing) {
    if (thing < WPI_FIRST_MARKER)
        return *wpi_footprint_of(table, thing);
    wpi_point at = table->layout->markers[thing - WPI_FIRST_MARKER].at;
    return (wpi_box){.x = at.x, .y = at.y};
}
