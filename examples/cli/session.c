#include "session.h"

#include <string.h>

#include "battle.h"
#include "catalogue.h"
#include "chart.h"
#include "cleanup.h"
#include "data.h"
#include "fail.h"
#include "files.h"
#include "output.h"
#include "players.h"
#include "prompt.h"
#include "reply.h"
#include "report.h"
#include "secret_screen.h"
#include "sketch.h"
#include "table.h"

enum { LONGEST_LINE = 64 * 1024 };

typedef enum { ASK_AGAIN, MOVED, QUIT, INPUT_ENDED } Outcome;

/* One prompt, while it is being answered. */
typedef struct {
    Game *game;
    const wp_data *prompt;
    int32_t side;
    int32_t viewer;   /* whose knowledge may be on the screen */
    wp_answer *draft; /* what Enter gives */
} Question;

static void save_game(const Game *game) {
    if (game->record) {
        stage_record(game->battle, game->lock, game->record);
        commit_file(game->lock, game->record);
    }
    if (game->map)
        save_map(view_of(game->battle, WP_SPECTATOR), game->map);
}

static bool at_terminal(void) {
    return platform_columns(stdin) > 0 && platform_columns(output()) > 0;
}

/* The next line without spaces at its ends, or NULL at the end of the input. */
static const char *read_line(void) {
    if (fflush(output()) != 0)
        fail("cannot write the question");
    char *line = allocate(LONGEST_LINE + 1, 1);
    size_t length = 0;
    int byte = 0;
    while ((byte = getchar()) != EOF && byte != '\n') {
        if (length == LONGEST_LINE)
            fail("standard input: a line is longer than %d bytes", LONGEST_LINE);
        line[length++] = (char)(byte ? byte : '?');
    }
    if (byte == EOF || !at_terminal())
        put("\n");
    if (byte == EOF && length == 0)
        return NULL;
    Words trimmed = split(line, "");
    return trimmed.count > 0 ? trimmed.items[0] : "";
}

static Outcome refuse(const char *reason) {
    say("  Refused: %s%s", reason, reason[strlen(reason) - 1] == '?' ? "" : ".");
    return ASK_AGAIN;
}

/* Running out of scripted dice or of memory is nothing that a player can put right. */
static Outcome outcome_of(wp_status status) {
    if (status == WP_ERROR_DICE || status == WP_ERROR_MEMORY)
        check(status, NULL);
    return status == WP_OK ? MOVED : refuse(problem.message);
}

/* --- What can be typed in place of an answer --- */

static Outcome show_help(const Question *question);

static Outcome show_map(const Question *question) {
    print_sketch(view_of(question->game->battle, question->viewer));
    return ASK_AGAIN;
}

static Outcome show_position(const Question *question) {
    print_position(view_of(question->game->battle, question->viewer));
    print_prompt(question->prompt, answer_data(question->draft));
    return ASK_AGAIN;
}

static Outcome show_why(const Question *question) {
    if (text_is(question->prompt, "shape", "dice") || text_is(question->prompt, "shape", "text"))
        return refuse("this is left to chance");
    say("  %s", advice_for(question->game->battle, question->prompt, NULL).why);
    return ASK_AGAIN;
}

/* For each charge on offer. */
static Outcome show_odds(const Question *question) {
    if (!text_is(question->prompt, "question", "charge"))
        return refuse("there are odds only when you are asked for a charge");
    Table *table = table_new("lrrr");
    cells(table, "Fought to its end|You win|You lose|They flee");
    for (size_t i = 0; i < wp_data_count(question->prompt, "choices"); i++) {
        const wp_data *choice = item_at(question->prompt, "choices", i);
        wp_data *odds = NULL;
        if (is_true(choice, "pass") ||
            wp_battle_odds(question->game->battle, text_at(choice, "unit"),
                           text_at(choice, "target"), NULL, &odds, NULL) != WP_OK)
            continue;
        cell(table, "%s", text_at(choice, "id"));
        cell(table, "%s", percent(number_at(free_data_later(odds), "win[0]")));
        cell(table, "%s", percent(number_at(odds, "win[1]")));
        cell(table, "%s", percent(number_at(odds, "fled")));
    }
    table_print(table);
    return ASK_AGAIN;
}

/* In a secret step both sides may have something to take back. The one at the keyboard is first. */
static Outcome undo(const Question *question) {
    wp_battle *battle = question->game->battle;
    if (wp_battle_undo(battle, question->side, &problem) == WP_OK ||
        wp_battle_undo(battle, 1 - question->side, &problem) == WP_OK)
        return MOVED;
    return refuse("neither side has an answer to take back since the last roll or reveal; if you "
                  "both agree, type \"undo force\"");
}

/* Before the first answer, the last move is the host's own, and to take it back would leave nothing
 * to ask. Only a record keeps the moves, so the undo is tried on one. */
