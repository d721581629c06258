#include "report.h"

#include "battle.h"
#include "data.h"
#include "output.h"
#include "round_report.h"
#include "sketch.h"
#include "table.h"

const Option report_options[] = {
    {"every-die", NULL,
     "Tell every move and every die of the rounds, and not only what came of them.", false},
    {0},
};

void print_title(const wp_data *view) {
    const char *sides =
        text_of("%s (side 0) against %s (side 1)", side_name(view, 0), side_name(view, 1));
    const char *name = text_at(view, "name");
    if (name[0])
        heading("%s", name);
    say("%s.", join(sides, ", in a hex of ", spaced(text_at(view, "hex"))));
}

static void print_event(const wp_data *event) {
    if (text_is(event, "type", "stage"))
        heading("%s", text_at(event, "text"));
    else
        say("  %s%s", text_is(event, "type", "warning") ? "Note: " : "", text_at(event, "text"));
}

/* Each charge is a paragraph, and so is each later turn, from its first roll-off. */
static bool starts_paragraph(const wp_data *event, const wp_data *before) {
    if (!text_is(event, "stage", "melee") || !before || text_is(before, "type", "stage"))
        return false;
    return text_is(event, "type", "charge") ||
           (text_is(event, "type", "roll_off") && !text_is(before, "type", "roll_off"));
}

size_t print_events(const wp_battle *battle, int32_t viewer, size_t first, bool every_die) {
    size_t count = wp_battle_event_count(battle, viewer);
    const wp_data *before = NULL;
    for (size_t i = first; i < count;) {
        const wp_data *event = wp_battle_event(battle, viewer, i);
        if (text_is(event, "stage", "rounds")) {
            i = print_rounds(battle, viewer, i, every_die);
            continue;
        }
        if (starts_paragraph(event, before))
            gap();
        print_event(event);
        before = event;
        i++;
    }
    return count;
}

bool print_private_events(const wp_battle *battle, int32_t side, size_t first, const char *type) {
    bool any = false;
    for (size_t own = 0, shared = 0; own < wp_battle_event_count(battle, side); own++) {
        const wp_data *event = wp_battle_event(battle, side, own);
        const wp_data *next_shared = wp_battle_event(battle, WP_SPECTATOR, shared);
        if (text_is(next_shared, "text", text_at(event, "text"))) {
            shared++;
        } else if (own >= first && (!type || text_is(event, "type", type))) {
            print_event(event);
            any = true;
        }
    }
    return any;
}

