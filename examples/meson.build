subdir('cli')

minimal_example = executable('minimal', 'minimal.c', dependencies: warprep_dep)

if have_json
  campaign_example = executable('campaign', 'campaign.c', dependencies: warprep_dep)
  skirmish_example = executable('skirmish', 'skirmish.c', dependencies: warprep_dep)
endif
