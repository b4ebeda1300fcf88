description: A graph over rooms drawn in Tiled, with a hub, a locked boss and a shortcut back from the boss's key
layout: assemble
content: fantasy
assemble:
  folder: gauntlet # every map in it is a room; doors are cut wherever its slide object covers a straight wall
  turn: false # the art is seen from the south, so a turned room would lie on its side
  mirror: true
solid:
  layers: { furniture: column } # it blocks the way, but is no wall
graph:
  start: gate
  goal: throne
  rooms:
    gate: { templates: [gatehouse] }
    approach: { templates: [colonnade, gallery, guardroom, rotunda], chain: 1-2 }
    hub: { templates: [great-hall] }
    # Open from the start: the garrison, which has the key to the dungeons.
    garrison: { templates: [barracks, feast-hall] }
    mess: { templates: [barracks, feast-hall, guardroom] }
    armoury: { templates: [armoury], holds: [small_key] }
    kitchen: { templates: [kitchen], optional: true }
    library: { templates: [library], optional: 0.7 }
    # Behind the small key: the dungeons, which end at the boss's key.
    gaol: { templates: [gaol] }
    depths: { templates: [torture-chamber, tombs, ossuary], chain: 1-3 }
    sanctum: { templates: [sanctum], holds: [boss_key] }
    laboratory: { templates: [laboratory], optional: true }
    # Behind the boss's key.
    antechamber: { templates: [antechamber] }
    throne: { templates: [throne-room] }
    hoard: { templates: [hoard] }
  doors:
    - [gate, approach]
    - [approach, hub]
    - [hub, garrison]
    - [garrison, mess]
    - [mess, armoury]
    - [mess, kitchen]
    - [garrison, library]
    - { between: [hub, gaol], key: small_key, spends: true }
    - [gaol, depths]
    - [depths, sanctum]
    - { between: [depths, laboratory], secret: true }
    - { between: [sanctum, hub], shortcut: true }
    - { between: [hub, antechamber], key: boss_key }
    - [antechamber, throne]
    - [throne, hoard]
templates: # no room is seen twice
  barracks: { count: "<=1" }
  colonnade: { count: "<=1" }
  feast-hall: { count: "<=1" }
  gallery: { count: "<=1" }
  guardroom: { count: "<=1" }
  ossuary: { count: "<=1" }
  rotunda: { count: "<=1" }
  tombs: { count: "<=1" }
  torture-chamber: { count: "<=1" }
populate: { boss: lich }
loot: {}
tables:
  lamp: null # the rooms have their own torches
