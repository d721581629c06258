/* The referee of rules.h in a battle. It rolls the battle's dice, follows each company's file, asks
 * the players and tells what happens. Its methods are a charge, some turns, and an attack. */
#include <string.h>

#include "engine/roll_off.h"
#include "engine/units.h"
#include "melee/rules.h"
#include "melee/words.h"

/* It lasts for one step. */
struct wpi_referee {
    wpi_play *play;
    wpi_engagement *now;
    bool acted;        /* it has rolled or told */
    bool stopped;      /* for want of dice */
    int32_t successes; /* of the last throw */
};

/* --- Throws --- */

/* The rules number those that test for rout in file order, and then the rear. */
int32_t wpi_file_throwing(const wpi_play *play, const wpi_throw *pool) {
    const wpi_engagement *now = wpi_now(play);
    if (pool->kind == WPI_PRESENCE_TEST || pool->kind == WPI_RALLY_TEST)
        return WPI_NO_FILE;
    if (pool->kind != WPI_ROUT_TEST)
        return wpi_file_at(now->engaged, pool->place);
    wpi_files shaken = play->rules->melee.rout == WPI_ROUT_ENGAGED || now->fight.unanswered
                           ? now->engaged
                           : wpi_fighter_of(play, now->units[pool->role])->files;
    return wpi_file_at(wpi_files_but(shaken, now->fallen[pool->role]), pool->place);
}

static int32_t roll_pool(wpi_play *play, const wpi_unit_throw *thrown) {
    const wpi_throw *pool = thrown->pool;
    int32_t faces[WPI_MAX_POOL];
    if (!wpi_roll(play, wpi_side_of(play, thrown->unit), play->rules->melee.die, pool->dice, faces,
                  wpi_throw_purpose(thrown), thrown))
        return WPI_NOT_THROWN;
    int32_t successes = 0;
    for (int32_t i = 0; i < pool->dice; i++)
        successes += faces[i] >= pool->target;
    WPI_TELL(wpi_tell_throw, play, thrown, faces, successes);
    return successes;
}

/* While anyone listens, a step throws for one company, so that players with real dice hear each
 * result before they throw again. */
static inline int32_t throw_pool(wpi_referee *referee, const wpi_throw *pool) {
    wpi_play *play = referee->play;
    wpi_engagement *now = referee->now;
    if (referee->acted && play->events && pool->kind != WPI_CASUALTY_TEST)
        return WPI_NOT_THROWN;
    wpi_unit_throw thrown = {pool, now->units[pool->role], now->fight.exchange.missiles,
                             referee->successes};
    referee->successes = roll_pool(play, &thrown);
    referee->stopped = referee->successes == WPI_NOT_THROWN;
    referee->acted = true;
    if (referee->successes == 0 && pool->kind == WPI_CASUALTY_TEST)
        wpi_add_file(&now->fallen[pool->role], wpi_file_throwing(play, pool));
    if (referee->successes == 0 && pool->kind == WPI_ROUT_TEST)
        wpi_add_file(&now->routed[pool->role], wpi_file_throwing(play, pool));
    return referee->successes;
}

static inline bool roll_off(wpi_referee *referee, int32_t *role) {
    int32_t side = WP_NOBODY;
    referee->stopped = !wpi_roll_off(referee->play, wpi_initiative_prize, WP_NOBODY, 0, &side);
    referee->acted = true;
    *role = wpi_role_of_side(referee->play, side);
    return !referee->stopped;
}

static inline bool may_go_on(wpi_referee *referee) {
    return !referee->acted;
}

bool wpi_test_to_rally(wpi_play *play, int32_t u, int32_t target, bool *passed) {
    wpi_profile own = wpi_profile_of(play, u);
    wpi_throw pool = {.kind = WPI_RALLY_TEST,
                      .dice = own.command,
                      .target = wpi_test_target(&play->rules->melee, &own, target)};
    int32_t passes = roll_pool(play, &(wpi_unit_throw){.pool = &pool, .unit = u});
    *passed = passes > 0;
    if (*passed)
        play->state->units[u].fled = false;
    return passes != WPI_NOT_THROWN;
}

/* --- Files --- */

static inline int32_t engaged_files(wpi_referee *referee, const wpi_fight *fight) {
    const wpi_engagement *now = referee->now;
    int32_t melee = now->units[WPI_CHARGER];
    if (!now->in_melee)
        return now->throwing;
    if (!fight->unanswered)
        return wpi_file_count(wpi_engaged_files(referee->play, melee));
    wp_melee matchup = wpi_melee_matchup(referee->play, melee);
    return wpi_unanswered_files(&matchup);
}

static inline void line_up(wpi_referee *referee, const wpi_fight *fight) {
    wpi_play *play = referee->play;
    wpi_engagement *now = referee->now;
    int32_t melee = now->units[WPI_CHARGER];
    now->engaged = fight->unanswered ? wpi_first_files(fight->exchange.engaged)
                                     : wpi_engaged_files(play, melee);
    memset(now->fallen, 0, sizeof now->fallen);
    memset(now->routed, 0, sizeof now->routed);
    if (!now->in_melee)
        return;

    wp_melee matchup = wpi_melee_matchup(play, melee);
    WPI_EACH_SIDE (role) {
        now->profiles[role] =
            wpi_melee_profile(&matchup, role, fight->exchange.missiles ? WPI_AT_THE_SHOT : 1);
    }
    if (!fight->exchange.missiles && play->events) {
        wpi_tell_turn(play);
        referee->acted = true;
    }
}

