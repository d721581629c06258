/* A book of profiles: an army from which a list's units are filled in by name. Each of these does
 * nothing, or finds nothing, for a list that has no book. */
#ifndef WPI_FORMATS_LISTS_BOOK_H
#define WPI_FORMATS_LISTS_BOOK_H

#include "formats/lists/list.h"

/* Gives the list a book, which may be NULL, and its index, which is to be freed. */
void wpi_open_book(wpi_list *list, const wp_army *book);

/* Names are matched whatever their case, their punctuation and their plurals. */
bool wpi_is_in_book(const wpi_list *list, wpi_span name);
/* The profile of a name that best suits a size or a number of soldiers, or NULL. Either may be
 * WPI_NOT_GIVEN. */
const wpi_unit *wpi_profile_in_book(const wpi_list *list, wpi_span name, int32_t size,
                                    int32_t soldiers);

/* Gives a unit what it lacks, from the profile of that name and of its size. It warns where it has
 * to guess, and where there is none, and then returns false. */
bool wpi_fill_from_book(wpi_list *list, wpi_unit *unit, wpi_span name);

#endif
