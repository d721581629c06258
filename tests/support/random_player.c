#include "support/random_player.h"

#include <math.h>

static const wp_data *any_of(const wp_data *owner, const char *list, uint64_t *random) {
    int32_t count = (int32_t)wp_data_count(owner, list);
    return wp_data_at(wp_data_get(owner, list), (size_t)random_below(random, count));
}

static double between(double least, double most, uint64_t *random) {
    return least + (most - least) * random_below(random, 1001) / 1000;
}

/* Most items keep their defaults, and the rest tend to agree, which is what makes a force. */
static void assign(const wp_data *prompt, uint64_t *random, wp_answer *answer) {
    const wp_data *items = wp_data_get(prompt, "items");
    int32_t boldness = random_below(random, 7);
    for (size_t i = 0; i < wp_data_count(items, NULL); i++) {
        const wp_data *item = wp_data_at(items, i);
        if (wp_data_get(item, "default") && random_below(random, 10) >= boldness)
            continue;
        const wp_data *choice = any_of(item, "choices", random);
        OK(wp_answer_assign(answer, text_at(item, "id"), text_at(choice, "id"), &error));
        for (size_t k = 0; k < wp_data_count(items, NULL); k++) {
            if (strcmp(text_at(wp_data_at(items, k), "id"), text_at(choice, "id")) == 0)
                OK(wp_answer_assign(answer, text_at(choice, "id"), text_at(choice, "id"), &error));
        }
    }
}

/* A unit that is told no reach is tried near to where it stands, and most often ahead. */
static void nudge(const wp_data *item, uint64_t *random, wp_answer *answer) {
    static const int32_t spreads[] = {10, 50, 100, 180};
    int32_t spread = spreads[random_below(random, COUNT(spreads))];
    int32_t facing = int_at(item, "facing");
    double angle = (facing + between(-spread, spread, random)) * acos(-1) / 180;
    double length = random_below(random, 8) ? between(0, 4 << random_below(random, 4), random) : 0;
    facing = (facing + 360 - spread + random_below(random, 2 * spread + 1)) % 360;
    OK(wp_answer_place(answer, text_at(item, "id"), number_at(item, "x") + length * sin(angle),
                       number_at(item, "y") + length * cos(angle), facing, &error));
}

static void place(const wp_data *prompt, uint64_t *random, wp_answer *answer) {
    const wp_data *item = any_of(prompt, "items", random);
    const char *id = text_at(item, "id");
    if (strcmp(text_at(prompt, "question"), "move") == 0 && random_below(random, 8) != 0) {
        nudge(item, random, answer);
        return;
    }
    double x = between(number_at(prompt, "zone.west"), number_at(prompt, "zone.east"), random);
    double y = between(number_at(prompt, "zone.south"), number_at(prompt, "zone.north"), random);
    double reach = wp_data_number(item, "reach", 0);
    if (reach > 0 && wp_data_get(item, "x")) {
        x = number_at(item, "x") + between(-reach, reach, random);
        y = number_at(item, "y") + between(-reach, reach, random);
    }
    int32_t facing = random_below(random, 2) ? int_at(prompt, "facing") : random_below(random, 360);

    if (random_below(random, 12) == 0)
        OK(int_at(prompt, "may_pass") ? wp_answer_pass(answer, &error)
                                      : wp_answer_withhold(answer, id, &error));
    else if (int_at(prompt, "positions"))
        OK(wp_answer_place(answer, id, x, y, facing, &error));
    else
        OK(wp_answer_pick(answer, id, &error));
}

static void roll(const wp_data *prompt, uint64_t *random, wp_answer *answer) {
    size_t count = (size_t)int_at(prompt, "count");
    int32_t *faces = calloc(count, sizeof *faces);
    ck_assert_ptr_nonnull(faces);
    for (size_t i = 0; i < count; i++)
        faces[i] = 1 + random_below(random, int_at(prompt, "sides"));
    OK(wp_answer_dice(answer, faces, count, &error));
    free(faces);
}

void random_answer(const wp_data *prompt, uint64_t *random, wp_answer *answer) {
    const char *shape = text_at(prompt, "shape");
    OK(wp_answer_begin(answer, prompt, &error));
    if (strcmp(shape, "pick") == 0)
        OK(wp_answer_pick(answer, text_at(any_of(prompt, "choices", random), "id"), &error));
    else if (strcmp(shape, "assign") == 0)
        assign(prompt, random, answer);
    else if (strcmp(shape, "place") == 0)
        place(prompt, random, answer);
    else if (strcmp(shape, "dice") == 0)
        roll(prompt, random, answer);
    else
        OK(wp_answer_text(answer, random_below(random, 2) ? "heather" : "gorse", &error));
}

bool play_one_at_random(wp_battle *battle, uint64_t *random) {
    int32_t side = random_below(random, 2);
    side = wp_battle_prompt(battle, side) ? side : 1 - side;
    const wp_data *prompt = wp_battle_prompt(battle, side);
    if (!prompt)
        return false;

    wp_answer *answer = NULL;
    OK(wp_answer_new(&answer, &error));
    bool legal = false;
    for (int tries = 0; tries < 60 && !legal; tries++) {
        random_answer(prompt, random, answer);
        legal = wp_battle_check(battle, side, answer, NULL) == WP_OK;
    }
    if (!legal)
        OK(wp_battle_suggest(battle, prompt, answer, &error));
    OK(wp_battle_answer(battle, side, answer, &error));
    wp_answer_free(answer);
    return true;
}
