/* The one spelling of the names and keys that people type in several. */
#ifndef WPI_MODEL_SPELLING_H
#define WPI_MODEL_SPELLING_H

#include "core/data.h"

typedef struct {
    char text[WPI_MAX_NAME + 1];
} wpi_typed_name;

/* Copies a text without the spaces at its ends, and with plain ones for the no-break spaces that
 * web pages leave. False if it does not fit, and the copy is then cut short. */
bool wpi_tidy(const char *text, size_t length, wpi_typed_name *copy);

/* A key as we spell it: each part between dots is folded, and is in British English. One that is
 * too long to be any key is cut short. */
typedef struct {
    char text[128];
} wpi_spelt_key;

wpi_spelt_key wpi_spell_key(const char *typed);
/* Adds a part, after a dot if there is a parent. */
wpi_spelt_key wpi_spell_under(const char *parent, const char *typed);

/* A hex's name, spelt as a key is. One game's swamp is another's marsh. */
wpi_spelt_key wpi_spell_hex(const char *typed);

/* Whether one of two spelt names is the other's plural: "mountains", "dune", "marshes". */
bool wpi_differ_in_number(const char *a, const char *b);

#endif
