hardening = static_library('hardening', 'calls.c', 'output.c', 'world.c', dependencies: test_base)

# Each program's suite, and what else it needs.
programs = {
  'arguments': {'suite': 'hardening'},
  'threads': {'suite': 'threads', 'dependencies': dependency('threads')},
}

# The rest need the GNU linker's --wrap, glibc's locales or a cap on memory.
if host_machine.system() == 'linux'
  wraps = []
  foreach name : ['malloc', 'calloc', 'realloc', 'strdup', 'free', 'wpi_arena_take', 'wpi_arena_text']
    wraps += '-Wl,--wrap=' + name
  endforeach
  programs += {'memory': {'suite': 'hardening', 'sources': 'failing_memory.c', 'link_args': wraps}}

  programs += {
    'limits': {'suite': 'capped', 'sources': ['limits_of_calls.c', 'limits_of_files.c', 'limits_of_hosts.c']},
    'extremes': {'suite': 'capped'},
  }

  locales = []
  foreach language, charset : {'de_DE': 'UTF-8', 'ps_AF': 'UTF-8', 'tr_TR': 'ISO-8859-9'}
    locales += custom_target(
      output: language + '.' + charset,
      command: ['env', 'localedef', '-i', language, '-f', charset, '@OUTPUT@'],
    )
  endforeach
  programs += {'locale': {'suite': 'hardening', 'depends': locales}}
endif

foreach name, program : programs
  test('hardening_' + name,
    executable('test_hardening_' + name, 'test_' + name + '.c', program.get('sources', []),
      link_with: hardening,
      link_args: program.get('link_args', []),
      dependencies: [test_support, program.get('dependencies', [])],
    ),
    suite: program['suite'],
    depends: program.get('depends', []),
    env: test_environment + {'LOCPATH': meson.current_build_dir()},
    timeout: 300,
  )
endforeach

test('hardening_codes', find_program('codes.py'), suite: 'hardening')
