/* The steps by which a host plays its own rules on the record, and its part of a view. */
#include "core/data_expect.h"
#include "engine/words.h"
#include "host/ask.h"
#include "host/changes.h"
#include "host/place.h"
#include "host/roll.h"
#include "host/state.h"

static wp_status tell(wpi_play *play, const wp_data *step, wp_error *error) {
    const char *name = NULL;
    const char *text = NULL;
    int32_t side = WP_NOBODY;
    bool secret = false;
    WPI_TRY(wpi_check_host_step(step, error));
    WPI_TRY(wpi_expect_host_name(step, "name", &name, error));
    WPI_TRY(wpi_expect_text(step, "text", WPI_REQUIRED, &text, error));
    WPI_TRY(wpi_expect_flag(step, "secret", WPI_OPTIONAL, &secret, error));
    WPI_TRY(wpi_expect_int(step, "side", secret ? WPI_REQUIRED : WPI_OPTIONAL, 0, 1, &side, error));
    wp_data *event = secret ? wpi_tell_privately(play, "host", side, "%s", text)
                            : wpi_tell(play, "host", side, "%s", text);
    wpi_put_text(event, "name", name);
    wpi_put_copy(event, "data", wpi_child(step, "data"));
    return WP_OK;
}

static void tell_value(wpi_play *play, int32_t side, int32_t u, const char *name,
                       const wp_data *value, bool secret) {
    static const char sentence[] = "The host %s \"%s\" of %s.";
    const char *deed = value ? "sets" : "clears";
    const char *owner = u == WPI_NONE ? wpi_side_name(play, side) : wpi_unit_label(play, u);
    wp_data *event = secret
                         ? wpi_tell_privately(play, "value_set", side, sentence, deed, name, owner)
                         : wpi_tell(play, "value_set", side, sentence, deed, name, owner);
    wpi_put_text(event, "unit", u == WPI_NONE ? NULL : wpi_unit_id(play, u));
    wpi_put_text(event, "name", name);
    wpi_put_copy(event, "value", value);
}

static wp_status set(wpi_play *play, const wp_data *step, wp_error *error) {
    const char *name = NULL;
    int32_t u = WPI_NONE;
    int32_t side = 0;
    bool secret = false;
    WPI_TRY(wpi_check_host_step(step, error));
    WPI_TRY(wpi_expect_host_name(step, "name", &name, error));
    WPI_TRY(wpi_expect_flag(step, "secret", WPI_OPTIONAL, &secret, error));
    if (!wpi_child(step, "unit") == !wpi_child(step, "side"))
        return WPI_FAIL(error, WP_ERROR_VALUE, "value.conflict",
                        "a value belongs to one \"unit\" or to one \"side\"");
    WPI_TRY(wpi_child(step, "unit")
                ? wpi_expect_unit(play, step, "unit", &u, error)
                : wpi_expect_int(step, "side", WPI_REQUIRED, 0, 1, &side, error));
    side = u == WPI_NONE ? side : wpi_side_of(play, u);

    wpi_named *named =
        u == WPI_NONE ? &wpi_host_of(play)->sides[side].values : wpi_unit_values(play, u);
    const wp_data *value =
        wp_data_type(step, "value") > WP_DATA_NULL ? wpi_child(step, "value") : NULL;
    /* Clearing a secret tells nobody else that there was one. */
    secret = value ? secret : !wpi_child(named->open, name);
    WPI_TRY(wpi_check_room_for(play, value ? named : NULL, name, error));
    WPI_TRY(wpi_store_named(play, named, name, value, secret, error));
    WPI_TELL(tell_value, play, side, u, name, value, secret);
    return WP_OK;
}

static const wpi_verb verbs[] = {
    {"place", {"unit", "x", "y", "facing", "side", "area"}, wpi_host_places, true},
    {"roll",
     {"notation", "side", "name", "for", "unit", "outcomes", "summed"},
     wpi_host_rolls,
     true},
    {"ask", {"side", "name", "prompt", "default", "secret"}, wpi_host_asks, true},
    {"reveal", {"name", "side"}, wpi_host_reveals, true},
    {"tell", {"name", "text", "side", "secret", "data"}, tell, true},
    {"set", {"unit", "side", "name", "value", "secret"}, set, true},
    {"losses", {"unit", "companies", "soldiers"}, wpi_host_inflicts, true},
    {"remove", {"unit", "piece", "marker"}, wpi_host_removes, true},
    {"add_piece", {"kind", "x", "y", "width", "depth", "facing"}, wpi_host_adds_piece, true},
    {"add_marker", {"x", "y"}, wpi_host_adds_marker, true},
    {.name = NULL},
};

static bool is_own(int32_t viewer, int32_t side) {
    return viewer == side || viewer == WP_REFEREE;
}

static void view(const wpi_play *play, int32_t viewer, wp_data *object) {
    const wpi_host_state *host = wpi_host_of(play);
    wp_data *values = wpi_put_list(object, "values");
    wp_data *answers = wpi_put_list(object, "answers");
    WPI_EACH_SIDE (side) {
        wpi_put_named(wpi_put_object(values, NULL), &host->sides[side].values,
                      is_own(viewer, side));
        wpi_put_named(wpi_put_object(answers, NULL), &host->sides[side].answers,
                      is_own(viewer, side));
    }
    wpi_put_copy(object, "last_roll", host->last_roll);
}

static void view_unit(const wpi_play *play, int32_t viewer, int32_t u, wp_data *object) {
    const wpi_named *named = wpi_unit_values(play, u);
    bool own = is_own(viewer, wpi_side_of(play, u));
    if (wp_data_count(named->open, NULL) > 0 || (own && wp_data_count(named->secret, NULL) > 0))
        wpi_put_named(wpi_put_object(object, "values"), named, own);
}

/* A secret answer becomes its question's default, and a secret value is not there at all. */
static void forget(wpi_play *play, int32_t side, wpi_guesser *guesser) {
    wpi_host_state *host = wpi_host_of(play);
    (void)guesser;
    host->sides[side].answers.secret = host->sides[side].guesses;
    host->sides[side].values.secret = NULL;
    WPI_EACH_UNIT_OF (play, side, u) {
        wpi_unit_values(play, u)->secret = NULL;
    }
}

const wpi_stage wpi_host_stage = {.verbs = verbs,
                                  .state_size = sizeof(wpi_host_state),
                                  .unit_size = sizeof(wpi_named),
                                  .begin = wpi_apply_placements,
                                  .view = view,
                                  .view_unit = view_unit,
                                  .forget = forget,
                                  .spy_proof = true};
