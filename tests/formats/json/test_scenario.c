/* The scenario format. */
#include "model/scenario.h"
#include "model/trees.h"

static wp_status read_text(const char *json, wp_scenario **scenario) {
    json = quoted(json);
    return wp_scenario_read(json, strlen(json), scenario, &error);
}

START_TEST(an_army_given_as_a_path_waits_for_the_host) {
    wp_scenario *scenario = NULL;
    OK(read_text("{'$schema':'warprep.schema.json','rules':{'$schema':'warprep.schema.json'},"
                 "'armies':['dwarfs.json',{'Home':'marsh','file':'lists/goblins.rosz',"
                 "'name':'Raiders','commander':{'iq':1},'ambush':true}]}",
                 &scenario));
    ck_assert_str_eq(wp_scenario_army_path(scenario, 0), "dwarfs.json");
    ck_assert_str_eq(wp_scenario_army_path(scenario, 1), "lists/goblins.rosz");
    ck_assert_ptr_null(wp_scenario_army(scenario, 1));

    wp_army *army = army_of("Host; home=hills; commander.tactics=3", NULL);
    OK(wp_scenario_set_army(scenario, 0, army, &error));
    OK(wp_scenario_set_army(scenario, 1, army, &error));
    ck_assert_ptr_null(wp_scenario_army_path(scenario, 1));
    expect_same(army_tree(army), army_tree(wp_scenario_army(scenario, 0)));
    expect_army(wp_scenario_army(scenario, 1), "",
                "{'format':1,'name':'Raiders','home':'marsh','commander':{'tactics':3,'iq':1},"
                "'ambush':true,'units':[]}");

    /* The file's values are used up, so the host has the last word. */
    OK(wp_scenario_set_army(scenario, 1, army, &error));
    expect_army(wp_scenario_army(scenario, 1), "home", "'hills'");
    wp_army_free(army);
    wp_scenario_free(scenario);
}

START_TEST(every_part_survives_a_copy_and_a_file) {
    static const char *const whole =
        "{'format':1,'name':'Ford','preset':'age-of-magic','methods':{'terrain':'none'},"
        "'hex':'tundra','positions':false,'turns':4,'armies':['a.json',{'file':'b.csv',"
        "'home':'marsh'}],'field':{'width':60,'depth':40,'south':1,'pieces':[{'kind':'wood','x':3,"
        "'y':4.25,'width':2,'facing':45}],'areas':[{'side':1,'area':'left','kind':'hill',"
        "'retreat_blocked':true}],'allowed':{'hill':2,'open':8}},'rules':{'draft.table.tundra':"
        "['fort','wood'],'terrain.fort.class':'hill','terrain.fort.width':4,'terrain.fort.depth':4,"
        "'terrain.fort.owned':'unlimited','terrain.fort.blocks_retreat':false,'terrain.fort.hides':"
        "true},'melees':["
        "{'charger':'A1','target':'B2','turns':2,'retreat_blocked':true}],'advantage':{'leader':0,"
        "'grade':1},'placements':[{'unit':'A1','x':1,'y':2}]}";
    wp_scenario *scenario = NULL;
    wp_scenario *copy = NULL;
    OK(read_text(whole, &scenario));
    OK(wpi_scenario_copy(scenario, &copy, &error));
    wp_scenario_free(scenario);
    expect_scenario(copy, "", whole);
    wp_scenario_free(copy);
}

START_TEST(loose_spelling_and_short_forms_are_read) {
    wp_scenario *scenario = NULL;
    OK(read_text("{'Preset':'Kings of War','hex':null,'Field':{'Width':'1524mm','allowed':['Open',"
                 "'hill'],'areas':[{'side':0,'area':'Center','kind':'hill'},{'side':0,"
                 "'area':'centre','Retreat Blocked':'yes'}]},'rules':{'values':{'melee.die':8}},"
                 "'placements':[]}",
                 &scenario));
    expect_scenario(scenario, "field",
                    "{'width':60,'south':0,'pieces':[],'areas':[{'side':0,'area':'centre',"
                    "'kind':'hill','retreat_blocked':true}],'allowed':{'hill':8,'open':8}}");
    expect_scenario(scenario, "preset", "'kings-of-war'");
    expect_rule(wp_scenario_rules(scenario), "melee.die", "8", "user");
    wp_scenario_free(scenario);
}

START_TEST(an_army_in_place_may_use_the_games_words) {
    wp_scenario *scenario = NULL;
    OK(read_text("{'armies':[null,{'name':'Host','units':[{'name':'Ogres','type':'Lrg Inf',"
                 "'size':'Horde (6)'},{'name':'Lord','type':'Hero (Cav)'}]}]}",
                 &scenario));
    const wp_army *army = wp_scenario_army(scenario, 1);
    expect_army(army, "units[0].type", "'large_infantry'");
    expect_army(army, "units[0].size", "'horde'");
    expect_army(army, "units[0].soldiers", "6");
    expect_army(army, "units[1].type", "'cavalry'");
    expect_army(army, "units[1].traits", "['character']");
    wp_scenario_free(scenario);
}

#define AREAS(list) "{'field':{'areas':[" list "]}}"

