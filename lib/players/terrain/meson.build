lib_sources += files(
  'areas.c',
  'bids.c',
  'edge.c',
  'markers.c',
  'pieces.c',
  'terrain.c',
)
