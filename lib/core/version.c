/* What this build says of itself: its version, its features and its limits. */
#include <string.h>

#include "core/bounds.h"
#include "core/memory.h"
#include "warprep.h"

#define SPELL(number) #number
#define VERSION(major, minor, patch) SPELL(major) "." SPELL(minor) "." SPELL(patch)

const char *wp_version(void) {
    return VERSION(WP_VERSION_MAJOR, WP_VERSION_MINOR, WP_VERSION_PATCH);
}

typedef struct {
    const char *name;
    int32_t value;
} fact;

static const fact features[] = {{"json", WPI_HAVE_JSON}, {"rosters", WPI_HAVE_ROSTERS}};

static const fact limits[] = {
    {"units", WPI_MAX_UNITS},
    {"unit_id", WPI_MAX_UNIT_ID},
    {"path_bytes", WPI_MAX_PATH},
    {"rule_values", WPI_MAX_RULE_VALUES},
    {"traits", WPI_MAX_TRAITS},
    {"name_bytes", WPI_MAX_NAME},
    {"word_bytes", WPI_MAX_WORD},
    {"pieces", WPI_MAX_PIECES},
    {"markers", WPI_MAX_MARKERS},
    {"zone_corners", WPI_MAX_ZONE_CORNERS},
    {"kinds", WPI_MAX_KINDS},
    {"hexes", WPI_MAX_HEXES},
    {"scored_traits", WPI_MAX_SCORED_TRAITS},
    {"table_entries", WPI_MAX_TABLE_ENTRIES},
    {"inches", WPI_MAX_INCHES},
    {"companies", WPI_MAX_COMPANIES},
    {"frontage", WPI_MAX_FILES},
    {"pool", WPI_MAX_POOL},
    {"soldiers", WPI_MAX_SOLDIERS},
    {"score", WPI_MAX_SCORE},
    {"turns", WPI_MAX_TURNS},
    {"melees", WPI_MAX_MELEES},
    {"orders", WPI_MAX_ORDERS},
    {"private_values", WPI_MAX_PRIVATE_VALUES},
    {"host_names", WPI_MAX_HOST_NAMES},
    {"host_values", WPI_MAX_HOST_VALUES},
    {"host_text_bytes", WPI_MAX_HOST_TEXT},
    {"host_stored", WPI_MAX_STORED},
    {"sides", WPI_MAX_SIDES},
    {"notation_dice", WPI_MAX_NOTATION_DICE},
    {"nesting", WPI_MAX_NESTING},
    {"input_bytes", WPI_MAX_INPUT_BYTES},
    {"unpacked_bytes", WPI_MAX_UNPACKED_BYTES},
    {"event_bytes", WPI_MAX_EVENT_BYTES},
    {"record_bytes", WPI_MAX_RECORD_BYTES},
    {"input_values", WPI_MAX_INPUT_VALUES},
    {"record_values", WPI_MAX_RECORD_VALUES},
};

static int32_t look_up(const fact *facts, size_t count, const char *name, int32_t otherwise) {
    for (size_t i = 0; name && i < count; i++) {
        if (strcmp(facts[i].name, name) == 0)
            return facts[i].value;
    }
    return otherwise;
}

int32_t wp_has_feature(const char *name) {
    return look_up(features, WPI_COUNT(features), name, 0);
}

int64_t wp_limit(const char *name) {
    return look_up(limits, WPI_COUNT(limits), name, -1);
}
