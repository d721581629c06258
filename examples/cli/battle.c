#include "battle.h"

#include <string.h>

#include "catalogue.h"
#include "cleanup.h"
#include "data.h"
#include "fail.h"
#include "files.h"
#include "names.h"
#include "players.h"
#include "protect.h"
#include "scenario_options.h"

const Option view_options[] = {
    {"view", "WHO", "Show only what one party knows: 0, 1, spectator or referee.", false},
    {0},
};

const Option map_options[] = {
    {"map", "FILE.svg", "Draw the table as a map to print.", false},
    {"replace", NULL, "Write over a list, a scenario, a game in play or any other file.", false},
    {0},
};

wp_battle *begin_battle(const Setup *setup, const Dice *dice, int32_t stages) {
    wp_battle *battle = NULL;
    check_setup(wp_battle_new(setup->scenario, dice->dice, &battle, &problem), setup);
    free_battle_later(battle);
    if (setup->arguments && given(setup->arguments, "allow") &&
        !text_is(view_of(battle, WP_SPECTATOR), "methods.terrain", "areas"))
        give_warning("--allow limits only the terrain of --terrain areas");
    if (setup->arguments)
        check(assign_players(setup->arguments, battle), "--players");
    if (stages != 0)
        check_setup(wp_battle_start(battle, stages, &problem), setup);
    return battle;
}

static void protect_input(const Arguments *arguments, const char *input, const char *record) {
    protect(input, record);
    protect(input, option(arguments, "map"));
}

Setup setup_for_play(const Arguments *arguments, size_t operands, const char *record) {
    Spec specs[2];
    read_specs(arguments, specs);
    Setup setup = load_setup(arguments, operands);
    adjust_armies(&setup, specs);
    complete_setup(&setup);
    call_armies(&setup);
    protect_input(arguments, setup.source, record);
    for (int side = 0; side < 2; side++)
        protect_input(arguments, setup.army_files[side], record);
    for (size_t n = 0; nth_option(arguments, "rules", n); n++)
        protect_input(arguments, nth_option(arguments, "rules", n), record);
    for (size_t n = 0; nth_option(arguments, "book", n); n++)
        protect_input(arguments, nth_option(arguments, "book", n), record);
    return setup;
}

const wp_data *view_of(const wp_battle *battle, int32_t viewer) {
    wp_data *view = NULL;
    check(wp_battle_view(battle, viewer, &view, &problem), NULL);
    return free_data_later(view);
}

const wp_data *unit_of(const wp_battle *battle, int32_t viewer, const char *unit) {
    wp_data *data = NULL;
    check(wp_battle_unit(battle, viewer, unit, &data, &problem), NULL);
    return free_data_later(data);
}

wp_answer *new_answer(void) {
    wp_answer *answer = NULL;
    check(wp_answer_new(&answer, &problem), NULL);
    return free_answer_later(answer);
}

wp_status play_automatically(wp_battle *battle) {
    wp_answer *answer = new_answer();
    wp_status status = WP_OK;
    const wp_data *prompt = NULL;
    while (status == WP_OK && (prompt = wp_battle_prompt(battle, WP_REFEREE)) != NULL) {
        status = wp_battle_suggest(battle, prompt, answer, &problem);
        if (status == WP_OK)
            status = wp_battle_answer(battle, side_at(prompt, "side"), answer, &problem);
    }
    return status;
}

void pick_for(wp_battle *battle, int32_t side, const char *choice) {
    wp_answer *answer = new_answer();
    check(wp_answer_begin(answer, wp_battle_prompt(battle, side), &problem), NULL);
    check(wp_answer_pick(answer, choice, &problem), NULL);
    check(wp_battle_answer(battle, side, answer, &problem), NULL);
}

const char *side_name(const wp_data *view, int32_t side) {
    const char *name = text_at(item_at(view, "armies", (size_t)side), "name");
    bool shared = strcmp(text_at(view, "armies[0].name"), text_at(view, "armies[1].name")) == 0;
    return with_names(shared ? text_of("%s (%c)", name, 'A' + side) : name);
}

int32_t parse_side(const Arguments *arguments, const char *what, const char *word) {
    return choose_word(arguments, what, word, "0 1 A B") % 2;
}

int32_t viewer_option(const Arguments *arguments, int32_t otherwise) {
    static const int32_t viewers[] = {0, 1, 0, 1, WP_SPECTATOR, WP_REFEREE};
    const char *word = option(arguments, "view");
    return word ? viewers[choose_word(arguments, "--view", word, "0 1 A B spectator referee")]
                : otherwise;
}

int32_t parse_stages(const Arguments *arguments, const char *text) {
    Words words = split(text, ",");
    int32_t stages = 0;
    for (size_t i = 0; i < words.count; i++) {
        choose_word(arguments, "a stage", words.items[i], join(stage_names(), " ", "all none"));
        stages |= stage_called(words.items[i]);
    }
    return stages;
}
