/* Checking a finished game's fair dice. Loading checks every die; this ties them to what the
 * players were told beforehand. */
#include "battle/record.h"

static wp_status check_fair(const wp_battle *battle, const char *published, wp_error *error) {
    if (battle->dice_kind != WPI_DICE_FAIR)
        return WPI_FAIL(error, WP_ERROR_MISMATCH, "record.not_fair",
                        "this game used %s dice, to which nobody was committed",
                        wpi_dice_kind_names[battle->dice_kind]);
    wpi_hash commitment = wpi_fair_commitment(battle->log.source);
    if (published && !wpi_same_word(published, commitment.text))
        return WPI_FAIL(error, WP_ERROR_MISMATCH, "record.commitment",
                        "this record's commitment is %s, not the %.80s that was published",
                        commitment.text, published);
    return WP_OK;
}

/* An undo with fresh dice is how a host could steer a fair game, so the report counts them. */
static void put_report(wp_battle *battle, wp_data *report) {
    const char *const phrases[2] = {battle->participants[0].phrase, battle->participants[1].phrase};
    wpi_put_text(report, "commitment", wpi_fair_commitment(battle->log.source).text);
    wp_data *list = wpi_put_list(report, "phrases");
    WPI_EACH_SIDE (side) {
        wpi_put_text(list, NULL, phrases[side]);
    }
    if (phrases[0] && phrases[1])
        wpi_put_text(report, "seed_hex", wpi_fair_seed(battle->log.source, phrases).text);
    else
        wpi_put_null(report, "seed_hex");
    wpi_put_int(report, "steps", wpi_step_number(battle));
    wpi_put_int(report, "dice", (int64_t)battle->drawn.count);

    int32_t forced_undos = 0;
    int32_t referee_answers = 0;
    for (size_t i = 0; i < wp_battle_event_count(battle, WP_SPECTATOR); i++) {
        const wp_data *event = wp_battle_event(battle, WP_SPECTATOR, i);
        forced_undos += wpi_child_flag(event, "forced");
        referee_answers += wpi_same_word(wp_data_text(event, "type"), "referee_answered");
    }
    wpi_put_int(report, "forced_undos", forced_undos);
    wpi_put_int(report, "referee_answers", referee_answers);
}

wp_status wpi_record_verify(const wp_data *record, const char *commitment, wp_data **report,
                            wp_error *error) {
    wp_battle *battle = NULL;
    WPI_TRY(wpi_record_load(record, NULL, UINT64_MAX, &battle, error));
    wp_status status = check_fair(battle, commitment, error);
    if (status == WP_OK) {
        wp_data *root = wpi_data_new();
        put_report(battle, root);
        status = wpi_data_finish(root, report, error);
    }
    wp_battle_free(battle);
    return status;
}
