#include "reply.h"

#include <math.h>
#include <string.h>

#include "data.h"
#include "dice.h"
#include "fail.h"
#include "prompt.h"

static const char *fault(wp_status status) {
    return status == WP_OK ? NULL : describe_error(NULL, &problem);
}

/* The id that a word stands for in a list: by that id in any case, or as the start of just one id
 * or label. Any other word is left for the library to explain. */
static const char *id_for(const wp_data *list, const char *word) {
    word = our_word(word);
    const char *found = word;
    size_t fits = 0;
    for (size_t i = 0; i < wp_data_count(list, NULL); i++) {
        const char *id = text_at(wp_data_at(list, i), "id");
        if (same_word(word, id))
            return id;
        if (is_true(wp_data_at(list, i), "referee"))
            continue;
        if (starts_word(word, id) || starts_word(word, text_at(wp_data_at(list, i), "label"))) {
            found = id;
            fits++;
        }
    }
    /* A1, once it is placed, must not turn into A12. */
    bool has_digit = strpbrk(word, "0123456789") != NULL;
    return fits == 1 && word[0] && !has_digit ? found : word;
}

static const char *item_for(const wp_data *prompt, const char *word) {
    return id_for(wp_data_get(prompt, "items"), word);
}

/* A charge or a shot as "A3 B2" or "charge A3 B2", and the end of them as "pass". */
static const char *id_in_rounds(const wp_data *prompt, const char *text) {
    Words words = split(text, ":, \t");
    size_t first = words.count == 3 && starts_word(words.items[0], text_at(prompt, "question"));
    const char *pair = words.count == first + 2
                           ? text_of("%s:%s:%s", text_at(prompt, "question"), words.items[first],
                                     words.items[first + 1])
                           : text;
    for (size_t i = 0; i < wp_data_count(prompt, "choices"); i++) {
        const wp_data *choice = item_at(prompt, "choices", i);
        if (is_true(choice, "pass") && same_word(text, "pass"))
            return text_at(choice, "id");
    }
    return pair == text ? text : id_for(wp_data_get(prompt, "refused"), pair);
}

const char *reply_pick(const wp_data *prompt, const char *text, wp_answer *answer) {
    const wp_data *choices = wp_data_get(prompt, "choices");
    if (has_number(prompt, "round"))
        text = id_in_rounds(prompt, text);
    const char *id = choices ? id_for(choices, text) : item_for(prompt, text);
    return fault(wp_answer_pick(answer, id, &problem));
}

static const char *not_a_choice(const wp_data *item, const char *word) {
    const wp_data *refused = wp_data_get(item, "refused");
    const char *reason = wp_data_text(item_with_id(refused, id_for(refused, word)), "reason");
    return reason ? reason
                  : text_of("\"%s\" is not one of %s's choices: %s", word, text_at(item, "id"),
                            choice_ids(item));
}

static const char *assign(const wp_data *prompt, const char *word, const char *choice,
                          wp_answer *answer) {
    const wp_data *items = wp_data_get(prompt, "items");
    bool all = same_word(word, "all"), any = false;
    const char *id = item_for(prompt, word);
    for (size_t i = 0; i < wp_data_count(items, NULL); i++) {
        const wp_data *item = wp_data_at(items, i);
        const wp_data *choices = wp_data_get(item, "choices");
        const char *chosen = id_for(choices, choice);
        if (all ? !item_with_id(choices, chosen) : !text_is(item, "id", id))
            continue;
        /* Why one unit cannot follow another is a rule, which the library will give. */
        if (!item_with_id(choices, chosen)) {
            chosen = item_for(prompt, choice);
            if (!item_with_id(items, chosen) || !strpbrk(choice, "0123456789"))
                return not_a_choice(item, choice);
        }
        any = true;
        if (wp_answer_assign(answer, text_at(item, "id"), chosen, &problem) != WP_OK)
            return describe_error(NULL, &problem);
    }
    if (any)
        return NULL;
    return all ? text_of("no item has the choice \"%s\"; the first has %s", choice,
                         choice_ids(wp_data_at(items, 0)))
               : text_of("there is no item \"%s\" to assign", word);
}

const char *reply_assign(const wp_data *prompt, const char *text, wp_answer *answer) {
    Words words = split(text, ", \t");
    size_t first = 0; /* of the items that wait for a choice */
    for (size_t i = 0; i < words.count; i++) {
        char *equals = strchr(words.items[i], '=');
        if (!equals)
            continue;
        *equals = '\0';
        for (; first <= i; first++) {
            const char *wrong = assign(prompt, words.items[first], equals + 1, answer);
            if (wrong)
                return wrong;
        }
    }
    if (first < words.count)
        return text_of("\"%s\" is not in the form ITEM=CHOICE", words.items[first]);
    return NULL;
}

