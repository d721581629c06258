# Each folder adds to `suites` its name and its files. Each test_*.c is a program of its own.
suites = {}
subdir('support')
subdir('core')
subdir('dice')
subdir('model')
subdir('table')
subdir('scouting')
subdir('terrain')
subdir('deployment')
subdir('melee')
subdir('odds')
subdir('tactics')
subdir('rounds')
subdir('host')
subdir('players')
subdir('battle')
subdir('formats/json')
subdir('formats/lists')
subdir('formats/map')
subdir('abi')

foreach suite, sources : suites
  foreach source : sources
    name = suite + '_' + fs.stem(source).substring(5)
    test(name, executable('test_' + name, source, dependencies: test_support),
      suite: suite,
      env: test_environment,
      timeout: 300,
    )
  endforeach
endforeach

subdir('frozen')
subdir('cli')
subdir('bench')
subdir('hardening')
subdir('fuzz')
