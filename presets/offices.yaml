description: Suites of offices off a wide main corridor, with shrines and fallen ceilings
layout: floorplan
size: 80x50
floorplan: { corridorWidth: 2-3, depth: 1.8, loops: 0.3, fireDoors: 0.3, notches: 0.6 }
mix:
  office: 42
  store: 10
  bathroom: 9
  shrine: 8
  library: 7
  collapse: 6
  kitchen: 5
  canteen: 3
  hall: 3
  tomb: 2
locks: { count: 3 }
furnish: {}
populate: {}
