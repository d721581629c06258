#include "deployment/secret_words.h"

#include "engine/words.h"

const char wpi_about_secret[] =
    "Both sides deploy unseen, to areas, and the better commander adjusts (Age of Magic).";

static const char *area_name(int32_t area) {
    return wpi_area_names[area % WPI_SIDE_AREAS];
}

/* --- Prompts --- */

static void describe_post_units(const wpi_play *play, int32_t side, wp_data *prompt) {
    wpi_prompt_text(prompt, "%s: put each unit in one of your areas, in secret.",
                    wpi_side_name(play, side));
}

static void describe_adjustment(const wpi_play *play, int32_t side, wp_data *prompt) {
    int32_t moves = wpi_secret_state_of(play)->moves;
    wpi_prompt_text(prompt,
                    "%s: you see the enemy's deployment, and may move %d unit%s to another area.",
                    wpi_side_name(play, side), (int)moves, wpi_plural(moves));
}

static wpi_phrase unit_id(const wpi_play *play, int32_t side, int32_t u) {
    (void)side;
    return wpi_phrase_of(wpi_unit_id(play, u));
}

static void describe_unit(const wpi_play *play, int32_t side, int32_t u, wp_data *object) {
    (void)side;
    wpi_label(object, "%s", wpi_info_of(play, u)->name);
}

static wpi_phrase area_id(const wpi_play *play, int32_t side, int32_t u, int32_t part) {
    (void)play, (void)side, (void)u;
    return wpi_phrase_of(area_name(part));
}

static void describe_area(const wpi_play *play, int32_t side, int32_t u, int32_t part,
                          wp_data *object) {
    (void)u;
    int32_t kind = wpi_area_kind(play->table.layout, play->rules, side * WPI_SIDE_AREAS + part);
    wpi_label(object, "%s (%s)", area_name(part), wpi_kind_name(play->rules, kind));
}

const wpi_wording wpi_post_units_wording = {.describe = describe_post_units,
                                            .choice_id = area_id,
                                            .describe_choice = describe_area,
                                            .item_id = unit_id,
                                            .describe_item = describe_unit,
                                            .choice_group = wpi_one_group};

const wpi_wording wpi_adjust_units_wording = {.describe = describe_adjustment,
                                              .choice_id = area_id,
                                              .describe_choice = describe_area,
                                              .item_id = unit_id,
                                              .describe_item = describe_unit,
                                              .choice_group = wpi_one_group};

/* --- Events --- */

void wpi_tell_areas_given(wpi_play *play, int32_t side) {
    const char *name = wpi_side_name(play, side);
    wpi_tell(play, "secret_given", side, "%s deployed in secret.", name);

    bool held[WPI_AREAS] = {false};
    WPI_EACH_UNIT_OF (play, side, u) {
        if (wpi_planned_area(play, u) != WPI_NONE)
            held[wpi_planned_area(play, u)] = true;
    }
    for (int32_t area = side * WPI_SIDE_AREAS; area < (side + 1) * WPI_SIDE_AREAS; area++) {
        if (held[area])
            continue;
        wp_data *event = wpi_tell_privately(play, "warning", side, "%s put no unit in the %s.",
                                            name, area_name(area));
        wpi_put_text(event, "code", "areas.empty");
        wpi_put_area(event, area);
    }
}

void wpi_tell_outscouting(wpi_play *play, int32_t side, wpi_outscouting how,
                          const int64_t cavalry[2]) {
    const char *name = wpi_side_name(play, side);
    /* An older record replays with just the events that it had. */
    if (wpi_army_of(play, side)->ambush == 1 && how != WPI_BY_AMBUSH && play->rules->revision >= 2)
        wpi_put_text(wpi_tell(play, "warning", side,
                              "%s gained nothing by the ambush, which counts only for the side "
                              "that leads in scouting.",
                              name),
                     "code", "ambush.no_lead");
    if (how == WPI_NOT_OUTSCOUTING)
        return;

    char horse[96];
    wpi_format(horse, sizeof horse, "with %lld cavalry to %lld", (long long)cavalry[side],
               (long long)cavalry[wpi_enemy(side)]);
    const struct {
        const char *rule, *reason;
    } ways[] = {[WPI_BY_AMBUSH] = {"ambush", "by lying in ambush"},
                [WPI_BY_CAVALRY] = {"cavalry", horse},
                [WPI_BY_MAGICAL_SIGHT] = {"magical_sight", "by magical sight"},
                [WPI_BY_FACTOR] = {"factor", "with the higher Scouting Factor"}};
    wpi_put_text(
        wpi_tell(play, "outscouting", side, "%s outscouted the enemy %s.", name, ways[how].reason),
        "rule", ways[how].rule);
}

void wpi_tell_deployment_contest(wpi_play *play, const wpi_secret_state *contest) {
    int32_t winner = contest->winner;
    wp_data *event = NULL;
    if (winner == WP_NOBODY)
        event = wpi_tell(play, "contest", winner, "It is a tie, so nobody may move a unit.");
    else if (contest->moves == 0)
        event = wpi_tell(play, "contest", winner, "%s won by %d, but it takes %d to move a unit.",
                         wpi_side_name(play, winner), (int)contest->margin,
                         (int)play->rules->secret.margin_per_move);
    else
        event = wpi_tell(play, "contest", winner, "%s won by %d, and may move %d unit%s.",
                         wpi_side_name(play, winner), (int)contest->margin, (int)contest->moves,
                         wpi_plural(contest->moves));
    wpi_put_int(event, "margin", contest->margin);
    wpi_put_int(event, "moves", contest->moves);
}

void wpi_tell_units_seen(wpi_play *play, int32_t viewer) {
    WPI_EACH_UNIT_OF (play, wpi_enemy(viewer), u) {
        if (!wpi_is_secret(play, u))
            continue;
        int32_t area = wpi_plan_for(play, u)->area;
        wp_data *event = wpi_tell_privately(
            play, "unit_seen", viewer, "%s can see %s in the enemy's %s.",
            wpi_side_name(play, viewer), wpi_unit_label(play, u), area_name(area));
        wpi_put_text(event, "unit", wpi_unit_id(play, u));
        wpi_put_area(event, area);
    }
}

void wpi_tell_unit_adjusted(wpi_play *play, int32_t u, int32_t area) {
    int32_t side = wpi_side_of(play, u);
    wp_data *event = wpi_tell(play, "unit_adjusted", side, "%s switched %s from the %s to the %s.",
                              wpi_side_name(play, side), wpi_unit_label(play, u),
                              area_name(wpi_plan_for(play, u)->area), area_name(area));
    wpi_put_text(event, "unit", wpi_unit_id(play, u));
    wpi_put_area(event, area);
}

void wpi_tell_areas_revealed(wpi_play *play, int32_t side) {
    wpi_tell(play, "revealed", side, "Both deployments are revealed.");
}

void wpi_view_secret(const wpi_play *play, int32_t viewer, wp_data *object) {
    const wpi_secret_state *own = wpi_secret_state_of(play);
    (void)viewer;
    if (!own->rolled)
        return;
    wp_data *outscouting = wpi_put_list(object, "outscouts");
    WPI_EACH_SIDE (side) {
        wpi_put_flag(outscouting, NULL, own->outscouts[side]);
    }
    wpi_put_ints(object, "scores", own->scores, 2);
    wpi_put_ints(object, "totals", own->totals, 2);
    wpi_put_side(object, "leader", own->winner);
    wpi_put_int(object, "margin", own->margin);
    wpi_put_int(object, "moves", own->moves);
}
