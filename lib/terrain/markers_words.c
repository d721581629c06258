#include "terrain/markers_words.h"

#include "engine/words.h"

const char wpi_prize_of_first_marker[] = "placing the first marker";

static void describe(const wpi_play *play, int32_t side, wp_data *prompt) {
    const struct wpi_markers_rules *rules = &play->rules->markers;
    wpi_prompt_text(prompt,
                    "%s: place marker %d of %d, more than %s inches from any other, at least %s "
                    "from blocking terrain and at least %s from the table's edges.",
                    wpi_side_name(play, side), (int)play->table.layout->marker_count + 1,
                    (int)rules->count, wpi_inches(rules->apart).text,
                    wpi_inches(rules->from_blocking).text, wpi_inches(rules->from_edge).text);
    wpi_put_length(prompt, "apart", rules->apart);
    wpi_put_length(prompt, "from_blocking", rules->from_blocking);
}

const wpi_wording wpi_place_marker_wording = {.describe = describe};

wp_status wpi_refuse_marker(const wp_table *table, const wpi_refusal *why, wp_error *error) {
    return WPI_FAIL(error, WP_ERROR_ILLEGAL, "marker.too_near",
                    "a marker must be %s %s inches from the %s (%s), and that is %s",
                    why->obstacle < WPI_FIRST_MARKER ? "at least" : "more than",
                    wpi_inches((int32_t)why->limit).text, wpi_thing_name(table, why->obstacle),
                    wpi_thing_id(table, why->obstacle).text,
                    wpi_exact_inches((int32_t)why->measure).text);
}

void wpi_tell_marker_placed(wpi_play *play, int32_t side, int32_t marker) {
    wpi_point at = play->table.layout->markers[marker].at;
    wpi_phrase id = wpi_thing_id(&play->table, WPI_FIRST_MARKER + marker);
    wp_data *event = wpi_tell(play, "marker_placed", side, "%s put a marker (%s) at %s, %s.",
                              wpi_side_name(play, side), id.text, wpi_exact_inches(at.x).text,
                              wpi_exact_inches(at.y).text);
    wpi_put_text(event, "marker", id.text);
    wpi_put_length(event, "x", at.x);
    wpi_put_length(event, "y", at.y);
}

void wpi_tell_markers_short(wpi_play *play, int32_t placed) {
    wp_data *event =
        wpi_tell(play, "markers_short", WP_NOBODY, "There is room for only %d of the %d markers.",
                 (int)placed, (int)play->rules->markers.count);
    wpi_put_int(event, "count", placed);
}
