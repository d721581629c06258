/* Placing the markers. Every rule here is ours, with measures from Kings of War tournaments. */
#include "terrain/markers.h"

#include "engine/roll_off.h"
#include "engine/units.h"
#include "table/measure.h"
#include "terrain/markers_words.h"

/* 1. A marker keeps its distance from the table's edges, the other markers and blocking pieces. */

wpi_rect wpi_marker_ground(const wpi_play *play) {
    const wpi_layout *layout = play->table.layout;
    int32_t gap = play->rules->markers.from_edge;
    return (wpi_rect){gap, gap, layout->width - gap, layout->depth - gap};
}

typedef struct {
    const wp_table *table;
    int32_t apart, from_blocking;
} spacing;

static spacing spacing_of(const wpi_play *play) {
    return (spacing){&play->table, play->rules->markers.apart, play->rules->markers.from_blocking};
}

static int32_t distance_to(const spacing *rule, int32_t thing, wpi_point at) {
    wpi_box box = wpi_thing_box(rule->table, thing);
    return wpi_distance_to_point(&box, at);
}

static bool is_too_near(const spacing *rule, int32_t thing, wpi_point at) {
    if (thing < WPI_FIRST_MARKER)
        return distance_to(rule, thing, at) < rule->from_blocking;
    wpi_point other = rule->table->layout->markers[thing - WPI_FIRST_MARKER].at;
    return wpi_square_between(other, at) <= wpi_square(rule->apart);
}

/* The first thing that a point is too near, or WPI_NONE. */
static int32_t in_the_way(const spacing *rule, wpi_point at) {
    const wpi_layout *layout = rule->table->layout;
    for (int32_t i = 0; i < layout->marker_count; i++) {
        if (layout->markers[i].present && is_too_near(rule, WPI_FIRST_MARKER + i, at))
            return WPI_FIRST_MARKER + i;
    }
    int32_t gap = rule->from_blocking;
    wpi_rect around = {at.x - gap, at.y - gap, at.x + gap, at.y + gap};
    wpi_nearby nearby = wpi_things_near(rule->table, around, WPI_NEAR_PIECES);
    for (int32_t thing; (thing = wpi_next_nearby(&nearby)) != WPI_NONE;) {
        int32_t kind = layout->pieces[thing - WPI_FIRST_PIECE].kind;
        if (rule->table->kinds[kind].class_id == WPI_BLOCKING && is_too_near(rule, thing, at))
            return thing;
    }
    return WPI_NONE;
}

bool wpi_marker_fits(const wpi_play *play, wpi_point at) {
    spacing rule = spacing_of(play);
    return in_the_way(&rule, at) == WPI_NONE;
}

static wp_status check_spacing(const wpi_play *play, const spacing *rule, const wpi_action *action,
                               wp_error *error) {
    wpi_point at = {action->x, action->y};
    int32_t thing = in_the_way(rule, at);
    if (thing == WPI_NONE)
        return WP_OK;
    wpi_refusal why = {thing, WPI_INCH, distance_to(rule, thing, at),
                       thing < WPI_FIRST_MARKER ? rule->from_blocking : rule->apart};
    wpi_note_refusal(play->refusal, why);
    return wpi_refuse_marker(rule->table, &why, error);
}

static wp_status check_marker(const wpi_play *play, const wpi_action *action, wp_error *error) {
    spacing rule = spacing_of(play);
    return check_spacing(play, &rule, action, error);
}

static wp_status check_marker_in_view(const wpi_play *play, const wp_data *prompt,
                                      const wp_data *item, const wpi_action *action,
                                      wp_error *error) {
    spacing rule = {&play->table, wpi_child_length(prompt, "apart"),
                    wpi_child_length(prompt, "from_blocking")};
    (void)item;
    return check_spacing(play, &rule, action, error);
}

/* 2. There is room for one if some point of the table's grid will do. */

/* What a thing rules out of a row is one stretch, so most of it can be skipped. */
static bool room_in_row(const wpi_play *play, int32_t east, wpi_point *at) {
    spacing rule = spacing_of(play);
    int32_t grid = play->rules->table.room_grid;
    for (; at->x <= east; at->x += grid) {
        int32_t thing = in_the_way(&rule, *at);
        if (play->work)
            *play->work += (uint64_t)play->table.layout->marker_count + 1;
        if (thing == WPI_NONE)
            return true;
        for (int32_t skip = grid;
             at->x + skip <= east && is_too_near(&rule, thing, (wpi_point){at->x + skip, at->y});
             skip *= 2)
            at->x += skip;
    }
    return false;
}

bool wpi_find_marker_room(const wpi_play *play, wpi_point *at) {
    wpi_rect ground = wpi_marker_ground(play);
    int32_t grid = play->rules->table.room_grid;
    int32_t first = (play->rules->markers.from_edge + grid - 1) / grid * grid;
    for (at->y = first; at->y <= ground.north; at->y += grid) {
        at->x = first;
        if (room_in_row(play, ground.east, at))
            return true;
    }
    return false;
}

/* 3. From a roll-off, the sides place them in turn. When none fits, there are fewer. */

static int32_t next_marker(const wpi_play *play, int32_t side, int32_t after) {
    int32_t item = WPI_FIRST_MARKER + play->table.layout->marker_count;
    (void)side;
    return after < item ? item : WPI_NONE;
}

static wpi_placing away_from_edges(const wpi_play *play, int32_t side) {
    wpi_placing terms = wpi_placing_in(play, side, (wpi_zone){.bounds = wpi_marker_ground(play)});
    terms.facing = 0;
    terms.avoid = 0;
    return terms;
}

static void put_marker(wpi_play *play, const wpi_action *action) {
    int32_t marker = wpi_table_add_marker(&play->table, (wpi_point){action->x, action->y});
    WPI_TELL(wpi_tell_marker_placed, play, action->side, marker);
}

const wpi_question wpi_place_marker = {.name = "place_marker",
                                       .shape = WPI_PLACE,
                                       .wording = &wpi_place_marker_wording,
                                       .next_item = next_marker,
                                       .placing = away_from_edges,
                                       .check_move = check_marker,
                                       .check_move_in_view = check_marker_in_view,
                                       .apply = put_marker};

static wpi_flow roll_to_place_first(wpi_play *play) {
    wpi_markers_state *own = wpi_stage_state(play, WPI_TERRAIN);
    if (own->begun || !wpi_needs_markers(play->setup->scenario) ||
        play->table.layout->marker_count > 0)
        return WPI_DONE;
    own->begun = true;
    bool rolled = wpi_roll_off(play, wpi_prize_of_first_marker, WP_NOBODY, 0, &own->next);
    return rolled ? WPI_NEXT : WPI_STOP;
}

static wpi_flow place_in_turn(wpi_play *play) {
    wpi_markers_state *own = wpi_stage_state(play, WPI_TERRAIN);
    int32_t placed = play->table.layout->marker_count;
    wpi_point room;
    if (placed >= play->rules->markers.count)
        return WPI_NEXT;
    if (!wpi_find_marker_room(play, &room)) {
        WPI_TELL(wpi_tell_markers_short, play, placed);
        return WPI_NEXT;
    }
    wpi_ask(play, own->next, &wpi_place_marker);
    own->next = wpi_enemy(own->next);
    return WPI_AGAIN;
}

static const wpi_step steps[] = {roll_to_place_first, place_in_turn, NULL};

const wpi_method wpi_markers_method = {.name = "markers", .steps = steps};
