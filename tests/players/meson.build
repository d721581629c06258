suites += {'players': files('test_players.c', 'test_quick.c')}
