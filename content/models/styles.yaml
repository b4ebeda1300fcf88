# How each kind of room is built and lit, in the colours that it has on the map.
cells:
  floor: &plain { floor: flagstones, wall: masonry, ceiling: slabs, height: 3, ambient: "#e0e0f4", lamps: "#ffe6bd" }
  corridor: { <<: *plain, floor: setts, wall: corridor_wall, height: 2.7 }
  door: { <<: *plain, floor: threshold, wall: jamb, ceiling: jamb }
  anteroom: { <<: *plain, floor: warm_flags, height: 3.4 }
  rock: &rock { <<: *plain, floor: gravel, wall: brown_rock, ceiling: brown_rock, rough: true }
  tunnel: { <<: *rock, height: 2.7 }
  deck: { <<: *plain, floor: boards }

kinds:
  machine:
    { <<: *plain, floor: deck_plates, wall: iron_wall, height: 3.6, lamps: "#ffd9a0",
      trim: [{ model: girder, at: across, every: 3 }, { model: duct, at: along, every: 5 }] }
  sump:
    { floor: wet_bricks, wall: sewer_wall, ceiling: slabs, height: 2.6, ambient: "#d8f8f0", lamps: "#dcffd8",
      trim: [{ model: drips, at: scattered, every: 5 }] }
  pipe_gallery:
    { floor: grating, wall: rusty_wall, ceiling: slabs, height: 2.7, ambient: "#f0e4dc", lamps: "#ffcf98",
      trim: [{ model: wall_pipes, at: walls, every: 1 }, { model: ceiling_pipes, at: along, every: 2 }, { model: drain_pipe, at: walls, every: 6 }] }
  cave:
    { floor: cave_floor, wall: cave_rock, ceiling: cave_rock, height: 3.4, rough: true, ambient: "#d4e0ff", lamps: "#ffc890",
      trim: [{ model: stalactites, at: scattered, every: 3 }] }
  burrow:
    { floor: earth, wall: clay, ceiling: clay, height: 2.15, rough: true, ambient: "#fff4e8", lamps: "#ffc890",
      trim: [{ model: roots, at: scattered, every: 4 }, { model: hole, at: walls, every: 4 }] }
  collapse:
    { floor: broken_flags, wall: ruined_wall, ceiling: brown_rock, height: 3, rough: true, ambient: "#f4e8d8", lamps: "#ffe6bd",
      trim: [{ model: hanging_slab, at: scattered, every: 9 }, { model: shoring, at: walls, every: 5 }] }
  shrine:
    { floor: violet_chequer, wall: chapel_wall, ceiling: coffers, height: 4, ambient: "#e8d4ff", lamps: "#ffd090",
      trim: [{ model: stained_glass, at: walls, every: 2 }, { model: beam, at: across, every: 2 }] }
  freezer:
    { floor: frosted_floor, wall: ice_wall, ceiling: frosted_floor, height: 2.8, ambient: "#c0dcff", lamps: "#a8d0f0",
      trim: [{ model: icicles, at: scattered, every: 2 }] }
  office: &office
    { floor: office_carpet, wall: panelled_wall, ceiling: ceiling_tiles, height: 2.7, ambient: "#ece8e4", lamps: "#f0e4c8" }
  library: { <<: *office, floor: parquet, ceiling: boards, height: 3.2, lamps: "#ffd9a0", trim: &beams [{ model: beam, at: across, every: 2 }] }
  entrance: { <<: *office, floor: marble_chequer, ceiling: coffers, height: 3.4 }
  canteen: { <<: *office, floor: red_chequer, wall: painted_wall, height: 3 }
  bunk_room: { <<: *office, floor: boards, wall: painted_wall }
  lab: &tiled
    { floor: green_tiles, wall: tiled_wall, ceiling: ceiling_tiles, height: 2.9, ambient: "#d0e0e0", lamps: "#c8dcd8",
      trim: [{ model: duct, at: along, every: 9 }] }
  kitchen: { <<: *tiled, floor: stone_chequer, ceiling: slabs, ambient: "#e8e0d4", lamps: "#ecdcb8", trim: [] }
  bathroom: { <<: *tiled, floor: blue_tiles, height: 2.6, lamps: "#c4d8e8", trim: [] }
  cutting_room: { <<: *tiled, floor: bloody_tiles, wall: bloody_wall, ambient: "#e8d8d8", trim: [{ model: girder, at: along, every: 3 }] }
  store: { <<: *plain, floor: concrete, wall: red_brick, ceiling: boards, height: 2.8, trim: *beams }
  workshop: { <<: *plain, floor: concrete, wall: red_brick, height: 3.2, trim: [{ model: girder, at: across, every: 3 }] }
  lift_hall: { <<: *plain, floor: deck_plates, wall: steel_wall, lamps: "#e0ecd8" }
  armoury: { <<: *plain, trim: *beams }
  tomb: { <<: *plain, floor: mossy_flags, wall: crypt_wall, ceiling: mossy_flags, height: 2.6, ambient: "#d0f0dc", trim: [{ model: niche, at: walls, every: 2 }] }
  cell: { <<: *plain, floor: setts, wall: cell_wall, height: 2.5 }
  hall: { <<: *plain, floor: warm_flags, wall: sandstone, ceiling: boards, height: 4, ambient: "#f4ece0", trim: *beams }
