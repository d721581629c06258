#include "help.h"

#include <string.h>

#include "catalogue.h"
#include "data.h"
#include "output.h"

enum { WIDTH = 80, COMMAND_COLUMN = 12, OPTION_COLUMN = 24 };

static void print_entry(const char *name, size_t column, const char *text) {
    put("  %-*s", (int)column - 2, name);
    if (strlen(name) + 4 > column)
        put("\n%*s", (int)column, "");
    wrap(text, column, column, WIDTH);
}

static void print_paragraphs(const char *text) {
    Words paragraphs = split(text, "\n");
    for (size_t i = 0; i < paragraphs.count; i++) {
        gap();
        wrap(paragraphs.items[i], 0, 0, WIDTH);
    }
}

static void print_examples(const char *examples) {
    Words lines = split(examples, "\n");
    heading("%s", lines.count == 1 ? "Example:" : "Examples:");
    for (size_t i = 0; i < lines.count; i++)
        put("  %s %s\n", lines.items[i][0] == '-' ? "   " : "warprep", lines.items[i]);
}

void print_overview(const Section *sections, size_t count) {
    put("Usage: warprep COMMAND [ARGUMENT...] [--json]\n");
    print_paragraphs("Referees tabletop battles, from the scouting to the result.");
    for (size_t i = 0; i < count; i++) {
        heading("%s:", sections[i].title);
        for (const Command *const *command = sections[i].commands; *command; command++)
            print_entry((*command)->name, COMMAND_COLUMN, (*command)->summary);
    }
    print_examples("play dwarfs.json goblins.json --hex moorland --fight --auto");
    print_paragraphs("\"warprep COMMAND --help\" explains a command, and \"warprep --version\" "
                     "gives the version. The exit status is 0, or 1 for bad input, or 2 for bad "
                     "usage.");
}

static void print_options(const Option *group) {
    for (; group && group->name; group++) {
        const char *name =
            join(text_of("--%s", group->name), " ", group->value ? group->value : "");
        print_entry(name, OPTION_COLUMN, group->help);
        const wp_data *choices = choices_of(group->name);
        for (size_t i = 0; i < wp_data_count(choices, NULL); i++) {
            const wp_data *choice = wp_data_at(choices, i);
            print_entry(text_of("    %s", text_at(choice, "name")), OPTION_COLUMN,
                        text_at(choice, "about"));
        }
    }
}

void print_command_help(const Command *command) {
    Words forms = split(command->usage, "\n");
    for (size_t i = 0; i < forms.count; i++)
        put("%s warprep %s %s\n", i == 0 ? "Usage:" : "   or:", command->name, forms.items[i]);
    print_paragraphs(command->about);
    heading("Options:");
    for (size_t i = 0; i < MOST_GROUPS; i++)
        print_options(command->options[i]);
    print_options(common_options);
    print_examples(command->examples);
}
