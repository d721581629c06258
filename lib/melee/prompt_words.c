/* The prompts for a reaction and a consolidation, and the events that tell their answers. */
#include <string.h>

#include "engine/words.h"
#include "melee/words.h"

/* --- The reaction --- */

static void describe_reaction(const wpi_play *play, int32_t side, wp_data *prompt) {
    (void)side;
    const int32_t *units = wpi_now(play)->units;
    wpi_prompt_text(prompt, "%s charged %s. How does the target react?",
                    wpi_unit_label(play, units[WPI_CHARGER]),
                    wpi_unit_label(play, units[WPI_TARGET]));
    wpi_put_fighters(play, units, prompt);
}

static wpi_phrase reaction_id(const wpi_play *play, int32_t side, int32_t item, int32_t reaction) {
    (void)play, (void)side, (void)item;
    return wpi_phrase_of(wpi_reaction_names[reaction]);
}

static void label_reaction(const wpi_play *play, int32_t side, int32_t item, int32_t reaction,
                           wp_data *object) {
    static const char *const labels[WPI_REACTIONS] = {"Stand", "Flee", "Shoot, then stand"};
    (void)play, (void)side, (void)item;
    wpi_label(object, "%s", labels[reaction]);
}

const wpi_wording wpi_reaction_wording = {
    .describe = describe_reaction, .choice_id = reaction_id, .describe_choice = label_reaction};

void wpi_tell_reaction(wpi_play *play, int32_t reaction) {
    static const char *const deeds[WPI_REACTIONS] = {"stood to take the charge", "chose to flee",
                                                     "shot at the charge"};
    int32_t target = wpi_now(play)->units[WPI_TARGET];
    wp_data *event = wpi_tell(play, "reaction", wpi_side_of(play, target), "%s %s.",
                              wpi_unit_label(play, target), deeds[reaction]);
    wpi_put_text(event, "unit", wpi_unit_id(play, target));
    wpi_put_text(event, "reaction", wpi_reaction_names[reaction]);
}

/* --- The consolidation --- */

static void describe_consolidation(const wpi_play *play, int32_t side, wp_data *prompt) {
    wpi_gaps gaps = wpi_gaps_of(play, side);
    wpi_prompt_text(prompt, "%s may move unengaged companies to empty files, with %d in the rear.",
                    wpi_unit_label(play, gaps.unit), (int)gaps.rear);
    wpi_put_text(prompt, "unit", wpi_unit_id(play, gaps.unit));
    wpi_put_int(prompt, "rear", gaps.rear);
}

static wpi_phrase file_id(const wpi_play *play, int32_t side, int32_t file) {
    (void)play, (void)side;
    wpi_phrase id;
    wpi_format(id.text, sizeof id.text, "F%d", (int)file + 1);
    return id;
}

static void label_file(const wpi_play *play, int32_t side, int32_t file, wp_data *object) {
    wpi_gaps gaps = wpi_gaps_of(play, side);
    wpi_label(object, "File %d, facing %s", (int)file + 1,
              wpi_has_file(&gaps.enemy, file) ? "the enemy" : "nobody");
}

static wpi_phrase source_id(const wpi_play *play, int32_t side, int32_t file, int32_t source) {
    (void)file;
    if (source >= WPI_FROM_FILE)
        return file_id(play, side, source - WPI_FROM_FILE);
    return wpi_phrase_of(source == WPI_FROM_REAR ? "rear" : "empty");
}

static void label_source(const wpi_play *play, int32_t side, int32_t file, int32_t source,
                         wp_data *object) {
    (void)play, (void)side, (void)file;
    if (source >= WPI_FROM_FILE)
        wpi_label(object, "The company from file %d", (int)(source - WPI_FROM_FILE) + 1);
    else
        wpi_label(object, source == WPI_FROM_REAR ? "A company from the rear" : "Leave it empty");
}

/* Every empty file has the same choices. */
const wpi_wording wpi_consolidate_wording = {.describe = describe_consolidation,
                                             .choice_id = source_id,
                                             .describe_choice = label_source,
                                             .item_id = file_id,
                                             .describe_item = label_file,
                                             .choice_group = wpi_one_group};

/* "from the rear to file 1, from file 3 to file 2", as far as there is room. */
static void spell_moves(const wpi_gaps *gaps, const int32_t *sources, char *text, size_t size) {
    enum { SPELT = 6 };
    int32_t count = 0;
    WPI_EACH_FILE (&gaps->empty, file) {
        if (sources[file] == WPI_FROM_NOWHERE || ++count > SPELT)
            continue;
        wpi_phrase from = {"the rear"};
        if (sources[file] != WPI_FROM_REAR)
            wpi_format(from.text, sizeof from.text, "file %d",
                       (int)(sources[file] - WPI_FROM_FILE) + 1);
        size_t used = strlen(text);
        wpi_format(text + used, size - used, "%sfrom %s to file %d", used ? ", " : "", from.text,
                   (int)file + 1);
    }
    if (count > SPELT)
        wpi_format(text + strlen(text), size - strlen(text), " and %d more", (int)count - SPELT);
}

void wpi_tell_consolidation(wpi_play *play, const wpi_gaps *gaps, const int32_t *sources) {
    char text[256] = "";
    spell_moves(gaps, sources, text, sizeof text);
    wp_data *event =
        wpi_tell(play, "consolidation", wpi_side_of(play, gaps->unit), "%s consolidated: %s.",
                 wpi_unit_label(play, gaps->unit), text[0] ? text : "nobody moves");
    wpi_put_text(event, "unit", wpi_unit_id(play, gaps->unit));
    wp_data *list = wpi_put_list(event, "moves");
    WPI_EACH_FILE (&gaps->empty, file) {
        int32_t source = sources[file];
        if (source == WPI_FROM_NOWHERE)
            continue;
        wp_data *move = wpi_put_object(list, NULL);
        wpi_put_file(move, "from", source == WPI_FROM_REAR ? WPI_NO_FILE : source - WPI_FROM_FILE);
        wpi_put_file(move, "to", file);
    }
}
