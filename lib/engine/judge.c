#include "engine/judge.h"

#include <string.h>

#include "engine/prompt.h"

/* What is being judged. */
typedef struct {
    const wpi_play *play;
    const wpi_question *question;
    int32_t side;
    bool *starved; /* set if a refusal could not be worded, for want of memory */
} asking;

typedef struct {
    char text[WPI_MAX_NAME + 80];
} item_label;

/* "Ironguard (A3)", if anyone will read it. */
static item_label label_of(const asking *a, int32_t item, const wp_error *error) {
    item_label label = {""};
    if (!error)
        return label;
    wp_data *object = wpi_data_new();
    wpi_describe_item(a->play, a->question, a->side, item, object);
    if (wpi_data_finish(object, &object, NULL) != WP_OK) {
        *a->starved = true;
        return label;
    }
    const char *words = wp_data_text(object, "label");
    wpi_format(label.text, sizeof label.text, "%s (%s)", words ? words : "the item",
               wpi_item_id(a->play, a->question, a->side, item).text);
    wp_data_free(object);
    return label;
}

static void note_measure(const wpi_play *play, int32_t measure, int32_t limit) {
    wpi_note_refusal(play->refusal, (wpi_refusal){WPI_NONE, WPI_WHOLE, measure, limit});
}

/* --- Checking an action --- */

static wp_status check_choice(const asking *a, int32_t item, int32_t choice, wp_error *error) {
    if (!a->question->check_choice)
        return WP_OK;
    return a->question->check_choice(a->play, a->side, item, choice, error);
}

static wp_status under_item(wp_status status, const asking *a, int32_t item, wp_error *error) {
    if (status == WP_OK || !error)
        return status;
    return wpi_under(status, error, "values.%s",
                     wpi_item_id(a->play, a->question, a->side, item).text);
}

static wp_status check_assignment(const asking *a, const wpi_action *action, wp_error *error) {
    const wpi_question *question = a->question;
    int32_t changes = 0;
    WPI_EACH_ITEM (question, a->play, a->side, item) {
        int32_t choice = action->values[item];
        bool changed = choice != wpi_default_choice(a->play, question, a->side, item);
        wp_status status = WP_OK;
        if (choice == WPI_NONE)
            status = WPI_FAIL(error, WP_ERROR_ILLEGAL, "answer.incomplete", "%s needs a choice",
                              label_of(a, item, error).text);
        else if (changed)
            status = check_choice(a, item, choice, error);
        WPI_TRY(under_item(status, a, item, error));
        changes += changed;
    }
    int32_t most = question->most_changes ? question->most_changes(a->play, a->side) : WPI_NONE;
    if (most == WPI_NONE || changes <= most)
        return WP_OK;
    note_measure(a->play, changes, most);
    return WPI_FAIL(error, WP_ERROR_ILLEGAL, "answer.too_many",
                    "only %d may be changed, and this changes %d", (int)most, (int)changes);
}

static wp_status room_left(const asking *a, int32_t item, wp_error *error) {
    return WPI_FAIL(error, WP_ERROR_ILLEGAL, "place.room",
                    "there is room for %s, so it must be placed", label_of(a, item, error).text);
}

/* Something that is wider than the zone need only have its centre in it. */
static wp_status check_on_edge(const asking *a, const wpi_rect *zone, int32_t item,
                               const wpi_box *box, wp_error *error) {
    int32_t half = (box->width + 1) / 2;
    int32_t inset = 2 * half <= zone->east - zone->west ? half : 0;
    if (box->x >= zone->west + inset && box->x <= zone->east - inset)
        return WP_OK;
    return WPI_FAIL(error, WP_ERROR_ILLEGAL, "place.outside",
                    "the front of %s, which is %s inches wide, must lie within x %s to %s",
                    label_of(a, item, error).text, wpi_inches(box->width).text,
                    wpi_exact_inches(zone->west).text, wpi_exact_inches(zone->east).text);
}

static wp_status check_placement(const asking *a, const wpi_action *action, wp_error *error) {
    const wpi_play *play = a->play;
    const wpi_question *question = a->question;
    int32_t item = action->item;
    wpi_placing terms = question->placing(play, a->side);
    wpi_box size = wpi_item_box(play, question, a->side, item);
    wpi_placement placement = {
        item, a->side, {action->x, action->y, size.width, size.depth, action->facing}};
    if (question->wording->item_id)
        placement.thing =
            wpi_thing_with_id(&play->table, wpi_item_id(play, question, a->side, item).text);

    /* An edge always has room, since units queue there. */
    if (action->form == WPI_SAYS_WITHHOLD)
        return terms.on_edge || wpi_find_room(&play->table, &terms, &placement, play->work)
                   ? room_left(a, item, error)
                   : WP_OK;
    if (terms.on_edge)
        return check_on_edge(a, &terms.zone.bounds, item, &placement.box, error);
    if (question->check_move)
        WPI_TRY(question->check_move(play, action, error));
    if (question->replaces_placing || wpi_fits(&play->table, &terms, &placement))
        return WP_OK;
    return wpi_check_fits(&play->table, &terms, &placement, label_of(a, item, error).text,
                          play->refusal, error);
}

