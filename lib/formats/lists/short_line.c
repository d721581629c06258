#include "formats/lists/short_line.h"

#include "formats/lists/short_part.h"
#include "formats/lists/special.h"
#include "formats/lists/stat_line.h"

/* A bare number below these is no unit's cost: "Heal 3", "Fireball (12)". */
enum { FEWEST_POINTS = 10, FEWEST_IN_ROUND_BRACKETS = 25, FEWEST_SOLDIERS = 5 };

typedef struct {
    wpi_short_line line;
    wpi_parts parts;
    int rank;            /* of the points so far: the higher, the surer */
    bool before_options; /* they stand before any option */
    bool after_size;     /* the last part ended with a size */
    bool after_artefact; /* the last text named one: "Blade of Slashing" */
} line_reader;

static bool is_size(wpi_span word, int32_t *size) {
    wpi_unit sized = wpi_unread_unit();
    if (!wpi_take_size(&word, &sized) || word.size > 0)
        return false;
    *size = sized.size;
    return true;
}

/* Reads a part that has only words such as "Hero", "Large Cavalry Horde" or "Core". */
static bool read_label(wpi_span text, wpi_short_line *line) {
    if (wpi_read_initial_of_size(text, &line->size))
        return true;
    wpi_short_line found = *line;
    while (text.size > 0) {
        wpi_kind kind;
        if (wpi_take_kind(&text, &kind)) {
            found.kind.type = wpi_given_or(found.kind.type, kind.type);
            found.kind.hero = found.kind.hero || kind.hero;
            continue;
        }
        wpi_span word = wpi_next_word(&text);
        if (is_size(word, &found.size)) {
            found.name = line->size == WPI_NOT_GIVEN ? found.name : found.whole_name;
            found.size_first = false;
        } else if (!wpi_is_role(word) &&
                   !wpi_is_one_of(word, "of per total unit units " WPI_EACH_WORDS)) {
            return false;
        }
    }
    *line = found;
    return true;
}

/* "Troops" is part of a name, unless there are several. */
static bool ends_name(const wpi_short_line *line, wpi_span before, wpi_span word, int32_t *size) {
    bool several = line->number == 2 || line->number == 3 || line->times;
    return before.size > 0 && !wpi_is_one_of(wpi_last_word(&before), "the of") &&
           (several || !wpi_is_one_of(word, "troops")) && is_size(word, size);
}

/* Takes "a" or "two" off "two regiments of Tar Pikes" or "Three Cannons", but not "One Eye". */
static void take_count_word(wpi_span *text, wpi_short_line *line) {
    static const char *const words[] = {"a an one", "two", "three", "four", "five", "six"};
    wpi_span rest = *text;
    wpi_span word = wpi_next_word(&rest);
    wpi_span next = wpi_next_word(&(wpi_span){rest.at, rest.size});
    if (wpi_is_one_of(word, "a") && wpi_starts(rest, "pair of ")) {
        word = wpi_span_of("two");
        rest = wpi_from(rest, sizeof "pair of");
    }
    if (next.size == 0 || wpi_is_one_of(next, "hand handed"))
        return;
    bool sure = wpi_lower(next.at[0]) == next.at[0] || is_size(next, &(int32_t){0});
    for (size_t i = 0; i < WPI_COUNT(words) && line->number == WPI_NOT_GIVEN; i++) {
        if (wpi_is_one_of(word, words[i]) && (sure || (i > 0 && wpi_last_byte(rest) == 's'))) {
            line->number = (int32_t)i + 1;
            line->times = sure;
            *text = rest;
        }
    }
}

/* Finds the size in "Tar Pikes Regiment" or "Tar Pikes Regiment Inf", and returns that word. What
 * follows it is given back to be read as the next part. */
static wpi_span take_later_size(line_reader *reader) {
    wpi_short_line *line = &reader->line;
    const wpi_span text = line->name;
    for (wpi_span rest = text; rest.size > 0;) {
        wpi_span word = wpi_last_word(&rest);
        wpi_span after = wpi_from(text, wpi_from_to(text, word).size);
        bool one_word = after.size > 0 && !wpi_holds(after, " ");
        if ((one_word && !wpi_read_kind(after, &(wpi_kind){0})) ||
            !ends_name(line, rest, word, &line->size))
            continue;
        line->name = rest;
        line->whole_name = wpi_from_to(text, word);
        reader->parts.rest = wpi_from_to((wpi_span){word.at + word.size, 0}, reader->parts.rest);
        return word;
    }
    return wpi_before(text, 0);
}

