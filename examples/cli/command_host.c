/* warprep host: what the host of a game by mail tells its battle. */
#include <string.h>

#include "battle.h"
#include "cleanup.h"
#include "commands.h"
#include "data.h"
#include "fail.h"
#include "files.h"
#include "mail.h"

static const Option host_options[] = {
    {"retreat-blocked", NULL, "For charge: the target cannot flee.", false},
    {"initiative", "0|1", "For fight: the side that has it, in place of the rules.", false},
    {"one-turn", NULL, "For modify: only until the end of the unit's next turn.", false},
    {"join", NULL, "For charge: the target may be fighting already.", false},
    {"face", "FACE", "For charge: the target's front, left, right or rear.", false},
    {"companies", "N", "For losses: how many are lost. For attack: the most that throw.", false},
    {"soldiers", "N", "For losses: how many are lost.", false},
    {"side", "0|1", "For roll, ask, reveal, tell and set: whose it is.", false},
    {"unit", "UNIT", "For roll and set: whose it is.", false},
    {"for", "TEXT", "For roll: what it is for.", false},
    {"name", "NAME", "For roll: its name in the event, for programs.", false},
    {"secret", NULL, "For ask, tell and set: only that side may know.", false},
    {"scores", "N,N", "For finish: in place of the scenario's victory.", false},
    {"winner", "SIDE|nobody", "For finish: whatever the scores.", false},
    {0},
};

enum { BEFORE_WORDS = 2 }; /* the record, and the call's name */

/* A call's nth word, or `otherwise` if it was left out. */
static const char *word(const Move *move, size_t n, const char *otherwise) {
    const Words *operands = &move->arguments->operands;
    return BEFORE_WORDS + n < operands->count ? operands->items[BEFORE_WORDS + n] : otherwise;
}

static double number(const Move *move, size_t n) {
    double value = 0;
    if (!parse_number(word(move, n, "0"), &value))
        misuse(move->arguments, "\"%s\" is not a number", word(move, n, ""));
    return value;
}

static int32_t whole(const Move *move, size_t n) {
    int32_t value = 0;
    if (!parse_integer(word(move, n, "0"), &value))
        misuse(move->arguments, "\"%s\" is not a whole number", word(move, n, ""));
    return value;
}

static int32_t side(const Move *move, size_t n) {
    return parse_side(move->arguments, "SIDE", word(move, n, ""));
}

static wp_status start(const Move *move) {
    return wp_battle_start(move->battle, parse_stages(move->arguments, word(move, 0, "all")),
                           &problem);
}

static wp_status advantage(const Move *move) {
    int32_t leader = same_word(word(move, 0, ""), "nobody") ? WP_NOBODY : side(move, 0);
    return wp_battle_set_advantage(move->battle, leader, number(move, 2), whole(move, 1), &problem);
}

static wp_status field(const Move *move) {
    File file = read_file(word(move, 0, ""), "input_bytes");
    wp_field *read = NULL;
    check(wp_field_read(file.bytes, file.size, &read, &problem), file.name);
    return wp_battle_set_field(move->battle, free_field_later(read), &problem);
}

static wp_status place(const Move *move) {
    return wp_battle_place(move->battle, word(move, 0, ""), number(move, 1), number(move, 2),
                           whole(move, 3), &problem);
}

static wp_status area(const Move *move) {
    return wp_battle_place_in_area(move->battle, word(move, 0, ""), side(move, 1),
                                   word(move, 2, ""), &problem);
}

static wp_status turn(const Move *move) {
    return wp_battle_begin_turn(move->battle, side(move, 0), &problem);
}

/* A step, with whichever of the options that are named after its keys were given. */
static wp_data *new_step(const Move *move, const char *verb) {
    static const char *const texts[] = {"face", "unit", "for", "name"};
    static const char *const counts[] = {"companies", "soldiers"};
    static const char *const flags[] = {"retreat-blocked", "join", "secret"};
    const Arguments *arguments = move->arguments;
    wp_data *step = new_data(WP_DATA_OBJECT);
    set_text(step, "do", verb);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        if (given(arguments, texts[i]))
            check(wp_data_set_text(step, texts[i], option(arguments, texts[i]), &problem),
                  text_of("--%s", texts[i]));
    }
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        if (given(arguments, counts[i]))
            set_number(step, counts[i],
                       (double)number_option(arguments, counts[i], 0, INT32_MAX, 0));
    }
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        if (given(arguments, flags[i]))
            check(wp_data_set_flag(step, replaced(flags[i], "-", "_"), 1, &problem), NULL);
    }
    if (given(arguments, "side"))
        set_number(step, "side", side_option(arguments));
    return step;
}

/* The same, with the call's first words as texts, under some keys between spaces. */
static wp_data *step_with(const Move *move, const char *verb, const char *keys) {
    wp_data *step = new_step(move, verb);
    Words names = split(keys, " ");
    for (size_t i = 0; i < names.count; i++)
        set_text(step, names.items[i], word(move, i, ""));
    return step;
}

