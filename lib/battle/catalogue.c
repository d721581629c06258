/* What a scenario can choose from, written from the tables that the battle itself uses. */
#include "battle/perform.h"
#include "battle/stages.h"
#include "players/players.h"

static void put_names(const char *const *names, size_t count, wp_data *list) {
    for (size_t i = 0; i < count; i++)
        wpi_put_text(list, NULL, names[i]);
}

static void put_preset(const wpi_preset *preset, wp_data *object) {
    const char *names[WPI_STAGES];
    wpi_stage_id stages[WPI_STAGES];
    size_t count = wpi_stages_with_methods(names, stages);
    wpi_put_text(object, "name", preset->name);
    wpi_put_text(object, "about", preset->about);
    wp_data *methods = wpi_put_object(object, "methods");
    for (size_t i = 0; i < count; i++) {
        const char *method = preset->methods[stages[i]];
        wpi_put_text(methods, names[i], method ? method : "none");
    }
}

static void put_stage(wpi_stage_id id, wp_data *object) {
    const wpi_stage *stage = wpi_stages[id];
    bool chosen = wpi_stage_rows[id].choice != WPI_METHOD_FIXED;
    wpi_put_text(object, "name", wpi_stage_rows[id].name);
    wpi_put_int(object, "bit", wpi_stage_rows[id].bit);
    wp_data *methods = wpi_put_list(object, "methods");
    for (const wpi_method *const *own = stage->methods; chosen && own && *own; own++) {
        wp_data *method = wpi_put_object(methods, NULL);
        wpi_put_text(method, "name", (*own)->name);
        wpi_put_text(method, "about", (*own)->about);
    }
    wp_data *questions = wpi_put_list(object, "questions");
    for (const wpi_question *const *own = stage->questions; own && *own; own++)
        wpi_put_text(questions, NULL, (*own)->name);
}

static void put_verb(void *list, const wpi_verb *verb) {
    wp_data *object = wpi_put_object(list, NULL);
    wpi_put_text(object, "name", verb->name);
    wp_data *keys = wpi_put_list(object, "keys");
    for (size_t i = 0; verb->keys[i]; i++)
        wpi_put_text(keys, NULL, verb->keys[i]);
}

wp_status wp_catalogue(wp_data **data, wp_error *error) {
    WPI_NEED_RESULT(data);
    wp_data *root = wpi_data_new();
    wp_data *presets = wpi_put_list(root, "presets");
    for (size_t i = 0; i < WPI_PRESETS; i++)
        put_preset(&wpi_presets[i], wpi_put_object(presets, NULL));
    wp_data *stages = wpi_put_list(root, "stages");
    for (wpi_stage_id id = 0; id < WPI_STAGES; id++) {
        if (wpi_stage_rows[id].bit != 0)
            put_stage(id, wpi_put_object(stages, NULL));
    }
    put_names(wpi_victory_names, WPI_VICTORIES, wpi_put_list(root, "victories"));
    put_names(wpi_layout_names, WPI_ZONE_LAYOUTS, wpi_put_list(root, "layouts"));
    wp_data *players = wpi_put_list(root, "players");
    for (size_t i = 0; i < WPI_PLAYERS; i++) {
        wp_data *player = wpi_put_object(players, NULL);
        wpi_put_text(player, "name", wpi_player_names[i]);
        wpi_put_text(player, "about", wpi_player_abouts[i]);
    }
    wpi_each_verb(put_verb, wpi_put_list(root, "steps"));
    return wpi_data_finish(root, data, error);
}
