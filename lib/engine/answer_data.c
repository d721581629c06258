/* An answer's form for the wire and the record. */
#include "core/data_expect.h"
#include "core/error.h"
#include "engine/answer.h"

void wpi_answer_to_data(const wp_answer *answer, wp_data *object) {
    if (answer->side != WP_NOBODY)
        wpi_put_int(object, "side", answer->side);
    if (answer->prompt_id != 0)
        wpi_put_int(object, "prompt", answer->prompt_id);

    switch (answer->form) {
    case WPI_SAYS_NOTHING:
        break;
    case WPI_SAYS_PICK:
        wpi_put_text(object, "choice", answer->text);
        break;
    case WPI_SAYS_ASSIGN: {
        const wpi_assignment *all = answer->assignments.items;
        wp_data *values = wpi_put_object(object, "values");
        for (size_t i = 0; i < answer->assignments.count; i++)
            wpi_put_text(values, wpi_key(values, all[i].item.text), all[i].choice.text);
        break;
    }
    case WPI_SAYS_PLACE:
        wpi_put_text(object, "item", answer->text);
        wpi_put_length(object, "x", answer->x);
        wpi_put_length(object, "y", answer->y);
        wpi_put_int(object, "facing", answer->facing);
        break;
    case WPI_SAYS_WITHHOLD:
        wpi_put_text(object, "item", answer->text);
        wpi_put_flag(object, "withhold", true);
        break;
    case WPI_SAYS_PASS:
        wpi_put_flag(object, "pass", true);
        break;
    case WPI_SAYS_DICE:
        wpi_put_ints(object, "dice", answer->faces.items, answer->faces.count);
        break;
    case WPI_SAYS_TEXT:
        wpi_put_text(object, "text", answer->text);
        break;
    }
}

wp_status wp_answer_data(const wp_answer *answer, wp_data **data, wp_error *error) {
    WPI_NEED_RESULT(data);
    WPI_NEED(answer);
    wp_data *root = wpi_data_new();
    wpi_answer_to_data(answer, root);
    return wpi_data_finish(root, data, error);
}

static wp_status read_choice(wp_answer *answer, const wp_data *data, wp_error *error) {
    const char *choice = NULL;
    WPI_TRY(wpi_expect_text(data, "choice", WPI_REQUIRED, &choice, error));
    return wpi_under(wp_answer_pick(answer, choice, error), error, "choice");
}

static wp_status read_values(wp_answer *answer, const wp_data *data, wp_error *error) {
    const wp_data *values = NULL;
    WPI_TRY(wpi_expect_child(data, "values", WP_DATA_OBJECT, WPI_REQUIRED, &values, error));
    for (size_t i = 0; i < values->count; i++) {
        const char *item = wp_data_key(values, i);
        const wp_data *value = wp_data_at(values, i);
        /* A turn or a file has a number for its id, and people write it as one. */
        wpi_phrase number = wpi_real(wp_data_number(value, NULL, 0));
        bool numeric = value->kind == WP_DATA_NUMBER;
        wp_status status = numeric ? WP_OK : wpi_expect_kind(value, WP_DATA_TEXT, item, error);
        if (status == WP_OK)
            status = wp_answer_assign(answer, item, numeric ? number.text : value->as.text, error);
        WPI_TRY(wpi_under(status, error, "values.%s", item));
    }
    return WP_OK;
}

static wp_status read_item(wp_answer *answer, const wp_data *data, wp_error *error) {
    const char *item = NULL;
    bool withhold = false;
    WPI_TRY(wpi_expect_text(data, "item", WPI_REQUIRED, &item, error));
    WPI_TRY(wpi_expect_flag(data, "withhold", WPI_OPTIONAL, &withhold, error));
    if (withhold)
        return wpi_under(wp_answer_withhold(answer, item, error), error, "item");

    wpi_box box = {0};
    WPI_TRY(wpi_expect_coordinate(data, "x", WPI_REQUIRED, &box.x, error));
    WPI_TRY(wpi_expect_coordinate(data, "y", WPI_REQUIRED, &box.y, error));
    WPI_TRY(wpi_expect_int(data, "facing", WPI_REQUIRED, -360, 360, &box.facing, error));
    return wpi_under(wpi_answer_at(answer, item, &box, error), error, "item");
}

static wp_status read_pass(wp_answer *answer, const wp_data *data, wp_error *error) {
    bool pass = false;
    WPI_TRY(wpi_expect_flag(data, "pass", WPI_REQUIRED, &pass, error));
    return pass ? wp_answer_pass(answer, error) : WP_OK;
}

static wp_status read_dice(wp_answer *answer, const wp_data *data, wp_error *error) {
    wpi_array faces = {0};
    wp_status status = wpi_expect_ints(data, "dice", WPI_REQUIRED, 0, WPI_MAX_SIDES, &faces, error);
    const int32_t none = 0;
    if (status == WP_OK)
        status = wp_answer_dice(answer, faces.items ? faces.items : &none, faces.count, error);
    wpi_array_free(&faces);
    return status;
}

static wp_status read_text(wp_answer *answer, const wp_data *data, wp_error *error) {
    const char *text = NULL;
    WPI_TRY(wpi_expect_text(data, "text", WPI_REQUIRED, &text, error));
    return wpi_under(wp_answer_text(answer, text, error), error, "text");
}

static wp_status read_answer(wp_answer *answer, const wp_data *data, wp_error *error) {
    static const char *const keys[] = {"side", "prompt", "choice",   "values", "item", "x",
                                       "y",    "facing", "withhold", "pass",   "dice", "text"};
    static const struct {
        const char *key;
        wp_status (*read)(wp_answer *, const wp_data *, wp_error *);
    } forms[] = {{"choice", read_choice}, {"values", read_values}, {"item", read_item},
                 {"pass", read_pass},     {"dice", read_dice},     {"text", read_text}};

    WPI_TRY(wpi_expect_keys(data, "an answer", keys, WPI_COUNT(keys), error));
    WPI_TRY(wpi_expect_int(data, "side", WPI_OPTIONAL, 0, 1, &answer->side, error));
    WPI_TRY(wpi_expect_int(data, "prompt", WPI_OPTIONAL, 1, INT32_MAX, &answer->prompt_id, error));
    const char *given = NULL;
    for (size_t i = 0; i < WPI_COUNT(forms); i++) {
        if (!wpi_child(data, forms[i].key))
            continue;
        if (given)
            return WPI_FAIL(error, WP_ERROR_VALUE, "answer.shape",
                            "an answer cannot hold both \"%s\" and \"%s\"", given, forms[i].key);
        given = forms[i].key;
        WPI_TRY(forms[i].read(answer, data, error));
    }
    bool placing = wpi_child(data, "x") || wpi_child(data, "y") || wpi_child(data, "withhold");
    return placing && !wpi_child(data, "item") ? read_item(answer, data, error) : WP_OK;
}

wp_status wp_answer_from_data(wp_answer *answer, const wp_data *data, wp_error *error) {
    WPI_NEED(answer);
    WPI_NEED(data);
    wp_answer filled;
    wpi_answer_init(&filled);
    wp_status status = read_answer(&filled, data, error);
    if (status == WP_OK)
        wpi_answer_replace(answer, &filled);
    wpi_answer_release(&filled);
    return status;
}
