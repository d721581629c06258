lib_sources += files(
  'tactics.c',
)
