models:
  desk:
    size: [2, 1]
    solids:
      - { box: [1.8, 0.05, 0.85], at: [0, 0.7, 0], color: d }
      - { box: [0.45, 0.7, 0.75], at: [0.63, 0, 0], mirror: x, color: c }
      - { box: [0.38, 0.18, 0.02], at: [0.63, 0.06, 0.38], repeat: [3, 0, 0.21, 0], mirror: x, color: d }
      - { box: [0.42, 0.36, 0.34], at: [-0.3, 0.77, -0.15], color: j }
      - { box: [0.33, 0.26, 0.02], at: [-0.3, 0.82, 0.02], color: D, glow: true }
      - { box: [0.42, 0.03, 0.15], at: [-0.3, 0.75, 0.24], color: i }
      - { box: [0.24, 0.06, 0.32], at: [0.45, 0.75, 0.05], turn: [0, -12, 0], color: 7 }
  filing_cabinet:
    solids:
      - { box: [0.7, 1.3, 0.65], at: [0, 0, -0.14], color: 4 }
      - { box: [0.6, 0.36, 0.03], at: [0, 0.07, 0.19], repeat: [3, 0, 0.41, 0], color: 5 }
      - { box: [0.2, 0.04, 0.04], at: [0, 0.27, 0.22], repeat: [3, 0, 0.41, 0], color: 7 }
  water_cooler:
    solids:
      - { box: [0.38, 0.9, 0.38], color: 7 }
      - { box: [0.22, 0.2, 0.02], at: [0, 0.55, 0.19], color: 3 }
      - { lathe: [0.06, 0.9, 0.17, 1, 0.17, 1.28, 0, 1.32], color: D }
  noticeboard:
    solids:
      - { box: [0.92, 0.72, 0.04], at: [0, 1.25, -0.48], color: b }
      - { box: [0.84, 0.64, 0.05], at: [0, 1.29, -0.48], color: d }
      - { box: [0.18, 0.25, 0.01], at: [-0.26, 1.33, -0.45], turn: [0, 0, 4], repeat: [3, 0.26, 0.01, 0], rows: [2, 0, 0.29, 0], vary: 0.4, color: [7, r, 7, n] }
  bookcase:
    solids:
      - { box: [0.98, 2, 0.04], at: [0, 0, -0.46], color: a }
      - { box: [0.05, 2, 0.42], at: [0.47, 0, -0.25], mirror: x, color: c }
      - { box: [0.9, 0.05, 0.41], at: [0, 0.05, -0.25], repeat: [5, 0, 0.475, 0], color: c }
      - { box: [0.115, 0.38, 0.26], at: [-0.375, 0.1, -0.22], repeat: [7, 0.125, 0, 0], rows: [4, 0, 0.475, 0], vary: 0.35, color: [l, B, e, t, m, Q, d, G, j] }
  reading_table:
    size: [2, 1]
    light: { at: [0.5, 1.2, 0], color: "#ffe0a0" }
    solids:
      - { use: table, recolor: { d: c } }
      - { box: [0.22, 0.03, 0.3], at: [-0.35, 0.75, 0.1], repeat: [2, 0.23, 0, 0], color: 7 }
      - { post: [0.08, 0.3], taper: 0.15, sides: 5, at: [0.5, 0.75, 0], color: q }
      - { post: [0.17, 0.13], taper: 0.4, at: [0.5, 1.03, 0], color: v, glow: true }
  books: { loose: true, solids: [{ box: [0.26, 0.07, 0.34], at: [0.03, 0, 0], repeat: [4, 0, 0.072, 0], scatter: [1, 0.05, 0.05], color: [l, B, t, e] }] }
  lab_bench:
    size: [2, 1]
    solids:
      - { box: [1.86, 0.84, 0.72], color: 6 }
      - { box: [0.4, 0.66, 0.75], at: [-0.68, 0.1, 0], repeat: [4, 0.453, 0, 0], color: 7 }
      - { box: [1.96, 0.06, 0.84], at: [0, 0.84, 0], color: 2 }
      - { use: flask, at: [-0.65, 0.9, 0.1] }
      - { use: flask, at: [-0.38, 0.9, -0.1], scale: 1.3, recolor: { w: R } }
      - { post: [0.02, 0.18], sides: 4, at: [-0.05, 0.9, 0.1], repeat: [4, 0.07, 0, 0], color: [m, D, q, H], glow: true }
      - { rod: [0.6, 1.1, -0.1, 0.6, 1.28, 0.1], at: [0.6, 0.9, -0.05], radius: 0.04, color: 7 }
      - { box: [0.18, 0.05, 0.24], at: [0.6, 0.9, 0], color: 7 }
  specimen_tank:
    light: { at: [0, 1.2, 0.3], color: u }
    solids:
      - { post: [0.43, 0.4], repeat: [2, 0, 1.6, 0], color: 3 }
      - { lathe: [0.36, 1.6, 0.36, 0.4], sides: 10, color: v, glow: true }
      - { rod: [0.27, 1.6, 0.27], at: [0.27, 0.4, 0.27], around: 4, color: 5 }
      - { ball: [0.26, 0.28, 0.26], at: [0, 1.15, 0.04], color: s }
      - { rod: [0.06, 0.9, -0.06, -0.04, 0.7, 0.08, 0.05, 0.55, 0], at: [0, 1.2, 0], radius: 0.13, taper: 0.15, sides: 5, color: t }
  counter:
    solids:
      - { box: [0.98, 0.84, 0.72], at: [0, 0, -0.12], color: j }
      - { box: [0.42, 0.66, 0.02], at: [0.23, 0.1, 0.245], mirror: x, color: d }
      - { box: [1, 0.06, 0.8], at: [0, 0.84, -0.1], color: 6 }
  stove:
    solids:
      - { use: counter, recolor: { j: 5, d: 1, 6: 2 } }
      - { post: [0.13, 0.02], at: [0.22, 0.9, -0.28], repeat: [2, 0, 0, 0.36], mirror: x, color: [0, o], glow: true }
      - { post: [0.16, 0.24], at: [0.22, 0.92, -0.28], color: 6 }
      - { box: [0.95, 0.4, 0.6], taper: 0.5, at: [0, 1.8, -0.25], color: 5 }
  sink: { solids: [{ use: counter }, { box: [0.65, 0.01, 0.45], at: [0, 0.9, -0.04], color: C }, { use: tap, at: [0, 0.9, -0.36] }] }
  fridge:
    solids:
      - { box: [0.8, 1.8, 0.72], at: [0, 0, -0.1], color: 7 }
      - { box: [0.81, 0.02, 0.02], at: [0, 1.2, 0.26], color: 3 }
      - { box: [0.04, 0.3, 0.05], at: [-0.3, 0.8, 0.28], repeat: [2, 0, 0.5, 0], color: 4 }
  dining_table:
    size: [2, 1]
    solids:
      - { use: table }
      - { box: [1.84, 0.12, 0.89], at: [0, 0.64, 0], color: m }
      - { box: [0.12, 0.124, 0.9], at: [-0.75, 0.64, 0], repeat: [6, 0.3, 0, 0], color: n }
      - { post: [0.12, 0.025], taper: 1.2, at: [0.45, 0.76, 0.22], mirror: xz, color: 7 }
  vending_machine:
    light: { at: [0, 1.3, 0.5], color: L }
    solids:
      - { box: [0.92, 1.9, 0.75], at: [0, 0, -0.1], color: m }
      - { box: [0.56, 1.1, 0.02], at: [-0.12, 0.65, 0.28], color: E, glow: true }
      - { box: [0.11, 0.18, 0.03], at: [-0.29, 0.75, 0.29], repeat: [3, 0.17, 0, 0], rows: [3, 0, 0.34, 0], color: [p, u, B, l] }
      - { box: [0.56, 0.2, 0.02], at: [-0.12, 0.25, 0.28], color: 0 }
      - { box: [0.14, 0.4, 0.02], at: [0.31, 1.05, 0.28], color: 6 }
  toilet:
    solids:
      - { lathe: [0, 0, 0.16, 0, 0.13, 0.18, 0.23, 0.42, 0.16, 0.42, 0, 0.28], scale: [1, 1, 1.25], at: [0, 0, -0.04], color: 7 }
      - { post: [0.13, 0.37], at: [0, 0.02, -0.04], color: D }
      - { box: [0.46, 0.45, 0.2], at: [0, 0.38, -0.39], color: 7 }
  washbasin:
    solids:
      - { lathe: [0, 0, 0.14, 0, 0.08, 0.65, 0.32, 0.88, 0.26, 0.88, 0, 0.76], at: [0, 0, -0.18], color: 7 }
      - { use: tap, scale: 0.7, at: [0, 0.87, -0.43] }
      - { box: [0.5, 0.6, 0.02], at: [0, 1.2, -0.49], color: E }
  bathtub:
    size: [2, 1]
    solids:
      - { lathe: [0, 0.1, 0.36, 0.1, 0.46, 0.6, 0.4, 0.6, 0.36, 0.3], scale: [2, 1, 1], sides: 10, color: 7 }
      - { post: [0.385, 0.02], scale: [2, 1, 1], sides: 10, at: [0, 0.45, 0], color: D }
      - { box: [0.08, 0.14, 0.08], at: [0.5, 0, 0.2], mirror: xz, color: q }
      - { use: tap, at: [-0.84, 0.6, 0], turn: [0, 90, 0] }
  bunk:
    size: [1, 2]
    solids:
      - { box: [0.07, 1.7, 0.07], at: [0.44, 0, 0.94], mirror: xz, color: c }
      - { box: [0.9, 0.08, 1.9], at: [0, 0.22, 0], repeat: [2, 0, 0.95, 0], color: c }
      - { use: bed, at: [0, 0.3, 0], repeat: [2, 0, 0.95, 0] }
  cot:
    size: [1, 2]
    solids:
      - { box: [0.05, 0.24, 0.05], at: [0.38, 0, 0.85], mirror: xz, color: 3 }
      - { use: bed, at: [0, 0.22, 0], recolor: { C: x, j: h, 7: i } }
  cage:
    solids:
      - { box: [0.92, 0.07, 0.92], repeat: [2, 0, 1.93, 0], color: 3 }
      - { use: bars, around: 4 }
      - { use: skull, at: [0.1, 0.07, 0] }
  shackles:
    solids:
      - { box: [0.12, 0.12, 0.05], at: [0.25, 1.85, -0.48], mirror: x, color: 2 }
      - { box: [0.04, 0.08, 0.03], at: [0.25, 1.4, -0.45], repeat: [5, 0, 0.095, 0], mirror: x, color: 5 }
      - { ring: [0.07, 0.035], sides: 6, at: [0.25, 1.32, -0.45], turn: [90, 0, 0], mirror: x, color: 5 }
  bucket:
    solids:
      - { lathe: [0, 0, 0.13, 0, 0.18, 0.32, 0.16, 0.32, 0, 0.15], color: 5 }
      - { rod: [0.1, 0.45, 0, 0, 0.48, 0], at: [0.17, 0.3, 0], radius: 0.01, mirror: x, color: 3 }

parts:
  flask: { solids: [{ post: [0.09, 0.17], taper: 0.25, sides: 6, color: w, glow: true }, { post: [0.025, 0.1], sides: 5, at: [0, 0.17, 0], color: E }] }
  tap: { solids: [{ rod: [0, 0.22, 0, 0, 0.25, 0.14, 0, 0.18, 0.17], color: 5 }] }
  bed:
    solids:
      - { box: [0.84, 0.14, 1.84], color: j }
      - { box: [0.87, 0.16, 1.3], at: [0, 0.01, 0.28], color: C }
      - { box: [0.55, 0.09, 0.32], taper: 0.8, at: [0, 0.14, -0.68], color: 7 }
  bars: { solids: [{ rod: [-0.42, 1.95, 0.42], at: [-0.42, 0, 0.42], radius: 0.022, repeat: [4, 0.21, 0, 0], color: 4 }] }
