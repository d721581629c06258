#include "deployment/speed_words.h"

#include <string.h>

#include "engine/described.h"
#include "engine/words.h"

const char wpi_about_speed[] =
    "The slow go down first, with advance, trailing and outflanking forces (Realm of Chaos).";
const char wpi_prize_of_acting_faster[] = "acting as the faster";
const char wpi_prize_of_placing_order[] = "the order of placing";
const char wpi_prize_of_playing_first[] = "the first turn";

static const char *const edge_names[WPI_EDGES] = {"own", "west", "east", "enemy"};

/* --- `sort_forces` and `outflank` --- */

static const char *entry_part(int32_t item) {
    return wpi_is_turn_item(item) ? "turn" : "segment";
}

/* "A3", "A3.turn" or "A3.segment". */
static wpi_phrase item_id(const wpi_play *play, int32_t side, int32_t item) {
    if (item < WPI_FIRST_ENTRY_ITEM)
        return wpi_phrase_of(wpi_unit_id(play, item));
    wpi_phrase id;
    wpi_format(id.text, sizeof id.text, "%s.%s",
               wpi_unit_id(play, wpi_leader_of_item(play, side, item)), entry_part(item));
    return id;
}

static void describe_item(const wpi_play *play, int32_t side, int32_t item, wp_data *object) {
    if (item < WPI_FIRST_ENTRY_ITEM) {
        wpi_label(object, "%s", wpi_info_of(play, item)->name);
        return;
    }
    int32_t leader = wpi_leader_of_item(play, side, item);
    wpi_label(object, "The %s on which %s arrives", entry_part(item), wpi_unit_label(play, leader));
    if (!wpi_leads_force(play, leader)) {
        wp_data *when = wpi_put_object(object, "when");
        wpi_put_text(when, "item", wpi_unit_id(play, leader));
        wpi_put_text(when, "choice", wpi_unit_id(play, leader));
    }
}

/* "main", "advance" or a leader's id; "3" for a turn; "west_2" for a segment. */
static wpi_phrase choice_id(const wpi_play *play, int32_t side, int32_t item, int32_t choice) {
    (void)side;
    if (item < WPI_FIRST_ENTRY_ITEM && choice >= WPI_JOIN_LEADER)
        return wpi_phrase_of(wpi_unit_id(play, choice - WPI_JOIN_LEADER));
    if (item < WPI_FIRST_ENTRY_ITEM)
        return wpi_phrase_of(choice == WPI_JOIN_MAIN ? "main" : "advance");
    if (wpi_is_turn_item(item))
        return wpi_decimal(choice, WPI_WHOLE, 0);
    wpi_phrase id;
    wpi_format(id.text, sizeof id.text, "%s_%d", edge_names[choice / WPI_CHOICES_AN_EDGE],
               (int)(choice % WPI_CHOICES_AN_EDGE));
    return id;
}

static void describe_choice(const wpi_play *play, int32_t side, int32_t item, int32_t choice,
                            wp_data *object) {
    static const char *const edges[WPI_EDGES] = {"Your edge", "West edge", "East edge",
                                                 "Enemy's edge"};
    (void)side;
    int32_t edge = choice / WPI_CHOICES_AN_EDGE;
    if (item < WPI_FIRST_ENTRY_ITEM && choice >= WPI_JOIN_LEADER)
        wpi_label(object, "Trailing, led by %s", wpi_unit_label(play, choice - WPI_JOIN_LEADER));
    else if (item < WPI_FIRST_ENTRY_ITEM)
        wpi_label(object, "%s", choice == WPI_JOIN_MAIN ? "Main body" : "Advance force");
    else if (wpi_is_turn_item(item))
        wpi_label(object, "Turn %d", (int)choice);
    else
        wpi_label(object, "%s, segment %d from the %s", edges[edge],
                  (int)(choice % WPI_CHOICES_AN_EDGE),
                  edge == WPI_WEST_EDGE || edge == WPI_EAST_EDGE ? "south" : "west");
}

