#include "formats/lists/kinds.h"

#include <string.h>

enum { MOST_WORDS = 4 }; /* "Hero ( Lrg Cav)" */

static const char *const type_words[WPI_TYPES] = {
    [WPI_INFANTRY] = "infantry inf",
    [WPI_HEAVY_INFANTRY] = "heavyinfantry heavyinf hvyinfantry hvyinf hvinf",
    [WPI_LARGE_INFANTRY] = "largeinfantry largeinf lrginfantry lrginf lginf",
    [WPI_MONSTROUS_INFANTRY] = "monstrousinfantry monstrousinf moninfantry moninf",
    [WPI_CAVALRY] = "cavalry cav",
    [WPI_LARGE_CAVALRY] = "largecavalry largecav lrgcavalry lrgcav lgcav monstrouscavalry moncav",
    [WPI_CHARIOT] = "chariot chariots cht",
    [WPI_SWARM] = "swarm swarms swa swm",
    [WPI_MONSTER] = "monster monsters mon",
    [WPI_TITAN] = "titan titans ttn",
    [WPI_WAR_ENGINE] = "warengine warengines wareng warmachine warmachines we",
    [WPI_BAGGAGE] = "baggage",
};

static const char *const size_words[WPI_SIZES] = {
    [WPI_SINGLE] = "single singlemodel",
    [WPI_TROOP] = "troop troops trp",
    [WPI_REGIMENT] = "regiment regiments regt reg rgt",
    [WPI_HORDE] = "horde hordes",
    [WPI_LEGION] = "legion legions",
};

/* By type and size. The troops of large models and the legion of cavalry are our own figures, so
 * that no formed unit is left without soldiers. */
static const int32_t usual_soldiers[WPI_TYPES][WPI_SIZES] = {
    [WPI_INFANTRY] = {1, 10, 20, 40, 60},    [WPI_HEAVY_INFANTRY] = {1, 10, 20, 40, 60},
    [WPI_LARGE_INFANTRY] = {1, 2, 3, 6, 12}, [WPI_MONSTROUS_INFANTRY] = {1, 2, 3, 6, 12},
    [WPI_CAVALRY] = {1, 5, 10, 20, 30},      [WPI_LARGE_CAVALRY] = {1, 2, 3, 6, 12},
    [WPI_CHARIOT] = {1, 2, 3, 4, 6},         [WPI_SWARM] = {1, 2, 3, 6, 12},
    [WPI_MONSTER] = {1, 0, 0, 0, 0},         [WPI_TITAN] = {1, 0, 0, 0, 0},
    [WPI_WAR_ENGINE] = {1, 0, 0, 0, 0},
};

static int32_t look_up(wpi_span text, const char *const *words, int32_t count) {
    wpi_word word = wpi_squash(text);
    for (int32_t i = 0; i < count; i++) {
        if (wpi_among(word.text, words[i]))
            return i;
    }
    return WPI_NOT_GIVEN;
}

bool wpi_read_kind(wpi_span text, wpi_kind *kind) {
    const size_t hero_size = strlen("hero");
    /* "Mon [Cht]" is a monster on a chariot's base. */
    size_t bracket = wpi_find_any(text, "[(");
    if (wpi_is_one_of(wpi_before(text, bracket), "mon monster ttn titan") &&
        look_up(wpi_from(text, bracket), type_words, WPI_TYPES) != WPI_NOT_GIVEN)
        text = wpi_before(text, bracket);

    wpi_word word = wpi_squash(text);
    wpi_span type = wpi_span_of(word.text);
    size_t hero = wpi_find_phrase(type, "hero");
    wpi_kind found = {.hero = hero < type.size};
    if (found.hero && hero == 0)
        type = wpi_from(type, hero_size);
    else if (hero + hero_size == type.size)
        type = wpi_before(type, hero);
    found.type =
        wpi_given_or(look_up(type, type_words, WPI_TYPES), wpi_type_called(wpi_squash(type).text));
    if (found.type == WPI_NOT_GIVEN && !wpi_among(word.text, "hero heroes"))
        return false;
    *kind = found;
    return true;
}

bool wpi_take_kind(wpi_span *text, wpi_kind *kind) {
    const wpi_span whole = *text;
    wpi_span rest = whole;
    for (int i = 0; i < MOST_WORDS && rest.size > 0; i++) {
        wpi_span word = wpi_next_word(&rest);
        if (wpi_read_kind(wpi_before(whole, (size_t)(word.at - whole.at) + word.size), kind))
            *text = rest;
    }
    return text->size < whole.size;
}

