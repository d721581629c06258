# The command is tested from outside, as a user meets it: by Python, on a POSIX system.
if is_variable('warprep_command') and not meson.is_cross_build()
  test('minimal', minimal_example, suite: 'cli')

  python = find_program('python3', required: false)
  if python.found() and host_machine.system() != 'windows'
    cli_environment = test_environment + {
      'WARPREP': warprep_command.full_path(),
      'WARPREP_MINIMAL': minimal_example.full_path(),
      'WARPREP_HAVE_JSON': have_json.to_int().to_string(),
    }
    foreach topic : ['contract', 'usage', 'chances', 'play', 'terminal', 'mail', 'files', 'games',
                     'rounds', 'host']
      test('cli_' + topic, python,
        args: ['-B', files('test_' + topic + '.py')],
        depends: [warprep_command, minimal_example],
        env: cli_environment,
        suite: 'cli',
        timeout: 300,
      )
    endforeach
    if have_json
      test('campaign', python,
        args: ['-B', files('test_campaign.py')],
        depends: [warprep_command, campaign_example],
        env: cli_environment + {'WARPREP_CAMPAIGN': campaign_example.full_path()},
        suite: 'cli',
        timeout: 300,
      )
    endif
  endif
endif