/* The size may also stand first: "Horde of Bog Dead", "Horde Bog Dead", "Troop of 5 Gulls". */
static void read_name(line_reader *reader) {
    wpi_short_line *line = &reader->line;
    wpi_span rest = reader->parts.text;
    take_count_word(&rest, line);
    line->name = line->whole_name = rest;
    reader->parts.in_options = true;
    if (line->size != WPI_NOT_GIVEN)
        return;
    wpi_span word = wpi_next_word(&rest);
    wpi_span after_of = rest;
    bool of = wpi_is_one_of(wpi_next_word(&after_of), "of");
    if (of && !wpi_starts(after_of, "the ") && is_size(word, &line->size)) {
        line->name = line->whole_name = after_of;
    } else {
        wpi_span later = take_later_size(reader);
        line->size_first = later.size == 0 && rest.size > 0 && !of && is_size(word, &line->size);
        line->name = line->size_first ? rest : line->name;
        word = later.size > 0 ? later : word;
    }
    /* Only units are counted in the plural: "2 Troops of Otters". */
    if (line->size != WPI_NOT_GIVEN && line->number <= WPI_MOST_COPIES &&
        wpi_last_byte(word) == 's')
        line->times = line->times || line->number != WPI_NOT_GIVEN;
}

/* Words about the list, which name nothing that a unit has: "proxy", "my anvil", "# cheap". */
static bool is_remark(wpi_span text) {
    bool remark = wpi_is_denial(text) || wpi_starts(text, "#") || wpi_starts(text, "i ");
    for (wpi_span rest = text, term; (term = wpi_next_term(&rest)).size > 0;)
        remark = remark || ((term.at == text.at || wpi_lower(term.at[0]) == term.at[0]) &&
                            wpi_is_one_of(term, "my our this these it if not swapped proxy proxied "
                                                "painted unpainted wip tbc tbd"));
    return remark;
}

/* A unit's own name may come before what it is: "The Red Hand - Tar Pikes Regiment". */
static void read_first_option(line_reader *reader, wpi_span whole) {
    wpi_short_line *line = &reader->line;
    wpi_span rest = reader->parts.text;
    line->options = wpi_from(whole, (size_t)(rest.at - whole.at));
    /* One who writes names with capitals writes an option's so too. */
    line->aside = wpi_find_any((wpi_span){&reader->parts.separator, 1}, "([-/") == 0 &&
                  rest.at[0] >= 'a' && rest.at[0] <= 'z' &&
                  wpi_lower(line->name.at[0]) != line->name.at[0] && !is_remark(rest) &&
                  !wpi_is_undecided(rest) && !wpi_holds(line->options, ",");
    wpi_span word = wpi_last_word(&rest);
    if (line->size == WPI_NOT_GIVEN && line->points == WPI_NOT_GIVEN)
        ends_name(line, rest, word, &line->size);
}

static void read_text(line_reader *reader, wpi_span whole) {
    wpi_short_line *line = &reader->line;
    const wpi_parts *parts = &reader->parts;
    int32_t size = line->size;
    bool of_option = line->options.size > 0 && parts->depth > 0;
    wpi_span rest = parts->text;
    /* "Hero: Old Brine" and "Monster - Mire Ox", but not "Cavalry - Lances". */
    wpi_parts next = *parts;
    wpi_kind kind = {WPI_NOT_GIVEN, false};
    wpi_read_kind(rest, &kind);
    bool label_first =
        parts->depth > 0 || is_size(rest, &(int32_t){0}) ||
        (line->name.size == 0 && wpi_next_part(&next) && next.kind == WPI_PART_TEXT &&
         next.depth == 0 &&
         (next.separator == ':' || (next.separator == '-' && wpi_stands_alone(kind))));
    line->each = line->each || wpi_is_one_of(rest, WPI_EACH_WORDS);
    if (line->name.size == 0 && !(label_first && parts->rest.size > 1 && read_label(rest, line)))
        read_name(reader);
    else if (line->name.size > 0 && (of_option || !read_label(rest, line)) &&
             line->options.size == 0)
        read_first_option(reader, whole);
    reader->after_size = line->size != size;
    reader->after_artefact = wpi_holds(rest, " of ") && wpi_names_artefact(rest);
}

