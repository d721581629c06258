/* Files of house rules. */
#include "core/buffer.h"
#include "model/rules.h"
#include "model/trees.h"

static wp_status apply(wp_rules *rules, const char *json) {
    json = quoted(json);
    return wp_rules_apply(rules, json, strlen(json), &error);
}

static const char *const one_club[] = {
    /* Each name is used before it is added. */
    "{'format':1,'values':{'factor.home.tundra.hills':1,'speed.rear_turn':14,"
    "'draft.table.tundra':['fort "
    "x2','ford'],'terrain.fort.width':5,'terrain.fort.class':'blocking',"
    "'terrain.ford.class':'difficult','speed.latest_turn':15,'tactics.flee.defence':40}}",
    "{'name':'Our club','about':'Winter','values':{'terrain':{'ford':{'class':'difficult'},"
    "'fort':{'class':'blocking','width':5}},'speed':{'latest_turn':15,'rear_turn':14},"
    "'draft':{'table.tundra':'fort, fort, ford'},'tactics':{'flee':{'defence':40}},"
    "'factor':{'home':{'hills':{'tundra':1},'tundra':{'hills':1}}}}}",
    "{'tactics':{'Flee.Defense':'40'},'Terrain.Ford.Class':'Difficult','speed.latest turn':15,"
    "'terrain.fort':{'width':'5 in','class':'BLOCKING'},'speed.rear-turn':14,"
    "'draft.table.Tundra':'Fort\xC2\xA0x2, Ford,',"
    "'factor.home.hills.tundra':'+1','factor.home.tundra.hills':1}",
};

START_TEST(every_layout_gives_the_same_rules) {
    wp_rules *first = default_rules();
    wp_rules *rules = default_rules();
    OK(apply(first, one_club[0]));
    OK(apply(rules, one_club[_i]));
    expect_rule(rules, "draft.table.tundra", "['fort','fort','ford']", "user");
    expect_rule(rules, "terrain.fort.width", "5", "user");
    expect_rule(rules, "terrain.fort.depth", "4", "house");
    expect_rule(rules, "speed.flank_turn", "3", "source");
    expect_same(rules_tree(first), rules_tree(rules));
    wp_rules_free(first);
    wp_rules_free(rules);
}

START_TEST(the_full_list_reads_back_with_its_origins) {
    wp_rules *rules = default_rules();
    OK(wp_rules_set_number(rules, "melee.die", 10, &error));
    OK(wp_rules_set_text(rules, "draft.table.tundra", "rocks x2", &error));
    wp_data *data = rules_tree(rules);
    char *json = json_of(data);
    wp_rules *again = default_rules();
    OK(wp_rules_apply(again, json, strlen(json), &error));
    expect_same(data, rules_tree(again));

    OK(apply(again, "{'values':[{'key':'factor.flyer','value':2,'origin':'derived'},"
                    "{'key':'command.waiting','value':5}]}"));
    expect_rule(again, "factor.flyer", "2", "user");
    expect_rule(again, "command.waiting", "5", "source");
    wp_text_free(json);
    wp_rules_free(again);
    wp_rules_free(rules);
}

static void expect_homes(const wp_rules *rules, int32_t desert_in_forest,
                         int32_t forest_in_desert) {
    int32_t desert = 0;
    int32_t forest = 0;
    OK(wpi_find_hex(rules, "hex", "desert", &desert, &error));
    OK(wpi_find_hex(rules, "hex", "forest", &forest, &error));
    ck_assert_int_eq(wpi_home_value(rules, desert, forest), desert_in_forest * WPI_HUNDREDTHS);
    ck_assert_int_eq(wpi_home_value(rules, forest, desert), forest_in_desert * WPI_HUNDREDTHS);
}

/* The default is -1 both ways. */
static const struct {
    const char *json;
    int32_t desert_in_forest, forest_in_desert;
} homes[] = {
    {"{'factor.home.desert.forest':-2,'factor.home.forest.desert':0}", -2, 0},
    {"{'factor.home.forest.desert':-1,'factor.home.desert.forest':3}", 3, -1},
    {"{'factor.home.forest.desert':3,'factor.home.desert.forest':-1,'draft.table.arctic':'lake "
     "x2'}",
     -1, 3},
    {"{'factor.home.desert.forest':-2}", -2, -2},
    {"{'factor.home.forest.desert':0}", 0, 0},
};

