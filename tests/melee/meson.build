suites += {'melee': files(
  'test_agreement.c',
  'test_charge.c',
  'test_fight.c',
  'test_simulate.c',
  'test_turns.c',
) + (have_json ? files('test_several.c') : [])}
