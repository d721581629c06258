/* The host's calls. Each checks what only C can get wrong, and writes the rest as a step, whose
 * verb checks it in the same way whether it comes from here or from a record. */
#include "battle/answers.h"
#include "battle/perform.h"
#include "battle/stages.h"
#include "battle/undo.h"
#include "core/data_expect.h"
#include "scouting/advantage.h"
#include "table/table_data.h"

/* A text can go into a step once it is known to be UTF-8. */
static wp_status check_unit(const wp_battle *battle, const char *unit, wp_error *error) {
    WPI_NEED(battle);
    WPI_NEED(unit);
    return wpi_check_name(unit, "the unit", error);
}

static wp_status side_step(wp_battle *battle, const char *verb, int32_t side, wp_error *error) {
    WPI_NEED(battle);
    WPI_TRY(wpi_check_side(side, error));
    wpi_battle_call call;
    wp_data *step = wpi_call_begin(&call, battle, verb);
    wpi_put_int(step, "side", side);
    return wpi_perform(&call, step, error);
}

wp_status wp_battle_step(wp_battle *battle, const wp_data *step, wp_error *error) {
    WPI_NEED(battle);
    WPI_NEED(step);
    WPI_TRY(wpi_expect_kind(step, WP_DATA_OBJECT, "a step", error));
    wpi_battle_call call;
    wpi_call_begin(&call, battle, NULL);
    wp_data *holder = wpi_object_in(&battle->arena);
    wpi_put_copy(holder, "step", step);
    return wpi_perform(&call, wpi_child(holder, "step"), error);
}

wp_status wp_battle_start(wp_battle *battle, int32_t stages, wp_error *error) {
    WPI_NEED(battle);
    WPI_TRY(wpi_check_argument(stages, 0, WP_STAGE_ALL, "stages", error));
    int32_t known = 0;
    for (wpi_stage_id id = 0; id < WPI_STAGES; id++)
        known |= wpi_stage_rows[id].bit;
    /* The bits of stages that a later release may add show that it came from WP_STAGE_ALL. */
    if (stages & ~known)
        stages &= ~battle->state->closed;
    stages &= battle->setup->stage_bits;
    if (stages == 0)
        return WP_OK;
    wpi_battle_call call;
    wp_data *step = wpi_call_begin(&call, battle, "start");
    wpi_put_stages(step, "stages", stages);
    return wpi_perform(&call, step, error);
}

wp_status wp_battle_answer(wp_battle *battle, int32_t sender, const wp_answer *answer,
                           wp_error *error) {
    WPI_NEED(battle);
    WPI_TRY(wpi_check_sender(sender, answer, error));
    wpi_battle_call call;
    wp_data *step = wpi_call_begin(&call, battle, "answer");
    wpi_put_answer(step, answer, sender == WP_REFEREE ? WPI_BY_REFEREE : WPI_BY_PLAYER);
    return wpi_perform(&call, step, error);
}

wp_status wp_battle_set_advantage(wp_battle *battle, int32_t leader, double margin, int32_t grade,
                                  wp_error *error) {
    WPI_NEED(battle);
    int32_t hundredths = 0;
    WPI_TRY(wpi_check_argument(leader, WP_NOBODY, 1, "leader", error));
    WPI_TRY(wpi_store_number(margin, WPI_MARGIN, "margin", &hundredths, error));
    wpi_battle_call call;
    wp_data *step = wpi_call_begin(&call, battle, "set_advantage");
    wpi_put_advantage(step, &(wpi_advantage){leader, hundredths, grade, false});
    return wpi_perform(&call, step, error);
}

wp_status wp_battle_set_field(wp_battle *battle, const wp_field *field, wp_error *error) {
    WPI_NEED(battle);
    WPI_NEED(field);
    wpi_battle_call call;
    wp_data *step = wpi_call_begin(&call, battle, "set_field");
    wpi_field_to_data(field, wpi_put_object(step, "field"));
    return wpi_perform(&call, step, error);
}

wp_status wp_battle_place(wp_battle *battle, const char *unit, double x, double y, int32_t facing,
                          wp_error *error) {
    wpi_box box = {.facing = wpi_facing(facing)};
    WPI_TRY(check_unit(battle, unit, error));
    WPI_TRY(wpi_store_number(x, WPI_COORDINATE, "x", &box.x, error));
    WPI_TRY(wpi_store_number(y, WPI_COORDINATE, "y", &box.y, error));
    wpi_battle_call call;
    wp_data *step = wpi_call_begin(&call, battle, "place");
    wpi_put_text(step, "unit", unit);
    wpi_put_position(step, &box);
    return wpi_perform(&call, step, error);
}

wp_status wp_battle_place_in_area(wp_battle *battle, const char *unit, int32_t side,
                                  const char *area, wp_error *error) {
    WPI_TRY(check_unit(battle, unit, error));
    WPI_NEED(area);
    WPI_TRY(wpi_check_side(side, error));
    wpi_battle_call call;
    wp_data *step = wpi_call_begin(&call, battle, "place");
    wpi_put_text(step, "unit", unit);
    wpi_put_int(step, "side", side);
    wpi_put_format(step, "area", "%s", area);
    return wpi_perform(&call, step, error);
}

