/* How a plan is fought. Every rule here is ours. */
#include "tactics/resolve.h"

#include "tactics/ratio.h"

enum { PERCENT = 100, D100 = 100 };

static int32_t soldiers_left(const wpi_fight *fight, int32_t side) {
    return fight->sides[side].soldiers - wpi_soldiers_lost(fight, side);
}

static void announce(const wpi_resolver *resolver, const wpi_happening *happening) {
    if (resolver->listen)
        resolver->listen(resolver, happening);
}

static void move_on_to(wpi_fight *fight, wpi_progress progress) {
    fight->progress = (int32_t)progress;
    fight->side = 0;
    fight->unit = 0;
}

static void next_side(wpi_fight *fight, wpi_progress then) {
    fight->unit = 0;
    if (++fight->side == 2)
        move_on_to(fight, then);
}

static void destroy(const wpi_resolver *resolver, int32_t side, int32_t index) {
    if (resolver->destroy)
        resolver->destroy(resolver, side, index);
    else
        resolver->legions[side].states[index].status = WPI_DESTROYED;
}

static const wpi_posture_rules *posture_rules(const wpi_resolver *resolver, int32_t side) {
    return &resolver->rules->resolver.postures[resolver->fight->plan.sides[side].posture];
}

static void announce_plainly(const wpi_resolver *resolver, wpi_happening_kind kind, int32_t side,
                             int32_t unit) {
    if (resolver->listen)
        resolver->listen(resolver, &(wpi_happening){.kind = kind, .side = side, .unit = unit});
}

/* --- Luck and losses --- */

static bool roll_luck(const wpi_resolver *resolver) {
    const wpi_resolver_rules *rules = &resolver->rules->resolver;
    wpi_fight *fight = resolver->fight;
    wpi_happening luck = {WPI_LUCK, fight->side, .sides = rules->luck_die,
                          .count = rules->luck_dice};
    if (!resolver->roll(resolver, &luck))
        return false;
    int32_t total = 0;
    for (int32_t i = 0; i < luck.count; i++)
        total += luck.faces[i];
    fight->sides[fight->side].luck = rules->luck_base + rules->luck_step * total;
    announce(resolver, &luck);
    next_side(fight, WPI_FIGHTING);
    return true;
}

static wpi_stance stance_of(const wpi_resolver *resolver, int32_t side) {
    return wpi_stance_against(posture_rules(resolver, side),
                              resolver->fight->plan.sides[1 - side].posture);
}

static int32_t rate_of(const wpi_resolver_rules *rules, int32_t phase) {
    const int32_t rates[] = {rules->rate.long_archery, rules->rate.short_archery,
                             rules->rate.cavalry_charge, rules->rate.melee};
    return rates[phase];
}

/* own soldiers x rate x enemy's attack x enemy's luck / own protection */
static wpi_blow blow_against(const wpi_resolver *resolver, int32_t side) {
    const wpi_fight *fight = resolver->fight;
    const wpi_side_plan *plans = fight->plan.sides;
    int32_t enemy = 1 - side;
    wpi_blow blow = {
        .soldiers = soldiers_left(fight, side),
        .rate = rate_of(&resolver->rules->resolver, fight->phase),
        .attack = wpi_legion_attack(&resolver->legions[enemy], fight->phase),
        .attack_share = (int64_t)plans[enemy].attack * stance_of(resolver, enemy).attack,
        .protection = wpi_legion_protection(&resolver->legions[side]),
        .protection_share = (int64_t)plans[side].defence * stance_of(resolver, side).defence,
    };
    const int64_t rate_and_luck_scale = (int64_t)WPI_HUNDREDTHS * PERCENT * PERCENT;
    wpi_ratio losses = {
        {blow.soldiers, blow.rate, blow.attack, blow.attack_share, fight->sides[enemy].luck, 1},
        {rate_and_luck_scale, blow.protection_share, blow.protection, 1, 1, 1}};
    blow.losses = wpi_ratio_up_to(&losses, blow.soldiers);
    return blow;
}

