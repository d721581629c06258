/* Each tactic is tried against each of the enemy's through the resolver itself, so the advice
 * follows house rules. It is then drawn from a mixture to which the enemy has no good reply. */
#include "players/advice.h"
#include "tactics/method.h"
#include "tactics/plan_words.h"

/* What things are worth, where a whole legion is worth WHOLE_LEGION. */
enum { WHOLE_LEGION = 10000, HOLDING_THE_FIELD = 15000, POINT_OF_INFLUENCE = 250 };

static int32_t per_soldier(int64_t sum, int32_t soldiers) {
    return soldiers ? (int32_t)(sum / soldiers) : 0;
}

/* The legion as one brigade of its average soldier, which fights much as it does. */
static wpi_unit average_brigade(const wpi_legion *legion) {
    int32_t soldiers = wpi_legion_soldiers(legion);
    wpi_brigade values = {per_soldier(wpi_legion_attack(legion, WPI_LONG_ARCHERY), soldiers),
                          per_soldier(wpi_legion_attack(legion, WPI_CAVALRY_CHARGE), soldiers),
                          per_soldier(wpi_legion_attack(legion, WPI_MELEE_PHASE), soldiers),
                          per_soldier(wpi_legion_protection(legion), soldiers)};
    return (wpi_unit){.soldiers = soldiers, .brigade = values};
}

/* How much luckier one legion is than the other, in sixths of a die. */
enum { MOST_LUCK = 7 };
/* The percentage of battles in which two dice beat two others by at least -MOST_LUCK, and so on. */
static const int32_t at_least[2 * MOST_LUCK + 2] = {100, 97, 95, 90, 84, 76, 66, 56,
                                                    44,  34, 24, 16, 10, 5,  3,  0};

/* One side's view of a fight that it imagines. */
typedef struct {
    wpi_opponents opponents;
    wpi_unit brigades[2];
    int32_t side;
    int32_t luck; /* its own, less the enemy's */
    bool tied;    /* the fight came to a roll-off */
} trial;

/* Just under and just over the middle in turn, so that 2d6 make 7, and then the trial's luck. */
static bool roll_as_imagined(const wpi_resolver *resolver, wpi_happening *happening) {
    const trial *t = resolver->context;
    int32_t luck = happening->side == t->side ? t->luck - t->luck / 2 : -(t->luck / 2);
    int32_t left = happening->kind == WPI_LUCK ? luck * happening->sides / 6 : 0;
    for (int32_t i = 0; i < happening->count; i++) {
        int32_t average = (happening->sides + 1 + i % 2) / 2;
        happening->faces[i] = wpi_clamp(average + left, 1, happening->sides);
        left -= happening->faces[i] - average;
    }
    return true;
}

static bool note_tie(const wpi_resolver *resolver, int32_t *winner) {
    trial *t = resolver->context;
    t->tied = true;
    *winner = t->side;
    return true;
}

static wpi_fight imagine(trial *t, const wpi_plan *plan, int32_t luck) {
    wpi_unit_state states[2] = {{.soldiers = t->brigades[0].soldiers},
                                {.soldiers = t->brigades[1].soldiers}};
    wpi_fate fates[2] = {{.wounded = false}};
    wpi_fight fight;
    wpi_resolver resolver = {.rules = t->opponents.rules,
                             .legions = {{&t->brigades[0], &states[0], &fates[0], 1},
                                         {&t->brigades[1], &states[1], &fates[1], 1}},
                             .fight = &fight,
                             .roll = roll_as_imagined,
                             .roll_off = note_tie,
                             .context = t};
    t->luck = luck;
    t->tied = false;
    wpi_resolve(&resolver, plan);
    return fight;
}

/* The percentage of battles in which it holds the field, from the least luck that it needs. */
static int32_t chance_of_field(trial *t, const wpi_plan *plan, int32_t even_winner) {
    int32_t low = 0;
    int32_t high = 2 * MOST_LUCK + 1;
    for (int32_t at = MOST_LUCK, winner = even_winner;;) {
        if (t->tied || winner == WP_NOBODY)
            return (at_least[at] + at_least[at + 1]) / 2;
        if (winner == t->side)
            high = at;
        else
            low = at + 1;
        if (low == high)
            return at_least[low];
        at = (low + high) / 2;
        winner = imagine(t, plan, at - MOST_LUCK).winner;
    }
}

