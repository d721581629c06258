/* The army format, as people write it. */
#include "model/army.h"
#include "model/trees.h"

static wp_status read_exactly(const char *json, wp_army **army) {
    wp_data *data = NULL;
    OK(wp_data_read_json(json, strlen(json), &data, &error));
    wp_status status = wpi_army_from_data(data, army, &error);
    wp_data_free(data);
    return status;
}

static wp_army *army_from(const char *json) {
    wp_army *army = NULL;
    OK(read_exactly(quoted(json), &army));
    return army;
}

START_TEST(a_hand_written_file_gives_the_same_army_as_a_clean_one) {
    wp_army *clean = army_from(
        "{'format':1,'name':'Host','home':'mountain','knows_ground':true,'commander':{'iq':2},"
        "'units':[{'name':'Guns','count':2,'type':'war_engine','defence':4,'movement':7.5,"
        "'traits':['fly','scout'],'melee':{'hand':3,'defence':6}}]}");
    wp_army *loose = army_from(
        "{'Units':[{'Melee':{'Defense':'6+'},'melee.hand':' 3 ','brigade':null,'size':null,"
        "'Traits':'Fly,\xC2\xA0SCOUT','movement':'7.5 in','DEFENSE':'4+','Type':'War\xC2\xA0"
        "Engine',"
        "'Count':'2','Name':' Guns '}],'commander':{'IQ':'+2'},'Knows Ground':'Yes',"
        "'home':'Mountain\xC2\xA0','name':'Host','Format':'1'}");
    ck_assert_int_eq(wp_army_unit_count(clean), 2);
    ck_assert_uint_eq(wp_army_warning_count(loose), 0);
    expect_same(army_tree(clean), army_tree(loose));
    wp_army_free(clean);
    wp_army_free(loose);
}

START_TEST(units_with_no_id_are_numbered_after_the_rest) {
    wp_army *army = army_from("{'name':'H','units':[{'name':'a'},{'name':'b','id':4,'count':2},"
                              "{'name':'c','id':1},{'name':'d','id':null}]}");
    static const int32_t ids[] = {6, 4, 5, 1, 7};
    for (int32_t i = 0; i < 5; i++)
        ck_assert_int_eq(wpi_unit_at(army, i)->id, ids[i]);
    wp_army_free(army);
}

START_TEST(a_trait_that_looks_like_a_slip_is_kept_with_a_warning) {
    wp_army *army = army_from("{'name':'H','units':[{'name':'a','traits':['nimble','fly','flier']},"
                              "{'name':'b','count':3,'traits':['pathfnider','Flying']}]}");
    wp_error warning;
    ck_assert_uint_eq(wp_army_warning_count(army), 2);
    OK(wp_army_warning(army, 0, &warning, &error));
    ck_assert_str_eq(warning.code, "trait.unknown");
    ck_assert_str_eq(warning.path, "units[1].traits");
    ck_assert_ptr_nonnull(strstr(warning.message, "did you mean \"pathfinder\""));
    expect_army(army, "units[3].traits", "['pathfnider','flying']");
    wp_army_free(army);
}

START_TEST(so_is_one_in_its_printed_form) {
    wp_army *army =
        army_from("{'name':'H','units':[{'name':'a','traits':['Fly (10)','Slayer (Fly)',"
                  "'Aura (Pathfinder)','Aura (Fury)']}]}");
    ck_assert_uint_eq(wp_army_warning_count(army), 2);
    OK(wp_army_warning(army, 0, &error, NULL));
    SAYS("did you mean \"fly\"");
    OK(wp_army_warning(army, 1, &error, NULL));
    SAYS("did you mean \"pathfinder\"");
    wp_army_free(army);
}

#define WITH_UNIT(keys) "{'name':'H','units':[{'name':'a','count':2},{'name':'Spears'," keys "}]}"

