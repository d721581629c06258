/* What the fuzz targets share. A promise that is broken aborts, which libFuzzer reports. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "warprep.h"

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* Pass &error as the call's last argument. */
extern wp_error error;

_Noreturn void broken(const char *promise, const char *file, int line);
#define REQUIRE(promise) ((promise) ? (void)0 : broken(#promise, __FILE__, __LINE__))
#define MUST(call) REQUIRE((call) == WP_OK)

/* Whether a call worked. If it did not, its error must be fit to show. */
bool worked(wp_status status);
void require_fit_to_show(const wp_error *report);

/* Takes the tree, and gives its compact JSON for wp_text_free(). */
char *json_taking(wp_data *data);
/* Takes both texts. */
void require_equal(char *a, char *b);

/* Two small armies that can play every method, under the mixture of methods that `game` picks. */
enum { FIRST_WITH_ROUNDS = 24, GAMES = 36 };
wp_scenario *small_scenario(unsigned game);

/* Answers the first open prompt by `suggest`, which must be legal. False if there is no prompt, or
 * if the dice have run out. */
bool play_suggestion(wp_battle *battle);
void play_suggestions(wp_battle *battle, int most);

/* Takes one of a host's own steps, on these units and at this point. */
enum { HOST_STEPS = 21 };
wp_status take_host_step(wp_battle *battle, unsigned kind, int32_t side, const char *unit,
                         const char *other, double x, double y);

char *view_json(const wp_battle *battle, int32_t viewer);
/* That the battle's record loads, and gives the same views and the same record. */
void require_reload(const wp_battle *battle);
/* That a view can be drawn, as text. */
void require_map(const wp_battle *battle, int32_t viewer);

#endif
