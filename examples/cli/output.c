#include "output.h"

#include <stdlib.h>
#include <string.h>

#include "cleanup.h"
#include "names.h"

static FILE *chosen;
static bool after_gap = true;

FILE *output(void) {
    return chosen ? chosen : stdout;
}

void output_to(FILE *stream) {
    chosen = stream;
}

bool is_screen(FILE *stream) {
    const char *terminal = getenv("TERM");
    return platform_columns(stream) > 0 && !(terminal && strcmp(terminal, "dumb") == 0);
}

static bool is_safe(uint32_t character) {
    bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    bool reorders = (character >= 0x202A && character <= 0x202E) ||
                    (character >= 0x2066 && character <= 0x2069);
    return character == '\n' || !(control || reorders || character == NOT_A_CHARACTER);
}

void write_safely(FILE *stream, const char *text) {
    const char *unwritten = text;
    while (*text) {
        const char *start = text;
        if (!is_safe(next_character(&text))) {
            fwrite(unwritten, 1, (size_t)(start - unwritten), stream);
            fputc('?', stream);
            unwritten = text;
        }
    }
    fputs(unwritten, stream);
}

void put(const char *format, ...) {
    size_t mark = cleanup_mark();
    FORMATTED(text, format);
    write_safely(output(), text);
    after_gap = false;
    clean_up_to(mark);
}

void wrap(const char *text, size_t column, size_t indent, size_t width) {
    size_t mark = cleanup_mark();
    Words words = split(text, " ");
    for (size_t i = 0; i < words.count; i++) {
        size_t length = text_width(words.items[i]);
        if (i > 0 && column + 1 + length > width) {
            put("\n%*s", (int)indent, "");
            column = indent;
        } else if (i > 0) {
            put(" ");
            column++;
        }
        put("%s", words.items[i]);
        column += length;
    }
    put("\n");
    clean_up_to(mark);
}

size_t output_width(void) {
    int columns = platform_columns(output());
    return columns > 0 ? (size_t)columns - 1 : SIZE_MAX;
}

void say(const char *format, ...) {
    size_t mark = cleanup_mark();
    FORMATTED(written, format);
    const char *text = with_names(written);
    size_t indent = strspn(text, " ");
    if (text_width(text) <= output_width()) {
        put("%s\n", text);
    } else {
        put("%*s", (int)indent, "");
        wrap(text, indent, indent ? indent + 2 : 0, output_width());
    }
    clean_up_to(mark);
}

void gap(void) {
    if (!after_gap)
        put("\n");
    after_gap = true;
}

void heading(const char *format, ...) {
    FORMATTED(text, format);
    const char *no_colour = getenv("NO_COLOR");
    bool bold = is_screen(output()) && !(no_colour && no_colour[0]);
    gap();
    fputs(bold ? "\033[1m" : "", output());
    say("%s", text);
    fputs(bold ? "\033[0m" : "", output());
}
