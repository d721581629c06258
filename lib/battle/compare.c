/* Scouting Factors without a battle, and what the terrain and the deployment would make of them. */
#include "deployment/quota.h"
#include "scouting/advantage.h"
#include "scouting/words.h"
#include "terrain/draft.h"

static void list_term(void *list, const wpi_term *term) {
    wp_data *object = wpi_put_object(list, NULL);
    if (term->unit)
        wpi_put_int(object, "unit", term->unit->id);
    else
        wpi_put_null(object, "unit");
    wpi_put_term(object, term);
}

/* The list is left out where it would be empty. */
static void put_warnings(wp_data *root, const wp_army *const *armies, int32_t count) {
    wp_data *list = NULL;
    for (int32_t side = 0; side < count; side++) {
        char message[sizeof((wp_error *)0)->message];
        if (!wpi_factor_is_doubtful(armies[side], armies[side]->name, message, sizeof message))
            continue;
        list = list ? list : wpi_put_list(root, "warnings");
        wp_data *warning = wpi_put_object(list, NULL);
        wpi_put_side(warning, "side", count > 1 ? side : WP_NOBODY);
        wpi_put_text(warning, "code", "unit.type_assumed");
        wpi_put_text(warning, "text", message);
    }
}

static wp_status optional_hex(const wp_rules *rules, const char *name, int32_t *hex,
                              wp_error *error) {
    *hex = WPI_NONE;
    return name ? wpi_find_hex(rules, "hex", name, hex, error) : WP_OK;
}

wp_status wp_scouting_factor(const wp_rules *rules, const wp_army *army, const char *hex,
                             wp_data **result, wp_error *error) {
    WPI_NEED_RESULT(result);
    WPI_NEED(army);
    rules = wpi_rules_or_default(rules);
    int32_t ground = 0;
    int32_t home = 0;
    WPI_TRY(optional_hex(rules, hex, &ground, error));
    WPI_TRY(wpi_factor_check(rules, army, &home, error));

    wp_data *root = wpi_data_new();
    wpi_put_scaled(root, "factor", wpi_factor(rules, army, home, ground, NULL, NULL),
                   WPI_HUNDREDTHS);
    wpi_factor(rules, army, home, ground, list_term, wpi_put_list(root, "terms"));
    put_warnings(root, &army, 1);
    return wpi_data_finish(root, result, error);
}

static void put_consequences(wp_data *root, const wp_rules *rules, const wp_army *const armies[2],
                             const wpi_advantage *advantage) {
    wp_data *pieces = wpi_put_list(root, "pieces");
    wp_data *strength = wpi_put_list(root, "strength");
    wp_data *quota = wpi_put_list(root, "quota");
    WPI_EACH_SIDE (side) {
        bool first = side == (advantage->leader == WP_NOBODY ? 0 : advantage->leader);
        wpi_put_int(pieces, NULL, wpi_draft_pieces(rules, advantage->grade, first));
        wpi_put_int(strength, NULL, wpi_army_strength(rules, armies[side]));
        wpi_put_int(quota, NULL, first ? 0 : wpi_quota(rules, armies[side], advantage->grade));
    }
}

wp_status wp_scouting_compare(const wp_rules *rules, const wp_army *a, const wp_army *b,
                              const char *hex, wp_data **result, wp_error *error) {
    WPI_NEED_RESULT(result);
    WPI_NEED(a);
    WPI_NEED(b);
    rules = wpi_rules_or_default(rules);
    const wp_army *const armies[2] = {a, b};
    int32_t ground = 0;
    int32_t homes[2];
    WPI_TRY(optional_hex(rules, hex, &ground, error));
    WPI_EACH_SIDE (side) {
        WPI_TRY(wpi_under(wpi_factor_check(rules, armies[side], &homes[side], error), error,
                          "armies[%d]", (int)side));
    }

    wp_data *root = wpi_data_new();
    wp_data *totals = wpi_put_list(root, "factors");
    wp_data *terms = wpi_put_list(root, "terms");
    int32_t factors[2];
    WPI_EACH_SIDE (side) {
        factors[side] = wpi_factor(rules, armies[side], homes[side], ground, list_term,
                                   wpi_put_list(terms, NULL));
        wpi_put_scaled(totals, NULL, factors[side], WPI_HUNDREDTHS);
    }
    wpi_advantage advantage = wpi_factor_advantage(rules, factors);
    wpi_put_advantage(root, &advantage);
    put_consequences(root, rules, armies, &advantage);
    put_warnings(root, armies, 2);
    return wpi_data_finish(root, result, error);
}
