#include "factors.h"

#include <math.h>
#include <string.h>

#include "cleanup.h"
#include "data.h"
#include "fail.h"

/* The library has no key for an army's own factor. So its first unit gets a trait, on copies that
 * go no further, which scores whatever its list falls short by. */
static const wp_army *army_scoring(const wp_army *army, wp_rules *rules, int side, double factor) {
    wp_data *listed = NULL;
    if (!army || wp_scouting_factor(rules, army, NULL, &listed, NULL) != WP_OK)
        return army; /* the comparison will say why */
    double rest = factor - number_at(free_data_later(listed), "factor");
    const char *trait = text_of("given_factor_%d", side);
    if (wp_rules_set_number(rules, text_of("factor.trait.%s", trait), round(100 * rest) / 100,
                            NULL) != WP_OK)
        fail("--factor: %g is too far from what any list could score", factor);
    wp_army *copy = copy_army(army);
    check(wp_army_set_trait(copy, 0, trait, 1, &problem), "--factor");
    return copy;
}

static void replace_terms(wp_data *result, int side, double factor) {
    const char *path = text_of("terms[%d]", side);
    wp_data *terms = new_data(WP_DATA_LIST);
    set_text(terms, "[0].unit", NULL);
    set_text(terms, "[0].name", NULL);
    set_text(terms, "[0].rule", "given");
    set_text(terms, "[0].reason", "as given");
    set_number(terms, "[0].value", factor);
    for (size_t i = 0; i < wp_data_count(result, path); i++) {
        if (!has_number(item_at(result, path, i), "unit"))
            set_data(terms, "[]", item_at(result, path, i));
    }
    set_data(result, path, terms);
}

wp_data *compare_factors(const Setup *setup, const char *hex) {
    Words typed = listed_option(setup->arguments, "factor");
    if (given(setup->arguments, "factor") && typed.count != 2)
        misuse(setup->arguments, "--factor takes a number for each army, such as --factor 5,9.5");
    wp_rules *rules = copy_rules(wp_scenario_rules(setup->scenario));
    const wp_army *armies[2];
    double factors[2] = {0};
    bool known[2];
    for (int side = 0; side < 2; side++) {
        armies[side] = wp_scenario_army(setup->scenario, side);
        known[side] = typed.count > 0 && strcmp(typed.items[side], "-") != 0;
        if (known[side] && !parse_number(typed.items[side], &factors[side]))
            fail("--factor: \"%s\" is not a number", typed.items[side]);
        if (known[side])
            armies[side] = army_scoring(armies[side], rules, side, factors[side]);
    }
    wp_data *result = NULL;
    check_setup(wp_scouting_compare(rules, armies[0], armies[1], hex, &result, &problem), setup);
    free_data_later(result);
    for (int side = 0; side < 2; side++) {
        if (known[side])
            replace_terms(result, side, factors[side]);
    }
    return result;
}