static void suffer(const wpi_resolver *resolver, int32_t phase, const wpi_happening *happening) {
    int32_t side = happening->side;
    const wpi_legion *legion = &resolver->legions[side];
    wpi_share_losses(legion, happening->blow.losses);
    resolver->fight->sides[side].losses[phase] += happening->blow.losses;
    announce(resolver, happening);

    for (int32_t i = 0; i < legion->count; i++) {
        if (wpi_is_brigade(&legion->units[i]) && wpi_lives(legion, i) &&
            legion->states[i].soldiers == 0) {
            destroy(resolver, side, i);
            announce_plainly(resolver, WPI_BRIGADE_FALLS, side, i);
        }
    }
    if (wpi_legion_is_destroyed(resolver->fight, side))
        announce_plainly(resolver, WPI_LEGION_FALLS, side, WPI_NONE);
}

/* Both sides lose at once, in the next phase or round of melee. */
static void exchange_blows(const wpi_resolver *resolver) {
    wpi_fight *fight = resolver->fight;
    fight->phase = wpi_min(fight->phase + 1, WPI_MELEE_PHASE);
    fight->rounds += fight->phase == WPI_MELEE_PHASE;
    wpi_happening first = {WPI_LOSSES, 0, .blow = blow_against(resolver, 0)};
    wpi_happening second = {WPI_LOSSES, 1, .blow = blow_against(resolver, 1)};
    suffer(resolver, fight->phase, &first);
    suffer(resolver, fight->phase, &second);
}

/* --- Retreat --- */

static bool has_reached_share(const wpi_resolver *resolver, int32_t side) {
    const wpi_fight *fight = resolver->fight;
    return (int64_t)wpi_soldiers_lost(fight, side) * PERCENT >=
           (int64_t)fight->sides[side].soldiers * posture_rules(resolver, side)->retreats_at;
}

static bool break_off(const wpi_resolver *resolver, int32_t side, wpi_retreat_cause cause) {
    resolver->fight->retreating = side;
    move_on_to(resolver->fight, WPI_RETREATING);
    announce(resolver, &(wpi_happening){WPI_BREAKS_OFF, side, .cause = cause});
    return true;
}

/* The side that lost the greater share, or else a roll-off's loser. */
static bool worse_side_breaks_off(const wpi_resolver *resolver, wpi_retreat_cause cause) {
    const wpi_fight *fight = resolver->fight;
    int64_t first = (int64_t)wpi_soldiers_lost(fight, 0) * fight->sides[1].soldiers;
    int64_t second = (int64_t)wpi_soldiers_lost(fight, 1) * fight->sides[0].soldiers;
    int32_t better = first > second;
    if (first == second && !resolver->roll_off(resolver, &better))
        return false;
    return break_off(resolver, 1 - better, cause);
}

/* Ends the fighting if anything calls for that, and otherwise fights on. */
static bool fight_on(const wpi_resolver *resolver) {
    wpi_fight *fight = resolver->fight;
    if (wpi_legion_is_destroyed(fight, 0) || wpi_legion_is_destroyed(fight, 1)) {
        move_on_to(fight, WPI_RISKING_CHARACTERS);
        return true;
    }
    if (fight->phase == WPI_MELEE_PHASE) {
        bool first = has_reached_share(resolver, 0);
        bool second = has_reached_share(resolver, 1);
        if (first && second)
            return worse_side_breaks_off(resolver, WPI_BOTH_GIVE_WAY);
        if (first || second)
            return break_off(resolver, second, WPI_GIVES_WAY);
        if (fight->rounds >= resolver->rules->resolver.melee_rounds)
            return worse_side_breaks_off(resolver, WPI_NEITHER_GIVES_WAY);
    } else if (fight->phase == fight->plan.last_phase) {
        return break_off(resolver, wpi_flees(&fight->plan, 1), WPI_IN_FLIGHT);
    }
    exchange_blows(resolver);
    return true;
}

