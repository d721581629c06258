#include "melee/checks.h"

#include <string.h>

#include "engine/words.h"
#include "melee/words.h"

const char *wpi_battalion_lacks(const wpi_battalion *battalion) {
    if (battalion->companies == WPI_NOT_GIVEN)
        return "melee.companies";
    if (battalion->hand == WPI_NOT_GIVEN)
        return "melee.hand";
    if (battalion->defence == WPI_NOT_GIVEN)
        return "melee.defence";
    return battalion->command == WPI_NOT_GIVEN ? "melee.command" : NULL;
}

static wp_status check_files(const wp_melee *melee, wp_error *error) {
    int32_t files = wpi_melee_files(melee);
    if (files > WPI_MAX_FILES)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.frontage",
                        "the line would have %d files, and %d is the most: give a frontage",
                        (int)files, WPI_MAX_FILES);
    return WP_OK;
}

wp_status wpi_check_reaction(const wp_melee *melee, int32_t reaction, wp_error *error) {
    if (wpi_may_react(melee, reaction))
        return WP_OK;
    if (reaction == WP_REACTION_FLEE)
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "melee.retreat_blocked",
                        "the target cannot flee, because its retreat is blocked");
    if (wpi_melee_profile(melee, WPI_TARGET, WPI_AT_THE_SHOT).missile == 0)
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "melee.no_missiles",
                        "the target cannot shoot, because it has no missile dice");
    if (melee->cannot_shoot == WPI_RELOADING)
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "melee.reloading",
                        "the target cannot shoot, because it shot in its last turn");
    return WPI_FAIL(error, WP_ERROR_ILLEGAL, "melee.not_in_front",
                    "the target cannot shoot, because it is not charged in front");
}

wp_status wpi_melee_check(const wp_melee *melee, int32_t turns, wp_error *error) {
    WPI_NEED(melee);
    WPI_TRY(wpi_check_argument(turns, 0, WPI_MAX_TURNS, "turns", error));
    for (int32_t role = 0; role < 2; role++) {
        const char *key = wpi_battalion_lacks(&melee->sides[role]);
        if (key) {
            key += strlen("melee.");
            wp_status status =
                WPI_FAIL(error, WP_ERROR_MISSING, "melee.missing", "the %s needs \"%s\"",
                         role == WPI_CHARGER ? "charger" : "target", key);
            return wpi_under(status, error, "sides[%d].%s", (int)role, key);
        }
    }
    WPI_TRY(check_files(melee, error));
    return wpi_under(wpi_check_reaction(melee, melee->reaction, error), error, "sides[1].reaction");
}

wp_status wpi_need_values(const wpi_play *play, int32_t u, wp_error *error) {
    const char *key = wpi_battalion_lacks(&wpi_unit_of(play, u)->melee);
    return key ? wpi_lacks(play, u, key, "a melee", error) : WP_OK;
}

wp_status wpi_need_fit(const wpi_play *play, int32_t u, wp_error *error) {
    if (wpi_can_fight(play, u))
        return WP_OK;
    return WPI_FAIL(error, WP_ERROR_ILLEGAL, "melee.unfit", "%s cannot fight, because they %s",
                    wpi_unit_label(play, u), wpi_why_unfit(play, u));
}

static wp_status need_free(const wpi_play *play, int32_t u, wp_error *error) {
    WPI_TRY(wpi_need_fit(play, u, error));
    if (!wpi_is_fighting(play, u))
        return WP_OK;
    return WPI_FAIL(error, WP_ERROR_STATE, "melee.engaged", "the unit %s is already fighting %s",
                    wpi_unit_label(play, u), wpi_unit_label(play, wpi_opponent(play, u)));
}

