#include "terrain/areas_words.h"

#include "engine/words.h"
#include "terrain/areas.h"

const char wpi_about_areas[] =
    "The side with the advantage names the ground in all eight areas, as in Age of Magic.";
const char wpi_prize_of_terrain[] = "the choice of terrain";

wp_status wpi_refuse_fixed_areas(const wpi_play *play, int32_t kind, int32_t excess,
                                 wp_error *error) {
    int most = play->table.layout->most[kind];
    return wpi_under(WPI_FAIL(error, WP_ERROR_ILLEGAL, "areas.limits",
                              "%s is allowed in %d area%s, but fixed in %d",
                              wpi_kind_name(play->rules, kind), most, wpi_plural(most),
                              (int)(most + excess)),
                     error, "field.allowed");
}

wp_status wpi_refuse_unfilled_areas(int32_t filled, wp_error *error) {
    return wpi_under(WPI_FAIL(error, WP_ERROR_ILLEGAL, "areas.limits",
                              "the kinds allowed can fill only %d of the %d areas", (int)filled,
                              WPI_AREAS),
                     error, "field.allowed");
}

wp_status wpi_refuse_kind(const wpi_play *play, int32_t kind, wp_error *error) {
    return WPI_FAIL(error, WP_ERROR_ILLEGAL, "areas.forbidden", "the referee does not allow %s",
                    wpi_kind_name(play->rules, kind));
}

wp_status wpi_refuse_too_many_areas(const wpi_play *play, int32_t kind, wp_error *error) {
    int most = play->table.layout->most[kind];
    return WPI_FAIL(error, WP_ERROR_ILLEGAL, "areas.too_many",
                    "the referee allows %s in at most %d area%s", wpi_kind_name(play->rules, kind),
                    most, wpi_plural(most));
}

static void describe(const wpi_play *play, int32_t side, wp_data *prompt) {
    wpi_prompt_text(prompt, "%s: choose the terrain of all eight areas.",
                    wpi_side_name(play, side));
}

/* "A.left". */
static wpi_phrase area_id(const wpi_play *play, int32_t side, int32_t area) {
    wpi_phrase id;
    (void)play, (void)side;
    wpi_format(id.text, sizeof id.text, "%c.%s", 'A' + (int)area / WPI_SIDE_AREAS,
               wpi_area_names[area % WPI_SIDE_AREAS]);
    return id;
}

static void describe_area(const wpi_play *play, int32_t side, int32_t area, wp_data *object) {
    (void)play;
    wpi_label(object, "%s %s", area / WPI_SIDE_AREAS == side ? "Your" : "The enemy's",
              wpi_area_names[area % WPI_SIDE_AREAS]);
}

static wpi_phrase kind_id(const wpi_play *play, int32_t side, int32_t area, int32_t choice) {
    (void)side, (void)area;
    return wpi_phrase_of(wpi_kind_name(play->rules, wpi_kind_chosen(choice)));
}

static void describe_kind(const wpi_play *play, int32_t side, int32_t area, int32_t choice,
                          wp_data *object) {
    const char *name = wpi_kind_name(play->rules, wpi_kind_chosen(choice));
    int most = play->table.layout->most[wpi_kind_chosen(choice)];
    (void)side;
    if (wpi_area_is_fixed(play, area))
        wpi_label(object, "%s (fixed by the referee)", name);
    else if (most > 0 && most < WPI_AREAS)
        wpi_label(object, "%s (at most %d)", name, most);
    else
        wpi_label(object, "%s", name);
}

const wpi_wording wpi_choose_areas_wording = {.describe = describe,
                                              .choice_id = kind_id,
                                              .describe_choice = describe_kind,
                                              .item_id = area_id,
                                              .describe_item = describe_area};

void wpi_tell_area_terrain(wpi_play *play, int32_t side, int32_t area) {
    const wpi_layout *layout = play->table.layout;
    const char *kind = wpi_kind_name(play->rules, layout->areas[area].kind);
    bool blocked = wpi_retreat_blocked(layout, play->rules, area);
    wp_data *event =
        wpi_tell(play, "area_terrain", side, "The %s of %s is %s%s.",
                 wpi_area_names[area % WPI_SIDE_AREAS], wpi_side_name(play, area / WPI_SIDE_AREAS),
                 kind, blocked ? ", and retreat from it is blocked" : "");
    wpi_put_area(event, area);
    wpi_put_text(event, "kind", kind);
    wpi_put_flag(event, "retreat_blocked", blocked);
}

void wpi_view_areas(const wpi_play *play, int32_t viewer, wp_data *object) {
    const wpi_areas_state *own = wpi_method_state(play, WPI_TERRAIN);
    (void)viewer;
    wpi_put_side(object, "chooser", own->chosen ? own->chooser : WP_NOBODY);
}
