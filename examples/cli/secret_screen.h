/* Keeping a secret step from the other player: it is played on the terminal's second screen, which
 * has no scrollback, and which is wiped when the step ends or the command is interrupted. */
#ifndef CLI_SECRET_SCREEN_H
#define CLI_SECRET_SCREEN_H

/* It stays open until the next clean_up_to() that goes back past this call. */
void open_secret_screen(void);

#endif
