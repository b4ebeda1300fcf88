models:
  generator:
    size: [2, 2]
    solids:
      - { box: [1.86, 0.18, 1.66], color: 1 }
      - { box: [0.19, 0.17, 1.68], at: [-0.8, 0.015, 0], repeat: [5, 0.4, 0, 0], color: q }
      - { box: [1.3, 0.35, 1], at: [0, 0.18, 0], color: 3 }
      - { rod: [0.55, 0.95, 0], at: [-0.7, 0.95, 0], radius: 0.58, sides: 10, color: p }
      - { post: [0.61, 0.08], at: [-0.66, 0.95, 0], turn: [0, 0, -90], repeat: [3, 0.54, 0, 0], sides: 10, color: o }
      - { use: gear, scale: 1.6, at: [0.56, 0.95, 0], turn: [0, 0, -90], recolor: { 6: 4 } }
      - { post: [0.36, 0.16], taper: 0.7, at: [-0.7, 0.95, 0], turn: [0, 0, 90], color: 3 }
      - { rod: [-0.4, 2.3, -0.2, -0.4, 3.6, -0.2], at: [-0.4, 1.4, -0.2], radius: 0.11, color: 5 }
      - { box: [0.5, 0.42, 0.2], at: [-0.35, 0.78, 0.53], mirror: z, color: 2 }
      - { use: dial, at: [-0.45, 1.02, 0.63], mirror: z }
      - { box: [0.07, 0.07, 0.02], at: [-0.22, 0.87, 0.64], repeat: [2, 0, 0.16, 0], mirror: z, color: [m, w], glow: true }
      - { box: [0.4, 0.2, 0.4], at: [0.1, 1.48, 0], color: 3 }
  machine:
    solids:
      - { box: [0.9, 0.15, 0.8], color: 1 }
      - { box: [0.84, 1.45, 0.72], at: [0, 0.15, 0], color: G }
      - { box: [0.68, 0.68, 0.02], at: [0, 0.4, 0.36], color: 1 }
      - { use: gear, at: [-0.06, 0.72, 0.37], turn: [90, 0, 0] }
      - { use: gear, scale: 0.5, at: [0.22, 0.95, 0.37], turn: [90, 0, 0], recolor: { 6: q } }
      - { use: dial, at: [-0.22, 1.35, 0.36] }
      - { box: [0.07, 0.07, 0.03], at: [0.05, 1.32, 0.36], repeat: [3, 0.11, 0, 0], color: [w, q, m], glow: true }
      - { rod: [0.2, 1.9, -0.1, 0.2, 2.05, -0.5], at: [0.2, 1.6, -0.1], radius: 0.07, color: 5 }
  control_panel:
    size: [2, 1]
    light: { at: [0, 1.3, 0.4], color: H }
    solids:
      - { box: [1.86, 0.8, 0.75], color: 4 }
      - { box: [1.86, 0.65, 0.3], at: [0, 0.8, -0.22], color: 5 }
      - { box: [1.8, 0.06, 0.52], at: [0, 0.83, 0.13], turn: [16, 0, 0], color: 2 }
      - { box: [0.42, 0.32, 0.02], at: [-0.6, 1.05, -0.06], repeat: [2, 1.2, 0, 0], color: [v, D], glow: true }
      - { use: dial, at: [0.14, 1.22, -0.07], mirror: x }
      - { box: [0.08, 0.04, 0.08], at: [-0.72, 0.85, 0.27], repeat: [7, 0.24, 0, 0], rows: [2, 0, 0.055, -0.2], color: [m, w, q, D], glow: true }
  workbench:
    size: [2, 1]
    solids:
      - { box: [1.9, 0.1, 0.8], at: [0, 0.8, 0], color: d }
      - { box: [0.12, 0.8, 0.12], at: [0.82, 0, 0.3], mirror: xz, color: b }
      - { box: [1.7, 0.05, 0.65], at: [0, 0.2, 0], color: c }
      - { box: [0.1, 0.18, 0.22], at: [0.55, 0.9, 0.28], repeat: [2, 0.15, 0, 0], color: 4 }
      - { box: [0.5, 0.2, 0.24], at: [-0.5, 0.9, -0.15], color: m }
      - { rod: [0.2, 0.92, 0.05], at: [-0.1, 0.92, 0.2], color: b }
      - { box: [0.07, 0.06, 0.18], at: [0.2, 0.9, 0.05], turn: [0, 25, 0], color: 5 }
  cables:
    loose: true
    solids:
      - { rod: [-0.2, 0.03, 0.2, 0.1, 0.03, -0.2, 0.48, 0.03, 0.1], at: [-0.48, 0.03, -0.1], radius: 0.03, color: l }
      - { ring: [0.2, 0.05], at: [0.05, 0.03, 0.2], color: q }
  tank:
    solids:
      - { lathe: [0, 0.15, 0.3, 0.15, 0.42, 0.32, 0.42, 1.65, 0.28, 1.88, 0.08, 1.93, 0.08, 2.05, 0, 2.05], sides: 10, color: m }
      - { post: [0.43, 0.08], at: [0, 0.5, 0], repeat: [2, 0, 0.95, 0], sides: 10, color: 6 }
      - { box: [0.08, 0.3, 0.08], at: [0.24, 0, 0.24], around: 4, color: 2 }
      - { use: dial, at: [0, 1.15, 0.4] }
  pump:
    size: [2, 1]
    solids:
      - { box: [1.8, 0.14, 0.75], color: 2 }
      - { post: [0.46, 0.42], at: [-0.42, 0.6, -0.2], turn: [90, 0, 0], sides: 10, color: C }
      - { post: [0.2, 0.12], at: [-0.42, 0.6, 0.22], turn: [90, 0, 0], color: 6 }
      - { rod: [0.82, 0.45, 0], at: [0.05, 0.45, 0], radius: 0.3, color: G }
      - { post: [0.33, 0.04], at: [0.25, 0.45, 0], turn: [0, 0, -90], repeat: [4, 0.14, 0, 0], color: F }
      - { rod: [-0.42, 3.1, 0], at: [-0.42, 1, 0], radius: 0.13, color: 5 }
      - { use: handwheel, at: [-0.42, 1.35, 0.2], turn: [90, 0, 0] }
  basin:
    size: [2, 2]
    solids:
      - { box: [1.8, 0.04, 1.8], color: "#2a6f8e" }
      - { box: [1.8, 0.1, 0.14], at: [0.07, 0, 0.9], around: 4, color: 1 }
      - { use: kerb_marks, around: 4 }
      - { ring: [0.22, 0.025], at: [0.25, 0.04, 0.2], scale: [1, 0.3, 1], color: D, glow: true }
      - { ring: [0.45, 0.02], at: [0.25, 0.04, 0.2], scale: [1, 0.3, 1], color: C, glow: true }
      - { post: [0.14, 0.046], rough: 0.5, scatter: [3, 1.5, 1.5], color: u }
  grate:
    solids:
      - { box: [0.8, 0.012, 0.8], color: 4 }
      - { box: [0.07, 0.018, 0.66], at: [-0.28, 0, 0], repeat: [5, 0.14, 0, 0], color: 0 }
  outfall:
    solids:
      - { lathe: [0.3, 0, 0.3, 0.28, 0.36, 0.28, 0.36, 0.38, 0.25, 0.38, 0.25, 0.3], at: [0, 1.25, -0.55], turn: [90, 0, 0], sides: 10, color: 4 }
      - { post: [0.26, 0.3], at: [0, 1.25, -0.55], turn: [90, 0, 0], sides: 10, color: 0 }
      - { rod: [0, 1, -0.08, 0, 0.6, 0.04, 0, 0, 0.1], at: [0, 1.08, -0.3], radius: 0.08, scale: [2, 1, 1], color: "#4c9cb8", glow: true }
      - { post: [0.42, 0.015], rough: 0.3, at: [0, 0, 0.05], color: C }
      - { ball: [0.16, 0.1, 0.16], at: [0, 0, 0.1], scatter: [5, 0.5, 0.3], color: E }
  pipe:
    joins: pipe
    solids:
      - { ball: [0.4, 0.4, 0.4], at: [0, 0.42, 0], color: 5 }
      - { box: [0.14, 0.48, 0.14], color: 2 }
      - { box: [0.36, 0.05, 0.36], color: 2 }
    arm: &grey_arm
      - { rod: [0, 0.62, 0.5], at: [0, 0.62, 0], radius: 0.18, color: 5 }
      - { post: [0.24, 0.045], at: [0, 0.62, 0.45], turn: [90, 0, 0], color: 6 }
  valve:
    joins: pipe
    solids:
      - { use: pipe }
      - { post: [0.12, 0.3], taper: 0.3, at: [0, 0.78, 0], color: 4 }
      - { use: handwheel, scale: 1.4, at: [0, 1.08, 0] }
    arm: *grey_arm
  steam_pipe:
    joins: steam
    solids: [{ use: pipe, recolor: { 5: o } }]
    arm: &copper_arm
      - { rod: [0, 0.62, 0.5], at: [0, 0.62, 0], radius: 0.18, color: o }
      - { post: [0.24, 0.045], at: [0, 0.62, 0.45], turn: [90, 0, 0], color: p }
  steam_valve: { joins: steam, solids: [{ use: valve, recolor: { 5: o, m: v } }], arm: *copper_arm }

  anvil:
    solids:
      - { post: [0.32, 0.4], color: b }
      - { box: [0.45, 0.22, 0.32], taper: 0.45, at: [0, 0.4, 0], color: 3 }
      - { box: [0.55, 0.18, 0.24], at: [-0.08, 0.62, 0], color: 4 }
      - { post: [0.09, 0.3], taper: 0, at: [0.19, 0.71, 0], turn: [0, 0, -90], sides: 6, color: 5 }
  sawhorse:
    solids:
      - { box: [0.92, 0.1, 0.12], at: [0, 0.66, 0], color: e }
      - { rod: [0.33, 0.68, 0.03], at: [0.38, 0, 0.3], radius: 0.045, sides: 4, mirror: xz, color: c }
      - { box: [0.2, 0.04, 0.9], at: [0.1, 0.76, 0], turn: [0, 20, 0], color: d }
  tool_board:
    solids:
      - { box: [0.9, 0.85, 0.04], at: [0, 1.15, -0.48], color: d }
      - { box: [0.04, 0.45, 0.03], at: [-0.3, 1.35, -0.44], repeat: [4, 0.2, 0, 0], color: [b, m, 4, b] }
      - { box: [0.15, 0.14, 0.05], at: [-0.3, 1.76, -0.44], repeat: [4, 0.2, 0, 0], vary: 0.6, color: [3, 6] }
  weapon_rack:
    solids:
      - { box: [0.07, 1.3, 0.3], at: [0.43, 0, -0.15], mirror: x, color: c }
      - { box: [0.86, 0.08, 0.08], at: [0, 0.25, -0.2], repeat: [2, 0, 0.85, 0], color: d }
      - { use: sword, at: [-0.24, 0.33, -0.1], repeat: [2, 0.24, 0, 0] }
      - { rod: [0.25, 1.5, -0.14], at: [0.25, 0, -0.05], color: c }
      - { lathe: [0, 0, 0.06, 0.08, 0, 0.3], sides: 4, at: [0.25, 1.45, -0.14], color: 6 }
  armour_stand:
    solids:
      - { box: [0.6, 0.08, 0.5], color: b }
      - { post: [0.07, 0.8], taper: 1.4, at: [0.11, 0.08, 0], mirror: x, sides: 6, color: 5 }
      - { lathe: [0, 0.8, 0.25, 0.8, 0.17, 1, 0.26, 1.3, 0.1, 1.48, 0, 1.48], scale: [1, 1, 0.7], color: 6 }
      - { ball: [0.22, 0.18, 0.22], at: [0.27, 1.27, 0], mirror: x, color: 6 }
      - { rod: [0.33, 0.82, 0.08], at: [0.29, 1.3, 0], radius: 0.055, mirror: x, color: 5 }
      - { ball: [0.25, 0.3, 0.26], at: [0, 1.46, 0], color: 6 }
      - { box: [0.17, 0.03, 0.04], at: [0, 1.6, 0.11], color: 0 }
      - { box: [0.04, 0.14, 0.2], at: [0, 1.73, -0.03], color: m }
  shield:
    solids:
      - { post: [0.38, 0.04], at: [0, 1.7, -0.5], turn: [90, 0, 0], sides: 10, color: 6 }
      - { post: [0.32, 0.06], at: [0, 1.7, -0.5], turn: [90, 0, 0], sides: 10, color: B }
      - { box: [0.1, 0.6, 0.02], at: [0, 1.4, -0.435], color: q }
      - { box: [0.6, 0.1, 0.025], at: [0, 1.65, -0.435], color: q }

parts:
  handwheel:
    solids:
      - { ring: [0.17, 0.055], sides: 8, color: m }
      - { box: [0.34, 0.025, 0.03], around: 3, color: m }
  dial:
    solids:
      - { post: [0.1, 0.04], turn: [90, 0, 0], color: 1 }
      - { post: [0.08, 0.05], turn: [90, 0, 0], color: 7 }
      - { box: [0.016, 0.07, 0.01], at: [0, 0, 0.055], turn: [0, 0, -40], color: m }
  gear:
    solids:
      - { post: [0.22, 0.06], color: 6 }
      - { box: [0.09, 0.06, 0.1], at: [0, 0, 0.24], around: 8, color: 6 }
      - { post: [0.07, 0.09], sides: 6, color: 1 }
  kerb_marks: { solids: [{ box: [0.18, 0.105, 0.15], at: [-0.72, 0, 0.9], repeat: [5, 0.38, 0, 0], color: q }] }
  sword:
    solids:
      - { box: [0.08, 0.95, 0.02], taper: 0.4, at: [0, 0.25, 0], color: 7 }
      - { box: [0.2, 0.04, 0.04], at: [0, 0.22, 0], color: q }
      - { box: [0.04, 0.22, 0.04], color: a }
