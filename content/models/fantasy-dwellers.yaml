# The monsters, bodies, finds, traps and lights of the fantasy content.
models:
  bat:
    solids:
      - { ball: [0.16, 0.24, 0.16], at: [0, 1.4, 0], color: J }
      - { post: [0.035, 0.1], taper: 0, sides: 3, at: [0.05, 1.61, 0], mirror: x, color: J }
      - { rod: [0.24, 1.68, 0, 0.46, 1.5, 0], at: [0.05, 1.52, 0], radius: 0.11, taper: 0.1, sides: 3, scale: [1, 1, 0.2], mirror: x, color: Q }
      - { use: eyes, scale: 0.7, at: [0, 1.56, 0.08] }
  goblin:
    solids:
      - { use: warrior, scale: [0.75, 0.58, 0.75], recolor: { U: v, 4: c } }
      - { ball: [0.3, 0.27, 0.28], at: [0, 0.8, 0.03], color: v }
      - { rod: [0.34, 1.04, -0.02], at: [0.11, 0.94, 0.02], radius: 0.06, taper: 0, sides: 4, mirror: x, color: v }
      - { use: eyes, at: [0, 0.94, 0.16], recolor: { m: q } }
      - { use: sword, scale: 0.5, at: [0.25, 0.45, 0.2] }
  skeleton:
    solids:
      - { rod: [0.12, 0.42, 0.05, 0.09, 0.82, 0], at: [0.12, 0, 0], radius: 0.03, sides: 5, mirror: x, color: j }
      - { box: [0.26, 0.1, 0.12], at: [0, 0.8, 0], color: i }
      - { post: [0.025, 0.6], at: [0, 0.85, -0.05], sides: 5, color: i }
      - { post: [0.16, 0.035], at: [0, 1.05, 0], scale: [1, 1, 0.7], repeat: [4, 0, 0.085, 0], color: j }
      - { rod: [0.27, 1.05, 0, 0.28, 0.95, 0.25], at: [0.16, 1.34, 0], radius: 0.025, sides: 5, mirror: x, color: j }
      - { use: bare_skull, at: [0, 1.43, 0] }
      - { use: sword, at: [0.28, 0.9, 0.26] }
      - { post: [0.22, 0.04], at: [-0.26, 1, 0.27], turn: [90, 0, 0], color: c }
  orc:
    solids:
      - { use: warrior, scale: [1.2, 1, 1.2] }
      - { ball: [0.27, 0.28, 0.27], at: [0, 1.4, 0.04], color: U }
      - { lathe: [0, 0, 0.15, 0, 0.11, 0.1, 0, 0.2], at: [0, 1.58, 0.03], color: 5 }
      - { post: [0.018, 0.08], taper: 0, sides: 4, at: [0.06, 1.45, 0.17], mirror: x, color: 7 }
      - { use: eyes, at: [0, 1.54, 0.17] }
      - { use: axe, at: [0.37, 0.55, 0.26] }
  myconid:
    solids:
      - { post: [0.09, 0.3], at: [0.11, 0, 0], sides: 6, mirror: x, color: i }
      - { lathe: [0, 0.25, 0.24, 0.3, 0.2, 0.7, 0.16, 1.05, 0, 1.05], color: j }
      - { rod: [0.33, 0.6, 0.06, 0.3, 0.45, 0.2], at: [0.16, 0.75, 0], radius: 0.05, mirror: x, color: j }
      - { use: toadstool_cap, at: [0, 1, 0], recolor: { G: Q } }
      - { use: eyes, at: [0, 0.86, 0.18], recolor: { m: E } }
  cultist: { solids: [{ use: robed }, { use: staff, at: [0.3, 0, 0.22] }] }
  troll:
    solids:
      - { use: warrior, scale: [1.45, 1.2, 1.5], recolor: { U: K, 4: K } }
      - { ball: [0.6, 0.5, 0.5], at: [0, 1.35, -0.06], rough: 0.15, color: K }
      - { ball: [0.3, 0.32, 0.32], at: [0, 1.55, 0.22], color: K }
      - { rod: [0, 1.62, 0.48], at: [0, 1.7, 0.34], radius: 0.05, taper: 0.5, color: G }
      - { use: eyes, at: [0, 1.76, 0.36], recolor: { m: q } }
      - { rod: [0.4, 0.1, 0.45], at: [0.44, 1.05, 0.28], radius: 0.04, taper: 2.8, sides: 6, color: c }
  wraith:
    solids:
      - { use: robed, at: [0, 0.4, 0], scale: 0.9, recolor: { l: L, q: E } }
      - { rod: [0, 0.08, 0.24], at: [0, 0.48, 0.18], radius: 0.08, taper: 0, sides: 3, around: 6, color: L }
  minotaur:
    solids:
      - { use: warrior, scale: [1.4, 1.22, 1.35], recolor: { U: c, 4: c, b: 3 } }
      - { ball: [0.32, 0.34, 0.34], at: [0, 1.7, 0.06], color: b }
      - { box: [0.19, 0.15, 0.2], at: [0, 1.72, 0.24], color: d }
      - { rod: [0.32, 1.98, 0.06, 0.3, 2.2, 0.16], at: [0.12, 1.94, 0.06], radius: 0.05, taper: 0, sides: 5, mirror: x, color: j }
      - { use: eyes, scale: 1.3, at: [0, 1.9, 0.21] }
      - { use: axe, scale: 1.3, at: [0.42, 0.55, 0.3] }
  basilisk:
    solids:
      - { ball: [0.4, 0.32, 0.66], at: [0, 0.14, -0.05], color: u }
      - { rod: [0.3, 0.26, 0.14, 0.32, 0, 0.18], at: [0.14, 0.26, 0.12], radius: 0.045, repeat: [3, 0, 0, -0.18], mirror: x, color: u }
      - { rod: [0.15, 0.3, -0.48, 0.3, 0.62, -0.42], at: [0, 0.3, -0.3], radius: 0.09, taper: 0, sides: 5, color: u }
      - { rod: [0, 0.62, 0.28, 0, 0.62, 0.52], at: [0, 0.32, 0.15], radius: 0.13, taper: 0.4, sides: 6, color: v }
      - { post: [0.045, 0.16], taper: 0, sides: 3, at: [0, 0.68, 0.26], repeat: [4, 0, -0.09, -0.15], color: m }
      - { use: eyes, scale: 1.3, at: [0, 0.67, 0.38], recolor: { m: q } }
  golem:
    solids:
      - { box: [0.26, 0.72, 0.3], taper: 0.8, at: [0.19, 0, 0], mirror: x, color: g }
      - { box: [0.5, 0.85, 0.36], taper: 1.4, at: [0, 0.7, 0], color: h }
      - { ball: [0.3, 0.3, 0.34], rough: 0.25, at: [0.4, 1.3, 0], repeat: [3, 0.01, -0.28, 0.07], mirror: x, color: [h, g, h] }
      - { box: [0.26, 0.26, 0.26], at: [0, 1.55, 0.05], color: i }
      - { ball: [0.16, 0.2, 0.08], at: [0, 1.12, 0.22], color: D, glow: true }
      - { use: eyes, at: [0, 1.68, 0.18], recolor: { m: D } }
  flame_spirit:
    solids:
      - { use: flame, scale: [1.1, 1.2, 0.9], at: [0, 0.55, 0] }
      - { lathe: [0, 0.1, 0.24, 0.8, 0, 0.85], sides: 5, color: o, glow: true }
      - { use: flame, scale: 0.35, at: [0.38, 0.95, 0.12], mirror: x }
      - { box: [0.07, 0.09, 0.04], at: [0.08, 1.05, 0.26], mirror: x, color: 0 }
  watcher:
    solids:
      - { ball: [0.74, 0.74, 0.72], at: [0, 0.8, 0], color: m }
      - { ball: [0.42, 0.36, 0.22], at: [0, 1.05, 0.27], color: 7 }
      - { ball: [0.2, 0.2, 0.08], at: [0, 1.13, 0.36], color: H, glow: true }
      - { box: [0.04, 0.14, 0.02], at: [0, 1.16, 0.4], color: 0 }
      - { rod: [0, 1.68, 0.34, 0, 1.84, 0.3], at: [0, 1.42, 0.16], radius: 0.03, around: 5, color: n }
      - { ball: [0.12, 0.12, 0.12], at: [0, 1.8, 0.3], around: 5, color: 7, glow: true }
  hungry_mouth:
    solids:
      - { ball: [0.92, 1.05, 0.8], rough: 0.1, color: l }
      - { ball: [0.6, 0.55, 0.24], at: [0, 0.22, 0.3], color: 0 }
      - { post: [0.04, 0.16], taper: 0, sides: 4, at: [-0.18, 0.28, 0.41], repeat: [5, 0.09, 0, 0], color: 7 }
      - { rod: [-0.18, 0.54, 0.43], at: [-0.18, 0.72, 0.38], radius: 0.04, taper: 0, sides: 4, repeat: [5, 0.09, 0, 0], color: 7 }
      - { use: eyes, scale: 1.6, at: [0, 0.88, 0.28], recolor: { m: q } }
  void_walker:
    solids:
      - { rod: [0.16, 0.6, 0.12, 0.07, 1.15, 0], at: [0.14, 0, 0], radius: 0.015, taper: 4, sides: 5, mirror: x, color: P }
      - { post: [0.1, 0.7], taper: 2.2, sides: 5, at: [0, 1.1, 0], color: 1 }
      - { rod: [0.42, 1.4, 0.02, 0.38, 0.55, 0.25], at: [0.18, 1.76, 0], radius: 0.05, taper: 0.1, mirror: x, color: P }
      - { ball: [0.2, 0.32, 0.2], at: [0, 1.82, 0.03], color: 1 }
      - { rod: [0.24, 2.14, 0, 0.2, 2.38, 0], at: [0.06, 2.05, 0], radius: 0.025, taper: 0, mirror: x, color: R, glow: true }
      - { box: [0.025, 0.025, 0.025], at: [-0.06, 1.35, 0.13], repeat: [4, 0.04, 0.11, 0.02], color: E, glow: true }
      - { use: eyes, at: [0, 1.98, 0.12], recolor: { m: E } }
  lich:
    solids:
      - { use: robed, scale: 1.15, recolor: { l: Q, q: H } }
      - { use: bare_skull, scale: 1.1, at: [0, 1.66, 0.1] }
      - { post: [0.03, 0.18], taper: 0, sides: 4, at: [0, 1.93, 0.11], around: 7, color: q, glow: true }
      - { use: staff, scale: 1.2, at: [0.36, 0, 0.25], recolor: { R: H, b: i } }
  dragon:
    solids:
      - { ball: [0.8, 0.95, 1.1], at: [0, 0.25, -0.15], color: l }
      - { ball: [0.5, 0.75, 0.4], at: [0, 0.35, 0.24], color: d }
      - { rod: [0.42, 0.35, 0.3, 0.38, 0, 0.36], at: [0.28, 0.6, 0.2], radius: 0.13, taper: 0.6, sides: 5, repeat: [2, 0, 0, -0.65], mirror: x, color: l }
      - { rod: [0, 1.5, 0.2, 0, 1.8, 0.36], at: [0, 0.9, 0.1], radius: 0.24, taper: 0.55, sides: 6, color: l }
      - { rod: [0, 1.72, 0.85], at: [0, 1.85, 0.25], radius: 0.2, taper: 0.45, sides: 5, color: m }
      - { rod: [0.2, 2.25, 0.02], at: [0.1, 1.95, 0.3], radius: 0.05, taper: 0, sides: 4, mirror: x, color: j }
      - { rod: [0.7, 1.7, -0.8, 1.05, 0.95, -1], at: [0.25, 1.05, -0.5], radius: 0.42, taper: 0.1, sides: 3, scale: [1, 1, 0.3], mirror: x, color: o }
      - { rod: [0.3, 0.15, -0.85, 0.7, 0.1, -0.6], at: [0, 0.5, -0.55], radius: 0.18, taper: 0, sides: 5, color: l }
      - { use: eyes, scale: 2, at: [0, 1.9, 0.52], recolor: { m: q } }

  fallen_knight:
    key: [0, 0.38, -0.1]
    solids:
      - { use: body_1, recolor: { C: 5, b: 4, a: 3 } }
      - { box: [0.24, 0.02, 0.5], at: [0, 0.16, -0.06], color: B }
      - { use: sword, at: [-0.36, 0.03, 0.15], turn: [90, 0, 0], scale: 0.6 }
  fallen_mage:
    key: [0, 0.36, 0.18]
    solids:
      - { use: body_2, recolor: { 6: Q, 3: P } }
      - { lathe: [0, 0, 0.2, 0, 0.1, 0.04, 0, 0.34], at: [-0.07, 0.6, -0.04], turn: [35, 0, 15], color: Q }
  fallen_rogue:
    key: [0, 0.38, 0]
    solids:
      - { use: body_3, recolor: { v: M, c: b } }
      - { box: [0.4, 0.19, 0.06], at: [0, 0, -0.18], color: a }
  satchel:
    solids:
      - { box: [0.42, 0.28, 0.2], taper: 0.85, color: c }
      - { box: [0.4, 0.14, 0.21], at: [0, 0.16, 0.01], color: d }
      - { box: [0.05, 0.07, 0.02], at: [0, 0.12, 0.115], color: 6 }
      - { rod: [0.12, 0.44, -0.04, 0, 0.46, -0.05], at: [0.18, 0.26, 0], radius: 0.015, mirror: x, color: b }
  coin_purse:
    solids:
      - { lathe: [0, 0, 0.14, 0.02, 0.16, 0.12, 0.04, 0.24, 0.09, 0.32, 0, 0.28], color: l }
      - { post: [0.04, 0.015], sides: 6, scatter: [6, 0.55, 0.55], color: q }
  remains: { solids: [{ use: bones }, { use: bare_skull, at: [-0.2, 0, -0.15] }, { use: satchel, scale: 0.7, at: [0.22, 0, -0.18] }] }

  dart_trap: { solids: [{ box: [0.75, 0.03, 0.75], color: 4 }, { post: [0.05, 0.035], sides: 6, at: [0.22, 0, 0.22], mirror: xz, color: 0 }] }
  flame_trap: { solids: [{ post: [0.36, 0.03], color: f }, { post: [0.2, 0.035], color: o, glow: true }, { use: flame, scale: 0.18 }] }
  rune_trap: { solids: [{ use: sigil, scale: [0.42, 1, 0.42] }] }
  lantern:
    light: { at: [0, 1.9, -0.05], color: "#ffc880" }
    solids:
      - { rod: [0, 2.15, -0.3, 0, 2.02, -0.3], at: [0, 2.1, -0.6], radius: 0.015, color: 2 }
      - { post: [0.085, 0.2], sides: 6, at: [0, 1.75, -0.3], color: q, glow: true }
      - { post: [0.12, 0.09], taper: 0.2, sides: 6, at: [0, 1.95, -0.3], color: 2 }
      - { post: [0.1, 0.03], sides: 6, at: [0, 1.72, -0.3], color: 2 }
  chandelier:
    light: { at: [0, -0.75, 0], color: "#ffc070" }
    solids:
      - { rod: [0, -0.2, 0], at: [0, 0.7, 0], radius: 0.012, color: 1 }
      - { rod: [0, -0.2, 0], at: [0, -0.66, 0.38], radius: 0.01, around: 3, color: 2 }
      - { ring: [0.38, 0.05], at: [0, -0.7, 0], color: 2 }
      - { use: candle, at: [0, -0.66, 0.38], around: 6 }

