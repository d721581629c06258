/* The limits that a host meets in the steps of its own rules. */
#include <stdio.h>

#include "core/error.h"
#include "hardening/limit_trials.h"

static wp_battle *at_rest(void) {
    return battle_of(game_scenario(MELEE_GAME), seeded_dice("limits", 0));
}

/* Takes the step so many times, each under a new name, and answers what it asks. */
static wp_status under_names(int64_t amount, const char *values) {
    wp_battle *battle = at_rest();
    char step[200];
    for (int i = 0; i < amount; i++) {
        snprintf(step, sizeof step, "%s; name=n%d; secret=%s", values, i, i % 2 ? "true" : "false");
        WPI_TRY(take_step(battle, step));
        play_out(battle);
    }
    return WP_OK;
}

static wp_status names_on_unit(int64_t amount) {
    return under_names(amount, "do=set; unit=A1; value=1");
}

static wp_status names_on_side(int64_t amount) {
    return under_names(amount, "do=set; side=1; value=1");
}

static wp_status names_of_answers(int64_t amount) {
    return under_names(amount,
                       "do=ask; side=1; prompt.shape=text; prompt.text=t; default.text=none");
}

static wp_data *telling(void) {
    return tree_of("do=tell; name=n; text=t");
}

/* The step, its three texts and the list are five. */
static wp_status values(int64_t amount) {
    wp_data *step = telling();
    for (int64_t i = 5; i < amount; i++)
        OK(wp_data_set_number(step, "data[]", 1, &error));
    return wp_battle_step(at_rest(), step, &error);
}

static wp_status levels(int64_t amount) {
    char path[100] = "data";
    for (size_t level = 2; level < (size_t)amount; level++)
        memcpy(path + 2 * level, ".a", sizeof ".a");
    wp_data *step = telling();
    OK(wp_data_set_number(step, path, 1, &error));
    return wp_battle_step(at_rest(), step, &error);
}

static wp_status text_bytes(int64_t amount) {
    char text[2000] = "";
    memset(text, 'w', (size_t)amount);
    wp_data *step = telling();
    OK(wp_data_set_text(step, "text", text, &error));
    return wp_battle_step(at_rest(), step, &error);
}

static wp_status stored(int64_t amount) {
    wp_battle *battle = at_rest();
    wp_data *step = tree_of("do=set; side=0; name=n; value=1");
    for (int64_t i = 0; i < amount; i++)
        WPI_TRY(wp_battle_step(battle, step, &error));
    return WP_OK;
}

static wp_status stored_rolls(int64_t amount) {
    wp_battle *battle = at_rest();
    wp_data *step = tree_of("do=roll; side=0; notation=d6");
    for (int64_t i = 0; i < amount; i += 2)
        WPI_TRY(wp_battle_step(battle, step, &error));
    return WP_OK;
}

static wp_status ask_among(int64_t amount, const char *list, const char *values) {
    wp_data *step = tree_of(values);
    char id[20];
    for (int i = 0; i < amount; i++) {
        snprintf(id, sizeof id, "c%d", i);
        OK(wp_data_set_text(step, list, id, &error));
    }
    return wp_battle_step(at_rest(), step, &error);
}

#define ASK "do=ask; side=0; name=n; prompt.text=t; "

static wp_status choices(int64_t amount) {
    return ask_among(amount, "prompt.choices[]", ASK "prompt.shape=pick; default.choice=c0");
}

static wp_status items(int64_t amount) {
    return ask_among(amount, "prompt.items[]", ASK "prompt.shape=place; prompt.may_pass=true");
}

/* In two steps, since the limit is on their sum. */
static wp_status score(int first, int64_t total) {
    char step[80];
    wp_battle *battle = at_rest();
    snprintf(step, sizeof step, "do=score; side=0; points=%d", first);
    OK(take_step(battle, step));
    snprintf(step, sizeof step, "do=score; side=0; points=%d", (int)total - first);
    return take_step(battle, step);
}

static wp_status points(int64_t amount) {
    return score(5, amount);
}

static wp_status penalties(int64_t amount) {
    return score(-5, -amount);
}

static wp_status markers(int64_t amount) {
    wp_battle *battle = at_rest();
    for (int64_t i = 0; i < amount; i++)
        WPI_TRY(take_step(battle, "do=add_marker; x=10; y=10"));
    return WP_OK;
}

static wp_status pieces(int64_t amount) {
    wp_battle *battle = at_rest();
    for (int64_t i = 0; i < amount; i++)
        WPI_TRY(take_step(battle, "do=add_piece; kind=wood; x=10; y=10"));
    return WP_OK;
}

static wp_status name_bytes(int64_t amount) {
    char step[120] = "do=tell; text=t; name=";
    memset(step + strlen(step), 'w', (size_t)amount);
    return take_step(at_rest(), step);
}

const limit_trial host_limits[] = {
    {"Names of a host's values", NULL, names_on_unit},
    {"Names of a host's values", NULL, names_on_side},
    {"Names of a host's values", NULL, names_of_answers},
    {"Values in one of a host's", NULL, values},
    {"Levels in such a step", NULL, levels},
    {"Bytes of a text in such", NULL, text_bytes},
    {"Trees that a battle keeps", NULL, stored},
    {"Trees that a battle keeps", NULL, stored_rolls},
    {"Choices or items", NULL, choices},
    {"Choices or items", NULL, items},
    {"Points that a host", NULL, points},
    {"Points that a host", NULL, penalties},
    {"Markers in a battle", NULL, markers},
    {"Pieces of terrain", NULL, pieces},
    {"Bytes of a trait", NULL, name_bytes},
    {NULL, NULL, NULL},
};
