rounds_tests = files('test_attacks.c', 'test_battles.c', 'test_moves.c', 'test_orders.c', 'test_quick.c')
if have_json
  rounds_tests += files('test_balance.c', 'test_records.c')
endif
suites += {'rounds': rounds_tests}