/* A leader who is refused is found too, so that the refusal can say why. */
static int32_t find_force_choice(const wpi_play *play, int32_t side, int32_t item, const char *id) {
    int32_t leader =
        item < WPI_FIRST_ENTRY_ITEM ? wpi_unit_with_id(&play->table.units, id) : WPI_NONE;
    if (leader != WPI_NONE && wpi_side_of(play, leader) == side &&
        (wpi_is_waiting(play, leader) || wpi_leader_fault(play, leader) != WPI_MAY_JOIN ||
         wpi_member_fault(play, item, WPI_TRAILING_FORCE) != WPI_MAY_JOIN))
        return WPI_JOIN_LEADER + leader;
    WPI_EACH_CHOICE (&wpi_ask_sort_forces, play, side, item, choice) {
        if (strcmp(choice_id(play, side, item, choice).text, id) == 0)
            return choice;
    }
    return WPI_NONE;
}

/* A unit may join any force, all but the advance force, or neither. */
static int32_t choice_group(const wpi_play *play, int32_t side, int32_t item) {
    (void)side;
    if (item >= WPI_FIRST_ENTRY_ITEM)
        return wpi_is_turn_item(item) ? 3 : 4;
    return (wpi_member_fault(play, item, WPI_ADVANCE_FORCE) == WPI_MAY_JOIN) +
           (wpi_member_fault(play, item, WPI_TRAILING_FORCE) == WPI_MAY_JOIN);
}

static void describe_sorting(const wpi_play *play, int32_t side, wp_data *prompt) {
    wpi_prompt_text(prompt,
                    "%s: sort your units, in secret, into the main body, an advance force and any "
                    "trailing forces.",
                    wpi_side_name(play, side));
}

static void describe_outflanking(const wpi_play *play, int32_t side, wp_data *prompt) {
    wpi_prompt_text(prompt,
                    "%s: you are the faster, so in secret you may send any trailing force round a "
                    "flank, from turn %d, or to the enemy's edge, from turn %d.",
                    wpi_side_name(play, side), (int)play->rules->speed.flank_turn,
                    (int)play->rules->speed.rear_turn);
}

const wpi_wording wpi_sort_forces_wording = {.describe = describe_sorting,
                                             .choice_id = choice_id,
                                             .describe_choice = describe_choice,
                                             .find_choice = find_force_choice,
                                             .item_id = item_id,
                                             .describe_item = describe_item,
                                             .choice_group = choice_group};

const wpi_wording wpi_outflank_wording = {.describe = describe_outflanking,
                                          .choice_id = choice_id,
                                          .describe_choice = describe_choice,
                                          .item_id = item_id,
                                          .describe_item = describe_item,
                                          .choice_group = choice_group};

/* --- Placing and moving --- */

static void describe_baggage(const wpi_play *play, int32_t side, wp_data *prompt) {
    wpi_prompt_text(prompt, "%s: place your baggage %s.", wpi_side_name(play, side),
                    play->rules->speed.baggage_at_edge ? "against your edge" : "in your zone");
}

static void describe_advance(const wpi_play *play, int32_t side, wp_data *prompt) {
    wpi_prompt_text(prompt, "%s: place a unit of your advance force with Movement %s in your zone.",
                    wpi_side_name(play, side),
                    wpi_inches(wpi_speed_state_of(play)->advance_movement).text);
}

static void describe_main(const wpi_play *play, int32_t side, wp_data *prompt) {
    wpi_prompt_text(prompt, "%s: place %s %s.", wpi_side_name(play, side),
                    wpi_unit_label(play, wpi_ask_place_main.next_item(play, side, WPI_NONE)),
                    wpi_speed_state_of(play)->faster != WP_NOBODY
                        ? "on your edge, from which its first move is measured"
                        : "in your zone");
}

const wpi_wording wpi_place_baggage_wording = {.describe = describe_baggage};
const wpi_wording wpi_place_advance_wording = {.describe = describe_advance};
const wpi_wording wpi_place_main_wording = {.describe = describe_main};

static void describe_first_move(const wpi_play *play, int32_t side, wp_data *prompt) {
    wpi_prompt_text(prompt,
                    "%s: who moves first in the scouting turn, and takes the game's first turn?",
                    wpi_side_name(play, side));
}

static wpi_phrase mover_id(const wpi_play *play, int32_t side, int32_t item, int32_t choice) {
    (void)play, (void)side, (void)item;
    return wpi_phrase_of(choice == WPI_SELF_FIRST ? "self" : "enemy");
}

