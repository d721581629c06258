lib_sources += files('stage.c', 'victory.c')