static wp_status check_enemies(const wpi_play *play, int32_t u, const char *deed, int32_t target,
                               wp_error *error) {
    if (wpi_side_of(play, u) == wpi_side_of(play, target))
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "melee.same_side",
                        "%s cannot %s %s, who are on the same side", wpi_unit_label(play, u), deed,
                        wpi_unit_label(play, target));
    WPI_TRY(wpi_need_values(play, u, error));
    return wpi_need_values(play, target, error);
}

wp_status wpi_check_pair(const wpi_play *play, int32_t charger, int32_t target, wp_error *error) {
    WPI_TRY(check_enemies(play, charger, "charge", target, error));
    wp_melee matchup = wpi_matchup_of(play, charger, target);
    return check_files(&matchup, error);
}

wp_status wpi_check_charge(const wpi_play *play, const wpi_charge *charge, bool joins,
                           wp_error *error) {
    int32_t target = charge->target;
    WPI_TRY(wpi_check_pair(play, charge->charger, target, error));
    WPI_TRY(wpi_under(need_free(play, charge->charger, error), error, "charger"));
    WPI_TRY(wpi_under((joins ? wpi_need_fit : need_free)(play, target, error), error, "target"));
    int32_t enemy = wpi_enemy_on(play, target, charge->face);
    if (enemy == WPI_NONE)
        return WP_OK;
    bool surrounded = wpi_fighter_of(play, target)->melee_count == WPI_FACES;
    wp_status status =
        surrounded
            ? WPI_FAIL(error, WP_ERROR_STATE, "melee.face_taken",
                       "the unit %s has an enemy on every face", wpi_unit_label(play, target))
            : WPI_FAIL(error, WP_ERROR_STATE, "melee.face_taken",
                       "the unit %s is already fighting %s on its %s", wpi_unit_label(play, target),
                       wpi_unit_label(play, enemy), wpi_face_names[charge->face]);
    return wpi_under(status, error, "%s", surrounded ? "target" : "face");
}

wp_status wpi_check_attack(const wpi_play *play, const wpi_attack *attack, wp_error *error) {
    WPI_TRY(check_enemies(play, attack->attacker, "attack", attack->target, error));
    WPI_TRY(wpi_under(wpi_need_fit(play, attack->attacker, error), error, "attacker"));
    WPI_TRY(wpi_under(wpi_need_fit(play, attack->target, error), error, "target"));
    wp_melee matchup = wpi_attack_matchup(play, attack);
    if (wpi_throwing(attack, &matchup) > 0)
        return WP_OK;
    return WPI_FAIL(error, WP_ERROR_ILLEGAL, "melee.no_missiles",
                    "%s cannot shoot, because they have no missile dice",
                    wpi_unit_label(play, attack->attacker));
}

wp_status wpi_no_melee(const wpi_play *play, int32_t u, int32_t enemy, wp_error *error) {
    if (u == WPI_NONE)
        return WPI_FAIL(error, WP_ERROR_STATE, "melee.none", "no melee is under way");
    if (enemy == WPI_NONE)
        return WPI_FAIL(error, WP_ERROR_STATE, "melee.none", "the unit %s is in no melee",
                        wpi_unit_label(play, u));
    return WPI_FAIL(error, WP_ERROR_STATE, "melee.none", "the unit %s is not fighting %s",
                    wpi_unit_label(play, u), wpi_unit_label(play, enemy));
}

wp_status wpi_moved_twice(int32_t file, wp_error *error) {
    return WPI_FAIL(error, WP_ERROR_ILLEGAL, "melee.moved_twice",
                    "the company from file %d cannot fill two files", (int)file + 1);
}

wp_status wpi_rear_is_short(const wpi_play *play, int32_t moved, int32_t rear, wp_error *error) {
    wpi_note_refusal(play->refusal, (wpi_refusal){WPI_NONE, WPI_WHOLE, moved, rear});
    return WPI_FAIL(error, WP_ERROR_ILLEGAL, "melee.rear_empty",
                    "%d files are filled from the rear, which holds only %d", (int)moved,
                    (int)rear);
}
