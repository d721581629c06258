/* The events of a melee, but for its throws and its players' choices. */
#include <string.h>

#include "engine/words.h"
#include "melee/words.h"

/* As much as an event's sentence can hold. */
typedef struct {
    char text[1000];
} sentences;

/* A sentence for each, after a space. */
static sentences spell_modifiers(const wpi_play *play, const wpi_modifiers *modifiers,
                                 const char *const *names) {
    sentences all = {""};
    for (int32_t i = 0; i < modifiers->count; i++) {
        const wpi_modifier *modifier = &modifiers->list[i];
        wpi_named_modifier named = {modifier, wpi_now(play)->units[modifier->role],
                                    names ? names[i] : NULL};
        sentences one;
        wpi_spell_modifier(play, named, one.text, sizeof one.text);
        size_t used = strlen(all.text);
        wpi_format(all.text + used, sizeof all.text - used, " %s", one.text);
    }
    return all;
}

void wpi_tell_modifier(wpi_play *play, int32_t u, int32_t key, int32_t duration) {
    int32_t change = wpi_fighter_of(play, u)->modifiers[duration][key];
    wp_data *event =
        wpi_tell(play, "modifier", wpi_side_of(play, u), "%s got %+d to their %s for %s.",
                 wpi_unit_label(play, u), (int)change, wpi_modified_words(key),
                 duration == WP_FOR_TURN ? "one turn" : "the melee");
    wpi_put_text(event, "unit", wpi_unit_id(play, u));
    wpi_put_text(event, "key", wpi_modifier_key_names[key]);
    wpi_put_int(event, "change", change);
    wpi_put_text(event, "duration", wpi_duration_names[duration]);
}

/* What a plain melee does not have. */
static void put_circumstances(const wpi_play *play, int32_t melee, wp_data *event) {
    const wpi_contact *contact = wpi_contact_of(play, melee);
    if (contact->face != WPI_FRONT_FACE)
        wpi_put_text(event, "face", wpi_face_names[contact->face]);
    if (wpi_now(play)->fight.unanswered)
        wpi_put_flag(event, "unanswered", true);
    if (contact->position.count > 0)
        wpi_put_modifiers(play, &contact->position, wpi_now(play)->units, NULL, event);
}

void wpi_tell_charge(wpi_play *play, int32_t melee) {
    static const char *const faces[WPI_FACES] = {"", " on the right flank", " in the rear",
                                                 " on the left flank"};
    const wpi_engagement *now = wpi_now(play);
    const wpi_contact *contact = wpi_contact_of(play, melee);
    const int32_t *companies = now->fight.result.companies;
    wp_melee matchup = wpi_melee_matchup(play, melee);
    int32_t files = matchup.unanswered ? wpi_unanswered_files(&matchup) : contact->line;
    const char *plight = now->retreat_blocked ? " The target's retreat is blocked." : "";
    wp_data *event = wpi_tell(
        play, "charge", wpi_side_of(play, melee),
        "%s charged %s%s: %d %s against %d, on %d file%s.%s%s", wpi_unit_label(play, melee),
        wpi_unit_label(play, contact->target), faces[contact->face], (int)companies[WPI_CHARGER],
        wpi_companies_word(companies[WPI_CHARGER]), (int)companies[WPI_TARGET], (int)files,
        wpi_plural(files),
        matchup.unanswered ? " The target is fighting already, and cannot react." : plight,
        spell_modifiers(play, &contact->position, NULL).text);
    wpi_put_fighters(play, now->units, event);
    wpi_put_ints(event, "companies", companies, 2);
    wpi_put_int(event, "files", files);
    wpi_put_flag(event, "retreat_blocked", now->retreat_blocked);
    put_circumstances(play, melee, event);
}

void wpi_tell_attack(wpi_play *play, const wpi_attack *attack) {
    const wpi_engagement *now = wpi_now(play);
    wp_data *event = wpi_tell(
        play, "unanswered_attack", wpi_side_of(play, attack->attacker), "%s %s %s with %d %s.%s",
        wpi_unit_label(play, attack->attacker), attack->missiles ? "shot at" : "struck at",
        wpi_unit_label(play, attack->target), (int)now->throwing, wpi_companies_word(now->throwing),
        spell_modifiers(play, &attack->modifiers, attack->names).text);
    wpi_put_text(event, "attacker", wpi_unit_id(play, attack->attacker));
    wpi_put_text(event, "target", wpi_unit_id(play, attack->target));
    wpi_put_text(event, "with", wpi_attack_dice_names[attack->missiles]);
    wpi_put_int(event, "companies", now->throwing);
    wpi_put_modifiers(play, &attack->modifiers, now->units, attack->names, event);
}

static const char *why_first(const wpi_play *play, const wpi_fight *fight) {
    if (fight->initiative != WP_NOBODY)
        return play->state->stage == WPI_MELEE ? "by the host's word" : "in their side's turn";
    return fight->result.turns == 0 ? "as the charger" : "by the roll-off";
}

