#include "battle/stages.h"

#include <string.h>

#include "core/data_expect.h"
#include "players/appraisal.h"

const wpi_stage *const wpi_stages[WPI_STAGES] = {
#define STAGE(name, NAME, bit, choice) &wpi_##name##_stage,
#include "model/stage_list.h"
};

wp_status wpi_battle_setup(const wp_scenario *scenario, wpi_setup **setup, wp_error *error) {
    wpi_setup *made = NULL;
    WPI_TRY(wpi_setup_new(scenario, wpi_stages, &made, error));
    wp_status status = wpi_appraise(made, error);
    if (status == WP_OK)
        *setup = made;
    else
        wpi_setup_release(made);
    return status;
}

const wpi_question *wpi_question_named(const char *name) {
    for (wpi_stage_id id = 0; name && id < WPI_STAGES; id++) {
        for (const wpi_question *const *own = wpi_stages[id]->questions; own && *own; own++) {
            if (strcmp((*own)->name, name) == 0)
                return *own;
        }
    }
    return NULL;
}

void wpi_put_stages(wp_data *parent, const char *key, int32_t stages) {
    wp_data *list = wpi_put_list(parent, key);
    for (wpi_stage_id id = 0; id < WPI_STAGES; id++) {
        if (stages & wpi_stage_rows[id].bit)
            wpi_put_text(list, NULL, wpi_stage_rows[id].name);
    }
}

static wp_status find_stage(const char *name, int32_t *bit, wp_error *error) {
    const char *names[WPI_STAGES];
    int32_t bits[WPI_STAGES];
    size_t count = 0;
    for (const wpi_stage_row *row = wpi_stage_rows; row < wpi_stage_rows + WPI_STAGES; row++) {
        *bit = bits[count] = row->bit;
        names[count] = row->name;
        if (row->bit != 0 && strcmp(name, row->name) == 0)
            return WP_OK;
        count += row->bit != 0;
    }
    int32_t found = 0;
    WPI_TRY(wpi_choose("stage", name, names, count, &found, error));
    *bit = bits[found];
    return WP_OK;
}

wp_status wpi_expect_stages(const wp_data *step, int32_t *stages, wp_error *error) {
    const wp_data *list = NULL;
    WPI_TRY(wpi_expect_child(step, "stages", WP_DATA_LIST, WPI_REQUIRED, &list, error));
    *stages = 0;
    for (size_t i = 0; i < list->count; i++) {
        const char *name = wp_data_text(wp_data_at(list, i), NULL);
        int32_t bit = 0;
        WPI_TRY(find_stage(name ? name : "", &bit, error));
        *stages |= bit;
    }
    return WP_OK;
}
