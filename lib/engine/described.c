#include "engine/described.h"

#include <string.h>

#include "engine/words.h"

const wp_data *wpi_terms_of(const wpi_play *play, int32_t side) {
    return play->terms ? play->terms : play->state->sides[side].terms;
}

const wp_data *wpi_described_item(const wpi_play *play, int32_t side, int32_t item) {
    const wp_data *terms = wpi_terms_of(play, side);
    return item == WPI_NONE ? terms : wp_data_at(wpi_child(terms, "items"), (size_t)item);
}

static const char *text_of(const wp_data *object, const char *key) {
    const char *text = wp_data_text(wpi_child(object, key), NULL);
    return text ? text : "";
}

static int32_t count_of(const wp_data *object, const char *key) {
    return (int32_t)wp_data_count(wpi_child(object, key), NULL);
}

static const wp_data *choice_at(const wpi_play *play, int32_t side, int32_t item, int32_t choice) {
    const wp_data *owner = wpi_described_item(play, side, item);
    int32_t offered = count_of(owner, "choices");
    return choice < offered ? wp_data_at(wpi_child(owner, "choices"), (size_t)choice)
                            : wp_data_at(wpi_child(owner, "refused"), (size_t)(choice - offered));
}

int32_t wpi_described_next_item(const wpi_play *play, int32_t side, int32_t after) {
    return wpi_next_below(after,
                          wpi_min(count_of(wpi_terms_of(play, side), "items"), WPI_MOST_VALUES));
}

int32_t wpi_described_next_choice(const wpi_play *play, int32_t side, int32_t item, int32_t after) {
    const wp_data *owner = wpi_described_item(play, side, item);
    return wpi_next_below(after, count_of(owner, "choices") + count_of(owner, "refused"));
}

wp_status wpi_described_check_choice(const wpi_play *play, int32_t side, int32_t item,
                                     int32_t choice, wp_error *error) {
    if (choice < count_of(wpi_described_item(play, side, item), "choices"))
        return WP_OK;
    const wp_data *refused = choice_at(play, side, item, choice);
    return WPI_FAIL(error, WP_ERROR_ILLEGAL, text_of(refused, "code"), "%s",
                    text_of(refused, "reason"));
}

static int32_t find_choice(const wpi_play *play, int32_t side, int32_t item, const char *id) {
    const wp_data *owner = wpi_described_item(play, side, item);
    int32_t count = count_of(owner, "choices") + count_of(owner, "refused");
    for (int32_t choice = 0; choice < count; choice++) {
        if (strcmp(text_of(choice_at(play, side, item, choice), "id"), id) == 0)
            return choice;
    }
    return WPI_NONE;
}

int32_t wpi_described_default(const wpi_play *play, int32_t side, int32_t item) {
    const char *id = wp_data_text(wpi_child(wpi_described_item(play, side, item), "default"), NULL);
    return id ? find_choice(play, side, item, id) : WPI_NONE;
}

int32_t wpi_described_most_changes(const wpi_play *play, int32_t side) {
    return wpi_child_int(wpi_terms_of(play, side), "most_changes", WPI_NONE);
}

wpi_placing wpi_described_placing(const wpi_play *play, int32_t side) {
    return wpi_placing_from_data(wpi_terms_of(play, side));
}

wpi_box wpi_described_box(const wpi_play *play, int32_t side, int32_t item) {
    return wpi_box_from_data(wpi_described_item(play, side, item));
}

wp_status wpi_check_described_slide(const wpi_play *play, const wp_data *item, int32_t thing,
                                    const wpi_action *action, wp_error *error) {
    char label[WPI_MAX_NAME + WPI_MAX_WORD + 4];
    wpi_format(label, sizeof label, "%s (%s)", text_of(item, "label"), text_of(item, "id"));
    wpi_box from = wpi_box_from_data(item);
    wpi_placement to = {
        thing, action->side, {action->x, action->y, from.width, from.depth, action->facing}};
    return wpi_check_slide(&play->table, &from, &to, wpi_child_length(item, "reach"),
                           wpi_child_flag(item, "flies"), label, play->refusal, error);
}

wp_status wpi_described_check_move(const wpi_play *play, const wpi_action *action,
                                   wp_error *error) {
    const wp_data *item = wpi_described_item(play, action->side, action->item);
    if (!wpi_child(item, "reach"))
        return WP_OK;
    int32_t thing = wpi_thing_with_id(&play->table, text_of(item, "id"));
    return wpi_check_described_slide(play, item, thing, action, error);
}

wpi_dice_request wpi_described_dice(const wpi_play *play, int32_t side) {
    const wp_data *terms = wpi_terms_of(play, side);
    return (wpi_dice_request){side, wpi_child_int(terms, "sides", 0),
                              wpi_child_int(terms, "count", 0), NULL};
}

/* --- Its wording --- */

/* Copies an object's members, but for those that a list names. It ends with NULL. */
static void repeat(const wp_data *from, const char *const *written, wp_data *to) {
    for (size_t i = 0; wp_data_key(from, i); i++) {
        const char *key = wp_data_key(from, i);
        const char *const *found = written;
        while (*found && strcmp(*found, key) != 0)
            found++;
        if (!*found)
            wpi_put_copy(to, wpi_key(to, key), wp_data_at(from, i));
    }
}

static void describe(const wpi_play *play, int32_t side, wp_data *prompt) {
    static const char *const written[] = {
        "id",      "side",    "shape",    "question",     "stage",     "secret", "choices",
        "refused", "items",   "default",  "most_changes", "positions", "zone",   "facing",
        "avoid",   "on_edge", "may_pass", "grid",         "sides",     "count",  NULL};
    repeat(wpi_terms_of(play, side), written, prompt);
}

static wpi_phrase choice_id(const wpi_play *play, int32_t side, int32_t item, int32_t choice) {
    return wpi_phrase_of(text_of(choice_at(play, side, item, choice), "id"));
}

static void describe_choice(const wpi_play *play, int32_t side, int32_t item, int32_t choice,
                            wp_data *object) {
    static const char *const written[] = {"id", "code", "reason", NULL};
    repeat(choice_at(play, side, item, choice), written, object);
}

static wpi_phrase item_id(const wpi_play *play, int32_t side, int32_t item) {
    return wpi_phrase_of(text_of(wpi_described_item(play, side, item), "id"));
}

static void describe_item(const wpi_play *play, int32_t side, int32_t item, wp_data *object) {
    static const char *const written[] = {"id", "default", "choices", "refused", NULL};
    repeat(wpi_described_item(play, side, item), written, object);
}

const wpi_wording wpi_described_wording = {.describe = describe,
                                           .choice_id = choice_id,
                                           .describe_choice = describe_choice,
                                           .find_choice = find_choice,
                                           .item_id = item_id,
                                           .describe_item = describe_item};
