lib_sources += files(
  'arrivals.c',
  'arrivals_words.c',
  'stage.c',
  'quota.c',
  'quota_words.c',
  'secret.c',
  'secret_words.c',
  'speed.c',
  'speed_guess.c',
  'speed_words.c',
  'zones.c',
)
