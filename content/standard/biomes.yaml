# Of the biomes whose bands hold a cell, the one of highest priority wins. Grassland takes what is left.
biomes:
  snow:
    priority: 90
    symbol: "*"
    temperature: "<0.2"
    cover: 0.04
    scatter: { pine: 2, boulder: 2, dead_tree: 1 }
  marsh:
    priority: 85
    symbol: "%"
    elevation: "<0.07"
    moisture: ">0.66"
    cover: 0.5
    clearings: 0.35
    scatter: { reeds: { weight: 12, solid: false }, dead_tree: 1, bush: 1 }
  beach:
    priority: 80
    symbol: ","
    elevation: "<0.012"
    cover: 0.015
    scatter: { boulder: 1 }
  highland:
    priority: 70
    symbol: "n"
    elevation: ">0.62"
    cover: 0.12
    scatter: { boulder: 4, pine: 1, bush: 1 }
  taiga:
    priority: 60
    symbol: "A"
    temperature: "<0.43"
    moisture: ">0.5"
    cover: 0.9
    clearings: 0.2
    scatter: { pine: 30, boulder: 1, dead_tree: 1 }
  tundra:
    priority: 50
    symbol: "-"
    temperature: "<0.33"
    cover: 0.08
    scatter: { boulder: 3, bush: 2, dead_tree: 1 }
  desert:
    priority: 40
    symbol: "_"
    temperature: ">0.62"
    moisture: "<0.33"
    cover: 0.05
    scatter: { cactus: 6, boulder: 2, palm: 1, dead_tree: 1 }
  savanna:
    priority: 30
    symbol: ";"
    temperature: ">0.57"
    moisture: "<0.42"
    cover: 0.12
    clearings: 0.4
    scatter: { bush: 5, palm: 2, boulder: 1 }
  forest:
    priority: 20
    symbol: "f"
    moisture: ">0.54"
    cover: 0.95
    clearings: 0.2
    scatter: { oak: 24, pine: 3, bush: 3, flowers: { weight: 1, solid: false } }
  grassland:
    priority: 0
    symbol: "'"
    cover: 0.16
    clearings: 0.4
    scatter: { flowers: { weight: 6, solid: false }, bush: 3, oak: 3, boulder: 1 }
