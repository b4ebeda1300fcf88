description: Narrow drifts that wander through the rock, with small workings off them
layout: dig
size: 96x64
coverage: 0.27
dig:
  openings: [west]
  builders:
    - { type: tunneler, at: [2, 50%], facing: east, width: 3, step: 5, maxAge: 14,
        genes: { spawnStraight: 45, spawnTurning: 90, turn: 25, roomLeft: 45, roomRight: 45, join: 70 } }
  mutation: 8
  tunnelers:
    delays: [0, 50, 50]
    maxAge: [14]
    wider: [6]
    narrower: [65]
    maxWidth: 3
    patience: 88
    anterooms: [4, 25]
    sideRooms: [[100, 0, 0], [70, 30, 0]]
    endRooms: [[70, 25, 5], [0, 60, 40]]
    lastChance: { delay: 3, genes: { spawnStraight: 15, spawnTurning: 40, turn: 45, roomLeft: 50, roomRight: 50 } }
  rooms:
    delays: [30, 40, 30]
    small: 9
    medium: 21
    large: 45
    maxArea: 90
    aspect: 0.45
    dungeon: { small: 6 per 1000, medium: 2 per 1000, large: 1 per 2000 }
