suites += {'model': files(
  'test_army.c',
  'test_defaults.c',
  'test_estimate.c',
  'test_field.c',
  'test_rules.c',
  'test_scenario.c',
)}
