/* warprep answer and warprep orders: a side's decisions in a game by mail. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "battle.h"
#include "cleanup.h"
#include "commands.h"
#include "data.h"
#include "fail.h"
#include "files.h"
#include "mail.h"
#include "output.h"
#include "players.h"
#include "prompt.h"
#include "reply.h"

#define FORMS "pick assign place withhold pass dice text suggest file"

static const Option answer_options[] = {
    {"prompt", "N", "The prompt that is answered, so that no answer is used twice.", false},
    {"pick", "CHOICE", "A choice or, without positions, the item that goes next.", false},
    {"assign", "ITEM=CHOICE,...", "A choice for each item; \"all\" stands for every item.", false},
    {"place", "ITEM,X,Y[,FACING]", "Where an item's centre goes, in inches and degrees.", false},
    {"withhold", "ITEM", "Leave off an item that has no room.", false},
    {"pass", NULL, "Move nothing more.", false},
    {"dice", "4,3,...", "What real dice showed.", false},
    {"text", "PHRASE", "A phrase for fair dice.", false},
    {"suggest", NULL, "Take the suggestion.", false},
    {"file", "FILE", "One answer in JSON.", false},
    {"referee", NULL, "The referee answers for the side, and the record says so.", false},
    {"check", NULL, "Change nothing, but say whether the answer is legal, and if not why.", false},
    {0},
};

static const wp_data *open_prompt(const Move *move, int32_t side, uint64_t id) {
    const wp_data *prompt = wp_battle_prompt(move->battle, side);
    if (!prompt)
        fail("%s: side %d has no prompt open", move->path, (int)side);
    if (given(move->arguments, "prompt") && number_at(prompt, "id") != (double)id)
        fail("%s: prompt %d is not open: side %d's open prompt is %s", move->path, (int)id,
             (int)side, shown(prompt, "id"));
    return prompt;
}

static const char *fill(const wp_data *prompt, const char *form, const char *text,
                        wp_answer *answer) {
    if (strcmp(form, "pick") == 0)
        return reply_pick(prompt, text, answer);
    if (strcmp(form, "withhold") == 0)
        return reply_withhold(prompt, text, answer);
    bool passes = strcmp(form, "pass") == 0;
    if (!text_is(prompt, "shape", passes ? "place" : form))
        return text_of("the open prompt is answered with --%s", text_at(prompt, "shape"));
    if (strcmp(form, "assign") == 0) {
        /* Defaults are spelt out, so that an answer that changes nothing is still an answer. */
        for (size_t i = 0; i < wp_data_count(prompt, "items"); i++) {
            const wp_data *item = item_at(prompt, "items", i);
            if (wp_data_text(item, "default"))
                check(wp_answer_assign(answer, text_at(item, "id"), text_at(item, "default"),
                                       &problem),
                      NULL);
        }
    }
    return reply(prompt, passes ? "pass" : text, NULL, answer);
}

static const wp_answer *answer_from_option(const Move *move, const wp_data *prompt,
                                           const char *form) {
    if (strcmp(form, "suggest") == 0)
        return given(move->arguments, "player")
                   ? advice_for(move->battle, prompt, one_player(move->arguments)).answer
                   : suggestion_for(move->battle, prompt);
    wp_answer *answer = new_answer();
    check(wp_answer_begin(answer, prompt, &problem), NULL);
    const char *wrong = fill(prompt, form, option(move->arguments, form), answer);
    if (wrong)
        fail("--%s: %s", form, wrong);
    return answer;
}

static const wp_answer *answer_in_file(const char *path) {
    const wp_data *file = read_json_file(path);
    bool is_list = wp_data_type(file, NULL) == WP_DATA_LIST;
    /* If a second answer were refused, its error would tell what the first had led to. */
    if (is_list && wp_data_count(file, NULL) > 1)
        fail("%s: give one answer at a time; \"warprep orders\" takes a list of placements", path);
    if (is_list && wp_data_count(file, NULL) == 0)
        fail("%s: the list is empty", path);
    wp_answer *answer = new_answer();
    check(wp_answer_from_data(answer, is_list ? wp_data_at(file, 0) : file, &problem), path);
    return answer;
}

static void print_verdict(const Move *move, int32_t sender, const wp_answer *answer) {
    wp_data *verdict = NULL;
    check(wp_battle_explain(move->battle, sender, answer, &verdict, &problem), move->path);
    bool legal = is_true(free_data_later(verdict), "legal");
    if (given(move->arguments, "json"))
        print_data(verdict);
    else if (legal)
        say("It is legal.");
    else
        say("It is not legal: %s.", text_at(verdict, "message"));
    check_output();
    finish(legal ? EXIT_SUCCESS : EXIT_BAD_INPUT);
}

static void run_answer(const Arguments *arguments) {
    const char *form = one_option_of(arguments, FORMS), *path = option(arguments, "file");
    if (!form)
        misuse(arguments, "give an answer, with an option such as --pick, --suggest or --file");
    one_option_of(arguments, "file prompt");
    int32_t side = side_option(arguments);
    int32_t sender = given(arguments, "referee") ? WP_REFEREE : side;
    if (!given(arguments, "suggest"))
        refuse_options(arguments, "player", "needs --suggest");
    one_player(arguments);
    if (!given(arguments, "suggest") && !path)
        needed_option(arguments, "prompt");
    uint64_t id = number_option(arguments, "prompt", 0, INT32_MAX, 0);
    const wp_answer *answer = path ? answer_in_file(path) : NULL;
    Move move = begin_move(arguments, side);
    if (!answer)
        answer = answer_from_option(&move, open_prompt(&move, side, id), form);
    if (given(arguments, "check"))
        print_verdict(&move, sender, answer);
    check(wp_battle_answer(move.battle, sender, answer, &problem), path ? path : move.path);
    end_move(&move);
}

