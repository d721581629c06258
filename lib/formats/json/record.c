/* Records from their bytes. */
#include "battle/record.h"
#include "formats/json/json.h"

static wp_status read_record(const void *bytes, size_t size, wp_data **record, wp_error *error) {
    wp_status status =
        wpi_read_json(bytes, size, WPI_MAX_RECORD_BYTES, WPI_MAX_RECORD_VALUES, record, error);
    if (status != WP_ERROR_FORMAT)
        return status;
    return wpi_because(status, error, "this record is cut short or damaged, or is no record");
}

wp_status wp_battle_load(const void *bytes, size_t size, wp_dice *dice, wp_battle **battle,
                         wp_error *error) {
    return wp_battle_load_within(bytes, size, dice, UINT64_MAX, battle, error);
}

wp_status wp_battle_load_within(const void *bytes, size_t size, wp_dice *dice, uint64_t work,
                                wp_battle **battle, wp_error *error) {
    WPI_NEED_RESULT(battle);
    WPI_NEED(bytes);
    wp_data *record = NULL;
    WPI_TRY(read_record(bytes, size, &record, error));
    wp_status status = wpi_record_load(record, dice, work, battle, error);
    wp_data_free(record);
    return status;
}

wp_status wp_record_verify(const void *bytes, size_t size, const char *commitment, wp_data **report,
                           wp_error *error) {
    WPI_NEED_RESULT(report);
    WPI_NEED(bytes);
    wp_data *record = NULL;
    WPI_TRY(read_record(bytes, size, &record, error));
    wp_status status = wpi_record_verify(record, commitment, report, error);
    wp_data_free(record);
    return status;
}
