/* Building and reading the trees that cross the API as wp_data.
 *
 * A builder never checks as it goes: every wpi_put_ accepts a NULL parent, and a failed allocation
 * is remembered by the arena, for wpi_data_finish() or the arena's owner to report. */
#ifndef WPI_CORE_DATA_H
#define WPI_CORE_DATA_H

#include "core/arena.h"
#include "core/buffer.h"
#include "core/number.h"

typedef struct {
    const char *key; /* NULL in a list */
    const wp_data *value;
} wpi_member;

struct wp_data {
    int32_t kind;
    uint32_t count; /* children */
    union {
        double number;
        const char *text;
        struct {
            wpi_member *members;
            wpi_arena *arena;
        } parent;
    } as;
};

/* What a wp_data that a host owns really is. The root comes first, so that a pointer to it is a
 * pointer to the whole. */
typedef struct {
    wp_data root;
    wpi_arena arena;
    bool unshared; /* no node stands in two places, so the setters can change it in place */
} wpi_owned_tree;

/* An object with an arena of its own, for wp_data_free(); or NULL. */
wp_data *wpi_data_new(void);
/* Hands over a tree from wpi_data_new(), or frees it and fails if any of it is missing. */
wp_status wpi_data_finish(wp_data *root, wp_data **result, wp_error *error);
/* Makes such a root stand for its only child, for a tree that is not an object. */
void wpi_data_unwrap(wp_data *root);
/* An object in an arena that someone else owns; or NULL. */
wp_data *wpi_object_in(wpi_arena *arena);

/* Each adds a child and returns it if it can have children. `key` is NULL in a list. It is not
 * copied: pass a literal, or the result of wpi_key(). */
wp_data *wpi_put_object(wp_data *parent, const char *key);
wp_data *wpi_put_list(wp_data *parent, const char *key);
void wpi_put_null(wp_data *parent, const char *key);
void wpi_put_flag(wp_data *parent, const char *key, bool value);
void wpi_put_real(wp_data *parent, const char *key, double value);
void wpi_put_int(wp_data *parent, const char *key, int64_t value);
void wpi_put_ints(wp_data *parent, const char *key, const int32_t *values, size_t count);
/* value / scale, to nine decimals. */
void wpi_put_scaled(wp_data *parent, const char *key, int64_t value, int32_t scale);
/* Ticks, as inches. */
void wpi_put_length(wp_data *parent, const char *key, int32_t ticks);
/* Null for WP_NOBODY. */
void wpi_put_side(wp_data *parent, const char *key, int32_t side);
/* A number that may pass 2^53, as a text. */
void wpi_put_big(wp_data *parent, const char *key, uint64_t value);
/* A copy of the text, or null for NULL. */
void wpi_put_text(wp_data *parent, const char *key, const char *text);
/* One line of up to 1,000 bytes, as wpi_format() writes it. */
void wpi_put_format(wp_data *parent, const char *key, const char *format, ...) WPI_PRINTF(3, 4);
void wpi_put_format_list(wp_data *parent, const char *key, const char *format, va_list arguments)
    WPI_PRINTF(3, 0);
/* A deep copy of a node; nothing for NULL. */
void wpi_put_copy(wp_data *parent, const char *key, const wp_data *node);
/* The node itself, which must outlive the parent; nothing for NULL. */
void wpi_put_shared(wp_data *parent, const char *key, const wp_data *node);
/* A copy of a key that lives as long as the parent. */
const char *wpi_key(wp_data *parent, const char *key);

/* An object's child by its exact key, which unlike a path may hold dots; or NULL. */
const wp_data *wpi_child(const wp_data *object, const char *key);
/* The member of a list of objects whose "id" is this, or NULL. */
const wp_data *wpi_find_id(const wp_data *list, const char *id);
/* Whether a path leads to this text. */
bool wpi_text_is(const wp_data *data, const char *path, const char *text);
/* Whether the child is true, or a number other than 0. */
bool wpi_child_flag(const wp_data *object, const char *key);
/* Inches as ticks, kept within the library's lengths; 0 if there is no such number. */
int32_t wpi_length_of(const wp_data *inches);
int32_t wpi_child_length(const wp_data *object, const char *key);
/* A child's number, kept within int32_t. */
int32_t wpi_child_int(const wp_data *object, const char *key, int32_t otherwise);

/* Beside the public styles: compact, with keys in byte order. It is what gets hashed. */
enum { WPI_JSON_CANONICAL = 2 };
void wpi_write_json(wpi_buffer *buffer, const wp_data *data, int32_t style);

#endif
