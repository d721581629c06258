/* Files that are no army, and files that are only part of one. */
#include "lists.h"

static const char *const mistakes[][4] = {
    {"%PDF-1.7\n", "list.pdf", "a PDF", "copy the list's text"},
    {"\xD0\xCF\x11\xE0\xA1", "list.workbook", ".xls", "CSV"},
    {"PK\x03\x04 [Content_Types].xml xl/workbook.bin", "list.workbook", ".xlsb", "CSV"},
    {"PK\x03\x04 word/document.xml", "list.document", ".docx", "plain text"},
    {"{\\rtf1 Spears}", "list.document", ".rtf", "plain text"},
    {"\x89PNG\r\n", "list.picture", "picture", "copy the list's text"},
    {"\n<!DOCTYPE html><p>Spears", "list.document", "web page", "roster file"},
    {"Dear Jo,\nI can be there by 11, with the mat.\n", "list.no_stats", "no stats", "CSV"},
    {"name\nSpears\nRiders\n", "list.no_stats", "names alone", "stat lines"},
    {"Name M WS BS S T\nSpears 4 3 3 3 3", "list.other_game", "another game's", "spreadsheet"},
    {" \r\n", "format.empty", "empty", "file"},
    {"", "format.empty", "empty", "file"},
};

START_TEST(a_refusal_says_what_the_file_is_and_what_to_do) {
    FAILS(read_text(mistakes[_i][0]), WP_ERROR_FORMAT, mistakes[_i][1]);
    SAYS(mistakes[_i][2]);
    SAYS(mistakes[_i][3]);
}
END_TEST

START_TEST(a_format_is_read_if_the_build_has_its_feature) {
    ck_assert_int_eq(read_fixture("roster.json"),
                     wp_has_feature("json") ? WP_OK : WP_ERROR_UNSUPPORTED);
    wp_status rosters = wp_has_feature("rosters") ? WP_OK : WP_ERROR_UNSUPPORTED;
    ck_assert_int_eq(read_fixture("roster.ros"), rosters);
    ck_assert_int_eq(read_fixture("roster.rosz"), rosters);
}
END_TEST

START_TEST(arguments_are_checked) {
    FAILS(wp_army_read(NULL, 1, &army, &error), WP_ERROR_ARGUMENT, "argument.null");
    FAILS(wp_army_read("x", 1, NULL, &error), WP_ERROR_ARGUMENT, "argument.null");
    ck_assert_int_eq(wp_army_read("name,Sp\nA,x", 11, &army, NULL), WP_ERROR_VALUE);
}
END_TEST

START_TEST(bytes_are_limited) {
    size_t most = (size_t)wp_limit("input_bytes");
    const char list[] = "name,US\nA,1";
    char *bytes = malloc(most + 1);
    ck_assert_ptr_nonnull(bytes);
    memset(bytes, 0, most + 1);
    memcpy(bytes, list, sizeof list);
    OK(read_bytes(bytes, most));
    FAILS(read_bytes(bytes, most + 1), WP_ERROR_LIMIT, "limit.bytes");
    free(bytes);
}
END_TEST

static const char *const fixtures[] = {
    "easy-army.txt",        "companion.txt",  "sheet.csv",
    "roster.ros",           "roster.json",    "roster.rosz",
    "two-armies.xlsx",      "two-armies.ods", "reported-dashed-fields.txt",
    "reported-one-line.txt"};

START_TEST(a_damaged_file_gives_an_army_or_a_cause) {
    size_t size = 0;
    char *bytes = fixture(fixtures[_i], &size);
    uint64_t seed = 1;
    for (int trial = 0; trial < 300; trial++) {
        size_t at = (size_t)random_below(&seed, (int32_t)size);
        char kept = bytes[at];
        bytes[at] = (char)random_below(&seed, 256);
        error.message[0] = '\0';
        if (read_bytes(bytes, trial % 2 ? size : at) == WP_OK)
            ck_assert_int_gt(wp_army_unit_count(army), 0);
        else
            ck_assert(error.code[0] && error.message[0]);
        bytes[at] = kept;
    }
    free(bytes);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, forget_army);
    tcase_add_loop_test(tests, a_refusal_says_what_the_file_is_and_what_to_do, 0, COUNT(mistakes));
    tcase_add_test(tests, a_format_is_read_if_the_build_has_its_feature);
    tcase_add_test(tests, arguments_are_checked);
    tcase_add_test(tests, bytes_are_limited);
    tcase_add_loop_test(tests, a_damaged_file_gives_an_army_or_a_cause, 0, COUNT(fixtures));
}
