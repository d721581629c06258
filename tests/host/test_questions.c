#include "host/skirmish.h"

#define PLAN(side)                                                                                 \
    "do=ask; side=" #side "; name=plan; secret=true; prompt.shape=pick; prompt.text=Your plan?; "  \
    "prompt.choices[]=hold; prompt.choices[]=push; default.choice=hold"

static const struct {
    const char *terms, *wrong, *code, *right, *kept, *usual;
} shapes[] = {
    {"prompt.shape=pick; prompt.choices[]=a; prompt.choices[].id=b; default.choice=a", "c",
     "answer.choice", "b", "{\"choice\":\"b\"}", "{\"choice\":\"a\"}"},
    {"prompt.shape=assign; prompt.items[0].id=A1; prompt.items[0].choices[]=a; "
     "prompt.items[0].choices[]=b; prompt.items[0].default=a",
     "A2=a", "answer.item", "A1=b", "{\"values\":{\"A1\":\"b\"}}", "{\"values\":{\"A1\":\"a\"}}"},
    {"prompt.shape=place; prompt.items[0].id=A1; prompt.items[0].reach=5; prompt.may_pass=true",
     "A1 at 20 16 0", "move.too_far", "A1 at 20 15 0",
     "{\"item\":\"A1\",\"x\":20,\"y\":15,\"facing\":0}", "{\"pass\":true}"},
    {"prompt.shape=dice; prompt.sides=4; prompt.count=2; default.dice[]=1; default.dice[]=2",
     "dice 1 5", "dice.face", "dice 4 3", "{\"dice\":[4,3]}", "{\"dice\":[1,2]}"},
    {"prompt.shape=text; default.text=peace", "pass", "answer.shape", "text <war>",
     "{\"text\":\"<war>\"}", "{\"text\":\"peace\"}"},
};

START_TEST(each_shape_is_asked_checked_kept_and_suggested) {
    char step[400];
    snprintf(step, sizeof step, "do=ask; side=0; name=q; prompt.text=Well?; %s", shapes[_i].terms);
    wp_battle *battle = skirmish("", seeded_dice("ask", 0));
    OK(take_step(battle, step));
    const wp_data *prompt = wp_battle_prompt(battle, 0);
    ck_assert_str_eq(text_at(prompt, "question"), "host");
    ck_assert_str_eq(text_at(prompt, "name"), "q");
    ck_assert_ptr_null(wp_data_get(prompt, "default"));

    wp_data *view = view_of(battle, 0);
    wp_answer *wrong = answer_of(prompt, shapes[_i].wrong);
    ck_assert_int_ne(wp_view_check(view, wrong, &error), WP_OK);
    ck_assert_str_eq(error.code, shapes[_i].code);
    ck_assert_int_ne(say(battle, 0, shapes[_i].wrong), WP_OK);
    ck_assert_str_eq(error.code, shapes[_i].code);
    wp_answer_free(wrong);
    wp_data_free(view);

    OK(say(battle, 0, shapes[_i].right));
    expect_in_view(battle, 1, "host.answers[0].q", shapes[_i].kept);
    OK(wp_battle_undo(battle, 0, &error));
    expect_in_view(battle, 1, "host.answers[0].q", NULL);
    OK(wp_battle_delegate(battle, 0, WP_STAGE_ALL, &error));
    expect_in_view(battle, 1, "host.answers[0].q", shapes[_i].usual);
    expect_it_replays(battle);
}
END_TEST

static wp_battle *with_plans(const char *first) {
    wp_battle *battle = skirmish("", seeded_dice("ask", 0));
    OK(take_step(battle, PLAN(0)));
    OK(take_step(battle, PLAN(1)));
    OK(say(battle, 0, first));
    return battle;
}

