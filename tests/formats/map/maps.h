/* Drawing views that a test writes by hand, and reading the maps. */
#ifndef TESTS_FORMATS_MAP_MAPS_H
#define TESTS_FORMATS_MAP_MAPS_H

#include <expat.h>

#include "core/buffer.h"
#include "support/quoted.h"

#define TABLE "'table': {'width': 72, 'depth': 48}"

static inline void XMLCALL check_element(void *unused, const char *name, const char **attributes) {
    (void)unused;
    char word[64];
    wpi_format(word, sizeof word, " %s ", name);
    ck_assert_msg(strstr(" svg title defs pattern g rect path circle text ", word), "<%s>", name);
    for (; *attributes; attributes += 2) {
        bool is_size = !strcmp(attributes[0], "width") || !strcmp(attributes[0], "height");
        ck_assert(strncmp(attributes[0], "on", 2) != 0 && !strstr(attributes[0], "href"));
        ck_assert(!is_size || attributes[1][0] != '-');
    }
}

/* Draws a view and frees it. The map must be XML, of shapes and text alone. */
static inline char *draw_and_free(wp_data *view) {
    char *svg = NULL;
    OK(wp_view_map(view, &svg, &error));
    wp_data_free(view);
    XML_Parser parser = XML_ParserCreate("UTF-8");
    XML_SetStartElementHandler(parser, check_element);
    ck_assert_msg(XML_Parse(parser, svg, (int)strlen(svg), 1) == XML_STATUS_OK, "%s",
                  XML_ErrorString(XML_GetErrorCode(parser)));
    XML_ParserFree(parser);
    return svg;
}

static inline char *map_of(const char *quoted) {
    return draw_and_free(tree_from(quoted));
}

static inline int times_in(const char *svg, const char *words) {
    int count = 0;
    for (size_t i = 0; svg[i]; i++)
        count += svg[i] == words[0] && strncmp(svg + i, words, strlen(words)) == 0;
    return count;
}

#define SHOWS(svg, words) ck_assert_msg(strstr(svg, words), "the map lacks %s", words)
#define LACKS(svg, words) ck_assert_msg(!strstr(svg, words), "the map has %s", words)

#endif
