# The props of the fantasy content, and how its rooms are built.
models:
  throne:
    solids:
      - { box: [0.98, 0.14, 0.98], color: 6 }
      - { box: [0.74, 0.4, 0.64], at: [0, 0.14, 0], color: q }
      - { box: [0.56, 0.08, 0.56], at: [0, 0.54, 0.04], color: l }
      - { box: [0.72, 1.2, 0.1], at: [0, 0.54, -0.28], color: q }
      - { box: [0.52, 1, 0.04], at: [0, 0.62, -0.22], color: l }
      - { box: [0.09, 0.28, 0.6], at: [0.33, 0.54, 0.02], mirror: x, color: q }
      - { post: [0.08, 0.26], taper: 0, sides: 4, at: [-0.29, 1.74, -0.28], repeat: [3, 0.29, 0, 0], color: q }
  gold_pile:
    loose: true
    solids:
      - { lathe: [0, 0, 0.4, 0, 0.2, 0.14, 0, 0.26], rough: 0.3, color: q }
      - { post: [0.05, 0.02], sides: 6, scatter: [8, 0.85, 0.85], color: [r, q] }
      - { ball: [0.08, 0.08, 0.08], at: [0, 0.12, 0.18], around: 3, color: [m, D, v], glow: true }
  idol:
    light: { at: [0, 1.7, 0.4], color: "#ffc070" }
    solids:
      - { box: [0.92, 0.6, 0.92], taper: 0.8, color: 4 }
      - { ball: [0.76, 0.26, 0.56], at: [0, 0.58, 0.04], color: q }
      - { lathe: [0, 0.7, 0.24, 0.7, 0.17, 1.05, 0.26, 1.35, 0, 1.48], color: q }
      - { rod: [0.4, 1.15, 0.05, 0.42, 1.5, 0.14], at: [0.2, 1.32, 0], radius: 0.055, repeat: [2, 0, -0.22, 0.06], mirror: x, color: q }
      - { ball: [0.28, 0.32, 0.28], at: [0, 1.43, 0.02], color: q }
      - { use: eyes, at: [0, 1.6, 0.15] }
      - { use: sunburst, at: [0, 1.68, -0.16], turn: [90, 0, 0] }
  fountain:
    size: [2, 2]
    solids:
      - { lathe: [0.95, 0, 0.95, 0.45, 0.8, 0.45, 0.8, 0.2, 0, 0.2], sides: 12, color: 5 }
      - { post: [0.82, 0.36], sides: 12, color: C }
      - { lathe: [0.2, 0.3, 0.1, 0.9, 0.42, 1.1, 0, 1.08], color: 6 }
      - { rod: [0, 1.42, 0.14, 0, 1.15, 0.48, 0, 0.36, 0.6], at: [0, 1.08, 0], radius: 0.018, around: 5, color: E, glow: true }
  magic_circle:
    size: [2, 2]
    light: { at: [0, 0.8, 0], color: "#c090ff" }
    solids: [{ use: sigil }]
  hearth:
    size: [2, 1]
    light: { at: [0, 0.8, 0.45], color: "#ffa850" }
    solids:
      - { box: [1.9, 0.08, 0.95], color: g }
      - { box: [0.3, 1.1, 0.7], at: [0.75, 0.08, -0.12], mirror: x, color: h }
      - { box: [1.2, 1.1, 0.12], at: [0, 0.08, -0.42], color: 1 }
      - { box: [1.9, 0.14, 0.8], at: [0, 1.18, -0.09], color: i }
      - { box: [1.7, 0.9, 0.66], taper: 0.6, at: [0, 1.32, -0.16], color: h }
      - { rod: [0.4, 0.15, -0.05], at: [-0.4, 0.15, -0.15], radius: 0.07, mirror: x, color: b }
      - { use: flame, scale: [0.55, 0.65, 0.45], at: [0.16, 0.18, -0.1], mirror: x }
  fire_pit:
    light: { at: [0, 0.9, 0], color: "#ffa850" }
    solids:
      - { ball: [0.2, 0.15, 0.18], rough: 0.3, at: [0, 0, 0.35], around: 8, color: [4, 3] }
      - { rod: [0, 0.25, 0.02], at: [0, 0.03, 0.26], radius: 0.04, around: 4, color: b }
      - { use: flame, scale: 0.55, at: [0, 0.08, 0] }
  cauldron:
    solids:
      - { rod: [0, 0.25, 0.22], at: [0, 0, 0.32], radius: 0.035, around: 3, color: 1 }
      - { lathe: [0, 0.14, 0.28, 0.18, 0.42, 0.45, 0.32, 0.7, 0.38, 0.78, 0.3, 0.78, 0, 0.6], sides: 10, color: 2 }
      - { post: [0.3, 0.04], at: [0, 0.72, 0], sides: 10, color: v, glow: true }
  cupboard:
    solids:
      - { box: [0.86, 1.7, 0.5], at: [0, 0, -0.22], color: b }
      - { box: [0.96, 0.1, 0.56], at: [0, 1.7, -0.21], color: c }
      - { box: [0.36, 1.4, 0.03], at: [0.2, 0.2, 0.04], mirror: x, color: c }
      - { box: [0.2, 0.04, 0.02], at: [0.3, 0.45, 0.06], repeat: [2, 0, 0.85, 0], mirror: x, color: 2 }
      - { box: [0.04, 0.08, 0.04], at: [0.06, 0.9, 0.07], mirror: x, color: q }
  alchemy_table:
    size: [2, 1]
    light: { at: [0, 1.3, 0.1], color: "#b8ffb0" }
    solids:
      - { use: trestle }
      - { lathe: [0, 0, 0.11, 0.04, 0.11, 0.14, 0.03, 0.22, 0.03, 0.34, 0, 0.34], at: [-0.65, 0.76, -0.1], repeat: [4, 0.25, 0, 0.04], color: [v, R, m, D], glow: true }
      - { box: [0.36, 0.05, 0.26], at: [0.55, 0.76, 0.1], turn: [0, 15, 0], color: j }
  writing_desk:
    size: [2, 1]
    light: { at: [-0.6, 1.2, 0], color: "#ffc070" }
    solids:
      - { use: trestle }
      - { use: candle, at: [-0.65, 0.76, -0.15] }
      - { box: [0.56, 0.03, 0.38], at: [0, 0.76, 0.05], color: l }
      - { box: [0.24, 0.04, 0.34], at: [0.13, 0.79, 0.05], mirror: x, color: j }
      - { rod: [0.62, 1.05, -0.15], at: [0.55, 0.76, -0.1], radius: 0.03, taper: 0.2, color: 7 }
  pallet:
    size: [1, 2]
    solids:
      - { box: [0.86, 0.2, 1.86], color: b }
      - { box: [0.76, 0.1, 1.76], at: [0, 0.2, 0], color: z }
      - { box: [0.8, 0.12, 1.2], at: [0, 0.22, 0.26], color: N }
      - { ball: [0.55, 0.16, 0.34], at: [0, 0.27, -0.62], color: j }
  torture_rack:
    size: [2, 1]
    solids:
      - { use: trestle, scale: [1, 0.85, 0.9] }
      - { rod: [0.8, 0.74, 0.44], at: [0.8, 0.74, -0.44], radius: 0.08, mirror: x, color: d }
      - { rod: [0.8, 1.05, 0.42], at: [0.8, 0.45, 0.42], radius: 0.025, mirror: x, color: 3 }
      - { rod: [0.4, 0.67, 0.15], at: [0.8, 0.8, 0.18], radius: 0.015, mirror: xz, color: z }
      - { post: [0.18, 0.01], rough: 0.5, at: [0, 0.65, 0], color: k }
  iron_maiden:
    solids:
      - { lathe: [0, 0, 0.38, 0, 0.27, 0.2, 0.36, 1.4, 0.14, 1.6, 0.2, 1.8, 0, 2], scale: [1, 1, 0.8], color: 3 }
      - { post: [0.36, 0.05], at: [0, 0.6, 0], scale: [1, 1, 0.8], repeat: [2, 0, 0.6, 0], color: o }
      - { box: [0.05, 0.03, 0.04], at: [0.06, 1.76, 0.14], mirror: x, color: 0 }
  bone_pile:
    solids:
      - { lathe: [0, 0, 0.46, 0, 0.26, 0.3, 0, 0.48], rough: 0.3, color: i }
      - { use: bare_skull, at: [0, 0.1, 0.3], around: 5 }
      - { use: bare_skull, at: [0, 0.42, 0.02] }
  crystals:
    light: { at: [0, 1, 0.2], color: "#90d0ff" }
    solids:
      - { ball: [0.8, 0.24, 0.75], rough: 0.3, color: 3 }
      - { lathe: [0, 0, 0.12, 0, 0.15, 1, 0, 1.3], sides: 5, color: D, glow: true }
      - { rod: [0, 0.72, 0.4], at: [0, 0.05, 0.14], radius: 0.12, taper: 0.2, sides: 4, around: 5, color: [C, R, E], glow: true }
  giant_mushroom:
    light: { at: [0, 1, 0.35], color: "#90ffd8" }
    solids:
      - { lathe: [0, 0, 0.22, 0, 0.11, 0.3, 0.1, 1.45, 0, 1.45], color: j }
      - { use: toadstool_cap, scale: 1.1, at: [0, 1.38, 0] }
  ferns:
    loose: true
    solids: [{ rod: [0, 0.4, 0.18, 0, 0.3, 0.42], at: [0, 0, 0.02], radius: 0.06, taper: 0, sides: 3, around: 7, color: [u, v] }]
  egg_sac: { solids: [{ ball: [0.36, 0.46, 0.36], at: [0, 0, 0.2], around: 3, color: 6 }, { ball: [0.34, 0.42, 0.34], at: [0, 0.3, 0], color: 7 }] }
  web:
    loose: true
    solids:
      - { rod: [0, 0.015, 0.48], at: [0, 0.015, 0], radius: 0.008, sides: 3, around: 8, color: 7 }
      - { rod: [0.14, 0.015, 0.33], at: [-0.14, 0.015, 0.33], radius: 0.008, sides: 3, around: 8, color: 7 }
      - { rod: [0.07, 0.015, 0.17], at: [-0.07, 0.015, 0.17], radius: 0.008, sides: 3, around: 8, color: 7 }
  ore_cart:
    solids:
      - { box: [0.72, 0.48, 0.48], taper: 1.25, at: [0, 0.2, 0], color: c }
      - { box: [0.94, 0.05, 0.64], at: [0, 0.64, 0], color: 3 }
      - { rod: [0.24, 0.14, 0.32], at: [0.24, 0.14, 0.26], radius: 0.14, sides: 8, mirror: xz, color: 2 }
      - { ball: [0.28, 0.22, 0.26], rough: 0.3, at: [0, 0.64, 0], scatter: [5, 0.55, 0.3], color: [4, 3, q] }
  ore_vein:
    solids:
      - { ball: [0.9, 0.9, 0.82], rough: 0.25, color: g }
      - { ball: [0.16, 0.12, 0.14], rough: 0.3, at: [0, 0.3, 0.39], repeat: [2, 0.12, 0.32, -0.06], around: 4, color: [q, 6] }

