# tests/bench/run builds these. Like a host, the first two link the shared library.
if host_machine.system() == 'linux'
  executable('bench_work', 'work.c',
    dependencies: [warprep_dep, dependency('threads')],
    build_by_default: false,
  )
  executable('bench_battles', 'battles.c', dependencies: warprep_dep, build_by_default: false)
endif

if host_machine.system() == 'linux' and geos.found()
  executable('bench_measuring', 'measuring.c',
    dependencies: [test_base, geos],
    build_by_default: false,
  )
endif

executable('bench_matches', 'matches.c',
  dependencies: [warprep_dep, meson.get_compiler('c').find_library('m', required: false)],
  build_by_default: false,
)
