description: A working plant of halls, workshops and cutting rooms on wide aisles
layout: floorplan
size: 80x50
floorplan: { corridorWidth: 3, depth: 2, loops: 0.5, fireDoors: 0.1, notches: 0.25 }
mix:
  workshop: 22
  cutting_room: 18
  store: 18
  hall: 8
  office: 8
  bathroom: 6
  lab: 5
  canteen: 4
  kitchen: 4
  armoury: 2
locks: { count: 2 }
furnish: {}
populate: {}
