/* Me, Ra, Att, Ne and a weapon's range, as lists print them. */
#ifndef WPI_FORMATS_LISTS_PROFILE_H
#define WPI_FORMATS_LISTS_PROFILE_H

#include "formats/lists/list.h"

typedef enum { WPI_ME, WPI_RA, WPI_ATT, WPI_NE, WPI_PROFILE_STATS } wpi_profile_stat;

/* Gives the unit what a stat says, such as "4+", "D6+6" or "-/18". One that cannot be read gets a
 * warning, and never fails the list. */
void wpi_read_profile_stat(wpi_list *list, wpi_unit *unit, wpi_profile_stat stat, wpi_span text);

/* Takes the range of a weapon that a text gives, as in `Bows (Range 24")` or `<Rifles: 24", ...>`,
 * unless the unit has a longer one. Tells whether there was any. */
bool wpi_read_range(wpi_unit *unit, wpi_span text);

#endif
