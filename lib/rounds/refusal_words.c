#include "engine/words.h"
#include "rounds/targets.h"
#include "rounds/words.h"

wp_status wpi_refuse_rounds_without_positions(wp_error *error) {
    return wpi_under(WPI_FAIL(error, WP_ERROR_VALUE, "value.conflict",
                              "the rounds are fought on the table, so they need positions"),
                     error, "positions");
}

wp_status wpi_refuse_rounds_with_tactics(wp_error *error) {
    return wpi_under(WPI_FAIL(error, WP_ERROR_VALUE, "value.conflict",
                              "the rounds and the legion tactics each decide the battle, so make "
                              "the method of one of them \"none\""),
                     error, "methods.rounds");
}

typedef struct {
    char text[WPI_MAX_NAME + 80];
} words;

/* "Ironguard (B3)" or "wood (T2)". */
static words name_of(const wp_table *table, int32_t thing) {
    words name = {"something"};
    if (thing != WPI_NONE)
        wpi_format(name.text, sizeof name.text, "%s (%s)", wpi_thing_name(table, thing),
                   wpi_thing_id(table, thing).text);
    return name;
}

/* Rounded apart, so that two lengths that differ never read the same. */
static wpi_phrase inches_up(int32_t ticks) {
    return wpi_hundredths(((int64_t)ticks * WPI_HUNDREDTHS + WPI_INCH - 1) / WPI_INCH);
}

static wpi_phrase inches_down(int32_t ticks) {
    return wpi_hundredths((int64_t)ticks * WPI_HUNDREDTHS / WPI_INCH);
}

static void note_refusal(const wpi_play *play, const wpi_verdict *verdict) {
    bool length = verdict->fault == WPI_TOO_FAR || verdict->fault == WPI_TOO_NEAR;
    int32_t scale = verdict->fault == WPI_TURNS_TOO_FAR ? WPI_WHOLE : length * WPI_INCH;
    wpi_note_refusal(play->refusal,
                     (wpi_refusal){verdict->obstacle, scale, verdict->measure, verdict->limit});
}

/* --- A move --- */

static wp_status refuse_distance(const char *unit, const wpi_mover *mover, const wpi_pose *to,
                                 wpi_move_kind kind, const wpi_verdict *verdict, wp_error *error) {
    static const char *const deeds[] = {[WPI_ADVANCE] = "advance",
                                        [WPI_STEP_BACK] = "step back",
                                        [WPI_ON_THE_DOUBLE] = "move on the double"};
    const wpi_gait *quickest = &mover->gaits[WPI_ON_THE_DOUBLE];
    wpi_box from = wpi_start_of_move(mover, to);
    int32_t length = wpi_distance_between(wpi_centre(&from), (wpi_point){to->x, to->y});
    char more[120] = "";
    if (kind != WPI_ON_THE_DOUBLE && verdict->measure <= quickest->reach)
        wpi_format(
            more, sizeof more,
            "; on the double it must head within %d degrees of its facing, and turn at most %d",
            (int)quickest->direction, (int)quickest->turn);
    return WPI_FAIL(error, WP_ERROR_ILLEGAL, "move.too_far",
                    "to %s there%s, %s needs %s inches, and has %s%s", deeds[kind],
                    verdict->measure > length + 1 ? " over that ground" : "", unit,
                    inches_up(verdict->measure).text, inches_down(verdict->limit).text, more);
}

wp_status wpi_refuse_move(const wpi_play *play, const wpi_mover *mover, const wpi_pose *to,
                          wpi_move_kind kind, const wpi_verdict *verdict, wp_error *error) {
    const wp_table *table = &play->table;
    note_refusal(play, verdict);
    if (!error)
        return WP_ERROR_ILLEGAL;
    const char *unit = table->units.all[mover->from.thing].label;
    words obstacle = name_of(table, verdict->obstacle);
    switch (verdict->fault) {
    case WPI_TOO_FAR:
        return refuse_distance(unit, mover, to, kind, verdict, error);
    case WPI_TURNS_TOO_FAR:
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "move.turn",
                        "%s would turn %d degrees, and after such a move may turn %d", unit,
                        (int)verdict->measure, (int)verdict->limit);
    case WPI_WAY_BLOCKED:
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "move.blocked",
                        "%s does not fly, so it cannot move through %s", unit, obstacle.text);
    case WPI_PLACE_TAKEN:
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "place.overlap", "%s would overlap %s", unit,
                        obstacle.text);
    case WPI_TOO_NEAR:
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "move.too_near",
                        "%s would end %s inches from %s, and must keep %s from every enemy", unit,
                        inches_down(verdict->measure).text, obstacle.text,
                        inches_up(verdict->limit).text);
    default:
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "place.outside",
                        "%s must end wholly on the table, which is %s by %s inches", unit,
                        wpi_inches(table->layout->width).text,
                        wpi_inches(table->layout->depth).text);
    }
}