static bool undo_leaves_a_prompt(const wp_battle *battle) {
    char *record = NULL;
    wp_battle *trial = NULL;
    check(wp_battle_save(battle, &record, &problem), NULL);
    free_text_later(record);
    if (wp_battle_load(record, strlen(record), NULL, &trial, NULL) != WP_OK)
        return true; /* a build without JSON */
    return wp_battle_force_undo(free_battle_later(trial), 1, WP_UNDO_SAME_DICE, NULL) != WP_OK ||
           wp_battle_prompt(trial, WP_REFEREE);
}

static Outcome force_undo(const Question *question) {
    if (!undo_leaves_a_prompt(question->game->battle))
        return refuse("there is no answer left to take back");
    return outcome_of(wp_battle_force_undo(question->game->battle, 1, WP_UNDO_SAME_DICE, &problem));
}

static Outcome undo_dice(const Question *question) {
    return outcome_of(
        wp_battle_force_undo(question->game->battle, 1, WP_UNDO_CORRECT_DICE, &problem));
}

static Outcome delegate_stage(const Question *question) {
    int32_t stage = stage_called(text_at(question->prompt, "stage"));
    return outcome_of(wp_battle_delegate(question->game->battle, question->side, stage, &problem));
}

static Outcome delegate_all(const Question *question) {
    return outcome_of(
        wp_battle_delegate(question->game->battle, question->side, WP_STAGE_ALL, &problem));
}

static Outcome play_out(const Question *question) {
    return outcome_of(play_automatically(question->game->battle));
}

static Outcome concede(const Question *question) {
    return outcome_of(wp_battle_concede(question->game->battle, question->side, &problem));
}

static Outcome quit(const Question *question) {
    (void)question;
    return QUIT;
}

static const struct {
    const char *words, *help;
    Outcome (*run)(const Question *question);
} actions[] = {
    {"help", "show this list", show_help},
    {"map", "sketch the table", show_map},
    {"show", "list the terrain and the units, and ask again", show_position},
    {"why", "give the reason for the suggestion", show_why},
    {"odds", "give the odds of each charge on offer", show_odds},
    {"undo", "take back the last answer, unless a roll or a reveal followed it", undo},
    {"undo force", "take it back whatever followed; the same dice are used again", force_undo},
    {"undo dice", "enter the last handful of real dice again", undo_dice},
    {"auto", "take the suggestions for your side in the rest of this stage", delegate_stage},
    {"auto all", "take them for your side in the rest of the battle", delegate_all},
    {"finish", "take them for both sides, to the end", play_out},
    {"concede", "give up the battle", concede},
    {"quit", "stop; with --record, \"warprep play --resume\" goes on from here", quit},
};

static Outcome show_help(const Question *question) {
    Table *table = table_new("ll");
    cell(table, "%s", reply_form(question->prompt));
    cells(table, "answer; spaces will do for commas, and the start of a word for all of it");
    cells(table, "Enter|take what is offered");
    if (is_true(question->prompt, "may_pass"))
        cells(table, "pass|move nothing more");
    if (text_is(question->prompt, "shape", "pick") && has_number(question->prompt, "round"))
        cells(table, "A3 B2|a unit and its target|pass|end this phase");
    if (has_number(question->prompt, "items[0].y"))
        cells(table, "ITEM ahead INCHES|move it straight ahead|ITEM face FACING|turn it");
    if (text_is(question->prompt, "shape", "place") && !has_number(question->prompt, "round"))
        cells(table, "withhold ITEM|leave it off the table, if there is no room for it");
    if (text_is(question->prompt, "shape", "assign"))
        cells(table, "A1,A2=CHOICE|give several items one choice|all=CHOICE|give it to every item");
    for (size_t i = 0; i < COUNT_OF(actions); i++) {
        cell(table, "%s", actions[i].words);
        cell(table, "%s", actions[i].help);
    }
    table_print(table);
    return ASK_AGAIN;
}

/* --- Answering --- */

static Outcome give(const Question *question, const wp_answer *answer) {
    wp_battle *battle = question->game->battle;
    if (wp_battle_check(battle, question->side, answer, &problem) != WP_OK)
        return refuse(problem.message);
    return outcome_of(wp_battle_answer(battle, question->side, answer, &problem));
}

/* A list of values is changed a line at a time, and given with Enter. */
static Outcome revise(Question *question, const char *line) {
    wp_answer *revised = new_answer();
    check(wp_answer_from_data(revised, answer_data(question->draft), &problem), NULL);
    const char *wrong = reply_assign(question->prompt, line, revised);
    if (wrong)
        return refuse(wrong);
    question->draft = revised;
    print_prompt(question->prompt, answer_data(revised));
    if (wp_battle_check(question->game->battle, question->side, revised, &problem) != WP_OK)
        say("  Not legal yet: %s", problem.message);
    return ASK_AGAIN;
}

