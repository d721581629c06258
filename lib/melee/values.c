/* The wp_melee handle, and setting its values by key. */
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "melee/checks.h"

typedef struct {
    const char *key;
    size_t offset; /* in a wp_melee, of the charger's value */
    size_t stride; /* from there to the target's; 0 if only the target has one */
    int32_t least, most;
} setting;

#define BATTALION(name, least, most)                                                               \
    { #name, offsetof(wp_melee, sides[0].name), sizeof(wpi_battalion), least, most }
#define MODIFIER(key, member)                                                                      \
    {                                                                                              \
        key, offsetof(wp_melee, member), sizeof(int32_t[WPI_MODIFIER_KEYS]), -WPI_MAX_MODIFIER,    \
            WPI_MAX_MODIFIER                                                                       \
    }

static const setting settings[] = {
    BATTALION(companies, 1, WPI_MAX_COMPANIES),
    BATTALION(frontage, 1, WPI_MAX_FILES),
    BATTALION(hand, 1, WPI_MAX_POOL),
    BATTALION(defence, 2, 10),
    BATTALION(command, 1, WPI_MAX_POOL),
    BATTALION(presence, 0, 100),
    BATTALION(missile, 0, WPI_MAX_POOL),
    {"reaction", offsetof(wp_melee, reaction), 0, WP_REACTION_STAND, WP_REACTION_SHOOT},
    {"retreat_blocked", offsetof(wp_melee, retreat_blocked), 0, 0, 1},
    MODIFIER("modifier.hand", modifiers[0][WPI_MODIFY_HAND]),
    MODIFIER("modifier.command", modifiers[0][WPI_MODIFY_COMMAND]),
    MODIFIER("modifier.missile", modifiers[0][WPI_MODIFY_MISSILE]),
    MODIFIER("modifier.defence", modifiers[0][WPI_MODIFY_DEFENCE]),
    MODIFIER("modifier.test", modifiers[0][WPI_MODIFY_TEST]),
    MODIFIER("first_turn.hand", first_turn[0][WPI_MODIFY_HAND]),
    MODIFIER("first_turn.command", first_turn[0][WPI_MODIFY_COMMAND]),
    MODIFIER("first_turn.missile", first_turn[0][WPI_MODIFY_MISSILE]),
    MODIFIER("first_turn.defence", first_turn[0][WPI_MODIFY_DEFENCE]),
    MODIFIER("first_turn.test", first_turn[0][WPI_MODIFY_TEST]),
};

wp_status wp_melee_new(const wp_rules *rules, wp_melee **melee, wp_error *error) {
    WPI_NEED_RESULT(melee);
    wp_melee blank = wpi_melee_under(wpi_rules_or_default(rules));
    *melee = wpi_duplicate(&blank, sizeof blank);
    return *melee ? WP_OK : WPI_NO_MEMORY(error);
}

void wp_melee_free(wp_melee *melee) {
    free(melee);
}

static wp_status set(wp_melee *melee, int32_t side, const setting *found, int32_t value,
                     wp_error *error) {
    if (found->stride == 0 && side != WPI_TARGET)
        return WPI_FAIL(error, WP_ERROR_VALUE, "melee.target_only",
                        "only side 1, the target of the charge, has \"%s\"", found->key);
    int32_t stored = 0;
    WPI_TRY(wpi_store_number(value, (wpi_range){WPI_WHOLE, found->least, found->most}, found->key,
                             &stored, error));
    memcpy((char *)melee + found->offset + (size_t)side * found->stride, &stored, sizeof stored);
    return WP_OK;
}

wp_status wp_melee_set(wp_melee *melee, int32_t side, const char *key, int32_t value,
                       wp_error *error) {
    WPI_NEED(melee);
    WPI_TRY(wpi_check_side(side, error));
    WPI_NEED(key);
    const char *keys[WPI_COUNT(settings)];
    for (size_t i = 0; i < WPI_COUNT(settings); i++) {
        if (strcmp(key, settings[i].key) == 0)
            return wpi_under(set(melee, side, &settings[i], value, error), error, "sides[%d].%s",
                             (int)side, key);
        keys[i] = settings[i].key;
    }
    return wpi_under(wpi_unknown("key", key, keys, WPI_COUNT(keys), error), error, "sides[%d]",
                     (int)side);
}

wp_status wp_melee_set_unit(wp_melee *melee, int32_t side, const wp_army *army, int32_t unit,
                            wp_error *error) {
    WPI_NEED(melee);
    WPI_TRY(wpi_check_side(side, error));
    WPI_NEED(army);
    WPI_TRY(wpi_check_argument(unit, 0, (int64_t)army->units.count - 1, "unit", error));
    const wpi_battalion *battalion = &wpi_unit_at(army, unit)->melee;
    const char *key = wpi_battalion_lacks(battalion);
    if (key)
        return wpi_unit_lacks(army, unit, key, "a melee", error);
    melee->sides[side] = *battalion;
    return WP_OK;
}
