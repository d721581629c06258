#include "host/ask.h"

#include "core/data_expect.h"
#include "engine/described.h"
#include "engine/judge.h"
#include "engine/prompt.h"
#include "engine/words.h"
#include "host/state.h"
#include "host/terms.h"

bool wpi_is_hosts_question(const wpi_question *question) {
    return question && question->wording == &wpi_described_wording;
}

/* --- Answers --- */

/* An action in an answer's form, with no address, and with every item of an assignment. */
static void put_action(const wpi_play *play, const wpi_question *question, const wpi_action *action,
                       wp_data *object) {
    const wpi_wording *wording = question->wording;
    int32_t side = action->side;
    if (question->shape == WPI_PICK) {
        wpi_put_text(object, "choice",
                     wording->choice_id(play, side, WPI_NONE, action->choice).text);
    } else if (question->shape == WPI_ASSIGN) {
        wp_data *values = wpi_put_object(object, "values");
        WPI_EACH_ITEM (question, play, side, item) {
            wpi_put_text(values, wpi_key(values, wording->item_id(play, side, item).text),
                         wording->choice_id(play, side, item, action->values[item]).text);
        }
    } else if (question->shape == WPI_DICE) {
        wpi_put_ints(object, "dice", action->values, (size_t)question->dice(play, side).count);
    } else if (question->shape == WPI_TEXT) {
        wpi_put_text(object, "text", action->text);
    } else if (action->form == WPI_SAYS_PASS) {
        wpi_put_flag(object, "pass", true);
    } else {
        wpi_put_text(object, action->form == WPI_SAYS_PICK ? "choice" : "item",
                     wording->item_id(play, side, action->item).text);
        if (action->form == WPI_SAYS_PLACE)
            wpi_put_position(object, &(wpi_box){action->x, action->y, 0, 0, action->facing});
        if (action->form == WPI_SAYS_WITHHOLD)
            wpi_put_flag(object, "withhold", true);
    }
}

typedef struct {
    char text[400];
} answer_words;

static answer_words in_words(const wp_data *answer) {
    answer_words words = {""};
    const wp_data *values = wpi_child(answer, "values");
    const wp_data *dice = wpi_child(answer, "dice");
    char part[2 * WPI_MAX_WORD + 4];
    for (size_t i = 0; i < wp_data_count(values, NULL); i++) {
        wpi_format(part, sizeof part, "%s: %s", wp_data_key(values, i),
                   wp_data_text(wp_data_at(values, i), NULL));
        wpi_list_word(words.text, sizeof words.text, part);
    }
    for (size_t i = 0; i < wp_data_count(dice, NULL); i++)
        wpi_list_word(words.text, sizeof words.text,
                      wpi_real(wp_data_number(wp_data_at(dice, i), NULL, 0)).text);
    const char *said = wp_data_text(answer, wpi_child(answer, "text") ? "text" : "choice");
    if (wpi_child(answer, "x"))
        wpi_format(words.text, sizeof words.text, "%s at %s, %s", wp_data_text(answer, "item"),
                   wpi_exact_inches(wpi_child_length(answer, "x")).text,
                   wpi_exact_inches(wpi_child_length(answer, "y")).text);
    else if (wpi_child(answer, "item"))
        wpi_format(words.text, sizeof words.text, "no room for %s", wp_data_text(answer, "item"));
    else if (!values && !dice)
        wpi_format(words.text, sizeof words.text, "%s", said ? said : "a pass");
    return words;
}

typedef enum { OPENLY, SECRETLY, REVEALED } telling;

static void tell_answer(wpi_play *play, telling how, int32_t side, const char *name,
                        const wp_data *answer) {
    static const char sentence[] = "%s %s \"%s\": %s.";
    static const char *const verbs[] = {"answer", "secretly answer", "reveal their answer to"};
    const char *type = how == REVEALED ? "answer_revealed" : "answered";
    const char *who = wpi_side_name(play, side);
    answer_words said = in_words(answer);
    wp_data *event =
        how == SECRETLY
            ? wpi_tell_privately(play, type, side, sentence, who, verbs[how], name, said.text)
            : wpi_tell(play, type, side, sentence, who, verbs[how], name, said.text);
    wpi_put_text(event, "name", name);
    wpi_put_copy(event, "answer", answer);
}

