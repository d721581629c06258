/* Works out what kind of file an army is in, and hands it to its reader. */
#include <stdlib.h>
#include <string.h>

#include "formats/encoding.h"
#include "formats/json/json.h"
#include "formats/lists/book.h"
#include "formats/lists/readers.h"

#define SAVE_AS_CSV "save the sheet as .xlsx, .ods or CSV, and give that"
#define COPY_THE_TEXT "copy the list's text, stat lines and all, into a plain text file"

/* A kind of file that is often given by mistake. */
typedef struct {
    const char *sign;
    const char *code;
    const char *message;
} mistake;

static const mistake by_first_bytes[] = {
    {"%PDF-", "list.pdf", "this is a PDF; open it and " COPY_THE_TEXT},
    {"\xD0\xCF\x11\xE0", "list.workbook",
     "this is an old Excel or Word file (.xls or .doc); " SAVE_AS_CSV},
    {"{\\rtf", "list.document", "this is a rich text file (.rtf); " COPY_THE_TEXT},
    {"\x89PNG", "list.picture", "this is a PNG picture; go back to the list and " COPY_THE_TEXT},
    {"\xFF\xD8\xFF", "list.picture",
     "this is a JPEG picture; go back to the list and " COPY_THE_TEXT},
    {"\x1F\x8B", "zip.contents", "this is a gzip file; unpack it and give the list itself"},
};

static const mistake by_name_in_zip[] = {
    {"xl/workbook.bin", "list.workbook", "this is a binary Excel workbook (.xlsb); " SAVE_AS_CSV},
    {"index/document.iwa", "list.workbook", "this is a Numbers or Pages file; " SAVE_AS_CSV},
    {"word/document.xml", "list.document", "this is a Word document (.docx); " COPY_THE_TEXT},
    {"opendocument.text", "list.document", "this is an OpenDocument text (.odt); " COPY_THE_TEXT},
};

#define BUILD_A_ROSTER "build an army from it in BattleScribe or New Recruit, and give that roster"

static const mistake by_top_key[] = {
    {"catalogue", "list.catalogue",
     "this is a catalogue of all that a faction may take, not an army; " BUILD_A_ROSTER},
    {"gameSystem", "list.catalogue",
     "this is a game system's data file, not an army; " BUILD_A_ROSTER},
    {"Workbook", "list.workbook", "this is an Excel workbook in XML; " SAVE_AS_CSV},
    {"viewer", "format.other",
     "this is a view of a battle, not an army; give the file that the army came from"},
    {"checksum", "format.other",
     "this is the record of a battle, not an army; replay it, or give the file that the army came "
     "from"},
    {"armies", "format.other",
     "this is a scenario, not an army; play it, or give one of the armies that it lists"},
};

static void refuse(wpi_list *list, const mistake *made) {
    wpi_list_fail(list, WP_ERROR_FORMAT, made->code, "%s", made->message);
}

static bool begins_with(wpi_span bytes, const char *sign) {
    return bytes.size >= strlen(sign) && memcmp(bytes.at, sign, strlen(sign)) == 0;
}

/* Keeps the result of a call that gives its own error a place. */
static bool passed(wpi_list *list, wp_status status) {
    list->status = status;
    return status == WP_OK;
}

static size_t unknown_keys(const wp_data *object, const wpi_army_key *(*find)(const char *)) {
    size_t unknown = 0;
    for (size_t i = 0; wp_data_key(object, i); i++) {
        wpi_spelt_key key = wpi_spell_key(wp_data_key(object, i));
        unknown +=
            !find(key.text) &&
            !wpi_among(key.text, "units count commander legion melee brigade profile $schema");
    }
    return unknown;
}