static inline const wpi_profile *profiles(wpi_referee *referee) {
    return referee->now->profiles;
}

static void end_modifiers_for_turn(const wpi_play *play, int32_t melee) {
    int32_t target = wpi_contact_of(play, melee)->target;
    WPI_EACH_SIDE (role) {
        wpi_fighter *fighter = wpi_fighter_of(play, role == WPI_CHARGER ? melee : target);
        memset(fighter->modifiers[WP_FOR_TURN], 0, sizeof fighter->modifiers[WP_FOR_TURN]);
    }
}

static void count_turn(const wpi_play *play, int32_t melee) {
    wpi_contact *contact = wpi_contact_of(play, melee);
    wpi_modifiers *position = &contact->position;
    int32_t kept = 0;
    for (int32_t i = 0; i < position->count; i++) {
        if (position->list[i].scope != WPI_IN_FIRST_TURN)
            position->list[kept++] = position->list[i];
    }
    position->count = kept;
    contact->turns++;
    if (!wpi_now(play)->one_of_all)
        end_modifiers_for_turn(play, melee);
}

static inline void remove_losses(wpi_referee *referee, const wpi_fight *fight) {
    wpi_play *play = referee->play;
    const wpi_engagement *now = referee->now;
    WPI_EACH_SIDE (role) {
        int32_t u = now->units[role];
        int32_t *companies = &play->state->units[u].companies;
        wpi_files *files = &wpi_fighter_of(play, u)->files;
        if (fight->unanswered) {
            wpi_thin_ranks(play, u, *companies - fight->result.companies[role]);
        } else {
            *files = wpi_files_but(wpi_files_but(*files, now->fallen[role]), now->routed[role]);
            *companies = fight->result.companies[role];
        }
        if (fight->exchange.casualties[role] > 0 || (!now->in_melee && role == WPI_TARGET))
            WPI_TELL(wpi_tell_losses, play, role);
    }
    referee->acted = play->events != NULL;
    if (!now->in_melee)
        return;
    if (!fight->exchange.missiles)
        count_turn(play, now->units[WPI_CHARGER]);
    wpi_melees_of(play)->last.result = fight->result;
}

/* --- Choices --- */

static inline bool choose_reaction(wpi_referee *referee, wpi_fight *fight) {
    (void)fight;
    wpi_ask(referee->play, wpi_side_of(referee->play, referee->now->units[WPI_TARGET]),
            &wpi_reaction_question);
    return false;
}

/* After an unanswered attack the ranks have closed already. */
static inline bool consolidate(wpi_referee *referee, int32_t role) {
    wpi_play *play = referee->play;
    return referee->now->fight.unanswered ||
           !wpi_offer_consolidation(play, wpi_side_of(play, referee->now->units[role]));
}

/* --- The methods --- */

static wpi_referee referee_of(wpi_play *play) {
    return (wpi_referee){.play = play, .now = wpi_now(play)};
}

static wpi_flow go_on_later(const wpi_referee *referee) {
    return referee->stopped ? WPI_STOP : WPI_AGAIN;
}

static wpi_flow end_or_pause(wpi_referee *referee) {
    wpi_play *play = referee->play;
    wpi_engagement *now = referee->now;
    wpi_melee_standing standing = {{now->units[WPI_CHARGER], now->units[WPI_TARGET]},
                                   now->fight.result};
    now->running = false;
    if (!wpi_is_undecided(&now->fight) || engaged_files(referee, &now->fight) == 0)
        wpi_end_melee(play, &standing, WPI_NO_FILE_ENGAGED);
    else if (now->to_the_end)
        wpi_end_melee(play, &standing, WPI_TOO_LONG);
    else if (standing.result.turns > 0)
        WPI_TELL(wpi_tell_melee_paused, play, &standing);
    return WPI_DONE;
}

/* The host may have broken the melee off while it waited for an answer. */
static wpi_flow play_charge(wpi_play *play) {
    wpi_referee referee = referee_of(play);
    if (!referee.now->running)
        return WPI_DONE;
    wp_melee matchup = wpi_melee_matchup(play, referee.now->units[WPI_CHARGER]);
    return wpi_play_charge(&referee.now->fight, &matchup, &referee) ? end_or_pause(&referee)
                                                                    : go_on_later(&referee);
}

static wpi_flow play_turns(wpi_play *play) {
    wpi_referee referee = referee_of(play);
    if (!referee.now->running)
        return WPI_DONE;
    return wpi_play_turns(&referee.now->fight, &play->rules->melee, &referee)
               ? end_or_pause(&referee)
               : go_on_later(&referee);
}

