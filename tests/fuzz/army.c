/* Armies in every format. One that is read must survive being written and read again. */
#include "fuzz/fuzz.h"

static char *army_json(const wp_army *army) {
    wp_data *data = NULL;
    MUST(wp_army_data(army, &data, &error));
    return json_taking(data);
}

static void require_json_reads_back(const wp_army *army) {
    char *json = army_json(army);
    wp_army *again = NULL;
    MUST(wp_army_read(json, strlen(json), &again, &error));
    require_equal(json, army_json(again));
    wp_army_free(again);
}

static void require_csv_reads_back(const wp_army *army) {
    char *csv = NULL;
    wp_army *again = NULL;
    MUST(wp_army_write_csv(army, &csv, &error));
    MUST(wp_army_read(csv, strlen(csv), &again, &error));
    REQUIRE(wp_army_unit_count(again) == wp_army_unit_count(army));
    wp_army_free(again);
    wp_text_free(csv);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    wp_army *army = NULL;
    if (!worked(wp_army_read(bytes, size, &army, &error))) {
        REQUIRE(!army);
        return 0;
    }
    for (size_t i = 0; i < wp_army_warning_count(army); i++) {
        wp_error warning;
        MUST(wp_army_warning(army, i, &warning, &error));
        require_fit_to_show(&warning);
    }
    require_json_reads_back(army);
    if (wp_army_unit_count(army) > 0)
        require_csv_reads_back(army);
    /* Any list is a book of profiles, even for itself. */
    wp_army *filled = NULL;
    worked(wp_army_read_with(bytes, size, size % 2 ? NULL : "unnamed", army, &filled, &error));
    wp_army_free(filled);
    wp_data *factor = NULL;
    worked(wp_scouting_factor(NULL, army, "hills", &factor, &error));
    wp_data_free(factor);
    wp_army_free(army);
    return 0;
}
