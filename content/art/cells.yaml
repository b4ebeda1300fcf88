# Floors, walls and grounds. docs/default-art.md describes the keys.
specks:
  grit: ["-", "'", "-. .'", "--"]
  crack: [",... .,.. .,,. ...,", "..,, ,,.. ,...", ",,.. ..,, ..,."]
  pebble: ["^' ,,", ".^' ^'- .,,", "^ ,"]
  moss: ["MMx. .MMM", "xM. .MM", "MM M."]
  blood: [".ll. lkkl .lk. ...l", "lk. kkl", "k.l .k."]
  frost: [".^. ^*^ .^.", "*^", "^.. .*. ..^"]
  oil: [".,,. ,;;, .,,.", ",;, .,."]
  rust: ["bc. .b.", "b c b"]
  slime: [".GG. GHGG .GG.", "GH .G"]
  straw: ["z.. .yy", "..y yz.", "yzy"]
  knot: [",-", "-,,-"]
  tuft: ["^.^ -^- .-.", "-.- .-.", ".^.. ^-.^ -..-", "^ -"]
  blades: ["u.u .u.", "w.w.. u.u.w .u..u", ".u. u.u"]
  rut: ["^^^^ ----", "^^. --- .--"]
  leaves: ["-- .-", "vv -.", "t.t .t.", "y. .y"]
  bloom: ["q u", ".7. 7q7 .u."]
  ripple: ["^^^..", ".^^. ^..^", "''''"]
  sparkle: ["^**^"]
  dune: ["..^^^.. ^^---^^ --...--", ".^^. ---- ", "^^.. --^^ ..--"]
  puddle: [".ttt. tGGGt .GHG.", ".tt. GGGG"]
  stalk: ["z.z y.y .y.", ".z. .y. yy."]
  drift: [".777. 7EEE7", "EE.. ..EE", "77"]
  lichen: ["66. 6-6", "yy .y", "V6"]
  needles: ["s.. .s.", "..b .b.", "M- -."]
  boulders: [".iii. ijiih ihhhg .ggg; ..;;.", ".ii. ihhg hhgf .;;;", "ji. hg; .;."]

