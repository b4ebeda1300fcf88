description: Two floors of chapels, tombs and ossuaries, assembled from rooms drawn in Tiled
layout: assemble
content: fantasy
size: 88x72
assemble:
  folder: crypt # every map in it is a room, with its connectors, weight and note set in the map
  rooms: 36-42
  floors: 2
  stairs: down
  loops: 2
  chance: 0.75
  turn: false # the art is seen from the south, so a turned room would lie on its side
  mirror: true
solid:
  layers: { furniture: column } # it blocks the way, but is no wall
goal: { template: boss }
templates:
  # Above: the rooms that the living used.
  entrance: { count: 1, depth: 0 }
  chapel: { count: 1, floor: 1 }
  pillared-hall: { count: "<=1", floor: 1 }
  scriptorium: { count: "<=1", floor: 1 }
  embalming-room: { count: "<=1", floor: 1 }
  guardroom: { count: "<=1", floor: 1 }
  well-room: { count: "<=1", floor: 1 }
  family-vault: { count: "<=2", floor: 1 }
  columbarium: { count: "<=2", floor: 1 }
  gallery: { count: "<=2", floor: 1 }
  stairs-down: { count: 1, depth: 5+ }
  # Below: the dead.
  stairs-up: { count: 1 }
  ossuary: { count: 1-2, floor: 2 }
  catacomb: { count: "<=2", floor: 2 }
  flooded-tombs: { count: "<=1", floor: 2 }
  cistern: { count: "<=1", floor: 2 }
  graves: { count: "<=1", floor: 2 }
  bone-pit: { count: "<=1", floor: 2 }
  cave-in: { count: "<=1", floor: 2 }
  cells: { count: "<=1", floor: 2 }
  treasury: { count: 1, floor: 2 }
  boss: { count: 1, floor: 2, depth: 10+ }
  # On either floor.
  rotunda: { count: "<=2" }
  tomb-row: { count: "<=2" }
  knights-tomb: { count: "<=1" }
  side-chapel: { count: "<=2" }
  reliquary: { count: "<=2" }
kinds: # a map's note picks its kind, which names the room and decides what is put in it
  lair: { names: [The Last Tomb], outline: straight, shares: { monsters: 1, chests: 1, traps: 0.5 } }
  treasury: { words: [treasury], names: [The Treasury], bodies: [Thief], bodyLooks: [fallen_rogue], shares: { chests: 2, traps: 3 } }
  stairwell: { words: [stairs], names: [Stairwell], bodies: [Torchbearer], bodyLooks: [fallen_knight], shares: { monsters: 0.3 } }
  sump: { names: [Cistern, The Seep, Drowned Vault] }
  hall: { names: [Hall of Mourners, Processional, Hall of Effigies] }
  entrance: { names: [The Threshold] }
locks: { count: 1 } # on each floor: the stairs down, and then the boss
populate: { tierOffset: 2 } # skeletons, ghouls and their masters
tables:
  lamp: null # the rooms have their own torches
