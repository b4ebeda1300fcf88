# One level spans four tiers of treasure. Each tier from the fourth has a unique item, for the depth that first reaches it.
loot: { caches: [satchel, coin_purse, remains] }

lootTables:
  chest:
    items:
      - { item: copper_coin, tier: 1, weight: 6, count: 3-6 }
      - { item: bread, tier: 1, weight: 3, count: 1-2, in: { kitchen: 12, store: 8, feast_hall: 10, tomb: 0, ossuary: 0 } }
      - { item: dagger, tier: 1, weight: 3, in: { armoury: 8, den: 8 } }
      - { item: silver_coin, tier: 2, weight: 5, count: 2-5, in: { hoard: 12, mine: 8 } }
      - { item: healing_potion, tier: 2, weight: 4, in: { alchemy: 16, shrine: 8 } }
      - { item: arrow, tier: 2, weight: 3, count: 3-6, in: { armoury: 12, barracks: 12 } }
      - { item: leather_armour, tier: 2, weight: 2, in: { armoury: 8, barracks: 8 } }
      - { item: longsword, tier: 3, weight: 3, in: { armoury: 12, forge: 12 } }
      - { item: scroll_of_light, tier: 3, weight: 3, in: { library: 16, ritual_room: 8 } }
      - { item: garnet, tier: 3, weight: 2, count: 1-2, in: { crystal_cave: 16, mine: 10, tomb: 6 } }
      - { item: gold_coin, tier: 4, weight: 5, count: 3-6, in: { hoard: 14, lair: 12 } }
      - { item: chain_mail, tier: 4, weight: 3, in: { armoury: 12, forge: 10 } }
      - { item: holy_water, tier: 4, weight: 2, in: { shrine: 12, sanctum: 12 } }
      - { item: founders_signet, tier: 4, unique: true, in: { throne_room: 4, tomb: 3 } }
      - { item: moonlit_blade, tier: 4, unique: true, in: { armoury: 4, shrine: 3 } }
      - { item: wand_of_sparks, tier: 5, deep: true, weight: 3, in: { library: 10, alchemy: 8 } }
      - { item: war_hammer, tier: 5, deep: true, weight: 3, in: { armoury: 10, forge: 12 } }
      - { item: goblin_kings_crown, tier: 5, deep: true, unique: true }
      - { item: elixir, tier: 6, deep: true, weight: 4, in: { alchemy: 16 } }
      - { item: sapphire, tier: 6, deep: true, weight: 3, count: 1-3, in: { crystal_cave: 14, hoard: 10 } }
      - { item: spidersilk_cloak, tier: 6, deep: true, unique: true }
      - { item: plate_armour, tier: 7, deep: true, weight: 3, in: { armoury: 12, forge: 10 } }
      - { item: scroll_of_storms, tier: 7, deep: true, weight: 3, in: { library: 14 } }
      - { item: drowned_bell, tier: 7, deep: true, unique: true }
      - { item: ring_of_warding, tier: 8, deep: true, weight: 3, in: { tomb: 8, sanctum: 10 } }
      - { item: runed_axe, tier: 8, deep: true, weight: 3, in: { forge: 12 } }
      - { item: horn_of_the_maze, tier: 8, deep: true, unique: true }
      - { item: diamond, tier: 9, deep: true, weight: 3, count: 1-3, in: { crystal_cave: 14, hoard: 10 } }
      - { item: staff_of_embers, tier: 9, deep: true, weight: 3, in: { ritual_room: 12 } }
      - { item: heart_of_stone, tier: 9, deep: true, unique: true }
      - { item: phoenix_feather, tier: 10, deep: true, weight: 3 }
      - { item: starmetal_shield, tier: 10, deep: true, weight: 3, in: { armoury: 10 } }
      - { item: unblinking_eye, tier: 10, deep: true, unique: true }
      - { item: bottled_shadow, tier: 11, deep: true, weight: 3 }
      - { item: dragonscale_mail, tier: 11, deep: true, weight: 3 }
      - { item: book_of_unmaking, tier: 11, deep: true, unique: true }
      - { item: fallen_star, tier: 12, deep: true, weight: 3 }
      - { item: draught_of_years, tier: 12, deep: true, weight: 3 }
      - { item: first_kings_sword, tier: 12, deep: true, unique: true }
      - { item: wish_in_amber, tier: 13, deep: true, weight: 3 }
      - { item: crown_of_the_deep, tier: 13, deep: true, unique: true }

  cache:
    items:
      - { item: copper_coin, tier: 1, weight: 4, count: 1-4 }
      - { item: candle, tier: 1, weight: 2 }
      - { item: arrow, tier: 2, weight: 2, count: 2-4 }
      - { item: silver_coin, tier: 2, weight: 3, count: 1-3 }
      - { item: healing_potion, tier: 3, weight: 2 }
      - { item: garnet, tier: 3 }
      - { item: gold_coin, tier: 5, deep: true, weight: 3, count: 1-4 }
      - { item: holy_water, tier: 6, deep: true, weight: 2 }
      - { item: sapphire, tier: 7, deep: true, weight: 2 }
      - { item: elixir, tier: 9, deep: true, weight: 2 }
      - { item: diamond, tier: 10, deep: true }

  prop:
    items:
      - { item: copper_coin, count: 1-2 }
      - { item: candle, in: { shrine: 8, sanctum: 8, ritual_room: 6, library: 3 } }
      - { item: bread, weight: 0, in: { kitchen: 6, feast_hall: 4, canteen: 4, store: 3 } }
      - { item: cheese, weight: 0, in: { kitchen: 4, store: 3, freezer: 4 } }
      - { item: flask_of_ale, weight: 0, in: { store: 4, feast_hall: 8, canteen: 8, barracks: 3, den: 5 } }
      - { item: salt_pork, weight: 0, in: { kitchen: 3, freezer: 8, cutting_room: 8, den: 4 } }
      - { item: old_tome, weight: 0, in: { library: 10, ritual_room: 5, office: 3 } }
      - { item: quill, weight: 0, in: { library: 3, office: 6 } }
      - { item: herbs, weight: 0, count: 1-2, in: { alchemy: 10, lab: 10, kitchen: 2 } }
      - { item: arrow, weight: 0, count: 1-3, in: { armoury: 10, barracks: 5 } }
      - { item: whetstone, weight: 0, in: { armoury: 4, forge: 6, workshop: 6 } }
      - { item: iron_ore, weight: 0, count: 1-3, in: { mine: 12, forge: 5, machine: 8 } }
      - { item: bone_dice, weight: 0, in: { barracks: 4, bunk_room: 4, den: 2 } }
      - { item: grave_dust, weight: 0, in: { tomb: 8, ossuary: 8 } }
      - { item: silver_coin, weight: 0, count: 1-3, in: { hoard: 12, throne_room: 6, tomb: 2 } }

  body:
    always: [tunic, boots]
    items:
      - { item: copper_coin, count: 1-4 }
      - { item: tinderbox }
      - { item: dagger, in: { armoury: 6, barracks: 6, den: 3 } }
      - { item: quill, weight: 0, in: { library: 8, office: 8 } }
      - { item: herbs, weight: 0, in: { alchemy: 8, lab: 8, grotto: 6, fungus_cave: 6 } }
      - { item: holy_symbol, weight: 0, in: { shrine: 8, sanctum: 8, tomb: 4, ossuary: 4 } }
      - { item: iron_ore, weight: 0, in: { mine: 8, forge: 5, collapse: 4, cave: 2 } }
      - { item: wooden_spoon, weight: 0, in: { kitchen: 8, cell: 6, feast_hall: 4 } }

  # The bosses
  lich:
    always: [hollow_crown]
    items: [{ item: diamond, count: 2-4 }]
  dragon:
    always: [ember_heart]
    items: [{ item: diamond, count: 3-6 }]
