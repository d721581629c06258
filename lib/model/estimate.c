#include "model/estimate.h"

#include "core/error.h"

typedef enum { FORMATION, HERO, MONSTER, ENGINE, BAGGAGE } role;

enum {
    USUAL_DEFENCE = 4,
    USUAL_TARGET = 4, /* Me or Ra */
    LONE_HAND = 4,    /* what a hero or a monster adds, since it fights in so few files */
    LONE_MISSILE = 7,
    ENGINE_DICE = 12,
    BREATH_RANGE = 12
};

/* For a list that gives no Att or Ne; and the frontage. */
static const struct {
    int32_t attacks, nerve, frontage;
} usual[WPI_SIZES] = {[WPI_SINGLE] = {4, 13, 3},
                      [WPI_TROOP] = {9, 12, 3},
                      [WPI_REGIMENT] = {14, 16, 3},
                      [WPI_HORDE] = {25, 22, 4},
                      [WPI_LEGION] = {30, 27, 5}};

static role role_of(const wpi_unit *unit) {
    if (unit->type == WPI_BAGGAGE)
        return BAGGAGE;
    if (unit->type == WPI_WAR_ENGINE)
        return ENGINE;
    if (unit->type == WPI_MONSTER || unit->type == WPI_TITAN)
        return MONSTER;
    if (unit->size == WPI_NOT_GIVEN)
        return wpi_is(unit, WPI_INDIVIDUAL) || wpi_is(unit, WPI_CHARACTER) ? HERO : FORMATION;
    return unit->size == WPI_SINGLE ? HERO : FORMATION;
}

static int32_t size_of(const wpi_unit *unit) {
    return role_of(unit) == HERO        ? WPI_SINGLE
           : role_of(unit) == FORMATION ? wpi_given_or(unit->size, WPI_REGIMENT)
                                        : WPI_REGIMENT;
}

static int32_t movement_of(const wpi_unit *unit) {
    if (wpi_is(unit, WPI_FLY))
        return 10;
    if (wpi_is_cavalry(unit) || unit->type == WPI_CHARIOT)
        return 8;
    return role_of(unit) == MONSTER ? 6 : 5;
}

static bool shoots(const wpi_unit *unit) {
    return unit->type == WPI_WAR_ENGINE || unit->profile.ranged != WPI_NOT_GIVEN ||
           unit->range > 0 || unit->brigade.archery > 0 || wpi_has_trait(unit, "breath_attack") ||
           wpi_has_trait(unit, "fireball") || wpi_has_trait(unit, "lightning_bolt");
}

/* The mean hits of its Att on a d6 that must meet `target`, shared among files, to the nearest. */
static int32_t hits_per_file(const wpi_unit *unit, int32_t target, int32_t files) {
    int32_t attacks =
        wpi_given_or(unit->profile.attacks, usual[size_of(unit)].attacks * WPI_HUNDREDTHS);
    int32_t per_hit = 6 * WPI_HUNDREDTHS * files;
    return (attacks * wpi_max(7 - target, 0) + per_hit / 2) / per_hit;
}

static int32_t melee_target(const wpi_unit *unit) {
    return wpi_given_or(unit->profile.melee, USUAL_TARGET) -
           wpi_has_trait(unit, "crushing_strength") - wpi_has_trait(unit, "thunderous_charge");
}