/* How surely a number is the unit's points: 0 if it cannot be. */
static int rank_as_points(const line_reader *reader) {
    const wpi_parts *parts = &reader->parts;
    bool in_sentence = parts->depth > 1 || (parts->depth > 0 && !parts->separator);
    bool round = parts->depth > 0 && parts->bracket == '(';
    if (parts->kind == WPI_PART_POINTS && !in_sentence && parts->separator != '=')
        return reader->line.options.size == 0 ? 2 : 1;
    if (in_sentence || parts->kind == WPI_PART_TIMES || parts->kind == WPI_PART_MODELS ||
        (reader->after_size && wpi_is_usual_number(reader->line.size, parts->value)))
        return 0;
    if (parts->separator == '=')
        return 3;
    int32_t fewest = reader->after_artefact && !parts->depth ? FEWEST_POINTS / 2 : FEWEST_POINTS;
    return parts->value >= (round ? FEWEST_IN_ROUND_BRACKETS : fewest);
}

/* A number that is not the unit's points is its soldiers, or among the options is one's cost. */
static void read_lesser(wpi_short_line *line, int32_t value, bool before_options) {
    if (!before_options)
        line->option_points = wpi_min(line->option_points + value, WPI_MAX_SOLDIERS);
    else if (line->soldiers == WPI_NOT_GIVEN && value > 0)
        line->soldiers = value;
}

static void read_cost(line_reader *reader, int rank) {
    wpi_short_line *line = &reader->line;
    const wpi_parts *parts = &reader->parts;
    bool says_points = parts->kind == WPI_PART_POINTS;
    bool before_options = line->options.size == 0 && (parts->separator != '+' || !reader->rank);
    bool totalled = reader->rank == 3 || rank == 3 ||
                    (line->option_points > 0 && parts->value - line->option_points == line->points);
    /* "2x Gulls @ 115 = 230" */
    if ((rank == 3 || line->each) && line->number > 1 &&
        wpi_cost_of(line, line->number) == parts->value) {
        line->each = true;
        return;
    }
    bool settled = reader->before_options && !before_options && line->points > WPI_MOST_MODELS &&
                   line->size != WPI_NOT_GIVEN && !parts->depth && parts->separator == '\0';
    if (rank < reader->rank ||
        (rank == reader->rank && (parts->value <= line->points || (settled && !totalled)))) {
        if (!totalled && !(says_points && before_options))
            read_lesser(line, parts->value, before_options);
        return;
    }
    if (!totalled && reader->rank > 0 && !line->says_points && reader->before_options)
        read_lesser(line, line->points, true);
    /* Points that follow the options count them. */
    line->option_points = 0;
    line->points = parts->value;
    line->half = parts->half;
    line->says_points = says_points;
    line->bracketed = parts->depth > 0;
    reader->rank = rank;
    reader->before_options = before_options;
}

static void read_number(line_reader *reader) {
    wpi_short_line *line = &reader->line;
    const wpi_parts *parts = &reader->parts;
    wpi_parts next = *parts;
    bool more = wpi_next_part(&next);
    bool before_text = more && next.kind == WPI_PART_TEXT && !next.separator;
    bool unnamed = line->name.size == 0;
    int rank = rank_as_points(reader);
    /* "Gull Riders: 2 troops" */
    bool of_sizes = before_text && parts->value <= WPI_MOST_COPIES &&
                    wpi_last_byte(next.text) == 's' && is_size(next.text, &(int32_t){0});
    bool times = parts->kind == WPI_PART_TIMES || of_sizes;
    if (times || (unnamed && parts->kind == WPI_PART_NUMBER && (before_text || rank == 0) &&
                  !reader->after_size)) {
        /* "2x Hand weapon" counts an option. */
        if (line->number == WPI_NOT_GIVEN &&
            (unnamed || of_sizes || !before_text || !parts->separator)) {
            line->number = parts->value;
            line->times = times;
        }
    } else if (rank > 0) {
        read_cost(reader, rank);
    } else if (parts->kind == WPI_PART_MODELS || reader->after_size) {
        line->soldiers = parts->value;
    } else if (line->options.size == 0 && !parts->separator && parts->value < FEWEST_SOLDIERS &&
               !unnamed && line->size == WPI_NOT_GIVEN && line->points == WPI_NOT_GIVEN &&
               line->name.at + line->name.size + 1 == parts->text.at) {
        /* "Cannon 2" */
        line->name.size = line->whole_name.size = (size_t)(parts->rest.at - line->name.at);
    } else if (line->options.size == 0 && parts->depth == 1 && parts->separator != '+' &&
               (parts->bracket == '(' || parts->value >= FEWEST_SOLDIERS)) {
        read_lesser(line, parts->value, true);
    }
    reader->after_size = false;
}

