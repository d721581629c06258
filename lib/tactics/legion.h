/* An army as a legion: its brigades, its characters, and what is left of them. */
#ifndef WPI_TACTICS_LEGION_H
#define WPI_TACTICS_LEGION_H

#include "engine/state.h"
#include "tactics/plan.h"

/* What a fight has done to a character who lives. */
typedef struct {
    bool wounded, promoted;
    char padding[6]; /* so that those in a battle's state are an array */
} wpi_fate;

typedef struct {
    const wpi_unit *units;
    wpi_unit_state *states; /* one of each for each unit */
    wpi_fate *fates;
    int32_t count;
} wpi_legion;

static inline bool wpi_is_character(const wpi_unit *unit) {
    return wpi_is(unit, WPI_CHARACTER);
}

static inline bool wpi_is_brigade(const wpi_unit *unit) {
    return !wpi_is_character(unit) && unit->soldiers > 0;
}

static inline bool wpi_lives(const wpi_legion *legion, int32_t index) {
    return legion->states[index].status != WPI_DESTROYED;
}

/* Wounded in this battle, or not yet healed from another. */
static inline bool wpi_is_hurt(const wpi_legion *legion, int32_t index) {
    return legion->fates[index].wounded || wpi_is(&legion->units[index], WPI_WOUNDED);
}

/* That each army has a soldier, and each brigade the values that have no natural default. */
wp_status wpi_check_legions(const wpi_opponents *opponents, wp_error *error);

wpi_legion wpi_legion_of(const wp_army *army, wpi_unit_state *states, wpi_fate *fates);

/* A brigade's living soldiers; 0 for any other unit. */
int32_t wpi_brigade_soldiers(const wpi_legion *legion, int32_t index);
int32_t wpi_legion_soldiers(const wpi_legion *legion);
/* Sums over the living soldiers, in hundredths. */
int64_t wpi_legion_attack(const wpi_legion *legion, int32_t phase);
int64_t wpi_legion_protection(const wpi_legion *legion);
int32_t wpi_living_characters(const wpi_legion *legion);

/* Shares losses among the brigades by size; the odd ones by largest remainder, then in army order.
 * A brigade may be left with no soldiers, for the caller to mark as destroyed. */
void wpi_share_losses(const wpi_legion *legion, int32_t losses);

#endif
