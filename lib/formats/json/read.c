/* The calls that read JSON. */
#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "formats/encoding.h"
#include "formats/json/json.h"
#include "formats/json/parse.h"
#include "formats/lists/readers.h"
#include "model/scenario.h"

void wpi_blank_fence(char *text, size_t length) {
    wpi_span whole = wpi_trim((wpi_span){text, length});
    if (!wpi_starts(whole, "```"))
        return;
    size_t start = (size_t)(whole.at - text);
    memset(text + start, ' ', wpi_find_any(whole, "\r\n"));
    for (size_t end = start + whole.size; text[end - 1] == '`'; end--)
        text[end - 1] = ' ';
}

#if WPI_HAVE_JSON

wp_status wpi_read_json(const void *bytes, size_t size, size_t most, int32_t most_values,
                        wp_data **data, wp_error *error) {
    *data = NULL;
    if (size > 0)
        WPI_NEED(bytes);
    if (size > most)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.bytes",
                        "there are %llu bytes of JSON, and the most that is read is %llu",
                        (unsigned long long)size, (unsigned long long)most);
    char *text = NULL;
    size_t length = 0;
    WPI_TRY(wpi_decode(bytes, size, &text, &length, error));
    wpi_blank_fence(text, length);
    wp_status status = strspn(text, " \t\r\n") == length
                           ? WPI_FAIL(error, WP_ERROR_FORMAT, "format.empty",
                                      "there is no JSON here: the text is empty")
                           : wpi_parse_json(text, length, most_values, data, error);
    free(text);
    return status;
}

#else

wp_status wpi_read_json(const void *bytes, size_t size, size_t most, int32_t most_values,
                        wp_data **data, wp_error *error) {
    (void)bytes;
    (void)size;
    (void)most;
    (void)most_values;
    *data = NULL;
    return WPI_FAIL(error, WP_ERROR_UNSUPPORTED, "feature.json",
                    "this build of libwarprep cannot read JSON: it was made without Jansson");
}

#endif

wp_status wp_data_read_json(const void *bytes, size_t size, wp_data **data, wp_error *error) {
    WPI_NEED_RESULT(data);
    WPI_NEED(bytes);
    return wpi_read_json(bytes, size, WPI_MAX_INPUT_BYTES, WPI_MAX_INPUT_VALUES, data, error);
}

wp_status wp_rules_apply(wp_rules *rules, const void *bytes, size_t size, wp_error *error) {
    WPI_NEED(rules);
    wp_data *file = NULL;
    WPI_TRY(wp_data_read_json(bytes, size, &file, error));
    wp_status status = wpi_rules_change(rules, file, error);
    wp_data_free(file);
    return status;
}

wp_status wp_field_read(const void *bytes, size_t size, wp_field **field, wp_error *error) {
    WPI_NEED_RESULT(field);
    wp_data *file = NULL;
    WPI_TRY(wp_data_read_json(bytes, size, &file, error));
    wp_status status = wpi_field_from_data(file, field, error);
    wp_data_free(file);
    return status;
}

wp_status wp_scenario_read(const void *bytes, size_t size, wp_scenario **scenario,
                           wp_error *error) {
    WPI_NEED_RESULT(scenario);
    wp_data *file = NULL;
    WPI_TRY(wp_data_read_json(bytes, size, &file, error));
    wp_status status = wpi_scenario_from_data(file, wpi_read_own_json, scenario, error);
    wp_data_free(file);
    return status;
}
