# The floors of the fantasy kinds. The others borrow one through `looksLike`.
kinds:
  throne_room: { color: h, flat: m, stones: ["ab cd"], colors: { a: W, d: W }, relief: "-'..'" }
  hoard: { color: I, flat: q, stones: ["ab cd"], colors: { a: N, d: N }, relief: "-'..-", specks: { grit: 1 } }
  sanctum: { color: L, flat: R, stones: ["aaaa abba abba aaaa"], colors: { b: J }, relief: "-'.'" }
  grotto: { color: M, flat: v, wall: rock, specks: { moss: 2, pebble: 0.5, grit: 3 } }
  fungus_cave: { color: P, flat: Q, wall: rock, specks: { moss: 0.8, slime: 0.3, grit: 5 } }
  crystal_cave: { color: "2", flat: E, wall: rock, specks: { frost: 0.6, pebble: 0.6, grit: 4 } }
  pool: { color: F, flat: D, wall: rock, specks: { moss: 0.6, pebble: 0.8, grit: 3 } }
  mine: { color: g, flat: N, wall: rock, specks: { grit: 6, pebble: 1.2, crack: 0.2 } }
