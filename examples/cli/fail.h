/* Ending the command, and what it says on standard error. */
#ifndef CLI_FAIL_H
#define CLI_FAIL_H

#include <warprep.h>

#include "text.h"

enum { EXIT_BAD_INPUT = 1, EXIT_BAD_USAGE = 2 };

/* Fails unless all that was printed has been written. */
void check_output(void);
/* Cleans up, and exits. Output that could not be written is a failure. */
_Noreturn void finish(int status);

void give_warning(const char *format, ...) PRINTF_LIKE(1, 2);
_Noreturn void fail(const char *format, ...) PRINTF_LIKE(1, 2);
/* Also says where the help is. `command` may be NULL. */
_Noreturn void fail_usage(const char *command, const char *format, ...) PRINTF_LIKE(2, 3);

/* "list.csv:3:7: units[1].defence: ...". `source` is a file or an option, or NULL. */
const char *describe_error(const char *source, const wp_error *error);

/* Where the main thread's calls to the library describe a failure, for check(). */
extern wp_error problem;

/* Fails with `problem` unless the status is WP_OK. With no source, dice that fail are --dice. */
void check(wp_status status, const char *source);
/* Has `problem` name a key as it was typed, and not as the library knows it. */
void call_key(const char *known, const char *typed);
/* The same as check(), but only if the fault is under a path, such as "armies[1]", which `source`
 * gave. */
void check_under(wp_status status, const char *path, const char *source);

#endif
