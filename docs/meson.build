install_data('warprep.schema.json', install_dir: get_option('datadir') / 'warprep')

doxygen = find_program('doxygen', required: get_option('docs'))
if not doxygen.found()
  subdir_done()
endif

doxyfile = configure_file(input: 'Doxyfile', output: 'Doxyfile', configuration: {
  'VERSION': meson.project_version(),
  'SOURCE': meson.project_source_root(),
  'OUTPUT': meson.current_build_dir(),
})

custom_target('reference',
  command: [doxygen, doxyfile],
  depend_files: files('../include/warprep.h', 'reference.dox'),
  output: 'html',
  install: true,
  install_dir: get_option('datadir') / 'doc' / meson.project_name(),
)
