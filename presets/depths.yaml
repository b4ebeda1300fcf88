description: Ten floors from a cave mouth down to a dragon's lair, each stranger and harder than the last
content: fantasy
layout: cave
locks: { count: 1 }
furnish: {}
populate: { boss: dragon }
loot: {}
goal: { template: wyrm_lair }

floors:
  # The cave mouth
  - size: 60x38
    cave: { open: 0.4, chambers: 5-14, loops: 2 }
    terrain: { water: 0.06, streams: 0.04 }
    mix: { cave: 10, grotto: 6, den: 5, burrow: 4, collapse: 2 }
    vaults: { count: 1 }
  # The goblin mines
  - extends: mines
    size: 76x50
    goal: null
    locks: { count: 1, secrets: 0-1 }
    terrain: { chasm: 0.04 }
  # The garrison
  - layout: floorplan
    size: 58x38
    floorplan: { corridorWidth: 1-2, loops: 0.35, notches: 0.9 }
    locks: { count: 2, secrets: 0-1 }
    mix: { barracks: 6, armoury: 4, store: 5, cell: 6, kitchen: 2, feast_hall: 2, forge: 2, torture_chamber: 2, collapse: 3 }
  # The drowned caves
  - size: 80x50
    cave: { open: 0.45, chambers: 6-20, loops: 3, rough: 0.35 }
    terrain: { water: 0.26 }
    locks: { count: 2 }
    mix: { grotto: 8, pool: 6, fungus_cave: 8, cave: 4, web_nest: 2 }
  # The sunken temple
  - extends: temple
    size: 80x56
    terrain: { water: 0.1 }
    locks: { count: 1, smallKeys: 1, items: [], collect: null, switches: 0, oneWays: 0, shortcuts: 0-1, secrets: 0-2,
             named: [], share: null }
    populate: { tierOffset: 4 }
  # The rifts
  - size: 84x52
    cave: { open: 0.48, chambers: 6-17, loops: 5, rough: 0.8, pillars: 0.7 }
    terrain: { chasm: 0.24 }
    locks: { count: 2, secrets: 0-1 }
    kinds: &vast { crystal_cave: { size: 5-40 }, web_nest: { size: 4-18 }, collapse: { size: 4-14 } }
    mix: { web_nest: 8, crystal_cave: 5, collapse: 3, burrow: 3 }
  # The maze of tombs
  - extends: labyrinth
    size: 72x48
    goal: null
    mix: { tomb: 10, ossuary: 8, ritual_room: 3, shrine: 2, web_nest: 2 }
  # The halls of the dead king
  - extends: great-halls
    size: 96x68
    terrain: { chasm: 0.08 }
    locks: { count: 2, levers: 0-1, secrets: 0-2 }
    populate: { tierOffset: 7 }
  # The burning forges
  - layout: floorplan
    size: 66x42
    floorplan: { corridorWidth: 2-3, loops: 0.5, notches: 0.9 }
    terrain: { lava: 0.1 }
    locks: { count: 3, order: chained }
    mix: { forge: 8, ritual_room: 5, armoury: 3, alchemy: 3, torture_chamber: 3, library: 2, collapse: 5, crystal_cave: 3 }
  # The wyrm's deep
  - size: 88x56
    cave: { open: 0.42, chambers: 6-18, loops: 3, rough: 0.9 }
    terrain: { lava: 0.2, chasm: 0.05 }
    locks: { count: 2, order: chained }
    kinds: *vast
    mix: { crystal_cave: 8, collapse: 5, burrow: 3, ossuary: 1 }
    vaults: { count: 2 }

