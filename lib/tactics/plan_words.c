#include "tactics/plan_words.h"

#include "core/error.h"

const char *const wpi_order_names[WPI_ORDERS] = {
    "standard",       "frontal_assault",      "probing_attack", "stand_and_defend",
    "counter_attack", "organized_withdrawal", "ensnare",        "flee",
    "entrench",       "missed_turn",          "no_order"};

const char *const wpi_phase_names[WPI_PHASES] = {"long_archery", "short_archery", "cavalry_charge",
                                                 "melee", "retreat"};

const char *const wpi_order_labels[WPI_ORDERS] = {
    "Standard",       "Frontal Assault",      "Probing Attack", "Stand and Defend",
    "Counter Attack", "Organized Withdrawal", "Ensnare",        "Flee",
    "Entrench",       "Missed turn",          "No order"};

const char *const wpi_phase_labels[WPI_PHASES] = {"long-range archery", "short-range archery",
                                                  "the cavalry charge", "melee", "the retreat"};

wp_status wpi_find_order(const char *name, int32_t *order, wp_error *error) {
    static const struct {
        const char *name;
        int32_t order;
    } others[] = {{"Standard Battle Plan", WPI_STANDARD},
                  {"Counterattack", WPI_COUNTER_ATTACK},
                  {"Organised Withdrawal", WPI_ORGANIZED_WITHDRAWAL}};
    for (size_t i = 0; i < WPI_COUNT(others); i++) {
        *order = others[i].order;
        if (wpi_same_word(name, others[i].name))
            return WP_OK;
    }
    return wpi_choose("order", name, wpi_order_names, WPI_ORDERS, order, error);
}

/* --- Refusals --- */

wp_status wpi_refuse_missing_rating(const wpi_opponents *opponents, int32_t side, const char *key,
                                    int32_t order, wp_error *error) {
    static const char *const needers[WPI_ORDERS + 1] = {[WPI_FLEE] = "an order to flee",
                                                        [WPI_ENTRENCH] = "an order to entrench",
                                                        [WPI_MISSED_TURN] = "a missed turn",
                                                        [WPI_ORDERS] = "a battle of legions"};
    wp_status status =
        WPI_FAIL(error, WP_ERROR_MISSING, "army.missing", "%s gave no legion.%s, which %s needs",
                 opponents->names[side], key, needers[order]);
    return wpi_under(status, error, "armies[%d].legion.%s", side, key);
}

wp_status wpi_refuse_flight(const wpi_opponents *opponents, int32_t side, wp_error *error) {
    return WPI_FAIL(error, WP_ERROR_ILLEGAL, "tactics.too_slow",
                    "%s cannot flee: that needs a speed rating at least %d above the enemy's, and "
                    "theirs is %d against %d",
                    opponents->names[side], opponents->rules->tactics.flee.least_lead,
                    opponents->armies[side]->legion.speed,
                    opponents->armies[1 - side]->legion.speed);
}

wp_status wpi_refuse_entrenching(const wpi_opponents *opponents, int32_t side, wp_error *error) {
    return WPI_FAIL(error, WP_ERROR_ILLEGAL, "tactics.low_morale",
                    "%s cannot entrench: that needs a morale of %d or more, and theirs is %d",
                    opponents->names[side], opponents->rules->tactics.entrench_morale,
                    opponents->armies[side]->legion.morale);
}

/* --- Reasons --- */

static void explain_flight(wp_data *list, const wpi_opponents *opponents, const wpi_plan *plan,
                           int32_t side) {
    const char *name = opponents->names[side];
    const wpi_side_plan *own = &plan->sides[side];
    wpi_put_format(list, NULL, "%s chose to flee, which changes their king's Influence by %s.",
                   name, wpi_signed(own->influence, WPI_WHOLE).text);
    if (!plan->battle)
        return;
    wpi_put_format(
        list, NULL,
        "In flight %s will attack at %d%% and defend at %d%%, and their leaders run %d%% of "
        "the usual risk and gain nothing.",
        name, own->attack, own->defence, own->leader_risk);
    wpi_put_format(
        list, NULL,
        "With a lead of %d in speed, %s will retreat after %s, at %d%% of the usual losses.",
        wpi_speed_lead(opponents, side), name, wpi_phase_labels[plan->last_phase],
        own->retreat_losses);
}

static const char *posture_label(int32_t posture) {
    if (posture < WPI_TACTICS)
        return wpi_order_labels[posture];
    return posture == WPI_ENTRENCHED ? "Entrenchment" : "Surprise";
}

