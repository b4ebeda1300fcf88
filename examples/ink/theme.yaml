description: A map in pen and wash, from one Wang set of four colours
tilesets: ink.tsx
cells:
  floor: Paper
  wall: Rock
  water: Water
  shallows: Moss
  deck: planks
  column: column
kinds: { den: Moss, fungus_cave: Moss, pool: Moss }
things:
  door: { tile: door, east: door_east }
  door_locked: { tile: door_locked, east: door_locked_east }
  start: start
  goal: goal
  stairs: stairs
  key: key
  chest: chest
  monster: monster
  trap: trap
  lamp: lamp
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
  prop: prop
  table: prop
  anvil: prop
  idol: prop
  shield: prop
  sawhorse: prop
  weapon_rack: prop
  armour_stand: prop
