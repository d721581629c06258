project('libwarprep', 'c',
  version: '1.1.0',
  license: 'ISC',
  meson_version: '>=1.0.0',
  default_options: [
    'c_std=c11',
    'buildtype=debugoptimized',
    'default_library=both',
    'warning_level=3',
  ],
)

cc = meson.get_compiler('c')
add_project_arguments(cc.get_supported_arguments(
    '-Wconversion', '-Wshadow', '-Wformat=2', '-Wmissing-prototypes', '-Wstrict-prototypes',
    '-Wvla', '-Wundef', '-Wcast-qual',
    # A fused multiply-add would change the last digit of the odds on some processors.
    '-ffp-contract=off',
  ),
  language: 'c',
)

public_include = include_directories('include')
install_headers('include/warprep.h')

subdir('lib')

if get_option('examples').disable_auto_if(meson.is_subproject()).allowed()
  subdir('examples')
endif

check = dependency('check', version: '>=0.13',
  required: get_option('tests').disable_auto_if(meson.is_subproject()),
)
if check.found()
  subdir('tests')
endif

subdir('docs')
