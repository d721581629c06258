#include "engine/units.h"

#include "engine/stage.h"
#include "engine/words.h"

wpi_placing wpi_placing_in(const wpi_play *play, int32_t side, wpi_zone zone) {
    return (wpi_placing){.zone = zone,
                         .facing = wpi_forward(play->table.layout, side),
                         .grid = play->rules->table.room_grid,
                         .avoid = WPI_UNITS_AVOID,
                         .positions = wpi_has_positions(play)};
}

wpi_placing wpi_placing_anywhere(const wpi_play *play, int32_t side) {
    return wpi_placing_in(play, side, (wpi_zone){.bounds = wpi_table_rect(play->table.layout)});
}

wpi_placing wpi_placing_anywhere_or_pass(const wpi_play *play, int32_t side) {
    wpi_placing terms = wpi_placing_anywhere(play, side);
    terms.may_pass = true;
    return terms;
}

void wpi_set_status(wpi_play *play, int32_t u, wpi_unit_status status) {
    int32_t *counts = play->state->sides[wpi_side_of(play, u)].counts;
    counts[play->state->units[u].status]--;
    counts[status]++;
    play->state->units[u].status = (int32_t)status;
}

/* Gives a unit its new status, and its place in the order. True if it was on the table already. */
static bool settle(wpi_play *play, int32_t u, wpi_unit_status status, int32_t area) {
    wpi_unit_state *unit = &play->state->units[u];
    bool moved = unit->status == WPI_PLACED;
    if (unit->sequence == 0 && status != WPI_HELD)
        unit->sequence = ++play->state->placed_count;
    unit->moves += moved;
    unit->area = area;
    unit->queue = 0;
    wpi_set_status(play, u, status);
    return moved;
}

static bool settle_off_the_table(wpi_play *play, int32_t u, wpi_unit_status status, int32_t area) {
    play->state->units[u].has_position = false;
    wpi_table_lift_unit(&play->table, u, 0, 0, 0);
    return settle(play, u, status, area);
}

void wpi_put_unit(wpi_play *play, int32_t u, int32_t x, int32_t y, int32_t facing) {
    settle(play, u, WPI_PLACED, wpi_area_holding(play->table.layout, (wpi_point){x, y}));
    play->state->units[u].has_position = true;
    wpi_table_put_unit(&play->table, u, x, y, facing);
}

void wpi_destroy_unit(wpi_play *play, int32_t u) {
    wpi_box last = *wpi_unit_box(play, u);
    wpi_set_status(play, u, WPI_DESTROYED);
    wpi_table_lift_unit(&play->table, u, last.x, last.y, last.facing);
    for (wpi_stage_id id = 0; id < WPI_STAGES; id++) {
        if (play->setup->stages[id].stage->unit_destroyed)
            play->setup->stages[id].stage->unit_destroyed(play, u);
    }
}

/* `where` goes straight after the unit's name. */
static wp_data *tell_placed(wpi_play *play, int32_t u, bool moved, const char *where) {
    int32_t side = wpi_side_of(play, u);
    wp_data *event = wpi_tell(play, moved ? "unit_moved" : "unit_placed", side, "%s %s %s%s.",
                              wpi_side_name(play, side), moved ? "moved" : "placed",
                              wpi_unit_label(play, u), where);
    wpi_put_text(event, "unit", wpi_unit_id(play, u));
    wpi_put_area(event, play->state->units[u].area);
    return event;
}

void wpi_place_at(wpi_play *play, int32_t u, int32_t x, int32_t y, int32_t facing) {
    bool moved = play->state->units[u].status == WPI_PLACED;
    wpi_put_unit(play, u, x, y, facing);
    if (!play->events)
        return;
    char where[96];
    wpi_format(where, sizeof where, " %s %s, %s, facing %s", moved ? "to" : "at",
               wpi_exact_inches(x).text, wpi_exact_inches(y).text, wpi_compass(facing).text);
    wpi_put_position(tell_placed(play, u, moved, where), wpi_unit_box(play, u));
}

void wpi_place_in_area(wpi_play *play, int32_t u, int32_t area) {
    bool moved = settle_off_the_table(play, u, WPI_PLACED, area);
    if (!play->events)
        return;
    char where[64] = "";
    if (area != WPI_NONE)
        wpi_format(where, sizeof where, " %s %s %s", moved ? "to" : "in",
                   area / WPI_SIDE_AREAS == wpi_side_of(play, u) ? "their" : "the enemy's",
                   wpi_area_names[area % WPI_SIDE_AREAS]);
    tell_placed(play, u, moved, where);
}

void wpi_place_on_edge(wpi_play *play, int32_t u, int32_t x, int32_t queue) {
    int32_t side = wpi_side_of(play, u);
    settle_off_the_table(play, u, WPI_PLACEHOLDER, side * WPI_SIDE_AREAS + WPI_RESERVE);
    if (x == WPI_NONE) {
        tell_placed(play, u, false, " on their edge");
        return;
    }
    play->state->units[u].queue = queue;
    play->state->units[u].has_position = true;
    wpi_table_lift_unit(&play->table, u, x, 0, wpi_forward(play->table.layout, side));
    if (!play->events)
        return;

    char where[96];
    wpi_format(where, sizeof where, " on their edge at x %s, number %d in the queue there",
               wpi_exact_inches(x).text, (int)queue);
    wp_data *event = tell_placed(play, u, false, where);
    wpi_put_length(event, "x", x);
    wpi_put_int(event, "queue", queue);
}

static void hold(wpi_play *play, int32_t u) {
    int32_t side = wpi_side_of(play, u);
    settle_off_the_table(play, u, WPI_HELD, WPI_NONE);
    wp_data *event =
        wpi_tell(play, "unit_held", side, "There is no room for %s, so it is held off the table.",
                 wpi_unit_label(play, u));
    wpi_put_text(event, "unit", wpi_unit_id(play, u));
}

void wpi_place_unit(wpi_play *play, const wpi_action *action) {
    if (action->form == WPI_SAYS_WITHHOLD)
        hold(play, action->item);
    else if (action->form == WPI_SAYS_PLACE)
        wpi_place_at(play, action->item, action->x, action->y, action->facing);
    else
        wpi_place_in_area(play, action->item, WPI_NONE);
}
