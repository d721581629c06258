#include "options.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cleanup.h"
#include "fail.h"
#include "help.h"

const Option common_options[] = {
    {"json", NULL, "Print one JSON value, for programs.", false},
    {"help", NULL, "Print this help.", false},
    {0},
};

void misuse(const Arguments *arguments, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const char *text = text_of_list(format, values);
    va_end(values);
    fail_usage(arguments->command->name, "%s", text);
}

static const Option *search(const Option *group, Nearest *nearest) {
    for (; group && group->name; group++) {
        if (strcmp(group->name, nearest->word) == 0)
            return group;
        nearest_try(nearest, group->name);
    }
    return NULL;
}

static const Option *find_option(const Arguments *arguments, const char *word) {
    const Command *command = arguments->command;
    size_t dashes = word[1] == '-' ? 2 : 1;
    Nearest nearest = {.word = word + dashes};
    const Option *found = search(common_options, &nearest);
    for (size_t i = 0; !found && i < MOST_GROUPS; i++)
        found = search(command->options[i], &nearest);
    if (found && dashes == 2)
        return found;
    if (strcmp(word, "--rules") == 0 || strcmp(word, "--rule") == 0)
        misuse(arguments, "%s takes no %s: a record holds its own", command->name, word);
    if (found)
        nearest.found = found->name;
    misuse(arguments, "%s has no option %s%s", command->name, word, nearest_hint(&nearest, "--"));
}

/* Returns whether the option took the next word, which is NULL at the end, as its value. */
static bool add_option(Arguments *arguments, const char *word, const char *next) {
    const char *attached = strchr(word, '=');
    const Option *known = find_option(arguments, text_of("%.*s", (int)strcspn(word, "="), word));
    if (!known->repeats && given(arguments, known->name))
        misuse(arguments, "--%s is given twice", known->name);
    if (attached && !known->value)
        misuse(arguments, "--%s takes no value", known->name);
    if (known->value && !attached && (!next || strncmp(next, "--", 2) == 0))
        misuse(arguments, "--%s needs a value: --%s %s", known->name, known->name, known->value);
    const char *value = attached ? attached + 1 : known->value ? next : "";
    arguments->options[arguments->option_count++] = (GivenOption){known, value};
    return known->value && !attached;
}

/* "-" is standard input, and "-2" a number. */
static bool is_option(const char *word) {
    return word[0] == '-' && word[1] && !isdigit((unsigned char)word[1]);
}

static bool asks_for_help(int count, char **words) {
    for (int i = 0; i < count && strcmp(words[i], "--") != 0; i++) {
        if (strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0)
            return true;
    }
    return false;
}

Arguments parse_arguments(const Command *command, int count, char **words) {
    if (asks_for_help(count, words)) {
        print_command_help(command);
        finish(EXIT_SUCCESS);
    }
    Arguments arguments = {
        .command = command,
        .operands = {allocate((size_t)count, sizeof(char *)), 0},
        .options = allocate((size_t)count, sizeof(GivenOption)),
    };
    Words *operands = &arguments.operands;
    bool options_ended = false;
    for (int i = 0; i < count; i++) {
        if (options_ended || !is_option(words[i]))
            operands->items[operands->count++] = words[i];
        else if (strcmp(words[i], "--") == 0)
            options_ended = true;
        else
            i += add_option(&arguments, words[i], i + 1 < count ? words[i + 1] : NULL);
    }
    if (operands->count < command->least_operands)
        misuse(&arguments, "too few arguments for: warprep %s %s", command->name,
               split(command->usage, "\n").items[0]);
    if (operands->count > command->most_operands)
        misuse(&arguments, "unexpected argument \"%s\"", operands->items[command->most_operands]);
    return arguments;
}

const char *nth_option(const Arguments *arguments, const char *name, size_t n) {
    for (size_t i = 0; i < arguments->option_count; i++) {
        if (strcmp(arguments->options[i].option->name, name) == 0 && n-- == 0)
            return arguments->options[i].value;
    }
    return NULL;
}

const char *option(const Arguments *arguments, const char *name) {
    return nth_option(arguments, name, 0);
}

Words listed_option(const Arguments *arguments, const char *name) {
    const char *all = "";
    for (size_t n = 0; nth_option(arguments, name, n); n++)
        all = join(all, ",", nth_option(arguments, name, n));
    return split(all, ",");
}

bool given(const Arguments *arguments, const char *name) {
    return option(arguments, name) != NULL;
}

const char *needed_option(const Arguments *arguments, const char *name) {
    const char *value = option(arguments, name);
    if (!value)
        misuse(arguments, "%s needs --%s", arguments->command->name, name);
    return value;
}

uint64_t number_option(const Arguments *arguments, const char *name, uint64_t least, uint64_t most,
                       uint64_t otherwise) {
    const char *text = option(arguments, name);
    uint64_t number = otherwise;
    if (text && (!parse_unsigned(text, &number) || number < least || number > most))
        misuse(arguments, "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\"",
               name, least, most, text);
    return number;
}

const char *one_option_of(const Arguments *arguments, const char *names) {
    Words words = split(names, " ");
    const char *found = NULL;
    for (size_t i = 0; i < words.count; i++) {
        if (!given(arguments, words.items[i]))
            continue;
        if (found)
            misuse(arguments, "--%s and --%s cannot be used together", found, words.items[i]);
        found = words.items[i];
    }
    return found;
}

void refuse_options(const Arguments *arguments, const char *names, const char *why) {
    Words words = split(names, " ");
    for (size_t i = 0; i < words.count; i++) {
        if (given(arguments, words.items[i]))
            misuse(arguments, "--%s %s", words.items[i], why);
    }
}

int32_t choose_word(const Arguments *arguments, const char *what, const char *word,
                    const char *choices) {
    Words words = split(choices, " ");
    Nearest nearest = {.word = word};
    const char *list = "";
    for (size_t i = 0; i < words.count; i++) {
        if (same_word(word, words.items[i]))
            return (int32_t)i;
        nearest_try(&nearest, words.items[i]);
        list = join(list, i + 1 < words.count ? ", " : " or ", words.items[i]);
    }
    misuse(arguments, "%s must be %s, not \"%s\"%s", what, list, word, nearest_hint(&nearest, ""));
}