bool wpi_take_last_kind(wpi_span *text, wpi_kind *kind) {
    const wpi_span whole = *text;
    wpi_span rest = whole;
    for (int i = 0; i < MOST_WORDS && rest.size > 0; i++) {
        wpi_span word = wpi_last_word(&rest);
        wpi_span last = wpi_from(whole, (size_t)(word.at - whole.at));
        /* In "Gnome Hero Cavalry" the hero is part of the name, and so is "Light". */
        bool in_name = i > 0 && ((wpi_holds(last, "hero") && !wpi_holds(last, "(")) ||
                                 wpi_type_called(wpi_squash(last).text) != WPI_NOT_GIVEN);
        if (!in_name && wpi_read_kind(last, kind))
            *text = rest;
    }
    return text->size < whole.size;
}

bool wpi_stands_alone(wpi_kind kind) {
    return kind.hero || kind.type == WPI_MONSTER || kind.type == WPI_TITAN ||
           kind.type == WPI_WAR_ENGINE;
}

void wpi_give_kind(wpi_list *list, wpi_unit *unit, wpi_kind kind) {
    unit->type = wpi_given_or(kind.type, unit->type);
    if (kind.hero)
        wpi_give_trait(list, unit, "character", true);
}

/* Reads one word of a size into whichever of the two is still missing. */
static bool read_size_word(wpi_span word, int32_t *size, int32_t *soldiers) {
    if (word.size > 2 && wpi_find_any(word, "([") == 0 && wpi_is_letter(word.at[1]) &&
        strchr(")]", wpi_last_byte(word)))
        word = (wpi_span){word.at + 1, word.size - 2};
    size_t bracket = wpi_find_any(word, "(");
    wpi_span name = wpi_before(word, bracket);
    wpi_span number = wpi_from(word, bracket);
    int32_t named = look_up(name, size_words, WPI_SIZES);
    if (word.size == 0 || (name.size > 0 && (named == WPI_NOT_GIVEN || *size != WPI_NOT_GIVEN)))
        return false;
    if (number.size > 0 &&
        (*soldiers != WPI_NOT_GIVEN || !wpi_read_bracketed(number, "()", soldiers)))
        return false;
    *size = wpi_given_or(named, *size);
    return true;
}

static bool take_size(wpi_span *text, wpi_span (*take)(wpi_span *), wpi_unit *unit) {
    int32_t size = WPI_NOT_GIVEN;
    int32_t soldiers = WPI_NOT_GIVEN;
    wpi_span left = *text;
    for (wpi_span rest = left; read_size_word(take(&rest), &size, &soldiers);) {
        left = rest;
        if (soldiers == 1) /* in "(1) Legion Master" the rest is a name */
            break;
    }
    if (size == WPI_NOT_GIVEN && soldiers != 1)
        return false;
    unit->size = wpi_given_or(size, WPI_SINGLE);
    unit->soldiers = wpi_given_or(soldiers, unit->soldiers);
    *text = left;
    return true;
}

bool wpi_take_size(wpi_span *text, wpi_unit *unit) {
    return take_size(text, wpi_next_word, unit);
}

bool wpi_take_last_size(wpi_span *text, wpi_unit *unit) {
    return take_size(text, wpi_last_word, unit);
}

bool wpi_read_size(wpi_span text, wpi_unit *unit) {
    wpi_unit sized = wpi_unread_unit();
    /* "+2 Troop" is a roster's reminder, and "2 Troops" are two units. */
    bool may_lead = wpi_find_any(text, "([") < text.size;
    bool one = wpi_holds(text, "(1)") || wpi_holds(text, "(01)");
    for (wpi_span term; (term = wpi_next_term(&text)).size > 0;) {
        int32_t named = look_up(term, size_words, WPI_SIZES);
        if (named != WPI_NOT_GIVEN && sized.size == WPI_NOT_GIVEN)
            sized.size = named;
        else if (!wpi_is_one_of(term, "of model models") &&
                 (sized.soldiers != WPI_NOT_GIVEN || (sized.size == WPI_NOT_GIVEN && !may_lead) ||
                  !wpi_read_digits(term, &sized.soldiers)))
            return false;
    }
    if (sized.size == WPI_NOT_GIVEN && !one)
        return false;
    sized.size = wpi_given_or(sized.size, WPI_SINGLE);
    unit->size = sized.size;
    unit->soldiers = wpi_given_or(sized.soldiers, unit->soldiers);
    return true;
}

