lib_sources += files('areas.c', 'frame.c', 'key.c', 'labels.c', 'legend.c', 'map.c', 'rounds.c',
                     'sheet.c', 'signs.c', 'svg.c', 'terrain.c', 'units.c', 'zones.c', )
