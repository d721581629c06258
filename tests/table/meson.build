suites += {'table': files('test_measuring.c', 'test_placing.c')}
if have_json
  suites += {'table': suites['table'] + files('test_calls.c', 'test_zones.c')}
endif

# GEOS is only a second opinion, for these tests and a benchmark.
geos = dependency('geos', required: false)
if geos.found()
  test('table_geos',
    executable('test_table_geos', 'test_geos.c', dependencies: [test_support, geos]),
    suite: 'table',
    timeout: 300,
  )
endif
