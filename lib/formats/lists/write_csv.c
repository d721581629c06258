/* An army as CSV. Each row repeats the army's own values, so that rows can be sorted or deleted,
 * and ends with a "format", which tells the reader to take it just as it stands. */
#include "formats/lists/csv.h"
#include "formats/lists/list.h"

/* A list of words between commas, or an object as JSON. */
static void write_tree(wpi_buffer *out, const void *owner, const wpi_army_key *key) {
    wpi_arena arena = {0};
    wp_data *holder = wpi_object_in(&arena);
    wpi_put_keyed(holder, "value", owner, key);
    const wp_data *value = arena.failed ? NULL : wpi_child(holder, "value");
    wpi_buffer joined = {0};
    if (value && value->kind == WP_DATA_OBJECT)
        wpi_write_json(&joined, value, WP_JSON_COMPACT);
    for (size_t i = 0; value && value->kind == WP_DATA_LIST && i < value->count; i++)
        wpi_print(&joined, "%s%s", i > 0 ? ", " : "", wp_data_text(wp_data_at(value, i), NULL));
    wpi_write_text_cell(out, wpi_buffer_text(&joined));
    out->failed = out->failed || joined.failed || arena.failed;
    wpi_buffer_free(&joined);
    wpi_arena_free(&arena);
}

static void write_value(wpi_buffer *out, const void *owner, const wpi_army_key *key) {
    enum { PLACES = 4 }; /* enough to tell one tick from the next */
    const void *kept = (const char *)owner + key->offset;
    if (!wpi_keyed_is_given(owner, key))
        return;
    if (key->form.kind == WPI_FORM_NAME)
        wpi_write_text_cell(out, *(char *const *)kept);
    else if (key->form.kind == WPI_FORM_WORD)
        wpi_write_text_cell(out, ((const wpi_word *)kept)->text);
    else if (key->form.kind >= WPI_FORM_WORDS)
        write_tree(out, owner, key);
    else if (key->form.kind == WPI_FORM_CHOICE)
        wpi_write(out, key->form.choices[wpi_keyed_number(owner, key)]);
    else if (key->form.kind == WPI_FORM_FLAG)
        wpi_write(out, "true");
    else
        wpi_write(out,
                  wpi_decimal(wpi_keyed_number(owner, key), key->form.range.scale, PLACES).text);
}

/* Writes the header for a NULL unit. */
static void write_row(wpi_buffer *out, const wp_army *army, const bool *used,
                      const wpi_unit *unit) {
    for (size_t i = 0; i < WPI_UNIT_KEYS; i++) {
        if (!used[i])
            continue;
        if (unit)
            write_value(out, unit, &wpi_unit_keys[i]);
        else
            wpi_write(out, wpi_unit_keys[i].key);
        wpi_write(out, ",");
    }
    for (size_t i = 0; i < WPI_ARMY_KEYS; i++) {
        if (!wpi_keyed_is_given(army, &wpi_army_keys[i]))
            continue;
        if (unit)
            write_value(out, army, &wpi_army_keys[i]);
        else
            wpi_print(out, "army.%s", wpi_army_keys[i].key);
        wpi_write(out, ",");
    }
    wpi_write(out, unit ? "1\n" : "format\n");
}

wp_status wp_army_write_csv(const wp_army *army, char **csv, wp_error *error) {
    WPI_NEED_RESULT(csv);
    WPI_NEED(army);
    WPI_TRY(wpi_need_units(army, error));
    bool used[WPI_UNIT_KEYS] = {false};
    for (int32_t unit = 0; unit < wp_army_unit_count(army); unit++) {
        for (size_t i = 0; i < WPI_UNIT_KEYS; i++)
            used[i] = used[i] || wpi_keyed_is_given(wpi_unit_at(army, unit), &wpi_unit_keys[i]);
    }
    wpi_buffer out = {0};
    write_row(&out, army, used, NULL);
    for (int32_t unit = 0; unit < wp_army_unit_count(army); unit++)
        write_row(&out, army, used, wpi_unit_at(army, unit));
    return wpi_buffer_finish(&out, csv, error);
}