vaults:
  count: 1-2
  from:
    wayside_shrine:
      floors: 1-4
      count: "<=1"
      note: shrine
      legend: &legend
        "~": { cell: water }
        "-": { cell: shallows }
        _: { cell: chasm }
        "%": { cell: lava }
        H: { cell: bridge }
        S: { door: { secret: true } }
        L: { door: { key: boss_key } }
        P: { door: { key: portcullis } }
        /: { thing: lever, contents: [portcullis] }
        $: { thing: chest, tier: 2 }
        "&": { thing: chest, tier: 3 }
        "*": { oneOf: [{ thing: prop, variant: gold_pile, weight: 2 }, { cell: floor }] }
        ",": { oneOf: [{ thing: prop, variant: bones }, { thing: prop, variant: skulls }, { cell: floor, weight: 2 }] }
        "^": { oneOf: [{ thing: trap, variant: dart_trap, tier: 3 }, { cell: floor }] }
        "?": { oneOf: [{ cell: wall }, { thing: prop, variant: rubble, weight: 2 }] }
        i: { thing: prop, variant: idol, solid: true, light: 2 }
        s: { thing: prop, variant: statue, solid: true }
        b: { thing: prop, variant: brazier, solid: true, light: 4 }
        c: { thing: prop, variant: crystals, solid: true, light: 3 }
        u: { thing: prop, variant: urn, solid: true }
        f: { thing: prop, variant: fire_pit, solid: true, light: 4 }
        k: { thing: prop, variant: barrel, solid: true }
        t: { thing: prop, variant: throne, solid: true }
        g: { thing: monster, variant: goblin, tier: 2 }
        z: { thing: monster, variant: skeleton, tier: 3 }
        w: { together: true, oneOf: [{ thing: monster, variant: wraith, tier: 6 }, { thing: monster, variant: cultist, tier: 5 }] }
        G: { thing: monster, variant: golem, tier: 8 }
      map: |2
          #####
         ##.i.##
        ##b...b##
        #-~...~-#
        #--...--#
        ##.....##
         ###+###
    goblin_camp:
      floors: 1-3
      count: "<=1"
      note: camp
      legend: *legend
      map: |
        ###########
        #kk.,..#.$#
        #k..g..+..#
        #..f...#*k#
        #.g..,.####
        #?.....#
        ###+####
    strongroom:
      floors: 2-9
      count: "<=1"
      note: strongroom
      legend: *legend
      map: |
        #######
        #$*&*$#
        #*...*#
        #b.^.b#
        ###L###
    well_of_offerings:
      floors: 2-7
      count: "<=1"
      note: shrine
      legend: *legend
      map: |2
          #######
         ##~~~~~##
        ##~~.$.~~##
        #s~~*.*~~s#
        #.~~~H~~~.#
        #.--~H~--.#
        ##.......##
         ####+####
    false_tomb:
      floors: 3-8
      count: "<=1"
      note: tomb
      legend: *legend
      map: |
        #############
        #u.z.z.u#*&*#
        +.,...,.S...#
        #u.z.z.u#b.b#
        #############
    broken_span:
      floors: 5-10
      count: "<=1"
      note: hall
      legend: *legend
      map: |2
          #########
        ###_______###
        #b.___$___.b#
        +..HHH.HHH..+
        #s.___w___.s#
        ###_______###
          #########
    sealed_court:
      floors: 6-9
      count: "<=1"
      note: hall
      legend: *legend
      map: |2
           #######
           #&.t.&#
           #*...*#
        ######P######
        #/^.O...O..b#
        #^..w...w...#
        #b..O...O..,#
        ######+######
    golem_crucible:
      floors: 8-10
      count: "<=1"
      note: forge
      legend: *legend
      map: |2
         #########
        ##%%%%%%%##
        #%%%c&c%%%#
        #%%%.G.%%%#
        #%%%%H%%%%#
        ##%%%H%%%##
         #b.....b#
         ####+####
    wyrm_lair:
      name: The Wyrm's Lair
      floors: 10
      note: lair
      furnish: true
      legend: *legend
      map: |2
             #########
           ###%%%%%%%###
          ##%%%*&*&*%%%##
         ##%%%*******%%%##
        ##%%c**.....**c%%##
        #%%%**.......**%%%#
        #%%%*.........*%%%#
        #%%%%.........%%%%#
        ##%%%%c.....c%%%%##
         ##%%%%%%H%%%%%%##
          ###%%%%H%%%%###
            ##b,...,b##
             ####+####
