static_needs = ['sodium'] + (have_json ? ['jansson'] : [])
static_needs += (have_rosters ? ['expat', 'minizip', 'z'] : []) + (libm.found() ? ['m'] : [])

foreach name : ['warprep-config.cmake', 'warprep-config-version.cmake']
  configure_file(input: name + '.in', output: name,
    format: 'cmake@',
    configuration: {
      'VERSION': meson.project_version(),
      'MAJOR': meson.project_version().split('.')[0],
      'LIBDIR': get_option('prefix') / get_option('libdir'),
      'INCLUDEDIR': get_option('prefix') / get_option('includedir'),
      'STATIC_NEEDS': get_option('default_library') == 'static' ? ';'.join(static_needs) : '',
    },
    install_dir: get_option('libdir') / 'cmake' / 'warprep',
  )
endforeach
