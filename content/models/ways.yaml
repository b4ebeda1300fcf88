# Doors, keys, lifts, stairs and columns. A leaf is hinged at its origin and reaches to x = 1.
models:
  lift:
    solids:
      - { box: [0.98, 0.03, 0.98], color: q }
      - { box: [0.82, 0.04, 0.82], color: 3 }
      - { box: [0.07, 2.3, 0.07], at: [0.46, 0, 0.46], around: 4, color: q }
      - { box: [1, 0.25, 1], at: [0, 2.25, 0], color: 3 }
      - { box: [0.9, 2.25, 0.03], at: [0, 0, -0.47], color: 5 }
      - { rod: [0.46, 0.55, 0.44], at: [0.46, 0.05, -0.44], radius: 0.015, repeat: [4, 0, 0.55, 0], mirror: xz, color: 6 }
      - { box: [0.5, 0.02, 0.5], at: [0, 2.23, 0], color: r, glow: true }
      - { box: [0.18, 0.15, 0.02], taper: 0, at: [0, 2.3, 0.51], color: w, glow: true }
      - { rod: [0.1, 4, 0], at: [0.1, 2.5, 0], mirror: x, color: 1 }
  stairs: { shaft: 1.2, solids: [{ use: stairs_up }] }
  stairs_up:
    shaft: 1.2
    solids:
      - { rod: [0.42, 4.2, -0.46], at: [0.42, 0, 0.42], radius: 0.06, sides: 4, mirror: x, color: b }
      - { box: [0.84, 0.05, 0.2], at: [0, 0.2, 0.38], repeat: [16, 0, 0.25, -0.0524], color: d }
  stairs_down:
    shaft: -1.2
    solids:
      - { box: [0.98, 1, 0.24], at: [0, -1.15, 0.38], repeat: [4, 0, -0.25, -0.24], color: [5, 4, 3, 2] }
      - { rod: [0.47, 0.9, 0.45, 0.47, 0.9, -0.47, 0.47, -0.1, -0.47], at: [0.47, -0.1, 0.45], radius: 0.025, mirror: x, color: q }

parts:
  door_frame:
    solids:
      - { box: [0.06, 2.2, 0.22], at: [0.478, 0, 0], mirror: x, color: 3 }
      - { box: [0.9, 0.08, 0.2], at: [0, 2.13, 0], color: 3 }
  door:
    solids:
      - { box: [0.245, 2.13, 0.06], at: [0.125, 0, 0], repeat: [4, 0.25, 0, 0], color: [c, "#94623c"] }
      - { box: [0.99, 2.12, 0.03], at: [0.5, 0, 0], color: a }
      - { box: [0.96, 0.1, 0.085], at: [0.49, 0.35, 0], repeat: [2, 0, 1.3, 0], color: 2 }
      - { box: [0.07, 0.07, 0.18], at: [0.86, 1, 0], color: q }
  door_locked_1:
    solids:
      - { box: [1, 2.13, 0.07], at: [0.5, 0, 0], color: 3 }
      - { box: [0.8, 0.8, 0.09], at: [0.5, 0.12, 0], repeat: [2, 0, 1.1, 0], color: 4 }
      - { box: [1, 0.14, 0.11], at: [0.5, 1, 0], color: m }
      - { box: [0.3, 0.26, 0.18], at: [0.5, 1.12, 0], color: m, glow: true }
      - { ring: [0.09, 0.04], sides: 8, at: [0.5, 1.4, 0.07], turn: [90, 0, 0], mirror: z, color: 7 }
      - { box: [0.04, 0.11, 0.19], at: [0.5, 1.19, 0], color: 0 }
  key_1:
    solids:
      - { ring: [0.06, 0.04], sides: 8, at: [-0.12, 0, 0], turn: [55, 0, 0], color: m, glow: true }
      - { rod: [0.2, 0, 0], at: [-0.06, 0, 0], color: m, glow: true }
      - { box: [0.03, 0.08, 0.03], at: [0.11, -0.08, 0], repeat: [2, 0.065, 0, 0], color: m, glow: true }
  door_locked_2: { solids: [{ use: door_locked_1, recolor: { m: q } }] }
  key_2: { solids: [{ use: key_1, recolor: { m: q } }] }
  door_locked_3: { solids: [{ use: door_locked_1, recolor: { m: D } }] }
  key_3: { solids: [{ use: key_1, recolor: { m: D } }] }
  door_locked_4: { solids: [{ use: door_locked_1, recolor: { m: v } }] }
  key_4: { solids: [{ use: key_1, recolor: { m: v } }] }
  door_locked_5: { solids: [{ use: door_locked_1, recolor: { m: R } }] }
  key_5: { solids: [{ use: key_1, recolor: { m: R } }] }
  door_locked_6: { solids: [{ use: door_locked_1, recolor: { m: p } }] }
  key_6: { solids: [{ use: key_1, recolor: { m: p } }] }
  door_locked_7: { solids: [{ use: door_locked_1, recolor: { m: 6 } }] }
  key_7: { solids: [{ use: key_1, recolor: { m: 6 } }] }
  door_locked_8: { solids: [{ use: door_locked_1, recolor: { m: H } }] }
  key_8: { solids: [{ use: key_1, recolor: { m: H } }] }
  column:
    reaches: 3
    solids:
      - { box: [0.96, 0.25, 0.96], at: [0, -0.05, 0], color: 4 }
      - { lathe: [0.48, 0.2, 0.38, 0.32, 0.36, 2.68, 0.48, 2.82], color: 5 }
      - { box: [0.96, 0.9, 0.96], at: [0, 2.82, 0], color: 4 }