wp_status wp_battle_begin_turn(wp_battle *battle, int32_t side, wp_error *error) {
    return side_step(battle, "begin_turn", side, error);
}

wp_status wp_battle_charge(wp_battle *battle, const char *charger, const char *target,
                           int32_t flags, wp_error *error) {
    WPI_TRY(check_unit(battle, charger, error));
    WPI_TRY(check_unit(battle, target, error));
    WPI_TRY(
        wpi_check_argument(flags, 0, WP_CHARGE_RETREAT_BLOCKED | WP_CHARGE_JOIN, "flags", error));
    wpi_battle_call call;
    wp_data *step = wpi_call_begin(&call, battle, "charge");
    wpi_put_text(step, "charger", charger);
    wpi_put_text(step, "target", target);
    wpi_put_flag(step, "retreat_blocked", (flags & WP_CHARGE_RETREAT_BLOCKED) != 0);
    if (flags & WP_CHARGE_JOIN)
        wpi_put_flag(step, "join", true);
    return wpi_perform(&call, step, error);
}

wp_status wp_battle_fight(wp_battle *battle, const char *unit, int32_t turns, int32_t initiative,
                          wp_error *error) {
    WPI_TRY(check_unit(battle, unit, error));
    WPI_TRY(wpi_check_argument(turns, 0, WPI_MAX_TURNS, "turns", error));
    WPI_TRY(wpi_check_argument(initiative, WP_NOBODY, 1, "initiative", error));
    wpi_battle_call call;
    wp_data *step = wpi_call_begin(&call, battle, "fight");
    wpi_put_text(step, "unit", unit);
    wpi_put_int(step, "turns", turns);
    wpi_put_side(step, "initiative", initiative);
    return wpi_perform(&call, step, error);
}

wp_status wp_battle_disengage(wp_battle *battle, const char *unit, wp_error *error) {
    WPI_TRY(check_unit(battle, unit, error));
    wpi_battle_call call;
    wp_data *step = wpi_call_begin(&call, battle, "disengage");
    wpi_put_text(step, "unit", unit);
    return wpi_perform(&call, step, error);
}

wp_status wp_battle_modify(wp_battle *battle, const char *unit, const char *key, int32_t change,
                           int32_t duration, wp_error *error) {
    WPI_TRY(check_unit(battle, unit, error));
    WPI_NEED(key);
    WPI_TRY(wpi_check_argument(duration, WP_FOR_MELEE, WP_FOR_TURN, "duration", error));
    wpi_battle_call call;
    wp_data *step = wpi_call_begin(&call, battle, "modify");
    wpi_put_text(step, "unit", unit);
    wpi_put_format(step, "key", "%s", key);
    wpi_put_int(step, "change", change);
    wpi_put_text(step, "duration", duration == WP_FOR_TURN ? "turn" : "melee");
    return wpi_perform(&call, step, error);
}

wp_status wp_battle_order(wp_battle *battle, int32_t side, const wp_answer *placement,
                          wp_error *error) {
    WPI_NEED(battle);
    WPI_NEED(placement);
    WPI_TRY(wpi_check_side(side, error));
    wp_answer unaddressed = *placement;
    unaddressed.side = WP_NOBODY;
    unaddressed.prompt_id = 0;
    wpi_battle_call call;
    wp_data *step = wpi_call_begin(&call, battle, "order");
    wpi_put_int(step, "side", side);
    wpi_answer_to_data(&unaddressed, wpi_put_object(step, "order"));
    return wpi_perform(&call, step, error);
}

wp_status wp_battle_cancel_orders(wp_battle *battle, int32_t side, wp_error *error) {
    return side_step(battle, "cancel_orders", side, error);
}

wp_status wp_battle_delegate(wp_battle *battle, int32_t side, int32_t stages, wp_error *error) {
    WPI_NEED(battle);
    WPI_TRY(wpi_check_side(side, error));
    WPI_TRY(wpi_check_argument(stages, 0, WP_STAGE_ALL, "stages", error));
    wpi_battle_call call;
    wp_data *step = wpi_call_begin(&call, battle, "delegate");
    wpi_put_int(step, "side", side);
    wpi_put_stages(step, "stages", stages & battle->setup->stage_bits);
    return wpi_perform(&call, step, error);
}

wp_status wp_battle_concede(wp_battle *battle, int32_t side, wp_error *error) {
    return side_step(battle, "concede", side, error);
}

wp_status wp_battle_undo(wp_battle *battle, int32_t side, wp_error *error) {
    return side_step(battle, "undo", side, error);
}

wp_status wp_battle_force_undo(wp_battle *battle, int32_t count, int32_t mode, wp_error *error) {
    WPI_NEED(battle);
    WPI_TRY(wpi_check_argument(count, 1, INT32_MAX, "count", error));
    WPI_TRY(wpi_check_argument(mode, 0, WPI_UNDO_MODES - 1, "mode", error));
    wpi_battle_call call;
    wp_data *step = wpi_call_begin(&call, battle, "force_undo");
    wpi_put_int(step, "count", count);
    wpi_put_text(step, "mode", wpi_undo_mode_names[mode]);
    return wpi_perform(&call, step, error);
}
