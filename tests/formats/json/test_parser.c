/* JSON's text to a tree. */
#include <locale.h>

#include "formats/json/json.h"
#include "model/trees.h"

static wp_status read_text(const char *text, wp_data **data) {
    return wp_data_read_json(text, strlen(text), data, &error);
}

START_TEST(every_kind_of_value_is_read_in_order) {
    static const char *const texts[] = {
        "{'z':1,'a':[true,false,null,-2.5,{'m':3}],'7.5':'8 \\' 9 \\\\','b':{},'c':4}", "12",
        "'text'", "null", "[]"};
    wp_data *data = NULL;
    OK(read_text(quoted(texts[_i]), &data));
    expect_json(data, "", texts[_i]);
    wp_data_free(data);
}

static void expect_numbers(void) {
    static const double numbers[] = {7.3, -0.001, 1500, 0.025, 1e22, 1e30, 0, 0.30000000000000004};
    wp_data *data = NULL;
    OK(read_text("[7.3, -1e-3, 1.5E+3, 25e-3, 10000000000000000000000, 1e30,"
                 " 1e-99999999999999999999, 0.30000000000000004]",
                 &data));
    for (size_t i = 0; i < COUNT(numbers); i++)
        ck_assert_double_eq(number_at(wp_data_at(data, i), NULL), numbers[i]);
    wp_data_free(data);
}

/* Jansson aborts in the last of these, whose decimal point has two bytes. */
START_TEST(numbers_are_exact_in_every_installed_locale) {
    static const char *const locales[] = {"C", "de_DE.UTF-8", "ps_AF.UTF-8"};
    for (size_t i = 0; i < COUNT(locales); i++) {
        if (setlocale(LC_NUMERIC, locales[i]))
            expect_numbers();
    }
    setlocale(LC_NUMERIC, "C");
}

static const struct {
    const char *text, *code;
    int line, column;
    const char *says;
} broken[] = {
    {" \n", "format.empty", 0, 0, "empty"},
    {"{'a': 1,\n 'b': 2,\n}", "json.syntax", 3, 1, "remove the comma"},
    {"{'a': 12.5\r\n 'b': 2}", "json.syntax", 2, 2, "comma or a colon"},
    {"{'\xC3\xA9': 4+}", "json.syntax", 1, 8, "plus"},
    {"{'a':7,5}", "json.syntax", 1, 8, "with a point"},
    {"// note\n{}", "json.syntax", 1, 1, "no comments"},
    {"{a: 1}", "json.syntax", 1, 2, "double quotes"},
    {"{\xE2\x80\x9Cx\xE2\x80\x9D: 1}", "json.syntax", 1, 2, "straight"},
    {"[\xC2\xA0]", "json.syntax", 1, 2, "no-break"},
    {"[1.5.2]", "json.syntax", 1, 5, ".2]"},
    {"[1.]", "json.syntax", 1, 2, "1.]"},
    {"[1e+]", "json.syntax", 1, 2, "1e+]"},
    {"{'tactics':2.-5,'iq':3}", "json.syntax", 1, 12, "2.-5"},
    {"[--5]", "json.syntax", 1, 2, "--5]"},
    {"[1e--5,3]", "json.syntax", 1, 2, "1e--5"},
    {"[01]", "json.syntax", 1, 2, "01]"},
    {"[1, 1e99999999999999999999]", "json.syntax", 1, 5, "too large"},
    {"['\\u0000']", "json.syntax", 1, 2, "no text may hold"},
    {"{}]", "json.syntax", 1, 3, "end of file"},
    {"{'a': [1, 2", "json.syntax", 1, 12, "ends too soon"},
    {"['a long text that has no end and so is not quoted\n]", "json.syntax", 1, 51, "newline"},
    {"{'a': 1, 'a': 2}", "json.duplicate", 1, 10, "\"a\" is given twice"},
    {"{'a key of more than \\'twenty\\' bytes':1,\n'a key of more than \\'twenty\\' bytes':2}",
     "json.duplicate", 2, 1, "\"a key of more"},
};

START_TEST(a_syntax_error_has_a_place_and_a_cause) {
    wp_data *data = NULL;
    FAILS(read_text(quoted(broken[_i].text), &data), WP_ERROR_FORMAT, broken[_i].code);
    ck_assert_ptr_null(data);
    SAYS(broken[_i].says);
    ck_assert_int_eq(error.line, broken[_i].line);
    ck_assert_int_eq(error.column, broken[_i].column);
}

START_TEST(a_text_cut_short_anywhere_is_refused) {
    const char *text = quoted("{'a':[1.5e2,-3,'x\\\\\\u00e9',true,null],'b':{'c':false}}");
    wp_data *data = NULL;
    for (size_t size = 0; size < strlen(text); size++)
        ck_assert_int_eq(wp_data_read_json(text, size, &data, &error), WP_ERROR_FORMAT);
}

START_TEST(limits_hold_on_both_sides) {
    char text[512] = "";
    wp_data *data = NULL;
    memset(text, '[', WPI_MAX_NESTING + 1);
    memset(text + WPI_MAX_NESTING + 1, ']', WPI_MAX_NESTING + 1);
    FAILS(read_text(text, &data), WP_ERROR_LIMIT, "limit.nesting");
    ck_assert_int_eq(error.column, WPI_MAX_NESTING + 1);
    const size_t size = 2 * WPI_MAX_NESTING;
    OK(wpi_read_json(text + 1, size, size, WPI_MAX_INPUT_VALUES, &data, &error));
    wp_data_free(data);
    FAILS(wpi_read_json(text + 1, size, size - 1, WPI_MAX_INPUT_VALUES, &data, &error),
          WP_ERROR_LIMIT, "limit.bytes");

    memset(text, '1', sizeof text - 1);
    text[1] = '.';
    FAILS(read_text(text, &data), WP_ERROR_FORMAT, "json.syntax");
}

START_TEST(any_encoding_will_do) {
    static const char wide[] = "\xFF\xFE[\0\"\0\xE9\0\"\0]\0";
    wp_data *data = NULL;
    OK(wp_data_read_json(wide, sizeof wide - 1, &data, &error));
    expect_json(data, "", "['\xC3\xA9']");
    wp_data_free(data);
    FAILS(wp_data_read_json(wide, sizeof wide - 2, &data, &error), WP_ERROR_FORMAT,
          "format.encoding");
    FAILS(wp_data_read_json(NULL, 2, &data, &error), WP_ERROR_ARGUMENT, "argument.null");
    FAILS(wp_data_read_json("{}", 2, NULL, &error), WP_ERROR_ARGUMENT, "argument.null");
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_kind_of_value_is_read_in_order, 0, 5);
    tcase_add_test(tests, numbers_are_exact_in_every_installed_locale);
    tcase_add_loop_test(tests, a_syntax_error_has_a_place_and_a_cause, 0, COUNT(broken));
    tcase_add_test(tests, a_text_cut_short_anywhere_is_refused);
    tcase_add_test(tests, limits_hold_on_both_sides);
    tcase_add_test(tests, any_encoding_will_do);
}