static int32_t share_lost(const wpi_fight *fight, int32_t side) {
    return (int32_t)((int64_t)wpi_soldiers_lost(fight, side) * WHOLE_LEGION /
                     wpi_max(1, fight->sides[side].soldiers));
}

static int64_t worth_of(trial *t, int32_t own, int32_t theirs) {
    int32_t side = t->side;
    const int32_t orders[2] = {side ? theirs : own, side ? own : theirs};
    wpi_plan plan = wpi_make_plan(&t->opponents, orders);
    wpi_fight even = imagine(t, &plan, 0);
    return share_lost(&even, 1 - side) - share_lost(&even, side) +
           chance_of_field(t, &plan, even.winner) * HOLDING_THE_FIELD / 100 +
           ((int64_t)plan.sides[side].influence - plan.sides[1 - side].influence) *
               POINT_OF_INFLUENCE;
}

/* What each tactic that it may order is worth against each that the enemy may. */
typedef struct {
    int32_t counts[2]; /* its own, then the enemy's */
    int32_t tactics[2][WPI_TACTICS];
    int64_t worths[WPI_TACTICS][WPI_TACTICS];
} payoffs;

static void list_payoffs(trial *t, payoffs *p) {
    for (int32_t who = 0; who < 2; who++) {
        p->counts[who] = 0;
        for (int32_t tactic = 0; tactic < WPI_TACTICS; tactic++) {
            if (wpi_check_order(&t->opponents, who ^ t->side, tactic, NULL) == WP_OK)
                p->tactics[who][p->counts[who]++] = tactic;
        }
    }
    for (int32_t own = 0; own < p->counts[0]; own++) {
        for (int32_t theirs = 0; theirs < p->counts[1]; theirs++)
            p->worths[own][theirs] = worth_of(t, p->tactics[0][own], p->tactics[1][theirs]);
    }
}

static int32_t greatest(const int64_t *totals, int32_t count) {
    int32_t best = 0;
    for (int32_t i = 1; i < count; i++)
        best = totals[i] > totals[best] ? i : best;
    return best;
}

/* Fictitious play: each side in turn makes its best reply to all that the other has done. The
 * shares of the later replies come near to a mixture that cannot be exploited. */
enum { SETTLING = 100, SHARES = 500 };

static void mix(const payoffs *p, int32_t shares[WPI_TACTICS]) {
    int64_t totals[2][WPI_TACTICS] = {{0}};
    for (int32_t round = 0; round < SETTLING + SHARES; round++) {
        int32_t theirs = greatest(totals[1], p->counts[1]);
        for (int32_t i = 0; i < p->counts[0]; i++)
            totals[0][i] += p->worths[i][theirs];
        int32_t own = greatest(totals[0], p->counts[0]);
        for (int32_t i = 0; i < p->counts[1]; i++)
            totals[1][i] -= p->worths[own][i];
        shares[p->tactics[0][own]] += round >= SETTLING;
    }
}

/* It reads the legions as they stand, which is public, and never the enemy's order. */
static void advise_order(wpi_thinker *thinker, wpi_action *action) {
    const wpi_resolver now = wpi_resolver_of(thinker->play);
    trial t = {.opponents = wpi_opponents_of(thinker->play),
               .brigades = {average_brigade(&now.legions[0]), average_brigade(&now.legions[1])},
               .side = thinker->side};
    payoffs p = {.counts = {0}};
    int32_t shares[WPI_TACTICS] = {0};
    list_payoffs(&t, &p);
    mix(&p, shares);
    action->choice = 0;
    for (int32_t drawn = wpi_chance(thinker, SHARES); drawn >= shares[action->choice];)
        drawn -= shares[action->choice++];
    if (shares[action->choice] == SHARES)
        WPI_BECAUSE(thinker, "Against the enemy's best tactics, %s does best.",
                    wpi_order_labels[action->choice]);
    else
        WPI_BECAUSE(
            thinker,
            "Any one tactic could be answered, so it draws from a mixture, of which %s is %d%%.",
            wpi_order_labels[action->choice],
            (int)wpi_max(100 * shares[action->choice] / SHARES, 1));
}

const wpi_advice wpi_tactics_advice[] = {{&wpi_choose_tactic, advise_order}, {NULL, NULL}};
