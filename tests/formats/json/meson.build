json_tests = files('test_encoding.c')
if have_json
  json_tests += files('test_army.c', 'test_house_rules.c', 'test_parser.c', 'test_scenario.c')
else
  json_tests += files('test_left_out.c')
endif
suites += {'json': json_tests}

json_python = find_program('python3', required: false)
if have_json and json_python.found() and not meson.is_cross_build()
  reprint = executable('reprint', 'reprint.c', dependencies: warprep_dep)
  test('json_mutations', json_python,
    args: ['-B', files('test_mutations.py'), reprint.full_path()],
    depends: reprint,
    suite: 'json',
    timeout: 300,
  )
endif
