lib_sources += files('advice.c')
