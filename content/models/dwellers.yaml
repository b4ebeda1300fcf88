# Monsters, chests, traps, lamps, meat and the bodies.
models:
  monster: { solids: [{ use: ghoul }] }
  npc:
    solids:
      - { lathe: [0, 0, 0.28, 0, 0.17, 0.95, 0.23, 1.35, 0.07, 1.46, 0, 1.46], scale: [1, 1, 0.75], color: G }
      - { rod: [0.28, 1.05, 0.02, 0.22, 0.85, 0.14], at: [0.2, 1.34, 0], radius: 0.055, mirror: x, color: G }
      - { use: head, at: [0, 1.44, 0] }
  item: { solids: [{ use: sacks, scale: 0.45 }] }
  rat:
    solids:
      - { ball: [0.28, 0.27, 0.5], at: [0, 0.02, -0.05], color: 5 }
      - { rod: [0, 0.11, 0.42], at: [0, 0.18, 0.14], radius: 0.1, taper: 0.15, sides: 6, color: 5 }
      - { ball: [0.09, 0.1, 0.03], at: [0.08, 0.24, 0.18], mirror: x, color: n }
      - { box: [0.025, 0.025, 0.025], at: [0.05, 0.18, 0.28], mirror: x, color: m, glow: true }
      - { rod: [0.12, 0.03, -0.45, 0.32, 0.03, -0.4], at: [0, 0.1, -0.28], taper: 0.3, color: n }
  crawler:
    solids:
      - { ball: [0.4, 0.34, 0.48], at: [0, 0.18, -0.18], color: b }
      - { ball: [0.26, 0.22, 0.28], at: [0, 0.18, 0.15], color: o }
      - { rod: [0.3, 0.5, 0.25, 0.46, 0, 0.36], at: [0.08, 0.28, 0.12], radius: 0.028, taper: 0.4, repeat: [4, 0, 0, -0.16], mirror: x, color: o }
      - { box: [0.04, 0.04, 0.03], at: [0.05, 0.3, 0.28], mirror: x, color: q, glow: true }
  slime:
    solids:
      - { lathe: [0, 0, 0.42, 0, 0.36, 0.12, 0.3, 0.34, 0.16, 0.5, 0, 0.54], rough: 0.15, color: v }
      - { ball: [0.11, 0.13, 0.08], at: [0.1, 0.26, 0.28], mirror: x, color: r, glow: true }
      - { box: [0.04, 0.06, 0.02], at: [0.1, 0.29, 0.32], mirror: x, color: 0 }
  ghoul:
    solids:
      - { rod: [0.14, 0.36, 0.1, 0.09, 0.7, -0.08], at: [0.13, 0, -0.04], radius: 0.04, taper: 1.7, mirror: x, color: U }
      - { post: [0.2, 0.24], taper: 0.7, rough: 0.3, sides: 6, at: [0, 0.55, -0.07], color: b }
      - { rod: [0, 1.16, 0.08], at: [0, 0.72, -0.08], radius: 0.11, taper: 1.8, sides: 6, color: U }
      - { ball: [0.21, 0.26, 0.23], at: [0, 1.14, 0.2], color: U }
      - { rod: [0.28, 0.82, 0.12, 0.22, 0.7, 0.42], at: [0.18, 1.12, 0.08], radius: 0.05, taper: 0.5, mirror: x, color: U }
      - { box: [0.04, 0.03, 0.03], at: [0.05, 1.28, 0.3], mirror: x, color: m, glow: true }
      - { box: [0.08, 0.05, 0.03], at: [0, 1.18, 0.29], color: k }
  brute:
    solids:
      - { post: [0.11, 0.65], taper: 1.3, at: [0.16, 0, 0], sides: 6, mirror: x, color: a }
      - { ball: [0.68, 0.85, 0.52], at: [0, 0.55, 0], color: "#a8363a" }
      - { box: [0.42, 0.7, 0.05], taper: 0.7, at: [0, 0.42, 0.25], color: b }
      - { ball: [0.24, 0.27, 0.25], at: [0, 1.31, 0.08], color: "#a8363a" }
      - { rod: [0.42, 0.9, 0, 0.38, 0.65, 0.22], at: [0.28, 1.22, 0], radius: 0.12, taper: 0.7, sides: 6, mirror: x, color: "#a8363a" }
      - { box: [0.04, 0.03, 0.03], at: [0.05, 1.46, 0.19], mirror: x, color: q, glow: true }
      - { use: cleaver, scale: 1.3, at: [0.38, 0.12, 0.24], turn: [0, 90, 0] }
  horror:
    solids:
      - { ball: [0.66, 0.8, 0.62], at: [0, 0.75, 0], color: P }
      - { rod: [0, 0.5, 0.26, 0.1, 0.12, 0.22, 0.15, 0.04, 0.46], at: [0, 0.95, 0.12], radius: 0.09, taper: 0.15, sides: 5, around: 6, color: [Q, P] }
      - { ball: [0.3, 0.26, 0.16], at: [0, 1.05, 0.26], color: r, glow: true }
      - { box: [0.05, 0.18, 0.02], at: [0, 1.09, 0.34], color: 0 }
      - { rod: [0, 1.72, 0.3], at: [0, 1.4, 0.15], radius: 0.06, taper: 0, sides: 4, around: 5, color: R }

  chest:
    solids:
      - { box: [0.8, 0.38, 0.5], color: c }
      - { rod: [0.39, 0.38, 0], at: [-0.39, 0.38, 0], radius: 0.26, color: d }
      - { post: [0.28, 0.07], at: [0.22, 0.38, 0], turn: [0, 0, -90], mirror: x, color: 3 }
      - { box: [0.07, 0.38, 0.53], at: [0.255, 0, 0], mirror: x, color: 3 }
      - { box: [0.12, 0.15, 0.04], at: [0, 0.28, 0.26], color: q }
  chest_fine: { solids: [{ use: chest, recolor: { c: B, d: C, 3: 6 } }] }
  chest_grand: { solids: [{ use: chest, scale: 1.15, recolor: { c: l, d: m, 3: q, q: E } }] }

  trap: { solids: [{ use: spikes }] }
  snare:
    solids:
      - { ring: [0.28, 0.05], at: [0, 0.02, 0], color: 3 }
      - { post: [0.035, 0.12], taper: 0, sides: 3, at: [0, 0.03, 0.27], around: 10, color: 6 }
      - { post: [0.1, 0.03], color: o }
  spikes:
    solids:
      - { box: [0.8, 0.02, 0.8], color: 2 }
      - { post: [0.045, 0.24], taper: 0, sides: 4, at: [-0.25, 0.02, -0.25], repeat: [3, 0.25, 0, 0], rows: [3, 0, 0, 0.25], color: 6 }
  vent_trap:
    solids:
      - { post: [0.36, 0.04], color: 3 }
      - { box: [0.06, 0.05, 0.4], at: [-0.18, 0, 0], repeat: [4, 0.12, 0, 0], color: p, glow: true }

  lamp:
    light: { at: [0, 2, -0.05] }
    solids:
      - { box: [0.3, 0.36, 0.06], at: [0, 1.86, -0.48], color: 2 }
      - { ball: [0.22, 0.28, 0.24], at: [0, 1.89, -0.4], color: r, glow: true }
      - { box: [0.32, 0.04, 0.26], at: [0, 2.18, -0.38], color: 3 }
  ceiling_lamp:
    light: { at: [0, -0.65, 0] }
    solids:
      - { rod: [0, -0.25, 0], at: [0, 0.7, 0], radius: 0.012, color: 1 }
      - { lathe: [0, -0.38, 0.28, -0.38, 0.06, -0.22, 0, -0.22], color: 5 }
      - { ball: [0.24, 0.18, 0.24], at: [0, -0.48, 0], color: r, glow: true }
  torch:
    light: { at: [0, 1.9, -0.05], color: "#ffb468" }
    solids:
      - { rod: [0, 1.5, -0.38], at: [0, 1.5, -0.65], radius: 0.03, color: 2 }
      - { rod: [0, 1.75, -0.3], at: [0, 1.3, -0.44], radius: 0.022, taper: 2.2, sides: 5, color: b }
      - { use: flame, scale: [0.26, 0.34, 0.26], at: [0, 1.73, -0.3] }

  meat: { solids: [{ use: meat_patch }] }
  meat_patch:
    loose: true
    solids:
      - { post: [0.36, 0.012], rough: 0.5, color: k }
      - { ball: [0.3, 0.16, 0.24], rough: 0.3, at: [0, -0.04, 0], scatter: [4, 0.5, 0.5], color: [l, m, l, n] }
  meat_growth:
    solids:
      - { use: meat_patch, at: [0, 0, -0.15] }
      - { ball: [0.42, 0.45, 0.3], rough: 0.3, at: [0.08, -0.05, -0.38], repeat: [3, -0.07, 0.26, -0.04], color: [l, m, l] }
      - { rod: [0.2, 0.9, -0.49, 0.14, 1.25, -0.49], at: [0.05, 0.5, -0.45], radius: 0.04, taper: 0.2, mirror: x, color: l }

  key: { key: [0, 0.75, 0], solids: [{ use: key_crate }] }
  key_crate: { key: [0, 0.62, 0], solids: [{ use: crate, scale: [0.8, 0.62, 0.8] }, { box: [0.44, 0.02, 0.44], at: [0, 0.49, 0], color: l }] }
  # On its back
  body_1:
    key: [0, 0.38, -0.1]
    solids:
      - { post: [0.3, 0.006], rough: 0.5, at: [0.05, 0, -0.25], color: k }
      - { box: [0.36, 0.16, 0.46], taper: 0.85, at: [0, 0, -0.12], color: C }
      - { use: head, at: [0, 0.11, -0.33], turn: [-90, 0, 0] }
      - { rod: [0.16, 0.1, 0.32, 0.14, 0.06, 0.54], at: [0.08, 0.08, 0.08], radius: 0.075, taper: 0.7, mirror: x, color: b }
      - { box: [0.09, 0.18, 0.07], at: [0.14, 0, 0.56], mirror: x, color: a }
      - { rod: [0.34, 0.05, -0.2, 0.4, 0.04, 0], at: [0.16, 0.09, -0.3], radius: 0.05, mirror: x, color: C }
      - { ball: [0.09, 0.06, 0.11], at: [0.41, 0, 0.05], mirror: x, color: "#c4a08c" }
  # Slumped where it sat
  body_2:
    key: [0, 0.36, 0.18]
    solids:
      - { post: [0.32, 0.006], rough: 0.5, color: k }
      - { box: [0.36, 0.5, 0.22], at: [0, 0.02, -0.3], turn: [14, 0, 6], color: 6 }
      - { use: head, at: [-0.05, 0.48, -0.16], turn: [50, 0, 15] }
      - { rod: [0.17, 0.16, 0.08, 0.22, 0.06, 0.4], at: [0.09, 0.09, -0.25], radius: 0.08, taper: 0.7, mirror: x, color: 3 }
      - { box: [0.09, 0.18, 0.07], at: [0.22, 0, 0.43], mirror: x, color: a }
      - { rod: [0.28, 0.2, -0.2, 0.33, 0.04, 0], at: [0.18, 0.44, -0.2], radius: 0.05, mirror: x, color: 6 }
  # Face down, reaching
  body_3:
    key: [0, 0.38, 0]
    solids:
      - { post: [0.34, 0.006], rough: 0.5, at: [-0.1, 0, 0.2], color: k }
      - { box: [0.38, 0.17, 0.52], taper: 0.85, color: v }
      - { use: head, at: [0, 0.1, 0.25], turn: [90, 0, 0] }
      - { rod: [0.3, 0.05, 0.3, 0.22, 0.04, 0.55], at: [0.17, 0.09, 0.2], radius: 0.05, color: v }
      - { rod: [-0.3, 0.05, 0, -0.28, 0.04, -0.2], at: [-0.17, 0.09, 0.2], radius: 0.05, color: v }
      - { rod: [0.3, 0.07, -0.35, 0.2, 0.06, -0.55], at: [0.09, 0.08, -0.22], radius: 0.075, color: c }
      - { rod: [-0.12, 0.06, -0.62], at: [-0.09, 0.08, -0.22], radius: 0.075, color: c }

parts:
  head: { solids: [{ ball: [0.2, 0.23, 0.22], color: "#c4a08c" }, { ball: [0.22, 0.15, 0.23], at: [0, 0.11, -0.02], color: a }] }
