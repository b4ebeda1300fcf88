description: Living quarters, with bunk rooms along narrow corridors and something burrowing in
layout: floorplan
size: 80x50
floorplan: { corridorWidth: 2, depth: 1.8, loops: 0.2, fireDoors: 0.2, notches: 0.7 }
mix:
  bunk_room: 30
  bathroom: 14
  store: 12
  kitchen: 8
  burrow: 8
  canteen: 5
  collapse: 5
  office: 5
  library: 4
  armoury: 3
  cell: 3
locks: { count: 2 }
furnish: {}
populate: {}
