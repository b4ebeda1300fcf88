description: Laboratories and the machines, pipes and sumps that serve them
layout: floorplan
size: 80x50
floorplan: { corridorWidth: 2, depth: 2, loops: 0.35, fireDoors: 0.6, notches: 0.5 }
mix:
  lab: 26
  machine: 12
  office: 12
  store: 12
  pipe_gallery: 8
  sump: 8
  freezer: 6
  bathroom: 6
  cell: 4
  workshop: 4
locks: { count: 3 }
furnish: {}
populate: {}
