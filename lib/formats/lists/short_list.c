/* The short list that players post: a line for each unit, with no stats. What its numbers count is
 * settled by the list's own total where it has one. */
#include "formats/lists/book.h"
#include "formats/lists/readers.h"
#include "formats/lists/short_entries.h"
#include "formats/lists/short_part.h"

/* A way to read the list: any of these, or none. */
enum {
    NUMBERS_ARE_POINTS = 1, /* "220 Ironclad Horde" */
    POINTS_ARE_EACH = 2,    /* "2x Cannon 110" comes to 220 */
    OPTIONS_ARE_EXTRA = 4,  /* a unit's points do not count theirs */
    DEAR_ARE_OPTIONS = 8,   /* "- Dragon 200" is no unit */
    WAYS = 16
};

typedef struct {
    wpi_entries all;
    unsigned way;
    bool confirmed; /* its total bears that way out */
} short_reader;

typedef struct {
    int32_t copies, soldiers;
    int32_t points; /* of them all */
    bool guessed, each;
} amounts;

static bool counts_copies(const short_reader *reader, const wpi_short_line *says,
                          const wpi_unit *profile, unsigned way) {
    if (wpi_is_given(says->soldiers) || says->number == 1)
        return true;
    if (wpi_is_given(says->size))
        return says->number <= WPI_MOST_COPIES
                   ? says->times || !wpi_is_usual_number(says->size, says->number)
                   : says->times && !wpi_is_usual_number(says->size, says->number) &&
                         says->number < 2 * WPI_MOST_COPIES;
    if (wpi_stands_alone(says->kind) || (profile && profile->size == WPI_SINGLE))
        return true;
    if (profile && profile->soldiers == says->number && !says->times)
        return false;
    return says->number <= WPI_MOST_COPIES &&
           ((says->times && (reader->all.sized || !reader->all.counted)) ||
            (way & POINTS_ARE_EACH));
}

/* One that does not fit is still more than any unit may cost. */
static int32_t times(const wpi_short_line *says, int32_t number) {
    int64_t product = wpi_cost_of(says, number);
    return product < INT32_MAX / 2 ? (int32_t)product : INT32_MAX / 2;
}

static amounts amounts_of(const short_reader *reader, const wpi_short_line *says, unsigned way) {
    amounts found = {1, says->soldiers, says->points, false, false};
    if (!wpi_is_given(says->number))
        return found;
    /* Points that would pay for them all at the book's price are for them all. */
    const wpi_unit *profile =
        wpi_profile_in_book(reader->all.list, says->name, says->size, says->number);
    int32_t price = profile && says->number > 1 && wpi_is_given(says->points) ? profile->points : 0;
    if (price > 0)
        way = says->points / says->number >= price ? way & ~(unsigned)POINTS_ARE_EACH
                                                   : way | POINTS_ARE_EACH;
    way |= says->each ? POINTS_ARE_EACH : 0;
    found.each = (way & POINTS_ARE_EACH) != 0;
    if ((way & NUMBERS_ARE_POINTS) && !says->times && !wpi_is_given(says->points)) {
        found.points = says->number;
        found.guessed = true;
    } else if (counts_copies(reader, says, profile, way)) {
        found.copies = wpi_min(says->number, WPI_MAX_UNITS + 1);
        found.guessed = found.copies > 1 && !says->each && price <= 0 &&
                        (wpi_is_given(found.points) || !says->times);
        if (wpi_is_given(found.points) && (way & POINTS_ARE_EACH))
            found.points = times(says, found.copies);
    } else {
        found.soldiers = says->number;
        if (says->each && wpi_is_given(found.points))
            found.points = times(says, says->number);
        found.guessed = !wpi_is_given(says->size) ||
                        !wpi_is_usual_number(says->size, says->number) ||
                        says->number <= WPI_MOST_COPIES;
    }
    return found;
}

static bool is_unit(const wpi_entry *at, unsigned way) {
    return at->role == WPI_UNIT_LINE || (at->role == WPI_DEAR_LINE && !(way & DEAR_ARE_OPTIONS));
}

/* What a line's options add to a unit's points. */
static int32_t extra_points(const wpi_entry *at, unsigned way) {
    if (!(way & OPTIONS_ARE_EXTRA) || at->role > WPI_DEAR_LINE)
        return 0;
    return at->says.option_points + (is_unit(at, way) ? 0 : wpi_given_or(at->says.points, 0));
}

static int64_t sum_by(const short_reader *reader, unsigned way) {
    int64_t sum = 0;
    int32_t copies = 1;
    for (const wpi_entry *at = reader->all.first; at < reader->all.end; at++) {
        if (is_unit(at, way)) {
            amounts found = amounts_of(reader, &at->says, way);
            sum += wpi_given_or(found.points, 0);
            copies = found.copies;
        }
        sum += (int64_t)extra_points(at, way) * copies;
    }
    return sum;
}

