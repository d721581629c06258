#include "round_report.h"

#include <string.h>

#include "battle.h"
#include "cleanup.h"
#include "data.h"
#include "output.h"

static const struct {
    const char *kind, *verb;
} paces[] = {{"double", "moved on the double"},
             {"advance", "advanced"},
             {"step_back", "stepped back"},
             {"turn_about", "turned"}};

enum { PACES = COUNT_OF(paces), MOST_MOVES_AT_ONCE = 50 };

/* A line stays open while the events that follow may add to it. */
typedef struct {
    const wp_data *view;
    const char *line;
    const char *losses;        /* of the open attack or melee; NULL if there is none */
    const char *pair[2];       /* the ids of the open line's units */
    const char *movers[PACES]; /* with a line break between them */
    const char *destroyed;     /* the ids of those that it has told of, between spaces */
    const wp_data *last_move;
    size_t move_count;
} Story;

static const char *name_of(const Story *story, const char *id) {
    return text_at(item_with_id(wp_data_get(story->view, "units"), id), "name");
}

static const char *in_full(const Story *story, const char *id) {
    return text_of("%s (%s)", name_of(story, id), id);
}

/* For a unit that the open line has already named. */
static const char *in_short(const Story *story, const char *id) {
    if (!story->pair[0])
        return in_full(story, id);
    bool alike = strcmp(name_of(story, story->pair[0]), name_of(story, story->pair[1])) == 0;
    bool named = strcmp(id, story->pair[0]) == 0 || strcmp(id, story->pair[1]) == 0;
    return alike || !named ? in_full(story, id) : name_of(story, id);
}

static const char *listed(const char *lines) {
    Words names = split(lines, "\n");
    const char *list = "";
    for (size_t i = 0; i < names.count; i++)
        list = join(list, i + 1 < names.count ? ", " : " and ", names.items[i]);
    return list;
}

static void end_moves(Story *story) {
    if (story->move_count == 1)
        say("    %s", text_at(story->last_move, "text"));
    for (size_t i = 0; i < PACES; i++) {
        if (story->movers[i] && story->move_count > 1)
            say("    %s %s.", listed(story->movers[i]), paces[i].verb);
        story->movers[i] = NULL;
    }
    story->move_count = 0;
}

static void add(Story *story, const char *sentence) {
    story->line = join(story->line, " ", sentence);
}

static void end_losses(Story *story) {
    if (story->losses)
        add(story, story->losses[0] ? story->losses : "No company fell.");
    story->losses = NULL;
}

static void end_line(Story *story) {
    end_losses(story);
    if (story->line[0])
        say("    %s", story->line);
    story->line = "";
    story->pair[0] = NULL;
    end_moves(story);
}

/* ": +1 Hand, attacking a flank". Dice are the first unit's and Defence the second's, unless it
 * says. */
static const char *modifiers_of(const Story *story, const wp_data *event) {
    const char *all = "";
    for (size_t i = 0; i < wp_data_count(event, "modifiers"); i++) {
        const wp_data *modifier = item_at(event, "modifiers", i);
        const char *label = wp_data_text(modifier, "label"), *unit = text_at(modifier, "unit");
        bool usual = strcmp(unit, story->pair[text_is(modifier, "key", "defence")]) == 0;
        all = join(all, "; ",
                   text_of("%+.0f %s%s%s, %s", number_at(modifier, "change"),
                           titled(text_at(modifier, "key")), usual ? "" : " for ",
                           usual ? "" : in_short(story, unit),
                           label ? label : text_at(modifier, "name")));
    }
    return all[0] ? text_of(": %s", all) : "";
}

static void begin_pair(Story *story, const char *first, const char *verb, const char *second) {
    end_line(story);
    story->pair[0] = first;
    story->pair[1] = second;
    story->line = text_of("%s %s %s", in_full(story, first), verb, in_full(story, second));
}

static const char *face_of(const wp_data *event) {
    if (text_is(event, "face", "rear"))
        return " in the rear";
    return text_is(event, "face", "left") || text_is(event, "face", "right") ? " in the flank" : "";
}

static void tell_charge(Story *story, const wp_data *event) {
    begin_pair(story, text_at(event, "charger"), "charged", text_at(event, "target"));
    story->line = text_of("%s%s%s.", story->line, face_of(event), modifiers_of(story, event));
}

static void tell_attack(Story *story, const wp_data *event) {
    const char *verb = text_is(event, "with", "missile") ? "shot at" : "struck at";
    begin_pair(story, text_at(event, "attacker"), verb, text_at(event, "target"));
    story->line = text_of("%s%s.", story->line, modifiers_of(story, event));
}

static void tell_melee(Story *story, const wp_data *event) {
    begin_pair(story, text_at(event, "charger"), "fought", text_at(event, "target"));
    story->line = text_of("%s%s.", story->line, is_true(event, "unanswered") ? ", unanswered" : "");
    story->losses = "";
}

