sodium = dependency('libsodium', version: '>=1.0.18')
jansson = dependency('jansson', version: '>=2.11', required: get_option('json'))
expat = dependency('expat', version: '>=2.4.0', required: get_option('rosters'))
minizip = dependency('minizip', version: '>=1.2.8', required: get_option('rosters'))
zlib = dependency('zlib', version: '>=1.2.8', required: get_option('rosters'))
libm = cc.find_library('m', required: false)

have_json = jansson.found()
have_rosters = expat.found() and minizip.found() and zlib.found()

lib_include = include_directories('.')
lib_dependencies = [sodium, jansson, libm] + (have_rosters ? [expat, minizip, zlib] : [])
lib_args = [
  '-DWPI_HAVE_JSON=@0@'.format(have_json.to_int()),
  '-DWPI_HAVE_ROSTERS=@0@'.format(have_rosters.to_int()),
]

# In the order of the layers: each includes only those before it, and no engine another.
lib_sources = []
subdir('core')
subdir('dice')
subdir('model')
subdir('table')
subdir('engine')
subdir('contest')
subdir('scouting')
subdir('terrain')
subdir('deployment')
subdir('melee')
subdir('tactics')
subdir('victory')
subdir('host')
subdir('rounds')
subdir('players')
subdir('search')
subdir('battle')
subdir('formats')

version_script = meson.current_source_dir() / 'warprep.map'
link_args = []
if host_machine.system() not in ['windows', 'darwin', 'emscripten']
  link_args += '-Wl,--version-script=' + version_script
endif

builds_dll = host_machine.system() == 'windows' and get_option('default_library') != 'static'

libwarprep = library('warprep', lib_sources,
  include_directories: [public_include, lib_include],
  dependencies: lib_dependencies,
  c_args: lib_args + (builds_dll ? ['-DWP_BUILDING_DLL'] : []),
  link_args: link_args,
  link_depends: version_script,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
)

warprep_dep = declare_dependency(link_with: libwarprep, include_directories: public_include)
meson.override_dependency('warprep', warprep_dep)

import('pkgconfig').generate(libwarprep,
  name: 'warprep',
  description: 'Scouting, terrain, deployment, tactics and melee for tabletop wargames',
)

subdir('cmake')
