/* Trees that a test writes by hand. */
#ifndef TESTS_SUPPORT_QUOTED_H
#define TESTS_SUPPORT_QUOTED_H

#include "core/memory.h"
#include "support/support.h"

/* JSON in which ' stands for ". */
static inline wp_data *tree_from(const char *quoted) {
    char *json = wpi_duplicate_text(quoted);
    ck_assert_ptr_nonnull(json);
    for (char *at = strchr(json, '\''); at; at = strchr(at, '\''))
        *at = '"';
    wp_data *tree = NULL;
    OK(wp_data_read_json(json, strlen(json), &tree, &error));
    free(json);
    return tree;
}

#endif
