/* What comes over the wire: {"view": ..., "answer": ...} to draw and to check; or else a dice
 * notation, or a path. */
#include "core/text.h"
#include "fuzz/fuzz.h"

static char *answer_json(const wp_answer *answer) {
    wp_data *data = NULL;
    MUST(wp_answer_data(answer, &data, &error));
    return json_taking(data);
}

static void require_reads_back(const wp_answer *answer) {
    wp_data *data = NULL;
    wp_answer *again = NULL;
    MUST(wp_answer_data(answer, &data, &error));
    MUST(wp_answer_new(&again, &error));
    MUST(wp_answer_from_data(again, data, &error));
    require_equal(json_taking(data), answer_json(again));
    wp_answer_free(again);
}

static void try_answer(const wp_data *view, const wp_data *data) {
    wp_answer *answer = NULL;
    MUST(wp_answer_new(&answer, &error));
    worked(wp_answer_begin(answer, wp_data_get(view, "prompts[0]"), &error));
    char *before = answer_json(answer);
    if (worked(wp_answer_from_data(answer, data, &error))) {
        wp_text_free(before);
        require_reads_back(answer);
    } else {
        require_equal(before, answer_json(answer));
    }
    wp_data *verdict = NULL;
    bool legal = worked(wp_view_check(view, answer, &error));
    if (worked(wp_view_explain(view, answer, &verdict, &error)))
        REQUIRE(legal == (wp_data_number(verdict, "legal", 0) != 0));
    wp_data_free(verdict);
    wp_answer_free(answer);
}

static void try_measures(const wp_data *view) {
    wp_table *table = NULL;
    wp_data *between = NULL;
    wp_data *path = NULL;
    if (!worked(wp_table_from_view(view, &table, &error)))
        return;
    worked(wp_table_measure(table, "A1", "B1", &between, &error));
    worked(wp_table_measure_at(table, "A2", 30, 20, 45, &path, &error));
    wp_data_free(between);
    wp_data_free(path);
    wp_table_free(table);
}

static void try_map(const wp_data *view) {
    char *svg = NULL;
    if (worked(wp_view_map(view, &svg, &error))) {
        REQUIRE(wpi_utf8_span(svg, strlen(svg)) == strlen(svg));
        REQUIRE(!strchr(svg, '\x1b') && !strstr(svg, "<&"));
    }
    wp_text_free(svg);
}

static void require_json_reads_back(wp_data *data) {
    char *json = json_taking(data);
    MUST(wp_data_read_json(json, strlen(json), &data, &error));
    require_equal(json, json_taking(data));
}

static void try_notation(const char *text) {
    wp_dice *dice = NULL;
    wp_data *roll = NULL;
    MUST(wp_dice_new_seeded("fuzz", strlen("fuzz"), 0, &dice, &error));
    if (worked(wp_dice_roll_notation(dice, text, &roll, &error))) {
        double total = wp_data_number(roll, "modifier", 0);
        for (size_t i = 0; i < wp_data_count(roll, "dice"); i++)
            total += wp_data_number(wp_data_at(wp_data_get(roll, "dice"), i), NULL, 0);
        REQUIRE(wp_data_get(roll, "terms") || total == wp_data_number(roll, "total", total + 1));
    } else {
        MUST(wp_dice_roll_notation(dice, "3d6", &roll, &error));
        REQUIRE(!wp_data_get(roll, text) == (wp_data_type(roll, text) == WP_DATA_ABSENT));
    }
    wp_data_free(roll);
    wp_dice_free(dice);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    wp_data *data = NULL;
    if (worked(wp_data_read_json(bytes, size, &data, &error))) {
        try_map(wp_data_get(data, "view"));
        try_measures(wp_data_get(data, "view"));
        try_answer(wp_data_get(data, "view"), wp_data_get(data, "answer"));
        require_json_reads_back(data);
        return 0;
    }
    char *text = calloc(size + 1, 1);
    REQUIRE(text);
    try_notation(memcpy(text, bytes, size));
    free(text);
    return 0;
}
