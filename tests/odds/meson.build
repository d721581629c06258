suites += {'odds': files(
  'test_contest.c',
  'test_edges.c',
  'test_recurrence.c',
  'test_sampling.c',
  'test_standing.c',
) + (have_json ? files('test_vectors.c') : [])}
