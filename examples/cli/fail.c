#include "fail.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cleanup.h"
#include "dice.h"
#include "names.h"
#include "output.h"

wp_error problem;

static void complain(const char *kind, const char *text) {
    fflush(stdout);
    write_safely(stderr, text_of("warprep: %s%s\n", kind, text));
}

void check_output(void) {
    errno = 0;
    if (fflush(stdout) != 0 || ferror(stdout))
        fail("%s", join("cannot write to standard output", ": ", errno ? strerror(errno) : ""));
}

void finish(int status) {
    if (status == EXIT_SUCCESS)
        check_output();
    clean_up_to(0);
    exit(status);
}

void give_warning(const char *format, ...) {
    FORMATTED(text, format);
    complain("warning: ", text);
}

void fail(const char *format, ...) {
    FORMATTED(text, format);
    complain("", text);
    finish(EXIT_BAD_INPUT);
}

void fail_usage(const char *command, const char *format, ...) {
    FORMATTED(text, format);
    complain("", text);
    fprintf(stderr, "Try \"%s --help\".\n", join("warprep", " ", command ? command : ""));
    finish(EXIT_BAD_USAGE);
}

const char *describe_error(const char *source, const wp_error *error) {
    const char *place = source ? source : "";
    if (error->line > 0)
        place = join(place, ":", text_of("%d", (int)error->line));
    if (error->line > 0 && error->column > 0)
        place = text_of("%s:%d", place, (int)error->column);
    const char *message =
        error->status == WP_ERROR_DICE ? with_typed_faces(error->message) : error->message;
    return join(join(place, ": ", error->path), ": ", with_names(message));
}

void check(wp_status status, const char *source) {
    if (status != WP_OK)
        fail("%s",
             describe_error(status == WP_ERROR_DICE && !source ? "--dice" : source, &problem));
}

void check_under(wp_status status, const char *path, const char *source) {
    if (status == WP_OK || !starts_word(path, problem.path))
        return;
    const char *rest = problem.path + strlen(path);
    rest += rest[0] == '.';
    memmove(problem.path, rest, strlen(rest) + 1);
    check(status, source);
}

void call_key(const char *known, const char *typed) {
    if (!strstr(problem.path, known))
        return;
    snprintf(problem.path, sizeof problem.path, "%s", replaced(problem.path, known, typed));
    snprintf(problem.message, sizeof problem.message, "%s",
             replaced(problem.message, known, typed));
}
