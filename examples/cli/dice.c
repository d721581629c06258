#include "dice.h"

#include <stdlib.h>
#include <string.h>

#include "cleanup.h"
#include "data.h"
#include "fail.h"
#include "output.h"

const Option seed_options[] = {
    {"seed", "TEXT", "Roll the dice that this seed gives. By default the system picks one.", false},
    {"seed-hex", "HEX", "The same, for a seed of any bytes.", false},
    {"stream", "N", "Which of the seed's independent streams to roll; 0 by default.", false},
    {0},
};

const Option script_options[] = {
    {"dice", "4,3,...",
     "Use these faces, in order, in place of rolling. A d10's 0 is 10, and a d100's 00 is 100.",
     false},
    {0},
};

const Option real_dice_options[] = {
    {"physical", NULL, "The players roll real dice, and enter what they show.", false},
    {"fair", NULL, "Provably fair dice, from a secret and a phrase of each side's.", false},
    {0},
};

static void parse_hex(const char *hex, Seed *seed) {
    size_t digits = strlen(hex);
    if (digits % 2 != 0 || strspn(hex, "0123456789abcdefABCDEF") != digits)
        fail("--seed-hex: \"%s\" is not pairs of the digits 0 to 9 and a to f", hex);
    unsigned char *bytes = allocate(digits / 2, 1);
    for (size_t i = 0; i < digits / 2; i++) {
        char pair[] = {hex[2 * i], hex[2 * i + 1], '\0'};
        bytes[i] = (unsigned char)strtoul(pair, NULL, 16);
    }
    seed->bytes = bytes;
    seed->size = digits / 2;
}

static const wp_data *describe_dice(const wp_dice *dice) {
    wp_data *data = NULL;
    check(wp_dice_data(dice, &data, &problem), NULL);
    return free_data_later(data);
}

Seed choose_seed(const Arguments *arguments) {
    Seed seed = {.stream = number_option(arguments, "stream", 0, UINT64_MAX, 0)};
    if (!one_option_of(arguments, "seed seed-hex")) {
        wp_dice *dice = NULL;
        check(wp_dice_new_system(&dice, &problem), NULL);
        seed.drawn = text_at(describe_dice(free_dice_later(dice)), "seed_hex");
        parse_hex(seed.drawn, &seed);
    } else if (given(arguments, "seed-hex")) {
        parse_hex(option(arguments, "seed-hex"), &seed);
    } else {
        seed.bytes = option(arguments, "seed");
        seed.size = strlen(seed.bytes);
    }
    return seed;
}

void say_seed(const Seed *seed) {
    if (!seed->drawn)
        return;
    gap();
    say("The same dice again: --seed-hex %s", seed->drawn);
}

void print_with_seed(const wp_data *result, const Seed *seed) {
    wp_data *copy = copy_data(result);
    if (seed->drawn)
        set_text(copy, "seed_hex", seed->drawn);
    print_data(copy);
}

/* What --dice gave, or NULL. */
static const char *typed_script;

const char *with_typed_faces(const char *message) {
    Words typed = split(typed_script ? typed_script : "", FACE_SEPARATORS);
    for (size_t i = 0; i < typed.count; i++) {
        const char *face = typed.items[i];
        if (top_face(face) != 0)
            message = replaced(message, text_of("die %d is %d,", (int)i + 1, (int)top_face(face)),
                               text_of("die %d is %s,", (int)i + 1, face));
    }
    return message;
}

int32_t top_face(const char *word) {
    return strcmp(word, "0") == 0 ? 10 : strcmp(word, "00") == 0 ? 100 : 0;
}

const char *parse_faces(const char *text, Faces *faces) {
    Words words = split(text, FACE_SEPARATORS);
    *faces = (Faces){allocate(words.count, sizeof(int32_t)), words.count};
    for (size_t i = 0; i < words.count; i++) {
        if (!parse_integer(words.items[i], &faces->faces[i]))
            return text_of("\"%s\" is not what a die shows", words.items[i]);
        if (top_face(words.items[i]) != 0)
            faces->faces[i] = top_face(words.items[i]);
    }
    return NULL;
}

wp_dice *seeded_dice(const Seed *seed) {
    wp_dice *dice = NULL;
    check(wp_dice_new_seeded(seed->bytes, seed->size, seed->stream, &dice, &problem), NULL);
    return dice;
}

Dice choose_dice(const Arguments *arguments) {
    one_option_of(arguments, "seed seed-hex dice physical fair");
    one_option_of(arguments, "stream dice physical fair");
    Dice chosen = {0};
    if (given(arguments, "dice")) {
        Faces script;
        typed_script = option(arguments, "dice");
        const char *wrong = parse_faces(typed_script, &script);
        if (wrong)
            fail("--dice: %s", wrong);
        check(wp_dice_new_scripted(script.faces, script.count, &chosen.dice, &problem), "--dice");
    } else if (given(arguments, "physical")) {
        check(wp_dice_new_physical(&chosen.dice, &problem), NULL);
    } else if (given(arguments, "fair")) {
        check(wp_dice_new_fair(NULL, 0, &chosen.dice, &problem), NULL);
    } else {
        chosen.seed = choose_seed(arguments);
        chosen.dice = seeded_dice(&chosen.seed);
    }
    free_dice_later(chosen.dice);
    return chosen;
}

Dice same_dice(const Arguments *arguments, const Dice *dice) {
    return dice->seed.bytes ? (Dice){free_dice_later(seeded_dice(&dice->seed)), dice->seed}
                            : choose_dice(arguments);
}

void warn_of_spare_dice(const Dice *dice) {
    double count = (double)wp_data_count(describe_dice(dice->dice), "left");
    if (count > 0)
        give_warning("--dice: %s not needed", counted(count, "die was", "dice were"));
}
