#include <errno.h>
#include <zlib.h>

#include "lantern_host.h"

#define LIST "name,US\nSpears,3\n"

/* A file to store in a zip, and any lies to tell of it. */
typedef struct {
    const char *name, *text;
    uint32_t flags, method, claimed_size, crc_error;
} member;

static void put(wpi_buffer *zip, size_t value, int bytes) {
    for (int i = 0; i < bytes; i++, value >>= 8)
        wpi_write_bytes(zip, &(unsigned char){(unsigned char)value}, 1);
}

/* What a local header and the directory both say. */
static void put_description(wpi_buffer *zip, const member *file) {
    size_t size = strlen(file->text);
    put(zip, 20, 2);
    put(zip, file->flags, 2);
    put(zip, file->method, 6); /* stored by default, and with no date */
    put(zip, crc32(0, (const Bytef *)file->text, (uInt)size) ^ file->crc_error, 4);
    put(zip, size, 4);
    put(zip, file->claimed_size ? file->claimed_size : size, 4);
    put(zip, strlen(file->name), 2);
    put(zip, 0, 2);
}

static wp_status read_zip(const member *files, size_t count) {
    wpi_buffer zip = {0};
    wpi_buffer directory = {0};
    for (const member *file = files; file < files + count; file++) {
        wpi_write(&directory, "PK\x01\x02");
        put(&directory, 20, 2);
        put_description(&directory, file);
        put(&directory, 0, 10);
        put(&directory, zip.bytes.count, 4);
        wpi_write(&directory, file->name);

        wpi_write(&zip, "PK\x03\x04");
        put_description(&zip, file);
        wpi_print(&zip, "%s%s", file->name, file->text);
    }
    size_t start = zip.bytes.count;
    wpi_write_bytes(&zip, wpi_buffer_text(&directory), directory.bytes.count);
    wpi_write(&zip, "PK\x05\x06");
    put(&zip, 0, 4);
    put(&zip, count, 2);
    put(&zip, count, 2);
    put(&zip, directory.bytes.count, 4);
    put(&zip, start, 4);
    put(&zip, 0, 2);
    wpi_buffer_free(&directory);
    return read_buffer(&zip);
}

#define ZIP(...) read_zip((const member[]){__VA_ARGS__}, COUNT(((const member[]){__VA_ARGS__})))

START_TEST(a_zipped_roster_gives_every_unit) {
    OK(read_fixture("roster.rosz"));
    expect_lantern_host();
}
END_TEST

START_TEST(the_one_file_is_found_among_clutter) {
    OK(ZIP({.name = "lists/", .text = ""}, {.name = "lists/any name", .text = LIST},
           {.name = "__MACOSX/._any name", .text = "x"}, {.name = ".DS_Store", .text = "x"}));
    expect_values(0, "name|strength", "Spears|3");
}
END_TEST

START_TEST(a_zip_must_hold_one_readable_file) {
    FAILS(ZIP({.name = "a", .text = LIST}, {.name = "b", .text = LIST}), WP_ERROR_FORMAT,
          "zip.contents");
    SAYS("several files");
    FAILS(ZIP({.name = "a/", .text = ""}), WP_ERROR_FORMAT, "zip.contents");
    SAYS("no file");
    FAILS(ZIP({.name = "a", .text = LIST, .flags = 1}), WP_ERROR_FORMAT, "zip.contents");
    SAYS("password");
    FAILS(ZIP({.name = "a", .text = LIST, .method = 12}), WP_ERROR_FORMAT, "zip.contents");
    SAYS("bzip2");
    FAILS(ZIP({.name = "a", .text = LIST, .method = 14}), WP_ERROR_FORMAT, "zip.contents");
    SAYS("LZMA");
    FAILS(ZIP({.name = "a", .text = "PK\x03\x04"}), WP_ERROR_FORMAT, "zip.contents");
    SAYS("holds another");
    FAILS(ZIP({.name = "a.cat", .text = "<catalogue/>"}), WP_ERROR_FORMAT, "list.catalogue");
}
END_TEST

START_TEST(a_zip_that_lies_is_refused) {
    uint32_t most = (uint32_t)wp_limit("unpacked_bytes");
    errno = ENOMEM; /* which is the host's, and not minizip's */
    FAILS(ZIP({.name = "a", .text = LIST, .crc_error = 1}), WP_ERROR_FORMAT, "zip.damaged");
    FAILS(ZIP({.name = "a", .text = LIST, .claimed_size = 9}), WP_ERROR_FORMAT, "zip.damaged");
    FAILS(ZIP({.name = "a", .text = LIST, .claimed_size = most}), WP_ERROR_FORMAT, "zip.damaged");
    FAILS(ZIP({.name = "a", .text = LIST, .claimed_size = most + 1}), WP_ERROR_LIMIT,
          "limit.unpacked");
}
END_TEST

