#include "melee/verbs.h"

#include "core/data_expect.h"
#include "melee/checks.h"
#include "melee/words.h"

/* What the host begins is told and asked as part of the melee stage. */
static void enter_stage(wpi_play *play) {
    if (play->state->depth == 0)
        play->state->stage = WPI_MELEE;
}

/* --- charge --- */

wp_status wpi_read_charge(const wpi_play *play, const wp_data *terms, wpi_charge *charge,
                          wp_error *error) {
    for (int32_t face = 0;
         face < WPI_FACES && wpi_enemy_on(play, charge->target, charge->face) != WPI_NONE; face++)
        charge->face = face;
    WPI_TRY(wpi_expect_word(terms, "face", WPI_OPTIONAL, wpi_face_names, WPI_FACES, &charge->face,
                            error));
    return wpi_expect_flag(terms, "retreat_blocked", WPI_OPTIONAL, &charge->retreat_blocked, error);
}

static wp_status charge(wpi_play *play, const wp_data *step, wp_error *error) {
    wpi_charge declared = {.asks_to_consolidate = true};
    bool joins = false;
    WPI_TRY(wpi_expect_unit(play, step, "charger", &declared.charger, error));
    WPI_TRY(wpi_expect_unit(play, step, "target", &declared.target, error));
    WPI_TRY(wpi_read_charge(play, step, &declared, error));
    WPI_TRY(wpi_expect_flag(step, "join", WPI_OPTIONAL, &joins, error));
    WPI_TRY(wpi_check_charge(play, &declared, joins, error));
    enter_stage(play);
    wpi_begin_charge(play, &declared);
    return WP_OK;
}

/* --- fight, fight_all and disengage --- */

/* The melee of "unit" with "enemy", or else its oldest. */
static wp_status read_melee(const wpi_play *play, const wp_data *step, int32_t *u, int32_t *enemy,
                            wp_error *error) {
    const char *named = NULL;
    *enemy = WPI_NONE;
    WPI_TRY(wpi_expect_unit(play, step, "unit", u, error));
    WPI_TRY(wpi_expect_text(step, "enemy", WPI_OPTIONAL, &named, error));
    if (named)
        WPI_TRY(wpi_expect_unit(play, step, "enemy", enemy, error));
    if (named ? wpi_melee_between(play, *u, *enemy) != WPI_NONE : wpi_is_fighting(play, *u))
        return WP_OK;
    return wpi_under(wpi_no_melee(play, *u, *enemy, error), error, "unit");
}

static wp_status need_both_fit(const wpi_play *play, int32_t melee, wp_error *error) {
    WPI_TRY(wpi_need_fit(play, melee, error));
    return wpi_need_fit(play, wpi_contact_of(play, melee)->target, error);
}

static wp_status fight(wpi_play *play, const wp_data *step, wp_error *error) {
    int32_t turns = 0;
    int32_t initiative = WP_NOBODY;
    int32_t u = WPI_NONE;
    int32_t enemy = WPI_NONE;
    WPI_TRY(wpi_expect_int(step, "turns", WPI_OPTIONAL, 0, WPI_MAX_TURNS, &turns, error));
    WPI_TRY(wpi_expect_int(step, "initiative", WPI_OPTIONAL, 0, 1, &initiative, error));
    WPI_TRY(read_melee(play, step, &u, &enemy, error));
    int32_t melee = wpi_melee_between(play, u, enemy == WPI_NONE ? wpi_opponent(play, u) : enemy);
    WPI_TRY(need_both_fit(play, melee, error));
    enter_stage(play);
    wpi_begin_turns(play, melee, turns, initiative);
    return WP_OK;
}

static wp_status fight_all(wpi_play *play, const wp_data *step, wp_error *error) {
    int32_t initiative = WP_NOBODY;
    WPI_TRY(wpi_expect_int(step, "initiative", WPI_OPTIONAL, 0, 1, &initiative, error));
    if (wpi_melees_of(play)->first_melee == WPI_NONE)
        return wpi_no_melee(play, WPI_NONE, WPI_NONE, error);
    WPI_EACH_MELEE (play, melee) {
        WPI_TRY(need_both_fit(play, melee, error));
    }
    enter_stage(play);
    wpi_fight_all(play, initiative, true);
    return WP_OK;
}

/* Whether the open prompt belongs to a melee that this step breaks off. The phrases for fair dice
 * belong to the battle. */
static bool ends_own_prompt(const wpi_play *play, const wp_data *step) {
    int32_t u = WPI_NONE;
    int32_t enemy = WPI_NONE;
    if (read_melee(play, step, &u, &enemy, NULL) != WP_OK)
        return false;
    WPI_EACH_SIDE (side) {
        const wpi_question *question = play->state->sides[side].question;
        if (question && question->shape == WPI_TEXT)
            return false;
    }
    const int32_t *units = wpi_now(play)->units;
    int32_t other = units[u == units[WPI_CHARGER]];
    return wpi_is_being_played(play, wpi_melee_between(play, u, other)) &&
           (enemy == WPI_NONE || enemy == other);
}

/* Real dice of a throw that is given up must not serve for the next. */
static void close_prompt(wpi_play *play) {
    WPI_EACH_SIDE (side) {
        const wpi_question *question = play->state->sides[side].question;
        if (question && question->shape == WPI_DICE)
            play->state->dice_read = (int32_t)play->log->dice.count;
        play->state->sides[side].question = NULL;
    }
}