/* The way to read a list that gives no total. */
static unsigned likeliest_way(const short_reader *reader) {
    unsigned way = reader->all.counted ? 0 : POINTS_ARE_EACH;
    for (const wpi_entry *at = reader->all.first; at < reader->all.end; at++) {
        const wpi_short_line *says = &at->says;
        if (at->role == WPI_UNIT_LINE && says->number > WPI_MOST_MODELS && !says->times &&
            !wpi_is_given(says->points))
            way |= NUMBERS_ARE_POINTS;
        if (!says->bracketed &&
            (at->role == WPI_OPTION_LINE ? wpi_is_given(says->points) : says->option_points > 0))
            way |= OPTIONS_ARE_EXTRA;
    }
    return way;
}

/* Takes the way that comes to the total, or nearly to the game's limit, with the fewest changes. */
static void choose_way(short_reader *reader) {
    const int64_t total = reader->all.totals[WPI_TOTAL_POINTS];
    const int64_t most = total ? total : reader->all.limit;
    const unsigned likeliest = reader->way = likeliest_way(reader);
    bool over_limit = !total && sum_by(reader, likeliest) > most;
    int64_t best = over_limit ? 0 : most - most / 50 - 1;
    for (unsigned change = 0; most > 0 && change < WAYS; change++) {
        int64_t sum = sum_by(reader, likeliest ^ change);
        if (sum > best && sum <= most) {
            best = sum;
            reader->way = likeliest ^ change;
            reader->confirmed = sum == most;
        }
    }
}

static const char *reading_of_number(const wpi_short_line *says, amounts found) {
    if (found.copies == 1)
        return found.points == says->number ? "its points" : "its soldiers";
    if (!wpi_is_given(found.points))
        return "a number of units";
    return found.each ? "a number of units, each at these points"
                      : "a number of units, which share these points";
}

static void warn_of_option(const short_reader *reader, wpi_span name, wpi_span option, bool costs) {
    wpi_list_warn(reader->all.list, "list.assumed", "%.*s: \"%.*s\" is read as an option%s",
                  WPI_SHOWN(name), WPI_SHOWN(option),
                  !costs                              ? ""
                  : (reader->way & OPTIONS_ARE_EXTRA) ? ", and its points are added"
                                                      : ", whose points are counted already");
}

static void warn_of_guesses(const short_reader *reader, const wpi_entry *at, amounts found) {
    wpi_list *list = reader->all.list;
    const wpi_short_line *says = &at->says;
    /* A total cannot tell three soldiers from three units that share their points. */
    bool blind = !found.each && !wpi_is_given(says->size) && says->number <= WPI_MOST_COPIES;
    if (found.guessed && (!reader->confirmed || blind))
        wpi_list_warn(list, "list.assumed", "%.*s: the %d is read as %s", WPI_SHOWN(says->name),
                      (int)says->number, reading_of_number(says, found));
    if (wpi_is_given(says->soldiers) && wpi_is_given(says->size) &&
        !wpi_is_usual_number(says->size, says->soldiers))
        wpi_list_warn(list, "list.assumed", "%.*s: the %d is read as its soldiers",
                      WPI_SHOWN(says->name), (int)says->soldiers);
    if (says->half && !(says->each && says->number % 2 == 0))
        wpi_warn_of_half_point(list, says->name);
    /* "Roc or Dragon", "Tar Pikes R" */
    wpi_span last = wpi_last_word(&(wpi_span){says->name.at, says->name.size});
    if (wpi_has_term(says->name, "or") ||
        (!wpi_is_given(says->size) && wpi_read_initial_of_size(last, &(int32_t){0})))
        wpi_list_warn(list, "list.assumed", "all of \"%.*s\" is read as one unit's name",
                      WPI_SHOWN(says->name));
    bool labelled = wpi_holds(wpi_before(at->text, (size_t)(says->name.at - at->text.at)), ":");
    if (says->aside && says->option_points == 0)
        warn_of_option(reader, says->name, wpi_read_short_line(says->options).whole_name, false);
    else if ((says->option_points > 0 && !reader->confirmed) ||
             (labelled && says->options.size > 0 && !wpi_is_given(says->points)))
        warn_of_option(reader, says->name, says->options, says->option_points > 0);
    if (found.copies > 1 && (wpi_holds(at->text, "one w") || wpi_holds(at->text, "1 w")))
        wpi_list_warn(list, "list.assumed",
                      "%.*s: each has the same options; give one that differs a line of its own",
                      WPI_SHOWN(says->name));
    if (at + 1 == reader->all.end && at - reader->all.first > 1 && !reader->confirmed &&
        !wpi_is_given(says->size) && says->points == wpi_list_total(list, WPI_TOTAL_POINTS))
        wpi_list_warn(list, "list.assumed",
                      "\"%.*s\" is read as a unit; if it is the sum of the others, call it Total",
                      WPI_SHOWN(at->text));
    if (at->role == WPI_DEAR_LINE || (at->shares_label && !wpi_is_in_book(list, says->name)))
        wpi_list_warn(list, "list.assumed",
                      "\"%.*s\" is read as a unit, and not as an option of the one before",
                      WPI_SHOWN(at->text));
}