void wpi_tell_turn(wpi_play *play) {
    const wpi_engagement *now = wpi_now(play);
    int32_t first = now->units[now->fight.exchange.first];
    int32_t side = wpi_side_of(play, first);
    int32_t turn = now->fight.result.turns + 1;
    wp_data *event =
        now->fight.unanswered
            ? wpi_tell(play, "melee_turn", side,
                       "Turn %d of the melee: %s attacked %s, who could not strike back.",
                       (int)turn, wpi_unit_label(play, first),
                       wpi_unit_label(play, now->units[WPI_TARGET]))
            : wpi_tell(play, "melee_turn", side, "Turn %d of the melee: %s had the initiative, %s.",
                       (int)turn, wpi_unit_label(play, first), why_first(play, &now->fight));
    wpi_put_fighters(play, now->units, event);
    wpi_put_int(event, "turn", turn);
    put_circumstances(play, now->units[WPI_CHARGER], event);
}

void wpi_tell_losses(wpi_play *play, int32_t role) {
    const wpi_fight *fight = &wpi_now(play)->fight;
    int32_t u = wpi_now(play)->units[role];
    int32_t fallen = fight->exchange.casualties[role];
    int32_t routed = fight->exchange.routed[role];
    int32_t left = fight->result.companies[role];
    wp_data *event =
        fallen == 0
            ? wpi_tell(play, "melee_losses", wpi_side_of(play, u), "%s lost no company.",
                       wpi_unit_label(play, u))
            : wpi_tell(play, "melee_losses", wpi_side_of(play, u),
                       "%s lost %d %s (%d fallen, %d routed), and had %d left.",
                       wpi_unit_label(play, u), (int)(fallen + routed),
                       wpi_companies_word(fallen + routed), (int)fallen, (int)routed, (int)left);
    wpi_put_text(event, "unit", wpi_unit_id(play, u));
    wpi_put_int(event, "casualties", fallen);
    wpi_put_int(event, "routed", routed);
    wpi_put_int(event, "companies", left);
}

static wp_data *tell_undecided(wpi_play *play, const char *type, const wpi_melee_standing *standing,
                               const char *how) {
    const wpi_melee_result *result = &standing->result;
    const int32_t *left = result->companies;
    return wpi_tell(play, type, WP_NOBODY,
                    "After %d turn%s the melee %s. %s had %d %s left, and %s had %d.",
                    (int)result->turns, wpi_plural(result->turns), how,
                    wpi_unit_label(play, standing->units[WPI_CHARGER]), (int)left[WPI_CHARGER],
                    wpi_companies_word(left[WPI_CHARGER]),
                    wpi_unit_label(play, standing->units[WPI_TARGET]), (int)left[WPI_TARGET]);
}

void wpi_tell_melee_paused(wpi_play *play, const wpi_melee_standing *standing) {
    wpi_put_standing(play, standing,
                     tell_undecided(play, "melee_paused", standing, "is undecided"));
}

static wp_data *tell_end(wpi_play *play, const wpi_melee_standing *standing, wpi_ending why) {
    static const char *const endings[] = {[WPI_BROKEN_OFF] = "is broken off",
                                          [WPI_BROKEN_OFF_FOR_NEXT] = "is broken off for the next",
                                          [WPI_NO_FILE_ENGAGED] =
                                              "ends, because no file is engaged",
                                          [WPI_TOO_LONG] = "is stopped as unfinished"};
    const char *type = "melee_ended";
    const char *labels[2] = {wpi_unit_label(play, standing->units[WPI_CHARGER]),
                             wpi_unit_label(play, standing->units[WPI_TARGET])};
    const wpi_melee_result *result = &standing->result;
    int32_t winner = wpi_melee_winner(result);
    switch (wpi_outcome_of(result)) {
    case WPI_WIN:
        return wpi_tell(play, type, wpi_side_of(play, standing->units[winner]),
                        "%s destroyed %s and won the melee, with %d %s left.", labels[winner],
                        labels[1 - winner], (int)result->companies[winner],
                        wpi_companies_word(result->companies[winner]));
    case WPI_MUTUAL:
        return wpi_tell(play, type, WP_NOBODY, "%s and %s destroyed each other.",
                        labels[WPI_CHARGER], labels[WPI_TARGET]);
    case WPI_FLED:
        return wpi_tell(play, type, WP_NOBODY,
                        play->state->stage == WPI_MELEE ? "%s escaped from %s without loss."
                                                        : "%s fled from %s.",
                        labels[WPI_TARGET], labels[WPI_CHARGER]);
    default:
        return tell_undecided(play, type, standing, endings[why]);
    }
}

void wpi_tell_melee_ended(wpi_play *play, const wpi_melee_standing *standing, wpi_ending why) {
    wpi_put_standing(play, standing, tell_end(play, standing, why));
}

void wpi_tell_melee_skipped(wpi_play *play, const int32_t units[2], int32_t unfit) {
    wp_data *event = wpi_tell(
        play, "melee_skipped", WP_NOBODY, "%s did not charge %s, because the troops of %s %s.",
        wpi_unit_label(play, units[WPI_CHARGER]), wpi_unit_label(play, units[WPI_TARGET]),
        wpi_unit_label(play, unfit), wpi_why_unfit(play, unfit));
    wpi_put_fighters(play, units, event);
    wpi_put_text(event, "unit", wpi_unit_id(play, unfit));
}
