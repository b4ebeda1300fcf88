# Each table fills the empty containers of the variant or the type that it is named for.
loot: { caches: [satchel] }

lootTables:
  chest:
    rolls: 1-3
    items:
      - { item: coin, tier: 1, weight: 6, count: 2-5 }
      - { item: bandage, tier: 1, weight: 4, count: 1-2, in: { lab: 8, bathroom: 8 } }
      - { item: tinned_food, tier: 1, weight: 3, count: 1-3, in: { kitchen: 12, canteen: 12, store: 8, freezer: 8 } }
      - { item: battery, tier: 1, weight: 3, count: 1-2, in: { machine: 10, workshop: 8 } }
      - { item: cartridge, tier: 2, weight: 4, count: 3-6, in: { armoury: 16 } }
      - { item: knife, tier: 2, weight: 3, in: { kitchen: 8, cutting_room: 16 } }
      - { item: first_aid_kit, tier: 2, weight: 3, in: { lab: 10 } }
      - { item: flare, tier: 2, weight: 2, count: 1-3, in: { cave: 6, collapse: 6 } }
      - { item: fire_axe, tier: 3, weight: 3, in: { workshop: 8, machine: 6 } }
      - { item: pistol, tier: 3, weight: 3, in: { armoury: 12, office: 5 } }
      - { item: gas_mask, tier: 3, weight: 2, in: { sump: 8, pipe_gallery: 8, lab: 6 } }
      - { item: silver_ring, tier: 3, weight: 2, in: { tomb: 10, shrine: 8 } }
      - { item: shotgun, tier: 4, weight: 3, in: { armoury: 12 } }
      - { item: body_armour, tier: 4, weight: 3, in: { armoury: 10 } }
      - { item: serum, tier: 4, weight: 2, in: { lab: 12, freezer: 6 } }
      - { item: gold_bar, tier: 4, weight: 2, count: 1-2, in: { shrine: 6, tomb: 6 } }
      - { item: founders_watch, tier: 5, unique: true, in: { office: 4, library: 4 } }
      - { item: black_idol, tier: 5, unique: true, in: { shrine: 6, tomb: 4 } }
      - { item: prototype_rifle, tier: 5, unique: true, in: { armoury: 6, lab: 4 } }

  cache:
    rolls: 1-2
    items:
      - { item: coin, tier: 1, weight: 3, count: 1-4 }
      - { item: bandage, tier: 1, weight: 2 }
      - { item: battery, tier: 2, weight: 2 }
      - { item: cartridge, tier: 2, weight: 2, count: 2-4 }
      - { item: flare, tier: 3 }
      - { item: first_aid_kit, tier: 3 }

  # Cupboards, crates and shelves
  prop:
    chance: 0.3
    items:
      - { item: coin, count: 1-2 }
      - { item: rag }
      - { item: matches, weight: 0.5, in: { kitchen: 3, shrine: 3 } }
      - { item: tinned_food, weight: 0, in: { kitchen: 8, canteen: 8, store: 4 } }
      - { item: frozen_meat, weight: 0, in: { freezer: 12, cutting_room: 8 } }
      - { item: memo, weight: 0, in: { office: 6, lab: 3, entrance: 4 } }
      - { item: pencil, weight: 0, in: { office: 4, library: 2 } }
      - { item: book, weight: 0, in: { library: 12 } }
      - { item: photograph, weight: 0, in: { bunk_room: 6, office: 1 } }
      - { item: bandage, weight: 0, in: { bathroom: 6, lab: 5, bunk_room: 2 } }
      - { item: fuse, weight: 0, in: { machine: 8, workshop: 4, store: 2, pipe_gallery: 6 } }
      - { item: nail, weight: 0, count: 2-4, in: { workshop: 6, store: 2 } }
      - { item: cartridge, weight: 0, count: 1-3, in: { armoury: 12 } }
      - { item: candle, weight: 0, in: { shrine: 8, tomb: 4, hall: 3 } }
      - { item: old_bone, weight: 0, in: { tomb: 8 } }

  body:
    always: [shirt, trousers, shoe]
    items:
      - { item: coin, count: 1-3 }
      - { item: photograph }
      - { item: pencil, weight: 0, in: { office: 4, library: 4, lab: 2 } }
      - { item: spanner, weight: 0, in: { machine: 5, workshop: 5, pipe_gallery: 5, sump: 4 } }
      - { item: knife, weight: 0, in: { kitchen: 4, cutting_room: 6, freezer: 3 } }
      - { item: cartridge, weight: 0, count: 1-3, in: { armoury: 6, bunk_room: 2 } }
      - { item: prayer_beads, weight: 0, in: { shrine: 6, tomb: 4 } }
      - { item: flare, weight: 0, in: { cave: 4, burrow: 4, collapse: 4 } }
