#include "engine/roll_off.h"

#include "engine/words.h"

typedef struct {
    wpi_play *play;
    const char *prize;
} contest;

static void describe(const wpi_play *play, const void *prize, wp_data *roll) {
    wpi_roll_is_for(play, roll, WPI_NONE, "the roll-off for %s", (const char *)prize);
    wpi_roll_outcome(roll, 1, WPI_MAX_SIDES, "compared", "The higher wins; a tie is rolled again");
}

static bool roll(void *context, int32_t side, int32_t *face) {
    static const wpi_purpose purpose = {"roll_off", describe};
    const contest *c = context;
    return wpi_roll(c->play, side, c->play->rules->roll_off.die, 1, face, &purpose, c->prize);
}

static wpi_phrase with_bonus(const wpi_roll_off_throw *thrown, int32_t side) {
    int32_t face = thrown->dice[side];
    wpi_phrase phrase = wpi_decimal(face, WPI_WHOLE, 0);
    if (thrown->totals[side] != face)
        wpi_format(phrase.text, sizeof phrase.text, "%d%+d", (int)face,
                   (int)(thrown->totals[side] - face));
    return phrase;
}

static void tell(void *context, const wpi_roll_off_throw *thrown) {
    const contest *c = context;
    bool tie = thrown->winner == WP_NOBODY;
    wp_data *event = wpi_tell(
        c->play, "roll_off", thrown->winner, "Roll-off for %s: %s %s, %s %s. %s%s.", c->prize,
        wpi_side_name(c->play, 0), with_bonus(thrown, 0).text, wpi_side_name(c->play, 1),
        with_bonus(thrown, 1).text, tie ? "A tie is rolled again" : "It goes to ",
        tie ? "" : wpi_side_name(c->play, thrown->winner));
    wpi_put_ints(event, "dice", thrown->dice, 2);
    wpi_put_ints(event, "totals", thrown->totals, 2);
    wpi_put_side(event, "winner", thrown->winner);
}

bool wpi_throw_again(wpi_play *play, int32_t throws, const char *prize) {
    if (throws < WPI_MAX_TIES)
        return true;
    play->status = WPI_FAIL(play->error, WP_ERROR_DICE, "dice.stuck",
                            "the dice tied %d times running for %s", WPI_MAX_TIES, prize);
    return false;
}

bool wpi_roll_off(wpi_play *play, const char *prize, int32_t favoured, int32_t bonus,
                  int32_t *winner) {
    wpi_roll_off_dice dice = {roll, play->events ? tell : NULL, &(contest){play, prize}};
    wpi_roll_off_end end = wpi_throw_off(dice, favoured, bonus, winner);
    return end == WPI_STUCK ? wpi_throw_again(play, WPI_MAX_TIES, prize) : end == WPI_ROLLED_OFF;
}

bool wpi_leader_or_roll_off(wpi_play *play, const char *prize, int32_t *side) {
    *side = play->state->advantage.leader;
    return *side != WP_NOBODY || wpi_roll_off(play, prize, WP_NOBODY, 0, side);
}