/* A slip or two is left for the army's reader, which suggests the key that was meant. */
static bool is_other_programs(const wp_data *tree) {
    const wp_data *units = wpi_spelt_child(tree, "units");
    if (tree->kind == WP_DATA_LIST)
        return unknown_keys(wp_data_at(tree, 0), wpi_unit_key) > 2;
    size_t unknown = unknown_keys(tree, wpi_whole_army_key);
    return wp_data_type(wpi_spelt_child(tree, "format"), NULL) != WP_DATA_NUMBER &&
           (unknown > (units ? 2U : 1U) ||
            (unknown > 0 && !wpi_spelt_child(tree, "name") && !units) ||
            (unknown > 0 && unknown + unknown_keys(wp_data_at(units, 0), wpi_unit_key) > 2));
}

static void read_tree(wpi_list *list, const wp_data *tree, bool xml) {
    const wp_data *roster = wpi_child(tree, "roster");
    if (roster) {
        wpi_read_roster(list, roster);
        return;
    }
    for (size_t i = 0; i < WPI_COUNT(by_top_key); i++) {
        const wp_data *sign = wpi_child(tree, by_top_key[i].sign);
        /* Other builders' lists name their game system. */
        if (sign &&
            (sign->kind == WP_DATA_OBJECT || strcmp(by_top_key[i].code, "list.catalogue") != 0))
            refuse(list, &by_top_key[i]);
    }
    if (xml)
        wpi_list_fail(list, WP_ERROR_FORMAT, "list.unknown",
                      "this XML holds <%.60s>, not a <roster>; export the army from BattleScribe "
                      "or New Recruit",
                      wp_data_key(tree, 0));
    else if (is_other_programs(tree))
        wpi_list_fail(list, WP_ERROR_FORMAT, "list.unknown",
                      "this JSON is another program's, such as another army builder's; export the "
                      "list from that program as text or as a spreadsheet, and give that");
    wp_army *army = NULL;
    if (wpi_list_ok(list) && passed(list, wpi_read_own_json(tree, &army, list->error))) {
        wp_army_free(list->army);
        list->army = army;
    }
}

static void read_markup(wpi_list *list, wpi_span text, bool xml) {
    wp_data *tree = NULL;
    if (passed(list, xml ? wpi_read_xml(text, &tree, list->error)
                         : wpi_read_json(text.at, text.size, text.size, WPI_MAX_INPUT_VALUES, &tree,
                                         list->error)))
        read_tree(list, tree, xml);
    wp_data_free(tree);
}

/* A row of five numbers or more, which no short list has; or of ones such as "WS3". */
static bool has_stat_line(wpi_list *list, wpi_span text, bool labelled) {
    enum { RUN = 5 };
    for (list->line = 1; text.size > 0; list->line++) {
        wpi_span line = wpi_next_line(&text);
        int run = 0;
        for (wpi_span word; run < RUN && (word = wpi_next_word(&line)).size > 0;) {
            if (wpi_is_digit(word.at[0]) || (labelled && word.size < 6 && wpi_has_digit(word)))
                run++;
            else if (word.size > (labelled ? 2U : 1U))
                run = 0;
        }
        if (run == RUN)
            return true;
    }
    list->line = 0;
    return false;
}

static void read_as_short_list(wpi_list *list, wpi_span plain) {
    if (!has_stat_line(list, plain, false) && wpi_read_short_list(list, plain))
        return;
    if (has_stat_line(list, plain, true))
        wpi_list_fail(list, WP_ERROR_FORMAT, "list.other_game",
                      "these stat lines are another game's, or have lost their header (Sp Me Ra De "
                      "and so on); give the units in a spreadsheet, with a header row such as "
                      "name,type,soldiers,move,points");
    wpi_list_fail(
        list, WP_ERROR_FORMAT, "list.no_stats",
        "this text has no stats, sizes or points: a list of unit names alone does not say what the "
        "units are; give a book of profiles with it, or the army builder's roster file, its full "
        "list with stat "
        "lines (Sp, Me, De and so on), or CSV with a header row such as "
        "name,type,size,US,Sp,De,special");
}

