#include "mail.h"

#include "battle.h"
#include "data.h"
#include "files.h"
#include "house.h"
#include "output.h"
#include "players.h"
#include "prompt.h"
#include "reply.h"
#include "report.h"

const Option side_options[] = {
    {"side", "0|1", "Whose move it is. What is printed is for that side's eyes.", false},
    {0},
};

int32_t side_option(const Arguments *arguments) {
    return parse_side(arguments, "--side", needed_option(arguments, "side"));
}

Move begin_move(const Arguments *arguments, int32_t viewer) {
    Move move = {.arguments = arguments, .path = arguments->operands.items[0], .viewer = viewer};
    move.lock = lock_file(move.path);
    move.battle = load_record(move.path);
    move.told = wp_battle_event_count(move.battle, viewer);
    return move;
}

void end_move(const Move *move) {
    stage_record(move->battle, move->lock, move->path);
    print_letter(move, false);
    offer_undo(move);
    commit_file(move->lock, move->path);
}

int32_t last_prompt_answered(const wp_battle *battle, int32_t side) {
    const wp_data *steps = wp_data_get(record_data(battle), "steps");
    size_t undone = 0;
    for (size_t i = wp_data_count(steps, NULL); i-- > 0;) {
        const wp_data *step = wp_data_at(steps, i);
        if (text_is(step, "do", "undo"))
            undone++;
        else if (text_is(step, "do", "answer") && undone > 0)
            undone--;
        else if (text_is(step, "do", "answer"))
            return side_at(step, "answer.side") == side ? (int32_t)number_at(step, "answer.prompt")
                                                        : 0;
    }
    return 0;
}

void offer_undo(const Move *move) {
    if (given(move->arguments, "json") || (move->viewer != 0 && move->viewer != 1))
        return;
    int32_t prompt = last_prompt_answered(move->battle, move->viewer);
    if (prompt > 0 && wp_battle_undo(move->battle, move->viewer, NULL) == WP_OK)
        put("To take back your last answer:  warprep undo %s --side %d --prompt %d\n",
            typed_path(move->path), (int)move->viewer, (int)prompt);
}

static void print_letter_as_json(const Move *move) {
    wp_data *letter = new_data(WP_DATA_OBJECT);
    size_t count = wp_battle_event_count(move->battle, move->viewer);
    set_data(letter, "view", view_of(move->battle, move->viewer));
    set_data(letter, "events", new_data(WP_DATA_LIST));
    for (size_t i = move->told; i < count; i++)
        set_data(letter, "events[]", wp_battle_event(move->battle, move->viewer, i));
    set_number(letter, "event_count", (double)count);
    print_data(letter);
}

static void print_open_prompt(const Move *move, const wp_data *prompt) {
    const char *shape = text_at(prompt, "shape");
    bool decision = !text_is(prompt, "shape", "dice") && !text_is(prompt, "shape", "text");
    bool picks = text_is(prompt, "shape", "place") && !is_true(prompt, "positions");
    print_prompt(prompt, NULL);
    gap();
    if (decision) {
        /* In `delegate`, --player is for the stages that were handed over. */
        bool own = same_word(move->arguments->command->name, "show");
        Advice advice = advice_for(move->battle, prompt, own ? one_player(move->arguments) : NULL);
        const char *words = answer_words(prompt, answer_data(advice.answer));
        /* With commas it is one word to the shell. */
        if (!starts_word("withhold ", words))
            words = replaced(words, " ", ",");
        say("Suggestion: %s", words[0] ? words : "change nothing");
        say("Why: %s", advice.why);
    }
    put("To answer:  warprep answer %s --side %s --prompt %s --%s %s%s\n", typed_path(move->path),
        shown(prompt, "side"), shown(prompt, "id"), picks ? "pick" : shape, reply_form(prompt),
        is_true(prompt, "may_pass") ? " (or --pass)" : "");
    if (has_number(prompt, "round"))
        put("Or the rest of the turn:  warprep orders %s --side %s ORDER...\n",
            typed_path(move->path), shown(prompt, "side"));
}

void print_letter(const Move *move, bool with_position) {
    if (given(move->arguments, "json")) {
        print_letter_as_json(move);
        return;
    }
    const wp_data *view = view_of(move->battle, move->viewer);
    if (with_position) {
        print_title(view);
        print_house_rules(move->battle);
    }
    size_t count =
        print_events(move->battle, move->viewer, move->told, given(move->arguments, "every-die"));
    if (with_position && move->told == 0)
        print_house_values(move->battle);
    if (with_position)
        print_position(view);
    if (wp_data_count(view, "orders") > 0)
        heading("Standing orders still to be used");
    for (size_t i = 0; i < wp_data_count(view, "orders"); i++)
        say("  %s", answer_words(NULL, item_at(view, "orders", i)));
    print_status(view);
    if (with_position)
        say("To see only what happens after this: --since %.0f", (double)count);
    for (size_t i = 0; i < wp_data_count(view, "prompts"); i++)
        print_open_prompt(
            move, wp_battle_prompt(move->battle, side_at(item_at(view, "prompts", i), "side")));
}
