/* XML, element by element. */
#ifndef WPI_FORMATS_LISTS_XML_H
#define WPI_FORMATS_LISTS_XML_H

#include "formats/lists/list.h"

typedef struct {
    const char *name;        /* without its prefix */
    const char **attributes; /* each name and then its value, up to a NULL; only as it opens */
    int32_t depth;           /* 1 for the outermost */
    int32_t line;
} wpi_element;

/* A failure of `open` or `close` stops the walk, and is given the line. */
typedef struct {
    wp_status (*open)(void *context, const wpi_element *element, wp_error *error);
    wp_status (*close)(void *context, const wpi_element *element, wp_error *error);
    void (*text)(void *context, wpi_span text);
} wpi_xml_reader;

wp_status wpi_walk_xml(wpi_span text, const wpi_xml_reader *reader, void *context, wp_error *error);
/* The value of the first attribute with a name, whatever its prefix; or an empty span. */
wpi_span wpi_attribute(const wpi_element *element, const char *name);

#endif
