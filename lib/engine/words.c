#include "engine/words.h"

#include <string.h>

wpi_phrase wpi_phrase_of(const char *text) {
    wpi_phrase phrase;
    size_t length = strlen(text);
    if (length < sizeof phrase.text)
        memcpy(phrase.text, text, length + 1);
    else
        wpi_format(phrase.text, sizeof phrase.text, "%s", text);
    return phrase;
}

wpi_phrase wpi_compass(int32_t facing) {
    static const char *const points[] = {"north", "east", "south", "west"};
    wpi_phrase phrase;
    if (facing % 90 == 0)
        return wpi_phrase_of(points[facing / 90]);
    wpi_format(phrase.text, sizeof phrase.text, "%d degrees", (int)facing);
    return phrase;
}

void wpi_put_result(wp_data *object, const wpi_result *result) {
    static const char *const reasons[] = {[WPI_ON_SCORE] = "score",
                                          [WPI_BROKEN] = "broken",
                                          [WPI_CONCEDED] = "conceded",
                                          [WPI_BY_HOST] = "host"};
    wpi_put_side(object, "winner", result->winner);
    wpi_put_ints(object, "scores", result->scores, 2);
    wpi_put_text(object, "reason", reasons[result->reason]);
}

WPI_PRINTF(5, 0)
static wp_data *add_event(wpi_play *play, unsigned audience, const char *type, int32_t side,
                          const char *sentence, va_list arguments) {
    if (!play->events)
        return NULL;
    const wpi_state *state = play->state;
    wp_data *event = wpi_events_add(play->events, audience);
    wpi_put_text(event, "type", type);
    wpi_put_text(event, "stage", wpi_stage_in_play(state));
    wpi_put_side(event, "side", side);
    wpi_put_format_list(event, "text", sentence, arguments);
    return event;
}

const char *wpi_stage_in_play(const wpi_state *state) {
    const wpi_stage_row *row = &wpi_stage_rows[state->stage];
    return state->depth > 0 && row->bit != 0 ? row->name : NULL;
}

wp_data *wpi_tell(wpi_play *play, const char *type, int32_t side, const char *sentence, ...) {
    va_list arguments;
    va_start(arguments, sentence);
    wp_data *event = add_event(play, WPI_EVERYONE, type, side, sentence, arguments);
    va_end(arguments);
    return event;
}

wp_data *wpi_tell_privately(wpi_play *play, const char *type, int32_t side, const char *sentence,
                            ...) {
    va_list arguments;
    va_start(arguments, sentence);
    wp_data *event =
        add_event(play, 1U << side | 1U << WP_REFEREE, type, side, sentence, arguments);
    va_end(arguments);
    return event;
}

void wpi_prompt_text(wp_data *prompt, const char *sentence, ...) {
    va_list arguments;
    va_start(arguments, sentence);
    wpi_put_format_list(prompt, "text", sentence, arguments);
    va_end(arguments);
}

int32_t wpi_one_group(const wpi_play *play, int32_t side, int32_t item) {
    (void)play, (void)side, (void)item;
    return 0;
}

void wpi_label(wp_data *object, const char *label, ...) {
    va_list arguments;
    va_start(arguments, label);
    wpi_put_format_list(object, "label", label, arguments);
    va_end(arguments);
}

void wpi_roll_is_for(const wpi_play *play, wp_data *roll, int32_t u, const char *words, ...) {
    va_list arguments;
    va_start(arguments, words);
    wpi_put_format_list(roll, "for", words, arguments);
    va_end(arguments);
    wpi_put_text(roll, "unit", u == WPI_NONE ? NULL : wpi_unit_id(play, u));
}

void wpi_roll_is_summed(wp_data *roll) {
    wpi_put_flag(roll, "summed", true);
}

/* The list is the roll's own, which is still being built. */
static wp_data *outcomes_of(wp_data *roll) {
    union {
        const wp_data *found;
        wp_data *own;
    } list = {wpi_child(roll, "outcomes")};
    return list.own;
}

void wpi_roll_outcome(wp_data *roll, int32_t from, int32_t to, const char *effect,
                      const char *label, ...) {
    int32_t dice = wpi_child_flag(roll, "summed") ? wpi_child_int(roll, "dice_in_all", 1) : 1;
    from = wpi_max(from, dice);
    to = wpi_min(to, dice * wpi_child_int(roll, "sides", 0));
    if (from > to)
        return;
    wp_data *outcome = wpi_put_object(outcomes_of(roll), NULL);
    wpi_put_int(outcome, "from", from);
    wpi_put_int(outcome, "to", to);
    wpi_put_text(outcome, "effect", effect);
    va_list arguments;
    va_start(arguments, label);
    wpi_put_format_list(outcome, "label", label, arguments);
    va_end(arguments);
}
