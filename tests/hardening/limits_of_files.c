/* The limits on what is read. */
#include "core/buffer.h"
#include "hardening/limit_trials.h"

#if WPI_HAVE_ROSTERS
#include <zlib.h>
#endif

static wpi_buffer file;

static void repeat(const char *text, int64_t times) {
    for (; times > 0; times--)
        wpi_write(&file, text);
}

static void pad_to(int64_t size) {
    repeat("                ", (size - (int64_t)file.bytes.count) / 16);
    repeat(" ", size - (int64_t)file.bytes.count);
}

static wp_status read_json(void) {
    wp_data *data = NULL;
    ck_assert(!file.failed);
    return wp_data_read_json(file.bytes.items, file.bytes.count, &data, &error);
}

static wp_status read_army(void) {
    wp_army *army = NULL;
    ck_assert(!file.failed);
    return wp_army_read(file.bytes.items, file.bytes.count, &army, &error);
}

static wp_status read_record(void) {
    wp_battle *battle = NULL;
    ck_assert(!file.failed);
    return wp_battle_load(file.bytes.items, file.bytes.count, NULL, &battle, &error);
}

/* For a file that is wrong in a way that is found only once it is known to be within the limit. */
static wp_status but_for(const char *code, wp_status status) {
    return status != WP_OK && strcmp(error.code, code) == 0 ? WP_OK : status;
}

/* --- JSON --- */

static wp_status input_bytes(int64_t amount) {
    wpi_write(&file, "{\"name\": \"A\"}");
    pad_to(amount);
    return read_army();
}

static wp_status record_bytes(int64_t amount) {
    wpi_write(&file, record_of(started(game_scenario(0), seeded_dice("limits", 0))));
    pad_to(amount);
    return read_record();
}

/* Empty objects cost the most memory for their bytes. */
static void write_values(int64_t amount) {
    wpi_write(&file, "[{ }");
    repeat(",{}", amount - 2);
    wpi_write(&file, "]");
}

static wp_status input_values(int64_t amount) {
    write_values(amount);
    return read_json();
}

static wp_status record_values(int64_t amount) {
    write_values(amount);
    return but_for("format.record", read_record());
}

static wp_status nesting(int64_t amount) {
    repeat("[", amount);
    repeat("]", amount);
    return read_json();
}

static wp_status path_bytes(int64_t amount) {
    wp_scenario *scenario = NULL;
    wpi_write(&file, "{\"armies\": [null, \"");
    repeat("w", amount);
    wpi_write(&file, "\"]}");
    return wp_scenario_read(file.bytes.items, file.bytes.count, &scenario, &error);
}

static wp_status rule_values(int64_t amount) {
    wp_rules *rules = NULL;
    OK(wp_rules_new(&rules, &error));
    wpi_write(&file, "{\"values\": {");
    for (int i = 0; i < amount; i++)
        wpi_print(&file, "%s\"key%d\": 1", i ? "," : "", i);
    wpi_write(&file, "}}");
    return but_for("value.unknown",
                   wp_rules_apply(rules, file.bytes.items, file.bytes.count, &error));
}

/* --- Army lists --- */

static wp_status extra_of(const char *open, const char *each, const char *end, const char *close,
                          int64_t amount) {
    wpi_print(&file, "{\"name\": \"A\", \"extra\": {\"a\": %s", open);
    repeat(each, amount);
    repeat(end, amount);
    wpi_print(&file, "%s}}", close);
    return read_army();
}

static wp_status extra_values(int64_t amount) {
    return extra_of("[", "1,", "", "1]", amount - 2);
}

static wp_status extra_levels(int64_t amount) {
    return extra_of("", "[", "]", "", amount - 1);
}

static wp_status extra_bytes(int64_t amount) {
    return extra_of("\"", "x", "", "\"", amount - 1);
}

static wp_status extra_values_of_unit(int64_t amount) {
    wpi_write(&file, "{\"name\": \"A\", \"units\": [{\"name\": \"B\", \"extra\": {\"a\": 1");
    for (int i = 1; i < amount; i++)
        wpi_print(&file, ", \"k%d\": 1", i);
    wpi_write(&file, "}}]}");
    return read_army();
}

static wp_status columns(int64_t amount) {
    wpi_write(&file, "name,US");
    for (int i = 2; i < amount; i++)
        wpi_print(&file, ",note%d", i);
    wpi_write(&file, "\nSpears,3\n");
    return read_army();
}

static wp_status text_lines(int64_t amount) {
    repeat("a line that belongs to no unit\n", amount - 2);
    wpi_write(&file,
              "Guard Sp Me Ra De US Att Ne Ht Pts\nInf Regiment 5 4+ - 4+ 3 12 14/16 2 135\n");
    return read_army();
}

static wp_status short_lines(int64_t amount) {
    wpi_write(&file, "Pikes Horde 100\n");
    repeat("- a\n", amount - 1);
    return read_army();
}

static wp_status short_bytes(int64_t amount) {
    wpi_write(&file, "Pikes Horde 100");
    repeat("\n", amount - (int64_t)file.bytes.count);
    return read_army();
}

static wp_status xml_levels(int64_t amount) {
    wpi_write(&file, "<roster>");
    repeat("<a>", amount - 1);
    repeat("</a>", amount - 1);
    wpi_write(&file, "</roster>");
    return but_for("army.empty", read_army());
}

static wp_status elements(int64_t amount) {
    wpi_write(&file, "<roster><costs>");
    repeat("<cost/>", amount - 2);
    wpi_write(&file, "</costs></roster>");
    return but_for("army.empty", read_army());
}