const Command answer_command = {
    .name = "answer",
    .summary = "Apply a side's answer",
    .usage = "RECORD --side 0|1 --prompt N --pick CHOICE\n"
             "RECORD --side 0|1 --suggest [--referee]\n"
             "RECORD --side 0|1 --file FILE",
    .about = "Gives an answer to a side's open prompt, saves the record, and prints what followed "
             "and the side's next prompt. An answer that is illegal, repeated or for the other "
             "side changes nothing.",
    .examples = "answer game.json --side 0 --prompt 3 --place T2,30,20.5,45\n"
                "answer game.json --side 1 --prompt 2 --assign all=centre,B7=left\n"
                "answer game.json --side 1 --suggest --referee",
    .least_operands = 1,
    .most_operands = 1,
    .options = {side_options, answer_options, player_options},
    .run = run_answer,
};

static const Option orders_options[] = {
    {"file", "FILE", "A list of placements in JSON.", false},
    {"cancel", NULL, "First drop the orders that the side has left.", false},
    {0},
};

/* One order, or a list of them. */
static void order_from_file(const Move *move, const wp_data *file, const char *path) {
    bool is_list = wp_data_type(file, NULL) == WP_DATA_LIST;
    size_t count = is_list ? wp_data_count(file, NULL) : 1;
    if (count == 0)
        fail("%s: the list is empty", path);
    wp_answer *answer = new_answer();
    for (size_t i = 0; i < count; i++) {
        const char *source = is_list ? text_of("%s: [%d]", path, (int)i) : path;
        check(wp_answer_from_data(answer, is_list ? wp_data_at(file, i) : file, &problem), source);
        check(wp_battle_order(move->battle, move->viewer, answer, &problem), source);
    }
}

/* In the library's case: "A3", "charge:A3:B2", "end_charges". */
static const char *in_our_case(const char *text) {
    char *order = text_of("%s", text);
    size_t verb = strchr(order, ':') || starts_word("end_", order) ? strcspn(order, ":") : 0;
    for (size_t i = 0; order[i]; i++) {
        if (i < verb)
            order[i] = (char)(order[i] == '-' ? '_' : tolower((unsigned char)order[i]));
        else if (i == 0 || order[i - 1] == ':')
            order[i] = (char)toupper((unsigned char)order[i]);
    }
    return order;
}

/* No prompt is open to say what an order's words mean, so it is told by how many there are. */
static const char *fill_order(const char *text, wp_answer *answer) {
    if (same_word(text, "pass") || same_word(text, "end_moves"))
        return wp_answer_pass(answer, &problem) == WP_OK ? NULL : problem.message;
    const char *order = in_our_case(text);
    size_t count = split(order, ", \t").count;
    if (count == 1)
        return reply_pick(NULL, order, answer);
    return count == 4 ? reply_place(NULL, order, NULL, answer)
                      : "an order is ITEM,X,Y,FACING or, without positions, ITEM; in the rounds, "
                        "also charge:UNIT:UNIT, end_charges, end_moves, shoot:UNIT:UNIT or "
                        "end_shooting";
}

static void run_orders(const Arguments *arguments) {
    int32_t side = side_option(arguments);
    const Words *operands = &arguments->operands;
    const char *path = option(arguments, "file");
    if (operands->count == 1 && !path && !given(arguments, "cancel"))
        misuse(arguments, "give some orders, or --file, or --cancel");
    const wp_data *file = path ? read_json_file(path) : NULL;
    Move move = begin_move(arguments, side);
    if (given(arguments, "cancel"))
        check(wp_battle_cancel_orders(move.battle, side, &problem), move.path);
    if (file)
        order_from_file(&move, file, path);
    for (size_t i = 1; i < operands->count; i++) {
        wp_answer *answer = new_answer();
        const char *wrong = fill_order(operands->items[i], answer);
        if (wrong)
            fail("%s: %s", operands->items[i], wrong);
        check(wp_battle_order(move.battle, side, answer, &problem), operands->items[i]);
    }
    end_move(&move);
}

const Command orders_command = {
    .name = "orders",
    .summary = "Queue a side's placements, or a whole turn of the rounds",
    .usage = "RECORD --side 0|1 ITEM,X,Y,FACING...\n"
             "RECORD --side 0|1 --file FILE\n"
             "RECORD --side 0|1 --cancel",
    .about = "Adds placements to a side's secret orders, so that one letter can place a whole "
             "army. An order that is illegal when its turn comes is dropped, and its side is told "
             "why. Without positions, an order is just the item.\n"
             "In the rounds, give the charges, end_charges, the moves, end_moves, the shots and "
             "end_shooting. They wait through the enemy's reactions.",
    .examples = "orders game.json --side 0 A2,30,10,0 A3,36,10,0 A8,8,9,0\n"
                "orders game.json charge:A3:B2 end_charges A2,30,18,0 end_moves \\\n"
                "--side 0 shoot:A6:B5 end_shooting",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .options = {side_options, orders_options},
    .run = run_orders,
};