static void describe_mover(const wpi_play *play, int32_t side, int32_t item, int32_t choice,
                           wp_data *object) {
    (void)item;
    wpi_label(object, "%s", wpi_side_name(play, choice == WPI_SELF_FIRST ? side : wpi_enemy(side)));
}

const wpi_wording wpi_pick_first_move_wording = {
    .describe = describe_first_move, .choice_id = mover_id, .describe_choice = describe_mover};

static void describe_move(const wpi_play *play, int32_t side, wp_data *prompt) {
    wpi_prompt_text(prompt, "%s: move a unit of your advance force, or pass to move no more.",
                    wpi_side_name(play, side));
}

static void describe_scout(const wpi_play *play, int32_t side, int32_t u, wp_data *object) {
    const wpi_unit_info *info = wpi_info_of(play, u);
    (void)side;
    wpi_label(object, "%s", info->name);
    wpi_put_length(object, "width", info->width);
    wpi_put_length(object, "depth", info->depth);
    if (play->state->units[u].has_position)
        wpi_put_position(object, wpi_unit_box(play, u));
    wpi_put_length(object, "reach", wpi_movement_of(play, u));
    wpi_put_flag(object, "flies", wpi_is(info->unit, WPI_FLY));
}

const wpi_wording wpi_move_unit_wording = {.describe = describe_move,
                                           .describe_item = describe_scout};

wp_status wpi_check_scouting_move_in_view(const wpi_play *play, const wp_data *prompt,
                                          const wp_data *item, const wpi_action *action,
                                          wp_error *error) {
    (void)prompt;
    return wpi_check_described_slide(play, item, action->item, action, error);
}

/* --- Refusals --- */

wp_status wpi_refuse_force(const wpi_play *play, wpi_force_fault fault, int32_t u, int32_t leader,
                           wp_error *error) {
    const char *label = wpi_unit_label(play, u);
    int32_t intelligence = wpi_unit_of(play, u)->intelligence;
    switch (fault) {
    case WPI_MAY_JOIN:
        break;
    case WPI_IS_BAGGAGE:
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "force.baggage",
                        "%s is baggage, which stays in the main body", label);
    case WPI_FLYER_UNLED:
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "force.flyer",
                        "%s flies, and an army with no flying character keeps its flyers in the "
                        "main body",
                        label);
    case WPI_CREATURE_TOO_DULL:
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "force.creature",
                        "a creature needs Intelligence %d to join an advance force, and %s has %s",
                        (int)play->rules->speed.advance_intelligence, label,
                        intelligence == WPI_NOT_GIVEN
                            ? "none given"
                            : wpi_decimal(intelligence, WPI_WHOLE, 0).text);
    case WPI_NO_CHARACTER:
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "force.leader",
                        "a character must lead a trailing force, and %s is none", label);
    case WPI_NO_LEADERSHIP:
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "force.leadership",
                        "a trailing force tests its leader's leadership, and %s has none given",
                        label);
    case WPI_LEADER_ELSEWHERE:
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "force.leader",
                        "%s trails behind %s, who must then be in that force too", label,
                        wpi_unit_label(play, leader));
    case WPI_NO_TROOPS:
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "force.no_troops",
                        "the trailing force of %s needs a unit that is no character", label);
    case WPI_NO_HANDLER:
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "force.handler",
                        "%s is a creature, so its trailing force needs a handler: a member that is "
                        "no creature, with Intelligence %d or more",
                        label, (int)play->rules->speed.handler_intelligence);
    case WPI_MAIN_BODY_EMPTY:
        return WPI_FAIL(error, WP_ERROR_ILLEGAL, "force.main_empty",
                        "a unit that is not baggage must stay in the main body, such as %s", label);
    }
    return WP_OK;
}

wp_status wpi_under_force_item(const wpi_play *play, int32_t side, int32_t item, wp_status status,
                               wp_error *error) {
    return wpi_under(status, error, "values.%s", item_id(play, side, item).text);
}

wp_status wpi_refuse_early_entry(const wpi_play *play, int32_t leader, int32_t edge,
                                 wp_error *error) {
    wp_status status =
        WPI_FAIL(error, WP_ERROR_ILLEGAL, "force.too_early",
                 "the force of %s cannot reach %s before turn %d", wpi_unit_label(play, leader),
                 edge == WPI_ENEMY_EDGE ? "the enemy's edge" : "a flank",
                 (int)wpi_earliest_turn(play, edge));
    return wpi_under_force_item(play, wpi_side_of(play, leader), wpi_turn_item(play, leader),
                                status, error);
}

