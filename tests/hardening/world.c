#include "hardening/world.h"

#include "core/buffer.h"

static void make_battles(world *w) {
    w->fresh = battle_of(game_scenario(MELEE_GAME), seeded_dice("fresh", 0));
    wp_battle *ahead = started(game_scenario(MELEE_GAME), seeded_dice("fresh", 0));
    OK(wp_battle_steps(ahead, 0, &w->steps, &error));
    wp_battle_free(ahead);
    w->step =
        tree_of("do=ask; side=0; name=plan; secret=true; prompt.shape=pick; prompt.text=Well?; "
                "prompt.choices[]=hold; prompt.choices[]=push; default.choice=hold");
    w->over = battle_of(game_scenario(0), seeded_dice("over", 0));
    OK(wp_battle_concede(w->over, 0, &error));

    w->asking = started(game_scenario(0), seeded_dice("asking", 0));
    w->last = int_at(play_until(w->asking, "place_unit"), "side");
    play_one(w->asking);
    w->prompt = wp_battle_prompt(w->asking, WP_REFEREE);
    w->side = int_at(w->prompt, "side");

    w->deployed = started(game_scenario(0), seeded_dice("deployed", 0));
    play_out(w->deployed);
    OK(wp_battle_modify(w->deployed, "A4", "command", 20, WP_FOR_MELEE, &error));
    OK(wp_battle_charge(w->deployed, "B12", "A4", WP_CHARGE_RETREAT_BLOCKED, &error));
    OK(say(w->deployed, 0, "stand"));
}

static char *fair_record(void) {
    static const uint8_t secret[32] = {7};
    wp_dice *dice = NULL;
    OK(wp_dice_new_fair(secret, sizeof secret, &dice, &error));
    wp_battle *battle = started(game_scenario(LEGION_GAME), dice);
    OK(say(battle, 0, "text heather"));
    OK(say(battle, 1, "text gorse"));
    play_out(battle);
    char *record = record_of(battle);
    wp_battle_free(battle);
    return record;
}

static int32_t roll_highest(void *context, int32_t sides) {
    (void)context;
    return sides;
}

world *world_new(void) {
    world *w = calloc(1, sizeof *w);
    ck_assert_ptr_nonnull(w);
    w->error = &error;
    w->dice = seeded_dice("world", 0);
    w->script = SCRIPT(1, 2, 3);
    OK(wp_dice_new_host(roll_highest, NULL, &w->host, &error));
    OK(wp_rules_new(&w->rules, &error));
    w->army = dwarfs();
    const char *sheet = "name,US,hat\nSpears,1,red\n";
    OK(wp_army_read(sheet, strlen(sheet), &w->warned, &error));
    w->romans = legion("Romans", 3, 3000);
    OK(wp_field_new(0, 0, &w->field, &error));
    OK(wp_field_add_piece(w->field, "wood", 20, 24, 0, 0, 0, &error));
    w->scenario = game_scenario(MELEE_GAME);
    OK(wp_melee_new(NULL, &w->melee, &error));
    OK(wp_melee_set_unit(w->melee, 0, w->army, 3, &error));
    OK(wp_melee_set_unit(w->melee, 1, w->army, 3, &error));

    make_battles(w);
    w->record = fair_record();
    OK(wp_dice_data(w->dice, &w->stream, &error));
    w->view = view_of(w->asking, w->side);
    w->order = answer_of(NULL, "A1 at 30 5 0");
    w->answer = answer_of(NULL, "");
    OK(wp_battle_suggest(w->asking, w->prompt, w->answer, &error));
    OK(wp_adviser_new(w->asking, w->prompt, NULL, &w->adviser, &error));
    OK(wp_answer_data(w->answer, &w->said, &error));
    return w;
}