/* A name that the book has whole keeps its last word, and a unit's own name may come before what
 * the book calls it: "Old Maud - Bog Witch". */
static bool fill_from_book(wpi_list *list, wpi_unit *unit, const wpi_short_line *says) {
    wpi_span second = wpi_read_short_line(says->options).name;
    if (!wpi_is_in_book(list, says->name) && wpi_is_in_book(list, says->whole_name)) {
        wpi_name_unit(list, unit, says->whole_name);
        unit->size = WPI_NOT_GIVEN;
    } else if (!wpi_is_in_book(list, says->name) && wpi_is_in_book(list, second)) {
        return wpi_fill_from_book(list, unit, second);
    }
    return wpi_fill_from_book(list, unit, wpi_span_of(unit->name));
}

static void read_options(const short_reader *reader, wpi_unit *unit, const wpi_entry *at) {
    wpi_list *list = reader->all.list;
    const int32_t level = at->level;
    int64_t extra = extra_points(at, reader->way);
    wpi_read_short_options(list, unit, at->says.options);
    for (at++; at < reader->all.end && !is_unit(at, reader->way); at++) {
        list->line = at->line;
        if (at->role > WPI_DEAR_LINE)
            continue;
        bool doubtful = wpi_is_given(at->says.points) ? !reader->confirmed
                                                      : !reader->confirmed && at->level <= level &&
                                                            !wpi_starts(at->text, "(");
        if (doubtful)
            warn_of_option(reader, wpi_span_of(unit->name), at->text,
                           wpi_is_given(at->says.points));
        wpi_read_short_options(list, unit, at->text);
        extra += extra_points(at, reader->way);
    }
    if (wpi_is_given(unit->points))
        unit->points += (int32_t)(extra < WPI_MAX_SOLDIERS ? extra : WPI_MAX_SOLDIERS);
}

/* With no type, even a size does not say how many its soldiers are. */
static void guess_the_rest(const short_reader *reader, wpi_unit *unit) {
    wpi_span name = wpi_span_of(unit->name);
    wpi_kind kind = {WPI_INFANTRY, false};
    if (wpi_is_given(unit->type)) {
        if (!wpi_is_given(unit->size))
            wpi_size_by_soldiers(unit);
        wpi_fill_in_size(unit);
    } else {
        wpi_take_last_kind(&name, &kind);
        unit->type = wpi_given_or(kind.type, WPI_INFANTRY);
        unit->estimated |= WPI_ESTIMATED_TYPE;
    }
    if (!wpi_is_given(unit->size) && wpi_given_or(unit->soldiers, 1) == 1 &&
        (reader->all.sized || reader->all.counted || wpi_has_trait(unit, "character"))) {
        unit->size = WPI_SINGLE;
        unit->soldiers = 1;
    }
}

/* Tells whether the book had it. */
static bool add_unit(const short_reader *reader, const wpi_entry *at) {
    wpi_list *list = reader->all.list;
    amounts found = amounts_of(reader, &at->says, reader->way);
    wpi_unit unit = wpi_unread_unit();
    list->line = at->line;
    wpi_name_unit(list, &unit, at->says.name);
    warn_of_guesses(reader, at, found);
    unit.size = at->says.size;
    unit.soldiers = found.soldiers;
    if (wpi_is_given(found.points) && found.copies > 0)
        unit.points = found.points / found.copies;
    wpi_give_kind(list, &unit, at->says.kind);
    bool filled = fill_from_book(list, &unit, &at->says);
    read_options(reader, &unit, at);
    list->line = at->line;
    if (wpi_list_ok(list))
        guess_the_rest(reader, &unit);
    if (found.copies == 0)
        wpi_list_warn(list, "list.unread", "%s has a count of 0, and is left out", unit.name);
    /* Points that do not divide go to the last. */
    wpi_list_add(list, &unit, found.copies - 1);
    if (wpi_is_given(found.points) && found.copies > 0)
        unit.points += found.points % found.copies;
    wpi_list_add(list, &unit, found.copies > 0);
    wpi_unit_free(&unit);
    return filled;
}

