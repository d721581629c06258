#include "formats/lists/text_lines.h"

#include "formats/lists/stat_line.h"

/* What a printer or a browser adds to each page. */
static bool is_page_furniture(wpi_span line) {
    wpi_span rest = line;
    wpi_span first = wpi_next_word(&rest);
    int32_t page = 0;
    size_t slash = wpi_find_any(line, "/");
    return wpi_starts(line, "powered by") || wpi_holds(line, "://") || wpi_starts(line, "www.") ||
           wpi_holds(line, "easyarmy.com") || wpi_holds(line, " on page ") ||
           wpi_starts(line, "created with ") ||
           (wpi_is_one_of(first, "page") && rest.size > 0 && wpi_is_digit(rest.at[0])) ||
           (wpi_read_digits(wpi_before(line, slash), &page) &&
            wpi_read_digits(wpi_from(line, slash + 1), &page));
}

wpi_span wpi_take_one_line(wpi_lines *from) {
    while (from->rest.size > 0) {
        size_t end = wpi_find_any(from->rest, "\n\r");
        wpi_span line = wpi_before(from->rest, end);
        from->number += !from->mid_line;
        from->mid_line = end < from->rest.size && from->rest.at[end] == '\r';
        from->rest = wpi_skip(from->rest, end + 1);
        /* Markdown's headings and quotations. */
        wpi_span rest = line;
        wpi_span mark = wpi_next_word(&rest);
        if (rest.size > 0 && wpi_find_any(mark, "#>") == 0 && wpi_last_byte(mark) == mark.at[0])
            line = rest;
        bool idle = line.size == 0 || wpi_is_one_of(line, "unitsize") ||
                    (is_page_furniture(line) && !wpi_looks_like_stat_row(line));
        if (!idle)
            return line;
    }
    return from->rest;
}

void wpi_count_line(wpi_list *list, wpi_lines *from) {
    list->line = from->number;
    if (from->counted++ == WPI_MAX_TEXT_LINES)
        wpi_list_fail(list, WP_ERROR_LIMIT, "limit.lines", "a list has at most %d lines of text",
                      WPI_MAX_TEXT_LINES);
}

wpi_span wpi_take_line(wpi_lines *from) {
    wpi_span line = wpi_take_one_line(from);
    for (int i = 0; i < WPI_STATS; i++) {
        wpi_lines ahead = *from;
        wpi_span rest = line;
        if (!wpi_are_stat_titles(wpi_last_word(&rest)))
            break;
        wpi_span next = wpi_take_one_line(&ahead);
        if (!wpi_are_stat_titles(next))
            break;
        line = wpi_from_to(line, next);
        *from = ahead;
    }
    return line;
}
