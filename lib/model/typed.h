/* Values as people type them, for armies, fields, rules and scenarios alike. */
#ifndef WPI_MODEL_TYPED_H
#define WPI_MODEL_TYPED_H

#include "model/spelling.h"

typedef enum {
    /* These are kept in an int32_t. */
    WPI_FORM_NUMBER,
    WPI_FORM_FLAG,
    WPI_FORM_CHOICE, /* the index of a word, up to range.most */
    WPI_FORM_STOCK,  /* a number, or -1 for "unlimited" */
    /* These are kept as their owner sees fit. */
    WPI_FORM_NAME,
    WPI_FORM_WORD,
    WPI_FORM_WORDS,
    WPI_FORM_OBJECT,
    WPI_FORM_ESTIMATES
} wpi_form_kind;

/* What a key takes. */
typedef struct {
    wpi_form_kind kind;
    wpi_range range;
    const char *const *choices;
} wpi_form;

/* Initialisers for a wpi_form. The bounds of a scaled one are scaled. */
/* clang-format off */
#define WPI_TAKES(kind) {kind, {WPI_WHOLE, 0, 1}, NULL}
#define WPI_TAKES_SCALED(scale, least, most) {WPI_FORM_NUMBER, {scale, least, most}, NULL}
#define WPI_TAKES_WHOLE(least, most) WPI_TAKES_SCALED(WPI_WHOLE, least, most)
#define WPI_TAKES_SIZE WPI_TAKES_SCALED(WPI_INCH, WPI_INCH / 10, WPI_LONGEST)
#define WPI_TAKES_ONE_OF(words, count) {WPI_FORM_CHOICE, {WPI_WHOLE, 0, (count) - 1}, words}
/* clang-format on */

/* A call's argument as a node, so that calls and files share one reader. A NULL text is null. */
static inline wp_data wpi_number_node(double number) {
    return (wp_data){.kind = WP_DATA_NUMBER, .as.number = number};
}

static inline wp_data wpi_text_node(const char *text) {
    return (wp_data){.kind = text ? WP_DATA_TEXT : WP_DATA_NULL, .as.text = text};
}

/* Reads a value that is kept in an int32_t, from its own kind of node or from text: "4+", "100mm",
 * "yes", "War Engine". The value is written only on success. */
wp_status wpi_take_value(const wp_data *node, const wpi_form *form, const char *what,
                         int32_t *value, wp_error *error);
/* The same for an object's child, whose key is the error's path. A NULL node sets nothing. */
wp_status wpi_take_child(const wp_data *node, const wpi_form *form, const char *key, int32_t *value,
                         wp_error *error);
void wpi_put_value(wp_data *parent, const char *key, const wpi_form *form, int32_t value);

/* A name, trimmed and checked. */
wp_status wpi_take_name(const wp_data *node, const char *what, wpi_typed_name *name,
                        wp_error *error);
/* Replaces an owned name with such a one, or for a null node with NULL. */
wp_status wpi_replace_name(const wp_data *node, const char *what, char **name, wp_error *error);
wp_status wpi_take_word(const wp_data *node, const char *what, wpi_word *word, wp_error *error);

/* Calls `each` for every item, trimmed, of a text with commas between them or of a list of texts.
 * Blank items are skipped. */
typedef wp_status (*wpi_item_reader)(void *context, const char *item, wp_error *error);
wp_status wpi_take_items(const wp_data *node, const char *what, wpi_item_reader each, void *context,
                         wp_error *error);

#endif
