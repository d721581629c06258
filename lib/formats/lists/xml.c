/* This is all that uses expat. */
#include "formats/lists/xml.h"

#include <stdlib.h>
#include <string.h>

static const char *without_prefix(const char *name) {
    const char *colon = strrchr(name, ':');
    return colon ? colon + 1 : name;
}

wpi_span wpi_attribute(const wpi_element *element, const char *name) {
    for (const char **attribute = element->attributes; attribute[0]; attribute += 2) {
        if (strcmp(without_prefix(attribute[0]), name) == 0)
            return wpi_span_of(attribute[1]);
    }
    return wpi_span_of(NULL);
}

#if WPI_HAVE_ROSTERS

#include <expat.h>

/* Expat 2.9 deprecates these two, for wider ones. */
#if XML_MAJOR_VERSION * 100 + XML_MINOR_VERSION >= 209
#define XML_GetCurrentLineNumber XML_GetCurrentLineNumber64
#define XML_GetCurrentColumnNumber XML_GetCurrentColumnNumber64
#endif

typedef struct {
    XML_Parser parser;
    const wpi_xml_reader *reader;
    void *context;
    int32_t lines_before;
    int32_t depth;
    wp_status status;
    wp_error *error;
} walk;

static int32_t line_now(const walk *xml) {
    return xml->lines_before + (int32_t)XML_GetCurrentLineNumber(xml->parser);
}

static void stop_unless_ok(walk *xml, wp_status status) {
    if (status == WP_OK)
        return;
    xml->status = wpi_at_line(status, xml->error, line_now(xml), 0);
    XML_StopParser(xml->parser, XML_FALSE);
}

static void XMLCALL start_element(void *context, const char *name, const char **attributes) {
    walk *xml = context;
    const wpi_element element = {without_prefix(name), attributes, ++xml->depth, line_now(xml)};
    stop_unless_ok(xml, xml->depth <= WPI_MAX_NESTING
                            ? xml->reader->open(xml->context, &element, xml->error)
                            : WPI_FAIL(xml->error, WP_ERROR_LIMIT, "limit.nesting",
                                       "the XML is nested more than %d deep", WPI_MAX_NESTING));
}

static void XMLCALL gather_text(void *context, const char *text, int size) {
    const walk *xml = context;
    xml->reader->text(xml->context, (wpi_span){text, (size_t)size});
}

static void XMLCALL end_element(void *context, const char *name) {
    walk *xml = context;
    const wpi_element element = {without_prefix(name), NULL, xml->depth--, 0};
    if (xml->status == WP_OK)
        stop_unless_ok(xml, xml->reader->close(xml->context, &element, xml->error));
}

/* Entities can be declared only here, so none is ever expanded or fetched. */
static void XMLCALL refuse_doctype(void *context, const char *name, const char *system,
                                   const char *public_id, int has_subset) {
    (void)name;
    (void)system;
    (void)public_id;
    (void)has_subset;
    walk *xml = context;
    stop_unless_ok(
        xml, WPI_FAIL(xml->error, WP_ERROR_FORMAT, "xml.doctype",
                      "this XML has a DOCTYPE, which no roster has; export the roster again"));
}

static void *resize(void *memory, size_t size) {
    return wpi_resize(memory, size, 1);
}

static void *allocate(size_t size) {
    return resize(NULL, size);
}

static wp_status parse(walk *xml, wpi_span text) {
    XML_SetUserData(xml->parser, xml);
    XML_SetElementHandler(xml->parser, start_element, end_element);
    XML_SetCharacterDataHandler(xml->parser, gather_text);
    XML_SetStartDoctypeDeclHandler(xml->parser, refuse_doctype);
    if (XML_Parse(xml->parser, text.at, (int)text.size, XML_TRUE) == XML_STATUS_OK ||
        xml->status != WP_OK)
        return xml->status;
    enum XML_Error cause = XML_GetErrorCode(xml->parser);
    if (cause == XML_ERROR_NO_MEMORY)
        return WPI_NO_MEMORY(xml->error);
    return wpi_at_line(WPI_FAIL(xml->error, WP_ERROR_FORMAT, "xml.syntax",
                                "the XML is damaged or cut short: %s", XML_ErrorString(cause)),
                       xml->error, line_now(xml),
                       (int32_t)XML_GetCurrentColumnNumber(xml->parser) + 1);
}

wp_status wpi_walk_xml(wpi_span text, const wpi_xml_reader *reader, void *context,
                       wp_error *error) {
    static const XML_Memory_Handling_Suite memory = {allocate, resize, free};
    walk xml = {.reader = reader, .context = context, .error = error};
    /* Expat allows nothing before the declaration, but a paste often has a blank line there. */
    wpi_span trimmed = wpi_trim(text);
    for (const char *at = text.at; at < trimmed.at; at++)
        xml.lines_before += *at == '\n';

    xml.parser = XML_ParserCreate_MM("UTF-8", &memory, NULL);
    wp_status status = xml.parser ? parse(&xml, trimmed) : WPI_NO_MEMORY(error);
    XML_ParserFree(xml.parser);
    return status;
}

#else

wp_status wpi_walk_xml(wpi_span text, const wpi_xml_reader *reader, void *context,
                       wp_error *error) {
    (void)text;
    (void)reader;
    (void)context;
    return WPI_FAIL(error, WP_ERROR_UNSUPPORTED, "feature.rosters",
                    "this is XML, and the library was built without its rosters feature");
}

#endif