static bool retreat(const wpi_resolver *resolver) {
    const wp_rules *rules = resolver->rules;
    wpi_fight *fight = resolver->fight;
    int32_t side = fight->retreating;
    wpi_happening cost = {WPI_RETREAT_LOSSES, side, .sides = rules->resolver.retreat_die,
                          .count = 1};
    if (!resolver->roll(resolver, &cost))
        return false;

    wpi_blow *blow = &cost.blow;
    blow->soldiers = soldiers_left(fight, side);
    blow->rate = (rules->resolver.retreat_base + cost.faces[0]) * WPI_HUNDREDTHS;
    blow->retreat_share = (int64_t)fight->plan.sides[side].retreat_losses *
                          posture_rules(resolver, side)->retreat_losses;
    wpi_ratio share = {{blow->soldiers, blow->rate, blow->retreat_share, 1, 1, 1},
                       {WPI_HUNDREDTHS, PERCENT, WPI_HUNDREDTHS, PERCENT, 1, 1}};
    int32_t uncapped = wpi_ratio_up_to(&share, blow->soldiers);
    int32_t cap = wpi_retreat_cap(rules, blow->soldiers);
    cost.met = uncapped > cap;
    blow->losses = cost.met ? cap : uncapped;
    suffer(resolver, WPI_RETREAT_PHASE, &cost);
    move_on_to(fight, WPI_RISKING_CHARACTERS);
    return true;
}

/* --- Leaders and other characters, one at a time --- */

/* One die, for the side and the unit whose step it is. */
static wpi_happening die_for(const wpi_fight *fight, wpi_happening_kind kind, int32_t sides,
                             int32_t target) {
    return (wpi_happening){kind, fight->side, fight->unit, sides, .count = 1, .target = target};
}

/* Moves on to the side's next living unit that fits, if it has one. */
static bool find_next(const wpi_resolver *resolver, bool (*fits)(const wpi_legion *, int32_t)) {
    wpi_fight *fight = resolver->fight;
    const wpi_legion *legion = &resolver->legions[fight->side];
    while (fight->unit < legion->count &&
           !(wpi_lives(legion, fight->unit) && fits(legion, fight->unit)))
        fight->unit++;
    return fight->unit < legion->count;
}

static bool is_character(const wpi_legion *legion, int32_t index) {
    return wpi_is_character(&legion->units[index]);
}

static bool is_leader(const wpi_legion *legion, int32_t index) {
    return wpi_is(&legion->units[index], WPI_LEADER);
}

static bool is_unhurt_leader(const wpi_legion *legion, int32_t index) {
    return is_leader(legion, index) && !wpi_is_hurt(legion, index);
}

static wpi_fate *fate_in_turn(const wpi_resolver *resolver) {
    return &resolver->legions[resolver->fight->side].fates[resolver->fight->unit];
}

static void kill_in_turn(const wpi_resolver *resolver) {
    const wpi_fight *fight = resolver->fight;
    wpi_unit_state *character = &resolver->legions[fight->side].states[fight->unit];
    if (character->soldiers != WPI_NOT_GIVEN)
        character->soldiers = 0;
    destroy(resolver, fight->side, fight->unit);
}

static bool roll_at_least(const wpi_resolver *resolver, wpi_happening *die) {
    bool rolled = resolver->roll(resolver, die);
    die->met = die->faces[0] >= die->target;
    return rolled;
}

static bool roll_at_most(const wpi_resolver *resolver, wpi_happening *die) {
    bool rolled = resolver->roll(resolver, die);
    die->met = die->faces[0] <= die->target;
    return rolled;
}

static bool risk_leader(const wpi_resolver *resolver) {
    const wpi_fight *fight = resolver->fight;
    int32_t side = fight->side;
    wpi_ratio chance = {
        {wpi_soldiers_lost(fight, side), fight->plan.sides[side].leader_risk, 1, 1, 1, 1},
        {fight->sides[side].soldiers, 1, 1, 1, 1, 1}};
    wpi_happening hit = die_for(fight, WPI_HIT_ROLL, D100, wpi_ratio_up_to(&chance, D100));
    if (!roll_at_most(resolver, &hit))
        return false;
    announce(resolver, &hit);
    if (!hit.met)
        return true;

    wpi_happening kill = die_for(fight, WPI_WOUND_ROLL, resolver->rules->resolver.wound_die,
                                 resolver->rules->resolver.killed_up_to);
    if (!roll_at_most(resolver, &kill))
        return false;
    if (kill.met)
        kill_in_turn(resolver);
    else
        fate_in_turn(resolver)->wounded = true;
    announce(resolver, &kill);
    return true;
}

