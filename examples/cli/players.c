#include "players.h"

#include "battle.h"
#include "catalogue.h"
#include "cleanup.h"
#include "data.h"
#include "fail.h"

#define PLAYERS "random quick strong"
#define EFFORT_OPTION                                                                              \
    { "effort", "N", "How many playouts the strong player spends on a question.", false }

enum { MOST_EFFORT = 10000 };

const Option players_options[] = {
    {"players", "A,B",
     "Who plays each side: random, quick or strong; or, in play and start, human.", false},
    EFFORT_OPTION,
    {0},
};

const Option player_options[] = {
    {"player", "PLAYER", "Whose suggestions: random, quick or strong. The default is quick.",
     false},
    EFFORT_OPTION,
    {0},
};

static wp_data *player_called(const Arguments *arguments, const char *what, const char *name) {
    wp_data *player = new_data(WP_DATA_OBJECT);
    set_text(player, "player",
             split(PLAYERS, " ").items[choose_word(arguments, what, name, PLAYERS)]);
    if (given(arguments, "effort"))
        set_number(player, "effort", (double)number_option(arguments, "effort", 1, MOST_EFFORT, 0));
    return player;
}

static void check_effort(const Arguments *arguments, bool has_strong) {
    if (!has_strong)
        refuse_options(arguments, "effort", "is only for the strong player");
}

const wp_data *both_players(const Arguments *arguments, bool people_allowed) {
    if (!given(arguments, "players")) {
        check_effort(arguments, false);
        return NULL;
    }
    Words names = listed_option(arguments, "players");
    if (names.count != 2)
        misuse(arguments, "--players takes one for each side, such as --players quick,strong");
    check_effort(arguments,
                 same_word(names.items[0], "strong") || same_word(names.items[1], "strong"));
    wp_data *players = new_data(WP_DATA_LIST);
    for (size_t side = 0; side < 2; side++) {
        const char *name = names.items[side];
        if (people_allowed)
            choose_word(arguments, "each of --players", name, PLAYERS " human");
        if (people_allowed && same_word(name, "human"))
            set_text(players, "[]", NULL);
        else
            set_data(players, "[]", player_called(arguments, "each of --players", name));
    }
    return players;
}

wp_data *one_player(const Arguments *arguments) {
    const char *name = option(arguments, "player");
    check_effort(arguments, name && same_word(name, "strong"));
    return name ? player_called(arguments, "--player", name) : new_data(WP_DATA_OBJECT);
}

wp_status delegate_to(wp_battle *battle, int32_t side, int32_t stages, const wp_data *player) {
    if (wp_data_count(player, NULL) == 0)
        return wp_battle_delegate(battle, side, stages, &problem);
    wp_data *step = copy_data(player);
    set_text(step, "do", "delegate");
    set_number(step, "side", side);
    set_data(step, "stages", new_data(WP_DATA_LIST));
    Words names = split(stage_names(), " ");
    for (size_t i = 0; i < names.count; i++) {
        if (stages & stage_called(names.items[i]))
            set_text(step, "stages[]", names.items[i]);
    }
    return wp_battle_step(battle, step, &problem);
}

wp_status assign_players(const Arguments *arguments, wp_battle *battle) {
    const wp_data *players = both_players(arguments, true);
    wp_status status = WP_OK;
    for (int32_t side = 0; status == WP_OK && side < 2; side++) {
        const wp_data *player = wp_data_at(players, (size_t)side);
        if (wp_data_type(player, NULL) == WP_DATA_OBJECT)
            status = delegate_to(battle, side, WP_STAGE_ALL, player);
    }
    return status;
}

Advice advice_for(const wp_battle *battle, const wp_data *prompt, const wp_data *player) {
    wp_adviser *adviser = NULL;
    wp_data *advice = NULL;
    check(wp_adviser_new(battle, prompt, player, &adviser, &problem), NULL);
    wp_status status = wp_adviser_think(adviser, INT32_MAX, &advice, &problem);
    wp_adviser_free(adviser);
    check(status, NULL);
    Advice given = {new_answer(), text_at(free_data_later(advice), "why")};
    check(wp_answer_from_data(given.answer, wp_data_get(advice, "answer"), &problem), NULL);
    return given;
}
