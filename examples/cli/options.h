/* A command's description, and reading its arguments by it. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "text.h"

typedef struct {
    const char *name;  /* without its dashes; NULL ends a group */
    const char *value; /* what the help calls its value, or NULL for a flag */
    const char *help;
    bool repeats;
} Option;

typedef struct Arguments Arguments;

enum { MOST_GROUPS = 14, ANY_NUMBER = 1 << 30 };

typedef struct {
    const char *name;
    const char *summary;
    const char *usage;    /* what follows its name, a line for each form */
    const char *about;    /* a line for each paragraph */
    const char *examples; /* what follows "warprep", a line for each; one with "-" goes on */
    size_t least_operands, most_operands;
    const Option *options[MOST_GROUPS];
    void (*run)(const Arguments *arguments);
} Command;

typedef struct {
    const Option *option;
    const char *value;
} GivenOption;

struct Arguments {
    const Command *command;
    Words operands;
    GivenOption *options;
    size_t option_count;
};

/* Those that every command takes. */
extern const Option common_options[];

/* Reads the words after a command's name. It prints the help and ends, if that is asked for. */
Arguments parse_arguments(const Command *command, int count, char **words);

bool given(const Arguments *arguments, const char *name);
/* An option's value, or NULL. */
const char *option(const Arguments *arguments, const char *name);
/* The value that it had the nth time, from 0, or NULL. */
const char *nth_option(const Arguments *arguments, const char *name, size_t n);
/* The parts, between commas, of all its values. */
Words listed_option(const Arguments *arguments, const char *name);

/* The rest treat what they do not accept as bad usage. */

_Noreturn void misuse(const Arguments *arguments, const char *format, ...) PRINTF_LIKE(2, 3);
const char *needed_option(const Arguments *arguments, const char *name);
uint64_t number_option(const Arguments *arguments, const char *name, uint64_t least, uint64_t most,
                       uint64_t otherwise);
/* Which of some options, between spaces, was given, or NULL. They exclude each other. */
const char *one_option_of(const Arguments *arguments, const char *names);
/* None of some options, between spaces, may be given: "--hex <why>". */
void refuse_options(const Arguments *arguments, const char *names, const char *why);
/* The index of a word among choices between spaces. `what` is the option or operand. */
int32_t choose_word(const Arguments *arguments, const char *what, const char *word,
                    const char *choices);

#endif
