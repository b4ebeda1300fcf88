# Textures, painted coat over coat. One is 4 metres square, so every size must go into 4.
finishes:
  block: [{ pattern: tiles, color: "#f0f0f0", joint: "#c4c4c4", vary: 0.05, grain: 0.14 }]
  step: [{ pattern: bricks, color: g, size: [1, 1], grain: 0.2 }]
  threshold: [{ pattern: tiles, color: i, size: [0.5, 0.5], grain: 0.2 }]
  jamb: [{ pattern: bricks, color: h, size: [1, 0.5], grain: 0.2 }]
  water: [{ pattern: stones, color: B, other: C, joint: D, size: [1, 0.5], vary: 0.05 }]

  # Floors
  flagstones: [{ pattern: bricks, color: 4, size: [1, 0.5], grain: 0.18 }, { pattern: stain, color: 3, cover: 0.25 }]
  setts: [{ pattern: bricks, color: "#5c5f74", size: [0.5, 0.25], grain: 0.15 }, { pattern: stain, color: 2, cover: 0.15 }]
  warm_flags: [{ pattern: bricks, color: h, size: [1, 0.5], grain: 0.2 }, { pattern: stain, color: g, cover: 0.3 }]
  mossy_flags: [{ pattern: bricks, color: M, size: [1, 0.5], grain: 0.25 }, { pattern: stain, color: t, cover: 0.3 }]
  broken_flags:
    - { pattern: stones, color: h, other: "#8c7f70", joint: f, size: [1, 1], grain: 0.25 }
    - { pattern: stain, color: i, cover: 0.35, size: [0.5, 0.5] }
  cave_floor:
    - { pattern: stones, color: "#6c676c", joint: "#57525a", size: [1, 1], grain: 0.3, vary: 0.08 }
    - { pattern: stain, color: M, cover: 0.2 }
  gravel: [{ pattern: stones, color: g, other: "#6a5e55", joint: "#4a4240", size: [0.25, 0.25], grain: 0.3 }]
  earth:
    - { color: "#75543c", grain: 0.4 }
    - { pattern: stain, color: a, cover: 0.3 }
    - { pattern: stain, color: y, cover: 0.12, size: [0.25, 0.125] }
  deck_plates:
    - { pattern: tiles, color: "#5c6076", rivets: true, vary: 0.1 }
    - { pattern: stain, color: 1, cover: 0.12 }
  grating: [{ pattern: tiles, color: h, joint: 0, size: [0.125, 0.125], vary: 0.1 }, { pattern: stain, color: b, cover: 0.25 }]
  wet_bricks:
    - { pattern: bricks, color: "#487070", size: [0.5, 0.25], grain: 0.2 }
    - { pattern: stain, color: "#2b6a86", cover: 0.55 }
    - { pattern: stain, color: H, cover: 0.05, size: [0.5, 0.125] }
  frosted_floor: [{ pattern: tiles, color: L, vary: 0.05 }, { pattern: stain, color: V, cover: 0.4 }]
  violet_chequer: [{ pattern: tiles, color: J, other: P, size: [0.5, 0.5], vary: 0.08 }]
  stone_chequer: [{ pattern: tiles, color: i, other: h, size: [0.5, 0.5], vary: 0.05 }]
  marble_chequer: [{ pattern: tiles, color: "#bfb39b", other: g, size: [0.5, 0.5], vary: 0.04 }]
  red_chequer: [{ pattern: tiles, color: W, other: I, size: [0.5, 0.5], vary: 0.06 }]
  blue_tiles: [{ pattern: tiles, color: L, size: [0.25, 0.25], vary: 0.07 }]
  green_tiles: [{ pattern: tiles, color: K, size: [0.5, 0.5], vary: 0.05 }]
  bloody_tiles: [{ pattern: tiles, color: 5, size: [0.5, 0.5], vary: 0.05 }, { pattern: stain, color: l, cover: 0.18, size: [0.5, 0.5] }]
  office_carpet: [{ pattern: tiles, color: G, joint: "#2c6562", size: [1, 1], vary: 0.04, grain: 0.16 }]
  boards: [{ pattern: bricks, color: I, size: [2, 0.25], grain: 0.15 }]
  parquet: [{ pattern: bricks, color: "#6e4630", size: [0.5, 0.125], vary: 0.18 }]
  concrete: [{ pattern: tiles, color: "#6e655f", size: [2, 2], vary: 0.05, grain: 0.22 }, { pattern: stain, color: f, cover: 0.12 }]

  # Walls
  masonry:
    - { pattern: bricks, color: "#767b92", size: [0.5, 0.25], grain: 0.18 }
    - { pattern: bricks, color: 3, size: [1, 0.5], upTo: 0.5 }
    - { pattern: stain, color: 3, cover: 0.15, size: [0.5, 2] }
  corridor_wall:
    - { pattern: bricks, color: "#8a8ea0", size: [0.5, 0.25], vary: 0.07 }
    - { pattern: bricks, color: "#4c5c70", size: [0.5, 0.25], vary: 0.08, upTo: 1 }
    - { color: "#c09a40", from: 1, upTo: 1.07 }
    - { pattern: stain, color: 3, cover: 0.12, size: [0.5, 2] }
  sandstone:
    - { pattern: bricks, color: i, size: [1, 0.5], vary: 0.09, grain: 0.15 }
    - { pattern: tiles, color: h, size: [0.5, 1], upTo: 1 }
    - { pattern: tiles, color: j, size: [0.25, 0.25], from: 1, upTo: 1.12 }
  chapel_wall:
    - { pattern: bricks, color: "#948aa0", size: [1, 0.5], vary: 0.09, grain: 0.15 }
    - { pattern: tiles, color: "#54406a", size: [0.5, 1], upTo: 1 }
    - { pattern: stripes, color: q, other: d, size: [0.125, 1], from: 1, upTo: 1.1 }
  crypt_wall:
    - { pattern: bricks, color: "#727c6e", size: [1, 0.5], grain: 0.3 }
    - { pattern: stain, color: t, cover: 0.3, size: [0.5, 1] }
  cell_wall:
    - { pattern: stones, color: "#66626a", other: g, size: [0.5, 0.25], grain: 0.25 }
    - { pattern: stain, color: f, cover: 0.3, size: [0.25, 2] }
  red_brick:
    - { pattern: bricks, color: "#8a5a44", joint: h, size: [0.5, 0.25], grain: 0.18 }
    - { pattern: stain, color: a, cover: 0.15, size: [1, 2] }
  sewer_wall:
    - { pattern: bricks, color: "#5f7470", size: [0.5, 0.25], grain: 0.2 }
    - { pattern: bricks, color: "#274c42", size: [0.5, 0.25], upTo: 1, grain: 0.3 }
    - { pattern: stain, color: "#4f7a3a", cover: 0.8, size: [0.25, 0.5], from: 0.85, upTo: 1.15 }
    - { pattern: stain, color: t, cover: 0.4, size: [0.25, 2] }
  iron_wall:
    - { pattern: tiles, color: 4, size: [1, 2], rivets: true, vary: 0.09 }
    - { pattern: stain, color: c, cover: 0.14, size: [0.25, 1] }
    - { pattern: stripes, color: q, other: 1, size: [0.25, 1], upTo: 0.22 }
  rusty_wall:
    - { pattern: tiles, color: "#5b6068", size: [1, 1], rivets: true }
    - { pattern: stain, color: "#7a4a2c", cover: 0.35, size: [0.25, 2] }
  steel_wall:
    - { pattern: tiles, color: 5, size: [1, 2], rivets: true, vary: 0.05 }
    - { color: 2, upTo: 0.18 }
    - { color: u, from: 1.1, upTo: 1.25 }
  ice_wall:
    - { pattern: tiles, color: "#9dbdd0", size: [1, 4], rivets: true, vary: 0.04 }
    - { pattern: stain, color: 7, cover: 0.45, size: [0.5, 1] }
    - { pattern: stain, color: 7, cover: 1, size: [0.5, 0.5], upTo: 0.25 }
  tiled_wall:
    - { pattern: tiles, color: 6, joint: "#a4abb8", size: [0.25, 0.25], vary: 0.04, grain: 0.04, bevel: 0.02 }
    - { pattern: tiles, color: K, size: [0.25, 0.25], from: 1.25, upTo: 1.5 }
    - { pattern: tiles, color: K, size: [0.25, 0.25], upTo: 0.25 }
  bloody_wall:
    - { pattern: tiles, color: 6, joint: "#a4abb8", size: [0.25, 0.25], vary: 0.05, bevel: 0.02 }
    - { pattern: stain, color: l, cover: 0.22, size: [0.25, 1], upTo: 2 }
  panelled_wall:
    - { color: "#bdb098", grain: 0.06 }
    - { pattern: tiles, color: c, size: [0.5, 1], upTo: 1, vary: 0.07 }
    - { color: d, from: 1, upTo: 1.07 }
    - { color: b, upTo: 0.12 }
  painted_wall:
    - { color: "#b4b198", grain: 0.08 }
    - { color: M, upTo: 1.2 }
    - { color: s, from: 1.2, upTo: 1.25 }
    - { color: f, upTo: 0.12 }
    - { pattern: stain, color: h, cover: 0.08, size: [0.5, 2] }
  cave_rock:
    - { color: "#88848a", grain: 0.25 }
    - { pattern: stain, color: "#6a666e", cover: 0.5, size: [2, 0.25] }
    - { pattern: stain, color: M, cover: 0.2, size: [0.5, 1] }
  brown_rock: [{ pattern: stones, color: h, other: "#70645c", joint: "#6a5e57", size: [1, 0.5], grain: 0.3, vary: 0.07, bevel: 0.05 }]
  clay:
    - { color: "#94694a", grain: 0.3 }
    - { pattern: stain, color: "#70482f", cover: 0.5, size: [2, 0.25] }
    - { pattern: stain, color: N, cover: 0.14, size: [0.125, 0.5] }
  ruined_wall:
    - { pattern: bricks, color: "#8d877f", joint: f, size: [0.5, 0.25], vary: 0.22, grain: 0.2 }
    - { pattern: stain, color: g, cover: 0.45, size: [1, 1] }

  # Ceilings
  slabs: [{ pattern: tiles, color: "#5c5f74", size: [2, 1], vary: 0.07, grain: 0.2 }]
  ceiling_tiles: [{ pattern: tiles, color: "#aeb0ae", size: [1, 1], vary: 0.04, grain: 0.06 }]
  coffers: [{ pattern: tiles, color: "#463a66", joint: d, size: [1, 1], vary: 0.06 }]
