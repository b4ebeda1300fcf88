# size is cells across the front, then cells from back to front. height is in metres, and a cell is a metre wide.
# Unless it says otherwise a prop is 1x1, solid, stands on the floor, holds nothing and gives no light.
props:
  # Anywhere
  crate: { height: 0.8, holds: true, fallbacks: [barrel] }
  barrel: { height: 1, holds: true, fallbacks: [crate] }
  sacks: { height: 0.6, fallbacks: [barrel, crate] }
  shelf: { size: 2x1, height: 1.9, holds: true, fallbacks: [bookcase, crate] }
  locker: { height: 1.9, holds: true, fallbacks: [filing_cabinet, crate] }
  table: { size: 2x1, height: 0.75, fallbacks: [desk, crate] }
  chair: { height: 0.9, solid: false, fallbacks: [stool] }
  stool: { height: 0.5, solid: false, fallbacks: [chair] }
  bench: { size: 2x1, height: 0.5, fallbacks: [pew, chair] }
  plant: { height: 1.2, fallbacks: [urn, barrel] }
  rug: { size: 3x2, height: 0.02, solid: false, fallbacks: [carpet] }
  carpet: { height: 0.02, solid: false, fallbacks: [rug] }
  papers: { height: 0.02, solid: false, fallbacks: [books, debris] }
  debris: { height: 0.1, solid: false, fallbacks: [rubble] }
  puddle: { height: 0.01, solid: false, fallbacks: [pool] }
  cobweb: { height: 0.6, mount: ceiling, fallbacks: [debris] }
  sign: { height: 0.4, mount: wall, fallbacks: [noticeboard] }

  # Machine room, sump and pipe gallery
  generator: { size: 2x2, height: 1.8, fallbacks: [machine, crate] }
  machine: { height: 1.6, fallbacks: [generator, tank, crate] }
  control_panel: { size: 2x1, height: 1.3, light: 2, fallbacks: [machine, desk, table] }
  workbench: { size: 2x1, height: 0.9, holds: true, fallbacks: [table] }
  cables: { height: 0.05, solid: false, fallbacks: [debris] }
  tank: { height: 2, fallbacks: [barrel] }
  pump: { size: 2x1, height: 1.3, fallbacks: [machine, tank, barrel] }
  basin: { size: 2x2, height: 0.05, solid: false, fallbacks: [pool, puddle] }
  grate: { height: 0.02, solid: false, fallbacks: [puddle] }
  outfall: { height: 0.8, mount: wall, fallbacks: [grate, pipe] }
  pipe: { height: 0.8, fallbacks: [tank, barrel] }
  valve: { height: 1.1, fallbacks: [pipe, tank, barrel] }
  steam_pipe: { height: 0.8, fallbacks: [pipe] }
  steam_valve: { height: 1.1, fallbacks: [valve, pipe] }

  # Cave, burrow and collapse
  stalagmite: { height: 1.6, fallbacks: [boulder, rubble] }
  boulder: { height: 0.8, fallbacks: [rubble] }
  pool: { size: 2x2, height: 0.02, solid: false, fallbacks: [basin, puddle] }
  mushrooms: { height: 0.3, solid: false, light: 1, fallbacks: [plant] }
  nest: { size: 2x2, height: 0.4, solid: false, fallbacks: [small_nest, straw] }
  small_nest: { height: 0.3, solid: false, fallbacks: [nest, straw] }
  bones: { height: 0.1, solid: false, fallbacks: [debris] }
  skulls: { height: 0.4, solid: false, fallbacks: [bones, debris] }
  straw: { height: 0.05, solid: false, fallbacks: [debris] }
  rubble: { height: 0.6, fallbacks: [boulder, debris] }
  rubble_heap: { size: 2x2, height: 1.4, fallbacks: [rubble, boulder] }
  fallen_beam: { size: 3x1, height: 0.5, fallbacks: [rubble, boulder] }

  # Shrine, tomb and hall
  altar: { size: 2x1, height: 1, light: 2, fallbacks: [sarcophagus, table] }
  high_altar: { size: 3x1, height: 1, light: 2, fallbacks: [altar, sarcophagus, table] }
  long_pew: { size: 3x1, height: 0.9, fallbacks: [pew, bench, chair] }
  pew: { size: 2x1, height: 0.9, fallbacks: [bench, chair] }
  candelabra: { height: 1.5, light: 2, fallbacks: [brazier] }
  banner: { height: 1.5, mount: wall, fallbacks: [shield, sign] }
  statue: { height: 2, fallbacks: [pillar] }
  sarcophagus: { size: 1x2, height: 0.9, holds: true, fallbacks: [altar, crate] }
  headstone: { height: 0.9, fallbacks: [statue, boulder] }
  urn: { height: 0.7, holds: true, fallbacks: [barrel] }
  pillar: { height: 3, fallbacks: [statue] }
  brazier: { height: 1, light: 3, fallbacks: [candelabra] }

  # Freezer and cutting room
  freezer_rack: { size: 2x1, height: 1.9, holds: true, fallbacks: [shelf, crate] }
  carcass: { height: 1.7, mount: ceiling, fallbacks: [meat_hook, bones] }
  chiller: { height: 0.8, mount: wall, fallbacks: [machine] }
  ice: { height: 0.05, solid: false, fallbacks: [puddle] }
  butcher_block: { size: 2x1, height: 0.9, fallbacks: [workbench, table] }
  meat_hook: { height: 1, mount: ceiling, fallbacks: [shackles] }
  knife_rack: { height: 0.6, mount: wall, fallbacks: [tool_board] }
  blood: { height: 0.01, solid: false, fallbacks: [puddle] }

  # Office, library and lab
  desk: { size: 2x1, height: 0.75, holds: true, fallbacks: [table] }
  filing_cabinet: { height: 1.3, holds: true, fallbacks: [locker, crate] }
  water_cooler: { height: 1.3, fallbacks: [barrel] }
  noticeboard: { height: 0.8, mount: wall, fallbacks: [sign] }
  bookcase: { height: 2, holds: true, fallbacks: [shelf, crate] }
  reading_table: { size: 2x1, height: 0.75, light: 1, fallbacks: [desk, table] }
  books: { height: 0.3, solid: false, fallbacks: [papers] }
  lab_bench: { size: 2x1, height: 0.9, fallbacks: [workbench, table] }
  specimen_tank: { height: 2, light: 2, fallbacks: [tank, barrel] }

  # Kitchen, canteen and bathroom
  stove: { height: 0.9, fallbacks: [counter, machine] }
  counter: { height: 0.9, holds: true, fallbacks: [table, crate] }
  sink: { height: 0.9, fallbacks: [washbasin, counter] }
  fridge: { height: 1.8, holds: true, fallbacks: [locker, crate] }
  dining_table: { size: 2x1, height: 0.75, fallbacks: [table] }
  vending_machine: { height: 1.9, light: 1, fallbacks: [fridge, locker] }
  toilet: { height: 0.8, fallbacks: [bucket, stool] }
  washbasin: { height: 0.9, fallbacks: [sink, barrel] }
  bathtub: { size: 2x1, height: 0.6, fallbacks: [washbasin, basin] }

  # Bunk room and cell
  bunk: { size: 1x2, height: 1.7, fallbacks: [cot, bench] }
  cot: { size: 1x2, height: 0.4, fallbacks: [bunk, bench] }
  cage: { height: 2, fallbacks: [crate] }
  shackles: { height: 0.8, mount: wall, fallbacks: [meat_hook] }
  bucket: { height: 0.35, solid: false, fallbacks: [barrel] }

  # Workshop and armoury
  anvil: { height: 0.8, fallbacks: [workbench, crate] }
  sawhorse: { height: 0.8, fallbacks: [workbench, bench] }
  tool_board: { height: 0.9, mount: wall, fallbacks: [knife_rack, noticeboard] }
  weapon_rack: { height: 1.7, holds: true, fallbacks: [shelf, crate] }
  armour_stand: { height: 1.8, fallbacks: [statue] }
  shield: { height: 0.8, mount: wall, fallbacks: [banner] }

  # Entrance and lift hall
  reception_desk: { size: 2x1, height: 1.1, fallbacks: [desk, table] }
  coat_stand: { height: 1.8, fallbacks: [locker] }
  call_panel: { height: 0.6, mount: wall, light: 1, fallbacks: [sign] }
