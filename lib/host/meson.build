lib_sources += files('ask.c', 'changes.c', 'stage.c', 'place.c', 'roll.c', 'state.c', 'terms.c')
