#include "formats/lists/list.h"

#include <string.h>

int32_t wpi_keyed_number(const void *owner, const wpi_army_key *key) {
    int32_t value = 0;
    memcpy(&value, (const char *)owner + key->offset, sizeof value);
    return value;
}

static void place(const wpi_list *list, wp_error *report) {
    report->line = list->line;
    memcpy(report->path, list->path, sizeof report->path);
}

void wpi_list_check(wpi_list *list, wp_status status) {
    if (status == WP_OK || !wpi_list_ok(list))
        return;
    list->status = status;
    if (list->error)
        place(list, list->error);
}

void wpi_list_fail(wpi_list *list, wp_status status, const char *code, const char *format, ...) {
    if (!wpi_list_ok(list))
        return;
    char message[sizeof list->error->message];
    va_list arguments;
    va_start(arguments, format);
    wpi_format_list(message, sizeof message, format, arguments);
    va_end(arguments);
    wpi_list_check(list, WPI_FAIL(list->error, status, code, "%s", message));
}

void wpi_list_warn(wpi_list *list, const char *code, const char *format, ...) {
    if (!wpi_list_ok(list) || list->muted)
        return;
    wp_error warning;
    list->muted = wp_army_warning_count(list->army) == WPI_MAX_LIST_WARNINGS;
    if (list->muted) {
        wpi_describe(&warning, WP_OK, "list.more", "warnings from here on are left out");
    } else {
        char message[sizeof warning.message];
        va_list arguments;
        va_start(arguments, format);
        wpi_format_list(message, sizeof message, format, arguments);
        va_end(arguments);
        wpi_describe(&warning, WP_OK, code, "%s", message);
    }
    place(list, &warning);
    wpi_list_check(list, wpi_army_warn(list->army, &warning, list->error));
}

wpi_span wpi_list_text(wpi_list *list, const wpi_buffer *buffer) {
    if (buffer->failed && wpi_list_ok(list))
        wpi_list_check(list, WPI_NO_MEMORY(list->error));
    return wpi_span_in(buffer);
}

/* False if the name had to be cut short. */
static bool copy_name(wpi_span text, char name[WPI_MAX_NAME + 1]) {
    size_t used = 0;
    bool gap = false;
    name[0] = '\0';
    for (size_t at = 0; at < text.size;) {
        size_t start = at;
        int32_t character = wpi_utf8_next(text.at, text.size, &at);
        if (character == ' ' || character == 0xA0 || wpi_is_control(character)) {
            gap = used > 0;
            continue;
        }
        if (used + gap + (at - start) > WPI_MAX_NAME)
            return false;
        if (gap)
            name[used++] = ' ';
        gap = false;
        memcpy(name + used, text.at + start, at - start);
        used += at - start;
        name[used] = '\0';
    }
    return true;
}

void wpi_list_name(wpi_list *list, wpi_span name) {
    char text[WPI_MAX_NAME + 1];
    copy_name(name, text);
    if (!text[0] || !wpi_list_ok(list))
        return;
    wpi_list_check(list, wp_army_set_text(list->army, WP_WHOLE_ARMY, "name", text, list->error));
    list->named = true;
}

bool wpi_list_wants(wpi_list *list, wpi_span name) {
    char text[WPI_MAX_NAME + 1];
    char folded[2][sizeof text];
    if (!list->wanted)
        return true;
    copy_name(name, text);
    bool same = wpi_fold(text, strlen(text), folded[0], sizeof text) &&
                wpi_fold(list->wanted, strlen(list->wanted), folded[1], sizeof text) &&
                strcmp(folded[0], folded[1]) == 0;
    list->found_wanted = list->found_wanted || same;
    return same;
}

void wpi_list_add_name(char *names, size_t size, wpi_span name) {
    char text[WPI_MAX_NAME + 1];
    copy_name(name, text);
    wpi_list_word(names, size, text);
}

void wpi_list_holds_several(wpi_list *list, const char *names, const char *which) {
    if (!list->wanted)
        wpi_list_warn(list, "list.armies",
                      "this file holds several armies (%s), and %s; choose one by its name", names,
                      which);
    else if (!list->found_wanted)
        wpi_list_fail(list, WP_ERROR_VALUE, "value.unknown",
                      "this file has no army called \"%.200s\"; it holds: %s", list->wanted, names);
}

static wp_status check_numbers(const wpi_unit *unit, wp_error *error) {
    for (const wpi_army_key *key = wpi_unit_keys; key < wpi_unit_keys + WPI_UNIT_KEYS; key++) {
        if (key->form.kind != WPI_FORM_NUMBER || key->offset == offsetof(wpi_unit, id))
            continue;
        int32_t value = wpi_keyed_number(unit, key);
        wpi_range range = key->form.range;
        if (value != WPI_NOT_GIVEN)
            WPI_TRY(wpi_store_number((double)value / range.scale, range, key->key, &value, error));
    }
    return WP_OK;
}

void wpi_list_add(wpi_list *list, const wpi_unit *unit, int32_t copies) {
    if (!wpi_list_ok(list))
        return;
    wpi_list_check(list,
                   wpi_because(check_numbers(unit, list->error), list->error, "%s", unit->name));
    wpi_unit copy = *unit;
    copy.type = wpi_given_or(unit->type, WPI_INFANTRY);
    for (int32_t i = 0; i < copies && wpi_list_ok(list); i++) {
        wpi_list_check(list, wpi_army_append(list->army, &copy, list->error));
        /* An id is that of the first, and the others run on from it. */
        copy.id = copy.id > 0 && copy.id < WPI_MAX_UNIT_ID ? copy.id + 1 : 0;
    }
}

wpi_unit wpi_unread_unit(void) {
    wpi_unit unit = wpi_blank_unit();
    unit.type = WPI_NOT_GIVEN;
    return unit;
}

void wpi_name_unit(wpi_list *list, wpi_unit *unit, wpi_span name) {
    char text[WPI_MAX_NAME + 1];
    if (!copy_name(name, text))
        wpi_list_fail(list, WP_ERROR_LIMIT, "limit.text", "a unit's name is longer than %d bytes",
                      WPI_MAX_NAME);
    else if (!text[0])
        wpi_list_fail(list, WP_ERROR_MISSING, "value.missing", "this unit has no name");
    wp_data node = wpi_text_node(text);
    if (wpi_list_ok(list))
        wpi_list_check(list, wpi_replace_name(&node, "name", &unit->name, list->error));
}

void wpi_give_trait(wpi_list *list, wpi_unit *unit, const char *trait, bool present) {
    if (wpi_list_ok(list))
        wpi_list_check(list, wpi_unit_set_trait(unit, trait, present, list->error));
}
