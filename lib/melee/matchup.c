#include "melee/matchup.h"

wp_melee wpi_melee_under(const wp_rules *rules) {
    const wpi_battalion blank = {WPI_NOT_GIVEN, WPI_NOT_GIVEN, WPI_NOT_GIVEN, WPI_NOT_GIVEN,
                                 WPI_NOT_GIVEN, WPI_NOT_GIVEN, WPI_NOT_GIVEN};
    return (wp_melee){
        .rules = rules->melee, .roll_off_die = rules->roll_off.die, .sides = {blank, blank}};
}

static int32_t frontage(const wpi_battalion *battalion) {
    return wpi_given_or(battalion->frontage, battalion->companies);
}

int32_t wpi_melee_files(const wp_melee *melee) {
    return wpi_min(frontage(&melee->sides[WPI_CHARGER]), frontage(&melee->sides[WPI_TARGET]));
}

int32_t wpi_unanswered_files(const wp_melee *melee) {
    return wpi_engaged(WPI_MAX_FILES, wpi_front_rank(&melee->sides[WPI_CHARGER]),
                       melee->sides[WPI_TARGET].companies);
}

bool wpi_melee_overawes(const wp_melee *melee) {
    return wpi_given_or(melee->sides[WPI_CHARGER].presence, 0) >
           wpi_given_or(melee->sides[WPI_TARGET].presence, 0);
}

bool wpi_may_react(const wp_melee *melee, int32_t reaction) {
    if (reaction == WP_REACTION_FLEE)
        return !melee->retreat_blocked;
    if (reaction == WP_REACTION_SHOOT)
        return !melee->cannot_shoot &&
               wpi_melee_profile(melee, WPI_TARGET, WPI_AT_THE_SHOT).missile > 0;
    return true;
}

/* How many times a modifier for position counts. */
static int32_t times(const wp_melee *melee, const wpi_modifier *modifier, int32_t turn) {
    if (turn == WPI_AT_THE_SHOT || (modifier->scope == WPI_IN_FIRST_TURN && turn > 1))
        return 0;
    return modifier->scope == WPI_PER_COMPANY ? wpi_front_rank(&melee->sides[modifier->role]) - 1
                                              : 1;
}

wpi_profile wpi_melee_profile(const wp_melee *melee, int32_t role, int32_t turn) {
    int32_t change[WPI_MODIFIER_KEYS];
    for (int32_t key = 0; key < WPI_MODIFIER_KEYS; key++)
        change[key] = melee->modifiers[role][key] + (turn <= 1 ? melee->first_turn[role][key] : 0);
    for (int32_t i = 0; i < melee->position.count; i++) {
        const wpi_modifier *modifier = &melee->position.list[i];
        if (modifier->role == role)
            change[modifier->key] += modifier->change * times(melee, modifier, turn);
    }

    const wpi_battalion *own = &melee->sides[role];
    int32_t missile = wpi_given_or(own->missile, 0);
    int32_t highest = melee->rules.highest_target;
    return (wpi_profile){
        .hand = wpi_clamp(own->hand + change[WPI_MODIFY_HAND], 1, WPI_MAX_POOL),
        .command = wpi_clamp(own->command + change[WPI_MODIFY_COMMAND], 1, WPI_MAX_POOL),
        .missile = wpi_clamp(missile + change[WPI_MODIFY_MISSILE], 0, WPI_MAX_POOL),
        .defence = wpi_clamp(own->defence + change[WPI_MODIFY_DEFENCE], 1, highest),
        .test = change[WPI_MODIFY_TEST]};
}