START_TEST(a_secret_answer_shows_in_nothing_until_it_is_revealed) {
    wp_battle *holds = with_plans("hold");
    wp_battle *pushes = with_plans("push");
    OK(take_step(pushes, "do=set; unit=A1; name=trap; value=7; secret=true"));
    OK(take_step(pushes, "do=tell; name=hint; text=Psst; side=0; secret=true"));
    expect_same(holds, pushes, 1);
    expect_same(holds, pushes, WP_SPECTATOR);
    FAILS(take_step(pushes, "do=reveal; name=plan"), WP_ERROR_STATE, "battle.busy");

    wp_battle *copy = NULL;
    wp_dice *dice = seeded_dice("copy", 0);
    OK(wp_battle_copy(pushes, 1, dice, &copy, &error));
    OK(say(pushes, 1, "push"));
    OK(take_step(pushes, "do=reveal; name=plan"));
    expect_in_view(pushes, 1, "host.answers[0].plan.choice", "\"push\"");
    expect_in_view(pushes, 0, "units[0].values.trap", "7");
    FAILS(take_step(pushes, "do=reveal; name=plan"), WP_ERROR_STATE, "answer.no_secret");
    expect_it_replays(pushes);

    expect_in_view(copy, WP_REFEREE, "host.answers[0].plan.choice", "\"hold\"");
    expect_in_view(copy, WP_REFEREE, "units[0].values", NULL);
    expect_in_view(copy, WP_REFEREE, "units[0].extra", NULL);
    expect_in_view(copy, WP_REFEREE, "units[2].extra.pay", "\"12\"");
    wp_battle_free(copy);
    wp_dice_free(dice);
    wp_battle_free(holds);
}
END_TEST

static const char *const mistakes[][3] = {
    {"prompt.shape=pick; prompt.choices[]=a", "value.missing", "default"},
    {"prompt.shape=pick; prompt.choices[]=a; default.choice=b", "answer.choice", "default"},
    {"prompt.shape=pick; prompt.choices[]=a; prompt.choices[]=a", "value.repeated",
     "prompt.choices[1]"},
    {"prompt.shape=pick; prompt.items[]=a", "value.unknown", "prompt.items"},
    {"prompt.shape=pik", "value.unknown", "prompt.shape"},
    {"prompt.shape=place; prompt.items[0].id=flag; prompt.items[0].reach=3", "value.conflict",
     "prompt.items[0].reach"},
    {"prompt.shape=assign; prompt.items[0].id=A1; prompt.items[0].choices[]=a; "
     "prompt.items[0].default=b",
     "value.unknown", "prompt.items[0].default"},
    {"prompt.shape=text; default.text=a\tb", "text.control", "default.text"},
};

START_TEST(a_bad_question_is_refused_by_place_and_changes_nothing) {
    char step[400];
    snprintf(step, sizeof step, "do=ask; side=0; name=q; prompt.text=Well?; %s", mistakes[_i][0]);
    wp_battle *battle = skirmish("", seeded_dice("ask", 0));
    wp_battle *untouched = skirmish("", seeded_dice("ask", 0));
    ck_assert_int_ne(take_step(battle, step), WP_OK);
    ck_assert_str_eq(error.code, mistakes[_i][1]);
    ck_assert_str_eq(error.path, mistakes[_i][2]);
    expect_same(battle, untouched, WP_REFEREE);
    wp_battle_free(untouched);
    wp_battle_free(battle);
}
END_TEST

START_TEST(a_refusal_names_the_obstacle_and_the_measure_in_a_battle_and_a_view) {
    static const char *const verdicts[][2] = {
        {"A1 at 48 10 0", "\"item\":\"A1\",\"obstacle\":\"A2\",\"measure\":null,\"limit\":null}"},
        {"A1 at 60 10 0", "\"item\":\"A1\",\"obstacle\":null,\"measure\":40,\"limit\":30}"},
        {"A1 at 30 10 0", "{\"legal\":true,\"code\":null,"}};
    wp_battle *battle = skirmish("", seeded_dice("ask", 0));
    OK(take_step(battle, "do=ask; side=0; name=q; prompt.text=Go; prompt.shape=place; "
                         "prompt.items[0].id=A1; prompt.items[0].reach=30; prompt.may_pass=true"));
    wp_data *view = view_of(battle, 0);
    for (size_t i = 0; i < 2 * COUNT(verdicts); i++) {
        wp_answer *answer = answer_of(wp_battle_prompt(battle, 0), verdicts[i / 2][0]);
        wp_data *verdict = NULL;
        OK(i % 2 ? wp_view_explain(view, answer, &verdict, &error)
                 : wp_battle_explain(battle, 0, answer, &verdict, &error));
        char *json = json_of(verdict);
        ck_assert_msg(strstr(json, verdicts[i / 2][1]), "%s", json);
        wp_text_free(json);
        wp_data_free(verdict);
        wp_answer_free(answer);
    }
    wp_data_free(view);
    wp_battle_free(battle);
}
END_TEST

