# Terrain indoors. Its walls and ceiling are those of the ground beside it.
finishes:
  shallows: [{ pattern: stones, color: G, other: K, joint: H, size: [0.5, 0.5], vary: 0.08 }]
  lava: [{ pattern: stones, color: l, other: o, joint: q, size: [1, 1], vary: 0.1 }]
  abyss: [{ color: 0 }]

terrain:
  water: { floor: water, sunk: 0.25 }
  river: { floor: water, sunk: 0.25 }
  shallows: { floor: shallows, sunk: 0.1 }
  lava: { floor: lava, sunk: 0.4, surface: lava_flow }
  chasm: { floor: abyss, sunk: 6 }

parts:
  lava_flow:
    solids:
      # It is wider than its cell, so that it reaches a bank that is worn back.
      - { box: [1.8, 0.02, 1.8], color: p, glow: true }
      # Plates of crust, which the heat shows between.
      - { post: [0.34, 0.025], rough: 0.5, at: [-0.12, 0, 0.08], color: o, glow: true }
      - { post: [0.28, 0.05], rough: 0.5, at: [-0.12, 0, 0.08], color: 1 }
      - { post: [0.13, 0.04], rough: 0.5, at: [0.3, 0, -0.28], color: k }
      - { box: [0.4, 0.024, 0.05], at: [0.3, 0, 0.25], turn: [0, 55, 0], color: q, glow: true }
  # It runs from north to south.
  bridge_span:
    solids:
      - { box: [0.96, 0.06, 0.23], at: [0, -0.06, -0.375], repeat: [4, 0, 0, 0.25], color: [d, c] }
      - { box: [0.1, 0.14, 1.5], at: [0.36, -0.2, 0], mirror: x, color: b }
      - { box: [0.07, 0.9, 0.07], at: [0.46, -0.1, 0], mirror: x, color: b }
      - { box: [0.04, 0.04, 1], at: [0.46, 0.7, 0], mirror: x, color: e }
