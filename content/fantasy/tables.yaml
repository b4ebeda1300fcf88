# One level spans three tiers of monsters, and each step of `populate.tierOffset` moves that span up by one.
tables:
  monster:
    entries:
      - { variant: rat, tier: 1, weight: 8, in: { burrow: 30, kitchen: 20, store: 20, cell: 16 }, biomes: { grassland: 20, beach: 20, highland: 2, snow: 0 } }
      - { variant: bat, tier: 1, weight: 5, in: { cave: 20, grotto: 20, crystal_cave: 16, mine: 12 }, biomes: { forest: 16, taiga: 16, grassland: 2 }, fallbacks: [rat] }
      - { variant: goblin, tier: 2, weight: 8, in: { den: 40, mine: 20, barracks: 20, feast_hall: 20, tomb: 1 }, biomes: { highland: 24, taiga: 16, savanna: 16, marsh: 2 }, fallbacks: [ghoul] }
      - { variant: slime, tier: 2, weight: 3, in: { sump: 30, pool: 30, alchemy: 20, fungus_cave: 12 }, biomes: { marsh: 60, beach: 16, highland: 0, desert: 0, snow: 0 }, fallbacks: [rat] }
      - { variant: skeleton, tier: 3, weight: 6, in: { tomb: 40, ossuary: 60, armoury: 12, den: 0 }, biomes: { desert: 30, tundra: 24, snow: 24, forest: 1 }, fallbacks: [ghoul] }
      - { variant: crawler, tier: 3, weight: 4, in: { web_nest: 200, cave: 12, burrow: 16, collapse: 12 }, biomes: { forest: 24, taiga: 10, grassland: 1, snow: 0 }, fallbacks: [rat] }
      - { variant: orc, tier: 4, deep: true, weight: 8, in: { barracks: 30, armoury: 24, forge: 24, den: 24, throne_room: 24 }, biomes: { highland: 24, savanna: 20 }, fallbacks: [brute] }
      - { variant: myconid, tier: 4, deep: true, weight: 1, in: { fungus_cave: 200, grotto: 12 }, biomes: { marsh: 24, forest: 8 }, fallbacks: [slime] }
      - { variant: ghoul, tier: 5, deep: true, weight: 6, in: { tomb: 30, ossuary: 30, cell: 16 }, fallbacks: [brute] }
      - { variant: cultist, tier: 5, deep: true, weight: 5, in: { ritual_room: 60, shrine: 30, sanctum: 40, library: 16 }, fallbacks: [ghoul] }
      - { variant: troll, tier: 6, deep: true, weight: 7, in: { cave: 16, pool: 20, den: 20 }, biomes: { highland: 20, snow: 20, marsh: 16 }, fallbacks: [brute] }
      - { variant: wraith, tier: 6, deep: true, weight: 5, in: { tomb: 24, ossuary: 24, torture_chamber: 24 }, fallbacks: [ghoul] }
      - { variant: minotaur, tier: 7, deep: true, weight: 6, in: { hall: 14, lair: 14 }, fallbacks: [brute] }
      - { variant: basilisk, tier: 7, deep: true, weight: 5, in: { crystal_cave: 24, pool: 16, burrow: 16 }, fallbacks: [crawler] }
      - { variant: golem, tier: 8, deep: true, weight: 6, in: { hoard: 30, forge: 24, crystal_cave: 16 }, fallbacks: [brute] }
      - { variant: flame_spirit, tier: 8, deep: true, weight: 5, in: { forge: 30, ritual_room: 16, pool: 0, sump: 0 }, fallbacks: [slime] }
      - { variant: brute, name: Demon, tier: 9, deep: true, weight: 6, in: { ritual_room: 24, torture_chamber: 24 }, fallbacks: [ghoul] }
      - { variant: watcher, tier: 9, deep: true, weight: 5, in: { library: 20, sanctum: 16 }, fallbacks: [horror] }
      - { variant: horror, tier: 10, deep: true, weight: 6, in: { pool: 16, sump: 16 }, fallbacks: [brute] }
      - { variant: hungry_mouth, tier: 10, deep: true, weight: 5, in: { burrow: 16, feast_hall: 16 }, fallbacks: [horror] }
      - { variant: void_walker, tier: 11, deep: true, weight: 5, fallbacks: [horror] }
      # With no weight, these appear only as `populate.boss`.
      - { variant: lich, name: The Hollow King, tier: 12, deep: true, weight: 0, contents: [], fallbacks: [ghoul] }
      - { variant: dragon, name: The Ember Wyrm, tier: 12, deep: true, weight: 0, contents: [], fallbacks: [horror] }

  trap:
    entries:
      - { variant: snare, tier: 1, weight: 2, in: { cave: 5, burrow: 5, den: 8, grotto: 5 }, fallbacks: [spikes] }
      - { variant: spikes, tier: 2, weight: 2, in: { tomb: 6, shrine: 6 }, fallbacks: [snare] }
      - { variant: dart_trap, tier: 3, weight: 2, in: { hoard: 8, tomb: 6, cave: 0.2 }, fallbacks: [spikes] }
      - { variant: flame_trap, tier: 4, deep: true, weight: 2, in: { forge: 8, pool: 0, sump: 0 }, fallbacks: [spikes] }
      - { variant: rune_trap, tier: 5, deep: true, weight: 2, in: { ritual_room: 8, library: 8, sanctum: 8 }, fallbacks: [spikes] }

  lamp:
    entries:
      - { variant: torch, weight: 4, mount: wall, light: 4 }
      - { variant: lantern, weight: 0, in: { mine: 20, store: 4, library: 20, alchemy: 8, collapse: 4 }, mount: wall, light: 4, fallbacks: [torch] }
      - { variant: chandelier, weight: 0, in: { hall: 1, throne_room: 2, feast_hall: 3 }, mount: ceiling, light: 5, fallbacks: [candelabra, torch] }

  meat: { density: 0 }
