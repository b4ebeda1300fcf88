models:
  freezer_rack:
    size: [2, 1]
    solids:
      - { box: [0.06, 1.9, 0.06], at: [0.93, 0, 0.3], mirror: xz, color: 5 }
      - { box: [1.9, 0.05, 0.66], at: [0, 0.2, 0], repeat: [4, 0, 0.55, 0], color: E }
      - { box: [0.36, 0.32, 0.45], at: [-0.66, 0.25, 0], repeat: [4, 0.44, 0, 0], rows: [2, 0, 1.1, 0], vary: 0.4, color: [7, C, n, V, D] }
      - { ball: [0.38, 0.26, 0.4], rough: 0.2, at: [-0.63, 0.77, 0.05], repeat: [4, 0.42, 0, 0], color: [m, n] }
      - { post: [0.03, 0.22], taper: 0, sides: 3, turn: [180, 0, 0], at: [-0.8, 1.85, 0.31], repeat: [7, 0.26, 0, 0], vary: 0.6, color: 7 }
  meat_hook:
    solids:
      - { rod: [0, -0.7, 0], at: [0, 0.3, 0], radius: 0.015, color: 4 }
      - { rod: [0.08, -0.85, 0, 0.02, -1, 0, -0.1, -0.97, 0, -0.13, -0.85, 0], at: [0, -0.7, 0], radius: 0.025, taper: 0.4, color: 6 }
  carcass:
    loose: true
    solids:
      - { rod: [0, -0.5, 0], at: [0, 0.3, 0], radius: 0.015, color: 4 }
      - { rod: [0.1, -0.9, 0], at: [0.02, -0.45, 0], radius: 0.03, taper: 3.4, sides: 5, mirror: x, color: n }
      - { lathe: [0, -1.7, 0.12, -1.66, 0.24, -1.4, 0.2, -1.05, 0.21, -0.88, 0, -0.78], scale: [1, 1, 0.7], sides: 7, color: "#b23a3e" }
      - { post: [0.24, 0.03], scale: [1, 1, 0.72], sides: 7, at: [0, -1.46, 0], repeat: [4, 0, 0.085, 0], color: "#f0c8b8" }
      - { rod: [0.2, -1.75, 0.15], at: [0.14, -1.5, 0.03], radius: 0.06, taper: 0.4, sides: 4, mirror: x, color: n }
  chiller:
    solids:
      - { box: [0.94, 0.7, 0.36], at: [0, 1.8, -0.33], color: 7 }
      - { post: [0.28, 0.02], at: [-0.1, 2.15, -0.15], turn: [90, 0, 0], sides: 10, color: 1 }
      - { use: gear, scale: [0.8, 0.3, 0.8], at: [-0.1, 2.15, -0.13], turn: [90, 0, 0], recolor: { 6: 5 } }
      - { box: [0.14, 0.1, 0.02], at: [0.33, 2.3, -0.14], color: D, glow: true }
      - { post: [0.04, 0.35], taper: 0, sides: 3, turn: [180, 0, 0], at: [-0.38, 1.8, -0.2], repeat: [5, 0.19, 0, 0], vary: 0.6, color: E }
  ice:
    loose: true
    solids:
      - { post: [0.3, 0.02], rough: 0.5, sides: 6, scatter: [3, 0.6, 0.5], color: [E, 7] }
      - { ball: [0.18, 0.14, 0.18], rough: 0.6, at: [0, -0.03, 0], scatter: [3, 0.7, 0.7], color: 7 }
  butcher_block:
    size: [2, 1]
    solids:
      - { box: [1.8, 0.26, 0.8], at: [0, 0.62, 0], color: e }
      - { box: [0.16, 0.62, 0.16], at: [0.75, 0, 0.28], mirror: xz, color: c }
      - { post: [0.2, 0.008], rough: 0.5, at: [0, 0.88, 0], scatter: [3, 1.3, 0.4], color: l }
      - { ball: [0.55, 0.24, 0.34], at: [-0.35, 0.86, 0], color: m }
      - { use: bone, at: [-0.02, 0.93, 0] }
      - { use: cleaver, at: [0.45, 0.88, 0], turn: [0, 0, -55] }
  knife_rack:
    solids:
      - { box: [0.85, 0.1, 0.05], at: [0, 1.7, -0.48], color: c }
      - { use: cleaver, at: [-0.3, 1.38, -0.44], repeat: [4, 0.19, 0, 0], scale: [0.8, 1.2, 1] }
  blood: { loose: true, solids: [{ post: [0.2, 0.006], rough: 0.6, scatter: [4, 0.7, 0.7], color: [l, k] }] }

parts:
  cleaver: { solids: [{ box: [0.11, 0.28, 0.012], color: 7 }, { box: [0.035, 0.15, 0.03], at: [0.035, 0.28, 0], color: a }] }
