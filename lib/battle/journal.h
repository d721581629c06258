/* The history of a block of plain data, kept as the old contents of the chunks that changed. Undo
 * and the winding back of a failed call both come from it. Its memory follows the changes; the time
 * of a mark follows the size of the block, which is compared with its last copy. */
#ifndef WPI_BATTLE_JOURNAL_H
#define WPI_BATTLE_JOURNAL_H

#include "core/memory.h"

typedef struct {
    unsigned char *block;
    unsigned char *shadow; /* the block at the last mark */
    size_t size;
    wpi_array changes;
} wpi_journal;

/* Each returns false for want of memory. */
bool wpi_journal_open(wpi_journal *journal, void *block, size_t size);
/* Notes the block as it now is. */
bool wpi_journal_mark(wpi_journal *journal);
void wpi_journal_close(wpi_journal *journal);

/* The last mark. */
static inline size_t wpi_journal_now(const wpi_journal *journal) {
    return journal->changes.count;
}

/* Makes the last mark the first. */
static inline void wpi_journal_forget(wpi_journal *journal) {
    journal->changes.count = 0;
}

/* Gives the block what it held at a mark, as a change like any other. */
void wpi_journal_recall(wpi_journal *journal, size_t mark);
/* The same, but all that came after the mark is forgotten. */
void wpi_journal_rewind(wpi_journal *journal, size_t mark);

#endif
