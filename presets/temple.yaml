description: A temple of sealed wings, where keys, levers and switches open the way to the sanctum
layout: dig
content: fantasy
size: 88x64
coverage: 0.36
dig:
  paved: true
  openings: [south]
  areas:
    - { from: [50%-3, 100%-7], to: [50%+3, 100%-3], cell: anteroom }
  builders:
    - { type: tunneler, at: [50%, 100%-7], facing: north, width: 3, step: 9, maxAge: 12,
        genes: &aisle { spawnStraight: 70, spawnTurning: 85, turn: 10, roomLeft: 100, roomRight: 100, join: 70 } }
    - { type: tunneler, at: [50%-3, 100%-5], facing: west, width: 3, step: 9, generation: 1, genes: *aisle }
    - { type: tunneler, at: [50%+3, 100%-5], facing: east, width: 3, step: 9, generation: 1, genes: *aisle }
  mutation: 5
  shortestLoop: 60
  tunnelers:
    delays: [0, 100]
    maxAge: [10]
    wider: [0]
    narrower: [0, 30, 60]
    maxWidth: 3
    patience: 80
    anterooms: [0, 50]
    sideRooms: [[80, 20, 0], [45, 45, 10]]
    endRooms: [[50, 50, 0], [0, 50, 50]]
    lastChance: { delay: 4, genes: { spawnStraight: 10, spawnTurning: 20, turn: 20, roomLeft: 100, roomRight: 100 } }
  rooms:
    delays: [50, 50]
    small: 16
    medium: 36
    large: 70
    maxArea: 130
    aspect: 0.55
    dungeon: { small: 5 per 1000, medium: 3 per 1000, large: 1 per 2000 }
mix: { shrine: 10, tomb: 8, library: 6, ritual_room: 6, hall: 5, ossuary: 4, cell: 3, store: 3, alchemy: 3, sump: 2,
       armoury: 2, sanctum: { weight: 0, count: 1 } }
goal: { kind: sanctum }
locks:
  order: chained
  share: 0.5-0.95
  count: 2
  smallKeys: 2
  items: [bomb]
  collect: { sigil: 3 }
  levers: 1
  switches: 1
  shortcuts: 1-2
  oneWays: 2 # a door and a pit
  secrets: 2
  named:
    - { key: boss_key, guards: { kind: sanctum } }
furnish: {}
populate: { tierOffset: 1 }
