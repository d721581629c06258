#include "engine/play.h"

wpi_play wpi_play_of(const wpi_setup *setup, wpi_state *state) {
    const wp_rules *rules = setup->scenario->rules;
    return (wpi_play){
        .setup = setup,
        .rules = rules,
        .state = state,
        .table = wpi_table_in((char *)state + setup->table_at, rules->kinds, setup->units)};
}

void wpi_call(wpi_play *play, const wpi_method *method) {
    wpi_state *state = play->state;
    if (state->depth < WPI_MOST_FRAMES)
        state->frames[state->depth++] = (wpi_frame){method, 0};
    else
        play->status = WPI_FAIL(play->error, WP_ERROR_LIMIT, "limit.nesting",
                                "at most %d procedures can be under way at once", WPI_MOST_FRAMES);
}

wpi_flow wpi_go_to(wpi_play *play, int32_t step) {
    play->state->frames[play->frame].step = step;
    return WPI_AGAIN;
}

void wpi_end_battle(wpi_play *play, wpi_result result) {
    play->state->result = result;
    play->state->depth = 0;
    play->state->pending = 0;
    WPI_EACH_SIDE (side) {
        play->state->sides[side].question = NULL;
    }
}

void wpi_ask(wpi_play *play, int32_t side, const wpi_question *question) {
    play->state->sides[side].question = question;
    play->state->sides[side].prompt_id = 0; /* the battle numbers it */
}

/* How many of the faces are real dice that are still to be entered. */
static int32_t draw(wpi_play *play, int32_t sides, int32_t count, int32_t *faces) {
    int32_t blanks = 0;
    if (!play->log) {
        for (int32_t i = 0; i < count && play->status == WP_OK; i++)
            play->status = wpi_dice_draw(play->dice, sides, &faces[i], play->error);
        return 0;
    }
    play->status =
        wpi_dice_log_read(play->log, &play->state->dice_read, sides, count, faces, play->error);
    for (int32_t i = 0; play->status == WP_OK && i < count; i++)
        blanks += faces[i] == 0;
    return blanks;
}

static wp_data *describe_roll(const wpi_play *play, int32_t sides, int32_t count,
                              const wpi_purpose *purpose, const void *subject) {
    wp_data *roll = wpi_data_new();
    wpi_put_text(roll, "purpose", purpose->name);
    wpi_put_int(roll, "sides", sides);
    wpi_put_int(roll, "dice_in_all", count);
    wpi_put_list(roll, "outcomes");
    purpose->describe(play, subject, roll);
    return roll;
}

bool wpi_roll(wpi_play *play, int32_t side, int32_t sides, int32_t count, int32_t *faces,
              const wpi_purpose *purpose, const void *subject) {
    if (play->status != WP_OK)
        return false;
    int32_t blanks = draw(play, sides, count, faces);
    if (play->status == WP_OK && blanks == 0) {
        play->revealed = play->revealed || count > 0;
        return true;
    }

    wp_data *roll = describe_roll(play, sides, count, purpose, subject);
    if (play->status == WP_OK) {
        play->wanted = (wpi_dice_request){side, sides, blanks, wpi_store_add(play->store, roll)};
        play->status = play->wanted.purpose ? WP_OK : WPI_NO_MEMORY(play->error);
        return false;
    }
    const char *words = wp_data_text(roll, "for");
    if (play->status == WP_ERROR_DICE)
        wpi_because(play->status, play->error, "%s cannot roll %dd%d for %s",
                    play->setup->names[side], (int)count, (int)sides,
                    words ? words : purpose->name);
    wp_data_free(roll);
    return false;
}

bool wpi_sees(const wpi_play *play, int32_t viewer, int32_t side) {
    if (viewer == WP_SPECTATOR)
        return false;
    return viewer == WP_REFEREE || viewer == side || play->state->sides[viewer].spies;
}

wp_status wpi_lacks(const wpi_play *play, int32_t u, const char *key, const char *who,
                    wp_error *error) {
    const wpi_unit_info *info = wpi_info_of(play, u);
    wp_status status = wpi_unit_lacks(wpi_army_of(play, info->side), info->index, key, who, error);
    return wpi_under(status, error, "armies[%d]", (int)info->side);
}