wp_status wpi_refuse_zone(const wpi_play *play, int32_t side, bool on_enemy_edge, wp_error *error) {
    bool south = (side == play->table.layout->south) != on_enemy_edge;
    wp_status status =
        WPI_FAIL(error, WP_ERROR_ILLEGAL, "zone.unusable",
                 "the speed deployment needs one zone along the south edge and the other along the "
                 "north, and the zone of %s %s along the %s%s",
                 wpi_side_name(play, side), on_enemy_edge ? "runs" : "does not run",
                 south ? "south" : "north", on_enemy_edge ? ", as those of short_edges do" : "");
    return wpi_under(status, error, "field.zones");
}

wp_status wpi_refuse_segment_length(const wpi_play *play, wp_error *error) {
    wp_status status = WPI_FAIL(error, WP_ERROR_VALUE, "value.range",
                                "speed.segment_length must be 0, or an inch or more, not %s",
                                wpi_exact_inches(play->rules->speed.segment_length).text);
    return wpi_under(status, error, "rules.speed.segment_length");
}

/* --- Events --- */

wpi_phrase wpi_entry_phrase(const wpi_entry_plan *entry) {
    static const char *const edges[WPI_EDGES] = {"its own", "the west", "the east", "the enemy's"};
    wpi_phrase phrase;
    wpi_format(phrase.text, sizeof phrase.text, "segment %d of %s edge", (int)entry->segment,
               edges[entry->edge]);
    return phrase;
}

void wpi_put_entry_place(wp_data *object, const wpi_entry_plan *entry) {
    wpi_put_text(object, "edge", edge_names[entry->edge]);
    wpi_put_int(object, "segment", entry->segment);
}

static void put_trailing_force(const wpi_play *play, int32_t leader, wp_data *object) {
    const wpi_entry_plan *entry = &wpi_plan_for(play, leader)->entry;
    wpi_put_text(object, "leader", wpi_unit_id(play, leader));
    wpi_put_int(object, "turn", entry->turn);
    wpi_put_entry_place(object, entry);
}

static void tell_force_planned(wpi_play *play, int32_t leader) {
    const wpi_entry_plan *entry = &wpi_plan_for(play, leader)->entry;
    wp_data *event = wpi_tell_privately(play, "force_planned", wpi_side_of(play, leader),
                                        "%s leads a trailing force, due on turn %d at %s.",
                                        wpi_unit_label(play, leader), (int)entry->turn,
                                        wpi_entry_phrase(entry).text);
    put_trailing_force(play, leader, event);
}

static void tell_force_joined(wpi_play *play, int32_t u) {
    int32_t leader = wpi_force_leader(play, u);
    bool advance = leader == WPI_NONE;
    wp_data *event = wpi_tell_privately(play, "force_joined", wpi_side_of(play, u),
                                        "%s joins the %s%s.", wpi_unit_label(play, u),
                                        advance ? "advance force" : "trailing force of ",
                                        advance ? "" : wpi_unit_label(play, leader));
    wpi_put_text(event, "unit", wpi_unit_id(play, u));
    wpi_put_text(event, "leader", advance ? NULL : wpi_unit_id(play, leader));
}

void wpi_tell_forces_sorted(wpi_play *play, int32_t side) {
    wpi_tell(play, "secret_given", side, "%s sorted the army into forces, in secret.",
             wpi_side_name(play, side));
    WPI_EACH_UNIT_OF (play, side, u) {
        if (wpi_leads_force(play, u))
            tell_force_planned(play, u);
        else if (wpi_is_waiting(play, u) && wpi_plan_for(play, u)->force != WPI_MAIN_BODY)
            tell_force_joined(play, u);
    }
}

void wpi_tell_outflanking(wpi_play *play, int32_t side) {
    wpi_tell(play, "secret_given", side, "%s decided in secret whether to outflank.",
             wpi_side_name(play, side));
    WPI_EACH_UNIT_OF (play, side, u) {
        if (wpi_leads_force(play, u))
            tell_force_planned(play, u);
    }
}

