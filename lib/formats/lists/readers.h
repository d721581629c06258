/* One reader for each kind of list. Each takes UTF-8 from wpi_decode(). */
#ifndef WPI_FORMATS_LISTS_READERS_H
#define WPI_FORMATS_LISTS_READERS_H

#include "formats/lists/list.h"

/* The file in a zip that has a name, or for NULL its only one, for free(). */
wp_status wpi_unzip(const void *bytes, size_t size, const char *name, void **file,
                    size_t *file_size, wp_error *error);
/* Writes each sheet of an .xlsx or .ods as a '\f', its name, and then a line for each row. */
wp_status wpi_read_workbook(wpi_span zip, bool xlsx, wpi_buffer *sheets, wp_error *error);

/* XML as the tree that New Recruit's JSON gives for the same roster, {"roster": {...}}, but with
 * only what wpi_read_roster() needs, and with each element's "$line". */
wp_status wpi_read_xml(wpi_span text, wp_data **data, wp_error *error);
/* Reads the value of "roster". */
void wpi_read_roster(wpi_list *list, const wp_data *roster);

/* Reads our own format, where a type or a size may also be in the game's words. */
wp_status wpi_read_own_json(const wp_data *tree, wp_army **army, wp_error *error);

/* Takes out Markdown, BBCode and HTML's emphasis, keeps the lines, and returns the new size. */
size_t wpi_remove_markup(char *text, size_t size);
/* Puts a '\r' for a space wherever stat blocks have lost a line's end. */
void wpi_break_run_on(wpi_list *list, char *text, size_t size);

/* How like a spreadsheet a text is. Stat blocks pasted with tabs are a table too, so one with no
 * column of names, or with few columns that we know, is read as a sheet only if it is not those. */
typedef enum { WPI_NO_SHEET, WPI_PERHAPS_SHEET, WPI_PLAINLY_SHEET, WPI_OWN_SHEET } wpi_likeness;
wpi_likeness wpi_sheet_likeness(wpi_span text);
void wpi_read_sheet(wpi_list *list, wpi_span text);

/* Each takes what wpi_write_plain() writes, and returns false if it is not of its kind. */
bool wpi_read_stat_blocks(wpi_list *list, char *plain, size_t size);
bool wpi_read_short_list(wpi_list *list, wpi_span plain);

#endif
