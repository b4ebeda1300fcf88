# What styles.yaml hangs from ceilings, where y = 0 is the ceiling and a line runs along x, and fixes to walls.
parts:
  beam: { solids: [{ box: [1, 0.22, 0.2], at: [0, -0.22, 0], color: b }] }
  girder:
    solids:
      - { box: [1, 0.24, 0.05], at: [0, -0.24, 0], color: b }
      - { box: [1, 0.04, 0.24], at: [0, -0.28, 0], color: o }
  duct:
    solids:
      - { box: [1, 0.3, 0.5], at: [0, -0.34, 0.42], color: 5 }
      - { box: [0.05, 0.37, 0.56], at: [0.3, -0.37, 0.42], color: 4 }
  ceiling_pipes:
    solids:
      - { rod: [0.5, -0.16, 0.3], at: [-0.5, -0.16, 0.3], radius: 0.11, sides: 6, repeat: [2, 0, 0.02, 0.27], color: [5, o] }
      - { box: [0.05, 0.3, 0.56], at: [0.2, -0.29, 0.43], color: 2 }
  wall_pipes:
    solids:
      - { rod: [0.5, 1.15, -0.42], at: [-0.5, 1.15, -0.42], radius: 0.075, repeat: [3, 0, 0.23, 0], color: [G, 6, o] }
      - { box: [0.05, 0.68, 0.17], at: [0.3, 1.04, -0.42], color: 2 }
  drain_pipe:
    solids:
      - { rod: [0.38, 0.45, -0.41, 0.38, 0.25, -0.22], at: [0.38, 3.1, -0.41], radius: 0.08, color: b }
      - { post: [0.11, 0.07], at: [0.38, 1, -0.41], repeat: [2, 0, 1.1, 0], sides: 6, color: c }
  drips: { solids: [{ post: [0.05, 0.55], taper: 0, sides: 3, turn: [180, 0, 0], scatter: [4, 0.7, 0.7], vary: 0.6, color: [u, t] }] }
  icicles: { solids: [{ post: [0.055, 0.55], taper: 0, sides: 4, turn: [180, 0, 0], scatter: [5, 0.9, 0.9], vary: 0.7, color: [7, E] }] }
  stalactites:
    solids:
      - { post: [0.3, 2], taper: 0, sides: 5, rough: 0.3, at: [0, 0.75, 0], turn: [180, 0, 0], scatter: [3, 0.8, 0.8], vary: 0.35, color: [i, h] }
  roots:
    solids:
      - { rod: [0.05, 0, 0, -0.08, -0.2, 0.06, 0.04, -0.38, 0, 0, -0.55, 0.08], at: [0, 0.7, 0], radius: 0.05, taper: 0.1, sides: 3, scatter: [3, 0.7, 0.7], color: [N, e, b] }
  hole:
    solids:
      - { ball: [1.1, 1.2, 0.8], rough: 0.15, sides: 8, at: [0, -0.3, -0.8], color: N }
      - { post: [0.3, 0.3], rough: 0.2, at: [0, 0.26, -0.68], turn: [90, 0, 0], color: 0, glow: true }
      - { box: [0.035, 0.025, 0.01], at: [0.05, 0.3, -0.37], mirror: x, color: m, glow: true }
  hanging_slab:
    solids:
      - { box: [1.1, 0.16, 0.8], at: [0, -0.25, 0], turn: [10, 0, 42], color: 5 }
      - { rod: [-0.6, -0.7, -0.2, -0.55, -0.95, -0.15], at: [-0.4, -0.5, -0.2], radius: 0.014, repeat: [3, 0, 0, 0.22], color: o }
      - { rod: [0.3, -0.75, 0.6], at: [0.5, 0.6, -0.4], radius: 0.1, sides: 4, color: c }
  shoring:
    solids:
      - { rod: [0.12, 1.7, -0.25, -0.2, 3.3, -0.4], at: [-0.1, -0.1, -0.42], radius: 0.11, sides: 4, color: c }
      - { rod: [0.3, 2, -0.15], at: [0.1, 1.6, -0.25], radius: 0.06, taper: 0, sides: 3, color: e }
  stained_glass:
    solids:
      - { box: [0.72, 1.4, 0.06], at: [0, 1.5, -0.5], color: 1 }
      - { box: [0.72, 0.5, 0.06], taper: 0, at: [0, 2.9, -0.5], color: 1 }
      - { box: [0.18, 0.29, 0.02], at: [-0.21, 1.57, -0.47], repeat: [3, 0.21, 0, 0], rows: [4, 0, 0.325, 0], color: [C, q, m, Q, D], glow: true }
      - { box: [0.56, 0.38, 0.02], taper: 0, at: [0, 2.9, -0.46], color: q, glow: true }
      - { box: [0.84, 0.08, 0.16], at: [0, 1.42, -0.48], color: 6 }
  niche:
    solids:
      - { box: [0.7, 0.4, 0.02], at: [0, 1.3, -0.495], color: 0 }
      - { box: [0.8, 0.06, 0.24], at: [0, 1.24, -0.42], color: h }
      - { use: skull, at: [0.15, 1.3, -0.42], mirror: x }
