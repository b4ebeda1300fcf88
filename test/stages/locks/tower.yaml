layout: assemble
assemble: { rooms: 45-55, floors: 3, loops: 2 }
goal: farthest
templates:
  gate:
    count: 1
    depth: 0
    map: |
      ##++##
      #....#
      +.@..+
      +....+
      #....#
      ##++##
  hall:
    weight: 12
    map: |
      ##++##
      #....#
      +....+
      +....+
      #....#
      ##++##
  landing:
    map: |
      ##++##
      #....#
      #.<..#
      #....#
      #....#
      ######
  stairhead:
    map: |
      ##++##
      #....#
      #.>..#
      #....#
      #....#
      ######
