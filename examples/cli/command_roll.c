/* warprep roll and warprep contest. */
#include <ctype.h>
#include <string.h>

#include "cleanup.h"
#include "commands.h"
#include "data.h"
#include "dice.h"
#include "fail.h"
#include "output.h"
#include "setup.h"

static void put_faces(const wp_data *faces, const char *joint) {
    for (size_t i = 0; i < wp_data_count(faces, NULL); i++)
        put("%s%s", i > 0 ? joint : "", shown(wp_data_at(faces, i), NULL));
}

/* "(4 + 3)", "(4, 1, 6: keep 4 + 6)", "(3, 6, 8: 2 at 6 or more)". */
static void put_term(const wp_data *term) {
    bool drops =
        has_number(term, "value") && wp_data_count(term, "kept") < wp_data_count(term, "dice");
    bool counts = has_number(term, "at_least") || has_number(term, "at_most");
    put("(");
    put_faces(wp_data_get(term, "dice"), drops || counts ? ", " : " + ");
    if (drops) {
        put(": keep ");
        put_faces(wp_data_get(term, "kept"), counts ? ", " : " + ");
    }
    if (counts)
        put(": %s at %s%s or %s", shown(term, "value"), shown(term, "at_least"),
            shown(term, "at_most"), has_number(term, "at_least") ? "more" : "less");
    put(")");
}

/* "4 + 3 + 1 = 8" has the dice alone; a modifier is set apart, as in "(4 + 3) + 1 = 8". */
static void put_sum(const wp_data *roll) {
    size_t terms = wp_data_count(roll, "terms");
    int modifier = (int)number_at(roll, "modifier");
    for (size_t i = 0; i < terms; i++) {
        bool less = number_at(item_at(roll, "terms", i), "sign") < 0;
        put("%s", i == 0 ? (less ? "-" : "") : less ? " - " : " + ");
        put_term(item_at(roll, "terms", i));
    }
    if (terms == 0 && modifier)
        put_term(roll);
    else if (terms == 0)
        put_faces(wp_data_get(roll, "dice"), " + ");
    if (modifier)
        put(" %c %d", modifier < 0 ? '-' : '+', modifier < 0 ? -modifier : modifier);
    if (modifier || terms > 0 || wp_data_count(roll, "dice") > 1)
        put(" = %s", shown(roll, "total"));
    put("\n");
}

/* "2d6 + 3" comes as three words. */
static const char *notation_of(const Arguments *arguments) {
    const char *notation = "";
    for (size_t i = 0; i < arguments->operands.count; i++) {
        const char *word = arguments->operands.items[i];
        if (i > 0 && notation[0] && isdigit((unsigned char)notation[strlen(notation) - 1]) &&
            isdigit((unsigned char)word[0]))
            misuse(arguments, "unexpected argument \"%s\"; join dice with + or -", word);
        notation = join(notation, " ", word);
    }
    return notation;
}

/* A 0 was read as 10 and a 00 as 100 before the die was known. */
static void check_zeros(const Arguments *arguments, const wp_data *roll) {
    Words typed = split(given(arguments, "dice") ? option(arguments, "dice") : "", FACE_SEPARATORS);
    size_t terms = wp_data_count(roll, "terms"), next = 0;
    for (size_t i = 0; i < (terms ? terms : 1); i++) {
        const wp_data *term = terms ? item_at(roll, "terms", i) : roll;
        for (size_t die = 0; die < wp_data_count(term, "dice") && next < typed.count; die++) {
            const char *face = typed.items[next++];
            if (top_face(face) != 0 && top_face(face) != number_at(term, "sides"))
                fail("--dice: %s is how a d%d shows its top face, and this die is a d%s", face,
                     (int)top_face(face), shown(term, "sides"));
        }
    }
}

static void run_roll(const Arguments *arguments) {
    const char *notation = notation_of(arguments);
    Dice dice = choose_dice(arguments);
    load_rules(arguments, NULL);
    wp_data *roll = NULL;
    check(wp_dice_roll_notation(dice.dice, notation, &roll, &problem), NULL);
    check_zeros(arguments, free_data_later(roll));
    warn_of_spare_dice(&dice);
    if (given(arguments, "json")) {
        print_with_seed(roll, &dice.seed);
        return;
    }
    put("%s: ", notation);
    put_sum(roll);
    if (wp_data_text(roll, "note"))
        say("%s", text_at(roll, "note"));
}

const Command roll_command = {
    .name = "roll",
    .summary = "Roll dice",
    .usage = "NOTATION [--seed TEXT]",
    .about =
        "Rolls dice such as 3d10, 2d6 + 1d4 or 2D+1, where a bare D is a d6 and d% a d100. 4d6kh3 "
        "keeps the highest three, and kl the lowest. \"3d10>=6\" counts the dice that show 6 or "
        "more; it needs its quotes, or the shell takes the > for itself.\n"
        "A seed gives the same dice on every machine and in every release.",
    .examples = "roll 2d6+1 --seed heather\n"
                "roll \"3d10>=6\"",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .options = {seed_options, script_options, rules_options},
    .run = run_roll,
};

static const Option contest_options[] = {
    {"a", "SCORE", "Side 0's commander's score, with his bonuses.", false},
    {"b", "SCORE", "Side 1's.", false},
    {0},
};

static void print_contest(const wp_data *contest) {
    for (size_t side = 0; side < 2; side++) {
        const wp_data *roll = item_at(contest, "rolls", side);
        put("Side %c, with a score of %s, rolls %s: ", "AB"[side], shown(roll, "score"),
            text_at(roll, "notation"));
        put_sum(roll);
    }
    int32_t leader = side_at(contest, "leader");
    double moves = number_at(contest, "moves");
    if (leader == WP_NOBODY)
        say("It is a tie, and no unit moves.");
    else if (moves == 0)
        say("Side %c wins by %s, which is too little to move a unit.", "AB"[leader],
            shown(contest, "margin"));
    else
        say("Side %c wins by %s, and may move %s.", "AB"[leader], shown(contest, "margin"),
            counted(moves, "unit", "units"));
}

static void run_contest(const Arguments *arguments) {
    const char *texts[2];
    texts[0] = needed_option(arguments, "a");
    texts[1] = needed_option(arguments, "b");
    int32_t scores[2];
    for (int side = 0; side < 2; side++) {
        if (!parse_integer(texts[side], &scores[side]))
            fail("--%c: \"%s\" is not a score, such as 7", "ab"[side], texts[side]);
    }
    Dice dice = choose_dice(arguments);
    const wp_rules *rules = load_rules(arguments, NULL);
    wp_data *contest = NULL;
    check(wp_contest_roll(rules, scores[0], scores[1], dice.dice, &contest, &problem), NULL);
    free_data_later(contest);
    warn_of_spare_dice(&dice);
    if (given(arguments, "json")) {
        print_with_seed(contest, &dice.seed);
        return;
    }
    print_contest(contest);
    say_seed(&dice.seed);
}

const Command contest_command = {
    .name = "contest",
    .summary = "Roll the commanders' contest of a secret deployment",
    .usage = "--a SCORE --b SCORE [--seed TEXT | --dice 4,3,...]",
    .about = "Turns each score into dice and rolls them, side 0's first. The winner's margin says "
             "how many units he may move once he has seen the enemy's deployment.",
    .examples = "contest --a 7 --b 14 --dice 4,3,3,2,4,3",
    .options = {contest_options, seed_options, script_options, rules_options},
    .run = run_contest,
};
