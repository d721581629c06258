fs = import('fs')

# Tests link the library's objects, so that they can reach its private functions too.
test_library = static_library('warprep_private', objects: libwarprep.extract_all_objects(recursive: false))

test_base = declare_dependency(
  link_with: test_library,
  dependencies: [check] + lib_dependencies,
  include_directories: [public_include, lib_include, include_directories('..')],
  # Check's own macros pass a spare NULL after the format.
  compile_args: lib_args + cc.get_supported_arguments(
    '-Wno-format-extra-args', '-Wno-gnu-zero-variadic-macro-arguments'),
)

test_support = declare_dependency(
  link_with: static_library('support', [
      'armies.c',
      'checker/attacks.c',
      'checker/checker.c',
      'checker/deployment.c',
      'checker/dice.c',
      'checker/measures.c',
      'checker/moves.c',
      'checker/referee.c',
      'checker/result.c',
      'checker/terrain.c',
      'checker/turns.c',
      'checker_shapes.c',
      'game.c',
      'main.c',
      'random_player.c',
      'support.c',
    ],
    dependencies: test_base,
  ),
  dependencies: test_base,
)

test_environment = {'WARPREP_SOURCE': meson.project_source_root()}
