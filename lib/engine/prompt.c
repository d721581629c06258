#include "engine/prompt.h"

#include "table/table_data.h"

enum { CHOICE_GROUPS = 8 };

static wp_data *put_choice(const wpi_play *play, int32_t side, int32_t item, int32_t choice,
                           wp_data *list) {
    const wpi_wording *wording = play->state->sides[side].question->wording;
    wpi_phrase id = wording->choice_id(play, side, item, choice);
    wp_data *object = wpi_put_object(list, NULL);
    wpi_put_text(object, "id", id.text);
    wording->describe_choice(play, side, item, choice, object);
    return object;
}

/* Adds "choices", or shares a list that an earlier item had, and "refused". */
static void put_choices(const wpi_play *play, int32_t side, int32_t item, const wp_data **shared,
                        wp_data *object) {
    const wpi_question *question = play->state->sides[side].question;
    wp_data *choices = *shared ? NULL : wpi_put_list(object, "choices");
    wpi_put_shared(object, "choices", *shared);
    *shared = *shared ? *shared : choices;
    wp_data *refused = question->check_choice ? wpi_put_list(object, "refused") : NULL;
    if (!choices && !refused)
        return;
    WPI_EACH_CHOICE (question, play, side, item, choice) {
        wp_error why;
        if (question->check_choice &&
            question->check_choice(play, side, item, choice, &why) != WP_OK) {
            wp_data *entry = put_choice(play, side, item, choice, refused);
            wpi_put_text(entry, "code", why.code);
            wpi_put_text(entry, "reason", why.message);
        } else if (choices) {
            put_choice(play, side, item, choice, choices);
        }
    }
}

void wpi_describe_item(const wpi_play *play, const wpi_question *question, int32_t side,
                       int32_t item, wp_data *object) {
    if (question->wording->describe_item) {
        question->wording->describe_item(play, side, item, object);
        return;
    }
    wpi_box box = wpi_item_box(play, question, side, item);
    wpi_put_text(object, "label", wpi_thing_name(&play->table, item));
    wpi_put_length(object, "width", box.width);
    wpi_put_length(object, "depth", box.depth);
}

static void put_items(const wpi_play *play, int32_t side, wp_data *list) {
    const wpi_question *question = play->state->sides[side].question;
    const wpi_wording *wording = question->wording;
    const wp_data *groups[CHOICE_GROUPS] = {NULL};
    WPI_EACH_ITEM (question, play, side, item) {
        wp_data *object = wpi_put_object(list, NULL);
        wpi_put_text(object, "id", wpi_item_id(play, question, side, item).text);
        wpi_describe_item(play, question, side, item, object);
        if (question->shape != WPI_ASSIGN)
            continue;
        int32_t choice = wpi_default_choice(play, question, side, item);
        if (choice != WPI_NONE)
            wpi_put_text(object, "default", wording->choice_id(play, side, item, choice).text);
        const wp_data *alone = NULL;
        int32_t group = wording->choice_group ? wording->choice_group(play, side, item) : WPI_NONE;
        put_choices(play, side, item, group == WPI_NONE ? &alone : &groups[group], object);
    }
}

void wpi_write_prompt(const wpi_play *play, int32_t side, wp_data *prompt) {
    const wpi_question *question = play->state->sides[side].question;
    wpi_put_int(prompt, "id", play->state->sides[side].prompt_id);
    wpi_put_int(prompt, "side", side);
    wpi_put_text(prompt, "shape", wpi_shape_names[question->shape]);
    wpi_put_text(prompt, "question", question->name);
    wpi_put_text(prompt, "stage", wpi_stage_rows[play->state->stage].name);
    wpi_put_flag(prompt, "secret", question->secret);
    question->wording->describe(play, side, prompt);

    if (question->shape == WPI_PICK) {
        const wp_data *alone = NULL;
        put_choices(play, side, WPI_NONE, &alone, prompt);
    } else if (question->shape == WPI_ASSIGN) {
        int32_t most = question->most_changes ? question->most_changes(play, side) : WPI_NONE;
        if (most != WPI_NONE)
            wpi_put_int(prompt, "most_changes", most);
        put_items(play, side, wpi_put_list(prompt, "items"));
    } else if (question->shape == WPI_PLACE) {
        wpi_placing terms = question->placing(play, side);
        wpi_put_placing(prompt, &terms);
        put_items(play, side, wpi_put_list(prompt, "items"));
    } else if (question->shape == WPI_DICE) {
        wpi_dice_request dice = question->dice(play, side);
        wpi_put_int(prompt, "sides", dice.sides);
        wpi_put_int(prompt, "count", dice.count);
    }
}

static wp_status write_assignments(const wpi_play *play, const wpi_action *action,
                                   wp_answer *answer, wp_error *error) {
    int32_t side = action->side;
    const wpi_question *question = play->state->sides[side].question;
    WPI_EACH_ITEM (question, play, side, item) {
        int32_t choice = action->values[item];
        if (choice != wpi_default_choice(play, question, side, item))
            WPI_TRY(wp_answer_assign(answer, wpi_item_id(play, question, side, item).text,
                                     question->wording->choice_id(play, side, item, choice).text,
                                     error));
    }
    return WP_OK;
}

wp_status wpi_write_answer(const wpi_play *play, const wpi_action *action, wp_answer *answer,
                           wp_error *error) {
    int32_t side = action->side;
    const wpi_question *question = play->state->sides[side].question;
    answer->side = side;
    answer->prompt_id = play->state->sides[side].prompt_id;
    if (question->shape == WPI_PICK)
        return wp_answer_pick(
            answer, question->wording->choice_id(play, side, WPI_NONE, action->choice).text, error);
    if (question->shape == WPI_ASSIGN)
        return write_assignments(play, action, answer, error);
    if (question->shape == WPI_DICE)
        return wp_answer_dice(answer, action->values, (size_t)question->dice(play, side).count,
                              error);
    if (question->shape == WPI_TEXT)
        return wp_answer_text(answer, action->text, error);
    if (action->form == WPI_SAYS_PASS)
        return wp_answer_pass(answer, error);

    wpi_phrase id = wpi_item_id(play, question, side, action->item);
    if (action->form == WPI_SAYS_PLACE)
        return wpi_answer_at(answer, id.text,
                             &(wpi_box){action->x, action->y, 0, 0, action->facing}, error);
    return action->form == WPI_SAYS_PICK ? wp_answer_pick(answer, id.text, error)
                                         : wp_answer_withhold(answer, id.text, error);
}
