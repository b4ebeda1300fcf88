models:
  altar:
    size: [2, 1]
    light: &candlelight { at: [0, 1.6, 0.3], color: "#ffc070" }
    solids:
      - { box: [1.9, 0.14, 0.92], color: 4 }
      - { box: [1.55, 0.72, 0.65], at: [0, 0.14, 0], color: 6 }
      - { box: [1.8, 0.12, 0.82], at: [0, 0.86, 0], color: 7 }
      - { box: [0.6, 0.62, 0.84], at: [0, 0.37, 0], color: l }
      - { box: [0.6, 0.05, 0.85], at: [0, 0.35, 0], color: q }
      - { use: candle, at: [0.45, 0.98, 0.1], repeat: [2, 0.24, 0, -0.1], mirror: x }
      - { post: [0.14, 0.55], taper: 0.15, at: [0, 0.98, -0.2], color: q }
      - { use: sunburst, at: [0, 1.72, -0.2], turn: [90, 0, 0] }
  high_altar: { size: [3, 1], light: *candlelight, solids: [{ use: altar, scale: [1.5, 1.15, 1] }] }
  pew:
    size: [2, 1]
    solids:
      - { box: [1.8, 0.06, 0.45], at: [0, 0.4, 0], color: c }
      - { box: [1.74, 0.04, 0.36], at: [0, 0.46, 0.02], color: l }
      - { box: [1.8, 0.42, 0.05], at: [0, 0.46, -0.21], turn: [-8, 0, 0], color: c }
      - { box: [0.07, 0.65, 0.55], at: [0.92, 0, 0], mirror: x, color: b }
      - { box: [0.08, 0.92, 0.14], at: [0.92, 0, -0.23], mirror: x, color: b }
  long_pew: { size: [3, 1], solids: [{ use: pew, scale: [1.5, 1, 1] }] }
  candelabra:
    light: *candlelight
    solids:
      - { lathe: [0, 0, 0.22, 0, 0.03, 0.14, 0.03, 0.6, 0.06, 0.66, 0.025, 0.72, 0.025, 1.3, 0, 1.3], sides: 6, color: q }
      - { rod: [0.22, 1.05, 0, 0.27, 1.2, 0], at: [0, 1, 0], around: 4, color: q }
      - { use: candle, at: [0.27, 1.2, 0], around: 4 }
      - { use: candle, at: [0, 1.3, 0] }
  banner:
    solids:
      - { rod: [0.42, 2.45, -0.42], at: [-0.42, 2.45, -0.42], radius: 0.03, color: q }
      - { box: [0.66, 1.2, 0.02], at: [0, 1.25, -0.42], color: l }
      - { box: [0.66, 0.3, 0.02], taper: 0, at: [0, 1.25, -0.42], turn: [0, 0, 180], color: l }
      - { use: sunburst, scale: [0.6, 0.3, 0.6], at: [0, 1.9, -0.4], turn: [90, 0, 0] }
  statue:
    solids:
      - { box: [0.75, 0.4, 0.75], taper: 0.88, color: 4 }
      - { lathe: [0, 0.4, 0.3, 0.4, 0.19, 1.2, 0.25, 1.58, 0.08, 1.72, 0, 1.72], scale: [1, 1, 0.8], color: 6 }
      - { ball: [0.24, 0.3, 0.25], at: [0, 1.7, 0.02], color: 6 }
      - { rod: [0.25, 1.25, 0.12, 0.02, 1.42, 0.26], at: [0.22, 1.55, 0], radius: 0.06, mirror: x, color: 6 }
      - { rod: [0.4, 1.95, -0.2, 0.42, 0.95, -0.22], at: [0.08, 1.5, -0.15], radius: 0.15, taper: 0.2, sides: 3, mirror: x, color: 5 }
  sarcophagus:
    size: [1, 2]
    solids:
      - { box: [0.9, 0.12, 1.9], color: g }
      - { box: [0.76, 0.5, 1.76], at: [0, 0.12, 0], color: h }
      - { box: [0.9, 0.12, 1.9], taper: 0.92, at: [0, 0.62, 0], color: i }
      - { rod: [0, 0.76, 0.75], at: [0, 0.76, -0.45], radius: 0.22, taper: 0.5, sides: 6, color: j }
      - { ball: [0.24, 0.22, 0.26], at: [0, 0.73, -0.6], color: j }
      - { box: [0.1, 0.1, 0.16], at: [0, 0.9, -0.2], color: q }
  headstone:
    solids:
      - { box: [0.7, 0.1, 0.35], color: 3 }
      - { box: [0.52, 0.55, 0.14], at: [0, 0.1, 0], color: 5 }
      - { post: [0.27, 0.13], at: [0, 0.63, -0.065], turn: [90, 0, 0], sides: 10, color: 5 }
      - { box: [0.32, 0.03, 0.15], at: [0, 0.35, 0], repeat: [3, 0, 0.12, 0], color: 2 }
  urn:
    solids:
      - { lathe: [0, 0, 0.15, 0, 0.12, 0.08, 0.28, 0.38, 0.24, 0.52, 0.11, 0.6, 0.17, 0.7, 0, 0.66], color: o }
      - { post: [0.285, 0.06], taper: 0.95, at: [0, 0.37, 0], color: a }
  pillar:
    reaches: 3
    solids:
      - { box: [0.8, 0.14, 0.8], repeat: [2, 0, 2.86, 0], color: i }
      - { lathe: [0.38, 0.14, 0.29, 0.26, 0.25, 2.7, 0.38, 2.86], sides: 10, color: j }
  brazier:
    light: { at: [0, 1.3, 0], color: "#ffa850" }
    solids:
      - { rod: [0, 0.6, 0.1], at: [0, 0, 0.32], radius: 0.03, around: 3, color: 2 }
      - { lathe: [0, 0.52, 0.2, 0.56, 0.38, 0.8, 0, 0.76], color: 3 }
      - { use: flame, scale: [0.7, 0.55, 0.7], at: [0, 0.75, 0] }

parts:
  flame:
    solids:
      - { lathe: [0, 0, 0.3, 0.25, 0, 1], sides: 5, color: p, glow: true }
      - { lathe: [0, 0, 0.2, 0.2, 0, 0.6], at: [0, 0, 0.14], around: 3, sides: 4, color: r, glow: true }
  candle: { solids: [{ post: [0.028, 0.2], sides: 5, color: 7 }, { lathe: [0, 0.2, 0.03, 0.24, 0, 0.33], sides: 4, color: q, glow: true }] }
  sunburst:
    solids:
      - { ring: [0.2, 0.07], color: q, glow: true }
      - { rod: [0, 0, 0.44], at: [0, 0, 0.22], radius: 0.045, taper: 0, sides: 3, around: 8, color: q, glow: true }