START_TEST(each_direction_of_a_pair_survives_a_record_and_a_file) {
    wp_rules *rules = default_rules();
    OK(apply(rules, homes[_i].json));
    expect_homes(rules, homes[_i].desert_in_forest, homes[_i].forest_in_desert);

    wp_data *record = wpi_data_new();
    wp_rules *loaded = NULL;
    wpi_rules_to_data(rules, record);
    OK(wpi_rules_from_data(record, WPI_RULES_REVISION, &loaded, &error));
    wp_data *files[] = {wpi_data_new(), rules_tree(loaded)};
    wpi_rules_put_changes(loaded, files[0]);
    for (size_t i = 0; i < COUNT(files); i++) {
        wp_rules *again = default_rules();
        OK(wpi_rules_change(again, files[i], &error));
        expect_homes(again, homes[_i].desert_in_forest, homes[_i].forest_in_desert);
        wp_rules_free(again);
        wp_data_free(files[i]);
    }

    OK(wp_rules_set_number(rules, "factor.home.forest.desert", 5, &error));
    expect_homes(rules, 5, 5);
    wp_data_free(record);
    wp_rules_free(loaded);
    wp_rules_free(rules);
}

static const struct {
    const char *json, *code, *path;
} refused[] = {
    {"[]", "value.type", ""},
    {"{'melee.die':8,", "json.syntax", ""},
    {"{'format':2,'values':{}}", "format.newer", "format"},
    {"{'value':{'melee.die':8}}", "value.unknown", "value"},
    {"{'formt':1}", "value.unknown", "formt"},
    {"{'name':'Host','units':[]}", "format.other", ""},
    {"{'armies':[]}", "format.other", ""},
    {"{'values':7}", "value.type", "values"},
    {"{'name':7}", "value.unknown", "name"},
    {"{'hexes':['tundra']}", "value.unknown", "hexes"},
    {"{'terrain.fort.class':'hill','melee.die':8,'table.width':0}", "value.range", "table.width"},
    {"{'melee.die':null}", "value.type", "melee.die"},
    {"{'melee.die':8,'melee':{'die':8}}", "value.repeated", "melee.die"},
    {"{'factor.home':{'hills.marsh':1,'hills.swamp':2}}", "value.repeated",
     "factor.home.hills.marsh"},
    {"{'draft.table.forest':['wood',7]}", "value.type", "draft.table.forest[1]"},
    {"{'values':[7]}", "value.type", "values[0]"},
    {"{'values':[{'key':'melee.die'}]}", "value.missing", "values[0].value"},
    {"{'values':[{'value':8}]}", "value.missing", "values[0].key"},
    {"{'values':[{'key':1,'value':8}]}", "value.type", "values[0].key"},
};

START_TEST(a_file_with_a_fault_changes_nothing) {
    wp_rules *rules = default_rules();
    ck_assert_int_ne(apply(rules, refused[_i].json), WP_OK);
    ck_assert_str_eq(error.code, refused[_i].code);
    AT(refused[_i].path);
    expect_same(rules_tree(rules), rules_tree(NULL));
    wp_rules_free(rules);
}

START_TEST(more_values_than_any_rule_set_has_are_refused) {
    wpi_buffer json = {0};
    for (int i = 0; i <= WPI_MAX_RULE_VALUES; i++)
        wpi_print(&json, "%s\"key%d\":1", i ? "," : "{\"values\":{", i);
    wpi_write(&json, "}}");
    wp_rules *rules = default_rules();
    FAILS(wp_rules_apply(rules, json.bytes.items, strlen(wpi_buffer_text(&json)), &error),
          WP_ERROR_LIMIT, "limit.rules");
    FAILS(wp_rules_apply(NULL, "{}", 2, &error), WP_ERROR_ARGUMENT, "argument.null");
    wpi_buffer_free(&json);
    wp_rules_free(rules);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_layout_gives_the_same_rules, 0, COUNT(one_club));
    tcase_add_loop_test(tests, each_direction_of_a_pair_survives_a_record_and_a_file, 0,
                        COUNT(homes));
    tcase_add_test(tests, the_full_list_reads_back_with_its_origins);
    tcase_add_loop_test(tests, a_file_with_a_fault_changes_nothing, 0, COUNT(refused));
    tcase_add_test(tests, more_values_than_any_rule_set_has_are_refused);
}
