# Gates, and what opens them. Whatever is of the colour m takes that of its lock.
models:
  small_key: { key: [0, 0.95, 0], holds: loose_small_key, solids: [{ use: item_stand }] }
  bomb: { key: [0, 0.8, 0], holds: loose_bomb, solids: [{ use: item_stand }] }
  boss_key: { key: [0, 1.05, 0], holds: loose_boss_key, solids: [{ use: item_stand }] }
  gem: { key: [0, 0.85, 0], holds: loose_gem, solids: [{ use: item_stand }] }
  sigil: { key: [0, 1, 0], holds: loose_sigil, solids: [{ use: item_stand }] }
  lever:
    used: lever_pulled
    solids:
      - { box: [0.5, 0.4, 0.6], taper: 0.7, color: 4 }
      - { box: [0.08, 0.02, 0.36], at: [0, 0.4, 0], color: 0 }
      - { rod: [0, 1.05, -0.28], at: [0, 0.35, 0], radius: 0.03, color: 6 }
      - { ball: [0.17, 0.17, 0.17], at: [0, 1, -0.29], color: m, glow: true }
  switch:
    used: switch_on
    solids:
      - { use: item_stand }
      - { lathe: [0.01, 0, 0.17, 0.22, 0.01, 0.55], sides: 6, at: [0, 0.82, 0], color: m, glow: true }
  pit:
    shaft: -2.4
    solids:
      - { box: [0.98, 2.1, 0.98], at: [0, -2.4, 0], color: "#000000" }
      - { box: [0.22, 0.07, 0.1], at: [-0.36, 0, 0.52], repeat: [4, 0.24, 0, 0], mirror: z, color: [h, g] }
      - { box: [0.1, 0.07, 0.22], at: [0.52, 0, -0.36], repeat: [4, 0, 0, 0.24], mirror: x, color: [g, h] }

parts:
  lever_pulled: { solids: [{ use: lever, turn: [0, 180, 0] }] }
  switch_on:
    solids:
      - { use: switch }
      - { ring: [0.3, 0.03], sides: 10, at: [0, 1.02, 0], color: 7, glow: true }
  item_stand:
    solids:
      - { lathe: [0.28, 0, 0.28, 0.1, 0.16, 0.18, 0.14, 0.66, 0.25, 0.74, 0.25, 0.8], sides: 8, color: i }
  loose_small_key: { solids: [{ use: key_1, recolor: { m: 7 } }] }
  loose_boss_key: { solids: [{ use: key_1, scale: 1.8 }] }
  loose_gem: { solids: [{ lathe: [0.01, 0, 0.14, 0.16, 0.08, 0.24], sides: 6, color: m, glow: true }] }
  loose_sigil:
    solids:
      - { ring: [0.15, 0.05], sides: 8, turn: [90, 0, 0], color: q }
      - { ball: [0.2, 0.2, 0.07], at: [0, -0.1, 0], color: m, glow: true }
  loose_bomb:
    solids:
      - { ball: [0.34, 0.34, 0.34], color: 2 }
      - { post: [0.05, 0.06], at: [0, 0.32, 0], color: 5 }
      - { rod: [0.07, 0.48, 0], at: [0, 0.37, 0], radius: 0.012, color: e }
      - { ball: [0.06, 0.06, 0.06], at: [0.08, 0.46, 0], color: q, glow: true }
  door_small_key:
    solids:
      - { use: door, recolor: { c: b, 2: 6, q: 6 } }
      - { box: [0.2, 0.18, 0.16], at: [0.5, 1.05, 0], color: 7, glow: true }
      - { box: [0.03, 0.08, 0.17], at: [0.5, 1.1, 0], color: 0 }
  door_boss_key:
    solids:
      - { use: door_locked_1, recolor: { 3: o, 4: l, 7: q } }
      - { box: [0.07, 2.13, 0.11], at: [0.04, 0, 0], repeat: [2, 0.92, 0, 0], color: q }
  door_sealed:
    solids:
      - { box: [1, 2.13, 0.14], at: [0.5, 0, 0], color: h }
      - { box: [0.7, 1.8, 0.16], at: [0.5, 0.16, 0], color: g }
      - { box: [0.04, 1.8, 0.18], at: [0.13, 0.16, 0], repeat: [2, 0.74, 0, 0], color: m, glow: true }
  door_socket:
    solids:
      - { ring: [0.07, 0.035], sides: 8, at: [0.5, 0, 0.09], turn: [90, 0, 0], mirror: z, color: m, glow: true }
  portcullis:
    solids:
      - { box: [0.04, 2.13, 0.04], at: [0.1, 0, 0], repeat: [5, 0.2, 0, 0], color: 4 }
      - { box: [1, 0.05, 0.06], at: [0.5, 0.3, 0], repeat: [4, 0, 0.5, 0], color: 3 }
      - { box: [0.22, 0.22, 0.1], at: [0.5, 1.22, 0], color: m, glow: true }
  door_switch:
    solids:
      - { box: [0.26, 1.3, 0.26], at: [0.17, 0, 0], repeat: [3, 0.33, 0, 0], color: 4 }
      - { box: [0.28, 0.14, 0.28], at: [0.17, 1.3, 0], repeat: [3, 0.33, 0, 0], color: m, glow: true }
  door_bar:
    solids:
      - { box: [1, 0.16, 0.09], at: [0.5, 1.2, 0.09], color: p }
      - { box: [0.07, 0.28, 0.13], at: [0.15, 1.12, 0.09], repeat: [2, 0.7, 0, 0], color: 2 }
  door_bar_behind: { solids: [{ use: door_bar, at: [0, 0, -0.18] }] }
  # On the floor, pointing to the front.
  one_way:
    solids:
      - { box: [0.08, 0.02, 0.36], at: [0.11, 0, -0.65], turn: [0, -45, 0], repeat: [4, 0, 0, 0.43], mirror: x, color: q, glow: true }
  # These fill their doorway, from its middle, and m is the colour of the wall.
  door_bomb:
    solids:
      - { box: [0.96, 2.2, 0.94], color: 0 }
      - { box: [0.3, 0.41, 0.99], at: [-0.33, 0, 0], turn: [0, 0, 3], repeat: [3, 0.33, 0, 0], rows: [5, 0, 0.44, 0], vary: 0.22, color: m }
      - { box: [0.14, 0.1, 0.12], at: [0, 0, 0.6], scatter: [5, 0.8, 0.2], mirror: z, color: m }
