# Only in the tileset that designers draw with: presets/tiles.
tiles:
  house_door:
    flat: true
    door: true
    south: |
      .
      .
      .
      .
      ...aaaaaaaaaa...
      ...abbbbbbbba
      ...abddcddcba
      ...abdccdccba
      ...abdccdccba
      ...ab4444443a
      ...abdccdcqba
      ...abdccdccba
      ...abdccdccba
      ...ab4444443a
      ...abcbbcbbba
      ..hiiiiiiiiiih
  window:
    shift: [0, 3]
    south: |
      dddddd
      EDcDDb
      DDcDCb
      cccccb
      DCcCCb
      eeeedd
  window_lit: { like: window, recolour: { from: "EDC", to: "rqp" } }
  chimney:
    south: |
      iiiiih
      i0000h
      ihhhhg
      .mlll
      .lmlk
      .mllk
      .llkk
  fence:
    solid: true
    across: "................ dddddddddddddddd bbbbbbbbbbbbbbbb . . dddddddddddddddd bbbbbbbbbbbbbbbb"
    down: "db db db db db db db db db db db db db db db db"
    south: |
      .e
      edc
      dcb
      dcb
      dcb
      dcb
      dcb
      dcb
      dcb
      cba
  well:
    solid: true
    south: |
      ..nnnnnnnnnm
      .nmmmmmmmmmml
      nmmlmmlmmlmmll
      llllllllllllkk
      .d....j.....b
      .dcccjjjccccb
      .d....j.....b
      .d.666c665..b
      .66533cb33554
      653AAABBAAA343
      653ABBCCBBA343
      66554444445443
      55355355344332
      44444344433322
      .333333332222
  tent:
    size: 2x2
    solid: true
    south: |
      .............ji
      ............jjii
      ...........jjjiii
      ..........jjjmliii
      .........jjjmjiliii
      ........jjmmjjiillii
      ......jjjmjjjjiiiiliii
      .....jjjmjjjjmliiiiliii
      ....jjjmjjjjmjiliiiiliii
      ...jjjmjjjmmjjiilliiiliii
      ..jjjmjjjmjjjjiiiiliiiliii
      jjjmmjjjmjjjjihiiiiliiilliii
      jjmjjjjmjjjjiihhiiiiliiiilii
      jmjjjjmjjjiiijhhhhiiiliiiili
      mjjjjmjjjiiiijhhhhhiiiliiiil
      jjjmmjjjiiiijaahhhhhiiilliii
      jjmjjjjiiiiijaahhhhhhiiiilii
      jmjjjjiiiiijaaaahhhhhhiiiili
      mjjjjiiiiiijaaaahhhhhhhiiiil
      jjjiiiiiiijaaaaaahhhhhhhhiii
      jjiiiiiiiijaaaaaahhhhhhhhhii
      jiiiiiiiijjaaaaaahhhhhhhhhhi
      iiiiiiiiijaaaaaaaahhhhhhhhhh
      iiiiiiiijjaaaaaaaahhhhhhhhhh
  tent_green: { like: tent, recolour: { from: "jihml", to: "zyxut" } }
  campfire:
    solid: true
    south: |
      .....p
      ....pq.o
      ....pqp
      ...pqrqp
      .5.pqrrpo.4
      54cdqr7qcb43
      .dcbpqqpbcb
      54.abbaab.43
      .43.54.43.3
  wheat:
    flat: true
    south: |
      q...q......q...q
      qr..qr....rq..rq
      pq.qpq.qq.qpq.qp
      yz.pyz.pp.zyp.zy
      yy.zyy.zz.yyz.yy
      .y.y.y.yy.y.y.y
      .x.x.x.xx.x.x.x
      ,,,,,,,,,,,,,,,,
      q...q......q...q
      qr..qr....rq..rq
      pq.qpq.qq.qpq.qp
      yz.pyz.pp.zyp.zy
      yy.zyy.zz.yyz.yy
      .y.y.y.yy.y.y.y
      .x.x.x.xx.x.x.x
      ,,,,,,,,,,,,,,,,
  cabbages:
    flat: true
    south: |
      ..uvvu....uvvu..
      .uvwwvu..uvwwvu.
      .vwrwvt..vwrwvt.
      .uvwvut..uvwvut.
      ..tuut,...tuut,.
      ...,,,.....,,,..
      ................
      ................
      ..uvvu....uvvu..
      .uvwwvu..uvwwvu.
      .vwrwvt..vwrwvt.
      .uvwvut..uvwvut.
      ..tuut,...tuut,.
      ...,,,.....,,,..
      ................
      ................
  haystack:
    solid: true
    south: |
      .....rq
      ...rrqqqp
      ..rqqqzqpp
      .rqqzqqqzpo
      .rqqqqzqppo
      rqzqqqqpzpoo
      qqqqzqpppoyo
      qzqpqpzpoyoo
      .pyppyoooyo
  standing_stone:
    solid: true
    south:
      - |
        ..665
        .66554
        .65554
        665544
        65D544
        65DD43
        655D43
        65D443
        655443
        554443
        u54433
        554433
        544333
        5u4332
        utu3t2
      - |
        .66
        6655
        65554
        655544
        655443
        654443
        554443
        545433
        5444332
        uu43332
        tut3t22
  broken_column:
    solid: true
    south: |
      .66
      .6656
      .655664
      .565443
      .565433
      .565433
      .5u5433
      66555443
      4444u332
  fallen_stones:
    south: |
      ......665
      .665..5443
      65544.433
      54433
      .333..65.u
      ...u..432
  gravestone:
    solid: true
    south: |
      ..6665
      .655554
      65535543
      65333543
      65535543
      65535443
      65554443
      5u444433
      utu33t22
  lamp_post:
    solid: true
    south: |
      ...42
      ..5533
      .544223
      44333322
      .3qrrq3
      .3r77r3
      .3qrrq3
      .3pqqp3
      .443322
      ...42
      ...42
      ...42
      ...42
      ...42
      ..5423
      .443322
  signpost:
    solid: true
    south: |
      ....dc
      eeeeeeeee
      dbbdbbbddd
      ccccccccc
      ....cb
      ....db
      ....db
      ....cb
  mooring_post:
    south: |
      .ee
      eddc
      dcbb
      jjii
      dcbb
      dcba
  rowing_boat:
    size: 2x1
    south: |
      ...eeeeeeeeeeeeeeee
      .eebbbbdbbbbbbbdbbbeee
      eebccccedccccccedccbbbee
      ebcccccedccccccedcccccbee
      ebbbbbbedbbbbbbedbbbbbeed
      deeccccedccccccedccceeed
      .ddeeeeeeeeeeeeeeeeeddc
      ..ccddddddddddddddccb
      ....bbbbbbbbbbbbbb
  crypt_gate:
    size: 3x1
    mirror: true
    south: |
      ...................666
      ................666555
      .............666555444
      ..........666555444477
      .......666555444444707
      ....666555444444444777
      .666555444444444444477
      6666666666666666666666
      5555555555555555555555
      .222222222222222222222
      .654323333233326666666
      .654323333233365555555
      .654322222222265400000
      .654323323333265000000
      .654323323333265000000
      .654322222222265000000
      .654323333233365011111
      .654323u33233365000000
      .6u4322tu2222265022222
      .654323323333265011111
      66554433t3333265033333
      5444432222222254044444