static wpi_flow play_attack(wpi_play *play) {
    wpi_referee referee = referee_of(play);
    wpi_engagement *now = referee.now;
    if (!wpi_play_exchange(&now->fight, &play->rules->melee, &referee))
        return go_on_later(&referee);
    now->running = false;
    if (now->fight.result.companies[WPI_TARGET] == 0)
        wpi_destroy_unit(play, now->units[WPI_TARGET]);
    return WPI_DONE;
}

static wpi_engagement *take_up(wpi_play *play, const wpi_melee_standing *standing) {
    wpi_engagement *now = wpi_now(play);
    *now = (wpi_engagement){.running = true,
                            .units = {standing->units[0], standing->units[1]},
                            .fight = {.result = standing->result, .initiative = WP_NOBODY}};
    return now;
}

static wpi_engagement *take_up_melee(wpi_play *play, int32_t melee) {
    wpi_melees *melees = wpi_melees_of(play);
    melees->last = wpi_standing_of(play, melee);
    wpi_engagement *now = take_up(play, &melees->last);
    now->in_melee = true;
    now->fight.unanswered = !wpi_is_answered(play, melee);
    return now;
}

void wpi_begin_charge(wpi_play *play, const wpi_charge *charge) {
    static const wpi_step steps[] = {play_charge, NULL};
    static const wpi_method method = {.name = "charge", .steps = steps};
    bool blocked = wpi_charge_matchup(play, charge).retreat_blocked;
    wpi_call(play, &method);
    wpi_join_melee(play, charge);
    wpi_engagement *now = take_up_melee(play, charge->charger);
    now->fight.step = WPI_CHARGING;
    now->asks_to_consolidate = charge->asks_to_consolidate;
    now->retreat_blocked = blocked;
    now->cannot_shoot = charge->cannot_shoot;
    now->fleeing = charge->fleeing;
    WPI_TELL(wpi_tell_charge, play, charge->charger);
}

void wpi_begin_turns(wpi_play *play, int32_t melee, int32_t turns, int32_t initiative) {
    static const wpi_step steps[] = {play_turns, NULL};
    static const wpi_method method = {.name = "fight", .steps = steps};
    wpi_call(play, &method);
    wpi_engagement *now = take_up_melee(play, melee);
    now->asks_to_consolidate = true;
    now->to_the_end = turns == 0;
    now->fight.last_turn = turns ? now->fight.result.turns + turns : play->rules->melee.most_turns;
    if (initiative != WP_NOBODY)
        now->fight.initiative = wpi_role_of_side(play, initiative);
}

void wpi_begin_attack(wpi_play *play, const wpi_attack *attack) {
    static const wpi_step steps[] = {play_attack, NULL};
    static const wpi_method method = {.name = "attack", .steps = steps};
    wp_melee matchup = wpi_attack_matchup(play, attack);
    wpi_melee_standing standing = {
        {attack->attacker, attack->target},
        {.companies = {matchup.sides[0].companies, matchup.sides[1].companies}}};
    wpi_call(play, &method);
    wpi_engagement *now = take_up(play, &standing);
    now->fight.unanswered = true;
    now->throwing = wpi_throwing(attack, &matchup);
    WPI_EACH_SIDE (role) {
        now->profiles[role] = wpi_melee_profile(&matchup, role, 1);
    }
    wpi_referee referee = referee_of(play);
    wpi_open_exchange(&now->fight, WPI_CHARGER, WPI_CHARGER, attack->missiles, &referee);
    WPI_TELL(wpi_tell_attack, play, attack);
}

/* --- A turn of every melee --- */

/* The host's modifiers for a turn last through all of a unit's melees. */
static wpi_flow fight_next(wpi_play *play) {
    wpi_melees *melees = wpi_melees_of(play);
    WPI_EACH_MELEE (play, melee) {
        wpi_contact *contact = wpi_contact_of(play, melee);
        if (contact->due == WPI_NOT_DUE)
            continue;
        wpi_begin_turns(play, melee, 1, melees->all.initiative);
        melees->now.fight.unanswered = contact->due == WPI_DUE_UNANSWERED;
        melees->now.asks_to_consolidate = melees->all.asks_to_consolidate;
        melees->now.one_of_all = true;
        contact->due = WPI_NOT_DUE;
        return WPI_AGAIN;
    }
    WPI_EACH_MELEE (play, melee) {
        end_modifiers_for_turn(play, melee);
    }
    return WPI_DONE;
}

/* Who attacks whom is settled before any melee is fought, so that no unit attacks twice. */
void wpi_fight_all(wpi_play *play, int32_t initiative, bool asks_to_consolidate) {
    static const wpi_step steps[] = {fight_next, NULL};
    static const wpi_method method = {.name = "fight_all", .steps = steps};
    wpi_melees *melees = wpi_melees_of(play);
    melees->all.initiative = initiative;
    melees->all.asks_to_consolidate = asks_to_consolidate;
    WPI_EACH_MELEE (play, melee) {
        wpi_contact_of(play, melee)->due =
            wpi_is_answered(play, melee) ? WPI_DUE_ANSWERED : WPI_DUE_UNANSWERED;
    }
    wpi_call(play, &method);
}
