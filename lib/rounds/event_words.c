#include "engine/words.h"
#include "rounds/words.h"
#include "victory/victory.h"

const char wpi_about_table[] = "The armies charge, move, shoot and fight, round by round, to a "
                               "result, by house rules of this library.";
const char wpi_prize_of_first_turn[] = "the first turn";

const char *const wpi_turn_phase_names[WPI_PHASES] = {"positions", "arrivals", "rally", "charges",
                                                      "moves",     "shooting", "melee"};
const char *const wpi_move_kind_names[WPI_MOVE_KINDS] = {
    NULL, "turn_about", "advance", "step_back", "double", "charge", "flight", "rally"};

void wpi_put_pose(wp_data *object, const wpi_pose *pose) {
    wpi_put_position(object, &(wpi_box){pose->x, pose->y, 0, 0, pose->facing});
}

void wpi_put_track(const wpi_play *play, int32_t u, const wpi_track *track, wp_data *object) {
    wpi_put_text(object, "unit", wpi_unit_id(play, u));
    wpi_put_text(object, "kind", wpi_move_kind_names[track->kind]);
    wpi_put_pose(wpi_put_object(object, "from"), &track->from);
    wpi_put_pose(wpi_put_object(object, "to"), &track->to);
    wpi_put_text(object, "enemy",
                 track->enemy == WPI_NONE ? NULL : wpi_unit_id(play, track->enemy));
}

static wp_data *in_round(const wpi_play *play, wp_data *event) {
    wpi_put_int(event, "round", wpi_rounds_of(play)->round);
    return event;
}

/* --- Before the first round --- */

static void warn_of_estimates(wpi_play *play, int32_t side) {
    int32_t count = 0;
    WPI_EACH_UNIT_OF (play, side, u) {
        count += wpi_unit_of(play, u)->estimated != 0;
    }
    if (count == 0)
        return;
    wp_data *event =
        wpi_tell(play, "warning", side,
                 "%s brought %d unit%s whose values for fighting or moving are estimates.",
                 wpi_side_name(play, side), (int)count, wpi_plural(count));
    wpi_put_text(event, "code", "rounds.estimated");
    wp_data *units = wpi_put_list(event, "units");
    WPI_EACH_UNIT_OF (play, side, u) {
        if (wpi_unit_of(play, u)->estimated)
            wpi_put_text(units, NULL, wpi_unit_id(play, u));
    }
}

static void warn_of_passing_over(wpi_play *play, const char *key) {
    wp_data *event = wpi_tell(
        play, "warning", WP_NOBODY,
        "The scenario's \"%s\" are passed over, since the battle is fought in rounds.", key);
    wpi_put_text(event, "code", "rounds.passed_over");
    wpi_put_text(event, "key", key);
}

void wpi_tell_introduction(wpi_play *play) {
    const wp_scenario *scenario = play->setup->scenario;
    int32_t count = play->rules->rounds.count;
    wp_data *event = wpi_tell(play, "house_rules", WP_NOBODY,
                              "The battle lasts up to %d round%s, and its victory is \"%s\". These "
                              "rules of play are this library's own, and no published game's.",
                              (int)count, wpi_plural(count), wpi_victory_names[scenario->victory]);
    wpi_put_int(event, "rounds", count);
    wpi_put_text(event, "victory", wpi_victory_names[scenario->victory]);
    if (scenario->melees.count > 0)
        warn_of_passing_over(play, "melees");
    if (scenario->turns > 0)
        warn_of_passing_over(play, "turns");
    WPI_EACH_SIDE (side) {
        warn_of_estimates(play, side);
    }
}

/* --- Rounds and phases --- */

void wpi_tell_round(wpi_play *play, int32_t round) {
    in_round(play, wpi_tell(play, "round", WP_NOBODY, "Round %d of %d.", (int)round,
                            (int)play->rules->rounds.count));
}

