#include "support/checker/referee.h"

#include <stdio.h>

void require(referee *r, bool holds, const char *fault, const wp_data *about) {
    static char words[1200];
    if (holds || r->fault)
        return;
    char *json = json_of(about);
    (void)snprintf(words, sizeof words, "%s: %.1000s", fault, json);
    wp_text_free(json);
    r->fault = words;
}

bool is(const wp_data *data, const char *path, const char *text) {
    const char *own = wp_data_text(data, path);
    return own && strcmp(own, text) == 0;
}

bool flag_at(const wp_data *data, const char *path) {
    return wp_data_number(data, path, 0) != 0;
}

/* NAN if there is no such rule. */
static double rule_if_any(const referee *r, const char *key) {
    size_t slot = 0;
    for (const char *letter = key; *letter; letter++)
        slot = (31 * slot + (unsigned char)*letter) % KNOWN_RULES;
    known_rule *known = &r->known[slot];
    if (strcmp(known->key, key) != 0) {
        wp_data *entry = NULL;
        bool exists = wp_rules_get(r->rules, key, &entry, NULL) == WP_OK;
        known->value = exists ? number_at(entry, "value") : NAN;
        (void)snprintf(known->key, sizeof known->key, "%s", key);
        wp_data_free(entry);
    }
    return known->value;
}

double rule(const referee *r, const char *key) {
    double value = rule_if_any(r, key);
    if (isnan(value))
        ck_abort_msg("there is no rule %s", key);
    return value;
}

double share(const referee *r, const char *key, double whole) {
    return whole * rule(r, key) / 100;
}

shape at(shape box, const wp_data *data) {
    return (shape){number_at(data, "x"), number_at(data, "y"), box.width, box.depth,
                   number_at(data, "facing")};
}

bool same_place(const shape *box, const wp_data *data) {
    shape told = at(*box, data);
    return length_between(centre_of(box), centre_of(&told)) < MAYBE && box->facing == told.facing;
}

unit *unit_at(referee *r, const wp_data *data, const char *path) {
    const char *id = text_at(data, path);
    EACH_UNIT(u, r) {
        if (strcmp(u->id, id) == 0)
            return u;
    }
    ck_abort_msg("there is no unit %s", id);
    return NULL;
}

bool has_trait(const unit *u, const char *trait) {
    const wp_data *traits = wp_data_get(u->stats, "traits");
    for (size_t i = 0; i < wp_data_count(traits, NULL); i++) {
        if (is(wp_data_at(traits, i), NULL, trait))
            return true;
    }
    return false;
}

/* The army's own, or else the estimate that the view shows. */
double value_of(const unit *u, const char *path) {
    return wp_data_number(u->stats, path, wp_data_number(u->final, path, 0));
}

double strength_of(const referee *r, const unit *u) {
    if (wp_data_get(u->stats, "strength"))
        return number_at(u->stats, "strength");
    if (has_trait(u, "individual") || is(u->stats, "type", "war_engine") ||
        is(u->stats, "type", "baggage"))
        return rule(r, "strength.individual");
    char key[64];
    (void)snprintf(key, sizeof key, "strength.%s",
                   wp_data_text(u->stats, "size") ? text_at(u->stats, "size") : "other");
    double by_size = rule_if_any(r, key);
    return isnan(by_size) ? rule(r, "strength.other") : by_size;
}

static double extent_of(const referee *r, const unit *u, const char *way) {
    char key[96];
    const char *type = text_at(u->final, "type");
    const char *size = wp_data_text(u->stats, "size");
    if (!size && (has_trait(u, "individual") || has_trait(u, "character") ||
                  is(u->final, "type", "monster") || is(u->final, "type", "titan") ||
                  is(u->final, "type", "war_engine")))
        size = "single";
    (void)snprintf(key, sizeof key, "footprint.%s.%s.%s", type, size ? size : "none", way);
    if (isnan(rule_if_any(r, key)))
        (void)snprintf(key, sizeof key, "footprint.other.%s", way);
    return wp_data_number(u->stats, way, rule(r, key) / 25.4);
}

shape footprint_of(const referee *r, const unit *u) {
    return (shape){.width = extent_of(r, u, "width"), .depth = extent_of(r, u, "depth")};
}

static const char *kind_key(const char *kind, const char *part) {
    static char key[96];
    (void)snprintf(key, sizeof key, "terrain.%s.%s", kind, part);
    return key;
}

piece piece_of(const referee *r, const char *kind) {
    wp_data *class_rule = NULL;
    OK(wp_rules_get(r->rules, kind_key(kind, "class"), &class_rule, &error));
    piece p = {.kind = kind,
               .blocking = is(class_rule, "value", "blocking"),
               .difficult = is(class_rule, "value", "difficult"),
               .hill = is(class_rule, "value", "hill"),
               .obstacle = is(class_rule, "value", "obstacle")};
    wp_data_free(class_rule);
    p.box.width = rule(r, kind_key(kind, "width"));
    p.box.depth = rule(r, kind_key(kind, "depth"));
    p.hides = rule(r, kind_key(kind, "hides")) != 0;
    return p;
}

piece *piece_named(referee *r, const char *id) {
    size_t slot = AREAS + strtoul(id + 1, NULL, 10) - 1;
    if (slot >= COUNT(r->pieces))
        ck_abort_msg("there is no room for piece %s", id);
    r->piece_count = slot < r->piece_count ? r->piece_count : slot + 1;
    return &r->pieces[slot];
}

bool is_south(const referee *r, int side) {
    return is(r->view, side ? "edges[1]" : "edges[0]", "south");
}

region region_at(const wp_data *data) {
    return (region){number_at(data, "west"), number_at(data, "south"), number_at(data, "east"),
                    number_at(data, "north")};
}