static wp_status keep_answer(wpi_play *play, const wpi_action *action, bool secret,
                             wp_data **answer) {
    int32_t side = action->side;
    wpi_host_state *host = wpi_host_of(play);
    const wp_data *terms = wpi_terms_of(play, side);
    const char *name = wp_data_text(terms, "name");
    wp_data *root = wpi_data_new();
    put_action(play,
               &wpi_host_questions[secret][wpi_child_int(wpi_child(terms, "default"), "shape", 0)],
               action, root);
    WPI_TRY(wpi_data_finish(root, answer, play->error));
    WPI_TRY(wpi_store_named(play, &host->sides[side].answers, name, *answer, secret, play->error));
    const wp_data *guess = secret ? wp_data_get(terms, "default.answer") : NULL;
    WPI_TRY(wpi_store_member(play, &host->sides[side].guesses, name, guess, play->error));
    WPI_TELL(tell_answer, play, secret ? SECRETLY : OPENLY, side, name, *answer);
    if (secret)
        wpi_put_text(wpi_tell(play, "secret_given", side, "%s answered \"%s\" in secret.",
                              wpi_side_name(play, side), name),
                     "name", name);
    return WP_OK;
}

static void apply(wpi_play *play, const wpi_action *action) {
    wp_data *answer = NULL;
    bool secret = wpi_child_flag(wpi_terms_of(play, action->side), "secret");
    play->status = keep_answer(play, action, secret, &answer);
    wp_data_free(answer);
}

#define QUESTION(its_shape, is_secret)                                                             \
    { WPI_DESCRIBED, .name = "host", .shape = (its_shape), .secret = (is_secret), .apply = apply }
#define QUESTIONS(secret)                                                                          \
    {                                                                                              \
        QUESTION(WPI_PICK, secret), QUESTION(WPI_ASSIGN, secret), QUESTION(WPI_PLACE, secret),     \
            QUESTION(WPI_DICE, secret), QUESTION(WPI_TEXT, secret)                                 \
    }

const wpi_question wpi_host_questions[2][WPI_SHAPES] = {QUESTIONS(false), QUESTIONS(true)};

/* --- The default, which the terms keep both as an answer and as the numbers of an action --- */

static void put_default(const wpi_play *play, const wpi_question *question,
                        const wpi_action *action, wp_data *object) {
    const int32_t numbers[] = {
        (int32_t)action->form, action->choice, action->item, action->x, action->y, action->facing};
    size_t values = question->shape == WPI_ASSIGN ? wp_data_count(play->terms, "items") : 0;
    values += (size_t)question->dice(play, action->side).count;
    wpi_put_int(object, "shape", question->shape);
    put_action(play, question, action, wpi_put_object(object, "answer"));
    wpi_put_ints(object, "numbers", numbers, WPI_COUNT(numbers));
    wpi_put_ints(object, "values", action->values, values);
}

static int32_t int_at(const wp_data *list, size_t index) {
    return (int32_t)wp_data_number(wp_data_at(list, index), NULL, 0);
}

void wpi_take_default(const wpi_play *play, wpi_action *action) {
    const wp_data *usual = wpi_child(wpi_terms_of(play, action->side), "default");
    const wp_data *numbers = wpi_child(usual, "numbers");
    const wp_data *values = wpi_child(usual, "values");
    int32_t *fields[] = {&action->choice, &action->item, &action->x, &action->y, &action->facing};
    action->form = (wpi_answer_form)int_at(numbers, 0);
    for (size_t i = 0; i < WPI_COUNT(fields); i++)
        *fields[i] = int_at(numbers, i + 1);
    for (size_t i = 0; i < values->count; i++)
        action->values[i] = int_at(values, i);
    action->text = wp_data_text(wpi_child(usual, "answer"), "text");
}

/* --- Asking --- */

/* With none given, a prompt's own defaults will do, or a pass. */
static wp_status read_default(const wpi_play *play, const wp_data *step, int32_t side,
                              const wpi_question *question, wp_answer *answer, wp_data *terms,
                              wp_error *error) {
    int32_t values[WPI_MOST_VALUES];
    wpi_action action = {.values = values};
    wpi_play asking = *play;
    asking.terms = terms;
    const wp_data *given = NULL;
    bool may_pass = wpi_child_flag(terms, "may_pass");
    wpi_need need = may_pass || question->shape == WPI_ASSIGN ? WPI_OPTIONAL : WPI_REQUIRED;
    WPI_TRY(wpi_expect_child(step, "default", WP_DATA_OBJECT, need, &given, error));
    wp_status status = given      ? wp_answer_from_data(answer, given, error)
                       : may_pass ? wp_answer_pass(answer, error)
                                  : WP_OK;
    if (status == WP_OK)
        status = wpi_judge_answer(&asking, question, side, answer, &action, error);
    WPI_TRY(wpi_under(wpi_because(status, error, "the default is no answer"), error, "default"));
    put_default(&asking, question, &action, wpi_put_object(terms, "default"));
    return WP_OK;
}

