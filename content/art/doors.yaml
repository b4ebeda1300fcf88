# Doors, and the badges that tie a lock to its key.
things:
  door:
    flat: true
    south: |
      0000000000000000
      6666666666666665
      5444444444444443
      4330000000000332
      430ddcddcddcd032
      50ddcbdcbdcbdc03
      40dccbccbccbcb02
      3054444444444302
      50dccbccbccbcb03
      40dccbccbccqcb02
      30dccbccbccocb02
      50dccbccbccbcb03
      4054444444444302
      30cbbabbabbaba02
      0000000000000000
      ,,,,,,,,,,,,,,,,
    east: |
      ....06666650,...
      ....04333320,,..
      ....00000000,,..
      .....0edcb0,,,..
      .....054430,,...
      .....0edcb0,,...
      ....00edcb00,...
      ...0q0edcb0q0...
      ....00edcb00,...
      .....0edcb0,,...
      .....0edcb0,,...
      .....054430,,...
      .....0edcb0,,...
      ....00000000,...
      ....06666650,,..
      ....04333320,,..
  door_wide:
    flat: true
    size: 3x1
    south: |
      000000000000000000000000000000000000000000000000
      666666666666666666666666666666666666666666666665
      544444444444444444444444444444444444444444444443
      433000000000000000000000000000000000000000000332
      430ddcddcddcddc0ddcddcddcddcddc0ddcddcddcddcd032
      50ddcbdcbdcbdcb0dcbdcbdcbdcbdcb0dcbdcbdcbdcbdc03
      40dccbccbccbccb0dcbccbccbccbccb0dcbccbccbccbcb02
      305444444444443054444444444444305444444444444302
      50dccbccbccbccb0dcbccbccbccbccb0dcbccbccbccbcb03
      40dccbccbccbcqb0dcbccbccbccbccb0dqbccbccbccbcb02
      30dccbccbccbcob0dcbccbccbccbccb0dobccbccbccbcb02
      50dccbccbccbccb0dcbccbccbccbccb0dcbccbccbccbcb03
      405444444444443054444444444444305444444444444302
      30cbbabbabbabba0cbabbabbabbabba0cbabbabbabbaba02
      000000000000000000000000000000000000000000000000
      ,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,
    east: >-
      ....06666650,... ....04333320,, ....00000000,, .....0edcb0,,, .....054430,, .....0edcb0,, .....0edcb0,, .....0edcb0,,
      .....0edcb0,, .....0edcb0,, .....054430,, .....0edcb0,, ....00edcb00, ...0q0edcb0q0 ....00edcb00, .....000000,,
      .....0edcb0,, .....0edcb0,, .....0edcb0,, .....054430,, .....0edcb0,, .....0edcb0,, .....0edcb0,, .....0edcb0,,
      .....0edcb0,, .....0edcb0,, .....0edcb0,, .....054430,, .....0edcb0,, .....0edcb0,, .....0edcb0,, .....000000,,
      ....00edcb00, ...0q0edcb0q0 ....00edcb00, .....0edcb0,, .....054430,, .....0edcb0,, .....0edcb0,, .....0edcb0,,
      .....0edcb0,, .....0edcb0,, .....0edcb0,, .....054430,, .....0edcb0,, ....00000000, ....06666650,, ....04333320,,
  door_locked: { like: door, recolour: &iron { from: edcbaqo, to: "6432154" } }
  door_locked_wide: { like: door_wide, recolour: *iron }

  lock_1:
    shift: [0, 1]
    south: |
      ..67765
      ..6...5
      ..6...5
      nnnnnnnnm
      nmmmmmmml
      nmmmmmmml
      nmmmmmmml
      nmmmmmmml
      nmmmmmmml
      mllllllll
  key_1:
    shift: [0, -9]
    south: |
      .nnnnn
      nmmmmmm
      nmmmmml
      nmmmmmmnnnnnnn
      nmmmmmlllmlmll
      mmmmmml..m.m
      .lllll...l.l
  lock_2: { like: lock_1, recolour: &color2 { from: nml, to: "rqo" } }
  key_2: { like: key_1, recolour: *color2 }
  lock_3: { like: lock_1, recolour: &color3 { from: nml, to: "EDC" } }
  key_3: { like: key_1, recolour: *color3 }
  lock_4: { like: lock_1, recolour: &color4 { from: nml, to: "wvu" } }
  key_4: { like: key_1, recolour: *color4 }
  lock_5: { like: lock_1, recolour: &color5 { from: nml, to: "7RQ" } }
  key_5: { like: key_1, recolour: *color5 }
  lock_6: { like: lock_1, recolour: &color6 { from: nml, to: "qpo" } }
  key_6: { like: key_1, recolour: *color6 }
  lock_7: { like: lock_1, recolour: &color7 { from: nml, to: "765" } }
  key_7: { like: key_1, recolour: *color7 }
  lock_8: { like: lock_1, recolour: &color8 { from: nml, to: "EHG" } }
  key_8: { like: key_1, recolour: *color8 }
  lock_mark_1: { flat: true, shift: [0, 3], south: &cross "..0.. ..0.. 00000 ..0.. ..0.." }
  key_mark_1: { flat: true, shift: [-3, -9], south: *cross }
  lock_mark_2: { flat: true, shift: [0, 3], south: &ring ".000. 0...0 0...0 0...0 .000." }
  key_mark_2: { flat: true, shift: [-3, -9], south: *ring }
  lock_mark_3: { flat: true, shift: [0, 3], south: &peak "..0.. ..0.. .000. .000. 00000" }
  key_mark_3: { flat: true, shift: [-3, -9], south: *peak }
  lock_mark_4: { flat: true, shift: [0, 3], south: &saltire "0...0 .0.0. ..0.. .0.0. 0...0" }
  key_mark_4: { flat: true, shift: [-3, -9], south: *saltire }
  lock_mark_5: { flat: true, shift: [0, 3], south: &bars "00000 ..... 00000 ..... 00000" }
  key_mark_5: { flat: true, shift: [-3, -9], south: *bars }
  lock_mark_6: { flat: true, shift: [0, 3], south: &diamond "..0.. .000. 00000 .000. ..0.." }
  key_mark_6: { flat: true, shift: [-3, -9], south: *diamond }
  lock_mark_7: { flat: true, shift: [0, 3], south: &square "00000 0...0 0.0.0 0...0 00000" }
  key_mark_7: { flat: true, shift: [-3, -9], south: *square }
  lock_mark_8: { flat: true, shift: [0, 3], south: &bolt "...0. ..0.. .000. ..0.. .0..." }
  key_mark_8: { flat: true, shift: [-3, -9], south: *bolt }