surfaces:
  stone_wall:
    like: wall_outdoors
    color: i
    stones: ["ab cd"]
    rim: ["fj", "fh", "j", "fj"]
    face: { color: h, stones: ["aabb AccA ddee"], relief: ";'.-'^" }
  ruin_wall:
    like: stone_wall
    rough: 2
    specks: { moss: 2, crack: 1 }
    face: { color: h, stones: ["aabb AccA ddee"], relief: ";'.-,", specks: { moss: 1.5 } }
  timber_front: # A whole cell of wall, to stand under a roof
    solid: true
    rim: [";;,,-", "ab", "fgh", "ac"]
    color: j
    pattern: "cb...... cb...... cbb..... cb.b.... cb..b... cb...b.. cb....b. cb.....b cccccccc bbbbbbbb cb------ cb...... cb...... gggggggg hhhhhhhh hhhhhhhh"
  stone_front: { solid: true, rim: [";;,,-", "f-", "f-", "f^"], color: i, stones: ["aabb AccA ddee BffB"], relief: ",'.-'" }
  tile_roof:
    color: m
    stones: ["aabbccdd AeeffggA hhiijjkk BllmmnnB"]
    relief: ",'.--"
    rim: ["k^^^^^^^^^^^^^^*", "k,,,,,,,,,,,,,,,", "kk^-------------", "k^''''''''''''''"]
  slate_roof:
    like: tile_roof
    color: "4"
    rim: ["1^^^^^^^^^^^^^^*", "1,,,,,,,,,,,,,,,", "12^-------------", "1^''''''''''''''"]
  thatch_roof:
    color: e
    pattern: "'.-.'..- '.-.'.'- .'-..-'. .'..'-'. -,--,--, .-..-.-."
    rim: ["b^^^^^^^^^^^^^^*", "b,,,,,,,,,,,,,,,", "bc^-------------", "b^''''''''''''''"]
  field: { color: I, pattern: "'''' .... .... ----", specks: { grit: 4 }, rim: ["b-"] }
  paving: { color: i, stones: ["aabbccdd AeeffggA hhiijjkk BllmmnnB"], relief: ",'.-'", rim: [",-"] }
  carpet: { color: l, pattern: "-... .... ..-. ....", rim: ["kqlo"] }
