lib_sources += files(
  'draw.c',
  'fair.c',
  'key.c',
  'notation.c',
  'restore.c',
  'roll.c',
  'faces.c',
  'source.c',
  'stream.c',
  'trials.c',
)
