#include "engine/question.h"

const char *const wpi_shape_names[WPI_SHAPES] = {"pick", "assign", "place", "dice", "text"};

void wpi_begin_action(const wpi_play *play, const wpi_question *question, int32_t side,
                      wpi_action *action) {
    static const wpi_answer_form forms[WPI_SHAPES] = {WPI_SAYS_PICK, WPI_SAYS_ASSIGN,
                                                      WPI_SAYS_PLACE, WPI_SAYS_DICE, WPI_SAYS_TEXT};
    *action = (wpi_action){.form = forms[question->shape],
                           .side = side,
                           .choice = WPI_NONE,
                           .item = WPI_NONE,
                           .values = action->values};
    if (question->shape != WPI_ASSIGN)
        return;
    WPI_EACH_ITEM (question, play, side, item) {
        action->values[item] = wpi_default_choice(play, question, side, item);
    }
}
