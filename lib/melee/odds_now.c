/* The exact odds between two units of a battle, as things stand. */
#include "core/data_expect.h"
#include "engine/words.h"
#include "melee/checks.h"
#include "melee/odds.h"
#include "melee/verbs.h"
#include "melee/words.h"

/* What is asked, and the object that answers it. */
typedef struct {
    const wpi_play *play;
    int32_t units[2]; /* as the caller named them */
    const wp_data *options;
    const wpi_position_rules *position;
    wp_data *odds;
    wpi_odds_terms terms;
} query;

static void put_subject(const query *q, const char *kind, const int32_t units[2],
                        const char *const *names) {
    wpi_put_text(q->odds, "of", kind);
    wp_data *list = wpi_put_list(q->odds, "units");
    WPI_EACH_SIDE (role) {
        wpi_put_text(list, NULL, wpi_unit_id(q->play, units[role]));
    }
    wpi_put_flag(q->odds, "unanswered", q->terms.melee.unanswered);
    wpi_put_modifiers(q->play, &q->terms.melee.position, units, names, q->odds);
}

/* Unless the options say, the target shoots if it may and otherwise stands, as is suggested. */
static wp_status read_reaction(query *q, wp_error *error) {
    wp_melee *melee = &q->terms.melee;
    int32_t reaction =
        wpi_may_react(melee, WP_REACTION_SHOOT) ? WP_REACTION_SHOOT : WP_REACTION_STAND;
    WPI_TRY(wpi_expect_word(q->options, "reaction", WPI_OPTIONAL, wpi_reaction_names, WPI_REACTIONS,
                            &reaction, error));
    if (melee->unanswered || melee->fleeing)
        return WP_OK;
    WPI_TRY(wpi_under(wpi_check_reaction(melee, reaction, error), error, "reaction"));
    melee->reaction = reaction;
    wpi_put_text(q->odds, "reaction", wpi_reaction_names[reaction]);
    return WP_OK;
}

static wp_status read_turns(query *q, const char *const *keys, size_t count, const char *what,
                            wp_error *error) {
    if (q->options)
        WPI_TRY(wpi_expect_keys(q->options, what, keys, count, error));
    return wpi_expect_int(q->options, "turns", WPI_OPTIONAL, 0, WPI_MAX_TURNS, &q->terms.turns,
                          error);
}

static wp_status of_charge(query *q, wp_error *error) {
    static const char *const keys[] = {"turns", "reaction", "face", "retreat_blocked", "attack"};
    const wpi_play *play = q->play;
    wpi_charge charge = {.charger = q->units[0], .target = q->units[1]};
    WPI_TRY(read_turns(q, keys, WPI_COUNT(keys), "the options for a charge", error));
    WPI_TRY(wpi_check_pair(play, charge.charger, charge.target, error));
    if (q->position)
        q->position->charge(play, &charge);
    WPI_TRY(wpi_read_charge(play, q->options, &charge, error));
    WPI_TRY(wpi_check_charge(play, &charge, true, error));

    wp_melee *melee = &q->terms.melee;
    *melee = wpi_charge_matchup(play, &charge);
    q->terms.files = melee->unanswered ? wpi_unanswered_files(melee) : wpi_melee_files(melee);
    q->terms.first_files = q->terms.files;
    q->terms.faces_charge = !melee->unanswered;
    put_subject(q, "charge", q->units, NULL);
    return read_reaction(q, error);
}

/* While a player is asked, the rest of the turn is taken to go as is suggested. Dice that are half
 * thrown have no odds. */
static wp_status of_melee(query *q, int32_t charger, wp_error *error) {
    static const char *const keys[] = {"turns", "reaction", "attack"};
    const wpi_play *play = q->play;
    const wpi_contact *contact = wpi_contact_of(play, charger);
    int32_t step =
        wpi_is_being_played(play, charger) ? wpi_now(play)->fight.step : WPI_BETWEEN_TURNS;
    WPI_TRY(read_turns(q, keys, WPI_COUNT(keys), "the options for a melee under way", error));
    WPI_EACH_SIDE (side) {
        if (step == WPI_THROWING && play->state->sides[side].question)
            return wpi_busy(play, side, error);
    }

    wp_melee *melee = &q->terms.melee;
    *melee = wpi_melee_matchup(play, charger);
    q->terms.files = melee->unanswered ? wpi_unanswered_files(melee) : contact->line;
    q->terms.first_files = melee->unanswered || step != WPI_BETWEEN_TURNS
                               ? q->terms.files
                               : wpi_file_count(wpi_engaged_files(play, charger));
    q->terms.faces_charge = step == WPI_CHARGING && !melee->unanswered;
    put_subject(q, "melee", (const int32_t[]){charger, contact->target}, NULL);
    return step == WPI_CHARGING || step == WPI_REACTING ? read_reaction(q, error) : WP_OK;
}

static wp_status of_attack(query *q, wp_error *error) {
    static const char *const keys[] = {"attack", "companies", "modifiers"};
    const wpi_play *play = q->play;
    wpi_attack attack = {.attacker = q->units[0], .target = q->units[1]};
    WPI_TRY(wpi_expect_keys(q->options, "the options for an attack", keys, WPI_COUNT(keys), error));
    WPI_TRY(wpi_read_attack_dice(q->options, "attack", &attack, error));
    WPI_TRY(wpi_need_values(play, attack.attacker, error));
    WPI_TRY(wpi_need_values(play, attack.target, error));
    if (q->position && attack.missiles)
        q->position->shot(play, &attack);
    WPI_TRY(wpi_read_attack(play, q->options, &attack, error));
    WPI_TRY(wpi_check_attack(play, &attack, error));

    q->terms.melee = wpi_attack_matchup(play, &attack);
    q->terms.turns = 1;
    q->terms.files = q->terms.first_files = wpi_throwing(&attack, &q->terms.melee);
    q->terms.missiles = attack.missiles;
    put_subject(q, "attack", q->units, attack.names);
    return WP_OK;
}

static wp_status answer(query *q, wp_error *error) {
    const char *attack = NULL;
    if (q->options)
        WPI_TRY(wpi_expect_kind(q->options, WP_DATA_OBJECT, "the options", error));
    WPI_TRY(wpi_expect_text(q->options, "attack", WPI_OPTIONAL, &attack, error));
    int32_t melee = wpi_melee_between(q->play, q->units[0], q->units[1]);
    if (attack)
        WPI_TRY(of_attack(q, error));
    else
        WPI_TRY(melee == WPI_NONE ? of_charge(q, error) : of_melee(q, melee, error));
    return wpi_put_odds(&q->terms, q->odds, error);
}

wp_status wpi_odds_now(const wpi_play *play, int32_t u, int32_t enemy, const wp_data *options,
                       const wpi_position_rules *position, wp_data **odds, wp_error *error) {
    query q = {.play = play,
               .units = {u, enemy},
               .options = options,
               .position = position,
               .odds = wpi_data_new()};
    wp_status status = answer(&q, error);
    if (status == WP_OK)
        return wpi_data_finish(q.odds, odds, error);
    wp_data_free(q.odds);
    return status;
}
