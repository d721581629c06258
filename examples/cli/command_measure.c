/* warprep measure. */
#include "battle.h"
#include "cleanup.h"
#include "commands.h"
#include "data.h"
#include "fail.h"
#include "files.h"
#include "output.h"
#include "table.h"

static const Option measure_options[] = {
    {"at", "X,Y[,FACING]", "A point, in place of the second unit.", false},
    {0},
};

static void row(Table *table, const char *name, const char *value) {
    if (!value[0])
        return;
    cell(table, "%s", name);
    cell(table, "%s", value);
}

static const char *length(const wp_data *data, const char *path) {
    return has_number(data, path) ? text_of("%s inches", inches(data, path)) : "";
}

static void print_pair(const wp_data *measures) {
    Table *table = table_new("ll");
    row(table, "Distance", length(measures, "distance"));
    row(table, "The second's face", text_at(measures, "face"));
    row(table, "In front", shown(measures, "in_front"));
    row(table, "In sight",
        join(shown(measures, "sight"), ", hidden by ", text_at(measures, "hidden_by")));
    if (has_number(measures, "contact.x"))
        row(table, "Contact",
            text_of("at %s, %s, facing %s", inches(measures, "contact.x"),
                    inches(measures, "contact.y"), shown(measures, "contact.facing")));
    else if (wp_data_get(measures, "contact"))
        row(table, "Contact", "no room");
    table_print(table);
}

static void print_point(const wp_data *measures) {
    Table *table = table_new("ll");
    row(table, "Ground",
        join(text_at(measures, "ground.piece"), " ", spaced(text_at(measures, "ground.kind"))));
    row(table, "Distance", length(measures, "distance"));
    row(table, "The unit's face", text_at(measures, "face"));
    row(table, "Path", length(measures, "path.length"));
    for (size_t i = 0; i < wp_data_count(measures, "path.ground"); i++) {
        const wp_data *ground = wp_data_get(measures, "path.ground");
        if (is_true(wp_data_at(ground, i), NULL))
            row(table, text_of("In %s ground", wp_data_key(ground, i)),
                length(wp_data_at(ground, i), NULL));
    }
    if (wp_data_text(measures, "path.meets"))
        row(table, "It meets",
            join(text_at(measures, "path.meets"), ", after ",
                 length(measures, "path.meets_after")));
    row(table, "May stand there",
        join(shown(measures, "legal"), ": ", text_at(measures, "message")));
    table_print(table);
}

static wp_status measure_at(const Arguments *arguments, const wp_battle *battle, const char *unit,
                            wp_data **measures) {
    Words words = listed_option(arguments, "at");
    double x = 0, y = 0;
    int32_t facing = 0;
    if (words.count < 2 || words.count > 3 || !parse_number(words.items[0], &x) ||
        !parse_number(words.items[1], &y) ||
        (words.count == 3 && !parse_integer(words.items[2], &facing)))
        misuse(arguments, "--at takes inches and perhaps whole degrees, such as --at 30,22.5,90");
    if (unit && words.count == 2)
        facing = (int32_t)number_at(unit_of(battle, WP_SPECTATOR, unit), "facing");
    return wp_table_measure_at(wp_battle_table(battle), unit, x, y, facing, measures, &problem);
}

static bool is_piece_or_marker(const wp_data *view, const char *id) {
    return item_with_id(wp_data_get(view, "pieces"), id) ||
           item_with_id(wp_data_get(view, "markers"), id);
}

/* A piece or a marker has only a distance. */
static wp_status measure_pair(const wp_battle *battle, const char *from, const char *to,
                              wp_data **measures) {
    const wp_table *table = wp_battle_table(battle);
    const wp_data *view = view_of(battle, WP_SPECTATOR);
    if (!is_piece_or_marker(view, from) && !is_piece_or_marker(view, to))
        return wp_table_measure(table, from, to, measures, &problem);
    double distance = 0;
    wp_status status = wp_table_distance(table, from, to, &distance, &problem);
    if (status == WP_OK)
        status = wp_data_new(WP_DATA_OBJECT, measures, &problem);
    if (status == WP_OK)
        set_number(*measures, "distance", distance);
    return status;
}

static void run_measure(const Arguments *arguments) {
    char **words = arguments->operands.items;
    size_t units = arguments->operands.count - 1;
    bool at = given(arguments, "at");
    if (at == (units == 2))
        misuse(arguments, "give two units, or a point with --at and at most one unit");
    const wp_battle *battle = load_record(words[0]);
    wp_data *measures = NULL;
    check(at ? measure_at(arguments, battle, units > 0 ? words[1] : NULL, &measures)
             : measure_pair(battle, words[1], words[2], &measures),
          words[0]);
    free_data_later(measures);
    (given(arguments, "json") ? print_data : at ? print_point : print_pair)(measures);
}

const Command measure_command = {
    .name = "measure",
    .summary = "Measure between two units of a game, or to a point",
    .usage = "RECORD UNIT UNIT\n"
             "RECORD UNIT PIECE|MARKER\n"
             "RECORD [UNIT] --at X,Y[,FACING]",
    .about = "Says how the first unit stands to the second: the distance, which of its faces it "
             "stands off, whether it is in front and in sight, and where they would meet. "
             "If either is a piece or a marker, it gives only the distance.\n"
             "With --at it gives the ground at a point and, for a unit, its path there and whether "
             "it may stand there. It changes nothing, and tells no secret.",
    .examples = "measure game.json A4 \"Bog Trolls\"\n"
                "measure game.json A4 --at 30,22,90",
    .least_operands = 1,
    .most_operands = 3,
    .options = {measure_options},
    .run = run_measure,
};
