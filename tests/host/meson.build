suites += {'host': files('test_changes.c', 'test_questions.c', 'test_rolls.c', 'test_victory.c')}

if is_variable('skirmish_example') and is_variable('warprep_command') and not meson.is_cross_build()
  python = find_program('python3', required: false)
  if python.found()
    test('host_skirmish', python,
      args: ['-B', files('test_skirmish.py'), skirmish_example, warprep_command],
      env: test_environment,
      suite: 'host',
    )
  endif
endif