static const struct {
    const char *json, *code, *path;
} refused[] = {
    {"7", "value.type", ""},
    {"{", "json.syntax", ""},
    {"{'name':'Host','units':[]}", "format.other", ""},
    {"{'format':2}", "format.newer", "format"},
    {"{'armys':[]}", "value.unknown", "armys"},
    {"{'hex':'hills','Hex':'marsh'}", "value.repeated", "hex"},
    {"{'preset':'chess'}", "value.unknown", "preset"},
    {"{'methods':'draft'}", "value.type", "methods"},
    {"{'methods':{'terain':'draft'}}", "value.unknown", "methods.terain"},
    {"{'methods':{'terrain':1}}", "value.type", "methods.terrain"},
    {"{'armies':'a.json'}", "value.type", "armies"},
    {"{'armies':['a.json']}", "value.range", "armies"},
    {"{'armies':['a.json',7]}", "value.type", "armies[1]"},
    {"{'armies':['','b']}", "text.empty", "armies[0]"},
    {"{'armies':['lists\\new.json','b']}", "text.control", "armies[0]"},
    {"{'armies':[{'file':7},'b']}", "value.type", "armies[0].file"},
    {"{'armies':[{'file':'a','hoem':'hills'},'b']}", "value.unknown", "armies[0].hoem"},
    {"{'armies':[{'file':'a','units':[]},'b']}", "value.unknown", "armies[0].units"},
    {"{'armies':['a',{'name':'H','units':[{'name':'U','size':'big'}]}]}", "value.unknown",
     "armies[1].units[0].size"},
    {"{'field':[]}", "value.type", "field"},
    {"{'field':{'width':-1}}", "value.range", "field.width"},
    {"{'field':{'depth':'deep'}}", "value.type", "field.depth"},
    {"{'field':{'south':2}}", "value.range", "field.south"},
    {"{'field':{'pieces':{}}}", "value.type", "field.pieces"},
    {"{'field':{'pieces':['wood']}}", "value.type", "field.pieces[0]"},
    {"{'field':{'pieces':[{'kind':'wood','x':1}]}}", "value.missing", "field.pieces[0].y"},
    {"{'field':{'pieces':[{'kind':'wood','x':1,'y':1,'facing':0.5}]}}", "value.fraction",
     "field.pieces[0].facing"},
    {AREAS("7"), "value.type", "field.areas[0]"},
    {AREAS("{'area':'left'}"), "value.missing", "field.areas[0].side"},
    {AREAS("{'side':0}"), "value.missing", "field.areas[0].area"},
    {AREAS("{'side':2,'area':'left'}"), "value.range", "field.areas[0].side"},
    {AREAS("{'side':0,'area':1}"), "value.type", "field.areas[0].area"},
    {AREAS("{'side':0,'area':'middle'}"), "value.unknown", "field.areas[0].area"},
    {AREAS("{'side':0,'area':'left','kind':1}"), "value.type", "field.areas[0].kind"},
    {AREAS("{'side':0,'area':'left','kind':'hill'},{'side':0,'area':'left','kind':'wood'}"),
     "value.repeated", "field.areas[1]"},
    {"{'field':{'allowed':{'hill':9}}}", "value.range", "field.allowed.hill"},
    {"{'field':{'allowed':{'hill':1,'Hill':2}}}", "value.repeated", "field.allowed.Hill"},
    {"{'rules':'club.json'}", "value.type", "rules"},
    {"{'rules':{'melee.dice':8}}", "value.unknown", "rules.melee.dice"},
    {"{'melees':[{'target':'B1'}]}", "value.missing", "melees[0].charger"},
    {"{'melees':[{'charger':'A1','targte':'B1'}]}", "value.unknown", "melees[0].targte"},
    {"{'melees':[{'turns':-1}]}", "value.range", "melees[0].turns"},
    {"{'melees':[{'retreat_blocked':'maybe'}]}", "value.type", "melees[0].retreat_blocked"},
    {"{'advantage':0}", "value.type", "advantage"},
    {"{'placements':{}}", "value.type", "placements"},
};

START_TEST(a_fault_is_named_with_its_path) {
    wp_scenario *scenario = NULL;
    ck_assert_int_ne(read_text(refused[_i].json, &scenario), WP_OK);
    ck_assert_ptr_null(scenario);
    ck_assert_str_eq(error.code, refused[_i].code);
    AT(refused[_i].path);
}

START_TEST(a_path_has_at_most_4095_bytes) {
    enum { START = sizeof "{'armies':[null,'" - 1 };
    char json[4200] = "{'armies':[null,'";
    wp_scenario *scenario = NULL;
    memset(json + START, 'p', 4096);
    memcpy(json + START + 4096, "']}", 4);
    FAILS(read_text(json, &scenario), WP_ERROR_LIMIT, "limit.text");
    memcpy(json + START + 4095, "']}", 4);
    OK(read_text(json, &scenario));
    ck_assert_uint_eq(strlen(wp_scenario_army_path(scenario, 1)), 4095);
    wp_scenario_free(scenario);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, an_army_given_as_a_path_waits_for_the_host);
    tcase_add_test(tests, every_part_survives_a_copy_and_a_file);
    tcase_add_test(tests, loose_spelling_and_short_forms_are_read);
    tcase_add_test(tests, an_army_in_place_may_use_the_games_words);
    tcase_add_loop_test(tests, a_fault_is_named_with_its_path, 0, COUNT(refused));
    tcase_add_test(tests, a_path_has_at_most_4095_bytes);
}
