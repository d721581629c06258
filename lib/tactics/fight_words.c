#include "tactics/fight_words.h"

#include "engine/words.h"
#include "tactics/plan_words.h"

const char wpi_prize_of_field[] = "the field";

/* A happening, with what every sentence about it needs. */
typedef struct {
    wpi_play *play;
    const wpi_resolver *resolver;
    const wpi_fight *fight;
    const wpi_happening *what;
    int32_t side;
} telling;

static const wpi_unit_info *unit_in(const wpi_play *play, const wpi_happening *what) {
    return wpi_info_of(play, play->table.units.first[what->side] + what->unit);
}

/* --- What the dice are for --- */

static void describe_luck(const wpi_play *play, const void *subject, wp_data *roll) {
    const wpi_happening *what = subject;
    const wpi_resolver_rules *rules = &play->rules->resolver;
    wpi_roll_is_for(play, roll, WPI_NONE, "their luck");
    wpi_roll_is_summed(roll);
    wpi_roll_outcome(roll, what->count, what->count * what->sides, "luck",
                     "%d%%, and %d%% more for each pip", rules->luck_base, rules->luck_step);
}

static void describe_retreat(const wpi_play *play, const void *subject, wp_data *roll) {
    const wpi_happening *what = subject;
    wpi_roll_is_for(play, roll, WPI_NONE, "the cost of their retreat");
    wpi_roll_outcome(roll, 1, what->sides, "losses",
                     "a usual cost of %d%%, and 1%% more for each pip",
                     play->rules->resolver.retreat_base);
}

/* One die against a target, which is met at or under it unless `at_least`. */
static void describe_target(const wpi_play *play, const void *subject, wp_data *roll) {
    static const struct {
        const char *words;
        bool at_least;
        const char *effects[2], *labels[2]; /* of the low faces, and of the high */
    } dice[WPI_HAPPENINGS] = {
        [WPI_HIT_ROLL] = {"the risk to ", false, {"hit", "unhurt"}, {"hit", "not hit"}},
        [WPI_WOUND_ROLL] = {"the hit on ", false, {"killed", "wounded"}, {"killed", "wounded"}},
        [WPI_ARMOUR_ROLL] = {"the armour of ",
                             true,
                             {"killed", "saved"},
                             {"dies with the legion", "survives"}},
        [WPI_PROMOTION_ROLL] = {"the promotion of ",
                                true,
                                {"none", "promoted"},
                                {"not promoted", "promoted"}},
        [WPI_NEW_LEADER_ROLL] = {
            "a new leader", true, {"none", "gained"}, {"no new leader", "a new leader"}}};
    const wpi_happening *what = subject;
    wpi_happening_kind kind = what->kind;
    int32_t u =
        kind == WPI_NEW_LEADER_ROLL ? WPI_NONE : play->table.units.first[what->side] + what->unit;
    int32_t last_low = what->target - dice[kind].at_least;
    wpi_roll_is_for(play, roll, u, "%s%s", dice[kind].words,
                    u == WPI_NONE ? "" : wpi_unit_label(play, u));
    wpi_roll_outcome(roll, 1, last_low, dice[kind].effects[0], "%s", dice[kind].labels[0]);
    wpi_roll_outcome(roll, last_low + 1, what->sides, dice[kind].effects[1], "%s",
                     dice[kind].labels[1]);
}

const wpi_purpose *wpi_purpose_of_happening(wpi_happening_kind kind) {
    static const wpi_purpose purposes[WPI_HAPPENINGS] = {
        [WPI_LUCK] = {"luck", describe_luck},
        [WPI_RETREAT_LOSSES] = {"retreat_losses", describe_retreat},
        [WPI_HIT_ROLL] = {"leader_risk", describe_target},
        [WPI_WOUND_ROLL] = {"leader_hit", describe_target},
        [WPI_ARMOUR_ROLL] = {"armour", describe_target},
        [WPI_PROMOTION_ROLL] = {"promotion", describe_target},
        [WPI_NEW_LEADER_ROLL] = {"new_leader", describe_target}};
    return &purposes[kind];
}

/* --- Events --- */

static const char *name_in(const telling *at) {
    return wpi_side_name(at->play, at->side);
}

static const char *label_in(const telling *at) {
    return unit_in(at->play, at->what)->label;
}

static void put_unit(wp_data *event, const telling *at) {
    wpi_put_text(event, "unit", unit_in(at->play, at->what)->id);
}

/* The fields of one die against a target, with a name for its being met. */
static void put_die(wp_data *event, const telling *at, const char *met) {
    wpi_put_int(event, "die", at->what->faces[0]);
    wpi_put_int(event, "target", at->what->target);
    wpi_put_flag(event, met, at->what->met);
}

