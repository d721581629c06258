/* What the readers of rosters, stat-block text and spreadsheets share: the army that they fill.
 *
 * A reader does not check as it goes. The list keeps its first failure, and ignores all that
 * follows. */
#ifndef WPI_FORMATS_LISTS_LIST_H
#define WPI_FORMATS_LISTS_LIST_H

#include "core/error.h"
#include "formats/lists/list_bounds.h"
#include "formats/lists/span.h"
#include "model/army.h"

typedef struct wpi_book_key wpi_book_key;

typedef struct {
    wp_army *army;
    const char *wanted; /* the army to read, where a file holds several; or NULL */
    bool found_wanted;
    const wp_army *book; /* or NULL */
    wpi_book_key *book_keys;
    wp_status status;
    wp_error *error;
    /* Where the reader is, for errors and warnings. */
    int32_t line;
    char path[sizeof((wp_error *)0)->path];
    bool named; /* the list has given the army a name */
    bool muted; /* the limit on warnings is reached */
} wpi_list;

static inline bool wpi_list_ok(const wpi_list *list) {
    return list->status == WP_OK;
}

static inline bool wpi_is_given(int32_t value) {
    return value != WPI_NOT_GIVEN;
}

/* What a unit or an army keeps under a key that takes a number, a flag or a choice. */
int32_t wpi_keyed_number(const void *owner, const wpi_army_key *key);

/* Takes the result of a call that was given list->error, while the list was still well. */
void wpi_list_check(wpi_list *list, wp_status status);
void wpi_list_fail(wpi_list *list, wp_status status, const char *code, const char *format, ...)
    WPI_PRINTF(4, 5);
void wpi_list_warn(wpi_list *list, const char *code, const char *format, ...) WPI_PRINTF(3, 4);
/* What a buffer holds, or nothing and a failure if it ran out of memory. */
wpi_span wpi_list_text(wpi_list *list, const wpi_buffer *buffer);

/* Names the army, unless the name is empty. One that is too long is cut short. */
void wpi_list_name(wpi_list *list, wpi_span name);
/* Checks the unit's numbers, and adds copies of it. */
void wpi_list_add(wpi_list *list, const wpi_unit *unit, int32_t copies);

/* Whether a part of a file with this name is to be read: it is the one wanted, or none is. */
bool wpi_list_wants(wpi_list *list, wpi_span name);
/* Adds a name to a text that lists them, for the next call. */
void wpi_list_add_name(char *names, size_t size, wpi_span name);
/* Warns that a file holds these armies, or fails if another is wanted. `which` says what is read.
 */
void wpi_list_holds_several(wpi_list *list, const char *names, const char *which);

/* A unit to read into, for wpi_unit_free(). Even its type is not given, until it is added. */
wpi_unit wpi_unread_unit(void);
/* Names it, with one space for each run of spaces and line ends. */
void wpi_name_unit(wpi_list *list, wpi_unit *unit, wpi_span name);
void wpi_give_trait(wpi_list *list, wpi_unit *unit, const char *trait, bool present);

#endif
