lib_sources += files(
  'advantage.c',
  'command.c',
  'factor.c',
  'stage.c',
  'words.c',
)
