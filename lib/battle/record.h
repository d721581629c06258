/* A battle's record as a tree. docs/records.md has the format. */
#ifndef WPI_BATTLE_RECORD_H
#define WPI_BATTLE_RECORD_H

#include "battle/battle.h"
#include "dice/fair.h"

/* The shape of the file. Its "revision" is that of its rules. */
enum { WPI_RECORD_FORMAT = 1 };

#define WPI_RECORD_KIND "warprep record"

/* The hash of a record's canonical JSON, leaving out its "checksum". */
wp_status wpi_record_checksum(const wp_data *record, wpi_hash *checksum, wp_error *error);

/* That a battle is no copy. */
wp_status wpi_need_record(const wp_battle *battle, wp_error *error);
/* Adds the scenario as a record has it. Its members may be shared with the battle. */
void wpi_put_setup(const wp_battle *battle, wp_data *parent, const char *key);

/* As wp_battle_load_within() and wp_record_verify(), once the JSON has been read. */
wp_status wpi_record_load(const wp_data *record, wp_dice *dice, uint64_t work, wp_battle **battle,
                          wp_error *error);
wp_status wpi_record_verify(const wp_data *record, const char *commitment, wp_data **report,
                            wp_error *error);

#endif
