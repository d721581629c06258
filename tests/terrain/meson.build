suites += {'terrain': files('test_areas.c', 'test_bids.c', 'test_draft.c', 'test_markers.c')}
