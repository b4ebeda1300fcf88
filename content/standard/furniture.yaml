# Steps run in order, so what makes a room recognisable comes first and clutter last.
furniture:
  none: []

  plain:
    - { prop: [crate, barrel, crate, sacks], at: corner, per: 22, count: 0-8 }
    - { prop: [shelf, barrel, bench], at: wall, per: 20 }
    - { prop: table, at: centre, area: 30+, chance: 0.4 }
    - { prop: stool, at: around, of: table, count: 2-3 }
    - { prop: [debris, puddle, debris, bones], per: 30 }
    - { prop: cobweb, at: corner, chance: 0.4 }

  corridor:
    - { prop: [crate, barrel], at: wall, per: 90 }
    - { prop: cobweb, at: corner, per: 250 }
    - { prop: [debris, puddle, debris, grate, bones], per: 40 }

  machine:
    - { prop: generator, at: centre, area: 20-69 }
    - { prop: generator, at: axis, area: 70-99, spacing: 1, margin: 2 }
    - { prop: generator, at: rows, facing: south, area: 100+, spacing: 1, gap: 2, margin: 2 }
    - { prop: control_panel, at: wall, per: 40, count: 1+ }
    - { prop: workbench, at: wall, per: 30, count: 1+ }
    - { prop: [machine, machine, tank], at: run, per: 4.5, count: 2+ }
    - { prop: stool, at: before, of: control_panel }
    - { prop: cables, at: around, of: generator, count: 2 }
    - { prop: barrel, at: corner, count: 1-2, optional: true }

  sump:
    - { prop: basin, at: centre, area: 16-47 }
    - { prop: basin, at: rows, area: 48+, spacing: 2, gap: 2, margin: 1 }
    - { prop: basin, unless: basin, area: 12+ }
    - { prop: pump, at: wall, per: 40, count: 1+ }
    - { prop: pipe, at: beside, of: pump }
    - { prop: outfall, per: 14, count: 1+ }
    - { prop: grate, per: 12, count: 2+ }
    - { prop: puddle, per: 10, count: 1+ }

  pipe_gallery:
    - { prop: tank, at: corner, area: 24+ }
    - { prop: [pipe, valve, pipe, pipe, pipe], at: run, per: 1.4 }
    - { prop: [steam_pipe, steam_pipe, steam_valve, steam_pipe], at: rows, area: 30+, margin: 2, gap: 1 }
    - { prop: [puddle, grate], per: 20 }

  # A natural room may be any shape, so what does not fit in one is not worth a note.
  cave:
    - { prop: pool, margin: 1, per: 35, count: 1+, area: 12+, optional: true }
    - { prop: stalagmite, at: wall, per: 9, count: 2+, optional: true }
    - { prop: stalagmite, at: cluster, group: 1-3, per: 13, count: 1+, optional: true }
    - { prop: mushrooms, at: cluster, group: 2-3, per: 22 }
    - { prop: [boulder, puddle], per: 28, count: 1+, optional: true }

  burrow:
    - { prop: nest, at: centre, area: 12+ }
    - { prop: nest, per: 50, area: 40+ }
    - { prop: small_nest, at: wall, per: 12, count: 1+, optional: true }
    - { prop: [bones, skulls, bones], at: cluster, group: 2-3, per: 8, count: 2+, optional: true }
    - { prop: straw, per: 12 }

  collapse:
    - { prop: rubble_heap, at: corner, area: 20+, per: 45, count: 1+, optional: true }
    - { prop: fallen_beam, facing: random, per: 28, count: 1+, optional: true }
    - { prop: rubble_heap, per: 80, area: 60+ }
    - { prop: rubble, at: around, of: rubble_heap, count: 2 }
    - { prop: rubble, at: cluster, group: 1-3, per: 16, count: 1+, optional: true }
    - { prop: debris, per: 7, count: 2+, optional: true }

  shrine:
    - { prop: altar, or: high_altar, at: focus, area: 20+ }
    - { prop: altar, at: focus, area: "<20" }
    - { prop: candelabra, at: beside, of: altar }
    - { prop: candelabra, at: beside, of: high_altar }
    - { prop: pew, or: long_pew, at: rows, facing: focus, aisle: 1, group: 3, area: "<=90" }
    - { prop: pew, or: long_pew, at: rows, facing: focus, aisle: 1, group: 3, area: 91+, margin: 1 }
    - { prop: carpet, at: aisle }
    - { prop: statue, at: corner, symmetric: true, area: 30+, count: 2, optional: true }
    - { prop: banner, per: 14, count: 1+ }

  freezer:
    - { prop: freezer_rack, at: run, per: 7, count: 1+ }
    - { prop: carcass, at: rows, facing: south, margin: 1, aisle: 1, group: 3, area: 49+ }
    - { prop: carcass, at: rows, facing: south, margin: 1, area: "<49" }
    - { prop: carcass, unless: carcass, count: 2 }
    - { prop: chiller, per: 30, count: 1+ }
    - { prop: ice, per: 10, count: 1+ }

  office:
    - { prop: desk, at: rows, facing: south, margin: 1, spacing: 1, gap: 2, area: 30+ }
    - { prop: desk, at: wall, count: 1-2, area: "<30", facing: south, optional: true }
    - { prop: desk, at: wall, unless: desk }
    - { prop: chair, at: before, of: desk }
    - { prop: filing_cabinet, at: run, per: 10, count: 1+, optional: true }
    - { prop: [water_cooler, plant], at: corner, count: 2, optional: true }
    - { prop: noticeboard, per: 30, count: 1+ }
    - { prop: papers, per: 18 }

  kitchen:
    - { prop: [fridge, stove, counter, sink, counter, stove, counter], at: run, per: 2.8, count: 4+ }
    - { prop: [counter, stove, counter], at: rows, area: 70+, margin: 2, gap: 2, aisle: 1 }
    - { prop: dining_table, at: centre, area: 25-69 }
    - { prop: stool, at: around, of: dining_table, count: 2 }
    - { prop: [sacks, barrel], at: corner, per: 20, count: 0-4 }
    - { prop: knife_rack }

  bathroom:
    - { prop: toilet, at: run, spacing: 1, per: 9, count: 1+ }
    - { prop: washbasin, at: wall, per: 11, count: 1+ }
    - { prop: bathtub, at: corner, per: 30, count: 1+, area: 12+, optional: true }
    - { prop: bathtub, at: rows, area: 60+, margin: 2, spacing: 1, gap: 2 }
    - { prop: [puddle, grate], per: 12 }

  cutting_room:
    - { prop: butcher_block, at: rows, facing: south, margin: 1, spacing: 1, gap: 2 }
    - { prop: butcher_block, at: wall, unless: butcher_block }
    - { prop: knife_rack, per: 14, count: 1+ }
    - { prop: [meat_hook, meat_hook, carcass], at: run, per: 9, count: 1+ }
    - { prop: sink, at: wall }
    - { prop: blood, at: around, of: butcher_block, count: 1-2 }
    - { prop: [bucket, grate, blood], per: 14 }

  bunk_room:
    - { prop: bunk, at: run, spacing: 1, per: 4.5, count: 2+ }
    - { prop: bunk, at: rows, facing: south, area: 81+, margin: 3, spacing: 1, gap: 2 }
    - { prop: locker, at: beside, of: bunk, count: 1, area: "<81" }
    - { prop: locker, at: wall, per: 10, area: 81+ }
    - { prop: table, at: centre, area: 42-80 }
    - { prop: stool, at: around, of: table, count: 2 }

  lab:
    - { prop: specimen_tank, at: run, per: 9, count: 1+ }
    - { prop: lab_bench, at: rows, facing: south, margin: 1, aisle: 1, group: 2, gap: 2, area: 20+ }
    - { prop: lab_bench, at: wall, unless: lab_bench }
    - { prop: stool, at: before, of: lab_bench }
    - { prop: [sink, control_panel, filing_cabinet], at: wall, per: 14 }
    - { prop: papers, per: 25 }

  store:
    - { prop: shelf, at: run, per: 7, count: 1+ }
    - { prop: shelf, at: rows, facing: south, area: 64+, margin: 2, aisle: 1, group: 2, gap: 2 }
    - { prop: [crate, barrel, sacks], at: corner, count: 3, optional: true }
    - { prop: [crate, crate, barrel, crate, sacks], at: cluster, group: 2-4, per: 5, count: 1+, optional: true }

  lift_hall:
    - { prop: call_panel, facing: south }
    - { prop: call_panel, unless: call_panel }
    - { prop: bench, at: wall, per: 14, count: 1+ }
    - { prop: plant, at: corner, count: 2, optional: true }
    - { prop: bench, at: rows, facing: south, area: 56+, margin: 2, spacing: 1, gap: 2 }
    - { prop: sign }

  entrance:
    - { prop: reception_desk, at: wall }
    - { prop: rug, at: centre, area: 20+ }
    - { prop: [coat_stand, plant, plant], at: corner, count: 3, optional: true }
    - { prop: pillar, at: rows, area: 80+, margin: 2, spacing: 4, gap: 4 }
    - { prop: bench, at: wall, per: 18, count: 1+, optional: true }
    - { prop: [sign, noticeboard], count: 2 }

  canteen:
    - { prop: [vending_machine, vending_machine, counter, counter], at: run, per: 9, count: 1+ }
    - { prop: dining_table, at: rows, facing: south, margin: 1, spacing: 1, gap: 2 }
    - { prop: dining_table, unless: dining_table }
    - { prop: stool, at: around, of: dining_table, count: 4 }
    - { prop: [water_cooler, plant], at: corner, count: 2, optional: true }

  workshop:
    - { prop: workbench, at: wall, per: 9, count: 1+ }
    - { prop: tool_board, per: 10, count: 1+ }
    - { prop: anvil, at: centre }
    - { prop: workbench, at: rows, facing: south, area: 80+, margin: 2, spacing: 2, gap: 3 }
    - { prop: [sawhorse, sawhorse, anvil], margin: 1, per: 20, count: 1+ }
    - { prop: stool, at: before, of: workbench }
    - { prop: [barrel, crate], at: corner, count: 1-2, optional: true }
    - { prop: debris, per: 25 }

  library:
    - { prop: bookcase, at: run, per: 1.8, count: 3+ }
    - { prop: bookcase, at: rows, facing: south, area: 90+, margin: 2, aisle: 2, group: 5, gap: 2 }
    - { prop: reading_table, at: centre, area: 20-55 }
    - { prop: reading_table, at: rows, facing: south, area: 56-89, margin: 2, spacing: 1, gap: 2 }
    - { prop: reading_table, at: wall, area: 90+, per: 25 }
    - { prop: chair, at: around, of: reading_table, count: 2 }
    - { prop: books, per: 22, count: 1+ }

  armoury:
    - { prop: [weapon_rack, weapon_rack, armour_stand], at: run, per: 3.5, count: 3+ }
    - { prop: [armour_stand, weapon_rack], at: rows, facing: south, area: 42+, margin: 2, spacing: 1, gap: 2 }
    - { prop: shield, per: 10, count: 1+ }
    - { prop: [anvil, crate], at: corner, count: 1-2, optional: true }

  tomb:
    - { prop: sarcophagus, at: rows, facing: south, margin: 1, spacing: 1 }
    - { prop: sarcophagus, unless: sarcophagus }
    - { prop: [urn, candelabra], at: corner, count: 2-4, optional: true }
    - { prop: headstone, at: wall, per: 9, count: 1+, optional: true }
    - { prop: cobweb, at: corner }
    - { prop: [bones, skulls], per: 30 }

  cell:
    - { prop: cot, at: corner, per: 20, count: 1-4 }
    - { prop: cot, at: wall, unless: cot }
    - { prop: shackles, per: 9, count: 1+ }
    - { prop: cage, at: wall, area: 12+, per: 14, count: 1+ }
    - { prop: cage, at: rows, facing: south, area: 49+, margin: 2, spacing: 1, gap: 2 }
    - { prop: bucket, at: corner }
    - { prop: [straw, bones, straw], per: 9, count: 1+ }

  hall:
    - { prop: statue, at: focus }
    - { prop: brazier, at: beside, of: statue }
    - { prop: carpet, at: aisle }
    - { prop: pillar, at: rows, facing: focus, aisle: 3, spacing: 3, group: 64, area: 30+ }
    - { prop: pillar, at: corner, count: 4, unless: pillar, optional: true }
    - { prop: banner, per: 9, count: 1+ }
    - { prop: [urn, armour_stand], at: corner, symmetric: true, count: 4, optional: true }