static void free_made(world *w) {
    wp_dice_free(w->made.dice);
    wp_rules_free(w->made.rules);
    wp_army_free(w->made.army);
    wp_field_free(w->made.field);
    wp_scenario_free(w->made.scenario);
    wp_melee_free(w->made.melee);
    wp_answer_free(w->made.answer);
    wp_battle_free(w->made.battle);
    wp_table_free(w->made.table);
    wp_adviser_free(w->made.adviser);
    wp_data_free(w->made.data);
    wp_text_free(w->made.text);
    memset(&w->made, 0, sizeof w->made);
    w->result = NULL;
}

void world_free(world *w) {
    free_made(w);
    wp_dice_free(w->dice);
    wp_dice_free(w->script);
    wp_dice_free(w->host);
    wp_rules_free(w->rules);
    wp_army_free(w->army);
    wp_army_free(w->romans);
    wp_army_free(w->warned);
    wp_field_free(w->field);
    wp_scenario_free(w->scenario);
    wp_melee_free(w->melee);
    wp_answer_free(w->answer);
    wp_answer_free(w->order);
    wp_data_free(w->stream);
    wp_data_free(w->view);
    wp_data_free(w->said);
    wp_data_free(w->step);
    wp_data_free(w->steps);
    wp_text_free(w->record);
    wp_adviser_free(w->adviser);
    wp_battle_free(w->fresh);
    wp_battle_free(w->asking);
    wp_battle_free(w->deployed);
    wp_battle_free(w->over);
    free(w);
}

static void add_text(wpi_buffer *all, char *text) {
    wpi_write(all, text);
    free(text);
}

/* For a call that has just stored a tree. */
static void add_tree(wpi_buffer *all, wp_status status, wp_data **tree) {
    OK(status);
    add_text(all, json_of(*tree));
    wp_data_free(*tree);
}

char *world_text(const world *w) {
    wpi_buffer all = {0};
    wp_data *tree = NULL;
    add_tree(&all, wp_dice_data(w->dice, &tree, &error), &tree);
    add_tree(&all, wp_dice_data(w->script, &tree, &error), &tree);
    add_tree(&all, wp_rules_data(w->rules, &tree, &error), &tree);
    add_tree(&all, wp_army_data(w->army, &tree, &error), &tree);
    add_tree(&all, wp_field_data(w->field, &tree, &error), &tree);
    add_tree(&all, wp_scenario_data(w->scenario, &tree, &error), &tree);
    add_tree(&all, wp_melee_odds(w->melee, 1, &tree, &error), &tree);
    add_tree(&all, wp_answer_data(w->answer, &tree, &error), &tree);
    const wp_battle *battles[] = {w->fresh, w->asking, w->deployed, w->over};
    for (size_t i = 0; i < COUNT(battles); i++) {
        add_text(&all, all_seen_by(battles[i], WP_REFEREE));
        add_text(&all, record_of(battles[i]));
    }
    if (w->made.data)
        add_text(&all, json_of(w->made.data));
    if (w->made.army)
        add_tree(&all, wp_army_data(w->made.army, &tree, &error), &tree);
    if (w->made.scenario)
        add_tree(&all, wp_scenario_data(w->made.scenario, &tree, &error), &tree);
    if (w->made.battle)
        add_text(&all, all_seen_by(w->made.battle, WP_REFEREE));
    wpi_write(&all, w->made.text ? w->made.text : "");
    char *text = NULL;
    OK(wpi_buffer_finish(&all, &text, &error));
    return text;
}

void expect_same_text(const char *a, const char *b, const char *about) {
    size_t at = 0;
    while (a[at] && a[at] == b[at])
        at++;
    size_t from = at > 100 ? at - 100 : 0;
    if (a[at] != b[at])
        ck_abort_msg("%s:\n%.300s\nis not\n%.300s", about, a + from, b + from);
}

wp_status make_call(world *w, const public_call *call) {
    static const void *const cleared = NULL;
    free_made(w);
    w->arguments = w->ways = 0;
    w->must_fail = false;
    wp_status status = call->make(w);
    if (status != WP_OK && w->result && memcmp(w->result, &cleared, sizeof cleared) != 0)
        ck_abort_msg("%s fails and does not clear its result", call->name);
    return status;
}
