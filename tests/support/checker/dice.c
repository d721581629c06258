/* docs/melee.md: that each throw in the rounds has the dice and the target that its values and the
 * named modifiers give, and that every company lost had failed a test. */
#include "support/checker/referee.h"

/* A value with the modifiers of the blow that is being struck. */
static double modified(const referee *r, const unit *u, const char *path) {
    const wp_data *modifiers = wp_data_get(r->blow, "modifiers");
    double value = value_of(u, path);
    for (size_t i = 0; i < wp_data_count(modifiers, NULL); i++) {
        const wp_data *one = wp_data_at(modifiers, i);
        if (is(one, "unit", u->id) && is(one, "key", path + strlen("melee.")))
            value += number_at(one, "change");
    }
    return fmax(value, 1);
}

/* Gives the dice that met the target. */
static int check_throw(referee *r, double dice, double needs, const wp_data *event) {
    const wp_data *faces = wp_data_get(event, "dice");
    int met = 0;
    needs = fmin(needs, rule(r, "melee.highest_target"));
    require(r, (double)wp_data_count(faces, NULL) == dice, "a throw has the wrong dice", event);
    require(r, number_at(event, "needs") == needs, "a throw has the wrong target", event);
    for (size_t i = 0; i < wp_data_count(faces, NULL); i++)
        met += number_at(wp_data_at(faces, i), NULL) >= needs;
    return met;
}

static void follow_throw(referee *r, unit *u, const wp_data *event) {
    const unit *enemy = r->fighters[u == r->fighters[0]];
    bool may_reply = is(r->blow, "type", "reaction") ||
                     (is(r->blow, "type", "melee_turn") && !flag_at(r->blow, "unanswered"));
    require(r, u == r->fighters[0] || (u == r->fighters[1] && may_reply), "a unit may not attack",
            event);
    if (r->fault)
        return;
    const char *dice = is(event, "type", "volley") ? "melee.missile" : "melee.hand";
    r->successes = check_throw(r, modified(r, u, dice), modified(r, enemy, "melee.defence"), event);
}

static void follow_test(referee *r, unit *u, double needs, const wp_data *event) {
    bool passed = check_throw(r, modified(r, u, "melee.command"), needs, event) > 0;
    require(r, passed == flag_at(event, "passed"), "a test has the wrong outcome", event);
    u->falling += !passed && (is(event, "type", "casualty_test") || is(event, "type", "rout_test"));
}

static void follow_losses(referee *r, unit *u, const wp_data *event) {
    require(r, int_at(event, "companies") == u->companies - u->falling,
            "losses do not follow from the tests", event);
    set_companies(r, u, int_at(event, "companies"));
    u->falling = 0;
}

void follow_dice(referee *r, const wp_data *event) {
    if (!is(event, "stage", "rounds"))
        return;
    if (is(event, "type", "charge") || is(event, "type", "melee_turn") ||
        is(event, "type", "unanswered_attack")) {
        r->blow = event;
        r->fighters[0] = unit_at(r, event, wp_data_get(event, "charger") ? "charger" : "attacker");
        r->fighters[1] = unit_at(r, event, "target");
    } else if (is(event, "type", "turn")) {
        r->blow = NULL;
    } else if (is(event, "reaction", "shoot")) {
        r->blow = event; /* that shot takes no modifiers */
    }
    unit *u = wp_data_text(event, "unit") ? unit_at(r, event, "unit") : NULL;
    if (!u)
        return;
    if (is(event, "type", "attack") || is(event, "type", "volley"))
        follow_throw(r, u, event);
    else if (is(event, "type", "casualty_test"))
        follow_test(r, u, rule(r, "melee.casualty_test") + r->successes, event);
    else if (is(event, "type", "rout_test"))
        follow_test(r, u, rule(r, "melee.rout_test"), event);
    else if (is(event, "type", "presence_test"))
        follow_test(r, u, rule(r, "melee.presence_test"), event);
    else if (is(event, "type", "rally_test"))
        follow_test(r, u, rule(r, "rounds.rally_test"), event);
    else if (is(event, "type", "melee_losses"))
        follow_losses(r, u, event);
}