#if WPI_HAVE_ROSTERS
static struct {
    wpi_buffer bytes, directory;
    uLong count;
    int64_t unpacked;
} zip;

static void put(wpi_buffer *buffer, uLong value, int bytes) {
    for (int i = 0; i < bytes; i++, value >>= 8)
        wpi_write_bytes(buffer, &(unsigned char){(unsigned char)value}, 1);
}

/* Moves `file` into the zip. */
static void pack_as(const char *name) {
    enum { ZLIB_HEAD = 2, ZLIB_TAIL = 4 };
    static Bytef packed[1 << 20];
    uLong size = sizeof packed;
    uLong whole = file.bytes.count;
    uLong crc = crc32(0, file.bytes.items, (uInt)whole);
    ck_assert_int_eq(compress2(packed, &size, file.bytes.items, whole, 1), Z_OK);
    size -= ZLIB_HEAD + ZLIB_TAIL;
    wpi_buffer_free(&file);

    const uLong description[] = {20, 8, 0, crc, size, whole, strlen(name)};
    const int widths[] = {4, 2, 4, 4, 4, 4, 4};
    size_t start = zip.bytes.bytes.count;
    wpi_write(&zip.bytes, "PK\x03\x04");
    wpi_write(&zip.directory, "PK\x01\x02");
    put(&zip.directory, 20, 2);
    for (size_t i = 0; i < COUNT(widths); i++) {
        put(&zip.bytes, description[i], widths[i]);
        put(&zip.directory, description[i], widths[i]);
    }
    wpi_write(&zip.bytes, name);
    wpi_write_bytes(&zip.bytes, packed + ZLIB_HEAD, size);
    put(&zip.directory, 0, 10);
    put(&zip.directory, start, 4);
    wpi_write(&zip.directory, name);
    zip.count++;
    zip.unpacked += (int64_t)whole;
}

static wp_status read_zip(void) {
    file = zip.bytes;
    size_t start = file.bytes.count;
    wpi_write_bytes(&file, zip.directory.bytes.items, zip.directory.bytes.count);
    wpi_write(&file, "PK\x05\x06");
    put(&file, 0, 4);
    put(&file, zip.count, 2);
    put(&file, zip.count, 2);
    put(&file, zip.directory.bytes.count, 4);
    put(&file, start, 6);
    return read_army();
}

static wp_status unpacked_bytes(int64_t amount) {
    wpi_write(&file, "name,US\nSpears,3\n");
    pad_to(amount);
    pack_as("a");
    return read_zip();
}

/* An .xlsx whose first sheet is a list. It leaves `notes`, which is each of the others, to pack. */
static void begin_workbook(int64_t sheets) {
    wpi_write(&file, "<workbook><sheet id='list'/>");
    repeat("<sheet id='notes'/>", sheets - 1);
    wpi_write(&file, "</workbook>");
    pack_as("xl/workbook.xml");
    wpi_write(&file, "<all><Relationship Id='list' Target='list'/>"
                     "<Relationship Id='notes' Target='notes'/></all>");
    pack_as("xl/_rels/workbook.xml.rels");
    wpi_write(&file, "<all><row><c><t>name</t></c><c><t>US</t></c></row>"
                     "<row><c><t>Spears</t></c><c><v>3</v></c></row></all>");
    pack_as("xl/list");
}

static wp_status workbook_bytes(int64_t amount) {
    begin_workbook(2);
    wpi_write(&file, "<all/>");
    pad_to(amount - zip.unpacked);
    pack_as("xl/notes");
    return read_zip();
}

static wp_status sheets(int64_t amount) {
    begin_workbook(amount);
    wpi_write(&file, "<all/>");
    pack_as("xl/notes");
    return read_zip();
}

/* A byte parts each cell from the next, and two begin a sheet that has no name. */
static wp_status cell_bytes(int64_t amount) {
    begin_workbook(2);
    wpi_write(&file, "<row><c><t>");
    repeat("w", amount - (int64_t)strlen("..name.US.Spears.3...."));
    wpi_write(&file, "</t></c></row>");
    pack_as("xl/notes");
    return read_zip();
}
#else
#define unpacked_bytes NULL
#define workbook_bytes NULL
#define sheets NULL
#define cell_bytes NULL
#endif

const limit_trial file_limits[] = {
    {"Bytes of a file", "json", input_bytes},
    {"Bytes of a record", "json", record_bytes},
    {"Bytes of a zipped list", "rosters", unpacked_bytes},
    {"Bytes of a zipped list", "rosters", workbook_bytes},
    {"Sheets of a workbook", "rosters", sheets},
    {"Bytes of its cells", "rosters", cell_bytes},
    {"Bytes of a short list", NULL, short_bytes},
    {"Values in JSON", "json", input_values},
    {"Values in a record", "json", record_values},
    {"Levels of JSON", "json", nesting},
    {"Levels of JSON", "rosters", xml_levels},
    {"Bytes of an army's path", "json", path_bytes},
    {"Values in a file of house rules", "json", rule_values},
    {"Values in the `extra`", "json", extra_values},
    {"Values in the `extra`", "json", extra_values_of_unit},
    {"Levels of an `extra`", "json", extra_levels},
    {"Bytes in the keys and texts of an `extra`", "json", extra_bytes},
    {"Columns", NULL, columns},
    {"Lines", NULL, text_lines},
    {"Lines", NULL, short_lines},
    {"Elements", "rosters", elements},
    {NULL, NULL, NULL},
};
