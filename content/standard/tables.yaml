# Each table places things of the type that it is named for. density is for 100 cells of a room whose share is 1.
tables:
  monster:
    share: monsters
    density: 2.2
    otherwise: 1
    corridors: 0.3
    outdoors: 0.2
    biomes: { grassland: 0.6, beach: 0.5, forest: 1.5, taiga: 1.3, marsh: 2 }
    hostile: true
    tierBy: distance
    entries:
      - { variant: rat, tier: 1, weight: 10, in: { burrow: 25, kitchen: 20, store: 20 }, biomes: { grassland: 20, beach: 20, snow: 0 } }
      - { variant: crawler, tier: 2, weight: 8, in: { cave: 20, burrow: 20, pipe_gallery: 16 }, biomes: { forest: 24, desert: 30, savanna: 20 }, fallbacks: [rat] }
      - { variant: slime, tier: 2, weight: 4, in: { sump: 30, bathroom: 16, lab: 16 }, biomes: { marsh: 60, beach: 12, desert: 0, snow: 0 }, fallbacks: [crawler, rat] }
      - { variant: ghoul, tier: 3, weight: 8, in: { tomb: 30, freezer: 16, cell: 16 }, biomes: { marsh: 20, tundra: 20 }, fallbacks: [brute, crawler] }
      - { variant: brute, tier: 4, weight: 6, in: { cutting_room: 18, armoury: 12 }, biomes: { highland: 20, taiga: 16, snow: 20 }, fallbacks: [ghoul] }
      - { variant: horror, tier: 5, weight: 3, in: { shrine: 6 }, fallbacks: [brute, ghoul] }

  chest:
    share: chests
    density: 0.9
    otherwise: 1
    corridors: 0.05
    tierBy: chests
    prize: true
    entries:
      - { variant: chest, tier: 1, weight: 4, at: wall, solid: true, contents: [] }
      - { variant: chest_fine, tier: 2, weight: 2, at: wall, solid: true, contents: [], fallbacks: [chest] }
      - { variant: chest_grand, tier: 3, at: wall, solid: true, contents: [], fallbacks: [chest_fine, chest] }

  trap:
    share: traps
    density: 0.7
    otherwise: 1
    corridors: 0.7
    hostile: true
    tierBy: distance
    entries:
      - { variant: snare, tier: 1, weight: 2, in: { cave: 4, burrow: 4 }, fallbacks: [spikes] }
      - { variant: spikes, tier: 2, weight: 2, in: { tomb: 6, shrine: 6 }, fallbacks: [snare] }
      - { variant: vent_trap, tier: 3, in: { machine: 8, pipe_gallery: 8, lab: 4, cave: 0, burrow: 0 }, fallbacks: [spikes] }

  lamp:
    share: light
    density: 5
    otherwise: 0.7
    corridors: 0.8
    steady: true
    entries:
      - variant: lamp
        weight: 3
        in: { cave: 0, burrow: 0, shrine: 0, tomb: 0, hall: 0, cell: 0, armoury: 0 }
        mount: wall
        light: 4
        fallbacks: [torch]
      - variant: ceiling_lamp
        in: { cave: 0, burrow: 0, shrine: 0, tomb: 0, cell: 0, armoury: 0, collapse: 0 }
        mount: ceiling
        light: 4
        fallbacks: [lamp, torch]
      - variant: torch
        weight: 0
        in: { cave: 1, burrow: 1, shrine: 1, tomb: 1, hall: 6, cell: 1, armoury: 1 }
        mount: wall
        light: 4
        fallbacks: [lamp]

  meat:
    density: 2
    otherwise: 0.2
    corridors: 0.15
    entries:
      - { variant: meat_patch, weight: 2, fallbacks: [meat_growth] }
      - { variant: meat_growth, at: wall, fallbacks: [meat_patch] }