START_TEST(one_sides_answer_can_be_revealed_alone) {
    wp_battle *battle = with_plans("hold");
    OK(say(battle, 1, "push"));
    OK(take_step(battle, "do=reveal; name=plan; side=1"));
    expect_in_view(battle, 0, "host.answers[1].plan.choice", "\"push\"");
    expect_in_view(battle, 1, "host.answers[0].plan", NULL);
    FAILS(take_step(battle, "do=reveal; name=plan; side=1"), WP_ERROR_STATE, "answer.no_secret");
    expect_it_replays(battle);
}
END_TEST

#define SITE                                                                                       \
    "do=ask; side=0; name=site; prompt.text=Where?; prompt.shape=place; prompt.may_pass=true; "    \
    "prompt.items[0].id=tent; prompt.items[0].width=2; prompt.items[0].depth=2; "
#define ZONE(west, east)                                                                           \
    "prompt.zone.west=" #west "; prompt.zone.east=" #east "; prompt.zone.south=9; "                \
    "prompt.zone.north=11"

START_TEST(a_placement_keeps_to_the_hosts_zone_and_avoids_what_it_names) {
    wp_battle *battle = skirmish("", seeded_dice("ask", 0));
    OK(take_step(battle, "do=add_piece; kind=building; x=26; y=10; width=2; depth=2"));
    FAILS(take_step(battle, SITE ZONE(30, 30)), WP_ERROR_VALUE, "value.range");
    ck_assert_str_eq(error.path, "prompt.zone");
    FAILS(take_step(battle, SITE "prompt.avoid[]=dragons"), WP_ERROR_VALUE, "value.unknown");
    ck_assert_str_eq(error.path, "prompt.avoid");

    OK(take_step(battle, SITE ZONE(10, 30) "; prompt.avoid[]=units"));
    FAILS(say(battle, 0, "tent at 29.5 10 0"), WP_ERROR_ILLEGAL, "place.outside");
    FAILS(say(battle, 0, "tent at 20 10 0"), WP_ERROR_ILLEGAL, "place.overlap");
    OK(say(battle, 0, "tent at 26 10 0"));
    expect_in_view(battle, 1, "host.answers[0].site.x", "26");
    expect_it_replays(battle);
}
END_TEST

START_TEST(an_item_with_no_room_in_the_hosts_zone_is_withheld) {
    wp_battle *battle = skirmish("", seeded_dice("ask", 0));
    OK(take_step(battle, SITE ZONE(18, 22) "; prompt.may_pass=false; default.item=tent; "
                                           "default.withhold=true"));
    OK(say(battle, 0, "tent withheld"));
    expect_in_view(battle, 1, "host.answers[0].site", "{\"item\":\"tent\",\"withhold\":true}");
    ck_assert(strstr(text_at(event_of(battle, "answered", 0), "text"), "no room for tent"));
    expect_it_replays(battle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_shape_is_asked_checked_kept_and_suggested, 0, COUNT(shapes));
    tcase_add_test(tests, a_secret_answer_shows_in_nothing_until_it_is_revealed);
    tcase_add_loop_test(tests, a_bad_question_is_refused_by_place_and_changes_nothing, 0,
                        COUNT(mistakes));
    tcase_add_test(tests, a_refusal_names_the_obstacle_and_the_measure_in_a_battle_and_a_view);
    tcase_add_test(tests, one_sides_answer_can_be_revealed_alone);
    tcase_add_test(tests, a_placement_keeps_to_the_hosts_zone_and_avoids_what_it_names);
    tcase_add_test(tests, an_item_with_no_room_in_the_hosts_zone_is_withheld);
}
