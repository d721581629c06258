#include "names.h"

#include <string.h>

#include "data.h"
#include "platform.h"
#include "setup.h"

static const char unnamed[] = "unnamed";

/* Each is NULL for an army that keeps its name. */
static const char *names[2];

static const char *name_in(const char *path, int side) {
    if (!path || strcmp(path, "-") == 0)
        return text_of("Army %c", 'A' + side);
    const char *name = path + platform_folder_length(path), *dot = strrchr(name, '.');
    return dot && dot > name ? text_of("%.*s", (int)(dot - name), name) : name;
}

/* Whether the word stands in a name that must stay as it is. */
static bool uses_the_word(const wp_data *army) {
    bool used = !text_is(army, "name", unnamed) && strstr(text_at(army, "name"), unnamed);
    for (size_t i = 0; i < wp_data_count(army, "units"); i++)
        used = used || strstr(text_at(item_at(army, "units", i), "name"), unnamed);
    return used;
}

void call_by_files(const wp_army *const armies[2], const char *const files[2]) {
    const char *called[2];
    bool lacks[2];
    for (int side = 0; side < 2; side++) {
        const wp_data *army = armies[side] ? army_data(armies[side]) : NULL;
        lacks[side] = text_is(army, "name", unnamed);
        called[side] = lacks[side] ? name_in(files[side], side) : text_at(army, "name");
        if (uses_the_word(army) || (lacks[side] && strstr(called[side], unnamed)))
            return;
    }
    bool same = strcmp(called[0], called[1]) == 0;
    for (int side = 0; side < 2; side++) {
        if (lacks[side])
            names[side] = same ? text_of("%s (%c)", called[side], 'A' + side) : called[side];
    }
}

const char *with_names(const char *text) {
    if (!names[0] || !names[1])
        return names[0] || names[1] ? replaced(text, unnamed, names[names[0] == NULL]) : text;
    for (int side = 0; side < 2; side++)
        text = replaced(text, text_of("%s (%c)", unnamed, 'A' + side), names[side]);
    return text;
}