static void tell_losses(Story *story, const wp_data *event) {
    const char *name = in_short(story, text_at(event, "unit")), *sentence = "";
    double lost = number_at(event, "casualties") + number_at(event, "routed");
    double left = number_at(event, "companies");
    if (left == 0)
        story->destroyed = text_of("%s%s ", story->destroyed, text_at(event, "unit"));
    if (lost > 0 && left == 0)
        sentence = text_of("%s lost their last company.", name);
    else if (lost > 0)
        sentence = text_of("%s lost %s, with %.0f left.", name,
                           counted(lost, "company", "companies"), left);
    story->losses = join(story->losses ? story->losses : "", " ", sentence);
}

static void tell_test(Story *story, const wp_data *event) {
    bool passed = is_true(event, "passed");
    const char *id = text_at(event, "unit");
    if (text_is(event, "type", "rally_test")) {
        end_line(story);
        add(story, text_of("%s %s.", in_full(story, id), passed ? "rallied" : "failed to rally"));
    } else if (!passed) {
        add(story, text_of("%s failed the Presence test.", in_short(story, id)));
    }
}

static void tell_reaction(Story *story, const wp_data *event) {
    if (text_is(event, "reaction", "shoot"))
        add(story, text_of("%s shot at the chargers.", in_short(story, text_at(event, "unit"))));
}

static void tell_move(Story *story, const wp_data *event) {
    const char *id = text_at(event, "unit");
    if (text_is(event, "kind", "flight")) {
        end_losses(story);
        add(story,
            text_of("%s fled %.0f inches.", in_short(story, id), number_at(event, "distance")));
    }
    for (size_t i = 0; i < PACES; i++) {
        if (!text_is(event, "kind", paces[i].kind))
            continue;
        if (story->move_count % MOST_MOVES_AT_ONCE == 0)
            end_line(story);
        story->movers[i] = join(story->movers[i] ? story->movers[i] : "", "\n", in_full(story, id));
        story->last_move = event;
        story->move_count++;
    }
}

static void tell_more(Story *story, const wp_data *event) {
    end_losses(story);
    add(story, text_at(event, "text"));
}

static const struct {
    const char *type;
    void (*tell)(Story *story, const wp_data *event); /* NULL for what is left out */
} tellers[] = {
    {"charge", tell_charge},
    {"unanswered_attack", tell_attack},
    {"melee_turn", tell_melee},
    {"melee_losses", tell_losses},
    {"presence_test", tell_test},
    {"rally_test", tell_test},
    {"reaction", tell_reaction},
    {"unit_moved", tell_move},
    {"unit_lost", tell_more},
    {"caught", tell_more},
    {"attack", NULL},
    {"volley", NULL},
    {"casualty_test", NULL},
    {"rout_test", NULL},
    {"consolidation", NULL},
    {"melee_paused", NULL},
    {"passed", NULL},
};

/* Whether it was told or left out, and so needs no sentence of its own. */
static bool tell_briefly(Story *story, const wp_data *event) {
    /* The losses and the flight tell how a melee ends. */
    if (text_is(event, "type", "melee_ended"))
        return is_true(event, "fled") ||
               strstr(story->destroyed, text_of(" %s ", text_at(event, "charger"))) ||
               strstr(story->destroyed, text_of(" %s ", text_at(event, "target")));
    for (size_t i = 0; i < COUNT_OF(tellers); i++) {
        if (!text_is(event, "type", tellers[i].type))
            continue;
        if (tellers[i].tell)
            tellers[i].tell(story, event);
        return true;
    }
    return false;
}

static void tell_in_full(const Story *story, const wp_data *event, bool in_a_turn) {
    const char *text = text_at(event, "text");
    if (text_is(event, "type", "stage") || text_is(event, "type", "round"))
        heading("%s", text);
    else if (text_is(event, "type", "turn"))
        say("  %s:", side_name(story->view, side_at(event, "side")));
    else if (text_is(event, "type", "round_ended") || text_is(event, "type", "result"))
        say("  %s", text);
    else
        say("%s%s%s", in_a_turn ? "    " : "  ", text_is(event, "type", "warning") ? "Note: " : "",
            text);
}

size_t print_rounds(const wp_battle *battle, int32_t viewer, size_t first, bool every_die) {
    size_t mark = cleanup_mark(), i = first;
    Story story = {.view = view_of(battle, viewer), .line = "", .destroyed = " "};
    bool in_a_turn = number_at(story.view, "rounds.round") > 0;
    /* Those who roll real dice want to hear what each did. */
    every_die = every_die || text_is(story.view, "dice.kind", "physical");
    for (; text_is(wp_battle_event(battle, viewer, i), "stage", "rounds"); i++) {
        const wp_data *event = wp_battle_event(battle, viewer, i);
        in_a_turn =
            text_is(event, "type", "turn") || (in_a_turn && !text_is(event, "type", "stage"));
        if (!every_die && tell_briefly(&story, event))
            continue;
        end_line(&story);
        tell_in_full(&story, event, in_a_turn);
    }
    end_line(&story);
    clean_up_to(mark);
    return i;
}
