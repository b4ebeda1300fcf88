description: Two floors of tombs and chapels, assembled from rooms drawn in Tiled
layout: assemble
assemble:
  folder: crypt
  rooms: 36-42
  floors: 2
  stairs: down
  loops: 2
  turn: false # the art is seen from the south, so a turned room would lie on its side
  mirror: true
solid:
  layers: { furniture: column } # it blocks the way, but is no wall
goal: { template: boss }
templates:
  entrance: { count: 1, depth: 0 }
  stairs-down: { count: 1, depth: 5+ }
  stairs-up: { count: 1 }
  chapel: { count: 1 }
  treasury: { count: 1, floor: 2 }
  boss: { count: 1, floor: 2, depth: 10+ }
locks: { count: 1 }
populate: {}
tables: { meat: null, lamp: null }
