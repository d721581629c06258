list_tests = files(
  'test_misreads.c',
  'test_mistakes.c',
  'test_sheets.c',
  'test_short.c',
  'test_text.c',
  'test_wording.c',
  'test_write_csv.c',
)
if have_json
  list_tests += files('test_json.c')
endif
if have_rosters
  list_tests += files('test_rosters.c', 'test_zip.c')
endif
suites += {'lists': list_tests}
