/* The one setter of an army that is not in the model, since the text of "extra" is JSON. */
#include <string.h>

#include "core/error.h"
#include "model/army.h"

wp_status wp_army_set_text(wp_army *army, int32_t unit, const char *key, const char *value,
                           wp_error *error) {
    wp_data node = wpi_text_node(value);
    wp_data *parsed = NULL;
    if (army && key && value && wpi_same_word(key, "extra"))
        WPI_TRY(wpi_under(wp_data_read_json(value, strlen(value), &parsed, error), error, "extra"));
    wp_status status = wpi_army_set(army, unit, key, parsed ? parsed : &node, error);
    wp_data_free(parsed);
    return status;
}
