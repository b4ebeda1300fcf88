description: Narrow drifts that wander through the rock, with small workings off them
layout: dig
content: fantasy
size: 96x64
coverage: 0.27
dig:
  openings: [west]
  areas:
    - { from: [65%-2, 50%-2], to: [65%+2, 50%+2], cell: anteroom }
  builders:
    - { type: tunneler, at: [2, 50%], facing: east, width: 3, step: 5, maxAge: 14,
        genes: &miner { spawnStraight: 35, spawnTurning: 75, turn: 35, roomLeft: 45, roomRight: 45, join: 70 } }
    # A shaft from which the far half is worked.
    - { type: tunneler, at: [65%, 50%-2], facing: north, genes: *miner }
    - { type: tunneler, at: [65%+2, 50%], facing: east, genes: *miner }
    - { type: tunneler, at: [65%, 50%+2], facing: south, genes: *miner }
  mutation: 8
  shortestLoop: 30
  tunnelers:
    delays: [0, 50, 50]
    maxAge: [14]
    wider: [6]
    narrower: [65]
    maxWidth: 3
    patience: 88
    anterooms: [2, 12]
    sideRooms: [[75, 25, 0], [50, 50, 0]]
    endRooms: [[70, 25, 5], [0, 60, 40]]
    lastChance: { delay: 3, genes: { spawnStraight: 15, spawnTurning: 40, turn: 45, roomLeft: 50, roomRight: 50 } }
  rooms:
    delays: [50, 50]
    small: 12
    medium: 37
    large: 65
    maxArea: 120
    aspect: 0.55
    dungeon: { small: 3 per 1000, medium: 2 per 1000, large: 1 per 2000 }
mix:
  mine: 22
  cave: 10
  collapse: 10
  store: 8
  den: 6
  burrow: 6
  fungus_cave: 5
  pool: 5
  forge: 4
  crystal_cave: 4
  web_nest: 3
  hoard: { weight: 0, count: 1 }
goal: { kind: hoard }
locks: { count: 2 }
furnish: {}
populate: {}