static wp_status check_faces(const asking *a, const wpi_action *action, wp_error *error) {
    wpi_dice_request dice = a->question->dice(a->play, a->side);
    for (int32_t i = 0; i < dice.count; i++) {
        if (action->values[i] >= 1 && action->values[i] <= dice.sides)
            continue;
        note_measure(a->play, action->values[i], dice.sides);
        return WPI_FAIL(error, WP_ERROR_DICE, "dice.face", "a d%d cannot show %d", (int)dice.sides,
                        (int)action->values[i]);
    }
    return WP_OK;
}

wp_status wpi_check_action(const wpi_play *play, const wpi_question *question,
                           const wpi_action *action, wp_error *error) {
    bool starved = false;
    const asking a = {play, question, action->side, &starved};
    wp_status status = WP_OK;
    if (question->shape == WPI_PICK)
        status = check_choice(&a, WPI_NONE, action->choice, error);
    else if (question->shape == WPI_ASSIGN)
        status = check_assignment(&a, action, error);
    else if (action->form == WPI_SAYS_PLACE || action->form == WPI_SAYS_WITHHOLD)
        status = check_placement(&a, action, error);
    else if (question->shape == WPI_DICE)
        status = check_faces(&a, action, error);
    WPI_TRY(starved ? WPI_NO_MEMORY(error) : status);
    return question->check ? question->check(play, action, error) : WP_OK;
}

/* --- Reading an answer --- */

static wp_status wrong_form(const char *wanted, wp_error *error) {
    return WPI_FAIL(error, WP_ERROR_ILLEGAL, "answer.shape", "this prompt takes %s", wanted);
}

static wp_status not_among(const char *code, const char *what, const char *id, const char *ids,
                           wp_error *error) {
    return WPI_FAIL(error, WP_ERROR_ILLEGAL, code, "\"%s\" is not among the %s: %s", id, what,
                    ids[0] ? ids : "there are none");
}

static int32_t find_choice(const asking *a, int32_t item, const char *id) {
    const wpi_wording *wording = a->question->wording;
    if (wording->find_choice)
        return wording->find_choice(a->play, a->side, item, id);
    WPI_EACH_CHOICE (a->question, a->play, a->side, item, choice) {
        if (strcmp(wording->choice_id(a->play, a->side, item, choice).text, id) == 0)
            return choice;
    }
    return WPI_NONE;
}

static wp_status read_choice(const asking *a, int32_t item, const char *id, int32_t *chosen,
                             wp_error *error) {
    *chosen = find_choice(a, item, id);
    if (*chosen != WPI_NONE)
        return WP_OK;
    char ids[160] = "";
    WPI_EACH_CHOICE (a->question, a->play, a->side, item, choice) {
        if (check_choice(a, item, choice, NULL) == WP_OK)
            wpi_list_word(ids, sizeof ids,
                          a->question->wording->choice_id(a->play, a->side, item, choice).text);
    }
    return not_among("answer.choice", "choices", id, ids, error);
}

static wp_status read_item(const asking *a, const char *id, const char *what, int32_t *found,
                           wp_error *error) {
    const wpi_question *question = a->question;
    bool things = !question->wording->item_id;
    *found = things ? wpi_thing_with_id(&a->play->table, id) : WPI_NONE;
    if (*found != WPI_NONE && question->next_item(a->play, a->side, *found - 1) == *found)
        return WP_OK;
    if (*found != WPI_NONE && question->wording->refuse_thing)
        WPI_TRY(question->wording->refuse_thing(a->play, a->side, *found, error));
    char ids[160] = "";
    WPI_EACH_ITEM (question, a->play, a->side, item) {
        wpi_phrase own = wpi_item_id(a->play, question, a->side, item);
        *found = item;
        if (strcmp(own.text, id) == 0)
            return WP_OK;
        wpi_list_word(ids, sizeof ids, own.text);
    }
    return not_among("answer.item", what, id, ids, error);
}