cells:
  # Indoors
  floor:
    color: h
    flat: "6"
    stones: &flagstones ["ab cd", "aa bc", "aab aab cdd", "ab ac", "abb cbb cdd", "a", "ab cc"]
    specks: { grit: 2, crack: 0.15 }
  corridor:
    color: "3"
    flat: "5"
    stones: &bricks ["aabb AccA ddee BffB"]
    relief: "-'..-'"
    specks: { grit: 1, crack: 0.1 }
  tunnel: { color: N, flat: d, rank: 1, inside: "-", specks: { grit: 5, pebble: 0.8, crack: 0.15 } }
  anteroom: { color: i, flat: H, stones: ["ab cd", "aa bc", "ab ac"], specks: { grit: 2, crack: 0.2 } }
  door: { color: g, flat: p, stones: ["a b"], relief: ",^." }
  wall:
    color: "5"
    flat: "1"
    stones: ["ab cd", "aa bc", "ab ac", "ab cc"]
    relief: "-..-'"
    rim: ["06^...--", "04-...--", "6^....--", "06^...--"]
    core: &bedrock { color: "1", specks: { grit: 1.5 } }
    face: { color: "3", stones: ["aabb AccA ddee"], relief: ";'..-'^", specks: { moss: 0.2, crack: 0.2 } }
    solid: true
  rock:
    color: g
    stones: &rubble ["aabbbccc aabbdccc eeedddff eeegddff hhgggiii hhjggiik hjjjllkk mmjjllkk"]
    relief: "-'.-'"
    rim: ["0h^'...-", "0g'....-", "i^'....-", "0h^'...-"]
    rough: 2
    core: *bedrock
    face:
      color: f
      stones: ["aabbbccd aabbeccd ffbeeegg fffeeggg", "aaabbccc daabbecc ddfbeeeg ddffeegg"]
      relief: ";^.-''"
      specks: { moss: 0.2 }
    solid: true
  tiled_wall:
    like: wall
    face: { color: "6", stones: ["abcd efgh ijkl"], colors: { i: K, j: K, k: K, l: K }, relief: ",^..-" }
  iron_wall:
    like: wall
    face: { color: "3", stones: ["ab"], relief: ";^.-", pattern: "........ ........ ..5..5.. . . . ..5..5.. . . .", specks: { rust: 0.6 } }
  ice_wall:
    like: wall
    face: { color: L, stones: ["ab"], relief: ",^.'", pattern: "77777777 7E77E7E7 .E.7E..E ...E.... . . . . . .", specks: { frost: 1 } }
  panelled_wall:
    like: wall
    face: { pattern: "iiii iiii iiii iiii dddd aaaa cbbb cbbb cbbb bbbb" }
  column:
    flat: "3"
    solid: true
    pattern: |
      ...0000000000...
      ..066666666650..
      ..065555555540..
      ..065555555540..
      ..044444444330,.
      ...0222222220,,.
      ...0565454330,,.
      ...0565454330,,.
      ...0565454330,,.
      ...0565454330,,.
      ...0565454330,,.
      ..056555544330,.
      .05666555554430,
      .04444444333330,
      ..000000000000,,
      ...,,,,,,,,,,,,.
  deck:
    color: d
    under: water
    stones: ["A b C d", "a B c D"]
    relief: ",'..-"
    rim: ["ae", "a-", "abb^", "ae"]
    specks: { knot: 0.5 }
  shade: { rim: [";,,,---", "-", "-", ",,,--"] }
  sunk: { rim: ["^^^;,''';;,,--", "^^^;,-", "^^^;,-", "^^^;,,--"] }
  raised: { rim: [",,;*^", ",,,;^", ",,;,,,*^", ",,;*^"] }

  # Outdoors, from the lowest rank to the highest
  water: { color: C, specks: { ripple: 0.7, sparkle: 0.1 }, solid: true }
  deep_water: { color: B, rank: 1, inside: "'", specks: { ripple: 0.3 }, solid: true }
  river: { color: C, rank: 2, specks: { ripple: 1.6, sparkle: 0.3 }, solid: true }
  shore: { color: E, rank: 3, outside: "*^'" }
  beach: { color: O, rank: 4, inside: "-", specks: { grit: 3, pebble: 0.15 } }
  desert: { color: e, rank: 5, specks: { dune: 0.8, grit: 2 } }
  marsh: { color: M, rank: 6, below: "f,", specks: { puddle: 0.6, tuft: 1.5, stalk: 0.3 } }
  savanna: { color: z, rank: 7, inside: "-", below: "c,", specks: { stalk: 1.3, tuft: 1 } }
  grassland: { color: S, rank: 8, inside: "-", below: "b,", specks: { tuft: 1.5, blades: 0.7, bloom: 0.07 } }
  tundra: { color: U, flat: i, rank: 9, below: "-", specks: { lichen: 0.7, grit: 3, pebble: 0.3 } }
  highland: { color: Z, rank: 10, inside: "-", below: "-", specks: { tuft: 1.2, pebble: 0.7 } }
  forest: { color: T, rank: 11, below: "-", specks: { leaves: 1.5, tuft: 1 } }
  taiga: { color: Y, rank: 12, below: "-", specks: { needles: 1.5, tuft: 0.6 } }
  snow: { color: V, rank: 13, inside: "7", below: "L-", specks: { drift: 0.8 } }
  ramp: { color: X, flat: i, rank: 14, inside: ",-", pattern: "-", specks: { grit: 4, pebble: 2, rut: 3 } }
  road: { color: X, rank: 15, inside: "-", specks: { grit: 4, pebble: 0.5, rut: 0.3 } }
  cliff:
    color: I
    flat: g
    rank: 16
    pattern: |
      c,NNc-cNc;cNNc-,
      c,Ncc-cNc,cNcc-,
      -,Ncc,cc-,ccc--;
      ,NNc-,cc-;,cc-,c
      ,Ncc-;,c,NN,--,N
      ,ccc-,N,,Ncc,,Nc
      ;cc-,NNc,Ncc-,Nc
      c,--,Ncc,ccc-,cc
      Nc,,;Ncc-,cc-;cc
      Nc-,ccc--,c--,c-
      cc-,N,c-,N,-,N,-
      cc,NNc,,NNc,,Nc,
      c-,Ncc-,Ncc-,cc,
      -,;Ncc-,Ncc-;cc-
      ,N,cc--,ccc-,,c-
      N-,,c-,c,--,NN,;
    specks: { moss: 0.6, pebble: 0.6 }
    inside: "a;,-"
    outside: ",,-"
    below: ";,,"
    solid: true
  # What the renderer lays over the ground: the brink of a cliff, slopes in shade, and lighter patches
  brink: { rank: 17, outside: "bj^'" }
  slope: { color: "-", rank: 17 }
  glade: { color: "'", rank: 17, specks: { tuft: 1 } }
  bridge: { like: deck, under: river, rim: ["aedb,", "abde,", "abbde-", "aedb,"] }
  floor_outdoors: &boards
    color: d
    stones: ["AAAA BbbB cccc DDDD", "aabb AAAA BccB CCCC", "AAAA aaab BBBB CccC"]
    relief: ",'..-'"
    specks: { knot: 0.5 }
  wall_outdoors:
    color: b
    flat: l
    rim: ["0dc", "0a", "dc", "0dc"]
    specks: { knot: 1 }
    face: { pattern: "bbbbbbbbbbbbbbbb cbjjjjjjjjjjjjjj cbjjjjjjjjjjjjjj cbjjjjjjjjjjjjjj cbjjjjjjjjjjjjjj cbjjjjjjjjjjjjjj cbiiiiiiiiiiiiii hhhhhghhhhhhhghh gggggfgggggggfgg g" }
    solid: true

