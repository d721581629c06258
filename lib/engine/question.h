/* A question lists, checks and applies plain actions. Its items and choices are numbers of its own;
 * their ids and labels are its wording, from which prompts are made and answers are read. */
#ifndef WPI_ENGINE_QUESTION_H
#define WPI_ENGINE_QUESTION_H

#include "engine/answer.h"
#include "engine/play.h"

typedef enum { WPI_PICK, WPI_ASSIGN, WPI_PLACE, WPI_DICE, WPI_TEXT, WPI_SHAPES } wpi_shape;
extern const char *const wpi_shape_names[WPI_SHAPES];

typedef struct {
    wpi_answer_form form;
    int32_t side;
    int32_t choice;       /* of a pick */
    int32_t item;         /* that is placed, withheld, or goes next where there are no positions */
    int32_t x, y, facing; /* where it is placed */
    /* Room for WPI_MOST_VALUES: the choice of every item that an assignment lists, or the faces. */
    int32_t *values;
    const char *text;
} wpi_action;

/* Each takes the side that is asked. Where a pick's choices are meant, `item` is WPI_NONE. */
typedef struct {
    /* Adds the prompt's sentence, by wpi_prompt_text(), and any fields of its own. */
    void (*describe)(const wpi_play *play, int32_t side, wp_data *prompt);

    /* For `pick` and `assign`. */
    wpi_phrase (*choice_id)(const wpi_play *play, int32_t side, int32_t item, int32_t choice);
    /* Adds its label, by wpi_label(), and any more fields. */
    void (*describe_choice)(const wpi_play *play, int32_t side, int32_t item, int32_t choice,
                            wp_data *object);
    /* Optional: the choice that an id means, or WPI_NONE, in place of a search of those listed. It
     * may be one that is not listed, for `check_choice` to refuse with a reason. */
    int32_t (*find_choice)(const wpi_play *play, int32_t side, int32_t item, const char *id);

    /* For `assign`. The items of `place` are things, with their own ids, unless it gives this. */
    wpi_phrase (*item_id)(const wpi_play *play, int32_t side, int32_t item);
    /* Adds its label and any more fields. A thing has its name, width and depth without this. */
    void (*describe_item)(const wpi_play *play, int32_t side, int32_t item, wp_data *object);
    /* Optional: the refusal of a thing that is not among the items, or WP_OK for the usual one. */
    wp_status (*refuse_thing)(const wpi_play *play, int32_t side, int32_t thing, wp_error *error);
    /* Optional: a number below 8 that is the same for items whose offered choices are the same, so
     * that a long prompt holds them once. */
    int32_t (*choice_group)(const wpi_play *play, int32_t side, int32_t item);
} wpi_wording;

struct wpi_question {
    const char *name;
    wpi_shape shape;
    const wpi_wording *wording;
    bool secret;    /* the enemy must not see the answer being given */
    bool orderable; /* standing orders can answer it */
    /* The host may take a step of its own while it is open: see wpi_interrupt(). The step that asks
     * must then return WPI_AGAIN, and have changed nothing. */
    bool interruptible;

    /* For `assign` and `place`: the first item with a number above `after`, or WPI_NONE. They are
     * listed from after WPI_NONE. */
    int32_t (*next_item)(const wpi_play *play, int32_t side, int32_t after);

    /* For `pick` and `assign`: the same for choices, those that a rule refuses here included. */
    int32_t (*next_choice)(const wpi_play *play, int32_t side, int32_t item, int32_t after);
    /* Optional: why a choice is refused. `error` is often NULL. */
    wp_status (*check_choice)(const wpi_play *play, int32_t side, int32_t item, int32_t choice,
                              wp_error *error);
    /* Optional, for `assign`: an item's choice unless the answer gives one, or WPI_NONE. */
    int32_t (*default_choice)(const wpi_play *play, int32_t side, int32_t item);
    /* Optional, for `assign`: how many items may differ from their defaults, or WPI_NONE. */
    int32_t (*most_changes)(const wpi_play *play, int32_t side);

    /* For `place`. Begin with wpi_placing_in() of units.h. */
    wpi_placing (*placing)(const wpi_play *play, int32_t side);
    /* Optional, for `place`: the size of an item that is not a thing. */
    wpi_box (*item_box)(const wpi_play *play, int32_t side, int32_t item);
    /* Optional, for `place`: rules of movement, checked before the placing's own. With
     * `replaces_placing` they are the only ones. */
    wp_status (*check_move)(const wpi_play *play, const wpi_action *action, wp_error *error);
    /* With it: the same rules from a view's prompt and its item. Of the play, only the table and
     * `refusal` can be read. The action's item is a thing. */
    wp_status (*check_move_in_view)(const wpi_play *play, const wp_data *prompt,
                                    const wp_data *item, const wpi_action *action, wp_error *error);
    bool replaces_placing;
    /* Optional, for `place`: whether the host may place a unit itself, by movement rules of its
     * own, in place of an answer. The step that asked is then run again. */
    bool (*host_may_place)(const wpi_play *play, int32_t u);

    /* For `dice`. */
    wpi_dice_request (*dice)(const wpi_play *play, int32_t side);

    /* Optional: the rules that tie one item to another. */
    wp_status (*check)(const wpi_play *play, const wpi_action *action, wp_error *error);
    /* It may tell, and call a method, but it neither rolls nor asks. It may set the status. */
    void (*apply)(wpi_play *play, const wpi_action *action);
};

#define WPI_EACH_ITEM(question, play, side, item)                                                  \
    for (int32_t item = (question)->next_item(play, side, WPI_NONE); (item) != WPI_NONE;           \
         (item) = (question)->next_item(play, side, item))
#define WPI_EACH_CHOICE(question, play, side, item, choice)                                        \
    for (int32_t choice = (question)->next_choice(play, side, item, WPI_NONE);                     \
         (choice) != WPI_NONE; (choice) = (question)->next_choice(play, side, item, choice))

/* For `next_item` and `next_choice`: the numbers from 0 to count - 1. */
static inline int32_t wpi_next_below(int32_t after, int32_t count) {
    return after + 1 < count ? after + 1 : WPI_NONE;
}

/* The same, for the units of a side that pass a test. */
static inline int32_t wpi_next_unit(const wpi_play *play, int32_t side, int32_t after,
                                    bool (*passes)(const wpi_play *play, int32_t u)) {
    const int32_t *first = play->table.units.first;
    for (int32_t u = wpi_max(after + 1, first[side]); u < first[side + 1]; u++) {
        if (passes(play, u))
            return u;
    }
    return WPI_NONE;
}

static inline int32_t wpi_default_choice(const wpi_play *play, const wpi_question *question,
                                         int32_t side, int32_t item) {
    return question->default_choice ? question->default_choice(play, side, item) : WPI_NONE;
}

static inline wpi_phrase wpi_item_id(const wpi_play *play, const wpi_question *question,
                                     int32_t side, int32_t item) {
    const wpi_wording *wording = question->wording;
    return wording->item_id ? wording->item_id(play, side, item) : wpi_thing_id(&play->table, item);
}

static inline wpi_box wpi_item_box(const wpi_play *play, const wpi_question *question, int32_t side,
                                   int32_t item) {
    return question->item_box ? question->item_box(play, side, item)
                              : wpi_thing_box(&play->table, item);
}

/* Makes the action one for this question, with every item of an assignment at its default. */
void wpi_begin_action(const wpi_play *play, const wpi_question *question, int32_t side,
                      wpi_action *action);

#endif
