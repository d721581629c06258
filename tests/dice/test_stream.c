/* Seeded dice against the keystream itself, and each fast path against the plain rule. */
#include <sodium.h>

#include "dice/dice.h"
#include "dice/faces.h"
#include "support/support.h"

enum { KEYSTREAM = 1 << 20 };

/* The manual's rule, over a keystream that is made in one piece. */
typedef struct {
    uint8_t bytes[KEYSTREAM];
    size_t at;
} reference;

static reference *reference_for(const char *seed, uint64_t stream) {
    static reference made;
    uint8_t key[32];
    uint8_t nonce[8];
    for (size_t i = 0; i < sizeof nonce; i++, stream /= 256)
        nonce[i] = (uint8_t)(stream % 256);
    crypto_generichash(key, sizeof key, (const uint8_t *)seed, strlen(seed), NULL, 0);
    crypto_stream_chacha20(made.bytes, KEYSTREAM, nonce, key);
    made.at = 0;
    return &made;
}

static int32_t next_face(reference *rule, int32_t sides) {
    int32_t range = sides <= 256 ? 256 : 65536;
    while (rule->at + 2 <= KEYSTREAM) {
        int32_t value = rule->bytes[rule->at++];
        if (sides > 256)
            value += 256 * rule->bytes[rule->at++];
        if (value < range - range % sides)
            return value % sides + 1;
    }
    return -1;
}

static void roll_somehow(uint64_t *state, wp_dice *dice, int32_t sides, int32_t *faces,
                         size_t count) {
    int32_t how = random_below(state, sides < 256 ? 3 : 2);
    if (how == 0) {
        OK(wp_dice_roll_many(dice, sides, faces, count, &error));
    } else if (how == 1) {
        for (size_t i = 0; i < count; i++)
            OK(wp_dice_roll(dice, sides, &faces[i], &error));
    } else {
        uint8_t *bytes = malloc(count); /* no spare room, so that a sanitizer sees an overrun */
        OK(wp_dice_roll_bytes(dice, sides, bytes, count, &error));
        for (size_t i = 0; i < count; i++)
            faces[i] = bytes[i];
        free(bytes);
    }
}

START_TEST(any_mix_of_calls_and_sizes_follows_the_keystream) {
    static const int32_t sizes[] = {2, 3, 6, 10, 100, 128, 129, 255, 256, 257, 32769, 65535, 65536};
    const uint64_t stream = UINT64_MAX - 0x0102030405060708;
    wp_dice *dice = seeded_dice("mix", stream);
    reference *rule = reference_for("mix", stream);
    uint64_t state = 1;
    for (int round = 0; round < 1000; round++) {
        int32_t faces[1200] = {0};
        int32_t expected[COUNT(faces)] = {0};
        int32_t sides = sizes[random_below(&state, COUNT(sizes))];
        size_t count = 1 + (size_t)random_below(&state, round % 2 ? 20 : COUNT(faces));
        roll_somehow(&state, dice, sides, faces, count);
        for (size_t i = 0; i < count; i++)
            expected[i] = next_face(rule, sides);
        ck_assert(memcmp(faces, expected, count * sizeof faces[0]) == 0);
        ck_assert_uint_eq(wpi_dice_position(dice), rule->at);
    }
    wp_dice_free(dice);
}
END_TEST

START_TEST(every_path_reads_every_byte_of_every_die_by_the_rule) {
    enum { SIZE = 256 + 255 };
    uint8_t bytes[SIZE];
    for (size_t i = 0; i < SIZE; i++)
        bytes[i] = (uint8_t)(i < 256 ? i * 167 : i * 167 + 167); /* each in both kinds of lane */

    for (int32_t sides = 2; sides <= 255; sides++) {
        uint8_t expected[SIZE];
        size_t count = 0;
        for (size_t i = 0; i < SIZE; i++) {
            if (bytes[i] < 256 - 256 % sides)
                expected[count++] = (uint8_t)(bytes[i] % sides + 1);
        }
        for (int path = WPI_PORTABLE; path <= (int)wpi_fastest_path(); path++) {
            uint8_t faces[SIZE];
            ck_assert_uint_eq(
                wpi_read_faces((wpi_faces_path)path, wpi_byte_die_for(sides), bytes, SIZE, faces),
                count);
            ck_assert_mem_eq(faces, expected, count);
        }
    }
}
END_TEST

START_TEST(seeded_dice_go_to_any_position_or_stream) {
    static const uint64_t positions[] = {5000, 0, 1, 63, 64, 65, 511, 512, 513, 70000, 3};
    wp_dice *dice = seeded_dice("seek", 0);
    for (uint64_t stream = 0; stream < 2; stream++) {
        wpi_dice_set_stream(dice, stream);
        ck_assert_uint_eq(wpi_dice_position(dice), 0);
        reference *rule = reference_for("seek", stream);
        for (size_t i = 0; i < COUNT(positions); i++) {
            wpi_dice_rewind(dice, positions[i]);
            rule->at = (size_t)positions[i];
            for (int die = 0; die < 300; die++) {
                int32_t face = 0;
                OK(wpi_dice_draw(dice, 1000, &face, &error));
                ck_assert_int_eq(face, next_face(rule, 1000));
            }
        }
    }
    wp_dice_free(dice);
}
END_TEST

START_TEST(trials_stay_within_the_streams_and_the_limit) {
    OK(wpi_check_trials(UINT64_MAX, 0, &error));
    OK(wpi_check_trials(UINT64_MAX, 1, &error));
    FAILS(wpi_check_trials(UINT64_MAX, 2, &error), WP_ERROR_ARGUMENT, "argument.range");
    OK(wpi_check_trials(0, WPI_MAX_TRIALS, &error));
    FAILS(wpi_check_trials(0, WPI_MAX_TRIALS + 1, &error), WP_ERROR_LIMIT, "limit.trials");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, any_mix_of_calls_and_sizes_follows_the_keystream);
    tcase_add_test(tests, every_path_reads_every_byte_of_every_die_by_the_rule);
    tcase_add_test(tests, seeded_dice_go_to_any_position_or_stream);
    tcase_add_test(tests, trials_stay_within_the_streams_and_the_limit);
}
