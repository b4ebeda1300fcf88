# size is cells across the front, then cells from back to front. height is in metres, and a cell is a metre wide.
# Unless it says otherwise a prop is 1x1, solid, stands on the floor, holds nothing and gives no light.
# A fallback must pass for the prop: where a theme has none of them, the default art draws the prop itself.
props:
  # Anywhere
  crate: { height: 0.8, holds: true, fallbacks: [barrel] }
  barrel: { height: 1, holds: true, fallbacks: [crate] }
  sacks: { height: 0.6, fallbacks: [barrel] }
  shelf: { size: 2x1, height: 1.9, holds: true, fallbacks: [bookcase] }
  locker: { height: 1.9, holds: true, fallbacks: [filing_cabinet] }
  table: { size: 2x1, height: 0.75, fallbacks: [desk] }
  chair: { height: 0.9, solid: false, fallbacks: [stool] }
  stool: { height: 0.5, solid: false, fallbacks: [chair] }
  bench: { size: 2x1, height: 0.5, fallbacks: [pew] }
  plant: { height: 1.2, fallbacks: [] }
  rug: { size: 3x2, height: 0.02, solid: false, fallbacks: [carpet] }
  carpet: { height: 0.02, solid: false, fallbacks: [rug] }
  papers: { height: 0.02, solid: false, fallbacks: [books] }
  debris: { height: 0.1, solid: false, fallbacks: [] }
  puddle: { height: 0.01, solid: false, fallbacks: [pool] }
  cobweb: { height: 0.6, mount: ceiling, fallbacks: [] }
  sign: { height: 0.4, mount: wall, fallbacks: [noticeboard] }

  # Machine room, sump and pipe gallery
  generator: { size: 2x2, height: 1.8, fallbacks: [machine] }
  machine: { height: 1.6, fallbacks: [generator] }
  control_panel: { size: 2x1, height: 1.3, light: 2, fallbacks: [machine] }
  workbench: { size: 2x1, height: 0.9, holds: true, fallbacks: [table] }
  cables: { height: 0.05, solid: false, fallbacks: [debris] }
  tank: { height: 2, fallbacks: [specimen_tank] }
  pump: { size: 2x1, height: 1.3, fallbacks: [machine] }
  basin: { size: 2x2, height: 0.05, solid: false, fallbacks: [pool, puddle] }
  grate: { height: 0.02, solid: false, fallbacks: [] }
  outfall: { height: 0.8, mount: wall, fallbacks: [grate] }
  pipe: { height: 0.8, fallbacks: [steam_pipe] }
  valve: { height: 1.1, fallbacks: [steam_valve, pipe] }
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
  rubble: { height: 0.6, fallbacks: [boulder] }
  rubble_heap: { size: 2x2, height: 1.4, fallbacks: [rubble, boulder] }
  fallen_beam: { size: 3x1, height: 0.5, fallbacks: [rubble, boulder] }

  # Shrine, tomb and hall
  altar: { size: 2x1, height: 1, light: 2, fallbacks: [table] }
  high_altar: { size: 3x1, height: 1, light: 2, fallbacks: [altar] }
  long_pew: { size: 3x1, height: 0.9, fallbacks: [pew, bench] }
  pew: { size: 2x1, height: 0.9, fallbacks: [bench] }
  candelabra: { height: 1.5, light: 2, fallbacks: [brazier] }
  banner: { height: 1.5, mount: wall, fallbacks: [shield, sign] }
  statue: { height: 2, fallbacks: [pillar] }
  sarcophagus: { size: 1x2, height: 0.9, holds: true, fallbacks: [] }
  headstone: { height: 0.9, fallbacks: [statue, boulder] }
  urn: { height: 0.7, holds: true, fallbacks: [] }
  pillar: { height: 3, fallbacks: [statue] }
  brazier: { height: 1, light: 3, fallbacks: [candelabra] }

  # Freezer and cutting room
  freezer_rack: { size: 2x1, height: 1.9, holds: true, fallbacks: [shelf] }
  carcass: { height: 1.7, mount: ceiling, fallbacks: [meat_hook] }
  chiller: { height: 0.8, mount: wall, fallbacks: [] }
  ice: { height: 0.05, solid: false, fallbacks: [puddle] }
  butcher_block: { size: 2x1, height: 0.9, fallbacks: [workbench, table] }
  meat_hook: { height: 1, mount: ceiling, fallbacks: [shackles] }
  knife_rack: { height: 0.6, mount: wall, fallbacks: [tool_board] }
  blood: { height: 0.01, solid: false, fallbacks: [puddle] }

  # Office, library and lab
  desk: { size: 2x1, height: 0.75, holds: true, fallbacks: [table] }
  filing_cabinet: { height: 1.3, holds: true, fallbacks: [locker] }
  water_cooler: { height: 1.3, fallbacks: [tank] }
  noticeboard: { height: 0.8, mount: wall, fallbacks: [sign] }
  bookcase: { height: 2, holds: true, fallbacks: [shelf] }
  reading_table: { size: 2x1, height: 0.75, light: 1, fallbacks: [desk, table] }
  books: { height: 0.3, solid: false, fallbacks: [papers] }
  lab_bench: { size: 2x1, height: 0.9, fallbacks: [workbench, table] }
  specimen_tank: { height: 2, light: 2, fallbacks: [tank] }

  # Kitchen, canteen and bathroom
  stove: { height: 0.9, fallbacks: [counter] }
  counter: { height: 0.9, holds: true, fallbacks: [table] }
  sink: { height: 0.9, fallbacks: [washbasin] }
  fridge: { height: 1.8, holds: true, fallbacks: [locker] }
  dining_table: { size: 2x1, height: 0.75, fallbacks: [table] }
  vending_machine: { height: 1.9, light: 1, fallbacks: [fridge, locker] }
  toilet: { height: 0.8, fallbacks: [bucket] }
  washbasin: { height: 0.9, fallbacks: [sink] }
  bathtub: { size: 2x1, height: 0.6, fallbacks: [washbasin] }

  # Bunk room and cell
  bunk: { size: 1x2, height: 1.7, fallbacks: [cot] }
  cot: { size: 1x2, height: 0.4, fallbacks: [bunk] }
  cage: { height: 2, fallbacks: [] }
  shackles: { height: 0.8, mount: wall, fallbacks: [meat_hook] }
  bucket: { height: 0.35, solid: false, fallbacks: [] }

  # Workshop and armoury
  anvil: { height: 0.8, fallbacks: [workbench] }
  sawhorse: { height: 0.8, fallbacks: [workbench, bench] }
  tool_board: { height: 0.9, mount: wall, fallbacks: [knife_rack, noticeboard] }
  weapon_rack: { height: 1.7, holds: true, fallbacks: [shelf] }
  armour_stand: { height: 1.8, fallbacks: [statue] }
  shield: { height: 0.8, mount: wall, fallbacks: [banner] }

  # Entrance and lift hall
  reception_desk: { size: 2x1, height: 1.1, fallbacks: [desk, table] }
  coat_stand: { height: 1.8, fallbacks: [locker] }
  call_panel: { height: 0.6, mount: wall, light: 1, fallbacks: [sign] }