/* "A3 ahead 6" or "A3 face 90", with perhaps a facing after the first. */
static const char *reply_relative(const wp_data *unit, Words words, wp_answer *answer) {
    /* So that rounding never takes a full move past its reach. */
    static const double slack = 0.001;
    bool ahead = starts_word(words.items[1], "ahead");
    double distance = 0, heading = number_at(unit, "facing") * acos(-1) / 180;
    int32_t facing = (int32_t)number_at(unit, "facing");
    size_t facing_at = ahead ? 3 : 2;
    if (words.count < 3 || words.count > facing_at + 1 ||
        (ahead && !parse_number(words.items[2], &distance)) ||
        (words.count > facing_at && !parse_integer(words.items[facing_at], &facing)))
        return "a move is ITEM X Y [FACING], ITEM ahead INCHES [FACING], or ITEM face FACING";
    if (ahead && (int32_t)number_at(unit, "facing") % 90 != 0)
        distance -= copysign(fmin(slack, fabs(distance)), distance);
    return fault(wp_answer_place(answer, text_at(unit, "id"),
                                 number_at(unit, "x") + distance * sin(heading),
                                 number_at(unit, "y") + distance * cos(heading), facing, &problem));
}

const char *reply_place(const wp_data *prompt, const char *text, const char *implied,
                        wp_answer *answer) {
    Words words = split(text, ", \t");
    double numbers[3] = {0, 0, number_at(prompt, "facing")};
    size_t named = words.count > 0 && !parse_number(words.items[0], &numbers[0]);
    const char *item = named ? item_for(prompt, words.items[0]) : implied;
    size_t count = words.count - named;
    const wp_data *known = item ? item_with_id(wp_data_get(prompt, "items"), item) : NULL;
    if (named && count > 0 && has_number(known, "y") &&
        (starts_word(words.items[1], "ahead") || starts_word(words.items[1], "face")))
        return reply_relative(known, words, answer);
    if (!item || count < (is_true(prompt, "on_edge") ? 1 : 2) || count > COUNT_OF(numbers))
        return text_of("a placement is %s, in inches and degrees",
                       is_true(prompt, "on_edge") ? "ITEM X" : "ITEM X Y [FACING]");
    numbers[2] = wp_data_number(known, "facing", numbers[2]);
    for (size_t i = 0; i < count; i++) {
        if (!parse_number(words.items[named + i], &numbers[i]))
            return text_of("\"%s\" is not a number", words.items[named + i]);
    }
    int32_t facing = 0;
    if (!parse_integer(text_of("%.15g", numbers[2]), &facing))
        return "a facing is a whole number of degrees";
    return fault(wp_answer_place(answer, item, numbers[0], numbers[1], facing, &problem));
}

const char *reply_withhold(const wp_data *prompt, const char *text, wp_answer *answer) {
    return fault(wp_answer_withhold(answer, item_for(prompt, text), &problem));
}

static const char *reply_dice(const wp_data *prompt, const char *text, wp_answer *answer) {
    Faces thrown;
    const char *wrong = parse_faces(text, &thrown);
    Words typed = split(text, FACE_SEPARATORS);
    int32_t sides = (int32_t)number_at(prompt, "sides");
    for (size_t i = 0; !wrong && i < thrown.count; i++) {
        if (top_face(typed.items[i]) != 0) /* here the die is known */
            thrown.faces[i] = sides == 10 || sides == 100 ? sides : 0;
    }
    return wrong ? wrong : fault(wp_answer_dice(answer, thrown.faces, thrown.count, &problem));
}

const char *reply(const wp_data *prompt, const char *text, const char *implied, wp_answer *answer) {
    if (text_is(prompt, "shape", "assign"))
        return reply_assign(prompt, text, answer);
    if (text_is(prompt, "shape", "dice"))
        return reply_dice(prompt, text, answer);
    if (text_is(prompt, "shape", "text"))
        return fault(wp_answer_text(answer, text, &problem));
    if (text_is(prompt, "shape", "pick"))
        return reply_pick(prompt, text, answer);

    Words words = split(text, " \t");
    if (same_word(text, "pass"))
        return fault(wp_answer_pass(answer, &problem));
    if (words.count == 2 && same_word(words.items[0], "withhold"))
        return reply_withhold(prompt, words.items[1], answer);
    return is_true(prompt, "positions") ? reply_place(prompt, text, implied, answer)
                                        : reply_pick(prompt, text, answer);
}

const char *reply_form(const wp_data *prompt) {
    if (text_is(prompt, "shape", "assign"))
        return "ITEM=CHOICE,...";
    if (text_is(prompt, "shape", "dice"))
        return number_at(prompt, "count") == 1 ? "FACE" : "FACE,FACE,...";
    if (text_is(prompt, "shape", "text"))
        return "PHRASE";
    if (text_is(prompt, "shape", "pick"))
        return "CHOICE";
    if (!is_true(prompt, "positions"))
        return "ITEM";
    return is_true(prompt, "on_edge") ? "ITEM,X" : "ITEM,X,Y[,FACING]";
}
