#include "secret_screen.h"

#include "cleanup.h"
#include "output.h"

#define WIPE "\033[H\033[2J"
#define SECOND_SCREEN "\033[?1049h"
#define FIRST_SCREEN "\033[?1049l"

enum { LINES_TO_SCROLL_AWAY = 200 };

static void close_secret_screen(void *stream) {
    if (is_screen(stream)) {
        fputs(WIPE FIRST_SCREEN, stream);
        platform_on_interrupt(stream, NULL);
    } else {
        for (int i = 0; i < LINES_TO_SCROLL_AWAY; i++)
            fputc('\n', stream);
    }
    fflush(stream);
}

void open_secret_screen(void) {
    FILE *stream = free_later(output(), close_secret_screen);
    if (is_screen(stream)) {
        platform_on_interrupt(stream, WIPE FIRST_SCREEN);
        fputs(SECOND_SCREEN WIPE, stream);
    }
}
