#include "search/search.h"

#include <stdlib.h>
#include <string.h>

#include "host/ask.h"

enum { WEIGHTY_TIMES = 6, PLAYOUTS_A_CANDIDATE = 8 };

/* A whole battle's dice can hide what an action is worth. Before the rounds, a rival must gain this
 * much on the quick player's action over all its samples, where 1000 is a whole army. */
enum { BENEFIT_OF_THE_DOUBT = 600 };

/* The computer knows nothing of a host's own rules. */
static wpi_player player_for(const wpi_player_options *options, const wpi_thinker *thinker) {
    wpi_player player = wpi_player_now(options, thinker->play);
    bool blind = player == WPI_STRONG_PLAYER && !wpi_can_play_out(thinker->play);
    return blind || wpi_is_hosts_question(thinker->question) ? WPI_QUICK_PLAYER : player;
}

/* How many are left when the worse half of the quick player's rivals is dropped. */
static int32_t after_a_cut(int32_t count) {
    return count > 2 ? 1 + count / 2 : 1;
}

/* Shares the playouts that are left evenly among the cuts to come. */
static void plan_next_cut(wpi_search *search) {
    int32_t cuts = 0;
    for (int32_t count = search->count; count > 1; count = after_a_cut(count))
        cuts++;
    if (search->left < search->count || cuts == 0)
        search->left = 0;
    else
        search->cut_at = search->samples + wpi_max(search->left / cuts / search->count, 1);
}

static wp_status ready_playouts(wpi_search *search, const wpi_thinker *thinker, wp_error *error) {
    const wpi_play *play = thinker->play;
    uint64_t place = (uint64_t)play->state->sides[thinker->side].answers;
    wpi_sandbox *sandbox = &search->sandbox;
    *sandbox = (wpi_sandbox){.root = play,
                             .side = thinker->side,
                             .key = wpi_key_from(thinker->key, place, (uint64_t)thinker->side),
                             .state = wpi_alloc(1, play->setup->state_size)};
    if (!sandbox->state)
        return WPI_NO_MEMORY(error);
    return wp_dice_new_seeded(sandbox->key.bytes, sizeof sandbox->key.bytes, 0, &sandbox->dice,
                              error);
}

wp_status wpi_search_begin(wpi_search *search, const wpi_player_options *options,
                           wpi_thinker thinker, wp_error *error) {
    wpi_player player = player_for(options, &thinker);
    int32_t effort = options->effort ? options->effort : WPI_USUAL_EFFORT;
    size_t room = thinker.question->shape == WPI_ASSIGN ? WPI_MOST_VALUES : 0;
    *search = (wpi_search){.candidates.count = 1, .count = 1};
    search->values = wpi_alloc(WPI_MOST_CANDIDATES * room + WPI_MOST_VALUES, sizeof(int32_t));
    if (!search->values)
        return WPI_NO_MEMORY(error);
    wpi_candidates *list = &search->candidates;
    for (int32_t i = 0; i < WPI_MOST_CANDIDATES; i++) {
        list->actions[i].values = search->values + (size_t)i * room;
        search->running[i] = i;
    }
    thinker.why = search->why;
    wpi_think(player, &thinker, &list->actions[0]);
    if (player != WPI_STRONG_PLAYER)
        return WP_OK;

    thinker.why = NULL;
    search->doubt = thinker.play->state->stage == WPI_ROUNDS ? 0 : BENEFIT_OF_THE_DOUBT;
    search->left = effort * (wpi_is_weighty(&thinker, list) ? WEIGHTY_TIMES : 1);
    list->most = wpi_clamp(search->left / PLAYOUTS_A_CANDIDATE, 2, WPI_MOST_CANDIDATES);
    wpi_add_candidates(&thinker, list);
    search->count = list->count;
    /* Few candidates need fewer playouts to tell apart. */
    search->left =
        wpi_min(search->left, search->left / 2 + search->left * list->count / list->most / 2 + 1);
    plan_next_cut(search);
    return search->left > 0 ? ready_playouts(search, &thinker, error) : WP_OK;
}

static void rank_rivals(wpi_search *search) {
    int32_t *running = search->running;
    for (int32_t i = 2; i < search->count; i++) {
        int32_t moved = running[i];
        int32_t to = i;
        for (; to > 1 && search->gains[running[to - 1]] < search->gains[moved]; to--)
            running[to] = running[to - 1];
        running[to] = moved;
    }
}

static void end_sample(wpi_search *search) {
    for (int32_t i = 1; i < search->count; i++)
        search->gains[search->running[i]] += search->worths[i] - search->worths[0];
    rank_rivals(search);
    search->next = 0;
    if (++search->samples < search->cut_at)
        return;
    search->count = wpi_max(after_a_cut(search->count), 2);
    plan_next_cut(search);
}

wp_status wpi_search_on(wpi_search *search, int32_t playouts, wp_error *error) {
    for (; playouts > 0 && search->left > 0; playouts--) {
        const wpi_action *action = &search->candidates.actions[search->running[search->next]];
        WPI_TRY(wpi_play_out(&search->sandbox, action, search->samples,
                             &search->worths[search->next], error));
        search->spent++;
        search->left--;
        if (++search->next == search->count)
            end_sample(search);
    }
    return WP_OK;
}

const wpi_action *wpi_search_best(const wpi_search *search, char *why) {
    int32_t rival = search->running[1];
    bool better = search->count > 1 && search->gains[rival] > search->doubt;
    if (why && better) {
        int32_t tenths = wpi_max((int32_t)(search->gains[rival] / search->samples), 1);
        wpi_format(why, WPI_REASON_BYTES,
                   "Of %d answers that were played out, this did best: about %d.%d%% of an army "
                   "better than the usual one.",
                   (int)search->candidates.count, (int)(tenths / 10), (int)(tenths % 10));
    } else if (why) {
        wpi_format(why, WPI_REASON_BYTES, "%s", search->why);
    }
    return &search->candidates.actions[better ? rival : 0];
}

void wpi_search_release(wpi_search *search) {
    free(search->values);
    free(search->sandbox.state);
    wp_dice_free(search->sandbox.dice);
}

static wp_status search_fully(const wpi_player_options *options, wpi_thinker thinker,
                              wpi_action *action, wp_error *error) {
    wpi_search search;
    wp_status status = wpi_search_begin(&search, options, thinker, error);
    if (status == WP_OK)
        status = wpi_search_on(&search, search.left, error);
    if (status == WP_OK) {
        int32_t *values = action->values;
        *action = *wpi_search_best(&search, NULL);
        action->values = memcpy(values, action->values, WPI_MOST_VALUES * sizeof *values);
    }
    wpi_search_release(&search);
    return status;
}

wp_status wpi_decide(const wpi_player_options *options, wpi_thinker thinker, wpi_action *action,
                     wp_error *error) {
    wpi_player player = player_for(options, &thinker);
    if (player == WPI_STRONG_PLAYER)
        return search_fully(options, thinker, action, error);
    wpi_think(player, &thinker, action);
    return WP_OK;
}
