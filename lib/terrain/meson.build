lib_sources += files(
  'areas.c',
  'areas_words.c',
  'bids.c',
  'bids_words.c',
  'draft.c',
  'draft_roll.c',
  'draft_words.c',
  'markers.c',
  'markers_words.c',
  'piece_words.c',
  'pieces.c',
  'stage.c',
)
