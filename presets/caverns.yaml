description: Caves with lakes, a stream and a chasm, and a hoard behind the last gate
layout: cave
size: 80x50
content: fantasy
cave: { open: 0.42, chambers: 5-20, loops: 4 }
terrain: { water: 0.13, streams: 0.03, chasm: 0.07 }
mix:
  cave: 12
  grotto: 6
  fungus_cave: 5
  crystal_cave: 3
  den: 4
  web_nest: 3
  burrow: 3
  collapse: 3
  shrine: { weight: 1, count: 0-1 }
  hoard: { weight: 0, count: 1 }
goal: farthest
locks: { count: 2 }
furnish: {}
populate: {}