static Outcome take_line(Question *question, const char *line) {
    if (!line[0])
        return give(question, question->draft);
    for (size_t i = 0; i < COUNT_OF(actions); i++) {
        if (same_word(strcmp(line, "?") == 0 ? "help" : line, actions[i].words))
            return actions[i].run(question);
    }
    if (text_is(question->prompt, "shape", "assign"))
        return revise(question, line);
    wp_answer *answer = new_answer();
    check(wp_answer_begin(answer, question->prompt, &problem), NULL);
    const char *implied = wp_data_text(answer_data(question->draft), "item");
    const char *wrong = reply(question->prompt, line, implied, answer);
    return wrong ? refuse(wrong) : give(question, answer);
}

/* Dice and phrases are not shown beforehand, or a player could choose whether to take them. */
static const char *offer(const Question *question) {
    if (text_is(question->prompt, "shape", "dice"))
        return "Enter rolls for you";
    if (text_is(question->prompt, "shape", "text"))
        return "Enter makes one up";
    if (text_is(question->prompt, "shape", "assign"))
        return "Enter accepts these";
    return text_of("Enter for %s", answer_words(question->prompt, answer_data(question->draft)));
}

static Outcome converse(Question *question) {
    const wp_data *view = view_of(question->game->battle, question->viewer);
    if ((is_true(question->prompt, "positions") || has_number(question->prompt, "round")) &&
        at_terminal()) {
        gap();
        print_sketch(view);
    }
    print_prompt(question->prompt, answer_data(question->draft));
    Outcome outcome = ASK_AGAIN;
    while (outcome == ASK_AGAIN) {
        put("%s: %s, or %s > ", side_name(view, question->side), reply_form(question->prompt),
            offer(question));
        const char *line = read_line();
        outcome = line ? take_line(question, line) : INPUT_ENDED;
    }
    return outcome;
}

/* Whether --players gave it the whole battle, so that nobody need look away. */
static bool is_computer(const Game *game, int32_t side) {
    return wp_data_type(wp_data_at(game->players, (size_t)side), NULL) == WP_DATA_OBJECT;
}

/* `briefed` is how many of its events the side had at its last secret step. */
static Outcome converse_in_secret(Question *question, size_t *briefed) {
    const wp_battle *battle = question->game->battle;
    int32_t side = question->viewer = question->side;
    bool hides = at_terminal() && !is_computer(question->game, 1 - side);
    if (hides) {
        const wp_data *view = view_of(battle, WP_SPECTATOR);
        heading("A secret step for %s", side_name(view, side));
        put("%s, look away. Press Enter when they have. ", side_name(view, 1 - side));
        if (!read_line())
            return INPUT_ENDED;
        open_secret_screen();
    }
    print_private_events(battle, side, *briefed, NULL);
    size_t before = wp_battle_event_count(battle, side);
    Outcome outcome = converse(question);
    if (print_private_events(battle, side, before, "warning") && hides) {
        put("Press Enter to hide this > ");
        read_line();
    }
    *briefed = before;
    return outcome;
}

static Outcome ask(Game *game, const wp_data *prompt, size_t briefed[2]) {
    Question question = {game, prompt, side_at(prompt, "side"), WP_SPECTATOR,
                         suggestion_for(game->battle, prompt)};
    size_t *own = &briefed[question.side];
    if (is_true(prompt, "secret"))
        return converse_in_secret(&question, own);
    /* What a side sees of the enemy is no secret from the enemy. */
    if (print_private_events(game->battle, question.side, *own, "unit_seen"))
        *own = wp_battle_event_count(game->battle, question.side);
    return converse(&question);
}

void run_session(Game *game) {
    say("Enter takes the suggestion. Type \"help\" for what else you can do.");
    Outcome outcome = MOVED;
    size_t briefed[2] = {0};
    for (size_t told = 0; outcome == MOVED;) {
        size_t mark = cleanup_mark();
        if (game->reaction && text_is(wp_battle_prompt(game->battle, 1), "question", "reaction")) {
            pick_for(game->battle, 1, game->reaction);
            game->reaction = NULL;
        }
        save_game(game);
        told = print_events(game->battle, WP_SPECTATOR, told, game->every_die);
        const wp_data *prompt = wp_battle_prompt(game->battle, WP_REFEREE);
        outcome = prompt ? ask(game, prompt, briefed) : QUIT;
        clean_up_to(mark);
    }
    if (outcome != INPUT_ENDED)
        return;
    if (game->record)
        fail("the input ended before the battle did; to go on: warprep play %s --resume",
             typed_path(game->record));
    fail("the input ended before the battle did; \"warprep play\" has --auto to play without "
         "asking, "
         "and --record to keep a game for later");
}