static wp_status disengage(wpi_play *play, const wp_data *step, wp_error *error) {
    int32_t u = WPI_NONE;
    int32_t enemy = WPI_NONE;
    if (ends_own_prompt(play, step))
        close_prompt(play);
    WPI_TRY(wpi_interrupt(play, error));
    WPI_TRY(read_melee(play, step, &u, &enemy, error));
    if (enemy == WPI_NONE)
        wpi_break_off_all(play, u, WPI_BROKEN_OFF);
    else
        wpi_break_off(play, wpi_melee_between(play, u, enemy), WPI_BROKEN_OFF);
    return WP_OK;
}

/* --- modify and attack --- */

static wp_status read_change(const wp_data *object, int32_t *key, int32_t *change,
                             wp_error *error) {
    WPI_TRY(wpi_expect_word(object, "key", WPI_REQUIRED, wpi_modifier_key_names, WPI_MODIFIER_KEYS,
                            key, error));
    return wpi_expect_int(object, "change", WPI_REQUIRED, -WPI_MAX_MODIFIER, WPI_MAX_MODIFIER,
                          change, error);
}

static wp_status modify(wpi_play *play, const wp_data *step, wp_error *error) {
    int32_t u = WPI_NONE;
    int32_t key = 0;
    int32_t change = 0;
    int32_t duration = WP_FOR_MELEE;
    WPI_TRY(wpi_interrupt(play, error));
    WPI_TRY(wpi_expect_unit(play, step, "unit", &u, error));
    WPI_TRY(read_change(step, &key, &change, error));
    WPI_TRY(wpi_expect_word(step, "duration", WPI_REQUIRED, wpi_duration_names, WPI_DURATIONS,
                            &duration, error));
    WPI_TRY(wpi_need_values(play, u, error));
    WPI_TRY(wpi_under(wpi_need_fit(play, u, error), error, "unit"));
    wpi_fighter_of(play, u)->modifiers[duration][key] = (int16_t)change;
    WPI_TELL(wpi_tell_modifier, play, u, key, duration);
    return WP_OK;
}

static wp_status read_modifier(const wpi_play *play, const wp_data *object, wpi_attack *attack,
                               wp_error *error) {
    static const char *const keys[] = {"name", "unit", "key", "change"};
    const char *name = NULL;
    int32_t u = WPI_NONE;
    int32_t key = 0;
    int32_t change = 0;
    WPI_TRY(wpi_expect_keys(object, "a modifier", keys, WPI_COUNT(keys), error));
    WPI_TRY(wpi_expect_text(object, "name", WPI_REQUIRED, &name, error));
    WPI_TRY(wpi_under(wpi_check_name(name, "a modifier's name", error), error, "name"));
    WPI_TRY(wpi_expect_unit(play, object, "unit", &u, error));
    WPI_TRY(read_change(object, &key, &change, error));
    if (u != attack->attacker && u != attack->target)
        return wpi_under(WPI_FAIL(error, WP_ERROR_VALUE, "melee.bystander",
                                  "the unit %s is neither the attacker nor the target",
                                  wpi_info_of(play, u)->label),
                         error, "unit");
    if (attack->modifiers.count == WPI_MOST_MODIFIERS)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.modifiers",
                        "an attack can have at most %d modifiers", WPI_MOST_MODIFIERS);
    attack->names[attack->modifiers.count] = name;
    wpi_add_modifier(&attack->modifiers, u == attack->target ? WPI_TARGET : WPI_CHARGER,
                     WPI_HOSTS_OWN, key, change, WPI_THROUGHOUT);
    return WP_OK;
}

wp_status wpi_read_attack_dice(const wp_data *terms, const char *key, wpi_attack *attack,
                               wp_error *error) {
    int32_t missiles = 0;
    WPI_TRY(wpi_expect_word(terms, key, WPI_REQUIRED, wpi_attack_dice_names, 2, &missiles, error));
    attack->missiles = missiles;
    return WP_OK;
}

wp_status wpi_read_attack(const wpi_play *play, const wp_data *terms, wpi_attack *attack,
                          wp_error *error) {
    const wp_data *list = NULL;
    WPI_TRY(wpi_expect_int(terms, "companies", WPI_OPTIONAL, 1, WPI_MAX_COMPANIES,
                           &attack->companies, error));
    WPI_TRY(wpi_expect_child(terms, "modifiers", WP_DATA_LIST, WPI_OPTIONAL, &list, error));
    for (size_t i = 0; i < wp_data_count(list, NULL); i++)
        WPI_TRY(wpi_under(read_modifier(play, wp_data_at(list, i), attack, error), error,
                          "modifiers[%d]", (int)i));
    return WP_OK;
}

static wp_status attack(wpi_play *play, const wp_data *step, wp_error *error) {
    wpi_attack declared = {0};
    WPI_TRY(wpi_expect_unit(play, step, "attacker", &declared.attacker, error));
    WPI_TRY(wpi_expect_unit(play, step, "target", &declared.target, error));
    WPI_TRY(wpi_read_attack_dice(step, "with", &declared, error));
    WPI_TRY(wpi_read_attack(play, step, &declared, error));
    WPI_TRY(wpi_check_attack(play, &declared, error));
    enter_stage(play);
    wpi_begin_attack(play, &declared);
    return WP_OK;
}

const wpi_verb wpi_melee_verbs[] = {
    {"charge", {"charger", "target", "retreat_blocked", "join", "face"}, charge, false},
    {"fight", {"unit", "enemy", "turns", "initiative"}, fight, false},
    {"fight_all", {"initiative"}, fight_all, false},
    {"disengage", {"unit", "enemy"}, disengage, true},
    {"modify", {"unit", "key", "change", "duration"}, modify, true},
    {"attack", {"attacker", "target", "with", "companies", "modifiers"}, attack, false},
    {NULL, {NULL}, NULL, false}};
