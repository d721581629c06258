lib_sources += files(
  'contest.c',
  'contest_odds.c',
  'contest_roll.c',
  'words.c',
)