parts:
  trestle: { solids: [{ box: [1.8, 0.08, 0.84], at: [0, 0.68, 0], color: c }, { box: [0.1, 0.68, 0.1], at: [0.76, 0, 0.3], mirror: xz, color: b }] }
  toadstool_cap:
    solids:
      - { lathe: [0, 0.04, 0.45, 0, 0.36, 0.22, 0, 0.38], sides: 10, color: G }
      - { ball: [0.11, 0.08, 0.11], at: [0, 0.22, 0.28], around: 5, color: E, glow: true }
  sigil:
    solids:
      - { rod: [0.24, 0.015, 0.9], at: [-0.24, 0.015, 0.9], radius: 0.02, sides: 3, around: 12, color: R, glow: true }
      - { rod: [0.64, 0.015, 0.64], at: [-0.64, 0.015, 0.64], radius: 0.015, sides: 3, around: 8, color: R, glow: true }

# The other fantasy kinds borrow a style through `looksLike`.
kinds:
  throne_room:
    { floor: red_chequer, wall: sandstone, ceiling: coffers, height: 4.4, ambient: "#f4ece0", lamps: "#ffd090",
      trim: [{ model: beam, at: across, every: 2 }] }
  hoard: { floor: warm_flags, wall: sandstone, ceiling: coffers, height: 3.2, ambient: "#fff0c8", lamps: "#ffd070" }
  sanctum:
    { floor: marble_chequer, wall: chapel_wall, ceiling: coffers, height: 4.4, ambient: "#dce4ff", lamps: "#ffe0b0",
      trim: [{ model: stained_glass, at: walls, every: 3 }] }
  grotto: &hollow
    { floor: cave_floor, wall: cave_rock, ceiling: cave_rock, height: 3.4, rough: true, ambient: "#c8f4cc", lamps: "#ffc890",
      trim: [{ model: roots, at: scattered, every: 3 }] }
  fungus_cave: { <<: *hollow, floor: earth, ambient: "#e0c8ff" }
  crystal_cave: { <<: *hollow, height: 4, ambient: "#c0dcff", trim: [{ model: icicles, at: scattered, every: 4 }] }
  pool: { <<: *hollow, ambient: "#c0f0f4", trim: [{ model: drips, at: scattered, every: 4 }, { model: stalactites, at: scattered, every: 5 }] }
  mine:
    { <<: *hollow, floor: gravel, wall: brown_rock, ceiling: brown_rock, height: 2.8, ambient: "#f4e8d8",
      trim: [{ model: shoring, at: walls, every: 3 }] }
