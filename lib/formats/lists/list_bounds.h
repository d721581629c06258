/* The list readers' own limits, beside those in core/bounds.h. */
#ifndef WPI_FORMATS_LISTS_LIST_BOUNDS_H
#define WPI_FORMATS_LISTS_LIST_BOUNDS_H

enum {
    WPI_MAX_COLUMNS = 128,             /* of a spreadsheet */
    WPI_MAX_SHORT_BYTES = 1024 * 1024, /* of a short list */
    WPI_MAX_SHEETS = 100,              /* of a workbook */
    WPI_MAX_TEXT_LINES = 100000,       /* of a list as text, not counting empty ones */
    WPI_MAX_ELEMENTS = 250000,         /* kept from an XML roster; a unit takes about fifty */
};

#endif
