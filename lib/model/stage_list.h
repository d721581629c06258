/* The engines, in the order in which their stages are played:
 *
 *     STAGE(name, NAME, its wp_stage value, whether a scenario chooses its method)
 *
 * Each row has a wpi_<name>_stage in its engine's folder, which says the rest. An engine with the
 * value 0 is no stage of play: it only serves the host's steps. This is included once for each use
 * of the rows, so it has no guard. */

STAGE(scouting, SCOUTING, WP_STAGE_SCOUTING, WPI_METHOD_NEEDED)
STAGE(terrain, TERRAIN, WP_STAGE_TERRAIN, WPI_METHOD_NEEDED)
STAGE(deployment, DEPLOYMENT, WP_STAGE_DEPLOYMENT, WPI_METHOD_NEEDED)
STAGE(rounds, ROUNDS, WP_STAGE_ROUNDS, WPI_METHOD_OPT_IN)
STAGE(arrivals, ARRIVALS, WP_STAGE_ARRIVALS, WPI_METHOD_FIXED)
STAGE(melee, MELEE, WP_STAGE_MELEE, WPI_METHOD_FIXED)
STAGE(tactics, LEGIONS, WP_STAGE_TACTICS, WPI_METHOD_OPTIONAL)
STAGE(victory, VICTORY, 0, WPI_METHOD_FIXED)
STAGE(host, HOST, 0, WPI_METHOD_FIXED)

#undef STAGE
