/* warprep odds. */
#include "battle.h"
#include "chances.h"
#include "cleanup.h"
#include "commands.h"
#include "fail.h"
#include "house.h"
#include "matchup.h"
#include "output.h"

static const Option standing_options[] = {
    {"reaction", "REACTION", "In a game, what the target does: stand, flee or shoot.", false},
    {"face", "FACE", "In a game, the face that is charged: front, left, right or rear.", false},
    {"attack", "DICE", "In a game, an unanswered attack with hand or missile dice.", false},
    {0},
};

static wp_data *work_out_odds(Study *study) {
    const wp_rules *rules = with_rule_options(study->arguments, study->context);
    wp_data *odds = NULL;
    int32_t scores[2];
    if (read_scores(study->specs, scores))
        check(wp_contest_odds(rules, scores[0], scores[1], &odds, &problem), NULL);
    else
        check_sides(wp_melee_odds(melee_from(rules, study->specs), turns_option(study->arguments),
                                  &odds, &problem));
    return free_data_later(odds);
}

static wp_data *known_odds(Study *study) {
    return study->context;
}

static wp_data *odds_in_battle(const Arguments *arguments, const wp_battle *battle) {
    char **words = arguments->operands.items;
    wp_data *options = new_data(WP_DATA_OBJECT), *odds = NULL;
    for (const Option *known = standing_options; known->name; known++) {
        if (given(arguments, known->name))
            set_text(options, known->name, option(arguments, known->name));
    }
    if (given(arguments, "turns"))
        set_number(options, "turns", turns_option(arguments));
    check(wp_battle_odds(battle, words[1], words[2], options, &odds, &problem), words[0]);
    return free_data_later(odds);
}

static void run_odds_as_things_stand(const Arguments *arguments) {
    if (arguments->operands.count != 3)
        misuse(arguments, "give a record and two of its units, or else --a and --b");
    refuse_options(arguments, "a b rules rule", "is not for a game: its record fixes that");
    const wp_battle *battle = load_record(arguments->operands.items[0]);
    wp_data *odds = odds_in_battle(arguments, battle);
    Study study = {arguments, melee_figures, .sweep = sweep_options(arguments),
                   .work_out = known_odds, .context = odds};
    for (int32_t i = 0; i < 2; i++) {
        const char *id = shown_for(odds, "units", i);
        study.names[i] = text_of("%s (%s)", text_at(unit_of(battle, WP_SPECTATOR, id), "name"), id);
    }
    bool for_people = !one_option_of(arguments, "json csv");
    if (for_people)
        heading("The %s of %s against %s", text_at(odds, "of"), study.names[0], study.names[1]);
    for (size_t i = 0; for_people && i < wp_data_count(odds, "modifiers"); i++) {
        const wp_data *modifier = item_at(odds, "modifiers", i);
        say("  %s: %+.0f %s, %s.", text_at(modifier, "unit"), number_at(modifier, "change"),
            titled(text_at(modifier, "key")), text_at(modifier, "label"));
    }
    if (for_people)
        gap();
    run_study(&study);
}

static void run_odds(const Arguments *arguments) {
    if (arguments->operands.count > 0) {
        run_odds_as_things_stand(arguments);
        return;
    }
    refuse_options(arguments, "reaction face attack", "is for a record and two of its units");
    Study study = {arguments,
                   contest_figures,
                   {"Side A", "Side B"},
                   .sweep = sweep_options(arguments),
                   .work_out = work_out_odds};
    read_needed_specs(arguments, study.specs);
    study.context = load_rules(arguments, NULL);
    if (!spec_value(&study.specs[0], "score")) {
        study.figures = melee_figures;
        name_battalions(study.specs, study.context, study.names);
    } else if (given(arguments, "turns")) {
        misuse(arguments, "a contest has no --turns");
    }
    run_study(&study);
    if (study.figures == melee_figures && !one_option_of(arguments, "json csv"))
        say_house_values(study.context, "melee");
}

const Command odds_command = {
    .name = "odds",
    .summary = "Work out the exact odds of a melee or a contest",
    .usage = "--a SPEC --b SPEC [--turns N] [--csv]\n"
             "--a SCORE --b SCORE [--csv]\n"
             "RECORD UNIT UNIT [--turns N]",
    .about = "Gives the exact chance of each outcome of a melee or, for two scores, of the "
             "commanders' contest. Any number can be a range, such as defence=4..8, for a table "
             "with a row for each value.\n"
             "With a record, it gives the odds as things stand, with every loss and modifier: of "
             "the two units' melee, or else of a charge by the first.\n" ABOUT_SPECS,
    .examples = "odds --a companies=6,hand=3,defence=5,command=2 \\\n"
                "--b companies=6,hand=3,defence=4..8,command=2\n"
                "odds --a 7 --b 14",
    .most_operands = 3,
    .options = {battalion_options, standing_options, csv_options, rules_options},
    .run = run_odds,
};
