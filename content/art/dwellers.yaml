# What the stages put in a level besides furniture: bodies, monsters, chests, traps, lamps and ways out.
things:
  body_1:
    south: |
      n
      nC.........bb
      .DC.......3cb
      ..DC.....333
      ...DCCBBb44
      .bbnDCCCb4
      bbn0nDllb3
      cbnnnDmlq3
      ccnnnDDDb43
      ccn0nDDDb443
      kccnlDCk..4bb
      klllllDCn..cb
      .kllllkDn
      ..kkkkl
  body_2:
    south: |
      ....oppo
      ...oppoob
      ...onnnob
      ...n0nn0n
      ..77nnnn66
      .76776l7665
      .76.7llk.65
      .nn.76l6.nn
      ...33322
      ..332.3322l
      .ba3..ll22ba
      .aa..lkkl.aa
  body_3:
    south: |
      ...........n
      bb........wn
      bbd......wv
      .add....wv
      ..cddvvwvqq
      ...cdmvvzzqq
      ....dl7vzzzq
      bbdddvvvyzzq
      bacccuuuyzzz
      a...klvllyyk
      ....nvullllk
      ....nulklll
  key_crate:
    south: |
      eeeeeeeeeeee
      edddllllddde
      ecccmmmlccce
      edddmmmlddde
      eeeemmmleeee
      qdddmmmldddo
      dbbbmmmlbbbc
      dbcccmlcccbc
      dbccccccccbc
      qcccccccccco
  key: { like: key_crate }
  rat:
    south: |
      .......5..5
      n.....5n55n5
      n...4455555
      .n.44555505m
      .n4455544555n
      ..4444444443
      ...3444433
      ...n3..3n
  crawler:
    south: &crawler |
      ..o........b
      ..o..oobb..b
      .o..oppoob..b
      .o.opqpopob.b
      ..oopppooobb
      o..oopobobb..b
      .oobooobbbbbb
      ...bboobbbb
      .oo.brobrb.bb
      o..o.bbbb.b..b
      o..o.j..j.b..b
      ...o.j..j.b
  slime:
    south: &slime |
      ....wwwv
      ..wwrwvvvu
      .wr7wvvvvvu
      .wrwvvvvvvu
      wwv70vv70vut
      wvv00vv00vut
      vvvvvvvvvuut
      vvvvuttuvuut
      uuvvvuuuuutt
      .tuuut.uutt
  ghoul:
    south: &ghoul |
      ...UUUMMM
      ..UiiUMUUM
      ..U0mUMm0M
      ..UUUUMMMM
      ...M7007M
      .UUMMMMMMMM
      UUMUiUMUMMMM
      UM.MUMMMM.MM
      UM.UiUMUM.MM
      U..bbbbbb..M
      j..cbbbbc..j
      ...Ub..bM
      ...UM..MM
      ..UUM..MMM
  brute:
    south: |
      .j..........j
      .ji..nnmm..ij
      ..jinnmlmmij
      ...mmmmllll
      ...mq0ml0ql
      .nnlmmmllllmm
      nnmml7kk7lllmm
      nmmmmllllllllm
      nmlmnmmllmlllm
      mm.lmmmllll.ll
      mm.lmmlllll.ll
      nm.bbbqqbbb.lm
      ml.cbbbbbbc.ll
      ...mlbbbbll
      ...ml....ll
      ..aaa....aaa
  horror:
    south: |
      ..R...RQ...Q
      ..Q..RQPQ..P
      R..RRRRQQQQ..Q
      Q.RRQQQPPPQQ.P
      .RQQQ7777PPPQ
      .RQQ77qq77PPQ
      .QqQ7q00q7PqP
      .QQQ7q00q7PPP
      .QQQQ7777PPPP
      R.QQQQQPPPPP.Q
      QQPk7k77k7kPPP
      ..QPkkkkkkPP
      .QQ.QPQPPP.PP
      QP..Q.QP.P..PP
      Q..QP.PP.PP..P
      .P.Q......P.P
  monster: { south: [*crawler, *slime, *ghoul] }
  chest:
    south: |
      .e5eeeeee5d
      ed5dddddd4dc
      dc4cccccc4cb
      cc4cccccc3cb
      44444qq44333
      aa3aaqoaa3aa
      dc4cc0occ3cb
      dc4cccccc3cb
      554444444333
  chest_fine: { like: chest, recolour: { from: "edcba543", to: "DCBAA765" } }
  chest_grand:
    south: |
      ..rqnnnnnnqq
      .nrqmmmmmmqom
      nmqqmmrrmmqoml
      mmqommqommqoll
      mlqollllllqolk
      rqqqqrEDqqqqqo
      kkookqDCokookk
      mlqoloooolqolk
      mlqollllllqolk
      rqqqqqqqqqqooo
  spikes:
    flat: true
    south: |
      22222222222222
      21171117111712
      21651165116512
      21540154015402
      21000100010002
      21117111711112
      21165116511112
      21154015401112
      21700170001712
      26511165116512
      25401154015402
      20001100010002
      44444444444444
  snare:
    south: |
      ...566554
      .6657..7455
      .57..77..74
      67........75
      5...3333...4
      443344443344
      5...3333...4
      67........75
      .57..77..74
      .4457..7444
      ...444444
  vent_trap:
    flat: true
    south: |
      ...00000000
      .005555444400
      .054333333340
      0540o0oo0o0340
      0530p0pp0p0340
      0530p0qq0p0340
      0530q0qq0q0340
      0530p0qq0p0340
      0430o0pp0o0330
      0430o0oo0o0330
      .032222222230
      .002222222200
      ...00000000
  trap: { like: spikes }
  lamp:
    mount: wall
    south: |
      ..54
      .5443
      3qrrq2
      3r77r2
      3qrrq2
      3pqqp2
      .4332
  ceiling_lamp:
    mount: ceiling
    shift: [0, -2]
    south: |
      ....33
      ....33
      ...5544
      .56543454
      5654433454
      4qqrrrrqq3
      ..qr77rq
  torch:
    mount: wall
    south: |
      ..p
      .pq
      .pqp
      pqrqo
      pqrpo
      .443
      ..c
      .3b3
      ..b
  meat_patch:
    flat: true
    south:
      - |
        ....kkk
        ..kklllkk..k
        .klmmlllk.klk
        .kmnmlklkk.k
        klmmllmmllk
        kllklmnmllk
        .kllllmllk
        ..kklllkk.kk
        k...kkk..klk
        .........kk
      - |
        ..kk...kkk
        .klk.kklmlk
        ..kkklmnmlk
        ..klllmmllk
        .klmmlllkk
        .kmnmlklk
        ..klllk.k.kk
        ...kkk...klk
  meat_growth:
    south: |
      .....nnm
      ....nn7ml
      ..m.nmmml
      .nmlmmllk.nm
      .mmlnnmlknmml
      ..lnnmmmlmmlk
      .nmmmqqmmllk
      nnmlq00qlmml
      nmmllqqlmnmlk
      mmlkmllklmllk
      .lllkllkkllk
      k.kk.kkk.kk.k
  meat: { like: meat_patch }
  lift:
    flat: true
    south: |
      0000000000000000
      0q0q0q0ww0q0q0q0
      0066666655555500
      0q500000000004q0
      0050456545440400
      0q504565454404q0
      0050456545440400
      0q504565454404q0
      0050455544440400
      0q504455444404q0
      0050445544440400
      0q504445444404q0
      0050344444430400
      0q500000000004q0
      00q0q0q00q0q0q00
      0000000000000000
  stairs_down:
    flat: true
    south: |
      0000000000000000
      0666666666666650
      0500000000000040
      0500000000000040
      0501111111111040
      0500000000000040
      0502222222222040
      0501111111111040
      0503333333333040
      0502222222222040
      0504444444444040
      0503333333333040
      0505555555555040
      0504444444444040
      0406666666666030
      000,,,,,,,,,,000
  stairs_up:
    flat: true
    south: |
      0000000000000000
      060rrrrrrrrrr050
      0607777777777050
      0605555555555050
      0507777777777040
      0506666666666040
      0504444444444040
      0506666666666040
      0505555555555040
      0503333333333040
      0505555555555040
      0504444444444040
      0502222222222040
      0404444444444030
      0302222222222020
      0000000000000000
  stairs: { like: stairs_down }