void wpi_tell_round_ended(wpi_play *play, int32_t round) {
    int32_t lost[2] = {0, 0};
    int32_t scores[2] = {wpi_score(play, 0), wpi_score(play, 1)};
    WPI_EACH_UNIT (play, u) {
        lost[wpi_side_of(play, u)] += wpi_log_of(play, u)->companies - wpi_companies_left(play, u);
    }
    wp_data *event = in_round(
        play, wpi_tell(play, "round_ended", WP_NOBODY,
                       "In round %d %s lost %d compan%s and %s lost %d. The score is %d to %d.",
                       (int)round, wpi_side_name(play, 0), (int)lost[0], lost[0] == 1 ? "y" : "ies",
                       wpi_side_name(play, 1), (int)lost[1], (int)scores[0], (int)scores[1]));
    wpi_put_ints(event, "losses", lost, 2);
    wpi_put_ints(event, "scores", scores, 2);
}

void wpi_tell_pass(wpi_play *play, int32_t side) {
    const char *phase = wpi_turn_phase_names[wpi_rounds_of(play)->phase];
    wp_data *event =
        wpi_tell(play, "passed", side, "%s ended their %s.", wpi_side_name(play, side), phase);
    wpi_put_text(in_round(play, event), "phase", phase);
}

/* --- Moves --- */

static int32_t length_of(const wpi_track *track) {
    return wpi_distance_between((wpi_point){track->from.x, track->from.y},
                                (wpi_point){track->to.x, track->to.y});
}

void wpi_tell_move(wpi_play *play, int32_t u, const wpi_track *track) {
    static const char *const deeds[WPI_MOVE_KINDS] = {
        [WPI_TURN_ABOUT] = "turned to face",      [WPI_ADVANCE] = "advanced",
        [WPI_STEP_BACK] = "stepped back",         [WPI_ON_THE_DOUBLE] = "moved on the double",
        [WPI_CHARGE_MOVE] = "rushed forward",     [WPI_FLIGHT_MOVE] = "fled",
        [WPI_RALLY_MOVE] = "turned about to face"};
    const wpi_pose *to = &track->to;
    char words[160];
    if (track->kind == WPI_TURN_ABOUT || track->kind == WPI_RALLY_MOVE) {
        wpi_format(words, sizeof words, "%s", wpi_compass(to->facing).text);
    } else {
        wpi_phrase length = wpi_decimal(length_of(track), WPI_INCH, 1);
        wpi_format(words, sizeof words, "%s inch%s to %s, %s, facing %s", length.text,
                   length.text[0] == '1' && !length.text[1] ? "" : "es",
                   wpi_exact_inches(to->x).text, wpi_exact_inches(to->y).text,
                   wpi_compass(to->facing).text);
    }
    wp_data *event = wpi_tell(play, "unit_moved", wpi_side_of(play, u), "%s %s %s.",
                              wpi_unit_label(play, u), deeds[track->kind], words);
    wpi_put_track(play, u, track, in_round(play, event));
    wpi_put_area(event, play->state->units[u].area);
    wpi_put_pose(event, to);
    wpi_put_length(event, "distance", length_of(track));
}

void wpi_tell_caught(wpi_play *play, const wpi_charge_plan *plan) {
    wp_data *event = wpi_tell(
        play, "caught", wpi_side_of(play, plan->target), "%s cannot get beyond the reach of %s.",
        wpi_unit_label(play, plan->target), wpi_unit_label(play, plan->charger));
    wpi_put_text(in_round(play, event), "unit", wpi_unit_id(play, plan->target));
    wpi_put_text(event, "enemy", wpi_unit_id(play, plan->charger));
}

void wpi_tell_lost(wpi_play *play, int32_t u, const wpi_track *track) {
    wp_data *event =
        wpi_tell(play, "unit_lost", wpi_side_of(play, u),
                 "%s fled off the table, and will not return.", wpi_unit_label(play, u));
    wpi_put_track(play, u, track, in_round(play, event));
    wpi_put_int(event, "companies", play->state->units[u].companies);
}
