#include "model/army.h"

#include "lists.h"

static void expect_csv(wp_army *made, const char *expected) {
    char *csv = NULL;
    OK(wp_army_write_csv(made, &csv, &error));
    ck_assert_str_eq(csv, expected);
    wp_text_free(csv);
    wp_army_free(made);
}

START_TEST(only_the_columns_in_use_are_written) {
    expect_csv(army_of("Clans; home=hills; ambush=1", "Spears; movement=4.5",
                       "Riders; type=cavalry; traits=fly, scout; melee.hand=3", NULL),
               "name,id,type,movement,traits,melee.hand,army.name,army.home,army.ambush,format\n"
               "Spears,1,infantry,4.5,,,Clans,hills,true,1\n"
               "Riders,2,cavalry,,\"fly, scout\",3,Clans,hills,true,1\n");
}
END_TEST

START_TEST(no_cell_is_a_formula) {
    wp_army *made = army_of("@Clans", "+1", "-1", "'x", "A", NULL);
    OK(wp_army_set_text(made, 3, "name", "=SUM(\"1\"); =2", &error));
    expect_csv(made, "name,id,type,army.name,format\n"
                     "'+1,1,infantry,'@Clans,1\n"
                     "'-1,2,infantry,'@Clans,1\n"
                     "''x,3,infantry,'@Clans,1\n"
                     "\"'=SUM(\"\"1\"\"); '=2\",4,infantry,'@Clans,1\n");
}
END_TEST

START_TEST(a_formula_behind_a_wide_space_is_guarded) {
    wp_army *made = army_of("Clans", "A", NULL);
    OK(wp_army_set_text(made, 0, "name", "\xE3\x80\x80\xE2\x80\x83=1", &error));
    expect_csv(made, "name,id,type,army.name,format\n"
                     "\xE3\x80\x80\xE2\x80\x83'=1,1,infantry,Clans,1\n");
}
END_TEST

/* Text of all that the reader might take for something else. */
static wpi_phrase awkward_text(uint64_t *seed) {
    static const char *const pieces[] = {"=",           "-",        "+",
                                         "@",           "'",        "\"",
                                         ";",           "  ",       "|",
                                         "#",           "Total",    "name",
                                         "vanguard",    "Hero",     "(1)",
                                         "1",           "aura",     "Horde",
                                         "honeymaze",   "\xC2\xA0", "\xEF\xBC\x9D",
                                         "a.b",         "```",      "\xE3\x80\x80",
                                         "Sp Me Ra De", ","};
    wpi_phrase phrase = {{0}};
    for (int32_t left = 1 + random_below(seed, 4); left > 0; left--) {
        size_t used = strlen(phrase.text);
        wpi_format(phrase.text + used, sizeof phrase.text - used, "%s",
                   pieces[random_below(seed, (int32_t)COUNT(pieces))]);
    }
    return phrase;
}

static void set_at_random(wp_army *made, int32_t unit, const wpi_army_key *key, uint64_t *seed) {
    wpi_range range = key->form.range;
    int32_t value = range.least + random_below(seed, range.most - range.least + 1);
    if (key->form.kind == WPI_FORM_CHOICE)
        OK(wp_army_set_text(made, unit, key->key, key->form.choices[value], &error));
    else if (key->form.kind == WPI_FORM_NUMBER || key->form.kind == WPI_FORM_FLAG)
        OK(wp_army_set_number(made, unit, key->key, (double)value / range.scale, &error));
    else if (key->form.kind == WPI_FORM_ESTIMATES)
        OK(wp_army_set_text(made, unit, key->key, "range, melee.hand, movement", &error));
    else if (key->form.kind == WPI_FORM_OBJECT && wp_has_feature("json"))
        OK(wp_army_set_text(made, unit, "extra.Note", awkward_text(seed).text, &error));
    else /* a blank text is refused, and leaves what was there */
        wp_army_set_text(made, unit, key->key, awkward_text(seed).text, NULL);
}

static wp_army *random_army(uint64_t seed) {
    wp_army *made = army_of("Army", "A", "B", "C", NULL);
    for (size_t i = 0; i < WPI_ARMY_KEYS; i++) {
        if (random_below(&seed, 2))
            set_at_random(made, WP_WHOLE_ARMY, &wpi_army_keys[i], &seed);
    }
    for (int32_t unit = 0; unit < 3; unit++) {
        for (size_t i = 0; i < WPI_UNIT_KEYS; i++) {
            if (random_below(&seed, 2))
                set_at_random(made, unit, &wpi_unit_keys[i], &seed);
        }
    }
    return made;
}

START_TEST(any_army_reads_back_the_same) {
    for (uint64_t seed = 1; seed <= 1000; seed++) {
        wp_army *made = random_army(seed);
        char *json = army_json(made);
        char *csv = NULL;
        OK(wp_army_write_csv(made, &csv, &error));
        OK(read_text(csv));
        expect_army(json);
        expect_counts(3, 0);
        wp_text_free(csv);
        wp_text_free(json);
        wp_army_free(made);
    }
}
END_TEST

START_TEST(there_must_be_units_to_write) {
    char *csv = NULL;
    OK(wp_army_new("Nobody", &army, &error));
    FAILS(wp_army_write_csv(army, &csv, &error), WP_ERROR_MISSING, "army.empty");
    FAILS(wp_army_write_csv(NULL, &csv, &error), WP_ERROR_ARGUMENT, "argument.null");
    FAILS(wp_army_write_csv(army, NULL, &error), WP_ERROR_ARGUMENT, "argument.null");
    ck_assert_ptr_null(csv);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, forget_army);
    tcase_add_test(tests, only_the_columns_in_use_are_written);
    tcase_add_test(tests, no_cell_is_a_formula);
    tcase_add_test(tests, a_formula_behind_a_wide_space_is_guarded);
    tcase_add_test(tests, any_army_reads_back_the_same);
    tcase_add_test(tests, there_must_be_units_to_write);
}
