models:
  stalagmite:
    loose: true
    solids:
      - { lathe: [0, -0.1, 0.38, -0.1, 0.22, 0.4, 0.14, 1, 0, 1.6], rough: 0.35, sides: 6, color: i }
      - { post: [0.15, 0.75], taper: 0, rough: 0.3, sides: 5, at: [0.28, -0.08, 0.1], around: 3, vary: 0.6, color: [h, i] }
  boulder:
    loose: true
    solids:
      - { ball: [0.9, 1, 0.8], rough: 0.4, sides: 7, at: [0, -0.22, 0], color: h }
      - { ball: [0.3, 0.25, 0.3], rough: 0.5, at: [0.33, -0.07, 0.3], color: g }
  pool:
    size: [2, 2]
    solids:
      - { post: [0.92, 0.012], rough: 0.15, sides: 11, color: C, glow: true }
      - { post: [0.62, 0.02], rough: 0.25, sides: 9, color: B, glow: true }
      - { box: [0.3, 0.026, 0.025], scatter: [4, 1.2, 1.2], color: D, glow: true }
      - { ball: [0.44, 0.2, 0.26], rough: 0.6, at: [0, -0.07, 0.9], around: 13, vary: 0.5, color: [h, g, 4] }
  mushrooms: { loose: true, light: { at: [0, 0.4, 0], color: Q }, solids: [{ use: toadstool, scatter: [5, 0.8, 0.8], vary: 0.4 }] }
  nest: { size: [2, 2], loose: true, solids: [{ use: twigs }, { use: egg, scale: 1.3, at: [0.18, 0.05, 0.05], turn: [0, 0, -10], around: 3 }] }
  small_nest: { loose: true, solids: [{ use: twigs, scale: [0.48, 0.6, 0.48] }, { use: egg, scale: 0.65, at: [0.09, 0.04, 0], around: 2 }] }
  bones:
    loose: true
    solids:
      - { use: bone, scatter: [3, 0.8, 0.8] }
      - { rod: [0.14, 0.14, -0.15, 0.04, 0.24, -0.15], at: [0.1, 0, -0.15], radius: 0.016, sides: 3, repeat: [4, 0, 0, 0.09], mirror: x, color: j }
  skulls: { loose: true, solids: [{ use: skull, at: [0, 0, 0.16], around: 4 }, { use: skull, at: [0, 0.18, 0] }] }
  straw: { loose: true, solids: [{ rod: [0.2, 0.04, 0], at: [-0.2, 0.01, 0], radius: 0.014, sides: 3, scatter: [14, 0.8, 0.8], color: [z, y, e] }] }
  rubble:
    loose: true
    solids:
      - { ball: [0.5, 0.5, 0.45], rough: 0.6, at: [0, -0.12, 0], scatter: [5, 0.7, 0.7], color: [h, i, g] }
      - { box: [0.5, 0.26, 0.3], at: [0, 0.28, 0], turn: [15, 20, 25], color: 5 }
      - { box: [0.3, 0.14, 0.16], at: [0.3, 0.05, 0.3], turn: [10, 50, -20], color: "#8a5a44" }
  rubble_heap:
    size: [2, 2]
    loose: true
    solids:
      - { lathe: [0, -0.1, 1.05, -0.1, 0.6, 0.6, 0, 1.35], rough: 0.3, color: g }
      - { ball: [0.6, 0.55, 0.5], rough: 0.7, at: [0, -0.05, 0.75], around: 8, vary: 0.4, color: [h, i, 4] }
      - { box: [0.5, 0.3, 0.32], at: [0, 0.5, 0.42], turn: [35, 25, 15], around: 5, color: [5, h, i] }
      - { box: [0.9, 0.16, 0.7], at: [0, 1.1, 0], turn: [20, 10, 35], color: 5 }
      - { rod: [0.75, 1.75, 0.35], at: [0.1, 0.6, 0], radius: 0.09, sides: 4, color: c }
      - { rod: [-0.5, 1.4, 0.1, -0.75, 1.45, 0.3], at: [-0.3, 0.8, 0], around: 2, color: o }
  fallen_beam:
    size: [3, 1]
    solids:
      - { rod: [1.25, 0.85, 0.05], at: [-1.42, 0.1, -0.05], radius: 0.2, sides: 4, color: c }
      - { rod: [1.55, 1, 0.1], at: [1.2, 0.85, 0.05], radius: 0.1, taper: 0, sides: 3, repeat: [2, -0.04, -0.1, -0.1], color: e }
      - { use: rubble, at: [0.95, 0, 0] }
      - { use: debris, at: [-0.4, 0, 0] }

parts:
  toadstool:
    solids:
      - { post: [0.025, 0.22], sides: 4, color: j }
      - { lathe: [0, 0.2, 0.13, 0.19, 0.08, 0.28, 0, 0.31], sides: 6, color: R, glow: true }
  egg: { solids: [{ ball: [0.27, 0.38, 0.27], color: 7 }] }
  twigs:
    solids:
      - { ring: [0.66, 0.42], rough: 0.14, at: [0, 0.1, 0], color: y }
      - { post: [0.6, 0.07], color: b }
      - { rod: [0.4, 0.2, 0.85], at: [-0.3, 0.36, 0.55], radius: 0.025, sides: 3, around: 13, vary: 0.6, color: [z, c, e] }
      - { rod: [-0.3, 0.42, 0.72], at: [0.25, 0.1, 0.88], radius: 0.025, sides: 3, around: 9, color: [d, z] }
  bone:
    solids:
      - { rod: [0.2, 0.03, 0], at: [-0.2, 0.03, 0], radius: 0.025, color: j }
      - { box: [0.06, 0.06, 0.1], at: [0.21, 0, 0], mirror: x, color: j }
  skull:
    solids:
      - { ball: [0.22, 0.2, 0.24], at: [0, 0.03, 0], color: j }
      - { box: [0.12, 0.08, 0.1], at: [0, 0, 0.07], color: j }
      - { box: [0.05, 0.05, 0.03], at: [0.045, 0.1, 0.1], mirror: x, color: 0 }
