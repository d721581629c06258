/* A view may come over the wire, so it may hold anything. */
#include <math.h>

#include "core/data.h"
#include "maps.h"

START_TEST(what_is_no_view_is_refused_by_its_place) {
    static const struct {
        const char *view, *path;
    } cases[] = {
        {"[]", ""},
        {"{}", "table"},
        {"{'table': {'width': 72}}", "table.depth"},
        {"{'table': {'width': 0, 'depth': 48}}", "table.width"},
        {"{'table': {'width': 72, 'depth': 1001}}", "table.depth"},
        {"{" TABLE ", 'format': 2}", "format"},
        {"{" TABLE ", 'units': 3}", "units"},
        {"{" TABLE ", 'pieces': {}}", "pieces"},
        {"{" TABLE ", 'areas': [0, 0, 0, 0, 0, 0, 0, 0, 0]}", "areas"},
    };
    wp_data *view = tree_from(cases[_i].view);
    char *svg = error.path;
    ck_assert_int_ne(wp_view_map(view, &svg, &error), WP_OK);
    ck_assert_ptr_null(svg);
    ck_assert_str_eq(error.path, cases[_i].path);
    FAILS(wp_view_map(view, NULL, &error), WP_ERROR_ARGUMENT, "argument.null");
    FAILS(wp_view_map(NULL, &svg, &error), WP_ERROR_ARGUMENT, "argument.null");
    wp_data_free(view);
}
END_TEST

static wp_data *bare_view(double width, double depth) {
    wp_data *view = wpi_data_new();
    wp_data *table = wpi_put_object(view, "table");
    wpi_put_real(table, "width", width);
    wpi_put_real(table, "depth", depth);
    return view;
}

static wp_data *crowd(const char *key, int count) {
    wp_data *view = bare_view(72, 48);
    wp_data *list = wpi_put_list(view, key);
    for (int i = 0; i < count; i++) {
        wp_data *item = wpi_put_object(list, NULL);
        wpi_put_format(item, "id", "X%d", i);
        wpi_put_format(item, "kind", "kind %d", i);
        wpi_put_int(item, "x", i % 70);
        wpi_put_int(item, "y", i / 70);
    }
    return view;
}

START_TEST(the_most_that_a_battle_holds_is_drawn_and_no_more) {
    const char *key = _i ? "pieces" : "units";
    int most = _i ? WPI_MAX_PIECES : 2 * WPI_MAX_UNITS;
    char *svg = draw_and_free(crowd(key, most));
    char last[40];
    wpi_format(last, sizeof last, "class=\"entry\" data-id=\"X%d\"", most - 1);
    SHOWS(svg, last);
    wp_text_free(svg);
    wp_data *view = crowd(key, most + 1);
    FAILS(wp_view_map(view, &svg, &error), WP_ERROR_LIMIT, "limit.map");
    wp_data_free(view);
}
END_TEST

#define MARKUP "'\\'><img src=x onerror=alert(1)>&]]>'"

START_TEST(text_stays_text) {
    char *svg = map_of(
        "{" TABLE ", 'name': " MARKUP ", 'hex': " MARKUP ", 'armies': [{'name': " MARKUP "}],"
        "'units': [{'id': " MARKUP ", 'name': " MARKUP ", 'x': 9, 'y': 9}, {'status': " MARKUP "}],"
        "'pieces': [{'id': " MARKUP ", 'kind': " MARKUP ", 'class': " MARKUP ", 'x': 9, 'y': 9}],"
        "'areas': [{'area': " MARKUP ", 'kind': " MARKUP
        ", 'retreat_blocked': true, 'east': 72}]}");
    LACKS(svg, "<img");
    SHOWS(svg, ">&#34;&#62;&#60;img src=x onerror=alert(1)&#62;&#38;]]&#62;</text>");
    wp_text_free(svg);
}
END_TEST

static void put_anything(wp_data *parent, const char *key, uint64_t *random) {
    static const double numbers[] = {0,  1,  1,   2,     12,     30.5, 47,
                                     90, -5, 999, 1e300, -1e300, 3e9,  1e-9};
    static const char *const texts[] = {"",
                                        " ",
                                        "-",
                                        "placed",
                                        "placeholder",
                                        "trailing",
                                        "left",
                                        "wood",
                                        "a\x01\nb",
                                        "\xFF\xC3",
                                        "\xEF\xBF\xBF",
                                        "Ch\xC3\xA2teau-fort",
                                        "\xE9\xA8\x8E\xE5\x85\xB5 \xF0\x9F\x90\x8E",
                                        "%s%n"};
    char long_text[1000] = "";
    switch (random_below(random, 16)) {
    case 0:
        wpi_put_list(parent, key);
        break;
    case 1:
        wpi_put_real(parent, key, random_below(random, 2) ? (double)NAN : (double)INFINITY);
        break;
    case 2:
        for (size_t i = 0; i + 4 < sizeof long_text; i += 3)
            memcpy(long_text + i, "\xE2\x82\xAC", 4);
        wpi_put_text(parent, key, long_text);
        break;
    default:
        if (random_below(random, 3))
            wpi_put_real(parent, key, numbers[random_below(random, COUNT(numbers))]);
        else
            wpi_put_text(parent, key, texts[random_below(random, COUNT(texts))]);
    }
}

START_TEST(any_values_give_a_well_formed_map) {
    static const char *const lists[] = {"units", "pieces", "areas", "zones", "armies"};
    static const char *const keys[] = {
        "id",        "name", "kind",  "class", "side",           "status", "area",
        "area_side", "x",    "y",     "width", "depth",          "facing", "queue",
        "west",      "east", "south", "north", "retreat_blocked"};
    static const double sizes[] = {0.001, 1, 72, 1000};
    uint64_t random = 1;
    for (int round = 0; round < 160; round++) {
        wp_data *view = bare_view(sizes[round % 4], sizes[round / 4 % 4]);
        for (size_t l = 0; l < COUNT(lists); l++) {
            wp_data *list = wpi_put_list(view, lists[l]);
            for (int i = 0; i < 8; i++) {
                wp_data *item = wpi_put_object(list, NULL);
                for (size_t k = 0; k < COUNT(keys); k++)
                    put_anything(item, keys[k], &random);
            }
        }
        char *svg = draw_and_free(view);
        ck_assert_int_eq(times_in(svg, "class=\"entry\""), 16);
        wp_text_free(svg);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, what_is_no_view_is_refused_by_its_place, 0, 9);
    tcase_add_loop_test(tests, the_most_that_a_battle_holds_is_drawn_and_no_more, 0, 2);
    tcase_add_test(tests, text_stays_text);
    tcase_add_test(tests, any_values_give_a_well_formed_map);
}
