description: Broad colonnades that meet in pillared crossings, with state rooms on either hand
layout: dig
content: fantasy
size: 128x88
coverage: 0.33
dig:
  paved: true
  openings: [south]
  areas:
    - { from: [50%-4, 100%-8], to: [50%+4, 100%-3], cell: anteroom }
  builders:
    - { type: tunneler, at: [50%, 100%-8], facing: north, width: 7, step: 13, maxAge: 12,
        genes: { spawnStraight: 75, spawnTurning: 90, turn: 5, roomLeft: 100, roomRight: 100, join: 100 } }
    # Where the halls find no space, as on a small map, passages from the porch take the rock that is left.
    - { type: tunneler, at: [50%, 100%-8], facing: north, generation: 3,
        genes: &passage { spawnStraight: 50, spawnTurning: 70, turn: 10, roomLeft: 100, roomRight: 100, join: 100 } }
    - { type: tunneler, at: [50%-4, 100%-6], facing: west, generation: 3, genes: *passage }
    - { type: tunneler, at: [50%+4, 100%-6], facing: east, generation: 3, genes: *passage }
  mutation: 5
  shortestLoop: 24
  tunnelers:
    delays: [0, 100]
    maxAge: [10]
    wider: [0]
    narrower: [0, 20]
    maxWidth: 7
    joinDistance: 30
    patience: 80
    columns: true
    anterooms: [0, 30, 60, 100]
    sideRooms: [[100, 0, 0], [70, 30, 0], [40, 60, 0], [25, 60, 15]]
    endRooms: [[100, 0, 0], [30, 70, 0], [0, 70, 30], [0, 30, 70]]
    lastChance: { delay: 6, genes: { spawnStraight: 0, spawnTurning: 10, turn: 20, roomLeft: 100, roomRight: 100 } }
  rooms:
    delays: [0, 50, 50]
    small: 16
    medium: 43
    large: 82
    maxArea: 170
    aspect: 0.5
    dungeon: { small: 5 per 1000, medium: 3 per 1000, large: 1 per 2000 }
mix:
  hall: 12
  tomb: 8
  library: 8
  armoury: 7
  feast_hall: 6
  store: 6
  shrine: 5
  barracks: 4
  alchemy: 3
  ritual_room: 2
  hoard: 1
  throne_room: { weight: 0, count: 1 }
goal: { kind: throne_room }
locks: { count: 3 }
furnish: {}
populate: { tierOffset: 1 }
