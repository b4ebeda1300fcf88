# docs/default-art.md describes the sprite format. Outlines and drop shadows are added when the sheet is built.
things:
  prop: { like: unknown, recolour: { from: RQP, to: ecb } }
  crate:
    south: |
      eeeeeeeeeeee
      edddddddddde
      ecccccccccce
      edddddddddde
      eeeeeeeeeeee
      5dddddddddd4
      dbbbbbbbdcbc
      dbccccddcbbc
      dbccddcbbcbc
      dbddcbbcccbc
      5cccccccccc4
  barrel:
    south: |
      ..eeeeee
      .edccccdd
      edcddddcdc
      deddddddcb
      4dddccccb2
      d55444433b
      dedcdcbcbb
      dedcdcbcbb
      4edcdcbcb2
      c55444433a
      .ddcdcbcb
      ..ccbbbb
  pipe:
    joins: pipe
    across: |
      5555556555555555
      6666667466666666
      5555556355555555
      4444445344444444
      3333334233333333
    down: |
      56543
      56543
      56543
      56543
      56543
      56543
      67654
      34332
      56543
      56543
      56543
      56543
      56543
      56543
      56543
      56543
    joint: |
      .66665
      6776654
      6755554
      6655544
      6555443
      5444433
      .33333
  unknown:
    south: |
      .RRRRRRRR
      RQQ7777QQP
      RQ77QQ77QP
      RQQQQQ77QP
      RQQQQ77QQP
      RQQQ77QQQP
      RQQQQQQQQP
      RQQQ77QQQP
      .PPPPPPPP
  start:
    flat: true
    turns: true
    mirror: true
    south: ".....DDD ...DD^^^ ..D^^^^^ .D^^^^^E .D^^^^^E D^^^^^^E D^^^E^^E D^^^EE^E D^^^^EEE .D^^^^EE .D^^^^^E ..D^^^^^ ...DD^^^ .....DDD"
  goal:
    flat: true
    mirror: true
    south: ".....qqq ...qq^^^ ..q^^^^r .q^^^^^r .q^^^^rr q^^rrrrr q^^^rrrr q^^^^rrr q^^^^rrr .q^^rrr^ .q^^r^^^ ..q^^^^^ ...qq^^^ .....qqq"