static void read_lines(wpi_list *list, char *text, size_t size) {
    wpi_likeness likeness = wpi_sheet_likeness((wpi_span){text, size});
    const wpi_span bare = {text, likeness == WPI_OWN_SHEET ? size : wpi_remove_markup(text, size)};
    if (bare.size != size)
        likeness = wpi_sheet_likeness(bare);
    if (likeness >= WPI_PLAINLY_SHEET) {
        wpi_read_sheet(list, bare);
        return;
    }
    wpi_buffer buffer = {0};
    wpi_write_plain(&buffer, bare);
    wpi_span plain = wpi_list_text(list, &buffer);
    if (wpi_list_ok(list) &&
        !(plain.size > 0 && wpi_read_stat_blocks(list, buffer.bytes.items, plain.size))) {
        if (likeness == WPI_PERHAPS_SHEET)
            wpi_read_sheet(list, bare);
        else
            read_as_short_list(list, plain);
    }
    wpi_buffer_free(&buffer);
}

static bool is_json(wpi_span start) {
    /* A title may open with a bracket too: "[2000] Border patrol". */
    wpi_span second = wpi_before(wpi_from(start, 1), 1);
    return wpi_starts(start, "{") || wpi_starts(start, "//") || wpi_starts(start, "/*") ||
           (wpi_starts(start, "[") && wpi_find_any(second, "{[]\"") < second.size);
}

static void read_text(wpi_list *list, char *text, size_t size) {
    enum { OPENING = 400 };
    wpi_blank_fence(text, size);
    wpi_span start = wpi_trim((wpi_span){text, size});
    bool marked_up = wpi_starts(start, "<b>") || wpi_starts(start, "<strong>");
    if (start.size == 0)
        wpi_list_fail(list, WP_ERROR_FORMAT, "format.empty", "the file is empty");
    else if (!is_json(start) && (!wpi_starts(start, "<") || marked_up))
        read_lines(list, text, size);
    else if (start.at[0] == '<' && (wpi_holds(wpi_before(start, OPENING), "<html") ||
                                    wpi_starts(start, "<!doctype html")))
        wpi_list_fail(list, WP_ERROR_FORMAT, "list.document",
                      "this is a web page (HTML); give the army builder's roster file, or open "
                      "the page and " COPY_THE_TEXT);
    else
        read_markup(list, (wpi_span){text, size}, start.at[0] == '<');
}

/* XML may declare any encoding, and is read in one of ours all the same. */
static void warn_of_encoding(wpi_list *list, wpi_span bytes) {
    wpi_span declaration = wpi_before(bytes, wpi_find_any(bytes, ">"));
    wpi_span name = wpi_from(declaration, wpi_find_phrase(declaration, "encoding"));
    name = wpi_from(name, wpi_find_any(name, "\"'") + 1);
    name = wpi_before(name, wpi_find_any(name, "\"'"));
    if (!wpi_starts(declaration, "<?xml") || name.size == 0 ||
        wpi_is_one_of(name, "utf8 utf16 windows1252 cp1252 iso88591 latin1"))
        return;
    size_t at = 0;
    list->path[0] = '\0';
    for (list->line = 1; at < bytes.size && (unsigned char)bytes.at[at] < 0x80; at++)
        list->line += bytes.at[at] == '\n';
    if (at < bytes.size)
        wpi_list_warn(list, "list.assumed",
                      "this roster declares the encoding %.*s, which is not one that we read, so "
                      "its names may be garbled; save it as UTF-8",
                      WPI_SHOWN(name));
}

static void read_file(wpi_list *list, wpi_span bytes) {
    for (size_t i = 0; i < WPI_COUNT(by_first_bytes); i++) {
        if (begins_with(bytes, by_first_bytes[i].sign))
            refuse(list, &by_first_bytes[i]);
    }
    char *text = NULL;
    size_t size = 0;
    if (wpi_list_ok(list) &&
        passed(list, wpi_decode(bytes.at, bytes.size, &text, &size, list->error))) {
        read_text(list, text, size);
        warn_of_encoding(list, bytes);
    }
    free(text);
}

