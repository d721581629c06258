lib_sources += files('read.c', 'record.c', 'set_text.c')
if have_json
  lib_sources += files('jansson.c', 'scan.c')
endif
