battle_tests = files(
  'test_answers.c',
  'test_checker.c',
  'test_host.c',
  'test_legal.c',
  'test_quiet.c',
  'test_orders.c',
  'test_rounds.c',
  'test_rounds_records.c',
  'test_secrets.c',
  'test_undo.c',
)
if have_json
  battle_tests += files('test_append.c', 'test_fair.c', 'test_kept_records.c', 'test_records.c', 'test_wire.c')
endif
suites += {'battle': battle_tests}