/* --- A charge or a shot --- */

static const char *what_spent(const wpi_round_log *log) {
    if (log->shot_at != WPI_NONE)
        return "it has shot this turn";
    switch (log->move.kind) {
    case WPI_CHARGE_MOVE:
        return "it has charged this turn";
    case WPI_RALLY_MOVE:
        return "it has only just rallied";
    case WPI_ON_THE_DOUBLE:
        return "it has moved on the double";
    default:
        return "it has moved this turn";
    }
}

/* The code, and words to follow "A cannot charge B: ". */
static const char *explain(const wpi_play *play, int32_t u, const wpi_verdict *verdict,
                           words *why) {
    static const struct {
        const char *code, *words;
        bool names_obstacle;
    } faults[] = {
        [WPI_UNIT_ABSENT] = {"unit.absent", "it is not on the table", false},
        [WPI_UNIT_FIGHTING] = {"unit.unable", "it is fighting", false},
        [WPI_UNIT_FLEEING] = {"unit.unable", "it is fleeing", false},
        [WPI_UNIT_SPENT] = {"unit.unable", "", false},
        [WPI_NEVER_CHARGES] = {"unit.unable", "war engines and baggage do not charge", false},
        [WPI_NEVER_SHOOTS] = {"unit.unable", "it has no missile dice", false},
        [WPI_WAY_BLOCKED] = {"move.blocked", "the way is blocked by ", true},
        [WPI_TARGET_ABSENT] = {"unit.absent", "the target is not on the table", false},
        [WPI_TARGET_FIGHTING] = {"target.fighting", "the target is fighting", false},
        [WPI_NOT_IN_FRONT] = {"target.not_in_front", "the target is not in front of it", false},
        [WPI_NOT_IN_SIGHT] = {"target.hidden", "the target is hidden by ", true},
        [WPI_FACE_TAKEN] = {"target.face_taken", "that face of the target is fighting ", true},
        [WPI_NO_CONTACT] = {"target.no_contact", "there is no room against that face", false}};
    wpi_fault fault = verdict->fault;
    wpi_format(why->text, sizeof why->text, "%s%s",
               fault == WPI_UNIT_SPENT ? what_spent(wpi_log_of(play, u)) : faults[fault].words,
               faults[fault].names_obstacle ? name_of(&play->table, verdict->obstacle).text : "");
    return faults[fault].code;
}

wp_status wpi_refuse_mover(const wpi_play *play, int32_t side, int32_t thing, wp_error *error) {
    if (thing >= WPI_FIRST_PIECE || wpi_side_of(play, thing) != side)
        return WP_OK;
    wpi_verdict verdict = wpi_verdict_of(wpi_why_not_free(play, thing));
    words why;
    explain(play, thing, &verdict, &why);
    return WPI_FAIL(error, WP_ERROR_ILLEGAL, "answer.item", "%s cannot move: %s",
                    wpi_unit_label(play, thing), why.text);
}

wp_status wpi_refuse_pair(const wpi_play *play, int32_t pair, const wpi_verdict *verdict,
                          wp_error *error) {
    if (!error && !play->refusal)
        return WP_ERROR_ILLEGAL;
    wpi_placement unit = wpi_standing(&play->table, wpi_pair_unit(pair));
    wpi_placement target = wpi_standing(&play->table, wpi_pair_target(pair));
    wpi_verdict whole = *verdict;
    if (whole.fault == WPI_NOT_IN_SIGHT)
        whole.obstacle = wpi_hidden_by(&play->table, &unit, &target);
    note_refusal(play, &whole);
    const char *label = wpi_unit_label(play, unit.thing);
    const char *verb = wpi_rounds_of(play)->phase == WPI_CHARGE_PHASE ? "charge" : "shoot at";
    if (whole.fault == WPI_TOO_FAR)
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "target.too_far",
                        "to %s %s, %s needs %s inches, and has %s", verb,
                        wpi_unit_label(play, target.thing), label, inches_up(whole.measure).text,
                        inches_down(whole.limit).text);
    words why;
    const char *code = explain(play, unit.thing, &whole, &why);
    return WPI_FAIL(error, WP_ERROR_ILLEGAL, code, "%s cannot %s %s: %s", label, verb,
                    wpi_unit_label(play, target.thing), why.text);
}