static wp_status take(const Move *move, const wp_data *step) {
    return wp_battle_step(move->battle, step, &problem);
}

static wp_status charge(const Move *move) {
    return take(move, step_with(move, "charge", "charger target"));
}

static wp_status fight(const Move *move) {
    const char *holder = option(move->arguments, "initiative");
    int32_t initiative = holder ? parse_side(move->arguments, "--initiative", holder) : WP_NOBODY;
    return wp_battle_fight(move->battle, word(move, 0, ""), whole(move, 1), initiative, &problem);
}

static wp_status disengage(const Move *move) {
    return wp_battle_disengage(move->battle, word(move, 0, ""), &problem);
}

static wp_status modify(const Move *move) {
    int32_t duration = given(move->arguments, "one-turn") ? WP_FOR_TURN : WP_FOR_MELEE;
    return wp_battle_modify(move->battle, word(move, 0, ""), word(move, 1, ""), whole(move, 2),
                            duration, &problem);
}

static wp_status attack(const Move *move) {
    return take(move, step_with(move, "attack", "attacker target with"));
}

static wp_status losses(const Move *move) {
    if (!given(move->arguments, "companies") && !given(move->arguments, "soldiers"))
        misuse(move->arguments, "losses needs --companies or --soldiers");
    return take(move, step_with(move, "losses", "unit"));
}

static bool has_id(const wp_data *list, const char *id) {
    for (size_t i = 0; i < wp_data_count(list, NULL); i++) {
        if (same_word(id, text_at(wp_data_at(list, i), "id")))
            return true;
    }
    return false;
}

static wp_status remove_thing(const Move *move) {
    const wp_data *view = view_of(move->battle, WP_SPECTATOR);
    const char *id = word(move, 0, "");
    const char *key = has_id(wp_data_get(view, "pieces"), id)    ? "piece"
                      : has_id(wp_data_get(view, "markers"), id) ? "marker"
                                                                 : "unit";
    return take(move, step_with(move, "remove", key));
}

static wp_status roll(const Move *move) {
    needed_option(move->arguments, "side");
    return take(move, step_with(move, "roll", "notation"));
}

/* A pick, whose default is its first choice. */
static wp_status ask(const Move *move) {
    needed_option(move->arguments, "side");
    wp_data *step = step_with(move, "ask", "name prompt.text");
    Words choices = split(word(move, 2, ""), ",");
    if (choices.count == 0)
        misuse(move->arguments, "ask needs some choices, such as hold,push");
    set_text(step, "prompt.shape", "pick");
    for (size_t i = 0; i < choices.count; i++)
        set_text(step, "prompt.choices[]", choices.items[i]);
    set_text(step, "default.choice", choices.items[0]);
    return take(move, step);
}

static wp_status reveal(const Move *move) {
    return take(move, step_with(move, "reveal", "name"));
}

static wp_status tell(const Move *move) {
    return take(move, step_with(move, "tell", "name text"));
}

static wp_status set(const Move *move) {
    const char *json = word(move, 1, "");
    wp_data *step = step_with(move, "set", "name"), *value = NULL;
    if (wp_data_read_json(json, strlen(json), &value, &problem) != WP_OK)
        fail("the value is JSON, in which a text has quotes, as in '\"red\"': %s", problem.message);
    set_data(step, "value", free_data_later(value));
    return take(move, step);
}

static wp_status add_piece(const Move *move) {
    static const char *const keys[] = {"x", "y", "facing", "width", "depth"};
    wp_data *step = step_with(move, "add_piece", "kind");
    for (size_t i = 0; i < COUNT_OF(keys) && word(move, i + 1, NULL); i++)
        set_number(step, keys[i], number(move, i + 1));
    return take(move, step);
}

static wp_status add_marker(const Move *move) {
    wp_data *step = new_step(move, "add_marker");
    set_number(step, "x", number(move, 0));
    set_number(step, "y", number(move, 1));
    return take(move, step);
}

static wp_status score(const Move *move) {
    wp_data *step = new_step(move, "score");
    set_number(step, "side", side(move, 0));
    set_number(step, "points", whole(move, 1));
    return take(move, step);
}

static wp_status finish_battle(const Move *move) {
    const Arguments *arguments = move->arguments;
    wp_data *step = new_step(move, "finish");
    Words scores = listed_option(arguments, "scores");
    for (size_t i = 0; given(arguments, "scores") && i < 2; i++) {
        int32_t points = 0;
        if (scores.count != 2 || !parse_integer(scores.items[i], &points))
            misuse(arguments, "--scores takes a whole number for each side, such as --scores 3,1");
        set_number(step, "scores[]", points);
    }
    const char *winner = option(arguments, "winner");
    if (winner && same_word(winner, "nobody"))
        set_text(step, "winner", NULL);
    else if (winner)
        set_number(step, "winner", parse_side(arguments, "--winner", winner));
    return take(move, step);
}

static wp_status step_in_file(const Move *move) {
    check(take(move, read_json_file(word(move, 0, ""))), word(move, 0, ""));
    return WP_OK;
}