static const struct {
    const char *json, *code, *path, *says;
} refused[] = {
    {"[]", "value.type", "", "an army must be an object"},
    {"{'units':[]}", "value.missing", "name", "missing"},
    {"{'name':7}", "value.type", "name", "a text"},
    {"{'format':2,'novelty':1}", "format.newer", "format", "army format 2"},
    {"{'format':'new'}", "value.type", "format", "a number"},
    {"{'name':'H','unit':[]}", "value.unknown", "unit", "did you mean \"units\""},
    {"{'name':'H','comander':{}}", "value.unknown", "comander", "did you mean \"commander\""},
    {"{'name':'H','commander':7}", "value.type", "commander", "an object"},
    {"{'name':'H','ambush':[]}", "value.type", "ambush", "true or false"},
    {"{'name':'H','units':{}}", "value.type", "units", "a list"},
    {"{'name':'H','units':[],'Units':[]}", "value.repeated", "Units", "twice"},
    {"{'name':'H','units':['Spears']}", "value.type", "units[0]", "an object"},
    {"{'name':'H','units':[{}]}", "value.missing", "units[0].name", "missing"},
    {"{'name':'H','units':[{'name':''}]}", "text.empty", "units[0].name", "empty"},
    {WITH_UNIT("'strenght':1"), "value.unknown", "units[1].strenght", "mean \"strength\""},
    {WITH_UNIT("'melee':{'hnad':1}"), "value.unknown", "units[1].melee.hnad", "\"melee.hand\""},
    {WITH_UNIT("'defence':11"), "value.range", "units[1].defence", "Spears: defence"},
    {WITH_UNIT("'defence':true"), "value.type", "units[1].defence", "a number"},
    {WITH_UNIT("'defence':4,'defense':5"), "value.repeated", "units[1].defense", "twice"},
    {WITH_UNIT("'traits':['fly',3]"), "value.type", "units[1].traits[1]", "a text"},
    {WITH_UNIT("'traits':{}"), "value.type", "units[1].traits", "a list"},
    {WITH_UNIT("'extra':[]"), "value.type", "units[1].extra", "an object"},
    {WITH_UNIT("'$schema':'a'"), "value.unknown", "units[1].$schema", "unknown key"},
    {WITH_UNIT("'estimated':['points']"), "value.unknown", "units[1].estimated[0]", "points"},
    {WITH_UNIT("'count':0"), "value.range", "units[1].count", "not 0"},
    {WITH_UNIT("'count':999"), "limit.units", "units[1]", "1000 units"},
    {WITH_UNIT("'id':5,'count':2147483647"), "limit.units", "units[1]", "1000 units"},
    {WITH_UNIT("'id':999999,'count':2"), "value.range", "units[1]", "999999"},
    {WITH_UNIT("'id':'x'"), "value.type", "units[1].id", "a number"},
    {WITH_UNIT("'id':3},{'name':'b','id':3"), "value.repeated", "units[2].id", "Spears"},
};

START_TEST(a_fault_is_named_with_its_path) {
    wp_army *army = NULL;
    ck_assert_int_ne(read_exactly(quoted(refused[_i].json), &army), WP_OK);
    ck_assert_ptr_null(army);
    ck_assert_str_eq(error.code, refused[_i].code);
    AT(refused[_i].path);
    SAYS(refused[_i].says);
}

static void set_at_random(wp_army *army, int32_t unit, const wpi_army_key *key, uint64_t *seed) {
    static const char *const texts[] = {"fly", "\xC3\x89lan \"vital\"", "a.b, c\\d", "4+"};
    wpi_range range = key->form.range;
    int32_t value = range.least + random_below(seed, range.most - range.least + 1);
    if (random_below(seed, 2))
        return;
    if (key->form.kind == WPI_FORM_CHOICE)
        OK(wp_army_set_text(army, unit, key->key, key->form.choices[value], &error));
    else if (key->form.kind == WPI_FORM_OBJECT)
        OK(wp_army_set_text(army, unit, key->key, quoted("{'Xp':[1,0.1,null,{'a.b':'='}]}"),
                            &error));
    else if (key->form.kind == WPI_FORM_ESTIMATES)
        OK(wp_army_set_text(army, unit, key->key, "range, melee.hand, movement", &error));
    else if (key->form.kind >= WPI_FORM_NAME)
        OK(wp_army_set_text(army, unit, key->key, texts[random_below(seed, 4)], &error));
    else
        OK(wp_army_set_number(army, unit, key->key, (double)value / range.scale, &error));
}

