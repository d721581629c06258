#include "hardening/output.h"

#include "core/buffer.h"

static void require(wpi_buffer *all, wp_status status) {
    all->failed = all->failed || status != WP_OK;
}

/* Each of these two is for a call that has just stored its result. */
static void add_text(wpi_buffer *all, wp_status status, char **text) {
    require(all, status);
    wpi_write(all, *text ? *text : "");
    wp_text_free(*text);
}

static void add_tree(wpi_buffer *all, wp_status status, wp_data **tree) {
    char *json = NULL;
    require(all, status);
    add_text(all, wp_data_write_json(*tree, WP_JSON_PRETTY, &json, NULL), &json);
    wp_data_free(*tree);
}

static void add_battle(wpi_buffer *all, const wp_battle *battle) {
    char *text = NULL;
    wp_data *view = NULL;
    for (size_t i = 0; i < wp_battle_event_count(battle, WP_REFEREE); i++)
        add_text(all, wp_data_write_json(wp_battle_event(battle, WP_REFEREE, i), 0, &text, NULL),
                 &text);
    require(all, wp_battle_view(battle, WP_REFEREE, &view, NULL));
    add_text(all, wp_view_map(view, &text, NULL), &text);
    add_tree(all, WP_OK, &view);
    wp_army *army = NULL;
    require(all, wp_battle_army(battle, 0, &army, NULL));
    add_text(all, wp_army_write_csv(army, &text, NULL), &text);
    wp_army_free(army);
}

static void add_record(wpi_buffer *all, const wp_battle *battle) {
    char *record = NULL;
    wp_battle *loaded = NULL;
    require(all, wp_battle_save(battle, &record, NULL));
    if (record && wp_has_feature("json")) {
        require(all, wp_battle_load(record, strlen(record), NULL, &loaded, NULL));
        add_battle(all, loaded);
    }
    wp_battle_free(loaded);
    add_text(all, WP_OK, &record);
}

static void finish_battle(wpi_buffer *all, wp_battle *battle) {
    wp_answer *answer = NULL;
    require(all, wp_answer_new(&answer, NULL));
    for (const wp_data *prompt; !all->failed && (prompt = wp_battle_prompt(battle, WP_REFEREE));) {
        wpi_write(all, wp_data_text(prompt, "text"));
        require(all, wp_battle_suggest(battle, prompt, answer, NULL));
        require(all, wp_battle_answer(battle, WP_REFEREE, answer, NULL));
    }
    wp_answer_free(answer);
    add_battle(all, battle);
}

static char *text_of(wpi_buffer *all) {
    char *text = NULL;
    return wpi_buffer_finish(all, &text, NULL) == WP_OK ? text : NULL;
}

char *output_of_scenario(const wp_scenario *scenario, uint64_t stream) {
    wpi_buffer all = {0};
    wp_dice *dice = NULL;
    wp_battle *battle = NULL;
    wp_data *tree = NULL;
    require(&all, wp_dice_new_seeded("s", 1, stream, &dice, NULL));
    require(&all, wp_battle_new(scenario, dice, &battle, NULL));
    wp_dice_free(dice);
    require(&all, wp_battle_start(battle, WP_STAGE_ALL, NULL));
    finish_battle(&all, battle);
    add_record(&all, battle);
    wp_battle_free(battle);
    add_tree(&all, wp_scenario_data(scenario, &tree, NULL), &tree);
    add_tree(&all, wp_scenario_simulate(scenario, "s", 1, stream, 2, &tree, NULL), &tree);
    add_tree(&all, wp_contest_odds(wp_scenario_rules(scenario), 7, 11, &tree, NULL), &tree);
    return text_of(&all);
}

char *output_of_battle(const wp_battle *battle, uint64_t stream) {
    wpi_buffer all = {0};
    wp_dice *dice = NULL;
    wp_battle *copy = NULL;
    add_battle(&all, battle);
    add_record(&all, battle);
    require(&all, wp_dice_new_seeded("s", 1, stream, &dice, NULL));
    require(&all, wp_battle_copy(battle, (int32_t)(stream % 2), dice, &copy, NULL));
    wp_dice_free(dice);
    finish_battle(&all, copy);
    wp_battle_free(copy);
    return text_of(&all);
}

char *output_of_list(const void *bytes, size_t size) {
    wpi_buffer all = {0};
    wp_army *army = NULL;
    wp_data *tree = NULL;
    wp_error warning;
    require(&all, wp_army_read(bytes, size, &army, NULL));
    add_tree(&all, wp_army_data(army, &tree, NULL), &tree);
    for (size_t i = 0; wp_army_warning(army, i, &warning, NULL) == WP_OK; i++)
        wpi_write(&all, warning.message);
    wp_army_free(army);
    return text_of(&all);
}

const char *const army_files[] = {
    "tests/formats/lists/fixtures/companion.txt",
    "tests/formats/lists/fixtures/easy-army.txt",
    "tests/formats/lists/fixtures/sheet.csv",
    "tests/formats/lists/fixtures/reported-dashed-fields.txt",
    "tests/formats/lists/fixtures/reported-one-line.txt",
#if WPI_HAVE_JSON
    "examples/data/dwarfs.json",
    "tests/formats/lists/fixtures/roster.json",
#endif
#if WPI_HAVE_ROSTERS
    "tests/formats/lists/fixtures/roster.ros",
    "tests/formats/lists/fixtures/roster.rosz",
    "tests/formats/lists/fixtures/two-armies.ods",
    "tests/formats/lists/fixtures/two-armies.xlsx",
#endif
};
const int army_file_count = (int)COUNT(army_files);