wpi_short_line wpi_read_short_line(wpi_span text) {
    const wpi_span none = wpi_before(text, 0);
    line_reader reader = {.line = {.name = none,
                                   .whole_name = none,
                                   .options = none,
                                   .kind.type = WPI_NOT_GIVEN,
                                   .size = WPI_NOT_GIVEN,
                                   .soldiers = WPI_NOT_GIVEN,
                                   .number = WPI_NOT_GIVEN,
                                   .points = WPI_NOT_GIVEN},
                          .parts.rest = text};
    while (wpi_next_part(&reader.parts)) {
        if (reader.parts.kind == WPI_PART_TEXT)
            read_text(&reader, text);
        else
            read_number(&reader);
    }
    if (wpi_is_undecided(reader.line.options))
        reader.line.option_points = 0;
    reader.line.name = wpi_unmarked(reader.line.name);
    return reader.line;
}

static void keep_as_trait(wpi_list *list, wpi_unit *unit, wpi_span option) {
    enum { MOST_WORDS = 7 };
    wpi_word trait;
    int words = 0;
    for (wpi_span rest = option, word; (word = wpi_next_term(&rest)).size > 0; words++) {
        /* wpi_read_option() has dealt with these. */
        if (wpi_known_rule(word) || wpi_is_digit(word.at[0]) || wpi_is_one_of(word, "changing"))
            return;
    }
    if (words > MOST_WORDS || unit->traits.count == WPI_MAX_TRAITS ||
        !wpi_fold(option.at, option.size, trait.text, sizeof trait.text))
        wpi_list_warn(list, "list.unread", "%s: \"%.*s\" is not understood, and is left out",
                      unit->name, WPI_SHOWN(option));
    else if (words > 0)
        wpi_give_trait(list, unit, trait.text, true);
}

/* "Sp 5 Me 4+ Att 15". Returns what follows them. */
static wpi_span read_titled_stats(wpi_list *list, wpi_unit *unit, wpi_span text) {
    wpi_span unread = wpi_before(text, 0);
    for (wpi_span title, value; wpi_take_titled_stat(&text, &title, &value);
         text = wpi_trim(text)) {
        if (!wpi_read_titled_stat(list, unit, title, value))
            unread = wpi_from_to(unread.size > 0 ? unread : title, value);
    }
    if (unread.size > 0)
        wpi_list_warn(list, "list.unread", "%s: the stats \"%.*s\" are not ones that we know",
                      unit->name, WPI_SHOWN(unread));
    return text;
}

void wpi_read_short_options(wpi_list *list, wpi_unit *unit, wpi_span options) {
    if (wpi_is_sentence_of_changes(options) && !wpi_is_undecided(options)) {
        wpi_read_option(list, unit, options, WPI_BEFORE_OPTIONS);
        return;
    }
    wpi_parts parts = {.rest = options, .in_options = true};
    bool first = true;
    for (int32_t depth = 0; wpi_list_ok(list) && wpi_next_part(&parts); first = false) {
        wpi_short_line label = {.kind.type = WPI_NOT_GIVEN};
        depth = first ? parts.depth : depth;
        if (parts.kind != WPI_PART_TEXT || read_label(parts.text, &label) ||
            wpi_is_one_of(parts.text,
                          "special specialrules rules options upgrades keywords selections none"))
            continue;
        if (wpi_is_undecided(parts.text) || (wpi_is_choice(parts.text) && parts.depth <= depth)) {
            wpi_leave_offer(list, unit, wpi_from_to(parts.text, parts.rest));
            return;
        }
        if (is_remark(parts.text) || wpi_starts(wpi_trim(parts.rest), "(dropped")) {
            wpi_list_warn(list, "list.unread",
                          "%s: \"%.*s\" is left out of its options; the unit is kept", unit->name,
                          WPI_SHOWN(parts.text));
            continue;
        }
        wpi_span option =
            parts.depth <= depth ? read_titled_stats(list, unit, parts.text) : parts.text;
        wpi_read_option(list, unit, option, WPI_BEFORE_OPTIONS);
        wpi_span name = option;
        int32_t size = WPI_NOT_GIVEN;
        if (first && is_size(wpi_last_word(&name), &size) && size == unit->size)
            option = name;
        if (parts.depth <= depth)
            keep_as_trait(list, unit, option);
    }
}
