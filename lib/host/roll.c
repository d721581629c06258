#include "host/roll.h"

#include <stdlib.h>

#include "core/data_expect.h"
#include "dice/notation.h"
#include "engine/words.h"
#include "host/state.h"

static const wp_data *wanted(const wpi_play *play) {
    return wpi_child(wpi_host_of(play)->roll, "step");
}

static const char *text_or(const wp_data *step, const char *key, const char *otherwise) {
    const char *text = wp_data_text(step, key);
    return text ? text : otherwise;
}

static const char *what_for(const wp_data *step) {
    return text_or(step, "for", text_or(step, "name", "the host"));
}

static int32_t unit_of(const wpi_play *play, const wp_data *step) {
    int32_t u = WPI_NONE;
    wpi_expect_unit(play, step, "unit", &u, NULL);
    return u;
}

static void describe(const wpi_play *play, const void *step, wp_data *roll) {
    const wp_data *outcomes = wpi_child(step, "outcomes");
    wpi_roll_is_for(play, roll, unit_of(play, step), "%s", what_for(step));
    wpi_put_text(roll, "name", wp_data_text(step, "name"));
    if (wpi_child_flag(step, "summed"))
        wpi_roll_is_summed(roll);
    for (size_t i = 0; i < wp_data_count(outcomes, NULL); i++) {
        const wp_data *outcome = wp_data_at(outcomes, i);
        const char *effect = wp_data_text(outcome, "effect");
        wpi_roll_outcome(roll, wpi_child_int(outcome, "from", 1),
                         wpi_child_int(outcome, "to", INT32_MAX), effect, "%s",
                         text_or(outcome, "label", effect));
    }
}

static bool draw(wpi_play *play, const wpi_notation *notation, int32_t *faces) {
    static const wpi_purpose purpose = {"host", describe};
    int32_t side = wpi_child_int(wanted(play), "side", 0);
    for (const wpi_dice_term *term = notation->terms; term < notation->terms + notation->term_count;
         term++) {
        for (int32_t left = term->count; left > 0; left -= WPI_MOST_VALUES) {
            int32_t count = wpi_min(left, WPI_MOST_VALUES);
            if (!wpi_roll(play, side, term->sides, count, faces, &purpose, wanted(play)))
                return false;
            faces += count;
        }
    }
    return true;
}

static void tell_roll(wpi_play *play, const wpi_notation *notation, const int32_t *faces) {
    const wp_data *step = wanted(play);
    int32_t side = wpi_child_int(step, "side", 0);
    int32_t u = unit_of(play, step);
    long long total = wpi_notation_put_roll(NULL, notation, faces);
    char sum[48] = "";
    if (notation->dice != 1 || total != faces[0])
        wpi_format(sum, sizeof sum, ", which makes %lld", total);
    wp_data *event = wpi_tell(play, "roll", side, "%s rolled %s for %s, and got %s%s.",
                              u == WPI_NONE ? wpi_side_name(play, side) : wpi_unit_label(play, u),
                              wp_data_text(step, "notation"), what_for(step),
                              wpi_faces(faces, (size_t)notation->dice).text, sum);
    wpi_put_text(event, "name", wp_data_text(step, "name"));
    wpi_put_text(event, "unit", u == WPI_NONE ? NULL : wpi_unit_id(play, u));
    wpi_put_text(event, "notation", wp_data_text(step, "notation"));
    wpi_notation_put_roll(event, notation, faces);
}

/* A copy that tells no events has its rolls too, so the last is kept for the view. */
static wp_status keep_result(wpi_play *play, const wpi_notation *notation, const int32_t *faces) {
    wp_data *result = wpi_data_new();
    wpi_put_text(result, "name", wp_data_text(wanted(play), "name"));
    wpi_put_int(result, "side", wpi_child_int(wanted(play), "side", 0));
    wpi_notation_put_roll(result, notation, faces);
    return wpi_store_tree(play, result, &wpi_host_of(play)->last_roll, play->error);
}

static wpi_flow roll(wpi_play *play) {
    wpi_notation notation;
    wpi_notation_read(wp_data_text(wanted(play), "notation"), &notation, NULL);
    int32_t *faces = wpi_alloc((size_t)notation.dice, sizeof *faces);
    bool rolled = faces && draw(play, &notation, faces);
    if (!faces)
        play->status = WPI_NO_MEMORY(play->error);
    if (rolled) {
        WPI_TELL(tell_roll, play, &notation, faces);
        play->status = keep_result(play, &notation, faces);
    }
    free(faces);
    return rolled ? WPI_DONE : WPI_STOP;
}

static wp_status check_outcome(const wp_data *outcome, wp_error *error) {
    static const char *const keys[] = {"from", "to", "effect", "label"};
    const char *text = NULL;
    int32_t face = 0;
    WPI_TRY(wpi_expect_keys(outcome, "an outcome", keys, WPI_COUNT(keys), error));
    WPI_TRY(wpi_expect_int(outcome, "from", WPI_OPTIONAL, 1, INT32_MAX, &face, error));
    WPI_TRY(wpi_expect_int(outcome, "to", WPI_OPTIONAL, wpi_max(face, 1), INT32_MAX, &face, error));
    WPI_TRY(wpi_expect_text(outcome, "label", WPI_OPTIONAL, &text, error));
    return wpi_expect_host_name(outcome, "effect", &text, error);
}

static wp_status check_step(const wpi_play *play, const wp_data *step, wp_error *error) {
    const char *text = NULL;
    const wp_data *outcomes = NULL;
    int32_t number = 0;
    bool summed = false;
    wpi_notation notation;
    WPI_TRY(wpi_check_host_step(step, error));
    WPI_TRY(wpi_expect_text(step, "notation", WPI_REQUIRED, &text, error));
    WPI_TRY(wpi_under(wpi_notation_read(text, &notation, error), error, "notation"));
    WPI_TRY(wpi_expect_int(step, "side", WPI_REQUIRED, 0, 1, &number, error));
    WPI_TRY(wpi_expect_text(step, "for", WPI_OPTIONAL, &text, error));
    WPI_TRY(wpi_expect_flag(step, "summed", WPI_OPTIONAL, &summed, error));
    if (wp_data_type(step, "name") > WP_DATA_NULL)
        WPI_TRY(wpi_expect_host_name(step, "name", &text, error));
    if (wp_data_type(step, "unit") > WP_DATA_NULL)
        WPI_TRY(wpi_expect_unit(play, step, "unit", &number, error));
    WPI_TRY(wpi_expect_child(step, "outcomes", WP_DATA_LIST, WPI_OPTIONAL, &outcomes, error));
    for (size_t i = 0; i < wp_data_count(outcomes, NULL); i++)
        WPI_TRY(wpi_under(check_outcome(wp_data_at(outcomes, i), error), error, "outcomes[%u]",
                          (unsigned)i));
    return wpi_check_room_for(play, NULL, NULL, error);
}

wp_status wpi_host_rolls(wpi_play *play, const wp_data *step, wp_error *error) {
    static const wpi_step steps[] = {roll, NULL};
    static const wpi_method method = {.name = "roll", .steps = steps};
    WPI_TRY(check_step(play, step, error));
    WPI_TRY(wpi_interrupt(play, error));
    wp_data *copy = wpi_data_new();
    wpi_put_copy(copy, "step", step);
    WPI_TRY(wpi_store_tree(play, copy, &wpi_host_of(play)->roll, error));
    /* While this one waits for real dice, the one before must not pass for its result. */
    wpi_host_of(play)->last_roll = NULL;
    wpi_call(play, &method);
    return WP_OK;
}
