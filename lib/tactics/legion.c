#include "tactics/legion.h"

#include "core/error.h"

static wp_status check_unit(const wp_army *army, int32_t index, wp_error *error) {
    const char *who = "a battle of legions";
    const wpi_unit *unit = wpi_unit_at(army, index);
    bool has_melee = unit->brigade.melee != WPI_NOT_GIVEN;
    bool has_protection = unit->brigade.protection != WPI_NOT_GIVEN;
    if (!wpi_is_character(unit) && unit->soldiers == WPI_NOT_GIVEN && (has_melee || has_protection))
        return wpi_unit_lacks(army, index, "soldiers", who, error);
    if (wpi_is_brigade(unit) && !has_melee)
        return wpi_unit_lacks(army, index, "brigade.melee", who, error);
    if (wpi_is_brigade(unit) && !has_protection)
        return wpi_unit_lacks(army, index, "brigade.protection", who, error);
    return WP_OK;
}

static wp_status check_legion(const wp_army *army, const char *name, wp_error *error) {
    WPI_TRY(wpi_need_units(army, error));
    bool has_soldier = false;
    for (int32_t i = 0; i < (int32_t)army->units.count; i++) {
        WPI_TRY(check_unit(army, i, error));
        has_soldier |= wpi_is_brigade(wpi_unit_at(army, i));
    }
    if (has_soldier)
        return WP_OK;
    return WPI_FAIL(
        error, WP_ERROR_MISSING, "tactics.no_soldiers",
        "the legion of %s has no brigade: it needs a unit with soldiers that is no character",
        name);
}

wp_status wpi_check_legions(const wpi_opponents *opponents, wp_error *error) {
    for (int32_t side = 0; side < 2; side++) {
        wp_status status = check_legion(opponents->armies[side], opponents->names[side], error);
        WPI_TRY(wpi_under(status, error, "armies[%d]", side));
    }
    return WP_OK;
}

wpi_legion wpi_legion_of(const wp_army *army, wpi_unit_state *states, wpi_fate *fates) {
    return (wpi_legion){wpi_unit_at(army, 0), states, fates, (int32_t)army->units.count};
}

int32_t wpi_brigade_soldiers(const wpi_legion *legion, int32_t index) {
    bool fights = wpi_is_brigade(&legion->units[index]) && wpi_lives(legion, index);
    return fights ? legion->states[index].soldiers : 0;
}

int32_t wpi_legion_soldiers(const wpi_legion *legion) {
    int32_t soldiers = 0;
    for (int32_t i = 0; i < legion->count; i++)
        soldiers += wpi_brigade_soldiers(legion, i);
    return soldiers;
}

static int32_t attack_in(const wpi_brigade *brigade, int32_t phase) {
    if (phase == WPI_MELEE_PHASE)
        return brigade->melee;
    return wpi_given_or(phase == WPI_CAVALRY_CHARGE ? brigade->charge : brigade->archery, 0);
}

int64_t wpi_legion_attack(const wpi_legion *legion, int32_t phase) {
    int64_t sum = 0;
    for (int32_t i = 0; i < legion->count; i++)
        sum +=
            (int64_t)wpi_brigade_soldiers(legion, i) * attack_in(&legion->units[i].brigade, phase);
    return sum;
}

int64_t wpi_legion_protection(const wpi_legion *legion) {
    int64_t sum = 0;
    for (int32_t i = 0; i < legion->count; i++)
        sum += (int64_t)wpi_brigade_soldiers(legion, i) * legion->units[i].brigade.protection;
    return sum;
}

int32_t wpi_living_characters(const wpi_legion *legion) {
    int32_t count = 0;
    for (int32_t i = 0; i < legion->count; i++)
        count += wpi_is_character(&legion->units[i]) && wpi_lives(legion, i);
    return count;
}

static int32_t count_above(const int32_t *values, int32_t count, int32_t bar) {
    int32_t above = 0;
    for (int32_t i = 0; i < count; i++)
        above += values[i] > bar;
    return above;
}

/* The nth largest of values from 0 to `most`, by halving, which needs no room to sort in. */
static int32_t nth_largest(const int32_t *values, int32_t count, int32_t n, int32_t most) {
    int32_t least = 0;
    while (least < most) {
        int32_t middle = least + (most - least) / 2;
        if (count_above(values, count, middle) >= n)
            least = middle + 1;
        else
            most = middle;
    }
    return least;
}

void wpi_share_losses(const wpi_legion *legion, int32_t losses) {
    int32_t soldiers = wpi_legion_soldiers(legion);
    if (soldiers == 0)
        return;
    int32_t remainders[WPI_MAX_UNITS];
    int32_t odd = losses;
    for (int32_t i = 0; i < legion->count; i++) {
        int64_t due = (int64_t)losses * wpi_brigade_soldiers(legion, i);
        int32_t share = (int32_t)(due / soldiers);
        remainders[i] = (int32_t)(due % soldiers);
        legion->states[i].soldiers -= share;
        odd -= share;
    }
    if (odd == 0)
        return;

    int32_t bar = nth_largest(remainders, legion->count, odd, soldiers);
    int32_t ties = odd - count_above(remainders, legion->count, bar);
    for (int32_t i = 0; i < legion->count; i++) {
        if (remainders[i] > bar || (remainders[i] == bar && ties-- > 0))
            legion->states[i].soldiers--;
    }
}
