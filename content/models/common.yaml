# docs/3d.md describes the solids. A model stands on its origin and faces +z; a wall is at z = -0.5.
models:
  prop: { solids: [{ use: crate }] }
  unknown: { solids: [{ lathe: [0, 0.3, 0.15, 0.55, 0, 0.8], sides: 4, color: R }] }
  crate:
    solids:
      - { box: [0.72, 0.76, 0.72], color: c }
      - { box: [0.1, 0.8, 0.1], at: [0.35, 0, 0.35], around: 4, color: d }
      - { box: [0.78, 0.1, 0.78], repeat: [2, 0, 0.69, 0], color: d }
      - { rod: [0.32, 0.7, 0.35], at: [-0.32, 0.1, 0.35], radius: 0.05, sides: 4, around: 4, color: d }
  barrel:
    solids:
      - { lathe: [0, 0, 0.29, 0, 0.37, 0.3, 0.37, 0.7, 0.29, 1, 0.26, 1, 0.26, 0.96, 0, 0.96], sides: 10, color: c }
      - { post: [0.378, 0.06], at: [0, 0.26, 0], repeat: [2, 0, 0.42, 0], sides: 10, color: 3 }
  sacks:
    solids:
      - { ball: [0.45, 0.5, 0.45], at: [0.2, -0.04, 0.1], around: 3, color: [i, N, e] }
      - { post: [0.03, 0.13], taper: 2.6, at: [0.2, 0.44, 0.1], around: 3, sides: 5, color: [i, N, e] }
  shelf:
    size: [2, 1]
    solids:
      - { box: [0.07, 1.9, 0.07], at: [0.93, 0, 0.28], mirror: xz, color: b }
      - { box: [1.9, 0.05, 0.6], at: [0, 0.15, 0], repeat: [4, 0, 0.55, 0], color: d }
      - { box: [0.32, 0.38, 0.42], at: [-0.66, 0.2, 0], repeat: [4, 0.44, 0, 0], rows: [2, 0, 1.1, 0], vary: 0.5, color: [e, N, C, c, i] }
      - { post: [0.1, 0.32], at: [-0.7, 0.75, 0.1], repeat: [6, 0.28, 0, 0], sides: 6, vary: 0.4, color: [m, 6, u, q] }
  locker:
    solids:
      - { box: [0.86, 1.9, 0.55], at: [0, 0, -0.2], color: F }
      - { box: [0.38, 1.76, 0.03], at: [0.21, 0.08, 0.08], mirror: x, color: G }
      - { box: [0.24, 0.025, 0.02], at: [0.21, 1.5, 0.1], repeat: [3, 0, 0.07, 0], mirror: x, color: 0 }
      - { box: [0.03, 0.16, 0.04], at: [0.07, 0.9, 0.1], mirror: x, color: 6 }
  table:
    size: [2, 1]
    solids:
      - { box: [1.8, 0.06, 0.85], at: [0, 0.69, 0], color: d }
      - { box: [1.6, 0.1, 0.68], at: [0, 0.59, 0], color: b }
      - { box: [0.08, 0.6, 0.08], at: [0.78, 0, 0.32], mirror: xz, color: c }
  chair:
    solids:
      - { box: [0.44, 0.05, 0.44], at: [0, 0.42, 0], color: d }
      - { box: [0.05, 0.42, 0.05], at: [0.18, 0, 0.18], around: 4, color: c }
      - { box: [0.05, 0.43, 0.05], at: [0.18, 0.47, -0.19], mirror: x, color: c }
      - { box: [0.4, 0.09, 0.03], at: [0, 0.62, -0.19], repeat: [2, 0, 0.17, 0], color: d }
  stool:
    solids:
      - { post: [0.2, 0.06], at: [0, 0.44, 0], color: d }
      - { rod: [0, 0.45, 0.1], at: [0, 0, 0.2], radius: 0.03, around: 3, color: b }
  bench:
    size: [2, 1]
    solids:
      - { box: [1.8, 0.08, 0.5], at: [0, 0.42, -0.1], color: C }
      - { box: [0.07, 0.42, 0.42], at: [0.7, 0, -0.1], mirror: x, color: 3 }
  plant:
    loose: true
    solids:
      - { post: [0.16, 0.36], taper: 1.4, color: o }
      - { rod: [0.05, 0.8, 0.16, 0.1, 0.9, 0.42], at: [0, 0.3, 0.03], radius: 0.07, taper: 0.1, sides: 3, around: 6, vary: 0.3, color: [u, t, v] }
      - { rod: [0, 1.2, 0.12], at: [0, 0.3, 0], radius: 0.08, taper: 0.1, sides: 3, around: 3, color: [v, u] }
  rug:
    size: [3, 2]
    solids:
      - { box: [2.8, 0.01, 1.8], color: l }
      - { box: [2.55, 0.014, 1.55], color: q }
      - { box: [2.45, 0.018, 1.45], color: l }
      - { post: [0.6, 0.022], sides: 4, turn: [0, 45, 0], color: p }
      - { post: [0.4, 0.026], sides: 4, turn: [0, 45, 0], color: k }
  carpet:
    solids:
      - { box: [1, 0.015, 1], color: l }
      - { post: [0.2, 0.02], sides: 4, turn: [0, 45, 0], color: p }
  papers: { loose: true, solids: [{ box: [0.22, 0.004, 0.3], scatter: [5, 0.8, 0.8], color: [7, j, 6] }] }
  debris:
    loose: true
    solids:
      - { ball: [0.2, 0.12, 0.16], rough: 0.6, at: [0, -0.03, 0], scatter: [6, 0.9, 0.9], color: [h, i, g] }
      - { box: [0.24, 0.07, 0.12], scatter: [2, 0.7, 0.7], color: [h, c] }
  puddle:
    loose: true
    solids:
      - { post: [0.27, 0.006], rough: 0.4, scatter: [3, 0.55, 0.4], color: B }
      - { box: [0.22, 0.012, 0.025], repeat: [2, 0.1, 0, 0.1], color: D }
  cobweb:
    solids:
      - { rod: [0, 0.02, 0.5], at: [0, -0.5, 0], radius: 0.007, sides: 3, around: 7, color: 6 }
      - { ring: [0.18, 0.012], at: [0, -0.32, 0], sides: 7, color: 6 }
      - { ring: [0.34, 0.012], at: [0, -0.15, 0], sides: 7, color: 6 }
  sign:
    solids:
      - { box: [0.7, 0.34, 0.05], at: [0, 1.7, -0.48], color: u }
      - { box: [0.3, 0.06, 0.02], at: [-0.08, 1.84, -0.45], color: 7, glow: true }
      - { post: [0.12, 0.18], taper: 0, sides: 4, scale: [1, 1, 0.15], at: [0.06, 1.87, -0.45], turn: [0, 0, -90], color: 7, glow: true }
  reception_desk:
    size: [2, 1]
    solids:
      - { box: [1.8, 1, 0.7], color: c }
      - { box: [0.5, 0.7, 0.02], at: [-0.58, 0.15, 0.35], repeat: [3, 0.58, 0, 0], color: d }
      - { box: [1.95, 0.06, 0.85], at: [0, 1, 0], color: H }
      - { ball: [0.12, 0.1, 0.12], at: [0.6, 1.05, 0.2], color: q }
      - { box: [0.45, 0.04, 0.3], at: [-0.3, 1.06, 0.1], turn: [0, 12, 0], color: 7 }
  coat_stand:
    solids:
      - { lathe: [0, 0, 0.24, 0, 0.03, 0.1, 0.03, 1.75, 0, 1.8], color: b }
      - { rod: [0, 1.78, 0.2], at: [0, 1.6, 0], around: 4, color: c }
      - { box: [0.42, 0.95, 0.16], taper: 0.5, at: [0, 0.72, 0.16], around: 2, color: [l, B] }
  call_panel:
    light: { at: [0, 1.4, -0.2], color: w }
    solids:
      - { box: [0.34, 0.6, 0.06], at: [0, 1.1, -0.48], color: 6 }
      - { box: [0.1, 0.1, 0.03], at: [0, 1.2, -0.44], repeat: [3, 0, 0.15, 0], color: [m, q, w], glow: true }
