# A host from each release that is never edited. It sees only what a user's program does.
if have_json
  foreach host : ['campaign', 'club']
    test('frozen_' + host, executable('frozen_' + host, host + '.c', dependencies: warprep_dep),
      suite: 'frozen',
    )
  endforeach
endif
