lib_sources += files('candidates.c', 'playout.c', 'search.c', 'options.c')