bool wpi_read_initial_of_size(wpi_span text, int32_t *size) {
    for (int32_t i = WPI_TROOP; text.size == 1 && i < WPI_SIZES; i++) {
        if (wpi_lower(text.at[0]) == wpi_size_names[i][0]) {
            *size = i;
            return true;
        }
    }
    return false;
}

bool wpi_is_section_name(wpi_span text) {
    wpi_span rest = text;
    if (wpi_is_one_of(wpi_last_word(&rest), "units choices") && rest.size > 0)
        text = rest;
    return wpi_is_one_of(
        text, "allies core support specialist specialists champions characters artillery troops "
              "regiments hordes heroes lords special rare units infantry cavalry monsters titans "
              "warengines warmachines largeinfantry largecavalry mainforce mercenaries");
}

wpi_span wpi_unmarked(wpi_span name) {
    wpi_span rest = name;
    wpi_span last = wpi_last_word(&rest);
    wpi_span mark = wpi_from(last, wpi_find_any(last, "["));
    if (wpi_read_bracketed(mark, "[]", &(int32_t){0}))
        name = wpi_before(name, (size_t)(mark.at - name.at));
    while (name.size > 0 && strchr("*- ", wpi_last_byte(name)))
        name.size--;
    return name;
}

void wpi_fill_in_size(wpi_unit *unit) {
    int32_t type = wpi_given_or(unit->type, WPI_INFANTRY);
    bool hero = wpi_has_trait(unit, "character") || wpi_has_trait(unit, "individual");
    bool alone = wpi_stands_alone((wpi_kind){type, hero});
    if (unit->size == WPI_NOT_GIVEN && alone && wpi_given_or(unit->soldiers, 1) == 1)
        unit->size = WPI_SINGLE;
    if (unit->soldiers == WPI_NOT_GIVEN && unit->size != WPI_NOT_GIVEN &&
        usual_soldiers[type][unit->size] > 0)
        unit->soldiers = usual_soldiers[type][unit->size];
}

void wpi_require_size(wpi_list *list, wpi_unit *unit) {
    wpi_fill_in_size(unit);
    if (unit->size != WPI_NOT_GIVEN)
        return;
    wpi_list_warn(list, "list.assumed", "%s: the list gives no size, so it is read as one model",
                  unit->name);
    unit->size = WPI_SINGLE;
    unit->soldiers = 1;
}

bool wpi_is_usual_number(int32_t size, int32_t soldiers) {
    for (int32_t type = 0; type < WPI_TYPES && size != WPI_NOT_GIVEN && soldiers > 0; type++) {
        if (usual_soldiers[type][size] == soldiers)
            return true;
    }
    return false;
}

void wpi_size_by_soldiers(wpi_unit *unit) {
    for (int32_t size = 0; size < WPI_SIZES && unit->soldiers > 0; size++) {
        if (usual_soldiers[wpi_given_or(unit->type, WPI_INFANTRY)][size] == unit->soldiers)
            unit->size = size;
    }
}

static int32_t frontage(const wpi_unit *unit) {
    int32_t type = wpi_given_or(unit->type, WPI_INFANTRY);
    if (unit->size == WPI_SINGLE)
        return 1;
    if (type == WPI_INFANTRY || type == WPI_HEAVY_INFANTRY || type == WPI_CAVALRY)
        return unit->size >= WPI_HORDE ? 10 : 5;
    if (type == WPI_CHARIOT)
        return unit->size == WPI_LEGION ? 3 : wpi_min(unit->soldiers, 4);
    return unit->size == WPI_LEGION ? 6 : 3;
}

void wpi_rank_up(wpi_unit *unit, int32_t base_width, int32_t base_depth) {
    enum { MOST_SOLDIERS = 100 };
    wpi_unit whole = *unit;
    wpi_fill_in_size(&whole);
    if (whole.size == WPI_NOT_GIVEN || whole.soldiers < 1 || whole.soldiers > MOST_SOLDIERS)
        return;
    int32_t files = frontage(&whole);
    int32_t ranks = (whole.soldiers + files - 1) / files;
    unit->width = wpi_given_or(unit->width, files * base_width);
    unit->depth = wpi_given_or(unit->depth, ranks * base_depth);
}
