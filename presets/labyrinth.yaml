description: A maze of long walls and blind alleys, with chambers hidden in it
layout: dig
content: fantasy
size: 80x56
coverage: 0.5
dig:
  background: open
  openings: [west, east]
  mutation: 8
  shortestLoop: 90
  chambers: { count: 7 per 2000, size: 4-7 }
  crawlers:
    delays: [0, 40, 30, 20, 10]
    step: [8, 8, 6, 4]
    corridor: [11, 7, 5, 5, 3, 3, 3, 3, 2, 1, 3, 1]
    maxAge: [14, 14, 16, 20, 20, 20, 20, 20, 20, 20, 20, 20, 8, 8, 6]
    noHeading: 40
    border:
      per1000: [16, 16, 24, 32, 32, 32, 48, 48, 48, 48, 48, 48, 48]
      genes: { oneChildStraight: 50, twoChildrenStraight: 50, oneChildTurning: 40, twoChildrenTurning: 60, turn: 45 }
  rooms:
    small: 9
    medium: 30
    large: 70
    maxArea: 160
    labyrinth: { small: 1 per 1000, medium: 1 per 3000, large: 0 }
mix:
  tomb: 8
  ossuary: 5
  den: 5
  burrow: 4
  web_nest: 4
  grotto: 4
  cell: 4
  shrine: 3
  ritual_room: 2
  lair: { weight: 0, count: 1 }
goal: { kind: lair }
locks: { count: 2, order: chained }
furnish: {}
populate: {}
