#include "battle/dice_questions.h"

#include "engine/prompt.h"
#include "engine/words.h"

static wpi_dice_request dice_wanted(const wpi_play *play, int32_t side) {
    (void)side;
    return play->state->dice_request;
}

static void describe_dice(const wpi_play *play, int32_t side, wp_data *prompt) {
    static const char *const fields[] = {"purpose", "for", "unit", "outcomes", "name"};
    const wpi_dice_request *dice = &play->state->dice_request;
    wpi_prompt_text(prompt, "%s: roll %dd%d for %s.", wpi_side_name(play, side), (int)dice->count,
                    (int)dice->sides, wp_data_text(dice->purpose, "for"));
    for (size_t i = 0; i < WPI_COUNT(fields); i++)
        wpi_put_copy(prompt, fields[i], wpi_child(dice->purpose, fields[i]));
    wpi_put_flag(prompt, "summed", wpi_child_flag(dice->purpose, "summed"));
}

/* The faces are in the log by now, and the step that wanted them tells what they did. */
static void apply_dice(wpi_play *play, const wpi_action *action) {
    (void)action;
    wpi_reveal(play);
}

static const wpi_wording dice_wording = {.describe = describe_dice};

const wpi_question wpi_enter_dice = {.name = "enter_dice",
                                     .shape = WPI_DICE,
                                     .wording = &dice_wording,
                                     .dice = dice_wanted,
                                     .apply = apply_dice};

static void describe_phrase(const wpi_play *play, int32_t side, wp_data *prompt) {
    wpi_prompt_text(prompt,
                    "%s: note the host's commitment, then give a phrase that it cannot guess. The "
                    "dice will come from both.",
                    wpi_side_name(play, side));
}

static void apply_phrase(wpi_play *play, const wpi_action *action) {
    wpi_reveal(play);
    wpi_put_text(wpi_tell(play, "phrase", action->side, "%s gave the phrase \"%s\".",
                          wpi_side_name(play, action->side), action->text),
                 "phrase", action->text);
}

static const wpi_wording phrase_wording = {.describe = describe_phrase};

const wpi_question wpi_give_phrase = {
    .name = "give_phrase", .shape = WPI_TEXT, .wording = &phrase_wording, .apply = apply_phrase};

wp_status wpi_answer_by_chance(const wpi_play *play, int32_t side, wp_answer *answer,
                               wp_error *error) {
    enum { LETTERS = 28 }; /* which hold over 128 bits */
    const wpi_question *question = play->state->sides[side].question;
    wpi_dice_request dice = question->shape == WPI_DICE
                                ? question->dice(play, side)
                                : (wpi_dice_request){side, 26, LETTERS, NULL};
    int32_t faces[WPI_MOST_VALUES];
    char phrase[LETTERS + 1] = "";
    for (int32_t i = 0; i < dice.count; i++) {
        WPI_TRY(wpi_system_face(dice.sides, &faces[i], error));
        if (question->shape == WPI_TEXT)
            phrase[i] = (char)('a' + faces[i] - 1);
    }
    wpi_action action = {.side = side, .values = faces, .text = phrase};
    return wpi_write_answer(play, &action, answer, error);
}