static bool fall_with_legion(const wpi_resolver *resolver) {
    const wpi_fight *fight = resolver->fight;
    const wpi_unit *unit = &resolver->legions[fight->side].units[fight->unit];
    wpi_happening save = {WPI_DIES_WITH_LEGION, fight->side, .unit = fight->unit};
    if (wpi_may_roll_for_armour(unit)) {
        save = die_for(fight, WPI_ARMOUR_ROLL, resolver->rules->tactics.armour_die,
                       resolver->rules->tactics.armour_save);
        if (!roll_at_least(resolver, &save))
            return false;
    }
    if (!save.met)
        kill_in_turn(resolver);
    announce(resolver, &save);
    return true;
}

static bool risk_next_character(const wpi_resolver *resolver) {
    wpi_fight *fight = resolver->fight;
    bool doomed =
        wpi_legion_is_destroyed(fight, fight->side) && !fight->plan.sides[fight->side].patrol;
    if (!find_next(resolver, doomed ? is_character : is_leader)) {
        next_side(fight, WPI_PROMOTING);
        return true;
    }
    bool rolled = doomed ? fall_with_legion(resolver) : risk_leader(resolver);
    fight->unit++;
    return rolled;
}

static bool promote_leader(const wpi_resolver *resolver) {
    int32_t target = resolver->rules->resolver.promoted_from;
    wpi_happening promotion = die_for(resolver->fight, WPI_PROMOTION_ROLL,
                                      resolver->rules->resolver.promotion_die, target);
    if (!roll_at_least(resolver, &promotion))
        return false;
    fate_in_turn(resolver)->promoted = promotion.met;
    announce(resolver, &promotion);
    resolver->fight->unit++;
    return true;
}

static bool seek_new_leader(const wpi_resolver *resolver) {
    wpi_fight *fight = resolver->fight;
    int32_t target = resolver->rules->resolver.new_leader_from;
    wpi_happening rise =
        die_for(fight, WPI_NEW_LEADER_ROLL, resolver->rules->resolver.promotion_die, target);
    if (!roll_at_least(resolver, &rise))
        return false;
    fight->sides[fight->side].new_leaders = rise.met;
    announce(resolver, &rise);
    return true;
}

static bool promote_next(const wpi_resolver *resolver) {
    wpi_fight *fight = resolver->fight;
    if (fight->plan.sides[fight->side].promotions && !wpi_legion_is_destroyed(fight, fight->side)) {
        if (find_next(resolver, is_unhurt_leader))
            return promote_leader(resolver);
        if (!seek_new_leader(resolver))
            return false;
    }
    next_side(fight, WPI_ENDING);
    return true;
}

/* --- The whole fight --- */

static bool end(const wpi_resolver *resolver) {
    wpi_fight *fight = resolver->fight;
    for (int32_t side = 0; fight->plan.battle && side < 2; side++) {
        if (side != fight->retreating && !wpi_legion_is_destroyed(fight, side))
            fight->winner = side;
    }
    move_on_to(fight, WPI_RESOLVED);
    announce_plainly(resolver, WPI_END, fight->winner, WPI_NONE);
    return true;
}

void wpi_begin_fight(const wpi_resolver *resolver, const wpi_plan *plan) {
    wpi_fight *fight = resolver->fight;
    *fight = (wpi_fight){*plan, .phase = WPI_NONE, .retreating = WP_NOBODY, .winner = WP_NOBODY};
    move_on_to(fight, plan->battle ? WPI_ROLLING_LUCK : WPI_ENDING);
    for (int32_t side = 0; side < 2; side++)
        fight->sides[side].soldiers = wpi_legion_soldiers(&resolver->legions[side]);
}

bool wpi_resolve_next(const wpi_resolver *resolver) {
    static bool (*const parts[WPI_RESOLVED])(const wpi_resolver *) = {
        [WPI_ROLLING_LUCK] = roll_luck, [WPI_FIGHTING] = fight_on,
        [WPI_RETREATING] = retreat,     [WPI_RISKING_CHARACTERS] = risk_next_character,
        [WPI_PROMOTING] = promote_next, [WPI_ENDING] = end};
    return parts[resolver->fight->progress](resolver);
}

bool wpi_resolve(const wpi_resolver *resolver, const wpi_plan *plan) {
    wpi_begin_fight(resolver, plan);
    while (resolver->fight->progress != WPI_RESOLVED) {
        if (!wpi_resolve_next(resolver))
            return false;
    }
    return true;
}
