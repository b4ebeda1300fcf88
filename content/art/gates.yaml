# Gates, and what opens them. A door of one cell repeats across a wider doorway.
things:
  door_small_key: { like: door, recolour: &oak { from: edcbaqo, to: "cbba065" } }
  door_small_key_wide: { like: door_wide, recolour: *oak }
  door_boss_key: { like: door, recolour: &gilded { from: edcba6543, to: "mllkkrqpo" } }
  door_boss_key_wide: { like: door_wide, recolour: *gilded }
  door_sealed:
    flat: true
    south: >-
      0000000000000000 jjjjjjjjjjjjjjji iiiiiiiiiiiiiiih h00000000000000g h0iiiiihgiiiih0g h0iHHhhhghhHHg0g
      h0iHhhhhghhhHg0g h0ihhhhhghhhhg0g h0ihhhhhghhhhg0g h0ihhhhhghhhhg0g h0ihhhhhghhhhg0g h0iHhhhhghhhHg0g
      h0iHHhhhghhHHg0g h0ggggggfggggf0g 0000000000000000 ,,,,,,,,,,,,,,,,
    east: >-
      ..0jjjjjjjjji0,. ..0hhhhhhhhhg0,, ..000000000000,, ...0iiiiiiih0,,. ...0iHHhhHHg0,, ...0iHhhhhHg0,,
      ...0ihhhhhhg0,, ...0gggggggf0,, ...0iiiiiiig0,, ...0ihhhhhhg0,, ...0iHhhhhHg0,, ...0iHHhhHHg0,,
      ...0gggggggf0,, ..000000000000, ..0jjjjjjjjji0,, ..0hhhhhhhhhg0,,
  # It lies over the wall's own tile.
  door_bomb:
    flat: true
    south: >-
      .......0j....... ..0....0j....0j ...0j.0j....0j ....000j..00j .....j00000j .00..00;;00j
      ..j000;;;;0j..0j ....j0;;;;00000j .....00;;00jjjj ...00j0000j ..0jj.0jj00j .0j...0j..j0j
      .....0j....0j ..00.0j.00..00 .0ji000.0j00ji0 .0hg0i0,0h00hg0,
  portcullis:
    flat: true
    south: >-
      0000000000000000 6666666666666665 4444444444444443 0640064006400640 ;64;;64;;64;;64; 5665566556655665
      2542254225422542 ,640,640,640,640 ,640,640,640,640 5665566556655665 2542254225422542 ,640,640,640,640
      ,640,640,640,640 ,540,540,540,540 ,50,,50,,50,,50, .0,..0,..0,..0,.
    east: >-
      ....0666650,,... ....0433320,, .....00000,, ...066665530,, ....0005400,, ......0540,,
      ...066665530,, ....0005400,, ......0540,, ...066665530,, ....0005400,, ......0540,,
      ...066665530,, ....0000000,, ....0666650,, ....0433320,,
  # Blocks that rise from the floor and sink into it.
  door_switch_shut:
    flat: true
    south: >-
      .000000..000000. 0EEEEEE00EEEEEE0 0EDDDDC00EDDDDC0 0EDDDDC00EDDDDC0 0CCCCCB00CCCCCB0 0CBBBBA00CBBBBA0
      0BBBBBA00BBBBBA0 0000000000000000 0EEEEEE00EEEEEE0 0EDDDDC00EDDDDC0 0EDDDDC00EDDDDC0 0CCCCCB00CCCCCB0
      0CBBBBA00CBBBBA0 0CBBBBA00CBBBBA0 0BBBBBA00BBBBBA0 ,000000,,000000,
  door_switch_open:
    flat: true
    south: >-
      ................ .;;;;;;..;;;;;; .;CCCCD..;CCCCD .;C,,,D..;C,,,D .;C,,,D..;C,,,D .;C,,,D..;C,,,D
      .;DDDDD..;DDDDD . . .;;;;;;..;;;;;; .;CCCCD..;CCCCD .;C,,,D..;C,,,D .;C,,,D..;C,,,D .;C,,,D..;C,,,D
      .;DDDDD..;DDDDD .
  # These two lie over a door. The bar faces the side that it is lifted from, and the arrow the way to go.
  door_bar:
    flat: true
    turns: true
    south: >-
      . . . . . . . . . ..000......000.. 0006500000065000 reeq5eeeeeeq5eed qppo4ppppppo4ppo oob43oooooo43oob 0004300000043000
      ,,000,,,,,,000,,
  one_way:
    turns: true
    mirror: true
    south: "...rr ...rq ...rq ...rq rrrrq .qqqq ..qqq ...pq ....p"

  lock_small:
    shift: [0, 1]
    south: ".776 .7.5 77776 76065 76065 65555"
  sign_1: { shift: [0, 3], south: ".nnnnn nmmmmmm nmmmmml nmmmmml nmmmmml mmmmmml .lllll" }
  sign_2: { like: sign_1, recolour: { from: nml, to: "rqo" } }
  sign_3: { like: sign_1, recolour: { from: nml, to: "EDC" } }
  sign_4: { like: sign_1, recolour: { from: nml, to: "wvu" } }
  sign_5: { like: sign_1, recolour: { from: nml, to: "7RQ" } }
  sign_6: { like: sign_1, recolour: { from: nml, to: "qpo" } }
  sign_7: { like: sign_1, recolour: { from: nml, to: "765" } }
  sign_8: { like: sign_1, recolour: { from: nml, to: "EHG" } }
  count_2: { shift: [5, -4], south: "777 007 777 700 777" }
  count_3: { shift: [5, -4], south: "777 007 077 007 777" }
  count_4: { shift: [5, -4], south: "707 707 777 007 007" }
  count_5: { shift: [5, -4], south: "777 700 777 007 777" }
  count_6: { shift: [5, -4], south: "777 700 777 707 777" }
  count_7: { shift: [5, -4], south: "777 007 007 070 070" }
  count_8: { shift: [5, -4], south: "777 707 777 707 777" }
  count_9: { shift: [5, -4], south: "777 707 777 007 777" }
  count_many: { shift: [5, -4], south: "000 070 777 070 000" }

  small_key:
    south: ".776........ 77.65....... 7...67777776 76.55555.6.5 .655.....5.5"
  bomb:
    south: >-
      ........r.q .......e.r ......e..p ....665 ..3344332 .345533221 .357532221 3455322221 3333322211
      3332222211 .32222211 .22222111 ...1111
  boss_key:
    shift: [0, -4]
    south: "r.r.r......... rrrrq rqmqq rmnmqrrrrrrrrq qqmqoooqqoqoqo .qoo....q.q.q ........o...o"
  gem:
    shift: [0, -4]
    south: "..EEEEE .E7EDDDC E77EDDDCC DEEDDDCCB .DDDDCCB ..DDCCB ...DCB ....B"
  sigil:
    shift: [0, -5]
    south: "...rrr .rrqqqqo .rqlllqo rqlmnmlqo rqlnrnlqo rqlmnmlqo .qqlllqo .qoqqqoo ...ooo"
  lever:
    south: >-
      ..nm.......... .nmml .mmll ..ll5 ....65 .....65 ......65 ...6665554 ..655000443 .65544444433 .65444444433
      66544444444332 54444444444332 33333333333222
  lever_pulled:
    south: >-
      ..........nm.. .........nmml .........mmll .........6ll ........65 .......65 ......65 ...6665554 ..655000443
      .65544444433 .65444444433 66544444444332 54444444444332 33333333333222
  switch:
    south: >-
      .....ED..... ....E7DC ...E77DCC ...E7EDCB ...EEDDCB ...DDDCCB ....DCCB .....CB ..jjjjjjji .jiiiiiiiih
      .ihhhhhhhhg .ihhhhhhhhg .ihhhhhhhhg jiihhhhhhggg ihhhhhhhhhgg gggggggggfff
  switch_on: { like: switch, recolour: { from: EDCB, to: "rqpo" } }
  pit:
    flat: true
    south: >-
      ....,;;;,.,;,... ..,;hhihh;hhh;, .;hiihhggihhggh; .;hggfgffggfffg; ;hgff1ff1f1ff1f; ;gf11111111111f;
      ;f1100000000011; ;11000000000001i ;10000000000000i ;00000000000000i ,i000000000000ih .i000000000000i
      .hi0000000000ih ..hii00i000iih ...^hiihiiih^ ......^..^
