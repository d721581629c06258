/* One of the computer's players thinking about a prompt, on a copy of the battle's state. */
#include <stdlib.h>

#include "battle/delegation.h"
#include "battle/dice_questions.h"
#include "engine/prompt.h"
#include "search/search.h"

struct wp_adviser {
    wpi_setup *setup;
    wpi_store store;
    wpi_play play;
    int32_t side;
    wpi_search search; /* zeros if the question is for the dice */
};

static bool is_left_to_chance(const wp_adviser *adviser) {
    return wpi_is_for_the_dice(adviser->play.state->sides[adviser->side].question);
}

static wp_status begin(wp_adviser *adviser, const wp_battle *battle,
                       const wpi_player_options *options, wp_error *error) {
    wpi_retain(&battle->setup->references);
    adviser->setup = battle->setup;
    adviser->store = wpi_store_share(&battle->store);
    wpi_state *state = wpi_duplicate(battle->state, battle->setup->state_size);
    if (!state)
        return WPI_NO_MEMORY(error);
    adviser->play = wpi_play_of(battle->setup, state);
    if (is_left_to_chance(adviser))
        return WP_OK;
    return wpi_search_begin(&adviser->search, options,
                            wpi_thinker_in(options, &adviser->play, adviser->side, &battle->key),
                            error);
}

wp_status wp_adviser_new(const wp_battle *battle, const wp_data *prompt, const wp_data *options,
                         wp_adviser **adviser, wp_error *error) {
    WPI_NEED_RESULT(adviser);
    WPI_NEED(battle);
    WPI_NEED(prompt);
    int32_t side = 0;
    WPI_TRY(wpi_side_asked(battle, prompt, &side, error));
    const wpi_player_options *own = &battle->participants[side].player;
    wpi_player_options chosen = {.keyed = own->keyed, .key = own->key};
    WPI_TRY(wpi_read_player_options(options, &chosen, error));
    wp_adviser *made = wpi_alloc(1, sizeof *made);
    if (!made)
        return WPI_NO_MEMORY(error);
    made->side = side;
    wp_status status = begin(made, battle, &chosen, error);
    if (status == WP_OK)
        *adviser = made;
    else
        wp_adviser_free(made);
    return status;
}

static wp_status report_on(const wp_adviser *adviser, wp_answer *answer, wp_data **report,
                           wp_error *error) {
    char why[WPI_REASON_BYTES] = "It is drawn from the system's randomness.";
    if (is_left_to_chance(adviser))
        WPI_TRY(wpi_answer_by_chance(&adviser->play, adviser->side, answer, error));
    else
        WPI_TRY(wpi_write_answer(&adviser->play, wpi_search_best(&adviser->search, why), answer,
                                 error));
    wp_data *root = wpi_data_new();
    wpi_answer_to_data(answer, wpi_put_object(root, "answer"));
    wpi_put_text(root, "why", why);
    wpi_put_int(root, "spent", adviser->search.spent);
    wpi_put_int(root, "left", adviser->search.left);
    return wpi_data_finish(root, report, error);
}

wp_status wp_adviser_think(wp_adviser *adviser, int32_t playouts, wp_data **advice,
                           wp_error *error) {
    WPI_NEED_RESULT(advice);
    WPI_NEED(adviser);
    WPI_TRY(wpi_check_argument(playouts, 0, INT32_MAX, "playouts", error));
    WPI_TRY(wpi_search_on(&adviser->search, playouts, error));
    wp_answer answer;
    wpi_answer_init(&answer);
    wp_status status = report_on(adviser, &answer, advice, error);
    wpi_answer_release(&answer);
    return status;
}

void wp_adviser_free(wp_adviser *adviser) {
    if (!adviser)
        return;
    wpi_search_release(&adviser->search);
    free(adviser->play.state);
    wpi_store_rewind(&adviser->store, (wpi_store){NULL});
    wpi_setup_release(adviser->setup);
    free(adviser);
}
