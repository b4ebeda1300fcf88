# Open country: its ground, what grows on it, and what its buildings are drawn with.
finishes:
  turf: [{ color: "#4f8a45", grain: 0.35 }, { pattern: stain, color: v, cover: 0.2 }, { pattern: stain, color: u, cover: 0.2, size: [0.25, 0.25] }]
  leaf_mould: [{ color: "#35603a", grain: 0.4 }, { pattern: stain, color: x, cover: 0.3, size: [0.5, 0.5] }]
  moor: [{ color: "#76805a", grain: 0.35 }, { pattern: stain, color: h, cover: 0.3 }]
  mire: [{ color: "#4a6444", grain: 0.35 }, { pattern: stain, color: G, cover: 0.3 }]
  dry_grass: [{ color: "#a09c54", grain: 0.35 }, { pattern: stain, color: y, cover: 0.3 }]
  sand: [{ color: "#d0b47c", grain: 0.2 }, { pattern: stain, color: j, cover: 0.2 }]
  snow: [{ color: "#e4ecf0", grain: 0.08 }, { pattern: stain, color: E, cover: 0.15 }]
  dirt_road: [{ color: "#9a7c58", grain: 0.35 }, { pattern: stain, color: I, cover: 0.2, size: [0.5, 0.5] }]

# The floor of each type of cell outdoors. A biome of a recipe's own takes that of its stand-in, or else turf.
land:
  forest: leaf_mould
  taiga: leaf_mould
  highland: moor
  tundra: moor
  marsh: mire
  savanna: dry_grass
  beach: sand
  desert: sand
  snow: snow
  road: dirt_road
  ramp: gravel
  cliff: gravel
  floor: warm_flags
  door: threshold
  deck: boards
  bridge: boards

