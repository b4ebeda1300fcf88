# The floors of the fantasy kinds.
kinds:
  throne_room: { color: h, flat: m, stones: ["ab cd"], colors: { a: W, d: W }, relief: "-'..'" }
  hoard: { color: I, flat: q, stones: ["ab cd"], colors: { a: N, d: N }, relief: "-'..-", specks: { grit: 1 } }
  sanctum: { color: L, flat: R, stones: ["aaaa abba abba aaaa"], colors: { b: J }, relief: "-'.'" }
  grotto: { color: M, flat: v, wall: rock, specks: { moss: 2, pebble: 0.5, grit: 3 } }
  fungus_cave: { color: P, flat: Q, wall: rock, specks: { moss: 0.8, slime: 0.3, grit: 5 } }
  crystal_cave: { color: "2", flat: E, wall: rock, specks: { frost: 0.6, pebble: 0.6, grit: 4 } }
  pool: { color: F, flat: D, wall: rock, specks: { moss: 0.6, pebble: 0.8, grit: 3 } }
  mine: { color: g, flat: N, wall: rock, specks: { grit: 6, pebble: 1.2, crack: 0.2 } }
  den: { color: I, flat: y, wall: rock, specks: { grit: 5, straw: 1, blood: 0.1 } }
  web_nest: { color: f, flat: "6", wall: rock, specks: { frost: 0.4, grit: 5, pebble: 0.3 } }
  barracks: { color: I, flat: z, stones: ["aaaa bbbb cccc dddd"], relief: ",'.-'", specks: { straw: 0.4 } }
  feast_hall: { color: W, flat: p, stones: ["aab aab cdd", "ab cd", "aa bc"], relief: "-'..-'", specks: { straw: 0.5 } }
  alchemy: { color: K, flat: H, stones: ["ab cd"], relief: ",'.--", specks: { slime: 0.3, crack: 0.3 } }
  forge: { color: f, flat: o, stones: ["aabb cdde"], relief: ",'.''", specks: { rust: 0.5, grit: 3 } }
  torture_chamber: { color: "2", flat: l, stones: ["aabb cdde"], relief: ",'.''", specks: { blood: 0.5, straw: 0.2 } }
  ritual_room: { color: "2", flat: Q, stones: ["a"], relief: ",'.'", specks: { crack: 0.4, grit: 1 } }
  ossuary: { color: g, flat: j, stones: ["aab aab cdd", "ab cd"], relief: ",'.--", specks: { crack: 0.6, pebble: 0.6 } }