/* Reads the sheet that is wanted, or else the first that is most like a list. */
static void read_best_sheet(wpi_list *list, char *sheets, size_t size) {
    char names[sizeof list->error->message / 2] = "";
    wpi_span best = {sheets, 0};
    wpi_span best_name = best;
    int most = -1;
    int lists = 0;
    for (wpi_span rest = {sheets, size}; rest.size > 0;) {
        wpi_span name = wpi_next_line(&rest);
        wpi_span sheet = {rest.at, wpi_find_any(rest, "\f")};
        rest = wpi_skip(rest, sheet.size);
        int likeness =
            sheet.size > 0 ? wpi_min((int)wpi_sheet_likeness(sheet), WPI_PLAINLY_SHEET) : -1;
        if (list->wanted && wpi_list_wants(list, name))
            likeness = WPI_OWN_SHEET;
        if (likeness > WPI_NO_SHEET) {
            wpi_list_add_name(names, sizeof names, name);
            lists++;
        }
        if (likeness > most) {
            most = likeness;
            best = sheet;
            best_name = name;
        }
    }
    bool by_sheet = list->found_wanted;
    list->wanted = by_sheet ? NULL : list->wanted;
    if (best.size == 0)
        wpi_list_fail(list, WP_ERROR_FORMAT, "format.empty", "the sheet is empty");
    read_lines(list, sheets + (best.at - sheets), best.size);
    list->line = 0;
    if ((by_sheet || lists > 1) && !list->named)
        wpi_list_name(list, best_name);
    if (!by_sheet && lists > 1)
        wpi_list_holds_several(list, names, "only the first is read");
}

static void read_zip(wpi_list *list, wpi_span bytes) {
    for (size_t i = 0; i < WPI_COUNT(by_name_in_zip); i++) {
        if (wpi_holds(bytes, by_name_in_zip[i].sign))
            refuse(list, &by_name_in_zip[i]);
    }
    if (!wpi_list_ok(list))
        return;
    bool xlsx = wpi_holds(bytes, "xl/workbook.xml");
    wpi_buffer sheets = {0};
    void *file = NULL;
    size_t size = 0;
    if (xlsx || wpi_holds(bytes, "opendocument.spreadsheet")) {
        if (passed(list, wpi_read_workbook(bytes, xlsx, &sheets, list->error)) &&
            sheets.bytes.count > 0)
            read_best_sheet(list, sheets.bytes.items, sheets.bytes.count);
        else
            wpi_list_fail(list, WP_ERROR_FORMAT, "format.empty", "the workbook has no sheets");
    } else if (passed(list, wpi_unzip(bytes.at, bytes.size, NULL, &file, &size, list->error))) {
        if (begins_with((wpi_span){file, size}, "PK\x03\x04"))
            wpi_list_fail(list, WP_ERROR_FORMAT, "zip.contents",
                          "this zip file holds another; unpack it and give that one");
        read_file(list, (wpi_span){file, size});
    }
    wpi_buffer_free(&sheets);
    free(file);
}

wp_status wp_army_read_with(const void *bytes, size_t size, const char *name, const wp_army *book,
                            wp_army **army, wp_error *error) {
    WPI_NEED_RESULT(army);
    WPI_NEED(bytes);
    if (size > WPI_MAX_INPUT_BYTES)
        return WPI_FAIL(error, WP_ERROR_LIMIT, "limit.bytes", "the file is larger than %d bytes",
                        WPI_MAX_INPUT_BYTES);
    wpi_list list = {.error = error, .wanted = name};
    WPI_TRY(wp_army_new("unnamed", &list.army, error));
    wpi_open_book(&list, book);
    wpi_span file = {bytes, size};
    if (begins_with(file, "PK\x03\x04") || begins_with(file, "PK\x05\x06"))
        read_zip(&list, file);
    else
        read_file(&list, file);
    list.line = 0;
    list.path[0] = '\0';
    if (!wpi_list_wants(&list, wpi_span_of(list.army->name)))
        wpi_list_holds_several(&list, list.army->name, "");
    free(list.book_keys);
    if (wpi_list_ok(&list))
        *army = list.army;
    else
        wp_army_free(list.army);
    return list.status;
}

wp_status wp_army_read(const void *bytes, size_t size, wp_army **army, wp_error *error) {
    return wp_army_read_with(bytes, size, NULL, NULL, army, error);
}
