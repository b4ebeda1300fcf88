description: Villages, farms and ruins drawn in Tiled, in a river valley with a crypt below it
layout: world
size: 176x128
density: 2.6
world: { sea: 0.18, island: 0.15, rivers: 0.6, cliffs: 0.2, moisture: 0.52, temperature: 0.5, scatter: 1.3 }
# What a prefab is (its kind, ground and crossing, and whether it turns or mirrors) is in its map's own properties.
# Where it belongs in this valley, and how many there are, is here.
prefabs:
  # A village is a square, and what must be near one.
  village-square:
    file: valley/village-square.tmx
    fewest: 3
    most: 3
    edge: 10
    water: 3+ # room to build all round it
    clearing: 6
    relations: [{ away: village-square, within: 26 }]
  inn:
    file: valley/inn.tmx
    fewest: 2
    most: 3
    spacing: 2
    relations: [{ near: village-square, within: 6 }, { away: inn, within: 24 }]
  smithy:
    file: valley/smithy.tmx
    fewest: 2
    most: 3
    spacing: 2
    relations: [{ near: village-square, within: 9 }, { away: smithy, within: 24 }]
  chapel:
    file: valley/chapel.tmx
    fewest: 1
    most: 2
    spacing: 2
    relations: [{ near: village-square, within: 10 }, { away: chapel, within: 30 }]
  house: { file: valley/house.tmx, fewest: 5, spacing: 1, relations: [{ near: village-square, within: 9 }] }
  cottage: { file: valley/cottage.tmx, fewest: 8, spacing: 1, relations: [{ near: village-square, within: 12 }] }
  stone-cottage:
    { file: valley/stone-cottage.tmx, fewest: 5, spacing: 1, relations: [{ near: village-square, within: 10 }] }

  # Farms lie round the villages.
  farmstead:
    file: valley/farmstead.tmx
    fewest: 2
    most: 3
    spacing: 2
    biomes: { grassland: 3, savanna: 1, forest: 1 }
    relations: [{ near: village-square, within: 32 }, { away: village-square, within: 14 }]
  wheat-field: { file: valley/wheat-field.tmx, fewest: 3, spacing: 1, relations: [{ near: farmstead, within: 8 }] }
  orchard: { file: valley/orchard.tmx, fewest: 1, most: 3, spacing: 1, relations: [{ near: farmstead, within: 10 }] }

  # By the water.
  dock: { file: valley/dock.tmx, fewest: 1, most: 2, elevation: 0-0.04, edge: 3, relations: [{ away: dock, within: 30 }] }
  fishing-hut: { file: valley/fishing-hut.tmx, fewest: 1, water: "<=4", relations: [{ near: dock, within: 10 }] }
  bridge: { file: valley/bridge.tmx, weight: 60, fewest: 1, most: 3 }
  stone-bridge: { file: valley/stone-bridge.tmx, weight: 200, most: 2 }

  # The wilds.
  crypt-entrance:
    file: valley/crypt-entrance.tmx
    entrance: crypt
    fewest: 1
    most: 1
    edge: 6
    spacing: 8
    relations: [{ away: village-square, within: 24 }]
  ruined-temple:
    { file: valley/ruined-temple.tmx, fewest: 1, most: 1, relations: [{ away: village-square, within: 24 }] }
  ruined-tower: { file: valley/ruined-tower.tmx, fewest: 1, most: 2, relations: [{ away: village-square, within: 20 }] }
  stone-circle: { file: valley/stone-circle.tmx, most: 1, spacing: 8, relations: [{ away: village-square, within: 20 }] }
  watchtower: { file: valley/watchtower.tmx, most: 2, spacing: 8, elevation: 0.35+ }
  hunters-camp:
    { file: valley/hunters-camp.tmx, fewest: 1, most: 2, relations: [{ away: village-square, within: 20 }] }
  woodcutters-camp: { file: valley/woodcutters-camp.tmx, most: 2, biomes: [forest, taiga] }
