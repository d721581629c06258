#include "engine/answer.h"

#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "core/geometry.h"

void wpi_answer_init(wp_answer *answer) {
    *answer = (wp_answer){.side = WP_NOBODY};
}

void wpi_answer_release(wp_answer *answer) {
    wpi_array_free(&answer->assignments);
    wpi_array_free(&answer->faces);
}

wp_status wp_answer_new(wp_answer **answer, wp_error *error) {
    WPI_NEED_RESULT(answer);
    *answer = wpi_alloc(1, sizeof **answer);
    if (!*answer)
        return WPI_NO_MEMORY(error);
    wpi_answer_init(*answer);
    return WP_OK;
}

void wp_answer_free(wp_answer *answer) {
    if (answer)
        wpi_answer_release(answer);
    free(answer);
}

void wpi_answer_replace(wp_answer *answer, wp_answer *filled) {
    wpi_answer_release(answer);
    *answer = *filled;
    wpi_answer_init(filled);
}

/* Empties all but the address. The text has been checked. */
static void say(wp_answer *answer, wpi_answer_form form, const char *text) {
    answer->form = form;
    memmove(answer->text, text, strlen(text) + 1);
    answer->x = answer->y = answer->facing = 0;
    answer->assignments.count = 0;
    answer->faces.count = 0;
}

static wp_status check_id(const char *id, wp_error *error) {
    WPI_NEED(id);
    WPI_TRY(wpi_check_name(id, "an id", error));
    if (strlen(id) > WPI_MAX_WORD)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.text", "no id is as long as \"%s\"", id);
    return WP_OK;
}

static wp_status check_entries(size_t count, wp_error *error) {
    if (count <= WPI_MOST_VALUES)
        return WP_OK;
    return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.answer", "no prompt takes more than %d values",
                    WPI_MOST_VALUES);
}

wp_status wpi_check_addressed(const wp_answer *answer, wp_error *error) {
    if (answer->side != WP_NOBODY && answer->prompt_id != 0)
        return WP_OK;
    return WPI_FAIL(error, WP_ERROR_MISSING, "answer.unaddressed",
                    "the answer must name its side and its prompt");
}

wp_status wp_answer_begin(wp_answer *answer, const wp_data *prompt, wp_error *error) {
    WPI_NEED(prompt);
    int32_t side = wpi_child_int(prompt, "side", WP_NOBODY);
    int32_t id = wpi_child_int(prompt, "id", 0);
    if (side < 0 || side > 1 || id < 1)
        return WPI_FAIL(error, WP_ERROR_ARGUMENT, "argument.prompt",
                        "that is not a prompt: it has no side and id");
    return wp_answer_address(answer, side, id, error);
}

wp_status wp_answer_address(wp_answer *answer, int32_t side, int32_t prompt, wp_error *error) {
    WPI_NEED(answer);
    WPI_TRY(wpi_check_side(side, error));
    WPI_TRY(wpi_check_argument(prompt, 1, INT32_MAX, "prompt", error));
    answer->side = side;
    answer->prompt_id = prompt;
    say(answer, WPI_SAYS_NOTHING, "");
    return WP_OK;
}

static wp_status say_id(wp_answer *answer, wpi_answer_form form, const char *id, wp_error *error) {
    WPI_NEED(answer);
    WPI_TRY(check_id(id, error));
    say(answer, form, id);
    return WP_OK;
}

wp_status wp_answer_pick(wp_answer *answer, const char *id, wp_error *error) {
    return say_id(answer, WPI_SAYS_PICK, id, error);
}

wp_status wp_answer_withhold(wp_answer *answer, const char *item, wp_error *error) {
    return say_id(answer, WPI_SAYS_WITHHOLD, item, error);
}

wp_status wpi_answer_at(wp_answer *answer, const char *item, const wpi_box *box, wp_error *error) {
    WPI_TRY(say_id(answer, WPI_SAYS_PLACE, item, error));
    answer->x = box->x;
    answer->y = box->y;
    answer->facing = wpi_facing(box->facing);
    return WP_OK;
}

wp_status wp_answer_place(wp_answer *answer, const char *item, double x, double y, int32_t facing,
                          wp_error *error) {
    wpi_box box = {.facing = facing};
    WPI_TRY(wpi_store_number(x, WPI_COORDINATE, "x", &box.x, error));
    WPI_TRY(wpi_store_number(y, WPI_COORDINATE, "y", &box.y, error));
    return wpi_answer_at(answer, item, &box, error);
}

wp_status wp_answer_pass(wp_answer *answer, wp_error *error) {
    WPI_NEED(answer);
    say(answer, WPI_SAYS_PASS, "");
    return WP_OK;
}

wp_status wp_answer_text(wp_answer *answer, const char *text, wp_error *error) {
    WPI_NEED(answer);
    WPI_NEED(text);
    WPI_TRY(wpi_check_name(text, "the text", error));
    say(answer, WPI_SAYS_TEXT, text);
    return WP_OK;
}

wp_status wp_answer_dice(wp_answer *answer, const int32_t *faces, size_t count, wp_error *error) {
    WPI_NEED(answer);
    WPI_NEED(faces);
    WPI_TRY(check_entries(count, error));
    if (!wpi_array_reserve(&answer->faces, count, sizeof *faces))
        return WPI_NO_MEMORY(error);
    say(answer, WPI_SAYS_DICE, "");
    wpi_array_append(&answer->faces, faces, count, sizeof *faces);
    return WP_OK;
}

/* Where an item's assignment is, or belongs. */
static size_t place_of(const wp_answer *answer, const char *item, bool *found) {
    const wpi_assignment *all = answer->assignments.items;
    size_t low = 0;
    for (size_t high = answer->assignments.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (strcmp(all[middle].item.text, item) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    *found = low < answer->assignments.count && strcmp(all[low].item.text, item) == 0;
    return low;
}

const wpi_assignment *wpi_answer_for(const wp_answer *answer, const char *item) {
    bool found = false;
    size_t at = place_of(answer, item, &found);
    return found ? (const wpi_assignment *)answer->assignments.items + at : NULL;
}

wp_status wp_answer_assign(wp_answer *answer, const char *item, const char *choice,
                           wp_error *error) {
    WPI_NEED(answer);
    WPI_TRY(check_id(item, error));
    WPI_TRY(check_id(choice, error));
    bool found = false;
    size_t at = place_of(answer, item, &found);
    WPI_TRY(check_entries(answer->assignments.count + !found, error));
    if (!wpi_array_reserve(&answer->assignments, 1, sizeof(wpi_assignment)))
        return WPI_NO_MEMORY(error);
    if (answer->form != WPI_SAYS_ASSIGN)
        say(answer, WPI_SAYS_ASSIGN, "");

    wpi_assignment *slot = (wpi_assignment *)answer->assignments.items + at;
    if (!found)
        memmove(slot + 1, slot, (answer->assignments.count++ - at) * sizeof *slot);
    memcpy(slot->item.text, item, strlen(item) + 1);
    memcpy(slot->choice.text, choice, strlen(choice) + 1);
    return WP_OK;
}
