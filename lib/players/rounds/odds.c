#include "players/rounds/odds.h"

#include "players/rounds/weights.h"
#include "rounds/shot.h"

enum { WHOLE = 1000 };

static int32_t softness_of(const wpi_play *play, int32_t defence, int32_t command) {
    /* By Command dice: the thousandths of a company that fall or rout for each tenth of a hit. */
    static const int32_t frailty[] = {47, 47, 27, 14, 8, 5, 3, 2};
    int32_t die = play->rules->melee.die;
    int32_t faces = wpi_clamp(die + 1 - defence, 0, die);
    return 1 + frailty[wpi_clamp(command, 0, (int32_t)WPI_COUNT(frailty) - 1)] * faces * 10 / die;
}

wpi_might wpi_might_of(const wpi_play *play, int32_t u) {
    const wpi_battalion *values = &wpi_unit_of(play, u)->melee;
    int32_t companies = play->state->units[u].companies;
    wpi_might might = {.companies = companies,
                       .rank = wpi_min(wpi_given_or(values->frontage, companies), companies),
                       .hand = values->hand,
                       .missile = wpi_given_or(values->missile, 0),
                       .defence = values->defence,
                       .command = values->command,
                       .softness = softness_of(play, values->defence, values->command),
                       .loaded = values->missile > 0 && !wpi_is_reloading(play, u),
                       .single = values->companies == 1};
    if (wpi_relies_on_missiles(play, u))
        might.opening = play->rules->rounds.changing_weapons_hand;
    /* Every company counts the same towards victory, but a good one does more before then. */
    might.value = 60 + 6 * (might.hand + might.missile) + 3000 / wpi_max(might.softness, 30);
    return might;
}

wpi_might wpi_might_on_hill(const wpi_play *play, wpi_might might) {
    might.hand += play->rules->rounds.hill_hand;
    might.command += play->rules->rounds.hill_command;
    might.softness = softness_of(play, might.defence, might.command);
    return might;
}

bool wpi_is_a_shooter(const wpi_play *play, int32_t u) {
    const wpi_unit *unit = wpi_unit_of(play, u);
    return unit->type == WPI_WAR_ENGINE ? unit->melee.missile > 0 : wpi_relies_on_missiles(play, u);
}

int32_t wpi_turns_to_come(const wpi_play *play) {
    return play->rules->rounds.count - wpi_rounds_of(play)->round;
}

/* The thousandths of a company that one company's Hand dice remove in a melee's first turns. */
static int32_t blows(const wpi_play *play, const wpi_might *own, const wpi_might *enemy,
                     wpi_face face, int32_t turns) {
    const struct wpi_rounds_rules *rules = &play->rules->rounds;
    int32_t dice = own->hand + (enemy->single ? (own->rank - 1) * rules->surrounding_hand : 0);
    if (face != WPI_FRONT_FACE)
        dice += face == WPI_REAR_FACE ? rules->rear_hand : rules->flank_hand;
    return wpi_min(wpi_max(dice + own->opening, 1) * enemy->softness, WHOLE) +
           wpi_min(wpi_max(dice, 1) * enemy->softness, WHOLE) * (turns - 1);
}

static int32_t melee_turns_foreseen(const wpi_play *play) {
    bool first = wpi_rounds_of(play)->side == play->state->first_turn;
    return wpi_min(2 * wpi_turns_to_come(play) + 1 + first, WPI_TURNS_FORESEEN);
}

int32_t wpi_fight_worth(const wpi_play *play, const wpi_might *own, const wpi_might *enemy,
                        wpi_face face) {
    int64_t files = wpi_min(own->rank, enemy->rank);
    int32_t turns = melee_turns_foreseen(play);
    int64_t done = files * blows(play, own, enemy, face, turns);
    int64_t taken = files * blows(play, enemy, own, WPI_FRONT_FACE, turns);
    /* The fight stops when either has no company left. */
    int64_t theirs = (int64_t)enemy->companies * WHOLE;
    int64_t ours = (int64_t)own->companies * WHOLE;
    if (done > theirs) {
        taken = taken * theirs / done;
        done = theirs;
    }
    if (taken > ours) {
        done = done * ours / taken;
        taken = ours;
    }
    return (int32_t)((done * enemy->value - taken * own->value) / WHOLE);
}

int32_t wpi_unanswered_worth(const wpi_play *play, const wpi_might *own, const wpi_might *enemy,
                             wpi_face face) {
    int32_t turns = wpi_min(melee_turns_foreseen(play), 2);
    int32_t done = wpi_min(own->rank, enemy->companies) * blows(play, own, enemy, face, turns);
    return (int32_t)((int64_t)wpi_min(done, enemy->companies * WHOLE) * enemy->value / WHOLE);
}

static int32_t shots_worth(const wpi_might *own, const wpi_might *enemy, int32_t throws,
                           int32_t softness) {
    return (int32_t)((int64_t)wpi_min(throws, enemy->companies) *
                     wpi_min(own->missile * softness, WHOLE) * enemy->value / WHOLE);
}

int32_t wpi_volley_worth(const wpi_play *play, const wpi_might *own, const wpi_might *enemy,
                         int32_t more_defence) {
    if (own->missile == 0)
        return 0;
    int32_t throws = (own->rank * play->rules->rounds.shooting_share + 99) / 100;
    return shots_worth(own, enemy, throws,
                       more_defence
                           ? softness_of(play, enemy->defence + more_defence, enemy->command)
                           : enemy->softness);
}

int32_t wpi_charge_worth(const wpi_play *play, const wpi_might *own, const wpi_might *enemy,
                         wpi_face face) {
    int32_t worth = wpi_fight_worth(play, own, enemy, face);
    if (enemy->missile > 0) {
        worth += wpi_volley_worth(play, enemy, own, 0) * WPI_SILENCE_SHARE / 100;
        if (face == WPI_FRONT_FACE && enemy->loaded)
            worth -= shots_worth(enemy, own, enemy->rank, own->softness);
    }
    return worth - wpi_volley_worth(play, own, enemy, 0) * WPI_OWN_VOLLEY_SHARE / 100;
}