/* Every value, as it would be with any companies and frontage that are given. */
static wpi_battalion battalion_for(const wpi_unit *unit) {
    role part = role_of(unit);
    int32_t nerve = wpi_given_or(unit->profile.rout, usual[size_of(unit)].nerve);
    int32_t stamina = wpi_max((nerve - 4) / 2, 1);
    const struct {
        int32_t companies, command, hand, missile;
    } base[] = {[FORMATION] = {stamina, 2, 0, 2},
                [HERO] = {1, stamina, LONE_HAND, LONE_MISSILE},
                [MONSTER] = {2, wpi_max(stamina / 2, 2), LONE_HAND, LONE_MISSILE},
                [ENGINE] = {1, 3, 1, ENGINE_DICE},
                [BAGGAGE] = {1, 2, 1, 1}};
    wpi_battalion values = {.companies = wpi_given_or(unit->melee.companies, base[part].companies),
                            .hand = base[part].hand,
                            .defence = wpi_min(wpi_given_or(unit->defence, USUAL_DEFENCE) + 2, 10),
                            .command = base[part].command,
                            .missile = base[part].missile};
    values.frontage = wpi_min(values.companies,
                              wpi_given_or(unit->melee.frontage, usual[size_of(unit)].frontage));
    if (part != ENGINE && part != BAGGAGE) {
        values.hand += hits_per_file(unit, melee_target(unit), values.frontage);
        values.missile +=
            hits_per_file(unit, wpi_given_or(unit->profile.ranged, USUAL_TARGET), values.frontage);
    }
    values.hand = wpi_clamp(values.hand, 1, WPI_MAX_POOL);
    values.missile = wpi_min(values.missile, WPI_MAX_POOL);
    return values;
}

static bool is_battalion(const wpi_unit *unit) {
    const wpi_battalion *melee = &unit->melee;
    return melee->companies != WPI_NOT_GIVEN && melee->hand != WPI_NOT_GIVEN &&
           melee->defence != WPI_NOT_GIVEN && melee->command != WPI_NOT_GIVEN;
}

static void supply(wpi_unit *unit, int32_t *value, wpi_estimated which, int32_t estimate) {
    if (*value != WPI_NOT_GIVEN)
        return;
    *value = estimate;
    unit->estimated |= (uint32_t)which;
}

/* A whole battalion gets no frontage, missiles or range, since it may mean to have none. So an
 * army that has been estimated once stays as it is, in a record too, if the formula changes. */
static void estimate_unit(wpi_unit *unit) {
    supply(unit, &unit->movement, WPI_ESTIMATED_MOVEMENT, movement_of(unit) * WPI_INCH);
    if (is_battalion(unit))
        return;
    wpi_battalion *melee = &unit->melee;
    wpi_battalion values = battalion_for(unit);
    supply(unit, &melee->companies, WPI_ESTIMATED_COMPANIES, values.companies);
    supply(unit, &melee->frontage, WPI_ESTIMATED_FRONTAGE, values.frontage);
    supply(unit, &melee->hand, WPI_ESTIMATED_HAND, values.hand);
    supply(unit, &melee->defence, WPI_ESTIMATED_DEFENCE, values.defence);
    supply(unit, &melee->command, WPI_ESTIMATED_COMMAND, values.command);
    if (shoots(unit))
        supply(unit, &melee->missile, WPI_ESTIMATED_MISSILE, values.missile);
    if (wpi_has_trait(unit, "breath_attack"))
        supply(unit, &unit->range, WPI_ESTIMATED_RANGE, BREATH_RANGE * WPI_INCH);
}

void wpi_estimate_army(wp_army *army) {
    for (size_t i = 0; i < army->units.count; i++)
        estimate_unit((wpi_unit *)army->units.items + i);
}

wp_status wp_army_estimate(wp_army *army, wp_error *error) {
    WPI_NEED(army);
    int lacking = 0;
    for (int32_t i = 0; i < wp_army_unit_count(army); i++) {
        const wpi_unit *unit = wpi_unit_at(army, i);
        lacking += unit->movement == WPI_NOT_GIVEN || !is_battalion(unit);
    }
    if (lacking == 0)
        return WP_OK;
    wp_error warning;
    wpi_describe(&warning, WP_OK, "unit.estimated",
                 "values for fighting or moving are estimated for %d unit%s, by this library's own "
                 "formula",
                 lacking, wpi_plural(lacking));
    WPI_TRY(wpi_army_warn(army, &warning, error));
    wpi_estimate_army(army);
    return WP_OK;
}