START_TEST(any_army_reads_back_unchanged) {
    uint64_t seed = 1;
    for (int round = 0; round < 100; round++) {
        wp_army *army = army_of("Host", round ? "Unit; count=3" : NULL, NULL);
        for (size_t i = 0; i < WPI_ARMY_KEYS; i++)
            set_at_random(army, WP_WHOLE_ARMY, &wpi_army_keys[i], &seed);
        for (int32_t i = 0; i < wp_army_unit_count(army) * WPI_UNIT_KEYS; i++)
            set_at_random(army, i / WPI_UNIT_KEYS, &wpi_unit_keys[i % WPI_UNIT_KEYS], &seed);
        wp_data *data = army_tree(army);
        char *json = json_of(data);
        wp_army *again = NULL;
        OK(read_exactly(json, &again));
        expect_same(data, army_tree(again));
        wp_text_free(json);
        wp_army_free(again);
        wp_army_free(army);
    }
}

static void expect_value(const wp_army *army, int32_t unit, const char *key, const char *json) {
    wp_data *value = NULL;
    OK(wp_army_get(army, unit, key, &value, &error));
    char *found = json_of(value);
    ck_assert_str_eq(found, quoted(json));
    wp_text_free(found);
    wp_data_free(value);
}

START_TEST(a_value_that_is_set_is_no_estimate) {
    wp_army *army = NULL;
    OK(read_exactly(
        quoted("{'$schema':'s.json','name':'H','units':[{'name':'A',"
               "'estimated':['melee.hand','range','movement'],'range':24,'melee':{'hand':3}}]}"),
        &army));
    ck_assert_uint_eq(wpi_unit_at(army, 0)->estimated, WPI_ESTIMATED_RANGE | WPI_ESTIMATED_HAND);
    FAILS(wp_army_set_number(army, 0, "range", -1, &error), WP_ERROR_VALUE, "value.range");
    expect_value(army, 0, "estimated", "['range','melee.hand']");
    OK(wp_army_set_number(army, 0, "range", 24, &error));
    expect_value(army, 0, "estimated", "['melee.hand']");
    wp_army_free(army);
}

START_TEST(a_hosts_values_are_set_whole_or_one_by_one) {
    wp_army *army = army_of("Host", "Unit", NULL);
    for (int32_t unit = WP_WHOLE_ARMY; unit <= 0; unit++) {
        OK(wp_army_set_text(army, unit, "extra", quoted("{'XP':1,'a':[],'b':2}"), &error));
        OK(wp_army_set_number(army, unit, "extra.XP", 2.5, &error));
        OK(wp_army_set_text(army, unit, "extra.b", NULL, &error));
        OK(wp_army_set_text(army, unit, "extra.c.d", "e", &error));
        FAILS(wp_army_set_text(army, unit, "extra.f", "\xFF", &error), WP_ERROR_VALUE,
              "text.encoding");
        FAILS(wp_army_set_text(army, unit, "extra", "{", &error), WP_ERROR_FORMAT, "json.syntax");
    }
    wp_army *copy = NULL;
    OK(wp_army_copy(army, &copy, &error));
    wp_army_free(army);
    expect_value(copy, 0, "extra", "{'XP':2.5,'a':[],'c.d':'e'}");
    expect_value(copy, WP_WHOLE_ARMY, "extra.XP", "2.5");
    expect_value(copy, 0, "extra.xp", "null");
    wp_army_free(copy);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_value_that_is_set_is_no_estimate);
    tcase_add_test(tests, a_hosts_values_are_set_whole_or_one_by_one);
    tcase_add_test(tests, a_hand_written_file_gives_the_same_army_as_a_clean_one);
    tcase_add_test(tests, units_with_no_id_are_numbered_after_the_rest);
    tcase_add_test(tests, a_trait_that_looks_like_a_slip_is_kept_with_a_warning);
    tcase_add_test(tests, so_is_one_in_its_printed_form);
    tcase_add_loop_test(tests, a_fault_is_named_with_its_path, 0, COUNT(refused));
    tcase_add_test(tests, any_army_reads_back_unchanged);
}