kinds:
  machine:
    color: "3"
    flat: o
    wall: iron_wall
    stones: ["a"]
    pattern: "........ ........ ..^..... ...^.... ........ ......^. .....^.. ........"
    specks: { oil: 0.25, rust: 0.2 }
  sump: { color: F, flat: C, stones: *bricks, relief: ",'.''^", specks: { slime: 0.6, moss: 0.4 } }
  cave: { color: h, flat: h, wall: rock, specks: { grit: 5, pebble: 0.7, crack: 0.3, moss: 0.15 } }
  burrow: { color: b, flat: c, wall: rock, specks: { grit: 6, straw: 0.5, pebble: 0.4 } }
  collapse: { color: h, flat: i, stones: *flagstones, relief: ",'.--,", specks: { crack: 1.5, pebble: 1.5 } }
  shrine:
    color: J
    flat: R
    stones: ["ab cd"]
    colors: { a: P, d: P }
    relief: "-'.'"
    specks: { grit: 0.5 }
  freezer: { color: L, flat: E, wall: ice_wall, stones: ["a"], relief: "-^.'", specks: { frost: 1.2 } }
  pipe_gallery:
    color: f
    flat: G
    wall: iron_wall
    stones: ["a"]
    pattern: "'''' ',,' ',,' ''''"
    specks: { rust: 0.5 }
  office: { color: G, flat: L, wall: panelled_wall, stones: ["ab cd"], relief: "...'", pattern: "-... ..'. ..-. '..." }
  kitchen: { color: i, flat: q, wall: tiled_wall, stones: ["ab cd"], colors: { a: h, d: h }, relief: "-'..'" }
  bathroom: { color: L, flat: D, wall: tiled_wall, stones: ["abcd efgh ijkl mnop"], relief: "-..'^" }
  cutting_room: { color: "5", flat: n, wall: tiled_wall, stones: ["ab cd"], relief: "-'..-", specks: { blood: 0.45 } }
  bunk_room: { <<: *boards, color: I, flat: z }
  lab: { color: K, flat: H, wall: tiled_wall, stones: ["ab cd"], relief: "-'..'" }
  store: { color: g, flat: N, stones: ["a"], relief: ",'.'", specks: { grit: 4, straw: 0.2, crack: 0.1 } }
  lift_hall: { color: "4", flat: v, wall: iron_wall, stones: ["aaaa abba abba aaaa"], colors: { b: "3" }, relief: "-'." }
  entrance: { color: h, flat: O, stones: ["a"], relief: ",'.'", pattern: "................ . . . . .......^ ......^^^ .....^^-^^ ......^^^ .......^ . . . . . ." }
  canteen: { color: W, flat: p, stones: ["ab cd"], colors: { a: I, d: I }, relief: "-'..'" }
  workshop: { color: g, flat: d, stones: *bricks, specks: { straw: 0.3, oil: 0.15 } }
  library: { color: b, flat: Q, wall: panelled_wall, stones: ["aaef bbef ghcc ghdd"], relief: "-'.'-" }
  armoury: { color: "3", flat: m, stones: *flagstones, specks: { grit: 2, rust: 0.2 } }
  tomb: { color: M, flat: U, stones: *flagstones, relief: ",'.--", specks: { crack: 0.5, moss: 0.4 } }
  cell: { color: f, flat: "4", stones: *bricks, relief: ",'.''", specks: { straw: 0.8 } }
  hall: { color: h, flat: e, stones: ["aab aab cdd", "abb cbb cdd", "ab cd", "aa bc"], relief: "-'..-'", specks: { grit: 1 } }
  lair: { color: k, flat: l, stones: *flagstones, relief: ",'.--", specks: { crack: 0.8, blood: 0.2 } }
  treasury: { color: i, flat: o, stones: ["ab cd"], colors: { a: j, d: j }, relief: "-'..-" }
  stairwell: { color: "4", flat: E, stones: *flagstones, specks: { grit: 2, crack: 0.15 } }
