description: A map in pen and wash, painted by the rules of an LDtk project
ldtk:
  project: ink.ldtk
  cells: { wall: rock, water: water, shallows: moss, column: column, deck: planks }
  kinds: { den: moss, fungus_cave: moss, pool: moss }
  rules: [Grit]
  things:
    start: Player
    goal: Exit
    stairs: Stairs
    door: Door
    key: Key
    lever: Lever
    switch: Lever
    chest: Chest
    monster: Monster
    trap: Trap
    lamp: Lamp
    prop: Prop

# A thing looks like its entity, unless it is given a tile here.
tilesets: ink.tsx
things:
  door: { tile: door, east: door_east }
  door_locked: { tile: door_locked, east: door_locked_east }
  crate: crate
  barrel: barrel
  bucket: barrel
  urn: barrel
  brazier: lamp
  fire_pit: lamp
  hearth: lamp
  stalagmite: stones
  boulder: stones
  rubble: stones
  rubble_heap: stones
  fallen_beam: stones
  debris: specks
  puddle: specks
  pool: specks
  cobweb: specks
  straw: tuft
  ferns: tuft
  nest: tuft
  small_nest: tuft
  mushrooms: mushroom
  giant_mushroom: mushroom
  ore_vein: gem
  crystals: gem
  gold_pile: gem
  satchel: gem
  bones: bones
  skulls: bones
  bone_pile: bones
  remains: bones
  fallen_knight: key
  fallen_rogue: key
  table: prop
  anvil: prop
  idol: prop
  shield: prop
  sawhorse: prop
  weapon_rack: prop
  armour_stand: prop