static void put_speed(wp_data *parent, const char *key, int32_t speed) {
    if (speed == WPI_NONE)
        wpi_put_null(parent, key);
    else
        wpi_put_length(parent, key, speed);
}

void wpi_tell_speed_called(wpi_play *play, int32_t side) {
    const char *name = wpi_side_name(play, side);
    int32_t speed = wpi_speed_state_of(play)->speeds[side];
    wp_data *event = speed == WPI_NONE
                         ? wpi_tell(play, "speed_called", side, "%s sent no advance force.", name)
                         : wpi_tell(play, "speed_called", side,
                                    "%s sent an advance force whose slowest Movement is %s.", name,
                                    wpi_inches(speed).text);
    put_speed(event, "movement", speed);
}

void wpi_tell_first_move(wpi_play *play, int32_t side) {
    wpi_tell(play, "first_move", side, "%s will move first in the scouting turn.",
             wpi_side_name(play, side));
}

void wpi_tell_moves_ended(wpi_play *play, int32_t side) {
    wpi_tell(play, "moves_ended", side, "%s will move no more.", wpi_side_name(play, side));
}

typedef struct {
    char text[200];
} id_list;

static id_list ids_of(const wpi_play *play, const wpi_order_dice *dice) {
    id_list ids = {""};
    for (int32_t i = 0; i < dice->count; i++)
        wpi_list_word(ids.text, sizeof ids.text, wpi_unit_id(play, dice->units[i]));
    return ids;
}

static void describe_order_dice(const wpi_play *play, const void *subject, wp_data *roll) {
    const wpi_order_dice *dice = subject;
    wpi_roll_is_for(play, roll, dice->count == 1 ? dice->units[0] : WPI_NONE,
                    "the order of placing, a die each for %s", ids_of(play, dice).text);
    wpi_roll_outcome(roll, 1, play->rules->speed.order_die, "order",
                     "The unit with the higher die is placed first, and equals roll again");
}

const wpi_purpose wpi_for_order_of_placing = {"order_of_placing", describe_order_dice};

void wpi_tell_order_dice(wpi_play *play, int32_t side, const wpi_order_dice *dice) {
    wp_data *event =
        wpi_tell(play, "order_roll", side, "%s rolled %s for %s, with Movement %s.",
                 wpi_side_name(play, side), wpi_faces(dice->faces, (size_t)dice->count).text,
                 ids_of(play, dice).text, wpi_inches(wpi_movement_of(play, dice->units[0])).text);
    wpi_put_ints(event, "dice", dice->faces, (size_t)dice->count);
    wp_data *list = wpi_put_list(event, "units");
    for (int32_t i = 0; i < dice->count; i++)
        wpi_put_text(list, NULL, wpi_unit_id(play, dice->units[i]));
}

void wpi_tell_first_turn(wpi_play *play, int32_t side) {
    wpi_tell(play, "first_turn", side, "%s will take the first turn.", wpi_side_name(play, side));
}

/* --- Views --- */

void wpi_view_speed(const wpi_play *play, int32_t viewer, wp_data *object) {
    const wpi_speed_state *own = wpi_speed_state_of(play);
    (void)viewer;
    if (!own->called)
        return;
    wp_data *speeds = wpi_put_list(object, "speeds");
    WPI_EACH_SIDE (side) {
        put_speed(speeds, NULL, own->speeds[side]);
    }
    wpi_put_side(object, "faster", own->faster);
    wpi_put_flag(object, "may_outflank", own->outflanks);
}

void wpi_view_force(const wpi_play *play, int32_t viewer, int32_t u, wp_data *object) {
    static const char *const forces[] = {[WPI_MAIN_BODY] = "main",
                                         [WPI_ADVANCE_FORCE] = "advance",
                                         [WPI_TRAILING_FORCE] = "trailing"};
    int32_t force = wpi_plan_for(play, u)->force;
    if (force == WPI_NO_FORCE ||
        (wpi_is_secret(play, u) && !wpi_sees(play, viewer, wpi_side_of(play, u))))
        return;
    wpi_put_text(object, "force", forces[force]);
    if (wpi_force_leader(play, u) != WPI_NONE)
        put_trailing_force(play, wpi_force_leader(play, u), object);
}
