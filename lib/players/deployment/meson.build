lib_sources += files(
  'advice.c',
  'areas.c',
  'forces.c',
  'free_place.c',
  'lineup.c',
  'prospects.c',
)
