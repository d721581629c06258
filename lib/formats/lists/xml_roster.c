/* An XML roster to a tree. */
#include <string.h>

#include "formats/lists/readers.h"
#include "formats/lists/xml.h"

/* The elements that are kept, each inside the list that is named after it. */
static const struct {
    const char *list, *item;
} kept[] = {
    {"forces", "force"}, {"selections", "selection"}, {"profiles", "profile"},
    {"rules", "rule"},   {"costs", "cost"},           {"characteristics", "characteristic"},
};

static const char *const kept_attributes[] = {
    "name",   "customName", "type",   "typeName",       "profileTypeName",
    "number", "value",      "hidden", "gameSystemName",
};

typedef struct {
    wp_data *node;    /* NULL inside an element that is not kept */
    const char *item; /* what it holds, if it is a list */
} level;

typedef struct {
    level levels[WPI_MAX_NESTING + 1];
    int32_t elements;
    wp_data *characteristic; /* the one that is open, and whose text is being gathered */
    wpi_buffer text;
} builder;

static wp_data *put_element(wp_data *parent, const char *key, const wpi_element *element) {
    wp_data *node = wpi_put_object(parent, key);
    wpi_put_int(node, "$line", element->line);
    for (const char **attribute = element->attributes; attribute[0]; attribute += 2) {
        for (size_t i = 0; i < WPI_COUNT(kept_attributes); i++) {
            if (strcmp(attribute[0], kept_attributes[i]) == 0)
                wpi_put_text(node, kept_attributes[i], attribute[1]);
        }
    }
    return node;
}

static wp_status open_element(void *context, const wpi_element *element, wp_error *error) {
    builder *xml = context;
    const level parent = xml->levels[element->depth - 1];
    level *opened = &xml->levels[element->depth];
    *opened = (level){NULL, NULL};
    if (element->depth == 1)
        opened->node = put_element(parent.node, wpi_key(parent.node, element->name), element);
    else if (parent.item && strcmp(element->name, parent.item) == 0)
        opened->node = put_element(parent.node, NULL, element);
    for (size_t i = 0; element->depth > 1 && parent.node && !parent.item && i < WPI_COUNT(kept);
         i++) {
        if (strcmp(element->name, kept[i].list) != 0)
            continue;
        if (wpi_child(parent.node, element->name))
            return WPI_FAIL(error, WP_ERROR_FORMAT, "xml.syntax",
                            "an element has a second list of %s", element->name);
        *opened = (level){wpi_put_list(parent.node, kept[i].list), kept[i].item};
    }
    if (opened->node && strcmp(element->name, "characteristic") == 0)
        xml->characteristic = opened->node;
    if (opened->node && ++xml->elements > WPI_MAX_ELEMENTS)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.elements",
                        "the roster has more than %d elements", WPI_MAX_ELEMENTS);
    return WP_OK;
}

static void gather_text(void *context, wpi_span text) {
    builder *xml = context;
    if (xml->characteristic)
        wpi_write_bytes(&xml->text, text.at, text.size);
}

static wp_status close_element(void *context, const wpi_element *element, wp_error *error) {
    builder *xml = context;
    wp_data *closed = xml->levels[element->depth].node;
    if (!closed || closed != xml->characteristic)
        return WP_OK;
    if (xml->text.failed)
        return WPI_NO_MEMORY(error);
    if (xml->text.bytes.count > 0)
        wpi_put_text(closed, "$text", wpi_buffer_text(&xml->text));
    xml->text.bytes.count = 0;
    xml->characteristic = NULL;
    return WP_OK;
}

wp_status wpi_read_xml(wpi_span text, wp_data **data, wp_error *error) {
    static const wpi_xml_reader reader = {open_element, close_element, gather_text};
    wp_data *root = wpi_data_new();
    builder xml = {.levels[0].node = root};
    wp_status status = wpi_walk_xml(text, &reader, &xml, error);
    wpi_buffer_free(&xml.text);
    if (status == WP_OK)
        return wpi_data_finish(root, data, error);
    wp_data_free(root);
    return status;
}
