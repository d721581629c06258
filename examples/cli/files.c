#include "files.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cleanup.h"
#include "data.h"
#include "fail.h"
#include "names.h"
#include "setup.h"

File read_file(const char *path, const char *limit) {
    bool is_input = strcmp(path, "-") == 0;
    File file = {.name = is_input ? "standard input" : path};
    FILE *stream = is_input ? stdin : platform_open(path);
    if (!stream)
        fail("%s: cannot read it: %s", path, strerror(errno));

    /* Just past the limit is enough for the library to refuse it, however long it goes on. */
    size_t most = (size_t)wp_limit(limit) + 1;
    char *bytes = NULL;
    for (size_t room = 0; file.size == room && room < most;) {
        room = room < most / 4 ? 2 * room + BUFSIZ : most;
        bytes = resize(bytes, room);
        file.size += fread(bytes + file.size, 1, room - file.size, stream);
    }
    int cause = errno;
    bool failed = ferror(stream);
    if (!is_input)
        fclose(stream);
    file.bytes = free_later(bytes, free);
    if (failed)
        fail("%s: cannot read it: %s", file.name, strerror(cause));
    return file;
}

wp_data *read_json_file(const char *path) {
    File file = read_file(path, "input_bytes");
    wp_data *data = NULL;
    check(wp_data_read_json(file.bytes, file.size, &data, &problem), file.name);
    return free_data_later(data);
}

const char *path_beside(const char *file, const char *path) {
    if (platform_is_absolute(path))
        return path;
    const char *beside = text_of("%.*s%s", (int)platform_folder_length(file), file, path);
    return strcmp(beside, "-") == 0 ? "./-" : beside;
}

const char *typed_path(const char *path) {
    bool plain = true;
    for (const char *at = path; *at; at++) {
        bool separates = platform_folder_length((char[]){*at, '\0'}) > 0;
        plain = plain && (isalnum((unsigned char)*at) || separates || strchr("._-+", *at));
    }
    if (path[0] == '-' && path[1])
        path = text_of("./%s", path);
    return plain ? path
                 : text_of("%s%s%s", platform_quote,
                           replaced(path, platform_quote, platform_inner_quote), platform_quote);
}

Lock *lock_file(const char *path) {
    if (!path[0] || strcmp(path, "-") == 0)
        fail("\"%s\" is not the name of a file that can be written", path);
    Lock *lock = platform_lock(path, false);
    if (!lock && errno == EAGAIN && platform_columns(stderr) > 0)
        give_warning("%s: waiting for another warprep to finish with it", path);
    if (!lock)
        lock = platform_lock(path, true);
    if (!lock)
        fail("%s: cannot write it: %s", path, strerror(errno));
    return free_lock_later(lock);
}

wp_battle *load_record(const char *path) {
    File file = read_file(path, "record_bytes");
    wp_battle *battle = NULL;
    check(wp_battle_load(file.bytes, file.size, NULL, &battle, &problem), file.name);
    wp_scenario *scenario = NULL;
    check(wp_battle_scenario(free_battle_later(battle), &scenario, &problem), NULL);
    call_armies(&(Setup){.scenario = free_scenario_later(scenario)});
    return battle;
}

const wp_data *record_data(const wp_battle *battle) {
    char *json = NULL;
    wp_data *data = NULL;
    check(wp_battle_save(battle, &json, &problem), NULL);
    free_text_later(json);
    return wp_data_read_json(json, strlen(json), &data, NULL) == WP_OK ? free_data_later(data)
                                                                       : NULL;
}

static void stage(const Lock *lock, const char *path, const char *text, Access access) {
    check_output(); /* which may go to the same place */
    if (!platform_stage(lock, text, access))
        fail("%s: cannot write it: %s", path, strerror(errno));
}

/* Whoever may read a record was let in on its secrets, which is not so of any other file. */
static Access record_access(const Lock *lock, const char *path) {
    if (platform_is_stream(lock) || !platform_is_plain_file(path))
        return FOR_OWNER_ALONE;
    File old = read_file(path, "record_bytes");
    return holds(old.bytes, old.size, "\"warprep record\"") ? FOR_OWNER : FOR_OWNER_ALONE;
}

void stage_record(const wp_battle *battle, const Lock *lock, const char *path) {
    char *json = NULL;
    check(wp_battle_save(battle, &json, &problem), path);
    free_text_later(json);
    stage(lock, path, json, record_access(lock, path));
}

void commit_file(const Lock *lock, const char *path) {
    check_output();
    if (!platform_commit(lock))
        fail("%s: cannot write it: %s", path, strerror(errno));
}

void save_map(const wp_data *view, const char *path) {
    size_t mark = cleanup_mark();
    char *svg = NULL;
    wp_data *named = copy_data(view);
    for (int side = 0; side < 2; side++) {
        const char *place = text_of("armies[%d].name", side);
        /* A file's name that is no text leaves the army's as it is. */
        wp_data_set_text(named, place, with_names(text_at(view, place)), NULL);
    }
    check(wp_view_map(named, &svg, &problem), path);
    free_text_later(svg);
    const Lock *lock = lock_file(path);
    stage(lock, path, svg, FOR_ANYONE);
    commit_file(lock, path);
    clean_up_to(mark);
}
