deployment_tests = files('test_quota.c', 'test_secret.c', 'test_speed.c')
if have_json
  deployment_tests += files('test_zones.c')
endif
suites += {'deployment': deployment_tests}
