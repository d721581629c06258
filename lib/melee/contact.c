/* Who fights whom: beginning and ending melees, and the files that units stand in. */
#include <string.h>

#include "engine/units.h"
#include "melee/words.h"

bool wpi_is_fighting(const wpi_play *play, int32_t u) {
    return wpi_fighter_of(play, u)->melee_count > 0;
}

int32_t wpi_enemy_in(const wpi_play *play, int32_t melee, int32_t u) {
    return u == melee ? wpi_contact_of(play, melee)->target : melee;
}

int32_t wpi_face_in(const wpi_play *play, int32_t melee, int32_t u) {
    return u == melee ? WPI_FRONT_FACE : wpi_contact_of(play, melee)->face;
}

int32_t wpi_enemy_on(const wpi_play *play, int32_t u, int32_t face) {
    const wpi_fighter *fighter = wpi_fighter_of(play, u);
    for (int32_t i = 0; i < fighter->melee_count; i++) {
        if (wpi_face_in(play, fighter->melees[i], u) == face)
            return wpi_enemy_in(play, fighter->melees[i], u);
    }
    return WPI_NONE;
}

int32_t wpi_opponent(const wpi_play *play, int32_t u) {
    return wpi_is_fighting(play, u) ? wpi_enemy_in(play, wpi_fighter_of(play, u)->melees[0], u)
                                    : WPI_NONE;
}

int32_t wpi_melee_between(const wpi_play *play, int32_t u, int32_t enemy) {
    const wpi_fighter *fighter = wpi_fighter_of(play, u);
    for (int32_t i = 0; i < fighter->melee_count; i++) {
        if (wpi_enemy_in(play, fighter->melees[i], u) == enemy)
            return fighter->melees[i];
    }
    return WPI_NONE;
}

bool wpi_is_answered(const wpi_play *play, int32_t melee) {
    return wpi_opponent(play, wpi_contact_of(play, melee)->target) == melee;
}

int32_t wpi_rear_of(const wpi_play *play, int32_t u) {
    return play->state->units[u].companies - wpi_file_count(wpi_fighter_of(play, u)->files);
}

wpi_files wpi_engaged_files(const wpi_play *play, int32_t melee) {
    return wpi_files_in_both(wpi_fighter_of(play, melee)->files,
                             wpi_fighter_of(play, wpi_contact_of(play, melee)->target)->files);
}

wpi_melee_standing wpi_standing_of(const wpi_play *play, int32_t melee) {
    const wpi_contact *contact = wpi_contact_of(play, melee);
    wpi_melee_standing standing = {{melee, contact->target}, {.turns = contact->turns}};
    WPI_EACH_SIDE (role) {
        standing.result.companies[role] = wpi_companies_left(play, standing.units[role]);
    }
    return standing;
}

/* --- Two units as they stand --- */

static wpi_battalion battalion_of(const wpi_play *play, int32_t u) {
    wpi_battalion battalion = wpi_unit_of(play, u)->melee;
    battalion.companies = play->state->units[u].companies;
    return battalion;
}

int32_t wpi_front_rank_of(const wpi_play *play, int32_t u) {
    wpi_battalion battalion = battalion_of(play, u);
    return wpi_front_rank(&battalion);
}

wp_melee wpi_matchup_of(const wpi_play *play, int32_t charger, int32_t target) {
    wp_melee matchup = wpi_melee_under(play->rules);
    WPI_EACH_SIDE (role) {
        int32_t u = role == WPI_CHARGER ? charger : target;
        const wpi_fighter *fighter = wpi_fighter_of(play, u);
        matchup.sides[role] = battalion_of(play, u);
        for (int32_t key = 0; key < WPI_MODIFIER_KEYS; key++) {
            matchup.modifiers[role][key] = fighter->modifiers[WP_FOR_MELEE][key];
            matchup.first_turn[role][key] = fighter->modifiers[WP_FOR_TURN][key];
        }
    }
    return matchup;
}

wpi_profile wpi_profile_of(const wpi_play *play, int32_t u) {
    wp_melee matchup = wpi_matchup_of(play, u, u);
    return wpi_melee_profile(&matchup, WPI_CHARGER, 1);
}

