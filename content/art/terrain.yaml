# Terrain indoors. Each spills over the floor beside it, and over terrain of a lower rank.
specks:
  bed: [".-- ---", "-. .-", ".,- ,-."]
  crust: [".ll. lkkl .ll.", "lll.. .lkkl ..ll.", "ol lk", ".o. olo"]
  slag: ["..ooo.. .ooooo. ooo..oo", ".oooo ooo..", "oo... .oooo ...oo", ".ooo. ooooo .oo.."]
  ember: ["q", ".q. qrq", "qqq... ..qqqq", ".qqq. qq.qq"]
  mist: ["PPP", ".PP.. P..PP", "11 .1", "PP"]

cells:
  shallows: { color: C, flat: D, rank: 2, inside: "*^^'", outside: ",-", pattern: "'", specks: { ripple: 0.6, bed: 2.5 } }
  water_indoors:
    color: B
    flat: B
    rank: 3
    inside: "^'"
    specks: { ripple: 0.55, sparkle: 0.06 }
    solid: true
  lava:
    color: p
    rank: 4
    inside: "klo"
    outside: "f,-"
    specks: { slag: 2.2, crust: 0.45, ember: 2 }
    solid: true
  chasm:
    color: g
    flat: P
    rank: 5
    inside: "f,-"
    outside: "^^'"
    rim: ["..--,,,;;;;", "-,,;;;", ",;;;", "-,,;;;"]
    pattern: "-..,.'-.,..-'., -..,.'-.,..-'.,"
    core: { color: "0", specks: { mist: 1.2 } }
    solid: true
