lib_sources += files('attacks.c', 'moves.c', 'objective.c', 'odds.c', 'outlook.c', 'rounds.c', 'route.c')
