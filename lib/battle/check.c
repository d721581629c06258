/* Testing an answer without giving it: on a battle, or from a view alone, as a client must. */
#include <string.h>

#include "battle/answers.h"
#include "battle/stages.h"
#include "engine/described.h"
#include "engine/judge.h"
#include "table/table_data.h"

/* How an answer fared. */
typedef struct {
    wp_status status;
    wp_error why;
    wpi_refusal refusal;
} finding;

/* The item that an assignment's error names in its path, or that a placement is for. */
static const char *item_at_fault(const wp_answer *answer, const wp_error *why) {
    static const char prefix[] = "values.";
    if (strncmp(why->path, prefix, strlen(prefix)) == 0)
        return why->path + strlen(prefix);
    return answer->form == WPI_SAYS_PLACE || answer->form == WPI_SAYS_WITHHOLD ||
                   answer->form == WPI_SAYS_PICK
               ? answer->text
               : NULL;
}

/* Without a place for the verdict, a refusal is the call's error. */
static wp_status conclude(const finding *found, const wp_table *table, const wp_answer *answer,
                          wp_data **verdict, wp_error *error) {
    bool legal = found->status == WP_OK;
    if (!verdict || found->status == WP_ERROR_ARGUMENT || found->status == WP_ERROR_MEMORY) {
        if (!legal && error)
            *error = found->why;
        return found->status;
    }
    wp_data *root = wpi_data_new();
    wpi_put_flag(root, "legal", legal);
    wpi_put_text(root, "code", legal ? NULL : found->why.code);
    wpi_put_text(root, "message", legal ? NULL : found->why.message);
    wpi_put_text(root, "item", legal ? NULL : item_at_fault(answer, &found->why));
    wpi_put_refusal(root, table, legal ? &(wpi_refusal){.obstacle = WPI_NONE} : &found->refusal);
    return wpi_data_finish(root, verdict, error);
}

/* --- On a battle --- */

static wp_status check_in_battle(const wp_battle *battle, int32_t sender, const wp_answer *answer,
                                 wp_data **verdict, wp_error *error) {
    WPI_NEED(battle);
    WPI_NEED(answer);
    int32_t values[WPI_MOST_VALUES];
    wpi_action action = {.values = values};
    finding found = {.refusal.obstacle = WPI_NONE};
    wpi_play play = wpi_battle_reading(battle);
    play.refusal = &found.refusal;
    found.status = wpi_check_answer(battle, &play, sender, answer, &action, &found.why);
    return conclude(&found, &play.table, answer, verdict, error);
}

wp_status wp_battle_check(const wp_battle *battle, int32_t sender, const wp_answer *answer,
                          wp_error *error) {
    return check_in_battle(battle, sender, answer, NULL, error);
}

wp_status wp_battle_explain(const wp_battle *battle, int32_t sender, const wp_answer *answer,
                            wp_data **verdict, wp_error *error) {
    WPI_NEED_RESULT(verdict);
    return check_in_battle(battle, sender, answer, verdict, error);
}

/* --- From a view --- */

static const wpi_question *engines_question(const wp_data *prompt) {
    const wpi_question *question = wpi_question_named(wp_data_text(prompt, "question"));
    return question && question->check_move_in_view ? question : NULL;
}

static wp_status check_move_by_engine(const wpi_play *play, const wpi_action *action,
                                      wp_error *error) {
    const wp_data *item = wpi_described_item(play, action->side, action->item);
    const char *id = wp_data_text(item, "id");
    wpi_action move = *action;
    move.item = id ? wpi_thing_with_id(&play->table, id) : WPI_NONE;
    if (move.item == WPI_NONE)
        return WPI_FAIL(error, WP_ERROR_FORMAT, "format.view",
                        "the view's prompt has an item that is not on its table");
    return engines_question(play->terms)->check_move_in_view(play, play->terms, item, &move, error);
}

static wp_status find_prompt(const wp_data *view, const wp_answer *answer, const wp_data **prompt,
                             wp_error *error) {
    const wp_data *prompts = wpi_child(view, "prompts");
    WPI_TRY(wpi_check_addressed(answer, error));
    for (size_t i = 0; i < prompts->count; i++) {
        *prompt = wp_data_at(prompts, i);
        if (wpi_child_int(*prompt, "side", WP_NOBODY) == answer->side &&
            wpi_child_int(*prompt, "id", 0) == answer->prompt_id)
            return WP_OK;
    }
    return WPI_FAIL(error, WP_ERROR_STATE, "answer.stale",
                    "prompt %d of side %d is not open in this view", (int)answer->prompt_id,
                    (int)answer->side);
}

static wp_status judge_from_view(const wp_data *view, const wp_answer *answer, wpi_play *play,
                                 wp_error *error) {
    int32_t values[WPI_MOST_VALUES];
    wpi_action action = {.values = values};
    int32_t shape = 0;
    WPI_TRY(find_prompt(view, answer, &play->terms, error));
    const char *name = wp_data_text(play->terms, "shape");
    WPI_TRY(wpi_choose("shape", name ? name : "", wpi_shape_names, WPI_SHAPES, &shape, error));

    wpi_question question = {WPI_DESCRIBED, .shape = (wpi_shape)shape};
    if (engines_question(play->terms)) {
        question.check_move = check_move_by_engine;
        question.replaces_placing = engines_question(play->terms)->replaces_placing;
    }
    return wpi_judge_answer(play, &question, answer->side, answer, &action, error);
}

static wp_status check_in_view(const wp_data *view, const wp_answer *answer, wp_data **verdict,
                               wp_error *error) {
    WPI_NEED(view);
    WPI_NEED(answer);
    if (wp_data_type(view, "prompts") != WP_DATA_LIST)
        return WPI_FAIL(error, WP_ERROR_FORMAT, "format.view",
                        "that is not a view: it has no prompts");
    wp_table *table = NULL;
    WPI_TRY(wp_table_from_view(view, &table, error));
    finding found = {.refusal.obstacle = WPI_NONE};
    wpi_play play = {.table = *table, .refusal = &found.refusal};
    found.status = judge_from_view(view, answer, &play, &found.why);
    wp_status status = conclude(&found, table, answer, verdict, error);
    wp_table_free(table);
    return status;
}

wp_status wp_view_check(const wp_data *view, const wp_answer *answer, wp_error *error) {
    return check_in_view(view, answer, NULL, error);
}

wp_status wp_view_explain(const wp_data *view, const wp_answer *answer, wp_data **verdict,
                          wp_error *error) {
    WPI_NEED_RESULT(verdict);
    return check_in_view(view, answer, verdict, error);
}
