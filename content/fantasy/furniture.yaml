# A rule with a standard name replaces the standard one, which has something modern in it.
furniture:
  plain:
    - { prop: [crate, barrel, urn, sacks], at: corner, per: 22, count: 0-8 }
    - { prop: [cupboard, barrel, pew], at: wall, per: 20 }
    - { prop: table, at: centre, area: 30+, chance: 0.4 }
    - { prop: stool, at: around, of: table, count: 2-3 }
    - { prop: [debris, puddle, debris, bones], per: 30 }
    - { prop: cobweb, at: corner, chance: 0.4 }

  corridor:
    - { prop: [barrel, urn, crate], at: wall, per: 110 }
    - { prop: cobweb, at: corner, per: 250 }
    - { prop: [debris, puddle, debris, bones], per: 45 }

  throne_room:
    - { prop: throne, at: focus }
    - { prop: throne, at: wall, unless: throne }
    - { prop: brazier, at: beside, of: throne }
    - { prop: carpet, at: aisle }
    - { prop: pillar, at: rows, facing: focus, aisle: 3, spacing: 3, group: 64, area: 42+ }
    - { prop: [statue, armour_stand], at: corner, symmetric: true, count: 4, optional: true }
    - { prop: banner, per: 6, count: 1+, optional: true }

  hoard:
    - { prop: idol, at: focus, area: 20+ }
    - { prop: brazier, at: beside, of: idol }
    - { prop: [urn, armour_stand, urn], at: corner, count: 2-4, optional: true }
    - { prop: gold_pile, at: cluster, group: 3-6, per: 4, count: 2+, optional: true }
    - { prop: shield, per: 12 }

  sanctum:
    - { prop: idol, at: focus }
    - { prop: idol, at: wall, unless: idol }
    - { prop: brazier, at: beside, of: idol }
    - { prop: fountain, at: centre, area: 48+ }
    - { prop: carpet, at: aisle }
    - { prop: [statue, candelabra], at: corner, symmetric: true, count: 4, optional: true }
    - { prop: pillar, at: rows, facing: focus, aisle: 5, spacing: 3, group: 64, area: 80+ }
    - { prop: banner, per: 8 }

  lair:
    - { prop: nest, at: centre, area: 12+ }
    - { prop: gold_pile, at: around, of: nest, count: 5 }
    - { prop: gold_pile, at: cluster, group: 2-4, per: 14, count: 1+, optional: true }
    - { prop: [bone_pile, stalagmite], at: wall, per: 8 }
    - { prop: [bones, skulls, blood], per: 9 }

  grotto:
    - { prop: pool, at: centre, area: 16+ }
    - { prop: ferns, at: around, of: pool, count: 4 }
    - { prop: [stalagmite, boulder], at: wall, per: 10 }
    - { prop: [ferns, ferns, mushrooms], at: cluster, group: 2-4, per: 7, count: 1+, optional: true }

  fungus_cave:
    - { prop: giant_mushroom, at: cluster, group: 1-2, per: 11, count: 1+, optional: true }
    - { prop: mushrooms, at: around, of: giant_mushroom, count: 1-2 }
    - { prop: mushrooms, at: cluster, group: 2-3, per: 14 }
    - { prop: puddle, per: 25 }

  crystal_cave:
    - { prop: crystals, at: wall, per: 6, count: 1+, optional: true }
    - { prop: crystals, at: cluster, group: 1-3, per: 20 }
    - { prop: [stalagmite, debris, debris], per: 18 }

  den:
    - { prop: fire_pit, at: centre }
    - { prop: [small_nest, sacks, small_nest, barrel], at: wall, per: 6, count: 1+, optional: true }
    - { prop: [bone_pile, cage], at: corner, count: 1-2, optional: true }
    - { prop: [bones, straw], per: 10 }

  pool:
    - { prop: pool, at: centre, area: 12+ }
    - { prop: pool, margin: 1, per: 22 }
    - { prop: [puddle, ferns, puddle], at: around, of: pool, count: 3 }
    - { prop: [stalagmite, boulder], at: wall, per: 10 }

  web_nest:
    - { prop: egg_sac, at: wall, per: 7, count: 1+, optional: true }
    - { prop: web, at: cluster, group: 2-4, per: 6, count: 1+, optional: true }
    - { prop: cobweb, at: corner, count: 4, optional: true }
    - { prop: [bones, skulls], per: 16 }

  mine:
    - { prop: ore_vein, at: wall, per: 6, count: 1+, optional: true }
    - { prop: ore_cart, per: 35, count: 1+, area: 12+, optional: true }
    - { prop: [barrel, sacks], at: corner, count: 1-2, optional: true }
    - { prop: fallen_beam, facing: random, area: 40+, chance: 0.5 }
    - { prop: [debris, debris, bucket], per: 10 }

  torture_chamber:
    - { prop: torture_rack, at: centre, area: 16+ }
    - { prop: [iron_maiden, cage], at: wall, per: 10, count: 1+, optional: true }
    - { prop: brazier, at: corner }
    - { prop: shackles, per: 7 }
    - { prop: [blood, bones, bucket], per: 10 }

  ritual_room:
    - { prop: magic_circle, at: centre, area: 12+ }
    - { prop: altar, at: focus, area: 30+ }
    - { prop: candelabra, at: corner, count: 4, optional: true }
    - { prop: [bookcase, urn], at: wall, per: 14 }
    - { prop: [skulls, blood, books], per: 14 }

  ossuary:
    - { prop: [bone_pile, bone_pile, urn], at: run, per: 3, count: 2+, optional: true }
    - { prop: bone_pile, at: rows, area: 49+, margin: 2, spacing: 1, gap: 2 }
    - { prop: [skulls, bones], per: 8 }
    - { prop: cobweb, at: corner }

  machine:
    - { prop: hearth, at: run, spacing: 1, per: 9, count: 1+, optional: true }
    - { prop: [cauldron, anvil], at: rows, margin: 2, spacing: 2, gap: 2, area: 25+ }
    - { prop: [ore_cart, sacks, barrel], at: wall, per: 9 }
    - { prop: debris, per: 14 }

  sump:
    - { prop: fountain, at: centre, area: 30+, chance: 0.5 }
    - { prop: pool, per: 20, count: 1+, area: 12+, optional: true }
    - { prop: pillar, at: corner, count: 4, area: 30+, optional: true }
    - { prop: [puddle, puddle, bucket], per: 8, count: 1+ }

  pipe_gallery:
    - { prop: [statue, urn, armour_stand, urn], at: run, spacing: 1, per: 4 }
    - { prop: banner, per: 10 }

  freezer:
    - { prop: [barrel, crate], at: run, per: 7, count: 1+, optional: true }
    - { prop: carcass, at: rows, facing: south, margin: 1, aisle: 1, group: 3 }
    - { prop: ice, per: 8, count: 1+ }

  office:
    - { prop: writing_desk, at: wall, per: 14, count: 1+, optional: true }
    - { prop: stool, at: before, of: writing_desk }
    - { prop: [cupboard, bookcase], at: run, per: 9 }
    - { prop: rug, at: centre, area: 25+ }
    - { prop: [books, papers], per: 18 }

  kitchen:
    - { prop: hearth, at: wall, per: 24, count: 1+, optional: true }
    - { prop: cauldron, at: beside, of: hearth, count: 1 }
    - { prop: [cupboard, barrel, cupboard], at: run, per: 7 }
    - { prop: table, at: centre, area: 20+ }
    - { prop: stool, at: around, of: table, count: 2 }
    - { prop: [sacks, barrel], at: corner, per: 14, count: 0-4 }
    - { prop: carcass, per: 40 }

  bathroom:
    - { prop: pool, at: centre, area: 20+ }
    - { prop: [barrel, pew], at: wall, per: 8 }
    - { prop: [bucket, puddle], per: 6, count: 1+, optional: true }

  cutting_room:
    - { prop: butcher_block, at: rows, facing: south, margin: 1, spacing: 1, gap: 2 }
    - { prop: butcher_block, at: wall, unless: butcher_block }
    - { prop: [meat_hook, meat_hook, carcass], at: run, per: 9, count: 1+ }
    - { prop: barrel, at: corner }
    - { prop: blood, at: around, of: butcher_block, count: 1-2 }
    - { prop: [bucket, bones, blood], per: 14 }

  bunk_room:
    - { prop: pallet, at: run, spacing: 1, per: 4.5, count: 2+, optional: true }
    - { prop: [weapon_rack, cupboard], at: wall, per: 12 }
    - { prop: table, at: centre, area: 42+ }
    - { prop: stool, at: around, of: table, count: 3 }
    - { prop: shield, per: 14 }

  lab:
    - { prop: alchemy_table, at: wall, per: 11, count: 1+, optional: true }
    - { prop: cauldron, at: centre, area: 16+ }
    - { prop: stool, at: before, of: alchemy_table }
    - { prop: [cupboard, bookcase, urn], at: run, per: 7 }
    - { prop: [books, puddle, papers], per: 16 }

  store:
    - { prop: [barrel, barrel, cupboard], at: run, per: 6, count: 1+, optional: true }
    - { prop: [crate, barrel, sacks], at: corner, count: 3, optional: true }
    - { prop: [crate, sacks, barrel, crate, sacks], at: cluster, group: 2-4, per: 6, count: 1+, optional: true }

  lift_hall:
    - { prop: [statue, brazier], at: corner, symmetric: true, count: 2, optional: true }
    - { prop: banner, per: 12 }

  entrance:
    - { prop: rug, at: centre, area: 20+ }
    - { prop: [brazier, armour_stand], at: corner, symmetric: true, count: 4, optional: true }
    - { prop: pillar, at: rows, area: 80+, margin: 2, spacing: 4, gap: 4 }
    - { prop: pew, at: wall, per: 18 }
    - { prop: [banner, shield], per: 10 }

  canteen:
    - { prop: hearth, at: focus, area: 30+ }
    - { prop: table, at: rows, facing: south, margin: 1, aisle: 1, group: 2, gap: 2 }
    - { prop: table, unless: table }
    - { prop: stool, at: around, of: table, count: 3 }
    - { prop: barrel, at: corner, count: 2-3, optional: true }
    - { prop: [banner, shield], per: 9 }

  workshop:
    - { prop: hearth, at: wall, per: 30, count: 1+, optional: true }
    - { prop: anvil, at: centre }
    - { prop: [weapon_rack, table, armour_stand], at: wall, per: 9 }
    - { prop: [anvil, sawhorse], margin: 1, per: 30 }
    - { prop: [barrel, ore_cart], at: corner, count: 1-2, optional: true }
    - { prop: [debris, bucket], per: 18 }

  library:
    - { prop: bookcase, at: run, per: 1.8, count: 3+ }
    - { prop: bookcase, at: rows, facing: south, area: 90+, margin: 2, aisle: 2, group: 5, gap: 2 }
    - { prop: writing_desk, at: centre, area: 20-55 }
    - { prop: writing_desk, at: rows, facing: south, area: 56-89, margin: 2, spacing: 1, gap: 2 }
    - { prop: writing_desk, at: wall, area: 90+, per: 25 }
    - { prop: stool, at: before, of: writing_desk }
    - { prop: books, per: 22, count: 1+ }

  cell:
    - { prop: pallet, at: corner, per: 20, count: 1-4, optional: true }
    - { prop: shackles, per: 9, count: 1+ }
    - { prop: cage, at: wall, area: 12+, per: 14, count: 1+ }
    - { prop: cage, at: rows, facing: south, area: 49+, margin: 2, spacing: 1, gap: 2 }
    - { prop: bucket, at: corner }
    - { prop: [straw, bones, straw], per: 9, count: 1+ }