START_TEST(a_zip_cut_short_anywhere_is_refused) {
    size_t size = 0;
    char *bytes = fixture("roster.rosz", &size);
    /* Minizip does without the last four bytes, which here are zeros. */
    for (size_t cut = 4; cut < size - 4; cut++)
        FAILS(read_bytes(bytes, cut), WP_ERROR_FORMAT, "zip.damaged");
    free(bytes);
}
END_TEST

/* As LibreOffice saves them: a sheet of notes, and then two armies, the first with merged cells, a
 * comment and a formula. */
START_TEST(a_workbook_gives_its_first_list_or_the_one_that_is_named) {
    size_t size = 0;
    char *bytes = fixture(_i ? "two-armies.ods" : "two-armies.xlsx", &size);
    OK(read_bytes(bytes, size));
    expect_units("name|size|movement|points|traits",
                 "Tar Pikes|troop|4.5|80|phalanx pathfinder; Tar Pikes|regiment|4.5|1200|phalanx "
                 "pathfinder; \"Zo\xC3\xAB\" & co|troop|5|115|scout fly nimble");
    expect_counts(3, 1);
    expect_warning(0, "list.armies", 0, "(Harbour Watch, Moor Raiders)");
    OK(read_with(bytes, size, "Moor Raiders", NULL));
    expect_units("name|type", "Hawk Riders|cavalry");
    expect_warning(0, "list.column", 1, "Defnce");
    FAILS(read_with(bytes, size, "Elves", NULL), WP_ERROR_VALUE, "value.unknown");
    SAYS("Moor Raiders");
    free(bytes);
}
END_TEST

static wp_status read_ods(const char *rows, int more_sheets) {
    wpi_buffer xml = {0};
    wpi_print(&xml,
              "<doc><table><table-row><table-cell><p>name</p></table-cell><table-cell><p>US</p></"
              "table-cell></table-row>%s</table>",
              rows);
    for (int i = 0; i < more_sheets; i++)
        wpi_write(&xml, "<table/>");
    wpi_write(&xml, "</doc>");
    wp_status status =
        ZIP({.name = "mimetype", .text = "application/vnd.oasis.opendocument.spreadsheet"},
            {.name = "content.xml", .text = wpi_buffer_text(&xml)});
    wpi_buffer_free(&xml);
    return status;
}

#define ROWS(times, cells) "<table-row number-rows-repeated='" #times "'>" cells "</table-row>"
#define UNIT "<table-cell><p>Spears</p></table-cell><table-cell value='3'/>"

START_TEST(a_workbook_has_limits) {
    OK(read_ods(ROWS(2, UNIT "<table-cell number-columns-repeated='16000'/>")
                    ROWS(1048000, "<table-cell/>"),
                99));
    expect_units("name|strength", "Spears|3; Spears|3");
    FAILS(read_ods(ROWS(1, UNIT), 100), WP_ERROR_LIMIT, "limit.sheets");
    FAILS(read_ods(ROWS(999999999, UNIT), 0), WP_ERROR_LIMIT, "limit.unpacked");
    FAILS(ZIP({.name = "xl/workbook.xml", .text = "<workbook/>"}), WP_ERROR_FORMAT, "zip.contents");
    SAYS("no part called");
}
END_TEST

/* A sheet of one unit, whose second cell is given. */
static wp_status read_xlsx(const char *cell) {
    char sheet[300];
    wpi_format(sheet, sizeof sheet,
               "<all><row><c><t>name</t></c><c><t>US</t></c></row>"
               "<row><c><t>Spears</t></c>%s</row></all>",
               cell);
    return ZIP({.name = "xl/workbook.xml", .text = "<workbook><sheet id='a'/></workbook>"},
               {.name = "xl/_rels/workbook.xml.rels", .text = "<Relationship Id='a' Target='a'/>"},
               {.name = "xl/a", .text = sheet});
}

START_TEST(a_cell_whose_value_is_not_in_the_workbook_is_refused) {
    OK(read_xlsx("<c><f>1+2</f><v>3</v></c>"));
    expect_units("name|strength", "Spears|3");
    FAILS(read_xlsx("<c><f>1+2</f></c>"), WP_ERROR_VALUE, "value.type");
    SAYS("a formula with no saved result");
    FAILS(read_xlsx("<c t='s'><v>0</v></c>"), WP_ERROR_FORMAT, "zip.damaged");
    SAYS("a cell's text is missing");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_workbook_gives_its_first_list_or_the_one_that_is_named, 0, 2);
    tcase_add_test(tests, a_workbook_has_limits);
    tcase_add_checked_fixture(tests, NULL, forget_army);
    tcase_add_test(tests, a_zipped_roster_gives_every_unit);
    tcase_add_test(tests, the_one_file_is_found_among_clutter);
    tcase_add_test(tests, a_zip_must_hold_one_readable_file);
    tcase_add_test(tests, a_zip_that_lies_is_refused);
    tcase_add_test(tests, a_zip_cut_short_anywhere_is_refused);
    tcase_add_test(tests, a_cell_whose_value_is_not_in_the_workbook_is_refused);
}