parts:
  eyes: { solids: [{ box: [0.04, 0.03, 0.03], at: [0.05, 0, 0], mirror: x, color: m, glow: true }] }
  bare_skull:
    solids:
      - { ball: [0.21, 0.2, 0.22], at: [0, 0.05, 0], color: j }
      - { box: [0.12, 0.08, 0.1], at: [0, 0, 0.05], color: i }
      - { box: [0.05, 0.05, 0.03], at: [0.045, 0.11, 0.095], mirror: x, color: 0 }
  # Without its head
  warrior:
    solids:
      - { post: [0.075, 0.75], taper: 1.3, at: [0.11, 0, 0], sides: 6, mirror: x, color: U }
      - { box: [0.14, 0.14, 0.24], at: [0.11, 0, 0.03], mirror: x, color: a }
      - { post: [0.24, 0.3], taper: 0.78, at: [0, 0.58, 0], scale: [1, 1, 0.75], color: b }
      - { lathe: [0, 0.85, 0.18, 0.85, 0.26, 1.3, 0.1, 1.44, 0, 1.44], scale: [1, 1, 0.72], color: 4 }
      - { rod: [0.32, 1, 0, 0.31, 0.85, 0.22], at: [0.22, 1.32, 0], radius: 0.075, taper: 0.7, sides: 6, mirror: x, color: U }
  robed:
    solids:
      - { lathe: [0, 0, 0.32, 0, 0.18, 0.95, 0.24, 1.35, 0.08, 1.46, 0, 1.46], scale: [1, 1, 0.8], color: l }
      - { lathe: [0, 1.38, 0.16, 1.42, 0.15, 1.62, 0, 1.86], color: l }
      - { ball: [0.19, 0.22, 0.12], at: [0, 1.43, 0.11], color: 0 }
      - { rod: [0.3, 1.05, 0.02, 0.28, 1, 0.22], at: [0.2, 1.33, 0], radius: 0.06, taper: 1.4, mirror: x, color: l }
      - { post: [0.195, 0.05], at: [0, 0.92, 0], scale: [1, 1, 0.8], color: q }
      - { use: eyes, scale: 0.8, at: [0, 1.55, 0.17], recolor: { m: q } }
  sword:
    solids:
      - { box: [0.035, 0.16, 0.035], color: b }
      - { box: [0.2, 0.03, 0.04], at: [0, 0.15, 0], color: q }
      - { box: [0.07, 0.7, 0.015], taper: 0.3, at: [0, 0.18, 0], color: 6 }
  axe: { solids: [{ post: [0.022, 1.05], sides: 5, color: b }, { box: [0.025, 0.26, 0.3], taper: 1.2, at: [0, 0.75, 0.08], color: 6 }] }
  staff: { solids: [{ post: [0.02, 1.6], sides: 5, color: b }, { ball: [0.12, 0.16, 0.12], at: [0, 1.58, 0], color: R, glow: true }] }
