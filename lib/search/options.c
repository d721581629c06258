#include "search/options.h"

#include "core/data_expect.h"

static wp_status read_player(const wp_data *object, const char *key, int32_t *player,
                             wp_error *error) {
    return wpi_expect_word(object, key, WPI_OPTIONAL, wpi_player_names, WPI_PLAYERS, player, error);
}

static wp_status read_by_stage(const wp_data *object, wpi_player_options *options,
                               wp_error *error) {
    const char *names[WPI_STAGES];
    size_t count = 0;
    for (wpi_stage_id id = 0; id < WPI_STAGES; id++) {
        int32_t player = WPI_QUICK_PLAYER;
        if (wpi_stage_rows[id].bit != 0) {
            names[count++] = wpi_stage_rows[id].name;
            WPI_TRY(read_player(object, wpi_stage_rows[id].name, &player, error));
        }
        options->players[id] = (uint8_t)player;
    }
    return wpi_expect_keys(object, "the players by stage", names, count, error);
}

static wp_status read_players(const wp_data *object, wpi_player_options *options, wp_error *error) {
    const wp_data *by_stage = wpi_child(object, "player");
    if (by_stage && by_stage->kind == WP_DATA_OBJECT)
        return wpi_under(read_by_stage(by_stage, options, error), error, "player");
    int32_t player = WPI_QUICK_PLAYER;
    WPI_TRY(read_player(object, "player", &player, error));
    /* A host's own question takes its default, whoever plays. */
    for (wpi_stage_id id = 0; id < WPI_STAGES; id++)
        options->players[id] = (uint8_t)(id == WPI_HOST ? WPI_QUICK_PLAYER : player);
    return WP_OK;
}

wp_status wpi_read_player_fields(const wp_data *object, wpi_player_options *options,
                                 wp_error *error) {
    const char *key = NULL;
    options->effort = 0;
    WPI_TRY(read_players(object, options, error));
    WPI_TRY(
        wpi_expect_int(object, "effort", WPI_OPTIONAL, 1, WPI_MAX_EFFORT, &options->effort, error));
    WPI_TRY(wpi_expect_text(object, "key", WPI_OPTIONAL, &key, error));
    if (key) {
        options->key = wpi_key_of_text(key);
        options->keyed = true;
    }
    return WP_OK;
}

wp_status wpi_read_player_options(const wp_data *object, wpi_player_options *options,
                                  wp_error *error) {
    static const char *const keys[] = {"player", "effort", "key"};
    if (!object)
        return WP_OK;
    WPI_TRY(wpi_expect_keys(object, "a player's options", keys, WPI_COUNT(keys), error));
    return wpi_read_player_fields(object, options, error);
}
