description: A labyrinth round a walled keep, whose halls lead to a shrine that is always there
layout: dig
content: fantasy
size: 96x80
coverage: 0.45
dig:
  background: open
  paved: true
  openings: [south-west]
  areas:
    # The curtain wall, the rock inside it, and the road from its one gate to the shrine.
    - { from: [18%, 18%], to: [82%, 76%], cell: closed, guaranteed: true }
    - { from: [18%+1, 18%+1], to: [82%-1, 76%-1], cell: closed }
    - { from: [50%-1, 76%-3], to: [50%+1, 76%-1], cell: tunnel }
    - { from: [50%-1, 76%], to: [50%+1, 76%], cell: door }
    - { from: [50%-3, 76%+1], to: [50%+3, 76%+3], cell: open, guaranteed: true }
    - { from: [50%-2, 18%+12], to: [50%+2, 18%+16], cell: anteroom }
    # A spur beside the gate, so that the way in goes right round the keep.
    - { from: [30%, 76%], to: [30%, 100%], cell: closed, guaranteed: true }
  drawnRooms:
    - at: [50%, 18%+6]
      note: the shrine of the founder
      map: |2
           #######
         ###.....###
        ##.........##
        #...O...O...#
        #...........#
        #...O...O...#
        #...........#
        #...O...O...#
        ##.........##
         ###.....###
           ###+###
  builders:
    - { type: tunneler, at: [50%, 76%-3], facing: north, maxAge: 40,
        genes: &garrison { spawnStraight: 40, spawnTurning: 70, turn: 0, roomLeft: 100, roomRight: 100, join: 100 } }
    - { type: tunneler, at: [50%-2, 18%+14], facing: west, genes: *garrison }
    - { type: tunneler, at: [50%+2, 18%+14], facing: east, genes: *garrison }
    - { type: crawler, at: [18%, 18%], facing: west, heading: south-west, generation: 1 }
    - { type: crawler, at: [82%, 18%], facing: east, heading: south-east, generation: 1 }
    - { type: crawler, at: [18%, 76%], facing: south, heading: south-east, generation: 1 }
    - { type: crawler, at: [82%, 76%], facing: south, heading: south-west, generation: 1 }
    - { type: crawler, at: [18%, 47%], facing: west }
    - { type: crawler, at: [82%, 47%], facing: east }
    - { type: crawler, at: [38%, 18%], facing: north }
    - { type: crawler, at: [62%, 18%], facing: north }
  mutation: 15
  shortestLoop: 40
  chambers: { count: 2 per 1000, size: 4-6 }
  tunnelers:
    delays: [0, 100]
    wider: [0]
    narrower: [20, 80]
    maxWidth: 3
    anterooms: [0, 30]
    sideRooms: [[100, 0, 0], [60, 40, 0]]
    endRooms: [[80, 20, 0], [10, 70, 20]]
    lastChance: { genes: { spawnStraight: 10, spawnTurning: 20, roomLeft: 100, roomRight: 100 } }
  crawlers:
    delays: [0, 50, 30, 20]
    step: [6, 6, 4]
    corridor: [3, 3, 3, 2, 2, 2, 2, 2, 2, 1]
    border:
      per1000: [0, 0, 30, 40, 40, 40, 40, 40, 40]
      genes: { oneChildStraight: 30, twoChildrenStraight: 35, oneChildTurning: 40, twoChildrenTurning: 55, turn: 40 }
  rooms:
    delays: [0, 0, 70, 30]
    small: 12
    medium: 31
    large: 65
    maxArea: 120
    aspect: 0.5
    dungeon: { small: 5 per 1000, medium: 2 per 1000, large: 1 per 5000 }
    labyrinth: { small: 1 per 2000, medium: 0, large: 0 }
mix:
  armoury: 8
  barracks: 8
  store: 8
  cell: 6
  hall: 5
  library: 5
  kitchen: 4
  tomb: 4
  forge: 3
  feast_hall: 3
  torture_chamber: 2
  alchemy: 2
  hoard: { weight: 0, count: 1 }
goal: { note: the shrine of the founder }
locks:
  count: 2
  named:
    - { key: boss_key, guards: { note: the shrine of the founder } }
furnish: {}
populate: {}