/* Each call's name, its words, the options that belong to it, and what runs it. */
#define HOST_CALLS(CALL)                                                                           \
    CALL("start", "[STAGE,...]", "", start)                                                        \
    CALL("advantage", "SIDE|nobody [GRADE] [MARGIN]", "", advantage)                               \
    CALL("field", "FILE", "", field)                                                               \
    CALL("place", "UNIT X Y FACING", "", place)                                                    \
    CALL("area", "UNIT SIDE AREA", "", area)                                                       \
    CALL("turn", "SIDE", "", turn)                                                                 \
    CALL("charge", "CHARGER TARGET", "retreat-blocked join face", charge)                          \
    CALL("fight", "UNIT [TURNS]", "initiative", fight)                                             \
    CALL("disengage", "UNIT", "", disengage)                                                       \
    CALL("modify", "UNIT KEY CHANGE", "one-turn", modify)                                          \
    CALL("attack", "UNIT TARGET hand|missile", "companies", attack)                                \
    CALL("losses", "UNIT", "companies soldiers", losses)                                           \
    CALL("remove", "UNIT|PIECE|MARKER", "", remove_thing)                                          \
    CALL("roll", "NOTATION", "side unit for name", roll)                                           \
    CALL("ask", "NAME TEXT CHOICE,...", "side secret", ask)                                        \
    CALL("reveal", "NAME", "side", reveal)                                                         \
    CALL("tell", "NAME TEXT", "side secret", tell)                                                 \
    CALL("set", "NAME JSON", "side unit secret", set)                                              \
    CALL("add-piece", "KIND X Y [FACING] [WIDTH] [DEPTH]", "", add_piece)                          \
    CALL("add-marker", "X Y", "", add_marker)                                                      \
    CALL("score", "SIDE POINTS", "", score)                                                        \
    CALL("finish", "", "scores winner", finish_battle)                                             \
    CALL("step", "FILE", "", step_in_file)

#define AS_NAME(name, words, options, run) name " "
#define AS_USAGE(name, words, options, run) "RECORD " name " " words "\n"
#define AS_ROW(name, words, options, run) {name, words, " " options " ", run},

typedef struct {
    const char *name, *words, *options;
    wp_status (*run)(const Move *move);
} Call;

static const Call calls[] = {HOST_CALLS(AS_ROW)};

static bool takes(const Call *call, const Option *known) {
    return strstr(call->options, text_of(" %s ", known->name)) != NULL;
}

static void check_words(const Arguments *arguments, const Call *call) {
    Words wanted = split(call->words, " ");
    size_t count = arguments->operands.count - BEFORE_WORDS;
    if (count > wanted.count || (count < wanted.count && wanted.items[count][0] != '['))
        misuse(arguments, "the form is: warprep host RECORD %s",
               join(call->name, " ", call->words));
    for (const Option *known = host_options; known->name; known++) {
        if (!given(arguments, known->name) || takes(call, known))
            continue;
        const char *takers = "";
        for (size_t i = 0; i < COUNT_OF(calls); i++)
            takers = join(takers, ", ", takes(&calls[i], known) ? calls[i].name : "");
        misuse(arguments, "--%s is for %s", known->name, takers);
    }
}

static void run_host(const Arguments *arguments) {
    const Call *call = &calls[choose_word(arguments, "the call", arguments->operands.items[1],
                                          HOST_CALLS(AS_NAME))];
    check_words(arguments, call);
    Move move = begin_move(arguments, WP_SPECTATOR);
    check(call->run(&move), move.path);
    end_move(&move);
}

const Command host_command = {
    .name = "host",
    .summary = "Tell the battle of a move, a fight, a loss or a result",
    .usage = HOST_CALLS(AS_USAGE),
    .about = "The host moves the units between melees, and says when things happen. Each call is "
             "recorded like an answer, and what is printed is public.\n"
             "start begins stages that were left. advantage replaces the scouting, and field the "
             "terrain, from a file in the form of a scenario's field. place and area deploy or "
             "move a unit. turn announces a side's turn, so that its trailing "
             "forces test. charge begins a melee, fight plays some turns of it or all, and "
             "disengage ends it. modify changes a unit's hand, command, missile, defence or test. "
             "attack is one that is not answered.\n"
             "The rest are for rules of your own. losses and remove take casualties, roll uses the "
             "battle's dice, ask offers a side some choices, reveal shows a secret answer, tell "
             "adds an event, and set keeps a value. score adds points, and finish ends the battle "
             "with a result. step takes any step of a record, in JSON.\n"
             "A UNIT is its id, such as B3, or its name if no other unit has that.",
    .examples = "host game.json place A4 30 22 0\n"
                "host game.json charge A4 \"Bog Trolls\"\n"
                "host game.json modify A4 hand +1 --one-turn\n"
                "host game.json fight A4 2\n"
                "host game.json roll d3 --side 0 --for \"a fireball\"\n"
                "host game.json losses B6 --companies 2\n"
                "host game.json finish",
    .least_operands = 2,
    .most_operands = ANY_NUMBER,
    .options = {host_options},
    .run = run_host,
};
