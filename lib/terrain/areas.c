/* Terrain by `areas` (Age of Magic): one side names the ground in all eight. */
#include "terrain/areas.h"

#include "engine/roll_off.h"
#include "terrain/areas_words.h"

/* 1. The referee may fix some areas, and limit how many have each kind. */

int32_t wpi_areas_left(const wpi_play *play, int32_t kind) {
    const wpi_layout *layout = play->table.layout;
    int32_t left = layout->most[kind];
    for (int32_t area = 0; area < WPI_AREAS; area++)
        left -= layout->areas[area].kind == kind;
    return left;
}

static wp_status check(const wpi_play *play, wp_error *error) {
    int32_t total = 0;
    wp_status status = WP_OK;
    for (int32_t choice = 0; choice <= play->rules->kind_count; choice++) {
        int32_t kind = wpi_kind_chosen(choice);
        int32_t left = wpi_areas_left(play, kind);
        total += play->table.layout->most[kind];
        if (left < 0)
            status = wpi_refuse_fixed_areas(play, kind, -left, error);
    }
    return total < WPI_AREAS ? wpi_refuse_unfilled_areas(total, error) : status;
}

/* 2. The leader, or a roll-off's winner... */

static wpi_flow find_the_chooser(wpi_play *play) {
    wpi_areas_state *own = wpi_method_state(play, WPI_TERRAIN);
    own->chosen = wpi_leader_or_roll_off(play, wpi_prize_of_terrain, &own->chooser);
    return own->chosen ? WPI_NEXT : WPI_STOP;
}

/* 3. ...picks a kind for every other area, within those limits. */

static int32_t next_area(const wpi_play *play, int32_t side, int32_t after) {
    (void)play, (void)side;
    return wpi_next_below(after, WPI_AREAS);
}

static int32_t fixed_choice(const wpi_play *play, int32_t side, int32_t area) {
    int32_t kind = play->table.layout->areas[area].kind;
    (void)side;
    if (kind == WPI_NO_KIND)
        return WPI_NONE;
    return kind == WPI_OPEN ? 0 : kind + 1;
}

static int32_t next_kind(const wpi_play *play, int32_t side, int32_t area, int32_t after) {
    int32_t fixed = fixed_choice(play, side, area);
    if (fixed == WPI_NONE)
        return wpi_next_below(after, play->rules->kind_count + 1);
    return after < fixed ? fixed : WPI_NONE;
}

static wp_status check_allowed(const wpi_play *play, int32_t side, int32_t area, int32_t choice,
                               wp_error *error) {
    int32_t kind = wpi_kind_chosen(choice);
    (void)side, (void)area;
    return play->table.layout->most[kind] > 0 ? WP_OK : wpi_refuse_kind(play, kind, error);
}

static wp_status check_limits(const wpi_play *play, const wpi_action *action, wp_error *error) {
    int32_t used[WPI_OPEN + 1] = {0};
    for (int32_t area = 0; area < WPI_AREAS; area++) {
        int32_t kind = wpi_kind_chosen(action->values[area]);
        if (++used[kind] > play->table.layout->most[kind])
            return wpi_refuse_too_many_areas(play, kind, error);
    }
    return WP_OK;
}

static void name_areas(wpi_play *play, const wpi_action *action) {
    for (int32_t area = 0; area < WPI_AREAS; area++) {
        play->table.layout->areas[area].kind = wpi_kind_chosen(action->values[area]);
        WPI_TELL(wpi_tell_area_terrain, play, action->side, area);
    }
}

const wpi_question wpi_choose_areas = {.name = "choose_areas",
                                       .shape = WPI_ASSIGN,
                                       .wording = &wpi_choose_areas_wording,
                                       .next_item = next_area,
                                       .next_choice = next_kind,
                                       .check_choice = check_allowed,
                                       .default_choice = fixed_choice,
                                       .check = check_limits,
                                       .apply = name_areas};

static wpi_flow ask_the_chooser(wpi_play *play) {
    const wpi_areas_state *own = wpi_method_state(play, WPI_TERRAIN);
    wpi_ask(play, own->chooser, &wpi_choose_areas);
    return WPI_NEXT;
}

static const wpi_step steps[] = {find_the_chooser, ask_the_chooser, NULL};

const wpi_method wpi_areas_method = {.name = "areas",
                                     .steps = steps,
                                     .about = wpi_about_areas,
                                     .state_size = sizeof(wpi_areas_state),
                                     .check = check,
                                     .view = wpi_view_areas};