static wpi_phrase share_lost(const telling *at, int32_t side) {
    /* Rounded down, so that a share that is just short of a limit never reads as reaching it. */
    int64_t lost = wpi_soldiers_lost(at->fight, side);
    return wpi_decimal(lost * 1000 / wpi_max(1, at->fight->sides[side].soldiers), 10, 1);
}

/* --- Losses --- */

static void tell_luck(const telling *at) {
    const wpi_resolver_rules *rules = &at->play->rules->resolver;
    size_t count = (size_t)at->what->count;
    int32_t luck = at->fight->sides[at->side].luck;
    wp_data *event =
        wpi_tell(at->play, "luck", at->side,
                 "%s rolled %s for luck: by a house rule, %d%% and %d%% for each pip make %d%%.",
                 name_in(at), wpi_faces(at->what->faces, count).text, rules->luck_base,
                 rules->luck_step, luck);
    wpi_put_ints(event, "dice", at->what->faces, count);
    wpi_put_int(event, "luck", luck);
}

static void put_losses(wp_data *event, const telling *at) {
    const wpi_blow *blow = &at->what->blow;
    wpi_put_int(event, "lost", blow->losses);
    wpi_put_int(event, "soldiers", blow->soldiers - blow->losses);
}

static void tell_losses(const telling *at) {
    const wpi_blow *blow = &at->what->blow;
    int32_t phase = at->fight->phase;
    char round[32] = "";
    if (phase == WPI_MELEE_PHASE)
        wpi_format(round, sizeof round, "round %d of ", at->fight->rounds);
    wp_data *event =
        wpi_tell(at->play, "losses", at->side,
                 "In %s%s, %s lost %d of %d soldier%s: %s%% x enemy attack %s at %s%% x enemy luck "
                 "%d%% / protection %s at %s%%.",
                 round, wpi_phase_labels[phase], name_in(at), blow->losses, blow->soldiers,
                 wpi_plural(blow->soldiers), wpi_hundredths(blow->rate).text,
                 wpi_hundredths(blow->attack).text, wpi_hundredths(blow->attack_share).text,
                 at->fight->sides[1 - at->side].luck, wpi_hundredths(blow->protection).text,
                 wpi_hundredths(blow->protection_share).text);
    wpi_put_text(event, "phase", wpi_phase_names[phase]);
    wpi_put_int(event, "round", at->fight->rounds);
    put_losses(event, at);
}

static void tell_brigade_falls(const telling *at) {
    put_unit(wpi_tell(at->play, "brigade_destroyed", at->side, "No soldiers are left in %s.",
                      label_in(at)),
             at);
}

static void tell_legion_falls(const telling *at) {
    wpi_tell(at->play, "legion_destroyed", at->side, "%s lost every brigade.", name_in(at));
}

/* --- Retreat --- */

static void explain_retreat(const telling *at, char *text, size_t size) {
    const wpi_fight *fight = at->fight;
    const wpi_posture_rules *postures = at->play->rules->resolver.postures;
    wpi_phrase own = share_lost(at, at->side);
    wpi_phrase other = share_lost(at, 1 - at->side);
    if (at->what->cause == WPI_IN_FLIGHT)
        wpi_format(text, size, "their flight took them clear after %s",
                   wpi_phase_labels[fight->phase]);
    else if (at->what->cause == WPI_GIVES_WAY)
        wpi_format(text, size, "they had lost %s%%, and give way at %d%%", own.text,
                   postures[fight->plan.sides[at->side].posture].retreats_at);
    else if (at->what->cause == WPI_BOTH_GIVE_WAY)
        wpi_format(text, size, "both legions would give way, and they had lost %s%% against %s%%",
                   own.text, other.text);
    else
        wpi_format(text, size,
                   "neither legion gave way in %d round%s, and they had lost %s%% against %s%%",
                   fight->rounds, wpi_plural(fight->rounds), own.text, other.text);
}

static void tell_breaking_off(const telling *at) {
    static const char *const causes[] = {"flight", "share", "both", "rounds"};
    char why[256];
    explain_retreat(at, why, sizeof why);
    wp_data *event = wpi_tell(at->play, "retreat", at->side, "%s retreated: %s.", name_in(at), why);
    wpi_put_text(event, "cause", causes[at->what->cause]);
}

static void tell_retreat_losses(const telling *at) {
    const wpi_blow *blow = &at->what->blow;
    char cap[64] = "";
    if (at->what->met)
        wpi_format(cap, sizeof cap, ", but no more than %d%%",
                   at->play->rules->tactics.retreat_cap);
    wp_data *event = wpi_tell(
        at->play, "retreat_losses", at->side,
        "%s rolled %d for the retreat and lost %d: %s%% of %d soldier%s at %s%%%s.", name_in(at),
        at->what->faces[0], blow->losses, wpi_hundredths(blow->rate).text, blow->soldiers,
        wpi_plural(blow->soldiers), wpi_hundredths(blow->retreat_share).text, cap);
    wpi_put_int(event, "die", at->what->faces[0]);
    wpi_put_flag(event, "capped", at->what->met);
    put_losses(event, at);
}

