/* For test_mutations.py. Reads texts that each end with a NUL, and prints a line for each: its
 * value as JSON, or "!" and the error's code. */
#include <stdio.h>
#include <warprep.h>

static void reprint(const char *text, size_t size) {
    wp_error error;
    wp_data *data = NULL;
    char *json = NULL;
    if (wp_data_read_json(text, size, &data, &error) == WP_OK &&
        wp_data_write_json(data, 0, &json, &error) == WP_OK)
        puts(json);
    else
        printf("!%s\n", error.code);
    wp_text_free(json);
    wp_data_free(data);
}

int main(void) {
    char text[4096];
    size_t size = 0;
    for (int c = getchar(); c != EOF; c = getchar()) {
        if (size == sizeof text)
            return 1;
        text[size++] = (char)c;
        if (c == '\0') {
            reprint(text, size - 1);
            size = 0;
        }
    }
    return 0;
}