wp_melee wpi_charge_matchup(const wpi_play *play, const wpi_charge *charge) {
    wp_melee matchup = wpi_matchup_of(play, charge->charger, charge->target);
    int32_t area = play->state->units[charge->target].area;
    matchup.retreat_blocked =
        charge->retreat_blocked ||
        (area != WPI_NONE && wpi_retreat_blocked(play->table.layout, play->rules, area));
    matchup.cannot_shoot = charge->cannot_shoot;
    matchup.fleeing = charge->fleeing;
    matchup.unanswered = wpi_is_fighting(play, charge->target);
    matchup.position = charge->position;
    return matchup;
}

wp_melee wpi_attack_matchup(const wpi_play *play, const wpi_attack *attack) {
    wp_melee matchup = wpi_matchup_of(play, attack->attacker, attack->target);
    matchup.unanswered = true;
    matchup.position = attack->modifiers;
    return matchup;
}

wp_melee wpi_melee_matchup(const wpi_play *play, int32_t melee) {
    const wpi_contact *contact = wpi_contact_of(play, melee);
    wp_melee matchup = wpi_matchup_of(play, melee, contact->target);
    matchup.unanswered = !wpi_is_answered(play, melee);
    matchup.position = contact->position;
    if (wpi_is_being_played(play, melee)) {
        const wpi_engagement *now = wpi_now(play);
        matchup.retreat_blocked = now->retreat_blocked;
        matchup.cannot_shoot = now->cannot_shoot;
        matchup.fleeing = now->fleeing;
    }
    return matchup;
}

int32_t wpi_throwing(const wpi_attack *attack, const wp_melee *matchup) {
    if (attack->missiles && wpi_melee_profile(matchup, WPI_CHARGER, 1).missile == 0)
        return 0;
    int32_t files = wpi_unanswered_files(matchup);
    return attack->companies > 0 ? wpi_min(attack->companies, files) : files;
}

/* --- Beginning and ending --- */

/* Each fills the files from the first, and keeps its other companies in the rear. */
static void form_line(wpi_play *play, int32_t melee) {
    wpi_contact *contact = wpi_contact_of(play, melee);
    wp_melee matchup = wpi_matchup_of(play, melee, contact->target);
    contact->line = (int16_t)wpi_min(wpi_melee_files(&matchup), WPI_MAX_FILES);
    WPI_EACH_SIDE (role) {
        wpi_fighter_of(play, role == WPI_CHARGER ? melee : contact->target)->files =
            wpi_first_files(wpi_min(contact->line, matchup.sides[role].companies));
    }
}

/* Where the list of melees holds one, or with WPI_NONE its end. */
static int32_t *link_to(const wpi_play *play, int32_t melee) {
    int32_t *link = &wpi_melees_of(play)->first_melee;
    while (*link != melee)
        link = &wpi_contact_of(play, *link)->next;
    return link;
}

void wpi_join_melee(wpi_play *play, const wpi_charge *charge) {
    int32_t melee = charge->charger;
    *wpi_contact_of(play, melee) = (wpi_contact){.target = charge->target,
                                                 .next = WPI_NONE,
                                                 .face = (uint8_t)charge->face,
                                                 .position = charge->position};
    *link_to(play, WPI_NONE) = melee;
    WPI_EACH_SIDE (role) {
        int32_t u = role == WPI_CHARGER ? melee : charge->target;
        wpi_fighter *fighter = wpi_fighter_of(play, u);
        fighter->melees[fighter->melee_count++] = (int16_t)melee;
        play->state->units[u].fled = false;
    }
    if (wpi_is_answered(play, melee))
        form_line(play, melee);
}

