description: Freezers and cutting rooms deep behind one another, where the rock has broken in
layout: floorplan
size: 80x50
floorplan: { corridorWidth: 2, depth: 2.4, loops: 0.3, fireDoors: 0.5, notches: 0.4 }
mix:
  freezer: 18
  cutting_room: 12
  store: 12
  machine: 7
  pipe_gallery: 6
  sump: 6
  cave: 5
  burrow: 5
  collapse: 5
  office: 5
  bathroom: 4
  shrine: 3
locks: { count: 3 }
furnish: {}
populate: {}