/* A tactic that has values of its own against the enemy's. They are the resolver's, and so ours. */
static void explain_match(char *text, size_t size, const wpi_opponents *opponents,
                          const wpi_plan *plan, int32_t side) {
    int32_t own = plan->sides[side].posture;
    int32_t enemy = plan->sides[1 - side].posture;
    const wpi_posture_rules *usual = &opponents->rules->resolver.postures[own];
    wpi_stance now = wpi_stance_against(usual, enemy);
    if (!plan->battle || (now.attack == usual->attack && now.defence == usual->defence))
        return;
    bool better = now.attack >= usual->attack && now.defence >= usual->defence;
    wpi_format(text, size, " %s %s %s: by a house rule, it attacks at %d%% and defends at %d%%.",
               posture_label(own), better ? "beat" : "met", posture_label(enemy), now.attack,
               now.defence);
}

static void explain_order(wp_data *list, const wpi_opponents *opponents, const wpi_plan *plan,
                          int32_t side) {
    const char *name = opponents->names[side];
    const wpi_side_plan *own = &plan->sides[side];
    char match[160] = "";
    explain_match(match, sizeof match, opponents, plan, side);
    if (own->order == WPI_FLEE)
        explain_flight(list, opponents, plan, side);
    else if (own->posture == WPI_ENSNARE)
        wpi_put_format(list, NULL,
                       "%s chose Ensnare, so a retreat would cost them %d%% of the usual losses.%s",
                       name, own->retreat_losses, match);
    else if (own->order == WPI_ENSNARE)
        wpi_put_format(list, NULL,
                       "%s chose Ensnare, which a Probing Attack turns into Stand and Defend.%s",
                       name, match);
    else if (own->order == WPI_MISSED_TURN)
        wpi_put_format(
            list, NULL,
            "%s missed the turn with a morale of %d, where entrenching needs %d, so they are %s.%s",
            name, opponents->armies[side]->legion.morale, opponents->rules->tactics.entrench_morale,
            wpi_posture_names[own->posture], match);
    else if (own->order == WPI_ENTRENCH)
        wpi_put_format(list, NULL, "%s entrenched, and so gave no order to attack or defend.%s",
                       name, match);
    else if (own->order == WPI_NO_ORDER)
        wpi_put_format(list, NULL, "%s gave no order to attack or defend, so they are surprised.%s",
                       name, match);
    else
        wpi_put_format(list, NULL, "%s chose %s.%s", name, wpi_order_labels[own->order], match);
}

static const char *why_no_battle(const wpi_plan *plan) {
    if (!wpi_flees(plan, 0) && !wpi_flees(plan, 1))
        return "neither legion has a tactic";
    if (plan->sides[0].posture == WPI_COUNTER_ATTACK ||
        plan->sides[1].posture == WPI_COUNTER_ATTACK)
        return "a Counter Attack waits for a blow that never comes";
    return "nobody pursues";
}

static void put_reasons(wp_data *list, const wpi_opponents *opponents, const wpi_plan *plan) {
    explain_order(list, opponents, plan, 0);
    explain_order(list, opponents, plan, 1);
    if (!plan->battle)
        wpi_put_format(list, NULL, "There is no battle: %s.", why_no_battle(plan));
}

static void put_side(wp_data *object, const wpi_plan *plan, int32_t side) {
    const wpi_side_plan *own = &plan->sides[side];
    bool flees = wpi_flees(plan, side);
    wpi_put_text(object, "order", wpi_order_names[own->order]);
    wpi_put_text(object, "tactic", wpi_posture_names[own->posture]);
    wpi_put_int(object, "attack", own->attack);
    wpi_put_int(object, "defence", own->defence);
    wpi_put_int(object, "retreat_losses", own->retreat_losses);
    wpi_put_int(object, "leader_risk", own->leader_risk);
    wpi_put_int(object, "influence", own->influence);
    wpi_put_text(object, "retreats_after",
                 flees && plan->battle ? wpi_phase_names[plan->last_phase] : NULL);
    wpi_put_flag(object, "promotions", own->promotions);
    wpi_put_flag(object, "patrol", own->patrol);
}

void wpi_plan_to_data(const wpi_opponents *opponents, const wpi_plan *plan, wp_data *object) {
    wpi_put_flag(object, "battle", plan->battle);
    wp_data *phases = wpi_put_list(object, "phases");
    for (int32_t phase = 0; plan->battle && phase < WPI_PHASES; phase++) {
        if (phase <= plan->last_phase || phase == WPI_RETREAT_PHASE)
            wpi_put_text(phases, NULL, wpi_phase_names[phase]);
    }
    wp_data *sides = wpi_put_list(object, "sides");
    put_side(wpi_put_object(sides, NULL), plan, 0);
    put_side(wpi_put_object(sides, NULL), plan, 1);
    wpi_put_int(object, "retreat_cap", opponents->rules->tactics.retreat_cap);
    wpi_put_int(object, "armour_die", opponents->rules->tactics.armour_die);
    wpi_put_int(object, "armour_save", opponents->rules->tactics.armour_save);
    put_reasons(wpi_put_list(object, "reasons"), opponents, plan);
}