models:
  tree: { loose: true, solids: [{ use: oak }] }
  oak:
    loose: true
    solids:
      - { post: [0.2, 2.4], taper: 0.6, sides: 5, color: b }
      - { ball: [2.3, 2.1, 2.3], rough: 0.3, sides: 6, at: [0, 2, 0], color: u }
      - { ball: [1.4, 1.3, 1.4], rough: 0.3, sides: 5, at: [0.4, 3.1, 0.2], color: v }
  pine:
    loose: true
    solids:
      - { post: [0.15, 2], sides: 5, color: a }
      - { lathe: [0, 1.8, 1, 1.8, 0.4, 3, 0.75, 3, 0.2, 4.1, 0.45, 4.1, 0, 5.2], sides: 6, color: t }
  palm:
    loose: true
    solids:
      - { rod: [0.15, 1.8, 0, 0, 3.6, 0], at: [0, 0, 0], radius: 0.12, taper: 0.6, sides: 5, color: c }
      - { rod: [0, 3.9, 0.7, 0, 3.3, 1.5], at: [0, 3.5, 0], radius: 0.16, taper: 0.2, sides: 3, around: 6, color: [u, v] }
  dead_tree:
    loose: true
    solids:
      - { post: [0.18, 2.8], taper: 0.2, sides: 5, color: g }
      - { rod: [0, 2, 0.5, 0, 2.8, 0.7], at: [0, 1.4, 0], radius: 0.06, taper: 0.2, sides: 4, around: 3, vary: 0.3, color: g }
  cactus:
    loose: true
    solids:
      - { post: [0.17, 1.9], taper: 0.8, sides: 6, color: u }
      - { rod: [0.38, 0.9, 0, 0.38, 1.5, 0], at: [0, 0.8, 0], radius: 0.09, sides: 5, mirror: x, color: u }
  bush: { loose: true, solids: [{ ball: [1.05, 1, 1], rough: 0.35, sides: 6, at: [0, -0.12, 0], color: t }] }
  reeds: { loose: true, solids: [{ post: [0.03, 1.2], taper: 0, sides: 3, scatter: [9, 0.8, 0.8], vary: 0.4, color: [y, x] }] }
  flowers: { loose: true, solids: [{ post: [0.02, 0.22], taper: 3, sides: 3, scatter: [6, 0.8, 0.8], vary: 0.4, color: [7, q, n] }] }
  wheat: { solids: [{ post: [0.02, 0.85], taper: 2, sides: 3, scatter: [18, 0.9, 0.9], vary: 0.2, color: [q, z, e] }] }
  cabbages: { solids: [{ ball: [0.3, 0.24, 0.3], sides: 5, at: [0.25, -0.03, 0.25], mirror: xz, color: [v, w] }] }
  haystack: { loose: true, solids: [{ lathe: [0, 0, 0.5, 0, 0.48, 0.7, 0.25, 1.2, 0, 1.4], rough: 0.15, sides: 7, color: z }] }
  fence:
    joins: fence
    solids: [{ box: [0.12, 1.05, 0.12], color: b }]
    arm: [{ box: [0.05, 0.1, 0.5], at: [0, 0.35, 0.25], repeat: [2, 0, 0.42, 0], color: c }]
  well:
    solids:
      - { lathe: [0, 0, 0.48, 0, 0.48, 0.75, 0.36, 0.75, 0.36, 0.5, 0, 0.5], sides: 8, color: h }
      - { post: [0.36, 0.02], sides: 8, at: [0, 0.52, 0], color: A }
      - { box: [0.07, 1.2, 0.07], at: [0.42, 0.7, 0], mirror: x, color: b }
      - { box: [1.1, 0.35, 0.9], taper: 0.15, at: [0, 1.9, 0], color: o }
  tent:
    size: [2, 2]
    solids:
      - { box: [1.95, 2, 1.95], taper: 0.05, color: j }
      - { box: [0.7, 1.2, 0.7], taper: 0.02, at: [0, 0, 0.66], turn: [-10, 0, 0], color: f }
  tent_green: { size: [2, 2], solids: [{ use: tent, recolor: { j: y } }] }
  campfire:
    light: { at: [0, 0.6, 0], color: "#ffa850" }
    solids:
      - { ball: [0.2, 0.16, 0.2], sides: 5, at: [0, -0.02, 0.38], around: 8, color: [g, h] }
      - { rod: [0, 0.3, 0], at: [0, 0.03, 0.28], radius: 0.04, around: 4, color: a }
      - { use: flame, scale: [0.5, 0.6, 0.5], at: [0, 0.12, 0] }
  standing_stone: { solids: [{ box: [0.8, 2.3, 0.5], taper: 0.65, rough: 0.2, at: [0, -0.1, 0], color: 5 }] }
  broken_column:
    loose: true
    solids:
      - { box: [0.8, 0.2, 0.8], color: h }
      - { post: [0.3, 0.95], sides: 8, at: [0, 0.2, 0], color: i }
      - { post: [0.2, 0.3], taper: 0.3, sides: 5, at: [0.08, 1.15, 0], color: i }
  fallen_stones: { loose: true, solids: [{ box: [0.3, 0.18, 0.22], rough: 0.3, scatter: [4, 0.65, 0.65], vary: 0.4, color: [h, i] }] }
  gravestone:
    solids:
      - { box: [0.5, 0.12, 0.3], color: 3 }
      - { box: [0.15, 0.9, 0.12], at: [0, 0.12, 0], color: 5 }
      - { box: [0.52, 0.15, 0.11], at: [0, 0.65, 0], color: 5 }
  lamp_post:
    light: { at: [0, 2.3, 0], color: "#ffd9a0" }
    solids:
      - { post: [0.07, 2.15], taper: 0.6, sides: 5, color: 2 }
      - { box: [0.2, 0.28, 0.2], taper: 1.3, at: [0, 2.15, 0], color: r, glow: true }
      - { box: [0.34, 0.14, 0.34], taper: 0.1, at: [0, 2.43, 0], color: 2 }
  signpost:
    solids:
      - { box: [0.1, 1.8, 0.1], color: b }
      - { box: [0.7, 0.18, 0.05], at: [0.15, 1.25, 0.07], repeat: [2, -0.3, 0.26, 0], color: d }
  mooring_post: { solids: [{ post: [0.11, 1], sides: 6, at: [0, -0.3, 0], color: b }] }
  rowing_boat:
    size: [2, 1]
    solids:
      - { lathe: [0, 0, 0.3, 0, 0.46, 0.4, 0.4, 0.4, 0.28, 0.1, 0, 0.1], sides: 8, scale: [2.1, 1, 1], color: c }
      - { box: [0.2, 0.04, 0.72], at: [0.3, 0.28, 0], mirror: x, color: d }
  crypt_gate:
    size: [3, 1]
    solids:
      - { box: [0.95, 2.3, 0.95], at: [1, 0, 0], mirror: x, color: 4 }
      - { box: [3.2, 0.35, 1.15], at: [0, 2.3, 0], color: 5 }
      - { box: [3, 0.7, 1], taper: 0.1, at: [0, 2.65, 0], color: 4 }
      - { box: [1.1, 2.3, 0.05], at: [0, 0, -0.47], color: "#000000", glow: true }
  window:
    solids:
      - { box: [0.72, 0.86, 0.05], at: [0, 1.15, -0.48], color: b }
      - { box: [0.27, 0.34, 0.02], at: [0.155, 1.22, -0.45], mirror: x, repeat: [2, 0, 0.38, 0], color: C, glow: true }
  window_lit: { solids: [{ use: window, recolor: { C: q } }] }
  # What other people's tilesets call the same things.
  coffin: { size: [1, 2], solids: [{ use: sarcophagus, recolor: { g: a, h: b, i: c, j: c } }] }
  bookshelf: { solids: [{ use: bookcase }] }

parts:
  crag:
    solids:
      - { box: [1.35, 1.9, 1.35], taper: 0.7, rough: 0.3, at: [0, -0.2, 0], color: h }
  # One metre each way, and stretched to its building.
  roof: { solids: [{ box: [1, 1, 1], taper: 0.25, color: o }] }
  goal_mark:
    solids:
      - { ring: [0.42, 0.05], sides: 12, at: [0, 0.02, 0], color: w, glow: true }
      - { lathe: [0.01, 0, 0.13, 0.2, 0.01, 0.4], sides: 4, at: [0, 1.75, 0], color: w, glow: true }
      - { post: [0.015, 1.5], taper: 0, sides: 3, at: [0, 0, 0.42], around: 6, color: w, glow: true }