static void warn_of_what_is_missing(wpi_list *list) {
    int32_t untyped = 0;
    for (int32_t i = 0; i < wp_army_unit_count(list->army); i++)
        untyped += (wpi_unit_at(list->army, i)->estimated & WPI_ESTIMATED_TYPE) != 0;
    char types[100] = "";
    if (untyped > 0)
        wpi_format(types, sizeof types, ", and no type for %d of its %d units", (int)untyped,
                   (int)wp_army_unit_count(list->army));
    list->line = 0;
    wpi_list_warn(
        list, "list.incomplete",
        "this short list gives no stats or special rules%s; give a book of profiles, such "
        "as your faction's table, to fill them in",
        types);
}

static void compare_totals(const short_reader *reader, bool filled) {
    wpi_list *list = reader->all.list;
    for (int32_t total = 0; total < WPI_TOTALS; total++) {
        int64_t found = wpi_list_total(list, total);
        list->line = reader->all.total_lines[total];
        if (list->line > 0 && found > 0 && (total != WPI_TOTAL_STRENGTH || filled))
            wpi_list_compare(list, total, reader->all.totals[total], found);
    }
    int64_t points = wpi_list_total(list, WPI_TOTAL_POINTS);
    list->line = reader->all.first->line;
    if (reader->all.limit > 0 && !reader->all.totals[WPI_TOTAL_POINTS] && points > 0 &&
        (points > reader->all.limit || points < reader->all.limit - reader->all.limit / 50))
        wpi_list_compare(list, WPI_TOTAL_POINTS, reader->all.limit, points);
}

/* A number between a title's words is part of the army's name: "My 2300 Alliance". */
static wpi_span name_in_title(const wpi_short_line *says, wpi_span title) {
    wpi_span name = says->size == WPI_NOT_GIVEN ? says->name : says->whole_name;
    wpi_parts parts = {.rest = wpi_from(title, wpi_from_to(title, name).size)};
    while (name.size > 0 && wpi_next_part(&parts) && !parts.separator)
        name = parts.kind == WPI_PART_TEXT ? wpi_from_to(name, parts.text) : name;
    return name;
}

static void read_list(short_reader *reader) {
    wpi_list *list = reader->all.list;
    bool filled = true;
    int32_t units = 0;
    for (const wpi_entry *at = reader->all.first; at < reader->all.end; at++)
        units += at->role == WPI_UNIT_LINE;
    if (units <= WPI_MAX_UNITS)
        choose_way(reader);
    for (const wpi_entry *at = reader->all.first; at < reader->all.end && wpi_list_ok(list); at++) {
        list->line = at->line;
        bool like_units =
            reader->all.priced || reader->all.sized
                ? !wpi_is_given(at->says.points) && wpi_has_term(at->text, "pts points")
                : at + 1 < reader->all.end && at[1].line == at->line + 1;
        if (at->role == WPI_TITLE_LINE && !list->named && like_units)
            wpi_list_warn(list, "list.assumed",
                          "\"%.*s\" is read as the army's name, and not as a unit",
                          WPI_SHOWN(at->text));
        if (at->role == WPI_TITLE_LINE && !list->named)
            wpi_list_name(list, name_in_title(&at->says, at->text));
        else if (at->role == WPI_PROSE_LINE ||
                 (at->role == WPI_TITLE_LINE && !wpi_is_given(at->says.points)))
            wpi_list_warn(list, "list.unread", "\"%.*s\" is not a unit, and is left out",
                          WPI_SHOWN(at->text));
        else if (is_unit(at, reader->way))
            filled = add_unit(reader, at) && filled;
    }
    if (wp_army_unit_count(list->army) == 0)
        wpi_list_fail(list, WP_ERROR_MISSING, "army.empty", "this list has no units");
    if (!list->book)
        warn_of_what_is_missing(list);
    compare_totals(reader, filled);
}

bool wpi_read_short_list(wpi_list *list, wpi_span text) {
    short_reader reader = {.all.list = list};
    bool found = wpi_read_entries(
        &reader.all,
        (wpi_span){text.at, text.size < WPI_MAX_SHORT_BYTES ? text.size : WPI_MAX_SHORT_BYTES});
    if (found && text.size > WPI_MAX_SHORT_BYTES)
        wpi_list_fail(list, WP_ERROR_LIMIT, "limit.bytes", "a short list has at most %d bytes",
                      WPI_MAX_SHORT_BYTES);
    if (found)
        read_list(&reader);
    wpi_array_free(&reader.all.entries);
    list->line = 0;
    return found || !wpi_list_ok(list);
}