static wp_status read_question(const wpi_play *play, const wp_data *step, int32_t side,
                               wp_data *terms, const wpi_question **question, wp_error *error) {
    const char *name = NULL;
    const wp_data *prompt = NULL;
    bool secret = false;
    wpi_shape shape = WPI_PICK;
    WPI_TRY(wpi_expect_host_name(step, "name", &name, error));
    WPI_TRY(wpi_expect_flag(step, "secret", WPI_OPTIONAL, &secret, error));
    WPI_TRY(wpi_expect_child(step, "prompt", WP_DATA_OBJECT, WPI_REQUIRED, &prompt, error));
    WPI_TRY(wpi_check_room_for(play, &wpi_host_of(play)->sides[side].answers, name, error));
    wpi_put_text(terms, "name", name);
    wpi_put_flag(terms, "secret", secret);
    WPI_TRY(wpi_under(wpi_read_terms(play, side, prompt, terms, &shape, error), error, "prompt"));
    if (terms->as.parent.arena->failed)
        return WPI_NO_MEMORY(error);

    *question = &wpi_host_questions[secret][shape];
    wp_answer answer;
    wpi_answer_init(&answer);
    wp_status status = read_default(play, step, side, *question, &answer, terms, error);
    wpi_answer_release(&answer);
    return status;
}

/* The other side may have a question of the host's open. */
static wp_status make_way(wpi_play *play, int32_t side, wp_error *error) {
    wpi_side_state *other = &play->state->sides[wpi_enemy(side)];
    const wpi_question *kept = wpi_is_hosts_question(other->question) ? other->question : NULL;
    other->question = kept ? NULL : other->question;
    WPI_TRY(wpi_interrupt(play, error));
    other->question = kept;
    return WP_OK;
}

wp_status wpi_host_asks(wpi_play *play, const wp_data *step, wp_error *error) {
    int32_t side = 0;
    const wpi_question *question = NULL;
    WPI_TRY(wpi_check_host_step(step, error));
    WPI_TRY(wpi_expect_int(step, "side", WPI_REQUIRED, 0, 1, &side, error));
    WPI_TRY(make_way(play, side, error));
    wp_data *terms = wpi_data_new();
    wp_status status =
        terms ? read_question(play, step, side, terms, &question, error) : WPI_NO_MEMORY(error);
    if (status != WP_OK) {
        wp_data_free(terms);
        return status;
    }
    WPI_TRY(wpi_store_tree(play, terms, &play->state->sides[side].terms, error));
    wpi_ask(play, side, question);
    return WP_OK;
}

wp_status wpi_host_reveals(wpi_play *play, const wp_data *step, wp_error *error) {
    const char *name = NULL;
    int32_t only = WP_NOBODY;
    bool any = false;
    WPI_TRY(wpi_expect_host_name(step, "name", &name, error));
    WPI_TRY(wpi_expect_int(step, "side", WPI_OPTIONAL, 0, 1, &only, error));
    WPI_EACH_SIDE (side) {
        wpi_host_state *host = wpi_host_of(play);
        const wp_data *answer = wpi_child(host->sides[side].answers.secret, name);
        if (only == wpi_enemy(side))
            continue;
        /* To show one side's answer while the other is still choosing must be meant. */
        if (only == WP_NOBODY && wpi_is_hosts_question(play->state->sides[side].question) &&
            wpi_same_word(wp_data_text(wpi_terms_of(play, side), "name"), name))
            return wpi_busy(play, side, error);
        if (!answer)
            continue;
        any = true;
        WPI_TRY(wpi_store_named(play, &host->sides[side].answers, name, answer, false, error));
        WPI_TRY(wpi_store_member(play, &host->sides[side].guesses, name, NULL, error));
        WPI_TELL(tell_answer, play, REVEALED, side, name, answer);
    }
    if (!any)
        return wpi_under(WPI_FAIL(error, WP_ERROR_STATE, "answer.no_secret",
                                  "there is no secret answer to \"%s\"", name),
                         error, "name");
    wpi_reveal(play);
    return WP_OK;
}