static void position_cells(Table *table, const wp_data *thing) {
    static const char *const keys[] = {"x", "y", "facing"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        cell(table, "%s", has_number(thing, keys[i]) ? inches(thing, keys[i]) : "");
}

static void print_pieces(const wp_data *view) {
    Table *table = table_new("llllrrr");
    cells(table, "Id|Kind|Class|Size|x|y|Facing");
    for (size_t i = 0; i < wp_data_count(view, "pieces"); i++) {
        const wp_data *piece = item_at(view, "pieces", i);
        cell(table, "%s", text_at(piece, "id"));
        cell(table, "%s", spaced(text_at(piece, "kind")));
        cell(table, "%s", text_at(piece, "class"));
        cell(table, "%s x %s", inches(piece, "width"), inches(piece, "depth"));
        position_cells(table, piece);
    }
    if (wp_data_count(view, "pieces") > 0)
        heading("Terrain");
    table_print_filled(table);
}

/* Only where areas are what the terrain is made of. */
static void print_areas(const wp_data *view) {
    if (wp_data_count(view, "pieces") > 0)
        return;
    Table *table = table_new("lllll");
    bool all_open = true;
    cells(table, "|Left|Centre|Right|Reserve");
    for (size_t i = 0; i < wp_data_count(view, "areas"); i++) {
        const wp_data *area = item_at(view, "areas", i);
        if (text_is(area, "area", "left"))
            cell(table, "%s", side_name(view, side_at(area, "side")));
        cell(table, "%s%s", spaced(text_at(area, "kind")),
             is_true(area, "retreat_blocked") ? " (no retreat)" : "");
        all_open = all_open && text_is(area, "kind", "open") && !is_true(area, "retreat_blocked");
    }
    if (all_open)
        return;
    heading("Areas, each seen from its own side's edge");
    table_print(table);
}

static const char *unit_notes(const wp_data *unit) {
    /* In the rounds a unit can rally, so that it once fled is of no account. */
    bool in_rounds = wp_data_get(unit, "fleeing") != NULL;
    const char *const flags[] = {in_rounds ? "fleeing" : "fled", "wounded", "promoted"};
    if (in_rounds && text_is(unit, "status", "destroyed"))
        return "destroyed";
    const char *notes = "";
    if (text_is(unit, "status", "placeholder"))
        notes = has_number(unit, "queue")
                    ? text_of("at the edge, %s in its queue", shown(unit, "queue"))
                    : "at the edge";
    else if (!text_is(unit, "status", "placed") && !text_is(unit, "status", "waiting"))
        notes = text_at(unit, "status");
    if (text_is(unit, "force", "advance"))
        notes = join(notes, ", ", "advance force");
    if (text_is(unit, "status", "trailing") && has_number(unit, "turn"))
        notes = text_of("%s with %s, due on turn %s at %s edge, segment %s", notes,
                        shown(unit, "leader"), shown(unit, "turn"), shown(unit, "edge"),
                        shown(unit, "segment"));
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        notes = join(notes, ", ", is_true(unit, flags[i]) ? flags[i] : "");
    for (size_t i = 0; i < wp_data_count(unit, "opponents"); i++)
        notes = join(notes, i == 0 && notes[0] ? ", " : " ",
                     text_of("%s %s", i == 0 ? "fighting" : "and",
                             text_at(item_at(unit, "opponents", i), "unit")));
    return notes;
}

static bool has_losses(const wp_data *view) {
    for (size_t i = 0; i < wp_data_count(view, "units"); i++) {
        const wp_data *unit = item_at(view, "units", i);
        if (number_at(unit, "companies") < number_at(unit, "melee.companies"))
            return true;
    }
    return false;
}

static void print_units(const wp_data *view, int32_t side, bool deploys) {
    bool legions = !text_is(view, "methods.tactics", "none");
    bool in_rounds = number_at(view, "rounds.round") > 0;
    bool melees = in_rounds || wp_data_count(view, "melee.last") > 0 || has_losses(view);
    Table *table = table_new("lllrrrrrl");
    cells(table, "Id|Unit|Area|x|y|Facing|Companies|Soldiers|Notes");
    for (size_t i = 0; i < wp_data_count(view, "units"); i++) {
        const wp_data *unit = item_at(view, "units", i);
        if (side_at(unit, "side") != side)
            continue;
        cell(table, "%s", text_at(unit, "id"));
        cell(table, "%s", text_at(unit, "name"));
        const char *area = text_of("%s%s", side_at(unit, "area_side") == 1 - side ? "enemy's " : "",
                                   text_at(unit, "area"));
        bool gone = in_rounds && text_is(unit, "status", "destroyed");
        cell(table, "%s", in_rounds ? "" : area);
        position_cells(table, gone ? NULL : unit);
        cell(table, "%s",
             in_rounds ? join(shown(unit, "companies"), " of ", shown(unit, "melee.companies"))
             : melees  ? shown(unit, "companies")
                       : "");
        cell(table, "%s", legions ? shown(unit, "soldiers") : "");
        cell(table, "%s", unit_notes(unit));
    }
    if (deploys)
        heading("%s, on the %s edge", side_name(view, side), shown_for(view, "edges", side));
    else
        heading("%s", side_name(view, side));
    table_print_filled(table);
}

static void print_markers(const wp_data *view) {
    Table *table = table_new("lrrl");
    cells(table, "Id|x|y|Held by");
    for (size_t i = 0; i < wp_data_count(view, "markers"); i++) {
        const wp_data *marker = item_at(view, "markers", i);
        int32_t holder = side_at(wp_data_get(view, "victory.holders"), text_at(marker, "id"));
        cell(table, "%s", text_at(marker, "id"));
        cell(table, "%s", has_number(marker, "x") ? inches(marker, "x") : "");
        cell(table, "%s", has_number(marker, "y") ? inches(marker, "y") : "");
        cell(table, "%s", holder == WP_NOBODY ? "" : side_name(view, holder));
    }
    if (wp_data_count(view, "markers") > 0)
        heading("Markers");
    table_print_filled(table);
}

void print_unit(const wp_data *unit) {
    Table *table = table_new("ll");
    heading("%s (%s)", text_at(unit, "name"), text_at(unit, "id"));
    for (size_t i = 0; i < wp_data_count(unit, NULL); i++) {
        const char *key = wp_data_key(unit, i);
        const wp_data *value = wp_data_at(unit, i);
        if (same_word(key, "id") || same_word(key, "name") || !shown(value, NULL)[0])
            continue;
        cell(table, "%s", titled(key));
        cell(table, "%s", has_number(value, NULL) ? inches(value, NULL) : shown(value, NULL));
    }
    table_print(table);
}

void print_position(const wp_data *view) {
    if (can_sketch(view)) {
        heading("The table, %s x %s inches", inches(view, "table.width"),
                inches(view, "table.depth"));
        print_sketch(view);
    }
    print_pieces(view);
    print_areas(view);
    print_markers(view);
    /* Until then, a rule may still give someone the choice of edge. */
    bool deploys = text_is(view, "stage", "deployment") || wp_data_text(view, "units[0].area");
    for (int32_t side = 0; side < 2; side++)
        print_units(view, side, deploys);
}

static void print_result(const wp_data *view) {
    int32_t winner = side_at(view, "result.winner");
    const char *scores = join(shown_for(view, "result.scores", winner == 1), " to ",
                              shown_for(view, "result.scores", winner != 1));
    if (winner == WP_NOBODY)
        say("The battle is a draw, at %s.", scores);
    else if (text_is(view, "result.reason", "broken"))
        say("Victory to %s: the army of %s is broken.", side_name(view, winner),
            side_name(view, 1 - winner));
    else
        say("Victory to %s, with a score of %s.", side_name(view, winner), scores);
}

void print_status(const wp_data *view) {
    const char *awaited = "";
    for (int32_t side = 0; side < 2; side++) {
        if (is_true(item_at(view, "waiting", (size_t)side), NULL))
            awaited = join(awaited, " and ", side_name(view, side));
    }
    gap();
    if (side_at(view, "conceded") != WP_NOBODY)
        say("%s conceded.", side_name(view, side_at(view, "conceded")));
    else if (wp_data_text(view, "result.reason"))
        print_result(view);
    else if (awaited[0])
        say("Waiting for %s.", awaited);
    else if (wp_data_count(view, "to_come") > 0)
        say("Waiting for the host. Stages to come: %s.", shown(view, "to_come"));
    else if (wp_data_text(view, "victory.kind"))
        say("Waiting for the host to finish the battle, and so score it.");
    else
        say("Nothing is left to decide.");
}