/* A unit that leaves its oldest melee turns to the next. Its modifiers end with its last. */
static void leave(wpi_play *play, int32_t u, int32_t melee) {
    wpi_fighter *fighter = wpi_fighter_of(play, u);
    bool oldest = fighter->melees[0] == melee;
    int32_t kept = 0;
    for (int32_t i = 0; i < fighter->melee_count; i++) {
        if (fighter->melees[i] != melee)
            fighter->melees[kept++] = fighter->melees[i];
    }
    fighter->melee_count = kept;
    if (kept == 0)
        memset(fighter, 0, sizeof *fighter);
    else if (oldest)
        form_line(play, fighter->melees[0]);
}

void wpi_end_melee(wpi_play *play, const wpi_melee_standing *standing, wpi_ending why) {
    const wpi_melee_result *result = &standing->result;
    int32_t melee = standing->units[WPI_CHARGER];
    wpi_melees *melees = wpi_melees_of(play);
    WPI_TELL(wpi_tell_melee_ended, play, standing, why);
    if (wpi_outcome_of(result) == WPI_WIN)
        play->state->sides[wpi_side_of(play, standing->units[wpi_melee_winner(result)])].wins++;
    if (wpi_is_being_played(play, melee))
        melees->now.running = false;
    if (melees->last.units[WPI_CHARGER] == melee)
        melees->last = *standing;

    *link_to(play, melee) = wpi_contact_of(play, melee)->next;
    WPI_EACH_SIDE (role) {
        wpi_unit_state *unit = &play->state->units[standing->units[role]];
        if (unit->status != WPI_DESTROYED)
            unit->companies = result->companies[role];
        unit->fled = result->fled && role == WPI_TARGET;
        leave(play, standing->units[role], melee);
    }
    WPI_EACH_SIDE (role) {
        const wpi_unit_state *unit = &play->state->units[standing->units[role]];
        if (unit->companies == 0 && unit->status != WPI_DESTROYED)
            wpi_destroy_unit(play, standing->units[role]);
    }
}

void wpi_break_off(wpi_play *play, int32_t melee, wpi_ending why) {
    wpi_melee_standing standing = wpi_standing_of(play, melee);
    wpi_melees_of(play)->last = standing;
    wpi_end_melee(play, &standing, why);
}

void wpi_break_off_all(wpi_play *play, int32_t u, wpi_ending why) {
    while (wpi_is_fighting(play, u))
        wpi_break_off(play, wpi_fighter_of(play, u)->melees[0], why);
}

void wpi_leave_melees(wpi_play *play, int32_t destroyed) {
    while (wpi_is_fighting(play, destroyed)) {
        wpi_melee_standing standing =
            wpi_standing_of(play, wpi_fighter_of(play, destroyed)->melees[0]);
        wpi_end_melee(play, &standing, WPI_BROKEN_OFF);
    }
}

/* --- Losses that no file of a line has borne --- */

/* Empties the last files of a set, and says how many more are to be emptied. */
static int32_t empty_files(wpi_files *own, wpi_files among, int32_t count) {
    for (int32_t place = wpi_file_count(among) - 1; place >= 0 && count > 0; place--, count--)
        wpi_drop_file(own, wpi_file_at(among, place));
    return count;
}

void wpi_thin_ranks(wpi_play *play, int32_t u, int32_t count) {
    wpi_unit_state *unit = &play->state->units[u];
    unit->companies -= wpi_clamp(count, 0, unit->companies);
    if (!wpi_is_fighting(play, u))
        return;
    wpi_fighter *fighter = wpi_fighter_of(play, u);
    wpi_files idle = wpi_files_but(fighter->files, wpi_engaged_files(play, fighter->melees[0]));
    int32_t too_many = empty_files(&fighter->files, idle, -wpi_rear_of(play, u));
    empty_files(&fighter->files, fighter->files, too_many);

    wpi_melee_standing *last = &wpi_melees_of(play)->last;
    for (int32_t i = 0; i < fighter->melee_count; i++) {
        if (fighter->melees[i] == last->units[WPI_CHARGER])
            *last = wpi_standing_of(play, fighter->melees[i]);
    }
}

void wpi_lose_companies(wpi_play *play, int32_t u, int32_t count) {
    wpi_thin_ranks(play, u, count);
    if (play->state->units[u].companies == 0)
        wpi_destroy_unit(play, u);
}
