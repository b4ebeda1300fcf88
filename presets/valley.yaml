description: Villages, farms and ruins drawn in Tiled, in a river valley with a crypt below it
layout: world
size: 176x128
density: 3.4
content: fantasy
populate: {} # monsters in the wilds, and a chest in some houses
tables:
  monster: { otherwise: 0 } # people live in the buildings
  trap: null
  lamp: null # the buildings have their own
world:
  area: 176x128 # the counts below are for this much map, so a larger valley is as full
  sea: 0.18
  island: 0.15
  rivers: 0.6
  cliffs: 0.2
  moisture: 0.52
  temperature: 0.5
  scatter: 1.3
  roadReach: 44
towns:
  village:
    centre: village-square
    fewest: 2
    fewestPerArea: 2
    mostPerArea: 2
    edge: 14
    water: 4+ # room to build all round it
    spacing: 48 # so that two villages do not run together
    buildings:
      count: 11-16
      from:
        inn: { fewest: 1, most: 1 }
        smithy: { fewest: 1, most: 1 }
        chapel: { fewest: 1, most: 1 }
        house: 100
        cottage: 160
        stone-cottage: 100
    fields:
      count: 3-5
      from:
        farmstead: { fewest: 1, most: 1 }
        wheat-field: 200
        orchard: 100
# What a prefab is (its kind, ground and crossing, and whether it turns or mirrors) is in its map's own properties.
# Where it belongs in this valley, and how many there are, is here.
prefabs:
  # What villages are built of.
  village-square: { file: valley/village-square.tmx, clearing: 6 }
  inn: { file: valley/inn.tmx }
  smithy: { file: valley/smithy.tmx }
  chapel: { file: valley/chapel.tmx, spacing: 3 }
  house: { file: valley/house.tmx }
  cottage: { file: valley/cottage.tmx }
  stone-cottage: { file: valley/stone-cottage.tmx }
  farmstead: { file: valley/farmstead.tmx }
  wheat-field: { file: valley/wheat-field.tmx }
  orchard: { file: valley/orchard.tmx }

  # By the water.
  dock:
    { file: valley/dock.tmx, fewest: 1, mostPerArea: 2, elevation: 0-0.04, edge: 3, relations: away dock within 30 }
  fishing-hut:
    { file: valley/fishing-hut.tmx, fewest: 1, mostPerArea: 2, water: "<=4", relations: near dock within 10 }
  bridge: { file: valley/bridge.tmx, weight: 60, fewest: 1, mostPerArea: 1 }
  stone-bridge: { file: valley/stone-bridge.tmx, weight: 200, mostPerArea: 1, relations: away bridge within 20 }

  # The wilds.
  crypt-entrance:
    file: valley/crypt-entrance.tmx
    entrance: crypt
    fewest: 1
    fewestPerArea: 1
    mostPerArea: 1
    edge: 6
    spacing: 8
    relations: away village within 24
  ruined-temple: { file: valley/ruined-temple.tmx, fewest: 1, mostPerArea: 1, relations: away village within 24 }
  ruined-tower: { file: valley/ruined-tower.tmx, fewest: 1, mostPerArea: 2, relations: away village within 20 }
  stone-circle: { file: valley/stone-circle.tmx, mostPerArea: 1, spacing: 8, relations: away village within 20 }
  watchtower: { file: valley/watchtower.tmx, mostPerArea: 2, spacing: 8, elevation: 0.35+ }
  hunters-camp: { file: valley/hunters-camp.tmx, fewest: 1, mostPerArea: 2, relations: away village within 20 }
  woodcutters-camp: { file: valley/woodcutters-camp.tmx, mostPerArea: 2, biomes: [forest, taiga] }