/* --- Characters --- */

/* "Aetius (A4) rolls 3 for promotion, which needs 10 or more, and is not promoted." */
static void tell_character_die(const telling *at) {
    static const struct {
        const char *type, *field, *purpose, *range, *outcomes[2];
    } dice[WPI_HAPPENINGS] = {[WPI_HIT_ROLL] = {"leader_risk",
                                                "hit",
                                                "the risk of battle, which hits on",
                                                "less",
                                                {"is not hit", "is hit"}},
                              [WPI_WOUND_ROLL] = {"leader_hit",
                                                  "killed",
                                                  "the hit, which kills on",
                                                  "less",
                                                  {"is wounded", "is killed"}},
                              [WPI_ARMOUR_ROLL] = {"armour",
                                                   "saved",
                                                   "an armour artefact, which saves on",
                                                   "more",
                                                   {"dies with the legion", "survives"}},
                              [WPI_PROMOTION_ROLL] = {"promotion",
                                                      "promoted",
                                                      "promotion, which needs",
                                                      "more",
                                                      {"is not promoted", "is promoted"}}};
    wpi_happening_kind kind = at->what->kind;
    wp_data *event =
        wpi_tell(at->play, dice[kind].type, at->side, "%s rolls %d for %s %d or %s, and %s.",
                 label_in(at), at->what->faces[0], dice[kind].purpose, at->what->target,
                 dice[kind].range, dice[kind].outcomes[at->what->met]);
    put_unit(event, at);
    put_die(event, at, dice[kind].field);
}

static void tell_death(const telling *at) {
    put_unit(
        wpi_tell(at->play, "character_killed", at->side, "%s dies with the legion.", label_in(at)),
        at);
}

static void tell_new_leader(const telling *at) {
    wp_data *event =
        wpi_tell(at->play, "new_leader", at->side,
                 "%s rolled %d for a new leader, which needs %d or more, and gained %s.",
                 name_in(at), at->what->faces[0], at->what->target, at->what->met ? "one" : "none");
    put_die(event, at, "gained");
}

/* --- The end --- */

static wp_data *tell_outcome(const telling *at) {
    const wpi_fight *fight = at->fight;
    const char *type = "tactics_result";
    int32_t winner = fight->winner;
    if (!fight->plan.battle)
        return wpi_tell(at->play, type, winner, "The legions part without loss.");
    if (winner == WP_NOBODY)
        return wpi_tell(at->play, type, winner, "Both legions are destroyed.");
    int32_t loser = wpi_enemy(winner);
    return wpi_tell(at->play, type, winner,
                    "%s held the field, having lost %d of %d soldiers; %s lost %d of %d.",
                    name_in(at), wpi_soldiers_lost(fight, winner), fight->sides[winner].soldiers,
                    wpi_side_name(at->play, loser), wpi_soldiers_lost(fight, loser),
                    fight->sides[loser].soldiers);
}

static void tell_end(const telling *at) {
    WPI_EACH_SIDE (side) {
        if (wpi_is_patrol(at->resolver, side))
            wpi_tell(at->play, "patrol", side, "The living characters of %s go on as a patrol.",
                     wpi_side_name(at->play, side));
    }
    const int32_t lost[2] = {wpi_soldiers_lost(at->fight, 0), wpi_soldiers_lost(at->fight, 1)};
    wp_data *event = tell_outcome(at);
    wpi_put_side(event, "winner", at->fight->winner);
    wpi_put_ints(event, "lost", lost, 2);
}

void wpi_tell_happening(const wpi_resolver *resolver, const wpi_happening *happening) {
    static void (*const tellers[WPI_HAPPENINGS])(const telling *) = {
        [WPI_LUCK] = tell_luck,
        [WPI_LOSSES] = tell_losses,
        [WPI_BRIGADE_FALLS] = tell_brigade_falls,
        [WPI_LEGION_FALLS] = tell_legion_falls,
        [WPI_BREAKS_OFF] = tell_breaking_off,
        [WPI_RETREAT_LOSSES] = tell_retreat_losses,
        [WPI_HIT_ROLL] = tell_character_die,
        [WPI_WOUND_ROLL] = tell_character_die,
        [WPI_ARMOUR_ROLL] = tell_character_die,
        [WPI_DIES_WITH_LEGION] = tell_death,
        [WPI_PROMOTION_ROLL] = tell_character_die,
        [WPI_NEW_LEADER_ROLL] = tell_new_leader,
        [WPI_END] = tell_end};
    telling at = {resolver->context, resolver, resolver->fight, happening, happening->side};
    tellers[happening->kind](&at);
}
