/* What a melee's dice are for, and what they showed. */
#include "engine/words.h"
#include "melee/words.h"

const char wpi_initiative_prize[] = "the initiative";

static wpi_phrase file_name(int32_t file) {
    wpi_phrase name = {"the rear"};
    if (file != WPI_NO_FILE)
        wpi_format(name.text, sizeof name.text, "file %d", (int)file + 1);
    return name;
}

static bool is_by_a_company(const wpi_throw *pool) {
    return pool->kind != WPI_PRESENCE_TEST && pool->kind != WPI_RALLY_TEST;
}

static void describe(const wpi_play *play, const void *subject, wp_data *roll) {
    static const struct {
        const char *name, *failure, *success;
    } kinds[] = {
        [WPI_PRESENCE_TEST] = {"the Presence test", "They fail", "They pass"},
        [WPI_ATTACK] = {"the attack", NULL, NULL},
        [WPI_CASUALTY_TEST] = {"the casualty test", "The company falls", "The company holds"},
        [WPI_ROUT_TEST] = {"the rout test", "The company routs", "The company stands"},
        [WPI_RALLY_TEST] = {"the rally test", "They flee on", "They rally"}};
    const wpi_unit_throw *thrown = subject;
    const wpi_throw *pool = thrown->pool;
    bool shoots = pool->kind == WPI_ATTACK && thrown->missiles;
    bool in_file = is_by_a_company(pool);
    wpi_roll_is_for(play, roll, thrown->unit, "%s%s%s of %s, at %d+",
                    shoots ? "the shooting" : kinds[pool->kind].name, in_file ? " in " : "",
                    in_file ? file_name(wpi_file_throwing(play, pool)).text : "",
                    wpi_unit_label(play, thrown->unit), (int)pool->target);
    if (pool->kind == WPI_ATTACK) {
        wpi_roll_outcome(roll, 1, pool->target - 1, "miss", "A miss");
        wpi_roll_outcome(roll, pool->target, WPI_MAX_SIDES, "success",
                         "A success, which makes the enemy's test harder");
        return;
    }
    wpi_roll_outcome(roll, 1, pool->target - 1, "fail", "%s%s", kinds[pool->kind].failure,
                     pool->dice > 1 ? ", unless another die passes" : "");
    wpi_roll_outcome(roll, pool->target, WPI_MAX_SIDES, "pass", "%s", kinds[pool->kind].success);
}

/* A purpose has the name of the event that tells its result. */
const wpi_purpose *wpi_throw_purpose(const wpi_unit_throw *thrown) {
    static const wpi_purpose volley = {"volley", describe};
    static const wpi_purpose purposes[] = {[WPI_PRESENCE_TEST] = {"presence_test", describe},
                                           [WPI_ATTACK] = {"attack", describe},
                                           [WPI_CASUALTY_TEST] = {"casualty_test", describe},
                                           [WPI_ROUT_TEST] = {"rout_test", describe},
                                           [WPI_RALLY_TEST] = {"rally_test", describe}};
    wpi_throw_kind kind = thrown->pool->kind;
    return kind == WPI_ATTACK && thrown->missiles ? &volley : &purposes[kind];
}

static const char *successes_word(int32_t count) {
    return count == 1 ? "success" : "successes";
}

static wp_data *tell_sentence(wpi_play *play, const wpi_unit_throw *thrown, const char *file,
                              const char *dice, int32_t successes) {
    const char *type = wpi_throw_purpose(thrown)->name;
    const char *label = wpi_unit_label(play, thrown->unit);
    int32_t side = wpi_side_of(play, thrown->unit);
    int target = (int)thrown->pool->target;
    switch (thrown->pool->kind) {
    case WPI_PRESENCE_TEST:
        return wpi_tell(play, type, side,
                        "%s faced a greater Presence, tested at %d+ and rolled %s: %s.", label,
                        target, dice, successes ? "they passed" : "they failed");
    case WPI_ATTACK:
        return wpi_tell(play, type, side, "%s %s in %s at %d+ and rolled %s: %d %s.", label,
                        thrown->missiles ? "shot" : "attacked", file, target, dice, (int)successes,
                        successes_word(successes));
    case WPI_CASUALTY_TEST:
        return wpi_tell(play, type, side,
                        "%s tested in %s at %d+ for %d %s and rolled %s: the company %s.", label,
                        file, target, (int)thrown->hits, successes_word(thrown->hits), dice,
                        successes ? "held" : "fell");
    case WPI_ROUT_TEST:
        return wpi_tell(
            play, type, side,
            "%s tested for rout in %s at %d+ (a house value) and rolled %s: the company %s.", label,
            file, target, dice, successes ? "stood" : "routed");
    default:
        return wpi_tell(play, type, side, "%s tested to rally at %d+ and rolled %s: %s.", label,
                        target, dice, successes ? "they rallied" : "they fled on");
    }
}

void wpi_tell_throw(wpi_play *play, const wpi_unit_throw *thrown, const int32_t *faces,
                    int32_t successes) {
    const wpi_throw *pool = thrown->pool;
    int32_t file = wpi_file_throwing(play, pool);
    wp_data *event = tell_sentence(play, thrown, file_name(file).text,
                                   wpi_faces(faces, (size_t)pool->dice).text, successes);
    wpi_put_text(event, "unit", wpi_unit_id(play, thrown->unit));
    if (is_by_a_company(pool))
        wpi_put_file(event, "file", file);
    wpi_put_ints(event, "dice", faces, (size_t)pool->dice);
    wpi_put_int(event, "needs", pool->target);
    if (pool->kind == WPI_ATTACK)
        wpi_put_int(event, "successes", successes);
    else
        wpi_put_flag(event, "passed", successes > 0);
}
