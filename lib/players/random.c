#include "players/random.h"

#include "engine/judge.h"

enum { TRIES = 64 };

static bool is_legal(const wpi_thinker *thinker, const wpi_action *action) {
    return wpi_check_action(thinker->play, thinker->question, action, NULL) == WP_OK;
}

static int32_t any_choice(wpi_thinker *thinker, int32_t item) {
    const wpi_question *question = thinker->question;
    int32_t chosen = WPI_NONE;
    int32_t seen = 0;
    WPI_EACH_CHOICE (question, thinker->play, thinker->side, item, choice) {
        if (question->check_choice &&
            question->check_choice(thinker->play, thinker->side, item, choice, NULL) != WP_OK)
            continue;
        chosen = wpi_chance(thinker, ++seen) == 0 ? choice : chosen;
    }
    return chosen;
}

static int32_t any_item(wpi_thinker *thinker) {
    int32_t count = 0;
    WPI_EACH_ITEM (thinker->question, thinker->play, thinker->side, item) {
        count++;
    }
    int32_t skipped = wpi_chance(thinker, count);
    WPI_EACH_ITEM (thinker->question, thinker->play, thinker->side, item) {
        if (skipped-- == 0)
            return item;
    }
    return WPI_NONE;
}

/* Each try leaves more of the items at their defaults, which rules that tie them together allow. */
static bool assign(wpi_thinker *thinker, wpi_action *action) {
    for (int32_t tries = 0; tries <= TRIES; tries++) {
        WPI_EACH_ITEM (thinker->question, thinker->play, thinker->side, item) {
            int32_t usual =
                wpi_default_choice(thinker->play, thinker->question, thinker->side, item);
            bool kept = usual != WPI_NONE && wpi_chance(thinker, TRIES) < tries;
            action->values[item] = kept ? usual : any_choice(thinker, item);
        }
        if (is_legal(thinker, action))
            return true;
    }
    return false;
}

static int32_t between(wpi_thinker *thinker, int32_t least, int32_t most) {
    return least + wpi_chance(thinker, wpi_max(most - least, 0) + 1);
}

/* A unit that moves is tried near where it stands, and turned a little. */
static void try_a_place(wpi_thinker *thinker, const wpi_placing *terms, wpi_action *action) {
    const wpi_play *play = thinker->play;
    const wpi_rect *zone = &terms->zone.bounds;
    int32_t item = any_item(thinker);
    wpi_box box = wpi_item_box(play, thinker->question, thinker->side, item);
    if (thinker->question->check_move && !thinker->question->item_box && item < WPI_FIRST_PIECE) {
        int32_t reach = 2 * wpi_max(wpi_unit_of(play, item)->movement, WPI_INCH);
        if (!play->table.positions[item].present) {
            box.x = play->state->units[item].has_position
                        ? box.x
                        : between(thinker, zone->west, zone->east);
            box.y = play->table.layout->south == thinker->side ? zone->south : zone->north;
        }
        box.x += between(thinker, -reach, reach);
        box.y += between(thinker, -reach, reach);
        box.facing = wpi_facing(box.facing + between(thinker, -90, 90));
    } else {
        box.x = between(thinker, zone->west, zone->east);
        box.y = between(thinker, zone->south, zone->north);
        box.facing = wpi_facing(terms->facing + between(thinker, -45, 45));
    }
    wpi_place_item(action, item, &box);
}

static bool place(wpi_thinker *thinker, wpi_action *action) {
    enum { PASSES_ONE_IN = 8 };
    const wpi_play *play = thinker->play;
    wpi_placing terms = thinker->question->placing(play, thinker->side);
    bool passes = terms.may_pass && wpi_chance(thinker, PASSES_ONE_IN) == 0;
    if (!passes && !terms.positions) {
        action->form = WPI_SAYS_PICK;
        action->item = any_item(thinker);
        return true;
    }
    for (int32_t tries = 0; !passes && tries < TRIES; tries++) {
        try_a_place(thinker, &terms, action);
        if (is_legal(thinker, action))
            return true;
    }
    if (terms.may_pass) {
        action->form = WPI_SAYS_PASS;
        return true;
    }
    wpi_placement spot = {thinker->question->item_box ? WPI_NONE : action->item, thinker->side,
                          wpi_item_box(play, thinker->question, thinker->side, action->item)};
    spot.box.facing = terms.facing;
    if (wpi_find_room(&play->table, &terms, &spot, NULL))
        wpi_place_item(action, action->item, &spot.box);
    else
        action->form = WPI_SAYS_WITHHOLD;
    return is_legal(thinker, action);
}

bool wpi_choose_at_random(wpi_thinker *thinker, wpi_action *action) {
    WPI_BECAUSE(thinker, "It is one legal answer, taken at random.");
    switch (thinker->question->shape) {
    case WPI_PICK:
        action->choice = any_choice(thinker, WPI_NONE);
        return is_legal(thinker, action);
    case WPI_ASSIGN:
        return assign(thinker, action);
    case WPI_PLACE:
        return place(thinker, action);
    default:
        return false;
    }
}
