#include "catalogue.h"

#include "cleanup.h"
#include "data.h"
#include "fail.h"

static const wp_data *listed(const char *key) {
    wp_data *catalogue = NULL;
    check(wp_catalogue(&catalogue, &problem), NULL);
    return wp_data_get(free_data_later(catalogue), key);
}

static const wp_data *find_stage(const char *name) {
    const wp_data *stages = listed("stages");
    for (size_t i = 0; i < wp_data_count(stages, NULL); i++) {
        if (same_word(name, text_at(wp_data_at(stages, i), "name")))
            return wp_data_at(stages, i);
    }
    return NULL;
}

const char *stage_names(void) {
    const wp_data *stages = listed("stages");
    const char *names = "";
    for (size_t i = 0; i < wp_data_count(stages, NULL); i++)
        names = join(names, " ", text_at(wp_data_at(stages, i), "name"));
    return names;
}

int32_t stage_called(const char *name) {
    return same_word(name, "all") ? WP_STAGE_ALL : (int32_t)number_at(find_stage(name), "bit");
}

const wp_data *choices_of(const char *option) {
    return same_word(option, "preset") ? listed("presets")
                                       : wp_data_get(find_stage(option), "methods");
}