static wp_status check_items_known(const asking *a, const wp_answer *answer, wp_error *error) {
    const wpi_assignment *given = answer->assignments.items;
    bool known[WPI_MOST_VALUES] = {false};
    WPI_EACH_ITEM (a->question, a->play, a->side, item) {
        const wpi_assignment *found =
            wpi_answer_for(answer, wpi_item_id(a->play, a->question, a->side, item).text);
        if (found)
            known[found - given] = true;
    }
    int32_t item = 0;
    for (size_t i = 0; i < answer->assignments.count; i++) {
        if (!known[i])
            return read_item(a, given[i].item.text, "items", &item, error);
    }
    return WP_OK;
}

static wp_status read_assignment(const asking *a, const wp_answer *answer, wpi_action *action,
                                 wp_error *error) {
    if (answer->form != WPI_SAYS_ASSIGN && answer->form != WPI_SAYS_NOTHING)
        return wrong_form("a choice for each of its items", error);
    WPI_TRY(check_items_known(a, answer, error));
    WPI_EACH_ITEM (a->question, a->play, a->side, item) {
        const wpi_assignment *given =
            wpi_answer_for(answer, wpi_item_id(a->play, a->question, a->side, item).text);
        wp_status status =
            given ? read_choice(a, item, given->choice.text, &action->values[item], error) : WP_OK;
        if (status != WP_OK)
            return under_item(wpi_because(status, error, "%s", label_of(a, item, error).text), a,
                              item, error);
    }
    return WP_OK;
}

static wp_status check_place_form(const wpi_placing *terms, wpi_answer_form form, wp_error *error) {
    if (form == WPI_SAYS_PASS && terms->may_pass)
        return WP_OK;
    if (!terms->positions)
        return form == WPI_SAYS_PICK
                   ? WP_OK
                   : wrong_form("the item that goes next, with no position", error);
    if (form == WPI_SAYS_PLACE || (form == WPI_SAYS_WITHHOLD && !terms->may_pass))
        return WP_OK;
    return wrong_form(
        terms->may_pass ? "an item and a position, or a pass" : "an item and a position", error);
}

static wp_status read_placement(const asking *a, const wp_answer *answer, wpi_action *action,
                                wp_error *error) {
    wpi_placing terms = a->question->placing(a->play, a->side);
    WPI_TRY(check_place_form(&terms, answer->form, error));
    action->form = answer->form;
    action->x = answer->x;
    action->y = answer->y;
    action->facing = answer->facing;
    if (answer->form == WPI_SAYS_PASS)
        return WP_OK;
    return read_item(a, answer->text, "items that can be placed now", &action->item, error);
}

static wp_status read_faces(const asking *a, const wp_answer *answer, wpi_action *action,
                            wp_error *error) {
    int32_t count = a->question->dice(a->play, a->side).count;
    if (answer->form != WPI_SAYS_DICE)
        return wrong_form("dice", error);
    if ((int32_t)answer->faces.count != count) {
        note_measure(a->play, (int32_t)answer->faces.count, count);
        return WPI_FAIL(error, WP_ERROR_DICE, "dice.count", "%d %s needed, not %d", (int)count,
                        count == 1 ? "die is" : "dice are", (int)answer->faces.count);
    }
    for (int32_t i = 0; i < count; i++)
        action->values[i] = ((const int32_t *)answer->faces.items)[i];
    return WP_OK;
}

static wp_status read_answer(const asking *a, const wp_answer *answer, wpi_action *action,
                             wp_error *error) {
    switch (a->question->shape) {
    case WPI_PICK:
        return answer->form == WPI_SAYS_PICK
                   ? read_choice(a, WPI_NONE, answer->text, &action->choice, error)
                   : wrong_form("one of its choices", error);
    case WPI_ASSIGN:
        return read_assignment(a, answer, action, error);
    case WPI_PLACE:
        return read_placement(a, answer, action, error);
    case WPI_DICE:
        return read_faces(a, answer, action, error);
    default:
        action->text = answer->text;
        return answer->form == WPI_SAYS_TEXT ? WP_OK : wrong_form("a text", error);
    }
}

wp_status wpi_judge_answer(const wpi_play *play, const wpi_question *question, int32_t side,
                           const wp_answer *answer, wpi_action *action, wp_error *error) {
    wpi_begin_action(play, question, side, action);
    bool starved = false;
    wp_status status =
        read_answer(&(asking){play, question, side, &starved}, answer, action, error);
    WPI_TRY(starved ? WPI_NO_MEMORY(error) : status);
    return wpi_check_action(play, question, action, error);
}
